"""Folds of the affine ops."""

from pyopt.dialects.affine.folds import control, indices, memory

__all__ = ["control", "indices", "memory"]
