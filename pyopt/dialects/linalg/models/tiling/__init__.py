"""The `Tiling` models of the linalg ops."""

from pyopt.dialects.linalg.models.tiling import pack, structured, winograd

__all__ = ["pack", "structured", "winograd"]
