"""Ops on tensors that One-Shot Bufferize can analyze and rewrite to ops on memrefs."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Final

from pyopt.interfaces.control_flow import BRANCH, REGION_BRANCH
from pyopt.interfaces.destination_style import DESTINATION_STYLE
from pyopt.interfaces.interface import Interface
from pyopt.interfaces.loop_like import LOOP_LIKE
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.types import BaseMemRefType, TensorType, UnrankedTensorType
from pyopt.ir.values import BlockArgument, Result, Use, Value
from pyopt.ir.view import View

if TYPE_CHECKING:
    from pyopt.dialects.bufferization.analysis_state import AnalysisState
    from pyopt.dialects.bufferization.bufferizer import Bufferizer


class BufferRelation:
    """How the buffer of a value relates to the buffer of an operand that bufferizes in place."""

    UNKNOWN: Final = 0  # they may overlap
    MAYBE_EQUIVALENT: Final = 1  # the value is the whole buffer of this operand or of another
    EQUIVALENT: Final = 2


type AliasingValue = tuple[Value, int]
type AliasingOperand = tuple[Use, int]


def is_tensor(value: Value) -> bool:
    return isinstance(value.type, TensorType)


def get_tensor_uses(op: Operation) -> list[Use]:
    """Return the operands of `op` that are tensors."""
    return [use for use in op.get_operand_uses() if isinstance(op.operands[use.index].type, TensorType)]


def has_tensor_values(op: Operation) -> bool:
    """Return whether an operand, a result or a block argument of `op` is a tensor."""
    for operand in op.operands:
        if isinstance(operand.type, TensorType):
            return True
    result = op.first_result
    while result is not None:
        if isinstance(result.type, TensorType):
            return True
        result = result.next
    return bool(op.regions) and any(
        is_tensor(argument) for region in op.regions for block in region.blocks for argument in block.args
    )


class UnknownOpModel(View):
    """The worst-case behaviour, which is assumed of an op that has no model or that the filter excludes.

    Each `use` is a tensor operand of the op. Each `value` is a tensor result or block argument of the op.
    """

    is_bufferizable: ClassVar[bool] = False
    supports_unstructured_control_flow: ClassVar[bool] = False

    def has_tensor_semantics(self) -> bool:
        return has_tensor_values(self.op)

    def reads_operand(self, use: Use, state: AnalysisState) -> bool:
        """Return whether the op depends on the contents of the buffer of `use`."""
        return True

    def writes_operand(self, use: Use, state: AnalysisState) -> bool:
        """Return whether the op writes to the buffer of `use` if that bufferizes in place."""
        return True

    def get_aliasing_values(self, use: Use, state: AnalysisState) -> Sequence[AliasingValue]:
        """Return the values that may share the buffer of `use`, each with its `BufferRelation`."""
        values = self.op.result_values
        for region in self.op.regions:
            values += region.entry.args if region.blocks else []
        return [(value, BufferRelation.UNKNOWN) for value in values if is_tensor(value)]

    def get_aliasing_operands(self, value: Value, state: AnalysisState) -> Sequence[AliasingOperand]:
        """Return the operands, of this op or of nested terminators, whose buffer `value` may share."""
        return [
            (use, relation)
            for use in get_tensor_uses(self.op)
            for alias, relation in self.get_aliasing_values(use, state)
            if alias is value
        ]

    def get_aliasing_results(self, state: AnalysisState) -> Sequence[tuple[Value, Value]]:
        """Return the pairs of results that may share a buffer, however the operands bufferize."""
        return ()

    def defines_contents(self, result: Result, state: AnalysisState) -> bool:
        """Return whether the op writes the contents of `result`, as opposed to forwarding or
        omitting them.
        """
        return True

    def is_writable(self, value: Value, state: AnalysisState) -> bool:
        """Return whether later ops may write to the buffer of `value`."""
        return False

    def must_bufferize_in_place(self, use: Use) -> bool:
        return False

    def is_elementwise_access(self, uses: Sequence[Use]) -> bool:
        """Return whether the op reads each element of `uses` before it writes that element, and
        never after.
        """
        return False

    def is_repetitive_region(self, region: Region) -> bool:
        """Return whether one execution of the op may execute `region` more than once."""
        branch = REGION_BRANCH.match(self.op)
        return LOOP_LIKE.match(self.op) is not None if branch is None else branch.is_repetitive_region(region)

    def is_parallel_region(self, region: Region) -> bool:
        """Return whether executions of `region` may overlap in time."""
        loop = LOOP_LIKE.match(self.op)
        return loop is not None and loop.is_parallel()

    def verify_analysis(self, state: AnalysisState) -> None:
        """Raise DiagnosticError if the op cannot be bufferized with the decisions in `state`."""

    def resolve_conflicts(self, bufferizer: Bufferizer, state: AnalysisState) -> None:
        """Insert the tensor copies after which every operand can bufferize in place."""
        bufferizer.copy_out_of_place_operands(self.op, state)

    def get_buffer_type(self, value: Value, bufferizer: Bufferizer) -> BaseMemRefType | None:
        """Return the type of the buffer of `value`, or None for that of its equivalent operand, if any."""
        return None

    def bufferize(self, bufferizer: Bufferizer) -> None:
        """Replace the op by ops on buffers. The insertion point is just before it."""


class Bufferizable(UnknownOpModel):
    """The base of every model. By default the op reads its tensor operands, and its results are new
    buffers.
    """

    is_bufferizable: ClassVar[bool] = True

    def writes_operand(self, use: Use, state: AnalysisState) -> bool:
        return False

    def get_aliasing_values(self, use: Use, state: AnalysisState) -> Sequence[AliasingValue]:
        return ()

    def defines_contents(self, result: Result, state: AnalysisState) -> bool:
        uses = [use for use, _ in self.get_aliasing_operands(result, state)]
        if not uses or any(state.writes_operand(use) for use in uses):
            return True
        return bool(self.op.regions) and state.has_definition_inside(self.op, uses)

    def is_writable(self, value: Value, state: AnalysisState) -> bool:
        return isinstance(value, Result)

    def must_bufferize_in_place(self, use: Use) -> bool:
        """An unranked tensor cannot be copied."""
        return isinstance(use.value.type, UnrankedTensorType)


class DestinationStyleModel(Bufferizable):
    """A destination-style op: it writes its inits, and each result is the buffer of its init."""

    def _get_first_init_index(self) -> int:
        view = DESTINATION_STYLE.match(self.op)
        assert view is not None, f"'{self.op.name}' is not a destination-style op"
        return view.get_init_range()[0]

    def writes_operand(self, use: Use, state: AnalysisState) -> bool:
        return 0 <= use.index - self._get_first_init_index() < len(self.op.results)

    def get_aliasing_values(self, use: Use, state: AnalysisState) -> Sequence[AliasingValue]:
        index, results = use.index - self._get_first_init_index(), self.op.results
        return [(results[index], BufferRelation.EQUIVALENT)] if 0 <= index < len(results) else ()

    def defines_contents(self, result: Result, state: AnalysisState) -> bool:
        return True


class ViewModel(Bufferizable):
    """An op whose result is the buffer of its first operand, which it does not access."""

    relation: ClassVar[int] = BufferRelation.EQUIVALENT

    def reads_operand(self, use: Use, state: AnalysisState) -> bool:
        return False

    def get_aliasing_values(self, use: Use, state: AnalysisState) -> Sequence[AliasingValue]:
        return [(self.op.result, self.relation)] if use.index == 0 else ()


def get_forwarded_uses(branch_op: Operation) -> list[tuple[Use, BlockArgument]]:
    """Return each operand that the `Branch` op `branch_op` forwards, with the argument that receives it."""
    branch = BRANCH.match(branch_op)
    if branch is None:
        return []
    arguments = [argument for block in branch_op.successors for argument in block.args]
    return list(zip(branch_op.get_operand_uses()[len(branch.get_condition_operands()) :], arguments))


def get_incoming_uses(block: Block, index: int) -> list[Use]:
    """Return the branch operands that are forwarded to argument `index` of `block`."""
    return [
        use
        for branch_op in reversed(block.branches)
        for use, argument in get_forwarded_uses(branch_op)
        if argument is block.args[index]
    ]


class UnstructuredControlFlowModel(Bufferizable):
    """An op whose regions may have several blocks. Their arguments are the buffers that branches forward."""

    supports_unstructured_control_flow: ClassVar[bool] = True

    def get_aliasing_operands(self, value: Value, state: AnalysisState) -> Sequence[AliasingOperand]:
        assert isinstance(value, BlockArgument)
        return [(use, BufferRelation.MAYBE_EQUIVALENT) for use in get_incoming_uses(value.block, value.index)]

    def get_buffer_type(self, value: Value, bufferizer: Bufferizer) -> BaseMemRefType | None:
        return bufferizer.infer_block_argument_type(value) if isinstance(value, BlockArgument) else None


BUFFERIZABLE: Final = Interface("bufferizable", UnknownOpModel)
