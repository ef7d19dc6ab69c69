"""Array indexing: bounds checks, slices, and the evaluation of affine maps on index grids."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from pyopt.interp.codecs import Data
from pyopt.interp.errors import OutOfBounds, UndefinedBehavior
from pyopt.ir.affine.expr import ADD, CONSTANT, DIM, FLOOR_DIV, MOD, MUL, SYMBOL, AffineExpr, is_index_value
from pyopt.ir.affine.maps import AffineMap


def format_out_of_bounds(index: int, dim: int, size: int) -> str:
    return f"is out of bounds: index {index} in dimension {dim}, of size {size}"


def check_position(position: Sequence[int], shape: Sequence[int]) -> None:
    for dim, index in enumerate(position):
        if not 0 <= index < shape[dim]:
            raise OutOfBounds(format_out_of_bounds(index, dim, shape[dim]), dim, index)


def check_positions(positions: Sequence[Data], shape: Sequence[int]) -> None:
    """Check that `positions`, which has an index array for each dimension, is within `shape`."""
    if all(np.size(indices) for indices in positions):
        check_position([int(np.min(indices)) for indices in positions], shape)
        check_position([int(np.max(indices)) for indices in positions], shape)


def create_strided_slice(offset: int, size: int, stride: int) -> slice | Data:
    """Return the slice of `size` in-bounds indices that starts at `offset` and advances by `stride`."""
    if size <= 1:
        return slice(offset, offset + size)
    if stride == 0:
        raise UndefinedBehavior("has a stride of 0")
    stop = offset + size * stride
    return slice(offset, stop if stop >= 0 else None, stride)


def create_index_grid(shape: Sequence[int]) -> list[Data]:
    """Return an index array for each dimension of `shape`. The arrays broadcast against one another."""
    return list(np.indices(shape, np.int64, sparse=True))


def check_index(number: int) -> int:
    """Return `number`. Raise UndefinedBehavior if it overflows an index."""
    if not is_index_value(number):
        raise UndefinedBehavior("overflows 64 bits")
    return number


def evaluate_affine_expr(expr: AffineExpr, dims: Sequence[Any], symbols: Sequence[Any] = ()) -> Any:
    """Evaluate `expr` for `dims` and `symbols`, which are integers or integer arrays."""
    kind = expr.kind
    if kind == DIM:
        return dims[expr.value]
    if kind == CONSTANT:
        return expr.value
    if kind == SYMBOL:
        return symbols[expr.value]
    lhs, rhs = evaluate_affine_expr(expr.lhs, dims, symbols), evaluate_affine_expr(expr.rhs, dims, symbols)
    if kind in (ADD, MUL):
        result = lhs + rhs if kind == ADD else lhs * rhs
        return check_index(result) if isinstance(result, int) else result
    if rhs <= 0 if isinstance(rhs, int) else np.any(rhs <= 0):
        raise UndefinedBehavior("divides by a number that is not positive")
    return lhs % rhs if kind == MOD else lhs // rhs if kind == FLOOR_DIV else -(-lhs // rhs)


def apply_map(map: AffineMap, inputs: Sequence[Any]) -> list[Any]:
    symbols = inputs[map.num_dims :]
    return [evaluate_affine_expr(expr, inputs, symbols) for expr in map.results]


def compute_linear_form(expr: AffineExpr, num_dims: int, symbols: Sequence[int] = ()) -> list[int] | None:
    """Return the coefficient of each dimension in `expr` and then its constant term, or None if it has a
    division or modulo.
    """
    if any(part.is_binary and part.kind not in (ADD, MUL) for part in expr.list_subexpressions()):
        return None
    origin = evaluate_affine_expr(expr, [0] * num_dims, symbols)
    units = [[int(other == dim) for other in range(num_dims)] for dim in range(num_dims)]
    return [*[evaluate_affine_expr(expr, unit, symbols) - origin for unit in units], origin]


def get_block_slices(position: Sequence[int], sizes: Sequence[int], shape: Sequence[int]) -> tuple[Any, ...]:
    """Return the slices of the block at `position` whose trailing dimensions have `sizes`."""
    sizes = [*[1] * len(shape), *sizes]
    outer, inner = sizes[: len(sizes) - len(shape)], sizes[len(sizes) - len(shape) :]
    if any(size != 1 for size in outer):
        raise UndefinedBehavior("is out of bounds: it spans more dimensions than there are")
    check_position(position, shape)
    check_position([start + size - 1 for start, size in zip(position, inner)], shape)
    return (*[slice(start, start + size) for start, size in zip(position, inner)], ...)
