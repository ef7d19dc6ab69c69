"""Folds of float arithmetic. The identities hold for every operand, signed zeros included."""

from pyopt.dialects.arith import ops
from pyopt.dialects.arith.constant_folding import fold_constants
from pyopt.dialects.arith.shapes import FloatBinary, FloatUnary, get_float_format
from pyopt.ir.elements import get_scalar_value
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import FOLDS, Folded
from pyopt.scalar.formats import DOUBLE


def _is_exactly(value: Value, number: float) -> bool:
    """Whether a constant is `number`, with its sign."""
    bits = get_scalar_value(value.constant)
    if bits is None:
        return False
    format = get_float_format(value.type)
    double = DOUBLE.from_float(number)
    return bits == format.convert(DOUBLE, double) and DOUBLE.convert(format, bits) == double


@FOLDS.on(ops.NEGF)
def fold_negf(negate: FloatUnary) -> Folded:
    inner = ops.NEGF.defining(negate.operand)
    return fold_constants(negate) if inner is None else inner.operand


@FOLDS.on(ops.ADDF)
def fold_addf(add: FloatBinary) -> Folded:
    lhs, rhs = add.op.operands
    return lhs if _is_exactly(rhs, -0.0) else fold_constants(add)


@FOLDS.on(ops.SUBF)
def fold_subf(sub: FloatBinary) -> Folded:
    lhs, rhs = sub.op.operands
    return lhs if _is_exactly(rhs, 0.0) else fold_constants(sub)


@FOLDS.on(ops.MULF)
def fold_mulf(mul: FloatBinary) -> Folded:
    """x * 1 -> x; x * 0 -> 0, if neither NaNs nor the sign of zero matter"""
    lhs, rhs = mul.op.operands
    if _is_exactly(rhs, 1.0):
        return lhs
    if (
        (_is_exactly(rhs, 0.0) or _is_exactly(rhs, -0.0))
        and mul.fastmath.has("nnan")
        and mul.fastmath.has("nsz")
    ):
        return rhs
    return fold_constants(mul)


@FOLDS.on(ops.DIVF)
def fold_divf(div: FloatBinary) -> Folded:
    lhs, rhs = div.op.operands
    return lhs if _is_exactly(rhs, 1.0) else fold_constants(div)


@FOLDS.on(ops.REMF)
def fold_remf(rem: FloatBinary) -> Folded:
    return fold_constants(rem)


@FOLDS.on(ops.MAXIMUMF, ops.MINIMUMF)
def fold_minimum_maximum(min_max: FloatBinary) -> Folded:
    """max(x, x) -> x; max(x, -inf) -> x"""
    lhs, rhs = min_max.op.operands
    identity = float("-inf" if min_max.op.kind is ops.MAXIMUMF else "inf")
    return lhs if lhs is rhs or _is_exactly(rhs, identity) else fold_constants(min_max)


@FOLDS.on(ops.MAXNUMF, ops.MINNUMF)
def fold_minnum_maxnum(min_max: FloatBinary) -> Folded:
    """max(x, x) -> x; max(x, NaN) -> x"""
    lhs, rhs = min_max.op.operands
    bits = get_scalar_value(rhs.constant)
    if lhs is rhs or (bits is not None and get_float_format(rhs.type).is_nan(bits)):
        return lhs
    return fold_constants(min_max)
