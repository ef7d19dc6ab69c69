"""Patterns that form contractions and outer products, and fold the producers of their operands into them."""

from typing import Final

from pyopt.dialects.arith import ops as arith
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.attributes import ADD
from pyopt.dialects.vector.build import create_shape_cast, mask_value
from pyopt.dialects.vector.shapes import get_rank, get_vector_type, is_unit_dim, select_dims
from pyopt.dialects.vector.views import Contract, MultiReduction, Transpose
from pyopt.ir.types import VectorType
from pyopt.ir.values import Result, Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.integers import invert_permutation
from pyopt.transforms.vector.contraction import ContractionLoops, create_contraction, get_contraction_loops
from pyopt.transforms.vector.utils import rewrite_maskable

REDUCTION_TO_CONTRACTION: Final = PatternSet()
ARITH_EXTENSION_FOLDING: Final = PatternSet()
ELEMENTWISE_TO_OUTER_PRODUCT: Final = PatternSet()


@REDUCTION_TO_CONTRACTION.on(ops.MULTI_REDUCTION)
def convert_sum_of_products(reduction: MultiReduction, rw: Rewriter) -> bool:
    product, reduced = reduction.source, reduction.reduction_dims.values
    if reduction.kind is not ADD or not reduced:
        return False
    if not isinstance(product, Result) or product.kind not in (arith.MULF, arith.MULI):
        return False
    dims = range(get_rank(product.type))
    loops = ContractionLoops(
        [dim in reduced for dim in dims], [dims, dims, [d for d in dims if d not in reduced]]
    )
    rw.replace(reduction, create_contraction(rw, [*product.operands, reduction.acc], loops))
    return True


def _get_leading_broadcast_source(value: Value) -> Value | None:
    """Return the vector that `value` broadcasts by only adding leading dimensions, if any."""
    broadcast = ops.BROADCAST.defining(value)
    if broadcast is None:
        return None
    type, rank = get_vector_type(value), get_rank(broadcast.source.type)
    is_suffix = 0 < rank < type.rank and broadcast.source.type is select_dims(
        type, range(type.rank - rank, type.rank)
    )
    return broadcast.source if is_suffix else None


@REDUCTION_TO_CONTRACTION.on(ops.CONTRACT)
@rewrite_maskable
def fold_broadcast_operands(op: Contract, mask: Value | None, rw: Rewriter) -> Value | None:
    loops, operands, space = get_contraction_loops(op), list(op.op.operands), op.mask_type
    for index in (0, 1):
        source, dims = _get_leading_broadcast_source(operands[index]), loops.dims[index]
        if source is not None:
            count = len(dims) - get_rank(source.type)
            if all(is_unit_dim(space, loop) or not loops.is_reduction[loop] for loop in dims[:count]):
                operands[index], loops.dims[index] = source, dims[count:]
    lhs_dims, rhs_dims, result_dims = loops.dims
    unused = [loop for loop in range(space.rank) if loop not in lhs_dims + rhs_dims]
    if operands == op.op.operands or any(loop in result_dims for loop in unused):
        return None
    if not any(loops.is_reduction[loop] and loop in rhs_dims for loop in lhs_dims):
        return None
    if not result_dims and sorted(lhs_dims) != sorted(rhs_dims):  # the verifier would expect a vector result
        return None
    if mask is not None and unused:
        if unused != list(range(len(unused))):
            return None
        mask = create_shape_cast(rw, mask, select_dims(space, range(len(unused), space.rank)))
    return mask_value(rw, create_contraction(rw, operands, loops.drop_loops(unused), op.kind), mask)


@REDUCTION_TO_CONTRACTION.on(ops.CONTRACT)
def fold_transposed_operands(op: Contract, rw: Rewriter) -> bool:
    loops, operands = get_contraction_loops(op), list(op.op.operands)
    for index in (0, 1):
        if (transpose := ops.TRANSPOSE.defining(operands[index])) is not None:
            inverse = invert_permutation(transpose.permutation.values)
            operands[index], loops.dims[index] = transpose.source, [loops.dims[index][dim] for dim in inverse]
    if operands == op.op.operands:
        return False
    rw.replace(op, create_contraction(rw, operands, loops, op.kind))
    return True


@REDUCTION_TO_CONTRACTION.on(ops.TRANSPOSE)
def fold_transposed_result(transpose: Transpose, rw: Rewriter) -> bool:
    """transpose(contract(a, b, inverse_transpose(c))) -> contract(a, b, c)"""
    contract, permutation = ops.CONTRACT.defining(transpose.source), transpose.permutation.values
    inner = ops.TRANSPOSE.defining(contract.acc) if contract and contract.result.has_one_use else None
    if contract is None or inner is None or list(inner.permutation.values) != invert_permutation(permutation):
        return False
    loops = get_contraction_loops(contract)
    loops.dims[2] = [loops.dims[2][dim] for dim in permutation]
    rw.replace(
        transpose, create_contraction(rw, [contract.lhs, contract.rhs, inner.source], loops, contract.kind)
    )
    return True


@ARITH_EXTENSION_FOLDING.on(ops.CONTRACT)
def fold_extended_operands(op: Contract, rw: Rewriter) -> bool:
    """contract(ext(a), ext(b), c) -> contract(a, b, c), which extends its operands implicitly."""
    match op.lhs, op.rhs:
        case Result(kind, [lhs]), Result(other, [rhs]) if kind is other and kind in (arith.EXTF, arith.EXTSI):
            if get_vector_type(lhs).element is get_vector_type(rhs).element:
                rw.replace(op, create_contraction(rw, [lhs, rhs, op.acc], get_contraction_loops(op), op.kind))
                return True
    return False


@ELEMENTWISE_TO_OUTER_PRODUCT.on(arith.MULF, arith.MULI)
def convert_product_of_broadcasts(product: View, rw: Rewriter) -> bool:
    """transpose(broadcast(a)) * broadcast(b) -> outerproduct(a, b)"""
    type = product.op.result.type
    if not isinstance(type, VectorType) or type.rank != 2:
        return False
    for left, right in (product.op.operands, product.op.operands[::-1]):
        transpose = ops.TRANSPOSE.defining(left)
        if transpose is not None and transpose.permutation.values == (1, 0):
            lhs, rhs = _get_leading_broadcast_source(transpose.source), _get_leading_broadcast_source(right)
            if lhs is not None and rhs is not None and type.scalable != (True, False):
                rw.replace(product, rw.build(ops.OUTER_PRODUCT, [type], lhs=lhs, rhs=rhs))
                return True
    return False
