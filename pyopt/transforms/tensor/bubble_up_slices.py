"""Patterns that move a contiguous `tensor.extract_slice` above the reshape that it slices."""

from collections.abc import Sequence
from math import prod
from typing import Final

from pyopt.dialects.affine.index_arithmetic import build_product
from pyopt.dialects.affine.ops import build_linearize
from pyopt.dialects.tensor import build, ops
from pyopt.dialects.tensor.views import ExtractSlice
from pyopt.dialects.utils.reassociation import compute_collapsed_shape
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.dialects.utils.static_values import materialize_indices
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.op_fold_result import OpFoldResult, are_equal_indices, get_constant_int
from pyopt.ir.types import DYNAMIC
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

BUBBLE_UP_SLICES: Final = PatternSet()

type _Window = tuple[list[OpFoldResult], list[OpFoldResult]]  # offsets and sizes


def _is_plain_slice(slice: ExtractSlice) -> bool:
    return slice.slice_parameters.has_unit_strides and not slice.dropped_dims


def _is_contiguous(window: SliceParameters, shape: Sequence[OpFoldResult], group: Sequence[int]) -> bool:
    """Return whether `window` has the full `shape` in `group`, after its first dimension that is not 1."""
    trailing = next(
        (group[i + 1 :] for i, dim in enumerate(group) if get_constant_int(window.sizes[dim]) != 1), ()
    )
    return all(are_equal_indices([window.offsets[d], window.sizes[d]], [0, shape[d]]) for d in trailing)


@BUBBLE_UP_SLICES.on(ops.EXTRACT_SLICE)
def bubble_up_through_expand(slice: ExtractSlice, rw: Rewriter) -> bool:
    expand = ops.EXPAND_SHAPE.defining(slice.source)
    if expand is None or not expand.groups or not _is_plain_slice(slice):
        return False
    window, shape = slice.slice_parameters, expand.mixed_output_shape
    if not all(_is_contiguous(window, shape, group) for group in expand.groups):
        return rw.notify_match_failure(slice, "the slice is not contiguous in the source of the reshape")
    offsets: list[OpFoldResult] = []
    sizes: list[OpFoldResult] = []
    for group in expand.groups:
        indices = materialize_indices(rw, [window.offsets[dim] for dim in group])
        offsets.append(build_linearize(rw, indices, [shape[dim] for dim in group], disjoint=True))
        sizes.append(build_product(rw, [window.sizes[dim] for dim in group]))
    extracted = build.create_extract_slice(rw, expand.src, SliceParameters(offsets, sizes))
    collapsed_shape = compute_collapsed_shape(window.shape, expand.groups)
    extracted = build.cast_if_needed(rw, extracted, get_shaped_type(extracted).with_shape(collapsed_shape))
    rw.replace(
        slice, build.create_expand_shape(rw, extracted, expand.groups, window.sizes, slice.result.type)
    )
    return True


def _expand_window(offset: OpFoldResult, size: OpFoldResult, shape: list[int]) -> _Window | None:
    """Return the box in `shape` that has the `size` elements from the row-major `offset`, if there is one."""
    start, count = get_constant_int(offset), get_constant_int(size)
    if start is None or count is None or DYNAMIC in shape:
        if sum(extent != 1 for extent in shape) != 1:
            return None
        return [0 if n == 1 else offset for n in shape], [1 if n == 1 else size for n in shape]
    if count <= 0 or 0 in shape:
        return None
    offsets: list[OpFoldResult] = []
    sizes: list[OpFoldResult] = []
    for dim, extent in enumerate(shape):
        stride = prod(shape[dim + 1 :])
        index, length = start // stride % extent, min(max(count // stride, 1), extent)
        is_aligned = count < stride or (count % stride == 0 and start % stride == 0)
        if not is_aligned or (dim == 0 and count > stride * extent) or index + length > extent:
            return None
        if stride <= count < stride * extent and index + length == extent:
            return None  # valid, but mlir-opt leaves a slice that ends with its dimension
        offsets.append(index)
        sizes.append(length)
    return offsets, sizes


@BUBBLE_UP_SLICES.on(ops.EXTRACT_SLICE)
def bubble_up_through_collapse(slice: ExtractSlice, rw: Rewriter) -> bool:
    collapse = ops.COLLAPSE_SHAPE.defining(slice.source)
    if collapse is None or not collapse.groups or not _is_plain_slice(slice):
        return False
    offsets: list[OpFoldResult] = []
    sizes: list[OpFoldResult] = []
    for group, offset, size in zip(collapse.groups, slice.mixed_offsets, slice.mixed_sizes, strict=True):
        window = _expand_window(offset, size, [collapse.src_type.shape[dim] for dim in group])
        if window is None:
            return rw.notify_match_failure(slice, "the slice is not a box in the source of the reshape")
        offsets += window[0]
        sizes += window[1]
    extracted = build.create_extract_slice(rw, collapse.src, SliceParameters(offsets, sizes))
    collapsed = build.create_collapse_shape(rw, extracted, collapse.groups)
    rw.replace(slice, build.cast_if_needed(rw, collapsed, slice.result.type))
    return True
