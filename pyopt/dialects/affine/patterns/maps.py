"""Patterns that simplify the map of an apply, a minimum, a maximum or a memory access."""

from pyopt.dialects.affine import ops
from pyopt.dialects.affine.compose import (
    canonicalize_map_and_operands,
    compose_and_canonicalize,
    has_dim_as_symbol,
)
from pyopt.dialects.affine.ranges import simplify_divisions
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.affine.views import AffineMapOp, MinMax
from pyopt.ir.affine.expr import AffineExpr
from pyopt.ir.affine.simplify import get_coefficients, simplify_expr
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter


def _replace_with_new_map(view: AffineMapOp, source: AffineValueMap, rw: Rewriter) -> None:
    """Replace the op by one with the map and operands of `source`, so that its users are revisited."""
    op = view.op
    operands = op.operands[: len(op.operands) - view.map.num_inputs] + source.operands
    inherent = op.attrs.exclude(op.discardable_attrs.names)
    rw.replace(op, rw.create(op.kind, operands, op.result_types, inherent.set("map", source.map)))


@CANONICAL.on(ops.MIN, ops.MAX)
def convert_single_result_to_apply(min_max: MinMax, rw: Rewriter) -> bool:
    if len(min_max.map.results) != 1:
        return False
    source = canonicalize_map_and_operands(min_max.value_map)
    if has_dim_as_symbol(source):
        return False
    rw.replace(min_max, ops.build_apply(rw, source.map, source.operands))
    return True


@CANONICAL.on(ops.MIN, ops.MAX)
def drop_repeated_results(min_max: MinMax, rw: Rewriter) -> bool:
    distinct = list(dict.fromkeys(min_max.map.results))
    if len(distinct) == len(min_max.map.results):
        return False
    _replace_with_new_map(min_max, min_max.value_map.with_results(distinct), rw)
    return True


@CANONICAL.on(ops.MIN, ops.MAX)
def merge_nested_min_max(min_max: MinMax, rw: Rewriter) -> bool:
    """min(a, min(b, c)) -> min(a, b, c), and likewise for max."""
    source = min_max.value_map
    kept: list[AffineExpr] = []
    nested: list[AffineValueMap] = []
    for result in source.map.results:
        value = source.get_operand_for(result)
        inner = None if value is None else MinMax.defining(value)
        if inner is not None and inner.op.kind is min_max.op.kind and inner.op is not min_max.op:
            nested.append(inner.value_map)
        else:
            kept.append(result)
    if not nested:
        return False
    _replace_with_new_map(min_max, AffineValueMap.join([source.with_results(kept), *nested]), rw)
    return True


@CANONICAL.on(
    ops.APPLY, ops.MIN, ops.MAX, ops.LOAD, ops.STORE, ops.VECTOR_LOAD, ops.VECTOR_STORE, ops.PREFETCH
)
def compose_map(view: AffineMapOp, rw: Rewriter) -> bool:
    """Compose the map with the `affine.apply` ops that define its operands, and simplify it."""
    old = view.value_map
    new = simplify_divisions(compose_and_canonicalize(old))
    if new.is_equal(old):
        return False
    _replace_with_new_map(view, new, rw)
    return True


@CANONICAL.on(ops.MIN, ops.MAX)
def sort_results(min_max: MinMax, rw: Rewriter) -> bool:
    """Sort linear results by their coefficients, so that equivalent ops are structurally equal."""
    map = min_max.map
    rows: list[list[int]] = []
    for result in map.results:
        row = get_coefficients(result, map.num_dims, map.num_symbols) if result.is_pure else None
        if row is None:
            return False
        rows.append(row)
    if rows == sorted(rows):
        return False
    order = sorted(range(len(rows)), key=rows.__getitem__)
    _replace_with_new_map(
        min_max, min_max.value_map.with_results([simplify_expr(map.results[i]) for i in order]), rw
    )
    return True
