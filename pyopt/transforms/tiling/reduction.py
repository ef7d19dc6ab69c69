"""Tiling reduction loops: the tiles accumulate into separate partial results, which are then merged."""

from collections.abc import Sequence

from pyopt.analysis.linalg_reductions import get_neutral_attr, match_combiner
from pyopt.dialects.affine.compose import make_composed_folded_apply
from pyopt.dialects.linalg import build, ops
from pyopt.dialects.linalg.attributes import PARALLEL
from pyopt.dialects.linalg.models.tiling.structured import StructuredTiling, shift_index_ops
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.tensor.tiling_utils import clone_with_operands
from pyopt.dialects.utils.constants import build_constant
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.interfaces.tiling import TilingResult
from pyopt.ir.affine.expr import get_symbol_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Attribute
from pyopt.ir.mapping import IRMapping
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.tiling import loops


def match_reduction(op: LinalgOp, index: int) -> tuple[Operation, Attribute]:
    """Return the combiner of init `index` and its neutral element. Raise MatchFailure if it has none."""
    combiner = match_combiner(op, index)
    if combiner is None:
        raise MatchFailure("Failed to anaysis the reduction operation.")
    neutral = get_neutral_attr(combiner)
    if neutral is None:
        raise MatchFailure("Failed to get an identity value for the reduction operation.")
    return combiner, neutral


def build_combiner_region(rw: Rewriter, combiner: Operation) -> Region:
    """Build the body of a structured op that applies `combiner` to its two arguments."""
    block = Block(combiner.operand_types, rw.loc)
    with rw.inside(block):
        build.create_yield(rw, clone_with_operands(rw, combiner, block.arg_values, ()).result_values)
    return Region(block)


class PartialReduction(StructuredTiling):
    """Tiles `op` into partial results that have an extra dimension for each tiled loop of `dims`.

    With `scf.for`, that dimension is the position in the tile; with `scf.forall`, it is the tile's number.
    The constructor raises MatchFailure if the op cannot be tiled that way.
    """

    def __init__(self, op: Operation, options: loops.TilingOptions, dims: Sequence[int]) -> None:
        super().__init__(op)
        view, tiled_dims = self.view, options.tiled_dims
        self.options = options
        self.dims = [dim for dim in dict.fromkeys(dims or view.reduction_loops) if dim in tiled_dims]
        if any(view.iterator_types[dim] == PARALLEL for dim in tiled_dims):
            raise MatchFailure(
                "tiling parallel dimensions is not supported with partial reduction tiling strategies"
            )
        if not view.is_on_tensors:
            raise MatchFailure("expected operation to have tensor semantics")
        if not self.dims:
            raise MatchFailure("expected a non-zero tile size for a reduction dimension")
        self.reductions = [match_reduction(view, index) for index in range(len(op.results))]
        init_maps = [self.get_init_map(index) for index in range(len(op.results))]
        if not self.writes_each_result_element() or any(
            map.uses_dim(d) for map in init_maps for d in self.dims
        ):
            raise MatchFailure("expected each init to be indexed by distinct loops that are not tiled")
        if reason := loops.get_failure_reason(self, options):
            raise MatchFailure(reason)
        self.partial_loops = [map.get_dim_positions() + self.dims for map in init_maps]
        self.fills: list[Operation] = []
        self.extents: list[OpFoldResult] = []

    def get_reduction_loops(self) -> list[int]:
        return [dim for dim in super().get_reduction_loops() if dim not in self.dims]

    def build_loop_sizes(self, rw: Rewriter) -> list[OpFoldResult]:
        self.extents = super().build_loop_sizes(rw)
        return self.extents

    def build_destinations(self, rw: Rewriter) -> list[Value]:
        sizes = list(self.extents)
        for dim in self.dims:
            sizes[dim] = self.options.sizes[dim]
            if self.options.loop_type == loops.FORALL:
                tile_count = get_symbol_expr(0).ceil_div(get_symbol_expr(1))
                sizes[dim] = make_composed_folded_apply(rw, tile_count, [self.extents[dim], sizes[dim]])
        for partial_loops, (combiner, neutral) in zip(self.partial_loops, self.reductions):
            empty = tensor.create_empty(rw, [sizes[dim] for dim in partial_loops], combiner.result.type)
            self.fills.append(build.create_fill(rw, build_constant(rw, neutral), empty).op)
        return [fill.result for fill in self.fills]

    def build_tile(self, rw: Rewriter, tile: SliceParameters, destinations: Sequence[Value]) -> TilingResult:
        is_parallel = self.options.loop_type != loops.FOR
        partial = self._build_partial_tile(rw, tile)
        inputs, inits = self.build_operand_slices(rw, tile, self.view.input_values), []
        for dims, destination in zip(self.partial_loops, destinations):
            slice = partial.select_dims(dims)
            shape = slice.shape[: -len(self.dims)] if is_parallel else slice.shape
            inits.append(
                tensor.create_extract_slice(
                    rw, destination, slice, get_tensor_type(destination).with_shape(shape)
                )
            )
        if is_parallel:
            tiled = clone_with_operands(rw, self.op, inputs + inits, inits)
        else:
            view = self.view
            maps = view.indexing_maps[: len(inputs)]
            maps += [AffineMap.get_projection(view.num_loops, dims) for dims in self.partial_loops]
            iterators = [
                PARALLEL if dim in self.dims else kind for dim, kind in enumerate(view.iterator_types)
            ]
            body = IRMapping().clone_region(self.op.regions[0])
            tiled = build.create_generic(rw, inputs, inits, maps, iterators, body).op
        shift_index_ops(rw, tiled, tile.offsets)
        return TilingResult(tiled)

    def _build_partial_tile(self, rw: Rewriter, tile: SliceParameters) -> SliceParameters:
        """Build the range of each loop's dimension that `tile` updates in the partial results."""
        partial = SliceParameters([0] * len(tile.sizes), tile.sizes)
        for dim in self.dims if self.options.loop_type != loops.FOR else ():
            partial.offsets[dim], partial.sizes[dim] = self._build_tile_number(rw, dim), 1
        return partial

    def _build_tile_number(self, rw: Rewriter, dim: int) -> OpFoldResult:
        assert rw.block is not None
        variable = rw.block.args[self.options.tiled_dims.index(dim)]
        if self.options.loop_type == loops.THREADS:
            return variable
        return make_composed_folded_apply(
            rw, get_symbol_expr(0) // get_symbol_expr(1), [variable, self.options.sizes[dim]]
        )

    def build_result_slice(self, rw: Rewriter, index: int, tile: SliceParameters) -> SliceParameters:
        return self._build_partial_tile(rw, tile).select_dims(self.partial_loops[index])

    def apply(self, rw: Rewriter) -> tuple[loops.TiledLoopNest, list[Operation]]:
        """Replace the op. Return the loops, and the `linalg.reduce` that merges each partial result."""
        nest, merges = loops.build_tiled_loops(rw, self, self.options), []
        with rw.guard_insertion_point():
            rw.move_after(nest.loops[0])
            for partial, init, (combiner, _) in zip(nest.results, self.view.init_values, self.reductions):
                dimensions = list(range(get_tensor_type(init).rank, get_tensor_type(partial).rank))
                body = build_combiner_region(rw, combiner)
                merge = rw.build(
                    ops.REDUCE,
                    [init.type],
                    inputs=[partial],
                    inits=[init],
                    dimensions=dimensions,
                    combiner=body,
                )
                merges.append(merge.op)
        rw.replace(self.op, [merge.result for merge in merges])
        return nest, merges
