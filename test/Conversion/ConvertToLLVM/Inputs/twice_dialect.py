"""A plugin whose op takes part in -convert-to-llvm."""

from pyopt import api
from pyopt.dialects.llvm import ops as llvm
from pyopt.ir.fields import Operand, Output


class Twice(api.View):
    source = Operand()
    result = Output()


api.Dialect("twice")
TWICE = api.OpDef("twice.of", Twice)
PATTERNS = api.ConversionPatternSet()
api.register_llvm_patterns("twice", PATTERNS)


@PATTERNS.on(TWICE)
def lower_twice(twice, adaptor, rw):
    rw.replace(twice, rw.build(llvm.ADD, lhs=adaptor.source, rhs=adaptor.source))
    return True
