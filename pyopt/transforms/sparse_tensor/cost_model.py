"""Comparing the schedules of a sparse kernel by the number of stored entries that they visit.

The number of entries is unknown at compile time, so each cost is estimated at both ends of a range: for
tensors with a constant number of entries in each row, and for tensors with a constant density. Entries are
taken to be spread uniformly and independently.
"""

from itertools import permutations
from math import expm1, log2, prod
from typing import Final

from pyopt.analysis.sparse_kernel import Kernel, translate_to_levels
from pyopt.analysis.sparse_schedule import Schedule, format_loop_names, schedule_in_order
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.sparse_tensor.encoding import get_levels, get_sparse_encoding
from pyopt.ir.types import DYNAMIC, ShapedType
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.transforms.sparse_tensor.sparsification import expressions
from pyopt.transforms.sparse_tensor.sparsification.expressions import Expression

_ENTRIES_PER_ROW: Final = 4
_DENSITY: Final = 0.02
_DYNAMIC_SIZE: Final = 4096
_SORT_STEP_COST: Final = 4  # of one comparison of a conversion, in loop iterations
_MIN_SPEEDUP: Final = 3.0
_MAX_LOOP_COUNT: Final = 6
_MAX_EXPRESSION_SIZE: Final = 200
_UNIONS: Final = (expressions.SUM, expressions.DIFFERENCE, expressions.COMPARISON)


class Cost:
    """Estimated loop iterations, with few entries in each row and at a constant density."""

    def __init__(self, with_short_rows: float, with_constant_density: float) -> None:
        self.with_short_rows = with_short_rows
        self.with_constant_density = with_constant_density

    def __str__(self) -> str:
        return (
            f"{self.with_short_rows:.1e} steps with {_ENTRIES_PER_ROW} entries in each row, "
            f"{self.with_constant_density:.1e} at {_DENSITY:.0%} density"
        )

    def is_clearly_below(self, other: Cost) -> bool:
        is_never_worse = self.with_constant_density <= other.with_constant_density
        return is_never_worse and _MIN_SPEEDUP * self.with_short_rows <= other.with_short_rows


def _get_loop_sizes(kernel: Kernel) -> list[int]:
    sizes = [_DYNAMIC_SIZE] * len(kernel.iterators)
    for type, map in zip(kernel.types, kernel.maps):
        for size, loop in zip(type.shape if isinstance(type, ShapedType) else (), map.get_dim_positions()):
            if size != DYNAMIC and loop >= 0:
                sizes[loop] = max(size, 1)
    return sizes


def _estimate_presence(expression: Expression, presences: list[float]) -> float:
    """Return the probability that `expression` needs work, given that of an entry of each operand."""
    if expression.kind == expressions.TENSOR:
        return presences[expression.index]
    operands = [_estimate_presence(operand, presences) for operand in expression.operands]
    if expression.kind in _UNIONS:
        return 1 - prod([1 - presence for presence in operands])
    return 1.0 if expression.kind == expressions.DEFAULT else prod(operands)


def _estimate_steps(schedule: Schedule, expression: Expression, has_short_rows: bool) -> float:
    kernel = schedule.kernel
    sizes = _get_loop_sizes(kernel)
    total = 0.0
    # For each loop, the probability of an entry at each sparse level that it iterates over, by operand.
    stored: list[dict[int, float]] = [{} for _ in sizes]
    for operand in kernel.get_sparse_inputs():
        loops = kernel.maps[operand].get_dim_positions()
        shape = [sizes[loop] for loop in loops]
        density = min(_DENSITY, _ENTRIES_PER_ROW * max(shape) / prod(shape)) if has_short_rows else _DENSITY
        for index, level in enumerate(get_levels(kernel.types[operand])):
            if not level.is_dense:
                stored[loops[index]][operand] = -expm1(-density * prod(shape[index + 1 :]))
        if operand in schedule.conversions:
            entry_count = density * prod(shape)
            total += _SORT_STEP_COST * entry_count * log2(2 + entry_count) + shape[0] + shape[-1]

    presences = [1.0] * kernel.output + [0.0]  # to keep the output is no work
    volume = entered = 1.0
    for size, levels in zip(sizes, stored):
        # Co-iteration merges the lists of its operands, so it visits the entries of each.
        merged = sum([size * presence / presences[operand] for operand, presence in levels.items()])
        for operand, presence in levels.items():
            presences[operand] = presence
        volume *= size
        reached = volume * _estimate_presence(expression, presences)
        total += entered + max(reached, entered * merged)
        entered = reached
    return total


def _count_strided_operands(kernel: Kernel) -> int:
    """Return how many dense operands the loops do not traverse in row-major order."""
    positions = [map.get_dim_positions() for map in kernel.maps]
    return sum(
        [
            get_sparse_encoding(type) is None and loops != sorted(loops)
            for type, loops in zip(kernel.types, positions)
        ]
    )


def _format_schedule(schedule: Schedule) -> str:
    converted = " and ".join([str(operand) for operand in schedule.conversions])
    order = ", ".join(format_loop_names(schedule.kernel))
    return f"({order}) after converting operand {converted}" if converted else f"({order})"


class CostComparison:
    """The cost of the `default` schedule, and the `best` one: another only if it is clearly cheaper."""

    def __init__(self, default: Schedule, levels: Kernel, expression: Expression) -> None:
        def estimate_cost(schedule: Schedule) -> Cost:
            return Cost(
                _estimate_steps(schedule, expression, True), _estimate_steps(schedule, expression, False)
            )

        self.default, self.default_cost = default, estimate_cost(default)
        schedules = [schedule_in_order(levels, order) for order in permutations(range(len(levels.iterators)))]
        candidates = [(schedule, estimate_cost(schedule)) for schedule in schedules if schedule is not None]
        self.best, self.best_cost = min(
            [(schedule, cost) for schedule, cost in candidates if cost.is_clearly_below(self.default_cost)],
            key=lambda pair: pair[1].with_short_rows * (1 + _count_strided_operands(pair[0].kernel)),
            default=(default, self.default_cost),
        )

    def describe(self, is_applied: bool) -> list[str]:
        """Return the remarks on this comparison, given whether the best schedule `is_applied`."""
        current, best = (
            f"this order takes {self.default_cost}",
            f"{_format_schedule(self.best)}, which takes {self.best_cost}",
        )
        if self.best is self.default:
            return [f"{current}, and no other is clearly cheaper"] if is_applied else []
        if not is_applied:
            return [f"{current}; -sparse-schedule=cost-model would choose {best}"]
        return [
            f"ordered the loops as {best}",
            f"the default, {_format_schedule(self.default)}, takes {self.default_cost}",
        ]


def compare_schedules(op: LinalgOp, default: Schedule) -> CostComparison | None:
    """Compare `default` with every other loop order of `op`. Return None if the model does not cover `op`."""
    levels = translate_to_levels(Kernel.from_op(op))
    if not isinstance(levels, Kernel) or len(levels.iterators) > _MAX_LOOP_COUNT:
        return None
    has_compound_subscript = any(
        -1 in map.get_dim_positions()
        for map, type in zip(default.kernel.maps, default.kernel.types)
        if get_sparse_encoding(type)
    )
    if has_compound_subscript or any(nested.regions for nested in op.body.list_ops()):
        return None
    try:
        expression = expressions.build_expression(op, densify=True)
    except MatchFailure:
        return None
    return CostComparison(default, levels, expression) if expression.size <= _MAX_EXPRESSION_SIZE else None
