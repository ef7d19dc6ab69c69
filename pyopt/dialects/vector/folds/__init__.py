"""The folds of the vector dialect."""

from pyopt.dialects.vector.folds import extracts, inserts, masks, memory, shape_ops

__all__ = ["extracts", "inserts", "masks", "memory", "shape_ops"]
