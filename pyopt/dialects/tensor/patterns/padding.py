"""Patterns that simplify and merge `tensor.pad` ops."""

from collections.abc import Sequence

from pyopt.dialects.tensor import build, ops, views
from pyopt.dialects.tensor.casts import get_foldable_cast_source
from pyopt.dialects.tensor.inference import infer_padded_shape, is_at_least_as_static
from pyopt.dialects.utils.shapes import get_tensor_type, merge_static_sizes
from pyopt.ir.affine.expr import get_dim_expr
from pyopt.ir.base import Type
from pyopt.ir.op_fold_result import (
    OpFoldResult,
    are_all_constant,
    fold_index_list,
    get_constant_int,
    get_static_values,
)
from pyopt.ir.types import DYNAMIC, are_sizes_compatible
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.dialects.affine.compose import make_composed_folded_apply


def _infer_result_shape(
    source: Value, low: Sequence[OpFoldResult], high: Sequence[OpFoldResult]
) -> list[int]:
    return infer_padded_shape(get_tensor_type(source).shape, get_static_values(low), get_static_values(high))


def _clone_pad(
    rw: Rewriter, old: views.Pad, source: Value, low: list[OpFoldResult], high: list[OpFoldResult], type: Type
) -> Value:
    """Create a pad that takes the body and the attributes of `old`."""
    new = build.create_pad_with_body(
        rw, source, low, high, rw.take_region(old.body), type, old.nofold is not None
    )
    rw.add_attributes(new, old.op.discardable_attrs)
    return new.result


def _replace_pad(
    rw: Rewriter, old: views.Pad, source: Value, low: list[OpFoldResult], high: list[OpFoldResult]
) -> bool:
    """Replace `old` by a pad of `source`, `low` and `high`, whose type is as static as those imply."""
    type = get_tensor_type(old.result)
    refined_type = type.with_shape(merge_static_sizes(_infer_result_shape(source, low, high), type.shape))
    rw.replace(old, build.cast_if_needed(rw, _clone_pad(rw, old, source, low, high, refined_type), type))
    return True


@CANONICAL.on(ops.PAD)
def remove_zero_pad(pad: views.Pad, rw: Rewriter) -> bool:
    if pad.nofold is not None or not are_all_constant(pad.mixed_low + pad.mixed_high, 0):
        return False
    if not are_sizes_compatible(get_tensor_type(pad.source).shape, get_tensor_type(pad.result).shape):
        return False
    rw.replace(pad, build.cast_if_needed(rw, pad.source, pad.result.type))
    return True


@CANONICAL.on(ops.PAD)
def fold_source_cast_into_pad(pad: views.Pad, rw: Rewriter) -> bool:
    source, type = get_foldable_cast_source(pad.source), get_tensor_type(pad.result)
    if source is None:
        return False
    shape = _infer_result_shape(source, pad.mixed_low, pad.mixed_high)
    if not are_sizes_compatible(shape, type.shape):
        return False
    if merge_static_sizes(type.shape, shape) == list(type.shape):
        rw.update(pad, source=source)
        return True
    return _replace_pad(rw, pad, source, pad.mixed_low, pad.mixed_high)


@CANONICAL.on(ops.PAD)
def fold_result_cast_into_pad(pad: views.Pad, rw: Rewriter) -> bool:
    """Give `pad` the more static result type of its only user, a `tensor.cast`."""
    cast = ops.CAST.match(pad.result.users()[0]) if pad.result.has_one_use else None
    if cast is None or not is_at_least_as_static(cast.result.type, pad.result.type):
        return False
    new = _clone_pad(rw, pad, pad.source, pad.mixed_low, pad.mixed_high, cast.result.type)
    rw.replace(cast, new)
    rw.erase(pad)
    return True


def _has_same_constant_padding(first: views.Pad, second: views.Pad) -> bool:
    one, other = first.uniform_padding, second.uniform_padding
    return (
        one is not None and other is not None and one.constant is not None and one.constant is other.constant
    )


def _is_high_padded_unit_stride_slice(slice: views.ExtractSlice, pad: views.Pad) -> bool:
    """Return whether `slice` preserves the rank and has unit strides, and `pad` has no low padding."""
    keeps_rank = get_tensor_type(slice.source).rank == get_tensor_type(slice.result).rank
    return keeps_rank and slice.slice_parameters.has_unit_strides and are_all_constant(pad.mixed_low, 0)


@CANONICAL.on(ops.PAD)
def merge_orthogonal_pads(pad: views.Pad, rw: Rewriter) -> bool:
    """Merge two slice-and-pad pairs that pad disjoint dimensions, as nested tiling
    produces, into one pair.
    """
    inner = ops.EXTRACT_SLICE.defining(pad.source)
    first = None if inner is None else ops.PAD.defining(inner.source)
    outer = None if first is None else ops.EXTRACT_SLICE.defining(first.source)
    if inner is None or first is None or outer is None or first.nofold is not None:
        return False
    if (
        not _has_same_constant_padding(first, pad)
        or not _is_high_padded_unit_stride_slice(inner, pad)
        or not _is_high_padded_unit_stride_slice(outer, first)
    ):
        return False
    parameters, high = inner.slice_parameters, pad.mixed_high
    for index, extent in enumerate(get_tensor_type(first.result).shape):
        pads_first, pads_second = (
            get_constant_int(first.mixed_high[index]) != 0,
            get_constant_int(high[index]) != 0,
        )
        if not pads_second and get_constant_int(parameters.offsets[index]) == 0:
            parameters.offsets[index] = outer.mixed_offsets[index]
        elif pads_first or get_constant_int(outer.mixed_offsets[index]) != 0:
            return False
        if pads_first:
            if get_constant_int(parameters.sizes[index]) != extent:
                return False
            parameters.sizes[index], high[index] = outer.mixed_sizes[index], first.mixed_high[index]
        elif not pads_second:
            high[index] = 0
    if parameters.format_out_of_bounds_error(get_tensor_type(outer.source).shape):
        return False
    return _replace_pad(
        rw, pad, build.create_extract_slice(rw, outer.source, parameters), pad.mixed_low, high
    )


@CANONICAL.on(ops.PAD)
def fold_constant_padding(pad: views.Pad, rw: Rewriter) -> bool:
    """Make the constant padding amounts of `pad` static, if that makes a result size static."""
    low, high, type = (
        fold_index_list(pad.mixed_low),
        fold_index_list(pad.mixed_high),
        get_tensor_type(pad.result),
    )
    shape = _infer_result_shape(pad.source, low, high)
    if merge_static_sizes(type.shape, shape) == list(type.shape) or not are_sizes_compatible(
        shape, type.shape
    ):
        return False
    return all(size >= 0 or size == DYNAMIC for size in shape) and _replace_pad(
        rw, pad, pad.source, low, high
    )


@CANONICAL.on(ops.PAD)
def merge_pads(second: views.Pad, rw: Rewriter) -> bool:
    """Merge two pads with the same padding value, unless the first has a negative amount."""
    first = ops.PAD.defining(second.source)
    if first is None or first.nofold is not None or second.nofold is not None:
        return False
    if first.uniform_padding is None or first.uniform_padding is not second.uniform_padding:
        return False
    if any((get_constant_int(amount) or 0) < 0 for amount in first.mixed_low + first.mixed_high):
        return False
    high = _add_pairwise(rw, second.mixed_high, first.mixed_high)
    return _replace_pad(rw, second, first.source, _add_pairwise(rw, second.mixed_low, first.mixed_low), high)


def _add_pairwise(rw: Rewriter, left: list[OpFoldResult], right: list[OpFoldResult]) -> list[OpFoldResult]:
    return [
        make_composed_folded_apply(rw, get_dim_expr(0) + get_dim_expr(1), pair)
        for pair in zip(left, right, strict=True)
    ]
