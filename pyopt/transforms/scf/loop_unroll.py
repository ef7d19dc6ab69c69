"""Unrolling of `scf.for` loops, with or without jamming. Each function explains a failure."""

from typing import Final

from pyopt.analysis.dependence.accesses import AccessCollector
from pyopt.analysis.value_bounds import ValueBounds
from pyopt.dialects.arith import build as arith
from pyopt.dialects.arith import ops as arith_ops
from pyopt.dialects.scf import ops
from pyopt.dialects.scf.build import build_for
from pyopt.dialects.scf.views import For
from pyopt.interfaces.loop_like import LOOP_LIKE
from pyopt.interfaces.trip_count import compute_trip_count
from pyopt.ir.operation import Operation
from pyopt.ir.types import INDEX, bit_width
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.scf.loop_peeling import split_loop
from pyopt.transforms.utils.jamming import find_reversed_dependence, jam_copies
from pyopt.transforms.utils.unrolling import clone_iterations, reserve_body_copies

_MIN_DYNAMIC_WIDTH: Final = 32  # of a dynamic range; in narrower types, the trip count may well overflow


def promote_if_single_iteration(rw: Rewriter, loop: Operation) -> None:
    """Replace `loop`, if it is an `scf.for` or `scf.forall` with a trip count of 1, with its body."""
    model = LOOP_LIKE.match(loop)
    if model is None or model.get_constant_trip_count() != 1:
        return
    rw.move_to(loop)
    if (sequential := ops.FOR.match(loop)) is not None:
        rw.replace(loop, rw.inline_body(sequential.body, [sequential.lower, *sequential.inits]))
    elif (forall := ops.FORALL.match(loop)) is not None:
        from pyopt.dialects.scf.patterns.forall import inline_single_iteration

        inline_single_iteration(rw, forall)


def _get_static_trip_count(loop: For) -> int | None:
    if any(bound.as_int is None for bound in (loop.lower, loop.upper, loop.step)):
        return None
    return compute_trip_count(loop.lower, loop.upper, loop.step, loop.unsigned is not None)


def _may_overflow(loop: For, factor: int) -> bool:
    """Return whether the step times `factor`, or the computation of the trip count, may overflow."""
    type, step = loop.step.type, loop.step.as_int
    if step is None:
        return type is not INDEX
    is_narrow = bit_width(type) < _MIN_DYNAMIC_WIDTH and _get_static_trip_count(loop) is None
    return is_narrow or not 0 < step * factor < 1 << (bit_width(type) - 1)


def _build_dynamic_bounds(rw: Rewriter, loop: For, factor: int) -> tuple[Value, Value]:
    """Build the upper bound and the step of the unrolled `loop`."""
    lower, upper, step, type = loop.lower, loop.upper, loop.step, loop.step.type
    bounds = ValueBounds()
    if loop.unsigned is not None or not bounds.is_at_most(bounds.get_expr(lower), bounds.get_expr(upper)):
        upper = arith.binary(rw, arith_ops.MAXSI if loop.unsigned is None else arith_ops.MAXUI, upper, lower)
    distance = arith.binary(rw, arith_ops.SUBI, upper, lower)
    rounding = arith.binary(rw, arith_ops.SUBI, step, arith.constant(rw, 1, type))
    trip_count = arith.binary(rw, arith_ops.DIVUI, arith.binary(rw, arith_ops.ADDI, distance, rounding), step)
    multiplier = arith.constant(rw, factor, type)
    remainder = arith.binary(
        rw, arith_ops.REMSI if type is INDEX else arith_ops.REMUI, trip_count, multiplier
    )
    unrolled_count = arith.binary(rw, arith_ops.SUBI, trip_count, remainder)
    boundary = arith.binary(rw, arith_ops.ADDI, lower, arith.binary(rw, arith_ops.MULI, unrolled_count, step))
    return boundary, arith.binary(rw, arith_ops.MULI, step, multiplier)


def unroll_by_factor(rw: Rewriter, loop: For, factor: int) -> bool:
    """Unroll `loop` by `factor`, with a cleanup loop if necessary. Return whether it could."""
    if loop.body.first is loop.body.last:
        return True
    trip_count, step, type = _get_static_trip_count(loop), loop.step, loop.step.type
    if factor == 1 and trip_count is not None:
        promote_if_single_iteration(rw, loop.op)
        return True
    if _may_overflow(loop, factor):
        return rw.notify_match_failure(loop, f"loop not unrolled: its bounds may overflow '{type}'")
    reserve_body_copies(loop, factor)
    rw.move_to(loop)
    boundary: Value | None = None
    if trip_count is None:
        boundary, unrolled_step = _build_dynamic_bounds(rw, loop, factor)
    else:
        lower, stride = loop.lower.as_int or 0, step.as_int or 0
        if trip_count % factor:
            boundary = arith.constant(rw, lower + (trip_count - trip_count % factor) * stride, type)
        unrolled_step = arith.constant(rw, stride * factor, type)
    if boundary is not None:
        promote_if_single_iteration(rw, split_loop(rw, loop, boundary, boundary).op)
    rw.update(loop, step=unrolled_step)

    def build_index(iteration: int) -> Value:
        offset = arith.binary(rw, arith_ops.MULI, step, arith.constant(rw, iteration, type))
        return arith.binary(rw, arith_ops.ADDI, loop.induction_variable, offset)

    clone_iterations(rw, loop, factor, build_index)
    promote_if_single_iteration(rw, loop.op)
    return True


def _find_jam_failure_reason(loop: For, factor: int, trip_count: int) -> str:
    if loop.results:
        return "it has loop-carried values"
    if trip_count % factor:
        return f"the trip count, {trip_count}, is not a multiple of the factor, {factor}"
    if any(loop.op.defines(bound) for inner in ops.FOR.walk(loop.op)[1:] for bound in inner.op.operands[:3]):
        return "the bounds of an inner loop vary"
    if _may_overflow(loop, factor):
        return f"the step times {factor} overflows"
    dependence = find_reversed_dependence(loop, (factor - 1) * (loop.step.as_int or 0), AccessCollector())
    return "" if dependence is None else f"jamming would reverse {dependence.describe()}"


def unroll_and_jam(rw: Rewriter, loop: For, factor: int) -> bool:
    """Unroll `loop` by at most `factor` and fuse the copies of its inner loops. Return whether it could."""
    trip_count = _get_static_trip_count(loop)
    if not trip_count:
        return rw.notify_match_failure(
            loop, "loop not unrolled and jammed: the trip count is not a positive constant"
        )
    factor, step, type = min(factor, trip_count), loop.step.as_int or 0, loop.step.type
    if reason := _find_jam_failure_reason(loop, factor, trip_count):
        return rw.notify_match_failure(loop, f"loop not unrolled and jammed: {reason}")
    reserve_body_copies(loop, factor)
    rw.move_to(loop)
    arith.constant(rw, factor, type)  # unused, as in mlir-opt's output
    rw.update(loop, step=arith.constant(rw, step * factor, type))

    def build_index(iteration: int) -> Value:
        return arith.binary(
            rw, arith_ops.ADDI, loop.induction_variable, arith.constant(rw, iteration * step, type)
        )

    def build_inner_loop(inner: For, inits: list[Value]) -> For:
        created = build_for(rw, inner.lower, inner.upper, inner.step, inits)
        rw.add_attributes(created, inner.op.attrs)
        return created

    jam_copies(rw, loop, factor, build_index, build_inner_loop)
    promote_if_single_iteration(rw, loop.op)
    return True
