"""Every ml_program op can be inlined, but no call is inlined into the region of one."""

from pyopt.interfaces.inliner import ClosedRegionInliner, register_inliner

register_inliner("ml_program", ClosedRegionInliner())
