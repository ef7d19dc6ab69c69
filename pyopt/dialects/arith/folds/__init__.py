"""The folds of the arith ops, by topic."""

from pyopt.dialects.arith.folds import casts, compare_select, floats, integers

__all__ = ["casts", "compare_select", "floats", "integers"]
