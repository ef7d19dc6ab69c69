"""Lowering of the cf dialect to the llvm dialect."""

from typing import Final

from pyopt.conversion.llvm_common.patterns import LLVMPatternSet, can_split_block
from pyopt.conversion.llvm_common.registry import register_llvm_patterns
from pyopt.conversion.llvm_common.runtime import build_print_string, call_function, check_declarations
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter
from pyopt.dialects.cf import ops as cf
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.types import PTR
from pyopt.ir.opdef import OpDef
from pyopt.ir.view import View
from pyopt.rewrite.conversion_patterns import ConversionPatternSet

PATTERNS: Final[LLVMPatternSet] = ConversionPatternSet()
register_llvm_patterns("cf", PATTERNS)

_BRANCHES: Final[dict[OpDef[View], OpDef[View]]] = {
    cf.BR: llvm.BR,
    cf.COND_BR: llvm.COND_BR,
    cf.SWITCH: llvm.SWITCH,
}


@PATTERNS.on(*_BRANCHES)
def lower_branch(branch: View, adaptor: View, rw: LLVMRewriter) -> bool:
    """Convert the arguments of the successors. The ops of both dialects have the same attributes."""
    op = branch.op
    for successor in op.successors:
        if successor.args:
            rw.convert_block_signature(successor)
    rw.replace(op, rw.create(_BRANCHES[op.kind], adaptor.op.operands, (), op.attrs, (), op.successors))
    return True


@PATTERNS.on(cf.ASSERT)
def lower_assert(assertion: cf.Assert, adaptor: cf.Assert, rw: LLVMRewriter) -> bool:
    """Branch to a block that prints the message and aborts."""
    op = assertion.op
    if not can_split_block(rw, op):
        return False
    check_declarations(rw, op, {"puts": [PTR], "abort": []})
    head = rw.split_block_prefix(op)
    continuation = op.parent
    assert continuation is not None and continuation.parent is not None
    failure = rw.create_block(continuation.parent)
    build_print_string(rw, op, "assert_msg", assertion.msg.value, "puts")
    call_function(rw, op, "abort", [])
    rw.create(llvm.UNREACHABLE)
    rw.move_to_end(head)
    rw.build(llvm.COND_BR, condition=adaptor.condition, true_dest=continuation, false_dest=failure)
    rw.erase(op)
    return True
