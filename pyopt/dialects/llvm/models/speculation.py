"""When an llvm division may be executed speculatively."""

from pyopt.dialects.llvm import ops
from pyopt.dialects.llvm.views import Binary
from pyopt.interfaces.speculation import (
    CONDITIONALLY_SPECULATABLE,
    ConditionallySpeculatable,
    Speculatability,
)
from pyopt.ir.attributes import IntegerAttr


@CONDITIONALLY_SPECULATABLE.on(ops.UDIV, ops.SDIV, ops.UREM, ops.SREM)
class DivisionSpeculation(Binary, ConditionallySpeculatable):
    """A division traps on a divisor of 0, and a signed one may overflow on a divisor of -1."""

    def get_speculatability(self) -> int:
        attr = self.rhs.constant
        divisor = None if attr is None else attr.get_int_value()
        if divisor is None:
            return Speculatability.IF_EXECUTED
        trapping = (0, -1) if self.op.kind in (ops.SDIV, ops.SREM) else (0,)
        may_trap = IntegerAttr.get(divisor, self.rhs.type.get_element_type_or_self()).value in trapping
        return Speculatability.IF_EXECUTED if may_trap else Speculatability.ALWAYS
