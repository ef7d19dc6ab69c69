"""Folds of `vector.insert` and `vector.insert_strided_slice`."""

from pyopt.dialects.utils.constants import get_dense_constant
from pyopt.dialects.vector import ops, shapes, utils
from pyopt.dialects.vector.folds.positions import fold_indices, update_in_place
from pyopt.dialects.vector.views import Insert, InsertSlice
from pyopt.ir.elements import DenseElementsAttr, get_scalar_value
from pyopt.rewrite.patterns import FOLDS, Folded


@FOLDS.on(ops.INSERT)
def fold_trivial_insert(insert: Insert) -> Folded:
    return insert.value if insert.value.type is insert.dest.type else fold_indices(insert, insert.dest)


@FOLDS.on(ops.INSERT)
def fold_overwritten_insert(insert: Insert) -> Folded:
    producer = ops.INSERT.defining(insert.dest)
    if producer is None or producer.static_position is not insert.static_position:
        return None
    is_overwritten = producer.dynamic_position == insert.dynamic_position
    return update_in_place(insert, dest=producer.dest) if is_overwritten else None


@FOLDS.on(ops.INSERT)
def fold_insert_of_constants(insert: Insert) -> Folded:
    dest = get_dense_constant(insert.dest)
    if dest is None:
        return None
    inserted_constant, position = insert.value.constant, insert.constant_position
    if position is None or not utils.has_inferred_subvector_type(insert):
        return None
    if not utils.should_copy_constant(insert.dest, insert.result):
        return None
    first = shapes.linearize(position, dest.type.shape)
    if isinstance(inserted_constant, DenseElementsAttr):
        return utils.replace_constant_elements(
            dest, range(first, first + inserted_constant.type.num_elements), inserted_constant.get_values()
        )
    scalar = get_scalar_value(inserted_constant)
    return None if scalar is None else utils.replace_constant_elements(dest, [first], [scalar])


@FOLDS.on(ops.INSERT_SLICE)
def fold_full_size_slice(slice: InsertSlice) -> Folded:
    return slice.value if slice.value.type is slice.dest.type else None
