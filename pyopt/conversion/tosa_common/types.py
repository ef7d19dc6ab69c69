"""The type conversion of the tosa lowerings, and the preconditions on their operands."""

from collections.abc import Sequence

from pyopt.dialects.tosa.utils import get_constant_values, get_zero_point, is_unsigned
from pyopt.ir.base import Type
from pyopt.ir.types import (
    I1,
    FloatType,
    IntegerType,
    RankedTensorType,
    TensorType,
    is_signless_integer,
    with_element,
)
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.type_converter import TypeConverter


def convert_to_signless(type: Type) -> Type:
    """Return `type` with signless in place of unsigned integers."""
    element = type.get_element_type_or_self()
    return (
        with_element(type, IntegerType.get(element.width))
        if isinstance(element, IntegerType) and is_unsigned(element)
        else type
    )


def create_type_converter() -> TypeConverter:
    converter = TypeConverter()
    converter.add_conversion(IntegerType, convert_to_signless)
    converter.add_conversion(TensorType, convert_to_signless)
    return converter


def require_ranked(type: Type) -> RankedTensorType:
    """Return `type`. Raise MatchFailure unless it is a ranked tensor."""
    if not isinstance(type, RankedTensorType):
        raise MatchFailure(f"expected a ranked tensor, but got '{type}'")
    return type


def require_arithmetic(type: Type) -> RankedTensorType:
    """Return `type`. Raise MatchFailure unless it is a ranked tensor of floats or signless integers."""
    tensor = require_ranked(type)
    if not isinstance(tensor.element, FloatType) and not is_signless_integer(tensor.element):
        raise MatchFailure(f"expected float or signless integer elements, but got '{tensor.element}'")
    return tensor


def require_numeric(type: Type) -> RankedTensorType:
    """As `require_arithmetic`, but booleans are rejected too."""
    if type.get_element_type_or_self() is I1:
        raise MatchFailure(f"expected numeric elements, but got '{type}'")
    return require_arithmetic(type)


def require_constant(value: Value) -> Sequence[int]:
    """Return the elements of the shape `value`. Raise MatchFailure unless it is constant."""
    values = get_constant_values(value)
    if values is None:
        raise MatchFailure(f"expected a constant operand of type '{value.type}'")
    return values


def require_zero_point(value: Value) -> int:
    """Return the zero point `value`. Raise MatchFailure unless it is constant."""
    zero_point = get_zero_point(value)
    if zero_point is None:
        raise MatchFailure("expected a constant zero point")
    return zero_point
