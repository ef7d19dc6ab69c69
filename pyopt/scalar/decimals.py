"""Conversions between floats of any format and decimal numbers, without an intermediate f64."""

from decimal import Context, Decimal
from itertools import count
from typing import Final

from pyopt.scalar.formats import FloatFormat

_MAX_DECIMAL_EXPONENT: Final = 5000  # beyond the range of f128


def round_decimal(format: FloatFormat, number: Decimal) -> int:
    """Return the bits of the float nearest to `number`. Raise OverflowError if it is out of range."""
    if not number.is_finite():
        return format.from_float(float(number))
    negative = number.is_signed()
    if number.is_zero() or number.adjusted() < -_MAX_DECIMAL_EXPONENT:
        return format.round(negative, 0, 0)
    if number.adjusted() > _MAX_DECIMAL_EXPONENT:
        raise OverflowError
    numerator, denominator = number.copy_abs().as_integer_ratio()
    bits = format.round_ratio(negative, numerator, denominator)
    if not format.is_finite(bits):
        raise OverflowError
    return bits


def to_shortest_decimal(format: FloatFormat, bits: int) -> Decimal:
    """Return the float `bits` with the fewest significant digits that round back to it."""
    if not format.is_finite(bits) or format.is_zero(bits):
        return Decimal(format.to_float(bits))
    significand, exponent = format.split(bits)
    numerator = Decimal((-significand if format.is_negative(bits) else significand) << max(exponent, 0))
    denominator = Decimal(1 << max(-exponent, 0))
    for digit_count in count(1):
        number = Context(digit_count).divide(numerator, denominator)
        ratio = number.copy_abs().as_integer_ratio()
        if format.get_magnitude(format.round_ratio(False, *ratio)) == format.get_magnitude(bits):
            break
    return number
