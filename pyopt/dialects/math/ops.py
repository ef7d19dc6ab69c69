"""The math ops."""

from collections.abc import Callable
from typing import Final

from pyopt.dialects.arith.attributes import FASTMATH_ATTR, NO_FASTMATH
from pyopt.dialects.arith.ops import materialize_constant
from pyopt.dialects.arith.shapes import (
    BINARY_SYNTAX,
    FASTMATH_SYNTAX,
    FLOAT_BINARY_SYNTAX,
    FLOAT_UNARY_SYNTAX,
    INTEGER_LIKE,
    PURE_ELEMENTWISE,
    SAME_TYPE_ELEMENTWISE,
    Binary,
    ElementwiseOp,
    FloatBinary,
    FloatUnary,
    Unary,
    require_bool_like_result,
)
from pyopt.ir.constraints import BOOL_LIKE, FLOAT_LIKE
from pyopt.ir.fields import Operand, Output, Prop
from pyopt.ir.opdef import OpDef
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import SameType
from pyopt.scalar import floats, functions, ints

DIALECT: Final = Dialect("math", constant=materialize_constant)


class Classify(FloatUnary):
    result = Output(BOOL_LIKE)


class FloatPowI(FloatBinary):
    rhs = Operand(INTEGER_LIKE)


class FloatTernary(ElementwiseOp):
    a = Operand(FLOAT_LIKE)
    b = Operand(FLOAT_LIKE)
    c = Operand(FLOAT_LIKE)
    result = Output(FLOAT_LIKE)
    fastmath = Prop(FASTMATH_ATTR, default=NO_FASTMATH)


class SinCos(ElementwiseOp):
    operand = Operand(FLOAT_LIKE)
    sin = Output(FLOAT_LIKE)
    cos = Output(FLOAT_LIKE)
    fastmath = Prop(FASTMATH_ATTR, default=NO_FASTMATH)


def _define_int_unary_op(name: str, kernel: ints.Unary) -> OpDef[Unary]:
    syntax = "$operand attr-dict `:` type($result)"
    return OpDef(f"math.{name}", Unary, traits=SAME_TYPE_ELEMENTWISE, syntax=syntax, kernel=kernel)


def _define_unary_op(name: str, kernel: floats.Unary) -> OpDef[FloatUnary]:
    return OpDef(
        f"math.{name}", FloatUnary, traits=SAME_TYPE_ELEMENTWISE, syntax=FLOAT_UNARY_SYNTAX, kernel=kernel
    )


def _define_binary_op(name: str, kernel: floats.Binary) -> OpDef[FloatBinary]:
    return OpDef(
        f"math.{name}", FloatBinary, traits=SAME_TYPE_ELEMENTWISE, syntax=FLOAT_BINARY_SYNTAX, kernel=kernel
    )


def _define_ternary_op(name: str, kernel: floats.Ternary, operands: str) -> OpDef[FloatTernary]:
    syntax = f"{operands} {FASTMATH_SYNTAX} attr-dict `:` type($result)"
    return OpDef(f"math.{name}", FloatTernary, traits=SAME_TYPE_ELEMENTWISE, syntax=syntax, kernel=kernel)


def _define_classification_op(name: str, kernel: Callable[..., int]) -> OpDef[Classify]:
    return OpDef(
        f"math.{name}",
        Classify,
        traits=PURE_ELEMENTWISE,
        syntax="$operand attr-dict `:` type($operand)",
        rules=[require_bool_like_result("operand")],
        kernel=kernel,
    )


ABSI: Final = _define_int_unary_op("absi", ints.compute_abs)
CTLZ: Final = _define_int_unary_op("ctlz", ints.count_leading_zeros)
CTTZ: Final = _define_int_unary_op("cttz", ints.count_trailing_zeros)
CTPOP: Final = _define_int_unary_op("ctpop", ints.count_set_bits)
IPOWI: Final = OpDef(
    "math.ipowi", Binary, traits=SAME_TYPE_ELEMENTWISE, syntax=BINARY_SYNTAX, kernel=ints.compute_pow
)

ABSF: Final = _define_unary_op("absf", floats.compute_abs)
ACOS: Final = _define_unary_op("acos", functions.acos)
ACOSH: Final = _define_unary_op("acosh", functions.acosh)
ASIN: Final = _define_unary_op("asin", functions.asin)
ASINH: Final = _define_unary_op("asinh", functions.asinh)
ATAN: Final = _define_unary_op("atan", functions.atan)
ATANH: Final = _define_unary_op("atanh", functions.atanh)
CBRT: Final = _define_unary_op("cbrt", functions.cbrt)
CEIL: Final = _define_unary_op("ceil", functions.round_up)
COS: Final = _define_unary_op("cos", functions.cos)
COSH: Final = _define_unary_op("cosh", functions.cosh)
ERF: Final = _define_unary_op("erf", functions.erf)
ERFC: Final = _define_unary_op("erfc", functions.erfc)
EXP: Final = _define_unary_op("exp", functions.exp)
EXP2: Final = _define_unary_op("exp2", functions.exp2)
EXPM1: Final = _define_unary_op("expm1", functions.expm1)
FLOOR: Final = _define_unary_op("floor", functions.round_down)
LOG: Final = _define_unary_op("log", functions.log)
LOG10: Final = _define_unary_op("log10", functions.log10)
LOG1P: Final = _define_unary_op("log1p", functions.log1p)
LOG2: Final = _define_unary_op("log2", functions.log2)
ROUND: Final = _define_unary_op("round", functions.round_away)
ROUNDEVEN: Final = _define_unary_op("roundeven", functions.round_even)
RSQRT: Final = _define_unary_op("rsqrt", functions.compute_rsqrt)
SIN: Final = _define_unary_op("sin", functions.sin)
SINH: Final = _define_unary_op("sinh", functions.sinh)
SQRT: Final = _define_unary_op("sqrt", floats.compute_sqrt)
TAN: Final = _define_unary_op("tan", functions.tan)
TANH: Final = _define_unary_op("tanh", functions.tanh)
TRUNC: Final = _define_unary_op("trunc", functions.round_toward_zero)

ATAN2: Final = _define_binary_op("atan2", functions.compute_atan2)
COPYSIGN: Final = _define_binary_op("copysign", floats.copy_sign)
POWF: Final = _define_binary_op("powf", functions.compute_pow)
FMA: Final = _define_ternary_op("fma", floats.compute_fma, "$a `,` $b `,` $c")
CLAMPF: Final = _define_ternary_op("clampf", floats.compute_clamp, "$a `to` ` ` `[` $b `,` $c `]`")

ISFINITE: Final = _define_classification_op("isfinite", functions.is_finite)
ISINF: Final = _define_classification_op("isinf", functions.is_infinite)
ISNAN: Final = _define_classification_op("isnan", functions.is_nan)
ISNORMAL: Final = _define_classification_op("isnormal", functions.is_normal)

FPOWI: Final = OpDef(
    "math.fpowi",
    FloatPowI,
    traits=PURE_ELEMENTWISE | Trait.SAME_OPERANDS_AND_RESULT_SHAPE,
    syntax=f"$lhs `,` $rhs {FASTMATH_SYNTAX} attr-dict `:` type($lhs) `,` type($rhs)",
    rules=[SameType("lhs", "result")],
    kernel=functions.compute_powi,
)
SINCOS: Final = OpDef(
    "math.sincos",
    SinCos,
    traits=PURE_ELEMENTWISE | Trait.SAME_OPERANDS_AND_RESULT_SHAPE,
    syntax=f"$operand {FASTMATH_SYNTAX} attr-dict `:` type($operand)",
    rules=[SameType("operand", "sin", "cos")],
    result_names=["sin", "cos"],
    kernel=[functions.sin, functions.cos],
)
