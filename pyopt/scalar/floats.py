"""Float arithmetic, exact to the bit in every format. Each kernel takes the format first.

Formats of up to 64 bits compute in a Python float and round once more, which gives the correctly
rounded result for `+ - * /`. Wider ones compute on integers. A NaN operand comes out quiet, the first if
there are two, and an invalid operation gives the positive quiet NaN, on any processor.
"""

import math
from collections.abc import Callable

from pyopt.scalar.formats import FloatFormat

type Unary = Callable[[FloatFormat, int], int]
type Binary = Callable[[FloatFormat, int, int], int]
type Ternary = Callable[[FloatFormat, int, int, int], int]


def make_quiet(format: FloatFormat, a: int) -> int:
    return format.convert(format, a) if format.is_nan(a) else a


def round_result(format: FloatFormat, value: float, a: int, b: int) -> int:
    """Round `value` to `format`. A NaN takes its payload from the operand `a` or `b`."""
    if value == value:
        return format.from_float(value)
    if format.is_nan(a):
        return make_quiet(format, a)
    return make_quiet(format, b) if format.is_nan(b) else format.get_nan()


def _is_finite_nonzero(format: FloatFormat, a: int) -> bool:
    return format.is_finite(a) and not format.is_zero(a)


def _get_class_representative(format: FloatFormat, a: int) -> float:
    """Return a Python float that combines with a zero, an infinity or a NaN as `a` does."""
    if _is_finite_nonzero(format, a):
        return -1.0 if format.is_negative(a) else 1.0
    return format.to_float(a)


def _to_operand(format: FloatFormat, a: int) -> float:
    return _get_class_representative(format, a) if format.is_wide else format.to_float(a)


def _split_signed(format: FloatFormat, a: int) -> tuple[int, int]:
    significand, exponent = format.split(a)
    return -significand if format.is_negative(a) else significand, exponent


def _add_exactly(format: FloatFormat, left: tuple[int, int], right: tuple[int, int]) -> int:
    exponent = min(left[1], right[1])
    total = (left[0] << (left[1] - exponent)) + (right[0] << (right[1] - exponent))
    return format.round(total < 0, abs(total), exponent)


def _multiply_exactly(format: FloatFormat, a: int, b: int) -> tuple[int, int]:
    left, right = _split_signed(format, a), _split_signed(format, b)
    return left[0] * right[0], left[1] + right[1]


def _needs_exact_sum(format: FloatFormat, a: int, b: int) -> bool:
    if not format.is_wide or (format.is_zero(a) and format.is_zero(b)):
        return False
    return format.is_finite(a) and format.is_finite(b)


def compute_add(format: FloatFormat, a: int, b: int) -> int:
    if _needs_exact_sum(format, a, b):
        return _add_exactly(format, _split_signed(format, a), _split_signed(format, b))
    return round_result(format, _to_operand(format, a) + _to_operand(format, b), a, b)


def compute_sub(format: FloatFormat, a: int, b: int) -> int:
    if _needs_exact_sum(format, a, b):
        return compute_add(format, a, compute_neg(format, b))
    return round_result(format, _to_operand(format, a) - _to_operand(format, b), a, b)


def compute_mul(format: FloatFormat, a: int, b: int) -> int:
    if format.is_wide and _is_finite_nonzero(format, a) and _is_finite_nonzero(format, b):
        significand, exponent = _multiply_exactly(format, a, b)
        return format.round(significand < 0, abs(significand), exponent)
    return round_result(format, _to_operand(format, a) * _to_operand(format, b), a, b)


def divide_doubles(x: float, y: float) -> float:
    """Return `x / y` by IEEE 754, also for a zero divisor."""
    return x * math.copysign(math.inf, y) if y == 0 else x / y


def compute_div(format: FloatFormat, a: int, b: int) -> int:
    if format.is_wide and _is_finite_nonzero(format, a) and _is_finite_nonzero(format, b):
        left, right = format.split(a), format.split(b)
        negative = format.is_negative(a) != format.is_negative(b)
        return format.round_ratio(negative, left[0], right[0], left[1] - right[1])
    return round_result(format, divide_doubles(_to_operand(format, a), _to_operand(format, b)), a, b)


def compute_rem(format: FloatFormat, a: int, b: int) -> int:
    """Return C's `fmod(a, b)`, which is exact and has the sign of `a`."""
    if not format.is_finite(a) or format.is_nan(b) or format.is_zero(b):
        return round_result(format, math.nan, a, b)
    if format.is_infinite(b):
        return a
    left, right = format.split(a), format.split(b)
    exponent = min(left[1], right[1])
    remainder = (left[0] << (left[1] - exponent)) % (right[0] << (right[1] - exponent))
    return format.round(format.is_negative(a), remainder, exponent)


def compute_fma(format: FloatFormat, a: int, b: int, c: int) -> int:
    """Return `a * b + c`, rounded once."""
    if not _is_finite_nonzero(format, a) or not _is_finite_nonzero(format, b):
        return compute_add(format, compute_mul(format, a, b), c)
    if not format.is_finite(c):
        return make_quiet(format, c)
    return _add_exactly(format, _multiply_exactly(format, a, b), _split_signed(format, c))


def compute_sqrt(format: FloatFormat, a: int) -> int:
    if format.is_nan(a) or (format.is_negative(a) and not format.is_zero(a)):
        return round_result(format, math.nan, a, a)
    if not _is_finite_nonzero(format, a):
        return a
    significand, exponent = format.split(a)
    scale = 2 * format.precision + 4 + exponent % 2
    square = significand << scale
    root = math.isqrt(square)
    return format.round(False, root * 2 + (0 if root * root == square else 1), (exponent - scale) // 2 - 1)


def _with_sign(format: FloatFormat, a: int, negative: bool) -> int:
    if a == format.sign_bit and format.is_nan(a):
        return a  # the one NaN of a format that has no negative zero
    return format.encode(negative, format.get_magnitude(a))


def compute_neg(format: FloatFormat, a: int) -> int:
    return _with_sign(format, a, not format.is_negative(a))


def compute_abs(format: FloatFormat, a: int) -> int:
    return _with_sign(format, a, False)


def copy_sign(format: FloatFormat, a: int, b: int) -> int:
    return _with_sign(format, a, format.is_negative(b))


def _get_order_key(format: FloatFormat, a: int) -> int:
    """Return a sort key for `a`, which is not a NaN. -0 sorts below +0."""
    return ~format.get_magnitude(a) if format.is_negative(a) else format.get_magnitude(a)


def compute_maximum(format: FloatFormat, a: int, b: int) -> int:
    """Return the larger of `a` and `b`, or a NaN if either is a NaN."""
    if format.is_nan(a) or format.is_nan(b):
        return round_result(format, math.nan, a, b)
    return b if _get_order_key(format, a) < _get_order_key(format, b) else a


def compute_minimum(format: FloatFormat, a: int, b: int) -> int:
    """Return the smaller of `a` and `b`, or a NaN if either is a NaN."""
    if format.is_nan(a) or format.is_nan(b):
        return round_result(format, math.nan, a, b)
    return b if _get_order_key(format, b) < _get_order_key(format, a) else a


def compute_maxnum(format: FloatFormat, a: int, b: int) -> int:
    """Return the larger of `a` and `b`, ignoring a NaN operand."""
    return b if format.is_nan(a) else a if format.is_nan(b) else compute_maximum(format, a, b)


def compute_minnum(format: FloatFormat, a: int, b: int) -> int:
    """Return the smaller of `a` and `b`, ignoring a NaN operand."""
    return b if format.is_nan(a) else a if format.is_nan(b) else compute_minimum(format, a, b)


def compute_clamp(format: FloatFormat, a: int, low: int, high: int) -> int:
    return compute_maximum(format, compute_minimum(format, a, high), low)
