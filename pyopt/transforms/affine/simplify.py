"""Simplification of affine maps, integer sets, and `affine.min` and `affine.max` ops."""

from collections.abc import Callable
from math import gcd
from typing import Final

from pyopt.analysis.dependence.constraints import Constraints
from pyopt.analysis.dependence.linear import Linear, Opaque, convert_expr, create_variable
from pyopt.analysis.value_bounds import ValueBounds
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.compose import canonicalize_map_and_operands
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.affine.views import MinMax
from pyopt.ir.affine.expr import ONE, ZERO, AffineExpr
from pyopt.ir.affine.maps import AffineMap, IntegerSet
from pyopt.ir.affine.simplify import Flattener, LinearForm
from pyopt.ir.operation import Operation
from pyopt.rewrite.greedy import EXISTING_AND_NEW_OPS, apply_op_patterns, apply_patterns
from pyopt.rewrite.patterns import CANONICAL, PatternSet
from pyopt.rewrite.rewriter import Rewriter

_STRUCTURE_OPS: Final = (ops.FOR, ops.IF, ops.APPLY)


def simplify_integer_set(condition: IntegerSet) -> IntegerSet:
    """Return `condition` without trivially redundant constraints, or `1 == 0` if it is empty."""
    num_dims, num_symbols = condition.num_dims, condition.num_symbols
    if not all(side.is_pure for side in condition.constraints):
        return condition
    source = AffineValueMap(condition.as_map(), [])
    inputs = [create_variable(position) for position in range(condition.num_inputs)]
    rows = list(
        zip([convert_expr(side, source, inputs) for side in condition.constraints], condition.equalities)
    )
    if Constraints(
        [row for row, equal in rows if equal], [row for row, equal in rows if not equal]
    ).is_empty():
        return IntegerSet.get(num_dims, num_symbols, (ONE,), (True,))
    flattener = Flattener()
    equalities: list[AffineExpr] = []
    tightest: dict[AffineExpr, int] = {}
    for side, is_equality in zip(condition.constraints, condition.equalities):
        form = flattener.flatten(side)
        if form is None:
            return condition
        if is_equality:
            equalities.append(flattener.rebuild(form.divide(form.compute_gcd(0) or 1)))
        elif form.terms:
            reduced = form.divide(gcd(*form.terms.values()))
            key = flattener.rebuild(LinearForm(reduced.terms, 0))
            if key not in tightest or reduced.offset < tightest[key]:
                tightest.pop(key, None)
                tightest[key] = reduced.offset
    sides = (*equalities, *[key + offset for key, offset in tightest.items()])
    flags = (True,) * len(equalities) + (False,) * len(tightest)
    return IntegerSet.get(num_dims, num_symbols, sides or (ZERO,), flags or (True,))


def simplify_structures(rw: Rewriter, root: Operation) -> None:
    """Simplify the map and set attributes in `root`, then canonicalize its loops, conditions and applies."""
    structures: list[Operation] = []
    for op in root.walk_post_order():
        for name in op.attrs.names:
            attr = op.get_attr(name)
            if isinstance(attr, (AffineMap, IntegerSet)):
                simplified = attr.simplify() if isinstance(attr, AffineMap) else simplify_integer_set(attr)
                if simplified is not attr:
                    rw.set_attr(op, name, simplified)
        if op.kind in _STRUCTURE_OPS:
            structures.append(op)
    apply_op_patterns(rw, structures[::-1], CANONICAL, strictness=EXISTING_AND_NEW_OPS)


def list_extremal_results(
    min_max: MinMax, exprs: list[Linear], is_non_negative: Callable[[Linear], bool]
) -> list[int]:
    """Return the positions of the results `exprs` of `min_max` that no other result dominates."""
    sign = 1 if min_max.op.kind is ops.MAX else -1
    kept = list(range(len(exprs)))
    for position in sorted(kept, key=lambda position: (not exprs[position].terms, -position)):
        if any(
            p != position and is_non_negative(exprs[p].subtract(exprs[position]).multiply(sign)) for p in kept
        ):
            kept.remove(position)
    return kept


def simplify_constrained_min_max(
    rw: Rewriter, min_max: MinMax, constraints: Constraints, inputs: list[Linear]
) -> bool:
    """Replace `min_max` with an `affine.apply` if `constraints` on its `inputs` decide its result."""
    source = min_max.value_map
    exprs = [convert_expr(result, source, inputs) for result in source.map.results]
    if constraints.is_empty() or any(isinstance(v, Opaque) for expr in exprs for v in expr.list_variables()):
        return False
    kept = list_extremal_results(min_max, exprs, constraints.implies)
    if len(kept) != 1:
        return False
    low, high = constraints.compute_constant_range(exprs[kept[0]])
    result = canonicalize_map_and_operands(source.with_results([source.map.results[kept[0]]]))
    if low is not None and low == high:
        result = AffineValueMap.from_constant(low)
    rw.move_to(min_max)
    rw.replace(min_max, ops.build_apply(rw, result.map.simplify(), result.operands))
    return True


def drop_dominated_results(min_max: MinMax, rw: Rewriter) -> bool:
    """Remove the results of `min_max` that value bounds prove irrelevant."""
    bounds = ValueBounds()
    kept = list_extremal_results(min_max, bounds.get_exprs(min_max.value_map), bounds.is_non_negative)
    if len(kept) == len(min_max.map.results):
        return False
    rw.update(min_max, map=min_max.map.select_results(kept))
    return True


def simplify_min_max_ops(rw: Rewriter, root: Operation) -> None:
    """Simplify each `affine.min` and `affine.max` in `root` with value bounds, and fold."""
    patterns = PatternSet()
    for kind in (ops.MIN, ops.MAX, ops.APPLY):
        patterns.by_name[kind.name] = CANONICAL.get_for_kind(kind)
    patterns.on(ops.MIN, ops.MAX)(drop_dominated_results)
    apply_patterns(rw, root, patterns)
