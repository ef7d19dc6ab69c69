"""Expansion of affine expressions and maps to arith ops."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.attributes import OVERFLOW
from pyopt.dialects.arith.build import binary, cmpi, index, select
from pyopt.ir.affine.expr import ADD, CONSTANT, DIM, FLOOR_DIV, MOD, MUL, SYMBOL, AffineExpr
from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.functional import reduce

NO_SIGNED_WRAP: Final = EMPTY.set("overflowFlags", OVERFLOW.from_keyword("nsw"))


def expand_affine_expr(
    rw: Rewriter, expr: AffineExpr, dims: Sequence[Value], symbols: Sequence[Value]
) -> Value:
    """Build the value of `expr`. Raise DiagnosticError if it has a constant divisor that is not positive."""
    kind = expr.kind
    if kind == DIM:
        return dims[expr.value]
    if kind == SYMBOL:
        return symbols[expr.value]
    if kind == CONSTANT:
        return index(rw, expr.value)
    if kind not in (ADD, MUL) and expr.rhs.is_constant and expr.rhs.value <= 0:
        operation = "modulo" if kind == MOD else "division"
        raise create_error_at(rw.loc, f"{operation} by non-positive value is not supported")
    lhs = expand_affine_expr(rw, expr.lhs, dims, symbols)
    rhs = expand_affine_expr(rw, expr.rhs, dims, symbols)
    if kind == ADD:
        return binary(rw, arith.ADDI, lhs, rhs)
    if kind == MUL:
        return binary(rw, arith.MULI, lhs, rhs, NO_SIGNED_WRAP)
    if kind == MOD:
        remainder = binary(rw, arith.REMSI, lhs, rhs)
        return build_non_negative_remainder(rw, remainder, rhs, index(rw, 0))
    return _build_floor_div(rw, lhs, rhs) if kind == FLOOR_DIV else _build_ceil_div(rw, lhs, rhs)


def build_non_negative_remainder(
    rw: Rewriter, remainder: Value, divisor: Value, zero: Value, flags: DictionaryAttr = EMPTY
) -> Value:
    """Build `remainder`, plus the positive `divisor` if it is negative. `flags` are those of the addition."""
    is_negative = cmpi(rw, "slt", remainder, zero)
    return select(rw, is_negative, binary(rw, arith.ADDI, remainder, divisor, flags), remainder)


def _build_floor_div(rw: Rewriter, lhs: Value, rhs: Value) -> Value:
    """`lhs < 0 ? ~(~lhs / rhs) : lhs / rhs`"""
    zero, minus_one = index(rw, 0), index(rw, -1)
    is_negative = cmpi(rw, "slt", lhs, zero)
    dividend = select(rw, is_negative, binary(rw, arith.SUBI, minus_one, lhs), lhs)
    quotient = binary(rw, arith.DIVSI, dividend, rhs)
    return select(rw, is_negative, binary(rw, arith.SUBI, minus_one, quotient), quotient)


def _build_ceil_div(rw: Rewriter, lhs: Value, rhs: Value) -> Value:
    """`lhs <= 0 ? -(-lhs / rhs) : (lhs - 1) / rhs + 1`"""
    zero, one = index(rw, 0), index(rw, 1)
    is_non_positive = cmpi(rw, "sle", lhs, zero)
    negated, decremented = binary(rw, arith.SUBI, zero, lhs), binary(rw, arith.SUBI, lhs, one)
    quotient = binary(rw, arith.DIVSI, select(rw, is_non_positive, negated, decremented), rhs)
    negated, incremented = binary(rw, arith.SUBI, zero, quotient), binary(rw, arith.ADDI, quotient, one)
    return select(rw, is_non_positive, negated, incremented)


def expand_affine_map(rw: Rewriter, source: AffineValueMap) -> list[Value]:
    """Build the value of each result of `source`."""
    dims, symbols = source.dims, source.symbols
    return [expand_affine_expr(rw, result, dims, symbols) for result in source.map.results]


def expand_maximum(rw: Rewriter, source: AffineValueMap) -> Value:
    """Build the greatest result of `source`."""
    return reduce(lambda lhs, rhs: binary(rw, arith.MAXSI, lhs, rhs), expand_affine_map(rw, source))


def expand_minimum(rw: Rewriter, source: AffineValueMap) -> Value:
    """Build the least result of `source`."""
    return reduce(lambda lhs, rhs: binary(rw, arith.MINSI, lhs, rhs), expand_affine_map(rw, source))
