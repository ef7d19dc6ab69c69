"""Liveness: the values on which a side effect, a branch or the result of a public function depends."""

from pyopt.analysis.call_graph import CallGraphNode
from pyopt.analysis.dataflow.constants import ConstantAnalysis
from pyopt.interfaces.control_flow import BRANCH, REGION_BRANCH, REGION_BRANCH_TERMINATOR, RegionBranch
from pyopt.interfaces.edges import get_region_edges
from pyopt.interfaces.function import FUNCTION_LIKE
from pyopt.interfaces.side_effects import get_effect_kinds, would_be_trivially_dead
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value


def _has_fixed_signature(node: CallGraphNode) -> bool:
    """Return whether the function `node` must keep all its arguments and results."""
    function = FUNCTION_LIKE.match(node.op)
    if node.has_unknown_callers or function is None or function.is_variadic():
        return True
    argument_count = len(node.region.entry.args)
    return any(call.successors or len(call.operands) != argument_count for call in node.calls)


class LivenessAnalysis:
    """`live` holds the live values. A use in a block that is not executable keeps nothing live."""

    def __init__(self, constants: ConstantAnalysis) -> None:
        self.graph = constants.graph
        self.executable = constants.executable
        self.live: set[Value] = set()
        self._worklist: list[Value] = []
        self._sources: dict[Value, list[Value]] = {}  # the values that are live if the key is
        self.fixed_signatures = {node for node in self.graph.nodes.values() if _has_fixed_signature(node)}
        self._effects: dict[Operation, int] = {}
        self._non_removable: set[Operation] = set()
        for op in self.graph.root.walk():
            if op.parent in self.executable:
                self._visit(op)
        while self._worklist:
            value = self._worklist.pop()
            if value not in self.live:
                self.live.add(value)
                self._worklist += self._sources.get(value, [])

    def has_memory_effects(self, op: Operation) -> bool:
        return get_effect_kinds(op, self._effects) != 0

    def _add_forwarding(self, sources: list[Value], targets: list[Value]) -> None:
        if len(sources) != len(targets):
            self._worklist += sources
        for source, target in zip(sources, targets):
            self._sources.setdefault(target, []).append(source)

    def _add_operands(self, op: Operation, operands: list[Value], is_always_live: bool) -> None:
        if is_always_live:
            self._worklist += operands
        elif operands:
            for result in op.results:
                self._sources.setdefault(result, []).extend(operands)

    def _visit(self, op: Operation) -> None:
        if (callee := self.graph.targets.get(op)) is not None:
            arguments = self.graph.get_call_arguments(op)
            if callee in self.fixed_signatures:
                self._worklist += op.operands
            self._add_forwarding(arguments, callee.region.entry.arg_values)
        elif op.successors and (branch := BRANCH.match(op)) is not None:
            self._worklist += branch.get_condition_operands()
            for values, block in zip(branch.get_successor_operands(), op.successors):
                self._add_forwarding(values, block.arg_values)
        elif op.regions and (region_branch := REGION_BRANCH.match(op)) is not None:
            self._visit_region_branch(region_branch)
        elif op.kind.traits & Trait.TERMINATOR:
            self._visit_terminator(op)
        else:
            parent = op.parent_op
            is_in_terminator = parent is not None and parent.has_trait(Trait.TERMINATOR)
            is_removable = would_be_trivially_dead(op, self._non_removable) and not is_in_terminator
            self._add_operands(op, op.operands, not is_removable)

    def _visit_region_branch(self, branch: RegionBranch) -> None:
        op = branch.op
        control_count = len(op.operands) - len(branch.get_entry_successor_operands())
        control_values = op.operands[:control_count]
        edges = get_region_edges(branch)
        inputs = {value for edge in edges for value in edge.inputs}
        for region in op.regions:
            if region.blocks and region.entry in self.executable:
                control_values += [argument for argument in region.entry.args if argument not in inputs]
        self._add_operands(op, control_values, self.has_memory_effects(op))
        for edge in edges:
            if edge.source.parent in self.executable:
                self._add_forwarding(edge.operands, edge.inputs)

    def _visit_terminator(self, op: Operation) -> None:
        parent = op.parent_op
        assert parent is not None
        node = self.graph.nodes.get(parent)
        terminator = REGION_BRANCH_TERMINATOR.match(op)
        if node is not None and op.has_trait(Trait.RETURN_LIKE) and node not in self.fixed_signatures:
            for call in node.calls:
                self._add_forwarding(op.operands, call.result_values)
        elif terminator is not None and REGION_BRANCH.is_implemented_by(parent.kind):
            control_count = len(op.operands) - len(terminator.get_successor_operands())
            self._add_operands(parent, op.operands[:control_count], self.has_memory_effects(parent))
        else:
            self._worklist += op.operands
