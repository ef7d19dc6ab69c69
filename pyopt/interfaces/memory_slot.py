"""Stack slots that -mem2reg can promote to SSA values, and that -sroa can split into their elements."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, Final

from pyopt.interfaces.data_layout import DataLayout
from pyopt.interfaces.interface import Interface
from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value
from pyopt.ir.view import View

if TYPE_CHECKING:
    from pyopt.rewrite.rewriter import Rewriter


class MemorySlot:
    """The memory at `pointer`, which holds a value of `type` and which no other pointer aliases."""

    __slots__ = ("layout", "pointer", "type")

    def __init__(self, pointer: Value, type: Type) -> None:
        self.pointer = pointer
        self.type = type
        self.layout = DataLayout(pointer.defining_op)


class SlotAllocation(View):
    """An op whose only result points to a new slot."""

    def get_promotable_slot(self) -> MemorySlot | None:
        raise NotImplementedError

    def build_default_value(self, rw: Rewriter, slot: MemorySlot) -> Value:
        """Build the contents of `slot` before any store."""
        raise NotImplementedError

    def get_destructurable_slot(self) -> MemorySlot | None:
        return None

    def build_subslot(self, rw: Rewriter, slot: MemorySlot, index: Hashable) -> Value:
        """Allocate element `index` of `slot` by itself, and return its pointer."""
        raise NotImplementedError


type BoundedPointer = tuple[Value, int]
"""A pointer, and the number of bytes that may be accessed through it."""


class SlotAccess(View):
    """An op that loads from or stores to a slot."""

    def is_promotable(self, slot: MemorySlot) -> bool:
        """Return whether the op, which uses `slot.pointer`, can work on the value of `slot` instead."""
        return False

    def loads_from(self, slot: MemorySlot) -> bool:
        """Return whether `promote` needs the previous value of `slot`."""
        return False

    def stores_to(self, slot: MemorySlot) -> bool:
        return False

    def promote(self, rw: Rewriter, slot: MemorySlot, previous: Value | None) -> Value | None:
        """Build the op's replacement, and return any value that it stores. The caller erases the op."""
        raise NotImplementedError

    def get_accessed_elements(self, slot: MemorySlot, derived: list[BoundedPointer]) -> list[Hashable] | None:
        """Return the elements of `slot` that the op needs, or None if `rewire` cannot split the access.

        Append each result that points into an element to `derived`.
        """
        return None

    def stays_in_bounds(
        self, slot: MemorySlot, bounded: BoundedPointer, derived: list[BoundedPointer]
    ) -> bool:
        """Return whether the op respects the bound of its operand `bounded`, a pointer into `slot`."""
        return False

    def rewire(self, rw: Rewriter, slot: MemorySlot, subslots: dict[Hashable, Value]) -> None:
        """Make the op use `subslots`, the pointers to the elements of `slot`, or replace it."""
        raise NotImplementedError


class RemovableSlotUser(View):
    """An op that uses a pointer without accessing memory. It can go if the users of its results can."""

    def is_removable(self) -> bool:
        return True

    def handle_definition(self, rw: Rewriter, value: Value) -> None:
        """Handle the promoted slot taking `value` at the insertion point."""

    def remove(self, rw: Rewriter) -> None:
        """Drop the op's use of the pointer. Its results have no uses."""
        rw.erase(self)


SLOT_ALLOCATION: Final = Interface("memory_slot", SlotAllocation)
SLOT_ACCESS: Final = Interface("memory_slot", SlotAccess)
REMOVABLE_SLOT_USER: Final = Interface("memory_slot", RemovableSlotUser)


def collect_removable_users(op: Operation, users: dict[Operation, RemovableSlotUser]) -> Operation | None:
    """Add `op` and its transitive users to `users`, users first. Return any op that must stay."""
    if op in users:
        return None
    user = REMOVABLE_SLOT_USER.match(op)
    if user is None or not user.is_removable():
        return op
    for result in op.results:
        for next_user in result.users():
            if (blocker := collect_removable_users(next_user, users)) is not None:
                return blocker
    users[op] = user
    return None
