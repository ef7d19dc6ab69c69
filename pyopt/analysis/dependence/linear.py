"""Quasi-affine expressions over SSA values."""

from collections.abc import Callable, Sequence
from math import gcd
from typing import Final

from pyopt.dialects.affine import ops
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.ir.affine.expr import (
    ADD,
    CEIL_DIV,
    CONSTANT,
    DIM,
    MOD,
    MUL,
    SYMBOL,
    ZERO,
    AffineExpr,
    get_dim_expr,
    get_symbol_expr,
)
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.types import INDEX
from pyopt.ir.values import Result, Value

_MAX_RESOLUTION_DEPTH: Final = 24  # of a use-def chain; a value further up is a variable
_MAX_QUOTIENT_DEPTH: Final = 8
_ARITH_OPERATORS: Final = ("arith.addi", "arith.subi", "arith.muli")


class Linear:
    """`offset` plus a sum of scaled terms. A term is a `Quotient`, or any hashable object as a variable.

    Instances are immutable.
    """

    __slots__ = ("offset", "terms")

    def __init__(self, terms: dict[object, int], offset: int = 0) -> None:
        self.terms = terms
        self.offset = offset

    @property
    def constant(self) -> int | None:
        return None if self.terms else self.offset

    def add(self, other: Linear, scale: int = 1) -> Linear:
        """Return `self + scale * other`."""
        terms = dict(self.terms)
        for term, coefficient in other.terms.items():
            total = terms.get(term, 0) + scale * coefficient
            if total:
                terms[term] = total
            else:
                terms.pop(term, None)
        return Linear(terms, self.offset + scale * other.offset)

    def subtract(self, other: Linear) -> Linear:
        return self.add(other, -1)

    def shift(self, amount: int) -> Linear:
        return Linear(self.terms, self.offset + amount)

    def multiply(self, factor: int) -> Linear:
        return create_constant(0).add(self, factor)

    def floor_divide(self, divisor: int) -> Linear:
        """Return `self floordiv divisor`, for a positive `divisor`."""
        if not self.terms:
            return create_constant(self.offset // divisor)
        factor = gcd(divisor, self.offset, *self.terms.values())
        reduced = Linear({term: scale // factor for term, scale in self.terms.items()}, self.offset // factor)
        return reduced if factor == divisor else create_variable(Quotient(reduced, divisor // factor))

    def ceil_divide(self, divisor: int) -> Linear:
        return self.shift(divisor - 1).floor_divide(divisor)

    def modulo(self, divisor: int) -> Linear:
        return self.add(self.floor_divide(divisor), -divisor)

    def is_equal(self, other: Linear) -> bool:
        return self.offset == other.offset and self.terms == other.terms

    def get_key(self) -> tuple[frozenset[tuple[object, int]], int]:
        """Return a hashable value that is equal for equal expressions."""
        return frozenset(self.terms.items()), self.offset

    def list_variables(self) -> list[object]:
        """Return the variables, including those inside quotients. One may appear more than once."""
        variables: list[object] = []
        for term in self.terms:
            if isinstance(term, Quotient):
                variables += term.dividend.list_variables()
            else:
                variables.append(term)
        return variables

    def rename(self, get_name: Callable[[object], object]) -> Linear:
        """Replace each variable by `get_name` of it, which must map distinct variables to distinct names."""
        terms: dict[object, int] = {}
        for term, coefficient in self.terms.items():
            if isinstance(term, Quotient):
                terms[Quotient(term.dividend.rename(get_name), term.divisor)] = coefficient
            else:
                terms[get_name(term)] = coefficient
        return Linear(terms, self.offset)


class Quotient:
    """`dividend floordiv divisor`, compared by structure. `depth` counts the nested quotients."""

    __slots__ = ("depth", "dividend", "divisor", "hash_value")

    def __init__(self, dividend: Linear, divisor: int) -> None:
        self.dividend = dividend
        self.divisor = divisor
        self.depth: int = _get_quotient_depth(dividend) + 1
        self.hash_value = hash((dividend.get_key(), divisor))

    def __hash__(self) -> int:
        return self.hash_value

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Quotient)
            and self.divisor == other.divisor
            and self.dividend.is_equal(other.dividend)
        )


class Opaque:
    """A variable that stands for `expr`, which is not affine, applied to `operands`."""

    __slots__ = ("expr", "operands")

    def __init__(self, expr: AffineExpr, operands: list[Value]) -> None:
        self.expr = expr
        self.operands = operands

    def __hash__(self) -> int:
        return hash(self.expr)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Opaque) and self.expr is other.expr and self.operands == other.operands


def _get_quotient_depth(expr: Linear) -> int:
    return max([term.depth for term in expr.terms if isinstance(term, Quotient)], default=0)


def create_constant(value: int) -> Linear:
    return Linear({}, value)


def create_variable(variable: object) -> Linear:
    return Linear({variable: 1})


class Resolver:
    """Expresses index values through the constants and `affine.apply` ops that define them.

    With `through_arith`, additions, subtractions and multiplications by constants are resolved too.
    """

    __slots__ = ("depth", "resolved", "through_arith")

    def __init__(self, through_arith: bool = False) -> None:
        self.through_arith = through_arith
        self.resolved: dict[Value, Linear] = {}
        self.depth = 0

    def resolve(self, value: OpFoldResult) -> Linear:
        if isinstance(value, int):
            return create_constant(value)
        if not isinstance(value, Result) or self.depth == _MAX_RESOLUTION_DEPTH:
            return create_variable(value)
        found = self.resolved.get(value)
        if found is None:
            self.depth += 1
            found = self.resolved[value] = self._resolve_result(value)
            self.depth -= 1
        return found

    def _resolve_result(self, value: Result) -> Linear:
        op, constant = value.op, value.as_int
        if constant is not None:
            return create_constant(constant)
        if op.kind is ops.APPLY:
            return self.resolve_map(ops.APPLY.get_view(op).value_map)[0]
        if self.through_arith and op.name in _ARITH_OPERATORS and value.type is INDEX:
            lhs, rhs = self.resolve(op.operands[0]), self.resolve(op.operands[1])
            if op.name != "arith.muli":
                return lhs.add(rhs, 1 if op.name == "arith.addi" else -1)
            if (product := _multiply_exprs(lhs, rhs)) is not None:
                return product
        return create_variable(value)

    def resolve_map(self, source: AffineValueMap) -> list[Linear]:
        """Return an expression for each result of `source`."""
        inputs = [self.resolve(operand) for operand in source.operands]
        return [convert_expr(result, source, inputs) for result in source.map.results]


def _multiply_exprs(lhs: Linear, rhs: Linear) -> Linear | None:
    if not rhs.terms:
        return lhs.multiply(rhs.offset)
    return None if lhs.terms else rhs.multiply(lhs.offset)


def convert_expr(expr: AffineExpr, source: AffineValueMap, inputs: Sequence[Linear]) -> Linear:
    """Convert `expr`, a result of `source`, given an expression for each operand of `source`."""
    kind = expr.kind
    if kind == DIM:
        return inputs[expr.value]
    if kind == SYMBOL:
        return inputs[source.map.num_dims + expr.value]
    if kind == CONSTANT:
        return create_constant(expr.value)
    lhs, rhs = convert_expr(expr.lhs, source, inputs), convert_expr(expr.rhs, source, inputs)
    if kind == ADD:
        return lhs.add(rhs)
    if kind == MUL:
        if (product := _multiply_exprs(lhs, rhs)) is not None:
            return product
    elif not rhs.terms and rhs.offset > 0 and _get_quotient_depth(lhs) < _MAX_QUOTIENT_DEPTH:
        if kind == MOD:
            return lhs.modulo(rhs.offset)
        return lhs.ceil_divide(rhs.offset) if kind == CEIL_DIV else lhs.floor_divide(rhs.offset)
    used = [value for position, value in enumerate(source.dims) if expr.uses_dim(position)]
    used += [value for position, value in enumerate(source.symbols) if expr.uses_symbol(position)]
    return create_variable(Opaque(expr, used))


def build_value_map(
    exprs: Sequence[Linear], dims: Sequence[Value], symbols: Sequence[Value] = ()
) -> AffineValueMap:
    """Return the map of `exprs`, whose variables are all among `dims` and `symbols`."""
    names: dict[object, AffineExpr] = {value: get_dim_expr(index) for index, value in enumerate(dims)}
    for index, value in enumerate(symbols):
        names[value] = get_symbol_expr(index)
    results = tuple([_build_affine_expr(expr, names) for expr in exprs])
    return AffineValueMap(AffineMap.get(len(dims), len(symbols), results), [*dims, *symbols])


def _build_affine_expr(expr: Linear, names: dict[object, AffineExpr]) -> AffineExpr:
    total = ZERO
    for variable, name in names.items():
        if variable in expr.terms:
            total = total + name * expr.terms[variable]
    quotients = [(term, scale) for term, scale in expr.terms.items() if isinstance(term, Quotient)]
    if quotients:  # with the offset in place, `x - (x floordiv c) * c` becomes `x mod c`
        total = total + expr.offset
    for quotient, scale in quotients:
        total = total + (_build_affine_expr(quotient.dividend, names) // quotient.divisor) * scale
    return total if quotients else total + expr.offset
