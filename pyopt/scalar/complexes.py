"""Complex kernels. They take and return Python numbers, which the caller rounds.

They return infinities and NaNs where `cmath` raises.
"""

import cmath
import math
from collections.abc import Callable
from typing import Final

from pyopt.scalar.floats import divide_doubles

_INVALID: Final = complex(math.nan, math.nan)
_MAX_EXPONENT: Final = 700.0  # `math.exp` of this is finite


def _wrap_cmath(function: Callable[[complex], complex]) -> Callable[[complex], complex]:
    def evaluate_kernel(z: complex) -> complex:
        try:
            return function(z)
        except OverflowError:
            return _compute_by_scaling(function, z)
        except ValueError:
            return _INVALID

    return evaluate_kernel


def _compute_by_scaling(function: Callable[[complex], complex], z: complex) -> complex:
    """Return `function(z)` for `exp`, `sin` or `cos`, where a part overflows and must keep its sign."""
    exponent = z.real if function is cmath.exp else z.imag
    clamped = math.copysign(_MAX_EXPONENT, exponent)
    result = function(complex(clamped, z.imag) if function is cmath.exp else complex(z.real, clamped))
    scale = math.exp(min((abs(exponent) - _MAX_EXPONENT) / 2, _MAX_EXPONENT))
    return complex(result.real * scale * scale, result.imag * scale * scale)


cos: Final = _wrap_cmath(cmath.cos)
exp: Final = _wrap_cmath(cmath.exp)
sin: Final = _wrap_cmath(cmath.sin)
sqrt: Final = _wrap_cmath(cmath.sqrt)
tan: Final = _wrap_cmath(cmath.tan)
tanh: Final = _wrap_cmath(cmath.tanh)


def get_real_part(z: complex) -> float:
    return z.real


def get_imaginary_part(z: complex) -> float:
    return z.imag


def compute_abs(z: complex) -> float:
    return math.hypot(z.real, z.imag)


def compute_angle(z: complex) -> float:
    return math.atan2(z.imag, z.real)


def compute_conjugate(z: complex) -> complex:
    return z.conjugate()


def compute_mul(z: complex, w: complex) -> complex:
    """Multiply as MLIR's lowerings do. Python's `*` also recovers infinities from NaN parts."""
    return complex(z.real * w.real - z.imag * w.imag, z.imag * w.real + z.real * w.imag)


def compute_div(z: complex, w: complex) -> complex:
    return z / w if w else complex(divide_doubles(z.real, w.real), divide_doubles(z.imag, w.real))


def compute_log(z: complex) -> complex:
    return cmath.log(z) if z else complex(-math.inf, compute_angle(z))


def compute_log1p(z: complex) -> complex:
    if not compute_abs(z) < 0.5:
        return compute_log(z + 1)
    return complex(math.log1p(z.real * (z.real + 2) + z.imag * z.imag) / 2, compute_angle(z + 1))


def compute_expm1(z: complex) -> complex:
    if not compute_abs(z) < 0.5:
        return exp(z) - 1
    return complex(math.expm1(z.real) * math.cos(z.imag) - 2 * math.sin(z.imag / 2) ** 2, exp(z).imag)


def compute_rsqrt(z: complex) -> complex:
    return compute_div(complex(1), sqrt(z))


def compute_sign(z: complex) -> complex:
    return z / compute_abs(z) if z else z


def compute_pow(z: complex, exponent: complex | int) -> complex:
    try:
        return z**exponent
    except OverflowError:
        return exp(exponent * compute_log(z))
    except ZeroDivisionError:
        return complex(math.inf, math.nan)


def compute_atan2(y: complex, x: complex) -> complex:
    unit = complex(0, 1)
    return -unit * compute_log(compute_div(x + unit * y, sqrt(x * x + y * y)))
