"""Lowering of an n-D transfer to a loop over its leading dimension, staged through stack buffers."""

from collections.abc import Sequence

from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.memref.build import create_load, create_store
from pyopt.dialects.memref.views import Load, Store
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.build import create_broadcast
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.views import Transfer, TransferRead
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import MemRefType, VectorType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.to_scf.bounds import (
    VectorToSCFOptions,
    build_loop,
    create_slice_indices,
    create_slice_transfer,
    get_leading_base_dim,
    get_tensor_state,
    guard_slice,
    sort_masked_dims,
)
from pyopt.transforms.vector.utils import can_unroll, drop_leading_dims, has_array_layout


class ProgressiveLowering:
    """`staged` holds the transfers whose vector and mask are already loaded from, or stored to, a buffer."""

    def __init__(self, options: VectorToSCFOptions) -> None:
        self.options = options
        self.staged: set[Operation] = set()

    def lower_transfer(self, transfer: Transfer, rw: Rewriter) -> bool:
        """Stage `transfer` or, if it is staged, replace it by a loop of transfers of one rank less."""
        if transfer.op in self.staged:
            if not can_unroll(rw, transfer, get_vector_type(transfer.vector)):
                return False
            self.staged.remove(transfer.op)
            self._build_slice_loop(rw, transfer)
            return True
        if not self.options.should_reduce_rank(rw, transfer):
            return False
        type = get_vector_type(transfer.vector)
        if type.rank == 1 and not has_array_layout(type):
            return rw.notify_match_failure(
                transfer, f"the elements of '{type}' have no addresses; use full-unroll"
            )
        return sort_masked_dims(rw, transfer) or self._stage_transfer(rw, transfer)

    def _stage_transfer(self, rw: Rewriter, transfer: Transfer) -> bool:
        scope = transfer.op.get_parent_with_trait(Trait.ALLOCATION_SCOPE)
        if scope is None:
            return rw.notify_match_failure(transfer, "no enclosing op is an automatic allocation scope")
        region = next(region for region in scope.regions if region.contains(transfer.op.parent_region))
        mask = transfer.mask
        with rw.guard_insertion_point():
            rw.move_to_start(region.entry)
            buffer, *mask_buffers = [
                rw.build_value(memref.ALLOCA, [MemRefType.get([], value.type)])
                for value in (transfer.vector, mask)
                if value is not None
            ]
        if mask is not None:
            create_store(rw, mask, mask_buffers[0], [])
            mask = create_load(rw, mask_buffers[0], [])
        if isinstance(transfer, TransferRead):
            staged = rw.clone(transfer)
            rw.update(staged, mask=mask)
            create_store(rw, staged.result, buffer, [])
            rw.replace(transfer, create_load(rw, buffer, []))
        else:
            staged = transfer.op
            create_store(rw, transfer.vector, buffer, [])
            rw.update(transfer, value=create_load(rw, buffer, []), mask=mask)
        self.staged.add(staged)
        return True

    def _build_slice_loop(self, rw: Rewriter, transfer: Transfer) -> None:
        type = get_vector_type(transfer.vector)
        access = _get_buffer_access(transfer)
        buffer = _unpack_leading_dim(rw, access.memref)
        is_broadcast = get_leading_base_dim(transfer) < 0
        mask_load = None
        mask_buffer = buffer
        if transfer.mask is not None and (is_broadcast or get_vector_type(transfer.mask).rank > 1):
            mask_load = memref.LOAD.defining(transfer.mask)
            assert mask_load is not None
            mask_buffer = mask_load.memref if is_broadcast else _unpack_leading_dim(rw, mask_load.memref)

        # A row that cannot be cast to its elements in place is staged again, in a buffer of its own.
        full_type = type.with_shape([*get_memref_type(access.memref).shape, *type.shape])
        stays_in_buffer = type.rank - 1 > self.options.target_rank and (
            type.rank > 2 or has_array_layout(full_type)
        )

        def build_body(index: Value, state: list[Value]) -> Sequence[Value]:
            position = [*access.indices, index]

            def transfer_slice() -> Sequence[Value]:
                indices = create_slice_indices(rw, transfer, index)
                if isinstance(transfer, TransferRead):
                    inner = create_slice_transfer(rw, transfer, indices)
                    create_store(rw, inner.result, buffer, position)
                else:
                    value, base = create_load(rw, buffer, position), state[0] if state else transfer.base
                    inner = create_slice_transfer(rw, transfer, indices, value=value, base=base)
                if stays_in_buffer:
                    self.staged.add(inner)
                if mask_load is not None:
                    with rw.at(inner):
                        mask_position = mask_load.indices + ([] if is_broadcast else [index])
                        rw.update(inner, mask=create_load(rw, mask_buffer, mask_position))
                return inner.results if state else []

            def store_padding() -> None:
                if isinstance(transfer, TransferRead):
                    padding = create_broadcast(rw, transfer.padding, drop_leading_dims(type))
                    create_store(rw, padding, buffer, position)

            return guard_slice(rw, transfer, index, state, transfer_slice, store_padding)

        bounds = [arith_build.index(rw, bound) for bound in (0, type.shape[0], 1)]
        loop = build_loop(rw, bounds, get_tensor_state(transfer), build_body)
        if isinstance(access, Store):
            rw.erase(access)
            rw.erase(transfer)
        else:
            rw.replace(transfer, loop)


def _get_buffer_access(transfer: Transfer) -> Load | Store:
    """Return the store of the result of a staged read, or the load of the operand of a staged write."""
    if isinstance(transfer, TransferRead):
        return memref.STORE.get_view(transfer.result.users()[0])
    load = memref.LOAD.defining(transfer.vector)
    assert load is not None
    return load


def _unpack_leading_dim(rw: Rewriter, buffer: Value) -> Value:
    """Cast `buffer` so that the leading dimension of its vector elements is its last dimension."""
    type = get_memref_type(buffer)
    element = type.element
    assert isinstance(element, VectorType)
    unpacked = MemRefType.get([*type.shape, element.shape[0]], drop_leading_dims(element))
    return rw.build_value(ops.TYPE_CAST, [unpacked], source=buffer)
