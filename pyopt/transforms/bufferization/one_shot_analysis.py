"""The in-place analysis: for each tensor operand, whether its op may use that tensor's buffer itself.

An operand is in place unless merging its alias set with those of the op's results creates a read-after-write
conflict, a write to a read-only buffer, or a data race. No set has a conflict before a merge, so only pairs
of accesses from different sets are tested, and of those only the pairs whose live ranges overlap.
"""

from collections.abc import Sequence

from pyopt.dialects.bufferization.analysis_state import AnalysisState
from pyopt.dialects.bufferization.ops import TO_TENSOR
from pyopt.dialects.bufferization.options import BufferizationOptions
from pyopt.interfaces.bufferizable import BufferRelation, get_tensor_uses, is_tensor
from pyopt.ir.operation import Operation
from pyopt.ir.values import Result, Use, Value
from pyopt.transforms.bufferization.alias_sets import Access, AccessIndex, AliasSet
from pyopt.transforms.bufferization.conflicts import find_overwritten_definition
from pyopt.transforms.bufferization.heuristics import order_ops
from pyopt.transforms.bufferization.program_order import ProgramOrder


class Conflict:
    """Why an operand is out of place.

    `read` would see `write` in place of `definition`. Without a `read`, `definition` is a read-only tensor.
    Without either, the write is a data race.
    """

    __slots__ = ("definition", "read", "write")

    def __init__(self, definition: Value | None, read: Use | None = None, write: Use | None = None) -> None:
        self.definition = definition
        self.read = read
        self.write = write


def verify_structured_control_flow(state: AnalysisState, op: Operation) -> None:
    """Raise an error if `op` has a region with several blocks that its model cannot handle."""
    if any(len(region.blocks) > 1 for region in op.regions):
        model = state.get_model(op)
        if model.is_bufferizable and not model.supports_unstructured_control_flow:
            raise op.error(
                "op or BufferizableOpInterface implementation does not support unstructured control flow, "
                "but at least one region has multiple blocks"
            )


class OneShotAnalysis(AnalysisState):
    """The decisions for the ops that `analyze` has been called on."""

    def __init__(self, options: BufferizationOptions) -> None:
        super().__init__(options)
        self.is_analyzed = True
        self.in_place_uses: set[Use] = set()
        self.conflicts: dict[
            Use, Conflict
        ] = {}  # of each out-of-place operand, in the order of the decisions
        self.merges: list[tuple[Value, Value]] = []  # of alias sets, in order
        self._order = ProgramOrder(self)
        self._alias_sets: dict[Value, AliasSet] = {}
        self._equivalence_parents: dict[Value, Value] = {}
        self._undefined_uses: set[Use] = set()

    # Queries

    def is_in_place(self, use: Use) -> bool:
        return use in self.in_place_uses

    def are_equivalent(self, first: Value, second: Value) -> bool:
        return self._find_equivalence_root(first) is self._find_equivalence_root(second)

    def are_aliasing(self, first: Value, second: Value) -> bool:
        return self.get_set(first) is self.get_set(second)

    def get_alias_set(self, value: Value) -> Sequence[Value]:
        return self.get_set(value).members

    def is_value_written(self, value: Value) -> bool:
        return self.get_set(value).writes.count > 0

    def has_undefined_contents(self, use: Use) -> bool:
        return use in self._undefined_uses

    def get_set(self, value: Value) -> AliasSet:
        alias_set = self._alias_sets.get(value)
        if alias_set is None:
            alias_set = self._alias_sets[value] = AliasSet(value)
            if not self.is_writable(value):
                alias_set.read_only_value = value
        return alias_set

    def _find_equivalence_root(self, value: Value) -> Value:
        parents = self._equivalence_parents
        while value in parents:
            parent = parents[value]
            parents[value] = parents.get(parent, parent)
            value = parent
        return value

    # The analysis

    def analyze(self, root: Operation) -> list[Operation]:
        """Decide the operands of the ops in `root`, and return those ops that have tensor semantics."""
        self._order.add_root(root)
        tensor_ops = []
        for op in root.walk_post_order():
            if op.regions:
                verify_structured_control_flow(self, op)
            if self.get_model(op).has_tensor_semantics():
                tensor_ops.append(op)
        uses = {op: get_tensor_uses(op) for op in tensor_ops}
        for op in tensor_ops:
            for use in uses[op]:
                self._record_read(use)
        self._apply_constraints(uses)
        for op in order_ops(self, root, tensor_ops):
            for use in uses[op]:
                if use not in self.in_place_uses:
                    self._decide_operand(use)
        for op in tensor_ops:
            if self.get_model(op).is_bufferizable:
                for result in op.results:
                    self._record_equivalence(result)
        for op in tensor_ops:
            self.get_model(op).verify_analysis(self)
        return tensor_ops

    def _record_read(self, use: Use) -> None:
        definitions = self.find_definitions(use.value)
        if not definitions:
            self._undefined_uses.add(use)
        # An op that only creates an alias counts as a read if that alias is read: it may become a copy.
        if self.reads_operand(use) or (
            not self.writes_operand(use)
            and any(self.is_value_read(alias) for alias, _ in self.get_aliasing_values(use))
        ):
            alias_set = self.get_set(use.value)
            alias_set.is_read = True
            if definitions:
                start, end = self._order.get_live_range(use.owner, definitions)
                alias_set.reads.add(Access(use, start, end))

    def _apply_constraints(self, uses: dict[Operation, list[Use]]) -> None:
        """Make the operands in place that must be, and raise an error if that creates a conflict."""
        forced_writes = []
        for op, operands in uses.items():
            model = self.get_model(op)
            for first, second in model.get_aliasing_results(self):
                self._merge(first, second)
            for use in operands:
                if model.must_bufferize_in_place(use):
                    write = self._create_write(use)
                    self._make_in_place(use, write)
                    if write is not None:
                        forced_writes.append(write)
        conflicting_sets = {
            self.get_set(write.use.value) for write in forced_writes if self._find_forced_conflict(write)
        }
        for op, operands in uses.items():
            model = self.get_model(op)
            to_tensor = TO_TENSOR.match(op) if model.is_bufferizable else None
            if to_tensor is not None and to_tensor.restrict is None and op.is_used:
                raise op.error("to_tensor ops without `restrict` are not supported by One-Shot Analysis")
            for use in operands if forced_writes and model.is_bufferizable else ():
                sets = self._get_sets_to_merge(use)
                if not conflicting_sets.isdisjoint(sets):
                    raise op.error("not bufferizable under the given constraints: cannot avoid RaW conflict")
                if use in self.in_place_uses and sets[0].writes.count and sets[0].read_only_value is not None:
                    raise op.error(
                        "not bufferizable under the given constraints: would write to read-only buffer"
                    )

    def _find_forced_conflict(self, write: Access) -> bool:
        alias_set = self.get_set(write.use.value)
        if alias_set.is_read and alias_set.has_racing_write:
            return True
        return self._find_conflict_with_write(alias_set.reads, write) is not None

    def _create_write(self, use: Use) -> Access | None:
        if not self.writes_operand(use):
            return None
        return Access(use, self._order.starts[use.owner], self._order.ends[use.owner])

    def _get_sets_to_merge(self, use: Use) -> list[AliasSet]:
        sets = [self.get_set(use.value)]
        for alias, _ in self.get_aliasing_values(use):
            if (alias_set := self.get_set(alias)) not in sets:
                sets.append(alias_set)
        return sets

    def _decide_operand(self, use: Use) -> None:
        write = self._create_write(use)
        conflict = self._find_conflict(self._get_sets_to_merge(use), write)
        if conflict is None:
            self._make_in_place(use, write)
        else:
            self.conflicts[use] = conflict

    def _find_conflict(self, sets: list[AliasSet], write: Access | None) -> Conflict | None:
        """Return a conflict that the union of `sets` would have, with the new `write` if there is one."""
        if write is None and not any(alias_set.writes.count for alias_set in sets):
            return None
        for alias_set in sets:
            if alias_set.read_only_value is not None:
                return Conflict(alias_set.read_only_value)
        if any(alias_set.is_read for alias_set in sets) and (
            any(alias_set.has_racing_write for alias_set in sets)
            or (write is not None and self._is_racing(write.use))
        ):
            return Conflict(None)
        for read_set in sets:
            conflict = None if write is None else self._find_conflict_with_write(read_set.reads, write)
            for write_set in sets:
                if conflict is None and write_set is not read_set:
                    conflict = self._find_conflict_between(read_set.reads, write_set.writes)
            if conflict is not None:
                return conflict
        return None

    def _find_conflict_with_write(self, reads: AccessIndex, write: Access) -> Conflict | None:
        for read in reads.find_overlapping(write):
            definition = find_overwritten_definition(self, self._order, read.use, write.use)
            if definition is not None:
                return Conflict(definition, read.use, write.use)
        return None

    def _find_conflict_between(self, reads: AccessIndex, writes: AccessIndex) -> Conflict | None:
        """Test the pairs of `reads` and `writes` by looking up each access of the smaller index."""
        if writes.count <= reads.count:
            for write in writes.list_all():
                if (conflict := self._find_conflict_with_write(reads, write)) is not None:
                    return conflict
            return None
        for read in reads.list_all():
            for write in writes.find_overlapping(read):
                definition = find_overwritten_definition(self, self._order, read.use, write.use)
                if definition is not None:
                    return Conflict(definition, read.use, write.use)
        return None

    def _is_racing(self, write: Use) -> bool:
        """Return whether `write` is in a parallel region, and its tensor may come from outside it."""
        if not self.options.check_parallel_regions:
            return False
        region = self._order.get_context(write.owner.parent).parallel_region
        if region is None:
            return False
        sources = self.find_in_reverse_chain(write, self.is_definition)
        return any(
            self._order.get_context(value.parent_block).parallel_region is not region for value in sources
        )

    def _make_in_place(self, use: Use, write: Access | None) -> None:
        self.in_place_uses.add(use)
        if write is not None:
            alias_set = self.get_set(use.value)
            alias_set.writes.add(write)
            alias_set.has_racing_write = alias_set.has_racing_write or self._is_racing(use)
        for alias, _ in self.get_aliasing_values(use):
            self._merge(use.value, alias)

    def _merge(self, first: Value, second: Value) -> None:
        larger, smaller = self.get_set(first), self.get_set(second)
        if larger is smaller:
            return
        self.merges.append((first, second))
        if larger.weight < smaller.weight:
            larger, smaller = smaller, larger
        larger.absorb(smaller)
        for member in smaller.members:
            self._alias_sets[member] = larger

    def _record_equivalence(self, result: Result) -> None:
        """Record that `result` is the buffer of an operand, if that holds whichever operand it aliases."""
        aliases = self.get_aliasing_operands(result) if is_tensor(result) else ()
        in_place = [(use.value, relation) for use, relation in aliases if use in self.in_place_uses]
        sources = [value for value, relation in in_place if relation == BufferRelation.EQUIVALENT]
        if not sources and aliases and len(in_place) == len(aliases):
            first = in_place[0][0]
            if all(relation and self.are_equivalent(value, first) for value, relation in in_place):
                sources = [first]
        if sources and not self.are_equivalent(result, sources[0]):
            self._equivalence_parents[self._find_equivalence_root(result)] = self._find_equivalence_root(
                sources[0]
            )
