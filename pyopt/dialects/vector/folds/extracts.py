"""Folds of `vector.extract` and `vector.extract_strided_slice` through the producer of their source."""

from collections.abc import Callable, Sequence
from typing import Final

from pyopt.dialects.ub.ops import POISON_ATTR
from pyopt.dialects.utils.constants import get_dense_constant
from pyopt.dialects.vector import ops, shapes, utils
from pyopt.dialects.vector.folds.positions import fold_indices, update_in_place, update_position
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.views import Extract, ExtractSlice
from pyopt.ir.attributes import ArrayAttr
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.operation import Operation
from pyopt.ir.types import VectorType
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import FOLDS, Folded

_MAX_CHAIN_LENGTH: Final = 64  # inserts that one fold looks past; keeps the total cost linear


def _redirect_extract(extract: Extract, source: Value, position: Sequence[OpFoldResult]) -> Folded:
    """Make `extract` read `source` at `position`, if that gives the same result type."""
    if source.type is extract.result.type:
        return source
    type = source.type
    if isinstance(type, VectorType) and shapes.get_subvector_type(type, len(position)) is extract.result.type:
        return update_position(extract, position, source=source)
    return None


@FOLDS.on(ops.EXTRACT)
def fold_trivial_extract(extract: Extract) -> Folded:
    if not extract.static_position.values and extract.source.type is extract.result.type:
        return extract.source
    return POISON_ATTR if utils.is_poison(extract.source) else fold_indices(extract, extract.source)


@FOLDS.on(ops.EXTRACT)
def fold_extract_of_constant(extract: Extract) -> Folded:
    constant = get_dense_constant(extract.source)
    if constant is None:
        return None
    type, position = extract.result.type, extract.constant_position
    if constant.is_splat:
        return constant.reshape(type) if isinstance(type, VectorType) else constant.splat
    if position is None or get_vector_type(extract.source).is_scalable:
        return None
    first = shapes.linearize(position, constant.type.shape)
    if isinstance(type, VectorType):
        return utils.gather_constant_elements(constant, range(first, first + type.num_elements), type)
    return constant.get_element(first)


@FOLDS.on(ops.EXTRACT)
def fold_extract_of_broadcast(extract: Extract) -> Folded:
    source = utils.get_broadcast_source(extract.source)
    if source is None or source.type is extract.result.type:
        return source
    type = source.type
    count = shapes.get_rank(type) - shapes.get_rank(extract.result.type)
    if not isinstance(type, VectorType) or count < 0 or not utils.has_inferred_subvector_type(extract):
        return None
    indices = extract.position[get_vector_type(extract.source).rank - type.rank :]
    position = [0 if shapes.is_unit_dim(type, dim) else index for dim, index in enumerate(indices)]
    return _redirect_extract(extract, source, position)


# Folds that need a static position


def _fold_through_extracts(extract: Extract, producer: Operation, position: tuple[int, ...]) -> Folded:
    source: Value = producer.result
    while (outer := ops.EXTRACT.defining(source)) is not None:
        prefix = outer.constant_position
        if prefix is None or not utils.has_inferred_subvector_type(outer):
            return None
        source, position = outer.source, prefix + position
    return _redirect_extract(extract, source, position)


def _fold_through_inserts_and_transposes(
    extract: Extract, producer: Operation, position: tuple[int, ...]
) -> Folded:
    """Trace the extracted value through inserts and transposes. A dimension that is extracted in full has a
    negative label as its index.
    """
    labels = [-2 - dim for dim in range(shapes.get_rank(extract.result.type))]
    indices = [*position, *labels]
    source: Value = producer.result
    for _ in range(_MAX_CHAIN_LENGTH + 1):
        transpose, insert = ops.TRANSPOSE.defining(source), ops.INSERT.defining(source)
        if transpose is not None:
            permutation = transpose.permutation.values
            indices = [indices[permutation.index(dim)] for dim in range(len(indices))]
            source = transpose.source
        elif insert is None:
            break
        else:
            insert_position = insert.static_position.values
            if any(
                min(pair) >= 0 and pair[0] != pair[1] for pair in zip(indices, insert_position, strict=False)
            ):
                source = insert.dest
            elif tuple(
                indices[: len(insert_position)]
            ) == insert_position and utils.has_inferred_subvector_type(insert):
                indices, source = indices[len(insert_position) :], insert.value
                break
            else:
                return None
    else:
        return None
    count = len(indices) - len(labels)
    return _redirect_extract(extract, source, indices[:count]) if indices[count:] == labels else None


def _fold_through_shuffle(extract: Extract, producer: Operation, position: tuple[int, ...]) -> Folded:
    shuffle = ops.SHUFFLE.get_view(producer)
    first = get_vector_type(shuffle.v1)
    if first.rank != 1:
        return None
    index = shuffle.mask.values[position[0]]
    if index < first.shape[0]:
        return _redirect_extract(extract, shuffle.v1, [index])
    return _redirect_extract(extract, shuffle.v2, [index - first.shape[0]])


def _has_fixed_linear_index(type: VectorType, position: Sequence[int]) -> bool:
    """Return whether the linear index of `position` in `type` is independent of the vector scale."""
    return not any(type.scalable[dim] and any(position[:dim]) for dim in range(len(position)))


def _fold_through_shape_cast(extract: Extract, producer: Operation, position: tuple[int, ...]) -> Folded:
    source = ops.SHAPE_CAST.get_view(producer).source
    cast_type, source_type = get_vector_type(extract.source), get_vector_type(source)
    count = source_type.rank - shapes.get_rank(extract.result.type)
    if count < 0:
        return None
    source_position = shapes.delinearize(
        shapes.linearize(position, cast_type.shape[: len(position)]), source_type.shape[:count]
    )
    if _has_fixed_linear_index(cast_type, position) and _has_fixed_linear_index(source_type, source_position):
        return _redirect_extract(extract, source, source_position)
    return None


def _fold_through_slice(extract: Extract, producer: Operation, position: tuple[int, ...]) -> Folded:
    slice = ops.EXTRACT_SLICE.get_view(producer)
    source_position = [index + offset for index, offset in zip(position, slice.all_offsets, strict=False)]
    return _redirect_extract(extract, slice.source, source_position)


def _find_inserted_slice(
    source: Value, offsets: Sequence[int], sizes: Sequence[int]
) -> tuple[Value, list[int]] | None:
    """Return the slice, inserted in the chain that defines `source`, that contains `offsets` and `sizes`,
    with the offsets relative to that slice.
    """
    for _ in range(_MAX_CHAIN_LENGTH + 1):
        insert = ops.INSERT_SLICE.defining(source)
        if insert is None:
            break
        shape = get_vector_type(insert.value).shape
        leading_rank = len(sizes) - len(shape)
        inner = [offset - start for offset, start in zip(offsets, insert.offsets.to_ints(), strict=True)]
        spans = list(zip(inner, sizes, (1,) * leading_rank + shape, strict=True))
        if all(start >= 0 and start + size <= limit for start, size, limit in spans):
            return insert.value, inner[leading_rank:]
        if all(start < limit and start + size > 0 for start, size, limit in spans):
            return None
        source = insert.dest
    return None


def _fold_through_inserted_slices(extract: Extract, producer: Operation, position: tuple[int, ...]) -> Folded:
    shape = shapes.get_shape(extract.result.type)
    inserted_slice = _find_inserted_slice(
        producer.result, position + (0,) * len(shape), (1,) * len(position) + shape
    )
    if inserted_slice is None:
        return None
    source, offsets = inserted_slice
    return _redirect_extract(extract, source, offsets[: max(len(offsets) - len(shape), 0)])


def _fold_through_from_elements(extract: Extract, producer: Operation, position: tuple[int, ...]) -> Folded:
    if isinstance(extract.result.type, VectorType):
        return None
    elements = ops.FROM_ELEMENTS.get_view(producer).elements
    return elements[shapes.linearize(position, get_vector_type(extract.source).shape)]


_FOLDS_BY_PRODUCER: Final[dict[str, Callable[[Extract, Operation, tuple[int, ...]], Folded]]] = {
    ops.EXTRACT.name: _fold_through_extracts,
    ops.INSERT.name: _fold_through_inserts_and_transposes,
    ops.TRANSPOSE.name: _fold_through_inserts_and_transposes,
    ops.SHUFFLE.name: _fold_through_shuffle,
    ops.SHAPE_CAST.name: _fold_through_shape_cast,
    ops.EXTRACT_SLICE.name: _fold_through_slice,
    ops.INSERT_SLICE.name: _fold_through_inserted_slices,
    ops.FROM_ELEMENTS.name: _fold_through_from_elements,
}


@FOLDS.on(ops.EXTRACT)
def fold_extract_at_static_position(extract: Extract) -> Folded:
    producer, position = extract.source.defining_op, extract.constant_position
    if (
        producer is None
        or position is None
        or producer.name not in _FOLDS_BY_PRODUCER
        or not utils.has_inferred_subvector_type(extract)
    ):
        return None
    return _FOLDS_BY_PRODUCER[producer.name](extract, producer, position)


@FOLDS.on(ops.EXTRACT_SLICE)
def fold_extract_slice(slice: ExtractSlice) -> Folded:
    source_type, type = get_vector_type(slice.source), get_vector_type(slice.result)
    if source_type is type:
        return slice.source
    constant = get_dense_constant(slice.source)
    if constant is not None:
        if constant.is_splat:
            return constant.reshape(type)
        return utils.gather_constant_elements(
            constant, shapes.enumerate_slice_indices(source_type.shape, slice.all_offsets, type.shape), type
        )
    inserted_slice = _find_inserted_slice(slice.source, slice.all_offsets, type.shape)
    if inserted_slice is None:
        return None
    source, offsets = inserted_slice
    count = len(slice.offsets.items)
    if len(offsets) != type.rank or get_vector_type(source).shape[count:] != type.shape[count:]:
        return None
    return update_in_place(slice, source=source, offsets=ArrayAttr.from_ints(offsets[:count]))
