"""Rewriting a structured op to compute on padded operands, and to unpad its results."""

from collections.abc import Sequence
from math import lcm
from typing import Final

from pyopt.analysis.linalg_padding import find_padding_hazard
from pyopt.dialects.affine import ops as affine
from pyopt.dialects.affine.compose import make_composed_folded_apply
from pyopt.dialects.bufferization.ops import MATERIALIZE_IN_DESTINATION
from pyopt.dialects.linalg import named
from pyopt.dialects.linalg.build import create_named_op
from pyopt.dialects.linalg.models.tiling.structured import StructuredTiling
from pyopt.dialects.linalg.operands import get_indexed_shape
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.tensor.ops import EXTRACT_SLICE, PAD
from pyopt.dialects.tensor.tiling_utils import build_folded_dim, build_folded_dims, clone_with_operands
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.affine.expr import AffineExpr, get_dim_expr, get_symbol_expr
from pyopt.ir.base import Attribute
from pyopt.ir.op_fold_result import OpFoldResult, get_constant_int, get_static_values
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, RankedTensorType
from pyopt.ir.values import Result, Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.integers import ceil_divide
from pyopt.transforms.linalg.padding.values import build_padding_value, compute_size_upper_bound

NEXT_MULTIPLE: Final = get_dim_expr(0).ceil_div(get_symbol_expr(0)) * get_symbol_expr(0)


class PaddedOp:
    def __init__(self, op: Operation, pads: list[Operation], copies: list[Operation]) -> None:
        self.op = op
        self.pads = pads
        self.copies = copies


class PaddingOptions:
    """`multiples` maps each loop to pad to the number that its padded size is a multiple of.

    `values` and `nofold_flags` have an entry for each operand. With `keeps_dynamic_sizes`, a dynamic size is
    rounded up at run time, and is not replaced by its upper bound.
    """

    def __init__(
        self,
        multiples: dict[int, int],
        values: Sequence[Attribute],
        nofold_flags: Sequence[int],
        copy_back_op: str,
        keeps_dynamic_sizes: bool,
    ) -> None:
        self.multiples = multiples
        self.values = values
        self.nofold_flags = nofold_flags
        self.copy_back_op = copy_back_op
        self.keeps_dynamic_sizes = keeps_dynamic_sizes


def create_high_pad(
    rw: Rewriter, source: Value, sizes: Sequence[OpFoldResult | None], padding: Value, nofold: bool = False
) -> Value:
    """Pad the end of each dimension of `source` up to its entry in `sizes`, unless that is None."""
    type = get_tensor_type(source)
    high = [
        0
        if size is None
        else make_composed_folded_apply(
            rw, get_dim_expr(0) - get_dim_expr(1), [size, build_folded_dim(rw, source, dim)]
        )
        for dim, size in enumerate(sizes)
    ]
    shape = get_static_values([old if new is None else new for old, new in zip(type.shape, sizes)])
    return tensor.create_pad(rw, source, [0] * type.rank, high, padding, type.with_shape(shape), nofold)


def _require_paddable(op: LinalgOp, values: Sequence[Attribute], padded_loops: Sequence[int]) -> None:
    if not op.is_on_tensors:
        raise MatchFailure("expected an op on tensors")
    if reason := find_padding_hazard(op, padded_loops, values):
        raise MatchFailure(reason)


def _get_multiple(subscript: AffineExpr, options: PaddingOptions) -> int:
    """Return what the size that `subscript` indexes becomes a multiple of, or 0 if it is not padded."""
    multiples = [multiple for loop, multiple in options.multiples.items() if subscript.uses_dim(loop)]
    return lcm(*multiples) if multiples else 0


def _compute_bounding_shape(op: LinalgOp, index: int, options: PaddingOptions) -> list[int]:
    operand = op.op.operands[index]
    shape = list(get_indexed_shape(operand.type))
    for dim, subscript in enumerate(op.indexing_maps[index].results):
        multiple = _get_multiple(subscript, options)
        if multiple and not (shape[dim] == DYNAMIC and options.keeps_dynamic_sizes):
            bound = compute_size_upper_bound(operand, dim)
            if bound is None:
                raise MatchFailure(f"dimension {dim} of operand #{index} has no constant upper bound")
            shape[dim] = ceil_divide(bound, multiple) * multiple
    return shape


def _require_consistent_shapes(
    op: LinalgOp, shapes: Sequence[Sequence[int]], options: PaddingOptions
) -> None:
    extents = [shapes[operand][dim] for operand, dim in op.get_loop_operand_dims()]
    last = [None if extent == DYNAMIC else extent - 1 for extent in extents]
    for index, (map, shape) in enumerate(zip(op.indexing_maps, shapes)):
        for subscript, size in zip(map.results, shape):
            if not _get_multiple(subscript, options):
                continue
            highest = subscript.evaluate(last)
            is_valid = (
                size == extents[subscript.value]
                if subscript.is_dim
                else highest is not None and highest < size
            )
            if not is_valid:
                raise MatchFailure(
                    f"the padded size of operand #{index} does not fit the subscript '{subscript}'"
                )


def pad_to_bounding_box(rw: Rewriter, op: LinalgOp, options: PaddingOptions) -> PaddedOp:
    """Pad each operand of `op` to the constant upper bounds of its sizes."""
    operands = list(op.op.operands)
    shapes = [_compute_bounding_shape(op, index, options) for index in range(len(operands))]
    _require_consistent_shapes(op, shapes, options)
    padded_loops = [
        loop
        for loop, (extent, (operand, dim)) in enumerate(
            zip(op.get_static_loop_ranges(), op.get_loop_operand_dims())
        )
        if loop in options.multiples and (extent == DYNAMIC or extent != shapes[operand][dim])
    ]
    _require_paddable(op, options.values, padded_loops)
    pads = []
    actual_sizes = [
        build_folded_dims(rw, operand)
        if options.keeps_dynamic_sizes and get_indexed_shape(operand.type)
        else shape
        for operand, shape in zip(operands, shapes)
    ]
    for index, (operand, map, shape) in enumerate(zip(op.op.operands, op.indexing_maps, shapes)):
        type, nofold = operand.type, index < len(options.nofold_flags) and bool(options.nofold_flags[index])
        if not isinstance(type, RankedTensorType):
            continue
        multiples = [_get_multiple(subscript, options) for subscript in map.results]
        is_padded = any(
            n and (old == DYNAMIC or old != new) for n, old, new in zip(multiples, type.shape, shape)
        )
        if not is_padded and not nofold:
            continue
        if index >= len(options.values):
            raise MatchFailure(f"no padding value is specified for operand #{index}")
        padding = build_padding_value(rw, options.values[index], type.element)
        if op.is_init(index) and (padded := _find_padded_source(operand, type.with_shape(shape))) is not None:
            operands[index] = padded
            continue
        sizes = [_build_padded_size(rw, *entry) for entry in zip(shape, actual_sizes[index], multiples)]
        operands[index] = create_high_pad(rw, operand, sizes, padding, nofold)
        pads.append(operands[index])
    padded_op, results = _build_padded_op(rw, op, operands)
    copies = [
        _build_copy(rw, options.copy_back_op, *pair)
        for pair in zip(results, op.init_values)
        if options.copy_back_op != "none"
    ]
    rw.replace(op, [copy.result for copy in copies] or results)
    return PaddedOp(padded_op, _get_defining_ops(pads), copies)


def _get_defining_ops(values: Sequence[Value]) -> list[Operation]:
    return [value.op for value in values if isinstance(value, Result)]


def _build_padded_size(rw: Rewriter, bound: int, size: OpFoldResult, multiple: int) -> OpFoldResult | None:
    if bound != DYNAMIC:
        return bound
    return make_composed_folded_apply(rw, NEXT_MULTIPLE, [size, multiple]) if multiple else None


def _find_padded_source(init: Value, padded_type: RankedTensorType) -> Value | None:
    """Return the result of an earlier padded op, if `init` is its unpadded part."""
    slice = EXTRACT_SLICE.defining(init)
    if (
        slice is None
        or slice.source.type is not padded_type
        or not padded_type.is_static
        or slice.dropped_dims
    ):
        return None
    source, parameters = slice.source, slice.slice_parameters
    while isinstance(source, Result) and (producer := LinalgOp.match(source.op)) is not None:
        source = producer.get_tied_init(source)
    is_unpadding = (
        PAD.defining(source) is not None and parameters.has_zero_offsets and parameters.has_unit_strides
    )
    return slice.source if is_unpadding else None


def _build_copy(rw: Rewriter, op_name: str, source: Value, init: Value) -> Operation:
    if op_name == named.COPY.name:
        return create_named_op(rw, named.COPY, [source], init).op
    return rw.build(MATERIALIZE_IN_DESTINATION, [init.type], source=source, dest=init).op


def _build_padded_op(rw: Rewriter, op: LinalgOp, operands: list[Value]) -> tuple[Operation, list[Value]]:
    """Clone `op` on `operands`. Return the clone, and the slices of its results that `op` computes."""
    tiling = StructuredTiling(op.op)
    extents = tiling.build_loop_sizes(rw)
    padded = clone_with_operands(rw, op.op, operands, operands[op.get_init_range()[0] :])
    slices = []
    for result, init in zip(padded.results, op.init_values):
        loops, type = tiling.get_init_map(result.index).get_dim_positions(), get_tensor_type(init)
        sizes = [
            size if size != DYNAMIC else extents[loop] if loop >= 0 else build_folded_dim(rw, init, dim)
            for dim, (size, loop) in enumerate(zip(type.shape, loops))
        ]
        slice = tensor.create_extract_slice(rw, result, SliceParameters([0] * type.rank, sizes))
        slices.append(tensor.cast_if_needed(rw, slice, type))
    return padded, slices


def _build_next_multiple(rw: Rewriter, extent: OpFoldResult, multiple: OpFoldResult) -> OpFoldResult:
    minimum = None if isinstance(extent, int) else affine.MIN.defining(extent)
    limits = (
        []
        if minimum is None
        else [result.value for result in minimum.value_map.map.results if result.is_constant]
    )
    if (known := get_constant_int(multiple)) is not None and known in limits:
        return known
    return make_composed_folded_apply(rw, NEXT_MULTIPLE, [extent, multiple])


def pad_iteration_domain(
    rw: Rewriter,
    op: LinalgOp,
    sizes: Sequence[OpFoldResult],
    values: Sequence[Attribute],
    are_multiples: bool,
) -> PaddedOp:
    """Extend each loop of `op` to its non-zero entry of `sizes`, or to the next multiple of that entry."""
    tiling, requested = StructuredTiling(op.op), {}
    for loop, (extent, size) in enumerate(zip(op.get_static_loop_ranges(), sizes)):
        known = get_constant_int(size)
        if known is not None and (known < 0 or (0 < known < extent and not are_multiples)):
            raise MatchFailure(f"cannot pad loop {loop} to the size {known}")
        if known != 0 and (known is None or extent == DYNAMIC or extent % known or (known > extent)):
            requested[loop] = size
    _require_paddable(op, values, list(requested))
    if len(values) < len(op.op.operands):
        raise MatchFailure(f"no padding value is specified for operand #{len(values)}")
    if reason := tiling.get_failure_reason([int(loop in requested) for loop in range(op.num_loops)]):
        raise MatchFailure(reason)
    extents, operands, pads = tiling.build_loop_sizes(rw), list(op.op.operands), []
    for loop, size in requested.items():
        extents[loop] = _build_next_multiple(rw, extents[loop], size) if are_multiples else size
    for index, (operand, map) in enumerate(zip(op.op.operands, op.indexing_maps)):
        if isinstance(operand.type, RankedTensorType):
            last = [get_dim_expr(loop) - 1 for loop in range(op.num_loops)]
            shape: list[OpFoldResult | None] = []
            for subscript, old_size in zip(map.results, operand.type.shape):
                size = old_size
                if is_padded := any(subscript.uses_dim(loop) for loop in requested):
                    size = make_composed_folded_apply(
                        rw, map.with_results([subscript.replace(last) + 1]), extents
                    )
                shape.append((max(size, old_size) if isinstance(size, int) else size) if is_padded else None)
            operands[index] = create_high_pad(
                rw, operand, shape, build_padding_value(rw, values[index], operand.type.element)
            )
            pads.append(operands[index])
    padded_op, results = _build_padded_op(rw, op, operands)
    rw.replace(op, results)
    return PaddedOp(padded_op, _get_defining_ops(pads), [])
