"""Run tosa ops through their lowering, and compare the results with NumPy models of the specification."""

import itertools
import os

import numpy as np
import pytest
from type_text import format_shaped_type

from pyopt import api

SEED = int(os.environ.get("PYOPT_SEED", "1"))
ELEMENT_TYPES = {"bool": "i1", "uint8": "ui8", "float16": "f16", "float32": "f32"}


@pytest.fixture
def rng():
    return np.random.default_rng(SEED)


def format_type(array, is_dynamic=False):
    element = ELEMENT_TYPES.get(array.dtype.name) or f"i{8 * array.itemsize}"
    return format_shaped_type(["?"] * array.ndim if is_dynamic else array.shape, element)


def format_array(values):
    return f"array<i64: {', '.join(map(str, values))}>"


class Graph:
    """Builds a function. An array is an argument, a tuple holds a constant array, and a list is a shape."""

    def __init__(self, is_dynamic=False):
        self.is_dynamic = is_dynamic
        self.arguments, self.lines, self.types = [], [], {}

    def add_value(self, text, type):
        name = f"%v{len(self.types)}"
        self.types[name] = type
        self.lines.append(f"{name} = {text} -> {type}")
        return name

    def add_operand(self, operand):
        if isinstance(operand, str):
            return operand
        if isinstance(operand, list):
            values = f"dense<{operand}> : tensor<{len(operand)}xindex>"
            return self.add_value(
                f"tosa.const_shape {{values = {values}}} : ()", f"!tosa.shape<{len(operand)}>"
            )
        if isinstance(operand, tuple):
            type = format_type(operand[0])
            return self.add_value(
                f'"tosa.const"() <{{values = dense<"0x{operand[0].tobytes().hex()}"> : {type}}}> : ()', type
            )
        name = f"%arg{len(self.arguments)}"
        self.arguments.append(operand)
        self.types[name] = format_type(operand, self.is_dynamic)
        return name

    def add_op(self, name, operands, result, attributes=""):
        names = [self.add_operand(operand) for operand in operands]
        types = ", ".join(self.types[name] for name in names)
        type = result if isinstance(result, str) else format_type(result, self.is_dynamic)
        return self.add_value(f"tosa.{name} {', '.join(names)} {{{attributes}}} : ({types})", type)

    def format_function(self, result):
        arguments = ", ".join(f"{name}: {type}" for name, type in self.types.items() if "arg" in name)
        body = "\n".join([*self.lines, f"return {result} : {self.types[result]}"])
        return f"func.func @main({arguments}) -> {self.types[result]} {{\n{body}\n}}"

    def run(self, result, pipeline="", jit=False):
        module = api.parse(self.format_function(result))
        if pipeline:
            api.run_passes(module, pipeline)
        return api.run(module, "main", *self.arguments, jit=jit)[0]


def check_op(name, operands, expected, attributes="", is_dynamic=False, pipeline="", jit=False):
    graph = Graph(is_dynamic)
    actual = graph.run(graph.add_op(name, operands, expected, attributes), pipeline, jit)
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    if expected.dtype.kind == "f":
        np.testing.assert_allclose(actual, expected, rtol=1e-4, atol=1e-5)
    else:
        np.testing.assert_array_equal(actual, expected)


def create_scalar(value, dtype=np.int8):
    return (np.array([value], dtype),)


def generate_array(rng, shape, dtype=np.int8):
    if np.dtype(dtype).kind == "f":
        return rng.normal(size=shape).astype(dtype)
    return rng.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, dtype, endpoint=True)


def saturate_values(values, dtype):
    return np.clip(values, np.iinfo(dtype).min, np.iinfo(dtype).max).astype(dtype)


def apply_scale(values, multiplier, shift, rounds_twice=False):
    values, shift = values.astype(np.int64), np.asarray(shift, np.int64)
    rounding = (1 << shift - 1) + np.where(rounds_twice & (shift > 31), np.where(values < 0, -1, 1) << 30, 0)
    return (values * multiplier + rounding) >> shift


def get_windows(image, kernel, stride, pad, value, dilation=(1, 1)):
    """Return the windows of an NHWC `image`, indexed by n, y, x, channel, kernel y and kernel x."""
    padded = np.pad(image, [(0, 0), pad[:2], pad[2:], (0, 0)], constant_values=value)
    extent = [(size - 1) * step + 1 for size, step in zip(kernel, dilation)]
    windows = np.lib.stride_tricks.sliding_window_view(padded, extent, (1, 2))
    return windows[:, :: stride[0], :: stride[1], :, :: dilation[0], :: dilation[1]]


def compute_convolution(image, weight, bias, zero_points, stride, pad, dilation=(1, 1), is_depthwise=False):
    kernel = weight.shape[:2] if is_depthwise else weight.shape[1:3]
    windows = get_windows(image.astype(np.int32) - zero_points[0], kernel, stride, pad, 0, dilation)
    formula = "nyxchw,hwcm->nyxcm" if is_depthwise else "nyxchw,ohwc->nyxo"
    return (
        np.einsum(formula, windows, weight.astype(np.int32) - zero_points[1]).reshape(*windows.shape[:3], -1)
        + bias
    )


def compute_average_pool(image, kernel, stride, pad, zero_points):
    sums = get_windows(image.astype(np.int32) - zero_points[0], kernel, stride, pad, 0).sum((4, 5))
    counts = get_windows(np.ones(image.shape, np.int64), kernel, stride, pad, 0).sum((4, 5))
    exponents = np.ceil(np.log2(counts)).astype(np.int64)
    return saturate_values(
        apply_scale(sums, ((1 << 30) + 1 << exponents) // counts, 30 + exponents) + zero_points[1], np.int8
    )


def format_window(**arrays):
    return ", ".join(f"{name} = {format_array(values)}" for name, values in arrays.items())


def format_rescale(mode="DOUBLE_ROUND", per_channel=True, input_unsigned=False, output_unsigned=False):
    flags = (
        f"per_channel = {per_channel}, input_unsigned = {input_unsigned}, output_unsigned = {output_unsigned}"
    )
    return f"scale32 = true, {flags.lower()}, rounding_mode = {mode}"


def build_quantized_network(rng):
    """Return a graph of conv2d, depthwise_conv2d, pooling and matmul layers, its result, and NumPy's."""
    graph, data = Graph(), generate_array(rng, (2, 9, 9, 3))
    value, zero_point = graph.add_operand(data), -3

    def format_quantized(array, zero_point):
        return format_type(array).replace("i8>", f"!quant.uniform<i8:f32, 0.25:{zero_point}>>")

    def requantize_sums(value, sums, shift, zero_point):
        multipliers = rng.integers(1 << 30, 1 << 31, sums.shape[-1], np.int32)
        shifts = np.full(sums.shape[-1], shift, np.int8)
        data = saturate_values(apply_scale(sums, multipliers, shifts, True) + zero_point, np.int8)
        operands = [value, (multipliers,), (shifts,), create_scalar(0, np.int32), create_scalar(zero_point)]
        return graph.add_op("rescale", operands, format_quantized(data, zero_point), format_rescale()), data

    for name, shape, stride in [("conv2d", (4, 3, 3, 3), (2, 2)), ("depthwise_conv2d", (3, 3, 4, 2), (1, 1))]:
        weight, is_depthwise = generate_array(rng, shape), name != "conv2d"
        bias = rng.integers(-999, 999, 8 if is_depthwise else 4, np.int32)
        sums = compute_convolution(
            data, weight, bias, (zero_point, 0), stride, (1,) * 4, is_depthwise=is_depthwise
        )
        operands = [value, (weight,), (bias,), create_scalar(zero_point), create_scalar(0)]
        attributes = "acc_type = i32, " + format_window(stride=stride, pad=(1,) * 4, dilation=(1, 1))
        zero_point = -20
        value, data = requantize_sums(graph.add_op(name, operands, sums, attributes), sums, 39, zero_point)
        data = np.maximum(data, zero_point)
        value = graph.add_op("clamp", [value], graph.types[value], "min_val = -20 : i8, max_val = 127 : i8")
    window = {"kernel": (2, 2), "stride": (1, 1), "pad": (0,) * 4}
    data = get_windows(data, value=-128, **window).max((4, 5))
    value = graph.add_op("max_pool2d", [value], format_quantized(data, zero_point), format_window(**window))
    window = {"kernel": (3, 3), "stride": (2, 2), "pad": (1, 0, 1, 0)}
    data = compute_average_pool(data, zero_points=(zero_point, 5), **window)
    operands = [value, create_scalar(zero_point), create_scalar(5)]
    value = graph.add_op("avg_pool2d", operands, data, "acc_type = i32, " + format_window(**window))
    data, weight = data.reshape(1, 2, 32), generate_array(rng, (1, 32, 10))
    value = graph.add_op("reshape", [value, [1, 2, 32]], data)
    sums = (data.astype(np.int32) - 5) @ weight.astype(np.int32)
    value = graph.add_op("matmul", [value, (weight,), create_scalar(5), create_scalar(0)], sums)
    return graph, *requantize_sums(value, sums, 39, 0)


@pytest.mark.parametrize("jit", [False, True])
def test_quantized_network(rng, jit):
    graph, result, expected = build_quantized_network(rng)
    assert len(np.unique(expected)) > 10
    np.testing.assert_array_equal(graph.run(result, jit=jit), expected)


def test_quantized_network_from_the_command_line(rng, py_opt, tmp_path):
    graph, result, expected = build_quantized_network(rng)
    np.save(tmp_path / "image.npy", graph.arguments[0])
    flags = ["--run=main", "--jit", f"--arg={tmp_path}/image.npy", f"--save-results={tmp_path}"]
    py_opt(*flags, input=graph.format_function(result).encode())
    np.testing.assert_array_equal(np.load(tmp_path / "result0.npy"), expected)


@pytest.mark.parametrize(
    ("name", "model", "dtype"),
    [
        ("add", np.add, np.float32),
        ("sub", np.subtract, np.int32),
        ("maximum", np.maximum, np.uint8),
        ("minimum", np.minimum, np.int8),
        ("greater", np.greater, np.uint8),
        ("greater_equal", np.greater_equal, np.float32),
        ("bitwise_xor", np.bitwise_xor, np.int16),
    ],
)
@pytest.mark.parametrize("is_dynamic", [False, True])
def test_broadcasting(rng, name, model, dtype, is_dynamic):
    lhs, rhs = generate_array(rng, (3, 1, 4), dtype), generate_array(rng, (1, 2, 4), dtype)
    check_op(name, [lhs, rhs], model(lhs, rhs), is_dynamic=is_dynamic)


def test_unary_ops(rng):
    floats, integers = generate_array(rng, (7,), np.float32), np.array([-128, -1, 0, 5, 127], np.int8)
    check_op("sigmoid", [floats], 1 / (1 + np.exp(-floats)))
    check_op("reciprocal", [floats], 1 / floats)
    check_op("bitwise_not", [integers], ~integers)
    check_op("abs", [integers[1:]], abs(integers[1:]))
    expected = saturate_values(-(integers.astype(int) - 3) - 100, np.int8)
    check_op("negate", [integers, create_scalar(3), create_scalar(-100)], expected)
    check_op("negate", [integers, np.int8([3]), np.int8([-100])], expected)


def test_shifts(rng):
    values, amounts = generate_array(rng, (32,), np.int32), np.arange(32, dtype=np.int32)
    expected = (values.astype(np.int64) + (1 << amounts.astype(np.int64) >> 1)) >> amounts
    check_op("arithmetic_right_shift", [values, amounts], expected.astype(np.int32), "round = true")
    expected = apply_scale(values, amounts, 7).astype(np.int32)
    check_op("mul", [values, amounts, create_scalar(7)], expected)
    check_op("mul", [values, amounts, np.int8([7])], expected)


@pytest.mark.parametrize("target", [np.int8, np.uint8, np.int16, np.int32, np.int64])
@pytest.mark.parametrize("source", [np.float16, np.float32])
def test_float_to_integer_cast_rounds_and_saturates(source, target):
    values = np.array([-np.inf, -60000, -2.5, -0.5, 1.5, 2.5, 200, 32768, 60000, np.inf], source)
    limits = np.iinfo(target)
    expected = [
        limits.max if x > limits.max else limits.min if x < limits.min else round(x) for x in values.tolist()
    ]
    check_op("cast", [values], np.array(expected, target))
    for value, result in zip(values[:3], expected):
        check_op("cast", [create_scalar(value, source)], np.array([result], target), pipeline="canonicalize")


@pytest.mark.parametrize("jit", [False, True])
def test_unsigned_integers(jit):
    values = np.array([0, 127, 128, 255], np.uint8)
    check_op("cast", [values], values.astype(np.int32), jit=jit)
    check_op("clamp", [values], values.clip(5, 200), "min_val = 5 : ui8, max_val = 200 : ui8", jit=jit)
    operands = [
        values,
        create_scalar(1 << 30, np.int32),
        create_scalar(30),
        create_scalar(-128),
        create_scalar(0),
    ]
    attributes = format_rescale("SINGLE_ROUND", per_channel=False, input_unsigned=True)
    check_op("rescale", operands, (values.astype(int) - 128).astype(np.int8), attributes, jit=jit)


@pytest.mark.parametrize("mode", ["SINGLE_ROUND", "DOUBLE_ROUND"])
@pytest.mark.parametrize("options", ["", "use-32-bit"])
def test_rescale(rng, mode, options):
    values, multipliers = (
        generate_array(rng, (20, 32), np.int32),
        rng.integers(1 << 30, 1 << 31, 32, np.int32),
    )
    shifts = np.arange(31, 63, dtype=np.int8)
    expected = apply_scale(values, multipliers, shifts, mode == "DOUBLE_ROUND").astype(np.int32)
    operands = [values, multipliers, shifts, *[create_scalar(0, np.int32)] * 2]
    pipeline = f"func.func(tosa-to-linalg,tosa-to-arith{{include-apply-rescale {options}}})"
    check_op("rescale", operands, expected, format_rescale(mode), pipeline=pipeline)


def test_extrema_of_infinities_and_nans():
    inf, nan = np.inf, np.nan
    values = np.array([[-inf, -inf], [nan, 1], [nan, nan], [2, nan], [nan, -inf]], np.float32)
    for mode, model in [("PROPAGATE", np.maximum), ("IGNORE", np.fmax)]:
        expected, attributes = model.reduce(values, 1, keepdims=True), f"nan_mode = {mode}"
        check_op("reduce_max", [values], expected, f"axis = 1 : i32, {attributes}")
        check_op("reduce_min", [-values], -expected, f"axis = 1 : i32, {attributes}")
        check_op("maximum", [values[:, :1], values[:, 1:]], expected, attributes)
        attributes += ", " + format_window(kernel=(2, 2), stride=(1, 1), pad=(1, 0, 0, 0))
        check_op("max_pool2d", [values.reshape(5, 1, 2, 1)], expected.reshape(5, 1, 1, 1), attributes)
    check_op("argmax", [values], np.int32([0, 0, 0, 1, 0]), "axis = 1 : i32")
    check_op("argmax", [values], np.int32([0, 1, 0, 0, 1]), "axis = 1 : i32, nan_mode = IGNORE")


@pytest.mark.parametrize("is_dynamic", [False, True])
def test_data_movement(rng, is_dynamic):
    values, indices = generate_array(rng, (2, 3, 4), np.float32), np.int32([[2, 0], [1, 2]])
    gathered = np.take_along_axis(values, indices[..., None], 1)
    scattered = values.copy()
    np.put_along_axis(scattered, indices[..., None], -gathered, 1)
    for name, operands, expected, attributes in [
        ("reshape", [values, [4, -1]], values.reshape(4, -1), ""),
        ("transpose", [values], values.transpose(2, 0, 1), "perms = array<i32: 2, 0, 1>"),
        ("reverse", [values], values[:, ::-1], "axis = 1 : i32"),
        ("tile", [values, [2, 1, 3]], np.tile(values, (2, 1, 3)), ""),
        ("slice", [values, [1, 0, 1], [1, 2, -1]], values[1:, :2, 1:], ""),
        ("concat", [values, gathered], np.concatenate([values, gathered], 1), "axis = 1 : i32"),
        ("pad", [values, [1] * 6, create_scalar(7, np.float32)], np.pad(values, 1, constant_values=7), ""),
        ("gather", [values, indices], gathered, ""),
        ("scatter", [values, indices, -gathered], scattered, ""),
        ("reduce_sum", [values], values.sum(1, keepdims=True), "axis = 1 : i32"),
        ("reduce_product", [values], values.prod(2, keepdims=True), "axis = 2 : i32"),
    ]:
        check_op(name, operands, expected, attributes, is_dynamic)


def test_static_reshapes():
    shapes = [[6], [1, 6], [6, 1], [2, 3], [3, 1, 2], [1, 1, 2, 3, 1], [2, 1, 1, 3]]
    for source, target in [*itertools.product(shapes, shapes), ([1, 1], [1]), ([1], [1, 1, 1]), ([], [1, 1])]:
        values = np.arange(np.prod(source), dtype=np.int32).reshape(source)
        check_op("reshape", [values, target], values.reshape(target))


def test_tables(rng):
    indices, table = generate_array(rng, (9,)), generate_array(rng, (256,))
    check_op("table", [indices, table], table[indices.astype(int) + 128])
    indices, table = generate_array(rng, (9,), np.int16), generate_array(rng, (513,), np.int16)
    expected = np.interp((indices.astype(int) + 32768) / 128, range(513), table) * 128
    check_op("table", [indices, table], expected.round().astype(np.int32))


@pytest.mark.parametrize(
    "pipeline", ["", "func.func(tosa-to-linalg-named{prefer-conv2d-kernel-layout-hwcf})"]
)
def test_convolution(rng, pipeline):
    image, weight, bias = (
        generate_array(rng, (2, 6, 7, 3)),
        generate_array(rng, (4, 2, 3, 3)),
        np.int32([100]),
    )
    window = {"stride": (2, 1), "pad": (1, 0, 2, 1), "dilation": (2, 3)}
    operands = [image, weight, bias, create_scalar(-7), create_scalar(9)]
    expected = compute_convolution(image, weight, bias, (-7, 9), **window)
    check_op("conv2d", operands, expected, "acc_type = i32, " + format_window(**window), pipeline=pipeline)


def test_decomposed_depthwise_convolution(rng):
    image, weight, bias = (
        generate_array(rng, (2, 3, 4, 2)),
        generate_array(rng, (1, 1, 2, 3)),
        np.arange(6, dtype=np.int32),
    )
    window = {"stride": (1, 1), "pad": (1, 0, 2, 1), "dilation": (1, 1)}
    operands = [image, weight, bias, create_scalar(-7), create_scalar(9)]
    expected = compute_convolution(image, weight, bias, (-7, 9), is_depthwise=True, **window)
    attributes = "acc_type = i32, " + format_window(**window)
    check_op(
        "depthwise_conv2d", operands, expected, attributes, pipeline="func.func(tosa-optional-decompositions)"
    )


@pytest.mark.parametrize("stride", [(1, 1), (2, 3)])
@pytest.mark.parametrize("pad", [(0, 0, 0, 0), (-1, 2, 3, -1)])
def test_transposed_convolution(rng, stride, pad):
    image, weight, bias = (
        generate_array(rng, (1, 3, 4, 2)),
        generate_array(rng, (3, 3, 2, 2)),
        np.int32([1, 2, 3]),
    )
    canvas = np.zeros((1, 30, 30, 3), np.int32)
    for y, x in np.ndindex(3, 4):
        top, left = 10 + y * stride[0], 10 + x * stride[1]
        pixel = image[:, y, x].astype(np.int32) + 7
        canvas[:, top : top + 3, left : left + 2] += np.einsum(
            "nc,ohwc->nhwo", pixel, weight.astype(np.int32) - 9
        )
    expected = canvas[:, 10 - pad[0] : top + 3 + pad[1], 10 - pad[2] : left + 2 + pad[3]] + bias
    operands = [image, weight, bias, create_scalar(-7), create_scalar(9)]
    check_op(
        "transpose_conv2d", operands, expected, "acc_type = i32, " + format_window(stride=stride, out_pad=pad)
    )


@pytest.mark.parametrize("is_dynamic", [False, True])
def test_average_pool_excludes_padding(rng, is_dynamic):
    image, window = (
        generate_array(rng, (1, 5, 4, 2), np.float32),
        {"kernel": (3, 4), "stride": (2, 1), "pad": (2, 2, 1, 3)},
    )
    expected = np.nanmean(get_windows(image, value=np.nan, **window), (4, 5))
    operands = [image, *[create_scalar(0, np.float32)] * 2]
    check_op("avg_pool2d", operands, expected, "acc_type = f32, " + format_window(**window), is_dynamic)


@pytest.mark.parametrize("dtype", [np.int8, np.float32])
@pytest.mark.parametrize("mode", ["BILINEAR", "NEAREST_NEIGHBOR"])
@pytest.mark.parametrize("shape", [(3, 4), (1, 3), (1, 1)])
def test_resize(rng, dtype, mode, shape):
    image = generate_array(rng, (2, *shape, 2), dtype)
    expected = image.astype(np.float64)
    for axis, size in enumerate(shape, 1):
        indices, fractions = np.divmod(np.arange(2 * size) * 2 - 1, 4)
        weights = np.expand_dims(fractions / 4, tuple({0, 1, 2, 3} - {axis}))
        weights = weights if mode == "BILINEAR" else weights >= 0.5
        low, high = [expected.take(indices + step, axis, mode="clip") for step in (0, 1)]
        expected = low * (1 - weights) + high * weights
    is_scaled = mode == "BILINEAR" and dtype is np.int8
    expected = (expected * 16).astype(np.int32) if is_scaled else expected.astype(dtype)
    check_op("resize", [image, [4, 2, 4, 2], [-1, -1], [1, 1]], expected, f"mode = {mode}")


def test_fourier_transforms(rng):
    real, imaginary = generate_array(rng, (2, 2, 4, 8), np.float32)
    full, half = "tensor<2x4x8xf32>", "tensor<2x4x5xf32>"
    module = api.parse(f"""
    func.func @main(%re: {full}, %im: {full}) -> ({full}, {full}, {full}, {full}, {half}, {half}) {{
      %0:2 = tosa.fft2d %re, %im {{inverse = false}} : ({full}, {full}) -> ({full}, {full})
      %1:2 = tosa.fft2d %re, %im {{inverse = true}} : ({full}, {full}) -> ({full}, {full})
      %2:2 = tosa.rfft2d %re : ({full}) -> ({half}, {half})
      return %0#0, %0#1, %1#0, %1#1, %2#0, %2#1 : {full}, {full}, {full}, {full}, {half}, {half}
    }}""")
    results, signal = api.run(module, "main", real, imaginary), real + 1j * imaginary
    for index, expected in enumerate([np.fft.fft2(signal), np.fft.ifft2(signal) * 32, np.fft.rfft2(real)]):
        np.testing.assert_allclose(results[2 * index] + 1j * results[2 * index + 1], expected, atol=1e-4)


def test_layerwise_constant_folding(rng):
    values, pipeline = generate_array(rng, (2, 3, 4), np.int32), "func.func(tosa-layerwise-constant-fold)"
    check_op(
        "transpose", [(values,)], values.transpose(2, 0, 1), "perms = array<i32: 2, 0, 1>", pipeline=pipeline
    )
    for name, model in [("sum", np.add), ("product", np.multiply), ("max", np.maximum), ("min", np.minimum)]:
        expected = model.reduce(values, 1, np.int32, keepdims=True)
        check_op(f"reduce_{name}", [(values,)], expected, "axis = 1 : i32", pipeline=pipeline)
