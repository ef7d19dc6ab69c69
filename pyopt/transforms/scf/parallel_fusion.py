"""Fusion of adjacent `scf.parallel` loops over the same range."""

from typing import Final

from pyopt.analysis.alias import may_alias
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
from pyopt.dialects.scf.views import Parallel
from pyopt.interfaces.side_effects import is_memory_effect_free
from pyopt.ir.operation import Block, Operation, Region
from pyopt.rewrite.rewriter import Rewriter

MAX_LOOP_OPS: Final = 512  # in a fused loop, since the check compares pairs of accesses


def fuse_parallel_loops(rw: Rewriter, root: Operation) -> None:
    """Fuse each `scf.parallel` in `root` into the next, if only ops without effects lie between them."""
    collector = AccessCollector()
    for op in root.walk_post_order():
        for block in [block for region in op.regions for block in region.blocks]:
            previous: Parallel | None = None
            for nested in block.list_ops():
                if (loop := ops.PARALLEL.match(nested)) is None:
                    previous = previous if previous is not None and is_memory_effect_free(nested) else None
                elif previous is None:
                    previous = loop
                elif reason := _find_failure_reason(previous, loop, collector):
                    rw.explain(previous, f"loop not fused with the next: {reason}")
                    previous = loop
                else:
                    previous = _fuse_loops(rw, previous, loop)


def _may_alias_unprovably(first: list[Access], second: list[Access]) -> bool:
    """Return whether a scalar load and store use different memrefs that may alias, as arguments may."""
    stores = {a.memref for a in first if a.op.name == "memref.store" and a.memref is not None}
    loads = {a.memref for a in second if a.op.name == "memref.load" and a.memref is not None}
    return any(store is not load and may_alias(store, load) for store in stores for load in loads)


def _find_failure_reason(first: Parallel, second: Parallel, collector: AccessCollector) -> str:
    if (first.lower, first.upper, first.steps) != (second.lower, second.upper, second.steps):
        return "their bounds or steps are different values"
    nested = first.region.walk() + second.region.walk()
    if any(op.kind is ops.PARALLEL for op in nested) or len(nested) > MAX_LOOP_OPS:
        return f"they contain another 'scf.parallel', or more than {MAX_LOOP_OPS} ops"
    assert second.op.parent is not None
    for user in [user for result in first.results for user in result.users()]:
        ancestor = second.op.parent.find_ancestor_op(user)
        if ancestor is not None and not second.op.is_before(ancestor):
            return "its result is needed before the next loop ends"
    earlier, later = [deduplicate_accesses(collector.collect(loop.op)) for loop in (first, second)]
    if _may_alias_unprovably(earlier, later) or _may_alias_unprovably(later, earlier):
        return "one stores to a memref that may alias a different one that the other loads"
    distances = [
        Linear({get_second_instance(b): 1, a: -1}) for a, b in zip(first.body.args, second.body.args)
    ]
    for access, other in list_conflicting_pairs(earlier, later):
        conflict = build_conflict(access, other, second.op)
        if not all(conflict.implies_zero(distance) for distance in distances):
            return f"{describe_access_pair(access, other)} may cross iterations"
    return ""


def _fuse_loops(rw: Rewriter, first: Parallel, second: Parallel) -> Parallel:
    rw.move_to(second)
    body = Block(second.body.arg_types, rw.loc)
    fused = rw.build(
        ops.PARALLEL,
        first.op.result_types + second.op.result_types,
        lower=second.lower,
        upper=second.upper,
        steps=second.steps,
        inits=first.inits + second.inits,
        region=Region(body),
    )
    regions = [rw.take_region(region) for loop in (first, second) for region in loop.body.terminator.regions]
    with rw.inside(body):
        values = [value for loop in (first, second) for value in rw.inline_body(loop.body, body.arg_values)]
        rw.create(ops.REDUCE, values, regions=regions)
    count = len(first.results)
    rw.replace(first, fused.results[:count])
    rw.replace(second, fused.results[count:])
    return fused
