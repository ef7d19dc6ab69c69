"""Sinking ops into the conditionally executed regions that contain all their uses."""

from collections.abc import Callable

from pyopt.interfaces.control_flow import REGION_BRANCH
from pyopt.interfaces.side_effects import is_memory_effect_free
from pyopt.ir.operation import Operation, Region
from pyopt.rewrite.rewriter import Rewriter


def sink_into_conditionals(
    rw: Rewriter, root: Operation, get_failure_reason: Callable[[Operation], str]
) -> int:
    """Move each effect-free op that only one branch of a conditional uses into that branch.

    `get_failure_reason` may veto a move by returning a reason. Return the number of moves.
    """
    count = 0
    for branch in REGION_BRANCH.walk(root, post_order=True):
        if branch.is_conditional():
            for region in branch.op.regions:
                count += _sink_into_region(rw, region, get_failure_reason)
    return count


def _sink_into_region(rw: Rewriter, region: Region, get_failure_reason: Callable[[Operation], str]) -> int:
    count = 0
    worklist = region.list_ops()
    while worklist:
        for operand in worklist.pop().operands:
            op = operand.defining_op
            if op is None or op.parent_region is region or not _is_only_used_in(op, region):
                continue
            reason = get_failure_reason(op) if is_memory_effect_free(op) else "it may have memory effects"
            if reason:
                rw.explain(op, f"not sunk: {reason}")
            elif not op.contains(region.parent):
                rw.explain(op, "sunk into the only branch that uses it")
                rw.move_to_start(region.entry)
                rw.move(op)
                worklist.append(op)
                count += 1
    return count


def _is_only_used_in(op: Operation, region: Region) -> bool:
    for result in op.results:
        use = result.first_use
        while use is not None:
            if not region.contains(use.owner.parent_region):
                return False
            use = use.next
    return True
