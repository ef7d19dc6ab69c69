"""The affine dialect: loops, conditions and memory accesses whose indices are affine maps."""
