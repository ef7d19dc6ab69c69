"""The builtin attributes, apart from dictionaries, elements, affine maps and locations."""

from collections.abc import Sequence
from typing import Any, Final

from pyopt.ir.base import (
    Attribute,
    AttributePrinter,
    Type,
    format_dialect_symbol,
    format_symbol_name,
    get_unique,
    quote_string,
)
from pyopt.ir.types import F64, I1, I32, I64, INDEX, NONE, FloatType, IntegerType, bit_width, format_size
from pyopt.scalar.float_text import format_float
from pyopt.scalar.ints import wrap_signed
from pyopt.support.lifetime import register_cache, register_intern_table


class UnitAttr(Attribute):
    __slots__ = ()

    def to_text(self, printer: AttributePrinter) -> str:
        return "unit"


UNIT: Final = UnitAttr()

_INTEGERS: Final[dict[Type, dict[int, IntegerAttr]]] = register_intern_table({})


class IntegerAttr(Attribute):
    """`value` is held signed, so that `true` is -1, unless the type is unsigned."""

    __slots__ = ("type", "value")

    def __init__(self, value: int, type: Type) -> None:
        self.value = value
        self.type = type

    @staticmethod
    def get(value: int, type: Type = I64) -> IntegerAttr:
        """Return the attribute for `value`, wrapped to the width of `type`."""
        table = _INTEGERS.get(type)
        if table is None:
            table = _INTEGERS[type] = {}
        attr = table.get(value)
        if attr is not None:
            return attr
        width = bit_width(type)
        if isinstance(type, IntegerType) and type.sign == "u":
            value &= (1 << width) - 1
        else:
            value = wrap_signed(width, value) if width else 0
        return table.setdefault(value, IntegerAttr(value, type))

    def get_value_type(self) -> Type:
        return self.type

    def get_int_value(self) -> int:
        return self.value

    def format_untyped(self, printer: AttributePrinter) -> str:
        if self.type is I1:
            return "true" if self.value else "false"
        return str(self.value)

    def format_short(self, printer: AttributePrinter) -> str:
        return str(self.value) if self.type is I64 else printer.format(self)

    def to_text(self, printer: AttributePrinter) -> str:
        digits = self.format_untyped(printer)
        return digits if self.type is I1 else f"{digits} : {printer.format(self.type)}"

    def get_parameters(self) -> tuple[object, ...]:
        return self.value, self.type

    def with_parameters(self, parameters: Sequence[Any]) -> IntegerAttr:
        return IntegerAttr.get(*parameters)


TRUE: Final = IntegerAttr.get(1, I1)
FALSE: Final = IntegerAttr.get(0, I1)


def get_bool_attr(value: bool) -> IntegerAttr:
    return TRUE if value else FALSE


def get_index_attr(value: int) -> IntegerAttr:
    return IntegerAttr.get(value, INDEX)


class FloatAttr(Attribute):
    """A float of any format, held as its bits so that no NaN payload or wide value is lost."""

    __slots__ = ("bits", "type")

    def __init__(self, bits: int, type: FloatType) -> None:
        self.bits = bits
        self.type = type

    @staticmethod
    def from_bits(bits: int, type: FloatType) -> FloatAttr:
        return get_unique(FloatAttr, bits, type)

    @staticmethod
    def get(value: float, type: FloatType = F64) -> FloatAttr:
        """Return the attribute for `value`, rounded to `type`."""
        return FloatAttr.from_bits(type.format.from_float(value), type)

    @property
    def value(self) -> float:
        return self.type.format.to_float(self.bits)

    def get_value_type(self) -> Type:
        return self.type

    def format_untyped(self, printer: AttributePrinter) -> str:
        return format_float(self.type.format, self.bits)

    def format_short(self, printer: AttributePrinter) -> str:
        digits = self.format_untyped(printer)
        return digits if self.type is F64 and not digits.startswith("0x") else printer.format(self)

    def to_text(self, printer: AttributePrinter) -> str:
        return f"{self.format_untyped(printer)} : {printer.format(self.type)}"

    def get_parameters(self) -> tuple[object, ...]:
        return self.value, self.type

    def with_parameters(self, parameters: Sequence[Any]) -> FloatAttr:
        return FloatAttr.get(*parameters)


def _format_type_suffix(printer: AttributePrinter, type: Type) -> str:
    return "" if type is NONE else f" : {printer.format(type)}"


class StringAttr(Attribute):
    __slots__ = ("type", "value")

    def __init__(self, value: str, type: Type) -> None:
        self.value = value
        self.type = type

    @staticmethod
    def get(value: str, type: Type = NONE) -> StringAttr:
        return get_unique(StringAttr, value, type)

    def get_value_type(self) -> Type:
        return self.type

    def format_untyped(self, printer: AttributePrinter) -> str:
        return quote_string(self.value)

    def to_text(self, printer: AttributePrinter) -> str:
        return quote_string(self.value) + _format_type_suffix(printer, self.type)

    def get_parameters(self) -> tuple[object, ...]:
        return self.value, self.type


class TypeAttr(Attribute):
    __slots__ = ("value",)

    def __init__(self, value: Type) -> None:
        self.value = value

    @staticmethod
    def get(value: Type) -> TypeAttr:
        return get_unique(TypeAttr, value)

    def to_text(self, printer: AttributePrinter) -> str:
        return printer.format(self.value)

    def get_parameters(self) -> tuple[object, ...]:
        return (self.value,)


class ArrayAttr(Attribute):
    """`[a, b, c]`"""

    __slots__ = ("items",)

    def __init__(self, items: tuple[Attribute, ...]) -> None:
        self.items = items

    @staticmethod
    def get(items: Sequence[Attribute]) -> ArrayAttr:
        return get_unique(ArrayAttr, tuple(items))

    @staticmethod
    def from_ints(values: Sequence[int]) -> ArrayAttr:
        return ArrayAttr.get([IntegerAttr.get(value, I64) for value in values])

    def to_ints(self) -> list[int]:
        """Return the values of an array of integer attributes."""
        return [item.value for item in self.items if isinstance(item, IntegerAttr)]

    def to_text(self, printer: AttributePrinter) -> str:
        return "[" + ", ".join([item.format_short(printer) for item in self.items]) + "]"

    def get_parameters(self) -> tuple[object, ...]:
        return (self.items,)


class DenseArrayAttr(Attribute):
    """`array<i64: 1, 2>`. Integers are held as `IntegerAttr` holds them, and floats as their bits."""

    __slots__ = ("element", "values")

    def __init__(self, values: tuple[int, ...], element: Type) -> None:
        self.values = values
        self.element = element

    @staticmethod
    def get(values: Sequence[int], element: Type = I64) -> DenseArrayAttr:
        if element is I1:
            values = [-1 if value else 0 for value in values]
        return get_unique(DenseArrayAttr, tuple(values), element)

    def _format_values(self) -> str:
        element = self.element
        if isinstance(element, FloatType):
            return ", ".join([format_float(element.format, bits) for bits in self.values])
        if element is I1:
            return ", ".join(["true" if value else "false" for value in self.values])
        return ", ".join([str(value) for value in self.values])

    def format_stripped(self, printer: AttributePrinter) -> str:
        return f"[{self._format_values()}]"

    def to_text(self, printer: AttributePrinter) -> str:
        return f"array<{printer.format(self.element)}{': ' if self.values else ''}{self._format_values()}>"

    def get_parameters(self) -> tuple[object, ...]:
        return self.values, self.element


_SEGMENT_SIZES: Final[dict[tuple[int, ...], DenseArrayAttr]] = register_cache({})


def get_segment_sizes_attr(sizes: list[int]) -> DenseArrayAttr:
    key = tuple(sizes)
    attr = _SEGMENT_SIZES.get(key)
    if attr is None:
        attr = _SEGMENT_SIZES[key] = DenseArrayAttr.get(key, I32)
    return attr


class SymbolRefAttr(Attribute):
    """`@root::@nested`"""

    __slots__ = ("nested", "root")

    def __init__(self, root: str, nested: tuple[str, ...]) -> None:
        self.root = root
        self.nested = nested

    @staticmethod
    def get(root: str, nested: Sequence[str] = ()) -> SymbolRefAttr:
        return get_unique(SymbolRefAttr, root, tuple(nested))

    @property
    def leaf(self) -> str:
        return self.nested[-1] if self.nested else self.root

    def to_text(self, printer: AttributePrinter) -> str:
        return "::".join([format_symbol_name(name) for name in (self.root, *self.nested)])


class StridedLayoutAttr(Attribute):
    """`strided<[4, 1], offset: ?>`"""

    __slots__ = ("offset", "strides")

    def __init__(self, strides: tuple[int, ...], offset: int) -> None:
        self.strides = strides
        self.offset = offset

    @staticmethod
    def get(strides: Sequence[int], offset: int = 0) -> StridedLayoutAttr:
        return get_unique(StridedLayoutAttr, tuple(strides), offset)

    def to_text(self, printer: AttributePrinter) -> str:
        offset = f", offset: {format_size(self.offset)}" if self.offset else ""
        return f"strided<[{', '.join([format_size(stride) for stride in self.strides])}]{offset}>"


class DistinctAttr(Attribute):
    """`distinct[0]<a>`: the one attribute that is not interned, so that each instance differs."""

    __slots__ = ("referenced",)

    def __init__(self, referenced: Attribute) -> None:
        self.referenced = referenced

    def get_alias_prefix(self) -> str:
        return "" if self.referenced is UNIT else "distinct"

    def to_text(self, printer: AttributePrinter) -> str:
        number = printer.distinct_ids.setdefault(self, len(printer.distinct_ids))
        return f"distinct[{number}]<{'' if self.referenced is UNIT else printer.format(self.referenced)}>"

    def get_parameters(self) -> tuple[object, ...]:
        return (self.referenced,)

    def with_parameters(self, parameters: Sequence[Any]) -> DistinctAttr:
        return DistinctAttr(parameters[0])


class OpaqueAttr(Attribute):
    """An attribute of a dialect that py-opt does not have, kept as text."""

    __slots__ = ("body", "dialect", "type")

    def __init__(self, dialect: str, body: str, type: Type) -> None:
        self.dialect = dialect
        self.body = body
        self.type = type

    @staticmethod
    def get(dialect: str, body: str, type: Type = NONE) -> OpaqueAttr:
        return get_unique(OpaqueAttr, dialect, body, type)

    def get_value_type(self) -> Type:
        return self.type

    def format_untyped(self, printer: AttributePrinter) -> str:
        return format_dialect_symbol("#", self.dialect, self.body)

    def to_text(self, printer: AttributePrinter) -> str:
        return self.format_untyped(printer) + _format_type_suffix(printer, self.type)

    def get_parameters(self) -> tuple[object, ...]:
        return self.dialect, self.body, self.type
