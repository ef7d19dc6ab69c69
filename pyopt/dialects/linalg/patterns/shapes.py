"""Patterns that bring static sizes into structured ops, from casts and from their other operands."""

from pyopt.dialects.linalg import ops
from pyopt.dialects.linalg.operands import get_indexed_shape
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.linalg.verify import can_use_operands
from pyopt.dialects.linalg.views import Segmented
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.tensor.casts import get_foldable_cast_source
from pyopt.dialects.tensor.inference import is_at_least_as_static
from pyopt.dialects.tensor.ops import CAST
from pyopt.dialects.tensor.views import Cast
from pyopt.interfaces.destination_style import DestinationStyle
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.types import DYNAMIC, MemRefType, RankedTensorType
from pyopt.ir.values import Result, Value
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter


def replace_with_operands[D: DestinationStyle](rw: Rewriter, view: D, operands: list[Value]) -> D:
    """Replace `view` with a clone on `operands`, and cast its results to their previous types."""
    old = view.op
    start, stop = view.get_init_range()
    types = [init.type for init in operands[start:stop] if isinstance(init.type, RankedTensorType)]
    new = rw.create(old.kind, operands, types, old.attrs, [rw.take_region(region) for region in old.regions])
    rw.replace(
        old, [tensor.cast_if_needed(rw, new.results[result.index], result.type) for result in old.results]
    )
    return type(view)(new)


def create_mixed_sizes(rw: Rewriter, source: Value) -> list[OpFoldResult]:
    """Return the sizes of `source`, with an unfolded `tensor.dim` for each dynamic one."""
    shape = get_indexed_shape(source.type)
    return [
        tensor.create_dim(rw, source, axis) if size == DYNAMIC else size for axis, size in enumerate(shape)
    ]


def get_cast_folded_operands(view: DestinationStyle) -> list[Value] | None:
    """Return the operands of `view` with each foldable `tensor.cast` replaced by its source, or None if there
    is none.
    """
    operands = view.op.operands
    folded_operands = [get_foldable_cast_source(operand) or operand for operand in operands]
    return None if folded_operands == operands else folded_operands


@CANONICAL.on(*ops.STRUCTURED)
def erase_op_on_empty_buffer(view: LinalgOp, rw: Rewriter) -> bool:
    """Erase an op with a zero-sized memref operand, whose iteration space is empty."""
    for operand in view.op.operands:
        if isinstance(operand.type, MemRefType) and 0 in operand.type.shape:
            rw.erase(view)
            return True
    return False


@CANONICAL.on(*ops.STRUCTURED)
def absorb_operand_casts(view: LinalgOp, rw: Rewriter) -> bool:
    """Fold `tensor.cast` operands whose source is more static."""
    operands = get_cast_folded_operands(view)
    if operands is None or not can_use_operands(view, operands):
        return False
    _refine_operands(rw, view, operands)
    return True


@CANONICAL.on(*ops.STRUCTURED)
def infer_static_operand_shapes(view: LinalgOp, rw: Rewriter) -> bool:
    """Cast each dynamic dimension to the size that another operand gives its loop."""
    return _infer_operand_shapes(view, rw) is not view


def _infer_operand_shapes(view: LinalgOp, rw: Rewriter) -> LinalgOp:
    operands = view.op.operands
    if not any(isinstance(value.type, RankedTensorType) and value.type.dynamic_dims for value in operands):
        return view
    maps = view.indexing_maps
    if not all(map.is_projected_permutation() for map in maps):
        return view
    ranges = [DYNAMIC] * view.num_loops
    for operand, map in zip(operands, maps, strict=True):
        for loop, size in zip(map.get_dim_positions(), get_indexed_shape(operand.type), strict=True):
            if size != DYNAMIC and ranges[loop] not in (DYNAMIC, size):
                return view
            ranges[loop] = ranges[loop] if size == DYNAMIC else size
    rw.move_to(view)
    refined = [
        tensor.cast_if_needed(rw, operand, operand.type.with_shape(map.permute(ranges)))
        if isinstance(operand.type, RankedTensorType)
        else operand
        for operand, map in zip(operands, maps, strict=True)
    ]
    return view if refined == operands else replace_with_operands(rw, view, refined)


def _refine_operands(rw: Rewriter, view: LinalgOp, operands: list[Value]) -> LinalgOp:
    """Call `replace_with_operands`, and propagate static sizes for ops such as `map` that require equal
    shapes.
    """
    new = replace_with_operands(rw, view, operands)
    return new if isinstance(new, Segmented) else _infer_operand_shapes(new, rw)


@CANONICAL.on(CAST)
def move_result_cast_to_init(cast: Cast, rw: Rewriter) -> bool:
    """Move a `tensor.cast` to a more static type from a result to its init, if both ops are in one block."""
    source = cast.source
    producer = LinalgOp.defining(source)
    if producer is None or not isinstance(source, Result) or producer.op.parent is not cast.op.parent:
        return False
    type = cast.result.type
    operands = list(producer.op.operands)
    position = producer.get_init_range()[0] + source.index
    init, operands[position] = operands[position], cast.result
    if not is_at_least_as_static(type, source.type) or not can_use_operands(producer, operands):
        return False
    rw.move_to(producer)
    operands[position] = tensor.cast_if_needed(rw, init, type)
    rw.replace(cast, _refine_operands(rw, producer, operands).op.results[source.index])
    return True
