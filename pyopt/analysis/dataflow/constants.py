"""Sparse conditional constant propagation, whose transfer function is each op's fold."""

from typing import Final

from pyopt.analysis.call_graph import CallGraph
from pyopt.analysis.dataflow.solver import ForwardAnalysis
from pyopt.ir.base import Attribute, Type
from pyopt.ir.locations import UNKNOWN
from pyopt.ir.operation import Operation
from pyopt.ir.registry import DIALECTS
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value
from pyopt.rewrite.folding import apply_folds
from pyopt.rewrite.patterns import FOLDS, Folded, InPlace


class ConstantState:
    """A constant `attr`, and the dialect of the op that produced it. Without `attr`, the value varies."""

    __slots__ = ("attr", "dialect")

    def __init__(self, attr: Attribute | None, dialect: str) -> None:
        self.attr = attr
        self.dialect = dialect

    def create_constant(self, type: Type) -> Operation | None:
        """Return a detached constant op of `type`, if the dialect has one."""
        if self.attr is None:
            return None
        materialize = DIALECTS[self.dialect].constant
        return None if materialize is None else materialize(self.attr, type, UNKNOWN)


NOT_CONSTANT: Final = ConstantState(None, "")


class ConstantAnalysis(ForwardAnalysis[ConstantState]):
    def __init__(self, graph: CallGraph) -> None:
        super().__init__(graph)
        self._detached_constants: dict[tuple[Attribute, Type], Value] = {}

    def get_unknown_state(self, value: Value) -> ConstantState:
        return NOT_CONSTANT

    def join_states(self, value: Value, old: ConstantState, new: ConstantState) -> ConstantState:
        return old if old.attr is new.attr else NOT_CONSTANT

    def get_constant(self, value: Value) -> Attribute | None:
        return self.states.get(value, NOT_CONSTANT).attr

    def visit_operation(self, op: Operation) -> None:
        if op.kind.traits & Trait.CONSTANT:
            self.update(op.result, ConstantState(op.result.constant, op.kind.dialect))
            return
        folded = None if op.regions or op.successors else self._fold_speculatively(op)
        if folded is None or isinstance(folded, InPlace):
            self.set_unknown(op.result_values)
        elif isinstance(folded, (Value, Attribute)):
            self._update_result(op, op.result, folded)
        else:
            for result, item in zip(op.results, folded):
                self._update_result(op, result, item)

    def _update_result(self, op: Operation, result: Value, folded: Value | Attribute) -> None:
        if isinstance(folded, Attribute):
            self.update(result, ConstantState(folded, op.kind.dialect))
            return
        self.add_dependency(op, folded)
        if folded in self.states:
            self.update(result, self.states[folded])

    def _fold_speculatively(self, op: Operation) -> Folded:
        """Fold a copy of `op` on the current constants, so that an in-place fold leaves `op` intact."""
        folds = FOLDS.get_for_kind(op.kind)
        if not folds:
            return None
        operands = [self._get_fold_operand(operand) for operand in op.operands]
        copy = Operation(op.kind, op.loc, list(operands), op.result_types, op.attrs)
        copy.parent = op.parent  # a fold may inspect the enclosing ops
        folded = apply_folds(copy, folds)
        copy.drop_references()
        if isinstance(folded, Value) and folded in operands:
            return op.operands[operands.index(folded)]
        return folded

    def _get_fold_operand(self, operand: Value) -> Value:
        """Return a detached constant for `operand` if its state is constant, otherwise `operand`."""
        state = self.states[operand]
        if state.attr is None or operand.constant is not None:
            return operand
        key = (state.attr, operand.type)
        if key not in self._detached_constants:
            constant = state.create_constant(operand.type)
            if constant is None:
                return operand
            self._detached_constants[key] = constant.result
            self.states[constant.result] = state
        return self._detached_constants[key]


def analyze_constants(root: Operation) -> ConstantAnalysis:
    """Return the constants and the executable blocks under `root`."""
    analysis = ConstantAnalysis(CallGraph(root))
    analysis.run()
    return analysis
