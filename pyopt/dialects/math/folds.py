"""Folds of math ops on constants."""

from typing import Final

from pyopt.dialects.arith.constant_folding import evaluate_constant_operands, fold_constants
from pyopt.dialects.arith.shapes import ElementwiseOp, FloatUnary, get_float_format
from pyopt.dialects.math import ops
from pyopt.ir.elements import get_scalar_value
from pyopt.ir.opdef import OpDef
from pyopt.rewrite.patterns import FOLDS, Folded
from pyopt.scalar import floats
from pyopt.scalar.formats import DOUBLE, SINGLE

_EXACT: Final[list[OpDef[ElementwiseOp]]] = [
    *(ops.ABSI, ops.CTLZ, ops.CTTZ, ops.CTPOP, ops.IPOWI),
    *(ops.ABSF, ops.CEIL, ops.FLOOR, ops.ROUNDEVEN, ops.COPYSIGN),
]


@FOLDS.on(*_EXACT)
def fold_in_any_type(op: ElementwiseOp) -> Folded:
    return fold_constants(op)


@FOLDS.on(ops.ISFINITE, ops.ISINF, ops.ISNAN, ops.ISNORMAL)
def fold_classification(op: FloatUnary) -> Folded:
    """Fold a scalar or a splat."""
    return None if get_scalar_value(op.operand.constant) is None else evaluate_constant_operands(op)


_FROM_C: Final[list[OpDef[ElementwiseOp]]] = [
    *(ops.ACOS, ops.ASIN, ops.ATAN, ops.ATAN2, ops.COS, ops.SIN, ops.TAN),
    *(ops.ACOSH, ops.ASINH, ops.ATANH, ops.COSH, ops.SINH, ops.TANH),
    *(ops.ERF, ops.ERFC, ops.EXP, ops.EXP2, ops.EXPM1, ops.POWF),
    *(ops.ROUND, ops.TRUNC),
]


@FOLDS.on(*_FROM_C)
def fold_in_c_types(op: ElementwiseOp) -> Folded:
    """Fold constants of f32 and f64 only, the formats for which C has these functions."""
    format = get_float_format(op.op.result.type)
    return fold_constants(op, lambda *_: format in (SINGLE, DOUBLE))


@FOLDS.on(ops.LOG, ops.LOG2, ops.LOG10, ops.LOG1P, ops.SQRT)
def fold_unless_negative(op: FloatUnary) -> Folded:
    """Fold constants of f32 and f64 that lie inside the function's domain."""
    format = get_float_format(op.result.type)

    def is_in_domain(bits: int) -> bool:
        argument = floats.compute_add(format, bits, format.from_int(1)) if op.op.kind is ops.LOG1P else bits
        return format in (SINGLE, DOUBLE) and not format.is_negative(argument)

    return fold_constants(op, is_in_domain)
