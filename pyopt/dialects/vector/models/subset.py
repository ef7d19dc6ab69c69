"""The subset models of the transfers."""

from pyopt.dialects.vector import ops, views
from pyopt.dialects.vector.utils import get_transfer_extents
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.interfaces.subset import (
    SUBSET_EXTRACTION,
    SUBSET_INSERTION,
    SubsetExtraction,
    SubsetInsertion,
    SubsetOp,
)
from pyopt.ir.attributes import TRUE
from pyopt.ir.types import DYNAMIC


class _TransferSubset(SubsetOp):
    def _get_transfer(self) -> views.Transfer:
        transfer = views.Transfer.match(self.op)
        assert transfer is not None
        return transfer

    def get_accessed_slice(self) -> SliceParameters | None:
        transfer = self._get_transfer()
        extents = get_transfer_extents(transfer)
        if transfer.is_masked or any(is_scalable for _, is_scalable in extents):
            return None
        return SliceParameters(transfer.indices, [size for size, _ in extents])

    def get_element_order(self) -> object | None:
        """A transfer skips the elements that are out of bounds."""
        transfer = self._get_transfer()
        extents, shape = get_transfer_extents(transfer), transfer.base_type.shape
        for flag, dim in zip(transfer.in_bounds.items, transfer.permutation_map.get_dim_positions()):
            start = transfer.indices[dim].as_int if dim >= 0 else None
            fits = start is not None and shape[dim] != DYNAMIC and 0 <= start <= shape[dim] - extents[dim][0]
            if flag is not TRUE and not fits:
                return None
        return transfer.permutation_map


@SUBSET_EXTRACTION.on(ops.TRANSFER_READ)
class TransferReadSubset(_TransferSubset, SubsetExtraction):
    pass


@SUBSET_INSERTION.on(ops.TRANSFER_WRITE)
class TransferWriteSubset(_TransferSubset, SubsetInsertion):
    pass
