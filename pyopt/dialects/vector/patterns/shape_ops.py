"""Patterns for broadcasts, shape casts, transposes, shuffles and lists of elements."""

from pyopt.dialects.vector import build, ops, shapes, utils
from pyopt.dialects.vector.build import replace_with_broadcast
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.views import Broadcast, Cast, FromElements, Shuffle, ToElements, Transpose
from pyopt.ir.types import VectorType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter


def replace_with_shape_cast(rw: Rewriter, view: View, source: Value) -> bool:
    rw.replace(view, build.create_shape_cast(rw, source, view.op.result.type))
    return True


@CANONICAL.on(ops.BROADCAST)
def merge_broadcasts(outer: Broadcast, rw: Rewriter) -> bool:
    inner = ops.BROADCAST.defining(outer.source)
    return inner is not None and replace_with_broadcast(rw, outer, inner.source)


def _get_repeat_counts(source: VectorType, target: VectorType) -> list[tuple[int, int]]:
    """Return, for each non-unit dimension of `source`, how many consecutive elements of `target` share one
    index.
    """
    leading_rank = target.rank - source.rank
    return [
        shapes.get_scalable_element_count(
            shapes.select_dims(target, range(leading_rank + dim + 1, target.rank))
        )
        for dim in range(source.rank)
        if not shapes.is_unit_dim(source, dim)
    ]


@CANONICAL.on(ops.SHAPE_CAST)
def fold_shape_cast_of_broadcast(cast: Cast, rw: Rewriter) -> bool:
    """Replace `cast` by a shape cast if the broadcast repeats no element, or by a broadcast if that gives the
    same element order.
    """
    broadcast = ops.BROADCAST.defining(cast.source)
    if broadcast is None:
        return False
    source, type = broadcast.source.type, get_vector_type(cast.result)
    if isinstance(source, VectorType):
        if shapes.get_scalable_element_count(source) == shapes.get_scalable_element_count(type):
            return replace_with_shape_cast(rw, cast, broadcast.source)
        if not shapes.can_broadcast(source, type):
            return False
        if _get_repeat_counts(source, type) != _get_repeat_counts(source, get_vector_type(cast.source)):
            rw.explain(cast, "one broadcast to this shape would repeat the elements in another order")
            return False
    return replace_with_broadcast(rw, cast, broadcast.source)


# Transposes


@CANONICAL.on(ops.TRANSPOSE)
def fold_transpose_of_shape_cast(transpose: Transpose, rw: Rewriter) -> bool:
    cast = ops.SHAPE_CAST.defining(transpose.source)
    return (
        cast is not None
        and utils.is_order_preserving(transpose)
        and replace_with_shape_cast(rw, transpose, cast.source)
    )


@CANONICAL.on(ops.TRANSPOSE)
def merge_transposes(outer: Transpose, rw: Rewriter) -> bool:
    inner = ops.TRANSPOSE.defining(outer.source)
    if inner is None or not is_exact_transpose(inner) or not is_exact_transpose(outer):
        return False
    permutation = [inner.permutation.values[dim] for dim in outer.permutation.values]
    rw.replace(outer, build.create_transpose(rw, inner.source, permutation))
    return True


def is_exact_transpose(transpose: Transpose) -> bool:
    """Return whether `transpose` permutes the scalable flags with their dimensions, which the verifier does
    not require.
    """
    return transpose.result.type is shapes.select_dims(
        get_vector_type(transpose.source), transpose.permutation.values
    )


@CANONICAL.on(ops.TRANSPOSE)
def fold_transpose_of_from_elements(transpose: Transpose, rw: Rewriter) -> bool:
    from_elements, type = ops.FROM_ELEMENTS.defining(transpose.source), get_vector_type(transpose.result)
    if from_elements is None or type.is_scalable:
        return False
    strides = shapes.compute_row_major_strides(get_vector_type(from_elements.dest).shape)
    linear_indices = shapes.enumerate_strided_indices(
        0, type.shape, [strides[dim] for dim in transpose.permutation.values]
    )
    rw.replace(
        transpose,
        build.create_from_elements(
            rw, [from_elements.op.operands[linear_index] for linear_index in linear_indices], type
        ),
    )
    return True


@CANONICAL.on(ops.TRANSPOSE)
def fold_transpose_of_broadcast(transpose: Transpose, rw: Rewriter) -> bool:
    """Replace `transpose` by a broadcast if no dimension moves onto or across a non-unit source dimension."""
    broadcast = ops.BROADCAST.defining(transpose.source)
    if broadcast is None or not shapes.can_broadcast(broadcast.source.type, transpose.result.type):
        return False
    source, permutation = broadcast.source.type, transpose.permutation.values
    if isinstance(source, VectorType):
        leading_rank = len(permutation) - source.rank
        for dim in range(leading_rank, len(permutation)):
            is_fixed = permutation[dim] == dim == max(permutation[: dim + 1])
            if not is_fixed and not shapes.is_unit_dim(source, dim - leading_rank):
                return False
    return replace_with_broadcast(rw, transpose, broadcast.source)


# Shuffles


@CANONICAL.on(ops.SHUFFLE)
def fold_shuffle_of_splats(shuffle: Shuffle, rw: Rewriter) -> bool:
    scalar = utils.get_splat_source(shuffle.v1)
    return (
        scalar is not None
        and scalar is utils.get_splat_source(shuffle.v2)
        and replace_with_broadcast(rw, shuffle, scalar)
    )


@CANONICAL.on(ops.SHUFFLE)
def convert_shuffle_to_interleave(shuffle: Shuffle, rw: Rewriter) -> bool:
    type = get_vector_type(shuffle.v1)
    if type.rank > 1 or shuffle.v2.type is not type:
        return False
    count = type.num_elements
    mask = list(shuffle.mask.values)
    if len(mask) != 2 * count or mask != shapes.enumerate_strided_indices(0, [count, 2], [1, count]):
        return False
    rw.replace(shuffle, rw.create(ops.INTERLEAVE, shuffle.op.operands, shuffle.op.result_types))
    return True


@CANONICAL.on(ops.SHUFFLE)
def convert_shuffle_to_broadcast(shuffle: Shuffle, rw: Rewriter) -> bool:
    """Replace a shuffle that selects one of two 0-D vectors by a broadcast."""
    mask = shuffle.mask.values
    if get_vector_type(shuffle.v1).rank or len(mask) != 1:
        return False
    return replace_with_broadcast(rw, shuffle, shuffle.v2 if mask[0] else shuffle.v1)


# Elements


@CANONICAL.on(ops.TO_ELEMENTS)
def fold_to_elements_of_broadcast(to_elements: ToElements, rw: Rewriter) -> bool:
    broadcast, type = ops.BROADCAST.defining(to_elements.source), get_vector_type(to_elements.source)
    source = None if broadcast is None else broadcast.source.type
    if broadcast is None or not isinstance(source, VectorType) or source.is_scalable:
        return False
    strides = [0] * (type.rank - source.rank)
    for size, stride in zip(source.shape, shapes.compute_row_major_strides(source.shape), strict=True):
        strides.append(0 if size == 1 else stride)
    elements = build.create_to_elements(rw, broadcast.source)
    rw.replace(
        to_elements,
        [elements[linear_index] for linear_index in shapes.enumerate_strided_indices(0, type.shape, strides)],
    )
    return True


@CANONICAL.on(ops.FROM_ELEMENTS)
def convert_equal_elements_to_broadcast(from_elements: FromElements, rw: Rewriter) -> bool:
    elements = from_elements.op.operands
    return all(element is elements[0] for element in elements) and replace_with_broadcast(
        rw, from_elements, elements[0]
    )


@CANONICAL.on(ops.FROM_ELEMENTS)
def convert_extracted_elements_to_shape_cast(from_elements: FromElements, rw: Rewriter) -> bool:
    """Replace `from_elements` by a shape cast if it lists all elements of a vector or subvector in order."""
    elements = from_elements.op.operands
    first = ops.EXTRACT.defining(elements[0])
    start = None if first is None else first.constant_position
    if first is None or start is None or len(start) != get_vector_type(first.source).rank:
        return False
    source_type = get_vector_type(first.source)
    outer, count = source_type.rank, 1
    while outer and count < len(elements) and start[outer - 1] == 0 and not source_type.scalable[outer - 1]:
        outer -= 1
        count *= source_type.shape[outer]
    if count != len(elements) or count == 1:
        return False
    for linear_index, element in enumerate(elements):
        extract = ops.EXTRACT.defining(element)
        expected_position = (*start[:outer], *shapes.delinearize(linear_index, source_type.shape[outer:]))
        if (
            extract is None
            or extract.source is not first.source
            or extract.constant_position != expected_position
        ):
            return False
    return replace_with_shape_cast(rw, from_elements, build.create_extract(rw, first.source, start[:outer]))
