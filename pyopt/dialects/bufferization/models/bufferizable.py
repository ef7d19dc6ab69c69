"""The bufferization models of the bufferization ops."""

from collections.abc import Sequence

from pyopt.dialects.bufferization import build, ops, views
from pyopt.dialects.bufferization.analysis_state import AnalysisState
from pyopt.dialects.bufferization.bufferizer import Bufferizer, get_base_memref_type
from pyopt.dialects.memref.ops import DEALLOC
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.interfaces.bufferizable import BUFFERIZABLE, Bufferizable, DestinationStyleModel
from pyopt.ir.types import BaseMemRefType
from pyopt.ir.values import Result, Use, Value


@BUFFERIZABLE.on(ops.ALLOC_TENSOR)
class AllocTensorModel(views.AllocTensor, Bufferizable):
    def defines_contents(self, result: Result, state: AnalysisState) -> bool:
        return self.copy is not None

    def get_buffer_type(self, value: Value, bufferizer: Bufferizer) -> BaseMemRefType:
        type, memory_space = get_shaped_type(value), self.memory_space
        if memory_space is None and self.copy is not None:
            memory_space = bufferizer.get_buffer_type(self.copy).memory_space
        elif memory_space is None:
            memory_space = bufferizer.get_default_memory_space(type, self.op)
        return build.get_identity_layout_type(type, memory_space)

    def bufferize(self, bufferizer: Bufferizer) -> None:
        rw, copy = bufferizer.rw, self.copy
        if not self.op.is_used:
            rw.erase(self)
            return
        source = None if copy is None else bufferizer.get_buffer(copy)
        type = bufferizer.get_buffer_type(self.result)
        sizes = self.dynamic_sizes if source is None else build.create_dynamic_dims(rw, source, type)
        buffer = build.create_aligned_alloc(rw, type, sizes, bufferizer.options.buffer_alignment)
        if source is not None:
            build.create_copy(rw, source, buffer)
        bufferizer.replace_with_buffers(self.op, [buffer])


@BUFFERIZABLE.on(ops.DEALLOC_TENSOR)
class DeallocTensorModel(views.DeallocTensor, Bufferizable):
    def reads_operand(self, use: Use, state: AnalysisState) -> bool:
        return False

    def bufferize(self, bufferizer: Bufferizer) -> None:
        bufferizer.rw.create(DEALLOC, [bufferizer.get_buffer(self.tensor)])
        bufferizer.rw.erase(self)


@BUFFERIZABLE.on(ops.MATERIALIZE_IN_DESTINATION)
class MaterializeInDestinationModel(views.MaterializeInDestination, DestinationStyleModel):
    def reads_operand(self, use: Use, state: AnalysisState) -> bool:
        return use.index == 0

    def must_bufferize_in_place(self, use: Use) -> bool:
        return True

    def is_elementwise_access(self, uses: Sequence[Use]) -> bool:
        return True

    def bufferize(self, bufferizer: Bufferizer) -> None:
        target = bufferizer.get_buffer(self.dest)
        build.create_copy(bufferizer.rw, bufferizer.get_buffer(self.source), target)
        bufferizer.replace_with_buffers(self.op, [target] * len(self.op.results))


@BUFFERIZABLE.on(ops.TO_TENSOR)
class ToTensorModel(views.ToTensor, Bufferizable):
    def is_writable(self, value: Value, state: AnalysisState) -> bool:
        return self.writable is not None

    def get_buffer_type(self, value: Value, bufferizer: Bufferizer) -> BaseMemRefType:
        return get_base_memref_type(self.buffer)


@BUFFERIZABLE.on(ops.TO_BUFFER)
class ToBufferModel(views.ToBuffer, Bufferizable):
    def writes_operand(self, use: Use, state: AnalysisState) -> bool:
        return self.read_only is None

    def bufferize(self, bufferizer: Bufferizer) -> None:
        bufferizer.fold_to_buffer(self.op)
