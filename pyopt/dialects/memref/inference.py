"""Result type inference for view-like memref ops, and cast compatibility."""

from collections.abc import Sequence

from pyopt.dialects.memref.views import SubView
from pyopt.dialects.utils.reassociation import Reassociation, compute_collapsed_shape
from pyopt.dialects.utils.shapes import add_sizes, get_memref_type, is_compatible_size, multiply_sizes
from pyopt.dialects.utils.strided_layout import find_strided_layout, get_strided_layout, has_identity_layout
from pyopt.interfaces.slice_parameters import SliceParameters, compute_dropped_unit_dims, drop_dims
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import StridedLayoutAttr
from pyopt.ir.base import Type
from pyopt.ir.op_fold_result import get_static_values
from pyopt.ir.types import DYNAMIC, BaseMemRefType, MemRefType, are_sizes_compatible


def get_strided_type(
    base_type: BaseMemRefType, shape: Sequence[int], strides: Sequence[int], offset: int
) -> MemRefType:
    """Return a strided memref type with the element type and memory space of `base_type`."""
    return MemRefType.get(
        shape, base_type.element, StridedLayoutAttr.get(strides, offset), base_type.memory_space
    )


def can_cast(source: Type, result: Type) -> bool:
    """Return whether `memref.cast` can convert `source` to `result`."""
    if not isinstance(source, BaseMemRefType) or not isinstance(result, BaseMemRefType):
        return False
    if source.element is not result.element or source.memory_space is not result.memory_space:
        return False
    if not isinstance(source, MemRefType) or not isinstance(result, MemRefType):
        return source.has_rank or result.has_rank
    if not are_sizes_compatible(source.shape, result.shape):
        return False
    if source.layout is result.layout:
        return True
    source_layout, result_layout = find_strided_layout(source), find_strided_layout(result)
    if source_layout is None or result_layout is None:
        return False
    return is_compatible_size(source_layout.offset, result_layout.offset) and are_sizes_compatible(
        source_layout.strides, result_layout.strides
    )


def infer_subview_type(
    source: MemRefType, parameters: SliceParameters, dropped: Sequence[int] = ()
) -> MemRefType:
    """Return the type of a subview of `source` that omits the `dropped` dimensions."""
    layout = get_strided_layout(source)
    offset = layout.offset
    for start, stride in zip(get_static_values(parameters.offsets), layout.strides, strict=True):
        offset = add_sizes(offset, multiply_sizes(start, stride))
    strides = [
        multiply_sizes(a, b)
        for a, b in zip(get_static_values(parameters.strides), layout.strides, strict=True)
    ]
    return get_strided_type(source, drop_dims(parameters.shape, dropped), drop_dims(strides, dropped), offset)


def compute_rank_reduction_dims(full: MemRefType, reduced: MemRefType, match_sizes: bool) -> list[int] | None:
    """Return the earliest unit dimensions whose removal gives `full` the strides of `reduced`, or None."""
    full_strides, reduced_strides = get_strided_layout(full).strides, get_strided_layout(reduced).strides
    candidates: dict[int, list[int]] = {0: []}  # by how many dimensions they have kept so far
    for dim, size in enumerate(full.shape):
        extended: dict[int, list[int]] = {}
        for kept_count, dropped in candidates.items():
            if size == 1:
                extended.setdefault(kept_count, [*dropped, dim])
            is_next = kept_count < reduced.rank and full_strides[dim] == reduced_strides[kept_count]
            if is_next and (not match_sizes or size == reduced.shape[kept_count]):
                extended.setdefault(kept_count + 1, dropped)
        candidates = extended
    return candidates.get(reduced.rank)


def get_dropped_dims(subview: SubView) -> list[int]:
    """Return the source dimensions that the rank-reducing `subview` omits."""
    source, result = get_memref_type(subview.source), get_memref_type(subview.result)
    if source.rank == result.rank:
        return []
    full = infer_subview_type(source, subview.slice_parameters)
    return (
        compute_rank_reduction_dims(full, result, True)
        or compute_dropped_unit_dims(full.shape, result.shape)
        or []
    )


def infer_expanded_type(source: MemRefType, shape: Sequence[int], groups: Reassociation) -> MemRefType:
    if has_identity_layout(source):
        return source.with_layout(None).with_shape(shape)
    layout = get_strided_layout(source)
    strides = [1] * len(shape)
    for group, stride in zip(groups, layout.strides, strict=True):
        for dim in reversed(group):
            strides[dim] = stride
            stride = multiply_sizes(stride, shape[dim])
    return get_strided_type(source, shape, strides, layout.offset)


def infer_collapsed_type(source: MemRefType, groups: Reassociation) -> MemRefType | None:
    """Return the result type of collapsing `source` by `groups`, or None if a group is known to be
    non-contiguous.
    """
    shape = compute_collapsed_shape(source.shape, groups)
    if has_identity_layout(source):
        return source.with_layout(None).with_shape(shape)
    layout = get_strided_layout(source)
    strides = [_get_group_stride(source.shape, layout.strides, group) for group in groups]
    for group, stride in zip(groups, strides, strict=True):
        for dim in reversed(group[1:]):
            stride = multiply_sizes(stride, source.shape[dim])
            if source.shape[dim - 1] != 1 and not is_compatible_size(stride, layout.strides[dim - 1]):
                return None
    return get_strided_type(source, shape, strides, layout.offset)


def _get_group_stride(shape: Sequence[int], strides: Sequence[int], group: list[int]) -> int:
    """Return the stride of the innermost non-unit dimension of `group`, or DYNAMIC if that dimension is
    unknown.
    """
    for dim in reversed(group[1:]):
        if shape[dim] != 1:
            return DYNAMIC if shape[dim] == DYNAMIC else strides[dim]
    return strides[group[0]] if group else 1


def infer_transposed_type(source: MemRefType, permutation: AffineMap) -> MemRefType:
    layout = get_strided_layout(source)
    return get_strided_type(
        source, permutation.permute(source.shape), permutation.permute(layout.strides), layout.offset
    )
