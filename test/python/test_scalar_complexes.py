"""The complex kernels against NumPy."""

import cmath

import numpy as np
import pytest

from pyopt.scalar import complexes

POINTS = [1e-9 - 2e-9j, 0.25 + 0.1j, -0.7 + 0j, 3 - 4j, -2.5 + 6j, 1j]


@pytest.mark.parametrize(
    ("kernel", "reference"),
    [
        (complexes.compute_abs, np.abs),
        (complexes.compute_angle, np.angle),
        (complexes.cos, np.cos),
        (complexes.exp, np.exp),
        (complexes.compute_expm1, np.expm1),
        (complexes.compute_log, np.log),
        (complexes.compute_rsqrt, lambda z: 1 / np.sqrt(z)),
        (complexes.compute_sign, lambda z: z / np.abs(z)),
        (complexes.tanh, np.tanh),
    ],
)
def test_functions(kernel, reference):
    np.testing.assert_allclose([kernel(z) for z in POINTS], reference(np.array(POINTS)), rtol=1e-12)


def test_log1p_keeps_the_digits_of_small_numbers():
    np.testing.assert_allclose(
        [complexes.compute_log1p(complexes.compute_expm1(z)) for z in POINTS[:3]], POINTS[:3], rtol=1e-12
    )


def test_atan2_extends_the_real_one():
    assert complexes.compute_atan2(1 + 0j, -2 + 0j) == pytest.approx(np.arctan2(1, -2))


def test_poles_and_overflow_do_not_raise():
    results = [
        complexes.compute_div(1 + 1j, 0j),
        complexes.compute_log(0j),
        complexes.exp(1e9 + 1j),
        complexes.compute_pow(0j, -1),
    ]
    assert all(map(cmath.isinf, results))
