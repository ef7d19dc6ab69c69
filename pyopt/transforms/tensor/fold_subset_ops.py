"""Patterns that fold tensor slices into vector transfers and into other slices."""

from collections.abc import Iterator, Sequence
from typing import Final

from pyopt.dialects.affine.index_arithmetic import build_linear_index, build_product
from pyopt.dialects.tensor import build, ops
from pyopt.dialects.tensor.views import ExtractSlice, InsertSlice, SliceInsertion, get_kept_dims
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.dialects.vector import ops as vector
from pyopt.dialects.vector.views import Transfer, TransferRead
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.affine.expr import get_dim_expr
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.tensor.unit_dims import move_before_insertion

FOLD_SUBSET_OPS: Final = PatternSet()
FOLD_INTO_TRANSFERS: Final = PatternSet()
MERGE_SLICES: Final = PatternSet()


def _resolve_indices(
    rw: Rewriter, slice: ExtractSlice | SliceInsertion, indices: Sequence[OpFoldResult]
) -> Iterator[OpFoldResult]:
    """Translate `indices` within `slice` to indices of the sliced tensor, building each on demand."""
    by_dim = dict(zip(get_kept_dims(slice), indices, strict=True))
    for dim, (offset, stride) in enumerate(zip(slice.mixed_offsets, slice.mixed_strides, strict=True)):
        yield build_linear_index(rw, offset, [by_dim.get(dim, 0)], [stride])


def _can_fold_into_transfer(rw: Rewriter, transfer: Transfer, slice: ExtractSlice | InsertSlice) -> bool:
    if not transfer.is_in_bounds or transfer.is_masked:
        return rw.notify_match_failure(transfer, "the transfer is masked or may be out of bounds")
    return slice.slice_parameters.has_unit_strides or rw.notify_match_failure(slice, "a stride is not 1")


def _get_transfer_fields(
    rw: Rewriter, transfer: Transfer, slice: ExtractSlice | InsertSlice
) -> dict[str, object]:
    """Build the fields of a transfer that accesses the sliced tensor in place of `slice`."""
    dims = [get_dim_expr(dim) for dim in get_kept_dims(slice)]
    return {
        "indices": [materialize_index(rw, index) for index in _resolve_indices(rw, slice, transfer.indices)],
        "permutation_map": transfer.permutation_map.replace(dims, (), len(slice.static_sizes.values), 0),
        "in_bounds": transfer.in_bounds,
    }


@FOLD_SUBSET_OPS.on(vector.TRANSFER_READ)
@FOLD_INTO_TRANSFERS.on(vector.TRANSFER_READ)
def fold_extract_slice_into_transfer_read(read: TransferRead, rw: Rewriter) -> bool:
    slice = ops.EXTRACT_SLICE.defining(read.base)
    if slice is None or not _can_fold_into_transfer(rw, read, slice):
        return False
    fields = _get_transfer_fields(rw, read, slice)
    rw.replace(
        read,
        rw.build(vector.TRANSFER_READ, [read.result.type], base=slice.source, padding=read.padding, **fields),
    )
    return True


@FOLD_SUBSET_OPS.on(ops.INSERT_SLICE)
@FOLD_INTO_TRANSFERS.on(ops.INSERT_SLICE)
def fold_transfer_write_into_insert_slice(slice: InsertSlice, rw: Rewriter) -> bool:
    write = vector.TRANSFER_WRITE.defining(slice.source)
    if write is None or not _can_fold_into_transfer(rw, write, slice):
        return False
    if get_shaped_type(write.value).shape != get_shaped_type(write.base).shape:
        return rw.notify_match_failure(slice, "the transfer does not write the whole inserted tensor")
    fields = _get_transfer_fields(rw, write, slice)
    rw.replace(
        slice,
        rw.build(vector.TRANSFER_WRITE, [slice.dest.type], value=write.value, base=slice.dest, **fields),
    )
    return True


@FOLD_SUBSET_OPS.on(ops.INSERT_SLICE, ops.PARALLEL_INSERT_SLICE)
def merge_insert_slices(outer: SliceInsertion, rw: Rewriter) -> bool:
    """Insert the source of an insertion that overwrites its whole destination directly."""
    inner = ops.INSERT_SLICE.defining(outer.source)
    if inner is None or not (
        inner.slice_parameters.has_unit_strides and outer.slice_parameters.has_unit_strides
    ):
        return False
    sizes = outer.mixed_sizes
    if [sizes[dim] for dim in get_kept_dims(outer)] != inner.mixed_sizes:
        return rw.notify_match_failure(outer, "the two insertions have different sizes")
    move_before_insertion(rw, outer)
    parameters = SliceParameters(
        [*_resolve_indices(rw, outer, inner.mixed_offsets)], sizes, outer.mixed_strides
    )
    rw.update(outer, source=inner.source, **parameters.get_fields())
    return True


@MERGE_SLICES.on(ops.EXTRACT_SLICE)
def merge_extract_slices(inner: ExtractSlice, rw: Rewriter) -> bool:
    outer = ops.EXTRACT_SLICE.defining(inner.source)
    if outer is None:
        return False
    offsets, sizes, strides = outer.mixed_offsets, outer.mixed_sizes, outer.mixed_strides
    for position, dim in enumerate(get_kept_dims(outer)):
        offsets[dim] = build_linear_index(rw, offsets[dim], [inner.mixed_offsets[position]], [strides[dim]])
        sizes[dim] = inner.mixed_sizes[position]
        strides[dim] = build_product(rw, [inner.mixed_strides[position], strides[dim]])
    parameters = SliceParameters(offsets, sizes, strides)
    rw.replace(inner, build.create_extract_slice(rw, outer.source, parameters, inner.result.type))
    return True


@MERGE_SLICES.on(ops.INSERT_SLICE, ops.PARALLEL_INSERT_SLICE)
def bypass_static_insert_slice(outer: SliceInsertion, rw: Rewriter) -> bool:
    """Insert the source of an insertion that only adds unit dimensions to a static shape directly."""
    inner = ops.INSERT_SLICE.defining(outer.source)
    if inner is None or not outer.slice_parameters.has_unit_strides:
        return False
    if not inner.slice_parameters.is_full_slice(get_shaped_type(inner.dest).shape):
        return rw.notify_match_failure(outer, "the first insertion may not overwrite its whole destination")
    rw.update(outer, source=inner.source)
    return True
