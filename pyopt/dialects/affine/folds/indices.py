"""Folds of the affine ops that compute indices."""

from pyopt.dialects.affine import ops
from pyopt.dialects.affine.compose import (
    canonicalize_map_and_operands,
    fold_constant_results,
    get_constant_min_or_max,
    has_dim_as_symbol,
)
from pyopt.dialects.affine.indexing import delinearize_index, linearize_indices
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.affine.views import Apply, Delinearize, Linearize, MinMax
from pyopt.ir.affine.expr import CEIL_DIV, FLOOR_DIV, MOD, AffineExpr
from pyopt.ir.attributes import DenseArrayAttr, get_index_attr
from pyopt.ir.op_fold_result import fold_index_list, split_mixed_values
from pyopt.rewrite.patterns import FOLDS, IN_PLACE, REPAIRS, Folded
from pyopt.rewrite.rewriter import Rewriter


@FOLDS.on(ops.APPLY)
def fold_apply(apply: Apply) -> Folded:
    source = apply.value_map
    expr = source.map.results[0]
    existing = source.get_operand_for(expr)
    if existing is not None:
        return existing
    value = fold_constant_results(source).single_constant
    if value is not None:
        return get_index_attr(value)
    if not _has_invalid_divisor(source, expr):
        return None
    from pyopt.dialects.ub.ops import POISON_ATTR

    return POISON_ATTR


@REPAIRS.on(ops.APPLY)
def demote_symbols_of_apply(apply: Apply, rw: Rewriter) -> bool:
    """Rebuild an apply whose symbol operand has been folded to a dimension.

    A divisor, or a factor of another dimension, must stay a symbol. An `affine.min` accepts that.
    """
    if not apply.map.num_symbols or not has_dim_as_symbol(apply.value_map):
        return False
    source = canonicalize_map_and_operands(apply.value_map)
    if has_dim_as_symbol(source):
        rw.replace(apply, ops.build_min_max(rw, ops.MIN, source.map, source.operands))
    else:
        rw.replace(apply, ops.build_apply(rw, source.map, source.operands))
    return True


def _has_invalid_divisor(source: AffineValueMap, expr: AffineExpr) -> bool:
    """Whether `expr` divides a constant by zero, or takes its remainder by less than one."""
    if not expr.is_binary:
        return False
    if expr.kind in (MOD, FLOOR_DIV, CEIL_DIV):
        sides = fold_constant_results(source.with_results([expr.lhs, expr.rhs]))
        if sides.is_constant:
            divisor = sides.results[1].value
            return divisor < 1 if expr.kind == MOD else divisor == 0
    return _has_invalid_divisor(source, expr.lhs) or _has_invalid_divisor(source, expr.rhs)


@FOLDS.on(ops.MIN, ops.MAX)
def fold_min_max(min_max: MinMax) -> Folded:
    map = fold_constant_results(min_max.value_map)
    value = get_constant_min_or_max(map, min_max.op.kind is ops.MAX)
    if value is not None:
        return get_index_attr(value)
    if map is min_max.map:
        return None
    min_max.op.set_attr("map", map)
    return IN_PLACE


def _make_basis_static(view: Delinearize | Linearize) -> bool:
    """Move the positive constant sizes of the basis into its attribute. Return whether any moved."""
    old = view.basis
    new = fold_index_list(old, non_negative=True, non_zero=True)
    if new == old:
        return False
    static, dynamic = split_mixed_values(new)
    view.op.kind.assign(view.op, {"dynamic_basis": dynamic, "static_basis": DenseArrayAttr.get(static)})
    return True


@FOLDS.on(ops.DELINEARIZE)
def fold_delinearize(view: Delinearize) -> Folded:
    if _make_basis_static(view):
        return IN_PLACE
    count = len(view.op.results)
    if count == 1:
        return view.linear_index
    index = view.linear_index.as_int
    if index is None or view.dynamic_basis or count == 0:
        return None
    return [get_index_attr(part) for part in delinearize_index(index, view.static_basis.values, count)]


@FOLDS.on(ops.LINEARIZE)
def fold_linearize(view: Linearize) -> Folded:
    if _make_basis_static(view):
        return IN_PLACE
    indices = view.multi_index
    if len(indices) == 1:
        return indices[0]
    values = [value for index in indices if (value := index.as_int) is not None]
    if len(values) != len(indices) or view.dynamic_basis:
        return None
    return get_index_attr(linearize_indices(values, view.static_basis.values))
