"""Computation slices: the iterations of a source nest that one iteration of a destination loop needs."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from pyopt.analysis.dependence.accesses import Access
from pyopt.analysis.dependence.constraints import Bounds, Constraints
from pyopt.analysis.dependence.domains import (
    compute_block_constraints,
    compute_domain,
    compute_loop_constraints,
    list_common_loops,
    list_enclosing_loops,
)
from pyopt.analysis.dependence.linear import Linear, build_value_map, create_constant, create_variable
from pyopt.analysis.dependence.regions import Interval, compute_union_bounds, list_symbols
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.compose import canonicalize_map_and_operands
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.affine.views import For
from pyopt.ir.mapping import IRMapping
from pyopt.ir.operation import Block, Operation
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.affine.loop_utils import promote_if_single_iteration, set_bounds

_BARRIER: Final = "slice_fusion_barrier"  # a source loop with this attribute keeps its bounds


class Slice:
    """The nest `source`, restricted for execution in the body of the last of `outer_loops`.

    `ranges` has the new inclusive bounds of some of `loops`, over the induction variables of `outer_loops`
    and `symbols`. The slice goes at the start of the body if `is_backward`, and otherwise at its end.
    """

    __slots__ = ("is_backward", "loops", "outer_domain", "outer_loops", "ranges", "source", "symbols")

    def __init__(self, source: Operation, outer_loops: list[For], is_backward: bool) -> None:
        self.source = source
        self.outer_loops = outer_loops
        self.is_backward = is_backward
        self.loops: list[Operation] = []
        self.ranges: dict[Operation, tuple[Linear, Linear]] = {}
        self.symbols: list[Value] = []
        self.outer_domain = compute_domain(outer_loops[-1].body)

    @property
    def destination(self) -> Operation:
        return self.outer_loops[0].op

    @property
    def block(self) -> Block:
        return self.outer_loops[-1].body

    def list_outer_variables(self) -> list[Value]:
        return [loop.induction_variable for loop in self.outer_loops]

    def list_parameters(self) -> list[Value]:
        """Return the induction variables around the slice, outermost first, and then the symbols."""
        enclosing = [loop.induction_variable for loop in list_enclosing_loops(self.destination)]
        return [*enclosing, *self.list_outer_variables(), *self.symbols]

    def is_pointwise(self) -> bool:
        """Return whether the first source loops take, in order, the iterations of the outer loops.

        Loop k of the source then has the constant bounds of outer loop k, up to a shift.
        """
        if list(self.ranges) != self.loops[: len(self.outer_loops)] or len(self.ranges) != len(
            self.outer_loops
        ):
            return False
        for (op, (lower, upper)), outer in zip(self.ranges.items(), self.outer_loops):
            loop = ops.FOR.get_view(op)
            start, outer_start = loop.lower_map.single_constant, outer.lower_map.single_constant
            if start is None or outer_start is None or not loop.literal_trip_count:
                return False
            expected = create_variable(outer.induction_variable).shift(start - outer_start)
            if not (lower.is_equal(expected) and upper.is_equal(expected)) or loop.step is not outer.step:
                return False
            if loop.literal_trip_count != outer.literal_trip_count:
                return False
        nests = ([*self.ranges], [loop.op for loop in self.outer_loops])
        return all(inner.parent_op is outer for nest in nests for outer, inner in pairwise(nest))

    def list_bound_rows(self, op: Operation) -> list[Linear]:
        """Return the inequalities that restrict the instances of `op`, which is in the source nest."""
        rows: list[Linear] = []
        for loop, (lower, upper) in self.ranges.items():
            if loop.contains(op):
                index = create_variable(loop.regions[0].entry.args[0])
                rows += [index.subtract(lower), upper.subtract(index)]
        return rows

    def build_constraints(self, op: Operation) -> Constraints:
        """Return the relation between the outer iterations and the instances of `op` that they execute."""
        return self.outer_domain.extend((), self.list_bound_rows(op))


def _build_point_conflict(source: Access, destination: Access) -> Constraints:
    """Return the instances in which two accesses of different nests start at the same element."""
    equalities = [a.subtract(b) for a, b in zip(source.indices or [], destination.indices or [])]
    return source.get_domain().intersect(destination.get_domain()).extend(equalities)


def _compute_loop_interval(
    loop: For, source: Access, destination: Access, conflict: Constraints, parameters: list[Value]
) -> Interval:
    variable = loop.induction_variable
    index = create_variable(variable)
    for subscript, other in zip(source.indices or [], destination.indices or []):
        if subscript.terms == index.terms and all(v in parameters for v in other.list_variables()):
            value = other.shift(-subscript.offset)
            for expr in (index, value):
                low = conflict.get_box().compute_extremum(expr, False)
                if low is not None and low == conflict.get_box().compute_extremum(expr, True):
                    value = create_constant(low)
            return Interval(conflict, index, Bounds([value], [value]))
    constant = conflict.compute_bounds(index)
    extent = constant.find_constant_extent()
    if extent is not None and extent[1] == 1:
        return Interval(conflict, index, constant)
    bounds = conflict.compute_bounds(index, parameters)
    lower = bounds.lower if len(bounds.lower) == 1 else constant.lower
    return Interval(
        conflict, index, Bounds(lower, bounds.upper if len(bounds.upper) == 1 else constant.upper)
    )


def compute_slice(
    pairs: Sequence[tuple[Access, Access]],
    source: Operation,
    destination: Operation,
    depth: int,
    unsliced: Sequence[Operation] = (),
) -> Slice | None:
    """Return the slice of `source` at `depth` of `destination` that covers the dependent access `pairs`.

    The loops `unsliced`, and those inside them, keep their bounds. Return None if there is no such slice
    within the iteration space of `source`.
    """
    dependent = [
        (a, b, conflict) for a, b in pairs if not (conflict := _build_point_conflict(a, b)).is_empty()
    ]
    outer_loops = list_common_loops([b.op for _, b, _ in dependent], destination)[:depth] if dependent else []
    if len(outer_loops) < depth:
        return None
    result = Slice(source, outer_loops, source.is_before(destination))
    result.loops = list(
        dict.fromkeys([loop.op for a, _, _ in dependent for loop in list_enclosing_loops(a.op, source)])
    )
    for _, _, conflict in dependent:
        symbols = list_symbols(conflict, (), source)
        result.symbols += [v for v in symbols if not destination.defines(v) and v not in result.symbols]
    parameters = result.list_parameters()
    for loop in list_common_loops([access.op for access, _, _ in dependent], source):
        if loop.op in unsliced or loop.op.results or loop.op.get_attr(_BARRIER) is not None:
            break
        bounds = compute_union_bounds([_compute_loop_interval(loop, *item, parameters) for item in dependent])
        if len(bounds.lower) == 1 == len(bounds.upper) and not _is_full_range(loop, bounds):
            result.ranges[loop.op] = bounds.lower[0], bounds.upper[0]
    if any(v in result.symbols for a, _, _ in dependent for v in a.get_domain().list_variables()):
        return None  # mlir-opt slices no nest with symbolic bounds either
    return result if result.is_pointwise() or _is_within_source(result) else None


def _is_full_range(loop: For, bounds: Bounds) -> bool:
    start, stop = loop.lower_map.single_constant, loop.upper_map.single_constant
    if start is None or stop is None:
        return False
    return bounds.lower[0].is_equal(create_constant(start)) and bounds.upper[0].constant == stop - 1


def _is_within_source(computation: Slice) -> bool:
    """Return whether each iteration of the slice is an iteration of the source nest."""
    context = computation.outer_domain
    for op in computation.loops:
        loop = ops.FOR.get_view(op)
        original = compute_loop_constraints(loop)
        if op not in computation.ranges:
            context = context.intersect(original)
            continue
        if not compute_block_constraints(loop.body, op)[1]:
            return False
        lower, upper = computation.ranges[op]
        index = create_variable(loop.induction_variable)
        distance = index.subtract(lower)
        context = context.extend([distance.modulo(loop.step.value)], [distance, upper.subtract(index)])
        if not all(context.implies(row) for row in original.inequalities):
            return False
        if not all(context.implies_zero(row) for row in original.equalities):
            return False
    return True


def _build_bound(computation: Slice, expr: Linear) -> AffineValueMap:
    parameters = computation.list_parameters()
    dims = parameters[: len(parameters) - len(computation.symbols)]
    bound = build_value_map([expr], dims, computation.symbols)
    return canonicalize_map_and_operands(AffineValueMap(bound.map.simplify(), bound.operands))


def insert_slice(rw: Rewriter, computation: Slice) -> None:
    """Clone the source nest into the destination with the slice's bounds, and promote unit loops."""
    if computation.is_backward:
        rw.move_to_start(computation.block)
    else:
        rw.move_to(computation.block.terminator)
    mapping = IRMapping()
    rw.clone(computation.source, mapping)
    for op in computation.loops:
        owner = mapping.blocks[op.regions[0].entry].parent_op
        assert owner is not None
        clone = ops.FOR.get_view(owner)
        if op in computation.ranges:
            lower, upper = computation.ranges[op]
            set_bounds(rw, clone, _build_bound(computation, lower), _build_bound(computation, upper.shift(1)))
        promote_if_single_iteration(rw, clone)
