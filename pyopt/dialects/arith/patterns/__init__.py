"""The canonicalization patterns of the arith ops, by topic."""

from pyopt.dialects.arith.patterns import arithmetic, casts, compare_select

__all__ = ["arithmetic", "casts", "compare_select"]
