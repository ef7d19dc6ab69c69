"""Evaluators for the linalg ops. Importing these modules registers them."""

from pyopt.dialects.linalg.eval import composite, pack, structured

__all__ = ["composite", "pack", "structured"]
