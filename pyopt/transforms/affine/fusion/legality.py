"""The proof that executing a slice inside the destination nest preserves every dependence.

The slices of different outer iterations may overlap, and together they may omit iterations of the source.
"""

from functools import cached_property

from pyopt.analysis.dependence.accesses import ALLOCATION, Access
from pyopt.analysis.dependence.constraints import Constraints
from pyopt.analysis.dependence.dependence import (
    BACKWARD,
    EQUAL,
    FORWARD,
    Direction,
    build_conflict,
    create_direction_constraints,
    create_renamer,
    describe_access_pair,
    list_carried_directions,
    list_conflicting_pairs,
    may_depend,
)
from pyopt.analysis.dependence.domains import compute_domain, has_exact_domain, is_variant, list_common_loops
from pyopt.ir.operation import Operation
from pyopt.transforms.affine.fusion.graph import Node
from pyopt.transforms.affine.fusion.slices import Slice


def list_order_cases(first: Access, second: Access, scope: Operation) -> list[list[Direction]]:
    """Return the directions in which an instance of `first` may precede one of `second` in `scope`."""
    loops = list_common_loops([first.op, second.op], scope)
    variables = [loop.induction_variable for loop in loops]
    cases = list_carried_directions(variables)
    body = loops[-1].body
    earlier, later = body.find_ancestor_op(first.op), body.find_ancestor_op(second.op)
    assert earlier is not None and later is not None
    # Within one op, such as a call or an `scf.for`, either order is possible.
    is_single_access = first is second and earlier is first.op and first.indices is not None
    if earlier.is_before(later) or (earlier is later and not is_single_access):
        cases.append([(variable, EQUAL) for variable in variables])
    return cases


def _is_perfectly_sliced(computation: Slice) -> bool:
    """Return whether no op of the source nest lies between its sliced loops."""
    bodies = [op.regions[0].entry for op in list(computation.ranges)[:-1]]
    return all(body.first is not None and body.first.next is body.last for body in bodies)


class SliceVerifier:
    """Checks one slice of the node `source` in the node `destination`."""

    def __init__(self, computation: Slice, source: Node, destination: Node) -> None:
        self.slice = computation
        self.source = source
        self.destination = destination
        self.outer_variables = computation.list_outer_variables()
        self.self_pairs = list_conflicting_pairs(source.unique_accesses, source.unique_accesses)
        # The source then runs exactly once, in its original order, with one iteration for each outer one.
        self.is_pointwise = computation.is_pointwise() and _is_perfectly_sliced(computation)
        self.writes = list({a.op.parent: a for a in source.unique_accesses if a.is_write}.values())

    @cached_property
    def is_maximal(self) -> bool:
        """Whether every iteration of the source nest is in the slice of some outer iteration."""
        if self.is_pointwise:
            return True
        if not has_exact_domain(self.slice.block, self.destination.op):
            return False
        for loop in self.slice.loops:
            executed = self.slice.build_constraints(loop)
            domain = compute_domain(loop.regions[0].entry)
            variables = dict.fromkeys(domain.list_variables() + executed.list_variables())
            shared = [variable for variable in variables if not is_variant(variable, self.destination.op)]
            if not domain.is_subset(executed, shared):
                return False
        # An op outside the sliced loops runs if any outer iteration does.
        outer = self.slice.outer_domain
        shared = [v for v in outer.list_variables() if not is_variant(v, self.destination.op)]
        roots = [write.get_domain() for write in self.writes if not self.slice.loops[-1].contains(write.op)]
        return all(domain.is_subset(outer, shared) for domain in roots)

    @cached_property
    def is_disjoint(self) -> bool:
        """Whether no instance of a write is in the slices of two outer iterations."""
        get_name = create_renamer(self.destination.op)
        for write in self.writes:
            executed = self.slice.build_constraints(write.op)
            twice = executed.intersect(executed.rename(get_name)).intersect(write.get_domain())
            if self._has_outer_direction(twice, FORWARD):
                return False
        return True

    @cached_property
    def is_idempotent(self) -> bool:
        """Whether the source nest never overwrites what it has read, so that it may be repeated."""
        if any(access.is_write and access.indices is None for access in self.source.unique_accesses):
            return False
        return not any(
            may_depend(read, write, self.source.op, directions)
            for read, write in self.self_pairs
            if not read.is_write
            for directions in list_order_cases(read, write, self.source.op)
        )

    @cached_property
    def split_pair(self) -> tuple[Access, Access] | None:
        """Two conflicting source accesses, if a slice may contain an instance of only the second."""
        get_name = create_renamer(self.source.op)
        for first, second in self.self_pairs:
            rows = self.slice.list_bound_rows(first.op)
            if rows:
                conflict = build_conflict(first, second, self.source.op)
                conflict = conflict.intersect(self.slice.build_constraints(second.op).rename(get_name))
                if not all(conflict.implies(row) for row in rows):
                    return first, second
        return None

    def _has_outer_direction(self, constraints: Constraints, sign: int) -> bool:
        """Return whether the second outer iteration may follow (FORWARD) or precede the first."""
        return not all(
            constraints.intersect(create_direction_constraints(directions)).is_empty()
            for directions in list_carried_directions(self.outer_variables, sign)
        )

    def _preserves_source_order(self) -> bool:
        """Return whether conflicting source instances run in outer iterations in their original order."""
        source = self.source.op
        get_source_name, get_outer_name = create_renamer(source), create_renamer(self.destination.op)
        for first, second in self.self_pairs:
            buffer = first.buffer
            if buffer.kind == ALLOCATION and buffer.value is not None and source.defines(buffer.value):
                return False
            later = self.slice.build_constraints(second.op).rename(get_source_name).rename(get_outer_name)
            conflict = build_conflict(first, second, source).intersect(later)
            conflict = conflict.intersect(self.slice.build_constraints(first.op))
            for directions in list_order_cases(first, second, source):
                if self._has_outer_direction(
                    conflict.intersect(create_direction_constraints(directions)), BACKWARD
                ):
                    return False
        return True

    def find_violation(self, removes_source: bool) -> str:
        """Return why the fusion might change the result, or "" if it provably does not."""
        is_moved = removes_source and self.is_pointwise
        if not is_moved and not self.is_idempotent and not (removes_source and self.is_disjoint):
            return "it would repeat iterations that overwrite their inputs or have side effects"
        if (
            not is_moved
            and self.split_pair is not None
            and not (
                removes_source and self.is_disjoint and self.is_maximal and self._preserves_source_order()
            )
        ):
            return f"it would violate {describe_access_pair(*self.split_pair)}"
        for access, other in list_conflicting_pairs(
            self.source.unique_accesses, self.destination.unique_accesses
        ):
            if is_moved and self._is_same_iteration(access, other):
                continue
            if not self._preserves_dependence(access, other, removes_source):
                pair = (access, other) if self.slice.is_backward else (other, access)
                return f"it would violate {describe_access_pair(*pair)}"
        return ""

    def _is_same_iteration(self, access: Access, other: Access) -> bool:
        """The quick test: whether the subscripts put each instance of `access` in the slice of `other`."""
        if access.memref is not other.memref or max(access.sizes + other.sizes, default=1) > 1:
            return False
        pairs = list(zip(access.indices or [], other.indices or []))
        return all(
            any(
                a.terms == {loop.regions[0].entry.args[0]: 1} and b.is_equal(value.shift(a.offset))
                for a, b in pairs
            )
            for loop, (value, _) in self.slice.ranges.items()
        )

    def _preserves_dependence(self, access: Access, other: Access, removes_source: bool) -> bool:
        """Check the dependences between `access` in the source and `other` in the destination."""
        scope, is_backward = self.destination.op, self.slice.is_backward
        conflict = build_conflict(access, other, scope)
        if conflict.is_empty():
            return True
        if self.slice.block.find_ancestor_op(other.op) is None:
            return False
        if access.is_write and not other.is_write and is_backward:
            get_name = create_renamer(scope)
            is_in_slice = all(
                conflict.implies(row.rename(get_name)) for row in self.slice.list_bound_rows(access.op)
            )
            if is_in_slice and self.split_pair is None and self.is_idempotent:
                return True
            if removes_source and not is_in_slice and not self.is_maximal:
                return False
        executed = conflict.intersect(self.slice.build_constraints(access.op))
        return not self._has_outer_direction(executed, BACKWARD if is_backward else FORWARD)
