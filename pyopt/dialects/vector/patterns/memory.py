"""Patterns for transfers on tensors, and for accesses with constant masks or index vectors."""

from pyopt.dialects.utils.constants import get_dense_constant
from pyopt.dialects.utils.strided_layout import has_unit_last_stride
from pyopt.dialects.vector import build, ops, shapes, utils
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.views import (
    Access,
    Gather,
    Indexed,
    MaskedAccess,
    MaskedLoad,
    Scatter,
    TransferRead,
    TransferWrite,
)
from pyopt.interfaces.offset_size_stride import OFFSET_SIZE_AND_STRIDE, OffsetSizeAndStride
from pyopt.ir.attributes import FALSE, ArrayAttr
from pyopt.ir.op_fold_result import are_all_constant, are_equal_indices
from pyopt.ir.types import MemRefType, VectorType
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.integers import invert_permutation

# Transfers


@CANONICAL.on(ops.TRANSFER_READ)
def forward_write_to_permuted_read(read: TransferRead, rw: Rewriter) -> bool:
    """Replace a `read` of exactly the written elements by a broadcast and transpose of the written vector."""
    write = ops.TRANSFER_WRITE.defining(read.base)
    if write is None or read.is_masked or write.is_masked or not (read.is_in_bounds and write.is_in_bounds):
        return False
    if read.indices != write.indices or utils.get_transfer_extents(read) != utils.get_transfer_extents(write):
        return False
    read_dims, write_dims = (
        read.permutation_map.get_dim_positions(),
        write.permutation_map.get_dim_positions(),
    )
    if isinstance(read.base_type.element, VectorType) or not set(write_dims) <= set(read_dims):
        return False
    order = [dim for dim, position in enumerate(read_dims) if position not in write_dims]
    order += [read_dims.index(position) for position in write_dims]
    broadcast_vector = build.create_broadcast(
        rw, write.value, shapes.select_dims(get_vector_type(read.result), order)
    )
    rw.replace(read, build.create_transpose(rw, broadcast_vector, invert_permutation(order)))
    return True


@CANONICAL.on(ops.TRANSFER_WRITE)
def bypass_overwritten_write(write: TransferWrite, rw: Rewriter) -> bool:
    """Bypass an earlier write that `write` overwrites, skipping disjoint single-use writes in between."""
    found = utils.find_last_overlapping_write(write, requires_single_use=True)
    if found is None or write.masking_op is not None:
        return False
    earlier, later = found
    if not utils.has_same_element_positions(earlier, write) or earlier.mask is not write.mask:
        return False
    rw.update(later, base=earlier.base)
    return True


@CANONICAL.on_named("tensor.insert_slice")
def swap_extract_slice_of_transfer_write(insert: OffsetSizeAndStride, rw: Rewriter) -> bool:
    """insert_slice(extract_slice(transfer_write(v, t)), d) -> insert_slice(transfer_write(v,
    extract_slice(d)), d), if the write covers `t`.
    """
    inserted_slice, dest = insert.op.operands[:2]
    extract = OFFSET_SIZE_AND_STRIDE.defining(inserted_slice)
    if extract is None or extract.op.name != "tensor.extract_slice" or not inserted_slice.has_one_use:
        return False
    temporary = extract.op.operands[0]
    write = ops.TRANSFER_WRITE.defining(temporary)
    if write is None or not temporary.has_one_use:
        return False
    extract_parameters, insert_parameters = extract.slice_parameters, insert.slice_parameters
    if not (
        are_all_constant(extract_parameters.offsets, 0)
        and are_all_constant(extract_parameters.strides, 1)
        and are_all_constant(insert_parameters.strides, 1)
    ):
        return False
    rank = write.permutation_map.num_results
    if not rank == write.base_type.rank == shapes.get_rank(inserted_slice.type):
        return False
    if not are_equal_indices(extract_parameters.sizes, insert_parameters.sizes) or not utils.is_full_transfer(
        write
    ):
        return False
    rw.loc = extract.op.loc
    slice = rw.build(
        extract.op.kind, [inserted_slice.type], source=dest, **insert_parameters.get_fields()
    ).op.result
    rw.loc = write.op.loc
    new_write = rw.build(
        ops.TRANSFER_WRITE,
        [slice.type],
        value=write.value,
        base=slice,
        indices=write.indices,
        permutation_map=write.permutation_map,
        in_bounds=ArrayAttr.get([FALSE] * rank),
    )
    rw.update(insert, source=new_write.op.result)
    return True


# Masked accesses


@CANONICAL.on(ops.MASKED_LOAD, ops.EXPAND_LOAD, ops.GATHER)
def fold_fully_masked_load(load: MaskedAccess, rw: Rewriter) -> bool:
    """Replace a `load` with an all-false mask by its pass-through value, the last operand."""
    if utils.get_uniform_mask_value(load.mask) is not False or ops.MASK.match(load.op.parent_op) is not None:
        return False
    rw.replace(load, load.op.operands[-1])
    return True


@CANONICAL.on(ops.MASKED_STORE, ops.COMPRESS_STORE, ops.SCATTER)
def erase_fully_masked_store(store: MaskedAccess, rw: Rewriter) -> bool:
    if utils.get_uniform_mask_value(store.mask) is not False or store.op.result_types not in (
        [],
        [store.base.type],
    ):
        return False
    rw.replace(store, [store.base] if store.op.results else [])
    return True


def _has_unit_inner_stride(access: Access) -> bool:
    """Return whether the base of `access` is a memref whose innermost stride is 1."""
    base = access.base_type
    return isinstance(base, MemRefType) and has_unit_last_stride(base)


@CANONICAL.on(ops.MASKED_LOAD, ops.EXPAND_LOAD, ops.MASKED_STORE, ops.COMPRESS_STORE)
def convert_to_unmasked_access(access: MaskedAccess, rw: Rewriter) -> bool:
    if not utils.get_uniform_mask_value(access.mask):
        return False
    if not _has_unit_inner_stride(access) or access.base_type.rank < get_vector_type(access.vector).rank:
        rw.explain(access, "an unmasked access needs a memref of the vector's rank, with unit stride")
        return False
    if isinstance(access, MaskedLoad):
        rw.replace(access, rw.build(ops.LOAD, [access.result.type], base=access.base, indices=access.indices))
    else:
        rw.replace(access, rw.build(ops.STORE, value=access.vector, base=access.base, indices=access.indices))
    return True


def _is_iota_vector(index_vector: Value) -> bool:
    type, constant = get_vector_type(index_vector), get_dense_constant(index_vector)
    if type.rank != 1 or type.is_scalable:
        return False
    if constant is None:
        return ops.STEP.defining(index_vector) is not None
    values = constant.get_stored_values()
    return len(values) == type.num_elements and values == list(range(len(values)))


@CANONICAL.on(ops.GATHER, ops.SCATTER)
def convert_to_contiguous_access(access: Indexed, rw: Rewriter) -> bool:
    """Convert a gather or scatter with indices 0, 1, 2... to a masked load or store."""
    if not _is_iota_vector(access.lanes) or not _has_unit_inner_stride(access):
        return False
    address_fields = {"base": access.base, "indices": access.indices, "mask": access.mask}
    if isinstance(access, Gather) and access.masking_op is None:
        rw.replace(
            access,
            rw.build(ops.MASKED_LOAD, [access.result.type], pass_thru=access.pass_thru, **address_fields),
        )
    elif isinstance(access, Scatter) and access.result is None:
        rw.replace(access, rw.build(ops.MASKED_STORE, value=access.value, **address_fields))
    else:
        return False
    return True
