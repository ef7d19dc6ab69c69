"""The canonicalization patterns of the tosa ops."""

from typing import Final

from pyopt.dialects.quant.types import get_integer_range
from pyopt.dialects.tensor.build import cast_if_needed
from pyopt.dialects.tosa import build, ops, views
from pyopt.dialects.tosa.types import PROPAGATE
from pyopt.dialects.tosa.utils import (
    get_constant_values,
    get_element,
    get_shape,
    get_splat,
    ignores_nan,
    is_unsigned,
)
from pyopt.dialects.tosa.verify.elementwise import get_clamp_bounds
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.ir.types import DYNAMIC, I1, FloatType, IntegerType, RankedTensorType, are_shapes_compatible
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter

_MAX_KERNEL_PADDING: Final = 8192  # the limit of the specification's level 8K


def _replace_with_cast(rw: Rewriter, op: View, value: Value) -> bool:
    type = op.op.result.type
    if get_element(value) is not type.get_element_type_or_self() or not are_shapes_compatible(
        value.type, type
    ):
        return False
    rw.replace(op, cast_if_needed(rw, value, type))
    return True


def _merge_padding(op: views.Conv | views.MaxPool, pad: views.Pad) -> list[int] | None:
    """Return the `pad` attribute of `op` plus the padding of `pad`, if that is only spatial."""
    padding = get_constant_values(pad.padding)
    if padding is None or len(padding) != 8 or any(padding[:2] + padding[6:]) or min(padding) < 0:
        return None
    merged = [outer + inner for outer, inner in zip(op.pad.values, padding[2:6])]
    return merged if max(merged) <= _MAX_KERNEL_PADDING else None


@CANONICAL.on(ops.CONV2D, ops.DEPTHWISE_CONV2D)
def fold_pad_into_convolution(op: views.Conv, rw: Rewriter) -> bool:
    pad = ops.PAD.defining(op.input)
    if pad is None or (merged := _merge_padding(op, pad)) is None:
        return False
    if (value := get_splat(pad.pad_const)) is None or value != get_splat(op.input_zp):
        return rw.notify_match_failure(op, "the padding value is not the input zero point")
    rw.update(op, input=pad.input, pad=merged)
    return True


@CANONICAL.on(ops.MAX_POOL2D)
def remove_unit_max_pool(op: views.MaxPool, rw: Rewriter) -> bool:
    type = get_shaped_type(op.input)
    return (
        type.is_static
        and type.shape[1:3] == (1, 1)
        and type is op.output.type
        and _replace_with_cast(rw, op, op.input)
    )


@CANONICAL.on(ops.MAX_POOL2D)
def fold_pad_into_max_pool(op: views.MaxPool, rw: Rewriter) -> bool:
    pad, element = ops.PAD.defining(op.input), get_element(op.input)
    if pad is None or (merged := _merge_padding(op, pad)) is None:
        return False
    if max(merged[:2]) >= op.kernel.values[0] or max(merged[2:]) >= op.kernel.values[1]:
        return False
    if (
        not isinstance(element, IntegerType)
        or get_splat(pad.pad_const) != get_integer_range(element.width, not is_unsigned(element))[0]
    ):
        return rw.notify_match_failure(
            op, "the padding value is not the least integer, so it may be the maximum"
        )
    rw.update(op, input=pad.input, pad=merged)
    return True


@CANONICAL.on(ops.CONCAT)
def remove_single_input_concat(op: views.Concat, rw: Rewriter) -> bool:
    return len(op.inputs) == 1 and _replace_with_cast(rw, op, op.inputs[0])


@CANONICAL.on(ops.SELECT)
def swap_negated_select(op: views.Select, rw: Rewriter) -> bool:
    negation = ops.LOGICAL_NOT.defining(op.condition)
    if negation is None:
        return False
    rw.set_operands(op, [negation.input, op.on_false, op.on_true])
    return True


@CANONICAL.on(ops.TRANSPOSE)
def compose_tosa_transposes(op: views.Transpose, rw: Rewriter) -> bool:
    inner = ops.TRANSPOSE.defining(op.input)
    if inner is None or inner is op:
        return False
    perms = [inner.perms.values[dim] for dim in op.perms.values]
    rw.replace(op, rw.build(ops.TRANSPOSE, [op.output.type], input=inner.input, perms=perms))
    return True


@CANONICAL.on(ops.TRANSPOSE)
def convert_transpose_to_reshape(op: views.Transpose, rw: Rewriter) -> bool:
    """A transpose that moves only unit dimensions is a reshape."""
    shape, perms = get_shape(op.input), op.perms.values
    if shape is None or shape.count(DYNAMIC) > 1 or ops.TRANSPOSE.defining(op.input):
        return False
    moved = [dim for dim in perms if shape[dim] != 1]
    if moved != sorted(moved) or any(user.kind is ops.TRANSPOSE for user in op.output.users()):
        return False
    sizes = build.create_shape(rw, [shape[dim] for dim in perms])
    rw.replace(op, rw.build(ops.RESHAPE, [op.output.type], input=op.input, shape=sizes))
    return True


@CANONICAL.on(ops.CLAMP)
def remove_full_range_clamp(op: views.Clamp, rw: Rewriter) -> bool:
    element = get_element(op.input)
    full_range: tuple[float, float]
    if isinstance(element, IntegerType):
        full_range = get_integer_range(element.width, element is not I1 and not is_unsigned(element))
    elif isinstance(element, FloatType) and not ignores_nan(op.op):
        full_range = (float("-inf"), float("inf"))
    else:
        return False
    return get_clamp_bounds(op) == full_range and _replace_with_cast(rw, op, op.input)


@CANONICAL.on(ops.CLAMP)
def merge_clamps(op: views.Clamp, rw: Rewriter) -> bool:
    inner = ops.CLAMP.defining(op.input)
    if inner is None or inner is op or (inner.nan_mode is PROPAGATE and op.nan_mode is not PROPAGATE):
        return False
    (low, high), (inner_low, inner_high) = get_clamp_bounds(op), get_clamp_bounds(inner)
    if high <= inner_low or inner_high <= low:
        return False
    merged = rw.build(
        ops.CLAMP,
        [op.output.type],
        input=inner.input,
        min_val=(op if low >= inner_low else inner).min_val,
        max_val=(op if high <= inner_high else inner).max_val,
        nan_mode=inner.nan_mode,
    )
    rw.replace(op, merged)
    return True


def _replace_slice(rw: Rewriter, op: views.Slice, input: Value, start: Value, size: Value) -> bool:
    rw.replace(op, rw.build(ops.SLICE, [op.output.type], input=input, start=start, size=size))
    return True


@CANONICAL.on(ops.SLICE)
def fold_slice_of_concat(op: views.Slice, rw: Rewriter) -> bool:
    concat = ops.CONCAT.defining(op.input)
    starts, sizes = get_constant_values(op.start), get_constant_values(op.size)
    if concat is None or starts is None or sizes is None or not get_shaped_type(op.input).is_static:
        return False
    axis = concat.axis.value
    for input in concat.inputs:
        type = get_shaped_type(input)
        if not type.is_static or sizes[axis] < 0:
            return False
        if 0 <= starts[axis] <= type.shape[axis] - sizes[axis]:
            return _replace_slice(
                rw, op, input, build.create_shape(rw, starts), build.create_shape(rw, sizes)
            )
        starts[axis] -= type.shape[axis]
    return False


@CANONICAL.on(ops.SLICE)
def trim_sliced_padding(op: views.Slice, rw: Rewriter) -> bool:
    """Remove the padding that a slice discards."""
    pad = ops.PAD.defining(op.input)
    if pad is None or not op.input.has_one_use:
        return False
    shape, padding = get_shape(pad.input), get_constant_values(pad.padding)
    starts, sizes = get_constant_values(op.start), get_constant_values(op.size)
    if shape is None or padding is None or starts is None or sizes is None or get_shape(op.input) is None:
        return False
    new_padding, padded_shape = list(padding), [DYNAMIC] * len(shape)
    for dim, (extent, start, size) in enumerate(zip(shape, list(starts), sizes)):
        low, high = padding[2 * dim : 2 * dim + 2]
        if extent == DYNAMIC and (start != 0 or size != -1):
            return False
        if extent != DYNAMIC:
            if min(start, size, low, high) < 0 or start + size > low + extent + high:
                return False
            starts[dim] = max(start - low, 0)
            new_padding[2 * dim : 2 * dim + 2] = max(low - start, 0), max(start + size - low - extent, 0)
            padded_shape[dim] = extent + sum(new_padding[2 * dim : 2 * dim + 2])
    if new_padding == padding:
        return False
    type = RankedTensorType.get(padded_shape, get_element(pad.input))
    padded = rw.build_value(
        ops.PAD, [type], input=pad.input, padding=build.create_shape(rw, new_padding), pad_const=pad.pad_const
    )
    return _replace_slice(rw, op, padded, build.create_shape(rw, starts), op.size)


@CANONICAL.on(ops.SLICE)
def resolve_slice_sizes(op: views.Slice, rw: Rewriter) -> bool:
    """Replace each size of -1 by the static size of the result."""
    sizes, shape = get_constant_values(op.size), get_shape(op.output)
    if sizes is None or shape is None or len(sizes) != len(shape):
        return False
    resolved = [static if size == -1 and static != DYNAMIC else size for size, static in zip(sizes, shape)]
    return resolved != sizes and _replace_slice(rw, op, op.input, op.start, build.create_shape(rw, resolved))
