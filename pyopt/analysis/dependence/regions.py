"""Memref regions: the bounding box of the elements that accesses touch inside some loops."""

from collections.abc import Sequence

from pyopt.analysis.dependence.accesses import Access, get_subscripts
from pyopt.analysis.dependence.constraints import Bounds, Constraints
from pyopt.analysis.dependence.domains import (
    compute_block_constraints,
    compute_domain,
    has_exact_domain,
    is_affine_variable,
    is_variant,
)
from pyopt.analysis.dependence.linear import Linear, create_constant, create_variable
from pyopt.dialects.affine.compose import compose_apply_operands
from pyopt.dialects.affine.scopes import is_induction_variable, is_valid_symbol
from pyopt.dialects.affine.views import For
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, MemRefType, VectorType, bit_width, is_int_or_float
from pyopt.ir.values import Value


def get_element_size(type: MemRefType) -> int | None:
    """Return the size in bytes of an integer, float or vector element of `type`."""
    element = type.element
    if not is_int_or_float(element.get_element_type_or_self()):
        return None
    return (bit_width(element) * (element.num_elements if isinstance(element, VectorType) else 1) + 7) // 8


def list_symbols(constraints: Constraints, exprs: Sequence[Linear], scope: Operation) -> list[Value]:
    """Return the variables of `exprs` and `constraints` that are valid symbols defined outside `scope`."""
    variables = [variable for expr in exprs for variable in expr.list_variables()]
    return [
        variable
        for variable in dict.fromkeys(variables + constraints.list_variables())
        if isinstance(variable, Value) and not scope.defines(variable) and is_valid_symbol(variable)
    ]


def compute_expr_bounds(constraints: Constraints, expr: Linear, parameters: Sequence[Value]) -> Bounds:
    """Return the bounds of `expr` over `parameters`; `expr` itself if it has no other variable."""
    if all(variable in parameters for variable in expr.list_variables()):
        return Bounds([expr], [expr])
    return constraints.compute_bounds(expr, parameters)


class Interval:
    """The bounds of `expr` under `constraints`, from which constant bounds can be derived on demand."""

    __slots__ = ("bounds", "constraints", "expr")

    def __init__(self, constraints: Constraints, expr: Linear, bounds: Bounds) -> None:
        self.constraints = constraints
        self.expr = expr
        self.bounds = bounds


def compute_union_bounds(intervals: Sequence[Interval]) -> Bounds:
    """Return bounds that hold for all of `intervals`: parametric if they are parallel, else constant."""
    first = intervals[0].bounds
    if all(_are_equal_bounds(first, interval.bounds) for interval in intervals[1:]):
        return first
    extents = [extent for item in intervals if (extent := item.bounds.find_constant_extent()) is not None]
    if len(extents) == len(intervals) and all(lower.terms == extents[0][0].terms for lower, _ in extents):
        terms = extents[0][0].terms
        return Bounds(
            [Linear(terms, min([lower.offset for lower, _ in extents]))],
            [Linear(terms, max([lower.offset + size - 1 for lower, size in extents]))],
        )
    ranges = [interval.constraints.compute_constant_range(interval.expr) for interval in intervals]
    lows, highs = [low for low, _ in ranges if low is not None], [h for _, h in ranges if h is not None]
    return Bounds(
        [create_constant(min(lows))] if len(lows) == len(ranges) else [],
        [create_constant(max(highs))] if len(highs) == len(ranges) else [],
    )


def _are_equal_bounds(left: Bounds, right: Bounds) -> bool:
    return all(
        [bound.get_key() for bound in ours] == [bound.get_key() for bound in theirs]
        for ours, theirs in ((left.lower, right.lower), (left.upper, right.upper))
    )


class MemRefRegion:
    """A box in `memref`. In each dimension it lies within `bounds`, and within `shape` from `offsets`."""

    __slots__ = ("bounds", "memref", "offsets", "shape")

    def __init__(self, memref: Value) -> None:
        self.memref = memref
        self.bounds: list[Bounds] = []
        self.offsets: list[Linear] = []
        self.shape: list[int] = []

    @property
    def element_count(self) -> int:
        count = 1
        for size in self.shape:
            count *= size
        return count

    def get_size_in_bytes(self) -> int | None:
        element_size = get_element_size(get_memref_type(self.memref))
        return None if element_size is None else element_size * self.element_count


def compute_region(
    accesses: Sequence[Access], parameters: Sequence[Value], context: Constraints | None = None
) -> MemRefRegion | None:
    """Return the box that `accesses` of one memref touch for fixed `parameters`, if its size is constant.

    `context` further constrains the domains of the accesses.
    """
    memref = accesses[0].memref
    assert memref is not None
    region = MemRefRegion(memref)
    domains = [access.get_domain().intersect(context or Constraints()) for access in accesses]
    for position, size in enumerate(get_memref_type(memref).shape):
        intervals: list[Interval] = []
        for access, domain in zip(accesses, domains):
            if access.indices is None:
                return None
            index = access.indices[position]
            intervals.append(Interval(domain, index, compute_expr_bounds(domain, index, parameters)))
        bounds = compute_union_bounds(intervals)
        extent = bounds.find_constant_extent()
        if extent is None:
            bounds = _add_constant_bounds(bounds, intervals)
            extent = bounds.find_constant_extent()
        if size != DYNAMIC and (extent is None or extent[1] > size):
            extent = create_constant(0), size
            bounds = Bounds(bounds.lower or [extent[0]], bounds.upper or [create_constant(size - 1)])
        if extent is None:
            return None
        region.bounds.append(bounds)
        region.offsets.append(extent[0])
        region.shape.append(extent[1])
    return region


def create_full_region(memref: Value) -> MemRefRegion:
    """Return the region of all elements of `memref`, which has a static shape."""
    region = MemRefRegion(memref)
    region.shape = list(get_memref_type(memref).shape)
    region.offsets = [create_constant(0) for _ in region.shape]
    region.bounds = [Bounds([create_constant(0)], [create_constant(size - 1)]) for size in region.shape]
    return region


def has_coupled_indices(access: Access, parameters: Sequence[Value]) -> bool:
    """Return whether an index of `access` is bounded only by another, as in a triangle or on a diagonal."""
    indices, domain = access.indices or [], access.get_domain()
    variables = [v for index in indices for v in index.list_variables() if v not in parameters]
    if len(indices) < 2 or (domain.get_box().is_exact and len(set(variables)) == len(variables)):
        return False
    return domain.has_coupled_bounds(indices, parameters)


def _add_constant_bounds(bounds: Bounds, intervals: list[Interval]) -> Bounds:
    """Return `bounds` with the constant bounds of `intervals` on each side that has none."""
    constant = compute_union_bounds(
        [
            Interval(item.constraints, item.expr, item.constraints.compute_bounds(item.expr))
            for item in intervals
        ]
    )
    return Bounds(
        bounds.lower + constant.lower if all(bound.terms for bound in bounds.lower) else bounds.lower,
        bounds.upper + constant.upper if all(bound.terms for bound in bounds.upper) else bounds.upper,
    )


def compute_footprint(accesses: Sequence[Access], scope: Operation) -> int | None:
    """Return the total size in bytes of the regions of the affine `accesses` in one execution of `scope`."""
    by_memref: dict[Value | None, list[Access]] = {}
    for access in accesses:
        if access.is_affine:
            by_memref.setdefault(access.memref, []).append(access)
    total = 0
    for group in by_memref.values():
        region = compute_region(group, list_invariants(group, scope))
        size = None if region is None else region.get_size_in_bytes()
        if size is None:
            return None
        total += size
    return total


def list_index_variables(accesses: Sequence[Access]) -> list[Value]:
    """Return the induction variables, then the symbols, that the affine `accesses` or their bounds use."""
    found: dict[Value, None] = {}
    for access in accesses:
        used = {variable for index in access.indices or [] for variable in index.list_variables()}
        operands = compose_apply_operands(get_subscripts(access.op)).operands
        found |= dict.fromkeys([operand for operand in operands if operand in used])
    for variable in list(found):
        _add_bound_variables(variable, found)
    return sorted(found, key=lambda variable: not is_induction_variable(variable))


def _add_bound_variables(variable: Value, found: dict[Value, None]) -> None:
    block = variable.parent_block
    if is_induction_variable(variable) and block is not None and block.parent_op is not None:
        for other in compute_block_constraints(block, block.parent_op)[0].list_variables():
            if isinstance(other, Value) and other not in found:
                found[other] = None
                _add_bound_variables(other, found)


def list_invariants(accesses: Sequence[Access], scope: Operation) -> list[Value]:
    """Return the values defined outside `scope` on which the elements of `accesses` depend."""
    return [variable for variable in list_index_variables(accesses) if not scope.defines(variable)]


def build_element_constraints(access: Access) -> Constraints:
    """Return the domain of `access`, with the variable `k` bound to index k of an element that it touches."""
    rows: list[Linear] = []
    for position, (index, size) in enumerate(zip(access.indices or [], access.sizes)):
        distance = create_variable(position).subtract(index)
        rows += [distance, create_constant(size - 1).subtract(distance)]
    return access.get_domain().extend((), rows)


def is_covered_by(
    elements: Constraints, write: Access, scope: Operation, fixed: Sequence[Value] = ()
) -> bool:
    """Return whether one execution of `scope` is certain to perform `write` on all of `elements`.

    `elements` constrains the variables of `build_element_constraints`. The
    variables `fixed` and those that are invariant in `scope` are shared by both.
    """
    if write.indices is None or not (write.op is scope or has_exact_domain(write.op.parent, scope)):
        return False
    if not all(is_affine_variable(v, scope) for index in write.indices for v in index.list_variables()):
        return False
    written = build_element_constraints(write)
    shared = [v for v in written.list_variables() if not isinstance(v, int) and not is_variant(v, scope)]
    return elements.is_subset(written, list(dict.fromkeys([*range(len(write.indices)), *fixed, *shared])))


def is_written_before(access: Access, write: Access, scope: Operation) -> bool:
    """Return whether `write` stores every element of `access`, earlier in the same iteration."""
    earlier: Operation | None = write.op
    while (
        earlier is not None
        and earlier.parent is not None
        and earlier.parent.find_ancestor_op(access.op) is None
    ):
        earlier = earlier.parent_op
    block = None if earlier is None else earlier.parent
    later = None if block is None else block.find_ancestor_op(access.op)
    if earlier is None or later is None or not earlier.is_before(later):
        return False
    if earlier is write.op and access.get_element_key() == write.get_element_key():
        return True
    fixed = [v for v in compute_domain(block).list_variables() if isinstance(v, Value)]
    return is_covered_by(build_element_constraints(access), write, scope, fixed)


def is_temporary(accesses: Sequence[Access], band: Sequence[For]) -> bool:
    """Return whether each iteration of `band` first overwrites the same elements, and then uses only those.

    `accesses` are all that may touch one buffer. Any order of the iterations that keeps the last one last
    then gives the same results.
    """
    scope, write = band[0].op, accesses[0]
    if not write.is_write or not all(
        a.is_affine and a.memref is write.memref and a.indices is not None for a in accesses
    ):
        return False
    inner = band[-1].body.find_ancestor_op(write.op)
    if write.memref is None or scope.defines(write.memref) or inner is None:
        return False
    domain = Constraints() if inner is write.op else compute_domain(write.op.parent, inner)
    variables = domain.extend((), write.indices or []).list_variables()
    if any(is_variant(v, scope) and not is_variant(v, inner) for v in variables):
        return False
    return has_exact_domain(write.op.parent, scope) and all(
        is_written_before(access, write, scope) for access in accesses[1:]
    )
