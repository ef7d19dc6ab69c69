"""The canonicalization patterns of the vector dialect."""

from pyopt.dialects.vector.patterns import arithmetic, extract_insert, masks, memory, shape_ops

__all__ = ["arithmetic", "extract_insert", "masks", "memory", "shape_ops"]
