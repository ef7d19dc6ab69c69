"""Application of scalar kernels to arrays: elementwise, as reductions, and as sums of products."""

from collections.abc import Callable, Sequence
from functools import partial
from math import prod
from typing import Any, Final

import numpy as np

from pyopt.interp.arrays import Array, Shape, join_arrays
from pyopt.interp.codecs import Codec, Data, IntegerCodec
from pyopt.interp.errors import UndefinedBehavior
from pyopt.interp.interpreter import ELEMENTS_PER_STEP, Interpreter
from pyopt.interp.rounding import ErrorModel, compute_matmul_error
from pyopt.scalar.undefined import Poison, Undefined

MAX_SEQUENTIAL_REDUCTION: Final = 64
"""A reduction of more elements than this is computed pairwise instead of sequentially."""

_PRODUCTS_PER_STEP: Final = 32 * ELEMENTS_PER_STEP


class ElementwiseFunction:
    """A scalar kernel applied to arrays that broadcast together. A poison operand yields poison.

    `fast_path` is its vectorized equivalent; where that returns None, `kernel` is called for each element.
    """

    __slots__ = ("error_model", "kernel", "operands", "result", "fast_path")

    def __init__(
        self,
        kernel: Callable[..., Any],
        operands: Sequence[Codec],
        result: Codec,
        fast_path: Callable[..., Data | None] | None = None,
    ) -> None:
        self.kernel = kernel
        self.operands = operands
        self.result = result
        self.fast_path = fast_path
        self.error_model = ErrorModel(kernel, operands, result)

    def __call__(self, interpreter: Interpreter, *arrays: Array) -> Array:
        result = self._apply(interpreter, arrays)
        if interpreter.tracks_error and interpreter.should_bound_error(self.result):
            step_count = interpreter.steps
            result = self.error_model.propagate(partial(self._apply, interpreter), arrays, result)
            interpreter.steps = step_count  # the analysis is not charged to the program
        return result

    def _apply(self, interpreter: Interpreter, arrays: Sequence[Array]) -> Array:
        for array in arrays:
            if array.poison is not None or array.data.ndim:
                return self._apply_to_arrays(interpreter, arrays)
        value = self._apply_to_scalars(
            [codec.to_values(array.data).item() for codec, array in zip(self.operands, arrays)]
        )
        return (
            Array.create_poison((), self.result) if value is None else Array(self.result.from_values(value))
        )

    def _apply_to_scalars(self, values: Sequence[Any]) -> Any:
        try:
            return self.kernel(*values)
        except Poison:
            return None
        except Undefined as reason:
            raise UndefinedBehavior(f"is undefined: {reason}") from None

    def _apply_to_arrays(self, interpreter: Interpreter, arrays: Sequence[Array]) -> Array:
        shape = np.broadcast_shapes(*[array.shape for array in arrays])
        interpreter.check_allocation(shape, self.result.type)
        interpreter.consume_steps(prod(shape) // ELEMENTS_PER_STEP)
        poison = merge_poison_masks(arrays)
        if poison is not None and poison.all():
            return Array.create_poison(shape, self.result)
        data = self.fast_path(*[array.data for array in arrays]) if self.fast_path else None
        if data is not None:
            return Array(data).with_poison(poison)
        interpreter.consume_steps(prod(shape))
        columns = [
            np.broadcast_to(codec.to_values(array.data), shape).ravel().tolist()
            for codec, array in zip(self.operands, arrays)
        ]
        skipped = np.broadcast_to(False if poison is None else poison, shape).ravel().tolist()
        values = [None if skip else self._apply_to_scalars(row) for skip, *row in zip(skipped, *columns)]
        data = self.result.from_values([0 if value is None else value for value in values])
        return (
            Array(data, np.array([value is None for value in values], bool)).reshape(shape).drop_empty_mask()
        )


def merge_poison_masks(arrays: Sequence[Array]) -> Data | None:
    """Return the union of the poison masks of `arrays`, or None if none has poison."""
    merged = None
    for array in arrays:
        if array.has_poison:
            merged = array.mask if merged is None else np.asarray(merged | array.mask)
    return merged


def reduce_dimensions(
    interpreter: Interpreter, combine: ElementwiseFunction, initial: Array, source: Array, dims: Sequence[int]
) -> Array:
    """Reduce `source` along `dims` into `initial` with `combine`, which must be associative."""
    parallel_dims = [dim for dim in range(source.data.ndim) if dim not in dims]
    count = prod([source.shape[dim] for dim in dims])
    rows = source.transpose([*dims, *parallel_dims]).reshape(
        [count, *[source.shape[dim] for dim in parallel_dims]]
    )
    while count > MAX_SEQUENTIAL_REDUCTION:
        half = count // 2
        pairs = combine(interpreter, rows[:half], rows[half : 2 * half])
        rows = join_arrays(np.concatenate, [pairs, rows[2 * half :]]) if count % 2 else pairs
        count -= half
    interpreter.consume_steps(count)
    for row in range(count):
        initial = combine(interpreter, initial, rows[row])
    return initial


def can_multiply(codec: Codec) -> bool:
    """Return whether `compute_sum_of_products` supports the elements of `codec`."""
    return codec.dtype.kind in "iufc"


def compute_sum_of_products(
    interpreter: Interpreter, codec: Codec, lhs: Array, rhs: Array, loop_sizes: Shape, dims: Sequence[int]
) -> Array:
    """Sum `lhs * rhs`, broadcast to `compute_loop_sizes`, along `dims` with a matrix multiplication."""
    lhs, rhs = (
        operand.reshape((1,) * (len(loop_sizes) - operand.data.ndim) + operand.shape)
        for operand in (lhs, rhs)
    )
    lhs, rhs = (
        operand.broadcast(
            [loop_sizes[dim] if dim in dims else size for dim, size in enumerate(operand.shape)]
        )
        for operand in (lhs, rhs)
    )
    parallel_dims = [dim for dim in range(len(loop_sizes)) if dim not in dims]
    batch = [dim for dim in parallel_dims if lhs.shape[dim] == rhs.shape[dim]]
    rows = [dim for dim in parallel_dims if dim not in batch and rhs.shape[dim] == 1]
    columns = [dim for dim in parallel_dims if dim not in batch and dim not in rows]

    def to_matrices(operand: Array, *groups: Sequence[int]) -> Array:
        interpreter.check_allocation(operand.shape, codec.type)
        order = [dim for group in groups for dim in group]
        order += [dim for dim in range(len(loop_sizes)) if dim not in order]
        sizes = [prod([operand.shape[dim] for dim in group]) for group in groups]
        return Array(operand.data, None, operand.error).transpose(order).reshape(sizes)

    shape = np.broadcast_shapes(lhs.shape, rhs.shape)
    interpreter.consume_steps(
        prod(shape) // _PRODUCTS_PER_STEP + (lhs.data.size + rhs.data.size) // ELEMENTS_PER_STEP
    )
    product = _multiply_matrices(
        interpreter, codec, to_matrices(lhs, batch, rows, dims), to_matrices(rhs, batch, dims, columns)
    )
    order = [*batch, *rows, *columns]
    result = product.reshape([shape[dim] for dim in order]).transpose(np.argsort(order).tolist())
    for operand in (lhs, rhs):
        if operand.poison is not None:
            result = result.with_poison(operand.poison.any(tuple(dims)))
    return result


def _multiply_matrices(interpreter: Interpreter, codec: Codec, *operands: Array) -> Array:
    lhs, rhs = (operand.data for operand in operands)
    if isinstance(codec, IntegerCodec):
        bound = prod(
            [max(-int(operand.min(initial=0)), int(operand.max(initial=0))) for operand in (lhs, rhs)]
        )
        exact = np.float64 if bound * lhs.shape[-1] < 1 << 53 else np.int64
        return Array(codec.from_numbers((lhs.astype(exact) @ rhs.astype(exact)).astype(np.int64)))
    lhs, rhs = codec.to_numbers(lhs), codec.to_numbers(rhs)
    product = np.matmul(lhs, rhs, dtype=np.promote_types(lhs.dtype, np.float32))
    interpreter.has_non_finite_sum |= not np.all(np.isfinite(product))
    error = compute_matmul_error(codec, operands, product) if interpreter.should_bound_error(codec) else None
    return Array(codec.from_numbers(product), None, error)
