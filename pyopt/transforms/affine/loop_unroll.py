"""Unrolling of `affine.for` loops.

Each function returns whether it changed the loop, and explains a failure.
"""

from typing import Final

from pyopt.analysis.affine_loops import (
    compute_trip_count_map,
    get_constant_trip_count,
    get_min_trip_count,
    get_trip_count_divisor,
    has_ordered_bounds,
)
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.compose import (
    canonicalize_map_and_operands,
    compose_and_canonicalize,
    compose_map_and_operands,
)
from pyopt.dialects.affine.scopes import is_valid_dim, is_valid_symbol
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.affine.views import For
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.ir.affine.expr import ADD, MOD, MUL, AffineExpr, get_dim_expr, is_index_value
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import get_index_attr
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.utils.unrolling import clone_iterations, reserve_body_copies

# A rewritten bound must stay within _MAX_BOUND_MAGNITUDE for operands up to _OPERAND_MAGNITUDE.
_OPERAND_MAGNITUDE: Final = 1 << 30
_MAX_BOUND_MAGNITUDE: Final = 1 << 62


def _notify_match_failure(rw: Rewriter, loop: For, reason: str) -> bool:
    rw.explain(loop, f"loop not unrolled: {reason}")
    return False


def unroll_fully(rw: Rewriter, loop: For) -> bool:
    """Replace `loop` with one copy of its body for each iteration."""
    trip_count = get_constant_trip_count(loop)
    if trip_count is None:
        return _notify_match_failure(rw, loop, "the trip count is not a constant")
    if trip_count == 0:
        return _notify_match_failure(rw, loop, "the trip count is 0")
    if trip_count > 1 and not reserve_op_budget(rw, loop, trip_count):
        return False
    rw.explain(loop, f"loop unrolled fully; the trip count was {trip_count}")
    _clone_body(rw, loop, trip_count)
    promote_single_iteration(rw, loop)
    return True


def unroll_up_to_factor(rw: Rewriter, loop: For, factor: int) -> bool:
    """Unroll `loop` by `factor`, or fully if its trip count is less than `factor`."""
    trip_count = get_constant_trip_count(loop)
    if trip_count is not None and trip_count < factor:
        return unroll_fully(rw, loop)
    return unroll_by_factor(rw, loop, factor)


def unroll_by_factor(rw: Rewriter, loop: For, factor: int, unroll_cleanup: bool = False) -> bool:
    """Unroll `loop` by `factor`. A cleanup loop runs the remaining iterations.

    With `unroll_cleanup`, a loop that would need a cleanup loop is unrolled fully, or not at all.
    """
    counts = compute_trip_count_map(loop)
    trip_count = get_min_trip_count(counts)
    if trip_count == factor:
        return unroll_fully(rw, loop)
    if factor == 1:
        return _notify_match_failure(rw, loop, "the unroll factor is 1")
    if trip_count is not None and trip_count < factor:
        if unroll_cleanup and not _is_empty(loop):
            return unroll_fully(rw, loop)
        return _notify_match_failure(
            rw, loop, f"the trip count, {trip_count}, is less than the unroll factor, {factor}"
        )
    needs_cleanup = get_trip_count_divisor(counts) % factor != 0
    if needs_cleanup and (len(loop.lower_map.results) != 1 or len(loop.upper_map.results) != 1):
        return _notify_match_failure(
            rw, loop, "a cleanup loop is required, but a bound map has several results"
        )
    if counts is None:
        return _notify_match_failure(rw, loop, "the trip count overflows 64 bits")
    if needs_cleanup and unroll_cleanup:
        return unroll_fully(rw, loop)
    step = loop.step.value * factor
    if not is_index_value(step):
        return _notify_match_failure(rw, loop, f"the step times {factor} overflows 64 bits")
    boundary = compute_cleanup_lower_bound(loop, counts, factor) if needs_cleanup else None
    if boundary is not None and (may_overflow(counts.map) or may_overflow(boundary.map)):
        return _notify_match_failure(rw, loop, "the lower bound of the cleanup loop may overflow 64 bits")
    if not reserve_op_budget(rw, loop, factor):
        return False

    rw.explain(loop, f"loop unrolled by {factor}{', with a cleanup loop' if needs_cleanup else ''}")
    if boundary is not None:
        split_off_cleanup(rw, loop, boundary, trip_count is not None or has_ordered_bounds(loop))
    _clone_body(rw, loop, factor)
    rw.update(loop, step=get_index_attr(step))
    if get_constant_trip_count(loop) == 1:
        promote_single_iteration(rw, loop)
    return True


def _is_empty(loop: For) -> bool:
    return loop.body.first is loop.body.last


def reserve_op_budget(rw: Rewriter, loop: For, copy_count: int) -> bool:
    """Deduct `copy_count` copies of the body from the op budget. Return False if the body is empty.

    Raise DiagnosticError if the copies exceed the budget.
    """
    if _is_empty(loop):
        return _notify_match_failure(rw, loop, "the loop body is empty")
    reserve_body_copies(loop, copy_count)
    return True


def _estimate_magnitude(expr: AffineExpr) -> int:
    """Return an upper bound on the magnitude of `expr`, for operands up to `_OPERAND_MAGNITUDE`."""
    if not expr.is_binary:
        return abs(expr.value) if expr.is_constant else _OPERAND_MAGNITUDE
    lhs, rhs = _estimate_magnitude(expr.lhs), _estimate_magnitude(expr.rhs)
    if expr.kind == ADD:
        return lhs + rhs
    if expr.kind == MUL:
        return lhs * rhs
    if expr.kind == MOD:
        return rhs
    return lhs // max(rhs, 1) + 1 if expr.rhs.is_constant else lhs


def may_overflow(bound: AffineMap) -> bool:
    """Return whether an operation that `bound` evaluates at run time may overflow 64 bits."""
    return any(
        expr.is_binary and _estimate_magnitude(expr) > _MAX_BOUND_MAGNITUDE
        for result in bound.results
        for expr in result.list_subexpressions()
    )


def split_off_cleanup(rw: Rewriter, loop: For, boundary: AffineValueMap, is_ordered: bool) -> None:
    """End `loop` at `boundary`, and run the remaining iterations in a clone.

    Unless `is_ordered`, `boundary` may be below both bounds, so the clone's lower bound is clamped to that of
    `loop`.
    """
    start = boundary if is_ordered else compose_and_canonicalize(AffineValueMap.join([boundary, loop.lower]))
    rw.move_after(loop)
    cleanup = ops.FOR.get_view(rw.clone(loop))
    for result, final in zip(loop.results, cleanup.results):
        rw.replace_uses(result, final)
    rw.update(cleanup, lower_operands=start.operands, lower_map=start.map, inits=loop.results)
    if get_constant_trip_count(cleanup) == 1:
        promote_single_iteration(rw, cleanup)
    rw.update(loop, upper_operands=boundary.operands, upper_map=boundary.map)


def compute_cleanup_lower_bound(loop: For, counts: AffineValueMap, factor: int) -> AffineValueMap:
    """Return the induction value after the last full group of `factor` iterations."""
    step = loop.step.value
    start, trip_count = loop.lower_map.single_constant, counts.map.single_constant
    if start is not None and trip_count is not None:
        return AffineValueMap.from_constant(start + (trip_count - trip_count % factor) * step)
    count = counts.map.results[0]
    distance = counts.with_results([(count - count % factor) * step])
    joined = AffineValueMap.join(
        [canonicalize_map_and_operands(loop.lower), canonicalize_map_and_operands(distance)]
    )
    end = compose_map_and_operands(joined.with_results([joined.map.results[0] + joined.map.results[1]]))
    return canonicalize_map_and_operands(AffineValueMap(end.map.simplify(), end.operands))


def _clone_body(rw: Rewriter, loop: For, copy_count: int) -> None:
    def build_index(iteration: int) -> Value:
        offset = AffineMap.get(1, 0, (get_dim_expr(0) + iteration * loop.step.value,))
        return ops.build_apply(rw, offset, [loop.induction_variable])

    clone_iterations(rw, loop, copy_count, build_index)


def promote_single_iteration(rw: Rewriter, loop: For) -> None:
    """Replace `loop`, whose trip count is 1, with its body."""
    induction_variable = loop.induction_variable
    first = _materialize_lower_bound(rw, loop) if induction_variable.is_used else induction_variable
    rw.move_to(loop)
    rw.replace(loop, rw.inline_body(loop.body, [first, *loop.inits]))


def _materialize_lower_bound(rw: Rewriter, loop: For) -> Value:
    """Return the lower bound of `loop` as a value. A constant is created at the start of the nearest unroll
    scope.
    """
    lower = loop.lower
    start = lower.map.single_constant
    rw.move_to(loop)
    if start is None:
        is_identity = lower.map is AffineMap.get_identity(1)
        return lower.operands[0] if is_identity else ops.build_apply(rw, lower.map, lower.operands)
    region = loop.op.parent_region
    while region is not None and region.parent is not None:
        if region.parent.kind.traits & (Trait.UNROLL_SCOPE | Trait.ISOLATED):
            rw.move_to_start(region.entry)
            break
        region = region.parent.parent_region
    return materialize_index(rw, start)


def restore_dimensions(rw: Rewriter, root: Operation) -> None:
    """Canonicalize each `affine.apply` in `root` with a symbol operand that unrolling has
    made a dimension.
    """
    for apply in ops.APPLY.walk(root):
        source = apply.value_map
        if any(is_valid_dim(value) and not is_valid_symbol(value) for value in source.symbols):
            repaired = canonicalize_map_and_operands(source)
            rw.update(apply, indices=repaired.operands, map=repaired.map)
