"""Binary floating-point formats: their encodings, and rounding to them."""

import struct
from typing import Final

# The encodings of non-finite values.
IEEE: Final = 0  # the top exponent holds the infinities and the NaNs
NAN_IS_ALL_ONES: Final = 1  # no infinity
NAN_IS_NEGATIVE_ZERO: Final = 2  # no infinity, and only one zero
FINITE_ONLY: Final = 3


class FloatFormat:
    """A float format. Values are passed as their bits, and all rounding is to nearest, ties to even.

    The *magnitude* of a value is its exponent field followed by its fraction. Magnitudes are ordered
    as the absolute values are, and a carry out of the fraction lands in the exponent.
    """

    __slots__ = (
        "name",
        "width",
        "fraction_bits",
        "precision",
        "bias",
        "non_finite_encoding",
        "sign_bit",
        "max_magnitude",
        "is_wide",
    )

    def __init__(
        self,
        name: str,
        width: int,
        exponent_bits: int,
        fraction_bits: int,
        non_finite_encoding: int = IEEE,
        bias: int = 0,
    ) -> None:
        self.name = name
        self.width = width
        self.fraction_bits = fraction_bits
        self.precision: int = fraction_bits + 1
        self.bias: int = bias or (1 << (exponent_bits - 1)) - 1
        self.non_finite_encoding = non_finite_encoding
        self.sign_bit: int = 1 << (width - 1) if width > exponent_bits + fraction_bits else 0
        reserved = (
            1 << fraction_bits
            if non_finite_encoding == IEEE
            else 1
            if non_finite_encoding == NAN_IS_ALL_ONES
            else 0
        )
        self.max_magnitude: int = (1 << (exponent_bits + fraction_bits)) - 1 - reserved  # a magnitude
        self.is_wide: bool = width > 64  # whether a Python float cannot hold every value

    def get_magnitude(self, bits: int) -> int:
        return bits & ~self.sign_bit

    def encode(self, negative: bool, magnitude: int) -> int:
        if negative and (magnitude or self.non_finite_encoding != NAN_IS_NEGATIVE_ZERO):
            return magnitude | self.sign_bit
        return magnitude

    def is_negative(self, bits: int) -> bool:
        return bits & self.sign_bit != 0

    def is_finite(self, bits: int) -> bool:
        if self.non_finite_encoding == NAN_IS_NEGATIVE_ZERO:
            return bits != self.sign_bit
        return self.get_magnitude(bits) <= self.max_magnitude

    def is_infinite(self, bits: int) -> bool:
        return self.non_finite_encoding == IEEE and self.get_magnitude(bits) == self.max_magnitude + 1

    def is_nan(self, bits: int) -> bool:
        return not self.is_finite(bits) and not self.is_infinite(bits)

    def is_zero(self, bits: int) -> bool:
        return self.get_magnitude(bits) == 0 and self.is_finite(bits)

    def is_normal(self, bits: int) -> bool:
        return self.is_finite(bits) and self.get_magnitude(bits) >> self.fraction_bits != 0

    def can_represent(self, other: FloatFormat) -> bool:
        """Return whether the precision and normal range of this format cover those of `other`."""
        max_exponent = (self.max_magnitude >> self.fraction_bits) - self.bias
        other_max_exponent = (other.max_magnitude >> other.fraction_bits) - other.bias
        return (
            self.precision >= other.precision
            and self.bias >= other.bias
            and max_exponent >= other_max_exponent
        )

    def get_nan(self, negative: bool = False, payload: int = 0) -> int:
        """Return a quiet NaN, or zero if the format has no NaN."""
        if self.non_finite_encoding == IEEE:
            return self.encode(negative, (self.max_magnitude + 1) | (1 << (self.fraction_bits - 1)) | payload)
        if self.non_finite_encoding == NAN_IS_ALL_ONES:
            return self.encode(negative, self.max_magnitude + 1)
        return self.sign_bit if self.non_finite_encoding == NAN_IS_NEGATIVE_ZERO else 0

    def get_infinity(self, negative: bool = False) -> int:
        """Return the result of an overflow: an infinity if the format has one, else a NaN, else the largest
        value.
        """
        if self.non_finite_encoding == NAN_IS_NEGATIVE_ZERO:
            return self.sign_bit
        return self.encode(
            negative,
            self.max_magnitude if self.non_finite_encoding == FINITE_ONLY else self.max_magnitude + 1,
        )

    def split(self, bits: int) -> tuple[int, int]:
        """Return the significand and exponent of the finite `bits`, whose absolute value is `significand *
        2**exponent`.
        """
        magnitude = self.get_magnitude(bits)
        shift = max((magnitude >> self.fraction_bits) - 1, 0)
        return magnitude - (shift << self.fraction_bits), shift + 1 - self.bias - self.fraction_bits

    def round(self, negative: bool, significand: int, exponent: int) -> int:
        """Return the value nearest to `significand * 2**exponent`, negated if `negative`."""
        if significand == 0:
            return self.encode(negative, 0)
        min_exponent = 1 - self.bias - self.fraction_bits  # the exponent of a subnormal's last bit
        ulp_exponent = max(exponent + significand.bit_length() - self.precision, min_exponent)
        magnitude = ((ulp_exponent - min_exponent) << self.fraction_bits) + shift_to_nearest(
            significand, ulp_exponent - exponent
        )
        return (
            self.get_infinity(negative)
            if magnitude > self.max_magnitude
            else self.encode(negative, magnitude)
        )

    def round_ratio(self, negative: bool, numerator: int, denominator: int, exponent: int = 0) -> int:
        """Return the value nearest to `numerator / denominator * 2**exponent`, negated if `negative`."""
        scale = max(self.precision + 2 + denominator.bit_length() - numerator.bit_length(), 0)
        quotient, remainder = divmod(numerator << scale, denominator)
        return self.round(negative, quotient * 2 + (1 if remainder else 0), exponent - scale - 1)

    def from_int(self, value: int) -> int:
        return self.round(value < 0, abs(value), 0)

    def convert(self, source: FloatFormat, bits: int) -> int:
        """Round `bits` from the format `source` to this format. A NaN keeps the high bits of its payload."""
        negative = source.is_negative(bits)
        if source.is_finite(bits):
            significand, exponent = source.split(bits)
            return self.round(negative, significand, exponent)
        if source.is_infinite(bits):
            return self.get_infinity(negative)
        if source.non_finite_encoding == NAN_IS_NEGATIVE_ZERO:
            return self.get_nan()
        payload = source.get_magnitude(bits) & ((1 << source.fraction_bits) - 1)
        return self.get_nan(negative, (payload << self.fraction_bits) >> source.fraction_bits)

    def from_float(self, value: float) -> int:
        return self.convert(DOUBLE, DOUBLE.from_float(value))

    def to_float(self, bits: int) -> float:
        """Convert `bits` to a Python float, which is exact unless `is_wide`."""
        return DOUBLE.to_float(DOUBLE.convert(self, bits))


def shift_to_nearest(value: int, bit_count: int) -> int:
    """Return the non-negative `value` divided by `2**bit_count`, rounded to nearest, ties to even."""
    if bit_count <= 0:
        return value << -bit_count
    return (value + (1 << (bit_count - 1)) - 1 + ((value >> bit_count) & 1)) >> bit_count


class _NativeFormat(FloatFormat):
    """A format that `struct` converts, which is much faster."""

    __slots__ = ("as_bits", "as_float")

    def __init__(self, name: str, width: int, exponent_bits: int, float_code: str, bits_code: str) -> None:
        super().__init__(name, width, exponent_bits, width - exponent_bits - 1)
        self.as_float = struct.Struct("<" + float_code)
        self.as_bits = struct.Struct("<" + bits_code)

    def from_float(self, value: float) -> int:
        try:
            bits: int = self.as_bits.unpack(self.as_float.pack(value))[0]
        except OverflowError:
            return self.get_infinity(value < 0)
        return bits

    def to_float(self, bits: int) -> float:
        value: float = self.as_float.unpack(self.as_bits.pack(bits))[0]
        return value


class _X87Format(FloatFormat):
    """The x87 format, which also stores the leading bit of the significand."""

    __slots__ = ()

    def get_magnitude(self, bits: int) -> int:
        field = (bits >> 64) & 0x7FFF
        fraction = bits & ((1 << 63) - 1)
        if bits >> 63 & 1:
            return max(field, 1) << 63 | fraction
        return self.max_magnitude + 2 if field else fraction  # without its leading bit, a normal is a NaN

    def encode(self, negative: bool, magnitude: int) -> int:
        field = magnitude >> 63
        bits = field << 64 | (1 << 63 if field else 0) | magnitude & ((1 << 63) - 1)
        return bits | self.sign_bit if negative else bits


class _ExponentOnlyFormat(FloatFormat):
    """A bare exponent: there is no sign, no fraction and no zero."""

    __slots__ = ()

    def is_zero(self, bits: int) -> bool:
        return False

    def is_normal(self, bits: int) -> bool:
        return self.is_finite(bits)

    def split(self, bits: int) -> tuple[int, int]:
        return 1, bits - self.bias

    def round(self, negative: bool, significand: int, exponent: int) -> int:
        if significand == 0:
            return 0
        if negative:
            return self.get_nan()
        bit_count = significand.bit_length() - 1
        field = exponent + bit_count + shift_to_nearest(significand, bit_count) - 1 + self.bias
        return min(max(field, 0), self.max_magnitude + 1)


SINGLE: Final[FloatFormat] = _NativeFormat("f32", 32, 8, "f", "I")
DOUBLE: Final[FloatFormat] = _NativeFormat("f64", 64, 11, "d", "Q")

FORMATS: Final[dict[str, FloatFormat]] = {
    format.name: format
    for format in [
        FloatFormat("f4E2M1FN", 4, 2, 1, FINITE_ONLY),
        FloatFormat("f6E2M3FN", 6, 2, 3, FINITE_ONLY),
        FloatFormat("f6E3M2FN", 6, 3, 2, FINITE_ONLY),
        FloatFormat("f8E3M4", 8, 3, 4),
        FloatFormat("f8E4M3", 8, 4, 3),
        FloatFormat("f8E4M3FN", 8, 4, 3, NAN_IS_ALL_ONES),
        FloatFormat("f8E4M3FNUZ", 8, 4, 3, NAN_IS_NEGATIVE_ZERO, bias=8),
        FloatFormat("f8E4M3B11FNUZ", 8, 4, 3, NAN_IS_NEGATIVE_ZERO, bias=11),
        FloatFormat("f8E5M2", 8, 5, 2),
        FloatFormat("f8E5M2FNUZ", 8, 5, 2, NAN_IS_NEGATIVE_ZERO, bias=16),
        _ExponentOnlyFormat("f8E8M0FNU", 8, 8, 0, NAN_IS_ALL_ONES),
        FloatFormat("bf16", 16, 8, 7),
        FloatFormat("f16", 16, 5, 10),
        FloatFormat("tf32", 19, 8, 10),
        SINGLE,
        DOUBLE,
        _X87Format("f80", 80, 15, 63),
        FloatFormat("f128", 128, 15, 112),
    ]
}
