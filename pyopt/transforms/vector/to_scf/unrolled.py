"""Lowering of an n-D transfer to one transfer for each index of its leading dimension."""

from collections.abc import Sequence

from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.build import create_broadcast, create_extract, create_insert
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.utils import has_inferred_subvector_type
from pyopt.dialects.vector.views import Insert, Transfer, TransferRead
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.functional import partial
from pyopt.transforms.vector.to_scf.bounds import (
    VectorToSCFOptions,
    create_slice_indices,
    create_slice_transfer,
    get_leading_base_dim,
    get_tensor_state,
    guard_slice,
    sort_masked_dims,
)
from pyopt.transforms.vector.utils import drop_leading_dims, is_defined_before


class UnrolledLowering:
    """`padded_inserts` holds the results of the inserts that overwrite nothing but padding."""

    def __init__(self, options: VectorToSCFOptions) -> None:
        self.options = options
        self.padded_inserts: set[Value] = set()

    def unroll_transfer(self, transfer: Transfer, rw: Rewriter) -> bool:
        if not self.options.should_reduce_rank(rw, transfer):
            return False
        if sort_masked_dims(rw, transfer):
            return True
        if isinstance(transfer, TransferRead):
            self._unroll_read(rw, transfer)
        else:
            _unroll_write(rw, transfer)
        return True

    def _find_mergeable_insert(self, read: TransferRead) -> Insert | None:
        """Return the only user of `read`, if the slices can be inserted directly into its destination."""
        insert = ops.INSERT.match(read.result.users()[0]) if read.result.has_one_use else None
        if insert is None or insert.value is not read.result or not has_inferred_subvector_type(insert):
            return None
        if insert.result in self.padded_inserts:
            return insert
        is_available = all(is_defined_before(value, read.op) for value in insert.op.operands[1:])
        return insert if is_available and read.is_in_bounds and read.mask is None else None

    def _unroll_read(self, rw: Rewriter, read: TransferRead) -> None:
        type, insert = get_vector_type(read.result), self._find_mergeable_insert(read)
        result = create_broadcast(rw, read.padding, type) if insert is None else insert.dest

        def read_slice(row: int, index: Value, dest: Value) -> list[Value]:
            inner = create_slice_transfer(rw, read, create_slice_indices(rw, read, index))
            _assign_slice_mask(rw, read, inner, row)
            value = create_extract(rw, inner.result, []) if type.rank == 1 else inner.result
            inserted = create_insert(rw, value, dest, [*(insert.position if insert else []), row])
            self.padded_inserts.add(inserted)
            return [inserted]

        for row in range(type.shape[0]):
            index = arith_build.index(rw, row)
            [result] = guard_slice(rw, read, index, [result], partial(read_slice, row, index, result))
        rw.replace(insert or read, result)
        if insert is not None:
            rw.erase(read)


def _unroll_write(rw: Rewriter, write: Transfer) -> None:
    type, extract = get_vector_type(write.vector), ops.EXTRACT.defining(write.vector)
    if extract is not None and has_inferred_subvector_type(extract):
        source, position = extract.source, extract.position
    else:
        source, position = write.vector, []

    def write_slice(row: int, index: Value, base: Value) -> Sequence[Value]:
        indices = create_slice_indices(rw, write, index)
        value = create_extract(rw, source, [*position, row])
        if type.rank == 1:
            value = create_broadcast(rw, value, drop_leading_dims(type))
        inner = create_slice_transfer(rw, write, indices, value=value, base=base)
        _assign_slice_mask(rw, write, inner, row)
        return inner.results

    state: Sequence[Value] = get_tensor_state(write)
    for row in range(type.shape[0]):
        index, base = arith_build.index(rw, row), state[0] if state else write.base
        state = guard_slice(rw, write, index, state, partial(write_slice, row, index, base))
    rw.replace(write, state)


def _assign_slice_mask(rw: Rewriter, transfer: Transfer, inner: Operation, row: int) -> None:
    """Give `inner` its part of the mask of `transfer`. `guard_slice` tests the elements of a 1-D mask."""
    mask = transfer.mask
    if mask is not None and get_leading_base_dim(transfer) < 0:
        rw.update(inner, mask=mask)
    elif mask is not None and get_vector_type(mask).rank > 1:
        with rw.at(inner):
            rw.update(inner, mask=create_extract(rw, mask, [row]))
