"""Patterns for the ops that extract and insert elements, subvectors and slices."""

from pyopt.dialects.utils.constants import build_constant, get_dense_constant
from pyopt.dialects.vector import build, ops, shapes, utils
from pyopt.dialects.vector.build import replace_with_broadcast
from pyopt.dialects.vector.patterns.shape_ops import replace_with_shape_cast
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.views import Extract, ExtractSlice, Insert, InsertSlice
from pyopt.ir.types import VectorType
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.limits import MAX_FOLDED_ELEMENTS

# vector.extract


@CANONICAL.on(ops.EXTRACT)
def convert_extract_of_broadcast(extract: Extract, rw: Rewriter) -> bool:
    source = utils.get_broadcast_source(extract.source)
    if source is None or not shapes.can_broadcast(source.type, extract.result.type):
        return False
    return (
        utils.has_inferred_subvector_type(extract) or not shapes.get_rank(source.type)
    ) and replace_with_broadcast(rw, extract, source)


@CANONICAL.on(ops.EXTRACT)
def convert_full_extract_to_shape_cast(extract: Extract, rw: Rewriter) -> bool:
    cast, type = ops.SHAPE_CAST.defining(extract.source), extract.result.type
    if cast is None or not isinstance(type, VectorType):
        return False
    is_all = shapes.get_scalable_element_count(type) == shapes.get_scalable_element_count(
        get_vector_type(cast.source)
    )
    return is_all and replace_with_shape_cast(rw, extract, cast.source)


@CANONICAL.on(ops.EXTRACT)
def fold_extract_of_from_elements(extract: Extract, rw: Rewriter) -> bool:
    from_elements, type, position = (
        ops.FROM_ELEMENTS.defining(extract.source),
        extract.result.type,
        extract.constant_position,
    )
    if from_elements is None or position is None or not isinstance(type, VectorType) or type.is_scalable:
        return False
    first = shapes.linearize(position, get_vector_type(from_elements.dest).shape)
    rw.replace(
        extract,
        build.create_from_elements(rw, from_elements.op.operands[first : first + type.num_elements], type),
    )
    return True


# vector.insert


@CANONICAL.on(ops.INSERT)
def convert_insert_to_broadcast(insert: Insert, rw: Rewriter) -> bool:
    """Replace an `insert` whose value fills the destination by a broadcast."""
    type, dest = insert.value.type, get_vector_type(insert.dest)
    if not isinstance(type, VectorType) or shapes.get_scalable_element_count(
        type
    ) != shapes.get_scalable_element_count(dest):
        return False
    return utils.has_inferred_subvector_type(insert) and replace_with_broadcast(rw, insert, insert.value)


@CANONICAL.on(ops.INSERT)
def fold_insert_of_splats(insert: Insert, rw: Rewriter) -> bool:
    scalar = utils.get_splat_source(insert.value)
    return (
        scalar is not None
        and scalar is utils.get_splat_source(insert.dest)
        and replace_with_broadcast(rw, insert, scalar)
    )


def _collect_insert_chain(last: Insert) -> list[Insert]:
    """Return the chain of inserts that ends in `last`, in reverse order. Return no inserts if one is dynamic
    or has another user.
    """
    chain = [last]
    while (earlier := ops.INSERT.defining(chain[-1].dest)) is not None:
        if not earlier.result.has_one_use:
            return []
        chain.append(earlier)
    return (
        chain
        if all(
            chain_insert.constant_position is not None and utils.has_inferred_subvector_type(chain_insert)
            for chain_insert in chain
        )
        else []
    )


def _get_first_linear_index(insert: Insert) -> int:
    return shapes.linearize(insert.static_position.values, get_vector_type(insert.dest).shape)


@CANONICAL.on(ops.INSERT)
def convert_insert_chain_to_from_elements(insert: Insert, rw: Rewriter) -> bool:
    """Replace a chain of inserts that overwrites its entire destination by `vector.from_elements`."""
    type = get_vector_type(insert.dest)
    if type.is_scalable or type.num_elements > MAX_FOLDED_ELEMENTS:
        return False
    if any(use.owner.kind is ops.INSERT and use.index == 1 for use in insert.result.list_uses()):
        return False
    written: set[int] = set()
    live_inserts = []
    for chain_insert in _collect_insert_chain(insert):
        first, value_type = _get_first_linear_index(chain_insert), chain_insert.value.type
        written.update(
            range(first, first + (value_type.num_elements if isinstance(value_type, VectorType) else 1))
        )
        live_inserts.append(chain_insert)
        if len(written) == type.num_elements:
            break
    else:
        return False
    elements: list[Value] = [insert.value] * type.num_elements
    for chain_insert in reversed(live_inserts):
        first, value = _get_first_linear_index(chain_insert), chain_insert.value
        value_elements = (
            build.create_to_elements(rw, value) if isinstance(value.type, VectorType) else [value]
        )
        elements[first : first + len(value_elements)] = value_elements
    rw.replace(insert, build.create_from_elements(rw, elements, type))
    return True


# vector.extract_strided_slice


@CANONICAL.on(ops.EXTRACT_SLICE)
def swap_slice_of_broadcast(slice: ExtractSlice, rw: Rewriter) -> bool:
    """Replace `slice` by a broadcast, slicing the broadcast source first where that is needed."""
    broadcast, type = ops.BROADCAST.defining(slice.source), get_vector_type(slice.result)
    if broadcast is None:
        return False
    source = broadcast.source
    if not shapes.can_broadcast(source.type, type):
        shape = get_vector_type(source).shape
        leading_rank = type.rank - len(shape)
        offsets, sizes = slice.offsets.to_ints()[leading_rank:], slice.sizes.to_ints()[leading_rank:]
        for dim in range(len(sizes)):
            if shape[dim] == 1:
                offsets[dim], sizes[dim] = 0, 1
        source = build.create_extract_slice(rw, source, offsets, sizes)
    return replace_with_broadcast(rw, slice, source)


@CANONICAL.on(ops.EXTRACT_SLICE)
def convert_contiguous_slice_to_extract(slice: ExtractSlice, rw: Rewriter) -> bool:
    """Replace a `slice` with unit outer sizes and full inner sizes by an extract and a shape cast."""
    source_type, sizes = get_vector_type(slice.source), slice.sizes.to_ints()
    outer = len(sizes)
    while outer and sizes[outer - 1] == source_type.shape[outer - 1]:
        outer -= 1
    if source_type.is_scalable or not 0 < outer < source_type.rank or max(sizes[:outer]) > 1:
        return False
    while outer < len(sizes) - 1 and sizes[outer] == 1:
        outer += 1
    return replace_with_shape_cast(
        rw, slice, build.create_extract(rw, slice.source, slice.offsets.to_ints()[:outer])
    )


# vector.insert_strided_slice


@CANONICAL.on(ops.INSERT_SLICE)
def erase_redundant_insert_slice(slice: InsertSlice, rw: Rewriter) -> bool:
    """Replace `slice` by its destination if both are the same splat, or if the value was extracted from the
    same offsets.
    """
    scalar, extracted_slice = utils.get_splat_source(slice.value), ops.EXTRACT_SLICE.defining(slice.value)
    if extracted_slice is not None:
        is_redundant = extracted_slice.source is slice.dest and extracted_slice.offsets is slice.offsets
    else:
        is_redundant = scalar is not None and scalar is utils.get_splat_source(slice.dest)
    if is_redundant:
        rw.replace(slice, slice.dest)
    return is_redundant


@CANONICAL.on(ops.INSERT_SLICE)
def fold_constant_insert_slice(slice: InsertSlice, rw: Rewriter) -> bool:
    slice_constant, dest = get_dense_constant(slice.value), get_dense_constant(slice.dest)
    if slice_constant is None or dest is None or not utils.should_copy_constant(slice.dest, slice.dest):
        return False
    linear_indices = shapes.enumerate_slice_indices(
        dest.type.shape, slice.offsets.to_ints(), slice_constant.type.shape
    )
    rw.replace(
        slice,
        build_constant(
            rw, utils.replace_constant_elements(dest, linear_indices, slice_constant.get_values())
        ),
    )
    return True
