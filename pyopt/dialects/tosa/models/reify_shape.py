"""The result sizes of tosa ops, computed from their operands."""

from pyopt.dialects.tensor.build import create_dim, get_mixed_size
from pyopt.dialects.tosa import ops, views
from pyopt.dialects.tosa.utils import get_shape
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.interfaces.shaped import REIFY_SHAPE, ReifyShape
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.types import DYNAMIC
from pyopt.ir.values import Result
from pyopt.rewrite.rewriter import Rewriter


@REIFY_SHAPE.on(ops.TRANSPOSE)
class TransposeShape(views.Transpose, ReifyShape):
    def reify_result_shape(self, rw: Rewriter, result: Result) -> list[OpFoldResult]:
        get_size = create_dim if get_shape(self.input) is None else get_mixed_size
        return [
            materialize_index(rw, get_size(rw, self.input, source_dim)) if size == DYNAMIC else size
            for size, source_dim in zip(get_shape(result) or (), self.perms.values)
        ]
