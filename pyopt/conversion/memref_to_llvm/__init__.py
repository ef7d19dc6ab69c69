"""Lowering of the memref dialect to the llvm dialect.

`memref.subview`, `memref.expand_shape` and `memref.collapse_shape` need `-expand-strided-metadata` first.
"""

from pyopt.conversion.llvm_common.registry import register_llvm_patterns
from pyopt.conversion.memref_to_llvm.access import ACCESS_PATTERNS
from pyopt.conversion.memref_to_llvm.allocation import ALLOCATION_PATTERNS
from pyopt.conversion.memref_to_llvm.queries import QUERY_PATTERNS
from pyopt.conversion.memref_to_llvm.view_like import VIEW_PATTERNS

register_llvm_patterns("memref", ACCESS_PATTERNS, ALLOCATION_PATTERNS, QUERY_PATTERNS, VIEW_PATTERNS)
