"""The llvm dialect: LLVM IR as MLIR ops."""
