"""What the conversions to the llvm dialect share: types, memref descriptors, patterns and runtime calls."""
