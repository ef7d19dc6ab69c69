"""The integer range of `affine.apply`."""

from pyopt.dialects.affine import ops, views
from pyopt.interfaces.int_range import INFER_INT_RANGE, InferIntRange
from pyopt.ir.affine.expr import ADD, CEIL_DIV, FLOOR_DIV, MOD, MUL, AffineExpr
from pyopt.ir.types import INDEX_WIDTH
from pyopt.scalar import ints
from pyopt.scalar.int_ranges import NO_SIGNED_WRAP, IntRange, infer_binary

_KERNELS: dict[int, ints.Binary] = {
    ADD: ints.compute_add,
    MUL: ints.compute_mul,
    FLOOR_DIV: ints.divide_floor_signed,
    CEIL_DIV: ints.divide_ceil_signed,
}


@INFER_INT_RANGE.on(ops.APPLY)
class ApplyRange(views.Apply, InferIntRange):
    def infer_result_range(self, operands: list[IntRange]) -> IntRange:
        return _infer_expr(self.map.results[0], operands, self.map.num_dims)


def _infer_expr(expr: AffineExpr, operands: list[IntRange], dim_count: int) -> IntRange:
    if expr.is_constant:
        return IntRange.from_constant(INDEX_WIDTH, expr.value)
    if not expr.is_binary:
        return operands[expr.value if expr.is_dim else dim_count + expr.value]
    lhs, rhs = _infer_expr(expr.lhs, operands, dim_count), _infer_expr(expr.rhs, operands, dim_count)
    if expr.kind not in (ADD, MUL):  # a divisor is positive
        rhs = IntRange.from_signed(INDEX_WIDTH, max(rhs.smin, 1), max(rhs.smax, 1))
    if expr.kind != MOD:
        return infer_binary(_KERNELS[expr.kind], lhs, rhs, NO_SIGNED_WRAP)
    if rhs.smin == rhs.smax and lhs.smin // rhs.smax == lhs.smax // rhs.smax:
        return IntRange.from_signed(INDEX_WIDTH, lhs.smin % rhs.smax, lhs.smax % rhs.smax)
    return IntRange.from_signed(
        INDEX_WIDTH, 0, min(rhs.smax - 1, lhs.smax) if lhs.smin >= 0 else rhs.smax - 1
    )
