"""Lowering of `vector.contract` to outer products, dot products or elementwise ops.

A contraction that the chosen strategy does not cover is unrolled along one loop, until it does.
"""

from typing import Final

from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.attributes import ADD
from pyopt.dialects.vector.build import (
    create_broadcast,
    create_extract,
    create_insert,
    create_reduction,
    create_transpose,
    mask_value,
)
from pyopt.dialects.vector.shapes import get_vector_type, is_unit_dim, select_dims
from pyopt.dialects.vector.views import Contract
from pyopt.ir.base import Type
from pyopt.ir.types import FloatType, IntegerType, with_element
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.contraction import ContractionLoops, create_contraction, get_contraction_loops
from pyopt.transforms.vector.outer_product_lowering import (
    create_multiply_accumulate,
    create_product,
    create_sum,
    has_float_elements,
    lower_outer_product,
)
from pyopt.transforms.vector.utils import (
    can_unroll,
    check_unroll_count,
    create_zero,
    extract_optional,
    insert_rows,
    rewrite_maskable,
    supports_arith,
)

DOT: Final = "dot"
OUTER_PRODUCT: Final = "outerproduct"
PARALLEL_ARITH: Final = "parallelarith"


def create_contraction_lowering(strategy: str, lower_outer_products: bool = True) -> PatternSet:
    """Return the patterns that lower contractions by `strategy`. Any other strategy only unrolls."""
    patterns = PatternSet()
    if lower_outer_products:
        patterns.on(ops.OUTER_PRODUCT)(lower_outer_product)

    @patterns.on(ops.CONTRACT)
    @rewrite_maskable
    def lower_contraction(op: Contract, mask: Value | None, rw: Rewriter) -> Value | None:
        loops, element = get_contraction_loops(op), get_vector_type(op.lhs).element
        if not supports_arith(element) or not supports_arith(op.acc.type):
            return None
        if strategy == OUTER_PRODUCT and (result := _lower_to_outer_products(rw, op, loops, mask)):
            return result
        if op.kind is not ADD or element is not op.acc.type.get_element_type_or_self():
            rw.explain(op, "only the outerproduct strategy lowers mixed types and kinds other than add")
            return None
        if mask is None and strategy == DOT and (result := _lower_to_dot_products(rw, op, loops)):
            return result
        if mask is None and strategy == PARALLEL_ARITH and (result := _lower_to_elementwise(rw, op, loops)):
            return result
        return _unroll_one_loop(rw, op, loops, mask)

    return patterns


def _match_matrix_product(op: Contract, loops: ContractionLoops) -> list[tuple[Value, int]] | None:
    """Match a matrix-matrix or matrix-vector product.

    Return each factor with the position of its reduced dimension, starting with the one that has the rows.
    """
    lhs_dims, rhs_dims, result_dims = loops.dims
    if loops.is_reduction not in ([False, False, True], [False, True], [True, False]):
        return None
    reduced = loops.is_reduction.index(True)
    if len(loops.is_reduction) == 3:
        is_product = sorted(lhs_dims) == [0, 2] and sorted(rhs_dims) == [1, 2] and len(result_dims) == 2
    else:
        is_product = [reduced] in (lhs_dims, rhs_dims) and len(lhs_dims + rhs_dims) == 3
    if not is_product or not result_dims:
        return None
    factors = [(op.lhs, lhs_dims.index(reduced)), (op.rhs, rhs_dims.index(reduced))]
    return factors if result_dims[0] in lhs_dims else factors[::-1]


def _can_extend(source: Type, target: Type) -> bool:
    if isinstance(source, FloatType) and isinstance(target, FloatType):
        return source is target or source.width < target.width
    return source is target or (
        isinstance(source, IntegerType) and isinstance(target, IntegerType) and source.width < target.width
    )


def _extend_elements(rw: Rewriter, value: Value, element: Type) -> Value:
    if value.type.get_element_type_or_self() is element:
        return value
    kind = arith.EXTF if has_float_elements(value) else arith.EXTSI
    return arith_build.cast(rw, kind, value, with_element(value.type, element))


def _lower_to_outer_products(
    rw: Rewriter, op: Contract, loops: ContractionLoops, mask: Value | None
) -> Value | None:
    factors, element = _match_matrix_product(op, loops), op.acc.type.get_element_type_or_self()
    if factors is None or not _can_extend(get_vector_type(op.lhs).element, element):
        return None
    if not can_unroll(rw, op, get_vector_type(factors[0][0]), factors[0][1]):
        return None
    operands = [create_transpose(rw, factor, [1, 0]) if dim else factor for factor, dim in factors]
    mask_order = [loops.is_reduction.index(True), *loops.dims[2]]
    if mask is not None and mask_order != sorted(mask_order):
        mask = create_transpose(rw, mask, mask_order)
    result = op.acc
    for index in range(get_vector_type(operands[0]).shape[0]):
        rows = [create_extract(rw, operand, [index]) for operand in operands]
        lhs, rhs = [_extend_elements(rw, row, element) for row in rows]
        row_mask = extract_optional(rw, mask, index)
        result = rw.build_value(ops.OUTER_PRODUCT, [result.type], lhs=lhs, rhs=rhs, acc=result, kind=op.kind)
        result = mask_value(rw, result, row_mask)
    return result


def _lower_to_dot_products(rw: Rewriter, op: Contract, loops: ContractionLoops) -> Value | None:
    factors = _match_matrix_product(op, loops)
    if factors is None or loops.is_reduction[0] or (type := get_vector_type(op.acc)).is_scalable:
        return None
    check_unroll_count(op, type.num_elements)
    lhs, rhs = [
        factor if dim == get_vector_type(factor).rank - 1 else create_transpose(rw, factor, [1, 0])
        for factor, dim in factors
    ]
    result = create_zero(rw, type)
    columns = [rhs] if type.rank == 1 else []
    for row_index in range(type.shape[0]):
        row = create_extract(rw, lhs, [row_index])
        for column_index in range(type.num_elements // type.shape[0]):
            if column_index == len(columns):
                columns.append(create_extract(rw, rhs, [column_index]))
            total = create_reduction(rw, ADD, create_product(rw, row, columns[column_index]))
            result = create_insert(rw, total, result, [row_index, column_index][: type.rank])
    return create_sum(rw, result, op.acc)


def _lower_to_elementwise(rw: Rewriter, op: Contract, loops: ContractionLoops) -> Value | None:
    """Lower a contraction whose reduced dimensions all have size 1."""
    space, result_dims = op.mask_type, loops.dims[2]
    if any(flag and not is_unit_dim(space, loop) for loop, flag in enumerate(loops.is_reduction)):
        return None
    operands, permutations = [], []
    for operand, dims in zip((op.lhs, op.rhs), loops.dims):
        extended = [loop for loop in result_dims if loop not in dims] + dims
        order = [loop for loop in dims if loop not in result_dims] + result_dims
        type = select_dims(space, extended).with_element(get_vector_type(operand).element)
        operands.append(operand if extended == dims else create_broadcast(rw, operand, type))
        permutations.append([extended.index(loop) for loop in order])
    operands = [create_transpose(rw, operand, order) for operand, order in zip(operands, permutations)]
    lhs, rhs = [
        create_extract(rw, operand, [0] * (get_vector_type(operand).rank - len(result_dims)))
        for operand in operands
    ]
    return create_multiply_accumulate(rw, op.kind, lhs, rhs, op.acc)


def _select_unrolled_loop(loops: ContractionLoops) -> int:
    """Return the first batch loop, or else the first loop of only one factor, or else loop 0."""
    lhs_dims, rhs_dims, _ = loops.dims
    shared = [loop for loop in sorted(lhs_dims) if loop in rhs_dims]
    batch = [loop for loop in shared if not loops.is_reduction[loop]]
    return [*batch, *[loop for loop in lhs_dims + rhs_dims if loop not in shared], 0][0]


def _extract_along(rw: Rewriter, vector: Value, dim: int | None, index: int) -> Value:
    """Return the slice of `vector` at `index` of dimension `dim`, or all of `vector` if `dim` is None."""
    if dim is None:
        return vector
    if dim == 0:
        return create_extract(rw, vector, [index])
    type = get_vector_type(vector)
    zero = create_zero(rw, select_dims(type, [other for other in range(type.rank) if other != dim]))
    return insert_rows(
        rw, zero, lambda row: _extract_along(rw, create_extract(rw, vector, [row]), dim - 1, index)
    )


def _insert_along(rw: Rewriter, value: Value, dest: Value, dim: int, index: int) -> Value:
    """Insert `value` as the slice of `dest` at `index` of dimension `dim`."""
    if dim == 0:
        return create_insert(rw, value, dest, [index])
    for row in range(get_vector_type(dest).shape[0]):
        dest_row, value_row = create_extract(rw, dest, [row]), create_extract(rw, value, [row])
        dest = create_insert(rw, _insert_along(rw, value_row, dest_row, dim - 1, index), dest, [row])
    return dest


def _unroll_one_loop(rw: Rewriter, op: Contract, loops: ContractionLoops, mask: Value | None) -> Value | None:
    if loops.dims == [[0], [0], []]:
        return mask_value(rw, create_reduction(rw, ADD, create_product(rw, op.lhs, op.rhs), op.acc), mask)
    loop, space = _select_unrolled_loop(loops), op.mask_type
    inner = loops.drop_loops([loop])
    if not inner.dims[0] or not inner.dims[1]:
        return None
    # Slicing an operand unrolls its dimensions up to the sliced one.
    unrolled = [other for dims in loops.dims if loop in dims for other in dims[: dims.index(loop) + 1]]
    if not all(can_unroll(rw, op, space, other) for other in [*unrolled, *range(loop if mask else 0)]):
        return None
    lhs_dim, rhs_dim, result_dim = [dims.index(loop) if loop in dims else None for dims in loops.dims]
    result = op.acc if result_dim is None else create_zero(rw, op.acc.type)
    for index in range(space.shape[loop]):
        lhs, rhs = _extract_along(rw, op.lhs, lhs_dim, index), _extract_along(rw, op.rhs, rhs_dim, index)
        acc = result if result_dim is None else _extract_along(rw, op.acc, result_dim, index)
        inner_mask = mask and _extract_along(rw, mask, loop, index)
        partial = mask_value(rw, create_contraction(rw, [lhs, rhs, acc], inner), inner_mask)
        result = partial if result_dim is None else _insert_along(rw, partial, result, result_dim, index)
    return result
