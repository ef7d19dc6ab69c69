"""Conversion of the operand and block argument types of omp ops to llvm types."""

from typing import Final

from pyopt.conversion.llvm_common.patterns import LLVMPatternSet
from pyopt.conversion.llvm_common.registry import register_llvm_patterns
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter
from pyopt.dialects.omp import ops as omp
from pyopt.ir.view import View
from pyopt.rewrite.conversion_patterns import ConversionPatternSet

PATTERNS: Final[LLVMPatternSet] = ConversionPatternSet()
register_llvm_patterns("omp", PATTERNS)


@PATTERNS.on(omp.LOOP_NEST, omp.PARALLEL, omp.YIELD)
def convert_types(view: View, adaptor: View, rw: LLVMRewriter) -> bool:
    op = view.op
    if adaptor.op.operands == op.operands:
        return False
    regions = [rw.take_region(region) for region in op.regions]
    converted = rw.create(op.kind, adaptor.op.operands, (), op.attrs, regions)
    for region in regions:
        if region.blocks and region.entry.args:
            rw.convert_block_signature(region.entry)
    rw.replace(op, converted)
    return True
