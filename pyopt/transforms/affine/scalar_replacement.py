"""Scalar replacement: forwarding stores to loads, and removing dead stores and repeated loads."""

from typing import Final

from pyopt.analysis.dependence.accesses import (
    ALLOCATION,
    Access,
    AccessCollector,
    is_affine_load,
    is_affine_store,
)
from pyopt.analysis.dependence.dependence import describe_access_pair, may_depend
from pyopt.interfaces.side_effects import FREE, get_effects
from pyopt.ir.operation import Block, Operation
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter

MAX_TRACKED_ACCESSES: Final = 256  # the oldest is forgotten first, which keeps the cost linear

type _Table = dict[object, Access]


def replace_scalars(rw: Rewriter, root: Operation) -> None:
    """Replace the affine loads in `root` whose value is known, and erase the stores that nothing reads."""
    replacer = _ScalarReplacer(rw)
    replacer.forward_values(root, {}, from_stores=True)
    for op in root.walk():
        for region in op.regions:
            for block in region.blocks:
                replacer.erase_overwritten_stores(block)
    replacer.erase_unread_allocations()
    replacer.forward_values(root, {}, from_stores=False)


def _get_value(access: Access) -> Value:
    return access.op.operands[0] if access.is_write else access.op.result


def _get_key(access: Access) -> object:
    return access.get_element_key(), _get_value(access).type


def _may_overlap(tracked: Access, other: Access, scope: Operation) -> bool:
    """Unlike the loop transformations, this allows for arguments that overlap, as mlir-opt does."""
    if tracked.buffer is other.buffer:
        return may_depend(tracked, other, scope)
    return tracked.buffer.may_alias(other.buffer) or ALLOCATION not in (
        tracked.buffer.kind,
        other.buffer.kind,
    )


def _is_transparent(op: Operation, from_stores: bool) -> bool:
    """Return whether values are forwarded into `op`. As in mlir-opt, stored ones enter only affine ops."""
    return op.kind.dialect == "affine" if from_stores else not op.has_trait(Trait.ISOLATED)


class _ScalarReplacer:
    def __init__(self, rw: Rewriter) -> None:
        self.rw = rw
        self.collector = AccessCollector()
        self.forwarded_memrefs: dict[Value, None] = {}

    def _invalidate(
        self, table: _Table, op: Operation, by_writes: bool, accesses: list[Access] | None = None
    ) -> None:
        """Drop the entries of `table` that a write (if `by_writes`) or a read in `op` may touch."""
        if not table or (op.has_trait(Trait.NO_MEMORY_EFFECT) and not op.regions):
            return
        if accesses is None:
            if any(get_effects(nested) is None for nested in op.walk()):
                table.clear()
                return
            accesses = self.collector.collect(op)
        for access in accesses:
            if access.is_write == by_writes:
                for key in [key for key, tracked in table.items() if _may_overlap(tracked, access, op)]:
                    tracked = table.pop(key)
                    if self.rw.explaining and by_writes and tracked.is_write:
                        self.rw.explain(
                            tracked.op, f"not forwarded past {describe_access_pair(tracked, access)}"
                        )

    def _track(self, table: _Table, access: Access) -> None:
        if access.indices is not None:
            table.setdefault(_get_key(access), access)
            if len(table) > MAX_TRACKED_ACCESSES:
                del table[next(iter(table))]

    def forward_values(self, parent: Operation, available: _Table, from_stores: bool) -> None:
        """Replace the loads in `parent` with the value of an earlier store (if `from_stores`) or load."""
        for region in parent.regions:
            for block in region.blocks:
                table = dict(available)
                for op in block.list_ops():
                    if is_affine_load(op) or is_affine_store(op):
                        self._visit_access(self.collector.collect(op)[0], table, from_stores)
                    else:
                        self._invalidate(table, op, by_writes=True)
                        if op.regions:
                            self.forward_values(
                                op, table if _is_transparent(op, from_stores) else {}, from_stores
                            )

    def _visit_access(self, access: Access, table: _Table, from_stores: bool) -> None:
        if access.is_write:
            self._invalidate(table, access.op, True, [access])
        elif (known := table.get(_get_key(access))) is not None and access.memref is not None:
            self.forwarded_memrefs[access.memref] = None
            self.rw.replace(access.op, _get_value(known))
            return
        if access.is_write == from_stores:
            self._track(table, access)

    def erase_overwritten_stores(self, block: Block) -> None:
        overwritten: _Table = {}
        for op in reversed(block.list_ops()):
            if not is_affine_store(op):
                self._invalidate(overwritten, op, by_writes=False)
            elif _get_key(access := self.collector.collect(op)[0]) in overwritten:
                self.rw.erase(op)
            else:
                self._track(overwritten, access)

    def erase_unread_allocations(self) -> None:
        for memref in self.forwarded_memrefs:
            buffer, allocation = self.collector.get_buffer(memref), memref.defining_op
            if (
                buffer.kind != ALLOCATION
                or buffer.value is not memref
                or allocation is None
                or buffer.escapes
            ):
                continue
            users = memref.users()
            if len(get_effects(allocation) or []) == 1 and all(_only_writes_or_frees(user) for user in users):
                self.rw.erase_ops([*users, allocation])


def _only_writes_or_frees(op: Operation) -> bool:
    return is_affine_store(op) or [effect.kinds for effect in get_effects(op) or []] == [FREE]
