"""The cost model of fusion: redundant computation against the size of the buffer between two nests."""

from collections.abc import Iterable, Sequence

from pyopt.analysis.affine_loops import get_constant_trip_count
from pyopt.analysis.dependence.accesses import Access
from pyopt.analysis.dependence.regions import compute_region, get_element_size, list_invariants
from pyopt.dialects.affine import ops
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.ir.operation import Operation
from pyopt.transforms.affine.fusion.graph import Node
from pyopt.transforms.affine.fusion.slices import Slice


def _compute_cost(
    op: Operation, trip_counts: dict[Operation, int], extra_costs: dict[Operation | None, int]
) -> int | None:
    """Count the op instances in the loop `op`, or return None if a trip count is unknown."""
    loop = ops.FOR.get_view(op)
    trip_count = get_constant_trip_count(loop)
    if trip_count is None:
        return None
    cost = extra_costs.get(op, 0)
    for nested in loop.body.list_ops()[:-1]:
        if nested.kind is ops.FOR:
            inner_cost = _compute_cost(nested, trip_counts, extra_costs)
            if inner_cost is None:
                return None
            cost += inner_cost
        elif nested.regions and ops.FOR.walk(nested):
            return None
        else:
            cost += 1
    return cost * trip_counts.get(op, trip_count)


def compute_redundancy(computation: Slice, source: Node, destination: Node) -> float | None:
    """Return the fraction by which fusion increases the op instances, or None if that is unknown."""
    trip_counts: dict[Operation, int] = {}
    for loop in computation.loops:
        if loop in computation.ranges:
            lower, upper = computation.ranges[loop]
            count = upper.subtract(lower).shift(1).constant
        else:
            count = get_constant_trip_count(ops.FOR.get_view(loop))
        if count is None:
            return None
        trip_counts[loop] = count
    extra_costs: dict[Operation | None, int] = {}
    if all(count == 1 for count in trip_counts.values()):  # the loads of stored values will be forwarded
        for memref in source.stores:
            for load in destination.loads.get(memref, []):
                if computation.block.find_ancestor_op(load.op) is not None:
                    extra_costs[load.op.parent_op] = extra_costs.get(load.op.parent_op, 0) - 1
    source_cost, destination_cost = _compute_cost(source.op, {}, {}), _compute_cost(destination.op, {}, {})
    slice_cost = _compute_cost(source.op, trip_counts, {})
    if source_cost is None or destination_cost is None or slice_cost is None:
        return None
    extra_costs[computation.outer_loops[-1].op] = slice_cost
    fused_cost = _compute_cost(destination.op, {}, extra_costs)
    total_cost = source_cost + destination_cost
    return None if fused_cost is None or total_cost == 0 else fused_cost / total_cost - 1


def choose_slice(
    slices: Iterable[Slice], source: Node, destination: Node, accesses: Sequence[Access], tolerance: float
) -> Slice | None:
    """Return the one of `slices`, by decreasing depth, that minimizes the region of the source `accesses`.

    Its redundancy is at most `tolerance`. With several `accesses`, only the deepest slice is considered.
    """
    if len(accesses) > 1:
        deepest = next(iter(slices))
        redundancy = compute_redundancy(deepest, source, destination)
        return deepest if redundancy is not None and redundancy <= tolerance else None
    memrefs = [memref for node in (source, destination) for memref in (*node.loads, *node.stores)]
    if any(get_element_size(get_memref_type(memref)) is None for memref in memrefs):
        return None
    if compute_region(accesses, list_invariants(accesses, source.op)) is None:
        return None
    best: Slice | None = None
    best_size = 0
    for computation in slices:
        redundancy = compute_redundancy(computation, source, destination)
        if redundancy is None or redundancy > tolerance:
            continue
        region = compute_region(
            accesses, computation.list_parameters(), computation.build_constraints(accesses[0].op)
        )
        if region is not None and region.element_count and (best is None or region.element_count < best_size):
            best, best_size = computation, region.element_count
        if best_size == 1:
            break
    return best
