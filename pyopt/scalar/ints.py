"""Integer kernels. Each takes the bit width first; values are held signed, so an i1 true is -1."""

from collections.abc import Callable

from pyopt.scalar.undefined import Poison, Undefined
from pyopt.support.integers import ceil_divide

type Unary = Callable[[int, int], int]
type Binary = Callable[[int, int, int], int]


def wrap_signed(width: int, value: int) -> int:
    """Return the signed integer that has the low `width` bits of `value`."""
    if value.bit_length() < width:
        return value
    if width == 0:
        return 0
    half = 1 << (width - 1)
    return ((value + half) & (half + half - 1)) - half


def to_unsigned(width: int, value: int) -> int:
    """Return the `width` bits of the signed `value`, interpreted as unsigned."""
    return value if value >= 0 else value + (1 << width)


def get_signed_min(width: int) -> int:
    return -((1 << width) >> 1)


def get_signed_max(width: int) -> int:
    return ((1 << width) - 1) >> 1


def compute_add(width: int, a: int, b: int) -> int:
    return wrap_signed(width, a + b)


def compute_sub(width: int, a: int, b: int) -> int:
    return wrap_signed(width, a - b)


def compute_mul(width: int, a: int, b: int) -> int:
    return wrap_signed(width, a * b)


def compute_carry(width: int, a: int, b: int) -> int:
    """Return whether the unsigned sum of `a` and `b` overflows, as an i1."""
    return -((to_unsigned(width, a) + to_unsigned(width, b)) >> width)


def multiply_high_signed(width: int, a: int, b: int) -> int:
    return (a * b) >> width


def multiply_high_unsigned(width: int, a: int, b: int) -> int:
    return wrap_signed(width, (to_unsigned(width, a) * to_unsigned(width, b)) >> width)


def _check_divisor(b: int) -> int:
    if b == 0:
        raise Undefined("division by zero")
    return b


def _check_signed_quotient(width: int, quotient: int) -> int:
    if wrap_signed(width, quotient) != quotient:
        raise Undefined("signed division overflows")
    return quotient


def divide_signed(width: int, a: int, b: int) -> int:
    """Divide `a` by `b`, rounding toward zero."""
    quotient = abs(a) // abs(_check_divisor(b))
    return _check_signed_quotient(width, quotient if (a < 0) == (b < 0) else -quotient)


def divide_floor_signed(width: int, a: int, b: int) -> int:
    return _check_signed_quotient(width, a // _check_divisor(b))


def divide_ceil_signed(width: int, a: int, b: int) -> int:
    return _check_signed_quotient(width, ceil_divide(a, _check_divisor(b)))


def divide_unsigned(width: int, a: int, b: int) -> int:
    return wrap_signed(width, to_unsigned(width, a) // to_unsigned(width, _check_divisor(b)))


def divide_ceil_unsigned(width: int, a: int, b: int) -> int:
    return wrap_signed(width, -(-to_unsigned(width, a) // to_unsigned(width, _check_divisor(b))))


def compute_rem_signed(width: int, a: int, b: int) -> int:
    """Return the remainder of `a / b`, which has the sign of `a`."""
    remainder = abs(a) % abs(_check_divisor(b))
    return -remainder if a < 0 else remainder


def compute_rem_unsigned(width: int, a: int, b: int) -> int:
    return wrap_signed(width, to_unsigned(width, a) % to_unsigned(width, _check_divisor(b)))


def compute_and(width: int, a: int, b: int) -> int:
    return a & b


def compute_or(width: int, a: int, b: int) -> int:
    return a | b


def compute_xor(width: int, a: int, b: int) -> int:
    return a ^ b


def _check_shift_amount(width: int, b: int) -> int:
    if not 0 <= b < width:
        raise Poison("shift by the bit width or more")
    return b


def shift_left(width: int, a: int, b: int) -> int:
    return wrap_signed(width, a << _check_shift_amount(width, b))


def shift_right_signed(width: int, a: int, b: int) -> int:
    return a >> _check_shift_amount(width, b)


def shift_right_unsigned(width: int, a: int, b: int) -> int:
    return wrap_signed(width, to_unsigned(width, a) >> _check_shift_amount(width, b))


def compute_max_signed(width: int, a: int, b: int) -> int:
    return max(a, b)


def compute_min_signed(width: int, a: int, b: int) -> int:
    return min(a, b)


def compute_max_unsigned(width: int, a: int, b: int) -> int:
    return max(a, b) if (a < 0) == (b < 0) else min(a, b)


def compute_min_unsigned(width: int, a: int, b: int) -> int:
    return min(a, b) if (a < 0) == (b < 0) else max(a, b)


def compute_pow(width: int, base: int, exponent: int) -> int:
    """Raise `base` to `exponent`. A negative one yields `1 / base**-exponent`, rounded toward zero."""
    if exponent < 0 and abs(_check_divisor(base)) != 1:
        return 0
    return wrap_signed(width, pow(base, abs(exponent), 1 << width))


def compute_abs(width: int, a: int) -> int:
    return wrap_signed(width, abs(a))


def count_leading_zeros(width: int, a: int) -> int:
    return wrap_signed(width, width - to_unsigned(width, a).bit_length())


def count_trailing_zeros(width: int, a: int) -> int:
    return wrap_signed(width, (a & -a).bit_length() - 1 if a else width)


def count_set_bits(width: int, a: int) -> int:
    return wrap_signed(width, to_unsigned(width, a).bit_count())
