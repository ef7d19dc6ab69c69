"""The speculatability of tensor ops."""

from pyopt.dialects.tensor import ops, views
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.dialects.utils.speculation import DimSpeculation
from pyopt.interfaces.speculation import (
    CONDITIONALLY_SPECULATABLE,
    ConditionallySpeculatable,
    Speculatability,
)
from pyopt.ir.op_fold_result import get_constant_int
from pyopt.ir.values import Value

CONDITIONALLY_SPECULATABLE.register(ops.DIM, DimSpeculation)


@CONDITIONALLY_SPECULATABLE.on(ops.EXTRACT)
class ExtractSpeculation(views.Extract, ConditionallySpeculatable):
    def get_speculatability(self) -> int:
        return _get_access_speculatability(self.tensor, self.indices)


@CONDITIONALLY_SPECULATABLE.on(ops.INSERT)
class InsertSpeculation(views.Insert, ConditionallySpeculatable):
    def get_speculatability(self) -> int:
        return _get_access_speculatability(self.dest, self.indices)


def _get_access_speculatability(tensor: Value, indices: list[Value]) -> int:
    """Return ALWAYS only if `indices` are constants within the static shape of `tensor`."""
    for index, size in zip(indices, get_tensor_type(tensor).shape, strict=True):
        constant = get_constant_int(index)
        if constant is None or not 0 <= constant < size:
            return Speculatability.IF_EXECUTED
    return Speculatability.ALWAYS
