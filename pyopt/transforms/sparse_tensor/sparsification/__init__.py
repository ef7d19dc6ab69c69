"""Sparsification: generating the loops that co-iterate the stored entries of a kernel's operands."""
