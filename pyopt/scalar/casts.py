"""Conversions. Each kernel takes the source's and the target's width or format, then the value."""

from typing import Final

from pyopt.scalar.formats import IEEE, FloatFormat
from pyopt.scalar.ints import get_signed_max, get_signed_min, to_unsigned, wrap_signed
from pyopt.scalar.undefined import Poison

ROUNDING_MODES: Final = "to_nearest_even downward upward toward_zero to_nearest_away"
TO_NEAREST_EVEN: Final = 0
DOWNWARD: Final = 1
UPWARD: Final = 2
TOWARD_ZERO: Final = 3
TO_NEAREST_AWAY: Final = 4


def resize_signed(source: int, target: int, a: int) -> int:
    """Sign-extend or truncate `a` to `target` bits."""
    return wrap_signed(target, a)


def resize_unsigned(source: int, target: int, a: int) -> int:
    """Zero-extend or truncate `a` to `target` bits."""
    return wrap_signed(target, to_unsigned(source, a))


def reinterpret_bits(source: int | FloatFormat, target: int | FloatFormat, a: int) -> int:
    return wrap_signed(target, a) if isinstance(target, int) else to_unsigned(target.width, a)


def convert_signed_to_float(source: int, target: FloatFormat, a: int) -> int:
    return target.from_int(a)


def convert_unsigned_to_float(source: int, target: FloatFormat, a: int) -> int:
    return target.from_int(to_unsigned(source, a))


def _should_round_away(mode: int, negative: bool, integral: int, remainder: int, unit: int) -> bool:
    """Return whether `mode` rounds the magnitude `integral + remainder / unit` away from zero."""
    if remainder == 0 or mode == TOWARD_ZERO:
        return False
    if mode in (DOWNWARD, UPWARD):
        return negative == (mode == DOWNWARD)
    return 2 * remainder > unit or (2 * remainder == unit and (mode == TO_NEAREST_AWAY or integral % 2 == 1))


def _drop_bits(mode: int, negative: bool, significand: int, bit_count: int) -> int:
    if bit_count <= 0:
        return significand << -bit_count
    integral, remainder = significand >> bit_count, significand & ((1 << bit_count) - 1)
    return (
        integral + 1 if _should_round_away(mode, negative, integral, remainder, 1 << bit_count) else integral
    )


def to_integer(format: FloatFormat, a: int, mode: int = TOWARD_ZERO) -> int:
    """Round the finite float `a` to an integer by `mode`."""
    negative = format.is_negative(a)
    significand, exponent = format.split(a)
    magnitude = _drop_bits(mode, negative, significand, -exponent)
    return -magnitude if negative else magnitude


def _to_integer_in_range(format: FloatFormat, a: int, low: int, high: int) -> int:
    if format.is_finite(a):
        value = to_integer(format, a)
        if low <= value <= high:
            return value
    raise Poison("the float does not fit the integer type")


def convert_float_to_signed(source: FloatFormat, target: int, a: int) -> int:
    return _to_integer_in_range(source, a, get_signed_min(target), get_signed_max(target))


def convert_float_to_unsigned(source: FloatFormat, target: int, a: int) -> int:
    return wrap_signed(target, _to_integer_in_range(source, a, 0, (1 << target) - 1))


def _scale_and_round(source: FloatFormat, target: FloatFormat, a: int, power: int, mode: int) -> int:
    """Return `a * 2**power`, rounded to `target` by `mode`."""
    if not source.is_finite(a):
        return target.convert(source, a)
    negative = source.is_negative(a)
    significand, exponent = source.split(a)
    exponent += power
    ulp_exponent = max(exponent + significand.bit_length() - target.precision, target.split(0)[1])
    bits = target.round(
        negative, _drop_bits(mode, negative, significand, ulp_exponent - exponent), ulp_exponent
    )
    if target.is_finite(bits) or _should_round_away(mode, negative, 1, 1, 1):
        return bits
    return target.encode(negative, target.max_magnitude)  # this mode never rounds this sign up to infinity


def resize_float(source: FloatFormat, target: FloatFormat, a: int, mode: int = TO_NEAREST_EVEN) -> int:
    return _scale_and_round(source, target, a, 0, mode)


def is_exact_conversion(source: FloatFormat, target: FloatFormat, a: int) -> bool:
    """Return whether `target` represents `a` exactly, including the sign and payload of a NaN."""
    if source.is_nan(a) and target.non_finite_encoding != IEEE:
        return False
    bits = target.convert(source, a)
    return target.is_finite(bits) == source.is_finite(a) and source.convert(target, bits) == a


def get_binary_exponent(format: FloatFormat, a: int) -> int:
    """Return the exponent of the most significant bit of the finite float `a`."""
    significand, exponent = format.split(a)
    return exponent + significand.bit_length() - 1


def scale_up(source: FloatFormat, scales: FloatFormat, target: FloatFormat, a: int, scale: int) -> int:
    """Multiply `a` by the power of two in `scale`, whose sign and fraction are ignored."""
    if not scales.is_finite(scale):
        return target.get_nan()
    return _scale_and_round(source, target, a, get_binary_exponent(scales, scale), TO_NEAREST_EVEN)


def scale_down(
    source: FloatFormat,
    scales: FloatFormat,
    target: FloatFormat,
    a: int,
    scale: int,
    mode: int = TO_NEAREST_EVEN,
) -> int:
    """Divide `a` by the power of two in `scale`, whose sign and fraction are ignored."""
    if not scales.is_finite(scale):
        return target.get_nan()
    return _scale_and_round(source, target, a, -get_binary_exponent(scales, scale), mode)
