"""The hand-written syntax of the llvm dialect."""
