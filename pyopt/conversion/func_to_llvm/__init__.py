"""Lowering of the func dialect to the llvm dialect."""

from pyopt.conversion.func_to_llvm.calls import CALL_PATTERNS
from pyopt.conversion.func_to_llvm.functions import FUNCTION_PATTERNS
from pyopt.conversion.llvm_common.registry import register_llvm_patterns

register_llvm_patterns("func", FUNCTION_PATTERNS, CALL_PATTERNS)
