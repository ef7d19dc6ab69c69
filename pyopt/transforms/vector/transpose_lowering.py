"""Lowering of `vector.transpose` to extractions and insertions, or to shuffles."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.ub.build import create_poison
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.build import create_extract, create_insert, create_shape_cast, create_shuffle
from pyopt.dialects.vector.shapes import get_vector_type, is_unit_dim
from pyopt.dialects.vector.views import Transpose
from pyopt.ir.types import VectorType
from pyopt.ir.values import Value
from pyopt.rewrite.folding import fold_new_value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.utils import enumerate_positions, insert_rows

ELTWISE: Final = "eltwise"
SHUFFLE_1D: Final = "shuffle_1d"
SHUFFLE_16X16: Final = "shuffle_16x16"


def create_transpose_lowering(strategy: str = ELTWISE) -> PatternSet:
    """Return the patterns that lower transposes. Any strategy but the two shuffles unrolls elementwise."""
    patterns = PatternSet()
    patterns.on(ops.TRANSPOSE)(convert_unit_transpose_to_shape_cast)

    @patterns.on(ops.TRANSPOSE)
    def lower_transpose(transpose: Transpose, rw: Rewriter) -> bool:
        type = get_vector_type(transpose.source)
        if type.is_scalable:
            return rw.notify_match_failure(transpose, f"cannot unroll the scalable type '{type}'")
        sizes = _get_transposed_matrix_sizes(transpose) if strategy in (SHUFFLE_1D, SHUFFLE_16X16) else None
        if sizes is None:
            rw.replace(transpose, _unroll_transpose(rw, transpose))
            return True
        row_count, column_count = sizes
        flat = create_shape_cast(rw, transpose.source, VectorType.get([type.num_elements], type.element))
        if strategy == SHUFFLE_16X16 and sizes == (16, 16):
            result = _shuffle_16x16(rw, create_shape_cast(rw, flat, VectorType.get(sizes, type.element)))
        else:
            mask = [row * column_count + column for column in range(column_count) for row in range(row_count)]
            result = create_shuffle(rw, flat, flat, mask)
        rw.replace(transpose, create_shape_cast(rw, result, transpose.result.type))
        return True

    return patterns


def convert_unit_transpose_to_shape_cast(transpose: Transpose, rw: Rewriter) -> bool:
    """Replace a 2-D transpose that has a fixed unit dimension by a shape cast."""
    type = get_vector_type(transpose.result)
    if transpose.permutation.values != (1, 0) or not (is_unit_dim(type, 0) or is_unit_dim(type, 1)):
        return False
    rw.replace(transpose, create_shape_cast(rw, transpose.source, type))
    return True


def _get_transposed_matrix_sizes(transpose: Transpose) -> tuple[int, int] | None:
    """Return the two non-unit sizes of the source, if there are exactly two and `transpose` swaps them."""
    shape = get_vector_type(transpose.source).shape
    dims = [dim for dim in transpose.permutation.values if shape[dim] > 1]
    return (shape[dims[1]], shape[dims[0]]) if len(dims) == 2 and dims[0] > dims[1] else None


def _unroll_transpose(rw: Rewriter, transpose: Transpose) -> Value:
    permutation = list(transpose.permutation.values)
    while permutation and permutation[-1] == len(permutation) - 1:
        permutation.pop()
    result = create_poison(rw, transpose.result.type)
    for position in enumerate_positions(
        transpose, get_vector_type(transpose.source).shape[: len(permutation)]
    ):
        element = fold_new_value(rw, create_extract(rw, transpose.source, position))
        result = fold_new_value(
            rw, create_insert(rw, element, result, [position[dim] for dim in permutation])
        )
    return result


def _repeat_in_each_quarter(mask: Sequence[int]) -> list[int]:
    return [start + index for start in range(0, 16, 4) for index in mask]


def _select_quarters(first: int) -> list[int]:
    return [start + index for start in range(4 * first, 32, 8) for index in range(4)]


def _shuffle_16x16(rw: Rewriter, matrix: Value) -> Value:
    """Transpose `matrix` in four stages that interleave 1, 2, 4 and 4 elements of pairs of rows."""
    rows = [create_extract(rw, matrix, [index]) for index in range(16)]
    singles = [_repeat_in_each_quarter([first, first + 16, first + 1, first + 17]) for first in (0, 2)]
    pairs = [_repeat_in_each_quarter([first, first + 1, first + 16, first + 17]) for first in (0, 2)]
    rows = [create_shuffle(rw, rows[row], rows[row + 1], mask) for row in range(0, 16, 2) for mask in singles]
    rows = [
        create_shuffle(rw, rows[row], rows[row + 2], mask)
        for start in range(0, 16, 4)
        for row in (start, start + 1)
        for mask in pairs
    ]
    for distance in (4, 8):
        rows = [
            create_shuffle(rw, rows[row], rows[row + distance], _select_quarters(first))
            for start in range(0, 16, 2 * distance)
            for first in (0, 1)
            for row in range(start, start + distance)
        ]
    return insert_rows(rw, create_poison(rw, matrix.type), rows.__getitem__)
