"""Simplify `bufferization.dealloc` ops with alias information, so that fewer checks remain for run time."""

from collections.abc import Sequence

from pyopt.analysis.alias import BufferViewFlow, get_view_base
from pyopt.dialects.arith import build as arith
from pyopt.dialects.arith.ops import ORI
from pyopt.dialects.bufferization import ops
from pyopt.dialects.bufferization.patterns.deallocation import get_entries, set_entries
from pyopt.dialects.bufferization.views import Dealloc
from pyopt.interfaces.side_effects import is_allocation
from pyopt.ir.operation import Operation
from pyopt.ir.types import I1
from pyopt.ir.values import BlockArgument, Value
from pyopt.rewrite.greedy import NORMAL, GreedyConfig, apply_patterns
from pyopt.rewrite.patterns import CANONICAL, PatternSet
from pyopt.rewrite.rewriter import Rewriter


def simplify_deallocations(rw: Rewriter, root: Operation) -> None:
    """Split the dealloc ops in `root` and remove their operands, wherever aliasing is known statically."""
    simplifier, patterns = _Simplifier(BufferViewFlow(root)), PatternSet()
    for rewrite in (
        simplifier.remove_retained_from_memrefs,
        simplifier.remove_unaliased_retained,
        simplifier.split_unaliased_memrefs,
        simplifier.forward_constant_ownership,
        *[pattern.rewrite for pattern in CANONICAL.get_for_kind(ops.DEALLOC)],
    ):
        patterns.on(ops.DEALLOC)(rewrite)
    apply_patterns(rw, root, patterns, GreedyConfig(region_simplify=NORMAL))


def _is_allocated_after(allocation: Value, argument: Value) -> bool:
    """Return whether `allocation` is made in the block that has `argument`, so that they differ."""
    if not isinstance(argument, BlockArgument) or not is_allocation(allocation):
        return False
    return argument.block.find_ancestor_op(allocation.defining_op) is not None


class _AliasIndex:
    """A list of memrefs in which those that are views of an allocation are looked up, not searched."""

    def __init__(self, flow: BufferViewFlow, buffers: Sequence[Value]) -> None:
        self.flow = flow
        self.counts: dict[Value, int] = {}
        for base in map(get_view_base, buffers):
            self.counts[base] = self.counts.get(base, 0) + 1
        self.others = [base for base in self.counts if not self._is_plain(base)]

    def _is_plain(self, base: Value) -> bool:
        return base in self.flow.terminals and base not in self.flow.sources and is_allocation(base)

    def may_contain_alias(self, buffer: Value, is_member: bool = False) -> bool:
        """Return whether an entry may alias `buffer`. If `is_member`, its own entry does not count."""
        base = get_view_base(buffer)
        if self.counts.get(base, 0) > is_member:
            return True
        return any(
            other is not base
            and not (_is_allocated_after(base, other) or _is_allocated_after(other, base))
            and self.flow.is_same_allocation(base, other) is not False
            for other in (self.others if self._is_plain(base) else self.counts)
        )


def _create_dealloc(rw: Rewriter, entries: list[tuple[Value, Value]], retained: list[Value]) -> list[Value]:
    memrefs, conditions = [entry[0] for entry in entries], [entry[1] for entry in entries]
    dealloc = rw.build(
        ops.DEALLOC, [I1] * len(retained), memrefs=memrefs, conditions=conditions, retained=retained
    )
    return dealloc.op.result_values


class _Simplifier:
    def __init__(self, flow: BufferViewFlow) -> None:
        self.flow = flow

    def remove_retained_from_memrefs(self, dealloc: Dealloc, rw: Rewriter) -> bool:
        """A memref that is known to be retained is never freed; its condition goes to the result."""
        kept, retained = [], dealloc.retained
        for memref, condition in get_entries(dealloc):
            relations = [self.flow.is_same_allocation(other, memref) for other in retained]
            if None in relations or True not in relations:
                kept.append((memref, condition))
                continue
            rw.move_after(dealloc)
            for result, is_same in zip(dealloc.op.results, relations, strict=True):
                if is_same:
                    disjunction = arith.binary(rw, ORI, result, condition)
                    rw.replace_uses(result, disjunction, disjunction.defining_op)
        return set_entries(rw, dealloc, kept)

    def remove_unaliased_retained(self, dealloc: Dealloc, rw: Rewriter) -> bool:
        """A retained memref that aliases none of the memrefs gets no ownership."""
        if not dealloc.retained:
            return False
        index = _AliasIndex(self.flow, dealloc.memrefs)
        may_alias = [index.may_contain_alias(buffer) for buffer in dealloc.retained]
        if all(may_alias):
            return False
        constants = [None if is_kept else arith.constant(rw, 0, I1) for is_kept in may_alias]
        retained = [buffer for buffer, is_kept in zip(dealloc.retained, may_alias, strict=True) if is_kept]
        results = iter(_create_dealloc(rw, get_entries(dealloc), retained))
        rw.replace(dealloc, [constant or next(results) for constant in constants])
        return True

    def split_unaliased_memrefs(self, dealloc: Dealloc, rw: Rewriter) -> bool:
        """A memref that aliases none of the others gets a dealloc op of its own."""
        entries, retained = get_entries(dealloc), dealloc.retained
        if len(entries) <= 1:
            return False
        index = _AliasIndex(self.flow, dealloc.memrefs)
        remaining, split_results = [], []
        for entry in entries:
            if index.may_contain_alias(entry[0], is_member=True):
                remaining.append(entry)
            else:
                split_results.append(_create_dealloc(rw, [entry], retained))
        if not split_results:
            return False
        results = _create_dealloc(rw, remaining, retained)
        for others in split_results:
            results = [arith.binary(rw, ORI, *pair) for pair in zip(results, others, strict=True)]
        rw.replace(dealloc, results)
        return True

    def forward_constant_ownership(self, dealloc: Dealloc, rw: Rewriter) -> bool:
        """A retained memref is owned if it is known to be a memref whose condition is true."""
        kept, owned, is_changed = [], set(), False
        retained = list(zip(dealloc.retained, dealloc.op.results, strict=True))
        for memref, condition in get_entries(dealloc):
            results = [
                r for other, r in retained if condition.as_int and self.flow.is_same_allocation(other, memref)
            ]
            for result in results:
                is_changed = is_changed or result.is_used
                rw.replace_uses(result, condition)
            owned.update(results)
            if not results:
                kept.append((memref, condition))
        return (len(owned) == len(retained) and set_entries(rw, dealloc, kept)) or is_changed
