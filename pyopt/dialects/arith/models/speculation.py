"""The speculatability of integer divisions."""

from pyopt.dialects.arith import ops
from pyopt.interfaces.speculation import (
    CONDITIONALLY_SPECULATABLE,
    ConditionallySpeculatable,
    Speculatability,
)
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.types import bit_width


@CONDITIONALLY_SPECULATABLE.on(
    ops.DIVSI, ops.DIVUI, ops.CEILDIVSI, ops.CEILDIVUI, ops.FLOORDIVSI, ops.REMSI, ops.REMUI
)
class DivisionSpeculation(ConditionallySpeculatable):
    """A division traps on a divisor of 0, and a signed one overflows on a divisor of -1."""

    def get_speculatability(self) -> int:
        kind, divisor = self.op.kind, self.op.operands[1].constant
        if isinstance(divisor, (IntegerAttr, DenseElementsAttr)):
            if isinstance(divisor, IntegerAttr):
                values, width = [divisor.value], bit_width(divisor.type)
            else:
                values, width = divisor.get_stored_values(), bit_width(divisor.type.element)
            all_ones = (1 << width) - 1
            unsafe = (0,) if kind in (ops.DIVUI, ops.CEILDIVUI, ops.REMUI) else (0, all_ones)
            if all(value & all_ones not in unsafe for value in values):
                return Speculatability.ALWAYS
        # mlir-opt treats these three as pure. Its output is matched wherever that is sound.
        is_pure_upstream = kind in (ops.FLOORDIVSI, ops.REMSI, ops.REMUI)
        return Speculatability.IF_EXECUTED if is_pure_upstream else Speculatability.NEVER
