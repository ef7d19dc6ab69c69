"""Promoting stack slots to SSA values, with block arguments at the iterated dominance frontier."""

from pyopt.interfaces.control_flow import BRANCH
from pyopt.interfaces.memory_slot import (
    SLOT_ACCESS,
    SLOT_ALLOCATION,
    MemorySlot,
    RemovableSlotUser,
    SlotAccess,
    SlotAllocation,
    collect_removable_users,
)
from pyopt.ir.dominance import DominatorTree, has_ssa_dominance
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


class _Dominators:
    """The immediate dominator and the dominance frontier of each reachable block of a region."""

    def __init__(self, region: Region) -> None:
        tree = DominatorTree(region)
        self.pre_order = {block: span[0] for block, span in tree.spans.items()}
        self.parents = {child: block for block, children in tree.children.items() for child in children}
        self.frontiers: dict[Block, dict[Block, None]] = {block: {} for block in tree.spans}
        for block, parent in self.parents.items():
            for runner in block.get_predecessors():
                while (
                    runner in self.frontiers and runner is not parent and block not in self.frontiers[runner]
                ):
                    self.frontiers[runner][block] = None
                    runner = self.parents[runner]


class _SlotPromoter:
    def __init__(
        self, rw: Rewriter, allocation: SlotAllocation, slot: MemorySlot, dominators: _Dominators
    ) -> None:
        self.rw = rw
        self.allocation = allocation
        self.slot = slot
        self.dominators = dominators
        assert allocation.op.parent is not None
        self.defining_block = allocation.op.parent
        self.accesses: dict[Block, list[SlotAccess]] = {}
        self.other_users: dict[Operation, RemovableSlotUser] = {}
        self.merge_points: dict[Block, None] = {}
        self.entry_values: dict[Block, Value] = {}
        self.exit_values: dict[Block, Value] = {}
        self.default_value: Value | None = None

    def analyze(self) -> str:
        """Return why the slot cannot be promoted, or "" if it can."""
        for op in dict.fromkeys(self.slot.pointer.users()):
            access = SLOT_ACCESS.match(op)
            if access is not None and access.is_promotable(self.slot):
                if op.parent is None or op.parent_region is not self.defining_block.parent:
                    return f"'{op.name}' accesses it in a nested region"
                self.accesses.setdefault(op.parent, []).append(access)
            elif (blocker := collect_removable_users(op, self.other_users)) is not None:
                return f"'{blocker.name}' needs its address"
        for block, accesses in self.accesses.items():
            if not block.is_ordered:
                block.recompute_order()
            accesses.sort(key=lambda access: access.op.order)
        self._compute_merge_points()
        for block in self.merge_points:
            for op in block.branches:
                if not BRANCH.is_implemented_by(op.kind):
                    return f"'{op.name}' cannot forward its value"
        return ""

    def _compute_merge_points(self) -> None:
        """Find the blocks that different definitions reach and in which the value may be read."""
        slot = self.slot
        defining = {self.defining_block}
        defining.update(
            [block for block, accesses in self.accesses.items() if any(a.stores_to(slot) for a in accesses)]
        )
        worklist = [block for block, accesses in self.accesses.items() if accesses[0].loads_from(slot)]
        live_in: set[Block] = set()
        while worklist:
            block = worklist.pop()
            if block not in live_in and block is not self.defining_block:
                live_in.add(block)
                worklist += [source for source in block.get_predecessors() if source not in defining]
        worklist = [self.defining_block, *[block for block in self.accesses if block in defining]]
        while worklist:
            for block in self.dominators.frontiers.get(worklist.pop(), {}):
                if block in live_in and block not in self.merge_points:
                    self.merge_points[block] = None
                    worklist.append(block)

    def promote(self) -> None:
        rw, pre_order = self.rw, self.dominators.pre_order
        for block in self.merge_points:
            rw.move_to_start(block)
            self.entry_values[block] = rw.add_argument(block, self.slot.type, self.allocation.op.loc)
            self._notify_definition(self.entry_values[block])
        for block in sorted(self.accesses, key=lambda block: pre_order.get(block, -1)):
            self._promote_accesses(block)
        for op in dict.fromkeys([op for block in self.merge_points for op in block.branches]):
            self._forward_value(op)
        for user in self.other_users.values():
            rw.move_to(user)
            user.remove(rw)
        rw.erase(self.allocation)
        default = self.default_value
        if default is not None and not default.is_used and default.defining_op is not None:
            rw.erase(default.defining_op)

    def _notify_definition(self, value: Value) -> None:
        for user in self.other_users.values():
            with self.rw.guard_insertion_point():
                user.handle_definition(self.rw, value)

    def _promote_accesses(self, block: Block) -> None:
        for access in self.accesses[block]:
            previous = self._get_current_value(block) if access.loads_from(self.slot) else None
            self.rw.move_to(access)
            stored = access.promote(self.rw, self.slot, previous)
            if stored is not None:
                self.exit_values[block] = stored
                self._notify_definition(stored)
            self.rw.erase(access)

    def _get_current_value(self, block: Block) -> Value:
        """Return the value after the accesses of `block` that have been promoted so far."""
        path = []
        dominator: Block | None = block
        value = None
        while value is None:
            if dominator is None:
                value = self._get_default_value()
            else:
                value = self.exit_values.get(dominator) or self.entry_values.get(dominator)
                if value is None:
                    path.append(dominator)
                dominator = (
                    None if dominator is self.defining_block else self.dominators.parents.get(dominator)
                )
        self.entry_values.update(dict.fromkeys(path, value))
        return value

    def _get_default_value(self) -> Value:
        if self.default_value is None:
            with self.rw.at(self.allocation):
                self.rw.move_to_start(self.defining_block)
                self.default_value = self.allocation.build_default_value(self.rw, self.slot)
        return self.default_value

    def _forward_value(self, op: Operation) -> None:
        branch = BRANCH.match(op)
        assert branch is not None and op.parent is not None
        is_reachable = op.parent in self.dominators.pre_order
        value = self._get_current_value(op.parent) if is_reachable else self._get_default_value()
        edges = zip(op.successors, branch.get_successor_operands())
        branch.set_successor_operands(
            [[*values, value] if block in self.merge_points else values for block, values in edges]
        )
        self.rw.notify_modified(op)


def promote_memory_slots(rw: Rewriter, root: Operation) -> tuple[int, int]:
    """Promote the slots under `root`. Return their number, and the number of new block arguments."""
    dominators: dict[Region, _Dominators] = {}
    slot_count = argument_count = 0
    pending = SLOT_ALLOCATION.walk(root)
    while True:  # promoting a slot that holds a pointer may make the slot of that pointer promotable
        rejected: list[tuple[SlotAllocation, str]] = []
        for allocation in pending:
            slot, region = allocation.get_promotable_slot(), allocation.op.parent_region
            if slot is None or region is None or not has_ssa_dominance(region):
                rw.explain(allocation, "not promoted: it is not a single value that is allocated once")
                continue
            if region not in dominators:
                dominators[region] = _Dominators(region)
            promoter = _SlotPromoter(rw, allocation, slot, dominators[region])
            if reason := promoter.analyze():
                rejected.append((allocation, reason))
                continue
            rw.explain(allocation, "promoted to an SSA value")
            promoter.promote()
            slot_count += 1
            argument_count += len(promoter.merge_points)
        if len(rejected) == len(pending):
            break
        pending = [allocation for allocation, _ in rejected]
    for allocation, reason in rejected:
        rw.explain(allocation, f"not promoted: {reason}")
    return slot_count, argument_count
