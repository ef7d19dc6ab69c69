"""The quick test: exact elimination of variables whose coefficients are 1 or -1.

A row lists a constant, then one coefficient for each variable. What this cannot decide goes to isl.
"""

from math import gcd
from typing import Final

_MAX_ROW_COUNT: Final = 96

type Row = tuple[int, ...]


class System:
    """The integer points at which each of `equalities` is zero and each of `inequalities` is non-negative."""

    __slots__ = ("equalities", "inequalities", "is_infeasible", "variable_count")

    def __init__(self, variable_count: int, equalities: list[Row], inequalities: list[Row]) -> None:
        self.variable_count = variable_count
        self.is_infeasible = False
        self.equalities: list[Row] = []
        self.inequalities: list[Row] = []
        for row in equalities:
            divisor = gcd(*row[1:])
            if row[0] % divisor if divisor else row[0]:
                self.is_infeasible = True
            elif divisor:
                self.equalities.append(tuple([entry // divisor for entry in row]))
        tightest: dict[Row, int] = {}
        for row in inequalities:
            divisor = gcd(*row[1:])
            if divisor:
                reduced = row if divisor == 1 else tuple([entry // divisor for entry in row])
                tightest[reduced[1:]] = min(reduced[0], tightest.get(reduced[1:], reduced[0]))
            elif row[0] < 0:
                self.is_infeasible = True
        self.inequalities = [(constant, *coefficients) for coefficients, constant in tightest.items()]


def _combine_rows(row: Row, row_scale: int, other: Row, other_scale: int) -> Row:
    return tuple([left * row_scale + right * other_scale for left, right in zip(row, other)])


def _substitute_equality(system: System, columns: list[int]) -> System | None:
    """Remove one of `columns` with an equality in which its coefficient is 1 or -1."""
    for column in columns:
        for pivot in system.equalities:
            if abs(pivot[column]) == 1:
                columns.remove(column)
                equalities, inequalities = [
                    [_combine_rows(r, 1, pivot, -r[column] * pivot[column]) if r[column] else r for r in rows]
                    for rows in (system.equalities, system.inequalities)
                ]
                return System(system.variable_count, equalities, inequalities)
    return None


def _combine_bounds(system: System, columns: list[int]) -> System | None:
    """Remove one of `columns` by comparing its lower bounds with its upper bounds, where that is exact."""
    for column in columns:
        if any(row[column] for row in system.equalities):
            continue
        lower = [row for row in system.inequalities if row[column] > 0]
        upper = [row for row in system.inequalities if row[column] < 0]
        is_exact = all(row[column] == 1 for row in lower) or all(row[column] == -1 for row in upper)
        if is_exact and len(lower) * len(upper) + len(system.inequalities) <= _MAX_ROW_COUNT:
            columns.remove(column)
            rows = [row for row in system.inequalities if not row[column]]
            rows += [_combine_rows(low, -high[column], high, low[column]) for low in lower for high in upper]
            return System(system.variable_count, system.equalities, rows)
    return None


def project_system(system: System, kept_count: int) -> System | None:
    """Return the exact projection on the first `kept_count` variables, or None if it needs a solver."""
    columns = list(range(system.variable_count, kept_count, -1))
    while columns and not system.is_infeasible:
        reduced = _substitute_equality(system, columns) or _combine_bounds(system, columns)
        if reduced is None:
            return None
        system = reduced
    return system
