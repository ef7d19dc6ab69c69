"""Loop-invariant code motion for `affine.for`, which also hoists affine loads and stores."""

from typing import Final

from pyopt.analysis.dependence.accesses import Access, AccessCollector, is_affine_load, is_affine_store
from pyopt.analysis.dependence.dependence import describe_access_pair
from pyopt.analysis.dependence.domains import compute_domain
from pyopt.analysis.value_bounds import ValueBounds
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.views import For
from pyopt.interfaces.side_effects import is_memory_effect_free
from pyopt.interfaces.speculation import is_pure
from pyopt.ir.operation import Operation
from pyopt.rewrite.rewriter import Rewriter

_NEIGHBOR_DISTANCE: Final = 16  # in ops, on each side of a loop


def hoist_affine_invariants(rw: Rewriter, root: Operation) -> None:
    """Move the invariant ops of each `affine.for` in `root` to just before it, innermost loops first."""
    collector = AccessCollector()
    for op in root.walk_post_order():
        if op.kind is ops.FOR:
            _Hoister(rw, ops.FOR.get_view(op), collector).run()


def _has_iterations(loop: For) -> bool:
    if (trip_count := loop.literal_trip_count) is not None:
        return trip_count > 0
    bounds = ValueBounds(compute_domain(loop.op.parent))
    return all(
        bounds.is_at_most(lower.shift(1), upper)
        for lower in bounds.get_exprs(loop.lower)
        for upper in bounds.get_exprs(loop.upper)
    )


def _is_in_bounds(access: Access, loop: For) -> bool:
    """Return whether `access` is valid even if `loop` has no iterations."""
    if access.memref is None or access.indices is None:
        return False
    bounds = ValueBounds(compute_domain(loop.op.parent))
    return all(
        bounds.is_non_negative(index)
        and bounds.is_at_most(index.shift(size), bounds.get_size(access.memref, dim))
        for dim, (index, size) in enumerate(zip(access.indices, access.sizes))
    )


class _Hoister:
    def __init__(self, rw: Rewriter, loop: For, collector: AccessCollector) -> None:
        self.rw = rw
        self.loop = loop
        self.collector = collector
        self.accesses: list[Access] | None = None

    def run(self) -> None:
        for op in self.loop.body.list_ops()[:-1]:
            if not self._has_invariant_operands(op):
                continue
            if reason := self._find_failure_reason(op):
                self.rw.explain(op, f"not hoisted: {reason}")
            else:
                self.rw.move_to(self.loop)
                self.rw.move(op)

    def _has_invariant_operands(self, op: Operation) -> bool:
        body = self.loop.body
        return not any(value.parent_block is body for nested in op.walk() for value in nested.operands)

    def _find_failure_reason(self, op: Operation) -> str:
        if is_pure(op):
            return ""
        if not _has_only_affine_effects(op):
            return "it has effects other than affine accesses"
        if self.accesses is None:
            self.accesses = self.collector.collect(self.loop.op)
        own = self.collector.collect(op)
        for access in own:
            for other in self.accesses:
                if other.op is not access.op and access.may_conflict(other):
                    return f"of {describe_access_pair(other, access)}"
        if _has_iterations(self.loop):
            return ""
        if is_affine_load(op) and (_is_in_bounds(own[0], self.loop) or self._is_accessed_nearby(own[0])):
            return ""
        return "the loop may have no iterations"

    def _is_accessed_nearby(self, access: Access) -> bool:
        """Return whether an op next to the loop accesses the same element, which is therefore valid."""
        key = access.get_element_key()
        neighbors: list[Operation | None] = [self.loop.op.previous, self.loop.op.next]
        for _ in range(_NEIGHBOR_DISTANCE):
            for op in filter(None, neighbors):
                is_access = is_affine_load(op) or is_affine_store(op)
                if is_access and self.collector.collect(op)[0].get_element_key() == key:
                    return access.indices is not None
            neighbors = [neighbors[0] and neighbors[0].previous, neighbors[1] and neighbors[1].next]
        return False


def _has_only_affine_effects(op: Operation) -> bool:
    if op.kind in (ops.FOR, ops.IF, ops.PARALLEL):
        return all(_has_only_affine_effects(child) for child in op.list_children())
    return is_affine_load(op) or is_affine_store(op) or is_memory_effect_free(op)
