"""The bufferization models of the vector ops that access tensors."""

from collections.abc import Sequence

from pyopt.dialects.bufferization.analysis_state import AnalysisState
from pyopt.dialects.bufferization.bufferizer import Bufferizer
from pyopt.dialects.bufferization.ops import ALLOC_TENSOR
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.dialects.vector import ops, views
from pyopt.interfaces.bufferizable import (
    BUFFERIZABLE,
    AliasingOperand,
    AliasingValue,
    Bufferizable,
    BufferRelation,
    DestinationStyleModel,
)
from pyopt.ir.op_fold_result import are_all_constant
from pyopt.ir.values import Use, Value, get_types


@BUFFERIZABLE.on(ops.TRANSFER_READ, ops.GATHER)
class ReadModel(Bufferizable):
    def bufferize(self, bufferizer: Bufferizer) -> None:
        bufferizer.replace_with_buffer_form(self.op, keeps_results=True)


@BUFFERIZABLE.on(ops.TRANSFER_WRITE)
class TransferWriteModel(views.TransferWrite, DestinationStyleModel):
    def reads_operand(self, use: Use, state: AnalysisState) -> bool:
        """The elements that the vector does not cover are part of the result, so they count as read."""
        type = get_shaped_type(self.base)
        if not type.is_static or self.is_masked or not are_all_constant(self.indices, 0):
            return True
        extents = dict(zip(self.permutation_map.get_dim_positions(), get_shaped_type(self.value).shape))
        return any(size > extents.get(dim, 1) for dim, size in enumerate(type.shape))

    def bufferize(self, bufferizer: Bufferizer) -> None:
        bufferizer.replace_with_buffer_form(self.op)


@BUFFERIZABLE.on(ops.SCATTER)
class ScatterModel(Bufferizable):
    def writes_operand(self, use: Use, state: AnalysisState) -> bool:
        return True

    def get_aliasing_values(self, use: Use, state: AnalysisState) -> Sequence[AliasingValue]:
        return [(result, BufferRelation.EQUIVALENT) for result in self.op.results]

    def bufferize(self, bufferizer: Bufferizer) -> None:
        bufferizer.replace_with_buffer_form(self.op)


@BUFFERIZABLE.on(ops.MASK)
class MaskModel(views.Mask, Bufferizable):
    def get_aliasing_operands(self, value: Value, state: AnalysisState) -> Sequence[AliasingOperand]:
        uses = self.body.entry.terminator.get_operand_uses()
        return [(uses[self.results.index(value)], BufferRelation.EQUIVALENT)]

    def resolve_conflicts(self, bufferizer: Bufferizer, state: AnalysisState) -> None:
        if any(op.kind is ALLOC_TENSOR for op in self.body.entry.list_ops()):
            raise self.error("body must bufferize in-place")

    def bufferize(self, bufferizer: Bufferizer) -> None:
        """Keep the results of the masked op. The buffers that replace tensors are defined outside."""
        rw, terminator = bufferizer.rw, self.body.entry.terminator
        if bufferizer.options.get_model(terminator).has_tensor_semantics():
            return
        yielded = list(terminator.operands)
        inner = [value for value in yielded if self.op.defines(value)]
        rw.set_operands(terminator, inner)
        new = rw.create(ops.MASK, self.op.operands, get_types(inner), regions=[rw.take_region(self.body)])
        results = dict(zip(inner, new.result_values, strict=True))
        bufferizer.replace_with_buffers(self.op, [results.get(value, value) for value in yielded])


@BUFFERIZABLE.on(ops.YIELD)
class YieldModel(Bufferizable):
    def get_aliasing_values(self, use: Use, state: AnalysisState) -> Sequence[AliasingValue]:
        mask = ops.MASK.match(self.op.parent_op)
        return () if mask is None else [(mask.results[use.index], BufferRelation.EQUIVALENT)]

    def must_bufferize_in_place(self, use: Use) -> bool:
        return True

    def bufferize(self, bufferizer: Bufferizer) -> None:
        mask = ops.MASK.match(self.op.parent_op)
        if mask is None:
            raise self.op.create_error("unsupported vector::YieldOp parent")
        masked_op = mask.masked_op
        if masked_op is None or bufferizer.options.get_model(masked_op).is_bufferizable:
            bufferizer.rw.set_operands(self, bufferizer.get_buffers(self.op.operands))
