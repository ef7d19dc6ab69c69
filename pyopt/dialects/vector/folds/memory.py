"""Folds of transfers, loads and stores."""

from pyopt.dialects.vector import ops, utils
from pyopt.dialects.vector.folds.positions import update_in_place
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.views import Access, Transfer, TransferRead, TransferWrite
from pyopt.ir.attributes import TRUE, ArrayAttr, get_bool_attr
from pyopt.ir.elements import get_scalar_value
from pyopt.rewrite.patterns import FOLDS, Folded


def _are_masks_compatible(write: TransferWrite, read: TransferRead) -> bool:
    """Return whether `write` wrote every element that `read` reads, and the padding of a masked `read` equals
    the written value.
    """
    if read.mask is None:
        return write.mask is None
    padding = get_scalar_value(read.padding.constant)
    return (
        write.mask in (None, read.mask)
        and padding is not None
        and padding == get_scalar_value(write.value.constant)
    )


@FOLDS.on(ops.TRANSFER_READ)
def fold_read_after_write(read: TransferRead) -> Folded:
    found = utils.find_last_overlapping_write(read)
    if found is None or read.masking_op is not None:
        return None
    write = found[0]
    is_same = (
        write.is_in_bounds
        and utils.has_same_element_positions(write, read)
        and _are_masks_compatible(write, read)
    )
    return write.value if is_same else None


@FOLDS.on(ops.TRANSFER_WRITE)
def fold_write_after_read(write: TransferWrite) -> Folded:
    """Fold a write of the vector that was read from the same position, or of the full contents of another
    tensor.
    """
    read = ops.TRANSFER_READ.defining(write.value)
    if read is None or write.result is None or read.is_masked or write.is_masked:
        return None
    if read.base is write.base and utils.has_same_element_positions(read, write):
        return read.base
    if read.base.type is not write.base.type or not write.permutation_map.results:
        return None
    for transfer in (read, write):
        if not (
            transfer.permutation_map.is_identity
            and transfer.is_in_bounds
            and utils.is_full_transfer(transfer)
        ):
            return None
    return read.base


def _is_dim_in_bounds(transfer: Transfer, dim: int, position: int) -> bool:
    vector, start = get_vector_type(transfer.vector), transfer.indices[position].as_int
    if start is None or vector.scalable[dim]:
        return False
    return 0 <= start <= transfer.base_type.shape[position] - vector.shape[dim]


@FOLDS.on(ops.TRANSFER_READ, ops.TRANSFER_WRITE)
def fold_in_bounds_attribute(transfer: Transfer) -> Folded:
    """Set `in_bounds` for each dimension that provably is. Broadcast dimensions are in bounds once all others
    are.
    """
    if transfer.is_in_bounds:
        return None
    positions = transfer.permutation_map.get_dim_positions()
    flags = [flag is TRUE for flag in transfer.in_bounds.items]
    non_broadcast_dims = [dim for dim, position in enumerate(positions) if position >= 0]
    for dim in non_broadcast_dims:
        flags[dim] = flags[dim] or _is_dim_in_bounds(transfer, dim, positions[dim])
    are_all_in_bounds = all(flags[dim] for dim in non_broadcast_dims)
    in_bounds = ArrayAttr.get([get_bool_attr(flag or are_all_in_bounds) for flag in flags])
    return None if in_bounds is transfer.in_bounds else update_in_place(transfer, in_bounds=in_bounds)


@FOLDS.on(ops.TRANSFER_READ, ops.TRANSFER_WRITE)
def fold_full_mask(transfer: Transfer) -> Folded:
    return (
        update_in_place(transfer, mask=None)
        if transfer.mask is not None and utils.get_uniform_mask_value(transfer.mask)
        else None
    )


@FOLDS.on(ops.TRANSFER_READ, ops.TRANSFER_WRITE, ops.LOAD, ops.STORE, ops.MASKED_LOAD, ops.MASKED_STORE)
def fold_cast_of_base(access: Access) -> Folded:
    cast = access.base.defining_op
    if cast is not None and cast.name == "memref.cast":
        from pyopt.dialects.memref.casts import fold_operand_casts as absorb_memref_casts

        return absorb_memref_casts(access)
    if cast is not None and cast.name == "tensor.cast" and isinstance(access, TransferRead):
        from pyopt.dialects.tensor.casts import fold_operand_casts as absorb_tensor_casts

        return absorb_tensor_casts(access)
    return None
