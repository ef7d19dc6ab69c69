"""Lowering of `vector.outerproduct` to elementwise multiplications."""

from typing import Final

from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.attributes import ADD, get_combining_op_name
from pyopt.dialects.vector.build import create_broadcast, create_extract
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.views import OuterProduct
from pyopt.ir.enums import EnumAttr
from pyopt.ir.types import FloatType, VectorType
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.utils import (
    can_unroll,
    create_combining_op,
    create_zero,
    extract_optional,
    insert_rows,
    rewrite_maskable,
    supports_arith,
)

OUTER_PRODUCT_LOWERING: Final = PatternSet()


def has_float_elements(value: Value) -> bool:
    return isinstance(value.type.get_element_type_or_self(), FloatType)


def create_product(rw: Rewriter, lhs: Value, rhs: Value) -> Value:
    return arith_build.binary(rw, arith.MULF if has_float_elements(lhs) else arith.MULI, lhs, rhs)


def create_sum(rw: Rewriter, lhs: Value, rhs: Value) -> Value:
    return arith_build.binary(rw, arith.ADDF if has_float_elements(lhs) else arith.ADDI, lhs, rhs)


def create_multiply_accumulate(
    rw: Rewriter, kind: EnumAttr, lhs: Value, rhs: Value, acc: Value | None, mask: Value | None = None
) -> Value:
    """Combine `lhs * rhs` with `acc` as `kind` specifies. Where `mask` is false, the result is `acc`."""
    if acc is None:
        return create_product(rw, lhs, rhs)
    if kind is ADD and isinstance(acc.type, VectorType) and has_float_elements(acc):
        fused = rw.build_value(ops.FMA, lhs=lhs, rhs=rhs, acc=acc)
        return fused if mask is None else arith_build.select(rw, mask, fused, acc)
    return create_combining_op(rw, kind, create_product(rw, lhs, rhs), acc, mask)


@OUTER_PRODUCT_LOWERING.on(ops.OUTER_PRODUCT)
@rewrite_maskable
def lower_outer_product(op: OuterProduct, mask: Value | None, rw: Rewriter) -> Value | None:
    type = get_vector_type(op.result)
    if not supports_arith(type) or get_combining_op_name(op.kind, type.element) is None:
        return None
    if not isinstance(op.rhs.type, VectorType):
        return create_multiply_accumulate(
            rw, op.kind, op.lhs, create_broadcast(rw, op.rhs, type), op.acc, mask
        )
    if not can_unroll(rw, op, type):
        return None

    def multiply_row(index: int) -> Value:
        factor = create_broadcast(rw, create_extract(rw, op.lhs, [index]), op.rhs.type)
        acc, row_mask = extract_optional(rw, op.acc, index), extract_optional(rw, mask, index)
        return create_multiply_accumulate(rw, op.kind, factor, op.rhs, acc, row_mask)

    return insert_rows(rw, create_zero(rw, type), multiply_row)
