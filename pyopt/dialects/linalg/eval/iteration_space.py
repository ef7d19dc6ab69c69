"""The iteration space of a structured op, and its operands indexed by loop."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided

from pyopt.dialects.linalg.operands import get_indexed_shape
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.interp.arrays import Array, Shape
from pyopt.interp.codecs import Data
from pyopt.interp.errors import ShapeMismatch, UnsupportedError
from pyopt.interp.indexing import apply_map, compute_linear_form, create_index_grid, format_out_of_bounds
from pyopt.interp.interpreter import Interpreter
from pyopt.ir.affine.expr import AffineExpr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.types import INDEX


def compute_loop_sizes(interpreter: Interpreter, view: LinalgOp) -> Shape:
    """Return the trip count of each loop of `view`. Raise ShapeMismatch if an operand's shape is inconsistent
    with them.
    """
    operands, maps = view.op.operands, view.indexing_maps
    if any(map.num_symbols for map in maps):
        raise UnsupportedError("has symbols in its maps")
    sources = [(operands[operand], dim) for operand, dim in view.get_loop_operand_dims()]
    sizes = tuple([interpreter.get_shape(value)[dim] for value, dim in sources])
    for value, map in zip(operands, maps):
        for dim, expr in enumerate(map.results if get_indexed_shape(value.type) else ()):
            size = interpreter.get_shape(value)[dim]
            if expr.is_dim and size != sizes[expr.value]:
                message = f"has the sizes {sizes[expr.value]} and {size} for loop {expr.value}"
                raise ShapeMismatch(message, (value, dim, sizes[expr.value]), (*sources[expr.value], size))
            if not expr.is_dim and 0 not in sizes:
                min_index, max_index = _compute_index_range(interpreter, expr, sizes)
                if min_index < 0 or max_index >= size:
                    index = min_index if min_index < 0 else max_index
                    raise ShapeMismatch(format_out_of_bounds(index, dim, size), (value, dim, max_index + 1))
    return sizes


def _compute_index_range(interpreter: Interpreter, expr: AffineExpr, sizes: Shape) -> tuple[int, int]:
    form = compute_linear_form(expr, len(sizes))
    if form is None:
        used = interpreter.check_allocation(
            [size if expr.uses_dim(loop) else 1 for loop, size in enumerate(sizes)], INDEX
        )
        indices = apply_map(AffineMap.get(len(sizes), 0, (expr,)), create_index_grid(used))[0]
        return int(np.min(indices)), int(np.max(indices))
    spans = [factor * (size - 1) for factor, size in zip(form, sizes)]
    return form[-1] + sum([min(span, 0) for span in spans]), form[-1] + sum([max(span, 0) for span in spans])


class OperandAccess:
    """An operand with one dimension for each loop. The dimension of a loop that its map does not use has size
    1.
    """

    def __init__(self, interpreter: Interpreter, array: Array, map: AffineMap, sizes: Shape) -> None:
        self.array = array
        self.shape = tuple([size if map.uses_dim(loop) else 1 for loop, size in enumerate(sizes)])
        self.positions: list[Data] | None = None  # the index into `array`, unless strides can express it
        forms = [form for expr in map.results if (form := compute_linear_form(expr, len(sizes))) is not None]
        if len(forms) == len(map.results):
            self.array = array.map_elements(lambda data: self._create_strided_view(data, forms))
        else:
            interpreter.check_allocation(self.shape, INDEX)
            self.positions = [
                np.broadcast_to(part, self.shape) for part in apply_map(map, create_index_grid(self.shape))
            ]

    def _create_strided_view(self, data: Data, forms: list[list[int]]) -> Data:
        origin: tuple[Any, ...] = (*[slice(form[-1], None) for form in forms], ...)
        strides = [
            sum([form[loop] * stride for form, stride in zip(forms, data.strides)]) if size > 1 else 0
            for loop, size in enumerate(self.shape)
        ]
        return as_strided(data[origin], self.shape, strides)

    def _get_index(self, point: Sequence[int | slice]) -> tuple[Any, ...]:
        index = [0 if size == 1 and isinstance(item, int) else item for item, size in zip(point, self.shape)]
        if self.positions is None:
            return (*index, ...)
        return tuple([indices[tuple(index)] for indices in self.positions])

    def read(self, point: Sequence[int | slice]) -> Array:
        """Return the elements at `point`, which has an index or a full slice for each loop."""
        return self.array[self._get_index(point)]

    def write(self, point: Sequence[int | slice], elements: Array) -> None:
        self.array[self._get_index(point)] = elements
