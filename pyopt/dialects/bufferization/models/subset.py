"""The subset model of `materialize_in_destination`."""

from pyopt.dialects.bufferization import ops, views
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.interfaces.subset import SUBSET_INSERTION, FullInsertion
from pyopt.ir.types import RankedTensorType, TensorType, UnrankedTensorType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


@SUBSET_INSERTION.on(ops.MATERIALIZE_IN_DESTINATION)
class MaterializationSubset(views.MaterializeInDestination, FullInsertion):
    def build_subset_extraction(self, rw: Rewriter) -> Value | None:
        """A memref may have only one `restrict` user, so that marker moves to the new `to_tensor`."""
        type = get_shaped_type(self.dest)
        if isinstance(type, TensorType):
            return self.dest
        if self.restrict is None:
            return None
        rw.update(self, restrict=None)
        tensor_type = (
            RankedTensorType.get(type.shape, type.element)
            if type.has_rank
            else UnrankedTensorType.get(type.element)
        )
        return rw.build_value(
            ops.TO_TENSOR, [tensor_type], buffer=self.dest, restrict=True, writable=self.writable
        )
