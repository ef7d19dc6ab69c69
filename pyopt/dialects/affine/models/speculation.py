"""The speculatability of affine ops."""

from pyopt.dialects.affine import ops, views
from pyopt.interfaces.speculation import (
    CONDITIONALLY_SPECULATABLE,
    ConditionallySpeculatable,
    Speculatability,
)
from pyopt.ir.affine.expr import ADD, MUL, AffineExpr
from pyopt.ir.op_fold_result import get_constant_int

CONDITIONALLY_SPECULATABLE.register(ops.IF, ConditionallySpeculatable)
CONDITIONALLY_SPECULATABLE.register(ops.PARALLEL, ConditionallySpeculatable)


@CONDITIONALLY_SPECULATABLE.on(ops.FOR)
class ForSpeculation(views.For, ConditionallySpeculatable):
    def get_speculatability(self) -> int:
        # With any other step, the induction variable may overflow and the loop may not terminate.
        return Speculatability.ALWAYS if self.step.value == 1 else Speculatability.NEVER


@CONDITIONALLY_SPECULATABLE.on(ops.APPLY, ops.MIN, ops.MAX)
class MapSpeculation(views.AffineMapOp, ConditionallySpeculatable):
    def get_speculatability(self) -> int:
        may_trap = any(_may_divide_by_zero(result) for result in self.map.results)
        return Speculatability.IF_EXECUTED if may_trap else Speculatability.ALWAYS


@CONDITIONALLY_SPECULATABLE.on(ops.DELINEARIZE)
class DelinearizeSpeculation(views.Delinearize, ConditionallySpeculatable):
    def get_speculatability(self) -> int:
        has_nonzero_divisors = all(size is not None and get_constant_int(size) for size in self.extents[1:])
        return Speculatability.ALWAYS if has_nonzero_divisors else Speculatability.IF_EXECUTED


def _may_divide_by_zero(expr: AffineExpr) -> bool:
    if not expr.is_binary:
        return False
    if expr.kind not in (ADD, MUL) and not (expr.rhs.is_constant and expr.rhs.value > 0):
        return True
    return _may_divide_by_zero(expr.lhs) or _may_divide_by_zero(expr.rhs)
