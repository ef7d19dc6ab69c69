"""Expansion of the arith ops that have no counterpart in LLVM IR: rounding divisions, extrema and scaling."""

from typing import Final

from pyopt.dialects.arith import ops, views
from pyopt.dialects.arith.expressions import ExpressionBuilder, Term
from pyopt.dialects.arith.shapes import Binary, FloatBinary, get_float_format
from pyopt.ir.elements import get_scalar_value
from pyopt.ir.operation import Operation
from pyopt.ir.types import FloatType, IntegerType, bit_width, with_element
from pyopt.rewrite.conversion import apply_partial_conversion
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.pattern_selection import FOLD_PATTERNS
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.arith.expand_float_casts import F8E8M0, create_float_cast_patterns

EXPAND_OPS: Final = PatternSet()

_INT_EXTREMA: Final = {ops.MAXSI: "sgt", ops.MAXUI: "ugt", ops.MINSI: "slt", ops.MINUI: "ult"}


def _get_terms(rw: Rewriter, op: Binary) -> tuple[ExpressionBuilder, Term, Term]:
    builder = ExpressionBuilder(rw, op.result.type)
    return builder, builder.wrap(op.lhs), builder.wrap(op.rhs)


@EXPAND_OPS.on(ops.CEILDIVUI)
def expand_ceildivui(op: Binary, rw: Rewriter) -> bool:
    builder, lhs, rhs = _get_terms(rw, op)
    zero = builder.create_int(0)
    is_zero = lhs.compare("eq", zero)
    one = builder.create_int(1)
    rw.replace(op, is_zero.select(zero, (lhs - one).apply(ops.DIVUI, rhs) + one).value)
    return True


@EXPAND_OPS.on(ops.CEILDIVSI)
def expand_ceildivsi(op: Binary, rw: Rewriter) -> bool:
    """Add 1 to an inexact quotient of operands with equal signs."""
    builder, lhs, rhs = _get_terms(rw, op)
    zero, one = builder.create_int(0), builder.create_int(1)
    quotient = lhs.apply(ops.DIVSI, rhs)
    is_inexact = lhs.compare("ne", quotient * rhs)
    rounds_up = is_inexact & lhs.compare("slt", zero).compare("eq", rhs.compare("slt", zero))
    rw.replace(op, rounds_up.select(quotient + one, quotient).value)
    return True


@EXPAND_OPS.on(ops.FLOORDIVSI)
def expand_floordivsi(op: Binary, rw: Rewriter) -> bool:
    """Subtract 1 from an inexact quotient of operands with different signs."""
    builder, lhs, rhs = _get_terms(rw, op)
    quotient = lhs.apply(ops.DIVSI, rhs)
    is_inexact = lhs.compare("ne", quotient * rhs)
    zero = builder.create_int(0)
    rounds_down = is_inexact & lhs.compare("slt", zero).compare("ne", rhs.compare("slt", zero))
    rw.replace(op, rounds_down.select(quotient + builder.create_int(-1), quotient).value)
    return True


@EXPAND_OPS.on(*_INT_EXTREMA)
def expand_int_extremum(op: Binary, rw: Rewriter) -> bool:
    _, lhs, rhs = _get_terms(rw, op)
    predicate = next(predicate for kind, predicate in _INT_EXTREMA.items() if kind is op.op.kind)
    rw.replace(op, lhs.compare(predicate, rhs).select(lhs, rhs).value)
    return True


def _is_rhs_correct_on_tie(op: FloatBinary) -> bool:
    """Return whether `op` may yield its right operand whenever the operands compare equal."""
    format, bits = get_float_format(op.result.type), get_scalar_value(op.rhs.constant)
    if op.fastmath.has("nsz") or op.lhs is op.rhs:
        return True
    if bits is None:
        return False
    return not format.is_zero(bits) or format.is_negative(bits) == (op.op.kind is ops.MINIMUMF)


@EXPAND_OPS.on(ops.MAXIMUMF, ops.MINIMUMF)
def expand_nan_propagating_extremum(op: FloatBinary, rw: Rewriter) -> bool:
    _, lhs, rhs = _get_terms(rw, op)
    is_maximum = op.op.kind is ops.MAXIMUMF
    result = lhs.compare("ugt" if is_maximum else "ult", rhs).select(lhs, rhs)
    if not _is_rhs_correct_on_tie(op):
        # Equal operands differ at most in the sign bit of a zero, and -0.0 is less than +0.0.
        element = op.result.type.get_element_type_or_self()
        lhs_bits, rhs_bits = [
            term.cast(ops.BITCAST, IntegerType.get(bit_width(element))) for term in (lhs, rhs)
        ]
        tie = (lhs_bits & rhs_bits if is_maximum else lhs_bits | rhs_bits).cast(ops.BITCAST, element)
        result = lhs.compare("oeq", rhs).select(tie, result)
    rw.replace(op, rhs.compare("uno", rhs).select(rhs, result).value)
    return True


@EXPAND_OPS.on(ops.MAXNUMF, ops.MINNUMF)
def expand_nan_ignoring_extremum(op: FloatBinary, rw: Rewriter) -> bool:
    _, lhs, rhs = _get_terms(rw, op)
    result = lhs.compare("ugt" if op.op.kind is ops.MAXNUMF else "ult", rhs).select(lhs, rhs)
    rw.replace(op, lhs.compare("uno", lhs).select(rhs, result).value)
    return True


@EXPAND_OPS.on_named(ops.SCALING_EXTF.name, ops.SCALING_TRUNCF.name)
def expand_scaling_cast(op: views.ScalingExtF | views.ScalingTruncF, rw: Rewriter) -> bool:
    """Reduce the scale to its exponent, then multiply after extending or divide before truncating."""
    scale, flags, type = op.scale, op.fastmath, op.result.type
    if bit_width(scale.type) >= 16:
        scale = rw.build_value(ops.TRUNCF, [with_element(scale.type, F8E8M0)], source=scale, fastmath=flags)
    elif scale.type.get_element_type_or_self() is not F8E8M0:
        return rw.notify_match_failure(op, "expected a scale of type f8E8M0FNU or of at least 16 bits")
    if isinstance(op, views.ScalingExtF):
        scale = rw.build_value(ops.EXTF, [type], source=scale, fastmath=flags)
        extended = rw.build_value(ops.EXTF, [type], source=op.source, fastmath=flags)
        rw.replace(op, rw.build(ops.MULF, lhs=extended, rhs=scale, fastmath=flags))
    else:
        scale = rw.build_value(ops.EXTF, [op.source.type], source=scale, fastmath=flags)
        quotient = rw.build_value(ops.DIVF, lhs=op.source, rhs=scale, fastmath=flags)
        rw.replace(
            op, rw.build(ops.TRUNCF, [type], source=quotient, roundingmode=op.roundingmode, fastmath=flags)
        )
    return True


def expand_arith_ops(rw: Rewriter, root: Operation, emulated_types: set[FloatType]) -> None:
    """Apply `EXPAND_OPS` in `root`, and replace the casts from and to `emulated_types` with integer ops."""
    target = ConversionTarget()
    target.add_legal("arith", "vector")
    target.add_illegal(*EXPAND_OPS.by_name)
    apply_partial_conversion(
        rw, root, target, FOLD_PATTERNS, EXPAND_OPS, create_float_cast_patterns(target, emulated_types)
    )
