"""The verifiers of the elementwise ops, reductions and constants."""

from math import isnan

from pyopt.dialects.quant.types import QuantizedType, get_storage_type
from pyopt.dialects.tosa import views
from pyopt.dialects.tosa.inference import infer_shapes
from pyopt.dialects.tosa.utils import broadcast_shapes, get_element, get_shape, get_splat, get_zero_point
from pyopt.dialects.tosa.verify.common import (
    are_different,
    format_sizes,
    verify_inferred_type,
    verify_same_element_type,
    verify_same_storage_type,
    verify_zero_point_type,
    verify_zero_points,
)
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.ir.attributes import FloatAttr, IntegerAttr
from pyopt.ir.types import (
    DYNAMIC,
    I1,
    I16,
    I32,
    IntegerType,
    TensorType,
    are_shapes_compatible,
    are_sizes_compatible,
)
from pyopt.ir.values import Value
from pyopt.ir.view import View


def _verify_broadcast(op: View) -> None:
    shapes = [shape for value in op.op.operands if (shape := get_shape(value)) is not None]
    if not shapes:
        return
    expected, actual = broadcast_shapes(shapes), get_shape(op.op.result)
    if expected is None:
        raise op.error("operands don't have broadcast-compatible shapes")
    if actual is not None and not are_sizes_compatible(
        actual[max(len(actual) - len(expected), 0) :], expected
    ):
        raise op.error(
            f"result type '{format_sizes(actual, 'x')}' not broadcast compatible with "
            f"broadcasted operands's shapes '{format_sizes(expected, 'x')}'"
        )
    if len({len(shape) for shape in shapes}) > 1:
        raise op.error("operands don't have matching ranks")
    if actual is not None and len(actual) != len(expected):
        raise op.error("result type has different rank than operands")


def verify_elementwise(op: View) -> None:
    verify_same_element_type(op)
    _verify_broadcast(op)


def verify_compare(op: views.Compare) -> None:
    if get_element(op.lhs) is not get_element(op.rhs):
        raise op.error("requires the same element type for all operands")
    _verify_broadcast(op)


def verify_select(op: views.Select) -> None:
    _verify_broadcast(op)
    verify_same_storage_type(op, op.on_true, op.output)
    verify_same_storage_type(op, op.on_false, op.output)


def get_clamp_bounds(op: views.Clamp) -> tuple[float, float]:
    """Return `min_val` and `max_val` as Python numbers. A boolean is 0 or 1."""
    low, high = op.min_val, op.max_val
    assert isinstance(low, (IntegerAttr, FloatAttr)) and isinstance(high, (IntegerAttr, FloatAttr))
    return (abs(low.value), abs(high.value)) if low.type is I1 else (low.value, high.value)


def verify_clamp(op: views.Clamp) -> None:
    verify_elementwise(op)
    element = get_storage_type(op.input.type)
    if op.min_val.get_value_type() is not element or op.max_val.get_value_type() is not element:
        raise op.error("min/max attributes types are incompatible with input/output element types.")
    low, high = get_clamp_bounds(op)
    bounds = f"got min_val={op.min_val}, max_val={op.max_val}"
    if isinstance(low, float) and (isnan(low) or isnan(high)):
        raise op.error(f"min/max attributes should not be 'NaN', {bounds}")
    if high < low:
        raise op.error(f"expected min_val <= max_val, {bounds}")


def verify_mul(op: views.Mul) -> None:
    lhs, rhs, result = [get_storage_type(value.type) for value in (op.lhs, op.rhs, op.output)]
    if isinstance(get_element(op.output), IntegerType):
        if not isinstance(lhs, IntegerType) or lhs is not rhs:
            raise op.error("requires the same element type for all operands")
        if isinstance(result, IntegerType) and lhs.width > result.width:
            raise op.error("invalid data type size for operands or result")
    elif not get_element(op.lhs) is get_element(op.rhs) is get_element(op.output):
        raise op.error("requires the same element type for all operands and results")
    elif get_splat(op.shift):
        raise op.error("require shift to be 0 for float type")
    a, b, output = get_shape(op.lhs), get_shape(op.rhs), get_shape(op.output)
    if a is not None and b is not None:
        if len(a) != len(b):
            raise op.error(f"a and b operands don't have matching ranks, got {len(a)} and {len(b)}")
        if broadcast_shapes([a, b]) is None:
            types = f"'{op.lhs.type}' and '{op.rhs.type}'"
            raise op.error(f"a and b operands don't have broadcast-compatible shapes, got {types}")
    for name, shape in (("a", a), ("b", b)):
        if shape is not None and output is not None and len(shape) != len(output):
            raise op.error(f"result type has different rank than {name}, got {len(output)} vs {len(shape)}")


def verify_negate(op: views.Negate) -> None:
    verify_same_storage_type(op, op.input, op.output)
    if not are_shapes_compatible(op.input.type, op.output.type):
        raise op.error("requires the same shape for input1 and output")
    verify_zero_point_type(op, "input1", op.input, op.input_zp)
    verify_zero_point_type(op, "output", op.output, op.output_zp)
    verify_zero_points(op, input1=op.input_zp, output=op.output_zp)


def verify_table(op: views.Table) -> None:
    input, output = get_shape(op.input), get_shape(op.output)
    if input is None or output is None:
        return
    if len(input) != len(output):
        raise op.error("expected input tensor rank to equal result tensor rank")
    for dim, (expected, actual) in enumerate(zip(input, output)):
        if are_different(expected, actual):
            raise op.error(f"dim(result, {dim}) = {actual} doesn't match dim(input, {dim}) = {expected}")


def _verify_rescale_zero_point(
    op: views.Rescale, name: str, value: Value, zero_point: Value, is_unsigned: bool
) -> None:
    element, zero_point_element = get_storage_type(value.type), get_element(zero_point)
    assert isinstance(element, IntegerType)
    if not isinstance(zero_point_element, IntegerType) or zero_point_element.width != element.width:
        raise op.error(
            f"expected {name} and {name}_zp to both be integer of the same bitwidth, "
            f"but got '{element}' vs. '{zero_point_element}'"
        )
    number = get_zero_point(zero_point, is_unsigned)
    if not number or element.width == 8:
        return
    if element.width != 16 or not is_unsigned:
        raise op.error(f"expect {name}_zp of 0, got {number}")
    if number != 32768:
        raise op.error(f"expect {name}_zp of 0 or 32768 for unsigned int16 {name}, got {number}")


def verify_rescale(op: views.Rescale) -> None:
    for name, value in (("input", op.input), ("output", op.output)):
        if not isinstance(element := get_storage_type(value.type), IntegerType):
            raise op.error(f"expect {name} to have integer element type, got '{element}'")
    _verify_rescale_zero_point(op, "input", op.input, op.input_zp, bool(op.input_unsigned.value))
    _verify_rescale_zero_point(op, "output", op.output, op.output_zp, bool(op.output_unsigned.value))
    expected, actual = I32 if op.scale32.value else I16, get_element(op.multiplier)
    if actual is not expected:
        raise op.error(
            f"expect {expected} element type for multiplier for scale32={op.scale32}, got '{actual}'"
        )
    shape = get_shape(op.input)
    if shape is None:
        return
    if op.per_channel.value and not shape:
        raise op.error("requires input to be at least rank 1 when per_channel is true, but got rank 0")
    channel_count = shape[-1] if op.per_channel.value else 1
    for name, value in (("multiplier", op.multiplier), ("shift", op.shift)):
        if are_different(size := get_shaped_type(value).shape[0], channel_count):
            raise op.error(f"expect shape of {{ {channel_count} }} for {name} input, got {{ {size} }}")


def _verify_axis(op: views.Reduce | views.Reverse, label: str) -> None:
    axis, input, output = op.axis.value, get_shape(op.input), get_shape(op.output)
    if input is not None and axis >= len(input):
        raise op.error(f"expect input tensor rank ({len(input)}) to be larger than {label} axis ({axis})")
    if input is not None and output is not None and len(input) != len(output):
        raise op.error("expect output tensor rank to be equal to input tensor rank")
    if output is not None and axis >= len(output):
        raise op.error(f"expect output tensor rank ({len(output)}) to be larger than {label} axis ({axis})")


def verify_reduce(op: views.Reduce) -> None:
    if op.axis.value < 0:
        raise op.error("reduce axis must not be negative")
    _verify_axis(op, "reduce")
    output = get_shape(op.output)
    if output is not None and output[op.axis.value] not in (1, DYNAMIC):
        raise op.error(f"expect reduced dimension size to be 1, got {output[op.axis.value]}")
    verify_inferred_type(op)


def verify_reverse(op: views.Reverse) -> None:
    verify_same_storage_type(op, op.input, op.output)
    if op.axis.value < 0:
        raise op.error("expected non-negative reverse axis")
    _verify_axis(op, "reverse")


def verify_argmax(op: views.ArgMax) -> None:
    if not isinstance(get_element(op.output), IntegerType):
        raise op.error("result tensor is not of integer type")
    [expected], actual = infer_shapes(op.op), get_shape(op.output)
    if expected is None and get_shape(op.input) is not None:
        raise op.error("specified axis is outside the rank of the tensor")
    if expected is not None and actual is not None and not are_sizes_compatible(expected, actual):
        raise op.error(f"expected output shape '{format_sizes(expected)}', got '{format_sizes(actual)}'")


def verify_const(op: views.Const) -> None:
    type, element = op.values.type, get_element(op.output)
    if type.shape != get_shape(op.output):
        raise op.error("failed to verify that all of {values, output} have same shape")
    if not isinstance(type, TensorType):
        raise op.error("expected tensors for attr/result type")
    is_storage = isinstance(element, QuantizedType) and type.element in (
        element.storage_type,
        IntegerType.get(element.width),
    )
    if not is_storage and type.element is not element:
        raise op.error("expected same attr/result element types")
