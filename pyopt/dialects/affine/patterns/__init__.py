"""The canonicalization patterns of the affine ops."""

from pyopt.dialects.affine.patterns import branches, indices, maps

__all__ = ["branches", "indices", "maps"]
