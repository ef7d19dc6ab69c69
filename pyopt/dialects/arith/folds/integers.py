"""Folds of integer arithmetic. Each tries its identities, and then constant operands."""

from pyopt.dialects.arith import ops
from pyopt.dialects.arith.constant_folding import fold_constants, get_constant_attr, is_poison
from pyopt.dialects.arith.shapes import Binary
from pyopt.dialects.arith.views import AddExtended, MulExtended
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.types import bit_width
from pyopt.ir.values import Result, Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import FOLDS, Folded
from pyopt.scalar import ints
from pyopt.scalar.undefined import Undefined
from pyopt.support.limits import MAX_INTEGER_BITS


def is_one(value: Value) -> bool:
    """Whether the bits of a constant are 1, which for an i1 is held as -1."""
    constant = value.as_int
    return constant == 1 or (constant == -1 and bit_width(value.type) == 1)


def _get_defining_op(kind: OpDef[View], value: Value) -> Operation | None:
    return value.op if isinstance(value, Result) and value.op.kind is kind else None


def _match_other_operand(kind: OpDef[View], value: Value, known: Value) -> Value | None:
    """`x`, if `value` is `kind(x, known)` or `kind(known, x)`."""
    op = _get_defining_op(kind, value)
    if op is None:
        return None
    return op.operands[0] if op.operands[1] is known else op.operands[1] if op.operands[0] is known else None


def _fold_constant_operands(binary: Binary) -> Folded:
    """Fold constant operands, with fast paths for two scalars and for no constant."""
    op = binary.op
    a, b = op.operands[0].constant, op.operands[1].constant
    if isinstance(a, IntegerAttr) and isinstance(b, IntegerAttr) and bit_width(a.type) <= MAX_INTEGER_BITS:
        try:
            return IntegerAttr.get(op.kind.kernel(bit_width(a.type), a.value, b.value), a.type)
        except Undefined:
            return None
    return None if a is None and b is None else fold_constants(binary)


def _match_minuend(difference: Value, subtrahend: Value) -> Value | None:
    op = _get_defining_op(ops.SUBI, difference)
    return op.operands[0] if op is not None and op.operands[1] is subtrahend else None


@FOLDS.on(ops.ADDI)
def fold_addi(add: Binary) -> Folded:
    """x + 0 -> x; (x - y) + y -> x"""
    lhs, rhs = add.op.operands
    if rhs.as_int == 0:
        return lhs
    return _match_minuend(lhs, rhs) or _match_minuend(rhs, lhs) or _fold_constant_operands(add)


@FOLDS.on(ops.SUBI)
def fold_subi(sub: Binary) -> Folded:
    """x - x -> 0; x - 0 -> x; (x + y) - y -> x"""
    lhs, rhs = sub.op.operands
    if lhs is rhs and (zero := get_constant_attr(0, lhs.type)) is not None:
        return zero
    if rhs.as_int == 0:
        return lhs
    return _match_other_operand(ops.ADDI, lhs, rhs) or _fold_constant_operands(sub)


@FOLDS.on(ops.MULI)
def fold_muli(mul: Binary) -> Folded:
    """x * 0 -> 0; x * 1 -> x"""
    lhs, rhs = mul.op.operands
    return rhs if rhs.as_int == 0 else lhs if is_one(rhs) else _fold_constant_operands(mul)


@FOLDS.on(ops.ADDUI_EXTENDED)
def fold_addui_extended(add: AddExtended) -> Folded:
    if add.rhs.as_int == 0 and (false := get_constant_attr(0, add.overflow.type)) is not None:
        return [add.lhs, false]
    return fold_constants(add)


@FOLDS.on(ops.MULSI_EXTENDED, ops.MULUI_EXTENDED)
def fold_mul_extended(mul: MulExtended) -> Folded:
    zero = get_constant_attr(0, mul.low.type)
    if zero is not None and mul.rhs.as_int == 0:
        return [zero, zero]
    if zero is not None and mul.op.kind is ops.MULUI_EXTENDED and is_one(mul.rhs):
        return [mul.lhs, zero]
    return fold_constants(mul)


@FOLDS.on(ops.DIVSI, ops.DIVUI)
def fold_div(div: Binary) -> Folded:
    """x / 1 -> x; (x * y) / y -> x, if the product does not wrap"""
    lhs, rhs = div.op.operands
    if is_one(rhs):
        return lhs
    product = ops.MULI.defining(lhs)
    if product is not None and product.overflow.has("nsw" if div.op.kind is ops.DIVSI else "nuw"):
        return _match_other_operand(ops.MULI, lhs, rhs) or _fold_constant_operands(div)
    return _fold_constant_operands(div)


@FOLDS.on(ops.CEILDIVSI, ops.CEILDIVUI, ops.FLOORDIVSI)
def fold_rounding_div(div: Binary) -> Folded:
    """x / 1 -> x"""
    lhs, rhs = div.op.operands
    if is_one(rhs):
        return lhs
    if div.op.kind is ops.CEILDIVSI:  # mlir-opt leaves the least integer alone
        minimum = ints.get_signed_min(bit_width(lhs.type))
        return fold_constants(div, lambda a, b: a == 0 or minimum not in (a, b))
    return _fold_constant_operands(div)


@FOLDS.on(ops.REMSI, ops.REMUI)
def fold_rem(rem: Binary) -> Folded:
    """x % 1 -> 0"""
    rhs = rem.op.operands[1]
    return get_constant_attr(0, rhs.type) if is_one(rhs) else _fold_constant_operands(rem)


@FOLDS.on(ops.SHLI, ops.SHRSI, ops.SHRUI)
def fold_shift(shift: Binary) -> Folded:
    """x << 0 -> x"""
    lhs, rhs = shift.op.operands
    if rhs.as_int == 0:
        return lhs
    return None if is_poison(lhs) or is_poison(rhs) else _fold_constant_operands(shift)


def _match_bitwise_not(inverse: Value, value: Value) -> Value | None:
    """Return the constant -1, if `inverse` is `value ^ -1`."""
    op = _get_defining_op(ops.XORI, inverse)
    return (
        op.operands[1] if op is not None and op.operands[0] is value and op.operands[1].as_int == -1 else None
    )


@FOLDS.on(ops.ANDI)
def fold_andi(and_op: Binary) -> Folded:
    """x & 0 -> 0; x & -1 -> x; x & ~x -> 0; x & (x & y) -> x & y"""
    lhs, rhs = and_op.op.operands
    if rhs.as_int == 0:
        return rhs
    if rhs.as_int == -1:
        return lhs
    if _match_bitwise_not(rhs, lhs) or _match_bitwise_not(lhs, rhs):
        return get_constant_attr(0, lhs.type)
    if _match_other_operand(ops.ANDI, lhs, rhs):
        return lhs
    return rhs if _match_other_operand(ops.ANDI, rhs, lhs) else _fold_constant_operands(and_op)


@FOLDS.on(ops.ORI)
def fold_ori(or_op: Binary) -> Folded:
    """x | 0 -> x; x | -1 -> -1; x | ~x -> -1"""
    lhs, rhs = or_op.op.operands
    if rhs.as_int == 0:
        return lhs
    if rhs.as_int == -1:
        return rhs.constant
    return _match_bitwise_not(rhs, lhs) or _match_bitwise_not(lhs, rhs) or _fold_constant_operands(or_op)


@FOLDS.on(ops.XORI)
def fold_xori(xor: Binary) -> Folded:
    """x ^ 0 -> x; x ^ x -> 0; (x ^ y) ^ y -> x"""
    lhs, rhs = xor.op.operands
    if rhs.as_int == 0:
        return lhs
    if lhs is rhs:
        return get_constant_attr(0, lhs.type)
    return (
        _match_other_operand(ops.XORI, lhs, rhs)
        or _match_other_operand(ops.XORI, rhs, lhs)
        or _fold_constant_operands(xor)
    )


@FOLDS.on(ops.MAXSI, ops.MINSI, ops.MAXUI, ops.MINUI)
def fold_min_max(min_max: Binary) -> Folded:
    """max(x, x) -> x; max(x, MAX) -> MAX; max(x, MIN) -> x; and likewise for min"""
    op = min_max.op
    lhs, rhs = op.operands
    if lhs is rhs:
        return rhs
    width = bit_width(lhs.type)
    is_signed = op.kind is ops.MAXSI or op.kind is ops.MINSI
    low, high = (ints.get_signed_min(width), ints.get_signed_max(width)) if is_signed else (0, -1)
    constant = rhs.as_int
    if constant in (low, high):
        return rhs if constant == op.kind.kernel(width, low, high) else lhs
    return _fold_constant_operands(min_max)
