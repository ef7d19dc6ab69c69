"""The conversion: one formula for each complex op."""

from collections.abc import Callable
from typing import Final

from pyopt.conversion.complex_to_standard import functions
from pyopt.conversion.complex_to_standard.builder import ComplexBuilder
from pyopt.conversion.complex_to_standard.division import divide_algebraically, divide_with_range_reduction
from pyopt.dialects.arith.attributes import NO_FASTMATH
from pyopt.dialects.arith.expressions import Term
from pyopt.dialects.complex import ops
from pyopt.ir.elements import get_component_type
from pyopt.ir.enums import EnumAttr
from pyopt.ir.operation import Operation
from pyopt.ir.view import View
from pyopt.rewrite.conversion import apply_partial_conversion
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.pattern_selection import FOLD_PATTERNS
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter


def _build_add(builder: ComplexBuilder, lhs: Term, rhs: Term) -> Term:
    real = builder.get_real(lhs) + builder.get_real(rhs)
    return builder.join(real, builder.get_imaginary(lhs) + builder.get_imaginary(rhs))


def _build_sub(builder: ComplexBuilder, lhs: Term, rhs: Term) -> Term:
    real = builder.get_real(lhs) - builder.get_real(rhs)
    return builder.join(real, builder.get_imaginary(lhs) - builder.get_imaginary(rhs))


def _build_mul(builder: ComplexBuilder, lhs: Term, rhs: Term) -> Term:
    (a, b), (c, d) = builder.split(lhs), builder.split(rhs)
    return builder.join(a * c - b * d, b * c + a * d)


def _build_neg(builder: ComplexBuilder, number: Term) -> Term:
    real, imaginary = builder.split(number)
    with builder.use_fastmath():
        return builder.join(-real, -imaginary)


def _build_conj(builder: ComplexBuilder, number: Term) -> Term:
    real, imaginary = builder.split(number)
    with builder.use_fastmath():
        return builder.join(real, -imaginary)


def _build_eq(builder: ComplexBuilder, lhs: Term, rhs: Term) -> Term:
    (a, b), (c, d) = builder.split(lhs), builder.split(rhs)
    return a.compare("oeq", c) & b.compare("oeq", d)


def _build_neq(builder: ComplexBuilder, lhs: Term, rhs: Term) -> Term:
    (a, b), (c, d) = builder.split(lhs), builder.split(rhs)
    return a.compare("une", c) | b.compare("une", d)


_FORMULAS: Final[dict[str, Callable[..., Term]]] = {
    ops.ABS.name: functions.build_magnitude,
    ops.ADD.name: _build_add,
    ops.ANGLE.name: functions.build_angle,
    ops.ATAN2.name: functions.build_atan2,
    ops.CONJ.name: _build_conj,
    ops.COS.name: functions.build_cos,
    ops.EQ.name: _build_eq,
    ops.EXP.name: functions.build_exp,
    ops.EXPM1.name: functions.build_expm1,
    ops.LOG.name: functions.build_log,
    ops.LOG1P.name: functions.build_log1p,
    ops.MUL.name: _build_mul,
    ops.NEG.name: _build_neg,
    ops.NEQ.name: _build_neq,
    ops.POW.name: functions.build_pow,
    ops.POWI.name: functions.build_powi,
    ops.RSQRT.name: functions.build_rsqrt,
    ops.SIGN.name: functions.build_sign,
    ops.SIN.name: functions.build_sin,
    ops.SQRT.name: functions.build_sqrt,
    ops.SUB.name: _build_sub,
    ops.TAN.name: functions.build_tan,
    ops.TANH.name: functions.build_tanh,
}


def convert_complex_to_standard(rw: Rewriter, root: Operation, reduce_range: bool = True) -> None:
    """Expand the complex arithmetic in `root`. With `reduce_range`, divisions avoid overflow."""
    division = divide_with_range_reduction if reduce_range else divide_algebraically
    formulas = _FORMULAS | {ops.DIV.name: division}
    patterns = PatternSet()

    @patterns.on_named(*formulas)
    def expand_complex_op(view: View, rw: Rewriter) -> bool:
        op = view.op
        flags, element = op.get_attr("fastmath"), get_component_type(op.operands[0].type)
        builder = ComplexBuilder(rw, element, flags if isinstance(flags, EnumAttr) else NO_FASTMATH)
        rw.replace(op, formulas[op.name](builder, *map(builder.wrap, op.operands)).value)
        return True

    target = ConversionTarget()
    target.add_legal("arith", "math", ops.CREATE, ops.RE, ops.IM)
    apply_partial_conversion(rw, root, target, FOLD_PATTERNS, patterns)
