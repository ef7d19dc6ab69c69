"""The queries on tensor use-def chains that bufferization models and the in-place analysis share."""

from collections.abc import Callable, Sequence

from pyopt.dialects.bufferization import ops
from pyopt.dialects.bufferization.options import BufferizationOptions
from pyopt.interfaces.bufferizable import AliasingOperand, AliasingValue, UnknownOpModel
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.values import Result, Use, Value
from pyopt.support.native import mypyc_attr


def get_owner(value: Value) -> Operation:
    """Return the op of which `value` is a result or a block argument."""
    if isinstance(value, Result):
        return value.op
    block = value.parent_block
    owner = None if block is None else block.parent_op
    assert owner is not None, "the block argument is detached"
    return owner


class FunctionSummary:
    """What callers may assume of an analyzed function. Arguments and results are given by index."""

    def __init__(self) -> None:
        self.read_arguments: set[int] = set()
        self.written_arguments: set[int] = set()
        self.aliasing_results: dict[int, list[int]] = {}  # by argument
        self.equivalent_arguments: dict[int, int] = {}  # by result
        self.aliasing_result_pairs: list[tuple[int, int]] = []
        self.constant_results: set[int] = set()  # which may be read-only buffers


@mypyc_attr(allow_interpreted_subclasses=True)
class AnalysisState:
    """The state without an analysis, as under `copy-before-write`: every written operand is out of place."""

    def __init__(self, options: BufferizationOptions) -> None:
        self.options = options
        self.symbol_tables = SymbolTableCollection()
        self.function_summaries: dict[Operation, FunctionSummary] = {}
        self.is_analyzed = False
        self._models: dict[Operation, UnknownOpModel] = {}
        self._is_read: dict[Value, bool] = {}
        self._is_definition: dict[Value, bool] = {}
        self._definitions: dict[Value, list[Value]] = {}

    def get_model(self, op: Operation) -> UnknownOpModel:
        model = self._models.get(op)
        if model is None:
            model = self._models[op] = self.options.get_model(op)
        return model

    def reads_operand(self, use: Use) -> bool:
        return self.get_model(use.owner).reads_operand(use, self)

    def writes_operand(self, use: Use) -> bool:
        return self.get_model(use.owner).writes_operand(use, self)

    def get_aliasing_values(self, use: Use) -> Sequence[AliasingValue]:
        return self.get_model(use.owner).get_aliasing_values(use, self)

    def get_aliasing_operands(self, value: Value) -> Sequence[AliasingOperand]:
        return self.get_model(get_owner(value)).get_aliasing_operands(value, self)

    def is_writable(self, value: Value) -> bool:
        return self.get_model(get_owner(value)).is_writable(value, self)

    def is_in_place(self, use: Use) -> bool:
        return use.owner.kind is ops.TO_BUFFER or not self.writes_operand(use)

    def are_equivalent(self, first: Value, second: Value) -> bool:
        """Return whether `first` and `second` are known to bufferize to the same buffer."""
        return False

    def get_alias_set(self, value: Value) -> Sequence[Value]:
        """Return the values that may share a buffer with `value`, according to the analysis."""
        return [value]

    def is_value_written(self, value: Value) -> bool:
        """Return whether an op may write in place to the buffer of `value`."""
        return True

    def has_undefined_contents(self, use: Use) -> bool:
        return False

    def is_value_read(self, value: Value) -> bool:
        """Return whether an op reads `value`, directly or through ops that only create aliases."""
        known = self._is_read
        if value in known:
            return known[value]
        predecessors: dict[Value, Value | None] = {value: None}
        worklist = [value]
        while worklist:
            current = worklist.pop()
            use = current.first_use
            while use is not None:
                is_read = self.reads_operand(use)
                if not is_read and not self.writes_operand(use):
                    for alias, _ in self.get_aliasing_values(use):
                        if alias in known:
                            is_read = is_read or known[alias]
                        elif alias not in predecessors:
                            predecessors[alias] = current
                            worklist.append(alias)
                if is_read:
                    on_path: Value | None = current
                    while on_path is not None:
                        known[on_path] = True
                        on_path = predecessors[on_path]
                    return True
                use = use.next
        for unread in predecessors:
            known[unread] = False
        return False

    def is_definition(self, value: Value) -> bool:
        """Return whether `value` is a block argument, or a result whose contents its op writes."""
        if not isinstance(value, Result):
            return True
        result = self._is_definition.get(value)
        if result is None:
            result = self._is_definition[value] = self.get_model(value.op).defines_contents(value, self)
        return result

    def has_definition_inside(self, op: Operation, uses: Sequence[Use]) -> bool:
        """Return whether the contents of one of `uses` may be defined in a region of `op`."""
        return any(op.defines(definition) for use in uses for definition in self.find_definitions(use.value))

    def find_definitions(self, value: Value) -> list[Value]:
        """Return the definitions whose contents `value` may have. There are none if it is uninitialized."""
        definitions = self._definitions.get(value)
        if definitions is not None:
            return definitions
        found: dict[Value, None] = {}
        visited = {value}
        worklist = [value]
        while worklist:
            current = worklist.pop()
            if current in self._definitions:
                found.update(dict.fromkeys(self._definitions[current]))
            elif self.is_definition(current):
                found[current] = None
            else:
                for use, _ in self.get_aliasing_operands(current):
                    if use.value not in visited:
                        visited.add(use.value)
                        worklist.append(use.value)
        definitions = self._definitions[value] = list(found)
        return definitions

    def find_in_reverse_chain(
        self,
        start: Use,
        predicate: Callable[[Value], bool],
        can_follow: Callable[[Value, Use, int], bool] | None = None,
        visited_uses: list[Use] | None = None,
    ) -> list[Value]:
        """Follow aliasing operands upward from `start`, and return the value at which each path ends.

        A path ends at a value that satisfies `predicate`, at an unknown op, where it joins another path, and
        where `can_follow(value, operand, relation)` is false. `visited_uses` receives the operands followed.
        """
        ends: dict[Value, None] = {}
        visited: set[Value] = set()
        worklist = {start.value: None}
        uses = [] if visited_uses is None else visited_uses
        uses.append(start)
        while worklist:
            value = worklist.popitem()[0]
            is_end = value in visited or predicate(value)
            visited.add(value)
            model = self.get_model(get_owner(value))
            aliases = () if is_end or not model.is_bufferizable else model.get_aliasing_operands(value, self)
            if not aliases:
                ends[value] = None
            for use, relation in aliases:
                if can_follow is None or can_follow(value, use, relation):
                    worklist[use.value] = None
                    uses.append(use)
                else:
                    ends[value] = None
        return list(ends)

    def can_omit_copy(self, use: Use) -> bool:
        """Return whether the new buffer of the out-of-place operand `use` may be left uninitialized."""
        if self.has_undefined_contents(use):
            return True
        if self.reads_operand(use):
            return False
        return self.writes_operand(use) or not any(
            self.is_value_read(alias) for alias, _ in self.get_aliasing_values(use)
        )
