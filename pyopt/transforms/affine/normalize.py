"""Normalization of affine loops to start at 0 and step by 1."""

from pyopt.dialects.affine.compose import canonicalize_map_and_operands
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.affine.views import For, Parallel
from pyopt.ir.affine.expr import ZERO, get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import ArrayAttr, get_index_attr
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.affine.loop_utils import build_apply, set_bounds, simplify_value_map


def _compute_trip_counts(lower: AffineValueMap, upper: AffineValueMap, steps: list[int]) -> AffineValueMap:
    """Return each result of `upper` minus that of `lower`, divided by its step."""
    joined = AffineValueMap.join([upper, lower])
    results = joined.map.results
    extents = simplify_value_map(joined.with_results([a - b for a, b in zip(results, results[len(steps) :])]))
    return extents.with_results([extent.ceil_div(step) for extent, step in zip(extents.map.results, steps)])


def _get_original_index(lower: AffineValueMap, position: int, index: Value, step: int) -> AffineValueMap:
    """Return result `position` of `lower`, plus `index` times `step`."""
    map = lower.map
    expr = map.results[position] + get_dim_expr(map.num_dims) * step
    return AffineValueMap(
        AffineMap.get(map.num_dims + 1, map.num_symbols, (expr,)), [*lower.dims, index, *lower.symbols]
    )


def normalize_for(rw: Rewriter, loop: For) -> bool:
    """Make `loop` count from 0 by 1. Return whether it changed."""
    lower, step, index = loop.lower, loop.step.value, loop.induction_variable
    if lower.map.single_constant == 0 and step == 1:
        return False
    if len(lower.map.results) != 1:
        return rw.notify_match_failure(loop, "loop not normalized: the lower bound has several results")
    count = len(loop.upper_map.results)
    counts = _compute_trip_counts(lower.with_results(lower.map.results * count), loop.upper, [step] * count)
    set_bounds(rw, loop, AffineValueMap.from_constant(0), canonicalize_map_and_operands(counts))
    rw.update(loop, step=get_index_attr(1))
    rw.move_to_start(loop.body)
    rw.loc = loop.op.loc
    original = build_apply(rw, simplify_value_map(_get_original_index(lower, 0, index, step)))
    rw.replace_uses(index, original, original.defining_op)
    return True


def normalize_parallel(rw: Rewriter, loop: Parallel) -> bool:
    """Make each dimension of `loop` count from 0 by 1. Return whether it changed."""
    lower, steps = loop.lower, loop.steps.to_ints()
    if len(lower.map.results) != len(steps) or len(loop.upper_map.results) != len(steps):
        return rw.notify_match_failure(loop, "loop not normalized: a bound has several results")
    if all(step == 1 for step in steps) and all(start is ZERO for start in lower.map.results):
        return False
    counts = _compute_trip_counts(lower, loop.upper, steps)
    rw.move_to_start(loop.body)
    rw.loc = loop.op.loc
    for position, (index, step) in enumerate(zip(loop.body.arg_values, steps)):
        original = build_apply(rw, _get_original_index(lower, position, index, step))
        rw.replace_uses(index, original, original.defining_op)
    rw.update(
        loop,
        inputs=counts.operands,
        lower_map=AffineMap.get(0, 0, (ZERO,) * len(steps)),
        upper_map=counts.map,
        steps=ArrayAttr.from_ints([1] * len(steps)),
    )
    return True
