"""Lowering of the vector dialect to the llvm dialect. Importing this adds it to `-convert-to-llvm`."""

from pyopt.conversion.llvm_common.registry import register_llvm_patterns
from pyopt.conversion.vector_to_llvm import elements, memory, printing, reductions

register_llvm_patterns("vector", elements.PATTERNS, memory.PATTERNS, printing.PATTERNS, reductions.PATTERNS)
