"""Patterns that remove unit dimensions through `vector.shape_cast` and `memref.subview`."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.memref.build import get_mixed_sizes
from pyopt.dialects.memref.inference import infer_subview_type
from pyopt.dialects.scf import ops as scf
from pyopt.dialects.scf.views import For
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.strided_layout import (
    find_strided_layout,
    get_strided_layout,
    has_identity_layout,
    with_canonical_layout,
)
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.build import create_mask, create_shape_cast, create_transpose, mask_operation
from pyopt.dialects.vector.shapes import get_vector_type, is_unit_dim, select_dims
from pyopt.dialects.vector.views import Transfer, TransferRead, Transpose
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.traits import Trait
from pyopt.ir.types import I1, MemRefType, VectorType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.transfer_utils import create_transfer, get_in_bounds
from pyopt.transforms.vector.utils import get_elementwise_vector_type, recreate_elementwise

UNIT_DIM_SHAPE_CASTS: Final = PatternSet()
RANK_REDUCING_SUBVIEWS: Final = PatternSet()
INNERMOST_UNIT_DIM_REMOVAL: Final = PatternSet()


def _get_non_unit_dims(type: VectorType) -> list[int]:
    return [dim for dim in range(type.rank) if not is_unit_dim(type, dim)]


def _drop_unit_dims(type: VectorType) -> VectorType:
    """Return `type` without its unit dimensions, but with at least one dimension."""
    dims = _get_non_unit_dims(type)
    return select_dims(type, dims) if dims else type.with_shape([1])


def _cast_away_unit_dims(rw: Rewriter, vector: Value) -> Value:
    return create_shape_cast(rw, vector, _drop_unit_dims(get_vector_type(vector)))


@UNIT_DIM_SHAPE_CASTS.on_trait(Trait.ELEMENTWISE)
def drop_unit_dims_of_elementwise(view: View, rw: Rewriter) -> bool:
    op, type = view.op, get_elementwise_vector_type(view.op)
    if type is None or type.rank < 2 or _drop_unit_dims(type) is type:
        return False
    if not all(isinstance(operand.type, VectorType) for operand in op.operands):
        return False
    operands = [_cast_away_unit_dims(rw, operand) for operand in op.operands]
    rw.replace(op, create_shape_cast(rw, recreate_elementwise(rw, op, operands, _drop_unit_dims(type)), type))
    return True


@UNIT_DIM_SHAPE_CASTS.on(ops.TRANSPOSE)
def drop_unit_dims_of_transpose(transpose: Transpose, rw: Rewriter) -> bool:
    type = get_vector_type(transpose.source)
    if _drop_unit_dims(type) is type:
        return False
    kept = _get_non_unit_dims(type)
    permutation = [kept.index(dim) for dim in transpose.permutation.values if dim in kept] or [0]
    reduced = create_transpose(rw, _cast_away_unit_dims(rw, transpose.source), permutation)
    rw.replace(transpose, create_shape_cast(rw, reduced, transpose.result.type))
    return True


@UNIT_DIM_SHAPE_CASTS.on(scf.FOR)
def drop_unit_dims_of_iter_arg(loop: For, rw: Rewriter) -> bool:
    """Carry the first vector that has unit dimensions through `loop` without them."""
    for index, init in enumerate(loop.inits):
        type = init.type
        if not isinstance(type, VectorType) or _drop_unit_dims(type) is type:
            continue
        terminator, reduced = loop.body.terminator, _cast_away_unit_dims(rw, init)
        rw.update(loop, inits=[*loop.inits[:index], reduced, *loop.inits[index + 1 :]])
        rw.move_to(terminator)
        rw.set_operand(terminator, index, _cast_away_unit_dims(rw, terminator.operands[index]))
        rw.move_to_start(loop.body)
        _retype_behind_cast(rw, loop.iter_args[index], _drop_unit_dims(type))
        rw.move_after(loop)
        _retype_behind_cast(rw, loop.results[index], _drop_unit_dims(type))
        return True
    return False


def _retype_behind_cast(rw: Rewriter, value: Value, type: VectorType) -> None:
    """Give `value` the new `type`, and its users a shape cast to the old one."""
    cast = create_shape_cast(rw, value, value.type)
    rw.set_type(value, type)
    rw.replace_uses(value, cast, cast.defining_op)


def _is_minor_identity_on_memref(transfer: Transfer) -> bool:
    base_type = transfer.base_type
    return (
        isinstance(base_type, MemRefType)
        and find_strided_layout(base_type) is not None
        and base_type.element is get_vector_type(transfer.vector).element
        and transfer.permutation_map.is_minor_identity
    )


def _create_rank_reduced_view(rw: Rewriter, base: Value, dropped: Sequence[int], canonical: bool) -> Value:
    """Create a subview of all of `base` without the unit dimensions `dropped`."""
    base_type = get_memref_type(base)
    parameters = SliceParameters([0] * base_type.rank, get_mixed_sizes(rw, base))
    type = infer_subview_type(base_type, parameters, dropped)
    result_type = with_canonical_layout(type) if canonical and not has_identity_layout(type) else type
    return rw.build_value(memref.SUBVIEW, [result_type], source=base, **parameters.get_fields())


def _replace_reshaped(rw: Rewriter, transfer: Transfer, type: VectorType, **fields: object) -> None:
    """Replace `transfer`, and its `vector.mask`, by a transfer of the reshaped `type` with `fields`."""
    masking, is_read = transfer.masking_op, isinstance(transfer, TransferRead)
    if not is_read:
        fields["value"] = rw.create_or_fold(ops.SHAPE_CAST, [type], source=transfer.vector)
    reshaped = create_transfer(rw, transfer, type, **fields)
    if masking is not None:
        mask = rw.create_or_fold(ops.SHAPE_CAST, [type.with_element(I1)], source=masking.mask)
        reshaped = mask_operation(rw, reshaped, mask)
    results = [create_shape_cast(rw, reshaped.result, transfer.vector.type)] if is_read else []
    rw.replace(masking or transfer, results)


@RANK_REDUCING_SUBVIEWS.on(ops.TRANSFER_READ, ops.TRANSFER_WRITE)
def drop_unit_dims_of_transfer(transfer: Transfer, rw: Rewriter) -> bool:
    """Access a subview without the unit dimensions of the base, if the transfer starts at its origin."""
    if not _is_minor_identity_on_memref(transfer) or not transfer.is_in_bounds:
        return False
    type, masking, base_type = get_vector_type(transfer.vector), transfer.masking_op, transfer.base_type
    dropped = [dim for dim, size in enumerate(base_type.shape) if size == 1]
    kept = _get_non_unit_dims(type)
    base_dims = [dim + base_type.rank - type.rank for dim in kept]
    if not dropped or sorted(base_dims + dropped) != list(range(base_type.rank)):
        return False
    if any(index.as_int != 0 for index in transfer.indices) or (transfer.is_masked and not kept):
        return False
    if masking is not None:
        if masking.passthru is not None:
            return False
        rw.move_to(masking)
    mask = transfer.mask
    if mask is not None:
        created = ops.CREATE_MASK.defining(mask)
        if created is None or any(
            size.as_int != 1 for dim, size in enumerate(created.sizes) if dim not in kept
        ):
            return rw.notify_match_failure(transfer, "its mask may be unset in a unit dimension")
        mask = create_mask(rw, [created.sizes[dim] for dim in kept], select_dims(get_vector_type(mask), kept))
    _replace_reshaped(
        rw,
        transfer,
        select_dims(type, kept),
        base=_create_rank_reduced_view(rw, transfer.base, dropped, canonical=True),
        indices=[arith_build.index(rw, 0)] * len(kept),
        permutation_map=AffineMap.get_identity(len(kept)),
        in_bounds=[True] * len(kept),
        mask=mask,
    )
    return True


@INNERMOST_UNIT_DIM_REMOVAL.on(ops.TRANSFER_READ, ops.TRANSFER_WRITE)
def drop_innermost_unit_dims_of_transfer(transfer: Transfer, rw: Rewriter) -> bool:
    """Access a subview without the contiguous trailing unit dimensions of the base and the vector."""
    type = get_vector_type(transfer.vector)
    if type.rank < 2 or transfer.is_masked or not _is_minor_identity_on_memref(transfer):
        return False
    base_type = get_memref_type(transfer.base)
    strides, count = get_strided_layout(base_type).strides, 0
    while count < type.rank and base_type.shape[~count] == strides[~count] == 1 and is_unit_dim(type, ~count):
        count += 1
    rank, base_rank, in_bounds = type.rank - count, base_type.rank - count, get_in_bounds(transfer)
    if count == 0 or not all(in_bounds[rank:]):
        return False
    _replace_reshaped(
        rw,
        transfer,
        select_dims(type, range(rank)),
        base=_create_rank_reduced_view(rw, transfer.base, range(base_rank, base_type.rank), canonical=False),
        indices=transfer.indices[:base_rank],
        permutation_map=AffineMap.get_minor_identity(base_rank, rank),
        in_bounds=in_bounds[:rank],
    )
    return True
