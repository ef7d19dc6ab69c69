"""Ops whose result aliases the buffer of an operand."""

from typing import Final

from pyopt.interfaces.interface import Interface
from pyopt.ir.values import Value
from pyopt.ir.view import View


class ViewLike(View):
    """By default, the first result is a view of the first operand."""

    def get_view_source(self) -> Value:
        return self.op.operands[0]

    def get_view_result(self) -> Value:
        return self.op.results[0]


VIEW_LIKE: Final = Interface("view_like", ViewLike)
