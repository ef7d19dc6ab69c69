"""Range inference contains the result of its scalar kernel, for every pair of i4 ranges."""

from functools import partial
from itertools import combinations_with_replacement, product

import pytest

from pyopt.scalar import casts, comparisons, int_ranges, ints
from pyopt.scalar.int_ranges import IntRange
from pyopt.scalar.undefined import Undefined

WIDTH = 4
VALUES = range(-8, 8)


def compute_mask(values):
    """Return the set of signed i4 `values` as a bit mask."""
    return sum({1 << (value & 15) for value in values})


def list_ranges():
    """Return every signed and every unsigned interval, with its values."""
    ranges = {}
    for low, high in combinations_with_replacement(range(16), 2):
        for bounds in (
            IntRange.from_unsigned(WIDTH, low, high),
            IntRange.from_signed(WIDTH, low - 8, high - 8),
        ):
            ranges[repr(bounds)] = (bounds, [value for value in VALUES if is_in_range(bounds, value)])
    return list(ranges.values())


def is_in_range(bounds, value):
    unsigned = ints.to_unsigned(bounds.width, value)
    return bounds.smin <= value <= bounds.smax and bounds.umin <= unsigned <= bounds.umax


RANGES = list_ranges()


def check_binary_inference(kernel, infer):
    results = {}
    for a, b in product(VALUES, VALUES):
        try:
            results[a, b] = compute_mask([kernel(a, b)])
        except Undefined:
            results[a, b] = 0
    allowed_masks = {}
    for lhs, lhs_values in RANGES:
        masks_by_rhs = dict.fromkeys(VALUES, 0)
        for a, b in product(lhs_values, VALUES):
            masks_by_rhs[b] |= results[a, b]
        for rhs, rhs_values in RANGES:
            inferred = infer(lhs, rhs)
            key = (inferred.umin, inferred.umax, inferred.smin, inferred.smax)
            if key not in allowed_masks:
                allowed_masks[key] = compute_mask([value for value in VALUES if is_in_range(inferred, value)])
            actual = 0
            for b in rhs_values:
                actual |= masks_by_rhs[b]
            assert actual & ~allowed_masks[key] == 0, (lhs, rhs, inferred)
            if len(lhs_values) == len(rhs_values) == 1 and actual and kernel.func is comparisons.compare_ints:
                assert allowed_masks[key] == actual


KERNELS = [*int_ranges.WRAPPING_INFERENCES, *int_ranges.BINARY_INFERENCES]


@pytest.mark.parametrize("kernel", KERNELS, ids=lambda kernel: kernel.__name__)
def test_binary_kernels(kernel):
    check_binary_inference(partial(kernel, WIDTH), partial(int_ranges.infer_binary, kernel))


def compute_without_wrapping(kernel, flag, a, b):
    """Return the result of `kernel`, or raise Undefined if it wraps in the way that `flag` excludes."""
    interpret = partial(ints.to_unsigned, WIDTH) if flag == int_ranges.NO_UNSIGNED_WRAP else int
    result = kernel(WIDTH, a, b)
    if interpret(result) != kernel(64, interpret(a), interpret(b)):
        raise Undefined("overflow")
    return result


@pytest.mark.parametrize("flag", [int_ranges.NO_SIGNED_WRAP, int_ranges.NO_UNSIGNED_WRAP])
@pytest.mark.parametrize("kernel", int_ranges.WRAPPING_INFERENCES, ids=lambda kernel: kernel.__name__)
def test_overflow_flags(kernel, flag):
    infer = partial(int_ranges.infer_binary, kernel, flags=flag)
    check_binary_inference(partial(compute_without_wrapping, kernel, flag), infer)


@pytest.mark.parametrize("predicate", range(len(comparisons.INT_RELATIONS)))
def test_comparisons(predicate):
    check_binary_inference(
        partial(comparisons.compare_ints, predicate), partial(int_ranges.infer_comparison, predicate)
    )


@pytest.mark.parametrize("width", range(1, 7))
@pytest.mark.parametrize("kernel", [casts.resize_signed, casts.resize_unsigned])
def test_casts(kernel, width):
    for bounds, values in RANGES:
        inferred = int_ranges.infer_resize(bounds, width, kernel is casts.resize_signed)
        assert all(is_in_range(inferred, kernel(WIDTH, width, value)) for value in values), bounds


def test_ranges_are_tight():
    digit = IntRange.from_signed(8, 0, 9)
    assert repr(int_ranges.infer_binary(ints.compute_mul, digit, digit)) == "unsigned [0, 81], signed [0, 81]"
    assert (
        int_ranges.infer_binary(ints.divide_unsigned, digit, IntRange.from_constant(8, 10)).get_constant()
        == 0
    )
