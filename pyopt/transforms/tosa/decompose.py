"""Express transposed convolutions, and depthwise ones with a 1x1 kernel, by other tosa ops."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.quant.types import get_storage_type
from pyopt.dialects.tosa import ops, views
from pyopt.dialects.tosa.build import create_inferred, create_reshape, create_shape, create_splat
from pyopt.dialects.tosa.utils import get_element, get_shape, get_sizes, get_splat, get_zero_point
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.ir.types import DYNAMIC, I8, is_int_or_float
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

TRANSPOSE_CONV_PATTERNS: Final = PatternSet()
DEPTHWISE_CONV_PATTERNS: Final = PatternSet()


def _has_static_shapes(op: views.ConvBase) -> bool:
    """Whether only the batch size and the size of the bias are dynamic."""
    images = [*get_sizes(op.input, 4)[1:], *get_sizes(op.output, 4)[1:]]
    return DYNAMIC not in images and get_shaped_type(op.weight).is_static and get_shape(op.bias) is not None


def _create_padding(rw: Rewriter, spatial_padding: Sequence[int], rank: int = 4) -> Value:
    """Create the `padding` operand that pads dimensions 1 and 2 of a tensor of `rank`."""
    return create_shape(rw, [0, 0, *spatial_padding, *[0, 0] * (rank - 3)])


def _create_pad(rw: Rewriter, input: Value, padding: Value, pad_const: Value | None = None) -> Value:
    """Pad `input` with `pad_const`, by default with zero."""
    pad_const = pad_const or create_splat(rw, 0, get_storage_type(input.type))
    return create_inferred(rw, ops.PAD, get_element(input), input=input, padding=padding, pad_const=pad_const)


def _create_transpose(rw: Rewriter, input: Value, perms: list[int]) -> Value:
    return create_inferred(rw, ops.TRANSPOSE, get_element(input), input=input, perms=perms)


def _reverse_kernel(rw: Rewriter, weight: Value) -> Value:
    for axis in (1, 2):
        weight = rw.build_value(ops.REVERSE, [weight.type], input=weight, axis=axis)
    return weight


def _replace_with_bias_addition(rw: Rewriter, op: views.ConvBase, value: Value) -> bool:
    bias = create_reshape(rw, op.bias, [1, 1, 1, *get_sizes(op.bias, 1)])
    rw.replace(op, rw.build(ops.ADD, [op.output.type], lhs=value, rhs=bias))
    return True


def _get_conv_fields(op: views.TransposeConv, input_zp: Value, weight_zp: Value) -> dict[str, object]:
    zero_points = {"input_zp": input_zp, "weight_zp": weight_zp}
    return {**zero_points, "stride": [1, 1], "dilation": [1, 1], "acc_type": op.acc_type}


@TRANSPOSE_CONV_PATTERNS.on(ops.TRANSPOSE_CONV2D)
def decompose_unit_stride_transpose_conv(op: views.TransposeConv, rw: Rewriter) -> bool:
    """With stride 1, a transposed convolution is a padded convolution by the reversed kernel."""
    if op.stride.values != (1, 1) or not _has_static_shapes(op):
        return False
    kernel = get_sizes(op.weight, 4)[1:3]
    pad = [kernel[index // 2] - 1 + amount for index, amount in enumerate(op.out_pad.values)]
    fields = {"input": op.input, "weight": _reverse_kernel(rw, op.weight), "bias": op.bias, "pad": pad}
    rw.replace(
        op,
        rw.build(ops.CONV2D, [op.output.type], **fields, **_get_conv_fields(op, op.input_zp, op.weight_zp)),
    )
    return True


def _split_kernel_by_phase(rw: Rewriter, op: views.TransposeConv, weight: Value) -> Value:
    """Give the padded `weight` an output channel for each original one and each position within a stride."""
    channels, height, width, input_channels = get_sizes(weight, 4)
    stride_y, stride_x = op.stride.values
    height, width = height // stride_y, width // stride_x
    weight = create_reshape(rw, weight, [channels, height, stride_y, width, stride_x, input_channels])
    weight = _create_transpose(rw, weight, [2, 4, 0, 1, 3, 5])
    return _reverse_kernel(
        rw, create_reshape(rw, weight, [channels * stride_y * stride_x, height, width, input_channels])
    )


def _apply_output_padding(rw: Rewriter, op: views.TransposeConv, value: Value) -> Value:
    """Crop `value` where `out_pad` is negative, and pad it to the size of the result."""
    starts, sizes, padding = [0] * 4, list(get_sizes(value, 4)), []
    for dim, amount in ((1, op.out_pad.values[0]), (2, op.out_pad.values[2])):
        starts[dim], low, result_size = max(-amount, 0), max(amount, 0), get_sizes(op.output, 4)[dim]
        sizes[dim] = min(sizes[dim] - starts[dim], result_size - low)
        padding += [low, result_size - low - sizes[dim]]
    start, size = create_shape(rw, starts), create_shape(rw, sizes)
    cropped = create_inferred(rw, ops.SLICE, get_element(value), input=value, start=start, size=size)
    return _create_pad(rw, cropped, _create_padding(rw, padding))


@TRANSPOSE_CONV_PATTERNS.on(ops.TRANSPOSE_CONV2D)
def decompose_strided_transpose_conv(op: views.TransposeConv, rw: Rewriter) -> bool:
    """Convolve once for each position within a stride, and interleave the results."""
    element = get_element(op.output)
    if op.stride.values == (1, 1) or not _has_static_shapes(op):
        return False
    if None in (get_splat(op.input_zp), get_splat(op.weight_zp)) or get_element(op.bias) is not element:
        return rw.notify_match_failure(
            op, "expected constant zero points, and a bias of the result's element type"
        )
    (_, height, width, _), (stride_y, stride_x) = get_sizes(op.weight, 4), op.stride.values
    padding = _create_padding(rw, [0, -height % stride_y, 0, -width % stride_x])
    input_zp, weight_zp = [
        create_splat(rw, get_splat(value) or 0, get_element(value)) for value in (op.input_zp, op.weight_zp)
    ]
    weight = _split_kernel_by_phase(rw, op, _create_pad(rw, op.weight, padding, weight_zp))
    phase_channels, height, width, _ = get_sizes(weight, 4)
    input = _create_pad(
        rw, op.input, _create_padding(rw, [height - 1, height - 1, width - 1, width - 1]), input_zp
    )
    bias = create_splat(rw, 0, get_storage_type(element), [phase_channels])
    value = create_inferred(
        rw,
        ops.CONV2D,
        element,
        input=input,
        weight=weight,
        bias=bias,
        pad=[0] * 4,
        **_get_conv_fields(op, input_zp, weight_zp),
    )
    batch, height, width, _ = get_sizes(value, 4)
    channels = get_sizes(op.weight, 4)[0]
    value = create_reshape(rw, value, [batch, height, width, stride_y, stride_x, channels])
    value = _create_transpose(rw, value, [0, 1, 3, 2, 4, 5])
    value = create_reshape(rw, value, [batch, height * stride_y, width * stride_x, channels])
    return _replace_with_bias_addition(rw, op, _apply_output_padding(rw, op, value))


@DEPTHWISE_CONV_PATTERNS.on(ops.DEPTHWISE_CONV2D)
def decompose_pointwise_depthwise_conv(op: views.DepthwiseConv, rw: Rewriter) -> bool:
    """With a 1x1 kernel and stride 1, a depthwise convolution is a broadcast multiplication."""
    element, zero_points = get_element(op.output), [get_zero_point(op.input_zp), get_zero_point(op.weight_zp)]
    if (
        op.stride.values != (1, 1)
        or not _has_static_shapes(op)
        or get_shaped_type(op.weight).shape[:2] != (1, 1)
    ):
        return False
    if None in zero_points or not all(
        is_int_or_float(get_element(value)) for value in (op.input, op.weight, op.output)
    ):
        return rw.notify_match_failure(op, "expected constant zero points, and integer or float elements")
    if get_element(op.bias) is not element:
        return rw.notify_match_failure(op, "the bias and the result have different element types")
    operands = [create_reshape(rw, op.input, [*get_sizes(op.input, 4), 1]), op.weight]
    for index, operand in enumerate(operands):
        if get_element(operand) is not element:
            operands[index] = create_inferred(rw, ops.CAST, element, input=operand)
    for index, (operand, zero_point) in enumerate(zip(operands, zero_points)):
        if zero_point:
            offset = create_splat(rw, zero_point, element, [1] * get_shaped_type(operand).rank)
            operands[index] = create_inferred(rw, ops.SUB, element, lhs=operand, rhs=offset)
    input, weight = operands
    if any(op.pad.values):
        input = _create_pad(rw, input, _create_padding(rw, op.pad.values, 5))
    weight = create_reshape(rw, weight, [1, *get_sizes(weight, 4)])
    product = create_inferred(rw, ops.MUL, element, lhs=input, rhs=weight, shift=create_splat(rw, 0, I8))
    return _replace_with_bias_addition(rw, op, create_reshape(rw, product, get_sizes(op.output, 4)))
