"""MLIR's binary format: `reader` and `writer` handle a file, and the other modules its sections."""
