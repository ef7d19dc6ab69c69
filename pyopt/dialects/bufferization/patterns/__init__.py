"""The canonicalization patterns of the bufferization dialect, by topic."""

from pyopt.dialects.bufferization.patterns import conversions, deallocation

__all__ = ["conversions", "deallocation"]
