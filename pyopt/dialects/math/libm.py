"""The functions of the C math library that compute math ops."""

from typing import Final

_SAME_NAMES: Final = """
    acos acosh asin asinh atan atan2 atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 floor fma log log10
    log1p log2 round roundeven rsqrt sin sinh sqrt tan tanh trunc
""".split()  # noqa: SIM905

LIBM_FUNCTIONS: Final = {
    **{f"math.{name}": name for name in _SAME_NAMES},
    "math.absf": "fabs",
    "math.powf": "pow",
}
"""The double-precision function for each op. The single-precision one has the suffix `f`."""

COMPLEX_LIBM_FUNCTIONS: Final = {
    "complex.abs": "cabs",
    "complex.angle": "carg",
    "complex.conj": "conj",
    "complex.cos": "ccos",
    "complex.log": "clog",
    "complex.pow": "cpow",
    "complex.sin": "csin",
    "complex.sqrt": "csqrt",
    "complex.tan": "ctan",
    "complex.tanh": "ctanh",
}
"""Likewise for the complex ops."""
