"""Packing the operands of structured ops into tiles, and lowering `linalg.pack` and `linalg.unpack`."""
