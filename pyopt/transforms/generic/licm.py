"""Loop-invariant code motion."""

from pyopt.interfaces.loop_like import LOOP_LIKE, LoopLike
from pyopt.interfaces.side_effects import WRITE, get_recursive_effects, is_memory_effect_free
from pyopt.interfaces.speculation import Speculatability, get_speculatability
from pyopt.ir.operation import Operation, Region
from pyopt.ir.traits import Trait
from pyopt.rewrite.rewriter import Rewriter


def hoist_loop_invariants(rw: Rewriter, root: Operation) -> None:
    """Move pure ops whose operands are defined outside a loop to just before it, innermost loops first."""
    for loop in LOOP_LIKE.walk(root, post_order=True):
        if loop.op is not root and not loop.op.has_trait(Trait.ISOLATED):
            hoist_from_loop(rw, loop)


def hoist_from_loop(rw: Rewriter, loop: LoopLike) -> None:
    """Move the invariant pure ops that are directly in `loop` to just before it."""
    for region in loop.get_loop_regions():
        _hoist_from_region(rw, loop, region)


def _hoist_from_region(rw: Rewriter, loop: LoopLike, region: Region) -> None:
    always_executed = _find_always_executed_ops(loop, region)
    worklist = region.list_ops()
    rejected: set[Operation] = set()
    for op in worklist:  # which grows as ops are hoisted
        if op.parent_region is not region or op in rejected or not _is_invariant(op, loop):
            continue
        reason = _get_failure_reason(op, op in always_executed)
        if reason:
            rejected.add(op)
            rw.explain(op, f"not hoisted: {reason}")
            continue
        rw.explain(op, f"hoisted out of '{loop.op.name}'")
        with rw.at(loop):
            rw.move(op)
        worklist.extend([user for result in op.results for user in result.users()])


def _is_invariant(op: Operation, loop: LoopLike) -> bool:
    """Return whether every value that `op` uses, at any depth, is defined in `op` or outside `loop`."""
    if op.has_trait(Trait.TERMINATOR) or not all(loop.is_defined_outside(value) for value in op.operands):
        return False
    return not op.regions or all(
        op.defines(value) or loop.is_defined_outside(value)
        for nested in op.walk()
        for value in nested.operands
    )


def _get_failure_reason(op: Operation, is_always_executed: bool) -> str:
    """Return why the loop-invariant `op` must stay in its loop, or "" if it can be hoisted."""
    if not is_memory_effect_free(op):
        return "it may have memory effects"
    speculatability = get_speculatability(op)
    if speculatability == Speculatability.NEVER:
        return "it is not speculatable"
    if speculatability == Speculatability.IF_EXECUTED and not is_always_executed:
        return "it may trap, and the loop is not known to execute it"
    return ""


def _find_always_executed_ops(loop: LoopLike, region: Region) -> set[Operation]:
    """Return the ops of `region` that execute whenever `loop` does.

    They end at the first op that may exit the program: one with unknown effects, or a write to no value.
    """
    ops: set[Operation] = set()
    if region.blocks and loop.is_always_executed(region):
        for op in region.entry.list_ops():
            effects = get_recursive_effects(op)
            if effects is None or any(effect.kinds & WRITE and effect.value is None for effect in effects):
                break
            ops.add(op)
    return ops
