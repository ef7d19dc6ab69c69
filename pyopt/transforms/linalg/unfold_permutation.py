"""Moving the transposes and broadcasts that a generic's maps imply into ops of their own."""

from pyopt.dialects.linalg import build
from pyopt.dialects.linalg.operands import get_indexed_shape
from pyopt.dialects.linalg.views import Generic
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.types import RankedTensorType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.dialects.tensor.build import create_empty


def _unfold_input(rw: Rewriter, input: Value, map: AffineMap, ranges: list[int]) -> Value:
    """Transpose and broadcast `input` so that the identity map reads the elements that `map` did."""
    loops, shape, element = (
        map.get_dim_positions(),
        get_indexed_shape(input.type),
        input.type.get_element_type_or_self(),
    )
    if loops != sorted(loops):
        permutation = [loops.index(loop) for loop in sorted(loops)]
        init = create_empty(rw, [shape[dim] for dim in permutation], element)
        input = build.create_transpose(rw, input, init, permutation).op.result
    if len(loops) < len(ranges):
        input = build.create_broadcast(
            rw, input, create_empty(rw, ranges, element), map.get_unused_dims()
        ).op.result
    return input


def unfold_input_maps(generic: Generic, rw: Rewriter) -> bool:
    """Give every input of a parallel generic on static tensors the identity map, so that it may be named."""
    op, maps, inputs = generic.op, generic.indexing_maps, generic.inputs
    if generic.reduction_loops or (len(inputs), len(op.results)) == (1, 1):
        return False
    if all(map.is_identity for map in maps[: len(inputs)]):
        return False
    for operand, map in zip(op.operands, maps, strict=True):
        type = operand.type
        if not (isinstance(type, RankedTensorType) and type.is_static and map.is_projected_permutation()):
            return False
    ranges = generic.get_static_loop_ranges()
    unfolded = [_unfold_input(rw, input, map, ranges) for input, map in zip(inputs, maps, strict=False)]
    maps = [AffineMap.get_identity(len(ranges))] * len(inputs) + maps[len(inputs) :]
    region = rw.take_region(generic.region)
    rw.replace(op, build.create_generic(rw, unfolded, generic.outputs, maps, generic.iterator_types, region))
    return True
