"""Ordering the ops of graph regions so that definitions precede their uses."""

from heapq import heappop, heappush

from pyopt.ir.operation import Block, Operation
from pyopt.ir.traits import Trait
from pyopt.rewrite.rewriter import Rewriter


def sort_graph_regions(rw: Rewriter, root: Operation) -> None:
    for op in root.walk_post_order():
        if op.has_trait(Trait.GRAPH_REGIONS):
            for region in op.regions:
                for block in region.blocks:
                    sort_topologically(rw, block)


def sort_topologically(rw: Rewriter, block: Block) -> None:
    """Reorder `block` by repeatedly sweeping it for ready ops. A cycle is broken at its first op."""
    ops = [op for op in block.list_ops() if not op.has_trait(Trait.TERMINATOR)]
    order = [ops[index] for index in _compute_order(_find_users(ops))]
    if order != ops:
        rw.move_to_end(block)
        rw.before = ops[-1].next
        for op in order:
            rw.move(op)


def _find_users(ops: list[Operation]) -> list[list[int]]:
    """Return, for each of `ops`, the indices of those that use its results at any depth."""
    indices = {op: index for index, op in enumerate(ops)}
    users: list[list[int]] = [[] for _ in ops]
    for index, op in enumerate(ops):
        for nested in op.walk():
            for operand in nested.operands:
                producer = operand.defining_op
                if producer in indices and producer is not op:
                    users[indices[producer]].append(index)
    return users


def _compute_order(users: list[list[int]]) -> list[int]:
    pending_counts = [0] * len(users)
    for group in users:
        for user in group:
            pending_counts[user] += 1
    ready = [(0, index) for index, count in enumerate(pending_counts) if count == 0]
    order: dict[int, None] = {}
    sweep = first_unscheduled = 0
    while len(order) < len(users):
        if ready:
            sweep, index = heappop(ready)
        else:
            while first_unscheduled in order:
                first_unscheduled += 1
            index = first_unscheduled
        order[index] = None
        for user in users[index]:
            pending_counts[user] -= 1
            if pending_counts[user] == 0 and user not in order:
                heappush(ready, (sweep + (user < index), user))
    return list(order)
