"""Folds of the affine loops and conditions."""

from pyopt.dialects.affine import ops
from pyopt.dialects.affine.compose import (
    canonicalize_map_and_operands,
    compose_and_canonicalize,
    compose_apply_operands,
    compose_map_and_operands,
    fold_constant_results,
    get_constant_min_or_max,
)
from pyopt.dialects.affine.ranges import drop_dominated
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.affine.views import For, If, Parallel
from pyopt.ir.values import BlockArgument, Value
from pyopt.rewrite.patterns import FOLDS, IN_PLACE, Folded


@FOLDS.on(ops.FOR)
def fold_for(loop: For) -> Folded:
    changed = _canonicalize_bounds(loop)
    results = _fold_loop_results(loop) if loop.op.results else None
    if results is not None:
        return results
    return IN_PLACE if changed else None


def _canonicalize_bounds(loop: For) -> bool:
    if not loop.op.operands and len(loop.lower_map.results) == 1 == len(loop.upper_map.results):
        return False
    old_lower, old_upper = loop.lower, loop.upper
    lower = _fold_constant_bound(old_lower, True)
    if lower.operands:
        lower = _deduplicate_results(drop_dominated(compose_and_canonicalize(lower), True))
    upper = _fold_constant_bound(old_upper, False)
    if upper.operands:
        upper = _deduplicate_results(compose_and_canonicalize(drop_dominated(upper, False)))
    if lower.map is old_lower.map and upper.map is old_upper.map:
        return False
    if lower.map is not old_lower.map:
        ops.FOR.assign(loop.op, {"lower_operands": lower.operands, "lower_map": lower.map})
    if upper.map is not old_upper.map:
        ops.FOR.assign(loop.op, {"upper_operands": upper.operands, "upper_map": upper.map})
    return True


def _fold_constant_bound(bound: AffineValueMap, greatest: bool) -> AffineValueMap:
    value = bound.map.single_constant
    if value is None:
        value = get_constant_min_or_max(fold_constant_results(bound), greatest)
    return bound if value is None else AffineValueMap.from_constant(value)


def _deduplicate_results(bound: AffineValueMap) -> AffineValueMap:
    """Drop each result of `bound` that equals the previous one."""
    results = bound.map.results
    return bound.with_results([new for i, new in enumerate(results) if i == 0 or new is not results[i - 1]])


def _fold_loop_results(loop: For) -> list[Value] | None:
    """Return the results of a zero-trip loop, or of one whose body only yields existing values."""
    trip_count = loop.literal_trip_count
    inits, body = loop.inits, loop.body
    if trip_count == 0:
        return inits
    if body.first is not body.last:
        return None
    results: list[Value] = []
    for position, value in enumerate(body.terminator.operands):
        if not isinstance(value, BlockArgument) or value.block is not body:
            if trip_count is None:
                return None
            results.append(value)
        elif value.index == position + 1 or (value.index > 0 and trip_count == 1):
            results.append(inits[value.index - 1])
        else:
            return None
    return results


@FOLDS.on(ops.IF)
def canonicalize_condition(branch: If) -> Folded:
    old = AffineValueMap(branch.condition.as_map(), branch.indices)
    new = canonicalize_map_and_operands(compose_apply_operands(old))
    if new.is_equal(old):
        return None
    ops.IF.assign(branch.op, {"indices": new.operands, "condition": branch.condition.with_map(new.map)})
    return IN_PLACE


@FOLDS.on(ops.PARALLEL)
def canonicalize_parallel_bounds(loop: Parallel) -> Folded:
    lower, upper = compose_map_and_operands(loop.lower), compose_map_and_operands(loop.upper)
    if lower.is_equal(loop.lower) and upper.is_equal(loop.upper):
        return None
    inputs = lower.operands + upper.operands
    ops.PARALLEL.assign(loop.op, {"inputs": inputs, "lower_map": lower.map, "upper_map": upper.map})
    return IN_PLACE
