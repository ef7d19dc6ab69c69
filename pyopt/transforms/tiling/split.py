"""Splitting an op in two along one loop, and tile sizes with which no part has a partial tile."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.affine.compose import (
    make_composed_apply,
    make_composed_folded_apply,
    make_composed_folded_min,
)
from pyopt.dialects.arith.build import cmpi
from pyopt.dialects.cf.ops import ASSERT
from pyopt.dialects.tensor.build import create_insert_slice
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.interfaces.tiling import Tiling
from pyopt.ir.affine.expr import AffineExpr, get_dim_expr, get_symbol_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.op_fold_result import OpFoldResult, get_constant_int
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.integers import ceil_divide

_S0: Final = get_symbol_expr(0)
_S1: Final = get_symbol_expr(1)


def split_op(rw: Rewriter, tiling: Tiling, dim: int, split_point: OpFoldResult) -> list[Operation]:
    """Split loop `dim` at `split_point`. Return the two parts, or the op itself if the second is empty."""
    steps = [split_point if d == dim else 0 for d in range(tiling.get_loop_count())]
    if (get_constant_int(split_point) or 0) < 0:
        raise MatchFailure("the split point is negative")
    if reason := tiling.get_failure_reason(steps):
        raise MatchFailure(reason)
    with rw.at(tiling.op):
        extents = tiling.build_loop_sizes(rw)
        first_size = make_composed_folded_min(rw, AffineMap.get_identity(2), [split_point, extents[dim]])
        second_size = make_composed_folded_apply(
            rw, get_dim_expr(0) - get_dim_expr(1), [extents[dim], first_size]
        )
        if get_constant_int(second_size) == 0:
            return [tiling.op]
        parts, values = [], tiling.build_destinations(rw)
        for offset, size in ((0, first_size), (first_size, second_size)):
            tile = SliceParameters([0] * len(extents), extents)
            tile.offsets[dim], tile.sizes[dim] = offset, size
            tiled = tiling.build_tile(rw, tile, values)
            parts.append(tiled.op)
            values = [
                create_insert_slice(rw, source, dest, tiling.build_result_slice(rw, index, tile))
                for index, (source, dest) in enumerate(zip(tiled.values, values))
            ]
    rw.replace(tiling.op, values)
    return parts


def compute_multi_tile_sizes(extent: int, target_size: int, divisor: int) -> tuple[int, int, int]:
    """Return two tile sizes near `target_size`, both multiples of `divisor`, and the split point.

    The smaller size divides the split point, and the larger one the rest of `extent`.
    """
    if extent % divisor or extent == 0:
        raise MatchFailure(f"the size {extent} is not a positive multiple of the divisor {divisor}")
    unit_count = extent // divisor
    tile_count = ceil_divide(unit_count, ceil_divide(target_size, divisor))
    low_size = unit_count // tile_count * divisor
    return low_size, low_size + divisor, low_size * (tile_count - unit_count % tile_count)


def build_multi_tile_sizes(
    rw: Rewriter, tiling: Tiling, dim: int, target_size: int, divisor: int
) -> list[Value]:
    """Build what `compute_multi_tile_sizes` returns for loop `dim`, with a run-time assertion."""

    def build_apply(expr: AffineExpr, *operands: Value) -> Value:
        return make_composed_apply(rw, expr, operands)

    target, unit = materialize_index(rw, target_size), materialize_index(rw, divisor)
    extent = materialize_index(rw, tiling.build_loop_sizes(rw)[dim])
    rounded_up, s2, s3 = (_S0 + _S1 - 1) // _S1, get_symbol_expr(2), get_symbol_expr(3)
    unit_count = build_apply(_S0 // _S1, extent, unit)
    tile_count = build_apply(rounded_up, unit_count, build_apply(rounded_up, target, unit))
    low_size = build_apply(_S0 // _S1 * s2, unit_count, tile_count, unit)
    high_count = build_apply(_S0 % _S1, unit_count, tile_count)
    low_count = build_apply(_S0 - _S1, tile_count, high_count)
    high_size = build_apply(_S0 + _S1, low_size, unit)
    covered = build_apply(_S0 * _S1 + s2 * s3, low_size, low_count, high_size, high_count)
    rw.build(
        ASSERT,
        condition=cmpi(rw, "eq", covered, extent),
        msg="could not compute dynamic multi-size tile shapes",
    )
    return [low_size, high_size, build_apply(_S0 * _S1, low_size, low_count)]


def _list_decreasing_sizes(target_size: int) -> list[int]:
    """Return `target_size`, and then each smaller power of two."""
    return [target_size, *[1 << shift for shift in reversed(range((target_size - 1).bit_length()))]]


def compute_continuous_tile_sizes(extent: int, target_size: int) -> tuple[Sequence[int], Sequence[int]]:
    """Divide `extent` into chunks of ever smaller tiles. Return the tile sizes and the chunk sizes."""
    chunk_sizes = {}
    for size in _list_decreasing_sizes(target_size):
        if extent >= size or size == target_size:
            chunk_sizes[size] = extent // size * size
        extent %= size
    return list(chunk_sizes), list(chunk_sizes.values())


def build_continuous_tile_sizes(
    rw: Rewriter, tiling: Tiling, dim: int, target_size: int
) -> tuple[Sequence[Value], Sequence[Value]]:
    """Build what `compute_continuous_tile_sizes` returns for loop `dim`."""
    extent, target = tiling.build_loop_sizes(rw)[dim], materialize_index(rw, target_size)
    remainder = materialize_index(rw, extent)
    tile_counts: dict[Value, Value] = {}
    for size in _list_decreasing_sizes(target_size):
        operands = [remainder, target if size == target_size else materialize_index(rw, size)]
        tile_count = make_composed_apply(rw, _S0 // _S1, operands)
        if size == target_size or make_composed_folded_apply(rw, _S0 // _S1, operands) != 0:
            tile_counts[operands[1]] = tile_count
        remainder = make_composed_apply(rw, _S0 % _S1, operands)
    return list(tile_counts), [make_composed_apply(rw, _S0 * _S1, pair) for pair in tile_counts.items()]
