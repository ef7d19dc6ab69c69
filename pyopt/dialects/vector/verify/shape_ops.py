"""The verifiers of the vector shape ops, extracts and inserts."""

from collections.abc import Sequence

from pyopt.dialects.vector import shapes
from pyopt.dialects.vector.shapes import POISON_INDEX, get_vector_type
from pyopt.dialects.vector.views import (
    Broadcast,
    Cast,
    Extract,
    ExtractSlice,
    Insert,
    InsertSlice,
    Positioned,
    Shuffle,
    Transpose,
)
from pyopt.ir.base import Type
from pyopt.ir.types import DYNAMIC, VectorType, bit_width, is_scalar
from pyopt.ir.view import View


def verify_broadcast(broadcast: Broadcast) -> None:
    error_message = shapes.get_broadcast_error(broadcast.source.type, get_vector_type(broadcast.result))
    if error_message is not None:
        raise broadcast.error(error_message)


def verify_shape_cast(cast: Cast) -> None:
    source, result = get_vector_type(cast.source), get_vector_type(cast.result)
    if source.element is not result.element:
        raise cast.error("has different source and result element types")
    for description, source_count, result_count in (
        ("elements", source.num_elements, result.num_elements),
        ("scalable dims", source.scalable.count(True), result.scalable.count(True)),
    ):
        if source_count != result_count:
            raise cast.error(
                f"has different number of {description} at source "
                f"({source_count}) and result ({result_count})"
            )


def get_minor_bit_width(type: Type) -> int:
    """Return the bit width of the last dimension of a vector `type`, or of a scalar. Opaque elements count as
    64 bits.
    """
    element = type.get_element_type_or_self()
    return (bit_width(element) if is_scalar(element) else 64) * (shapes.get_shape(type) or (1,))[-1]


def verify_bitcast(cast: Cast) -> None:
    source, result = get_vector_type(cast.source), get_vector_type(cast.result)
    for dim in range(source.rank - 1):
        if source.shape[dim] != result.shape[dim]:
            raise cast.error(f"dimension size mismatch at: {dim}")
    if get_minor_bit_width(source) != get_minor_bit_width(result):
        description = "minor 1-D vectors" if source.rank else "0-D vector element types"
        raise cast.error(f"source/result bitwidth of the {description} must be equal")


def verify_transpose(transpose: Transpose) -> None:
    source, result = get_vector_type(transpose.source), get_vector_type(transpose.result)
    permutation = transpose.permutation.values
    if source.rank != result.rank:
        raise transpose.error(f"vector result rank mismatch: {result.rank}")
    if len(permutation) != result.rank:
        raise transpose.error(f"transposition length mismatch: {len(permutation)}")
    for index, dim in enumerate(permutation):
        if not 0 <= dim < source.rank:
            raise transpose.error(f"transposition index out of range: {dim}")
        if dim in permutation[:index]:
            raise transpose.error(f"duplicate position index: {dim}")
        if result.shape[index] != source.shape[dim]:
            raise transpose.error(f"dimension size mismatch at: {dim}")


def verify_shuffle(shuffle: Shuffle) -> None:
    v1, v2, result = get_vector_type(shuffle.v1), get_vector_type(shuffle.v2), get_vector_type(shuffle.result)
    mask = shuffle.mask.values
    if v1.rank != v2.rank or result.rank != max(v1.rank, 1):
        raise shuffle.error("rank mismatch")
    if not v1.shape[1:] == v2.shape[1:] == result.shape[1:]:
        raise shuffle.error("dimension mismatch")
    if not mask:
        raise shuffle.error("invalid mask length")
    if len(mask) != result.shape[0]:
        raise shuffle.error("mask length mismatch")
    rows = v1.shape[0] + v2.shape[0] if v1.rank else 2
    for number, index in enumerate(mask, 1):
        if not POISON_INDEX <= index < rows:
            raise shuffle.error(f"mask index #{number} out of range")


# Positions


def _check_subvector(op: Positioned, subvector_type: Type, role: str) -> None:
    if isinstance(subvector_type, VectorType) and not subvector_type.rank:
        raise op.op.create_error(f"expected a scalar instead of a 0-d vector as the {role}")
    if op.static_position.values.count(DYNAMIC) != len(op.dynamic_position):
        raise op.error(
            "mismatch between dynamic and static positions (kDynamic marker but no corresponding dynamic "
            "position) -- this can only happen due to an incorrect fold/rewrite"
        )


def _check_indices(op: Positioned, container_type: VectorType, dimension: str) -> None:
    for dim, index in enumerate(op.static_position.values):
        if index != DYNAMIC and not POISON_INDEX <= index < container_type.shape[dim]:
            raise op.error(
                f"expected position attribute #{dim + 1} to be a non-negative integer smaller than the "
                f"corresponding {dimension}"
            )


def verify_extract(extract: Extract) -> None:
    source = get_vector_type(extract.source)
    _check_subvector(extract, extract.result.type, "result type")
    if len(extract.static_position.values) > source.rank:
        raise extract.error("expected position attribute of rank no greater than vector rank")
    _check_indices(extract, source, "vector dimension or poison (-1)")


def verify_insert(insert: Insert) -> None:
    value, dest, count = insert.value.type, get_vector_type(insert.dest), len(insert.static_position.values)
    _check_subvector(insert, value, "source operand")
    if count > dest.rank:
        raise insert.error("expected position attribute of rank no greater than dest vector rank")
    if count + shapes.get_rank(value) != dest.rank:
        requirement = "+ source rank to match" if isinstance(value, VectorType) else "to match the"
        raise insert.error(f"expected position attribute rank {requirement} dest vector rank")
    _check_indices(insert, dest, "dest vector dimension")


# Slices


def _check_confined(op: View, name: str, values: Sequence[int], shape: Sequence[int], minimum: int) -> None:
    """Raise unless `minimum <= values[dim] < shape[dim] + minimum` for each dimension."""
    for dim, value in enumerate(values):
        limit = shape[dim] + minimum
        if not minimum <= value < limit:
            raise op.error(f"expected {name} dimension {dim} to be confined to [{minimum}, {limit})")


def _check_strides(op: View, strides: list[int]) -> None:
    if any(stride != 1 for stride in strides):
        raise op.error("expected strides to be confined to [1, 2)")


def _check_scalable_size(op: View, dim: int, size: int, base_size: int) -> None:
    if size != base_size:
        raise op.error(
            f"expected size at idx={dim} to match the corresponding base size from the input vector "
            f"({size} vs {base_size})"
        )


def verify_extract_slice(slice: ExtractSlice) -> None:
    source = get_vector_type(slice.source)
    offsets, sizes, strides = slice.offsets.to_ints(), slice.sizes.to_ints(), slice.strides.to_ints()
    if not len(offsets) == len(sizes) == len(strides):
        raise slice.error("expected offsets, sizes and strides attributes of same size")
    if len(offsets) > source.rank:
        raise slice.error("expected offsets attribute of rank no greater than vector rank")
    _check_confined(slice, "offsets", offsets, source.shape, 0)
    _check_confined(slice, "sizes", sizes, source.shape, 1)
    _check_strides(slice, strides)
    ends = [offset + size for offset, size in zip(offsets, sizes, strict=True)]
    _check_confined(slice, "sum(offsets, sizes)", ends, source.shape, 1)
    expected = source.with_shape([*sizes, *source.shape[len(sizes) :]])
    if slice.result.type is not expected:
        raise slice.error(f"expected result type to be '{expected}'")
    for dim, size in enumerate(sizes):
        if source.scalable[dim]:
            _check_scalable_size(slice, dim, size, source.shape[dim])


def verify_insert_slice(slice: InsertSlice) -> None:
    value, dest = get_vector_type(slice.value), get_vector_type(slice.dest)
    offsets, strides = slice.offsets.to_ints(), slice.strides.to_ints()
    if len(offsets) != dest.rank:
        raise slice.error("expected offsets of same size as destination vector rank")
    if len(strides) != value.rank:
        raise slice.error("expected strides of same size as source vector rank")
    leading_rank = dest.rank - value.rank
    if leading_rank < 0:
        raise slice.error("expected source rank to be no greater than destination rank")
    _check_confined(slice, "offsets", offsets, dest.shape, 0)
    _check_strides(slice, strides)
    ends = [offset + size for offset, size in zip(offsets, (1,) * leading_rank + value.shape, strict=True)]
    _check_confined(slice, "sum(offsets, source vector shape)", ends, dest.shape, 1)
    for dim, is_scalable in enumerate(value.scalable):
        if is_scalable != dest.scalable[leading_rank + dim]:
            raise slice.error(f"mismatching scalable flags (at source vector idx={dim})")
        if is_scalable:
            _check_scalable_size(slice, dim, value.shape[dim], dest.shape[leading_rank + dim])
