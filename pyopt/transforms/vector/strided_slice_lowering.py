"""Lowering of strided slices to extractions, insertions and shuffles."""

from typing import Final

from pyopt.dialects.vector import ops
from pyopt.dialects.vector.build import (
    create_broadcast,
    create_extract,
    create_extract_slice,
    create_insert,
    create_insert_slice,
    create_shuffle,
)
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.views import ExtractSlice, InsertSlice
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.utils import can_unroll, create_zero, insert_rows

STRIDED_SLICE_LOWERING: Final = PatternSet()


@STRIDED_SLICE_LOWERING.on(ops.INSERT_SLICE)
def lower_insert_strided_slice(insert: InsertSlice, rw: Rewriter) -> bool:
    """Equalize the ranks of the operands, then unroll the leading dimension, then shuffle."""
    value, dest, offsets = insert.value, insert.dest, insert.offsets.to_ints()
    value_type, type = get_vector_type(value), get_vector_type(dest)
    if outer_rank := type.rank - value_type.rank:
        position = offsets[:outer_rank]
        inner = create_insert_slice(rw, value, create_extract(rw, dest, position), offsets[outer_rank:])
        result = create_insert(rw, inner, dest, position)
    elif not can_unroll(rw, insert, value_type) or not can_unroll(rw, insert, type):
        return False
    elif type.rank == 1:
        count, size, start = value_type.shape[0], type.shape[0], offsets[0]
        widened = create_shuffle(rw, value, value, [index if index < count else 0 for index in range(size)])
        mask = [index - start if start <= index < start + count else size + index for index in range(size)]
        result = create_shuffle(rw, widened, dest, mask)
    else:
        result = dest
        for index in range(value_type.shape[0]):
            row, position = create_extract(rw, value, [index]), [offsets[0] + index]
            row = create_insert_slice(rw, row, create_extract(rw, dest, position), offsets[1:])
            result = create_insert(rw, row, result, position)
    rw.replace(insert, result)
    return True


@STRIDED_SLICE_LOWERING.on(ops.EXTRACT_SLICE)
def lower_extract_strided_slice(extract: ExtractSlice, rw: Rewriter) -> bool:
    """Unroll the leading dimension until one offset remains, then shuffle."""
    source, type = extract.source, get_vector_type(extract.result)
    offsets, sizes = extract.offsets.to_ints(), extract.sizes.to_ints()
    if not offsets or not can_unroll(rw, extract, type):
        return False

    def extract_row(index: int) -> Value:
        return create_extract_slice(
            rw, create_extract(rw, source, [offsets[0] + index]), offsets[1:], sizes[1:]
        )

    if len(offsets) == 1 and type.is_scalable:
        rows = [create_extract(rw, source, [offsets[0] + index]) for index in range(sizes[0])]
        result = insert_rows(rw, create_zero(rw, type), rows.__getitem__)
    elif len(offsets) == 1:
        result = create_shuffle(rw, source, source, range(offsets[0], offsets[0] + sizes[0]))
    else:
        result = insert_rows(rw, create_broadcast(rw, create_zero(rw, type.element), type), extract_row)
    rw.replace(extract, result)
    return True
