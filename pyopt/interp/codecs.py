"""The NumPy representation of each element type.

An element has three forms: the *data* in an array, the *value* that the kernels of `pyopt.scalar` take, and
the *number* that it represents.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np

from pyopt.interp.errors import UnsupportedError
from pyopt.ir.base import Type
from pyopt.ir.elements import get_element_byte_size
from pyopt.ir.types import (
    BF16,
    F16,
    F32,
    F64,
    ComplexType,
    FloatType,
    IntegerType,
    bit_width,
    is_int_or_index,
)
from pyopt.scalar.ints import wrap_signed

type Data = np.ndarray[Any, Any]


def _get_storage_dtype(kind: str, width: int) -> np.dtype[Any]:
    """Return the narrowest integer dtype of `kind`, "i" or "u", that holds `width` bits."""
    size = next((size for size in (1, 2, 4, 8) if width <= 8 * size), None)
    return np.dtype(object if size is None else f"{kind}{size}")


def _map_elements(function: Callable[[Any], Any], data: Data, dtype: Any) -> Data:
    return np.array([function(item) for item in data.ravel().tolist()], dtype).reshape(data.shape)


class Codec:
    """Converts between the data, value and number forms of an element.

    In this base class they are identical.
    """

    def __init__(self, type: Type, dtype: Any) -> None:
        self.type = type
        self.dtype: np.dtype[Any] = np.dtype(dtype)

    def to_values(self, data: Data) -> Data:
        return data

    def from_values(self, values: Any) -> Data:
        """Encode `values`, which is one kernel value or a list of them."""
        return np.array(values, self.dtype)

    def to_numbers(self, data: Data) -> Data:
        return data

    def from_numbers(self, numbers: Any) -> Data:
        """Encode `numbers`, rounding floats and wrapping integers."""
        return np.asarray(numbers).astype(self.dtype, copy=False)

    def from_bytes(self, raw: bytes) -> Data:
        """Decode `raw`, which holds little-endian, byte-aligned elements."""
        return np.frombuffer(raw, self.dtype)

    def _unpack_integers(self, raw: bytes) -> Sequence[int]:
        size = get_element_byte_size(self.type)
        return [int.from_bytes(raw[start : start + size], "little") for start in range(0, len(raw), size)]


class BooleanCodec(Codec):
    def to_values(self, data: Data) -> Data:
        return np.asarray(-data.astype(np.int8))

    def from_numbers(self, numbers: Any) -> Data:
        numbers = np.asarray(numbers)
        return np.asarray(numbers if numbers.dtype == bool else numbers % 2 != 0, bool)


class IntegerCodec(Codec):
    """Stores integers sign-extended, regardless of the signedness of the type."""

    def __init__(self, type: Type) -> None:
        self.width = bit_width(type)
        super().__init__(type, _get_storage_dtype("i", self.width))
        self.is_unsigned = isinstance(type, IntegerType) and type.sign == "u"
        self.padding_bits = 8 * self.dtype.itemsize - self.width

    def to_unsigned(self, data: Data) -> Data:
        """Return `data` interpreted as unsigned integers."""
        bits = data if self.width > 64 else data.view(_get_storage_dtype("u", self.width))
        return np.asarray(bits & np.array((1 << self.width) - 1, bits.dtype), bits.dtype)

    def to_numbers(self, data: Data) -> Data:
        return self.to_unsigned(data) if self.is_unsigned else data

    def from_numbers(self, numbers: Any) -> Data:
        numbers = np.asarray(numbers)
        if self.width > 64 or numbers.dtype == object:
            return _map_elements(lambda number: wrap_signed(self.width, int(number)), numbers, self.dtype)
        data: Data = numbers.astype(self.dtype, copy=False)
        return (
            np.asarray(data << self.padding_bits >> self.padding_bits, self.dtype)
            if self.padding_bits
            else data
        )

    def from_bytes(self, raw: bytes) -> Data:
        if self.width <= 64 and self.dtype.itemsize == get_element_byte_size(self.type):
            return self.from_numbers(super().from_bytes(raw))
        return self.from_numbers(np.array(self._unpack_integers(raw), object))


class FloatCodec(Codec):
    """Stores the bit patterns of a float format that NumPy lacks."""

    def __init__(self, type: FloatType, dtype: Any = None) -> None:
        self.format = type.format
        self.bits = _get_storage_dtype("u", type.width)
        super().__init__(type, dtype or self.bits)

    def to_numbers(self, data: Data) -> Data:
        return _map_elements(self.format.to_float, data, np.float64)

    def from_numbers(self, numbers: Any) -> Data:
        return _map_elements(self.format.from_float, np.asarray(numbers, np.float64), self.dtype)

    def from_bytes(self, raw: bytes) -> Data:
        if self.format.is_wide or self.dtype.itemsize != get_element_byte_size(self.type):
            return self.from_values(self._unpack_integers(raw))
        return super().from_bytes(raw)


class BFloat16Codec(FloatCodec):
    """Stores bf16, whose bits are the upper half of an f32."""

    def to_numbers(self, data: Data) -> Data:
        return np.asarray(data.astype(np.uint32) << np.uint32(16)).view(np.float32)

    def from_numbers(self, numbers: Any) -> Data:
        numbers = np.asarray(numbers)
        singles = numbers.astype(np.float32, copy=False)
        bits = singles.view(np.uint32).astype(np.int64)
        if numbers.dtype != np.float32:  # rounding to odd first avoids double rounding
            doubles = numbers.astype(np.float64)
            bits = (bits - (np.abs(singles) > np.abs(doubles))) | (singles != doubles)
        rounded = (bits + 0x7FFF + (bits >> 16 & 1)) >> 16
        data: Data = np.where(np.isnan(singles), self.format.get_nan(), rounded).astype(self.dtype)
        return data


class NativeFloatCodec(FloatCodec):
    def to_values(self, data: Data) -> Data:
        return data.view(self.bits)

    def from_values(self, values: Any) -> Data:
        return np.array(values, self.bits).view(self.dtype)

    def to_numbers(self, data: Data) -> Data:
        return data

    def from_numbers(self, numbers: Any) -> Data:
        return np.asarray(numbers).astype(self.dtype, copy=False)


class ComplexCodec(Codec):
    def __init__(self, type: ComplexType) -> None:
        super().__init__(type, np.complex128 if type.element is F64 else np.complex64)
        self.part = get_codec(type.element)

    def from_values(self, values: Any) -> Data:
        return self.from_numbers(values)

    def from_numbers(self, numbers: Any) -> Data:
        numbers = np.asarray(numbers)
        return self.from_parts(self.part.from_numbers(numbers.real), self.part.from_numbers(numbers.imag))

    def from_parts(self, real: Data, imaginary: Data) -> Data:
        data = np.empty(real.shape, self.dtype)
        data.real, data.imag = self.part.to_numbers(real), self.part.to_numbers(imaginary)
        return data

    def from_bytes(self, raw: bytes) -> Data:
        parts = self.part.from_bytes(raw)
        return self.from_parts(parts[::2], parts[1::2])


def get_codec(type: Type) -> Codec:
    """Return the codec of the scalar `type`, or of the elements of the shaped `type`."""
    return _create_codec(type.get_element_type_or_self())


@cache
def _create_codec(element: Type) -> Codec:
    if isinstance(element, FloatType):
        if element in (F16, F32, F64):
            return NativeFloatCodec(element, f"f{element.width // 8}")
        return BFloat16Codec(element) if element is BF16 else FloatCodec(element)
    if is_int_or_index(element) and bit_width(element) > 0:
        return BooleanCodec(element, bool) if bit_width(element) == 1 else IntegerCodec(element)
    if isinstance(element, ComplexType) and element.element in (BF16, F16, F32, F64):
        return ComplexCodec(element)
    raise UnsupportedError(f"has elements of type '{element}', which cannot be run")


def reinterpret_bits(data: Data, source: Codec, target: Codec) -> Data:
    """Bitcast `data` from `source` to `target`. If their widths differ, the last dimension is scaled."""
    source_width, target_width = _get_bit_width(source), _get_bit_width(target)
    if source_width == 8 * source.dtype.itemsize and target_width == 8 * target.dtype.itemsize:
        return (data if source_width == target_width else np.ascontiguousarray(data)).view(target.dtype)
    if isinstance(source, ComplexCodec) or isinstance(target, ComplexCodec):
        raise UnsupportedError(f"reads '{source.type}' as '{target.type}', which cannot be run")
    values = source.to_values(data).ravel().tolist()
    digits = "".join([format(value % (1 << source_width), f"0{source_width}b")[::-1] for value in values])
    words = [
        int(digits[start : start + target_width][::-1], 2) for start in range(0, len(digits), target_width)
    ]
    if not isinstance(target, FloatCodec):
        words = [wrap_signed(target_width, word) for word in words]
    return target.from_values(words).reshape(
        data.shape if source_width == target_width else (*data.shape[:-1], -1)
    )


def _get_bit_width(codec: Codec) -> int:
    return 2 * _get_bit_width(codec.part) if isinstance(codec, ComplexCodec) else bit_width(codec.type)
