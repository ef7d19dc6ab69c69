"""Evaluators for `softmax` and the Winograd transforms, in double precision."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pyopt.dialects.linalg import composite
from pyopt.dialects.linalg.composite import Composite, Softmax, Winograd
from pyopt.dialects.linalg.winograd_matrices import VARIANTS, Matrix, Variant
from pyopt.interp.arrays import Array, format_shape
from pyopt.interp.codecs import Data, FloatCodec, get_codec
from pyopt.interp.errors import ShapeMismatch, UnsupportedError
from pyopt.interp.interpreter import ELEMENTS_PER_STEP, Interpreter, register_evaluator
from pyopt.interp.rounding import attach_error, compute_rounding_error
from pyopt.ir.types import BaseMemRefType
from pyopt.ir.values import Value


def _read_as_doubles(interpreter: Interpreter, value: Value) -> Array:
    codec, array = get_codec(value.type), interpreter.read_elements(value)
    if not isinstance(codec, FloatCodec):
        raise UnsupportedError("can be run only on floats")
    interpreter.consume_steps(8 * array.data.size // ELEMENTS_PER_STEP)
    result = Array(codec.to_numbers(array.data).astype(np.float64), array.poison)
    if not interpreter.tracks_error:
        return result
    return attach_error(result, array.error_bound + compute_rounding_error(codec, np.abs(result.data)))


def _store_results(interpreter: Interpreter, view: Composite, doubles: Array) -> list[Array]:
    codec = get_codec(view.output.type)
    result = Array(codec.from_numbers(doubles.data), doubles.poison).drop_empty_mask()
    if interpreter.should_bound_error(codec):
        result = attach_error(
            result, doubles.error_bound + compute_rounding_error(codec, np.abs(doubles.data))
        )
    if isinstance(view.output.type, BaseMemRefType):
        interpreter.get_buffer(view.output).write(result)
        return []
    return [result]


@register_evaluator(composite.SOFTMAX)
def evaluate_softmax(softmax: Softmax, interpreter: Interpreter) -> list[Array]:
    interpreter.check_same_shapes(softmax.op.operands)
    source, axis = _read_as_doubles(interpreter, softmax.input), softmax.dimension.value
    powers = np.exp(source.data - source.data.max(axis, keepdims=True, initial=-np.inf))
    result = Array(powers / powers.sum(axis, keepdims=True))
    if source.error is not None:
        result = attach_error(result, result.data * 2 * source.error.max(axis, keepdims=True, initial=0))
    return _store_results(interpreter, softmax, result.with_poison(source.mask.any(axis, keepdims=True)))


def _convert_to_doubles(matrix: Matrix) -> Data:
    return np.array(matrix.rows, np.float64) / matrix.denominator


def _multiply_axis(matrix: Data, data: Data, axis: int) -> Data:
    return np.moveaxis(np.tensordot(matrix, data, (1, axis)), 0, axis)


def _apply_transform_matrix(interpreter: Interpreter, array: Array, matrix: Matrix, scale: int = 1) -> Array:
    """Multiply each of the first two dimensions by the matrix, unless it has size 1."""
    factors = _convert_to_doubles(matrix) * scale
    for axis in (0, 1):
        if array.shape[axis] == factors.shape[1]:
            product = _multiply_axis(factors, array.data, axis)
            error = None if array.error is None else _multiply_axis(np.abs(factors), array.error, axis)
            array = Array(product, None, error).with_poison(array.mask.any(axis, keepdims=True))
        elif array.shape[axis] != 1:
            raise ShapeMismatch(f"needs a size of 1 or {factors.shape[1]}, not {array.shape[axis]}")
    interpreter.has_non_finite_sum |= not np.isfinite(array.data).all()
    return array


def _check_output(interpreter: Interpreter, view: Winograd, result: Array) -> Array:
    if result.shape != interpreter.get_shape(view.output):
        message = (
            f"gives {format_shape(result.shape)} for an output of "
            f"{format_shape(interpreter.get_shape(view.output))}"
        )
        raise ShapeMismatch(message, *[(view.output, dim, size) for dim, size in enumerate(result.shape)])
    return result


def transform_filter(weights: Data, variant: Variant) -> Data:
    """Return the filter transform of the numbers `weights`, from (F, H, W, C) to (alphaH, alphaW, C, F)."""
    result = weights.transpose(1, 2, 3, 0).astype(np.float64)
    with np.errstate(all="ignore"):
        for axis in (0, 1):
            if result.shape[axis] != 1:
                result = _multiply_axis(_convert_to_doubles(variant.filter), result, axis)
    return result


@register_evaluator(composite.WINOGRAD_FILTER_TRANSFORM)
def evaluate_filter_transform(view: Winograd, interpreter: Interpreter) -> list[Array]:
    filter_values = _read_as_doubles(interpreter, view.input).transpose([1, 2, 3, 0])
    return _store_results(
        interpreter,
        view,
        _check_output(
            interpreter,
            view,
            _apply_transform_matrix(interpreter, filter_values, VARIANTS[view.fmr.value].filter),
        ),
    )


def _create_tile_extractor(
    alphas: tuple[int, ...], counts: tuple[int, ...], step: int
) -> Callable[[Data], Any]:
    """Return a function from (N, H, W, C) to overlapping tiles, (alphaH, alphaW, tileH, tileW, N, C)."""
    steps = [1 if alpha == 1 else step for alpha in alphas]
    rows, columns = (slice(0, count * step, step) for count, step in zip(counts, steps))
    return lambda data: sliding_window_view(data, alphas, (1, 2))[:, rows, columns].transpose(
        4, 5, 1, 2, 0, 3
    )


@register_evaluator(composite.WINOGRAD_INPUT_TRANSFORM)
def evaluate_input_transform(view: Winograd, interpreter: Interpreter) -> list[Array]:
    variant, image, shape = (
        VARIANTS[view.fmr.value],
        _read_as_doubles(interpreter, view.input),
        interpreter.get_shape(view.output),
    )
    for dim, alpha, count in zip((1, 2), shape[:2], shape[2:4]):
        needed = count if alpha == 1 else max(count, 1) * variant.m + variant.r - 1
        if image.shape[dim] < max(needed, alpha):
            raise ShapeMismatch(f"needs {needed} elements in dimension {dim}", (view.input, dim, needed))
    tiles = image.map_elements(_create_tile_extractor(shape[:2], shape[2:4], variant.m))
    return _store_results(
        interpreter,
        view,
        _check_output(interpreter, view, _apply_transform_matrix(interpreter, tiles, variant.input)),
    )


@register_evaluator(composite.WINOGRAD_OUTPUT_TRANSFORM)
def evaluate_output_transform(view: Winograd, interpreter: Interpreter) -> list[Array]:
    """Evaluate the output transform, which accumulates into its output as the convolution does."""
    variant = VARIANTS[view.fmr.value]
    tiles = _apply_transform_matrix(
        interpreter, _read_as_doubles(interpreter, view.input), variant.output, variant.scale
    )
    height, width, rows, columns, batch, filters = tiles.shape
    image = tiles.transpose([4, 2, 0, 3, 1, 5]).reshape([batch, rows * height, columns * width, filters])
    initial = _read_as_doubles(interpreter, view.output)
    total = Array(_check_output(interpreter, view, image).data + initial.data, image.poison)
    if interpreter.tracks_error:
        total = attach_error(total, image.error_bound + initial.error_bound)
    return _store_results(interpreter, view, total.with_poison(initial.poison))
