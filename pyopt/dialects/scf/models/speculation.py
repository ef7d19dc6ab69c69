"""The speculatability of scf ops."""

from pyopt.dialects.scf import ops, views
from pyopt.interfaces.speculation import (
    CONDITIONALLY_SPECULATABLE,
    ConditionallySpeculatable,
    Speculatability,
)
from pyopt.ir.op_fold_result import get_constant_int

CONDITIONALLY_SPECULATABLE.register(ops.IF, ConditionallySpeculatable)


@CONDITIONALLY_SPECULATABLE.on(ops.FOR)
class ForSpeculation(views.For, ConditionallySpeculatable):
    def get_speculatability(self) -> int:
        # With any other step, the induction variable may overflow and the loop may not terminate.
        return Speculatability.ALWAYS if get_constant_int(self.step) == 1 else Speculatability.NEVER
