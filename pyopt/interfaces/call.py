"""Calls, and the ops that they can call."""

from typing import Final

from pyopt.interfaces.interface import Interface
from pyopt.ir.attributes import SymbolRefAttr
from pyopt.ir.operation import Operation, Region
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.types import FunctionType
from pyopt.ir.values import Value
from pyopt.ir.view import View


class CallLike(View):
    """An op that transfers control to a callable and yields its results."""

    def get_callee(self) -> SymbolRefAttr | Value:
        """Return the symbol of a direct call, or the function value of an indirect one."""
        raise NotImplementedError

    def get_argument_operands(self) -> list[Value]:
        """Return the operands that are forwarded to the callee's arguments."""
        return self.op.operands

    def set_argument_operands(self, values: list[Value]) -> None:
        """Forward `values` to the callee. The caller notifies its rewriter."""
        self.op.set_operands(values)

    def resolve_callee(self, tables: SymbolTableCollection) -> Operation | None:
        """Return the op that defines the callee's symbol or value, if there is one."""
        callee = self.get_callee()
        return callee.defining_op if isinstance(callee, Value) else tables.lookup(self.op, callee)


class CallableLike(View):
    """An op that a call can target."""

    def get_callable_region(self) -> Region | None:
        """Return the region that a call executes, or None for a declaration."""
        region = self.op.regions[0]
        return region if region.blocks else None

    def get_signature(self) -> FunctionType:
        """Return the argument and result types."""
        raise NotImplementedError


CALL_LIKE: Final = Interface("call", CallLike)
CALLABLE: Final = Interface("call", CallableLike)
