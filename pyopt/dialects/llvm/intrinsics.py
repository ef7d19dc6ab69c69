"""The intrinsics that conversions produce. Each record is named after its op, as `INTR_MASKED_LOAD` is."""

from typing import Any, Final

from pyopt.dialects.llvm import constraints as c
from pyopt.dialects.llvm import enums
from pyopt.dialects.llvm.control_flow_views import HasOperandBundles, HasParameterAttributes
from pyopt.dialects.llvm.syntax.control_flow import format_operand_bundles, parse_operand_bundles
from pyopt.dialects.llvm.verify import intrinsics as verify
from pyopt.dialects.llvm.views import HasAliasMetadata, HasFastmathFlags, HasResult
from pyopt.interfaces.side_effects import READ, WRITE
from pyopt.ir.constraints import (
    I1_TYPE,
    I32_ATTR,
    I64_ATTR,
    SIGNLESS_INTEGER,
    UNIT_ATTR,
    require_integer_enum,
)
from pyopt.ir.fields import Operand, Operands, OptionalOperand, OptionalProp, Output, Prop
from pyopt.ir.opdef import OpDef
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import OpPredicate, SameType, TypesMatchWith
from pyopt.ir.view import View
from pyopt.syntax.format.definition import Custom
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import OpState, Parser

PREFIX: Final = "llvm.intr."
SAME_TYPE: Final = Trait.PURE | Trait.SAME_OPERANDS_AND_RESULT_TYPE
SIGNATURE_SYNTAX: Final = "attr-dict `:` functional-type(operands, results)"
CALL_LIKE_SYNTAX: Final = f"`(` operands `)` {SIGNATURE_SYNTAX}"


def define_intrinsic[V: View](
    name: str, view: type[V], traits: int = Trait.NONE, syntax: Any = None, **options: Any
) -> OpDef[V]:
    """Define the op `llvm.intr.<name>`. Without a `syntax` it has only the generic form."""
    return OpDef(PREFIX + name, view, traits=traits, syntax=syntax, **options)


def define_function[V: View](name: str, view: type[V], traits: int = SAME_TYPE, **options: Any) -> OpDef[V]:
    """Define an intrinsic that is written like a call."""
    return define_intrinsic(name, view, traits, CALL_LIKE_SYNTAX, **options)


# Floats


class FloatUnary(HasResult, HasFastmathFlags):
    in_ = Operand(c.FLOAT_OR_VECTOR)


class FloatBinary(HasResult, HasFastmathFlags):
    a = Operand(c.FLOAT_OR_VECTOR)
    b = Operand(c.FLOAT_OR_VECTOR)


class FloatTernary(FloatBinary):
    c = Operand(c.FLOAT_OR_VECTOR)


class FloatDecomposition(HasResult, HasFastmathFlags):
    val = Operand(c.FLOAT_OR_VECTOR)


class FloatPower(FloatDecomposition):
    power = Operand(SIGNLESS_INTEGER)


class IsFPClass(HasResult):
    in_ = Operand(c.FLOAT_OR_VECTOR)
    bit = Prop(I32_ATTR)


class ConstrainedCast(HasResult):
    arg_0 = Operand(c.LLVM_TYPE)
    fp_exception_behavior = Prop(
        require_integer_enum(enums.FP_EXCEPTION_BEHAVIOR, "LLVM Exception Behavior"), "fpExceptionBehavior"
    )


class RoundingConstrainedCast(ConstrainedCast):
    roundingmode = Prop(
        require_integer_enum(enums.ROUNDING_MODE, "LLVM Rounding Mode").with_predicate(
            "whose minimum value is 0", lambda attr: attr.value >= 0
        )
    )


def define_constrained_cast[V: ConstrainedCast](name: str, view: type[V]) -> OpDef[V]:
    rounding = "$roundingmode" if view is RoundingConstrainedCast else ""
    syntax = f"$arg_0 {rounding} $fp_exception_behavior attr-dict `:` type($arg_0) `to` type($res)"
    return define_intrinsic(f"experimental.constrained.{name}", view, Trait.PURE, syntax)


INTR_ACOS: Final = define_function("acos", FloatUnary)
INTR_ASIN: Final = define_function("asin", FloatUnary)
INTR_ATAN: Final = define_function("atan", FloatUnary)
INTR_CEIL: Final = define_function("ceil", FloatUnary)
INTR_COS: Final = define_function("cos", FloatUnary)
INTR_COSH: Final = define_function("cosh", FloatUnary)
INTR_EXP: Final = define_function("exp", FloatUnary)
INTR_EXP2: Final = define_function("exp2", FloatUnary)
INTR_EXP10: Final = define_function("exp10", FloatUnary)
INTR_FABS: Final = define_function("fabs", FloatUnary)
INTR_FLOOR: Final = define_function("floor", FloatUnary)
INTR_LOG: Final = define_function("log", FloatUnary)
INTR_LOG2: Final = define_function("log2", FloatUnary)
INTR_LOG10: Final = define_function("log10", FloatUnary)
INTR_NEARBYINT: Final = define_function("nearbyint", FloatUnary)
INTR_RINT: Final = define_function("rint", FloatUnary)
INTR_ROUND: Final = define_function("round", FloatUnary)
INTR_ROUNDEVEN: Final = define_function("roundeven", FloatUnary)
INTR_SIN: Final = define_function("sin", FloatUnary)
INTR_SINH: Final = define_function("sinh", FloatUnary)
INTR_SQRT: Final = define_function("sqrt", FloatUnary)
INTR_TAN: Final = define_function("tan", FloatUnary)
INTR_TANH: Final = define_function("tanh", FloatUnary)
INTR_TRUNC: Final = define_function("trunc", FloatUnary)
INTR_ATAN2: Final = define_function("atan2", FloatBinary)
INTR_COPYSIGN: Final = define_function("copysign", FloatBinary)
INTR_MAXIMUM: Final = define_function("maximum", FloatBinary)
INTR_MAXNUM: Final = define_function("maxnum", FloatBinary)
INTR_MINIMUM: Final = define_function("minimum", FloatBinary)
INTR_MINNUM: Final = define_function("minnum", FloatBinary)
INTR_POW: Final = define_function("pow", FloatBinary)
INTR_FMA: Final = define_function("fma", FloatTernary)
INTR_FMULADD: Final = define_function("fmuladd", FloatTernary)
INTR_POWI: Final = define_function("powi", FloatPower, Trait.PURE)
INTR_LDEXP: Final = define_function("ldexp", FloatPower, Trait.PURE)
INTR_FREXP: Final = define_function("frexp", FloatDecomposition, Trait.PURE)
INTR_SINCOS: Final = define_function("sincos", FloatDecomposition, Trait.PURE, verify=verify.verify_sincos)
INTR_IS_FPCLASS: Final = define_intrinsic("is.fpclass", IsFPClass, Trait.PURE)
INTR_EXPERIMENTAL_CONSTRAINED_FPTRUNC: Final = define_constrained_cast("fptrunc", RoundingConstrainedCast)


# Integers


class IntegerUnary(HasResult):
    in_ = Operand(c.INTEGER_OR_VECTOR)


class IntegerBinary(HasResult):
    a = Operand(c.INTEGER_OR_VECTOR)
    b = Operand(c.INTEGER_OR_VECTOR)


class Abs(IntegerUnary):
    is_int_min_poison = Prop(c.I1_ATTR)


class CountZeros(IntegerUnary):
    is_zero_poison = Prop(c.I1_ATTR)


INTR_ABS: Final = define_intrinsic("abs", Abs, Trait.PURE)
INTR_CTLZ: Final = define_intrinsic("ctlz", CountZeros, SAME_TYPE)
INTR_CTTZ: Final = define_intrinsic("cttz", CountZeros, SAME_TYPE)
INTR_CTPOP: Final = define_function("ctpop", IntegerUnary)
INTR_BITREVERSE: Final = define_function("bitreverse", IntegerUnary)
INTR_BSWAP: Final = define_function("bswap", IntegerUnary)
INTR_SMAX: Final = define_function("smax", IntegerBinary)
INTR_SMIN: Final = define_function("smin", IntegerBinary)
INTR_UMAX: Final = define_function("umax", IntegerBinary)
INTR_UMIN: Final = define_function("umin", IntegerBinary)


def _define_checked_op(name: str) -> OpDef[IntegerBinary]:
    return define_intrinsic(
        f"{name}.with.overflow", IntegerBinary, Trait.PURE, verify=verify.verify_same_operand_element_type
    )


INTR_SADD_WITH_OVERFLOW: Final = _define_checked_op("sadd")
INTR_UADD_WITH_OVERFLOW: Final = _define_checked_op("uadd")
INTR_SSUB_WITH_OVERFLOW: Final = _define_checked_op("ssub")
INTR_USUB_WITH_OVERFLOW: Final = _define_checked_op("usub")
INTR_SMUL_WITH_OVERFLOW: Final = _define_checked_op("smul")
INTR_UMUL_WITH_OVERFLOW: Final = _define_checked_op("umul")


# Vectors


class IntegerReduction(HasResult):
    in_ = Operand(c.INTEGER_VECTOR)


class FloatReduction(HasResult, HasFastmathFlags):
    in_ = Operand(c.FLOAT_VECTOR)


class AccumulatingReduction(HasResult, HasFastmathFlags):
    start_value = Operand(c.FLOAT)
    input = Operand(c.FLOAT_VECTOR)


def _define_reduction[V: View](name: str, view: type[V]) -> OpDef[V]:
    syntax = CALL_LIKE_SYNTAX if view is FloatReduction else None
    return define_intrinsic(
        f"vector.reduce.{name}", view, Trait.PURE, syntax, verify=verify.verify_same_element_type
    )


INTR_VECTOR_REDUCE_ADD: Final = _define_reduction("add", IntegerReduction)
INTR_VECTOR_REDUCE_MUL: Final = _define_reduction("mul", IntegerReduction)
INTR_VECTOR_REDUCE_AND: Final = _define_reduction("and", IntegerReduction)
INTR_VECTOR_REDUCE_OR: Final = _define_reduction("or", IntegerReduction)
INTR_VECTOR_REDUCE_XOR: Final = _define_reduction("xor", IntegerReduction)
INTR_VECTOR_REDUCE_SMAX: Final = _define_reduction("smax", IntegerReduction)
INTR_VECTOR_REDUCE_SMIN: Final = _define_reduction("smin", IntegerReduction)
INTR_VECTOR_REDUCE_UMAX: Final = _define_reduction("umax", IntegerReduction)
INTR_VECTOR_REDUCE_UMIN: Final = _define_reduction("umin", IntegerReduction)
INTR_VECTOR_REDUCE_FMAX: Final = _define_reduction("fmax", FloatReduction)
INTR_VECTOR_REDUCE_FMIN: Final = _define_reduction("fmin", FloatReduction)
INTR_VECTOR_REDUCE_FMAXIMUM: Final = _define_reduction("fmaximum", FloatReduction)
INTR_VECTOR_REDUCE_FMINIMUM: Final = _define_reduction("fminimum", FloatReduction)
INTR_VECTOR_REDUCE_FADD: Final = _define_reduction("fadd", AccumulatingReduction)
INTR_VECTOR_REDUCE_FMUL: Final = _define_reduction("fmul", AccumulatingReduction)


class HasVectorResult(View):
    res = Output(c.VECTOR)


class StepVector(View):
    res = Output(c.INTEGER_VECTOR)


class ActiveLaneMask(HasResult):
    base = Operand(SIGNLESS_INTEGER)
    n = Operand(SIGNLESS_INTEGER)


class VectorExtract(HasVectorResult):
    srcvec = Operand(c.VECTOR)
    pos = Prop(I64_ATTR)


class VectorInsert(HasVectorResult):
    dstvec = Operand(c.VECTOR)
    srcvec = Operand(c.VECTOR)
    pos = Prop(I64_ATTR)


class Interleave(HasResult):
    vec1 = Operand(c.VECTOR)
    vec2 = Operand(c.VECTOR)


class Deinterleave(HasResult):
    vec = Operand(c.VECTOR)


_SIZE_LIMIT: Final = OpPredicate(
    "vectors are not bigger than 2^17 bits.", verify.are_vectors_within_size_limit
)

INTR_VSCALE: Final = define_intrinsic("vscale", HasResult)
INTR_STEPVECTOR: Final = define_intrinsic("stepvector", StepVector, Trait.PURE, "attr-dict `:` type($res)")
INTR_GET_ACTIVE_LANE_MASK: Final = define_intrinsic(
    "get.active.lane.mask",
    ActiveLaneMask,
    Trait.PURE,
    "$base `,` $n attr-dict `:` type($base) `,` type($n) `to` type($res)",
)
INTR_VECTOR_EXTRACT: Final = define_intrinsic(
    "vector.extract",
    VectorExtract,
    Trait.PURE,
    "$srcvec `[` $pos `]` attr-dict `:` type($res) `from` type($srcvec)",
    rules=[
        _SIZE_LIMIT,
        OpPredicate(
            "it is not extracting scalable from fixed-length vectors.",
            lambda extract: verify.is_scalable(extract.res) <= verify.is_scalable(extract.srcvec),
        ),
    ],
)
INTR_VECTOR_INSERT: Final = define_intrinsic(
    "vector.insert",
    VectorInsert,
    Trait.PURE,
    "$srcvec `,` $dstvec `[` $pos `]` attr-dict `:` type($srcvec) `into` type($res)",
    rules=[
        SameType("dstvec", "res"),
        _SIZE_LIMIT,
        OpPredicate(
            "it is not inserting scalable into fixed-length vectors.",
            lambda insert: verify.is_scalable(insert.srcvec) <= verify.is_scalable(insert.res),
        ),
    ],
)
INTR_VECTOR_INTERLEAVE2: Final = define_intrinsic(
    "vector.interleave2",
    Interleave,
    Trait.PURE,
    rules=[
        SameType("vec1", "vec2"),
        TypesMatchWith(
            "res",
            "vec1",
            lambda type: type.with_shape([2 * type.shape[0]]),
            "result has twice as many elements as 'vec1'",
        ),
    ],
)
INTR_VECTOR_DEINTERLEAVE2: Final = define_intrinsic("vector.deinterleave2", Deinterleave, Trait.PURE)


# Masked memory accesses


class MaskedLoad(HasVectorResult):
    data = Operand(c.POINTER)
    mask = Operand(c.MASK)
    pass_thru = OptionalOperand(c.VECTOR)
    alignment = Prop(I32_ATTR)
    nontemporal = OptionalProp(UNIT_ATTR)


class MaskedStore(View):
    value = Operand(c.VECTOR)
    data = Operand(c.POINTER)
    mask = Operand(c.MASK)
    alignment = Prop(I32_ATTR)


class MaskedGather(HasVectorResult):
    ptrs = Operand(c.POINTER_VECTOR)
    mask = Operand(c.MASK)
    pass_thru = Operands(c.VECTOR)
    alignment = Prop(I32_ATTR)


class MaskedScatter(View):
    value = Operand(c.VECTOR)
    ptrs = Operand(c.POINTER_VECTOR)
    mask = Operand(c.MASK)
    alignment = Prop(I32_ATTR)


class ExpandLoad(HasResult, HasParameterAttributes):
    ptr = Operand(c.POINTER)
    mask = Operand(c.MASK)
    passthru = Operand(c.VECTOR)


class CompressStore(HasParameterAttributes):
    value = Operand(c.VECTOR)
    ptr = Operand(c.POINTER)
    mask = Operand(c.MASK)


INTR_MASKED_LOAD: Final = define_intrinsic("masked.load", MaskedLoad, syntax=f"operands {SIGNATURE_SYNTAX}")
INTR_MASKED_STORE: Final = define_intrinsic(
    "masked.store",
    MaskedStore,
    syntax="$value `,` $data `,` $mask attr-dict `:` type($value) `,` type($mask) `into` type($data)",
)
INTR_MASKED_GATHER: Final = define_intrinsic(
    "masked.gather",
    MaskedGather,
    syntax=f"operands {SIGNATURE_SYNTAX}",
    verify=lambda gather: verify.verify_pointer_count(gather, gather.ptrs, gather.res, 1),
)
INTR_MASKED_SCATTER: Final = define_intrinsic(
    "masked.scatter",
    MaskedScatter,
    syntax="$value `,` $ptrs `,` $mask attr-dict `:` type($value) `,` type($mask) `into` type($ptrs)",
    verify=lambda scatter: verify.verify_pointer_count(scatter, scatter.ptrs, scatter.value, 2),
)
INTR_MASKED_EXPANDLOAD: Final = define_intrinsic("masked.expandload", ExpandLoad)
INTR_MASKED_COMPRESSSTORE: Final = define_intrinsic("masked.compressstore", CompressStore)


# Matrices


class HasMatrixShape(View):
    rows = Prop(I32_ATTR)
    columns = Prop(I32_ATTR)


class MatrixLoad(HasVectorResult, HasMatrixShape):
    data = Operand(c.POINTER)
    stride = Operand(SIGNLESS_INTEGER)
    is_volatile = Prop(c.I1_ATTR, "isVolatile")


class MatrixStore(HasMatrixShape):
    matrix = Operand(c.VECTOR)
    data = Operand(c.POINTER)
    stride = Operand(SIGNLESS_INTEGER)
    is_volatile = Prop(c.I1_ATTR, "isVolatile")


class MatrixMultiply(HasVectorResult):
    lhs = Operand(c.VECTOR)
    rhs = Operand(c.VECTOR)
    lhs_rows = Prop(I32_ATTR)
    lhs_columns = Prop(I32_ATTR)
    rhs_columns = Prop(I32_ATTR)


class MatrixTranspose(HasVectorResult, HasMatrixShape):
    matrix = Operand(c.VECTOR)


_STRIDED_SYNTAX: Final = "$data `,` `<` `stride` `=` $stride `>` attr-dict `:`"

INTR_MATRIX_COLUMN_MAJOR_LOAD: Final = define_intrinsic(
    "matrix.column.major.load",
    MatrixLoad,
    syntax=f"{_STRIDED_SYNTAX} type($res) `from` type($data) `stride` type($stride)",
)
INTR_MATRIX_COLUMN_MAJOR_STORE: Final = define_intrinsic(
    "matrix.column.major.store",
    MatrixStore,
    syntax=f"$matrix `,` {_STRIDED_SYNTAX} type($matrix) `to` type($data) `stride` type($stride)",
)
INTR_MATRIX_MULTIPLY: Final = define_intrinsic(
    "matrix.multiply",
    MatrixMultiply,
    syntax="$lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type($res)",
)
INTR_MATRIX_TRANSPOSE: Final = define_intrinsic(
    "matrix.transpose", MatrixTranspose, syntax="$matrix attr-dict `:` type($matrix) `into` type($res)"
)


# Memory


class MemoryIntrinsic(HasAliasMetadata, HasParameterAttributes):
    dst = Operand(c.POINTER, WRITE)
    is_volatile = Prop(c.I1_ATTR, "isVolatile")


class Memcpy(MemoryIntrinsic):
    src = Operand(c.POINTER, READ)
    len = Operand(SIGNLESS_INTEGER)


class Memset(MemoryIntrinsic):
    val = Operand(c.I8_TYPE)
    len = Operand(SIGNLESS_INTEGER)


class Prefetch(View):
    addr = Operand(c.POINTER)
    rw = Prop(I32_ATTR)
    hint = Prop(I32_ATTR)
    cache = Prop(I32_ATTR)


class PointerUser(View):
    ptr = Operand(c.POINTER)


POINTER_SYNTAX: Final = "$ptr attr-dict `:` type($ptr)"

INTR_MEMCPY: Final = define_intrinsic("memcpy", Memcpy)
INTR_MEMMOVE: Final = define_intrinsic("memmove", Memcpy)
INTR_MEMSET: Final = define_intrinsic("memset", Memset)
INTR_PREFETCH: Final = define_intrinsic("prefetch", Prefetch)
INTR_STACKSAVE: Final = define_intrinsic("stacksave", HasResult, syntax="attr-dict `:` type($res)")
INTR_STACKRESTORE: Final = define_intrinsic("stackrestore", PointerUser, syntax=POINTER_SYNTAX)
INTR_LIFETIME_START: Final = define_intrinsic("lifetime.start", PointerUser, syntax=POINTER_SYNTAX)
INTR_LIFETIME_END: Final = define_intrinsic("lifetime.end", PointerUser, syntax=POINTER_SYNTAX)


# Assumptions


class Assume(HasOperandBundles):
    cond = Operand(I1_TYPE)
    op_bundle_operands = Operands(c.LLVM_TYPE)


def _parse_assume(parser: Parser, state: OpState) -> None:
    state.operands = [parser.parse_operand(), *parse_operand_bundles(parser, state)]
    parser.check_type(state.operands[0], parser.parse_colon_type())
    state.merge(parser.parse_optional_attr_dict())


def _print_assume(printer: Printer, assume: Assume) -> None:
    attrs = printer.format_optional_attr_dict(assume.op.attrs, assume.op.kind.inherent)
    printer.write(f" {assume.cond.name}{format_operand_bundles(printer, assume)} : i1{attrs}")


INTR_ASSUME: Final = define_intrinsic(
    "assume", Assume, syntax=Custom(_parse_assume, _print_assume), verify=verify.verify_operand_bundles
)
INTR_TRAP: Final = define_intrinsic("trap", View, syntax="attr-dict")
