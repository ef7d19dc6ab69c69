"""Attributes that hold the elements of a tensor or vector.

An element's *value* is the int that kernels compute on: an integer as `IntegerAttr` holds it, or the
bits of a float. A complex element has two values, its real and its imaginary part.
"""

import struct
from collections.abc import Sequence
from typing import Any, Final

from pyopt.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr, StringAttr
from pyopt.ir.base import (
    Attribute,
    AttributePrinter,
    Type,
    format_keyword_or_string,
    get_unique,
    quote_string,
)
from pyopt.ir.types import ComplexType, FloatType, IntegerType, ShapedType, bit_width, is_scalar
from pyopt.scalar.float_text import format_float
from pyopt.scalar.ints import wrap_signed
from pyopt.support.lifetime import register_intern_table

_SIGNED_CODES: Final = {1: "b", 2: "h", 4: "i", 8: "q"}  # `struct`'s, by size; unsigned ones are capitals
_MIN_LARGE_BYTES: Final = 4096  # above the size of any one element
_SAMPLE_BYTES: Final = 64
_BLOB_HEADER_LENGTH: Final = len('"0x00000000')

_LARGE_ELEMENTS: Final[dict[tuple[Attribute | Type, str], DenseElementsAttr]] = register_intern_table({})
"""Large dense attributes, by their type and the digits at both ends, so that interning reads no others.
One that collides with a different attribute is keyed by that attribute and all its own digits."""


def get_scalar_attr(value: int, type: Type) -> Attribute:
    """Return the integer or float attribute of `type` that holds `value`."""
    return FloatAttr.from_bits(value, type) if isinstance(type, FloatType) else IntegerAttr.get(value, type)


def get_scalar_value(attr: Attribute | None) -> int | None:
    """Return the value of an integer, a float or a splat of either; otherwise None."""
    if isinstance(attr, IntegerAttr):
        return attr.value
    if isinstance(attr, FloatAttr):
        return attr.bits
    return None if attr is None else get_scalar_value(attr.get_splat_value())


def get_scalar_or_splat_attr(value: int, type: Type) -> Attribute:
    """Return the scalar attribute for `value` or, if `type` is shaped, its splat."""
    return (
        DenseElementsAttr.get(type, [value]) if isinstance(type, ShapedType) else get_scalar_attr(value, type)
    )


def is_numeric(element: Type) -> bool:
    """Whether a `DenseElementsAttr` can hold such elements."""
    return is_scalar(element) or isinstance(element, ComplexType)


def is_bit(type: Type) -> bool:
    return isinstance(type, IntegerType) and type.width == 1


def get_component_type(element: Type) -> Type:
    """Return the type of the real and imaginary parts of a complex `element`; otherwise `element`."""
    return element.element if isinstance(element, ComplexType) else element


def get_element_byte_size(element: Type) -> int:
    """Return the number of bytes that store one `element`."""
    return max((bit_width(get_component_type(element)) + 7) // 8, 1) * (
        2 if isinstance(element, ComplexType) else 1
    )


def encode_values(part: Type, values: Sequence[int]) -> bytes:
    """Return the little-endian bytes of `values` of the scalar type `part`."""
    mask = (1 << bit_width(part)) - 1
    size = get_element_byte_size(part)
    if size in _SIGNED_CODES:
        return struct.pack(
            f"<{len(values)}{_SIGNED_CODES[size].upper()}", *[value & mask for value in values]
        )
    return b"".join([(value & mask).to_bytes(size, "little") for value in values])


def decode_values(part: Type, data: bytes) -> list[int]:
    """The inverse of `encode_values`."""
    width = bit_width(part)
    size = get_element_byte_size(part)
    is_signed = not isinstance(part, FloatType) and not (isinstance(part, IntegerType) and part.sign == "u")
    if size in _SIGNED_CODES and width == size * 8:
        code = _SIGNED_CODES[size]
        return list(struct.unpack(f"<{len(data) // size}{code if is_signed else code.upper()}", data))
    raw = [int.from_bytes(data[start : start + size], "little") for start in range(0, len(data), size)]
    return [wrap_signed(width, value) if is_signed else value & ((1 << width) - 1) for value in raw]


def _format_nested_list(texts: list[str], shape: tuple[int, ...]) -> str:
    """Format `texts` as `[[a, b], [c, d]]`; a single text is bare, and no text gives ""."""
    if len(texts) > 1:
        for size in reversed(shape):
            texts = [f"[{', '.join(texts[start : start + size])}]" for start in range(0, len(texts), size)]
    return texts[0] if texts else ""


class ElementsAttr(Attribute):
    __slots__ = ("type",)

    def __init__(self, type: ShapedType) -> None:
        self.type = type

    def get_value_type(self) -> Type:
        return self.type

    def format_contents(self, printer: AttributePrinter) -> list[str]:
        """Return the text between the angle brackets in fragments, so that large data is not copied."""
        raise NotImplementedError

    def get_keyword(self) -> str:
        return "dense"

    def is_elided(self, printer: AttributePrinter) -> bool:
        limit = printer.options.elide_elements
        return limit is not None and self.type.num_elements > limit and self.get_splat_value() is None

    def _format_untyped_fragments(self, printer: AttributePrinter) -> list[str]:
        if self.is_elided(printer):
            return ["dense_resource<__elided__>"]
        return [self.get_keyword(), "<", *self.format_contents(printer), ">"]

    def format_fragments(self, printer: AttributePrinter) -> list[str]:
        """Return the fragments that `to_text` joins."""
        type = printer.format(self.type)
        return [*self._format_untyped_fragments(printer), " : ", type]

    def format_untyped(self, printer: AttributePrinter) -> str:
        return "".join(self._format_untyped_fragments(printer))

    def to_text(self, printer: AttributePrinter) -> str:
        return "".join(self.format_fragments(printer))


class DenseElementsAttr(ElementsAttr):
    """`dense<[1, 2]>`, of integers, floats or complex numbers, in row-major order.

    `digits` holds the little-endian bytes of the elements in upper-case hexadecimal, with each value padded
    to full bytes; a splat stores one element. Text stores weights so, and they are parsed and printed without
    being decoded. Weights from bytecode stay in that file's buffer until `digits` is first read.
    """

    __slots__ = ("_buffer", "_digits", "is_splat", "splat")

    def __init__(self, type: ShapedType, digits: str, buffer: memoryview | None = None) -> None:
        super().__init__(type)
        self._digits = digits
        self._buffer = buffer
        self.is_splat: bool = len(digits) == 2 * get_element_byte_size(type.element)
        self.splat: Attribute | None = self._decode_attributes(digits)[0] if self.is_splat else None

    @property
    def digits(self) -> str:
        if self._buffer is not None and not self._digits:
            self._digits = self._buffer.hex().upper()
        return self._digits

    @staticmethod
    def from_digits(type: ShapedType, digits: str) -> DenseElementsAttr:
        """Return the attribute for the hexadecimal `digits` of all elements, or of a splat's one element."""
        first = digits[: 2 * get_element_byte_size(type.element)]
        if len(first) < len(digits) and digits.endswith(first) and digits.startswith(first, len(first)):
            digits = first if digits.count(first) * len(first) == len(digits) else digits
        if len(digits) < 2 * _MIN_LARGE_BYTES:
            return get_unique(DenseElementsAttr, type, digits)
        key: tuple[Attribute | Type, str] = (type, digits[: 2 * _SAMPLE_BYTES] + digits[-2 * _SAMPLE_BYTES :])
        attr = _LARGE_ELEMENTS.get(key)
        if attr is not None and attr.digits != digits:
            key = (attr, digits)
            attr = _LARGE_ELEMENTS.get(key)
        if attr is None:
            attr = _LARGE_ELEMENTS[key] = DenseElementsAttr(type, digits)
        return attr

    @staticmethod
    def from_raw_digits(type: ShapedType, digits: str) -> DenseElementsAttr | None:
        """Like `from_digits`, but each i1 is one bit, as files store it. Return None for an invalid size."""
        count = type.num_elements
        if not is_bit(type.element):
            size = 2 * get_element_byte_size(type.element)
            return (
                DenseElementsAttr.from_digits(type, digits) if len(digits) in (size, size * count) else None
            )
        if digits in ("00", "FF"):
            return DenseElementsAttr.get(type, [int(digits == "FF")])
        if len(digits) == 2 * ((count + 7) // 8):
            return DenseElementsAttr.from_digits(type, _unpack_booleans(digits, count))
        return None

    @staticmethod
    def from_raw_buffer(type: ShapedType, buffer: memoryview) -> DenseElementsAttr | None:
        """Like `from_raw_digits`. A large `buffer` is referenced, and not copied; it must never change."""
        size = get_element_byte_size(type.element)
        if not buffer and type.num_elements and _has_zero_width(type):
            return DenseElementsAttr.from_bytes(type, bytes(size))
        if len(buffer) >= _MIN_LARGE_BYTES and len(buffer) == size * type.num_elements:
            key = (type, (buffer[:_SAMPLE_BYTES].hex() + buffer[-_SAMPLE_BYTES:].hex()).upper())
            if key not in _LARGE_ELEMENTS and buffer[size:] != buffer[:-size] and not is_bit(type.element):
                attr = _LARGE_ELEMENTS[key] = DenseElementsAttr(type, "", buffer)
                return attr
        return DenseElementsAttr.from_raw_digits(type, buffer.hex().upper())

    @staticmethod
    def from_bytes(type: ShapedType, data: bytes) -> DenseElementsAttr:
        return DenseElementsAttr.from_digits(type, data.hex().upper())

    @staticmethod
    def get(type: ShapedType, values: Sequence[int]) -> DenseElementsAttr:
        """Return the attribute for the `values` of all elements, or of a splat's one element.

        Integers wrap.
        """
        return DenseElementsAttr.from_bytes(type, encode_values(get_component_type(type.element), values))

    @staticmethod
    def from_floats(type: ShapedType, numbers: Sequence[float]) -> DenseElementsAttr:
        """Return the attribute for `numbers`, each rounded to the element type."""
        part = get_component_type(type.element)
        assert isinstance(part, FloatType)
        return DenseElementsAttr.get(type, [part.format.from_float(number) for number in numbers])

    @staticmethod
    def from_attributes(type: ShapedType, elements: Sequence[Attribute]) -> DenseElementsAttr | None:
        """Return the attribute for scalar `elements`, or None if one is not numeric, such as poison."""
        values = []
        for element in elements:
            for part in element.items if isinstance(element, ArrayAttr) else (element,):
                value = get_scalar_value(part)
                if value is None:
                    return None
                values.append(value)
        return DenseElementsAttr.get(type, values) if is_numeric(type.element) else None

    def reshape(self, type: ShapedType) -> DenseElementsAttr:
        """Return the same elements in `type`, which has the same element count unless this is a splat."""
        return DenseElementsAttr.from_digits(type, self.digits)

    def get_stored_bytes(self) -> bytes:
        """Return the bytes of all elements, or of a splat's one element."""
        return bytes.fromhex(self._digits) if self._buffer is None else bytes(self._buffer)

    def get_raw_buffer(self) -> memoryview:
        """Return the bytes from which `from_raw_buffer` builds this attribute."""
        if self._buffer is not None:
            return self._buffer
        digits = "" if _has_zero_width(self.type) else self._digits
        if is_bit(self.type.element) and digits:
            digits = "FF" if digits == "01" else _pack_booleans(digits)
        return memoryview(bytes.fromhex(digits))

    def get_stored_values(self) -> list[int]:
        """Return the values of all elements, or of a splat's one element."""
        return decode_values(get_component_type(self.type.element), self.get_stored_bytes())

    def get_values(self) -> list[int]:
        """Return the values of all elements, expanding a splat."""
        return self.get_stored_values() * (self.type.num_elements if self.is_splat else 1)

    def get_attributes(self) -> list[Attribute]:
        """Return each element as an `IntegerAttr`, a `FloatAttr` or, if complex, an `ArrayAttr` of two."""
        return self._decode_attributes(self.digits) * (self.type.num_elements if self.is_splat else 1)

    def get_element(self, position: int) -> Attribute:
        """Return the element at the row-major `position`, without decoding the others."""
        if self.splat is not None:
            return self.splat
        length = 2 * get_element_byte_size(self.type.element)
        return self._decode_attributes(self.digits[position * length : (position + 1) * length])[0]

    def get_splat_value(self) -> Attribute | None:
        return self.splat

    def _decode_attributes(self, digits: str) -> list[Attribute]:
        part = get_component_type(self.type.element)
        parts = [get_scalar_attr(value, part) for value in decode_values(part, bytes.fromhex(digits))]
        if part is self.type.element:
            return parts
        return [ArrayAttr.get(parts[start : start + 2]) for start in range(0, len(parts), 2)]

    def format_list(self) -> str:
        part = get_component_type(self.type.element)
        if isinstance(part, FloatType):
            texts = [format_float(part.format, bits) for bits in self.get_stored_values()]
        elif is_bit(part):
            texts = ["true" if value else "false" for value in self.get_stored_values()]
        else:
            texts = [str(value) for value in self.get_stored_values()]
        if part is not self.type.element:
            texts = [f"({texts[start]},{texts[start + 1]})" for start in range(0, len(texts), 2)]
        return _format_nested_list(texts, self.type.shape)

    def format_contents(self, printer: AttributePrinter) -> list[str]:
        threshold = printer.options.hex_threshold
        if self.is_splat or threshold == -1 or self.type.num_elements <= threshold:
            return [self.format_list()]
        return ['"0x', _pack_booleans(self.digits) if is_bit(self.type.element) else self.digits, '"']

    def get_parameters(self) -> tuple[object, ...]:
        return self.type, self._digits if self._buffer is None else self._buffer

    def with_parameters(self, parameters: Sequence[Any]) -> DenseElementsAttr:
        """Reinterpret the stored bytes. Raise ValueError if the new type needs another number of them."""
        type: ShapedType = parameters[0]
        digits: str = self.digits if parameters[1] is self._buffer else parameters[1]
        element_digits = 2 * get_element_byte_size(type.element)
        is_same_count = len(digits) == element_digits * (1 if self.is_splat else type.num_elements)
        if not is_same_count:
            raise ValueError(f"cannot reinterpret the elements of '{self.type}' as '{type}'")
        return DenseElementsAttr.from_digits(type, digits)


def _has_zero_width(type: ShapedType) -> bool:
    return bit_width(get_component_type(type.element)) == 0


def _pack_booleans(digits: str) -> str:
    """Convert `digits` from one byte for each i1 to one bit for each, as files store them."""
    return int(digits[::-2], 2).to_bytes((len(digits) + 15) // 16, "little").hex().upper()


def _unpack_booleans(digits: str, count: int) -> str:
    """Convert `digits` from one bit for each of `count` i1 values to one byte for each."""
    bits = bin(int.from_bytes(bytes.fromhex(digits), "little") | 1 << (4 * len(digits)))
    return "0" + "0".join(bits[: -count - 1 : -1]) if count else ""


class DenseStringsAttr(ElementsAttr):
    """`dense<["a", "b"]>`, for an element type that is not numeric. A splat stores one string."""

    __slots__ = ("strings",)

    def __init__(self, type: ShapedType, strings: tuple[str, ...]) -> None:
        super().__init__(type)
        self.strings = strings

    @staticmethod
    def get(type: ShapedType, strings: Sequence[str]) -> DenseStringsAttr:
        return get_unique(DenseStringsAttr, type, tuple(strings[:1] if len(set(strings)) == 1 else strings))

    def get_splat_value(self) -> Attribute | None:
        return StringAttr.get(self.strings[0], self.type.element) if len(self.strings) == 1 else None

    def format_contents(self, printer: AttributePrinter) -> list[str]:
        return [_format_nested_list([quote_string(string) for string in self.strings], self.type.shape)]

    def get_parameters(self) -> tuple[object, ...]:
        return self.type, self.strings


class SparseElementsAttr(ElementsAttr):
    """`sparse<[[0, 1]], [5]>`: the coordinates of some elements, and those elements. The rest are zero."""

    __slots__ = ("indices", "stored")

    def __init__(self, type: ShapedType, indices: DenseElementsAttr, stored: ElementsAttr) -> None:
        super().__init__(type)
        self.indices = indices
        self.stored = stored

    @staticmethod
    def get(type: ShapedType, indices: DenseElementsAttr, stored: ElementsAttr) -> SparseElementsAttr:
        return get_unique(SparseElementsAttr, type, indices, stored)

    def get_linear_positions(self) -> list[int]:
        """Return the row-major position of each stored element."""
        coordinates = self.indices.get_values()
        rank = self.type.rank
        positions = []
        for entry in range(self.indices.type.shape[0]):
            position = 0
            for axis, size in enumerate(self.type.shape):
                position = position * size + coordinates[entry * rank + axis]
            positions.append(position)
        return positions

    def get_element(self, position: int) -> Attribute | None:
        """Return the element at the row-major `position`, or None if the elements are not numeric."""
        stored = self.stored
        if not isinstance(stored, DenseElementsAttr):
            return None
        positions = self.get_linear_positions()
        if position in positions:
            return stored.get_element(positions.index(position))
        return DenseElementsAttr.from_bytes(self.type, bytes(get_element_byte_size(self.type.element))).splat

    def to_dense(self) -> DenseElementsAttr | None:
        """Return the equivalent dense attribute, or None if the elements are not numeric."""
        stored = self.stored
        if not isinstance(stored, DenseElementsAttr):
            return None
        length = 2 * get_element_byte_size(self.type.element)
        elements = ["0" * length] * self.type.num_elements
        for entry, position in reversed(list(enumerate(self.get_linear_positions()))):
            start = 0 if stored.is_splat else entry * length
            elements[position] = stored.digits[start : start + length]
        return DenseElementsAttr.from_digits(self.type, "".join(elements))

    def get_keyword(self) -> str:
        return "sparse"

    def format_contents(self, printer: AttributePrinter) -> list[str]:
        if self.indices.type.num_elements == 0:
            return []
        return [self.indices.format_list(), ", ", *self.stored.format_contents(printer)]

    def get_parameters(self) -> tuple[object, ...]:
        return self.type, self.indices, self.stored


class Resource(Attribute):
    """A named blob from a file's `{-# #-}` section, which comes after the attributes that refer to it.

    Each file has its own, so they are not interned. `literal` is the blob's quoted text: `0x`, four bytes
    of alignment, then the data. It is empty if the file does not define the blob.
    """

    __slots__ = ("_blob", "_literal", "name")

    def __init__(self, name: str) -> None:
        self.name = name
        self._literal = ""
        self._blob: tuple[int, memoryview] | None = None  # from bytecode, in place of `_literal`

    @property
    def is_defined(self) -> bool:
        return self._blob is not None or self._literal != ""

    @property
    def literal(self) -> str:
        if self._blob is None:
            return self._literal
        alignment, data = self._blob
        return f'"0x{(alignment if data else 0).to_bytes(4, "little").hex().upper()}{data.hex().upper()}"'

    @literal.setter
    def literal(self, literal: str) -> None:
        self._literal, self._blob = literal, None

    def get_literal_length(self) -> int:
        """Return `len(self.literal)` without formatting the data."""
        return len(self._literal) if self._blob is None else _BLOB_HEADER_LENGTH + 2 * len(self._blob[1]) + 1

    def set_blob(self, alignment: int, data: memoryview) -> None:
        """Define the blob by reference to `data`, which must never change."""
        self._blob = alignment, data

    def get_blob(self) -> tuple[int, memoryview] | None:
        """Return the alignment and the data, or None if the resource is undefined or not a blob."""
        if self._blob is not None or not self._literal.startswith('"0x'):
            return self._blob
        data = memoryview(bytes.fromhex(self._literal[len('"0x') : -1]))
        return int.from_bytes(data[:4], "little"), data[4:]

    def get_data(self) -> bytes | None:
        blob = self.get_blob()
        return None if blob is None else bytes(blob[1])

    def to_text(self, printer: AttributePrinter) -> str:
        printer.resources.append(self)
        return format_keyword_or_string(self.name)


class DenseResourceAttr(ElementsAttr):
    """`dense_resource<name>`"""

    __slots__ = ("resource",)

    def __init__(self, type: ShapedType, resource: Resource) -> None:
        super().__init__(type)
        self.resource = resource

    @staticmethod
    def get(type: ShapedType, resource: Resource) -> DenseResourceAttr:
        return get_unique(DenseResourceAttr, type, resource)

    def get_keyword(self) -> str:
        return "dense_resource"

    def is_elided(self, printer: AttributePrinter) -> bool:
        return False

    def format_contents(self, printer: AttributePrinter) -> list[str]:
        return [printer.format(self.resource)]

    def get_parameters(self) -> tuple[object, ...]:
        return self.type, self.resource
