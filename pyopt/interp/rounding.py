"""Running error analysis: a bound on the rounding error of each float, from the ops that produced it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final

import numpy as np

from pyopt.interp.arrays import Array
from pyopt.interp.codecs import Codec, ComplexCodec, Data, FloatCodec
from pyopt.scalar import casts, floats, functions

_MIN_ROUNDED_WIDTH: Final = 16  # one rounding of a narrower format is as large as a miscompile
_LIBRARY_ROUNDING_COUNT: Final = 4  # for functions that libraries do not round correctly

_PROPAGATION_RULES: Final[dict[Callable[..., int], Callable[..., Any]]] = {
    floats.compute_add: lambda x, dx: dx[0] + dx[1],
    floats.compute_sub: lambda x, dx: dx[0] + dx[1],
    floats.compute_mul: lambda x, dx: x[0] * dx[1] + x[1] * dx[0],
    floats.compute_div: lambda x, dx: (dx[0] + x[0] / x[1] * dx[1]) / x[1],
    floats.compute_fma: lambda x, dx: x[0] * dx[1] + x[1] * dx[0] + dx[2],
}
"""The first-order error of a result, from the magnitudes `x` and the errors `dx` of the operands."""

_EXACT_KERNELS: Final = frozenset(
    [
        *[floats.compute_neg, floats.compute_abs, floats.copy_sign, floats.compute_rem, floats.compute_clamp],
        *[floats.compute_maximum, floats.compute_minimum, floats.compute_maxnum, floats.compute_minnum],
        *[
            functions.round_up,
            functions.round_down,
            functions.round_toward_zero,
            functions.round_away,
            functions.round_even,
        ],
        *[
            casts.resize_float,
            casts.reinterpret_bits,
            casts.convert_signed_to_float,
            casts.convert_unsigned_to_float,
        ],
        *[casts.scale_up, casts.scale_down],
    ]
)
"""Kernels that have one correct result for given operands, so that a rewrite must preserve it."""


def get_float_codec(codec: Codec) -> FloatCodec | None:
    """Return `codec` if it holds floats, the codec of its parts if it holds complex numbers, or None."""
    part = codec.part if isinstance(codec, ComplexCodec) else codec
    return part if isinstance(part, FloatCodec) else None


def to_double(codec: Codec, data: Data) -> Data:
    """Return the numbers in `data` as float64 or complex128."""
    numbers = codec.to_numbers(data)
    return numbers.astype(np.promote_types(numbers.dtype, np.float64), copy=False)


def compute_rounding_error(codec: Codec, magnitude: Any) -> Any:
    """Return the largest error of rounding a number of size `magnitude` to the format of `codec`."""
    part = get_float_codec(codec)
    if part is None or part.format.width < _MIN_ROUNDED_WIDTH:
        return 0.0 * magnitude
    smallest_subnormal = 2.0 ** part.format.split(0)[1]
    return 2.0 ** -min(part.format.precision, 53) * magnitude + smallest_subnormal


def attach_error(array: Array, error: Any) -> Array:
    """Return `array` with the bound `error`. A NaN in `error` comes from an operand that is not finite."""
    return Array(array.data, array.poison, np.broadcast_to(np.fmax(error, 0.0), array.shape))


class ErrorModel:
    """How the elementwise `kernel` propagates the errors of its operands, and how often it rounds."""

    def __init__(self, kernel: Callable[..., Any], operands: Sequence[Codec], result: Codec) -> None:
        function = kernel.func if isinstance(kernel, partial) else kernel
        self.operands = operands
        self.result = result
        self.rule = _PROPAGATION_RULES.get(function)
        self.rounding_count = 0 if function in _EXACT_KERNELS else 1 if self.rule else _LIBRARY_ROUNDING_COUNT

    def propagate(
        self, apply: Callable[[Sequence[Array]], Array], arrays: Sequence[Array], result: Array
    ) -> Array:
        """Return `result`, which is `apply(arrays)`, with its error bound."""
        numbers = to_double(self.result, result.data)
        error = self.rounding_count * compute_rounding_error(self.result, np.abs(numbers))
        if self.rule is not None:
            magnitudes = [np.abs(to_double(self.result, array.data)) for array in arrays]
            return attach_error(
                result, error + self.rule(magnitudes, [array.error_bound for array in arrays])
            )
        for index, (codec, array) in enumerate(zip(self.operands, arrays)):
            deviation: Any = 0.0
            for perturbed in _create_perturbed_arrays(codec, array):
                other = apply([*arrays[:index], perturbed, *arrays[index + 1 :]])
                deviation = np.fmax(deviation, np.abs(to_double(self.result, other.data) - numbers))
            error = error + deviation
        return attach_error(result, error)


def _create_perturbed_arrays(codec: Codec, array: Array) -> list[Array]:
    """Return copies of `array` that are moved by its error bound in each direction, by at least one ulp."""
    if array.error is None or not array.error.any():
        return []
    numbers = to_double(codec, array.data)
    ulp = 1.5 * compute_rounding_error(codec, np.abs(numbers))  # rounds to the adjacent float
    step = np.where((array.error > 0) & np.isfinite(numbers), np.maximum(array.error, ulp), 0.0)
    directions = (1, -1, 1j, -1j) if isinstance(codec, ComplexCodec) else (1, -1)
    return [
        Array(np.where(step > 0, codec.from_numbers(numbers + direction * step), array.data), array.poison)
        for direction in directions
    ]


def compute_matmul_error(codec: Codec, operands: Sequence[Array], product: Data) -> Data:
    """Return the error bound of `product`, the batched matrix product of the two `operands`.

    The errors of different terms add in quadrature, since a worst-case bound would grow by the square root of
    the term count in every layer of a network. The sum is accumulated in at least f32.
    """
    lhs, rhs = (np.abs(to_double(codec, operand.data)) for operand in operands)
    lhs_variance, rhs_variance = (operand.error_bound**2 for operand in operands)
    propagated = np.sqrt(lhs_variance @ rhs**2 + lhs**2 @ rhs_variance)
    accumulated = np.finfo(product.dtype).eps / 2 * np.sqrt(lhs.shape[-1]) * (lhs @ rhs)
    rounded = compute_rounding_error(codec, np.sqrt(lhs**2 @ rhs**2) + np.abs(product))
    return np.asarray(np.fmax(propagated + accumulated + rounded, 0.0))
