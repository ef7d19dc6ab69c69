"""The checks on arith ops that their fields and traits do not make."""

from collections.abc import Callable

from pyopt.dialects.arith.shapes import create_incompatible_cast_error, get_i1_same_shape
from pyopt.dialects.arith.views import Cast, Constant, Select
from pyopt.ir.attributes import FloatAttr, IntegerAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.elements import ElementsAttr
from pyopt.ir.types import (
    I1,
    INDEX,
    IntegerType,
    RankedTensorType,
    ShapedType,
    TensorType,
    VectorType,
    bit_width,
)


def _is_signed_or_unsigned(type: Type) -> bool:
    return isinstance(type, IntegerType) and type.sign != ""


def is_constant(value: Attribute, type: Type) -> bool:
    """Whether an `arith.constant` of this type can hold the value."""
    if not isinstance(value, (IntegerAttr, FloatAttr, ElementsAttr)):
        return False
    return value.get_value_type() is type and not _is_signed_or_unsigned(type)


def verify_constant(op: Constant) -> None:
    type = op.result.type
    if _is_signed_or_unsigned(type):
        raise op.error("integer return type must be signless")
    if not is_constant(op.value, type):
        raise op.error("value must be an integer, float, or elements attribute")
    if isinstance(type, VectorType) and type.is_scalable and op.value.get_splat_value() is None:
        raise op.error(
            "intializing scalable vectors with elements attribute is not supported unless it's a vector splat"
        )


def has_same_tensor_shape(cast: Cast) -> bool:
    """Whether the source and result have the same tensor shape. Unranked tensors never do."""
    types = [cast.source.type, cast.result.type]
    if any(isinstance(type, TensorType) and not type.has_rank for type in types):
        return False
    source, result = (type.shape if isinstance(type, TensorType) else () for type in types)
    return source == result


def verify_cast(verify_element_types: Callable[[Cast], None] | None, cast: Cast) -> None:
    """Verify that `cast` preserves the tensor encoding, then call `verify_element_types`."""
    source, result = cast.source.type, cast.result.type
    if (
        isinstance(source, RankedTensorType)
        and isinstance(result, RankedTensorType)
        and source.encoding is not result.encoding
    ):
        raise create_incompatible_cast_error(cast.op)
    if verify_element_types is not None:
        verify_element_types(cast)


def verify_extension(cast: Cast) -> None:
    if bit_width(cast.source.type) >= bit_width(cast.result.type):
        raise create_incompatible_cast_error(cast.op)


def verify_truncation(cast: Cast) -> None:
    if bit_width(cast.source.type) <= bit_width(cast.result.type):
        raise create_incompatible_cast_error(cast.op)


def verify_bitcast(cast: Cast) -> None:
    if bit_width(cast.source.type) != bit_width(cast.result.type):
        raise create_incompatible_cast_error(cast.op)


def verify_index_cast(cast: Cast) -> None:
    if (cast.source.type.get_element_type_or_self() is INDEX) == (
        cast.result.type.get_element_type_or_self() is INDEX
    ):
        raise create_incompatible_cast_error(cast.op)


def has_compatible_condition(op: Select) -> bool:
    condition, result = op.condition.type, op.result.type
    if not isinstance(condition, ShapedType):
        return True
    return isinstance(result, ShapedType) and condition.shape == result.shape


def verify_select(op: Select) -> None:
    condition, result = op.condition.type, op.result.type
    if condition is not I1 and condition is not get_i1_same_shape(result):
        raise op.error(
            "expected condition type to have the same shape as the result type, "
            f"expected '{get_i1_same_shape(result)}', but got '{condition}'"
        )
