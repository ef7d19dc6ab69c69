"""Ops that query a dimension size, and ops that can compute the sizes of their results."""

from typing import TYPE_CHECKING, Final

from pyopt.interfaces.interface import Interface
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.values import Result, Value
from pyopt.ir.view import View

if TYPE_CHECKING:
    from pyopt.rewrite.rewriter import Rewriter


class ShapedDim(View):
    """An op that yields the size of one dimension of a shaped value."""

    def get_shaped_value(self) -> Value:
        return self.op.operands[0]

    def get_dimension(self) -> Value:
        return self.op.operands[1]


class ReifyShape(View):
    """An op whose result sizes can be computed from its operands."""

    def reify_result_shape(self, rw: Rewriter, result: Result) -> list[OpFoldResult]:
        """Build the sizes of `result`: an integer for each static size, and a value for each dynamic one."""
        raise NotImplementedError


SHAPED_DIM: Final = Interface("shaped_dim", ShapedDim)
REIFY_SHAPE: Final = Interface("reify_shape", ReifyShape)
