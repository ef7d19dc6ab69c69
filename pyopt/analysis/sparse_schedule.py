"""Choosing the loop order of a sparse kernel, and the fewest inputs to convert so that it has one."""

from collections.abc import Sequence
from itertools import combinations
from math import comb
from typing import Final

from pyopt.analysis.iteration_graph import SORT_MASKS, SPARSE_ONLY, IterationGraph, SortMask
from pyopt.analysis.sparse_access import LevelAccess
from pyopt.analysis.sparse_kernel import Kernel, ScheduleFailure, collect_loops, translate_to_levels
from pyopt.dialects.linalg.attributes import REDUCTION
from pyopt.dialects.sparse_tensor.encoding import get_sparse_encoding, get_tensor_and_encoding
from pyopt.dialects.sparse_tensor.reencoding import get_blocked_type, get_transposed_type
from pyopt.ir.affine.expr import AffineExpr, get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Type
from pyopt.ir.types import RankedTensorType
from pyopt.rewrite.match_failure import MatchFailure

_MAX_SUBSET_COUNT: Final = 500  # of one size; where there are more, larger ones are tried instead


class Schedule:
    """`kernel` is in levels, and has its loops in their final order.

    `conversions` gives the new type of some inputs: of their level view if `converts_levels`.
    """

    __slots__ = ("conversions", "converts_levels", "kernel", "mask")

    def __init__(self, kernel: Kernel, mask: SortMask) -> None:
        self.kernel = kernel
        self.mask = mask
        self.conversions: dict[int, Type] = {}
        self.converts_levels = False


class Search:
    """`strategy` breaks ties between loops. With `checks_access`, every operand must have iterators."""

    __slots__ = ("checks_access", "strategy")

    def __init__(self, strategy: str, checks_access: bool) -> None:
        self.strategy = strategy
        self.checks_access = checks_access


def has_iterators(kernel: Kernel) -> bool:
    """Return whether sparsification can iterate over every operand of the scheduled `kernel`."""
    try:
        accesses = [LevelAccess(type, map) for type, map in zip(kernel.types, kernel.maps)]
    except MatchFailure:
        return False
    return not accesses[-1].windows


def _count_leading_parallel_loops(kernel: Kernel, order: list[int]) -> int:
    kinds = [kernel.iterators[loop] for loop in order]
    return kinds.index(REDUCTION) if REDUCTION in kinds else len(kinds)


def _is_admissible(kernel: Kernel, order: list[int]) -> bool:
    """Return whether `order` writes a sparse result in storage order, with reductions only
    in its last level.
    """
    encoding = get_sparse_encoding(kernel.types[kernel.output])
    return encoding is None or _count_leading_parallel_loops(kernel, order) >= encoding.lvl_rank - 1


def _schedule_without_conversion(kernel: Kernel | ScheduleFailure, search: Search) -> Schedule | None:
    if isinstance(kernel, Kernel):
        for mask in SORT_MASKS:
            order = IterationGraph(kernel, mask).sort_loops(search.strategy)
            if order is not None and _is_admissible(kernel, order):
                ordered = kernel.reorder_loops(order)
                if not search.checks_access or has_iterators(ordered):
                    return Schedule(ordered, mask)
    return None


def find_schedule(kernel: Kernel, strategy: str, prefers_iterators: bool = False) -> Schedule | None:
    """With `prefers_iterators`, go on searching past schedules that sparsification cannot iterate over."""
    preferred = _search_schedule(kernel, Search(strategy, True)) if prefers_iterators else None
    return preferred or _search_schedule(kernel, Search(strategy, False))


def _search_schedule(kernel: Kernel, search: Search) -> Schedule | None:
    levels = translate_to_levels(kernel)
    schedule = _schedule_without_conversion(levels, search)
    if schedule is not None:
        return schedule
    inputs = kernel.get_sparse_inputs()
    for size in range(1, len(inputs) + 1):
        subsets = list(combinations(inputs, size)) if comb(len(inputs), size) <= _MAX_SUBSET_COUNT else []
        for subset in subsets:
            if isinstance(levels, Kernel) and (schedule := _schedule_by_transposing(levels, subset, search)):
                return schedule
        for subset in subsets:
            if schedule := _schedule_by_reblocking(kernel, subset, search):
                return schedule
    return None


def _is_writable(kernel: Kernel) -> bool:
    subscripts = kernel.maps[kernel.output].results
    is_sparse = get_sparse_encoding(kernel.types[kernel.output]) is not None
    return not (is_sparse and any(subscript.is_binary for subscript in subscripts))


def _schedule_with_conversions(
    kernel: Kernel, conversions: dict[int, Type], search: Search
) -> Schedule | None:
    schedule = _schedule_without_conversion(translate_to_levels(kernel.with_types(conversions)), search)
    if schedule is None or not _is_writable(schedule.kernel):
        return None
    schedule.conversions = conversions
    return schedule


def _get_level_permutation(levels: Kernel, operand: int, order: Sequence[int]) -> list[int]:
    """Return the levels of `operand`, whose subscripts are loops, as the loops in `order` reach them."""
    depths = [order.index(loop) for loop in levels.maps[operand].get_dim_positions()]
    return sorted(range(len(depths)), key=depths.__getitem__)


def schedule_in_order(levels: Kernel, order: Sequence[int]) -> Schedule | None:
    """Return the schedule with the loop `order`, which transposes the inputs that need it, if it is valid."""
    conversions: dict[int, Type] = {}
    for operand, type in enumerate(levels.types):
        if get_sparse_encoding(type) is None:
            continue
        if -1 in levels.maps[operand].get_dim_positions():
            return None
        permutation = _get_level_permutation(levels, operand, order)
        if permutation != sorted(permutation):
            conversions[operand] = get_transposed_type(type, permutation)
    kernel = translate_to_levels(levels.with_types(conversions))
    if (
        levels.output in conversions
        or not isinstance(kernel, Kernel)
        or not _is_admissible(kernel, list(order))
    ):
        return None
    schedule = Schedule(kernel.reorder_loops(order), SPARSE_ONLY)
    schedule.conversions, schedule.converts_levels = conversions, True
    return schedule


def _schedule_by_transposing(levels: Kernel, inputs: tuple[int, ...], search: Search) -> Schedule | None:
    """Order the loops for the other operands, and permute the levels of `inputs` to match."""
    if any(-1 in levels.maps[operand].get_dim_positions() for operand in inputs):
        return None
    order = IterationGraph(levels, SPARSE_ONLY, inputs).sort_loops(search.strategy)
    if order is None:
        return None
    conversions: dict[int, Type] = {
        operand: get_transposed_type(levels.types[operand], _get_level_permutation(levels, operand, order))
        for operand in inputs
    }
    schedule = _schedule_with_conversions(levels, conversions, search)
    if schedule is not None:
        schedule.converts_levels = True
    return schedule


def _drop_encodings(kernel: Kernel, inputs: tuple[int, ...]) -> Kernel:
    tensors = {operand: get_tensor_and_encoding(kernel.types[operand])[0] for operand in inputs}
    return kernel.with_types({n: RankedTensorType.get(t.shape, t.element) for n, t in tensors.items()})


def _schedule_by_reblocking(kernel: Kernel, inputs: tuple[int, ...], search: Search) -> Schedule | None:
    """Split and order the loops for the other operands, and give `inputs` a level for each loop."""
    others = translate_to_levels(_drop_encodings(kernel, inputs))
    order = (
        IterationGraph(others, SPARSE_ONLY).sort_loops(search.strategy)
        if isinstance(others, Kernel)
        else None
    )
    if order is None or not isinstance(others, Kernel):
        return None
    conversions: dict[int, Type] = {}
    for operand in inputs:
        dim_to_lvl = _compute_dim_to_lvl(kernel.maps[operand], others.reorder_loops(order).source_loops)
        conversions[operand] = get_blocked_type(kernel.types[operand], dim_to_lvl)
    return _schedule_with_conversions(kernel, conversions, search)


def _compute_dim_to_lvl(map: AffineMap, source_loops: AffineMap) -> AffineMap:
    """Return the dim-to-level map whose levels follow the loop order, for an operand indexed by `map`."""
    levels: list[tuple[int, AffineExpr]] = []  # each with the depth of the loop that walks it
    for index, subscript in enumerate(map.compose(source_loops).results):
        depths = collect_loops(subscript)
        if map.results[index].is_dim and len(depths) == 2:  # `block * size + offset`
            size = subscript.lhs.divisor
            levels += [(depths[0], get_dim_expr(index) // size), (depths[1], get_dim_expr(index) % size)]
        else:
            levels.append((max(depths, default=-1), get_dim_expr(index)))
    levels.sort(key=lambda level: level[0])
    return AffineMap.get(map.num_results, 0, tuple([level[1] for level in levels]))


# Diagnostics


def format_loop_names(kernel: Kernel) -> list[str]:
    """Return each loop in terms of the original loops: `d0`, or `d0 floordiv 2` and `d0 mod 2`."""
    names = [""] * len(kernel.iterators)
    for source, index in enumerate(kernel.source_loops.results):
        loops = collect_loops(index)
        if len(loops) == 1:
            names[loops[0]] = f"d{source}"
        else:
            names[loops[0]] = str(get_dim_expr(source) // index.lhs.divisor)
            names[loops[1]] = str(get_dim_expr(source) % index.lhs.divisor)
    return names


def describe_conflict(kernel: Kernel, strategy: str) -> str:
    """Describe why `kernel` has no schedule without converting an operand."""
    levels = translate_to_levels(kernel)
    if isinstance(levels, ScheduleFailure):
        return levels.reason
    graph = IterationGraph(levels, SPARSE_ONLY)
    order = graph.sort_loops(strategy)
    if order is not None and _is_admissible(levels, order):
        return "no iterator fits the subscripts of a sparse operand"
    edges = graph.find_cycle()
    result_constraint = ""
    if order is not None:
        reductions = [loop for loop in order if levels.iterators[loop] == REDUCTION]
        edges = [
            (outer, inner, operand)
            for outer in reductions
            for inner, operand in graph.inner[outer].items()
            if inner not in reductions
        ]
        required_count = get_tensor_and_encoding(levels.types[levels.output])[1].lvl_rank - 1
        result_constraint = (
            f"the sparse result, operand {levels.output}, needs {required_count} parallel loop(s) outermost"
        )
    names = format_loop_names(levels)
    constraints = [f"operand {operand} needs {names[a]} outside {names[b]}" for a, b, operand in edges]
    return ", and ".join([*constraints, result_constraint] if result_constraint else constraints)
