"""Simplifying maps with what constant loop bounds and steps say about their operands."""

from math import gcd

from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.affine.views import get_induction_variable_owner
from pyopt.ir.affine.expr import (
    ADD,
    CEIL_DIV,
    FLOOR_DIV,
    MOD,
    MUL,
    ZERO,
    AffineExpr,
    evaluate_operator,
    get_binary_expr,
    get_constant_expr,
    is_index_value,
)
from pyopt.ir.affine.simplify import flatten_expr


def _get_induction_variable_bound(source: AffineValueMap, name: AffineExpr, upper: bool) -> int | None:
    """Return the first or (if `upper`) last value of the input `name`, if it is an induction variable."""
    operand = source.get_operand_for(name)
    loop = None if operand is None else get_induction_variable_owner(operand)
    if loop is None:
        return None
    start, stop = loop.lower_map.single_constant, loop.upper_map.single_constant
    if not upper:
        return start
    if stop is None:
        return None
    return stop - 1 if start is None or stop <= start else stop - 1 - (stop - start - 1) % loop.step.value


def compute_constant_bound(source: AffineValueMap, expr: AffineExpr, upper: bool) -> int | None:
    """Return an inclusive upper or lower bound of `expr`, whose inputs are the operands of `source`."""
    if expr.kind in (MOD, FLOOR_DIV, CEIL_DIV):
        divisor = expr.rhs.value
        if not expr.rhs.is_constant or divisor < 1:
            return None
        if expr.kind != MOD:
            dividend = compute_constant_bound(source, expr.lhs, upper)
            return None if dividend is None else evaluate_operator(expr.kind, dividend, divisor)
        low, high = (
            compute_constant_bound(source, expr.lhs, False),
            compute_constant_bound(source, expr.lhs, True),
        )
        if low is not None and high is not None and low // divisor == high // divisor:
            return (high if upper else low) % divisor
        return divisor - 1 if upper else 0
    form = flatten_expr(expr)
    if form is None:
        return None
    total = form.offset
    for term, coefficient in form.terms.items():
        bound = _get_induction_variable_bound(source, term, upper == (coefficient > 0))
        if bound is None:
            return None
        total += coefficient * bound
    return total if is_index_value(total) else None


def _compute_known_divisor(source: AffineValueMap, expr: AffineExpr) -> int:
    loop = get_induction_variable_owner(source.operands[expr.value]) if expr.is_dim else None
    if loop is None:
        return expr.divisor
    return gcd(loop.step.value, *[start.divisor for start in loop.lower_map.results])


def _is_below(source: AffineValueMap, expr: AffineExpr, limit: int) -> bool:
    """Whether `expr` is a constant or an induction variable in the range from 0 up to `limit`."""
    if expr.is_constant:
        return 0 <= expr.value < limit
    loop = get_induction_variable_owner(source.operands[expr.value]) if expr.is_dim else None
    if loop is None:
        return False
    start, stop = loop.lower_map.single_constant, loop.upper_map.single_constant
    return start is not None and stop is not None and start >= 0 and stop <= limit


def simplify_divisions(source: AffineValueMap) -> AffineValueMap:
    """Remove the quotients and remainders that the ranges of the operands determine."""
    if not source.map.has_division:
        return source
    return source.with_results([_simplify_with_ranges(source, result) for result in source.map.results])


def _simplify_with_ranges(source: AffineValueMap, expr: AffineExpr) -> AffineExpr:
    if not expr.has_division:
        return expr
    expr = expr.with_operands(
        _simplify_with_ranges(source, expr.lhs), _simplify_with_ranges(source, expr.rhs)
    )
    if expr.is_binary and expr.kind not in (ADD, MUL) and expr.rhs.is_constant and expr.rhs.value > 0:
        return _simplify_division(source, expr.kind, expr.lhs, expr.rhs.value)
    return expr


def _simplify_division(source: AffineValueMap, kind: int, dividend: AffineExpr, divisor: int) -> AffineExpr:
    low, high = (
        compute_constant_bound(source, dividend, False),
        compute_constant_bound(source, dividend, True),
    )
    if low is not None and high is not None:
        if kind == MOD:
            if 0 <= low < divisor and high < divisor:
                return dividend
        elif (
            quotient := evaluate_operator(kind, low, divisor)
        ) is not None and quotient == evaluate_operator(kind, high, divisor):
            return get_constant_expr(quotient)
    if dividend.kind == ADD:
        # A tile's start plus an offset within the tile: the start decides the quotient, the offset the rest.
        for start, offset in ((dividend.lhs, dividend.rhs), (dividend.rhs, dividend.lhs)):
            tile = _compute_known_divisor(source, start)
            if _is_below(source, offset, tile):
                if kind == FLOOR_DIV and tile > 0 and divisor % tile == 0:
                    return start // divisor
                if kind == MOD and tile % divisor == 0:
                    return offset % divisor
                break
    if kind == MOD and _compute_known_divisor(source, dividend) % divisor == 0:
        return ZERO
    return get_binary_expr(kind, dividend, get_constant_expr(divisor))


def drop_dominated(source: AffineValueMap, greatest: bool) -> AffineValueMap:
    """Remove the results that can never be their maximum (if `greatest`) or minimum."""
    if not source.operands:
        return source
    results = source.map.results
    # Signs are flipped for a minimum, so that in both cases the larger result wins.
    sign = 1 if greatest else -1
    lower_bounds = [
        _scale_bound(compute_constant_bound(source, result, not greatest), sign) for result in results
    ]
    upper_bounds = [
        _scale_bound(compute_constant_bound(source, result, greatest), sign) for result in results
    ]
    kept: list[AffineExpr] = []
    for index, result in enumerate(results):
        upper_bound = upper_bounds[index]
        if upper_bound is None:
            kept.append(result)
        elif not any(
            _is_dominating_result(lower_bounds, upper_bounds, other, index, upper_bound)
            for other in range(len(results))
        ):
            kept.append(
                get_constant_expr(sign * upper_bound) if lower_bounds[index] == upper_bound else result
            )
    return source.with_results(kept) if kept else source


def _scale_bound(bound: int | None, sign: int) -> int | None:
    return None if bound is None else bound * sign


def _is_dominating_result(
    lower_bounds: list[int | None], upper_bounds: list[int | None], other: int, index: int, upper_bound: int
) -> bool:
    """Whether result `other` is never below `upper_bound`, that of result `index`. The first of equal results
    is kept.
    """
    lower_bound = lower_bounds[other]
    if other == index or lower_bound is None or lower_bound < upper_bound:
        return False
    return not (lower_bound == upper_bound == upper_bounds[other] == lower_bounds[index] and index < other)
