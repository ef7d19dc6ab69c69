"""Which memrefs may share an allocation.

`may_alias` looks only through view ops, and needs no setup. `BufferViewFlow` also follows control flow.
"""

from collections.abc import Iterable

from pyopt.interfaces.call import CALL_LIKE
from pyopt.interfaces.control_flow import BRANCH, REGION_BRANCH
from pyopt.interfaces.edges import get_region_edges
from pyopt.interfaces.side_effects import FREE, has_effect_on, is_allocation
from pyopt.interfaces.view_like import VIEW_LIKE
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import BaseMemRefType
from pyopt.ir.values import BlockArgument, Value


def is_buffer(value: Value) -> bool:
    return isinstance(value.type, BaseMemRefType)


def is_function_argument(value: Value) -> bool:
    if not isinstance(value, BlockArgument):
        return False
    owner = value.block.parent_op
    return owner is not None and owner.has_trait(Trait.FUNCTION) and owner.regions[0].entry is value.block


def get_view_base(value: Value) -> Value:
    """Return the first value up the chain of view ops from `value` that is not a view."""
    while (view := VIEW_LIKE.defining(value)) is not None and view.get_view_result() is value:
        value = view.get_view_source()
    return value


def _is_new_allocation(value: Value) -> bool:
    """Return whether `value` is an allocation that cannot reuse the memory of an operand, as a
    realloc may.
    """
    op = value.defining_op
    return (
        op is not None and is_allocation(value) and not any(has_effect_on(op, FREE, v) for v in op.operands)
    )


def may_alias(first: Value, second: Value) -> bool:
    """Return False only if the memrefs `first` and `second` are known to be in different allocations.

    Two function arguments may alias each other, and any global.
    """
    first, second = get_view_base(first), get_view_base(second)
    if first is second:
        return True
    for allocation, other in ((first, second), (second, first)):
        if _is_new_allocation(allocation):
            op = other.defining_op
            is_from_outside = is_function_argument(other) or (
                op is not None and op.name == "memref.get_global"
            )
            if is_from_outside or _is_new_allocation(other):
                return False
    return True


class _Origins:
    """The terminal buffers that a value may be a view of, and what all of them have in common."""

    __slots__ = ("are_allocations", "are_allocations_or_arguments", "terminals")

    def __init__(self, terminals: set[Value]) -> None:
        self.terminals = terminals
        others = [value for value in terminals if not is_allocation(value)]
        self.are_allocations = not others
        self.are_allocations_or_arguments = all(map(is_function_argument, others))


class BufferViewFlow:
    """The graph whose edges lead from each memref under `root` to the values that may be views of it.

    A terminal buffer is one that may be a view of no other value, such as an allocation. The graph does
    not follow a memref that is stored to memory.
    """

    def __init__(self, root: Operation) -> None:
        self.views: dict[Value, list[Value]] = {}
        self.sources: dict[Value, list[Value]] = {}
        self.terminals: set[Value] = set()
        self._origins: dict[Value, _Origins] = {}
        for op in root.walk():
            self._add_op(op)

    def _add_edges(self, sources: Iterable[Value], views: Iterable[Value]) -> None:
        for source, view in zip(sources, views):
            if is_buffer(source):
                self.views.setdefault(source, []).append(view)
                self.sources.setdefault(view, []).append(source)

    def _add_op(self, op: Operation) -> None:
        if op.successors and (branch := BRANCH.match(op)) is not None:
            for block, operands in zip(op.successors, branch.get_successor_operands(), strict=True):
                self._add_edges(operands, block.args)
            return
        if op.regions and (region_branch := REGION_BRANCH.match(op)) is not None:
            for edge in get_region_edges(region_branch):
                self._add_edges(edge.operands, edge.inputs)
            return
        buffers: list[Value] = [result for result in op.results if is_buffer(result)]
        for region in op.regions:
            buffers += filter(is_buffer, region.entry.args if region.blocks else [])
        for block in op.successors:
            buffers += filter(is_buffer, block.args)
        if not buffers:
            return
        if (view := VIEW_LIKE.match(op)) is not None:
            self._add_edges([view.get_view_source()], [view.get_view_result()])
            return
        if op.name != "arith.select":
            self.terminals.update(buffers)
        for buffer in buffers:
            if CALL_LIKE.match(op) is not None or not _is_new_allocation(buffer):
                self._add_edges(op.operands, [buffer] * len(op.operands))

    def resolve(self, value: Value) -> list[Value]:
        """Return `value` and every value that may be a view of it."""
        return _compute_closure(value, self.views)

    def resolve_reverse(self, value: Value) -> list[Value]:
        """Return `value` and every value of which it may be a view."""
        return _compute_closure(value, self.sources)

    def _get_origins(self, value: Value) -> _Origins:
        if value not in self._origins:
            terminals = {source for source in self.resolve_reverse(value) if source in self.terminals}
            self._origins[value] = _Origins(terminals)
        return self._origins[value]

    def is_same_allocation(self, first: Value, second: Value) -> bool | None:
        """Return whether the memrefs `first` and `second` share an allocation, or None if that is unknown."""
        first, second = get_view_base(first), get_view_base(second)
        if first is second:
            return True
        left, right = self._get_origins(first), self._get_origins(second)
        if len(left.terminals) == 1 and left.terminals == right.terminals:
            return True
        is_isolated = (left.are_allocations and right.are_allocations_or_arguments) or (
            right.are_allocations and left.are_allocations_or_arguments
        )
        return False if is_isolated and left.terminals.isdisjoint(right.terminals) else None


def _compute_closure(value: Value, edges: dict[Value, list[Value]]) -> list[Value]:
    closure = [value]
    visited = {value}
    for current in closure:
        for neighbor in edges.get(current, ()):
            if neighbor not in visited:
                visited.add(neighbor)
                closure.append(neighbor)
    return closure
