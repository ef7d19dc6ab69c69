"""Common subexpression elimination.

An op without effects is replaced by an equivalent op that dominates it. An op that only reads memory is
replaced by an equivalent earlier op in its block, unless an op between them may write. Trivially dead ops are
erased too.
"""

from pyopt.interfaces.side_effects import READ, WRITE, get_effect_kinds, get_effects, is_trivially_dead
from pyopt.ir.dominance import DominatorTree, has_ssa_dominance
from pyopt.ir.equivalence import compute_op_key
from pyopt.ir.locations import UNKNOWN
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.traits import Trait
from pyopt.rewrite.rewriter import Rewriter


class _CSEDriver:
    __slots__ = (
        "dead_count",
        "effects",
        "full_keys",
        "known_ops",
        "non_removable",
        "ops_to_erase",
        "rw",
        "undo_log",
    )

    def __init__(self, rw: Rewriter) -> None:
        self.rw = rw
        self.known_ops: dict[tuple[object, ...], Operation] = {}  # the ops that dominate the current one
        self.undo_log: list[tuple[object, ...]] = []  # their keys, in order, so that a scope can be left
        self.ops_to_erase: list[Operation] = []  # erased at the end, so that they still count as users
        self.dead_count = 0
        self.effects: dict[Operation, int] = {}
        self.non_removable: set[Operation] = set()
        self.full_keys: dict[Operation, tuple[object, ...]] = {}

    def simplify_regions(self, op: Operation) -> None:
        known = self.known_ops
        if op.kind.traits & (Trait.ISOLATED | Trait.UNREGISTERED):
            self.known_ops = {}
        for region in op.regions:
            depth = len(self.undo_log)
            if len(region.blocks) == 1:
                self._simplify_block(region.entry, has_ssa_dominance(region))
            elif region.blocks:
                self._simplify_dominator_tree(region)
            self._pop_scope(depth)
        self.known_ops = known

    def _pop_scope(self, depth: int) -> None:
        while len(self.undo_log) > depth:
            del self.known_ops[self.undo_log.pop()]

    def _simplify_dominator_tree(self, region: Region) -> None:
        children = DominatorTree(region).children
        pending = [(region.entry, len(self.undo_log))]
        while pending:
            block, depth = pending.pop()
            self._pop_scope(depth)
            self._simplify_block(block, True)
            pending += [(child, len(self.undo_log)) for child in reversed(children[block])]

    def _simplify_block(self, block: Block, has_dominance: bool) -> None:
        reads: dict[tuple[object, ...], Operation] = {}  # those since the last write
        for op in block.list_ops():
            if op.regions:
                self.simplify_regions(op)
            if op.kind.traits & Trait.TERMINATOR:
                continue
            if is_trivially_dead(op, self.non_removable):
                if self.rw.explaining:
                    self.rw.explain(op, f"erased '{op.name}' as it is unused")
                self.ops_to_erase.append(op)
                self.dead_count += 1
                continue
            if op.first_result is None and not reads:
                continue
            effects = get_effect_kinds(op, self.effects)
            if effects & WRITE:
                reads.clear()
            elif _is_candidate(op, effects):
                existing = self._lookup_or_insert(op, reads if effects else self.known_ops)
                if existing is not op:
                    self._replace(op, existing, has_dominance)

    def _lookup_or_insert(self, op: Operation, table: dict[tuple[object, ...], Operation]) -> Operation:
        """Return the op in `table` that is equivalent to `op`, or insert and return `op`. Regions are
        compared last.
        """
        key = compute_op_key(op, False)
        existing = table.setdefault(key, op)
        if existing is not op and op.regions and self._get_full_key(existing) != self._get_full_key(op):
            key = self._get_full_key(op)
            existing = table.setdefault(key, op)
        if existing is op and table is self.known_ops:
            self.undo_log.append(key)
        return existing

    def _get_full_key(self, op: Operation) -> tuple[object, ...]:
        if op not in self.full_keys:
            self.full_keys[op] = compute_op_key(op)
        return self.full_keys[op]

    def _replace(self, op: Operation, existing: Operation, has_dominance: bool) -> None:
        rw = self.rw
        result, replacement = op.first_result, existing.first_result
        while result is not None and replacement is not None:
            if has_dominance:
                rw.replace_uses(result, replacement)
            else:
                for use in result.list_uses():  # an op that is already known must keep its key
                    if compute_op_key(use.owner, False) not in self.known_ops:
                        rw.set_use(use, replacement)
            result, replacement = result.next, replacement.next
        if not op.is_used:
            if rw.explaining:
                rw.explain(op, f"replaced '{op.name}' by an equivalent earlier op")
            self.ops_to_erase.append(op)
        if existing.loc is UNKNOWN:
            existing.loc = op.loc


def _is_candidate(op: Operation, effects: int) -> bool:
    if not op.regions:
        return effects & ~READ == 0
    if any(len(region.blocks) > 1 for region in op.regions):
        return False
    return effects == 0 or (effects == READ and bool(get_effects(op)))


def eliminate_common_subexpressions(rw: Rewriter, root: Operation) -> tuple[int, int]:
    """Run CSE inside `root`. Return the number of replaced ops and the number of dead ops erased."""
    driver = _CSEDriver(rw)
    driver.simplify_regions(root)
    for op in driver.ops_to_erase:
        rw.erase(op)
    return len(driver.ops_to_erase) - driver.dead_count, driver.dead_count
