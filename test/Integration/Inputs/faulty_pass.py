"""A pass that is right only for numbers that are not negative."""

from pyopt.api import Operation, Options, Rewriter, define_pass
from pyopt.dialects.arith import build
from pyopt.dialects.arith import ops as arith


@define_pass("drop-signs")
def drop_signs(root: Operation, options: Options, rw: Rewriter) -> None:
    """Make signed divisions unsigned."""
    for divide in arith.DIVSI.walk(root):
        rw.move_to(divide)
        rw.replace(divide, build.binary(rw, arith.DIVUI, divide.lhs, divide.rhs))
