"""The verifiers of llvm constants. They read only types and attributes."""

from pyopt.dialects.llvm.constants import UNDEF_ATTR, ZERO_ATTR
from pyopt.dialects.llvm.types import ArrayType, StructType, TargetExtensionType, get_string_type
from pyopt.dialects.llvm.views import Constant, HasResult
from pyopt.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr, StringAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.elements import ElementsAttr
from pyopt.ir.types import FloatType, IntegerType, VectorType, is_int_or_float
from pyopt.support.source import encode_text


def verify_zero(zero: HasResult) -> None:
    type = zero.res.type
    if isinstance(type, TargetExtensionType) and not type.is_spirv:
        raise zero.error("target extension type does not support zero-initializer")


def _verify_struct_constant(constant: Constant, attr: Attribute, type: StructType) -> None:
    if not isinstance(attr, ArrayAttr):
        raise constant.error("expected array attribute for struct type")
    if len(attr.items) != len(type.body):
        raise constant.error(f"expected array attribute of size {len(type.body)}")
    for index, (item, element) in enumerate(zip(attr.items, type.body, strict=True)):
        if not is_int_or_float(element):
            raise constant.error("expected struct element types to be floating point type or integer type")
        if not isinstance(item, (IntegerAttr, FloatAttr)):
            raise constant.error("expected element of array attribute to be floating point or integer")
        if item.type is not element:
            raise constant.error(f"struct element at index {index} is of wrong type")


def _verify_float_type(constant: Constant, attr_type: FloatType, type: Type) -> None:
    """A float may also be given to an integer of its width, for the formats that LLVM lacks."""
    if isinstance(type, FloatType) and type is not attr_type:
        raise constant.error("attribute and type have different float semantics")
    if isinstance(type, IntegerType) and type.width != attr_type.width:
        raise constant.error(f"expected integer type of width {attr_type.width}")


def _verify_elements_constant(constant: Constant, attr: ElementsAttr, type: Type) -> None:
    element, element_count, is_scalable = type, 1, False
    while isinstance(element, (ArrayType, VectorType)):
        element_count *= element.size if isinstance(element, ArrayType) else element.num_elements
        is_scalable = is_scalable or (isinstance(element, VectorType) and element.is_scalable)
        element = element.element
    if is_scalable:
        if attr.get_splat_value() is None:
            raise constant.error("scalable vector type requires a splat attribute")
        return
    if element is type:
        raise constant.error("expected vector or array type")
    if element_count != attr.type.num_elements:
        raise constant.error(
            "type and attribute have a different number of elements: "
            f"{element_count} vs. {attr.type.num_elements}"
        )
    if isinstance(attr.type.element, FloatType):
        _verify_float_type(constant, attr.type.element, element)
    elif isinstance(attr.type.element, IntegerType) and not isinstance(element, IntegerType):
        raise constant.error("expected integer element type for integer elements attribute")


def _verify_array_constant(constant: Constant, attr: ArrayAttr, type: ArrayType, dimension: int) -> None:
    if len(attr.items) != type.size:
        raise constant.error(
            f"array attribute size does not match array type size in dimension {dimension}: "
            f"{len(attr.items)} vs. {type.size}"
        )
    element = type.element
    if not isinstance(element, (ArrayType, StructType)):
        raise constant.error("for array with an array attribute must have a struct element type")
    for index, item in enumerate(attr.items):
        if item is ZERO_ATTR or item is UNDEF_ATTR:
            continue
        if not isinstance(item, ArrayAttr):
            subject = (
                f"sub-array in dimension {dimension}" if isinstance(element, ArrayType) else "struct element"
            )
            raise constant.error(
                f"nested attribute for {subject} at index {index} must be a zero, or undef, or "
                "array attribute"
            )
        if isinstance(element, ArrayType):
            _verify_array_constant(constant, item, element, dimension + 1)
        elif len(item.items) != len(element.body):
            raise constant.error(
                f"nested array attribute size for struct element at index {index} must match struct size: "
                f"{len(item.items)} vs. {len(element.body)}"
            )


def verify_constant(constant: Constant) -> None:
    attr, type = constant.value, constant.res.type
    if isinstance(attr, StringAttr):
        byte_count = len(encode_text(attr.value))
        if type is not get_string_type(byte_count):
            raise constant.error(f"expected array type of {byte_count} i8 elements for the string constant")
    elif isinstance(type, StructType):
        _verify_struct_constant(constant, attr, type)
    elif isinstance(type, TargetExtensionType):
        raise constant.error("does not support target extension type.")
    elif isinstance(attr, IntegerAttr):
        if not isinstance(type, IntegerType):
            raise constant.error("expected integer type")
    elif isinstance(attr, FloatAttr):
        _verify_float_type(constant, attr.type, type)
    elif isinstance(attr, ElementsAttr):
        _verify_elements_constant(constant, attr, type)
    elif not isinstance(attr, ArrayAttr):
        raise constant.error("only supports integer, float, string or elements attributes")
    elif isinstance(type, ArrayType):
        _verify_array_constant(constant, attr, type, 0)
    else:
        raise constant.error("expected array or struct type for array attribute")
