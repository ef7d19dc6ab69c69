"""Simplifying the values that an op and its terminators forward to block arguments and results: its inputs.

The first two patterns take away an input's uses, and the third removes inputs that have none. They come
after each op's own patterns.
"""

from typing import Final

from pyopt.dialects.scf import ops
from pyopt.dialects.scf.utils import rebuild_with_result_types
from pyopt.interfaces.control_flow import RegionBranch
from pyopt.interfaces.edges import RegionEdge, get_region_edges
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation, Region
from pyopt.ir.values import BlockArgument, Result, Value
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter

_KINDS: Final[list[OpDef[RegionBranch]]] = [ops.EXECUTE_REGION, ops.FOR, ops.IF, ops.INDEX_SWITCH, ops.WHILE]


def _list_edges_with_inputs(branch: RegionBranch) -> list[RegionEdge]:
    if not branch.op.results and not branch.get_entry_successor_operands():
        return []
    return [edge for edge in get_region_edges(branch) if edge.inputs]


def _has_only_local_yields(op: Operation) -> bool:
    """Whether each terminator takes distinct values that its own block computes, as most do."""
    for region in op.regions:
        for block in region.blocks:
            values = block.terminator.operands
            if not all(isinstance(value, Result) and value.op.parent is block for value in values):
                return False
            if len(values) > 1 and len(set(values)) < len(values):
                return False
    return True


def _collect_incoming_values(branch: RegionBranch) -> dict[Value, list[Value]]:
    """Map each input to the value that each edge passes to it; empty if no input can equal another value."""
    sources: dict[Value, list[Value]] = {}
    if _has_only_local_yields(branch.op):
        return sources
    for edge in _list_edges_with_inputs(branch):
        for input, operand in zip(edge.inputs, edge.operands):
            sources.setdefault(input, []).append(operand)
    return sources


def _find_unique_origin(input: Value, sources: dict[Value, list[Value]]) -> Value | None:
    """Return the unique value that reaches `input` through any chain of other inputs, if there is one."""
    origin: Value | None = None
    seen, pending = {input}, [input]
    while pending:
        for value in sources[pending.pop()]:
            if value not in sources:
                if origin is not None and origin is not value:
                    return None
                origin = value
            elif value not in seen:
                seen.add(value)
                pending.append(value)
    return origin


@CANONICAL.on(*_KINDS, benefit=0)
def forward_invariant_inputs(branch: RegionBranch, rw: Rewriter) -> bool:
    """Replace an input that always holds one value defined outside the op by that value."""
    sources = _collect_incoming_values(branch)
    changed = False
    for input in sources:
        origin = _find_unique_origin(input, sources) if input.is_used else None
        if origin is not None and not branch.op.defines(origin):
            rw.replace_uses(input, origin)
            changed = True
    return changed


@CANONICAL.on(*_KINDS, benefit=0)
def merge_duplicate_inputs(branch: RegionBranch, rw: Rewriter) -> bool:
    """Merge two results, or two arguments of a block, that receive the same value along every edge."""
    firsts: dict[tuple[object, ...], Value] = {}
    changed = False
    for input, values in _collect_incoming_values(branch).items():
        owner = input.block if isinstance(input, BlockArgument) else None
        first = firsts.setdefault((owner, *values), input)
        if first is not input and input.is_used:
            rw.replace_uses(input, first)
            changed = True
    return changed


@CANONICAL.on(*_KINDS, benefit=0)
def drop_unused_inputs(branch: RegionBranch, rw: Rewriter) -> bool:
    """Drop each operand whose successor inputs are all unused."""
    op = branch.op
    if op.kind is not ops.WHILE and all(result.is_used for result in op.results):
        return False
    found = _list_edges_with_inputs(branch)
    needed: dict[Operation, set[int]] = {}
    for edge in found:
        used = [index for index, input in enumerate(edge.inputs) if input.is_used]
        needed.setdefault(edge.source, set()).update(used)
    found = [edge for edge in found if len(needed[edge.source]) < len(edge.inputs)]
    if not found:
        return False
    unused: dict[Region | None, set[Value]] = {}
    for edge in found:
        kept = needed[edge.source]
        unused[edge.target] = {input for index, input in enumerate(edge.inputs) if index not in kept}
    for source, start in {edge.source: edge.start for edge in found}.items():
        operands = source.operands
        rw.set_operands(
            source, operands[:start] + [operands[start + index] for index in sorted(needed[source])]
        )
    for target, inputs in unused.items():
        if target is not None:
            rw.set_arguments(target.entry, [arg for arg in target.entry.args if arg not in inputs])
            rw.notify_modified(op)
    if None in unused:
        results = [result for result in op.results if result not in unused[None]]
        narrower = rebuild_with_result_types(rw, op, [result.type for result in results], op.attrs)
        for old, new in zip(results, narrower.results, strict=True):
            rw.replace_uses(old, new)
        rw.erase(op)
    return True
