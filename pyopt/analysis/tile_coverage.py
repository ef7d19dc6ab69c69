"""Whether the slices that the iterations of a loop access are disjoint, and cover their tensor."""

from typing import Final

from pyopt.dialects.affine import ops as affine
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.tensor import ops as tensor
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.interfaces.destination_style import DESTINATION_STYLE
from pyopt.interfaces.loop_like import LoopLike, LoopRange
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.affine.expr import ZERO, AffineExpr, get_constant_expr, get_dim_expr, get_symbol_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.op_fold_result import OpFoldResult, get_constant_int
from pyopt.ir.types import DYNAMIC, RankedTensorType
from pyopt.ir.values import Result, Value

_MAX_DEPTH: Final = 8  # of the `affine.apply` ops that one expression looks through


class TileCoverage:
    """Compares slices as affine expressions, whose dimensions are the induction variables of `loop`."""

    def __init__(self, loop: LoopLike) -> None:
        self.loop = loop
        self.variables = loop.get_induction_variables()
        self.symbols: dict[object, AffineExpr] = {}

    def are_same_tile(self, lhs: SliceParameters, rhs: SliceParameters) -> bool:
        """Return whether `lhs` and `rhs` are equal along every dimension on which the loop moves."""
        for dim, offset in enumerate(map(self._get_expr, lhs.offsets)):
            if not self._are_equal(offset, self._get_expr(rhs.offsets[dim])):
                return False
            if offset.dims and self._get_size_bounds(lhs.sizes[dim]) != self._get_size_bounds(rhs.sizes[dim]):
                return False
        return lhs.has_unit_strides and rhs.has_unit_strides

    def uses_each_variable(self, slice: SliceParameters) -> bool:
        """Return whether each induction variable occurs in an offset of `slice`."""
        offsets = [self._get_expr(offset) for offset in slice.offsets]
        return all(any(offset.uses_dim(dim) for offset in offsets) for dim in range(len(self.variables)))

    def _has_one_dim_per_variable(self, slice: SliceParameters) -> bool:
        """Return whether each induction variable occurs in exactly one offset of `slice`, by itself."""
        masks = [mask for offset in slice.offsets if (mask := self._get_expr(offset).dims)]
        return sorted(masks) == [1 << position for position in range(len(self.variables))]

    def is_partition(self, slice: SliceParameters, source: Value) -> bool:
        """Return whether each element of the tensor `source` is in `slice` in exactly one iteration."""
        ranges = self.loop.get_loop_ranges()
        if ranges is None or not slice.has_unit_strides or not self._has_one_dim_per_variable(slice):
            return False
        for dim, offset in enumerate(map(self._get_expr, slice.offsets)):
            extent, sizes = self._get_size_expr(source, dim), self._get_size_bounds(slice.sizes[dim])
            if offset.dims:
                if not self._is_extent_partitioned(
                    ranges[offset.dims.bit_length() - 1], offset, sizes, extent
                ):
                    return False
            elif offset is not ZERO or sizes != {self._simplify(extent)}:
                return False
        return True

    def _is_extent_partitioned(
        self, bounds: LoopRange, offset: AffineExpr, sizes: set[AffineExpr], extent: AffineExpr
    ) -> bool:
        variable = get_dim_expr(offset.dims.bit_length() - 1)
        scale = offset.substitute({variable: get_constant_expr(1)})
        if get_constant_int(bounds.lower) != 0 or not self._are_equal(offset, variable * scale):
            return False
        stride, upper = self._simplify(scale * self._get_expr(bounds.step)), self._get_expr(bounds.upper)
        if stride.is_constant and stride.value <= 0:
            return False
        if sizes == {stride}:
            return self._are_equal(upper * scale, extent) and self._are_equal(extent % stride, ZERO)
        return sizes == {stride, self._simplify(extent - offset)} and (
            self._are_equal(upper, extent.ceil_div(scale)) or self._are_equal(scale, extent.ceil_div(upper))
        )

    def _get_size_bounds(self, size: OpFoldResult) -> set[AffineExpr]:
        """Return the expressions whose minimum is `size`, where that is not negative."""
        maximum = None if isinstance(size, int) else affine.MAX.defining(size)
        if maximum is not None and len(maximum.op.operands) == 1:
            results = set(maximum.value_map.map.results)
            if results in ({ZERO, get_dim_expr(0)}, {ZERO, get_symbol_expr(0)}):
                size = maximum.op.operands[0]
        minimum = None if isinstance(size, int) else affine.MIN.defining(size)
        exprs = [self._get_expr(size)] if minimum is None else self._get_results(minimum.value_map, 0)
        return {self._simplify(expr) for expr in exprs}

    def _get_expr(self, index: OpFoldResult, depth: int = 0) -> AffineExpr:
        if isinstance(index, int) or index.as_int is not None:
            return get_constant_expr(get_constant_int(index) or 0)
        if index in self.variables:
            return get_dim_expr(self.variables.index(index))
        if depth < _MAX_DEPTH:
            if (apply := affine.APPLY.defining(index)) is not None:
                return self._get_results(apply.value_map, depth + 1)[0]
            query = tensor.DIM.defining(index)
            if query is not None and isinstance(query.source.type, RankedTensorType):
                dim = query.index.as_int
                if dim is not None and 0 <= dim < query.source.type.rank:
                    return self._get_size_expr(query.source, dim, depth + 1)
        if self.loop.is_defined_outside(index):
            return self._get_symbol(index)
        return get_dim_expr(len(self.variables)) * self._get_symbol(index)  # varies in an unknown way

    def _get_results(self, source: AffineValueMap, depth: int) -> list[AffineExpr]:
        inputs, count = [self._get_expr(operand, depth) for operand in source.operands], source.map.num_dims
        return [result.replace(inputs[:count], inputs[count:]) for result in source.map.results]

    def _get_size_expr(self, source: Value, dim: int, depth: int = 0) -> AffineExpr:
        size = get_tensor_type(source).shape[dim]
        if size != DYNAMIC:
            return get_constant_expr(size)
        while isinstance(source, Result) and (producer := DESTINATION_STYLE.match(source.op)) is not None:
            source = producer.get_tied_init(source)
        empty = tensor.EMPTY.defining(source)
        return (
            self._get_symbol((source, dim))
            if empty is None
            else self._get_expr(empty.mixed_sizes[dim], depth)
        )

    def _get_symbol(self, key: object) -> AffineExpr:
        return self.symbols.setdefault(key, get_symbol_expr(len(self.symbols)))

    def _simplify(self, expr: AffineExpr) -> AffineExpr:
        return AffineMap.infer([expr]).simplify().results[0]

    def _are_equal(self, lhs: AffineExpr, rhs: AffineExpr) -> bool:
        return lhs is rhs or self._simplify(lhs) is self._simplify(rhs)
