"""The verifiers of convolutions, pooling, resizing, matrix products and Fourier transforms."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.quant.types import QuantizedType, get_storage_type
from pyopt.dialects.tosa import views
from pyopt.dialects.tosa.inference import compute_resize_span, compute_window_span, count_steps, infer_shapes
from pyopt.dialects.tosa.utils import get_constant_values, get_element, get_shape, get_sizes
from pyopt.dialects.tosa.verify.common import (
    are_different,
    format_sizes,
    verify_same_element_type,
    verify_same_storage_type,
    verify_zero_point_type,
    verify_zero_points,
)
from pyopt.ir.base import Type
from pyopt.ir.types import DYNAMIC, I32, FloatType, IntegerType, are_shapes_compatible
from pyopt.ir.view import View

# The names in messages of each spatial dimension, of its axis, and of the padding before and after it.
_DIMENSION_NAMES: Final = (
    ("depth", "d", "front", "back"),
    ("height", "y", "top", "bottom"),
    ("width", "x", "left", "right"),
)
# By input element type: its name in messages, and the accumulator types that it allows.
_ACCUMULATORS: Final = {
    "i8": ("i8", "i32"),
    "i16": ("i16", "i48"),
    "f8E5M2": ("f8", "f16"),
    "f8E4M3FN": ("f8", "f16"),
    "f16": ("f16", "f16/f32"),
    "bf16": ("bf16", "f32"),
    "f32": ("f32", "f32"),
}


def _verify_minimum(op: View, name: str, values: Sequence[int], minimum: int) -> None:
    if min(values) < minimum:
        raise op.error(f"expect all {name} values to be >= {minimum}, got {format_sizes(values)}")


def _verify_accumulator(op: View, input: Type, accumulator: Type) -> None:
    label, allowed = _ACCUMULATORS.get(str(input).removeprefix("u"), ("", ""))
    if allowed and str(accumulator) not in allowed.split("/"):
        raise op.error(f"accumulator type for {label} tensor is not {allowed}")


def _verify_output_size(op: View, name: str, span: int, stride: int, actual: int, formula: str) -> None:
    """Check that `stride` divides `span`, which `formula` explains, and yields the size `actual`."""
    if span != DYNAMIC and span % stride:
        raise op.error(f"expected {formula} / {stride}")
    if are_different(size := count_steps(span, stride), actual):
        raise op.error(
            f"calculated output {name} did not match expected: calculated={size}, expected={actual}"
        )


def verify_pool(op: views.Pool) -> None:
    kernel, pad = op.kernel.values, op.pad.values
    _verify_minimum(op, "kernel", kernel, 1)
    _verify_minimum(op, "stride", op.stride.values, 1)
    _verify_minimum(op, "padding", pad, 0)
    for dim in (1, 0):
        name, axis, before, after = _DIMENSION_NAMES[dim + 1]
        low, high = pad[2 * dim : 2 * dim + 2]
        if max(low, high) >= kernel[dim]:
            raise op.error(
                f"expected {before}/{after} padding to be less than the {name} of the kernel, "
                f"got pad_{before}={low}, pad_{after}={high}, kernel_{axis}={kernel[dim]}"
            )
    input, output = get_shape(op.input), get_shape(op.output)
    if input is None or output is None:
        return
    for dim, (name, axis, before, after) in enumerate(_DIMENSION_NAMES[1:]):
        size, (low, high) = input[dim + 1], pad[2 * dim : 2 * dim + 2]
        formula = (
            f"input_{name} + pad_{before} + pad_{after} - kernel_{axis} to be wholly divisible by "
            f"stride_{axis}, got ({size} + {low} + {high} - {kernel[dim]})"
        )
        span = compute_window_span(size, low + high, kernel[dim])
        _verify_output_size(op, name, span, op.stride.values[dim], output[dim + 1], formula)


def verify_max_pool(op: views.MaxPool) -> None:
    verify_same_storage_type(op, op.input, op.output)
    verify_pool(op)


def verify_avg_pool(op: views.AvgPool) -> None:
    verify_pool(op)
    input = get_storage_type(op.input.type)
    if isinstance(input, IntegerType):
        if op.acc_type.value is not I32:
            raise op.error("accumulator type for integer tensor is not i32")
    elif isinstance(input, FloatType) and input.width > 8:
        _verify_accumulator(op, input, op.acc_type.value)
    verify_zero_point_type(op, "input", op.input, op.input_zp)
    verify_zero_point_type(op, "output", op.output, op.output_zp)
    verify_zero_points(op, input=op.input_zp, output=op.output_zp)


def _verify_conv_types(op: views.ConvBase) -> None:
    input, weight, bias, output = [
        get_storage_type(value.type) for value in (op.input, op.weight, op.bias, op.output)
    ]
    if isinstance(bias, FloatType) and isinstance(output, FloatType) and bias is not output:
        raise op.error(f"expect both bias and result to have same element type, got '{bias}' and '{output}'")
    if input is not weight and any(
        isinstance(type, FloatType) and type.width == 8 for type in (input, weight)
    ):
        raise op.error(
            f"expect both input and weight to have same element type, got '{input}' and '{weight}'"
        )
    if isinstance(input, FloatType) != isinstance(weight, FloatType):
        raise op.error(
            f"expect both input and weight to be float or not together, got '{input}' and '{weight}'"
        )
    verify_zero_point_type(op, "input", op.input, op.input_zp)
    verify_zero_point_type(op, "weight", op.weight, op.weight_zp)
    verify_zero_points(op, input=op.input_zp, weight=op.weight_zp)
    _verify_accumulator(op, input, op.acc_type.value)


def _verify_bias(op: views.ConvBase) -> None:
    [size], channel_count = get_sizes(op.bias, 1), get_sizes(op.output, 1)[-1]
    if size != 1 and are_different(size, channel_count):
        raise op.error(
            f"bias channels expected to be equal to output channels ({channel_count}) or 1, got {size}"
        )


def verify_conv(op: views.Conv) -> None:
    _verify_conv_types(op)
    pad, strides, dilations = op.pad.values, op.stride.values, op.dilation.values
    _verify_minimum(op, "padding", pad, 0)
    _verify_minimum(op, "stride", strides, 1)
    _verify_minimum(op, "dilation", dilations, 1)
    input, weight, output = get_shape(op.input), get_shape(op.weight), get_shape(op.output)
    if input is not None and weight is not None and output is not None:
        for dim, (name, axis, before, after) in enumerate(_DIMENSION_NAMES[-len(strides) :]):
            size, kernel, (low, high) = (
                input[dim + 1],
                weight[op.first_kernel_dim + dim],
                pad[2 * dim : 2 * dim + 2],
            )
            formula = (
                f"input_{name} - 1 + pad_{before} + pad_{after} - (kernel_{name} - 1) * "
                f"dilation_{axis} to be "
                f"wholly divisible by stride_{axis}, got ({size} - 1 + {low} + {high} - ({kernel} - "
                f"1) * {dilations[dim]})"
            )
            span = compute_window_span(size, low + high, kernel, dilations[dim])
            _verify_output_size(op, name, span, strides[dim], output[dim + 1], formula)
    _verify_bias(op)


def verify_transpose_conv(op: views.TransposeConv) -> None:
    _verify_conv_types(op)
    strides, pad = op.stride.values, op.out_pad.values
    if min(strides) < 1:
        raise op.error(f"expect all stride values to be >= 1, got [{format_sizes(strides)}]")
    input, weight, output = get_sizes(op.input, 4), get_sizes(op.weight, 4), get_sizes(op.output, 4)
    for index, amount in enumerate(pad):
        kernel, letter = weight[index // 2 + 1], "HW"[index // 2]
        name = f"out_pad_{_DIMENSION_NAMES[index // 2 + 1][2 + index % 2]}"
        if kernel != DYNAMIC and amount <= -kernel:
            raise op.error(f"expected {name} > -K{letter}, but got: {name}={amount} and K{letter}={kernel}")
    [expected] = infer_shapes(op.op)
    for dim, (_, axis, before, after) in enumerate(_DIMENSION_NAMES[1:]):
        if expected is not None and are_different(expected[dim + 1], output[dim + 1]):
            letter = "HW"[dim]
            raise op.error(
                f"dimension mismatch: expected O{letter} == (I{letter} - 1) * stride_{axis} + "
                f"out_pad_{before} + "
                f"out_pad_{after} + K{letter}, but got {output[dim + 1]} != ({input[dim + 1]} - 1) * "
                f"{strides[dim]} + {pad[2 * dim]} + {pad[2 * dim + 1]} + {weight[dim + 1]}"
            )
    _verify_bias(op)


def verify_resize(op: views.Resize) -> None:
    scale, offset, border = map(get_constant_values, (op.scale, op.offset, op.border))
    if scale is None or offset is None or border is None:
        return
    if min(scale) <= 0:
        raise op.error(f"expect all scale values to be > 0, got {format_sizes(scale)}")
    input, output = get_shape(op.input), get_shape(op.output)
    if input is None or output is None:
        return
    for dim, (name, axis, _, _) in enumerate(_DIMENSION_NAMES[1:]):
        size, numerator = input[dim + 1], scale[2 * dim]
        if size != 1:  # a unit dimension may be broadcast
            formula = (
                f"(input_{name} - 1) * scale_{axis}_n - offset_{axis} + border_{axis} to be wholly "
                f"divisible by "
                f"scale_{axis}_d, got (({size} - 1) * {numerator} - {offset[dim]} + {border[dim]})"
            )
            span = compute_resize_span(size, numerator, offset[dim], border[dim])
            _verify_output_size(op, name, span, scale[2 * dim + 1], output[dim + 1], formula)


def verify_matmul(op: views.MatMul) -> None:
    a, b = get_element(op.a), get_element(op.b)
    if isinstance(a, QuantizedType) != isinstance(b, QuantizedType):
        raise op.error(f"expect operands to be both quantized or both not quantized, got '{a}' and '{b}'")
    if isinstance(a, QuantizedType) and isinstance(b, QuantizedType) and a.width != b.width:
        raise op.error(f"expect quantized operands to have same widths, got {a.width} and {b.width}")
    for name, value, zero_point in (("a", op.a, op.a_zp), ("b", op.b, op.b_zp)):
        expected, actual = get_storage_type(value.type), get_element(zero_point)
        if expected is not actual:
            raise op.error(
                f"expect input {name} and {name}_zp have the same element type, got '{expected}' "
                f"and '{actual}'"
            )
    verify_zero_points(op, a=op.a_zp, b=op.b_zp)


def verify_fft(op: views.RFFT) -> None:
    verify_same_element_type(op)
    if not isinstance(get_element(op.output_real), FloatType):
        raise op.error("requires a floating point type")
    if not are_shapes_compatible(op.output_real.type, op.output_imag.type):
        raise op.error(
            f"expected output shapes to match, got '{op.output_real.type}', '{op.output_imag.type}'"
        )
    input, output = get_sizes(op.input_real, 3), get_sizes(op.output_real, 3)
    for name, size in zip(("height", "width"), input[1:]):
        if size != DYNAMIC and size.bit_count() != 1:
            raise op.error(f"expected {name} to be a power of two, got {size}")
    if any(map(are_different, input[:2], output[:2])):
        raise op.error(
            "expected batch and height dimensions of input/output to match, "
            f"got input='{op.input_real.type}' output='{op.output_real.type}'"
        )
    if not isinstance(op, views.FFT) and are_different(count_steps(input[2], 2), output[2]):
        raise op.error(f"expected output width to be equal to input_width / 2 + 1, got {output[2]}")
