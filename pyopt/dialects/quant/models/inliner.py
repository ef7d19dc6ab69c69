"""Every quant op can be inlined."""

from pyopt.interfaces.inliner import DialectInliner, register_inliner

register_inliner("quant", DialectInliner())
