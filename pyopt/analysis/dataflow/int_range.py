"""Integer range analysis."""

from typing import Final

from pyopt.analysis.dataflow.constants import ConstantAnalysis, analyze_constants
from pyopt.analysis.dataflow.solver import ForwardAnalysis
from pyopt.interfaces.control_flow import REGION_BRANCH
from pyopt.interfaces.int_range import INFER_INT_RANGE, get_range_width
from pyopt.interfaces.loop_like import LOOP_LIKE, LoopRange
from pyopt.ir.base import Attribute
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value
from pyopt.scalar.int_ranges import IntRange

_MAX_RANGE_UPDATES: Final = 32
"""How often the range of one value may grow before it is widened, which bounds the cost of any cycle."""


class IntRangeAnalysis(ForwardAnalysis[IntRange]):
    """Branches are decided by `constants`. A value of a non-integer type has a range of width 0."""

    def __init__(self, constants: ConstantAnalysis) -> None:
        super().__init__(constants.graph)
        self.constants = constants
        self._update_counts: dict[Value, int] = {}

    def get_unknown_state(self, value: Value) -> IntRange:
        return IntRange.get_full(get_range_width(value.type))

    def join_states(self, value: Value, old: IntRange, new: IntRange) -> IntRange:
        if old.contains(new):
            return old
        count = self._update_counts[value] = self._update_counts.get(value, 0) + 1
        return self.get_unknown_state(value) if count > _MAX_RANGE_UPDATES else old.union(new)

    def get_constant(self, value: Value) -> Attribute | None:
        return self.constants.get_constant(value)

    def _get_operand_ranges(self, op: Operation) -> list[IntRange]:
        return [self.states[operand] for operand in op.operands]

    def visit_operation(self, op: Operation) -> None:
        result = op.result
        model = INFER_INT_RANGE.match(op) if result.next is None and get_range_width(result.type) else None
        inferred = None if model is None else model.infer_result_range(self._get_operand_ranges(op))
        old = self.states.get(result)
        if inferred is None or (old is not None and not old.contains(inferred) and _is_yielded(result)):
            self.set_unknown(op.result_values)  # a loop-carried range that grows once tends to grow forever
        else:
            self.update(result, inferred)

    def visit_region_arguments(self, op: Operation, arguments: list[Value]) -> None:
        if not arguments or any(operand not in self.states for operand in op.operands):
            return
        known: dict[Value, IntRange | None] = {}
        if (model := INFER_INT_RANGE.match(op)) is not None:
            known.update(model.infer_argument_ranges(self._get_operand_ranges(op)))
        elif (loop := LOOP_LIKE.match(op)) is not None and REGION_BRANCH.is_implemented_by(op.kind):
            for variable, bounds in zip(loop.get_induction_variables(), loop.get_loop_ranges() or []):
                known[variable] = self._infer_induction_range(get_range_width(variable.type), bounds)
        for argument in arguments:
            state = known[argument] if argument in known else self.get_unknown_state(argument)
            if state is not None:
                self.update(argument, state)

    def _get_range(self, width: int, item: OpFoldResult) -> IntRange:
        return IntRange.from_constant(width, item) if isinstance(item, int) else self.states[item]

    def _infer_induction_range(self, width: int, bounds: LoopRange) -> IntRange | None:
        """Return the range of an induction variable, or None if its loop has no iterations."""
        lower, upper = self._get_range(width, bounds.lower), self._get_range(width, bounds.upper)
        if width == 0 or (not bounds.is_unsigned and self._get_range(width, bounds.step).smax < 0):
            return IntRange.get_full(width)
        if bounds.is_unsigned:
            return (
                IntRange.from_unsigned(width, lower.umin, upper.umax - 1) if lower.umin < upper.umax else None
            )
        return IntRange.from_signed(width, lower.smin, upper.smax - 1) if lower.smin < upper.smax else None


def _is_yielded(value: Value) -> bool:
    return any(user.kind.traits & Trait.TERMINATOR for user in value.users())


def analyze_int_ranges(root: Operation) -> dict[Value, IntRange]:
    """Return the range of each integer value under `root` that may be computed."""
    analysis = IntRangeAnalysis(analyze_constants(root))
    analysis.run()
    return {value: state for value, state in analysis.states.items() if state.width}
