"""Builders for arith ops. Each inserts one op, folds nothing, and returns its result."""

from pyopt.dialects.arith import ops
from pyopt.dialects.arith.attributes import INT_PREDICATE
from pyopt.dialects.arith.shapes import get_i1_same_shape
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.base import Type
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.elements import get_scalar_or_splat_attr
from pyopt.ir.opdef import OpDef
from pyopt.ir.types import INDEX, FloatType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.rewriter import Rewriter


def constant(rw: Rewriter, number: int, type: Type) -> Value:
    """Build the integer `number` as an integer or float constant of `type`, or as a splat of either."""
    element = type.get_element_type_or_self()
    value = element.format.from_int(number) if isinstance(element, FloatType) else number
    return rw.create(
        ops.CONSTANT, (), [type], EMPTY.set("value", get_scalar_or_splat_attr(value, type))
    ).result


def index(rw: Rewriter, number: int) -> Value:
    return constant(rw, number, INDEX)


def unary(rw: Rewriter, kind: OpDef[View], operand: Value, attrs: DictionaryAttr = EMPTY) -> Value:
    """Build an op of `kind` whose result has the type of `operand`."""
    return rw.create(kind, [operand], [operand.type], attrs).result


def binary(rw: Rewriter, kind: OpDef[View], lhs: Value, rhs: Value, attrs: DictionaryAttr = EMPTY) -> Value:
    """Build an op of `kind` whose result has the type of `lhs` and `rhs`."""
    return rw.create(kind, [lhs, rhs], [lhs.type], attrs).result


def cast(rw: Rewriter, kind: OpDef[View], source: Value, type: Type, attrs: DictionaryAttr = EMPTY) -> Value:
    return rw.create(kind, [source], [type], attrs).result


def cmpi(rw: Rewriter, predicate: str | int, lhs: Value, rhs: Value) -> Value:
    """Build an `arith.cmpi`. `predicate` is a keyword such as "slt", or its number."""
    number = INT_PREDICATE.cases[predicate] if isinstance(predicate, str) else predicate
    return _build_comparison(rw, ops.CMPI, number, lhs, rhs)


def _build_comparison(rw: Rewriter, kind: OpDef[View], predicate: int, lhs: Value, rhs: Value) -> Value:
    attrs = EMPTY.set("predicate", IntegerAttr.get(predicate))
    return rw.create(kind, [lhs, rhs], [get_i1_same_shape(lhs.type)], attrs).result


def select(rw: Rewriter, condition: Value, true_value: Value, false_value: Value) -> Value:
    return rw.create(ops.SELECT, [condition, true_value, false_value], [true_value.type]).result
