"""The integer kernels against NumPy, on every pair of i8 values."""

import operator

import numpy as np
import pytest

from pyopt.scalar import casts, comparisons, ints
from pyopt.scalar.undefined import Poison, Undefined

VALUES = np.arange(-128, 128, dtype=np.int8)
A, B = (grid.ravel() for grid in np.meshgrid(VALUES, VALUES))
UA, UB = A.view(np.uint8), B.view(np.uint8)
ALWAYS = np.full(A.shape, True)
NONZERO = B != 0
DIVIDES = NONZERO & ~((A == -128) & (B == -1))
SHIFTS = UB < 8

BINARY = [
    (ints.compute_add, ALWAYS, lambda: A + B),
    (ints.compute_sub, ALWAYS, lambda: A - B),
    (ints.compute_mul, ALWAYS, lambda: A * B),
    (ints.compute_carry, ALWAYS, lambda: -(UA + UB < UA).astype(np.int8)),
    (ints.multiply_high_signed, ALWAYS, lambda: (A.astype(np.int16) * B) >> 8),
    (ints.multiply_high_unsigned, ALWAYS, lambda: (UA.astype(np.uint16) * UB) >> 8),
    (ints.divide_signed, DIVIDES, lambda: np.trunc(A / B)),
    (ints.divide_floor_signed, DIVIDES, lambda: np.floor(A / B)),
    (ints.divide_ceil_signed, DIVIDES, lambda: np.ceil(A / B)),
    (ints.divide_unsigned, NONZERO, lambda: UA // UB),
    (ints.divide_ceil_unsigned, NONZERO, lambda: np.ceil(UA / UB)),
    (ints.compute_rem_signed, NONZERO, lambda: np.fmod(A, B)),
    (ints.compute_rem_unsigned, NONZERO, lambda: UA % UB),
    (ints.compute_and, ALWAYS, lambda: A & B),
    (ints.compute_or, ALWAYS, lambda: A | B),
    (ints.compute_xor, ALWAYS, lambda: A ^ B),
    (ints.shift_left, SHIFTS, lambda: UA << UB),
    (ints.shift_right_signed, SHIFTS, lambda: A >> B),
    (ints.shift_right_unsigned, SHIFTS, lambda: UA >> UB),
    (ints.compute_max_signed, ALWAYS, lambda: np.maximum(A, B)),
    (ints.compute_min_signed, ALWAYS, lambda: np.minimum(A, B)),
    (ints.compute_max_unsigned, ALWAYS, lambda: np.maximum(UA, UB)),
    (ints.compute_min_unsigned, ALWAYS, lambda: np.minimum(UA, UB)),
]


def evaluate_kernel(kernel, *arguments):
    try:
        return kernel(*arguments)
    except Undefined:
        return None


@pytest.mark.parametrize(("kernel", "defined", "reference"), BINARY, ids=[row[0].__name__ for row in BINARY])
def test_binary(kernel, defined, reference):
    with np.errstate(all="ignore"):
        expected = reference().astype(np.int64).astype(np.int8)
    actual = [evaluate_kernel(kernel, 8, a, b) for a, b in zip(A.tolist(), B.tolist())]
    assert actual == [value if ok else None for value, ok in zip(expected.tolist(), defined)]


@pytest.mark.parametrize(("predicate", "name"), list(enumerate(comparisons.INT_PREDICATES.split())))
def test_comparison(predicate, name):
    expected = getattr(operator, name[-2:])(*((UA, UB) if name[0] == "u" else (A, B)))[::7].tolist()
    pairs = list(zip(A[::7].tolist(), B[::7].tolist()))
    compare = comparisons.compare_ints
    assert [compare(predicate, a, b) == -1 for a, b in pairs] == expected
    assert [compare(comparisons.swap_predicate(predicate), b, a) == -1 for a, b in pairs] == expected
    assert [compare(comparisons.invert_predicate(predicate), a, b) == 0 for a, b in pairs] == expected


def test_bit_counts_and_casts():
    for a in VALUES.tolist():
        bits = np.binary_repr(a, 8)
        assert ints.count_leading_zeros(8, a) == 8 - len(bits.lstrip("0"))
        assert ints.count_trailing_zeros(8, a) == 8 - len(bits.rstrip("0"))
        assert ints.count_set_bits(8, a) == bits.count("1")
        assert casts.resize_unsigned(8, 16, a) == int(bits, 2)
        assert casts.resize_signed(8, 1, a) == -int(bits[-1])


def test_power():
    for exponent in (0, 1, 2, 7, 100):
        assert [ints.compute_pow(8, a, exponent) for a in VALUES.tolist()] == (VALUES**exponent).tolist()
    assert [evaluate_kernel(ints.compute_pow, 8, a, -3) for a in (-2, -1, 0, 1, 2)] == [0, -1, None, 1, 0]


def test_a_long_shift_is_only_poison():
    with pytest.raises(Poison):
        ints.shift_left(8, 1, 8)
    with pytest.raises(Undefined) as raised:
        ints.divide_signed(8, 1, 0)
    assert not isinstance(raised.value, Poison)
