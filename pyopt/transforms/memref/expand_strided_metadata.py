"""Expansion of views to explicit arithmetic on the offset, sizes and strides of their source."""

from collections.abc import Sequence
from math import prod
from typing import Final

from pyopt.dialects.affine.compose import make_composed_folded_apply
from pyopt.dialects.affine.index_arithmetic import build_linear_index, build_product
from pyopt.dialects.memref import ops, views
from pyopt.dialects.memref.build import create_strided_metadata
from pyopt.dialects.memref.inference import get_dropped_dims
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.static_values import materialize_indices
from pyopt.dialects.utils.strided_layout import get_strided_layout, has_identity_layout, is_strided
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.interfaces.view_like import ViewLike
from pyopt.ir.affine.expr import get_symbol_expr
from pyopt.ir.op_fold_result import OpFoldResult, get_mixed_values
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, MemRefType
from pyopt.ir.values import Result, Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

EXPAND_VIEWS: Final = PatternSet()
"""Replaces subviews and reassociative reshapes with `memref.reinterpret_cast`."""

RESOLVE_METADATA: Final = PatternSet()
"""Computes the results of `memref.extract_strided_metadata` from the op that defines its source."""


class StridedMetadata:
    """The components of a strided memref."""

    def __init__(
        self, base: Value, offset: OpFoldResult, sizes: list[OpFoldResult], strides: list[OpFoldResult]
    ) -> None:
        self.base = base
        self.offset = offset
        self.sizes = sizes
        self.strides = strides


def extract_metadata(rw: Rewriter, source: Value) -> StridedMetadata:
    """Build the metadata of the strided memref `source`, with an integer for each static component."""
    type = get_memref_type(source)
    layout = get_strided_layout(type)
    base, *values = create_strided_metadata(rw, source).op.results
    static = [layout.offset, *type.shape, *layout.strides]
    mixed: list[OpFoldResult] = [
        value if known == DYNAMIC else known for known, value in zip(static, values, strict=True)
    ]
    return StridedMetadata(base, mixed[0], mixed[1 : 1 + type.rank], mixed[1 + type.rank :])


def _resolve_subview(rw: Rewriter, op: views.SubView) -> StridedMetadata:
    source = extract_metadata(rw, op.source)
    strides = [build_product(rw, pair) for pair in zip(op.mixed_strides, source.strides, strict=True)]
    offset = build_linear_index(rw, source.offset, op.mixed_offsets, source.strides)
    dropped, sizes = get_dropped_dims(op), op.mixed_sizes
    kept = [dim for dim in range(len(sizes)) if dim not in dropped]
    return StridedMetadata(source.base, offset, [sizes[dim] for dim in kept], [strides[dim] for dim in kept])


def _expand_dimension(
    rw: Rewriter, size: OpFoldResult, stride: OpFoldResult, group: Sequence[OpFoldResult]
) -> tuple[list[OpFoldResult], list[OpFoldResult]]:
    """Return the sizes and strides that split a dimension of `size` and `stride` into the sizes `group`."""
    sizes = list(group)
    factors = [item if isinstance(item, int) else 1 for item in group]
    dynamic = [position for position, item in enumerate(group) if not isinstance(item, int)]
    static_product = prod(factors)
    if len(dynamic) > 1 or static_product == 0:
        # As in the result type, the strides outside an empty dimension are zero.
        return sizes, [build_product(rw, [stride, *group[position + 1 :]]) for position in range(len(group))]
    first, second = get_symbol_expr(0), get_symbol_expr(1)
    if dynamic:
        sizes[dynamic[0]] = make_composed_folded_apply(rw, first // static_product, [size])
    strides: list[OpFoldResult] = []
    for position in range(len(group)):
        scaled = first * prod(factors[position + 1 :])
        if dynamic and position < dynamic[0]:
            strides.append(make_composed_folded_apply(rw, scaled // static_product * second, [size, stride]))
        else:
            strides.append(make_composed_folded_apply(rw, scaled, [stride]))
    return sizes, strides


def _resolve_expand_shape(rw: Rewriter, op: views.ExpandShape) -> StridedMetadata:
    source = extract_metadata(rw, op.src)
    shape = [
        item if size == DYNAMIC else size
        for size, item in zip(op.result_type.shape, op.mixed_output_shape, strict=True)
    ]
    if not op.groups:
        return StridedMetadata(source.base, source.offset, shape, shape)
    sizes: list[OpFoldResult] = []
    strides: list[OpFoldResult] = []
    for group, size, stride in zip(op.groups, source.sizes, source.strides, strict=True):
        group_sizes, group_strides = _expand_dimension(rw, size, stride, [shape[dim] for dim in group])
        sizes += group_sizes
        strides += group_strides
    return StridedMetadata(source.base, source.offset, sizes, strides)


def _resolve_collapse_shape(rw: Rewriter, op: views.CollapseShape) -> StridedMetadata:
    source = extract_metadata(rw, op.src)
    type = get_memref_type(op.result)
    sizes: list[OpFoldResult] = []
    strides: list[OpFoldResult] = []
    for group, size, stride in zip(op.groups, type.shape, get_strided_layout(type).strides, strict=True):
        sizes.append(build_product(rw, [source.sizes[dim] for dim in group]) if size == DYNAMIC else size)
        # The stride of a unit dimension is arbitrary.
        if non_unit := [dim for dim in group if source.sizes[dim] != 1]:
            strides.append(source.strides[non_unit[-1]])
        else:
            dynamic = [source.strides[dim] for dim in group if isinstance(source.strides[dim], Value)]
            strides.append(dynamic[0] if stride == DYNAMIC and dynamic else stride)
    return StridedMetadata(source.base, source.offset, sizes, strides)


def _resolve_view(rw: Rewriter, op: Operation) -> StridedMetadata | None:
    """Build the metadata of the result of `op`, if it is a subview or a reassociative reshape."""
    if (subview := ops.SUBVIEW.match(op)) is not None:
        return _resolve_subview(rw, subview) if is_strided(subview.source.type) else None
    if (expand := ops.EXPAND_SHAPE.match(op)) is not None:
        return _resolve_expand_shape(rw, expand)
    collapse = ops.COLLAPSE_SHAPE.match(op)
    return None if collapse is None else _resolve_collapse_shape(rw, collapse)


def _create_reinterpret_cast(rw: Rewriter, type: MemRefType, metadata: StridedMetadata) -> Value:
    fields = SliceParameters([metadata.offset], metadata.sizes, metadata.strides).get_fields()
    return rw.build_value(ops.REINTERPRET_CAST, [type], source=metadata.base, **fields)


@EXPAND_VIEWS.on(ops.SUBVIEW, ops.EXPAND_SHAPE, ops.COLLAPSE_SHAPE)
def expand_view(view: View, rw: Rewriter) -> bool:
    metadata = _resolve_view(rw, view.op)
    if metadata is None:
        return rw.notify_match_failure(view, "the source layout is not strided")
    rw.replace(view, _create_reinterpret_cast(rw, get_memref_type(view.op.result), metadata))
    return True


def _resolve_allocation(rw: Rewriter, op: views.StridedMetadata, sizes: Sequence[Value]) -> StridedMetadata:
    """Build the metadata of the row-major source of `op`, whose dynamic sizes are `sizes`."""
    shape = get_mixed_values(get_memref_type(op.source).shape, sizes)
    strides = [build_product(rw, shape[dim + 1 :]) for dim in reversed(range(len(shape)))]
    base, base_type = op.source, get_memref_type(op.base_buffer)
    if base.type is not base_type:
        base = _create_reinterpret_cast(rw, base_type, StridedMetadata(base, 0, [], []))
    return StridedMetadata(base, 0, shape, strides[::-1])


def _resolve_source(rw: Rewriter, op: views.StridedMetadata, producer: Operation) -> StridedMetadata | None:
    kind = producer.kind
    if kind in (ops.ALLOC, ops.ALLOCA, ops.GET_GLOBAL):
        is_row_major = has_identity_layout(get_memref_type(op.source))
        return _resolve_allocation(rw, op, producer.operands) if is_row_major else None
    if kind is ops.EXTRACT_STRIDED_METADATA:
        return StridedMetadata(op.source, 0, [], [])
    if kind not in (ops.REINTERPRET_CAST, ops.MEMORY_SPACE_CAST, ops.ASSUME_ALIGNMENT):
        return _resolve_view(rw, producer)
    if not is_strided(producer.operands[0].type):
        return None
    base, offset, *values = create_strided_metadata(rw, producer.operands[0]).op.result_values
    if (cast := ops.REINTERPRET_CAST.match(producer)) is not None:
        return StridedMetadata(base, cast.mixed_offsets[0], cast.mixed_sizes, cast.mixed_strides)
    if kind is ops.MEMORY_SPACE_CAST:
        base = rw.create(kind, [base], [op.base_buffer.type]).result
    return StridedMetadata(base, offset, [*values[: len(op.sizes)]], [*values[len(op.sizes) :]])


@RESOLVE_METADATA.on(ops.EXTRACT_STRIDED_METADATA)
def resolve_metadata_of_producer(op: views.StridedMetadata, rw: Rewriter) -> bool:
    producer = op.source.defining_op
    metadata = None if producer is None else _resolve_source(rw, op, producer)
    if metadata is None:
        return False
    indices = materialize_indices(rw, [metadata.offset, *metadata.sizes, *metadata.strides])
    rw.replace(op, [metadata.base, *indices])
    return True


@RESOLVE_METADATA.on(ops.EXTRACT_ALIGNED_POINTER_AS_INDEX)
def bypass_view_of_aligned_pointer(op: views.Query, rw: Rewriter) -> bool:
    source = op.source
    if not isinstance(source, Result) or source.index != 0 or ViewLike.match(source.op) is None:
        return False
    if (view := ops.VIEW.match(source.op)) is not None and view.byte_shift.as_int != 0:
        return rw.notify_match_failure(op, "'memref.view' adds its byte shift to the aligned pointer")
    rw.set_operand(op, 0, source.op.operands[0])
    return True
