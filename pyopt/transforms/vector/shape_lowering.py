"""Lowering of `vector.broadcast` and `vector.shape_cast` to extractions and insertions."""

from math import gcd, prod
from typing import Final

from pyopt.dialects.ub.build import create_poison
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.build import (
    create_broadcast,
    create_extract,
    create_extract_slice,
    create_insert,
    create_insert_slice,
)
from pyopt.dialects.vector.shapes import delinearize, get_vector_type
from pyopt.dialects.vector.views import Broadcast, Cast
from pyopt.ir.types import VectorType
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.utils import (
    can_unroll,
    check_unroll_count,
    drop_leading_dims,
    enumerate_positions,
    insert_rows,
)

BROADCAST_LOWERING: Final = PatternSet()
SHAPE_CAST_LOWERING: Final = PatternSet()


@BROADCAST_LOWERING.on(ops.BROADCAST)
def lower_broadcast(broadcast: Broadcast, rw: Rewriter) -> bool:
    """Unroll the leading dimension of a broadcast whose source is a vector."""
    source, type = broadcast.source, get_vector_type(broadcast.result)
    source_type = source.type
    if not isinstance(source_type, VectorType) or source_type is type:
        return False
    if type.rank == 1:
        rw.replace(broadcast, create_broadcast(rw, create_extract(rw, source, [0] * source_type.rank), type))
        return True
    if not can_unroll(rw, broadcast, type):
        return False
    row_type = drop_leading_dims(type)

    def broadcast_row(index: int) -> Value:
        return create_broadcast(rw, create_extract(rw, source, [index]), row_type)

    if source_type.rank == type.rank and source_type.shape[0] == type.shape[0]:
        result = insert_rows(rw, create_poison(rw, type), broadcast_row)
    else:
        if source_type.rank < type.rank:
            row, dest = create_broadcast(rw, source, row_type), create_poison(rw, type)
        else:
            dest, row = create_poison(rw, type), broadcast_row(0)
        result = insert_rows(rw, dest, lambda _: row)
    rw.replace(broadcast, result)
    return True


@SHAPE_CAST_LOWERING.on(ops.SHAPE_CAST)
def lower_fixed_shape_cast(cast: Cast, rw: Rewriter) -> bool:
    """Copy the source in the largest chunks that are contiguous in both shapes."""
    source_type, type = get_vector_type(cast.source), get_vector_type(cast.result)
    if source_type.is_scalable or type.is_scalable:
        return False
    source_outer, outer = list(source_type.shape), list(type.shape)
    while source_outer and outer and source_outer[-1] == outer[-1]:
        del source_outer[-1], outer[-1]
    if source_outer and outer and gcd(source_outer[-1], outer[-1]) > 1:
        result = _copy_slices(rw, cast, source_outer, outer)
    else:
        result = create_poison(rw, type)
        for source_position, position in zip(
            enumerate_positions(cast, source_outer), enumerate_positions(cast, outer), strict=True
        ):
            result = create_insert(rw, create_extract(rw, cast.source, source_position), result, position)
    rw.replace(cast, result)
    return True


def _copy_slices(rw: Rewriter, cast: Cast, source_outer: list[int], outer: list[int]) -> Value:
    """Copy strided slices. `source_outer` and `outer` are the two shapes without their common suffix."""
    type = get_vector_type(cast.result)
    source_size, size = source_outer[-1], outer[-1]
    chunk_size, suffix = gcd(source_size, size), type.shape[len(outer) :]
    chunk_count = check_unroll_count(cast, prod(outer) // chunk_size)
    result = create_poison(rw, type)
    empty_row = row = create_poison(rw, drop_leading_dims(type, len(outer) - 1))
    source_row, zeros = cast.source, [0] * len(suffix)
    for chunk_index in range(chunk_count):
        *source_position, source_offset = delinearize(chunk_index * chunk_size, source_outer)
        *position, offset = delinearize(chunk_index * chunk_size, outer)
        if source_offset == 0:
            source_row = create_extract(rw, cast.source, source_position)
        chunk = create_extract_slice(rw, source_row, [source_offset, *zeros], [chunk_size, *suffix])
        row = create_insert_slice(rw, chunk, row if offset else empty_row, [offset, *zeros])
        if offset + chunk_size == size:
            result = create_insert(rw, row, result, position)
    return result


def _is_only_last_dim_scalable(type: VectorType) -> bool:
    return type.is_scalable and True not in type.scalable[:-1]


@SHAPE_CAST_LOWERING.on(ops.SHAPE_CAST)
def lower_scalable_shape_cast(cast: Cast, rw: Rewriter) -> bool:
    """Copy scalable subvectors, if only the last dimension of each type is scalable."""
    source_type, type = get_vector_type(cast.source), get_vector_type(cast.result)
    if not _is_only_last_dim_scalable(source_type) or not _is_only_last_dim_scalable(type):
        return False
    source_size, size = source_type.shape[-1], type.shape[-1]
    chunk_size = gcd(source_size, size)
    chunk_type = VectorType.get([chunk_size], type.element, [True])
    chunk_count = check_unroll_count(cast, type.num_elements // chunk_size)
    result = row = create_poison(rw, type)
    source_row = cast.source
    for chunk_index in range(chunk_count):
        *source_position, source_offset = delinearize(chunk_index * chunk_size, source_type.shape)
        *position, offset = delinearize(chunk_index * chunk_size, type.shape)
        if source_offset == 0 and source_position:
            source_row = create_extract(rw, cast.source, source_position)
        chunk = source_row
        if chunk_size < source_size:
            chunk = rw.build_value(ops.SCALABLE_EXTRACT, [chunk_type], source=chunk, pos=source_offset)
        if chunk_size == size:
            row = chunk
        else:
            if offset == 0 and position:
                row = create_extract(rw, result, position)
            row = rw.build_value(ops.SCALABLE_INSERT, value=chunk, dest=row, pos=offset)
        if offset + chunk_size == size:
            result = create_insert(rw, row, result, position)
    rw.replace(cast, result)
    return True
