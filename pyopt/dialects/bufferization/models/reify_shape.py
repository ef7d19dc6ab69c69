"""The result sizes of bufferization ops, computed from their operands."""

from pyopt.dialects.bufferization import ops, views
from pyopt.dialects.tensor.build import get_mixed_sizes
from pyopt.dialects.tensor.models.reify_shape import InitShape
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.interfaces.shaped import REIFY_SHAPE, ReifyShape
from pyopt.ir.op_fold_result import OpFoldResult, get_mixed_values
from pyopt.ir.values import Result
from pyopt.rewrite.rewriter import Rewriter

REIFY_SHAPE.on(ops.MATERIALIZE_IN_DESTINATION)(InitShape)


@REIFY_SHAPE.on(ops.ALLOC_TENSOR)
class AllocatedShape(views.AllocTensor, ReifyShape):
    def reify_result_shape(self, rw: Rewriter, result: Result) -> list[OpFoldResult]:
        if self.copy is not None:
            return get_mixed_sizes(rw, self.copy)
        return get_mixed_values(get_tensor_type(result).shape, self.dynamic_sizes)
