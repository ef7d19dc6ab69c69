"""Tiling of perfect nests of `affine.for` loops."""

from collections.abc import Sequence
from typing import Final

from pyopt.analysis.affine_loops import (
    compute_trip_count_map,
    get_constant_trip_count,
    get_trip_count_divisor,
)
from pyopt.analysis.dependence.accesses import AccessCollector
from pyopt.analysis.dependence.dependence import (
    BACKWARD,
    EQUAL,
    FORWARD,
    Dependence,
    Direction,
    find_dependence,
)
from pyopt.analysis.dependence.regions import compute_footprint, is_temporary
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.compose import canonicalize_map_and_operands
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.affine.views import For
from pyopt.ir.affine.expr import ZERO, get_dim_expr, is_index_value
from pyopt.ir.affine.maps import AffineMap, IntegerSet
from pyopt.ir.mapping import IRMapping
from pyopt.ir.operation import Block, Region
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.integers import ceil_divide
from pyopt.transforms.affine.loop_utils import build_loop, get_offset_map, move_body, set_bounds

DEFAULT_TILE_SIZE: Final = 4


def choose_tile_sizes(band: Sequence[For], cache_size: int, collector: AccessCollector) -> list[int]:
    """Return tile sizes with which the footprint of a tile of `band` is about `cache_size` bytes."""
    if cache_size == 0:
        return [1] * len(band)
    footprint = compute_footprint(collector.collect(band[0].op), band[0].op)
    if footprint is None:
        sizes = [DEFAULT_TILE_SIZE] * len(band)
    elif footprint <= cache_size:
        return [1] * len(band)
    else:
        excess = ceil_divide(footprint, cache_size)
        size = int(excess ** (1 / len(band)))
        sizes = [size] * (len(band) - 1) + [max(1, excess // size ** (len(band) - 1))]
    return [_round_to_divisor(size, get_constant_trip_count(loop)) for size, loop in zip(sizes, band)]


def _round_to_divisor(size: int, trip_count: int | None) -> int:
    """Return the largest divisor of `trip_count` that is at most `size` and half of `trip_count`."""
    if not trip_count:
        return size
    size = min(size, max(trip_count // 2, 1), 1 << 20)
    while trip_count % size:
        size -= 1
    return size


def find_reversed_dependence(
    band: Sequence[For], sizes: Sequence[int], collector: AccessCollector
) -> Dependence | None:
    """Return a dependence that tiling `band` by `sizes` might reverse."""
    variables = [loop.induction_variable for loop in band]
    cases: list[list[Direction]] = []
    for inner, loop in enumerate(band):
        trip_count = get_constant_trip_count(loop)
        if trip_count is None or trip_count > sizes[inner]:
            cases += [
                [
                    *[(v, EQUAL) for v in variables[:outer]],
                    (variables[outer], FORWARD),
                    (variables[inner], BACKWARD),
                ]
                for outer in range(inner)
                if sizes[outer] > 1
            ]
    accesses = collector.collect(band[0].op) if cases else []
    while (dependence := find_dependence(accesses, band[0].op, cases)) is not None:
        buffer = dependence.first.buffer
        if not is_temporary([access for access in accesses if access.buffer.may_alias(buffer)], band):
            return dependence
        accesses = [access for access in accesses if access.buffer is not buffer]
    return None


def find_untileable_reason(band: Sequence[For], sizes: Sequence[int]) -> str:
    """Return why the form of `band` rules out tiling, or ""."""
    if any(loop.op.results for loop in band):
        return "it has loop-carried values"
    if any(band[0].op.defines(operand) for loop in band for operand in loop.op.operands):
        return "a bound depends on an outer loop of the nest"
    if not all(is_index_value(2 * size * loop.step.value) for loop, size in zip(band, sizes)):
        return "a step times its tile size overflows"
    return ""


def _get_point_upper_bound(loop: For, tile: For, size: int) -> AffineValueMap:
    step, trip_count = loop.step.value, get_constant_trip_count(loop)
    if trip_count is not None and trip_count < size:
        return get_offset_map(tile.induction_variable, trip_count * step)
    if get_trip_count_divisor(compute_trip_count_map(loop)) % size == 0:
        return get_offset_map(tile.induction_variable, size * step)
    upper = loop.upper
    results = (get_dim_expr(upper.map.num_dims) + size * step, *upper.map.results)
    map = AffineMap.get(upper.map.num_dims + 1, upper.map.num_symbols, results)
    return AffineValueMap(map, [*upper.dims, tile.induction_variable, *upper.symbols])


def tile_band(rw: Rewriter, band: Sequence[For], sizes: Sequence[int]) -> list[For]:
    """Replace the perfect nest `band` with tile loops around point loops, and return them all in order.

    The caller has checked `find_untileable_reason` and `find_reversed_dependence`.
    """
    rw.move_to(band[0])
    loops: list[For] = []
    for loop, size in zip(band, sizes):
        loops.append(build_loop(rw, loop.lower, loop.upper, loop.step.value * size))
        rw.move_to_start(loops[-1].body)
    for loop, size, tile in zip(band, sizes, list(loops)):
        start = get_offset_map(tile.induction_variable)
        loops.append(build_loop(rw, start, _get_point_upper_bound(loop, tile, size), loop.step.value))
        rw.move_to_start(loops[-1].body)
        rw.replace_uses(loop.induction_variable, loops[-1].induction_variable)
    move_body(rw, band[-1].body, loops[-1].body)
    rw.erase(band[0])
    return loops


def separate_full_tiles(rw: Rewriter, point_loops: Sequence[For]) -> bool:
    """Put the `point_loops` of `tile_band` in an `affine.if` whose first branch has constant trip counts."""
    if any(
        loop.step.value != 1 or not all(r.is_pure for r in loop.upper_map.results) for loop in point_loops
    ):
        return rw.notify_match_failure(
            point_loops[0], "full tiles not separated: a step is not 1 or a bound is not affine"
        )
    slacks = [
        loop.upper.with_results([bound - loop.upper_map.results[0] for bound in loop.upper_map.results[1:]])
        for loop in point_loops
    ]
    sides = canonicalize_map_and_operands(AffineValueMap.join(slacks))
    results = sides.map.simplify().results
    condition = IntegerSet.get(
        sides.map.num_dims, sides.map.num_symbols, results or (ZERO,), (False,) * len(results) or (True,)
    )
    rw.move_to(point_loops[0])
    full, partial = Block(), Block()
    rw.build(
        ops.IF,
        indices=sides.operands,
        condition=condition,
        then_region=Region(full),
        else_region=Region(partial),
    )
    mapping = IRMapping()
    with rw.inside(full):
        rw.clone(point_loops[0], mapping)
        rw.create(ops.YIELD)
    with rw.inside(partial):
        rw.move(point_loops[0])
        rw.create(ops.YIELD)
    for loop in point_loops:
        clone = For.match(mapping.blocks[loop.body].parent_op)
        assert clone is not None
        upper = canonicalize_map_and_operands(clone.upper.with_results(clone.upper_map.results[:1]))
        set_bounds(rw, clone, clone.lower, upper)
    return True
