"""The formulas of the elementary functions of a complex number `x + yi`."""

from math import inf, nan

from pyopt.conversion.complex_to_standard.builder import (
    ComplexBuilder,
    build_abs,
    build_extrema,
    select_parts,
)
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.expressions import Term
from pyopt.dialects.complex import ops
from pyopt.dialects.math import ops as math
from pyopt.ir.types import I1

# The minimax polynomial of (cos(y) - 1 + y^2 / 2) / y^4 in y^2 from the Cephes library, highest degree first.
_COSM1_COEFFICIENTS = (
    4.7377507964246204691685e-14,
    -1.1470284843425359765671e-11,
    2.0876754287081521758361e-9,
    -2.7557319214999787979814e-7,
    2.4801587301570552304991e-5,
    -1.3888888888888872993737e-3,
    4.1666666666666666609054e-2,
)
_COSM1_SERIES_LIMIT = 0.61685  # (pi / 4)^2


def _build_magnitude_power(builder: ComplexBuilder, x: Term, y: Term, exponent: float) -> Term:
    """`|x + yi| ** exponent`, for the exponents 1, 0.5 and -0.5, scaled so that no square overflows."""
    one = builder.create_float(1)
    larger, smaller = build_extrema(build_abs(x), build_abs(y))
    with builder.use_fastmath(builder.non_finite_flags):
        ratio = smaller / larger
        norm = ratio * ratio + one
        if exponent == 1:
            result = larger * norm.apply(math.SQRT)
        elif exponent > 0:
            quarter = builder.create_float(0.25)
            result = larger.apply(math.SQRT) * norm.apply(math.POWF, quarter)
        else:
            norm, smaller = norm.apply(math.RSQRT), smaller.apply(math.RSQRT)
            result = larger.apply(math.RSQRT) * norm.apply(math.SQRT)
        return result.compare("uno", result).select(smaller, result)  # the ratio was 0/0 or inf/inf


def build_magnitude(builder: ComplexBuilder, number: Term) -> Term:
    return _build_magnitude_power(builder, *builder.split(number), 1)


def build_angle(builder: ComplexBuilder, number: Term) -> Term:
    x, y = builder.split(number)
    return y.apply(math.ATAN2, x)


def build_sign(builder: ComplexBuilder, number: Term) -> Term:
    x, y = builder.split(number)
    zero = builder.create_float(0)
    with builder.use_fastmath():
        is_zero = x.compare("oeq", zero) & y.compare("oeq", zero)
    magnitude = builder.apply(ops.ABS, number, type=builder.type)
    return is_zero.select(number, builder.join(x / magnitude, y / magnitude))


def _build_trigonometric_terms(builder: ComplexBuilder, number: Term) -> tuple[Term, Term, Term, Term]:
    """Build `exp(y) / 2`, `exp(-y) / 2`, `sin(x)` and `cos(x)`."""
    x, y = builder.split(number)
    half, power = builder.create_float(0.5), y.apply(math.EXP)
    return half * power, half / power, x.apply(math.SIN), x.apply(math.COS)


def build_cos(builder: ComplexBuilder, number: Term) -> Term:
    growing, decaying, sine, cosine = _build_trigonometric_terms(builder, number)
    return builder.join((decaying + growing) * cosine, (decaying - growing) * sine)


def build_sin(builder: ComplexBuilder, number: Term) -> Term:
    growing, decaying, sine, cosine = _build_trigonometric_terms(builder, number)
    return builder.join((growing + decaying) * sine, (growing - decaying) * cosine)


def build_exp(builder: ComplexBuilder, number: Term) -> Term:
    """Where `exp(x)` overflows, multiply by `exp(x / 2)` twice."""
    x, y = builder.split(number)
    zero, half, infinity = builder.create_floats(0, 0.5, inf)
    power, root = x.apply(math.EXP), (x * half).apply(math.EXP)
    factors = y.apply(math.COS), y.apply(math.SIN)
    overflows = power.compare("oeq", infinity)
    with builder.use_fastmath():
        is_real = y.compare("oeq", zero)
    parts: list[Term] = []
    for factor in factors:
        direct = power * factor
        parts.append(overflows.select(root * factor * root, direct))
    return builder.join(parts[0], is_real.select(zero, parts[1]))


def _build_cosm1(builder: ComplexBuilder, y: Term) -> Term:
    """`cos(y) - 1`, by a polynomial where the subtraction would cancel."""
    minus_half, minus_one = builder.create_floats(-0.5, -1)
    direct = y.apply(math.COS) + minus_one
    square = y * y
    fourth_power = square * square
    polynomial = builder.create_float(_COSM1_COEFFICIENTS[0])
    for coefficient in _COSM1_COEFFICIENTS[1:]:
        polynomial = polynomial.apply(math.FMA, square, builder.create_float(coefficient))
    tail, head = fourth_power * polynomial, minus_half * square
    with builder.use_fastmath():
        series = tail + head
    return square.compare("oge", builder.create_float(_COSM1_SERIES_LIMIT)).select(direct, series)


def build_expm1(builder: ComplexBuilder, number: Term) -> Term:
    x, y = builder.split(number)
    zero, one = builder.create_floats(0, 1)
    expm1 = x.apply(math.EXPM1)
    power, sine, cosm1 = expm1 + one, y.apply(math.SIN), _build_cosm1(builder, y)
    real = expm1 * (cosm1 + one) + cosm1
    return builder.join(real, y.compare("oeq", zero).select(zero, power * sine))


def build_log(builder: ComplexBuilder, number: Term) -> Term:
    real = builder.apply(ops.ABS, number, type=builder.type).apply(math.LOG)
    return builder.join(real, build_angle(builder, number))


def build_log1p(builder: ComplexBuilder, number: Term) -> Term:
    x, y = builder.split(number)
    half, one = builder.create_floats(0.5, 1)
    shifted = x + one
    shifted_abs, y_abs = build_abs(shifted), build_abs(y)
    larger, smaller = build_extrema(shifted_abs, y_abs)
    larger_minus_one = shifted.compare("ogt", y_abs).select(x, larger - one)
    with builder.use_fastmath(builder.non_finite_flags):
        ratio = smaller / larger
    larger_log = larger_minus_one.apply(math.LOG1P)
    with builder.use_fastmath(builder.non_finite_flags):
        real = half * (ratio * ratio).apply(math.LOG1P) + larger_log
        real = real.compare("uno", real).select(smaller, real)
    return builder.join(real, y.apply(math.ATAN2, shifted))


def build_sqrt(builder: ComplexBuilder, number: Term) -> Term:
    zero, half = builder.create_floats(0, 0.5)
    x, y = builder.split(number)
    magnitude = _build_magnitude_power(builder, x, y, 0.5)
    angle = y.apply(math.ATAN2, x) * half
    cosine, sine = angle.apply(math.COS), angle.apply(math.SIN)
    is_real, real = sine.compare("oeq", zero), magnitude * cosine
    imaginary = is_real.select(zero, magnitude * sine)
    if not builder.assumes_finite:
        infinity, minus_infinity, not_a_number = builder.create_floats(inf, -inf, nan)
        y_abs = build_abs(y)
        y_is_infinite, y_is_finite = y_abs.compare("oeq", infinity), y_abs.compare("one", infinity)
        x_is_highest, x_is_lowest = x.compare("oeq", infinity), x.compare("oeq", minus_infinity)
        real = (x_is_lowest & y_is_finite).select(zero, real)
        real = (y_is_infinite | x_is_highest).select(infinity, real)
        signed_infinity = infinity.apply(math.COPYSIGN, y)
        with builder.use_fastmath():
            imaginary = magnitude.compare("uno", magnitude).select(not_a_number, imaginary)
        imaginary = (y_is_infinite | x_is_lowest).select(signed_infinity, imaginary)
    return builder.join(*select_parts(magnitude.compare("oeq", zero), (zero, zero), (real, imaginary)))


def build_rsqrt(builder: ComplexBuilder, number: Term) -> Term:
    zero, infinity, minus_half, not_a_number = builder.create_floats(0, inf, -0.5, nan)
    x, y = builder.split(number)
    magnitude = _build_magnitude_power(builder, x, y, -0.5)
    angle = y.apply(math.ATAN2, x) * minus_half
    cosine, sine = angle.apply(math.COS), angle.apply(math.SIN)
    result = magnitude * cosine, magnitude * sine
    if not builder.assumes_finite:
        minus_one = builder.create_float(-1)
        signed_zeros = zero.apply(math.COPYSIGN, x), minus_one * zero.apply(math.COPYSIGN, y)
        x_abs, y_abs = build_abs(x), build_abs(y)
        y_is_infinite, x_is_nan = y_abs.compare("oeq", infinity), x.compare("uno", x)
        x_is_infinite = x_abs.compare("oeq", infinity)
        result = select_parts(y_is_infinite & x_is_nan | x_is_infinite, signed_zeros, result)
    is_zero = x.compare("oeq", zero) & y.compare("oeq", zero)
    return builder.join(*select_parts(is_zero, (infinity, not_a_number), result))


def _build_tanh_parts(builder: ComplexBuilder, x: Term, y: Term, minus_one: Term) -> tuple[Term, Term]:
    infinity, four = builder.create_floats(inf, 4)
    doubled = x + x
    negated = minus_one * doubled
    growing, decaying = doubled.apply(math.EXPM1), negated.apply(math.EXPM1)
    real_numerator, cosine = growing - decaying, y.apply(math.COS)
    cosine_term = cosine * cosine * four
    imaginary_numerator = four * (cosine * y.apply(math.SIN))
    exponential_term = growing + decaying
    denominator = exponential_term + cosine_term
    overflows, limit = exponential_term.compare("oeq", infinity), minus_one.apply(math.COPYSIGN, x)
    real, imaginary = overflows.select(limit, real_numerator / denominator), imaginary_numerator / denominator
    if builder.assumes_finite:
        return real, imaginary
    x_abs = build_abs(x)
    zero, not_a_number = builder.create_floats(0, nan)
    x_is_infinite, y_is_zero = x_abs.compare("oeq", infinity), y.compare("oeq", zero)
    x_is_finite = x_is_infinite ^ builder.create_int(1, I1)
    has_nan = imaginary_numerator.compare("uno", imaginary_numerator)
    is_nan, is_real = has_nan & x_is_finite, y_is_zero | x_is_infinite & has_nan
    return is_nan.select(not_a_number, real), is_real.select(zero, imaginary)


def build_tanh(builder: ComplexBuilder, number: Term) -> Term:
    return builder.join(*_build_tanh_parts(builder, *builder.split(number), builder.create_float(-1)))


def build_tan(builder: ComplexBuilder, number: Term) -> Term:
    """`-i * tanh(i * number)`"""
    x, y = builder.split(number)
    minus_one = builder.create_float(-1)
    real, imaginary = _build_tanh_parts(builder, y * minus_one, x, minus_one)
    return builder.join(imaginary, real * minus_one)


def build_pow(builder: ComplexBuilder, base: Term, exponent: Term) -> Term:
    """`(x + yi) ** (c + di)` in polar form, with exact results for the bases 0, 1 and infinity."""
    (c, d), (x, y) = builder.split(exponent), builder.split(base)
    radius = builder.apply(ops.ABS, base, type=builder.type)
    power, negated, angle = radius.apply(math.POWF, c), -d, y.apply(math.ATAN2, x)
    magnitude, logarithm = power * (negated * angle).apply(math.EXP), radius.apply(math.LOG)
    phase = c * angle + d * logarithm
    cosine, sine = phase.apply(math.COS), phase.apply(math.SIN)
    infinity, zero, one = builder.create_floats(inf, 0, 1)
    complex_one, complex_zero, complex_infinity = [builder.join(real, zero) for real in (one, zero, infinity)]
    base_is_zero, d_is_zero, c_is_zero, y_is_zero = [term.compare("oeq", zero) for term in (radius, d, c, y)]
    c_is_non_negative = zero.compare("ole", c)
    parts = magnitude * cosine, magnitude * sine
    power_of_zero, result = c_is_zero.select(complex_one, complex_zero), builder.join(*parts)
    result = (base_is_zero & d_is_zero & c_is_non_negative).select(power_of_zero, result)
    result = (c_is_zero & d_is_zero).select(complex_one, result)
    result = (x.compare("oeq", one) & y_is_zero).select(complex_one, result)
    base_is_infinite = x.compare("oeq", infinity) & y_is_zero
    result = (base_is_infinite & (d_is_zero & c.compare("ogt", zero))).select(complex_infinity, result)
    return (base_is_infinite & (d_is_zero & c.compare("olt", zero))).select(complex_zero, result)


def build_powi(builder: ComplexBuilder, base: Term, exponent: Term) -> Term:
    converted = builder.join(exponent.cast(arith.SITOFP, builder.type), builder.create_float(0))
    return base.apply(ops.POW, converted)


def build_atan2(builder: ComplexBuilder, lhs: Term, rhs: Term) -> Term:
    """`-i * log((rhs + i * lhs) / sqrt(rhs ** 2 + lhs ** 2))`"""
    radius = rhs.apply(ops.MUL, rhs).apply(ops.ADD, lhs.apply(ops.MUL, lhs)).apply(ops.SQRT)
    zero, one = builder.create_floats(0, 1)
    point = rhs.apply(ops.ADD, builder.join(zero, one).apply(ops.MUL, lhs))
    logarithm = point.apply(ops.DIV, radius).apply(ops.LOG)
    return builder.join(zero, builder.create_float(-1)).apply(ops.MUL, logarithm)
