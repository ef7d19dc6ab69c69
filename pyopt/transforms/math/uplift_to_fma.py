"""Fusing a multiplication into an addition where the fast-math flags of both allow it."""

from typing import Final

from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.attributes import FASTMATH
from pyopt.dialects.arith.shapes import FloatBinary
from pyopt.dialects.math import ops
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

UPLIFT_TO_FMA: Final = PatternSet()


@UPLIFT_TO_FMA.on(arith.ADDF)
def uplift_to_fma(add: FloatBinary, rw: Rewriter) -> bool:
    for factor, addend in ((add.lhs, add.rhs), (add.rhs, add.lhs)):
        product = arith.MULF.defining(factor)
        if product is not None:
            flags = FASTMATH.get(add.fastmath.value & product.fastmath.value)
            if not flags.has("contract"):
                return rw.notify_match_failure(
                    add, "the addition and the multiplication need fastmath<contract>"
                )
            rw.replace(add, rw.build(ops.FMA, a=product.lhs, b=product.rhs, c=addend, fastmath=flags))
            return True
    return False
