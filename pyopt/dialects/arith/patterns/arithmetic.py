"""Patterns that shorten chains of sums and products."""

from typing import Final

from pyopt.dialects.arith import build, ops
from pyopt.dialects.arith.attributes import OVERFLOW
from pyopt.dialects.arith.constant_folding import has_constants
from pyopt.dialects.arith.shapes import FloatBinary
from pyopt.dialects.arith.views import Extended, MulExtended, OverflowBinary
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.enums import EnumAttr
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.types import INDEX, bit_width
from pyopt.ir.values import Result, Value
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter
from pyopt.scalar import ints

_NO_SIGNED_WRAP: Final = OVERFLOW.cases["nsw"]
_NO_UNSIGNED_WRAP: Final = OVERFLOW.cases["nuw"]


def _get_overflow_flags(op: Operation) -> int:
    flags = op.attrs.find("overflowFlags")
    return flags.value if isinstance(flags, EnumAttr) else 0


def _with_flags(flags: int) -> DictionaryAttr:
    return EMPTY.set("overflowFlags", OVERFLOW.get(flags))


class _ConstantOperandOp:
    """An op on one value and one scalar constant. As a sum it is `sign * operand + weight * constant`."""

    __slots__ = ("constant", "op", "operand", "sign", "weight")

    def __init__(self, op: Operation, operand: Value, constant: int, sign: int, weight: int) -> None:
        self.op = op
        self.operand = operand
        self.constant = constant
        self.sign = sign
        self.weight = weight


def _match_constant_operand(op: Operation) -> _ConstantOperandOp | None:
    lhs, rhs = op.operands
    constant = rhs.constant
    if isinstance(constant, IntegerAttr):
        return _ConstantOperandOp(op, lhs, constant.value, 1, -1 if op.kind is ops.SUBI else 1)
    constant = lhs.constant
    if op.kind is ops.SUBI and isinstance(constant, IntegerAttr):
        return _ConstantOperandOp(op, rhs, constant.value, -1, 1)
    return None


def _merge_constants(outer: _ConstantOperandOp, inner: _ConstantOperandOp, a: int, b: int) -> int:
    """Return the constant of the op that replaces `outer` and `inner`, whose constants are `a` and `b`."""
    if outer.op.kind is ops.MULI:
        return a * b
    if outer.weight < 0 and inner.weight < 0:
        return a + b
    return outer.weight * a + outer.sign * inner.weight * b


def _merge_overflow_flags(outer: _ConstantOperandOp, inner: _ConstantOperandOp, width: int) -> int:
    """Return the overflow flags common to both ops, without those that a wrapped constant invalidates."""
    flags = _get_overflow_flags(outer.op) & _get_overflow_flags(inner.op)
    if flags == 0 or (outer.weight < 0 and inner.op.kind is ops.ADDI):  # mlir-opt keeps none for (x + a) - b
        return 0
    a, b = outer.constant, inner.constant
    signed = _merge_constants(outer, inner, a, b)
    if ints.wrap_signed(width, signed) != signed:
        flags &= ~_NO_SIGNED_WRAP
    # If the unsigned constant is out of range on the other side, the two steps always wrapped.
    unsigned = _merge_constants(outer, inner, ints.to_unsigned(width, a), ints.to_unsigned(width, b))
    if unsigned < 0 if outer.sign == inner.sign else unsigned >= 1 << width:
        flags &= ~_NO_UNSIGNED_WRAP
    return flags


@CANONICAL.on(ops.ADDI, ops.SUBI, ops.MULI)
def merge_constant_operands(view: OverflowBinary, rw: Rewriter) -> bool:
    """(x + a) - b -> x + (a - b), and so on for any two sums or differences; (x * a) * b -> x * (a * b)"""
    outer = _match_constant_operand(view.op)
    if outer is None:
        return False
    operand = outer.operand
    if not isinstance(operand, Result):
        return False
    is_product = view.op.kind is ops.MULI
    source = operand.op.kind
    if not (source is ops.MULI if is_product else source is ops.ADDI or source is ops.SUBI):
        return False
    inner = _match_constant_operand(operand.op)
    if inner is None:
        return False
    total = build.constant(rw, _merge_constants(outer, inner, outer.constant, inner.constant), operand.type)
    attrs = _with_flags(_merge_overflow_flags(outer, inner, bit_width(operand.type)))
    if outer.sign != inner.sign:
        merged = build.binary(rw, ops.SUBI, total, inner.operand, attrs)
    else:
        kind = ops.MULI if is_product else ops.SUBI if outer.weight < 0 and inner.weight < 0 else ops.ADDI
        merged = build.binary(rw, kind, inner.operand, total, attrs)
    rw.replace(view.op, merged)
    return True


def _match_negation(value: Value) -> Value | None:
    if isinstance(value, Result) and value.op.kind is ops.MULI and value.op.operands[1].as_int == -1:
        return value.op.operands[0]
    return None


@CANONICAL.on(ops.ADDI)
def subtract_negated_addend(add: OverflowBinary, rw: Rewriter) -> bool:
    """x + y * -1 -> x - y"""
    minuend, rhs = add.op.operands
    subtrahend = _match_negation(rhs)
    if subtrahend is None:
        minuend, subtrahend = rhs, _match_negation(minuend)
    if subtrahend is None:
        return False
    rw.replace(add, build.binary(rw, ops.SUBI, minuend, subtrahend))
    return True


@CANONICAL.on(ops.SUBI)
def cancel_minuend(sub: OverflowBinary, rw: Rewriter) -> bool:
    """(x - y) - x -> 0 - y"""
    lhs, rhs = sub.op.operands
    inner = ops.SUBI.defining(lhs)
    if inner is None or inner.lhs is not rhs or not has_constants(lhs.type):
        return False
    attrs = _with_flags(_get_overflow_flags(sub.op) & _get_overflow_flags(inner.op))
    rw.replace(sub, build.binary(rw, ops.SUBI, build.constant(rw, 0, lhs.type), inner.rhs, attrs))
    return True


@CANONICAL.on(ops.ADDUI_EXTENDED, ops.MULSI_EXTENDED, ops.MULUI_EXTENDED)
def drop_unused_extension(extended: Extended, rw: Rewriter) -> bool:
    """Replace an extended op whose carry or high half is unused by the plain op."""
    low, high = extended.op.results
    if high.is_used:
        return False
    kind: OpDef[OverflowBinary] = ops.ADDI if extended.op.kind is ops.ADDUI_EXTENDED else ops.MULI
    rw.replace_uses(low, build.binary(rw, kind, extended.lhs, extended.rhs))
    rw.erase(extended)
    return True


@CANONICAL.on(ops.MULSI_EXTENDED)
def extend_sign_of_unit_product(mul: MulExtended, rw: Rewriter) -> bool:
    """mulsi_extended(x, 1) -> x, extsi(x < 0)"""
    type = mul.lhs.type
    if mul.rhs.as_int != 1 or type.get_element_type_or_self() is INDEX:
        return False
    is_negative = build.cmpi(rw, "slt", mul.lhs, build.constant(rw, 0, type))
    rw.replace(mul, [mul.lhs, build.cast(rw, ops.EXTSI, is_negative, type)])
    return True


@CANONICAL.on(ops.MULF, ops.DIVF)
def cancel_negations(binary: FloatBinary, rw: Rewriter) -> bool:
    """-x * -y -> x * y"""
    lhs, rhs = ops.NEGF.defining(binary.op.operands[0]), ops.NEGF.defining(binary.op.operands[1])
    if lhs is None or rhs is None:
        return False
    attrs = EMPTY.set("fastmath", binary.fastmath)
    rw.replace(binary, build.binary(rw, binary.op.kind, lhs.operand, rhs.operand, attrs))
    return True
