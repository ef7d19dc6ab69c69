"""Evaluators for the vector ops. Importing these modules registers them."""

from pyopt.dialects.vector.eval import arithmetic, memory, shape_ops

__all__ = ["arithmetic", "memory", "shape_ops"]
