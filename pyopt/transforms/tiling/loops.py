"""Tiling any op with a nest of `scf.for` loops, or with one `scf.forall`."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.affine.compose import (
    make_composed_folded_apply,
    make_composed_folded_max,
    make_composed_folded_min,
)
from pyopt.dialects.arith.ops import MULI
from pyopt.dialects.scf import build as scf
from pyopt.dialects.scf.views import For, Forall, get_range_fields
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.utils.static_values import materialize_index, materialize_indices
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.interfaces.tiling import Tiling
from pyopt.ir.affine.expr import get_dim_expr, get_symbol_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Attribute
from pyopt.ir.op_fold_result import OpFoldResult, are_all_constant, get_constant_int
from pyopt.ir.operation import Operation
from pyopt.ir.registry import get_op_def
from pyopt.ir.types import INDEX
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter

_D0: Final = get_dim_expr(0)
_S0: Final = get_symbol_expr(0)
_S1: Final = get_symbol_expr(1)
_REMAINING_OR_FULL: Final = AffineMap.get(1, 2, (_S0 - _D0, _S1))
_IDENTITY_2D: Final = AffineMap.get_identity(2)

FOR: Final = "for"
FORALL: Final = "forall"
THREADS: Final = "threads"
"""An `scf.forall` for which the sizes are numbers of tiles."""


class TilingOptions:
    """The tile size of each dimension, where 0 leaves it untiled, and the loop `order`, outermost first.

    The sizes at the indices in `scalable` are multiplied by `vector.vscale`. `loop_type` is FOR, FORALL or
    THREADS, and `mapping` is the device mapping of an `scf.forall`.
    """

    __slots__ = ("loop_type", "mapping", "order", "scalable", "sizes")

    def __init__(
        self,
        rank: int,
        sizes: Sequence[OpFoldResult],
        order: Sequence[int] = (),
        scalable: Sequence[int] = (),
        loop_type: str = FOR,
        mapping: Attribute | None = None,
    ) -> None:
        self.sizes: list[OpFoldResult] = [*sizes[:rank], *[0] * (rank - len(sizes))]
        self.order = [*order[:rank], *range(len(order), rank)]
        self.scalable = list(scalable)
        self.loop_type = loop_type
        self.mapping = mapping

    @property
    def tiled_dims(self) -> list[int]:
        """The dimensions that get a loop, outermost first."""
        return [dim for dim in self.order if get_constant_int(self.sizes[dim]) != 0]


class TiledLoopNest:
    """The `op` that computes one tile, the `loops` around it, outermost first, and their `results`."""

    __slots__ = ("loops", "op", "results")

    def __init__(self, op: Operation, loops: list[Operation], results: list[Value]) -> None:
        self.op = op
        self.loops = loops
        self.results = results


def get_failure_reason(tiling: Tiling, options: TilingOptions) -> str:
    """Return why `tiling` cannot be applied with `options`, or ""."""
    if sorted(options.order) != list(range(len(options.sizes))):
        return "the interchange is not a permutation of the dimensions"
    if any((get_constant_int(size) or 0) < 0 for size in options.sizes):
        return "a tile size is negative"
    steps = [0 if get_constant_int(size) == 0 else size for size in options.sizes]
    if options.loop_type == THREADS:
        steps = [int(get_constant_int(count) not in (0, 1)) for count in steps]
    if options.loop_type != FOR:
        for dim in tiling.get_reduction_loops():
            if steps[dim] != 0:
                return f"tiling is not thread safe at axis #{dim}, which is a reduction"
    return tiling.get_failure_reason(steps)


def tile_op(rw: Rewriter, tiling: Tiling, options: TilingOptions) -> TiledLoopNest:
    """Replace the op of `tiling` by loops over its tiles. `get_failure_reason` must have returned ""."""
    nest = build_tiled_loops(rw, tiling, options)
    rw.replace(tiling.op, nest.results)
    return nest


def build_tiled_loops(rw: Rewriter, tiling: Tiling, options: TilingOptions) -> TiledLoopNest:
    """Build the loops over the tiles after the op of `tiling`, which stays."""
    with rw.guard_insertion_point():
        rw.move_after(tiling.op)
        origin, extents = tiling.build_lower_bound(rw), tiling.build_loop_sizes(rw)
        tile = SliceParameters([origin] * len(extents), extents)
        steps = [_build_step(rw, options, dim, extent) for dim, extent in enumerate(extents)]
        destinations = tiling.build_destinations(rw)
        if not options.tiled_dims:
            copy = rw.clone(tiling.op)
            return TiledLoopNest(copy, [], copy.result_values)
        build_loops = _build_for_nest if options.loop_type == FOR else _build_forall
        return build_loops(rw, tiling, options, tile, steps, destinations)


def _build_step(rw: Rewriter, options: TilingOptions, dim: int, extent: OpFoldResult) -> OpFoldResult:
    size = options.sizes[dim]
    if dim in options.scalable:
        factors = [materialize_index(rw, size), rw.create(get_op_def("vector.vscale"), [], [INDEX]).result]
        return rw.create(MULI, factors, [INDEX]).result
    if options.loop_type == THREADS and get_constant_int(size) != 0:
        return make_composed_folded_apply(rw, _S0.ceil_div(_S1), [extent, size])
    return size


def _build_for_nest(
    rw: Rewriter,
    tiling: Tiling,
    options: TilingOptions,
    tile: SliceParameters,
    steps: list[OpFoldResult],
    inits: list[Value],
) -> TiledLoopNest:
    dims = options.tiled_dims
    bounds = [
        materialize_indices(rw, [items[d] for d in dims]) for items in (tile.offsets, tile.sizes, steps)
    ]
    loops: list[For] = []
    for lower, upper, step in zip(*bounds):
        loops.append(scf.build_for(rw, lower, upper, step, loops[-1].iter_args if loops else inits))
        rw.move_to_end(loops[-1].body)
    for d, loop in zip(dims, loops):
        tile.offsets[d] = loop.induction_variable
        tile.sizes[d] = _build_tile_size(rw, loop.induction_variable, tile.sizes[d], steps[d])
    tiled, insertions = _build_loop_body(rw, tiling, tile, loops[-1].iter_args)
    values = [tensor.create_insert_slice(rw, *insertion) for insertion in insertions]
    for loop in reversed(loops):
        rw.move_to_end(loop.body)
        scf.build_yield(rw, values)
        values = loop.results
    return TiledLoopNest(tiled, [loop.op for loop in loops], values)


def _build_forall(
    rw: Rewriter,
    tiling: Tiling,
    options: TilingOptions,
    tile: SliceParameters,
    steps: list[OpFoldResult],
    inits: list[Value],
) -> TiledLoopNest:
    dims, has_threads = options.tiled_dims, options.loop_type == THREADS
    uppers = [options.sizes[d] if has_threads else tile.sizes[d] for d in dims]
    loop = scf.build_forall(
        rw, [0] * len(dims), uppers, [1 if has_threads else steps[d] for d in dims], inits
    )
    rw.update(loop, mapping=options.mapping)
    rw.move_to_end(loop.body)
    for d, index in zip(dims, loop.induction_variables):
        if has_threads:
            tile.offsets[d] = _build_thread_offset(rw, index, tile.sizes[d], steps[d], options.sizes[d])
            tile.sizes[d] = _build_thread_size(rw, tile.offsets[d], tile.sizes[d], steps[d], options.sizes[d])
        else:
            tile.offsets[d], tile.sizes[d] = index, _build_tile_size(rw, index, tile.sizes[d], steps[d])
    tiled, insertions = _build_loop_body(rw, tiling, tile, loop.iter_args)
    rw.move_to_end(scf.build_in_parallel(rw))
    for insertion in insertions:
        tensor.create_parallel_insert_slice(rw, *insertion)
    return TiledLoopNest(tiled, [loop.op], loop.results)


def _build_loop_body(
    rw: Rewriter, tiling: Tiling, tile: SliceParameters, iter_args: list[Value]
) -> tuple[Operation, list[tuple[Value, Value, SliceParameters]]]:
    """Build the tiled op. Return it, and the source, destination and slice of each result's insertion."""
    tiled = tiling.build_tile(rw, tile, iter_args)
    slices = [tiling.build_result_slice(rw, index, tile) for index in range(len(iter_args))]
    return tiled.op, list(zip(tiled.values, iter_args, slices))


def _build_tile_size(rw: Rewriter, offset: Value, extent: OpFoldResult, step: OpFoldResult) -> OpFoldResult:
    """Return `step`, or its minimum with the remaining extent if the last tile may be partial."""
    known_extent, known_step = get_constant_int(extent), get_constant_int(step)
    if known_step == 1 or (known_extent is not None and known_step and known_extent % known_step == 0):
        return step
    return make_composed_folded_min(rw, _REMAINING_OR_FULL, [offset, materialize_index(rw, extent), step])


def _build_thread_offset(
    rw: Rewriter, thread: Value, extent: OpFoldResult, step: OpFoldResult, thread_count: OpFoldResult
) -> OpFoldResult:
    """Build the offset of the tile of `thread`. It is clamped if constant sizes put it beyond `extent`."""
    offset = make_composed_folded_apply(rw, _D0 * _S0, [thread, step])
    known_step, known_count, known_extent = map(get_constant_int, (step, thread_count, extent))
    if known_step and known_count and known_extent and known_step * (known_count - 1) > known_extent:
        return make_composed_folded_min(rw, _IDENTITY_2D, [offset, extent])
    return offset


def _build_thread_size(
    rw: Rewriter, offset: OpFoldResult, extent: OpFoldResult, step: OpFoldResult, thread_count: OpFoldResult
) -> OpFoldResult:
    """Build the size of the tile at `offset`, which is 0 for a thread that starts beyond `extent`."""
    size = step
    residual = make_composed_folded_apply(rw, _S1 - _D0 * _S0, [thread_count, step, extent])
    if get_constant_int(residual) != 0:
        remaining = make_composed_folded_apply(rw, _S0 - _D0, [offset, extent])
        size = make_composed_folded_min(rw, _IDENTITY_2D, [remaining, step])
    known_step, known_count, known_extent = map(get_constant_int, (step, thread_count, extent))
    if known_step and known_count and known_extent and known_step * (known_count - 1) < known_extent:
        return size
    return make_composed_folded_max(rw, _IDENTITY_2D, [0, size])


def normalize_forall(rw: Rewriter, loop: Forall) -> None:
    """Give `loop` lower bounds of 0 and steps of 1."""
    lowers, steps = loop.lower, loop.steps
    if are_all_constant(lowers, 0) and are_all_constant(steps, 1):
        return
    with rw.at(loop):
        trip_count = (_S1 - _S0).ceil_div(get_symbol_expr(2))
        uppers = [
            make_composed_folded_apply(rw, trip_count, bounds) for bounds in zip(lowers, loop.upper, steps)
        ]
        rw.update(loop, **get_range_fields([0] * loop.rank, uppers, [1] * loop.rank))
        rw.move_to_start(loop.body)
        for variable, lower, step in zip(loop.induction_variables, lowers, steps):
            uses = variable.list_uses()
            index = materialize_index(
                rw, make_composed_folded_apply(rw, _S0 + _D0 * _S1, [variable, lower, step])
            )
            for use in uses:
                rw.set_use(use, index)
