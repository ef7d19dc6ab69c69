"""The interface models of the llvm dialect."""
