"""The formulas of complex division."""

from math import inf

from pyopt.conversion.complex_to_standard.builder import ComplexBuilder, Parts, build_abs, select_parts
from pyopt.dialects.arith.expressions import Term
from pyopt.dialects.math import ops as math


def divide_algebraically(builder: ComplexBuilder, lhs: Term, rhs: Term) -> Term:
    """`(a + bi) / (c + di)` by the textbook formula, whose denominator may overflow."""
    (a, b), (c, d) = builder.split(lhs), builder.split(rhs)
    norm = c * c + d * d
    real, imaginary = a * c + b * d, b * c - a * d
    return builder.join(real / norm, imaginary / norm)


def divide_with_range_reduction(builder: ComplexBuilder, lhs: Term, rhs: Term) -> Term:
    """`(a + bi) / (c + di)` by Smith's algorithm, and by the rules of C Annex G where that gives NaN."""
    (a, b), (c, d) = builder.split(lhs), builder.split(rhs)
    flags = builder.fastmath
    ratio = c / d
    denominator = d + ratio * c
    scaled_by_d = (a * ratio + b) / denominator, (b * ratio - a) / denominator
    ratio = d / c
    denominator = c + ratio * d
    scaled_by_c = (a + b * ratio) / denominator, (b - a * ratio) / denominator
    zero = builder.create_float(0)

    def build_flagged_abs(part: Term) -> Term:
        with builder.use_fastmath(flags):
            return build_abs(part)

    def build_directions(are_infinite: Parts, parts: Parts) -> list[Term]:
        """1 for an infinite part and otherwise 0, with the sign of the part."""
        return [test.select(one, zero).apply(math.COPYSIGN, part) for test, part in zip(are_infinite, parts)]

    with builder.use_fastmath():  # the special cases test for NaN and infinity
        c_is_zero = (c_abs := build_flagged_abs(c)).compare("oeq", zero)
        d_is_zero = (d_abs := build_flagged_abs(d)).compare("oeq", zero)
        divides_by_zero = (a.compare("ord", zero) | b.compare("ord", zero)) & (c_is_zero & d_is_zero)
        infinity = builder.create_float(inf)
        signed_infinity = infinity.apply(math.COPYSIGN, c)
        with builder.use_fastmath(flags):
            by_zero = signed_infinity * a, signed_infinity * b

        rhs_is_finite = c_abs.compare("one", infinity) & d_abs.compare("one", infinity)
        a_is_infinite = (a_abs := build_flagged_abs(a)).compare("oeq", infinity)
        b_is_infinite = (b_abs := build_flagged_abs(b)).compare("oeq", infinity)
        has_infinite_lhs = (a_is_infinite | b_is_infinite) & rhs_is_finite
        one = builder.create_float(1)
        x, y = build_directions((a_is_infinite, b_is_infinite), (a, b))
        with builder.use_fastmath(flags):
            real, subtrahend = infinity * (x * c + y * d), x * d
            of_infinity = real, infinity * (y * c - subtrahend)

        lhs_is_finite = a_abs.compare("one", infinity) & b_abs.compare("one", infinity)
        are_infinite = c_abs.compare("oeq", infinity), d_abs.compare("oeq", infinity)
        has_infinite_rhs = lhs_is_finite & (are_infinite[0] | are_infinite[1])
        x, y = build_directions(are_infinite, (c, d))
        with builder.use_fastmath(flags):
            by_infinity = zero * (a * x + b * y), zero * (b * x - a * y)

        quotient = select_parts(c_abs.compare("olt", d_abs), scaled_by_d, scaled_by_c)
        special = select_parts(has_infinite_rhs, by_infinity, quotient)
        special = select_parts(divides_by_zero, by_zero, select_parts(has_infinite_lhs, of_infinity, special))
        is_nan = quotient[0].compare("uno", zero) & quotient[1].compare("uno", zero)
        return builder.join(*select_parts(is_nan, special, quotient))
