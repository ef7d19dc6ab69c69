"""Tiling of `scf.parallel` loops."""

from collections.abc import Sequence
from typing import Final

from pyopt.analysis.value_bounds import ValueBounds
from pyopt.dialects.affine import ops as affine
from pyopt.dialects.arith import build as arith
from pyopt.dialects.arith.ops import ADDI, ANDI, MULI
from pyopt.dialects.scf import ops
from pyopt.dialects.scf.build import build_if, build_yield
from pyopt.dialects.scf.views import Parallel
from pyopt.interfaces.trip_count import compute_trip_count
from pyopt.ir.affine.expr import get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.operation import Block, Region
from pyopt.ir.types import I1, INDEX
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter

_TILE_EXTENT: Final = AffineMap.get(3, 0, (get_dim_expr(0), get_dim_expr(1) - get_dim_expr(2)))


def _build_parallel(rw: Rewriter, lower: list[Value], upper: list[Value], steps: list[Value]) -> Parallel:
    """Build an `scf.parallel` without reductions, and move the insertion point into it."""
    body = Block([INDEX] * len(lower), rw.loc)
    loop = rw.build(ops.PARALLEL, lower=lower, upper=upper, steps=steps, region=Region(body))
    rw.move_to_end(body)
    rw.move_to(rw.build(ops.REDUCE))
    return loop


def tile_parallel_loop(rw: Rewriter, loop: Parallel, sizes: Sequence[int], use_bounds_check: bool) -> None:
    """Tile `loop`, which has no reductions. Dimensions past `sizes` get the size 1.

    With `use_bounds_check`, a partial tile is guarded by an `scf.if` rather than shortened.
    """
    rank = len(loop.steps)
    sizes = [*sizes, *[1] * rank][:rank]
    rw.move_to(loop)
    zero = arith.index(rw, 0)
    factors = [arith.index(rw, size) for size in sizes]
    steps = [arith.binary(rw, MULI, step, factor) for step, factor in zip(loop.steps, factors)]
    outer = _build_parallel(rw, loop.lower, loop.upper, steps)
    extents, needs_check = list(steps), False
    for dim, (lower, upper, step) in enumerate(zip(loop.lower, loop.upper, loop.steps)):
        is_constant = None not in (lower.as_int, upper.as_int, step.as_int)
        if is_constant and (compute_trip_count(lower, upper, step) or 0) % sizes[dim] == 0:
            continue
        needs_check = use_bounds_check
        if not use_bounds_check:
            extents[dim] = affine.build_min_max(
                rw, affine.MIN, _TILE_EXTENT, [steps[dim], upper, outer.body.args[dim]]
            )
    inner = _build_parallel(rw, [zero] * rank, extents, loop.steps)
    indices = [
        arith.binary(rw, ADDI, offset, start) for offset, start in zip(inner.body.args, outer.body.args)
    ]
    if needs_check:
        condition = arith.constant(rw, 1, I1)
        for dim, index in enumerate(indices):
            in_range = _build_range_check(rw, loop, dim, index, inner.body.args[dim], outer.body.args[dim])
            condition = arith.binary(rw, ANDI, condition, in_range)
        rw.move_to_end(build_if(rw, condition).then_block)
        rw.move_to(build_yield(rw))
    rw.inline_body(loop.body, indices)
    rw.erase(loop)


def _build_range_check(
    rw: Rewriter, loop: Parallel, dim: int, index: Value, offset: Value, start: Value
) -> Value:
    """Compare `index` with its upper bound. mlir-opt's form needs step 1 and a non-negative start."""
    bounds = ValueBounds()
    if loop.steps[dim].as_int != 1 or not bounds.is_non_negative(bounds.get_expr(loop.lower[dim])):
        return arith.cmpi(rw, "slt", index, loop.upper[dim])
    scaled = arith.binary(rw, MULI, offset, loop.steps[dim])
    return arith.cmpi(rw, "ult", arith.binary(rw, ADDI, scaled, start), loop.upper[dim])
