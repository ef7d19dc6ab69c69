"""The queries that go to isl. Each has a bounded cost, and gives the conservative answer past the bound."""

from collections.abc import Sequence
from typing import Final

import islpy as isl

from pyopt.analysis.dependence.elimination import Row, System
from pyopt.analysis.dependence.linear import Linear, create_constant, create_variable

MAX_OPERATIONS: Final = 300_000  # of isl, in one query
MAX_VARIABLES: Final = 64

_CONTEXT: Final = isl.Context()
_CONTEXT.set_max_operations(MAX_OPERATIONS)


def _format_row(row: Row) -> str:
    return " + ".join([str(row[0]), *[f"{scale}v{index}" for index, scale in enumerate(row[1:]) if scale]])


def _format_variables(indices: Sequence[int]) -> str:
    return ", ".join([f"v{index}" for index in indices])


def _create_set(system: System, dim_count: int, parameter_count: int = 0) -> isl.Set:
    """The variables of `system` are the dimensions, then the parameters, then existential variables."""
    if system.variable_count > MAX_VARIABLES:
        raise isl.Error(f"{system.variable_count} variables exceed the limit of {MAX_VARIABLES}")
    rows = [f"{_format_row(row)} = 0" for row in system.equalities]
    rows += [f"{_format_row(row)} >= 0" for row in system.inequalities]
    parameters = range(dim_count, dim_count + parameter_count)
    dims = [index for index in range(system.variable_count) if index not in parameters]
    condition = "false" if system.is_infeasible else " and ".join(rows) or "true"
    text = f"[{_format_variables(parameters)}] -> {{ [{_format_variables(dims)}] : {condition} }}"
    _CONTEXT.reset_operations()
    points = isl.Set.read_from_str(_CONTEXT, text)
    return points.project_out(isl.dim_type.set, dim_count, len(dims) - dim_count)


def is_empty(system: System) -> bool:
    try:
        return _create_set(system, system.variable_count).is_empty()
    except isl.Error:
        return False


def is_subset(system: System, other: System, dim_count: int) -> bool:
    """Compare the projections of `system` and `other` on their first `dim_count` variables."""
    try:
        return _create_set(system, dim_count).is_subset(_create_set(other, dim_count))
    except isl.Error:
        return False


def compute_extremum(system: System, parameter_count: int, is_maximum: bool) -> Linear | None:
    """Return the extremum of variable 0 over the parameters, variables 1 to `parameter_count`.

    Return None unless it is a single quasi-affine expression. Its variables are the parameters' indices.
    """
    try:
        points = _create_set(system, 1, parameter_count).detect_equalities()
        extremum = points.dim_max(0) if is_maximum and not points.is_singleton() else points.dim_min(0)
        pieces = extremum.coalesce().gist_params(points.params()).get_pieces()
        if len(pieces) != 1 or pieces[0][1].is_nan():
            return None
        return _convert_floor(pieces[0][1])
    except isl.Error:
        return None


def _convert_floor(aff: isl.Aff) -> Linear:
    """Convert the floor of the rational expression `aff`."""
    denominator = aff.get_denominator_val()
    scaled = aff.scale_val(denominator)
    total = create_constant(scaled.get_constant_val().to_python())
    for position in range(scaled.dim(isl.dim_type.param)):
        scale = scaled.get_coefficient_val(isl.dim_type.param, position).to_python()
        total = total.add(create_variable(position + 1), scale)
    for position in range(scaled.dim(isl.dim_type.div)):
        if scale := scaled.get_coefficient_val(isl.dim_type.div, position).to_python():
            total = total.add(_convert_floor(scaled.get_div(position)), scale)
    return total.floor_divide(denominator.to_python())
