"""Promoting the subviews that a structured op accesses to contiguous local buffers."""

from collections.abc import Collection
from typing import NamedTuple

from pyopt.analysis.linalg_padding import find_padding_hazard
from pyopt.dialects.arith.ops import MULI
from pyopt.dialects.linalg import build, named
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.memref import build as memref
from pyopt.dialects.memref import ops
from pyopt.dialects.memref.inference import get_dropped_dims
from pyopt.dialects.memref.views import SubView
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.static_values import materialize_index, materialize_indices
from pyopt.interfaces.data_layout import DataLayout
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.base import Attribute, Type
from pyopt.ir.op_fold_result import OpFoldResult, get_constant_int
from pyopt.ir.registry import get_op_def
from pyopt.ir.types import DYNAMIC, I8, ComplexType, MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.folding import fold_new_value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.padding.values import build_padding_value, compute_upper_bound, get_zero_attr


class PromotionOptions(NamedTuple):
    """`operands` are the indices to promote. For those in `full_tiles`, the op uses the zero-padded buffer.

    A buffer has the constant upper bound of each size, if there is one and `uses_exact_sizes` is not set.
    """

    operands: Collection[int]
    full_tiles: Collection[int]
    uses_exact_sizes: bool
    use_alloca: bool
    memory_space: Attribute | None
    alignment: int | None


def _get_kept_dims(subview: SubView) -> list[int]:
    dropped = get_dropped_dims(subview)
    return [dim for dim in range(len(subview.mixed_sizes)) if dim not in dropped]


def _compute_bounds(subview: SubView, options: PromotionOptions) -> list[int | None]:
    sizes = [subview.mixed_sizes[dim] for dim in _get_kept_dims(subview)]
    return [None if options.uses_exact_sizes else compute_upper_bound(size) for size in sizes]


def _find_full_tile_hazard(op: LinalgOp, subviews: dict[int, SubView], options: PromotionOptions) -> str:
    """Return why `op` cannot run on the full tiles that `options` requests, or ""."""
    extended: dict[tuple[int, int], int] = {}  # the size of each operand dimension that may grow
    for index, subview in subviews.items():
        for dim, (source_dim, bound) in enumerate(
            zip(_get_kept_dims(subview), _compute_bounds(subview, options))
        ):
            if (
                index in options.full_tiles
                and bound is not None
                and bound != get_constant_int(subview.mixed_sizes[source_dim])
            ):
                extended[index, dim] = bound
    extents = {
        loop: extended[source] for loop, source in enumerate(op.get_loop_operand_dims()) if source in extended
    }
    last = [
        extents.get(loop, extent) - 1 if loop in extents or extent != DYNAMIC else None
        for loop, extent in enumerate(op.get_static_loop_ranges())
    ]
    for index, map in enumerate(op.indexing_maps):
        for dim, subscript in enumerate(map.results):
            if (index, dim) in extended or any(subscript.uses_dim(loop) for loop in extents):
                highest = subscript.evaluate(last)
                if highest is None or extended.get((index, dim)) != highest + 1:
                    return f"the full tiles do not match dimension {dim} of operand #{index}"
    return (
        find_padding_hazard(op, extents, [get_zero_attr(type) for type in op.body.arg_types])
        if extents
        else ""
    )


def _allocate_buffer(rw: Rewriter, element: Type, sizes: list[Value], options: PromotionOptions) -> Value:
    """Allocate bytes for a buffer of `sizes`, and return a view of them."""
    zero, count = materialize_indices(rw, [0, 1])
    for size in sizes:
        count = rw.create_or_fold(MULI, lhs=count, rhs=size)
    width = DataLayout(None if rw.block is None else rw.block.parent_op).get_size(element)
    known_count, dynamic_sizes = count.as_int, []
    if known_count is None:
        dynamic_sizes.append(rw.create_or_fold(MULI, lhs=count, rhs=materialize_index(rw, width)))
    type = MemRefType.get(
        [DYNAMIC if known_count is None else known_count * width], I8, None, options.memory_space
    )
    kind = ops.ALLOCA if options.use_alloca else ops.ALLOC
    bytes = rw.build_value(kind, [type], dynamic_sizes=dynamic_sizes, alignment=options.alignment)
    view_type = MemRefType.get([DYNAMIC] * len(sizes), element, None, options.memory_space)
    return rw.build_value(ops.VIEW, [view_type], source=bytes, byte_shift=zero, sizes=sizes)


def _build_local_buffer(rw: Rewriter, subview: SubView, options: PromotionOptions) -> tuple[Value, Value]:
    """Build the buffer for `subview`, and the part of it that has the sizes of `subview`."""
    parameters = subview.slice_parameters
    # mlir-opt prints a constant for each static offset and stride too.
    ranges = [
        materialize_indices(rw, triple)
        for triple in zip(parameters.offsets, parameters.sizes, parameters.strides)
    ]
    full_sizes: list[Value] = []
    sizes: list[OpFoldResult] = []
    for source_dim, bound in zip(_get_kept_dims(subview), _compute_bounds(subview, options)):
        full_sizes.append(ranges[source_dim][1] if bound is None else materialize_index(rw, bound))
        sizes.append(fold_new_value(rw, memref.create_dim(rw, subview.result, len(sizes))))
    buffer = _allocate_buffer(rw, get_memref_type(subview.result).element, full_sizes, options)
    return buffer, memref.create_subview(rw, buffer, SliceParameters([0] * len(sizes), sizes))


def _build_zero(rw: Rewriter, type: Type) -> Value:
    if isinstance(type, ComplexType):
        return rw.create(get_op_def("complex.create"), [_build_zero(rw, type.element)] * 2, [type]).result
    return build_padding_value(rw, get_zero_attr(type), type)


def promote_subviews(rw: Rewriter, op: LinalgOp, options: PromotionOptions) -> None:
    """Copy each selected subview operand of `op` to a new buffer, and each such init back afterwards."""
    subviews = {
        index: subview
        for index, operand in enumerate(op.op.operands)
        if index in options.operands and (subview := ops.SUBVIEW.defining(operand)) is not None
    }
    if not op.is_on_buffers or not subviews:
        raise MatchFailure("expected an op on buffers, with a subview among the selected operands")
    full_tiles = [index for index in subviews if index in options.full_tiles]
    for index in full_tiles:
        get_zero_attr(op.body.arg_types[index])  # raises if the buffer cannot be cleared
    if reason := _find_full_tile_hazard(op, subviews, options):
        rw.explain(op, f"uses the partial tiles: {reason}")
        full_tiles = []
    buffers, parts = {}, {}
    for index, subview in subviews.items():
        buffers[index], parts[index] = _build_local_buffer(rw, subview, options)
        if index in full_tiles:
            build.create_fill(rw, _build_zero(rw, op.body.arg_types[index]), buffers[index])
    for index, subview in subviews.items():
        build.create_named_op(rw, named.COPY, [subview.result], parts[index])
        rw.set_operand(op, index, buffers[index] if index in full_tiles else parts[index])
    rw.move_after(op)
    for index in filter(op.is_init, subviews):
        build.create_named_op(rw, named.COPY, [parts[index]], subviews[index].result)
    for buffer in [] if options.use_alloca else buffers.values():
        view = ops.VIEW.defining(buffer)
        assert view is not None
        rw.create(ops.DEALLOC, [view.source])
