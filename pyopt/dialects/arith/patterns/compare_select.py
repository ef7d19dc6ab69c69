"""Patterns on comparisons and on `arith.select`."""

from typing import Final

from pyopt.dialects.arith import build, ops
from pyopt.dialects.arith.shapes import Binary
from pyopt.dialects.arith.views import CmpF, Select
from pyopt.ir.attributes import TRUE, FloatAttr
from pyopt.ir.types import I1, IntegerType, bit_width
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter
from pyopt.scalar import casts, comparisons, ints
from pyopt.scalar.comparisons import EQUAL, GREATER, LESS
from pyopt.scalar.formats import IEEE, FloatFormat

_ALWAYS: Final = LESS | EQUAL | GREATER


@CANONICAL.on(ops.XORI)
def invert_comparison(xor: Binary, rw: Rewriter) -> bool:
    """!(x < y) -> x >= y"""
    lhs, rhs = xor.op.operands
    compare = ops.CMPI.defining(lhs)
    if compare is None or rhs.constant is not TRUE:
        return False
    rw.replace(
        xor, build.cmpi(rw, comparisons.invert_predicate(compare.predicate.value), compare.lhs, compare.rhs)
    )
    return True


def _may_round_across_bound(format: FloatFormat, bound: int, width: int, is_unsigned: bool) -> bool:
    """Whether an integer can lie on one side of `bound`, and its rounded float not."""
    if width <= min(format.precision, format.bias):
        return False
    digits = width if is_unsigned else width - 1
    if format.is_infinite(bound):
        return format.bias < digits
    if format.non_finite_encoding != IEEE:
        return True  # a large integer becomes a NaN, or is clamped
    return format.precision <= casts.get_binary_exponent(format, bound) <= digits


def _convert_to_integer_relations(
    relations: int, format: FloatFormat, bound: int, low: int, high: int
) -> tuple[int, int]:
    """Convert the `relations` between an integer in [`low`, `high`] and the float `bound` to relations with
    an integer.
    """
    outward = GREATER if format.is_negative(bound) else LESS  # how zero relates to it
    if format.is_infinite(bound):
        return (_ALWAYS if relations & outward else 0), 0
    below, above = (
        casts.to_integer(format, bound, casts.DOWNWARD),
        casts.to_integer(format, bound, casts.UPWARD),
    )
    if below < low or above > high:
        return (_ALWAYS if relations & outward else 0), 0
    if below != above:  # the truncated bound lies on the same side as zero
        relations = relations | EQUAL if relations & outward else relations & ~EQUAL
    return relations, casts.to_integer(format, bound)


@CANONICAL.on(ops.CMPF)
def compare_before_converting(compare: CmpF, rw: Rewriter) -> bool:
    """sitofp(x) < 4.5 -> x <= 4"""
    bound = compare.rhs.constant
    if not isinstance(bound, FloatAttr) or bound.type.format.is_nan(bound.bits):
        return False
    cast = ops.SITOFP.defining(compare.lhs) or ops.UITOFP.defining(compare.lhs)
    if cast is None:
        return False
    format, width, is_unsigned = bound.type.format, bit_width(cast.source.type), cast.op.kind is ops.UITOFP
    if _may_round_across_bound(format, bound.bits, width, is_unsigned):
        return False
    low, high = (
        (0, (1 << width) - 1) if is_unsigned else (ints.get_signed_min(width), ints.get_signed_max(width))
    )
    relations = comparisons.FLOAT_RELATIONS[compare.predicate.value] & _ALWAYS
    relations, integer_bound = _convert_to_integer_relations(relations, format, bound.bits, low, high)
    if relations in (0, _ALWAYS):
        rw.replace(compare, build.constant(rw, relations // _ALWAYS, I1))
    else:
        predicate = comparisons.get_int_predicate(relations, is_unsigned)
        rw.replace(
            compare,
            build.cmpi(rw, predicate, cast.source, build.constant(rw, integer_bound, cast.source.type)),
        )
    return True


@CANONICAL.on(ops.SELECT)
def skip_repeated_select(select: Select, rw: Rewriter) -> bool:
    """c ? x : (c ? y : z) -> c ? x : z"""
    for operand_index in (2, 1):
        inner = ops.SELECT.defining(select.op.operands[operand_index])
        if inner is not None and inner.condition is select.condition:
            operands = list(select.op.operands)
            operands[operand_index] = inner.op.operands[operand_index]
            rw.replace(select, build.select(rw, *operands))
            return True
    return False


@CANONICAL.on(ops.SELECT)
def swap_operands_of_negated_select(select: Select, rw: Rewriter) -> bool:
    """!c ? x : y -> c ? y : x"""
    negation = ops.XORI.defining(select.condition)
    if negation is None or negation.rhs.as_int != -1:
        return False
    rw.replace(select, build.select(rw, negation.lhs, select.false_value, select.true_value))
    return True


def _build_not(rw: Rewriter, condition: Value) -> Value:
    return build.binary(rw, ops.XORI, condition, build.constant(rw, 1, condition.type))


@CANONICAL.on(ops.SELECT)
def extend_condition(select: Select, rw: Rewriter) -> bool:
    """c ? 1 : 0 -> extui(c); c ? 0 : 1 -> extui(!c), or just !c for an i1"""
    condition, true, false = select.op.operands
    type = true.type
    if not isinstance(type, IntegerType):
        return False
    constants = (true.as_int, false.as_int)
    if type is I1 and constants == (0, -1):
        rw.replace(select, _build_not(rw, condition))
    elif constants in ((1, 0), (0, 1)) and not type.sign:
        bit = condition if constants[0] else _build_not(rw, condition)
        rw.replace(select, build.cast(rw, ops.EXTUI, bit, type))
    else:
        return False
    return True
