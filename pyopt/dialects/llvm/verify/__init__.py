"""The verifiers of the llvm dialect."""
