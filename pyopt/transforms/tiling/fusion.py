"""Tiling an op and fusing its producers into the loops, by computing each slice of them where it is used."""

from collections import Counter, deque
from collections.abc import Sequence
from typing import Final

from pyopt.analysis.tile_coverage import TileCoverage
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.tensor.ops import EXTRACT_SLICE
from pyopt.dialects.tensor.views import ExtractSlice
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.interfaces.destination_style import DESTINATION_STYLE
from pyopt.interfaces.loop_like import LOOP_LIKE
from pyopt.interfaces.side_effects import is_memory_effect_free
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.interfaces.tiling import TILING, Tiling, TilingResult
from pyopt.ir.operation import Operation
from pyopt.ir.values import Result, Use, Value
from pyopt.rewrite.rewriter import Listener, Rewriter
from pyopt.transforms.tensor.bubble_up_slices import bubble_up_through_collapse, bubble_up_through_expand
from pyopt.transforms.tensor.fold_subset_ops import merge_extract_slices
from pyopt.transforms.tiling.loops import TiledLoopNest, TilingOptions, build_tiled_loops

MAX_TILES_PER_PRODUCER: Final = 1024  # a chain of ops that use a value twice doubles the tiles at each op


def can_fuse_slice(result: Result, slice: ExtractSlice) -> bool:
    """Return whether a tile of the op of `result` can compute the part that `slice` selects."""
    tiling, parameters = TILING.match(result.op), slice.slice_parameters
    return (
        tiling is not None
        and parameters.has_unit_strides
        and tiling.can_compute_result_slice(result.index, parameters)
        and is_memory_effect_free(result.op)
    )


def replace_slice_with_tile(
    rw: Rewriter, result: Result, slice: ExtractSlice, destination: Value | None = None
) -> TilingResult:
    """Build the tile of the op of `result` that computes `slice`, and give it the uses of `slice`.

    `destination` replaces the init of `result`. `can_fuse_slice` must hold.
    """
    with rw.at(slice):
        rw.loc = result.op.loc
        copy = rw.clone(result.op)
        tiling, view = TILING.match(copy), DESTINATION_STYLE.match(copy)
        assert tiling is not None
        if view is not None and destination is not None:
            rw.set_operand(copy, view.get_init_range()[0] + result.index, destination)
        tile = tiling.build_tile_for_result(rw, result.index, slice.slice_parameters)
        tiled = tiling.build_tile(rw, tile, [] if view is None else view.init_values)
        rw.erase(copy)
        value = tiled.values[result.index]
        if slice.dropped_dims:
            sizes = tensor.get_mixed_sizes(rw, value)
            shape = [
                size for dim, size in enumerate(get_tensor_type(value).shape) if dim not in slice.dropped_dims
            ]
            reduced_type = get_tensor_type(value).with_shape(shape)
            value = tensor.create_extract_slice(
                rw, value, SliceParameters([0] * len(sizes), sizes), reduced_type
            )
        rw.replace_uses(slice.result, tensor.cast_if_needed(rw, value, slice.result.type))
    return tiled


class _SliceCollector(Listener):
    """Queues each new `tensor.extract_slice`."""

    def __init__(self) -> None:
        self.slices: deque[ExtractSlice] = deque()

    def notify_inserted(self, op: Operation) -> None:
        if (slice := EXTRACT_SLICE.match(op)) is not None:
            self.slices.append(slice)


def tile_and_fuse(rw: Rewriter, tiling: Tiling, options: TilingOptions, apply_cleanup: bool) -> TiledLoopNest:
    """Tile the op of `tiling`, and fuse its producers transitively.

    With `apply_cleanup`, fusion continues through slices and reshapes.
    """
    collector, tile_counts = _SliceCollector(), Counter[Operation | None]()
    outer_listener, rw.listener = rw.listener, collector
    try:
        nest = build_tiled_loops(rw, tiling, options)
        while collector.slices:
            slice = collector.slices.popleft()
            if not nest.loops or not nest.loops[0].contains(slice.op):
                continue
            if tile_counts[slice.source.defining_op] >= MAX_TILES_PER_PRODUCER:
                rw.explain(slice, f"not fused: its producer already has {MAX_TILES_PER_PRODUCER} tiles")
            elif not (apply_cleanup and _bubble_up_slice(rw, slice)):
                tile_counts.update(_fuse_producer(rw, slice, nest.loops, tiling))
    finally:
        rw.listener = outer_listener
    rw.replace(tiling.op, nest.results)
    for producer in tile_counts:
        if producer is not None and not producer.is_used:
            rw.erase(producer)
    return nest


def _bubble_up_slice(rw: Rewriter, slice: ExtractSlice) -> bool:
    """Move `slice` above the slice or reshape that produces its source. Return whether that was possible."""
    with rw.at(slice):
        patterns = (merge_extract_slices, bubble_up_through_expand, bubble_up_through_collapse)
        return any(pattern(slice, rw) for pattern in patterns)


def _fuse_producer(
    rw: Rewriter, slice: ExtractSlice, loops: Sequence[Operation], consumer: Tiling
) -> list[Operation]:
    """Fuse the op that computes the source of `slice`, if possible. Return the fused ops."""
    init_use = _find_loop_init(slice.source, loops)
    result = slice.source if init_use is None else init_use.value
    if not isinstance(result, Result) or loops[0].contains(result.op) or not can_fuse_slice(result, slice):
        return []
    if init_use is None:
        replace_slice_with_tile(rw, result, slice)
        return [result.op]
    if not consumer.writes_each_result_element() or not _is_visited_once(slice, loops):
        rw.explain(result.op, "not fused: the tiles do not visit each element of its result exactly once")
        return []
    replace_slice_with_tile(rw, result, slice, slice.source)
    if (view := DESTINATION_STYLE.match(result.op)) is not None:
        rw.set_use(init_use, view.get_tied_init(result))
    return [result.op]


def _find_loop_init(value: Value, loops: Sequence[Operation]) -> Use | None:
    """Return the operand of the outermost of `loops` that initializes `value`, if that is an iter arg."""
    use = None
    for op in reversed(loops):
        loop = LOOP_LIKE.match(op)
        assert loop is not None
        iter_args = loop.get_region_iter_args()
        if value not in iter_args:
            return None
        use = op.get_operand_uses()[iter_args.index(value) - len(iter_args)]
        value = use.value
    return use


def _is_visited_once(slice: ExtractSlice, loops: Sequence[Operation]) -> bool:
    return all(
        TileCoverage(loop).uses_each_variable(slice.slice_parameters)
        for op in loops
        if (loop := LOOP_LIKE.match(op)) is not None and loop.get_constant_trip_count() != 1
    )
