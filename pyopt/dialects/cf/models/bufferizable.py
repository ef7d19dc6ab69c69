"""The bufferization model of the branches. The op that holds their blocks rewrites their operands."""

from collections.abc import Sequence

from pyopt.dialects.bufferization.analysis_state import AnalysisState
from pyopt.dialects.cf import ops
from pyopt.interfaces.bufferizable import (
    BUFFERIZABLE,
    AliasingValue,
    Bufferizable,
    BufferRelation,
    get_forwarded_uses,
)
from pyopt.ir.values import Use


@BUFFERIZABLE.on(ops.BR, ops.COND_BR, ops.SWITCH)
class BranchModel(Bufferizable):
    def reads_operand(self, use: Use, state: AnalysisState) -> bool:
        return False

    def get_aliasing_values(self, use: Use, state: AnalysisState) -> Sequence[AliasingValue]:
        return [
            (argument, BufferRelation.MAYBE_EQUIVALENT)
            for forwarded, argument in get_forwarded_uses(self.op)
            if forwarded is use
        ]
