"""Conjunctions of quasi-affine constraints over integer variables.

A query numbers the variables in order of appearance, so that structurally equal queries share one cached
answer. It tries `elimination` first, and imports isl only if that cannot decide it.
"""

from collections.abc import Callable, Sequence
from typing import Final

from pyopt.analysis.dependence.elimination import Row, System, project_system
from pyopt.analysis.dependence.linear import Linear, Quotient, create_constant, create_variable
from pyopt.support.lifetime import register_cache

type _Key = tuple[int, tuple[Row, ...], tuple[Row, ...]]  # the variable count, and sparse rows

_EMPTINESS: Final[dict[_Key, bool]] = register_cache({})
_INCLUSION: Final[dict[tuple[_Key, _Key, int], bool]] = register_cache({})
_BOUNDS: Final[dict[tuple[_Key, int], Bounds]] = register_cache({})


class Bounds:
    """Inclusive bounds: a value is at least each of `lower`, and at most each of `upper`."""

    __slots__ = ("lower", "upper")

    def __init__(self, lower: list[Linear], upper: list[Linear]) -> None:
        self.lower = lower
        self.upper = upper

    def find_constant_extent(self) -> tuple[Linear, int] | None:
        """Return the lower bound that is the least constant distance from an upper one, and the size."""
        best: tuple[Linear, int] | None = None
        for lower in self.lower:
            for upper in self.upper:
                size = upper.offset - lower.offset + 1
                if lower.terms == upper.terms and (best is None or size < best[1]):
                    best = lower, max(size, 0)
        return best


class Box:
    """The constant bounds that the inequalities of a single variable give.

    `is_exact` says that there are no other constraints, and that the box is not empty.
    """

    __slots__ = ("is_exact", "lower", "upper")

    def __init__(self, equalities: list[Linear], inequalities: list[Linear]) -> None:
        self.lower: dict[object, int] = {}
        self.upper: dict[object, int] = {}
        self.is_exact = not equalities
        for row in inequalities:
            if len(row.terms) != 1:
                self.is_exact = False
                continue
            for term, scale in row.terms.items():
                self.is_exact = self.is_exact and not isinstance(term, Quotient)
                bound = -(row.offset // scale) if scale > 0 else row.offset // -scale
                if scale > 0:
                    self.lower[term] = max(bound, self.lower.get(term, bound))
                else:
                    self.upper[term] = min(bound, self.upper.get(term, bound))
        for term, low in self.lower.items():
            self.is_exact = self.is_exact and low <= self.upper.get(term, low)

    def compute_extremum(self, expr: Linear, is_maximum: bool) -> int | None:
        total = expr.offset
        for term, scale in expr.terms.items():
            bound = (self.upper if (scale > 0) == is_maximum else self.lower).get(term)
            if bound is None:
                return None
            total += scale * bound
        return total


class Constraints:
    """Each of `equalities` is zero, and each of `inequalities` is non-negative. Instances are immutable."""

    __slots__ = ("box", "equalities", "inequalities")

    def __init__(self, equalities: Sequence[Linear] = (), inequalities: Sequence[Linear] = ()) -> None:
        self.equalities = list(equalities)
        self.inequalities = list(inequalities)
        self.box: Box | None = None

    def get_box(self) -> Box:
        if self.box is None:
            self.box = Box(self.equalities, self.inequalities)
        return self.box

    def intersect(self, other: Constraints) -> Constraints:
        return self.extend(other.equalities, other.inequalities)

    def extend(self, equalities: Sequence[Linear] = (), inequalities: Sequence[Linear] = ()) -> Constraints:
        return Constraints([*self.equalities, *equalities], [*self.inequalities, *inequalities])

    def rename(self, get_name: Callable[[object], object]) -> Constraints:
        return Constraints(
            [row.rename(get_name) for row in self.equalities],
            [row.rename(get_name) for row in self.inequalities],
        )

    def list_variables(self) -> list[object]:
        rows = self.equalities + self.inequalities
        return list(dict.fromkeys([variable for row in rows for variable in row.list_variables()]))

    def is_empty(self) -> bool:
        """Return whether there is provably no integer solution."""
        if not self.equalities and self.get_box().is_exact:
            return False
        key = _Encoder(()).encode(self)
        found = _EMPTINESS.get(key)
        if found is None:
            found = _EMPTINESS[key] = _is_system_empty(_decode_system(key))
        return found

    def implies(self, expr: Linear) -> bool:
        """Return whether `expr` is provably non-negative in every solution."""
        minimum = self.get_box().compute_extremum(expr, False) if expr.terms else expr.offset
        if minimum is not None and minimum >= 0:
            return True
        return self.extend((), [expr.multiply(-1).shift(-1)]).is_empty()

    def implies_zero(self, expr: Linear) -> bool:
        return self.implies(expr) and self.implies(expr.multiply(-1))

    def is_subset(self, other: Constraints, variables: Sequence[object]) -> bool:
        """Return whether each solution provably agrees on `variables` with some solution of `other`."""
        key = (_Encoder(variables).encode(self), _Encoder(variables).encode(other), len(variables))
        found = _INCLUSION.get(key)
        if found is None:
            found = _INCLUSION[key] = _is_system_subset(
                _decode_system(key[0]), _decode_system(key[1]), len(variables)
            )
        return found

    def compute_bounds(self, expr: Linear, parameters: Sequence[object] = ()) -> Bounds:
        """Return non-redundant bounds of `expr` as functions of `parameters`. A list may be empty."""
        box = self.get_box()
        if box.is_exact and not any(term in parameters for term in expr.terms):
            low, high = box.compute_extremum(expr, False), box.compute_extremum(expr, True)
            if low is not None and high is not None:
                return Bounds([create_constant(low)], [create_constant(high)])
        target = object()
        # The strides of the parameters bound nothing, and would need isl.
        equalities = [row for row in self.equalities if not _is_stride_of(row, parameters)]
        defined = Constraints([*equalities, expr.subtract(create_variable(target))], self.inequalities)
        key = (_Encoder([target, *parameters]).encode(defined), len(parameters))
        found = _BOUNDS.get(key)
        if found is None:
            found = _BOUNDS[key] = _compute_system_bounds(_decode_system(key[0]), len(parameters))
        names: dict[object, object] = dict(enumerate(parameters, 1))
        return Bounds(
            [bound.rename(names.__getitem__) for bound in found.lower],
            [bound.rename(names.__getitem__) for bound in found.upper],
        )

    def has_coupled_bounds(self, exprs: Sequence[Linear], parameters: Sequence[object]) -> bool:
        """Return whether elimination leaves one of `exprs` with a side that only the others bound.

        Redundant bounds are not derived, so `0 <= j < i < 8` couples `j` to `i`. Strides are ignored.
        """
        targets = [object() for _ in exprs]
        equalities = [row for row in self.equalities if not _is_stride_of(row, row.list_variables())]
        equalities += [expr.subtract(create_variable(target)) for expr, target in zip(exprs, targets)]
        defined = Constraints(equalities, self.inequalities)
        system = _decode_system(_Encoder([*targets, *parameters]).encode(defined))
        projected = project_system(system, len(exprs) + len(parameters))
        if projected is None or projected.is_infeasible:
            return False
        rows = projected.inequalities + projected.equalities + [_negate_row(r) for r in projected.equalities]
        sides: set[tuple[int, bool]] = set()
        for row in rows:
            used = [(column, row[column] > 0) for column in range(1, len(exprs) + 1) if row[column]]
            if len(used) == 1:
                sides.add(used[0])
        return len(sides) < 2 * len(exprs)

    def compute_constant_range(self, expr: Linear) -> tuple[int | None, int | None]:
        """Return the least and the greatest value of `expr`. None stands for unbounded or unknown."""
        bounds = self.compute_bounds(expr)
        return (
            max([bound.offset for bound in bounds.lower], default=None),
            min([bound.offset for bound in bounds.upper], default=None),
        )


def _is_stride_of(row: Linear, parameters: Sequence[object]) -> bool:
    has_quotient = any(isinstance(term, Quotient) for term in row.terms)
    return has_quotient and all(variable in parameters for variable in row.list_variables())


class _Encoder:
    """Numbers variables, starting with `leading`. A quotient becomes a variable and two inequalities."""

    __slots__ = ("indices", "inequalities")

    def __init__(self, leading: Sequence[object]) -> None:
        self.indices: dict[object, int] = {variable: index for index, variable in enumerate(leading)}
        self.inequalities: list[Row] = []

    def encode(self, constraints: Constraints) -> _Key:
        equalities = tuple([self._encode_row(row) for row in constraints.equalities])
        for row in constraints.inequalities:
            self.inequalities.append(self._encode_row(row))
        return len(self.indices), equalities, tuple(self.inequalities)

    def _encode_row(self, expr: Linear) -> Row:
        """Return the offset, followed by the index and the coefficient of each term."""
        row = [expr.offset]
        for term, coefficient in expr.terms.items():
            index = self.indices.get(term)
            if index is None:
                index = self.indices[term] = len(self.indices)
                if isinstance(term, Quotient):
                    remainder = term.dividend.add(create_variable(term), -term.divisor)
                    self.inequalities.append(self._encode_row(remainder))
                    self.inequalities.append(self._encode_row(remainder.multiply(-1).shift(term.divisor - 1)))
            row.append(index)
            row.append(coefficient)
        return tuple(row)


def _decode_system(key: _Key) -> System:
    variable_count, equalities, inequalities = key
    return System(
        variable_count,
        [_expand_row(row, variable_count) for row in equalities],
        [_expand_row(row, variable_count) for row in inequalities],
    )


def _expand_row(sparse: Row, variable_count: int) -> Row:
    row = [sparse[0]] + [0] * variable_count
    for position in range(1, len(sparse), 2):
        row[sparse[position] + 1] = sparse[position + 1]
    return tuple(row)


def _negate_row(row: Row) -> Row:
    return tuple([-entry for entry in row])


def _is_system_empty(system: System) -> bool:
    projected = project_system(system, 0)
    if projected is not None:
        return projected.is_infeasible
    from pyopt.analysis.dependence.isl_solver import is_empty

    return is_empty(system)


def _is_row_implied(system: System, row: Row) -> bool:
    """Return whether `row`, in which missing coefficients are zero, is non-negative throughout `system`."""
    width = system.variable_count + 1
    violation = (-row[0] - 1, *_negate_row(row[1:width]), *[0] * (width - len(row)))
    return system.is_infeasible or _is_system_empty(
        System(system.variable_count, system.equalities, [*system.inequalities, violation])
    )


def _is_system_subset(system: System, other: System, dim_count: int) -> bool:
    projected = project_system(other, dim_count)
    if projected is None:
        from pyopt.analysis.dependence.isl_solver import is_subset

        return is_subset(system, other, dim_count)
    if projected.is_infeasible:
        return _is_system_empty(system)
    rows = projected.inequalities + projected.equalities + [_negate_row(row) for row in projected.equalities]
    return all(_is_row_implied(system, row) for row in rows)


def _solve_row(row: Row) -> Linear:
    """Return the value of variable 0 that makes `row` zero. Its coefficient is 1 or -1."""
    terms: dict[object, int] = {index: scale for index, scale in enumerate(row[2:], 1) if scale}
    return Linear(terms, row[0]).multiply(-row[1])


def _compute_system_bounds(system: System, parameter_count: int) -> Bounds:
    projected = project_system(system, parameter_count + 1)
    if projected is not None and projected.is_infeasible:
        return Bounds([], [])
    if projected is None or any(abs(row[1]) > 1 for row in projected.equalities + projected.inequalities):
        return _compute_bounds_with_isl(system, parameter_count)
    for row in projected.equalities:
        if row[1]:
            return Bounds([_solve_row(row)], [_solve_row(row)])
    rows = projected.inequalities
    # Of two equivalent bounds, the one with more parameters is tested later and so kept.
    for row in sorted([row for row in rows if row[1]], key=lambda row: -row[1:].count(0)):
        others = [other for other in rows if other != row]
        has_alternative = any(other[1] == row[1] for other in others)
        if has_alternative and _is_row_implied(
            System(system.variable_count, projected.equalities, others), row
        ):
            rows = others
    return Bounds([_solve_row(r) for r in rows if r[1] > 0], [_solve_row(r) for r in rows if r[1] < 0])


def _compute_bounds_with_isl(system: System, parameter_count: int) -> Bounds:
    from pyopt.analysis.dependence.isl_solver import compute_extremum

    sides: list[list[Linear]] = []
    for is_maximum in (False, True):
        bound = compute_extremum(system, parameter_count, is_maximum)
        if bound is None and parameter_count:
            bound = compute_extremum(system, 0, is_maximum)
        sides.append([] if bound is None else [bound])
    return Bounds(sides[0], sides[1])
