"""Jamming: unrolling an `affine.for` or `scf.for` while its inner loops stay single."""

from collections.abc import Callable
from typing import Any

from pyopt.analysis.dependence.accesses import AccessCollector
from pyopt.analysis.dependence.dependence import (
    BACKWARD,
    EQUAL,
    FORWARD,
    Dependence,
    build_conflict,
    create_direction_constraints,
    deduplicate_accesses,
    get_distance,
    list_carried_directions,
    list_conflicting_pairs,
    may_depend,
)
from pyopt.analysis.dependence.linear import create_constant
from pyopt.ir.mapping import IRMapping
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.utils.unrolling import ForLoop, IndexBuilder

type LoopBuilder = Callable[[Any, list[Value]], ForLoop]
"""Builds a loop with the range of the given one, the given inits, and an empty body."""


class _Segment:
    """A maximal sequence of `ops` that are not loops. `loops` are the jammed loops around it."""

    __slots__ = ("loops", "ops")

    def __init__(self, loops: list[ForLoop]) -> None:
        self.loops = loops
        self.ops: list[Operation] = []


def _list_segments(loop: ForLoop, enclosing: list[ForLoop]) -> list[_Segment]:
    segments = [_Segment(enclosing)]
    for op in loop.body.list_ops()[:-1]:
        if op.kind is not loop.op.kind:
            segments[-1].ops.append(op)
        else:
            inner = type(loop)(op)
            segments += [*_list_segments(inner, [*enclosing, inner]), _Segment(enclosing)]
    return segments


def find_reversed_dependence(
    loop: ForLoop, max_distance: int, collector: AccessCollector
) -> Dependence | None:
    """Return a dependence that jamming would reverse, within `max_distance` of the induction value."""
    segments = _list_segments(loop, [])
    accesses = [
        deduplicate_accesses([access for op in segment.ops for access in collector.collect(op)])
        for segment in segments
    ]
    positions = {access: position for position, group in enumerate(accesses) for access in group}
    index = loop.induction_variable
    within_factor = create_constant(max_distance).subtract(get_distance(index))
    for first, second in list_conflicting_pairs(list(positions), list(positions)):
        buffer = first.buffer
        if not buffer.escapes and buffer.value is not None and loop.op.defines(buffer.value):
            continue  # each copy of the body allocates its own
        variables = [
            inner.induction_variable
            for inner in segments[positions[first]].loops
            if inner.op.contains(second.op)
        ]
        cases = list_carried_directions(variables, BACKWARD)
        if positions[second] < positions[first]:
            cases.append([(variable, EQUAL) for variable in variables])
        for case in cases:
            directions = [(index, FORWARD), *case]
            if may_depend(first, second, loop.op, directions):
                conflict = build_conflict(first, second, loop.op).extend((), [within_factor])
                if not conflict.intersect(create_direction_constraints(directions)).is_empty():
                    return Dependence(first, second, loop.op, directions)
    return None


def _find_carried_segment(loop: ForLoop, segments: list[_Segment]) -> _Segment | None:
    """Return the one segment that uses the loop-carried values of `loop` and computes their next values."""
    body = loop.body
    members = [
        user for argument in loop.iter_args for user in argument.users() if user is not body.terminator
    ]
    members += [
        op for v in body.terminator.operands if (op := v.defining_op) is not None and loop.op.defines(v)
    ]
    ancestors = {body.find_ancestor_op(member) for member in members}
    return next((segment for segment in segments if ancestors <= {*segment.ops}), None)


def can_jam_carried_values(loop: ForLoop) -> bool:
    """Return whether no loop-carried value of `loop` passes through or across an inner loop."""
    return not loop.op.results or _find_carried_segment(loop, _list_segments(loop, [])) is not None


def jam_copies(
    rw: Rewriter, loop: ForLoop, factor: int, build_index: IndexBuilder, build_loop: LoopBuilder
) -> None:
    """Extend the body of `loop` to `factor` iterations, which share its inner loops."""
    segments = _list_segments(loop, [])
    carried_segment = _find_carried_segment(loop, segments)
    mappings = [IRMapping() for _ in range(factor)]  # the first, for the original ops, stays empty
    inner_loops = list({inner.op: inner for segment in segments for inner in segment.loops}.values())
    widened = [
        _widen_carried_values(rw, inner, mappings, build_loop) for inner in inner_loops if inner.op.results
    ]
    index, terminator = loop.induction_variable, loop.body.terminator
    uses_index = index.is_used
    for segment in segments:
        if segment.ops:
            rw.move_after(segment.ops[-1])
            rw.loc = loop.op.loc
        for copy, mapping in enumerate(mappings[1:], 1):
            if segment is carried_segment:
                yielded = [mappings[copy - 1].lookup(value) for value in terminator.operands]
                mapping.values.update(zip(loop.iter_args, yielded))
            if segment.ops and uses_index:
                mapping.values[index] = build_index(copy)
            for op in segment.ops:
                rw.clone(op, mapping)
    for inner in widened:
        count = len(inner.inits) // factor
        rw.update(inner, inits=_repeat_mapped(inner.inits[:count], mappings))
        rw.set_operands(inner.body.terminator, _repeat_mapped(inner.body.terminator.operands, mappings))
    rw.set_operands(terminator, [mappings[-1].lookup(value) for value in terminator.operands])


def _repeat_mapped(values: list[Value], mappings: list[IRMapping]) -> list[Value]:
    return [mapping.lookup(value) for mapping in mappings for value in values]


def _widen_carried_values(
    rw: Rewriter, loop: ForLoop, mappings: list[IRMapping], build_loop: LoopBuilder
) -> ForLoop:
    """Replace `loop` with one that has its loop-carried values once for each of `mappings`."""
    count = len(loop.inits)
    rw.move_to(loop)
    wide = build_loop(loop, loop.inits * len(mappings))
    rw.merge_blocks(loop.body, wide.body, wide.body.arg_values[: count + 1])
    rw.replace(loop, wide.results[:count])
    for copy, mapping in enumerate(mappings[1:], 1):
        for values in (wide.iter_args, wide.results):
            mapping.values.update(zip(values[:count], values[copy * count :]))
    return wide
