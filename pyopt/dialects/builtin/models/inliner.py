"""The inlining rules of the builtin dialect."""

from pyopt.dialects.builtin import ops
from pyopt.interfaces.inliner import ClosedRegionInliner, register_inliner
from pyopt.ir.operation import Operation, Region


class BuiltinInliner(ClosedRegionInliner):
    def is_legal_op(self, op: Operation, destination: Region) -> bool:
        return op.kind is ops.UNREALIZED_CONVERSION_CAST


register_inliner("builtin", BuiltinInliner())
