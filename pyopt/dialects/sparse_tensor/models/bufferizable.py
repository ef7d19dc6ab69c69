"""How sparse_tensor ops access their operands. The sparse compiler, not bufferization, rewrites them."""

from collections.abc import Sequence

from pyopt.dialects.bufferization.analysis_state import AnalysisState
from pyopt.dialects.bufferization.bufferizer import Bufferizer
from pyopt.dialects.sparse_tensor import ops, semiring, storage
from pyopt.interfaces.bufferizable import BUFFERIZABLE, AliasingValue, Bufferizable, BufferRelation, ViewModel
from pyopt.ir.values import Result, Use


@BUFFERIZABLE.on(
    *(ops.CONCATENATE, ops.CONVERT, ops.NUMBER_OF_ENTRIES, semiring.FOREACH),
    *(storage.POSITIONS, storage.COORDINATES, storage.COORDINATES_BUFFER, storage.VALUES),
)
class SparseModel(Bufferizable):
    def bufferize(self, bufferizer: Bufferizer) -> None:
        raise self.op.create_error("sparse_tensor ops must be bufferized with the sparsifier")


@BUFFERIZABLE.on(ops.LOAD)
class LoadModel(SparseModel, ViewModel):
    pass


@BUFFERIZABLE.on(ops.NEW)
class NewModel(SparseModel):
    def defines_contents(self, result: Result, state: AnalysisState) -> bool:
        return False


@BUFFERIZABLE.on(storage.ASSEMBLE)
class AssembleModel(SparseModel):
    """The result adopts the buffers of all operands."""

    def get_aliasing_values(self, use: Use, state: AnalysisState) -> Sequence[AliasingValue]:
        return [(self.op.result, BufferRelation.EQUIVALENT)]


@BUFFERIZABLE.on(storage.DISASSEMBLE)
class DisassembleModel(SparseModel):
    """The first operand is copied into the others, which the results are."""

    def reads_operand(self, use: Use, state: AnalysisState) -> bool:
        return use.index == 0

    def writes_operand(self, use: Use, state: AnalysisState) -> bool:
        return use.index > 0

    def get_aliasing_values(self, use: Use, state: AnalysisState) -> Sequence[AliasingValue]:
        return [(self.op.results[use.index - 1], BufferRelation.EQUIVALENT)] if use.index else ()
