"""Peeling the first iteration, or a last partial one, off an `scf.for`."""

from typing import Final

from pyopt.analysis.dependence.constraints import Constraints
from pyopt.analysis.dependence.linear import create_variable
from pyopt.analysis.value_bounds import ValueBounds
from pyopt.dialects.affine import ops as affine
from pyopt.dialects.affine.compose import bind_operands, compose_map_and_operands
from pyopt.dialects.affine.views import MinMax
from pyopt.dialects.scf import ops
from pyopt.dialects.scf.views import For
from pyopt.ir.affine.expr import AffineExpr, get_symbol_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import UNIT
from pyopt.ir.operation import Operation
from pyopt.ir.types import INDEX
from pyopt.ir.values import Value
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.op_budget import consume_op_budget
from pyopt.transforms.affine.simplify import simplify_constrained_min_max
from pyopt.transforms.scf.loop_canonicalization import get_shallow_expr

# Attributes that mark loops while the pass runs, so that clones keep the mark.
_PEELED: Final = "__peeled_loop__"
_PARTIAL: Final = "__partial_iteration__"

_S0, _S1, _S2 = (get_symbol_expr(position) for position in range(3))


def _build_apply(rw: Rewriter, expr: AffineExpr, operands: list[Value]) -> Value:
    return rw.create_or_fold(
        affine.APPLY, [INDEX], map=AffineMap.get(0, len(operands), (expr,)), indices=operands
    )


def _is_at_most(lhs: Value, rhs: Value, margin: int = 0) -> bool:
    bounds = ValueBounds()
    return bounds.is_at_least(rhs, bounds.get_expr(lhs).shift(margin))


def _is_supported(rw: Rewriter, loop: For) -> bool:
    if loop.lower.type is INDEX and loop.unsigned is None:
        return True
    return rw.notify_match_failure(loop, "loop not peeled: it is not a signed loop over 'index'")


def split_loop(rw: Rewriter, loop: For, stop: Value, start: Value) -> For:
    """End `loop` at `stop`, and return a clone after it that starts at `start`."""
    rw.move_after(loop)
    rest = ops.FOR.get_view(rw.clone(loop))
    for result, final in zip(loop.results, rest.results):
        rw.replace_uses(result, final)
    rw.update(rest, lower=start, inits=loop.results)
    rw.update(loop, upper=stop)
    return rest


def peel_last_iteration(rw: Rewriter, loop: For) -> For | None:
    """Move the last iteration of `loop`, if it is partial, into a new loop. Return that loop, if any."""
    lower, upper, step = loop.lower, loop.upper, loop.step
    if (step.as_int is not None and step.as_int <= 1) or not _is_supported(rw, loop):
        return None
    remainder = compose_map_and_operands(bind_operands((_S1 - _S0) % _S2, [lower, upper, step]))
    if remainder.map.single_constant == 0:
        rw.explain(loop, "loop not peeled: the step divides the range")
        return None
    rw.move_to(loop)
    split = start = _build_apply(rw, _S1 - (_S1 - _S0) % _S2, [lower, upper, step])
    if not _is_at_most(lower, upper):  # for an empty range, `split` is below both bounds
        start = affine.build_min_max(rw, affine.MAX, AffineMap.get(0, 2, (_S0, _S1)), [split, lower])
    partial = split_loop(rw, loop, split, start)
    for part, is_full in ((loop, True), (partial, False)):
        slack = (
            get_shallow_expr(upper)
            .subtract(create_variable(part.induction_variable))
            .subtract(get_shallow_expr(step))
        )
        constraints = Constraints((), [slack if is_full else slack.multiply(-1).shift(-1)])
        for user in dict.fromkeys(part.induction_variable.users()):
            if (min_max := MinMax.match(user)) is not None:
                simplify_constrained_min_max(
                    rw, min_max, constraints, [get_shallow_expr(v) for v in user.operands]
                )
    return partial


def peel_first_iteration(rw: Rewriter, loop: For) -> For | None:
    """Shorten `loop` to its first iteration, and return a new loop with the others, if there is one."""
    lower, upper, step = loop.lower.as_int, loop.upper.as_int, loop.step.as_int
    if lower is not None and upper is not None and step is not None and upper - lower <= step:
        rw.explain(loop, "loop not peeled: it has at most one iteration")
        return None
    if not _is_supported(rw, loop):
        return None
    rw.move_to(loop)
    split = stop = _build_apply(rw, _S0 + _S1, [loop.lower, loop.step])
    if not _is_at_most(loop.lower, loop.upper, 1):
        stop = affine.build_min_max(rw, affine.MIN, AffineMap.get(0, 2, (_S0, _S1)), [split, loop.upper])
    return split_loop(rw, loop, stop, split)


def _is_in_partial_iteration(op: Operation) -> bool:
    parent = op.parent_op
    while parent is not None and parent.get_attr(_PARTIAL) is None:
        parent = parent.parent_op
    return parent is not None


def peel_loops(rw: Rewriter, root: Operation, peel_front: bool, skip_partial: bool) -> None:
    """Peel each `scf.for` in `root` once; with `skip_partial`, not those inside a partial iteration."""
    patterns = PatternSet()

    @patterns.on(ops.FOR)
    def peel_loop(loop: For, rw: Rewriter) -> bool:
        if loop.op.get_attr(_PEELED) is not None or (skip_partial and _is_in_partial_iteration(loop.op)):
            return False
        if not consume_op_budget(len(loop.op.walk())):
            return rw.notify_match_failure(
                loop, "loop not peeled: the run has reached its limit of cloned ops"
            )
        rest = peel_first_iteration(rw, loop) if peel_front else peel_last_iteration(rw, loop)
        if rest is None:
            return False
        rw.set_attr(loop, _PEELED, UNIT)
        rw.set_attr(rest, _PEELED, UNIT)
        rw.set_attr(rest, _PARTIAL, None if peel_front else UNIT)
        return True

    apply_patterns(rw, root, patterns)
    for loop in ops.FOR.walk(root):
        if loop.op.get_attr(_PEELED) is not None:
            rw.set_attr(loop, _PEELED, None)
            rw.set_attr(loop, _PARTIAL, None)
