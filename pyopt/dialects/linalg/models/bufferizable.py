"""The bufferization models of the structured ops and of `linalg.softmax`."""

from collections.abc import Sequence

from pyopt.dialects.bufferization.analysis_state import AnalysisState
from pyopt.dialects.bufferization.bufferizer import Bufferizer
from pyopt.dialects.linalg.composite import Softmax
from pyopt.dialects.linalg.operands import get_indexed_shape
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.utils.shapes import is_sparse
from pyopt.interfaces.bufferizable import BUFFERIZABLE, DestinationStyleModel
from pyopt.ir.operation import Region
from pyopt.ir.registry import find_ops_with_view
from pyopt.ir.values import Use


def overwrites_init(view: LinalgOp, operand_index: int) -> bool:
    """Return whether `view` is known to write every element of its init `operand_index`."""
    map = view.indexing_maps[operand_index]
    if map.is_permutation:
        return True
    shape = get_indexed_shape(view.op.operands[operand_index].type)
    loops = [expr.value for expr in map.results if expr.is_dim]
    if len(set(loops)) != len(loops):
        return False
    if any(not expr.is_dim and size != 1 for expr, size in zip(map.results, shape, strict=True)):
        return False
    return all(size > 0 for loop, size in enumerate(view.get_static_loop_ranges()) if loop not in loops)


@BUFFERIZABLE.on(*find_ops_with_view("linalg", LinalgOp))
class StructuredOpModel(DestinationStyleModel):
    @property
    def view(self) -> LinalgOp:
        view = LinalgOp.match(self.op)
        assert view is not None
        return view

    def reads_operand(self, use: Use, state: AnalysisState) -> bool:
        """The elements of an init that the op does not write are part of its result, so they count
        as read.
        """
        view = self.view
        arguments = view.body.args
        if use.index < len(arguments) and arguments[use.index].is_used:
            return True
        return view.is_init(use.index) and not overwrites_init(view, use.index)

    def is_elementwise_access(self, uses: Sequence[Use]) -> bool:
        view = self.view
        if view.reduction_loops or any(is_sparse(operand.type) for operand in self.op.operands):
            return False
        return all(view.indexing_maps[use.index].is_identity for use in uses)

    def is_repetitive_region(self, region: Region) -> bool:
        return True

    def bufferize(self, bufferizer: Bufferizer) -> None:
        if not self.view.is_on_tensors:
            raise self.op.create_error("op does not have pure tensor semantics")
        bufferizer.replace_with_buffer_form(self.op)


@BUFFERIZABLE.on(*find_ops_with_view("linalg", Softmax))
class SoftmaxModel(DestinationStyleModel):
    def reads_operand(self, use: Use, state: AnalysisState) -> bool:
        return use.index == 0

    def bufferize(self, bufferizer: Bufferizer) -> None:
        bufferizer.replace_with_buffer_form(self.op)
