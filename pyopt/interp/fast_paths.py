"""Vectorized NumPy equivalents of the most frequent scalar kernels.

A fast path matches its kernel except in the sign and payload of a NaN, and in the last bit of an inexact
function. It returns None if any element might be undefined.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final

import numpy as np

from pyopt.interp.codecs import (
    BFloat16Codec,
    BooleanCodec,
    Codec,
    Data,
    IntegerCodec,
    NativeFloatCodec,
    reinterpret_bits,
)
from pyopt.scalar import casts, comparisons, floats, functions, ints

type FastPath = Callable[..., Data | None]
type _KernelTable = dict[Callable[..., int], Callable[..., Any]]


def _create_min_max(
    select: np.ufunc, merge_zeros: Callable[[Data, Data], Data]
) -> Callable[[Data, Data], Data]:
    """Wrap `select` so that it orders the two zeros, whose signs `merge_zeros` combines. NumPy does not."""

    def compute_min_max(a: Data, b: Data) -> Data:
        selected: Data = select(a, b)
        is_equal = a == b
        if not is_equal.any():
            return selected
        negative = merge_zeros(np.signbit(a), np.signbit(b))
        return np.where(is_equal & (np.signbit(selected) != negative), -selected, selected)

    return compute_min_max


def _wrap_in_double(function: Callable[..., Data]) -> Callable[..., Data]:
    return lambda *numbers: function(*[part.astype(np.float64) for part in numbers])


_FLOAT_FUNCTIONS: Final[_KernelTable] = {
    floats.compute_add: np.add,
    floats.compute_sub: np.subtract,
    floats.compute_mul: np.multiply,
    floats.compute_div: np.divide,
    floats.compute_sqrt: np.sqrt,
    floats.compute_neg: np.negative,
    floats.compute_abs: np.abs,
    floats.compute_maximum: _create_min_max(np.maximum, np.logical_and),
    floats.compute_minimum: _create_min_max(np.minimum, np.logical_or),
    floats.compute_maxnum: _create_min_max(np.fmax, np.logical_and),
    floats.compute_minnum: _create_min_max(np.fmin, np.logical_or),
    functions.round_up: np.ceil,
    functions.round_down: np.floor,
    functions.round_even: np.rint,
    functions.exp: _wrap_in_double(np.exp),
    functions.log: _wrap_in_double(np.log),
    functions.sin: _wrap_in_double(np.sin),
    functions.cos: _wrap_in_double(np.cos),
    functions.tanh: _wrap_in_double(np.tanh),
    functions.compute_pow: _wrap_in_double(np.power),
}
_BITWISE_FUNCTIONS: Final[_KernelTable] = {
    ints.compute_and: np.bitwise_and,
    ints.compute_or: np.bitwise_or,
    ints.compute_xor: np.bitwise_xor,
}
_SIGNED_FUNCTIONS: Final[_KernelTable] = {
    **_BITWISE_FUNCTIONS,
    ints.compute_add: np.add,
    ints.compute_sub: np.subtract,
    ints.compute_mul: np.multiply,
    ints.compute_abs: np.abs,
    ints.compute_max_signed: np.maximum,
    ints.compute_min_signed: np.minimum,
}
_UNSIGNED_FUNCTIONS: Final[_KernelTable] = {
    ints.compute_max_unsigned: np.maximum,
    ints.compute_min_unsigned: np.minimum,
}
_POSITIVE_DIVISOR_FUNCTIONS: Final[_KernelTable] = {
    ints.divide_signed: lambda a, b: (a - np.fmod(a, b)) // b,
    ints.divide_floor_signed: np.floor_divide,
    ints.compute_rem_signed: np.fmod,
}
_SHIFTS: Final[_KernelTable] = {ints.shift_left: np.left_shift, ints.shift_right_signed: np.right_shift}
_RELATIONS: Final[dict[int, Callable[[Data, Data], Any]]] = {
    0: lambda a, b: (a < b) & (a > b),
    comparisons.LESS: np.less,
    comparisons.EQUAL: np.equal,
    comparisons.GREATER: np.greater,
    comparisons.LESS | comparisons.EQUAL: np.less_equal,
    comparisons.GREATER | comparisons.EQUAL: np.greater_equal,
    comparisons.LESS | comparisons.GREATER: lambda a, b: (a < b) | (a > b),
    comparisons.LESS | comparisons.EQUAL | comparisons.GREATER: lambda a, b: (a <= b) | (a > b),
}


def _get_comparison(relations: int) -> Callable[[Data, Data], Any]:
    if not relations & comparisons.UNORDERED:
        return _RELATIONS[relations]
    opposite = _RELATIONS[~relations & (comparisons.UNORDERED - 1)]
    return lambda a, b: ~opposite(a, b)


def _find_float_function(kernel: partial[int], result: Codec) -> Callable[..., Any] | None:
    function = kernel.func
    if function is comparisons.compare_floats:
        return _get_comparison(comparisons.FLOAT_RELATIONS[kernel.args[0]])
    if function is functions.compute_rsqrt:
        return lambda a: np.reciprocal(result.to_numbers(result.from_numbers(np.sqrt(a))))
    if function is casts.resize_float and kernel.keywords.get("mode", 0) == casts.TO_NEAREST_EVEN:
        rounds_twice = isinstance(result, BFloat16Codec) and kernel.args[0].width > 32
        return None if rounds_twice else np.asarray
    return _FLOAT_FUNCTIONS.get(function)


def _find_integer_function(kernel: partial[int], source: Codec, result: Codec) -> Callable[..., Any] | None:
    function = kernel.func
    signed = source.to_values
    unsigned: Callable[[Data], Data] = np.asarray
    if isinstance(source, IntegerCodec):
        unsigned = source.to_unsigned
    if function is comparisons.compare_ints:
        read = unsigned if comparisons.is_unsigned(kernel.args[0]) else signed
        compare = _get_comparison(comparisons.INT_RELATIONS[kernel.args[0]])
        return lambda a, b: compare(read(a), read(b))
    if function in (casts.resize_signed, casts.resize_unsigned):
        return signed if function is casts.resize_signed else unsigned
    if function in (casts.convert_signed_to_float, casts.convert_unsigned_to_float) and isinstance(
        result, NativeFloatCodec
    ):
        return signed if function is casts.convert_signed_to_float else unsigned
    if not isinstance(source, IntegerCodec):
        return _BITWISE_FUNCTIONS.get(function)
    if function in _UNSIGNED_FUNCTIONS:
        return lambda a, b: _UNSIGNED_FUNCTIONS[function](unsigned(a), unsigned(b))
    if function in _POSITIVE_DIVISOR_FUNCTIONS:
        return lambda a, b: _POSITIVE_DIVISOR_FUNCTIONS[function](a, b) if np.all(b > 0) else None
    if function in _SHIFTS:
        return lambda a, b: _SHIFTS[function](a, b) if np.all((b >= 0) & (b < source.width)) else None
    return _SIGNED_FUNCTIONS.get(function)


def find_fast_path(kernel: Callable[..., int], operands: Sequence[Codec], result: Codec) -> FastPath | None:
    """Return the fast path for `kernel`, which is bound to its types, or None."""
    source = operands[0]
    codecs = [*operands, result]
    if not isinstance(kernel, partial) or any(codec.dtype == object for codec in codecs):
        return None
    if not all(
        isinstance(codec, (BooleanCodec, IntegerCodec, NativeFloatCodec, BFloat16Codec)) for codec in codecs
    ):
        return None
    if kernel.func is casts.reinterpret_bits:
        return lambda data: reinterpret_bits(data, source, result)
    is_float = isinstance(source, (NativeFloatCodec, BFloat16Codec))
    function = (
        _find_float_function(kernel, result) if is_float else _find_integer_function(kernel, source, result)
    )
    if function is None:
        return None

    def apply_fast_path(*arrays: Data) -> Data | None:
        numbers = function(*[source.to_numbers(data) if is_float else data for data in arrays])
        return None if numbers is None else result.from_numbers(numbers)

    return apply_fast_path
