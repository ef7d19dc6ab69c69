"""Lowering of `vector.multi_reduction`: transpose, flatten to two dimensions, then unroll."""

from collections.abc import Sequence
from math import prod

from pyopt.dialects.vector import ops
from pyopt.dialects.vector.build import (
    create_broadcast,
    create_extract,
    create_reduction,
    create_shape_cast,
    create_transpose,
    mask_value,
)
from pyopt.dialects.vector.shapes import get_vector_type, select_dims
from pyopt.dialects.vector.views import MultiReduction
from pyopt.ir.types import I1, VectorType
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.transfer_lowering import prepend_unit_dims
from pyopt.transforms.vector.utils import (
    can_unroll,
    create_combining_op,
    create_zero,
    extract_optional,
    insert_rows,
    rewrite_maskable,
    supports_arith,
)


def create_multi_reduction_lowering(inner_reduction: bool) -> PatternSet:
    """Return the patterns that lower to `vector.reduction` if `inner_reduction`, otherwise to arith ops."""
    patterns = PatternSet()

    @patterns.on(ops.MULTI_REDUCTION)
    @rewrite_maskable
    def lower_multi_reduction(op: MultiReduction, mask: Value | None, rw: Rewriter) -> Value | None:
        type = get_vector_type(op.source)
        reduced = sorted(set(op.reduction_dims.values))
        parallel = [dim for dim in range(type.rank) if dim not in reduced]
        if not reduced:
            return create_combining_op(rw, op.kind, op.source, op.acc, mask) if supports_arith(type) else None
        groups = [parallel, reduced] if inner_reduction else [reduced, parallel]
        order = groups[0] + groups[1]
        if order != sorted(order):
            mask = mask and create_transpose(rw, mask, order)
            source = create_transpose(rw, op.source, order)
            return _create_like(rw, op, source, op.acc, [order.index(dim) for dim in reduced], mask)
        if type.rank == 1:
            return _add_parallel_dim(rw, op, mask)
        if type.rank > 2 or not parallel:
            return _flatten_dim_groups(rw, op, mask, [group for group in groups if group], parallel)
        if not can_unroll(rw, op, type):
            return None
        return _unroll_parallel_dim(rw, op, mask) if inner_reduction else _unroll_reduced_dim(rw, op, mask)

    return patterns


def _create_like(
    rw: Rewriter, op: MultiReduction, source: Value, acc: Value, dims: Sequence[int], mask: Value | None
) -> Value:
    reduced = rw.build_value(ops.MULTI_REDUCTION, kind=op.kind, source=source, acc=acc, reduction_dims=dims)
    return mask_value(rw, reduced, mask)


def _add_parallel_dim(rw: Rewriter, op: MultiReduction, mask: Value | None) -> Value:
    type = get_vector_type(op.source)
    matrix_type = VectorType.get([1, *type.shape], type.element, [False, *type.scalable])
    source = create_shape_cast(rw, op.source, matrix_type)
    acc = create_broadcast(rw, op.acc, select_dims(matrix_type, [0]))
    mask = mask and prepend_unit_dims(rw, mask, 1)
    return create_extract(rw, _create_like(rw, op, source, acc, [1], mask), [0])


def _flatten_dim_groups(
    rw: Rewriter, op: MultiReduction, mask: Value | None, groups: list[list[int]], parallel: list[int]
) -> Value | None:
    """Collapse each of `groups` into one dimension. `parallel` is the group that is not reduced."""
    type = get_vector_type(op.source)
    if type.scalable.count(True) > 1:
        rw.explain(op, f"cannot flatten '{type}', which has several scalable dimensions")
        return None
    flat_type = VectorType.get(
        [prod([type.shape[dim] for dim in group]) for group in groups],
        type.element,
        [any(type.scalable[dim] for dim in group) for group in groups],
    )
    mask = mask and create_shape_cast(rw, mask, flat_type.with_element(I1))
    source = create_shape_cast(rw, op.source, flat_type)
    if not parallel:
        return _create_like(rw, op, source, op.acc, [0], mask)
    parallel_dim = groups.index(parallel)
    acc = create_shape_cast(rw, op.acc, select_dims(flat_type, [parallel_dim]))
    return create_shape_cast(rw, _create_like(rw, op, source, acc, [1 - parallel_dim], mask), op.result.type)


def _unroll_parallel_dim(rw: Rewriter, op: MultiReduction, mask: Value | None) -> Value:
    def reduce_row(index: int) -> Value:
        row, acc = create_extract(rw, op.source, [index]), create_extract(rw, op.acc, [index])
        reduced = create_reduction(rw, op.kind, row, acc)
        return mask_value(rw, reduced, extract_optional(rw, mask, index))

    return insert_rows(rw, create_zero(rw, op.result.type), reduce_row)


def _unroll_reduced_dim(rw: Rewriter, op: MultiReduction, mask: Value | None) -> Value | None:
    if not supports_arith(op.source.type):
        return None
    result = op.acc
    for index in range(get_vector_type(op.source).shape[0]):
        row = create_extract(rw, op.source, [index])
        result = create_combining_op(rw, op.kind, row, result, extract_optional(rw, mask, index))
    return result
