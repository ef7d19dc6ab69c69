"""Conversion between floats and decimal text.

The printer prefers six digits (`1.500000e+00`) if they parse to the same value, then enough digits for any
value of the format (`0.699999988`), and last the bits in hexadecimal.
"""

from math import frexp
from typing import Final

from pyopt.scalar.formats import FloatFormat

_SHORT_DIGITS: Final = 6
_MAX_PADDING: Final = 3  # zeros between the point and the first digit, before an exponent is used
_DOUBLE_WIDTH: Final = 64
_MIDPOINT_SCALE: Final = float(1 << 25)  # a midpoint of a format narrower than f64 has at most 25 bits
_MAX_DECIMAL_EXPONENT: Final = 5_000  # beyond the range of every format
_MAX_SIGNIFICANT_DIGITS: Final = 12_000  # more than any midpoint of f128 has
_DIGITS_PER_CHUNK: Final = 4_000  # below the limit of `int`


def parse_decimal(format: FloatFormat, literal: str, negative: bool) -> int:
    """Return the bits of the unsigned decimal `literal`, rounded once to `format`."""
    if format.width <= _DOUBLE_WIDTH:
        value = float(literal)
        may_be_midpoint = format.width < _DOUBLE_WIDTH and (frexp(value)[0] * _MIDPOINT_SCALE).is_integer()
        if not may_be_midpoint:  # rounding to f64 first cannot change the result
            return format.from_float(-value if negative else value)
    significand, exponent = _split_decimal(literal)
    if significand == 0:
        return format.from_float(-0.0 if negative else 0.0)
    return _round_decimal(format, negative, significand, exponent)


def _split_decimal(literal: str) -> tuple[int, int]:
    """Return a bounded significand and power of ten that round as `literal` does in every format."""
    mantissa, _, exponent_text = literal.lower().partition("e")
    integral, _, fraction = mantissa.partition(".")
    digits = (integral + fraction).lstrip("0")
    exponent = int(exponent_text.lstrip("+-0")[:18] or "0") * (-1 if exponent_text.startswith("-") else 1)
    magnitude = max(
        -_MAX_DECIMAL_EXPONENT, min(exponent + len(digits) - len(fraction), _MAX_DECIMAL_EXPONENT)
    )
    digits = digits.rstrip("0")
    if len(digits) > _MAX_SIGNIFICANT_DIGITS:
        digits = digits[:_MAX_SIGNIFICANT_DIGITS] + "1"
    significand = 0
    for start in range(0, len(digits), _DIGITS_PER_CHUNK):
        chunk = digits[start : start + _DIGITS_PER_CHUNK]
        significand = significand * _compute_power(10, len(chunk)) + int(chunk)
    return significand, magnitude - len(digits)


def _round_decimal(format: FloatFormat, negative: bool, significand: int, exponent: int) -> int:
    """Return the bits nearest to `significand * 10**exponent`."""
    if exponent >= 0:
        return format.round(negative, significand * _compute_power(10, exponent), 0)
    return format.round_ratio(negative, significand, _compute_power(10, -exponent))


def format_float(format: FloatFormat, bits: int) -> str:
    if not format.is_finite(bits):
        return f"0x{bits:X}"
    sign = "-" if format.is_negative(bits) else ""
    significand, exponent = format.split(bits)
    if significand == 0:
        return sign + "0.000000e+00"
    coefficient, power = _convert_to_decimal(significand, exponent)
    digits, last = _round_to_digits(coefficient, power, _SHORT_DIGITS)
    if _parse_digits(format, digits, last) == bits & ~format.sign_bit:
        padding = "0" * (_SHORT_DIGITS + 1 - len(digits))
        return f"{sign}{digits[0]}.{digits[1:]}{padding}{_format_exponent(last + len(digits) - 1)}"
    round_trip_digits = 2 + _convert_bits_to_digits(format.precision)
    digits, last = _round_to_digits(coefficient, power, round_trip_digits)
    first = last + len(digits) - 1
    if last > _MAX_PADDING or first >= round_trip_digits or first < -_MAX_PADDING:
        return f"{sign}{digits[0]}.{digits[1:] or '0'}E{first:+d}"
    if last >= 0:
        return f"0x{bits:X}"  # with no point, the digits would read back as an integer
    if first >= 0:
        return f"{sign}{digits[: first + 1]}.{digits[first + 1 :]}"
    return f"{sign}0.{'0' * (-first - 1)}{digits}"


def _format_exponent(power: int) -> str:
    return f"e{'-' if power < 0 else '+'}{'0' if -10 < power < 10 else ''}{abs(power)}"


def _convert_bits_to_digits(bits: int) -> int:
    return bits * 59 // 196


def _convert_to_decimal(significand: int, exponent: int) -> tuple[int, int]:
    """Return `(coefficient, power)` such that `coefficient * 10**power == significand * 2**exponent`."""
    zeros = (significand & -significand).bit_length() - 1
    significand >>= zeros
    exponent += zeros
    if exponent >= 0:
        return significand << exponent, 0
    return significand * _compute_power(5, -exponent), exponent


def _round_to_digits(coefficient: int, power: int, count: int) -> tuple[str, int]:
    """Return at most `count` digits without trailing zeros, and the power of ten of the last.

    MLIR first truncates the digits that the bit length shows to be in excess, and then rounds half up.
    Truncation can drop the digit that would have rounded up, which is why 0.7 needs nine digits.
    """
    excess_digits = _convert_bits_to_digits(coefficient.bit_length() - (count * 196 + 58) // 59)
    if excess_digits > 0:
        coefficient //= _compute_power(10, excess_digits)
        power += excess_digits
    text = str(coefficient)
    if len(text) > count:
        power += len(text) - count
        text = text[:count] if text[count] < "5" else str(int(text[:count]) + 1)
    digits = text.rstrip("0")
    return digits, power + len(text) - len(digits)


def _parse_digits(format: FloatFormat, digits: str, power: int) -> int:
    if format.width in (32, 64):  # six digits are too few for rounding twice to matter
        return format.from_float(float(f"{digits}e{power}"))
    return _round_decimal(format, False, int(digits), power)


def _compute_power(base: int, exponent: int) -> int:
    result: int = base**exponent
    return result
