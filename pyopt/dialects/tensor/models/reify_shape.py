"""The result sizes of tensor ops, computed from their operands."""

from pyopt.dialects.affine.compose import make_composed_apply, make_composed_folded_apply
from pyopt.dialects.tensor import build, ops, views
from pyopt.dialects.tensor.inference import infer_concatenated_shape
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.interfaces.destination_style import DESTINATION_STYLE
from pyopt.interfaces.shaped import REIFY_SHAPE, ReifyShape
from pyopt.ir.affine.expr import ONE, ZERO, get_dim_expr, get_symbol_expr
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.registry import find_ops_with_view
from pyopt.ir.types import DYNAMIC
from pyopt.ir.values import Result
from pyopt.rewrite.folding import fold_new_value
from pyopt.rewrite.rewriter import Rewriter


@REIFY_SHAPE.on(*find_ops_with_view("tensor", views.Sized))
class SizedShape(ReifyShape):
    def reify_result_shape(self, rw: Rewriter, result: Result) -> list[OpFoldResult]:
        view = views.Sized.match(self.op)
        assert view is not None
        return view.mixed_sizes


@REIFY_SHAPE.on(ops.EXTRACT_SLICE)
class ExtractSliceShape(views.ExtractSlice, ReifyShape):
    def reify_result_shape(self, rw: Rewriter, result: Result) -> list[OpFoldResult]:
        dropped_dims = self.dropped_dims
        return [size for index, size in enumerate(self.mixed_sizes) if index not in dropped_dims]


@REIFY_SHAPE.on(ops.INSERT_SLICE)
class InitShape(ReifyShape):
    """The model of a destination-style op whose results have the sizes of its inits."""

    def reify_result_shape(self, rw: Rewriter, result: Result) -> list[OpFoldResult]:
        op = DESTINATION_STYLE.match(self.op)
        assert op is not None
        return build.get_mixed_sizes(rw, op.get_tied_init(result))


class _PerDimensionShape(ReifyShape):
    """A model that builds each dynamic size separately."""

    def reify_result_shape(self, rw: Rewriter, result: Result) -> list[OpFoldResult]:
        sizes: list[OpFoldResult] = [*get_tensor_type(result).shape]
        for index in self.get_build_order(len(sizes)):
            if sizes[index] == DYNAMIC:
                sizes[index] = materialize_index(rw, self.build_size(rw, index))
        return sizes

    def get_build_order(self, rank: int) -> list[int]:
        return list(range(rank))

    def build_size(self, rw: Rewriter, index: int) -> OpFoldResult:
        raise NotImplementedError


@REIFY_SHAPE.on(ops.EXPAND_SHAPE)
class ExpandedShape(views.ExpandShape, _PerDimensionShape):
    def build_size(self, rw: Rewriter, index: int) -> OpFoldResult:
        return self.mixed_output_shape[index]


@REIFY_SHAPE.on(ops.COLLAPSE_SHAPE)
class CollapsedShape(views.CollapseShape, _PerDimensionShape):
    def build_size(self, rw: Rewriter, index: int) -> OpFoldResult:
        factors = [build.get_mixed_size(rw, self.src, source_dim) for source_dim in self.groups[index]]
        product = ONE
        for position in range(len(factors)):
            product *= get_symbol_expr(position)
        return make_composed_apply(rw, product, factors)


@REIFY_SHAPE.on(ops.PAD)
class PaddedShape(views.Pad, _PerDimensionShape):
    def build_size(self, rw: Rewriter, index: int) -> OpFoldResult:
        source_size = build.get_mixed_size(rw, self.source, index)
        return _build_sum(rw, [source_size, self.mixed_low[index], self.mixed_high[index]])


@REIFY_SHAPE.on(ops.CONCAT)
class ConcatenatedShape(views.Concat, _PerDimensionShape):
    def get_build_order(self, rank: int) -> list[int]:
        return sorted(range(rank), key=lambda index: index == self.dim.value)

    def build_size(self, rw: Rewriter, index: int) -> OpFoldResult:
        if index == self.dim.value:
            return _build_sum(
                rw, [fold_new_value(rw, build.create_dim(rw, input, index)) for input in self.inputs]
            )
        size = infer_concatenated_shape(
            self.dim.value, [get_tensor_type(input).shape for input in self.inputs]
        )[index]
        return build.create_dim(rw, self.inputs[0], index) if size == DYNAMIC else size


def _build_sum(rw: Rewriter, terms: list[OpFoldResult]) -> OpFoldResult:
    total = ZERO
    for position in range(len(terms)):
        total += get_dim_expr(position)
    return make_composed_folded_apply(rw, total, terms)
