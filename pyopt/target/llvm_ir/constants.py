"""LLVM IR text for constant attributes."""

import struct
from collections.abc import Sequence
from typing import Final

from pyopt.dialects.llvm.constants import ZERO_ATTR, KeywordAttr, is_zero_attribute
from pyopt.dialects.llvm.types import ArrayType, PointerType, StructType
from pyopt.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr, StringAttr, SymbolRefAttr
from pyopt.ir.base import Attribute, Type, quote_string
from pyopt.ir.elements import (
    DenseElementsAttr,
    DenseResourceAttr,
    ElementsAttr,
    SparseElementsAttr,
    get_element_byte_size,
)
from pyopt.ir.types import FloatType, IntegerType, VectorType, is_int_or_float
from pyopt.scalar.ints import wrap_signed
from pyopt.target.llvm_ir.types import ExportError, TypeTable, format_struct, format_symbol

_MIN_RAW_BYTE_COUNT: Final = 4096


def _widen_to_double(bits: int) -> int:
    """Return the bits of the f64 that equals the f32 with `bits`, keeping any NaN payload."""
    if bits >> 23 & 0xFF == 0xFF:
        return (bits >> 31) << 63 | 0x7FF << 52 | (bits & 0x7FFFFF) << 29
    return int.from_bytes(struct.pack(">d", *struct.unpack(">f", bits.to_bytes(4))))


def format_scalar(value: int, type: Type) -> str:
    """Format the integer `value`, or the float with those bits."""
    if isinstance(type, IntegerType):
        if type.width == 1:
            return "true" if value & 1 else "false"
        return str(wrap_signed(type.width, value))
    if not isinstance(type, FloatType):
        raise ExportError(f"a number is not a constant of type '{type}'")
    match type.format.name:
        case "f32":
            return f"0x{_widen_to_double(value):016X}"
        case "f64":
            return f"0x{value:016X}"
        case "f80":
            return f"0xK{value:020X}"
        case "f128":
            return f"0xL{value % (1 << 64):016X}{value >> 64:016X}"
        case name:
            return f"0x{'H' if name == 'f16' else 'R'}{value:04X}"


def format_zero(type: Type) -> str:
    if is_int_or_float(type):
        return format_scalar(0, type)
    return "null" if isinstance(type, PointerType) else "zeroinitializer"


def get_element_types(type: Type) -> Sequence[Type]:
    """Return the type of each element of an aggregate or a fixed-length vector."""
    if isinstance(type, StructType):
        return type.body
    if isinstance(type, ArrayType):
        return [type.element] * type.size
    if isinstance(type, VectorType) and not type.is_scalable:
        return [type.element] * type.num_elements
    raise ExportError(f"a list of values is not a constant of type '{type}'")


def format_aggregate(table: TypeTable, type: Type, values: Sequence[str]) -> str:
    """Format the aggregate or vector of `type` whose elements have the texts `values`."""
    element_types = get_element_types(type)
    if len(values) != len(element_types):
        raise ExportError(f"'{type}' has {len(element_types)} elements, but the constant has {len(values)}")
    elements = [f"{table[element]} {value}" for element, value in zip(element_types, values)]
    if isinstance(type, StructType):
        return format_struct(type, elements)
    return f"[{', '.join(elements)}]" if isinstance(type, ArrayType) else f"<{', '.join(elements)}>"


def _get_leaf_type_and_count(type: Type) -> tuple[Type, int]:
    """Return the innermost element type of nested arrays and vectors, and the number of such elements."""
    count = 1
    while isinstance(type, (ArrayType, VectorType)):
        count *= type.size if isinstance(type, ArrayType) else type.num_elements
        type = type.element
    return type, count


def _get_dense_attr(attr: ElementsAttr) -> DenseElementsAttr:
    if isinstance(attr, DenseResourceAttr):
        data = attr.resource.get_data()
        if data is None:
            raise ExportError(f"the resource '{attr.resource.name}' has no data in this file")
        if len(data) != attr.type.num_elements * get_element_byte_size(attr.type.element):
            raise ExportError(f"the resource '{attr.resource.name}' does not have the size of '{attr.type}'")
        return DenseElementsAttr.from_bytes(attr.type, data)
    dense = attr.to_dense() if isinstance(attr, SparseElementsAttr) else attr
    if not isinstance(dense, DenseElementsAttr):
        raise ExportError(f"the elements of '{attr.type}' are not numbers")
    return dense


def _format_splat(table: TypeTable, element: Attribute, type: Type) -> str:
    if not isinstance(type, (ArrayType, VectorType)):
        return format_constant(table, element, type)
    value = _format_splat(table, element, type.element)
    if isinstance(type, VectorType):
        return f"splat ({table[type.element]} {value})"
    return format_aggregate(table, type, [value] * type.size)


def _nest_values(table: TypeTable, values: list[str], type: Type) -> str:
    if not isinstance(type, (ArrayType, VectorType)):
        return values[0]
    if isinstance(type.element, (ArrayType, VectorType)):
        stride = _get_leaf_type_and_count(type.element)[1]
        values = [
            _nest_values(table, values[n : n + stride], type.element) for n in range(0, len(values), stride)
        ]
    return format_aggregate(table, type, values)


def _format_elements(table: TypeTable, attr: DenseElementsAttr, type: Type) -> str:
    if is_zero_attribute(attr):
        return format_zero(type)
    if attr.splat is not None:
        return _format_splat(table, attr.splat, type)
    leaf, count = _get_leaf_type_and_count(type)
    if count != attr.type.num_elements:
        raise ExportError(f"'{type}' has {count} elements, but the constant has {attr.type.num_elements}")
    return _nest_values(table, [format_constant(table, item, leaf) for item in attr.get_attributes()], type)


def format_constant(table: TypeTable, attr: Attribute, type: Type) -> str:
    """Format `attr` as a value of `type`, without the type."""
    if isinstance(attr, IntegerAttr) and isinstance(type, IntegerType):
        return format_scalar(attr.value, type)
    if isinstance(attr, FloatAttr) and (type is attr.type or isinstance(type, IntegerType)):
        return format_scalar(attr.bits, type)
    if isinstance(attr, KeywordAttr):
        return format_zero(type) if attr is ZERO_ATTR else attr.keyword
    if isinstance(attr, SymbolRefAttr):
        return format_symbol(attr.root)
    if isinstance(attr, StringAttr):
        return "c" + quote_string(attr.value)
    if isinstance(attr, ElementsAttr):
        return _format_elements(table, _get_dense_attr(attr), type)
    if isinstance(attr, ArrayAttr) and len(attr.items) == len(element_types := get_element_types(type)):
        values = [format_constant(table, item, element) for item, element in zip(attr.items, element_types)]
        return format_aggregate(table, type, values)
    raise ExportError(f"{attr} is not a constant of type '{type}'")


def format_raw_initializer(attr: Attribute, type: Type) -> str | None:
    """Format a large array of numbers as a typed string of little-endian bytes, or return None.

    Pointers are opaque, so a global may have either type; the string is far faster to write and to parse.
    """
    element, count = type, 1
    while isinstance(element, ArrayType):
        count *= element.size
        element = element.element
    if not isinstance(attr, ElementsAttr) or not isinstance(element, (IntegerType, FloatType)):
        return None
    byte_count = count * element.width // 8
    if (
        element is not attr.type.element
        or element.width not in (8, 16, 32, 64)
        or byte_count < _MIN_RAW_BYTE_COUNT
    ):
        return None
    dense = _get_dense_attr(attr)
    data = dense.get_stored_bytes() * (count if dense.is_splat and not is_zero_attribute(dense) else 1)
    return f'[{byte_count} x i8] c"\\{data.hex("\\")}"' if len(data) == byte_count else None
