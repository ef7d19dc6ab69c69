"""Tiling `linalg.pack` and `linalg.unpack`. Their own inner tiles are called blocks here."""

from collections.abc import Sequence
from math import gcd
from typing import Final

from pyopt.dialects.affine import ops as affine
from pyopt.dialects.affine.compose import (
    make_composed_apply,
    make_composed_folded_apply,
    make_composed_folded_min,
)
from pyopt.dialects.arith import build as arith
from pyopt.dialects.arith.ops import MULI
from pyopt.dialects.linalg.pack import PACK, UNPACK, Pack, PackLike
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.tensor.tiling_utils import build_folded_dims, clone_with_operands
from pyopt.dialects.utils.static_values import materialize_index, materialize_indices
from pyopt.interfaces.loop_like import LOOP_LIKE
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.interfaces.tiling import TILING, Tiling, TilingResult
from pyopt.ir.affine.expr import get_dim_expr, get_symbol_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.op_fold_result import OpFoldResult, are_all_constant, are_equal_indices, get_constant_int
from pyopt.ir.operation import Operation
from pyopt.ir.values import BlockArgument, Value
from pyopt.rewrite.folding import fold_new_value
from pyopt.rewrite.rewriter import Rewriter

_IDENTITY_2D: Final = AffineMap.get_identity(2)


class _PackLikeTiling(Tiling):
    def __init__(self, op: Operation) -> None:
        super().__init__(op)
        view = PackLike.match(op)
        assert view is not None
        self.view = view
        self.inner_tile_sizes = dict(zip(view.inner_dims_pos.values, view.tiles, strict=True))

    def get_loop_count(self) -> int:
        return self.view.unpacked_type.rank

    def build_loop_sizes(self, rw: Rewriter) -> list[OpFoldResult]:
        with rw.at(self.op):
            return build_folded_dims(rw, self.view.dest)[: self.get_loop_count()]

    def clone_with_slices(self, rw: Rewriter, source: Value, dest: Value) -> TilingResult:
        return TilingResult(clone_with_operands(rw, self.op, [source, dest, *self.op.operands[2:]], [dest]))


@TILING.on(PACK)
class PackTiling(_PackLikeTiling):
    """The iteration domain is the outer dimensions of the result, so a tile consists of
    complete inner tiles.
    """

    def build_tile(self, rw: Rewriter, tile: SliceParameters, destinations: Sequence[Value]) -> TilingResult:
        view = self.view
        is_padded = isinstance(view, Pack) and view.padding_value is not None
        source_slice = SliceParameters([0] * self.get_loop_count(), build_folded_dims(rw, view.source))
        for d, extent in enumerate(list(source_slice.sizes)):
            outer = view.outer_order.index(d)
            offset, size = tile.offsets[outer], tile.sizes[outer]
            if d in self.inner_tile_sizes:
                offset = make_composed_folded_apply(
                    rw, get_dim_expr(0) * get_symbol_expr(0), [offset, self.inner_tile_sizes[d]]
                )
                size = make_composed_folded_apply(
                    rw, get_dim_expr(0) * get_symbol_expr(0), [size, self.inner_tile_sizes[d]]
                )
            if is_padded:
                size = make_composed_folded_min(
                    rw,
                    _IDENTITY_2D,
                    [
                        size,
                        make_composed_folded_apply(rw, get_dim_expr(0) - get_dim_expr(1), [extent, offset]),
                    ],
                )
            source_slice.offsets[d], source_slice.sizes[d] = offset, size
        source = tensor.create_extract_slice(rw, view.source, source_slice)
        dest = tensor.create_extract_slice(
            rw, destinations[0], self._build_packed_slice(rw, destinations[0], tile)
        )
        return self.clone_with_slices(rw, source, dest)

    def build_result_slice(self, rw: Rewriter, index: int, tile: SliceParameters) -> SliceParameters:
        return self._build_packed_slice(rw, self.view.dest, tile)

    def can_compute_result_slice(self, index: int, slice: SliceParameters) -> bool:
        rank = self.get_loop_count()
        return are_all_constant(slice.offsets[rank:], 0) and are_equal_indices(
            slice.sizes[rank:], self.view.tiles
        )

    def build_tile_for_result(self, rw: Rewriter, index: int, slice: SliceParameters) -> SliceParameters:
        rank = self.get_loop_count()
        return SliceParameters(slice.offsets[:rank], slice.sizes[:rank])

    def _build_packed_slice(self, rw: Rewriter, packed: Value, tile: SliceParameters) -> SliceParameters:
        inner = build_folded_dims(rw, packed)[self.get_loop_count() :]
        return SliceParameters([*tile.offsets, *[0] * len(inner)], tile.sizes + inner)


class _BlockRange:
    """The `count` inner tiles from `first` that contain one dimension of a tile, and unpack to `length`
    elements.

    The tile starts at `offset` in them. If `is_aligned`, they can be unpacked directly into it.
    """

    __slots__ = ("count", "first", "is_aligned", "length", "offset")

    def __init__(
        self,
        first: OpFoldResult,
        count: OpFoldResult,
        length: OpFoldResult,
        skipped: OpFoldResult | None = None,
    ) -> None:
        self.first = first
        self.count = count
        self.length = length
        self.offset: OpFoldResult = 0 if skipped is None else skipped
        self.is_aligned = skipped is None


@TILING.on(UNPACK)
class UnpackTiling(_PackLikeTiling):
    """The iteration domain is that of the result.

    An unaligned tile is extracted from a larger unpacked one.
    """

    def build_tile(self, rw: Rewriter, tile: SliceParameters, destinations: Sequence[Value]) -> TilingResult:
        view = self.view
        block_ranges = [
            self._compute_block_range(rw, d, tile.offsets[d], tile.sizes[d])
            for d in range(self.get_loop_count())
        ]
        outer = [block_ranges[d] for d in view.outer_order]
        source_slice = SliceParameters(
            [*[c.first for c in outer], *[0] * len(self.inner_tile_sizes)],
            [c.count for c in outer] + view.tiles,
        )
        source = tensor.create_extract_slice(rw, view.source, source_slice)
        if all(block_range.is_aligned for block_range in block_ranges):
            return self.clone_with_slices(rw, source, tensor.create_extract_slice(rw, destinations[0], tile))
        scratch = tensor.create_empty(
            rw, [block_range.length for block_range in block_ranges], view.unpacked_type.element
        )
        unpacked = self.clone_with_slices(rw, source, scratch).op
        result_slice = SliceParameters([block_range.offset for block_range in block_ranges], tile.sizes)
        return TilingResult(unpacked, [tensor.create_extract_slice(rw, unpacked.result, result_slice)])

    def build_result_slice(self, rw: Rewriter, index: int, tile: SliceParameters) -> SliceParameters:
        return tile

    def can_compute_result_slice(self, index: int, slice: SliceParameters) -> bool:
        return True

    def _compute_block_range(
        self, rw: Rewriter, d: int, offset: OpFoldResult, size: OpFoldResult
    ) -> _BlockRange:
        block = self.inner_tile_sizes.get(d)
        if block is None:
            return _BlockRange(offset, size, size)
        full_size, known_block = _get_full_tile_size(size), get_constant_int(block)
        if (
            full_size is not None
            and known_block
            and full_size % known_block == 0
            and _compute_known_divisor(offset) % known_block == 0
        ):
            first = make_composed_folded_apply(rw, get_dim_expr(0) // get_symbol_expr(0), [offset, block])
            if full_size == known_block:
                return _BlockRange(first, 1, size)
            return _BlockRange(
                first,
                make_composed_folded_apply(rw, get_dim_expr(0).ceil_div(get_symbol_expr(0)), [size, block]),
                size,
            )
        start, skipped = _build_div_mod(rw, offset, block)
        end = make_composed_folded_apply(rw, get_dim_expr(0) + get_dim_expr(1), [offset, size])
        last, _ = _build_div_mod(
            rw, make_composed_folded_apply(rw, get_dim_expr(0) - get_dim_expr(1), [end, 1]), block
        )
        count = make_composed_folded_apply(
            rw,
            get_dim_expr(0) + get_dim_expr(1),
            [make_composed_folded_apply(rw, get_dim_expr(0) - get_dim_expr(1), [last, start]), 1],
        )
        length = fold_new_value(
            rw, arith.binary(rw, MULI, materialize_index(rw, count), materialize_index(rw, block))
        )
        return _BlockRange(start, count, length, skipped)


def _get_full_tile_size(size: OpFoldResult) -> int | None:
    """Return the size of a full tile, if it is constant."""
    min_op = None if isinstance(size, int) else affine.MIN.defining(size)
    if min_op is None:
        return get_constant_int(size)
    limits = [result.value for result in min_op.value_map.map.results if result.is_constant]
    return min(limits) if limits else None


def _compute_known_divisor(index: OpFoldResult) -> int:
    """Return a divisor of `index`, from constants, loop bounds and `affine.apply` ops. It is 0 for zero."""
    if isinstance(index, int) or index.as_int is not None:
        return get_constant_int(index) or 0
    if (apply := affine.APPLY.defining(index)) is not None:
        map = apply.value_map.map
        scaled = [
            get_dim_expr(position) * _compute_known_divisor(operand)
            for position, operand in enumerate(apply.op.operands)
        ]
        return map.results[0].replace(scaled[: map.num_dims], scaled[map.num_dims :]).divisor
    loop = LOOP_LIKE.match(index.block.parent_op) if isinstance(index, BlockArgument) else None
    if loop is not None:
        for variable, bounds in zip(loop.get_induction_variables(), loop.get_loop_ranges() or ()):
            if variable is index:
                return gcd(_compute_known_divisor(bounds.lower), _compute_known_divisor(bounds.step))
    return 1


def _build_div_mod(rw: Rewriter, position: OpFoldResult, block: OpFoldResult) -> tuple[Value, Value]:
    """Build the quotient and the remainder of `position` divided by `block`."""
    operands = materialize_indices(rw, [position, block])
    return make_composed_apply(rw, get_dim_expr(0) // get_symbol_expr(0), operands), make_composed_apply(
        rw, get_dim_expr(0) % get_symbol_expr(0), operands
    )
