"""The sparse forward solver. It finds the executable blocks while it propagates a lattice element per value.

Control flow, between blocks, through regions and across calls, is handled here through interfaces. An
analysis supplies the lattice and the transfer function of the other ops.
"""

from heapq import heappop, heappush

from pyopt.analysis.call_graph import CallGraph, CallGraphNode
from pyopt.interfaces.control_flow import BRANCH, REGION_BRANCH, REGION_BRANCH_TERMINATOR, RegionBranch
from pyopt.ir.base import Attribute
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value
from pyopt.support.native import Generic, TypeVar, mypyc_attr

State = TypeVar("State")


@mypyc_attr(allow_interpreted_subclasses=True)
class ForwardAnalysis(Generic[State]):
    """An optimistic analysis of `graph.root`. After `run`, a value that is never computed has no state."""

    def __init__(self, graph: CallGraph) -> None:
        self.graph = graph
        self.states: dict[Value, State] = {}
        self.executable: set[Block] = set()
        self._dependents: dict[Value, dict[Operation, None]] = {}
        self._live_calls: dict[CallGraphNode, dict[Operation, None]] = {}
        self._live_returns: dict[CallGraphNode, dict[Operation, None]] = {}
        # Ops are visited in pre-order, so a loop converges before the ops after it are visited. An op of an
        # earlier function waits for the next sweep.
        self._ops = graph.root.walk()
        self._positions = {op: position for position, op in enumerate(self._ops)}
        self._function_starts = self._compute_function_starts()
        self._is_queued = [False] * len(self._ops)
        self._current_sweep: list[int] = []
        self._next_sweep: list[int] = []
        self._sweep_start = 0

    # The hooks of an analysis

    def get_unknown_state(self, value: Value) -> State:
        """Return the top element for `value`."""
        raise NotImplementedError

    def join_states(self, value: Value, old: State, new: State) -> State:
        """Return an upper bound of two states of `value`; `old` itself if it is one."""
        raise NotImplementedError

    def get_constant(self, value: Value) -> Attribute | None:
        """Return the constant that `value` is known to hold, which may decide a branch."""
        raise NotImplementedError

    def visit_operation(self, op: Operation) -> None:
        """Update the results of `op`, which is neither a call nor a branch. All its operands have states."""
        raise NotImplementedError

    def visit_region_arguments(self, op: Operation, arguments: list[Value]) -> None:
        """Update the entry block `arguments` of a region of `op` to which no operand is forwarded."""
        self.set_unknown(arguments)

    # Updates

    def update(self, value: Value, state: State) -> None:
        """Join `state` into the state of `value`, and revisit the users of `value` if that changes it."""
        old = self.states.get(value)
        if old is not None:
            state = self.join_states(value, old, state)
            if state is old:
                return
        self.states[value] = state
        use = value.first_use
        while use is not None:
            self._enqueue(use.owner)
            use = use.next
        if value in self._dependents:
            for op in self._dependents[value]:
                self._enqueue(op)

    def set_unknown(self, values: list[Value]) -> None:
        for value in values:
            self.update(value, self.get_unknown_state(value))

    def add_dependency(self, op: Operation, value: Value) -> None:
        """Revisit `op` whenever the state of `value`, which need not be its operand, changes."""
        self._dependents.setdefault(value, {})[op] = None

    # Scheduling

    def run(self) -> None:
        self._visit_regions(self.graph.root)
        while self._current_sweep or self._next_sweep:
            if not self._current_sweep:
                self._current_sweep, self._next_sweep = self._next_sweep, self._current_sweep
            position = heappop(self._current_sweep)
            self._is_queued[position] = False
            self._sweep_start = self._function_starts[position]
            self._visit(self._ops[position])

    def _compute_function_starts(self) -> list[int]:
        starts, start = [], 0
        for position, op in enumerate(self._ops):
            if op.kind.traits & Trait.FUNCTION:
                start = position
            starts.append(start)
        return starts

    def _enqueue(self, op: Operation) -> None:
        position = self._positions.get(op, -1)
        if position >= 0 and not self._is_queued[position] and op.parent in self.executable:
            self._is_queued[position] = True
            heappush(self._current_sweep if position >= self._sweep_start else self._next_sweep, position)

    def _mark_executable(self, block: Block) -> None:
        if block not in self.executable:
            self.executable.add(block)
            op = block.first
            while op is not None:
                self._enqueue(op)
                op = op.next

    # Control flow

    def _visit(self, op: Operation) -> None:
        branch = REGION_BRANCH.match(op) if op.regions else None
        if op.regions and branch is None:
            self._visit_regions(op)
        for operand in op.operands:
            if operand not in self.states:
                if op.kind.traits & Trait.UNREGISTERED:  # it may use its own result, in a graph region
                    break
                return
        if branch is not None:
            successors = branch.get_entry_successor_regions(self._get_operand_constants(op))
            self._enter_regions(branch, successors, branch.get_entry_successor_operands())
            return
        callee = self.graph.targets.get(op)
        if callee is not None:
            self._visit_call(op, callee)
        elif op.kind.traits & Trait.UNREGISTERED:
            self.set_unknown(op.result_values)
        elif op.first_result is not None:
            self.visit_operation(op)
        if op.successors:
            self._visit_branch(op)
        elif op.next is None and op.kind.traits & (Trait.TERMINATOR | Trait.UNREGISTERED):
            self._visit_exit(op)

    def _get_operand_constants(self, op: Operation) -> list[Attribute | None]:
        return [self.get_constant(operand) for operand in op.operands]

    def _forward(self, sources: list[Value] | None, targets: list[Value]) -> None:
        """Join the state of each source into its target. Without matching `sources`, targets are unknown."""
        if sources is None or len(sources) != len(targets):
            self.set_unknown(targets)
            return
        for source, target in zip(sources, targets):
            state = self.states[source] if source.type is target.type else self.get_unknown_state(target)
            self.update(target, state)

    def _visit_regions(self, op: Operation) -> None:
        """Assume that each region of `op` executes, unless `op` is a function whose callers are known."""
        node = self.graph.nodes.get(op)
        if node is None or node.has_unknown_callers:
            for region in op.regions:
                if region.blocks:
                    self._mark_executable(region.entry)
                    self.visit_region_arguments(op, region.entry.arg_values)

    def _visit_branch(self, op: Operation) -> None:
        branch = BRANCH.match(op)
        taken = None if branch is None else branch.get_successor_for_operands(self._get_operand_constants(op))
        groups = None if branch is None else branch.get_successor_operands()
        for index, block in enumerate(op.successors):
            if taken is None or block is taken:
                self._mark_executable(block)
                self._forward(None if groups is None else groups[index], block.arg_values)

    def _enter_regions(
        self, branch: RegionBranch, successors: list[Region | None], operands: list[Value] | None
    ) -> None:
        for region in successors:
            if region is not None and not region.blocks:
                region = None
            inputs = branch.get_successor_inputs(region)
            self._forward(operands, inputs)
            values = branch.op.result_values if region is None else region.entry.arg_values
            others = [] if len(values) == len(inputs) else [value for value in values if value not in inputs]
            if region is None:
                self.set_unknown(others)
            else:
                self._mark_executable(region.entry)
                self.visit_region_arguments(branch.op, others)

    def _visit_call(self, op: Operation, callee: CallGraphNode) -> None:
        entry = callee.region.entry
        self._mark_executable(entry)
        self._forward(self.graph.get_call_arguments(op), entry.arg_values)
        calls = self._live_calls.setdefault(callee, {})
        if op not in calls:
            calls[op] = None
            for terminator in self._live_returns.get(callee, {}):
                self._return_to(terminator, op)

    def _return_to(self, terminator: Operation, call: Operation) -> None:
        is_return = terminator.kind.traits & Trait.RETURN_LIKE != 0
        self._forward(terminator.operands if is_return else None, call.result_values)

    def _visit_exit(self, op: Operation) -> None:
        """Visit a terminator that leaves its region."""
        parent = op.parent_op
        assert parent is not None
        node = self.graph.nodes.get(parent)
        if node is not None:
            self._live_returns.setdefault(node, {})[op] = None
            for call in self._live_calls.get(node, {}):
                self._return_to(op, call)
        elif (branch := REGION_BRANCH.match(parent)) is not None:
            terminator = REGION_BRANCH_TERMINATOR.match(op)
            if terminator is None:
                self._enter_regions(branch, branch.get_successor_regions(op.parent_region), None)
            else:
                successors = terminator.get_successor_regions(self._get_operand_constants(op))
                self._enter_regions(branch, successors, terminator.get_successor_operands())
