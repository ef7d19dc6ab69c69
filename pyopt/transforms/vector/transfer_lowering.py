"""Lowering of the permutation maps of transfers, and of transfers to loads and stores."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.utils.strided_layout import has_unit_last_stride
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.build import create_broadcast, create_transpose
from pyopt.dialects.vector.shapes import get_vector_type, select_dims
from pyopt.dialects.vector.views import Transfer, TransferRead, TransferWrite
from pyopt.ir.types import MemRefType, VectorType
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.integers import invert_permutation
from pyopt.transforms.vector.transfer_utils import (
    create_transfer,
    get_in_bounds,
    get_transfer_map,
    is_minor_identity_with_broadcasts,
)
from pyopt.transforms.vector.utils import drop_leading_dims

PERMUTATION_MAP_LOWERING: Final = PatternSet()


def _get_rewritable_dims(transfer: Transfer) -> list[int]:
    """Return the base dimension of each vector dimension, or nothing if the map of `transfer` must stay."""
    if transfer.masking_op is not None or isinstance(transfer.base_type.element, VectorType):
        return []
    return transfer.permutation_map.get_dim_positions()


def _find_minor_permutation(base_rank: int, dims: Sequence[int]) -> list[int] | None:
    """Return the position of each of `dims` in the minor identity map, or None if one is not in it."""
    first_dim = base_rank - len(dims)
    if any(0 <= dim < first_dim for dim in dims):
        return None
    unused = (
        position
        for position in range(len(dims))
        if position + first_dim < 0 or position + first_dim not in dims
    )
    return [next(unused) if dim < 0 else dim - first_dim for dim in dims]


@PERMUTATION_MAP_LOWERING.on(ops.TRANSFER_READ, ops.TRANSFER_WRITE)
def lower_transfer_permutation(transfer: Transfer, rw: Rewriter) -> bool:
    """Replace a permuted minor identity map by the minor identity and a `vector.transpose`."""
    dims, base_rank = _get_rewritable_dims(transfer), transfer.base_type.rank
    permutation = _find_minor_permutation(base_rank, dims)
    if permutation is None or permutation == sorted(permutation):
        return False
    reorder_vector_dims(rw, transfer, invert_permutation(permutation))
    return True


def reorder_vector_dims(rw: Rewriter, transfer: Transfer, order: Sequence[int]) -> None:
    """Replace `transfer` by a transpose and a transfer whose vector has the dimensions `order`."""
    in_bounds = get_in_bounds(transfer)
    fields: dict[str, object] = {
        "permutation_map": transfer.permutation_map.select_results(order),
        "in_bounds": [in_bounds[index] for index in order],
    }
    if isinstance(transfer, TransferRead):
        read = create_transfer(rw, transfer, select_dims(get_vector_type(transfer.vector), order), **fields)
        rw.replace(transfer, create_transpose(rw, read.result, invert_permutation(order)))
    else:
        value = create_transpose(rw, transfer.vector, order)
        rw.replace(transfer, create_transfer(rw, transfer, None, value=value, **fields))


@PERMUTATION_MAP_LOWERING.on(ops.TRANSFER_READ)
def lower_leading_broadcast_dims(read: TransferRead, rw: Rewriter) -> bool:
    """Replace the leading broadcast dimensions of `read` by a `vector.broadcast`."""
    dims, base_rank = _get_rewritable_dims(read), read.base_type.rank
    count = next((index for index, dim in enumerate(dims) if dim >= 0), len(dims))
    if count == 0 or not is_minor_identity_with_broadcasts(base_rank, dims[count:]):
        return False
    if count == len(dims) and read.mask is not None:
        return rw.notify_match_failure(read, "a 0-D transfer cannot have a mask")
    type = get_vector_type(read.result)
    reduced = create_transfer(
        rw,
        read,
        drop_leading_dims(type, count),
        permutation_map=get_transfer_map(base_rank, dims[count:]),
        in_bounds=get_in_bounds(read)[count:],
    )
    rw.replace(read, create_broadcast(rw, reduced.result, type))
    return True


def prepend_unit_dims(rw: Rewriter, vector: Value, count: int) -> Value:
    """Broadcast `vector` to the type with `count` more leading unit dimensions."""
    type = get_vector_type(vector)
    extended = VectorType.get((1,) * count + type.shape, type.element, (False,) * count + type.scalable)
    return create_broadcast(rw, vector, extended)


@PERMUTATION_MAP_LOWERING.on(ops.TRANSFER_WRITE)
def add_missing_inner_dims(write: TransferWrite, rw: Rewriter) -> bool:
    """Add a unit dimension for each inner base dimension that the map skips, making it a permutation."""
    dims, base_rank = _get_rewritable_dims(write), write.base_type.rank
    missing = [dim for dim in range(min(dims, default=base_rank), base_rank) if dim not in dims]
    if not missing:
        return False
    value, mask = prepend_unit_dims(rw, write.value, len(missing)), write.mask
    if mask is not None:  # its dimensions are in the order of the base
        permutation = invert_permutation(missing + sorted(dims))
        mask = create_transpose(rw, prepend_unit_dims(rw, mask, len(missing)), permutation)
    map = get_transfer_map(base_rank, missing + dims)
    in_bounds = [True] * len(missing) + get_in_bounds(write)
    rw.replace(
        write, create_transfer(rw, write, value=value, mask=mask, permutation_map=map, in_bounds=in_bounds)
    )
    return True


def create_transfer_lowering(max_rank: int | None = None) -> PatternSet:
    """Return the patterns that lower contiguous in-bounds transfers up to `max_rank` to loads and stores."""
    patterns = PatternSet()

    @patterns.on(ops.TRANSFER_READ, ops.TRANSFER_WRITE)
    def lower_transfer_to_load_or_store(transfer: Transfer, rw: Rewriter) -> bool:
        type = get_vector_type(transfer.vector)
        access_type = None if max_rank is not None and type.rank > max_rank else _get_access_type(transfer)
        if access_type is None:
            return False
        fields: dict[str, object] = {"base": transfer.base, "indices": transfer.indices}
        mask = transfer.mask
        if not isinstance(transfer, TransferRead):
            if mask is None:
                rw.build(ops.STORE, value=transfer.vector, **fields)
            else:
                rw.build(ops.MASKED_STORE, value=transfer.vector, mask=mask, **fields)
            rw.erase(transfer)
            return True
        if mask is None:
            loaded = rw.build_value(ops.LOAD, [access_type], **fields)
        else:
            padding = create_broadcast(rw, transfer.padding, access_type)
            loaded = rw.build_value(ops.MASKED_LOAD, [access_type], mask=mask, pass_thru=padding, **fields)
        rw.replace(transfer, loaded if access_type is type else create_broadcast(rw, loaded, type))
        return True

    return patterns


def _get_access_type(transfer: Transfer) -> VectorType | None:
    """Return the type of the one load or store that implements `transfer`, or None if there is none."""
    base_type, type = transfer.base_type, get_vector_type(transfer.vector)
    dims = transfer.permutation_map.get_dim_positions()
    if (
        not isinstance(base_type, MemRefType)
        or not has_unit_last_stride(base_type)
        or not transfer.is_in_bounds
        or transfer.masking_op is not None
        or (transfer.mask is not None and type.rank != 1)
        or not is_minor_identity_with_broadcasts(base_type.rank, dims)
    ):
        return None
    if isinstance(base_type.element, VectorType):
        return type if base_type.element is type else None
    if base_type.element is not type.element:
        return None
    shape = [1 if dim < 0 else size for dim, size in zip(dims, type.shape)]
    return VectorType.get(shape, type.element, [dim >= 0 and flag for dim, flag in zip(dims, type.scalable)])
