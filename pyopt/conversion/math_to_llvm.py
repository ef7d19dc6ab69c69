"""Lowering of the math ops that LLVM has intrinsics for. The others need libm calls or an expansion."""

from collections.abc import Callable
from typing import Final

from pyopt.conversion.llvm_common.patterns import (
    LLVMPatternSet,
    add_one_to_one_patterns,
    convert_flag_attributes,
    extract_members,
    has_unsupported_float,
    replace_elementwise,
    replace_one_to_one,
)
from pyopt.conversion.llvm_common.registry import register_llvm_patterns
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter
from pyopt.dialects.arith.shapes import FloatUnary, Unary
from pyopt.dialects.llvm import build
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.types import ArrayType, StructType
from pyopt.dialects.math import ops as math
from pyopt.ir.attributes import FALSE, IntegerAttr
from pyopt.ir.base import Type
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.opdef import OpDef
from pyopt.ir.types import I32, IntegerType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.conversion_patterns import ConversionPatternSet

PATTERNS: Final[LLVMPatternSet] = ConversionPatternSet()
register_llvm_patterns("math", PATTERNS)

add_one_to_one_patterns(
    PATTERNS,
    {
        math.ABSF: llvm.INTR_FABS,
        math.ACOS: llvm.INTR_ACOS,
        math.ASIN: llvm.INTR_ASIN,
        math.ATAN: llvm.INTR_ATAN,
        math.ATAN2: llvm.INTR_ATAN2,
        math.CEIL: llvm.INTR_CEIL,
        math.COPYSIGN: llvm.INTR_COPYSIGN,
        math.COS: llvm.INTR_COS,
        math.COSH: llvm.INTR_COSH,
        math.CTPOP: llvm.INTR_CTPOP,
        math.EXP: llvm.INTR_EXP,
        math.EXP2: llvm.INTR_EXP2,
        math.FLOOR: llvm.INTR_FLOOR,
        math.FMA: llvm.INTR_FMA,
        math.LOG: llvm.INTR_LOG,
        math.LOG10: llvm.INTR_LOG10,
        math.LOG2: llvm.INTR_LOG2,
        math.POWF: llvm.INTR_POW,
        math.ROUND: llvm.INTR_ROUND,
        math.ROUNDEVEN: llvm.INTR_ROUNDEVEN,
        math.SIN: llvm.INTR_SIN,
        math.SINH: llvm.INTR_SINH,
        math.SQRT: llvm.INTR_SQRT,
        math.TAN: llvm.INTR_TAN,
        math.TANH: llvm.INTR_TANH,
        math.TRUNC: llvm.INTR_TRUNC,
    },
)

# Each intrinsic, and its flag that would make the result poison for one input.
_INTEGER_INTRINSICS: Final[dict[OpDef[View], tuple[OpDef[View], str]]] = {
    math.ABSI: (llvm.INTR_ABS, "is_int_min_poison"),
    math.CTLZ: (llvm.INTR_CTLZ, "is_zero_poison"),
    math.CTTZ: (llvm.INTR_CTTZ, "is_zero_poison"),
}

# The masks of `llvm.is.fpclass`.
_FLOAT_CLASSES: Final[dict[OpDef[View], int]] = {
    math.ISNAN: 0b0000000011,
    math.ISFINITE: 0b0111111000,
    math.ISINF: 0b1000000100,
    math.ISNORMAL: 0b0100001000,
}

type _Emitter = Callable[[OpDef[View], list[Value]], Value]


@PATTERNS.on(math.ABSI, math.CTLZ, math.CTTZ)
def lower_integer_intrinsic(unary: Unary, adaptor: Unary, rw: LLVMRewriter) -> bool:
    intrinsic, poison_flag = _INTEGER_INTRINSICS[unary.op.kind]
    return replace_one_to_one(rw, unary.op, intrinsic, [adaptor.operand], EMPTY.set(poison_flag, FALSE))


@PATTERNS.on(math.ISNAN, math.ISFINITE, math.ISINF, math.ISNORMAL)
def lower_classification(test: math.Classify, adaptor: math.Classify, rw: LLVMRewriter) -> bool:
    if test.op.kind in (math.ISINF, math.ISNORMAL) and not rw.converter.options.get("exact-math"):
        return rw.notify_match_failure(test, "only -convert-math-to-intrinsics converts this op")
    if has_unsupported_float(rw, test.op):
        return False
    attrs = EMPTY.set("bit", IntegerAttr.get(_FLOAT_CLASSES[test.op.kind], I32))
    return replace_one_to_one(rw, test.op, llvm.INTR_IS_FPCLASS, [adaptor.operand], attrs)


@PATTERNS.on(math.FPOWI)
def lower_fpowi(power: math.FloatPowI, adaptor: math.FloatPowI, rw: LLVMRewriter) -> bool:
    exponent_type = adaptor.rhs.type
    if not isinstance(exponent_type, IntegerType):
        return rw.notify_match_failure(power, "the intrinsic takes only a scalar exponent")
    if exponent_type is not I32 and rw.converter.options.get("exact-math"):
        return rw.notify_match_failure(power, "LLVM generates code only for an exponent of type 'i32'")
    attrs = convert_flag_attributes(power.op.attrs)
    return not has_unsupported_float(rw, power.op) and replace_one_to_one(
        rw, power.op, llvm.INTR_POWI, adaptor.op.operands, attrs
    )


@PATTERNS.on(math.SINCOS)
def lower_sincos(sincos: math.SinCos, adaptor: math.SinCos, rw: LLVMRewriter) -> bool:
    type = adaptor.operand.type
    if has_unsupported_float(rw, sincos.op):
        return False
    if isinstance(type, ArrayType):
        return rw.notify_match_failure(sincos, "only scalars and 1-D vectors are supported")
    attrs = convert_flag_attributes(sincos.op.attrs)
    pair = rw.create(llvm.INTR_SINCOS, [adaptor.operand], [StructType.get([type, type])], attrs).result
    rw.replace(sincos, extract_members(rw, pair, 2))
    return True


def _replace_with_formula(
    rw: LLVMRewriter, unary: FloatUnary, operand: Value, formula: Callable[[_Emitter, Value, Value], Value]
) -> bool:
    """Replace `unary` with `formula(emit, x, one)`, where `emit` builds an op with the flags of `unary`."""
    attrs = convert_flag_attributes(unary.op.attrs)

    def emit(kind: OpDef[View], operands: list[Value]) -> Value:
        return rw.create(kind, operands, [operands[0].type], attrs).result

    def build_row(type: Type, rows: list[Value]) -> Value:
        return formula(emit, rows[0], build.constant(rw, 1, type))

    return not has_unsupported_float(rw, unary.op) and replace_elementwise(rw, unary.op, [operand], build_row)


@PATTERNS.on(math.EXPM1)
def lower_expm1(unary: FloatUnary, adaptor: FloatUnary, rw: LLVMRewriter) -> bool:
    if rw.converter.options.get("exact-math"):
        return rw.notify_match_failure(unary, "`exp(x) - 1` is inaccurate for small x")
    return _replace_with_formula(
        rw, unary, adaptor.operand, lambda emit, x, one: emit(llvm.FSUB, [emit(llvm.INTR_EXP, [x]), one])
    )


@PATTERNS.on(math.LOG1P)
def lower_log1p(unary: FloatUnary, adaptor: FloatUnary, rw: LLVMRewriter) -> bool:
    if not rw.converter.options.get("approximate-log1p", True):
        return rw.notify_match_failure(unary, "the option 'approximate-log1p' is off")
    return _replace_with_formula(
        rw, unary, adaptor.operand, lambda emit, x, one: emit(llvm.INTR_LOG, [emit(llvm.FADD, [one, x])])
    )


@PATTERNS.on(math.RSQRT)
def lower_rsqrt(unary: FloatUnary, adaptor: FloatUnary, rw: LLVMRewriter) -> bool:
    return _replace_with_formula(
        rw, unary, adaptor.operand, lambda emit, x, one: emit(llvm.FDIV, [one, emit(llvm.INTR_SQRT, [x])])
    )
