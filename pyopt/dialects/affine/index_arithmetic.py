"""Products and linear combinations of indices, as composed and folded `affine.apply` ops."""

from collections.abc import Sequence

from pyopt.dialects.affine.compose import make_composed_folded_apply
from pyopt.ir.affine.expr import ONE, get_symbol_expr
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.rewrite.rewriter import Rewriter


def build_product(rw: Rewriter, factors: Sequence[OpFoldResult], reverse: bool = False) -> OpFoldResult:
    """Build the product of `factors`. With `reverse`, the expression starts with the last one."""
    product = ONE
    for position in sorted(range(len(factors)), reverse=reverse):
        product *= get_symbol_expr(position)
    return make_composed_folded_apply(rw, product, factors)


def build_linear_index(
    rw: Rewriter, offset: OpFoldResult, indices: Sequence[OpFoldResult], strides: Sequence[OpFoldResult]
) -> OpFoldResult:
    """Build `offset + sum(indices[i] * strides[i])`."""
    total, operands = get_symbol_expr(0), [offset]
    for index, stride in zip(indices, strides, strict=True):
        total += get_symbol_expr(len(operands)) * get_symbol_expr(len(operands) + 1)
        operands += [index, stride]
    return make_composed_folded_apply(rw, total, operands)
