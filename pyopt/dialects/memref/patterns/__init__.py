"""The canonicalization patterns of the memref dialect, by topic."""

from pyopt.dialects.memref.patterns import allocation, metadata, view_like

__all__ = ["allocation", "metadata", "view_like"]
