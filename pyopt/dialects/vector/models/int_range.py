"""The integer ranges of the vector ops that only move elements, and of `vector.step`."""

from pyopt.dialects.vector import ops
from pyopt.interfaces.int_range import INFER_INT_RANGE, InferIntRange
from pyopt.ir.types import INDEX_WIDTH, VectorType
from pyopt.scalar.int_ranges import IntRange


@INFER_INT_RANGE.on(ops.BROADCAST, ops.EXTRACT, ops.SHAPE_CAST, ops.TRANSPOSE)
class SourceRange(InferIntRange):
    def infer_result_range(self, operands: list[IntRange]) -> IntRange:
        return operands[0]


@INFER_INT_RANGE.on(ops.INSERT)
class InsertRange(InferIntRange):
    def infer_result_range(self, operands: list[IntRange]) -> IntRange:
        return operands[0].union(operands[1])


@INFER_INT_RANGE.on(ops.STEP)
class StepRange(InferIntRange):
    def infer_result_range(self, operands: list[IntRange]) -> IntRange | None:
        type = self.op.result.type
        assert isinstance(type, VectorType)
        return None if type.is_scalable else IntRange.from_signed(INDEX_WIDTH, 0, type.num_elements - 1)
