"""Analyses of `affine.for` loops: innermost loops, trip counts and bound ordering."""

from math import gcd
from typing import Final

from pyopt.dialects.affine import ops
from pyopt.dialects.affine.compose import (
    canonicalize_map_and_operands,
    compose_and_canonicalize,
    compose_apply_operands,
    get_constant_min_or_max,
)
from pyopt.dialects.affine.ranges import compute_constant_bound
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.affine.views import For, get_induction_variable_owner
from pyopt.interfaces.shaped import SHAPED_DIM
from pyopt.ir.affine.expr import ONE, is_index_value
from pyopt.ir.affine.simplify import flatten_expr
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value

_MAX_PROOF_DEPTH: Final = 6  # each step may try every bound of a loop, so the search is kept shallow


def collect_innermost_loops(root: Operation) -> list[For]:
    """Return the loops in `root` that contain no other loop, in program order."""
    innermost_loops: list[For] = []
    _collect_innermost(root, innermost_loops)
    return innermost_loops


def _collect_innermost(op: Operation, innermost_loops: list[For]) -> None:
    count = len(innermost_loops)
    for region in op.regions:
        for block in region.blocks:
            nested = block.first
            while nested is not None:
                if nested.regions:
                    _collect_innermost(nested, innermost_loops)
                nested = nested.next
    if op.kind is ops.FOR and len(innermost_loops) == count:
        innermost_loops.append(ops.FOR.get_view(op))


def compute_loop_extents(loop: For) -> AffineValueMap | None:
    """Return each upper bound of `loop` minus its lower bound, or None if it has several lower bounds."""
    if len(loop.lower_map.results) != 1:
        return None
    joined = AffineValueMap.join([loop.upper, loop.lower])
    start = joined.map.results[-1]
    difference = canonicalize_map_and_operands(
        compose_apply_operands(joined.with_results([stop - start for stop in joined.map.results[:-1]]))
    )
    return AffineValueMap(difference.map.simplify(), difference.operands)


def compute_trip_count_map(loop: For) -> AffineValueMap | None:
    """Return the map whose minimum result, clamped to 0, is the trip count of `loop`."""
    literal = loop.literal_trip_count
    if literal is not None:
        return AffineValueMap.from_constant(literal) if is_index_value(literal) else None
    extents = compute_loop_extents(loop)
    if extents is None:
        return None
    step = loop.step.value
    return extents.with_results([length.ceil_div(step) for length in extents.map.results])


def get_min_trip_count(counts: AffineValueMap | None) -> int | None:
    """Return the trip count if every result of `counts` is constant, and otherwise None."""
    minimum = None if counts is None else get_constant_min_or_max(counts.map, False)
    return None if minimum is None else max(minimum, 0)


def get_trip_count_divisor(counts: AffineValueMap | None) -> int:
    """Return the largest known divisor of every result of `counts`."""
    return 1 if counts is None else gcd(*[count.divisor for count in counts.map.results])


def get_constant_trip_count(loop: For) -> int | None:
    literal = loop.literal_trip_count
    return get_min_trip_count(compute_trip_count_map(loop)) if literal is None else literal


def has_ordered_bounds(loop: For) -> bool:
    """Return whether the upper bound of `loop` is provably at least its lower bound."""
    extents = compute_loop_extents(loop)
    return extents is not None and all(
        _is_non_negative(extents.with_results([length]), _MAX_PROOF_DEPTH) for length in extents.map.results
    )


def _is_non_negative(source: AffineValueMap, depth: int) -> bool:
    """Try to prove `source >= 0` by substituting the minimizing bound of each induction variable, innermost
    first.
    """
    source = compose_and_canonicalize(source)
    form = flatten_expr(source.map.results[0])
    if form is None:
        return False
    innermost: For | None = None
    innermost_term = ONE
    lower_bound: int | None = form.offset
    for term, scale in form.terms.items():
        value = source.get_operand_for(term)
        loop = None if value is None else get_induction_variable_owner(value)
        if loop is not None and (innermost is None or innermost.op.contains(loop.op)):
            innermost, innermost_term = loop, term
        bound = 0 if scale > 0 and _is_dim_result(value) else compute_constant_bound(source, term, scale < 0)
        lower_bound = None if lower_bound is None or bound is None else lower_bound + scale * bound
    if lower_bound is not None and lower_bound >= 0:
        return True
    if innermost is None or depth == 0:
        return False
    scale = form.terms[innermost_term]
    joined = AffineValueMap.join([source, innermost.lower if scale > 0 else innermost.upper])
    rest = joined.map.results[0] - innermost_term * scale
    extremes = [bound if scale > 0 else bound - 1 for bound in joined.map.results[1:]]
    return any(_is_non_negative(joined.with_results([rest + end * scale]), depth - 1) for end in extremes)


def _is_dim_result(value: Value | None) -> bool:
    op = None if value is None else value.defining_op
    return op is not None and SHAPED_DIM.is_implemented_by(op.kind)
