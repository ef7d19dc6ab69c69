"""Lowering of the index dialect to the llvm dialect."""

from typing import Final

from pyopt.conversion.llvm_common.patterns import LLVMPatternSet, add_one_to_one_patterns, resize_integer
from pyopt.conversion.llvm_common.registry import register_llvm_patterns
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter
from pyopt.dialects.index import ops as index
from pyopt.dialects.llvm import build
from pyopt.dialects.llvm import ops as llvm
from pyopt.ir.values import Value
from pyopt.rewrite.conversion_patterns import ConversionPatternSet

PATTERNS: Final[LLVMPatternSet] = ConversionPatternSet()
register_llvm_patterns("index", PATTERNS)

add_one_to_one_patterns(
    PATTERNS,
    {
        index.ADD: llvm.ADD,
        index.AND: llvm.AND,
        index.BOOL_CONSTANT: llvm.CONSTANT,
        index.DIVS: llvm.SDIV,
        index.DIVU: llvm.UDIV,
        index.MAXS: llvm.INTR_SMAX,
        index.MAXU: llvm.INTR_UMAX,
        index.MINS: llvm.INTR_SMIN,
        index.MINU: llvm.INTR_UMIN,
        index.MUL: llvm.MUL,
        index.OR: llvm.OR,
        index.REMS: llvm.SREM,
        index.REMU: llvm.UREM,
        index.SHL: llvm.SHL,
        index.SHRS: llvm.ASHR,
        index.SHRU: llvm.LSHR,
        index.SUB: llvm.SUB,
        index.XOR: llvm.XOR,
    },
)


def _build_integer(rw: LLVMRewriter, value: int) -> Value:
    return build.constant(rw, value, rw.converter.index_type)


@PATTERNS.on(index.CONSTANT)
def lower_constant(constant: index.Constant, adaptor: index.Constant, rw: LLVMRewriter) -> bool:
    rw.replace(constant, _build_integer(rw, constant.value.value))
    return True


@PATTERNS.on(index.SIZEOF)
def lower_sizeof(sizeof: index.SizeOf, adaptor: index.SizeOf, rw: LLVMRewriter) -> bool:
    rw.replace(sizeof, _build_integer(rw, rw.converter.index_type.width))
    return True


@PATTERNS.on(index.CMP)
def lower_cmp(compare: index.Cmp, adaptor: index.Cmp, rw: LLVMRewriter) -> bool:
    rw.replace(compare, build.icmp(rw, compare.pred.keyword, adaptor.lhs, adaptor.rhs))
    return True


@PATTERNS.on(index.CASTS, index.CASTU)
def lower_cast(cast: index.Cast, adaptor: index.Cast, rw: LLVMRewriter) -> bool:
    type = rw.converter.require_type(cast.result.type)
    rw.replace(cast, resize_integer(rw, adaptor.source, type, is_signed=cast.op.kind is index.CASTS))
    return True


@PATTERNS.on(index.CEILDIVU)
def lower_ceildivu(divide: index.IndexBinary, adaptor: index.IndexBinary, rw: LLVMRewriter) -> bool:
    """Compute `lhs == 0 ? 0 : (lhs - 1) / rhs + 1`."""
    zero, one = _build_integer(rw, 0), _build_integer(rw, 1)
    quotient = build.binary(rw, llvm.UDIV, build.binary(rw, llvm.SUB, adaptor.lhs, one), adaptor.rhs)
    rounded = build.binary(rw, llvm.ADD, quotient, one)
    rw.replace(divide, build.select(rw, build.icmp(rw, "eq", adaptor.lhs, zero), zero, rounded))
    return True


@PATTERNS.on(index.CEILDIVS, index.FLOORDIVS)
def lower_rounding_division(divide: index.IndexBinary, adaptor: index.IndexBinary, rw: LLVMRewriter) -> bool:
    """Adjust the truncated quotient by one if it was rounded in the other direction.

    The dividend is neither negated nor offset, which could overflow.
    """
    lhs, rhs, rounds_up = adaptor.lhs, adaptor.rhs, divide.op.kind is index.CEILDIVS
    zero, step = _build_integer(rw, 0), _build_integer(rw, 1 if rounds_up else -1)
    quotient = build.binary(rw, llvm.SDIV, lhs, rhs)
    is_inexact = build.icmp(rw, "ne", build.binary(rw, llvm.MUL, quotient, rhs), lhs)
    sign_difference = build.binary(rw, llvm.XOR, lhs, rhs)
    has_opposite_rounding = build.icmp(rw, "sge" if rounds_up else "slt", sign_difference, zero)
    needs_step = build.binary(rw, llvm.AND, is_inexact, has_opposite_rounding)
    rw.replace(divide, build.select(rw, needs_step, build.binary(rw, llvm.ADD, quotient, step), quotient))
    return True
