"""Store-to-load forwarding of vector transfers, and removal of stores and buffers that nothing reads."""

from typing import Final

from pyopt.analysis.dependence.accesses import ARGUMENT, Access, AccessCollector, Buffer
from pyopt.dialects.memref import ops
from pyopt.dialects.vector.views import Transfer, TransferRead, TransferWrite
from pyopt.interfaces.side_effects import WRITE, get_effects
from pyopt.interfaces.view_like import VIEW_LIKE
from pyopt.ir.operation import Block, Operation
from pyopt.ir.types import MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter

_MAX_TRACKED_WRITES: Final = 64  # in one block; an earlier write is forgotten


def _get_transfer_key(transfer: Transfer | None) -> object:
    """Return a value that is equal for transfers of the same elements, or None for an untracked one."""
    if transfer is None or not isinstance(transfer.base.type, MemRefType):
        return None
    if transfer.is_masked or not transfer.is_in_bounds:
        return None
    indices = tuple([index if index.as_int is None else index.as_int for index in transfer.indices])
    return transfer.base, indices, transfer.vector.type, transfer.permutation_map


def _may_overlap(first: Access, second: Access) -> bool:
    if first.memref is second.memref and first.indices is not None and second.indices is not None:
        for index, size, other, other_size in zip(first.indices, first.sizes, second.indices, second.sizes):
            distance = other.subtract(index).constant
            if distance is not None and not -other_size < distance < size:
                return False
    return _may_alias(first.buffer, second.buffer)


def _may_alias(first: Buffer, second: Buffer) -> bool:
    return first.may_alias(second) or first.kind == second.kind == ARGUMENT


def _forward_in_block(rw: Rewriter, block: Block, collector: AccessCollector) -> None:
    available: dict[object, tuple[TransferWrite, Access]] = {}  # the writes whose value memory still holds
    unread: set[Operation] = set()
    for op in block.list_ops():
        key = _get_transfer_key(Transfer.match(op))
        if key in available:
            previous = available[key][0]
            if TransferRead.match(op) is not None:
                rw.replace(op, previous.value)
                continue
            if previous.op in unread:
                del available[key]
                rw.erase(previous)
        accesses = collector.collect(op)
        for access in accesses:
            for other_key, (write, written) in list(available.items()):
                if _may_overlap(access, written):
                    unread.discard(write.op)
                    if access.is_write:
                        del available[other_key]
        if key is not None and (new_write := TransferWrite.match(op)) is not None:
            available[key] = new_write, accesses[0]
            unread.add(op)
            if len(available) > _MAX_TRACKED_WRITES:
                del available[next(iter(available))]


def forward_transfers(rw: Rewriter, root: Operation) -> None:
    """In each block of `root`, forward vector writes to reads, and erase the writes that are overwritten."""
    collector = AccessCollector()
    for op in root.walk_post_order():
        for block in [block for region in op.regions for block in region.blocks]:
            _forward_in_block(rw, block, collector)


def _collect_dead_users(buffer: Value, dead_ops: dict[Operation, None]) -> bool:
    """Add the users of `buffer` and of its views to `dead_ops`. Return whether all only write or free it."""
    for user in buffer.users():
        view = VIEW_LIKE.match(user)
        if view is not None and len(user.results) == 1 and view.get_view_source() is buffer:
            if not _collect_dead_users(user.result, dead_ops):
                return False
        elif user.kind is not ops.DEALLOC:
            effects = get_effects(user)
            if effects is None or user.results or user.regions or user.operands.count(buffer) != 1:
                return False
            if [(effect.value, effect.kinds) for effect in effects] != [(buffer, WRITE)]:
                return False
            if user.parent_op is not None and user.parent_op.name == "vector.mask":
                return False
        dead_ops[user] = None
    return True


def erase_unread_allocations(rw: Rewriter, root: Operation) -> None:
    """Erase each allocation in `root` that is only written, with its views, stores and deallocations."""
    for op in root.walk()[1:]:
        dead_ops: dict[Operation, None] = {}
        if op.kind in (ops.ALLOC, ops.ALLOCA) and _collect_dead_users(op.result, dead_ops):
            rw.erase_ops([*dead_ops, op])
