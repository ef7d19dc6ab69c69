"""Fusion of two independent `scf.for` or `scf.forall` loops that are in one block and have one range."""

from pyopt.analysis.dependence.accesses import Access, AccessCollector
from pyopt.analysis.dependence.dependence import (
    build_conflict,
    deduplicate_accesses,
    describe_access_pair,
    get_second_instance,
    list_conflicting_pairs,
)
from pyopt.analysis.dependence.linear import Linear
from pyopt.dialects.scf import ops
from pyopt.dialects.scf.build import build_for, build_forall, build_in_parallel, build_yield
from pyopt.dialects.scf.views import PARALLEL_INSERT, For, Forall
from pyopt.ir.dominance import DominanceInfo
from pyopt.ir.operation import Operation
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter


def find_sibling_conflict(target: Operation, source: Operation) -> tuple[Operation, str] | None:
    """Return the op whose SSA values keep `target` from moving to `source`, with the reason."""
    block = source.parent
    if target is source:
        return source, "target and source need to be different loops"
    if block is None or target.parent is not block:
        return source, "target and source are not in the same block"
    if target.is_before(source):
        for user in [user for result in target.results for user in result.users()]:
            ancestor = block.find_ancestor_op(user)
            if ancestor is not None and not source.is_before(ancestor):
                return target, "user of results of target should be properly dominated by source"
        return None
    dominance = DominanceInfo()
    for op in [target, *target.walk_post_order()[:-1]]:
        for operand in op.operands:
            producer = operand.defining_op
            if producer is None or target.contains(producer) or dominance.properly_dominates(operand, source):
                continue
            if op is target:
                return op, "operands of target should be properly dominated by source"
            return op, "values used inside regions of target should be properly dominated by source"
    return None


def _list_accesses(collector: AccessCollector, op: Operation) -> list[Access]:
    """Return the accesses of `op`, except the insertions into the shared outputs of an `scf.forall`."""
    return deduplicate_accesses([a for a in collector.collect(op) if a.op.name != PARALLEL_INSERT])


def _check_memory_dependences(target: Operation, source: Operation, rank: int) -> None:
    """Raise MatchFailure if fusion, in which `target` runs first in each iteration, may reorder accesses."""
    is_target_first = target.is_before(source)
    first, second = (target, source) if is_target_first else (source, target)
    collector = AccessCollector()
    earlier, later = (_list_accesses(collector, loop) for loop in (first, second))
    crossed = first.next
    while crossed is not None and crossed is not second and (earlier or later):
        # The fused loop takes the position of `source`, so only `target` moves.
        for pair in list_conflicting_pairs(
            earlier if is_target_first else later, _list_accesses(collector, crossed)
        ):
            raise MatchFailure(f"'{crossed.name}' between the loops may conflict with '{pair[0].op.name}'")
        crossed = crossed.next
    indices = zip(first.regions[0].entry.args[:rank], second.regions[0].entry.args)
    distances = [Linear({get_second_instance(y): 1, x: -1}) for x, y in indices]
    for access, other in list_conflicting_pairs(earlier, later):
        conflict = build_conflict(access, other, second)
        if target.kind is ops.FOR:
            is_preserved = conflict.implies(distances[0].shift(0 if is_target_first else -1))
        else:
            is_preserved = (
                all(map(conflict.implies_zero, distances)) if is_target_first else conflict.is_empty()
            )
        if not is_preserved:
            raise MatchFailure(f"fusion may reverse {describe_access_pair(access, other)}")


def _fuse_sequential(rw: Rewriter, target: For, source: For) -> Operation:
    if (target.op.operands[:3], target.unsigned) != (source.op.operands[:3], source.unsigned):
        raise MatchFailure("their bounds or steps are different values")
    _check_memory_dependences(target.op, source.op, 1)
    fused = build_for(rw, source.lower, source.upper, source.step, target.inits + source.inits)
    rw.update(fused, unsigned=source.unsigned)
    index, count = fused.induction_variable, len(target.inits)
    with rw.inside(fused.body):
        yielded = rw.inline_body(target.body, [index, *fused.iter_args[:count]])
        build_yield(rw, yielded + rw.inline_body(source.body, [index, *fused.iter_args[count:]]))
    return fused.op


def _fuse_parallel(rw: Rewriter, target: Forall, source: Forall) -> Operation:
    if (target.lower, target.upper, target.steps) != (source.lower, source.upper, source.steps):
        raise MatchFailure("their bounds or steps are different values")
    if target.mapping is not source.mapping:
        raise MatchFailure("their mappings differ")
    _check_memory_dependences(target.op, source.op, source.rank)
    fused = build_forall(rw, source.lower, source.upper, source.steps, target.inits + source.inits)
    rw.update(fused, mapping=source.mapping)
    count, terminators = len(target.inits), [target.body.terminator, source.body.terminator]
    with rw.inside(fused.body):
        rw.inline_block(target.body, fused.induction_variables + fused.iter_args[:count])
        rw.inline_block(source.body, fused.induction_variables + fused.iter_args[count:])
        insertions = build_in_parallel(rw)
    for terminator in terminators:
        rw.merge_blocks(terminator.regions[0].entry, insertions)
        rw.erase(terminator)
    return fused.op


def fuse_siblings(rw: Rewriter, target: Operation, source: Operation) -> Operation:
    """Replace both loops with one at `source`, and return it. Raise MatchFailure if that is not possible.

    `find_sibling_conflict` must have found nothing.
    """
    rw.move_after(source)
    if target.kind is ops.FOR and source.kind is ops.FOR:
        fused = _fuse_sequential(rw, For(target), For(source))
    elif target.kind is ops.FORALL and source.kind is ops.FORALL:
        fused = _fuse_parallel(rw, Forall(target), Forall(source))
    else:
        raise MatchFailure("expected two 'scf.for' or two 'scf.forall' loops")
    count = len(target.results)
    rw.replace(target, fused.result_values[:count])
    rw.replace(source, fused.result_values[count:])
    return fused
