"""Folds of tosa ops.

Constants fold only if they are splats; `-tosa-layerwise-constant-fold` does the rest.
"""

import operator
from collections.abc import Callable
from typing import Any, Final

from pyopt.dialects.quant.types import get_integer_range, get_storage_type
from pyopt.dialects.tosa import ops, views
from pyopt.dialects.tosa.utils import (
    get_constant_values,
    get_element,
    get_shape,
    get_splat,
    get_zero_point,
    is_unsigned,
)
from pyopt.dialects.utils.constants import get_dense_constant
from pyopt.dialects.utils.shapes import get_shaped_type, linearize_position
from pyopt.ir.base import Type
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.opdef import OpDef
from pyopt.ir.types import DYNAMIC, I1, FloatType, IntegerType, is_int_or_float
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import FOLDS, IN_PLACE, Folded
from pyopt.scalar import casts, floats, ints

_COMPARISONS: Final[dict[OpDef[View], Callable[[Any, Any], bool]]] = {
    ops.EQUAL: operator.eq,
    ops.GREATER: operator.gt,
    ops.GREATER_EQUAL: operator.ge,
}


def _forward_operand(op: View, value: Value) -> Value | None:
    """Return `value` if it has the result type of `op`."""
    return value if value.type is op.op.result.type else None


def _forward_unless_broadcast(op: View, value: Value, *others: Value) -> Value | None:
    """As `_forward_operand`, unless one of `others` may broadcast a dynamic dimension of `value`."""
    shape = get_shape(value)
    for other in others:
        other_shape = get_shape(other)
        if other is not value and (
            shape is None
            or other_shape is None
            or any(size == DYNAMIC and other_size != 1 for size, other_size in zip(shape, other_shape))
        ):
            return None
    return _forward_operand(op, value)


def _create_splat(op: View, value: int) -> DenseElementsAttr | None:
    type = get_shaped_type(op.op.result)
    return DenseElementsAttr.get(type, [value]) if type.is_static and is_int_or_float(type.element) else None


def _get_number(value: int, type: Type) -> float:
    return type.format.to_float(value) if isinstance(type, FloatType) else value


@FOLDS.on(ops.ADD, ops.SUB)
def fold_add_sub(op: views.Binary) -> Folded:
    element, is_add = get_element(op.output), op.op.kind is ops.ADD
    if not is_int_or_float(element):
        return None
    lhs, rhs = get_splat(op.lhs), get_splat(op.rhs)
    # Adding +0.0 turns -0.0 into +0.0, so the identity of a float addition is -0.0.
    identity = element.format.encode(is_add, 0) if isinstance(element, FloatType) else 0
    if rhs == identity and _forward_unless_broadcast(op, op.lhs, op.rhs):
        return op.lhs
    if is_add and lhs == identity and _forward_unless_broadcast(op, op.rhs, op.lhs):
        return op.rhs
    if lhs is None or rhs is None:
        return None
    if isinstance(element, FloatType):
        return _create_splat(
            op, (floats.compute_add if is_add else floats.compute_sub)(element.format, lhs, rhs)
        )
    result = lhs + rhs if is_add else lhs - rhs
    return _create_splat(op, result) if _is_representable(result, element) else None


def _is_representable(value: int, type: Type) -> bool:
    assert isinstance(type, IntegerType)
    least, greatest = get_integer_range(type.width, not is_unsigned(type))
    return least <= value <= greatest


@FOLDS.on(ops.MUL)
def fold_mul(op: views.Mul) -> Folded:
    element, lhs, rhs = get_element(op.output), get_splat(op.lhs), get_splat(op.rhs)
    shift = 0 if isinstance(element, FloatType) else get_splat(op.shift)
    if shift is None or not 0 <= shift < 64 or not is_int_or_float(element):
        return None
    if isinstance(element, IntegerType) and 0 in (lhs, rhs):
        return _create_splat(op, 0)
    one = element.format.from_int(1) if isinstance(element, FloatType) else 1 << shift
    if lhs == one and _forward_unless_broadcast(op, op.rhs, op.lhs):
        return op.rhs
    if rhs == one and _forward_unless_broadcast(op, op.lhs, op.rhs):
        return op.lhs
    if lhs is None or rhs is None:
        return None
    if isinstance(element, FloatType):
        return _create_splat(op, floats.compute_mul(element.format, lhs, rhs))
    product = (lhs * rhs + (1 << shift >> 1)) >> shift
    return _create_splat(op, product) if not shift or _is_representable(product, element) else None


@FOLDS.on(ops.INTDIV)
def fold_intdiv(op: views.IntDiv) -> Folded:
    lhs, rhs, element = get_splat(op.lhs), get_splat(op.rhs), get_element(op.output)
    assert isinstance(element, IntegerType)
    if op.lhs.type is not op.rhs.type:
        return None
    if lhs == 0:
        return _create_splat(op, 0)
    if rhs == 1 and _forward_operand(op, op.lhs):
        return op.lhs
    if lhs is None or not rhs or (rhs == -1 and not _is_representable(-lhs, element)):
        return None
    return _create_splat(op, ints.divide_signed(element.width, lhs, rhs))


@FOLDS.on(ops.EQUAL, ops.GREATER, ops.GREATER_EQUAL)
def fold_comparison(op: views.Compare) -> Folded:
    lhs, rhs, element = get_splat(op.lhs), get_splat(op.rhs), get_storage_type(op.lhs.type)
    if op.op.kind is ops.EQUAL and op.lhs is op.rhs and isinstance(get_element(op.lhs), IntegerType):
        return _create_splat(op, 1)
    if lhs is None or rhs is None:
        return None
    if isinstance(element, IntegerType) and is_unsigned(element):
        lhs, rhs = ints.to_unsigned(element.width, lhs), ints.to_unsigned(element.width, rhs)
    return _create_splat(op, _COMPARISONS[op.op.kind](_get_number(lhs, element), _get_number(rhs, element)))


@FOLDS.on(ops.SELECT)
def fold_select(op: views.Select) -> Folded:
    condition = get_splat(op.condition)
    if condition is None and op.on_true is not op.on_false:
        return None
    return _forward_unless_broadcast(op, op.on_true if condition else op.on_false, *op.op.operands)


@FOLDS.on(ops.CAST)
def fold_cast(op: views.Unary) -> Folded:
    if op.input.type is op.output.type:
        return op.input
    value, source, target = get_splat(op.input), get_element(op.input), get_element(op.output)
    if value is None or not is_int_or_float(source) or not is_int_or_float(target):
        return None
    if target is I1:
        return _create_splat(op, _get_number(value, source) != 0)
    if not isinstance(source, FloatType):
        value = abs(value) if source is I1 else value
        return _create_splat(op, target.format.from_int(value) if isinstance(target, FloatType) else value)
    if isinstance(target, FloatType):
        return _create_splat(op, target.format.convert(source.format, value))
    assert isinstance(target, IntegerType)
    if source.format.is_nan(value):
        return None
    least, greatest = get_integer_range(target.width, not is_unsigned(target))
    if source.format.is_infinite(value):
        return _create_splat(op, least if source.format.is_negative(value) else greatest)
    return _create_splat(
        op, min(max(casts.to_integer(source.format, value, casts.TO_NEAREST_EVEN), least), greatest)
    )


@FOLDS.on(ops.RECIPROCAL)
def fold_reciprocal(op: views.Unary) -> Folded:
    value, element = get_splat(op.input), get_element(op.input)
    if value is None or not isinstance(element, FloatType):
        return None
    return _create_splat(op, floats.compute_div(element.format, element.format.from_int(1), value))


@FOLDS.on(ops.ABS)
def fold_abs(op: views.Unary) -> Folded:
    return _forward_operand(op, op.input) if ops.ABS.defining(op.input) else None


@FOLDS.on(ops.NEGATE)
def fold_double_negation(op: views.Negate) -> Folded:
    """-(-x) -> x, except for 8-bit integers, where negation saturates."""
    inner, element = ops.NEGATE.defining(op.input), get_storage_type(op.input.type)
    if inner is None or (isinstance(element, IntegerType) and element.width == 8):
        return None
    zero_points = (op.input_zp, op.output_zp, inner.input_zp, inner.output_zp)
    return (
        _forward_operand(op, inner.input)
        if all(get_zero_point(value) == 0 for value in zero_points)
        else None
    )


@FOLDS.on(ops.ARGMAX)
def fold_argmax(op: views.ArgMax) -> Folded:
    type = get_shaped_type(op.input)
    return _create_splat(op, 0) if type.is_static and type.shape[op.axis.value] == 1 else None


@FOLDS.on(ops.REDUCE_ALL, ops.REDUCE_ANY, ops.REDUCE_MAX, ops.REDUCE_MIN, ops.REDUCE_PRODUCT, ops.REDUCE_SUM)
def fold_unit_reduction(op: views.Reduce) -> Folded:
    shape = get_shape(op.input)
    return _forward_operand(op, op.input) if shape is not None and shape[op.axis.value] == 1 else None


@FOLDS.on(ops.REVERSE)
def fold_reverse(op: views.Reverse) -> Folded:
    shape = get_shape(op.input)
    if get_splat(op.input) is not None and op.input.type is op.output.type:
        return op.input.constant
    return _forward_operand(op, op.input) if shape is not None and shape[op.axis.value] == 1 else None


@FOLDS.on(ops.CONCAT)
def fold_nested_concat(op: views.Concat) -> Folded:
    inputs: list[Value] = []
    for input in op.inputs:
        inner = ops.CONCAT.defining(input)
        inputs += inner.inputs if inner is not None and inner.axis is op.axis and inner is not op else [input]
    if inputs == op.inputs:
        return None
    op.op.set_operands(inputs)
    return IN_PLACE


@FOLDS.on(ops.PAD)
def fold_pad(op: views.Pad) -> Folded:
    return _forward_operand(op, op.input) if get_splat(op.padding) == 0 else None


@FOLDS.on(ops.TILE)
def fold_tile(op: views.Tile) -> Folded:
    return _forward_operand(op, op.input) if get_splat(op.multiples) == 1 else None


@FOLDS.on(ops.RESHAPE)
def fold_reshape(op: views.Reshape) -> Folded:
    type = get_shaped_type(op.output)
    if not type.has_rank or get_shape(op.input) is None:
        return None
    if op.input.type is type and type.dynamic_dims < 2:
        return op.input
    if (inner := ops.RESHAPE.defining(op.input)) is not None and inner is not op:
        op.op.set_operand(0, inner.input)
        return IN_PLACE
    constant = get_dense_constant(op.input)
    if constant is None or not type.is_static or constant.type.element is not type.element:
        return None
    return constant.reshape(type) if constant.is_splat or op.input.has_one_use else None


@FOLDS.on(ops.SLICE)
def fold_slice(op: views.Slice) -> Folded:
    source, type = get_shaped_type(op.input), get_shaped_type(op.output)
    if source is type and type.is_static:
        return op.input
    constant, starts = get_dense_constant(op.input), get_constant_values(op.start)
    if constant is None or not type.is_static or constant.type.element is not type.element:
        return None
    if constant.is_splat:
        return constant.reshape(type)
    position = None if starts is None or type.num_elements != 1 else linearize_position(starts, source.shape)
    return (
        None
        if position is None
        else DenseElementsAttr.from_attributes(type, [constant.get_element(position)])
    )


@FOLDS.on(ops.TRANSPOSE)
def fold_transpose(op: views.Transpose) -> Folded:
    constant, type = get_dense_constant(op.input), get_shaped_type(op.output)
    if (
        constant is not None
        and constant.is_splat
        and type.is_static
        and constant.type.element is type.element
    ):
        return constant.reshape(type)
    return _forward_operand(op, op.input) if op.perms.values == tuple(range(len(op.perms.values))) else None


@FOLDS.on(ops.RESIZE)
def fold_resize(op: views.Resize) -> Folded:
    scale = get_constant_values(op.scale)
    if scale is None or scale[::2] != scale[1::2] or get_splat(op.offset) != 0 or get_splat(op.border) != 0:
        return None
    return _forward_operand(op, op.input)
