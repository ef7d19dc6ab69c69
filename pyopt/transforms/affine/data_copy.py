"""Explicit copies of the memref regions that loop nests access, into and out of a faster memory space."""

from collections.abc import Sequence
from typing import Final

from pyopt.analysis.dependence.accesses import Access, AccessCollector
from pyopt.analysis.dependence.constraints import Constraints
from pyopt.analysis.dependence.domains import compute_domain, has_exact_domain
from pyopt.analysis.dependence.linear import create_constant, create_variable
from pyopt.analysis.dependence.regions import (
    MemRefRegion,
    compute_footprint,
    compute_region,
    create_full_region,
    has_coupled_indices,
    is_covered_by,
    list_index_variables,
)
from pyopt.dialects.affine import ops
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.ir.operation import Block, Operation
from pyopt.ir.types import DYNAMIC
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.affine.copy_builder import CopyBuilder, CopyConfig, Placement, find_dma_strides

_RANGE_STARTS: Final = (ops.LOAD, ops.STORE, ops.FOR)


def generate_copies(rw: Rewriter, function: Operation, config: CopyConfig) -> None:
    """Make the affine loads and stores in `function` use buffers in `config.fast_space`."""
    blocks = function.regions[0].blocks
    if blocks:
        rw.move_to_start(blocks[0])
        rw.loc = function.loc
        materialize_index(rw, 0)  # mlir-opt leaves this constant, and one for each copy
        generator = _CopyGenerator(rw, config, CopyBuilder(rw, blocks[0], config))
        for block in blocks:
            generator.visit_block(block)
        generator.builder.promote_unit_loops()


def _is_defined_in(value: Value, members: Sequence[Operation]) -> bool:
    return any(value.defining_op is op or op.defines(value) for op in members)


class _CopyGenerator:
    def __init__(self, rw: Rewriter, config: CopyConfig, builder: CopyBuilder) -> None:
        self.rw = rw
        self.config = config
        self.builder = builder
        self.collector = AccessCollector()
        self.loop_accesses: dict[Operation, list[Access]] = {}  # before any copy was generated in the loop

    def visit_block(self, block: Block) -> None:
        """Generate copies for each loop of `block`, and for each sequence of ops between its loops."""
        pending: list[Operation] = []
        for op in block.list_ops()[:-1]:
            if op.kind is not ops.FOR:
                if pending or op.kind in _RANGE_STARTS:
                    pending.append(op)
                continue
            self._copy_for_range(pending)
            pending = []
            if self._should_descend(op):
                self.loop_accesses[op] = self.collector.collect(op)
                self.visit_block(op.regions[0].entry)
            else:
                self._copy_for_range([op])
        self._copy_for_range(pending)

    def _should_descend(self, loop: Operation) -> bool:
        if self.config.skip_non_unit_steps:
            return ops.FOR.get_view(loop).step.value != 1
        if self.config.capacity is None:
            return False
        return (compute_footprint(self.collector.collect(loop), loop) or 0) > self.config.capacity

    def _copy_for_range(self, members: list[Operation]) -> None:
        accesses = [access for op in members for access in self.collector.collect(op)]
        groups: dict[Value, list[Access]] = {}
        for access in accesses:
            memref = access.memref
            if memref is not None and access.op.kind in (ops.LOAD, ops.STORE) and self._is_slow(memref):
                groups.setdefault(memref, []).append(access)
        placements: dict[Value, Placement | None] = {}
        for memref, group in groups.items():
            if _is_defined_in(memref, members):
                continue
            parameters = [v for v in list_index_variables(group) if not _is_defined_in(v, members)]
            # As in mlir-opt, regions with coupled indices have no bounding box: their union is the full
            # memref, and if that is dynamic, no memref of `members` is copied.
            if not any(has_coupled_indices(access, parameters) for access in group):
                region = compute_region(group, parameters)
            elif len(group) == 1:
                region = None
            elif DYNAMIC not in get_memref_type(memref).shape:
                region = create_full_region(memref)
            else:
                reason = "one index bounds another, and the memref has a dynamic shape"
                self.rw.explain(group[0].op, f"no copies generated for this nest: {reason}")
                return
            placements[memref] = self._plan_copy(region, parameters, group, members, accesses)
        total_size = 0
        for is_write in (False, True):
            for memref in dict.fromkeys(
                [a.memref for a in accesses if a.is_write == is_write and a.is_affine]
            ):
                if memref in placements:
                    zero = self.builder.create_zero()
                    if (placement := placements[memref]) is not None:
                        total_size += self.builder.build_copy(placement, is_write, zero)
        for memref, placement in placements.items():
            if placement is not None:
                self.builder.redirect_accesses(placement, groups[memref])
        if self.config.capacity is not None and total_size > self.config.capacity:
            self.rw.warn(
                members[0], "total size of all copy buffers' for this block exceeds fast memory capacity"
            )

    def _is_slow(self, memref: Value) -> bool:
        space = get_memref_type(memref).memory_space
        return space is None or space.get_int_value() == self.config.slow_space

    def _plan_copy(
        self,
        region: MemRefRegion | None,
        parameters: list[Value],
        group: list[Access],
        members: list[Operation],
        accesses: list[Access],
    ) -> Placement | None:
        """Return where to copy `region` for the accesses `group` in the ops `members`; None for no copy."""
        reason = ""
        if region is None:
            reason = "its region has no constant size, or one index bounds another"
        elif not region.shape or get_memref_type(region.memref).layout is not None:
            reason = "the memref has rank 0 or a layout"
        elif not region.element_count or all(access.get_domain().is_empty() for access in group):
            reason = "its region is empty"
        elif (other := _find_interfering_access(group, accesses)) is not None:
            reason = f"'{other.op.name}' may access the same memory"
        elif not _clip_to_memref(region, group, members, self.config.use_dma):
            reason = "the copy might exceed the bounds of the memref"
        elif self.config.use_dma and len(find_dma_strides(region)) > 1:
            reason = "the DMA would need more than one stride"
        if reason or region is None:
            self.rw.explain(group[0].op, f"no copy generated: {reason}")
            return None
        placement = Placement(region, parameters, members[0], members[-1])
        placement.is_read = any(not access.is_write for access in group)
        placement.needs_copy_in = placement.is_read or not self._overwrites_region(region, group, members[0])
        self._hoist(placement, group, members)
        return placement

    def _overwrites_region(self, region: MemRefRegion, writes: list[Access], first: Operation) -> bool:
        """Return whether one of `writes` is certain to store every element that is copied out."""
        rows = []
        for position, (bounds, offset, size) in enumerate(zip(region.bounds, region.offsets, region.shape)):
            index = create_variable(position)
            lower, upper = (
                ([offset], [offset.shift(size - 1)]) if self.config.use_dma else (bounds.lower, bounds.upper)
            )
            rows += [index.subtract(bound) for bound in lower] + [bound.subtract(index) for bound in upper]
        elements = compute_domain(first.parent).intersect(Constraints((), rows))
        assert first.parent is not None
        scopes = [first.parent.find_ancestor_op(write.op) for write in writes]
        return any(
            scope is not None and is_covered_by(elements, w, scope) for w, scope in zip(writes, scopes)
        )

    def _hoist(self, placement: Placement, group: list[Access], members: list[Operation]) -> None:
        """Move `placement` out of the enclosing loops in which its region is invariant."""
        while (
            loop := ops.FOR.match(placement.first.parent_op)
        ) is not None and loop.op in self.loop_accesses:
            if any(loop.op.defines(value) for value in (placement.region.memref, *placement.parameters)):
                return
            if _find_interfering_access(group, self.loop_accesses[loop.op]) is not None:
                return
            if not loop.literal_trip_count and not placement.needs_copy_in:
                return
            placement.first = placement.last = loop.op


def _find_interfering_access(group: list[Access], accesses: list[Access]) -> Access | None:
    """Return an access outside `group` that needs the memory that `group` would access in a copy."""
    members = {access.op for access in group}
    representative = next((access for access in group if access.is_write), group[0])
    return next(
        (other for other in accesses if other.op not in members and representative.may_conflict(other)), None
    )


def _clip_to_memref(
    region: MemRefRegion, group: list[Access], members: list[Operation], use_dma: bool
) -> bool:
    """Keep the copy of `region` within its memref. Return False if that cannot be guaranteed.

    The bounds of accesses that always execute are within it. A DMA copies the full shape of `region`.
    """
    block = members[0].parent
    assert block is not None
    scopes = [block.find_ancestor_op(access.op) for access in group]
    is_exact = all(
        scope is access.op or (scope is not None and has_exact_domain(access.op.parent, scope))
        for access, scope in zip(group, scopes)
    )
    context = compute_domain(block)
    for bounds, offset, size, limit in zip(
        region.bounds, region.offsets, region.shape, get_memref_type(region.memref).shape
    ):
        last = create_constant(limit - 1)
        if (
            limit != DYNAMIC
            and context.implies(offset)
            and context.implies(last.subtract(offset).shift(1 - size))
        ):
            continue
        if is_exact and (not use_dma or len(bounds.lower) == 1 == len(bounds.upper)):
            continue
        if use_dma or limit == DYNAMIC:
            return False
        bounds.lower, bounds.upper = [*bounds.lower, create_constant(0)], [*bounds.upper, last]
    return True
