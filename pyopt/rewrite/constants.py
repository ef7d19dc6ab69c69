"""Hoisting and deduplicating constants at the start of their function or other isolated scope."""

from typing import Final

from pyopt.ir.locations import UNKNOWN
from pyopt.ir.operation import Block, Operation
from pyopt.ir.traits import Trait
from pyopt.rewrite.rewriter import Rewriter

_KEEPS_CONSTANTS: Final = Trait.ISOLATED | Trait.UNREGISTERED


def get_constant_insertion_block(block: Block) -> Block:
    """Return the entry block to which the constants of `block` are hoisted."""
    while True:
        region = block.parent
        assert region is not None
        owner = region.parent
        if owner is None or owner.parent is None or owner.kind.traits & _KEEPS_CONSTANTS:
            return region.entry
        block = owner.parent


class ConstantPool:
    """A constant that moves to another block, or that replaces a duplicate, loses its location."""

    __slots__ = ("kept", "known", "rw")

    def __init__(self, rw: Rewriter) -> None:
        self.rw = rw
        self.known: dict[tuple[object, ...], Operation] = {}
        self.kept: set[Operation] = set()

    def insert_known_constant(self, op: Operation) -> bool:
        """Hoist the constant `op`; or replace it by an equal one, and return False."""
        block, result = op.parent, op.result
        assert block is not None
        defining_block = get_constant_insertion_block(block)
        key: tuple[object, ...] = (defining_block, op.kind, result.constant, result.type)
        equal = self.known.setdefault(key, op)
        if equal is not op:
            self.rw.replace(op, equal.result)
            equal.loc = UNKNOWN
            return False
        if block is not defining_block or not (op.previous is None or op.previous in self.kept):
            op.detach()
            defining_block.insert(op, defining_block.first)
            if block is not defining_block:
                op.loc = UNKNOWN
            self.rw.changed = True
        self.kept.add(op)
        return True


def hoist_constants(rw: Rewriter, root: Operation) -> None:
    """Gather the constants inside `root`, as a round of the greedy driver does first."""
    pool = ConstantPool(rw)
    for region in root.regions:
        for op in region.walk_post_order():
            if op.kind.traits & Trait.CONSTANT:
                pool.insert_known_constant(op)
