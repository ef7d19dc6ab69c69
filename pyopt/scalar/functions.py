"""The functions of the math dialect.

Those that cannot be exact are computed in double precision and rounded to the format. They give C's
results at poles and outside their domains, where Python's `math` raises.
"""

import math
from collections.abc import Callable
from typing import Final

from pyopt.scalar import casts, floats
from pyopt.scalar.formats import FloatFormat


def _wrap_libm(function: Callable[[float], float], fallback: Callable[[float], float]) -> floats.Unary:
    """Return a kernel that evaluates `function` in double precision, or `fallback` where
    `function` raises.
    """

    def evaluate_kernel(format: FloatFormat, a: int) -> int:
        x = format.to_float(a)
        try:
            return floats.round_result(format, function(x), a, a)
        except OverflowError, ValueError:
            return floats.round_result(format, fallback(x), a, a)

    return evaluate_kernel


def _get_domain_error_result(x: float) -> float:
    return math.nan


def _get_overflow_result(x: float) -> float:
    return math.inf


def _get_signed_overflow_result(x: float) -> float:
    return math.copysign(math.inf, x)


def _get_result_for_pole_at_zero(x: float) -> float:
    return -math.inf if x == 0 else math.nan


def _get_result_for_pole_at_one(x: float) -> float:
    return x * math.inf if abs(x) == 1 else math.nan


acos: Final = _wrap_libm(math.acos, _get_domain_error_result)
acosh: Final = _wrap_libm(math.acosh, _get_domain_error_result)
asin: Final = _wrap_libm(math.asin, _get_domain_error_result)
asinh: Final = _wrap_libm(math.asinh, _get_domain_error_result)
atan: Final = _wrap_libm(math.atan, _get_domain_error_result)
atanh: Final = _wrap_libm(math.atanh, _get_result_for_pole_at_one)
cbrt: Final = _wrap_libm(math.cbrt, _get_domain_error_result)
cos: Final = _wrap_libm(math.cos, _get_domain_error_result)
cosh: Final = _wrap_libm(math.cosh, _get_overflow_result)
erf: Final = _wrap_libm(math.erf, _get_domain_error_result)
erfc: Final = _wrap_libm(math.erfc, _get_domain_error_result)
exp: Final = _wrap_libm(math.exp, _get_overflow_result)
exp2: Final = _wrap_libm(math.exp2, _get_overflow_result)
expm1: Final = _wrap_libm(math.expm1, _get_overflow_result)
log: Final = _wrap_libm(math.log, _get_result_for_pole_at_zero)
log10: Final = _wrap_libm(math.log10, _get_result_for_pole_at_zero)
log1p: Final = _wrap_libm(math.log1p, _get_result_for_pole_at_one)
log2: Final = _wrap_libm(math.log2, _get_result_for_pole_at_zero)
sin: Final = _wrap_libm(math.sin, _get_domain_error_result)
sinh: Final = _wrap_libm(math.sinh, _get_signed_overflow_result)
tan: Final = _wrap_libm(math.tan, _get_domain_error_result)
tanh: Final = _wrap_libm(math.tanh, _get_domain_error_result)


def compute_rsqrt(format: FloatFormat, a: int) -> int:
    """Return `1 / sqrt(a)`, rounded twice as in the lowered op."""
    return floats.compute_div(format, format.from_int(1), floats.compute_sqrt(format, a))


def compute_atan2(format: FloatFormat, a: int, b: int) -> int:
    return floats.round_result(format, math.atan2(format.to_float(a), format.to_float(b)), a, b)


def compute_pow(format: FloatFormat, a: int, b: int) -> int:
    x, y = format.to_float(a), format.to_float(b)
    try:
        value = math.pow(x, y)
    except OverflowError, ValueError:
        infinity = math.copysign(math.inf, x) if y % 2 == 1 else math.inf
        value = math.nan if x < 0 and y % 1 != 0 else infinity
    return floats.round_result(format, value, a, b)


def compute_powi(format: FloatFormat, a: int, exponent: int) -> int:
    """Raise `a` to `exponent` by repeated squaring, as the lowered op does."""
    one = product = format.from_int(1)
    remaining = abs(exponent)
    while remaining:
        if remaining & 1:
            product = floats.compute_mul(format, product, a)
        a = floats.compute_mul(format, a, a)
        remaining >>= 1
    return floats.compute_div(format, one, product) if exponent < 0 else product


def _round_to_integral(format: FloatFormat, a: int, mode: int) -> int:
    if not format.is_finite(a):
        return floats.make_quiet(format, a)
    return format.round(format.is_negative(a), abs(casts.to_integer(format, a, mode)), 0)


def round_up(format: FloatFormat, a: int) -> int:
    return _round_to_integral(format, a, casts.UPWARD)


def round_down(format: FloatFormat, a: int) -> int:
    return _round_to_integral(format, a, casts.DOWNWARD)


def round_toward_zero(format: FloatFormat, a: int) -> int:
    return _round_to_integral(format, a, casts.TOWARD_ZERO)


def round_away(format: FloatFormat, a: int) -> int:
    return _round_to_integral(format, a, casts.TO_NEAREST_AWAY)


def round_even(format: FloatFormat, a: int) -> int:
    return _round_to_integral(format, a, casts.TO_NEAREST_EVEN)


def is_finite(format: FloatFormat, a: int) -> int:
    return -1 if format.is_finite(a) else 0


def is_infinite(format: FloatFormat, a: int) -> int:
    return -1 if format.is_infinite(a) else 0


def is_nan(format: FloatFormat, a: int) -> int:
    return -1 if format.is_nan(a) else 0


def is_normal(format: FloatFormat, a: int) -> int:
    return -1 if format.is_normal(a) else 0
