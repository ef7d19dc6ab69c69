"""Detection of use-def cycles in graph regions, on which folds and patterns would not terminate."""

from pyopt.ir.dominance import has_ssa_dominance, list_blocks_in_post_order
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.values import Result


def find_cycle_dependent_ops(ops: list[Operation]) -> set[Operation]:
    """Return those of `ops` that lie on a use-def cycle or transitively use an op that does.

    An op also depends on the ops nested in it. Unregistered ops break cycles: no rewrite looks through one.
    """
    dependents: dict[Operation, list[Operation]] = {
        op: [] for op in ops if not op.kind.traits & Trait.UNREGISTERED
    }
    pending_counts = dict.fromkeys(dependents, 0)
    for op, op_dependents in dependents.items():
        for operand in op.operands:
            if isinstance(operand, Result) and operand.op in dependents:
                dependents[operand.op].append(op)
                pending_counts[op] += 1
        parent = op.parent_op
        if parent is not None and parent in dependents:
            op_dependents.append(parent)
            pending_counts[parent] += 1
    ready = [op for op, count in pending_counts.items() if count == 0]
    while ready:
        for dependent in dependents[ready.pop()]:
            pending_counts[dependent] -= 1
            if pending_counts[dependent] == 0:
                ready.append(dependent)
    return {op for op, count in pending_counts.items() if count != 0}


def can_contain_cycle(root: Operation) -> bool:
    """Return whether `root` has a graph region that defines a value, or an unreachable block."""
    for region in root.regions:
        blocks = region.blocks
        if len(blocks) > 1 and len(list_blocks_in_post_order(region)) < len(blocks):
            return True
        is_graph = not has_ssa_dominance(region)
        for block in blocks:
            op = block.first
            while op is not None:
                if (is_graph and op.first_result is not None) or (op.regions and can_contain_cycle(op)):
                    return True
                op = op.next
    return False
