"""The float formats and kernels against NumPy, on edge cases and seeded random bits."""

import itertools
import random

import numpy as np
import pytest

from pyopt.scalar import casts, comparisons, floats, functions
from pyopt.scalar.float_text import format_float
from pyopt.scalar.formats import DOUBLE, FORMATS, SINGLE
from pyopt.scalar.undefined import Poison

DTYPES = {"f16": np.float16, "f32": np.float32, "f64": np.float64}
if np.finfo(np.longdouble).nmant in (63, 112):
    DTYPES["f80" if np.finfo(np.longdouble).nmant == 63 else "f128"] = np.longdouble

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def generate_samples(format, count=24):
    rng = random.Random(format.width)
    magnitudes = [0, 1, 1 << format.fraction_bits, format.max_magnitude, format.max_magnitude + 1]
    magnitudes += [rng.randrange(format.max_magnitude) for _ in range(count // 2)]
    edges = [format.encode(negative, size) for size in magnitudes for negative in (False, True)]
    plain = [0.5, -0.5, 1.0, -1.0, 1.5, 2.5, -2.5, 3.0] + [rng.uniform(-9, 9) for _ in range(count)]
    return [*edges, format.get_nan(), *map(format.from_float, plain)]


def to_numpy_float(format, bits):
    dtype = np.dtype(DTYPES[format.name])
    return np.frombuffer(bits.to_bytes(dtype.itemsize, "little"), dtype)[0]


def assert_same(format, bits, expected):
    actual = to_numpy_float(format, bits)
    assert actual == expected or (np.isnan(actual) and np.isnan(expected))
    assert np.isnan(actual) or np.signbit(actual) == np.signbit(expected)


@pytest.fixture(params=DTYPES)
def format(request):
    return FORMATS[request.param]


@pytest.mark.parametrize(
    ("kernel", "reference"),
    [
        (floats.compute_add, np.add),
        (floats.compute_sub, np.subtract),
        (floats.compute_mul, np.multiply),
        (floats.compute_div, np.divide),
        (floats.compute_rem, np.fmod),
        (floats.copy_sign, np.copysign),
    ],
)
def test_arithmetic_is_exact(format, kernel, reference):
    for a, b in itertools.product(generate_samples(format, 12), repeat=2):
        assert_same(
            format, kernel(format, a, b), reference(to_numpy_float(format, a), to_numpy_float(format, b))
        )


@pytest.mark.parametrize(
    ("kernel", "reference"),
    [
        (floats.compute_neg, np.negative),
        (floats.compute_abs, np.abs),
        (floats.compute_sqrt, np.sqrt),
        (functions.round_up, np.ceil),
        (functions.round_down, np.floor),
        (functions.round_toward_zero, np.trunc),
        (functions.round_even, np.rint),
    ],
)
def test_exact_functions(format, kernel, reference):
    for a in generate_samples(format):
        assert_same(format, kernel(format, a), reference(to_numpy_float(format, a)))


APPROXIMATED = (
    "acos acosh asin asinh atan atanh cbrt cos cosh exp exp2 expm1 log log10 log1p log2 sin sinh tan tanh"
)


@pytest.mark.parametrize("name", APPROXIMATED.split())
def test_approximated_functions(name):
    reference = getattr(np, "arc" + name[1:] if name[0] == "a" else name)
    values = generate_samples(DOUBLE)
    actual = [DOUBLE.to_float(getattr(functions, name)(DOUBLE, a)) for a in values]
    np.testing.assert_allclose(actual, reference([DOUBLE.to_float(a) for a in values]), rtol=1e-14)


def test_power():
    pairs = list(itertools.product(generate_samples(DOUBLE, 4), repeat=2))
    actual = [DOUBLE.to_float(functions.compute_pow(DOUBLE, a, b)) for a, b in pairs]
    expected = np.power(*np.array(pairs, np.uint64).view(np.float64).T)
    np.testing.assert_allclose(actual, expected, rtol=1e-14)


def test_fma_rounds_once():
    half = FORMATS["f16"]  # a double holds the exact result of these
    for a, b, c in itertools.product(generate_samples(half, 2), repeat=3):
        x, y, z = (np.float64(to_numpy_float(half, bits)) for bits in (a, b, c))
        assert_same(half, floats.compute_fma(half, a, b, c), np.float16(x * y + z))


def test_comparisons_and_extremes(format):
    predicates = comparisons.FLOAT_PREDICATES.split()
    for a, b in itertools.product(generate_samples(format, 2), repeat=2):
        x, y = to_numpy_float(format, a), to_numpy_float(format, b)
        for name, holds in [("oeq", x == y), ("olt", x < y), ("une", x != y), ("ule", not x > y)]:
            assert comparisons.compare_floats(predicates.index(name), format, a, b) == -int(holds)
        if x != y:
            assert_same(format, floats.compute_maximum(format, a, b), np.maximum(x, y))
            assert_same(format, floats.compute_minnum(format, a, b), np.fmin(x, y))
    assert floats.compute_minimum(format, 0, format.sign_bit) == format.sign_bit


@pytest.mark.parametrize("target", ["f32", "f64"])
def test_conversions(format, target):
    for a in generate_samples(format):
        assert_same(
            FORMATS[target], FORMATS[target].convert(format, a), DTYPES[target](to_numpy_float(format, a))
        )


def test_a_wide_integer_rounds_once():
    assert SINGLE.to_float(SINGLE.from_int(2**60 + 2**36 + 1)) == 2.0**60 + 2.0**37


@pytest.mark.parametrize(
    ("mode", "expected"),
    [
        (casts.TO_NEAREST_EVEN, [2048, -2048, np.inf]),
        (casts.DOWNWARD, [2048, -2050, 65504]),
        (casts.UPWARD, [2050, -2048, np.inf]),
        (casts.TOWARD_ZERO, [2048, -2048, 65504]),
        (casts.TO_NEAREST_AWAY, [2050, -2050, np.inf]),
    ],
)
def test_rounding_modes(mode, expected):
    half = FORMATS["f16"]
    rounded = [casts.resize_float(SINGLE, half, SINGLE.from_float(x), mode) for x in (2049, -2049, 1e9)]
    assert [half.to_float(bits) for bits in rounded] == expected


def test_float_to_integer():
    assert casts.convert_float_to_signed(SINGLE, 8, SINGLE.from_float(-128.9)) == -128
    assert casts.convert_float_to_unsigned(SINGLE, 8, SINGLE.from_float(255.5)) == -1
    with pytest.raises(Poison):
        casts.convert_float_to_signed(SINGLE, 8, SINGLE.from_float(128.0))


@pytest.mark.parametrize(
    ("name", "largest"),
    [
        ("f4E2M1FN", 6),
        ("f6E2M3FN", 7.5),
        ("f6E3M2FN", 28),
        ("f8E3M4", 15.5),
        ("f8E4M3", 240),
        ("f8E4M3FN", 448),
        ("f8E4M3FNUZ", 240),
        ("f8E4M3B11FNUZ", 30),
        ("f8E5M2", 57344),
        ("f8E5M2FNUZ", 57344),
        ("f8E8M0FNU", 2.0**127),
    ],
)
def test_small_formats(name, largest):
    small = FORMATS[name]
    finite = [bits for bits in range(1 << small.width) if small.is_finite(bits)]
    assert max(map(small.to_float, finite)) == largest
    assert [small.from_float(small.to_float(bits)) for bits in finite] == finite


@pytest.mark.parametrize(
    ("name", "value", "text"),
    [
        ("f32", 1.5, "1.500000e+00"),
        ("f32", -0.0, "-0.000000e+00"),
        ("f32", 0.7, "0.699999988"),
        ("f32", 16777215.0, "0x4B7FFFFF"),
        ("f32", 3.4028235e38, "3.40282347E+38"),
        ("f64", 1 / 3, "0.33333333333333331"),
        ("f16", np.inf, "0x7C00"),
    ],
)
def test_formatting(name, value, text):
    assert format_float(FORMATS[name], FORMATS[name].from_float(value)) == text
