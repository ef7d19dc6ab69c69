"""Unroll-and-jam: unrolling an `affine.for` while its inner loops stay single."""

from pyopt.analysis.affine_loops import (
    compute_trip_count_map,
    get_min_trip_count,
    get_trip_count_divisor,
    has_ordered_bounds,
)
from pyopt.analysis.dependence.accesses import AccessCollector
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.views import For
from pyopt.ir.affine.expr import is_index_value
from pyopt.ir.attributes import get_index_attr
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.affine.loop_unroll import (
    compute_cleanup_lower_bound,
    may_overflow,
    reserve_op_budget,
    split_off_cleanup,
)
from pyopt.transforms.affine.loop_utils import (
    build_apply,
    build_loop,
    get_offset_map,
    promote_if_single_iteration,
)
from pyopt.transforms.utils.jamming import can_jam_carried_values, find_reversed_dependence, jam_copies


def _find_failure_reason(loop: For, factor: int, collector: AccessCollector) -> str:
    if any(
        loop.op.defines(operand)
        for inner in ops.FOR.walk(loop.op)[1:]
        for operand in inner.lower_operands + inner.upper_operands
    ):
        return "the bounds of an inner loop vary"
    if not can_jam_carried_values(loop):
        return "a loop-carried value passes through or across an inner loop"
    if not is_index_value(loop.step.value * factor):
        return f"the step times {factor} overflows 64 bits"
    dependence = find_reversed_dependence(loop, (factor - 1) * loop.step.value, collector)
    return "" if dependence is None else f"jamming would reverse {dependence.describe()}"


def unroll_and_jam(rw: Rewriter, loop: For, factor: int, collector: AccessCollector | None = None) -> bool:
    """Unroll `loop` by `factor` and fuse the copies of its inner loops. Return whether it changed."""
    if factor == 1:
        return promote_if_single_iteration(rw, loop)
    counts = compute_trip_count_map(loop)
    trip_count = get_min_trip_count(counts)
    needs_cleanup = get_trip_count_divisor(counts) % factor != 0
    boundary = None
    if trip_count is not None and trip_count < factor:
        reason = f"the trip count, {trip_count}, is less than the factor, {factor}"
    elif counts is None or (needs_cleanup and len(loop.upper_map.results) != 1):
        reason = "a cleanup loop is required, but a bound map has several results"
    else:
        boundary = compute_cleanup_lower_bound(loop, counts, factor) if needs_cleanup else None
        reason = _find_failure_reason(loop, factor, collector or AccessCollector())
        if boundary is not None and (may_overflow(counts.map) or may_overflow(boundary.map)):
            reason = "the lower bound of the cleanup loop may overflow 64 bits"
    if reason:
        return rw.notify_match_failure(loop, f"loop not unrolled and jammed: {reason}")
    if not reserve_op_budget(rw, loop, factor):
        return False
    rw.explain(loop, f"loop unrolled and jammed by {factor}")
    if boundary is not None:
        split_off_cleanup(rw, loop, boundary, trip_count is not None or has_ordered_bounds(loop))
    jam_copies(
        rw,
        loop,
        factor,
        lambda copy: build_apply(rw, get_offset_map(loop.induction_variable, copy * loop.step.value)),
        lambda inner, inits: build_loop(rw, inner.lower, inner.upper, inner.step.value, inits),
    )
    rw.update(loop, step=get_index_attr(loop.step.value * factor))
    promote_if_single_iteration(rw, loop)
    return True
