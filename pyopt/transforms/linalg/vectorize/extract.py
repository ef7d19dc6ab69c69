"""Vectorization of a `tensor.extract` in the body of a structured op: a broadcast, a load or a gather."""

from collections.abc import Sequence

from pyopt.dialects.arith import build as arith
from pyopt.dialects.arith.ops import ADDI, MULI
from pyopt.dialects.linalg import ops as linalg
from pyopt.dialects.utils.shape_queries import create_dim
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.dialects.vector import build, ops
from pyopt.dialects.vector.shapes import is_unit_dim
from pyopt.ir.operation import Operation
from pyopt.ir.types import I1, INDEX, VectorType
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.transforms.linalg.vectorize.iteration_space import IterationSpace
from pyopt.transforms.linalg.vectorize.options import VectorizationOptions, check_operand_types
from pyopt.transforms.linalg.vectorize.transfers import create_read
from pyopt.transforms.vector.transfer_utils import get_transfer_map
from pyopt.transforms.vector.utils import create_zero


def check_extract(op: Operation, options: VectorizationOptions) -> None:
    """Raise MatchFailure unless the `tensor.extract` `op` can be vectorized."""
    check_operand_types(op.operands)
    if len(op.operands) != 2 and not options.vectorize_nd_extract:
        raise MatchFailure("a 'tensor.extract' that does not have one index requires 'vectorize_nd_extract'")


def _compute_strides(space: IterationSpace) -> dict[Value, int | None]:
    """Return, for each value of the body, its increment per iteration of the last loop.

    It is 0 for an invariant of all loops, and None for a value that varies in any other way.
    """
    body = space.op.body
    strides: dict[Value, int | None] = dict.fromkeys(body.args)
    for op in body.list_ops():
        operands = [strides.get(operand, 0) for operand in op.operands]
        stride: int | None = None
        if (index := linalg.INDEX.match(op)) is not None:
            loop = index.dim.value
            stride = 0 if space.trip_counts[loop] == 1 else 1 if loop == space.loops[-1] else None
        elif None not in operands and (op.kind is ADDI or not any(operands)):
            stride = sum(filter(None, operands))
        strides.update(dict.fromkeys(op.results, stride))
    return strides


def _get_access_stride(space: IterationSpace, op: Operation, type: VectorType) -> int | None:
    """Return 0 if all iterations read one element, 1 if they read consecutive elements, or else None."""
    source, *indices = op.operands
    if not indices or not type.rank:
        return 0
    if sum(not is_unit_dim(type, dim) for dim in range(type.rank)) != 1:
        return None
    strides, shape = _compute_strides(space), get_tensor_type(source).shape
    if any(size != 1 and strides.get(index, 0) != 0 for index, size in zip(indices[:-1], shape)):
        return None
    stride = strides.get(indices[-1], 0)
    return stride if stride == 0 or (stride == 1 and not is_unit_dim(type, type.rank - 1)) else None


def _extract_first_index(space: IterationSpace, index: Value) -> Value:
    type = index.type
    if not isinstance(type, VectorType):
        return index
    if type.num_elements == type.shape[-1] and not any(type.scalable[:-1]):
        index = build.create_shape_cast(space.rw, index, space.get_vector_type(INDEX, space.loops[-1:]))
        return build.create_extract(space.rw, index, [0])
    return build.create_extract(space.rw, index, [0] * type.rank)


def _linearize_indices(space: IterationSpace, source: Value, indices: Sequence[Value]) -> Value:
    rw, type = space.rw, space.get_vector_type(INDEX)
    offsets = space.broadcast(indices[0], type)
    for dim, index in enumerate(indices[1:], 1):
        offsets = arith.binary(rw, MULI, offsets, space.broadcast(create_dim(rw, source, dim), type))
        offsets = arith.binary(rw, ADDI, space.broadcast(index, type), offsets)
    return offsets


def vectorize_extract(space: IterationSpace, op: Operation, indices: Sequence[Value]) -> Value:
    """Return the vector of the elements that the `tensor.extract` `op` reads. `indices` are vectorized."""
    rw, source, type = space.rw, op.operands[0], space.get_vector_type(op.result.type)
    if not type.rank:
        return rw.create(op.kind, [source, *indices], op.result_types, op.attrs).result
    all_true, zeros = arith.constant(rw, 1, type.with_element(I1)), create_zero(rw, type)
    origin = [arith.index(rw, 0)] * len(indices)
    stride = _get_access_stride(space, op, type)
    if stride is None:
        offsets = _linearize_indices(space, source, indices)
        gather = rw.build(
            ops.GATHER, [type], base=source, indices=origin, lanes=offsets, mask=all_true, pass_thru=zeros
        )
        return space.mask(gather.op).result
    start = [_extract_first_index(space, index) for index in indices]
    rank = min(type.rank, len(indices)) if stride else 0
    dims = [-1] * (type.rank - rank) + list(range(len(indices) - rank, len(indices)))
    map = get_transfer_map(len(indices), dims)
    read = create_read(rw, source, start, type, map=map, in_bounds=[True] * type.rank)
    if stride:
        return space.mask(read, space.loops[-rank:]).result
    return build.mask_operation(rw, read, build.create_constant_mask(rw, [1], VectorType.get([1], I1))).result
