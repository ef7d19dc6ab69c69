"""Lowering of mask creation and of `vector.mask`."""

from typing import Final

from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.utils.constants import build_constant
from pyopt.dialects.vector import ops, views
from pyopt.dialects.vector.build import create_broadcast, create_insert, create_mask
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.utils import get_uniform_mask_value
from pyopt.ir.attributes import TRUE, ArrayAttr
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.types import I1, I32, I64, VectorType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.transfer_utils import create_base_size, create_transfer
from pyopt.transforms.vector.utils import (
    can_unroll,
    check_unroll_count,
    create_zero,
    drop_leading_dims,
    insert_rows,
)

MASK_CREATION_LOWERING: Final = PatternSet()
MASKED_ACCESS_LOWERING: Final = PatternSet()


@MASK_CREATION_LOWERING.on(ops.CREATE_MASK)
def unroll_create_mask(mask: views.CreateMask, rw: Rewriter) -> bool:
    type = get_vector_type(mask.result)
    if type.rank < 2 or not can_unroll(rw, mask, type):
        return False
    row_count, *row_sizes = mask.sizes
    set_row = create_mask(rw, row_sizes, drop_leading_dims(type))
    unset_row = create_zero(rw, set_row.type)

    def select_row(index: int) -> Value:
        is_set = arith_build.cmpi(rw, "slt", arith_build.index(rw, index), row_count)
        return arith_build.select(rw, is_set, set_row, unset_row)

    rw.replace(mask, insert_rows(rw, create_zero(rw, type), select_row))
    return True


@MASK_CREATION_LOWERING.on(ops.CONSTANT_MASK)
def lower_constant_mask(mask: views.ConstantMask, rw: Rewriter) -> bool:
    type = get_vector_type(mask.result)
    set_count, *row_sizes = mask.mask_dim_sizes.values
    if type.rank < 2 and set_count in (0, type.num_elements):
        result = arith_build.constant(rw, int(set_count != 0), type)
    elif not can_unroll(rw, mask, type):
        return False
    elif type.rank == 1:
        bits = [int(index < set_count) for index in range(type.num_elements)]
        result = build_constant(rw, DenseElementsAttr.get(type, bits))
    else:
        row = rw.build_value(ops.CONSTANT_MASK, [drop_leading_dims(type)], mask_dim_sizes=row_sizes)
        result = create_zero(rw, type)
        for index in range(set_count):
            result = create_insert(rw, row, result, [index])
    rw.replace(mask, result)
    return True


@MASKED_ACCESS_LOWERING.on(ops.MASK)
def lower_masked_transfer(masking: views.Mask, rw: Rewriter) -> bool:
    """Make the mask of `masking` an operand of the transfer inside it."""
    transfer = views.Transfer.match(masking.masked_op)
    if transfer is None:
        return False
    if masking.passthru is not None:
        return rw.notify_match_failure(masking, "a transfer has no operand for the passthru value")
    mask = masking.mask
    if transfer.mask is not None:
        mask = arith_build.binary(rw, arith.ANDI, mask, transfer.mask)
    rw.replace(masking, create_transfer(rw, transfer, mask=mask))
    return True


@MASKED_ACCESS_LOWERING.on(ops.MASK)
def lower_masked_gather(masking: views.Mask, rw: Rewriter) -> bool:
    """Merge the mask of `masking` into that of the gather inside it."""
    gather = ops.GATHER.match(masking.masked_op)
    if gather is None:
        return False
    mask, type = masking.mask, gather.result.type
    is_redundant = gather.mask is mask or get_uniform_mask_value(gather.mask) is True
    result = rw.build_value(
        ops.GATHER,
        [type],
        base=gather.base,
        indices=gather.indices,
        lanes=gather.lanes,
        mask=mask if is_redundant else arith_build.binary(rw, arith.ANDI, mask, gather.mask),
        pass_thru=gather.pass_thru,
    )
    rw.replace(masking, result)
    return True


def create_mask_comparison(rw: Rewriter, indices: Value, size: Value) -> Value:
    """Create the mask that is set where the integer vector `indices` is less than the index `size`."""
    bound = arith_build.cast(rw, arith.INDEX_CAST, size, get_vector_type(indices).element)
    return arith_build.cmpi(rw, "slt", indices, create_broadcast(rw, bound, indices.type))


def create_mask_materialization(force_32bit_indices: bool) -> PatternSet:
    """Return the patterns that compute 1-D masks, and the bounds checks of 1-D transfers, with arith ops."""
    patterns = PatternSet()
    patterns.on(ops.TRANSFER_READ, ops.TRANSFER_WRITE)(materialize_transfer_mask)
    patterns.on(arith.SELECT)(convert_boolean_select_to_broadcast)

    @patterns.on(ops.CREATE_MASK)
    def materialize_create_mask(mask: views.CreateMask, rw: Rewriter) -> bool:
        type = get_vector_type(mask.result)
        if type.rank > 1 or type.is_scalable:
            return False
        index_type = type.with_element(I32 if force_32bit_indices else I64)
        indices = DenseElementsAttr.get(index_type, list(range(check_unroll_count(mask, type.num_elements))))
        rw.replace(mask, create_mask_comparison(rw, build_constant(rw, indices), mask.sizes[0]))
        return True

    return patterns


def materialize_transfer_mask(transfer: views.Transfer, rw: Rewriter) -> bool:
    """Mask off the out-of-bounds elements of a 1-D transfer, and mark it in bounds."""
    type, dims = get_vector_type(transfer.vector), transfer.permutation_map.get_dim_positions()
    if transfer.is_in_bounds or type.rank != 1 or dims[0] < 0 or transfer.masking_op is not None:
        return False
    size = create_base_size(rw, transfer, dims[0])
    remaining = arith_build.binary(rw, arith.SUBI, size, transfer.indices[dims[0]])
    mask = create_mask(rw, [remaining], type.with_element(I1))
    if transfer.mask is not None:
        mask = arith_build.binary(rw, arith.ANDI, mask, transfer.mask)
    rw.update(transfer, mask=mask, in_bounds=ArrayAttr.get([TRUE]))
    return True


def convert_boolean_select_to_broadcast(select: View, rw: Rewriter) -> bool:
    """select(c, true, false) -> broadcast(c), for a scalar `c` and the type `vector<1xi1>`."""
    condition, true_value, false_value = select.op.operands
    type = VectorType.get([1], I1)
    if condition.type is not I1 or true_value.type is not type:
        return False
    if not true_value.as_int or false_value.as_int != 0:
        return False
    rw.replace(select, create_broadcast(rw, condition, type))
    return True
