"""The canonicalization patterns of the scf dialect. They import other dialects only once they apply."""

from pyopt.dialects.scf.patterns import conditionals, forall, forwarding, loops, regions, while_loops

__all__ = ["conditionals", "forall", "forwarding", "loops", "regions", "while_loops"]
