"""Scalar replacement of aggregates: splitting a stack slot into one slot for each element that is used."""

from collections.abc import Hashable

from pyopt.interfaces.memory_slot import (
    SLOT_ACCESS,
    SLOT_ALLOCATION,
    BoundedPointer,
    MemorySlot,
    RemovableSlotUser,
    SlotAccess,
    SlotAllocation,
    collect_removable_users,
)
from pyopt.ir.operation import Operation
from pyopt.rewrite.rewriter import Rewriter


class _SlotSplitter:
    def __init__(self, allocation: SlotAllocation, slot: MemorySlot) -> None:
        self.allocation = allocation
        self.slot = slot
        self.accesses: list[SlotAccess] = []
        self.elements: dict[Hashable, None] = {}
        self.other_users: dict[Operation, RemovableSlotUser] = {}

    def find_blocker(self) -> Operation | None:
        """Analyze the uses of the slot, and return an op that prevents splitting it, if there is one."""
        derived: list[BoundedPointer] = []
        for op in dict.fromkeys(self.slot.pointer.users()):
            access = SLOT_ACCESS.match(op)
            elements = None if access is None else access.get_accessed_elements(self.slot, derived)
            if access is not None and elements is not None:
                self.accesses.append(access)
                self.elements.update(dict.fromkeys(elements))
            elif (blocker := collect_removable_users(op, self.other_users)) is not None:
                return blocker
        while derived:
            bounded = derived.pop()
            for op in bounded[0].users():
                access = SLOT_ACCESS.match(op)
                is_safe = access is not None and access.stays_in_bounds(self.slot, bounded, derived)
                if not is_safe and (blocker := collect_removable_users(op, self.other_users)) is not None:
                    return blocker
        return None

    def split(self, rw: Rewriter) -> list[SlotAllocation]:
        """Replace the slot, and return the allocations of its elements."""
        rw.move_after(self.allocation)
        subslots = {index: self.allocation.build_subslot(rw, self.slot, index) for index in self.elements}
        for user in self.other_users.values():
            rw.move_to(user)
            user.remove(rw)
        for access in self.accesses:
            rw.move_to(access)
            access.rewire(rw, self.slot, subslots)
        rw.erase(self.allocation)
        return [model for pointer in subslots.values() if (model := SLOT_ALLOCATION.defining(pointer))]


def destructure_memory_slots(rw: Rewriter, root: Operation) -> int:
    """Split the aggregate slots under `root`, and their elements in turn. Return the number of splits."""
    split_count = 0
    pending = SLOT_ALLOCATION.walk(root)
    while True:
        remaining: list[SlotAllocation] = []
        blockers: list[tuple[SlotAllocation, Operation]] = []
        for allocation in pending:
            slot = allocation.get_destructurable_slot()
            if slot is None:
                continue
            splitter = _SlotSplitter(allocation, slot)
            if (blocker := splitter.find_blocker()) is not None:
                blockers.append((allocation, blocker))
                remaining.append(allocation)
            else:
                rw.explain(allocation, f"split into {len(splitter.elements)} slots")
                remaining += splitter.split(rw)
                split_count += 1
        if len(blockers) == len(pending):
            break
        pending = remaining
    for allocation, blocker in blockers:
        rw.explain(allocation, f"not split: '{blocker.name}' may access more than one known element")
    return split_count
