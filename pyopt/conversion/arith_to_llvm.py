"""Lowering of the arith dialect to the llvm dialect."""

from typing import Final

from pyopt.conversion.llvm_common.patterns import (
    LLVMPatternSet,
    add_one_to_one_patterns,
    convert_result_type,
    extract_members,
    get_fastmath_attrs,
    has_unsupported_float,
    replace_elementwise,
    replace_one_to_one,
    resize_integer,
)
from pyopt.conversion.llvm_common.registry import register_llvm_patterns
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith import views
from pyopt.dialects.arith.attributes import ROUNDING_MODE
from pyopt.dialects.arith.shapes import Binary
from pyopt.dialects.llvm import build
from pyopt.dialects.llvm import enums as llvm_enums
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.types import ArrayType, StructType
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.types import BaseMemRefType, IntegerType, bit_width, with_element
from pyopt.rewrite.conversion_patterns import ConversionPatternSet

PATTERNS: Final[LLVMPatternSet] = ConversionPatternSet()
register_llvm_patterns("arith", PATTERNS)

add_one_to_one_patterns(
    PATTERNS,
    {
        arith.ADDF: llvm.FADD,
        arith.ADDI: llvm.ADD,
        arith.ANDI: llvm.AND,
        arith.DIVF: llvm.FDIV,
        arith.DIVSI: llvm.SDIV,
        arith.DIVUI: llvm.UDIV,
        arith.EXTSI: llvm.SEXT,
        arith.EXTUI: llvm.ZEXT,
        arith.FPTOSI: llvm.FPTOSI,
        arith.FPTOUI: llvm.FPTOUI,
        arith.MAXIMUMF: llvm.INTR_MAXIMUM,
        arith.MAXNUMF: llvm.INTR_MAXNUM,
        arith.MAXSI: llvm.INTR_SMAX,
        arith.MAXUI: llvm.INTR_UMAX,
        arith.MINIMUMF: llvm.INTR_MINIMUM,
        arith.MINNUMF: llvm.INTR_MINNUM,
        arith.MINSI: llvm.INTR_SMIN,
        arith.MINUI: llvm.INTR_UMIN,
        arith.MULF: llvm.FMUL,
        arith.MULI: llvm.MUL,
        arith.NEGF: llvm.FNEG,
        arith.ORI: llvm.OR,
        arith.REMF: llvm.FREM,
        arith.REMSI: llvm.SREM,
        arith.REMUI: llvm.UREM,
        arith.SHLI: llvm.SHL,
        arith.SHRSI: llvm.ASHR,
        arith.SHRUI: llvm.LSHR,
        arith.SITOFP: llvm.SITOFP,
        arith.SUBF: llvm.FSUB,
        arith.SUBI: llvm.SUB,
        arith.TRUNCI: llvm.TRUNC,
        arith.UITOFP: llvm.UITOFP,
        arith.XORI: llvm.XOR,
    },
)

_ROUNDING_MODES: Final = {
    "to_nearest_even": "tonearest",
    "downward": "downward",
    "upward": "upward",
    "toward_zero": "towardzero",
    "to_nearest_away": "tonearestaway",
}


@PATTERNS.on(arith.CONSTANT)
def lower_constant(constant: views.Constant, adaptor: views.Constant, rw: LLVMRewriter) -> bool:
    return replace_one_to_one(rw, constant.op, llvm.CONSTANT, [], constant.op.attrs)


@PATTERNS.on(arith.SELECT)
def lower_select(select: views.Select, adaptor: views.Select, rw: LLVMRewriter) -> bool:
    return replace_one_to_one(rw, select.op, llvm.SELECT, adaptor.op.operands, select.op.attrs)


@PATTERNS.on(arith.BITCAST)
def lower_bitcast(cast: views.Bitcast, adaptor: views.Bitcast, rw: LLVMRewriter) -> bool:
    """Forward the source if both types convert to one, as for memrefs and 8-bit floats."""
    if rw.converter.convert_type(cast.result.type) is not adaptor.source.type:
        return replace_one_to_one(rw, cast.op, llvm.BITCAST, [adaptor.source], cast.op.attrs)
    rw.replace(cast, adaptor.source)
    return True


@PATTERNS.on(arith.EXTF)
def lower_extf(cast: views.FloatCast, adaptor: views.FloatCast, rw: LLVMRewriter) -> bool:
    """`llvm.fpext` has no fast-math flags, so those of `cast` become a discardable attribute."""
    if has_unsupported_float(rw, cast.op):
        return False
    return replace_one_to_one(rw, cast.op, llvm.FPEXT, [adaptor.source], cast.op.attrs)


@PATTERNS.on(arith.TRUNCF)
def lower_truncf(cast: views.TruncF, adaptor: views.TruncF, rw: LLVMRewriter) -> bool:
    """An explicit rounding mode needs the constrained intrinsic."""
    if has_unsupported_float(rw, cast.op):
        return False
    if cast.roundingmode is None:
        return replace_one_to_one(rw, cast.op, llvm.FPTRUNC, [adaptor.source], cast.op.attrs)
    mode = _ROUNDING_MODES[ROUNDING_MODE.format_value(cast.roundingmode.value)]
    attrs = cast.op.attrs.set("roundingmode", IntegerAttr.get(llvm_enums.ROUNDING_MODE.cases[mode]))
    attrs = attrs.set(
        "fpExceptionBehavior", IntegerAttr.get(llvm_enums.FP_EXCEPTION_BEHAVIOR.cases["ignore"])
    )
    return replace_one_to_one(
        rw, cast.op, llvm.INTR_EXPERIMENTAL_CONSTRAINED_FPTRUNC, [adaptor.source], attrs
    )


@PATTERNS.on(arith.INDEX_CAST, arith.INDEX_CASTUI)
def lower_index_cast(cast: views.IndexCast, adaptor: views.IndexCast, rw: LLVMRewriter) -> bool:
    """Truncate or extend the source to the converted result width."""
    source_element = rw.converter.require_type(cast.source.type.get_element_type_or_self())
    if source_element is rw.converter.require_type(cast.result.type.get_element_type_or_self()):
        rw.replace(cast, adaptor.source)
        return True
    if isinstance(cast.source.type, BaseMemRefType):
        return rw.notify_match_failure(cast, "the elements of the two memrefs have different widths")
    is_signed = cast.op.kind is arith.INDEX_CAST
    return replace_elementwise(
        rw, cast.op, [adaptor.source], lambda type, rows: resize_integer(rw, rows[0], type, is_signed)
    )


@PATTERNS.on(arith.CMPI)
def lower_cmpi(compare: views.CmpI, adaptor: views.CmpI, rw: LLVMRewriter) -> bool:
    """The predicates of the two dialects have the same numbers."""
    attrs = EMPTY.set("predicate", compare.predicate)
    return replace_one_to_one(rw, compare.op, llvm.ICMP, adaptor.op.operands, attrs)


@PATTERNS.on(arith.CMPF)
def lower_cmpf(compare: views.CmpF, adaptor: views.CmpF, rw: LLVMRewriter) -> bool:
    if has_unsupported_float(rw, compare.op):
        return False
    attrs = get_fastmath_attrs(compare.fastmath).set("predicate", compare.predicate)
    return replace_one_to_one(rw, compare.op, llvm.FCMP, adaptor.op.operands, attrs)


def _is_scalar_or_1d(rw: LLVMRewriter, adaptor: views.Extended) -> bool:
    if isinstance(adaptor.lhs.type, ArrayType):
        return rw.notify_match_failure(adaptor, "only scalars and 1-D vectors are supported")
    return True


@PATTERNS.on(arith.ADDUI_EXTENDED)
def lower_add_extended(add: views.AddExtended, adaptor: views.AddExtended, rw: LLVMRewriter) -> bool:
    if not _is_scalar_or_1d(rw, adaptor):
        return False
    type = StructType.get([adaptor.lhs.type, rw.converter.require_type(add.overflow.type)])
    pair = rw.create(llvm.INTR_UADD_WITH_OVERFLOW, adaptor.op.operands, [type]).result
    rw.replace(add, extract_members(rw, pair, 2))
    return True


@PATTERNS.on(arith.MULSI_EXTENDED, arith.MULUI_EXTENDED)
def lower_mul_extended(multiply: views.MulExtended, adaptor: views.MulExtended, rw: LLVMRewriter) -> bool:
    """Multiply at twice the width, and split the product."""
    if not _is_scalar_or_1d(rw, adaptor):
        return False
    type, is_signed = adaptor.lhs.type, multiply.op.kind is arith.MULSI_EXTENDED
    width = bit_width(type)
    wide_type = with_element(type, IntegerType.get(2 * width))
    lhs, rhs = [resize_integer(rw, operand, wide_type, is_signed) for operand in adaptor.op.operands]
    product = build.binary(rw, llvm.MUL, lhs, rhs)
    low = build.cast(rw, llvm.TRUNC, product, type)
    shifted = build.binary(rw, llvm.LSHR, product, build.constant(rw, width, wide_type))
    rw.replace(multiply, [low, build.cast(rw, llvm.TRUNC, shifted, type)])
    return True


@PATTERNS.on(arith.CEILDIVSI, arith.CEILDIVUI, arith.FLOORDIVSI, convert_operands=False)
def lower_rounding_division(divide: Binary, adaptor: Binary, rw: LLVMRewriter) -> bool:
    """Expand to other arith ops, which are lowered in turn."""
    from pyopt.transforms.arith.expand_ops import EXPAND_OPS  # most programs have no such op

    [expansion] = EXPAND_OPS.get_for_kind(divide.op.kind)
    return convert_result_type(rw, divide.op) is not None and expansion.rewrite(divide, rw)
