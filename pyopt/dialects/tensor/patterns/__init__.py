"""The canonicalization patterns of the tensor dialect, by topic."""

from pyopt.dialects.tensor.patterns import casts, elements, empty, padding, reshapes, sizes, slices

__all__ = ["casts", "elements", "empty", "padding", "reshapes", "sizes", "slices"]
