"""Queries on vector values and transfers that folds and patterns share."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.ub.ops import POISON_ATTR
from pyopt.dialects.vector import ops, shapes
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.views import Extract, Insert, Transfer, TransferWrite, Transpose
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.types import VectorType
from pyopt.ir.values import Value
from pyopt.support.limits import MAX_FOLDED_ELEMENTS

_MAX_SKIPPED_WRITES: Final = 64  # keeps the cost of a long chain of writes linear


def is_poison(value: Value) -> bool:
    return value.constant is POISON_ATTR


def gather_constant_elements(
    constant: DenseElementsAttr, linear_indices: Sequence[int], type: VectorType
) -> DenseElementsAttr:
    """Return the constant of `type` that has the elements of `constant` at the row-major `linear_indices`."""
    digits = constant.digits
    if not constant.is_splat:
        length = len(digits) // constant.type.num_elements
        digits = "".join(
            [digits[linear_index * length : (linear_index + 1) * length] for linear_index in linear_indices]
        )
    return DenseElementsAttr.from_digits(type, digits)


def replace_constant_elements(
    constant: DenseElementsAttr, linear_indices: Sequence[int], new_values: Sequence[int]
) -> DenseElementsAttr:
    """Return a copy of `constant` with `new_values` at the row-major `linear_indices`."""
    values = constant.get_values()
    for linear_index, value in zip(linear_indices, new_values, strict=True):
        values[linear_index] = value
    return DenseElementsAttr.get(constant.type, values)


def should_copy_constant(constant: Value, single_use_value: Value) -> bool:
    """Return whether to create a modified copy of `constant`. A large one requires that `single_use_value`
    has one use.
    """
    type = get_vector_type(constant)
    return not type.is_scalable and type.num_elements <= (
        MAX_FOLDED_ELEMENTS if single_use_value.has_one_use else 256
    )


def get_splat_source(value: Value) -> Value | None:
    """Return the scalar operand of the `vector.broadcast` that defines `value`, or None."""
    broadcast = ops.BROADCAST.defining(value)
    return None if broadcast is None or isinstance(broadcast.source.type, VectorType) else broadcast.source


def get_broadcast_source(value: Value) -> Value | None:
    """Return the source of the broadcast that defines `value`. A shape cast that only adds leading unit
    dimensions counts as a broadcast.
    """
    broadcast = ops.BROADCAST.defining(value)
    if broadcast is not None:
        return broadcast.source
    cast = ops.SHAPE_CAST.defining(value)
    return cast.source if cast is not None and shapes.can_broadcast(cast.source.type, value.type) else None


def is_order_preserving(transpose: Transpose) -> bool:
    """Return whether `transpose` moves only unit dimensions, which preserves the element order."""
    type = get_vector_type(transpose.source)
    dims = [dim for dim in transpose.permutation.values if not shapes.is_unit_dim(type, dim)]
    return dims == sorted(dims)


def has_inferred_subvector_type(op: Extract | Insert) -> bool:
    """Return whether the extracted or inserted value has exactly the type that the position implies. The
    verifier also accepts others.
    """
    subvector, container = (op.result, op.source) if isinstance(op, Extract) else (op.value, op.dest)
    return subvector.type is shapes.get_subvector_type(
        get_vector_type(container), len(op.static_position.values)
    )


def get_uniform_mask_value(mask: Value) -> bool | None:
    """Return the value of every element of `mask`, or None unless all are known to be equal."""
    splat = mask.as_int
    if splat is not None:
        return splat != 0
    constant = ops.CONSTANT_MASK.defining(mask)
    if constant is not None:
        sizes = constant.mask_dim_sizes.values
        if 0 in sizes:
            return False
        return True if sizes == (get_vector_type(mask).shape or (1,)) else None
    created = ops.CREATE_MASK.defining(mask)
    if created is not None:
        for size in created.sizes:
            constant_size = size.as_int
            if constant_size is not None and constant_size <= 0:
                return False
    return None


# Transfers


def get_transfer_extents(transfer: Transfer) -> list[tuple[int, bool]]:
    """Return, for each dimension of the base, the number of elements that `transfer` spans and whether that
    number is scalable.
    """
    vector = get_vector_type(transfer.vector)
    extents = [(1, False)] * transfer.base_type.rank
    for dim, position in enumerate(transfer.permutation_map.get_dim_positions()):
        if position >= 0:
            extents[position] = vector.shape[dim], vector.scalable[dim]
    return extents


def has_same_element_positions(first: Transfer, second: Transfer) -> bool:
    """Return whether each vector element of `first` and `second` maps to the same position in their bases."""
    return (
        first.vector.type is second.vector.type
        and first.permutation_map is second.permutation_map
        and first.indices == second.indices
    )


def _are_disjoint(first: Transfer, second: Transfer) -> bool:
    """Return whether the constant indices of `first` and `second` prove that they do not overlap."""
    if first.vector.type is not second.vector.type:
        return False
    for dim, (left, right) in enumerate(zip(first.indices, second.indices, strict=True)):
        start, other = left.as_int, right.as_int
        if start is not None and other is not None and start != other:
            size, is_scalable = get_transfer_extents(first if start < other else second)[dim]
            if not is_scalable and abs(start - other) >= size:
                return True
    return False


def find_last_overlapping_write(
    transfer: Transfer, requires_single_use: bool = False
) -> tuple[TransferWrite, Transfer] | None:
    """Return the latest write to the base of `transfer` that may overlap it, and the transfer that uses that
    write.

    With `requires_single_use`, each skipped write must have one use.
    """
    later = transfer
    for _ in range(_MAX_SKIPPED_WRITES + 1):
        write = ops.TRANSFER_WRITE.defining(later.base)
        if write is None:
            break
        if not _are_disjoint(write, transfer):
            return write, later
        if requires_single_use and not later.base.has_one_use:
            break
        later = write
    return None


def is_full_transfer(transfer: Transfer) -> bool:
    """Return whether `transfer` accesses every element of its base."""
    return (
        not transfer.is_masked
        and all(index.as_int == 0 for index in transfer.indices)
        and tuple([size for size, _ in get_transfer_extents(transfer)]) == transfer.base_type.shape
    )
