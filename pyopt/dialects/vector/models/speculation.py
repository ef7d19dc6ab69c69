"""The speculatability of vector transfers."""

from pyopt.dialects.vector import ops, views
from pyopt.interfaces.speculation import (
    CONDITIONALLY_SPECULATABLE,
    ConditionallySpeculatable,
    Speculatability,
)
from pyopt.ir.attributes import FALSE


@CONDITIONALLY_SPECULATABLE.on(ops.TRANSFER_READ, ops.TRANSFER_WRITE)
class TransferSpeculation(ConditionallySpeculatable):
    """A transfer on a tensor cannot trap if it checks the bounds of every dimension."""

    def get_speculatability(self) -> int:
        transfer = views.Transfer.match(self.op)
        assert transfer is not None
        if not transfer.is_on_tensors:
            return Speculatability.NEVER
        checks_bounds = all(flag is FALSE for flag in transfer.in_bounds.items)
        is_safe = checks_bounds and transfer.permutation_map.is_permutation
        return Speculatability.ALWAYS if is_safe else Speculatability.IF_EXECUTED
