"""The bufferization models of functions, calls and returns."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.bufferization import build
from pyopt.dialects.bufferization.analysis_state import AnalysisState, FunctionSummary
from pyopt.dialects.bufferization.bufferizer import Bufferizer
from pyopt.dialects.bufferization.options import IDENTITY_LAYOUT
from pyopt.dialects.func import ops
from pyopt.dialects.utils.functions import get_argument_attrs
from pyopt.interfaces.bufferizable import (
    BUFFERIZABLE,
    AliasingValue,
    Bufferizable,
    BufferRelation,
    UnknownOpModel,
    UnstructuredControlFlowModel,
)
from pyopt.ir.attributes import FALSE
from pyopt.ir.base import Type
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.types import BaseMemRefType, FunctionType, MemRefType, TensorType
from pyopt.ir.values import BlockArgument, Result, Use, Value

WRITABLE: Final = "bufferization.writable"
BUFFER_LAYOUT: Final = "bufferization.buffer_layout"


def has_tensor_signature(function: ops.Func) -> bool:
    return any(isinstance(type, TensorType) for type in function.type.inputs + function.type.results)


def get_return_ops(function: ops.Func) -> list[ops.Return]:
    return [view for block in function.body.blocks if (view := ops.RETURN.match(block.last)) is not None]


def _convert_boundary_type(bufferizer: Bufferizer, type: Type) -> Type:
    if not isinstance(type, TensorType):
        return type
    memory_space = bufferizer.get_encoded_memory_space(type)
    if bufferizer.options.function_boundary_type_conversion == IDENTITY_LAYOUT:
        return build.get_identity_layout_type(type, memory_space)
    return build.get_dynamic_layout_type(type, memory_space)


def _get_argument_type(bufferizer: Bufferizer, function: ops.Func, index: int) -> Type:
    original = function.type.inputs[index]
    type = _convert_boundary_type(bufferizer, original)
    layout = get_argument_attrs(function.op, index).find(BUFFER_LAYOUT)
    if layout is not None and type is not original and isinstance(type, MemRefType):
        return type.with_layout(layout)
    return type


def _as_buffer_type(type: Type) -> BaseMemRefType:
    assert isinstance(type, BaseMemRefType)
    return type


@BUFFERIZABLE.on(ops.FUNC)
class FuncModel(ops.Func, UnstructuredControlFlowModel):
    def has_tensor_semantics(self) -> bool:
        return has_tensor_signature(self) or super().has_tensor_semantics()

    def is_writable(self, value: Value, state: AnalysisState) -> bool:
        assert isinstance(value, BlockArgument)
        is_entry = value.block is self.body.entry
        return not is_entry or get_argument_attrs(self.op, value.index).find(WRITABLE) is not FALSE

    def get_buffer_type(self, value: Value, bufferizer: Bufferizer) -> BaseMemRefType | None:
        if isinstance(value, BlockArgument) and value.block is self.body.entry:
            return _as_buffer_type(_get_argument_type(bufferizer, self, value.index))
        return super().get_buffer_type(value, bufferizer)

    def bufferize(self, bufferizer: Bufferizer) -> None:
        rw = bufferizer.rw
        inputs = [_get_argument_type(bufferizer, self, index) for index in range(len(self.type.inputs))]
        results = [_convert_boundary_type(bufferizer, type) for type in self.type.results]
        for block in self.body.blocks:
            bufferizer.bufferize_block_signature(block)
        for return_op in get_return_ops(self):
            rw.move_to(return_op)
            for use, type in zip(return_op.op.get_operand_uses(), results, strict=True):
                if use.value.type is not type:
                    rw.set_use(use, build.create_to_buffer(rw, use.value, type))
        rw.update(self, function_type=FunctionType.get(inputs, results))


BUFFERIZABLE.register(ops.RETURN, Bufferizable)  # the function rewrites its returns


@BUFFERIZABLE.on(ops.CALL)
class CallModel(ops.Call, Bufferizable):
    """A call of a function without a summary may read, write and return each of its operands."""

    def _get_function(self, tables: SymbolTableCollection) -> ops.Func:
        function = ops.FUNC.match(tables.lookup(self.op, self.callee))
        assert function is not None, "the verifier has resolved the callee"
        return function

    def _find_summary(self, state: AnalysisState) -> FunctionSummary | None:
        summaries = state.function_summaries
        return summaries.get(self._get_function(state.symbol_tables).op) if summaries else None

    def reads_operand(self, use: Use, state: AnalysisState) -> bool:
        summary = self._find_summary(state)
        return summary is None or use.index in summary.read_arguments

    def writes_operand(self, use: Use, state: AnalysisState) -> bool:
        summary = self._find_summary(state)
        return summary is None or use.index in summary.written_arguments

    def get_aliasing_values(self, use: Use, state: AnalysisState) -> Sequence[AliasingValue]:
        summary = self._find_summary(state)
        if summary is None:
            return UnknownOpModel.get_aliasing_values(self, use, state)
        indices = summary.aliasing_results.get(use.index, [])
        is_equivalent = len(indices) == 1 and summary.equivalent_arguments.get(indices[0]) == use.index
        relation = BufferRelation.EQUIVALENT if is_equivalent else BufferRelation.UNKNOWN
        return [(self.op.results[index], relation) for index in indices]

    def get_aliasing_results(self, state: AnalysisState) -> Sequence[tuple[Value, Value]]:
        summary, results = self._find_summary(state), self.op.results
        return [] if summary is None else [(results[i], results[j]) for i, j in summary.aliasing_result_pairs]

    def get_buffer_type(self, value: Value, bufferizer: Bufferizer) -> BaseMemRefType:
        assert isinstance(value, Result)
        type = self._get_function(bufferizer.symbol_tables).type.results[value.index]
        return _as_buffer_type(_convert_boundary_type(bufferizer, type))

    def bufferize(self, bufferizer: Bufferizer) -> None:
        function = self._get_function(bufferizer.symbol_tables)
        result_types = bufferizer.get_bufferized_types(self.results)
        operands = []
        for index, operand in enumerate(self.op.operands):
            type = _get_argument_type(bufferizer, function, index)
            buffer = bufferizer.get_buffer(operand)
            converted = buffer if buffer.type is type else bufferizer.convert_buffer(buffer, type)
            if converted is None:
                raise self.op.create_error("failed to bufferize op")
            operands.append(converted)
        call = bufferizer.rw.create(ops.CALL, operands, result_types, self.op.attrs)
        bufferizer.replace_with_buffers(self.op, call.result_values)
