"""Lowering of matrix products and transposes to LLVM's matrix intrinsics, with row-major operands."""

from typing import Final

from pyopt.dialects.llvm import intrinsics
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.attributes import ADD
from pyopt.dialects.vector.build import create_shape_cast, create_transpose
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.views import Contract, Transpose
from pyopt.ir.types import is_int_or_float
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.contraction import get_contraction_loops
from pyopt.transforms.vector.outer_product_lowering import create_sum

CONTRACTION_TO_MATRIX_MULTIPLY: Final = PatternSet()
TRANSPOSE_TO_MATRIX_TRANSPOSE: Final = PatternSet()


def _flatten(rw: Rewriter, matrix: Value) -> Value:
    type = get_vector_type(matrix)
    return create_shape_cast(rw, matrix, type.with_shape([type.num_elements]))


@CONTRACTION_TO_MATRIX_MULTIPLY.on(ops.CONTRACT, benefit=2)
def convert_contraction_to_matrix_multiply(op: Contract, rw: Rewriter) -> bool:
    loops, element = get_contraction_loops(op), get_vector_type(op.lhs).element
    if loops.is_reduction != [False, False, True] or list(map(sorted, loops.dims)) != [
        [0, 2],
        [1, 2],
        [0, 1],
    ]:
        return False
    if op.masking_op is not None or op.kind is not ADD or op.mask_type.is_scalable:
        return False
    type = get_vector_type(op.acc)
    if type.element is not element or not is_int_or_float(element):
        return False
    lhs = op.lhs if loops.dims[0] == [0, 2] else create_transpose(rw, op.lhs, [1, 0])
    rhs = op.rhs if loops.dims[1] == [2, 1] else create_transpose(rw, op.rhs, [1, 0])
    row_count, column_count, depth = op.mask_type.shape
    product = rw.build_value(
        intrinsics.INTR_MATRIX_MULTIPLY,
        [type.with_shape([type.num_elements])],
        lhs=_flatten(rw, lhs),
        rhs=_flatten(rw, rhs),
        lhs_rows=row_count,
        lhs_columns=depth,
        rhs_columns=column_count,
    )
    product = create_shape_cast(rw, product, type.with_shape([row_count, column_count]))
    if loops.dims[2] == [1, 0]:
        product = create_transpose(rw, product, [1, 0])
    rw.replace(op, create_sum(rw, op.acc, product))
    return True


@TRANSPOSE_TO_MATRIX_TRANSPOSE.on(ops.TRANSPOSE, benefit=2)
def convert_transpose_to_matrix_transpose(transpose: Transpose, rw: Rewriter) -> bool:
    type = get_vector_type(transpose.result)
    if transpose.permutation.values != (1, 0) or type.is_scalable:
        return False
    flat, (rows, columns) = _flatten(rw, transpose.source), type.shape
    result = rw.build_value(
        intrinsics.INTR_MATRIX_TRANSPOSE, [flat.type], matrix=flat, rows=rows, columns=columns
    )
    rw.replace(transpose, create_shape_cast(rw, result, type))
    return True
