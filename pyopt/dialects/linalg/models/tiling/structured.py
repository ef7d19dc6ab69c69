"""Tiling the structured linalg ops, and `linalg.softmax`."""

from collections.abc import Sequence
from math import gcd

from pyopt.dialects.affine.compose import make_composed_folded_apply
from pyopt.dialects.linalg import ops
from pyopt.dialects.linalg.composite import SOFTMAX
from pyopt.dialects.linalg.operands import get_indexed_shape
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.tensor.tiling_utils import build_dim, build_folded_dim, build_slice, clone_with_operands
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.interfaces.tiling import TILING, Tiling, TilingResult
from pyopt.ir.affine.expr import ADD, MOD, MUL, AffineExpr, get_dim_expr, get_symbol_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.op_fold_result import OpFoldResult, get_constant_int
from pyopt.ir.operation import Operation
from pyopt.ir.registry import find_ops_with_view
from pyopt.ir.types import RankedTensorType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def _get_shift_between_tiles(subscript: AffineExpr, sizes: Sequence[OpFoldResult]) -> int | None:
    """Return a divisor of the offset of `subscript` between tiles, which is 0 if it is invariant.

    Return None unless its values in every tile are those in the first tile plus an offset.
    """
    if subscript.is_dim:
        size = sizes[subscript.value]
        return size if isinstance(size, int) else 1
    if not subscript.is_binary:
        return 0
    left, right = (
        _get_shift_between_tiles(subscript.lhs, sizes),
        _get_shift_between_tiles(subscript.rhs, sizes),
    )
    if left is None or right is None:
        return None
    if subscript.kind == ADD or left == right == 0:
        return gcd(left, right)
    factor = subscript.rhs.value
    if not subscript.rhs.is_constant or factor <= 0:
        return None
    if subscript.kind == MUL:
        return left * factor
    if left % factor:
        return None
    return 0 if subscript.kind == MOD else left // factor


def _is_non_decreasing(subscript: AffineExpr) -> bool:
    """Return whether `subscript` is non-decreasing in every loop, so that a tile's corners bound it."""
    if subscript.kind == ADD:
        return _is_non_decreasing(subscript.lhs) and _is_non_decreasing(subscript.rhs)
    if not subscript.is_binary:
        return not subscript.is_symbol
    factor = subscript.rhs
    return (
        subscript.kind != MOD
        and factor.is_constant
        and factor.value > 0
        and _is_non_decreasing(subscript.lhs)
    )


@TILING.on(*find_ops_with_view("linalg", LinalgOp))
class StructuredTiling(Tiling):
    """The iteration domain is the op's loops. Each operand is sliced to the range that a tile accesses."""

    def __init__(self, op: Operation) -> None:
        super().__init__(op)
        view = LinalgOp.match(op)
        assert view is not None
        self.view = view

    def get_loop_count(self) -> int:
        return self.view.num_loops

    def get_reduction_loops(self) -> list[int]:
        return self.view.reduction_loops

    def writes_each_result_element(self) -> bool:
        return all(
            self.get_init_map(index).is_projected_permutation() for index in range(len(self.op.results))
        )

    def get_init_map(self, index: int) -> AffineMap:
        return self.view.indexing_maps[self.view.get_init_range()[0] + index]

    def get_failure_reason(self, sizes: Sequence[OpFoldResult]) -> str:
        for map in self.view.indexing_maps:
            for subscript in map.results:
                shift = _get_shift_between_tiles(subscript, sizes)
                if shift is None or (shift != 0 and not _is_non_decreasing(subscript)):
                    return f"the subscript '{subscript}' does not have a constant stride between tiles"
        return ""

    def build_loop_sizes(self, rw: Rewriter) -> list[OpFoldResult]:
        with rw.at(self.op):
            sizes = [
                [build_folded_dim(rw, operand, d) for d in range(len(get_indexed_shape(operand.type)))]
                for operand in self.op.operands
            ]
            return [
                make_composed_folded_apply(rw, get_dim_expr(0), [sizes[operand][d]])
                for operand, d in self.view.get_loop_operand_dims()
            ]

    def build_tile(self, rw: Rewriter, tile: SliceParameters, destinations: Sequence[Value]) -> TilingResult:
        view = self.view
        start, stop = view.get_init_range()
        operands = list(self.op.operands)
        tensors = [
            index for index in range(start, stop) if isinstance(operands[index].type, RankedTensorType)
        ]
        for index, destination in zip(tensors, destinations):
            operands[index] = destination
        operands = self.build_operand_slices(rw, tile, operands, tensors)
        tiled = clone_with_operands(rw, self.op, operands, [operands[index] for index in tensors])
        shift_index_ops(rw, tiled, tile.offsets)
        return TilingResult(tiled)

    def build_operand_slices(
        self,
        rw: Rewriter,
        tile: SliceParameters,
        operands: Sequence[Value],
        always_sliced: Sequence[int] = (),
    ) -> list[Value]:
        """Build the part of each of the leading `operands` that `tile` accesses.

        An operand that no loop indexes is sliced only if its index is in `always_sliced`.
        """
        last = _build_last_indices(rw, tile)
        slices = {
            index: _build_accessed_slice(rw, operand, map, tile.offsets, last)
            for index, (operand, map) in enumerate(zip(operands, self.view.indexing_maps))
            if index in always_sliced or any(subscript.dims for subscript in map.results)
        }
        return [
            build_slice(rw, operand, slices[index]) if index in slices else operand
            for index, operand in enumerate(operands)
        ]

    def build_result_slice(self, rw: Rewriter, index: int, tile: SliceParameters) -> SliceParameters:
        last = _build_last_indices(rw, tile)
        init = self.view.init_values[index]
        return _build_accessed_slice(rw, init, self.get_init_map(index), tile.offsets, last)

    def can_compute_result_slice(self, index: int, slice: SliceParameters) -> bool:
        map = self.get_init_map(index)
        steps = [0] * self.get_loop_count()
        for loop, offset in zip(map.get_dim_positions(), slice.offsets):
            if loop >= 0 and get_constant_int(offset) != 0:
                steps[loop] = 1
        return (
            self.view.is_on_tensors and map.is_projected_permutation() and not self.get_failure_reason(steps)
        )

    def build_tile_for_result(self, rw: Rewriter, index: int, slice: SliceParameters) -> SliceParameters:
        tile = SliceParameters([0] * self.get_loop_count(), self.build_loop_sizes(rw))
        for dim, loop in enumerate(self.get_init_map(index).get_dim_positions()):
            tile.offsets[loop], tile.sizes[loop] = slice.offsets[dim], slice.sizes[dim]
        return tile


def _build_last_indices(rw: Rewriter, tile: SliceParameters) -> list[OpFoldResult]:
    return [make_composed_folded_apply(rw, get_dim_expr(0) - 1, [size]) for size in tile.sizes]


def _build_accessed_slice(
    rw: Rewriter, operand: Value, map: AffineMap, first: list[OpFoldResult], last: list[OpFoldResult]
) -> SliceParameters:
    """Build the slice of `operand` that `map` accesses in a tile. The tiled op keeps the map's constant
    terms.
    """
    offsets: list[OpFoldResult] = []
    sizes: list[OpFoldResult] = []
    for position, subscript in enumerate(map.results):
        if subscript.dims and _is_non_decreasing(subscript):
            at_origin = subscript.evaluate([0] * map.num_dims) or 0
            offsets.append(make_composed_folded_apply(rw, map.with_results([subscript - at_origin]), first))
            highest = make_composed_folded_apply(rw, map.with_results([subscript]), last)
            sizes.append(make_composed_folded_apply(rw, get_symbol_expr(0) + 1, [highest]))
        else:
            offsets.append(0)
            sizes.append(build_folded_dim(rw, operand, position))
    return SliceParameters(offsets, sizes)


def shift_index_ops(rw: Rewriter, tiled: Operation, offsets: list[OpFoldResult]) -> None:
    """Add the tile's `offsets` to each `linalg.index` in `tiled`."""
    for op in tiled.regions[0].entry.list_ops():
        index = ops.INDEX.match(op)
        if index is not None:
            with rw.guard_insertion_point():
                rw.move_after(op)
                shifted = materialize_index(
                    rw,
                    make_composed_folded_apply(
                        rw, get_dim_expr(0) + get_dim_expr(1), [op.result, offsets[index.dim.value]]
                    ),
                )
            rw.replace_uses(op.result, shifted, except_in=shifted.defining_op)


@TILING.on(SOFTMAX)
class SoftmaxTiling(Tiling):
    """The dimensions are those of the input, and of the output too."""

    def __init__(self, op: Operation) -> None:
        super().__init__(op)
        self.view = SOFTMAX.get_view(op)

    def get_loop_count(self) -> int:
        return get_shaped_type(self.view.input).rank

    def get_failure_reason(self, sizes: Sequence[OpFoldResult]) -> str:
        reduction_dim = self.view.dimension.value
        size, extent = sizes[reduction_dim], get_shaped_type(self.view.input).shape[reduction_dim]
        if size == 0 or (isinstance(size, int) and 0 <= extent <= size):
            return ""
        return f"softmax reduces dimension {reduction_dim}, so that dimension cannot be tiled"

    def build_lower_bound(self, rw: Rewriter) -> OpFoldResult:
        with rw.at(self.op):
            zero = materialize_index(rw, 0)
            materialize_index(rw, 1)  # unused, but mlir-opt prints it
        return zero

    def build_loop_sizes(self, rw: Rewriter) -> list[OpFoldResult]:
        with rw.at(self.op):
            return [build_dim(rw, self.view.input, d) for d in range(self.get_loop_count())]

    def build_tile(self, rw: Rewriter, tile: SliceParameters, destinations: Sequence[Value]) -> TilingResult:
        full_operands = [self.view.input, destinations[0] if destinations else self.view.output]
        operands = [build_slice(rw, operand, tile) for operand in full_operands]
        return TilingResult(clone_with_operands(rw, self.op, operands, operands[1:]))

    def build_result_slice(self, rw: Rewriter, index: int, tile: SliceParameters) -> SliceParameters:
        return tile
