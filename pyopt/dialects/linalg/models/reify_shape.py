"""The result sizes of linalg ops, computed from their operands."""

from pyopt.dialects.linalg import composite, ops, pack
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.tensor.build import get_mixed_size
from pyopt.dialects.tensor.models.reify_shape import InitShape
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.interfaces.shaped import REIFY_SHAPE, ReifyShape
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.types import DYNAMIC, RankedTensorType
from pyopt.ir.values import Result
from pyopt.rewrite.rewriter import Rewriter

REIFY_SHAPE.on(pack.PACK, pack.UNPACK)(InitShape)


@REIFY_SHAPE.on(*ops.STRUCTURED)
class StructuredShape(ReifyShape):
    """A dimension that a loop indexes has the size of the first operand dimension of that loop."""

    def reify_result_shape(self, rw: Rewriter, result: Result) -> list[OpFoldResult]:
        op = LinalgOp.match(self.op)
        assert op is not None
        init_index, sources = op.get_init_range()[0] + result.index, op.get_loop_operand_dims()
        sizes: list[OpFoldResult] = [*get_tensor_type(result).shape]
        for dim, loop in enumerate(op.indexing_maps[init_index].get_dim_positions()):
            if sizes[dim] == DYNAMIC:
                operand_index, operand_dim = (init_index, dim) if loop < 0 else sources[loop]
                if not isinstance(self.op.operands[operand_index].type, RankedTensorType):
                    operand_index, operand_dim = init_index, dim
                sizes[dim] = materialize_index(
                    rw, get_mixed_size(rw, self.op.operands[operand_index], operand_dim)
                )
        return sizes


@REIFY_SHAPE.on(composite.SOFTMAX)
class SoftmaxShape(composite.Softmax, ReifyShape):
    def reify_result_shape(self, rw: Rewriter, result: Result) -> list[OpFoldResult]:
        return [
            materialize_index(rw, get_mixed_size(rw, self.input, dim)) if size == DYNAMIC else size
            for dim, size in enumerate(get_tensor_type(result).shape)
        ]
