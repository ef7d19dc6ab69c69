"""Normal forms of affine expressions, by flattening them to sums of scaled terms."""

from math import gcd
from typing import Final

from pyopt.ir.affine.expr import (
    ADD,
    CEIL_DIV,
    CONSTANT,
    DIM,
    FLOOR_DIV,
    MINUS_ONE,
    MOD,
    MUL,
    ONE,
    SYMBOL,
    ZERO,
    AffineExpr,
    get_binary_expr,
    get_constant_expr,
    get_dim_expr,
    get_symbol_expr,
    is_index_value,
)
from pyopt.support.lifetime import register_cache


class LinearForm:
    """`offset` plus a sum of scaled terms; no coefficient is zero.

    A term is a dimension, a symbol, or a *local*: a quotient, or a product or remainder that is not affine.
    """

    __slots__ = ("offset", "terms")

    def __init__(self, terms: dict[AffineExpr, int], offset: int) -> None:
        self.terms = terms
        self.offset = offset

    def add_term(self, term: AffineExpr, coefficient: int) -> None:
        total = self.terms.get(term, 0) + coefficient
        if total:
            self.terms[term] = total
        else:
            self.terms.pop(term, None)

    def compute_gcd(self, number: int) -> int:
        """Return the greatest common divisor of `number`, the offset and every coefficient."""
        return gcd(number, self.offset, *self.terms.values())

    def divide(self, factor: int) -> LinearForm:
        return LinearForm(
            {term: scale // factor for term, scale in self.terms.items()}, self.offset // factor
        )


class Flattener:
    """Flattens expressions, numbering their locals in the order met."""

    __slots__ = ("locals",)

    def __init__(self) -> None:
        self.locals: dict[AffineExpr, int] = {}

    def flatten(self, expr: AffineExpr) -> LinearForm | None:
        """Flatten `expr`. Return None if a constant divisor is not positive, or a coefficient exceeds 64
        bits.
        """
        kind = expr.kind
        if kind == CONSTANT:
            return LinearForm({}, expr.value)
        if kind > CONSTANT:
            return LinearForm({expr: 1}, 0)
        lhs = self.flatten(expr.lhs)
        rhs = self.flatten(expr.rhs)
        if lhs is None or rhs is None:
            return None
        if kind == ADD:
            for term, coefficient in rhs.terms.items():
                lhs.add_term(term, coefficient)
            lhs.offset += rhs.offset
        elif expr.rhs.kind != CONSTANT:
            return self._as_local(get_binary_expr(kind, self.rebuild(lhs), self.rebuild(rhs)))
        elif kind == MUL:
            by = rhs.offset
            lhs = LinearForm({term: scale * by for term, scale in lhs.terms.items() if by}, lhs.offset * by)
        elif rhs.offset <= 0:
            return None
        else:
            lhs = self._divide(kind, lhs, rhs.offset)
        return lhs if is_index_value(lhs.offset) and all(map(is_index_value, lhs.terms.values())) else None

    def _divide(self, kind: int, dividend: LinearForm, divisor: int) -> LinearForm:
        """Divide by `divisor`. A remainder becomes `x - c * (x floordiv c)`, so that it can cancel against
        quotients.
        """
        factor = dividend.compute_gcd(divisor)
        reduced = dividend.divide(factor)
        if factor == divisor:
            return LinearForm({}, 0) if kind == MOD else reduced
        rounding = CEIL_DIV if kind == CEIL_DIV else FLOOR_DIV
        quotient = get_binary_expr(rounding, self.rebuild(reduced), get_constant_expr(divisor // factor))
        if kind != MOD:
            return self._as_local(quotient)
        self.locals.setdefault(quotient, len(self.locals))
        dividend.add_term(quotient, -divisor)
        return dividend

    def _as_local(self, expr: AffineExpr) -> LinearForm:
        if expr.kind == CONSTANT:
            return LinearForm({}, expr.value)
        self.locals.setdefault(expr, len(self.locals))
        return LinearForm({expr: 1}, 0)

    def _get_sort_key(self, term: AffineExpr) -> tuple[int, int]:
        return (term.kind, term.value) if term.kind > CONSTANT else (SYMBOL + 1, self.locals[term])

    def sort_terms(self, form: LinearForm) -> list[AffineExpr]:
        """Return the terms of `form` in the order dimensions, symbols, locals."""
        return sorted(form.terms, key=self._get_sort_key)

    def rebuild(self, form: LinearForm) -> AffineExpr:
        return _build_sum(form, self.sort_terms(form))


def _build_sum(form: LinearForm, order: list[AffineExpr]) -> AffineExpr:
    total = ZERO
    for term in order:
        total = total + term * form.terms[term]
    return total + form.offset


def flatten_expr(expr: AffineExpr) -> LinearForm | None:
    """`expr` as a sum of scaled terms; see `Flattener.flatten`."""
    return Flattener().flatten(expr)


def get_coefficients(expr: AffineExpr, num_dims: int, num_symbols: int) -> list[int] | None:
    """Return the coefficient of each dimension and symbol, then the offset; None unless `expr` is linear."""
    form = flatten_expr(expr)
    if form is None or any(term.kind <= CONSTANT for term in form.terms):
        return None
    names = [get_dim_expr(i) for i in range(num_dims)] + [get_symbol_expr(i) for i in range(num_symbols)]
    return [form.terms.get(name, 0) for name in names] + [form.offset]


_SIMPLIFIED: Final[dict[AffineExpr, AffineExpr]] = register_cache({})


def simplify_expr(expr: AffineExpr) -> AffineExpr:
    """Return `expr` with like terms collected and sorted, and common factors cancelled."""
    if expr.kind >= CONSTANT:
        return expr
    found = _SIMPLIFIED.get(expr)
    if found is None:
        found = _SIMPLIFIED[expr] = _normalize_expr(expr if expr.is_pure else _cancel_symbols(expr))
    return found


def _normalize_expr(expr: AffineExpr) -> AffineExpr:
    flattener = Flattener()
    form = flattener.flatten(expr)
    if form is None:
        return expr
    terms = flattener.sort_terms(form)
    rebuilt = _build_sum(form, terms)
    if expr.is_pure or rebuilt is expr:
        return rebuilt
    return _build_sum(form, _sort_semi_affine_terms(terms))


def _sort_semi_affine_terms(terms: list[AffineExpr]) -> list[AffineExpr]:
    """Groups the terms by the position of their leading identifier; those with none come last.

    Within a group: the dimension, its quotients by constants (latest first), its combinations with symbols,
    and then whatever starts with the symbol of that position.
    """
    ranked: list[tuple[int, int, int, int]] = []
    rest: list[AffineExpr] = []
    for index, term in enumerate(terms):
        head, tail = term.lhs, term.rhs
        if head.is_binary or head.is_constant or tail.is_binary:
            rest.append(term)
        elif head.kind == SYMBOL:
            ranked.append((head.value, 3, 0, index))
        elif term.kind == DIM:
            ranked.append((head.value, 0, 0, index))
        elif tail.kind == CONSTANT:
            ranked.append((head.value, 1, -index, index))
        else:
            ranked.append((head.value, 2, tail.value, index))
    return [terms[rank[3]] for rank in sorted(ranked)] + rest


def _cancel_symbols(expr: AffineExpr) -> AffineExpr:
    """Perform each division by a symbol that is a known factor of its dividend."""
    if not expr.is_binary:
        return expr
    kind = expr.kind
    lhs, rhs = _cancel_symbols(expr.lhs), _cancel_symbols(expr.rhs)
    if kind == MOD:
        if _is_rounded_down(lhs, rhs) or (rhs.kind == SYMBOL and _divide_exactly(expr.lhs, rhs) is not None):
            return ZERO
    elif kind > MOD and rhs.kind == SYMBOL and _divide_by_symbol(kind, expr.lhs, rhs) is not None:
        quotient = _divide_by_symbol(kind, lhs, rhs)
        if quotient is not None:
            return quotient
    return get_binary_expr(kind, lhs, rhs)


def _is_rounded_down(expr: AffineExpr, step: AffineExpr) -> bool:
    """Whether `expr` is `x - x mod step`."""
    for term in expr.list_summands():
        remainder = term.lhs
        is_subtracted = term.kind == MUL and term.rhs is MINUS_ONE
        is_remainder = remainder.kind == MOD and remainder.rhs is step
        if is_subtracted and is_remainder and simplify_expr(expr + remainder - remainder.lhs) is ZERO:
            return True
    return False


def _divide_exactly(expr: AffineExpr, divisor: AffineExpr) -> AffineExpr | None:
    """Return `expr / divisor` if the symbol `divisor` is known to leave no remainder."""
    if expr is divisor:
        return ONE
    if expr is ZERO:
        return ZERO
    if expr.kind > MOD:
        return None
    lhs, rhs = _divide_exactly(expr.lhs, divisor), _divide_exactly(expr.rhs, divisor)
    if expr.kind != MUL:
        return None if lhs is None or rhs is None else get_binary_expr(expr.kind, lhs, rhs)
    if lhs is not None:
        return lhs * expr.rhs
    return None if rhs is None else expr.lhs * rhs


def _divide_by_symbol(kind: int, expr: AffineExpr, divisor: AffineExpr) -> AffineExpr | None:
    """Return `expr` divided by the symbol `divisor`, rounding as `kind` does, if that simplifies.

    Two divisions with the same rounding commute. In a sum only one term may round, since two remainders can
    carry.
    """
    exact = _divide_exactly(expr, divisor)
    if exact is not None:
        return exact
    if expr.kind == kind:
        inner = _divide_by_symbol(kind, expr.lhs, divisor)
        return None if inner is None else get_binary_expr(kind, inner, expr.rhs)
    if expr.kind == ADD and (
        _divide_exactly(expr.lhs, divisor) is not None or _divide_exactly(expr.rhs, divisor) is not None
    ):
        lhs, rhs = _divide_by_symbol(kind, expr.lhs, divisor), _divide_by_symbol(kind, expr.rhs, divisor)
        return None if lhs is None or rhs is None else lhs + rhs
    return None
