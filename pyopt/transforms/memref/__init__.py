"""Transforms of the memref dialect."""
