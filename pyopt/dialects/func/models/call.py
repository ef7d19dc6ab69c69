"""The `CallLike` models of the func calls."""

from pyopt.dialects.func import ops
from pyopt.interfaces.call import CALL_LIKE, CallLike
from pyopt.ir.attributes import SymbolRefAttr
from pyopt.ir.values import Value


@CALL_LIKE.on(ops.CALL)
class DirectCall(ops.Call, CallLike):
    def get_callee(self) -> SymbolRefAttr:
        return self.callee


@CALL_LIKE.on(ops.CALL_INDIRECT)
class IndirectCall(ops.CallIndirect, CallLike):
    def get_callee(self) -> Value:
        return self.callee

    def get_argument_operands(self) -> list[Value]:
        return self.arguments
