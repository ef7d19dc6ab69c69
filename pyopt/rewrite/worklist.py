"""The ops that the greedy driver has yet to process. Their order determines its output."""

from collections.abc import Sequence
from typing import Final

from pyopt.ir.operation import Operation, Region, allocate_mark
from pyopt.ir.traits import Trait
from pyopt.ir.values import Result, Value
from pyopt.rewrite.rewriter import Listener

_WIDE_OPERAND_COUNT: Final = 16


class Worklist(Listener):
    """A stack of distinct ops inside `scope`, to which each change adds the ops that it may affect."""

    __slots__ = ("mark", "non_removable", "scope", "stack", "changed_outside_scope", "visits_symbols")

    def __init__(self, scope: Region) -> None:
        self.scope = scope
        self.stack: list[Operation] = []  # may also hold erased ops
        self.mark = allocate_mark()  # of the ops that are waiting
        self.non_removable: set[Operation] = (
            set()
        )  # for `would_be_trivially_dead`, and kept true as ops are erased
        self.visits_symbols = False  # functions and modules are left out until one has a fold or a pattern
        self.changed_outside_scope = False  # whether anything outside the scope has changed

    def restart(self, scope: Region) -> None:
        self.scope = scope
        self.mark = allocate_mark()
        self.stack.clear()
        self.non_removable.clear()

    def push(self, op: Operation) -> None:
        """Push `op`, unless it is already on the worklist."""
        if op.mark != self.mark:
            op.mark = self.mark
            self.stack.append(op)

    def pop(self) -> Operation | None:
        while self.stack:
            op = self.stack.pop()
            op.mark = 0
            if op.parent is not None:
                return op
        return None

    def add(self, op: Operation) -> None:
        """Push an op, and above it the ops around it."""
        region = op.parent_region
        if not self.scope.contains(region):
            self.changed_outside_scope = True
            return
        self.push(op)
        while region is not self.scope and region is not None:
            owner = region.parent
            assert owner is not None
            if self.visits_symbols or not owner.kind.traits & Trait.SYMBOL:
                self.push(owner)
            region = owner.parent_region

    def notify_inserted(self, op: Operation) -> None:
        self.add(op)

    def notify_modified(self, op: Operation) -> None:
        self.add(op)

    def notify_erased(self, op: Operation) -> None:
        # Each query skips the uses by `op`, so a wide op asks once for each distinct operand.
        operands = op.operands if len(op.operands) < _WIDE_OPERAND_COUNT else list(dict.fromkeys(op.operands))
        for operand in operands:
            if isinstance(operand, Result) and not _has_two_users_besides(operand, op):
                self.add(operand.op)
        self.changed_outside_scope = self.changed_outside_scope or op.kind.traits & Trait.SYMBOL != 0
        if not op.kind.traits & Trait.NO_MEMORY_EFFECT:
            parent = op.parent_op
            while parent is not None and parent in self.non_removable:
                self.non_removable.remove(parent)
                parent = parent.parent_op


class OpListWorklist(Worklist):
    """A worklist that admits only `ops` and, with `admits_new_ops`, the ops that rewrites insert."""

    __slots__ = ("admits_new_ops", "admitted_ops")

    def __init__(self, scope: Region, ops: Sequence[Operation], admits_new_ops: bool) -> None:
        super().__init__(scope)
        self.admitted_ops = set(ops)
        self.admits_new_ops = admits_new_ops

    def push(self, op: Operation) -> None:
        if op in self.admitted_ops:
            super().push(op)

    def notify_inserted(self, op: Operation) -> None:
        if self.admits_new_ops:
            self.admitted_ops.add(op)
        self.add(op)


def _has_two_users_besides(value: Value, op: Operation) -> bool:
    other: Operation | None = None
    use = value.first_use
    while use is not None:
        if use.owner is not op and use.owner is not other:
            if other is not None:
                return True
            other = use.owner
        use = use.next
    return False
