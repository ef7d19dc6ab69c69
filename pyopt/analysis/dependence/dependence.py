"""Dependence tests between two accesses.

A test considers two dynamic instances within one execution of the op `scope`. A value that `scope` defines
is a separate variable in each; the second instance's is named `get_second_instance(value)`.
"""

from collections.abc import Callable, Sequence
from typing import Final

from pyopt.analysis.dependence.accesses import ALLOCATION, STREAM, Access, Buffer, get_view_source
from pyopt.analysis.dependence.constraints import Constraints
from pyopt.analysis.dependence.domains import is_variant, list_enclosing_loops
from pyopt.analysis.dependence.linear import Linear, Resolver, create_constant
from pyopt.interfaces.offset_size_stride import OffsetSizeAndStride
from pyopt.ir.op_fold_result import get_constant_int
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value

# The sign of an induction variable's value in the second instance minus its value in the first.
FORWARD: Final = 1
EQUAL: Final = 0
BACKWARD: Final = -1

type Direction = tuple[Value, int]


def get_second_instance(variable: object) -> object:
    return variable, 2


def create_renamer(scope: Operation) -> Callable[[object], object]:
    """Return the function that gives each variable its name in the second instance."""
    return lambda variable: get_second_instance(variable) if is_variant(variable, scope) else variable


def get_distance(variable: Value) -> Linear:
    """Return the value of `variable` in the second instance minus its value in the first."""
    return Linear({get_second_instance(variable): 1, variable: -1})


def create_direction_constraints(directions: Sequence[Direction]) -> Constraints:
    return Constraints(
        [get_distance(variable) for variable, sign in directions if sign == EQUAL],
        [get_distance(variable).multiply(sign).shift(-1) for variable, sign in directions if sign != EQUAL],
    )


def list_carried_directions(variables: Sequence[Value], sign: int = FORWARD) -> list[list[Direction]]:
    """Return the cases in which the first of `variables` that differs has the direction `sign`."""
    return [
        [*[(outer, EQUAL) for outer in variables[:depth]], (variable, sign)]
        for depth, variable in enumerate(variables)
    ]


class _Footprint:
    """The elements of `memref` that an access covers: `sizes` from `indices`."""

    __slots__ = ("indices", "memref", "sizes")

    def __init__(self, memref: Value, indices: list[Linear], sizes: list[int]) -> None:
        self.memref = memref
        self.indices = indices
        self.sizes = sizes

    def map_to_source(self) -> _Footprint | None:
        """Return a footprint in the memref of which this one's is a cast or a subview, if it is one."""
        op, source = self.memref.defining_op, get_view_source(self.memref)
        if op is None or source is None:
            return None
        if op.name in ("memref.cast", "memref.assume_alignment", "memref.memory_space_cast"):
            return _Footprint(source, self.indices, self.sizes)
        subview = OffsetSizeAndStride.match(op) if op.name == "memref.subview" else None
        if subview is None or len(subview.mixed_offsets) != len(self.indices):
            return None
        strides = [get_constant_int(stride) or 0 for stride in subview.mixed_strides]
        if not all(stride > 0 for stride in strides):
            return None
        offsets = [Resolver(through_arith=True).resolve(offset) for offset in subview.mixed_offsets]
        indices = [offset.add(index, stride) for offset, index, stride in zip(offsets, self.indices, strides)]
        return _Footprint(source, indices, [(size - 1) * s + 1 for size, s in zip(self.sizes, strides)])


def _list_footprints(access: Access, scope: Operation) -> list[_Footprint]:
    """Return the footprints of `access` in those memrefs that are the same in both instances."""
    if access.memref is None or access.indices is None:
        return []
    footprints: list[_Footprint] = []
    footprint: _Footprint | None = _Footprint(access.memref, access.indices, access.sizes)
    while footprint is not None:
        is_allocation = access.buffer.kind == ALLOCATION and footprint.memref is access.buffer.value
        if is_allocation or not scope.defines(footprint.memref):
            footprints.append(footprint)
        footprint = footprint.map_to_source()
    return footprints


def _find_common_footprints(
    first: Access, second: Access, scope: Operation
) -> tuple[_Footprint, _Footprint] | None:
    if first.buffer is second.buffer:
        others = _list_footprints(second, scope)
        for footprint in _list_footprints(first, scope):
            for other in others:
                if footprint.memref is other.memref and len(footprint.indices) == len(other.indices):
                    return footprint, other
    return None


def _list_allocation_loop_variables(buffer: Buffer, scope: Operation) -> list[Value]:
    """Return the induction variables in `scope` for each value of which `buffer` is allocated anew."""
    if buffer.kind != ALLOCATION or buffer.value is None or not scope.defines(buffer.value):
        return []
    allocation = buffer.value.defining_op
    assert allocation is not None
    return [loop.induction_variable for loop in list_enclosing_loops(allocation, scope)]


def build_conflict(first: Access, second: Access, scope: Operation) -> Constraints:
    """Return constraints that hold whenever instances of `first` and `second` touch the same element."""
    get_name = create_renamer(scope)
    equalities: list[Linear] = []
    inequalities: list[Linear] = []
    if first.buffer is second.buffer and scope.contains(first.op):
        equalities += [get_distance(index) for index in _list_allocation_loop_variables(first.buffer, scope)]
    if (footprints := _find_common_footprints(first, second, scope)) is not None:
        left, right = footprints
        for index, size, other, other_size in zip(left.indices, left.sizes, right.indices, right.sizes):
            difference = other.rename(get_name).subtract(index)
            if size == other_size == 1:
                equalities.append(difference)
            else:
                inequalities += [
                    difference.shift(other_size - 1),
                    create_constant(size - 1).subtract(difference),
                ]
    domains = first.get_domain().intersect(second.get_domain().rename(get_name))
    return domains.extend(equalities, inequalities)


def compute_fixed_distances(first: Access, second: Access, scope: Operation) -> dict[object, int] | None:
    """The quick test: return the distances that subscripts of the form `a * i + b` force.

    Return None if the subscripts never coincide.
    """
    distances: dict[object, int] = {}
    memref = first.memref
    if memref is not second.memref or memref is None or first.indices is None or second.indices is None:
        return distances
    if scope.defines(memref) and memref is not first.buffer.value:
        return distances
    for index, size, other, other_size in zip(first.indices, first.sizes, second.indices, second.sizes):
        if size != 1 or other_size != 1 or index.terms != other.terms:
            continue
        variant = [variable for variable in index.list_variables() if is_variant(variable, scope)]
        difference = index.offset - other.offset
        if not variant and difference:
            return None
        if len(variant) == 1 and variant[0] in index.terms:
            distance, remainder = divmod(difference, index.terms[variant[0]])
            if remainder or distances.setdefault(variant[0], distance) != distance:
                return None
    return distances


def may_depend(first: Access, second: Access, scope: Operation, directions: Sequence[Direction] = ()) -> bool:
    """Return whether instances of `first` and `second` in `directions` may touch the same element."""
    if not first.buffer.may_alias(second.buffer):
        return False
    distances = compute_fixed_distances(first, second, scope)
    if distances is None:
        return False
    for variable, sign in directions:
        distance = distances.get(variable)
        if distance is not None and (distance > 0) - (distance < 0) != sign:
            return False
    return (
        not build_conflict(first, second, scope)
        .intersect(create_direction_constraints(directions))
        .is_empty()
    )


def deduplicate_accesses(accesses: Sequence[Access]) -> list[Access]:
    """Keep one of the accesses that have the same block, kind and elements."""
    unique: dict[object, Access] = {}
    for access in accesses:
        unique.setdefault((access.op.parent, access.is_write, access.get_element_key()), access)
    return list(unique.values())


def list_conflicting_pairs(first: Sequence[Access], second: Sequence[Access]) -> list[tuple[Access, Access]]:
    """Return the pairs from `first` and `second` in which one writes and the buffers may overlap."""
    groups: dict[Buffer, tuple[list[Access], list[Access]]] = {}
    for access in second:
        every, writes = groups.setdefault(access.buffer, ([], []))
        every.append(access)
        if access.is_write:
            writes.append(access)
    shared = [buffer for buffer in groups if buffer.escapes]
    pairs: list[tuple[Access, Access]] = []
    for access in first:
        buffers = shared if access.buffer.escapes else [access.buffer] if access.buffer in groups else []
        for buffer in buffers:
            if access.buffer.may_alias(buffer):
                pairs += [(access, other) for other in groups[buffer][not access.is_write]]
    return pairs


class Dependence:
    """A possible dependence of `second` on `first` in `directions`."""

    __slots__ = ("directions", "first", "scope", "second")

    def __init__(
        self, first: Access, second: Access, scope: Operation, directions: Sequence[Direction]
    ) -> None:
        self.first = first
        self.second = second
        self.scope = scope
        self.directions = directions

    def describe(self) -> str:
        """Name the accesses, and the distance in each loop of `scope` that encloses both."""
        text = describe_access_pair(self.first, self.second)
        conflict = build_conflict(self.first, self.second, self.scope)
        conflict = conflict.intersect(create_direction_constraints(self.directions))
        distances = [
            _format_range(*conflict.compute_constant_range(get_distance(loop.induction_variable)))
            for loop in list_enclosing_loops(self.first.op, self.scope)
            if loop.op.contains(self.second.op)
        ]
        return f"{text} with distance ({', '.join(distances)})" if distances else text


def _format_range(low: int | None, high: int | None) -> str:
    if low is not None and low == high:
        return str(low)
    return "+" if low is not None and low > 0 else "-" if high is not None and high < 0 else "*"


def _describe_access(access: Access) -> str:
    position = access.op.loc.position()
    return f"'{access.op.name}'" if position is None else f"'{access.op.name}' at {position[1]}:{position[2]}"


def describe_access_pair(first: Access, second: Access) -> str:
    """Return a phrase such as "the read-after-write dependence from ... to ..."."""
    kind = f"{'write' if second.is_write else 'read'}-after-{'write' if first.is_write else 'read'}"
    kind = "input/output" if first.buffer.kind == STREAM else kind
    return f"the {kind} dependence from {_describe_access(first)} to {_describe_access(second)}"


def find_dependence(
    accesses: Sequence[Access], scope: Operation, cases: Sequence[Sequence[Direction]]
) -> Dependence | None:
    """Return a possible dependence between two of `accesses` that has the directions of one of `cases`.

    A case applies only to pairs that lie inside all of its loops.
    """
    unique = deduplicate_accesses(accesses)
    for first, second in list_conflicting_pairs(unique, unique):
        for directions in cases:
            applies = _is_inside(first, directions) and _is_inside(second, directions)
            if applies and may_depend(first, second, scope, directions):
                return Dependence(first, second, scope, directions)
    return None


def _is_inside(access: Access, directions: Sequence[Direction]) -> bool:
    """Return whether `access` is in the loop of the last of `directions`, which is the innermost."""
    block = directions[-1][0].parent_block if directions else None
    return block is None or block.find_ancestor_op(access.op) is not None
