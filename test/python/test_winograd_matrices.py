"""The Winograd matrices, checked in exact arithmetic."""

from fractions import Fraction
from itertools import product

import pytest

from pyopt import api
from pyopt.dialects.linalg.attributes import WINOGRAD_FMR
from pyopt.dialects.linalg.winograd_matrices import VARIANTS


def to_fractions(matrix):
    return [[Fraction(entry, matrix.denominator) for entry in row] for row in matrix.rows]


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_transforms_compute_a_correlation(variant):
    """Output i is bilinear in the taps g and the inputs d, so its coefficients decide it for all of them.

    That of g[tap] * d[position] must be 1 if position is i + tap, and otherwise 0. The two-dimensional
    coefficients are products of two of these.
    """
    filter, input, output = map(to_fractions, (variant.filter, variant.input, variant.output))
    for i, tap, position in product(range(variant.m), range(variant.r), range(variant.alpha)):
        terms = [a * g[tap] * b[position] for a, g, b in zip(output[i], filter, input, strict=True)]
        assert variant.scale * sum(terms) == (position == i + tap)


def test_variants_are_in_the_order_of_the_attribute():
    assert {variant.name: number for number, variant in enumerate(VARIANTS)} == WINOGRAD_FMR.cases


@pytest.mark.parametrize("name", ["bf16", "f16", "tf32", "f32", "f64", "f80", "f128"])
def test_each_entry_is_the_nearest_float(name):
    element = api.parse_type(name)
    for variant in VARIANTS:
        for matrix in (variant.filter, variant.input, variant.output):
            exact = [entry for row in to_fractions(matrix) for entry in row]
            for expected, bits in zip(exact, matrix.to_attribute(element).get_values(), strict=True):
                significand, exponent = element.format.split(bits)
                last_place = Fraction(2) ** exponent
                assert element.format.is_negative(bits) == (expected < 0)
                assert abs(significand * last_place - abs(expected)) <= last_place / 2
