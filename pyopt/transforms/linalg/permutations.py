"""Permuting the loops of a structured op, and the dimensions of its operands."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.affine.ops import build_apply
from pyopt.dialects.linalg import build, named
from pyopt.dialects.linalg.attributes import ITERATOR_TYPE
from pyopt.dialects.linalg.views import Generic, Matmul, Strided
from pyopt.dialects.memref import build as memref
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.tensor.tiling_utils import build_dim
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import ArrayAttr
from pyopt.ir.op_fold_result import split_mixed_values
from pyopt.ir.operation import Operation
from pyopt.ir.types import MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.integers import invert_permutation
from pyopt.transforms.linalg.generic_utils import list_index_ops

_HWCF_BY_FHWC: Final = {
    named.CONV_2D_NHWC_FHWC.name: named.CONV_2D_NHWC_HWCF,
    named.CONV_2D_NHWC_FHWC_Q.name: named.CONV_2D_NHWC_HWCF_Q,
}


def interchange_loops(rw: Rewriter, op: Generic, order: Sequence[int]) -> None:
    """Make loop `order[i]` of `op` its loop `i`."""
    old_loops = AffineMap.get_permutation(invert_permutation(order))
    rw.update(
        op,
        maps_attr=ArrayAttr.get([map.compose(old_loops) for map in op.indexing_maps]),
        iterators_attr=ArrayAttr.get([ITERATOR_TYPE.from_keyword(op.iterator_types[loop]) for loop in order]),
    )
    for index in list_index_ops(op.body):
        with rw.at(index):
            indices = [build.create_index(rw, loop) for loop in range(len(order))]
            rw.replace(index, build_apply(rw, old_loops.select_results([index.dim.value]), indices))


def _build_transposed(rw: Rewriter, source: Value, permutation: Sequence[int]) -> Value:
    element = get_shaped_type(source).element
    sizes = [build_dim(rw, source, dim) for dim in range(len(permutation))]
    sizes = [sizes[dim] for dim in permutation]
    if not isinstance(source.type, MemRefType):
        return build.create_transpose(
            rw, source, tensor.create_empty(rw, sizes, element), permutation
        ).op.result
    shape, dynamic_sizes = split_mixed_values(sizes)
    buffer = memref.create_alloc(rw, MemRefType.get(shape, element), dynamic_sizes)
    build.create_transpose(rw, source, buffer, permutation)
    return buffer


def transpose_filter(rw: Rewriter, op: Operation) -> Operation:
    """Replace a 2-D convolution with an FHWC filter by one with an HWCF filter."""
    conv = Strided.match(op)
    if conv is None or op.name not in _HWCF_BY_FHWC:
        raise MatchFailure("expected a 2-D convolution with an FHWC filter")
    image, filter, *zero_points = conv.inputs
    inputs = [image, _build_transposed(rw, filter, [1, 2, 3, 0]), *zero_points]
    new = build.create_convolution(
        rw, _HWCF_BY_FHWC[op.name], inputs, conv.outputs[0], conv.strides, conv.dilations
    )
    rw.replace(op, new)
    return new.op


def transpose_matmul_input(rw: Rewriter, op: Operation, index: int) -> Operation:
    """Replace a `matmul` or `batch_matmul` by one that reads its input `index` transposed."""
    matmul = Matmul.match(op)
    if (
        matmul is None
        or op.kind is named.BATCH_REDUCE_MATMUL
        or matmul.has_own_maps
        or not matmul.is_on_tensors
    ):
        raise MatchFailure("expected a 'matmul' or 'batch_matmul' on tensors, with the default indexing maps")
    inputs, maps = matmul.inputs, list(matmul.indexing_maps)
    *batch, row, column = range(maps[index].num_results)
    inputs[index] = _build_transposed(rw, inputs[index], [*batch, column, row])
    maps[index] = maps[index].select_results([*batch, column, row])
    new = rw.clone(op)
    rw.update(new, inputs=inputs, maps_attr=ArrayAttr.get(maps))
    rw.replace(op, new)
    return new
