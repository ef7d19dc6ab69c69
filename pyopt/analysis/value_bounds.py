"""Bounds of index values and dimension sizes, from the ops that define them.

A query collects constraints along use-def chains, and passes them to `analysis.dependence.constraints`.
"""

from collections.abc import Sequence
from typing import Final

from pyopt.analysis.dependence.constraints import Bounds, Constraints
from pyopt.analysis.dependence.domains import compute_block_constraints
from pyopt.analysis.dependence.linear import Linear, Resolver, create_constant, create_variable
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.affine.views import MinMax
from pyopt.interfaces.destination_style import DestinationStyle
from pyopt.interfaces.offset_size_stride import OffsetSizeAndStride
from pyopt.interfaces.shaped import SHAPED_DIM
from pyopt.ir.op_fold_result import OpFoldResult, get_mixed_values
from pyopt.ir.types import DYNAMIC, INDEX, ShapedType
from pyopt.ir.values import BlockArgument, Value

MAX_VARIABLE_COUNT: Final = 32  # in one query; values further up the use-def chains are unconstrained

_ALLOCATIONS: Final = ("memref.alloc", "memref.alloca", "tensor.empty")
_SLICES: Final = ("memref.subview", "tensor.extract_slice")
_CASTS: Final = ("memref.cast", "tensor.cast")


class DimSize:
    """The variable that stands for size `dim` of the shaped value `source`."""

    __slots__ = ("dim", "source")

    def __init__(self, source: Value, dim: int) -> None:
        self.source = source
        self.dim = dim

    def __hash__(self) -> int:
        return hash((self.source, self.dim))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DimSize) and self.source is other.source and self.dim == other.dim


class ValueBounds:
    """Answers queries about expressions over index values and `DimSize` variables.

    `assumptions` hold in addition to what the definitions of the values imply.
    """

    __slots__ = ("assumptions", "resolver")

    def __init__(self, assumptions: Constraints | None = None) -> None:
        self.assumptions = assumptions or Constraints()
        self.resolver = Resolver(through_arith=True)

    def get_expr(self, value: OpFoldResult) -> Linear:
        return self.resolver.resolve(value)

    def get_exprs(self, source: AffineValueMap) -> list[Linear]:
        return self.resolver.resolve_map(source)

    def get_size(self, source: Value, dim: int) -> Linear:
        """Return the expression for size `dim` of the shaped value `source`."""
        type = source.type
        if isinstance(type, ShapedType) and dim < type.rank and type.shape[dim] != DYNAMIC:
            return create_constant(type.shape[dim])
        return create_variable(DimSize(source, dim))

    def is_non_negative(self, expr: Linear) -> bool:
        """Return whether `expr` is provably at least 0."""
        return expr.offset >= 0 if not expr.terms else self.collect_constraints([expr]).implies(expr)

    def is_at_most(self, lhs: Linear, rhs: Linear) -> bool:
        return self.is_non_negative(rhs.subtract(lhs))

    def is_at_least(self, value: Value, limit: Linear) -> bool:
        """Return whether `value` is provably at least `limit`. An `affine.min` is if all its results are."""
        minimum = ops.MIN.defining(value)
        exprs = [self.get_expr(value)] if minimum is None else self.get_exprs(minimum.value_map)
        return all(self.is_at_most(limit, expr) for expr in exprs)

    def are_equal(self, lhs: Linear, rhs: Linear) -> bool:
        return self.is_at_most(lhs, rhs) and self.is_at_most(rhs, lhs)

    def compute_constant_range(self, expr: Linear) -> tuple[int | None, int | None]:
        """Return the inclusive constant bounds of `expr`. None stands for unbounded or unknown."""
        return self.collect_constraints([expr]).compute_constant_range(expr)

    def compute_bounds(self, expr: Linear, parameters: Sequence[object]) -> Bounds:
        """Return the inclusive bounds of `expr` as functions of the variables `parameters`."""
        return self.collect_constraints([expr]).compute_bounds(expr, parameters)

    def collect_constraints(self, exprs: Sequence[Linear]) -> Constraints:
        """Return the assumptions, and what defines the variables of `exprs`, transitively."""
        constraints = self.assumptions
        variables = list(dict.fromkeys(constraints.extend((), exprs).list_variables()))
        for position, variable in enumerate(variables):  # the list grows
            if position == MAX_VARIABLE_COUNT:
                break
            if isinstance(variable, DimSize):
                defined = self._define_size(variable)
            else:
                defined = self._define_value(variable) if isinstance(variable, Value) else Constraints()
            constraints = constraints.intersect(defined)
            variables += [other for other in defined.list_variables() if other not in variables]
        return constraints

    def _define_value(self, value: Value) -> Constraints:
        expr, op = create_variable(value), value.defining_op
        if isinstance(value, BlockArgument):
            owner = value.block.parent_op
            return Constraints() if owner is None else compute_block_constraints(value.block, owner)[0]
        if op is None or value.type is not INDEX:
            return Constraints()
        if (resolved := self.get_expr(value)).terms != expr.terms:
            return Constraints([expr.subtract(resolved)])
        if op.kind is ops.MIN or op.kind is ops.MAX:
            return self._define_extremum(expr, self.get_exprs(MinMax(op).value_map), op.kind is ops.MAX)
        if op.name in ("arith.minsi", "arith.maxsi"):
            return self._define_extremum(
                expr, [self.get_expr(v) for v in op.operands], op.name == "arith.maxsi"
            )
        if (query := SHAPED_DIM.match(op)) is not None:
            dim = query.get_dimension().as_int
            if dim is None or dim < 0:
                return Constraints((), [expr])
            return Constraints([expr.subtract(self.get_size(query.get_shaped_value(), dim))])
        return Constraints((), [expr.shift(-1)]) if op.name == "vector.vscale" else Constraints()

    def _define_extremum(self, expr: Linear, choices: list[Linear], is_maximum: bool) -> Constraints:
        return Constraints(
            (), [expr.subtract(choice).multiply(1 if is_maximum else -1) for choice in choices]
        )

    def _define_size(self, size: DimSize) -> Constraints:
        expr, defined = create_variable(size), self._find_size(size.source, size.dim)
        return Constraints(() if defined is None else [expr.subtract(defined)], [expr])

    def _find_size(self, source: Value, dim: int) -> Linear | None:
        op, type = source.defining_op, source.type
        if op is None or not isinstance(type, ShapedType) or dim >= type.rank:
            return None
        if op.name in _ALLOCATIONS:
            return self.get_expr(get_mixed_values(type.shape, op.operands)[dim])
        if op.name in _CASTS:
            return self.get_size(op.operands[0], dim)
        if op.name in _SLICES and (view := OffsetSizeAndStride.match(op)) is not None:
            return self.get_expr(view.mixed_sizes[dim]) if len(view.mixed_sizes) == type.rank else None
        if (destination := DestinationStyle.match(op)) is not None:
            start, stop = destination.get_init_range()
            if stop - start == len(op.results):
                return self.get_size(op.operands[start + op.result_values.index(source)], dim)
        return None
