"""Lowering of the ub dialect to the llvm dialect."""

from typing import Final

from pyopt.conversion.llvm_common.patterns import LLVMPatternSet, replace_one_to_one
from pyopt.conversion.llvm_common.registry import register_llvm_patterns
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.ub import ops as ub
from pyopt.ir.view import View
from pyopt.rewrite.conversion_patterns import ConversionPatternSet

PATTERNS: Final[LLVMPatternSet] = ConversionPatternSet()
register_llvm_patterns("ub", PATTERNS)


@PATTERNS.on(ub.POISON)
def lower_poison(poison: ub.Poison, adaptor: ub.Poison, rw: LLVMRewriter) -> bool:
    return replace_one_to_one(rw, poison.op, llvm.POISON, [])


@PATTERNS.on(ub.UNREACHABLE)
def lower_unreachable(unreachable: View, adaptor: View, rw: LLVMRewriter) -> bool:
    rw.replace(unreachable, rw.create(llvm.UNREACHABLE))
    return True
