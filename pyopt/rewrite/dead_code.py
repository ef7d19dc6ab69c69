"""Erasing unreachable blocks, and the ops and block arguments on which nothing observable depends."""

from pyopt.interfaces.control_flow import BRANCH
from pyopt.interfaces.edges import get_incoming_operands
from pyopt.interfaces.side_effects import would_be_trivially_dead
from pyopt.ir.dominance import list_blocks_in_post_order
from pyopt.ir.operation import Block, Operation, Region, allocate_mark
from pyopt.ir.values import BlockArgument, Result, Value
from pyopt.rewrite.rewriter import Rewriter


def find_multi_block_regions(root: Region, ops: list[Operation]) -> list[Region]:
    """Return the regions with several blocks, among `root` and the regions of `ops`."""
    found = [root] if len(root.blocks) > 1 else []
    for op in ops:
        for region in op.regions:
            if len(region.blocks) > 1:
                found.append(region)
    return found


def erase_unreachable_blocks(rw: Rewriter, regions: list[Region]) -> bool:
    changed = False
    for region in regions:
        if len(region.blocks) < 2:  # it was inside an unreachable block
            continue
        reachable = set(list_blocks_in_post_order(region))
        if len(reachable) < len(region.blocks):
            for block in [block for block in region.blocks if block not in reachable]:
                rw.erase_block(block)
            changed = True
    return changed


def drop_arguments(rw: Rewriter, arguments: list[BlockArgument]) -> None:
    """Remove unused arguments, and what is passed to them, from blocks that `incoming` lists."""
    dropped = set(arguments)
    blocks = dict.fromkeys([argument.block for argument in arguments])
    for op in dict.fromkeys([op for block in blocks for op in block.branches]):
        branch = BRANCH.match(op)
        assert branch is not None
        edges = zip(op.successors, branch.get_successor_operands())
        branch.set_successor_operands(
            [[values[a.index] for a in block.args if a not in dropped] for block, values in edges]
        )
    for block in blocks:
        rw.set_arguments(block, [argument for argument in block.args if argument not in dropped])


class _Liveness:
    """Everything is dead until shown live, so a cycle of values that feeds only itself stays dead."""

    __slots__ = ("arguments", "maybe_dead", "edges", "live", "pending")

    def __init__(self, regions: list[Region]) -> None:
        self.live = allocate_mark()
        self.maybe_dead = allocate_mark()  # marks an op that was not live when it was visited
        self.arguments: set[Value] = set()
        self.pending: list[Value] = []
        # For each block whose arguments may be dropped, what each edge into it passes.
        self.edges: dict[Block, list[list[Value]]] = {}
        for region in regions:
            self.edges.update(get_incoming_operands(region))

    def mark_op_live(self, op: Operation) -> None:
        """Mark `op` live, and what it uses. An op whose turn is still to come goes on from there."""
        op.mark = self.live
        branch = BRANCH.match(op) if op.successors else None
        if branch is None:
            self._mark_values_live(op.operands)
        else:
            self._mark_values_live(branch.get_condition_operands())
            for index, values in enumerate(branch.get_successor_operands()):
                if op.successors[index] not in self.edges:
                    self._mark_values_live(values)
        while self.pending:
            value = self.pending.pop()
            if isinstance(value, Result):
                self._mark_values_live(value.op.operands)
            elif isinstance(value, BlockArgument):
                self._mark_values_live([passed[value.index] for passed in self.edges[value.block]])

    def _mark_values_live(self, values: list[Value]) -> None:
        for value in values:
            if isinstance(value, Result):
                if value.op.mark == self.maybe_dead:
                    self.pending.append(value)
                value.op.mark = self.live
            elif self.edges and value.parent_block in self.edges and value not in self.arguments:
                self.arguments.add(value)
                self.pending.append(value)


def erase_dead_code(rw: Rewriter, ops: list[Operation], regions: list[Region]) -> bool:
    """Returns whether an op was erased. `ops` are all those of a region, of which `regions` branch."""
    liveness = _Liveness(regions)
    non_removable: set[Operation] = set()
    maybe_dead = []
    for op in reversed(ops):
        if op.mark != liveness.live and would_be_trivially_dead(op, non_removable):
            op.mark = liveness.maybe_dead
            maybe_dead.append(op)
        else:
            liveness.mark_op_live(op)
    if regions:
        arguments = [argument for block in liveness.edges for argument in block.args]
        drop_arguments(rw, [argument for argument in arguments if argument not in liveness.arguments])
    dead = [op for op in maybe_dead if op.mark == liveness.maybe_dead]
    rw.erase_ops(dead)
    return bool(dead)
