"""The speculatability of sparse_tensor ops."""

from pyopt.dialects.sparse_tensor import iteration, ops
from pyopt.interfaces.speculation import (
    CONDITIONALLY_SPECULATABLE,
    ConditionallySpeculatable,
    Speculatability,
)
from pyopt.ir.op_fold_result import get_constant_int

CONDITIONALLY_SPECULATABLE.register(iteration.ITERATE, ConditionallySpeculatable)


@CONDITIONALLY_SPECULATABLE.on(ops.LVL)
class LevelSizeSpeculation(ops.LevelSize, ConditionallySpeculatable):
    def get_speculatability(self) -> int:
        # The verifier checks a constant level against the level rank.
        return Speculatability.NEVER if get_constant_int(self.level) is None else Speculatability.ALWAYS
