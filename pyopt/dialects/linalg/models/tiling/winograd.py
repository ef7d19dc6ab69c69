"""Tiling the three Winograd transforms along every dimension but the two alphas."""

from collections.abc import Sequence

from pyopt.dialects.affine.compose import make_composed_apply, make_composed_folded_apply
from pyopt.dialects.linalg.composite import Winograd, WinogradFilter, WinogradInput, WinogradOutput
from pyopt.dialects.linalg.winograd_geometry import Geometry, get_scaling_map
from pyopt.dialects.scf import build as scf
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.utils.static_values import materialize_indices
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.interfaces.tiling import TILING, Tiling, TilingResult
from pyopt.ir.affine.expr import get_dim_expr
from pyopt.ir.op_fold_result import OpFoldResult, get_constant_int
from pyopt.ir.operation import Operation
from pyopt.ir.registry import find_ops_with_view
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter


class _TransformTiling(Tiling):
    """The dimensions are those of the 6-D operand: alphaH, alphaW, tileH, tileW, N and the channels."""

    alpha_dims = (0, 1)

    def __init__(self, op: Operation) -> None:
        super().__init__(op)
        view = Winograd.match(op)
        assert view is not None
        self.view = view

    @property
    def geometry(self) -> Geometry:
        return Geometry(self.view)

    def get_loop_count(self) -> int:
        return 6

    def get_failure_reason(self, sizes: Sequence[OpFoldResult]) -> str:
        try:
            Geometry(self.view)
        except MatchFailure as failure:
            return str(failure)
        for position, name in zip(self.alpha_dims, ("alphaH", "alphaW"), strict=True):
            if get_constant_int(sizes[position]) != 0:
                return f"dimension {position} is {name}, a reduction dimension, so its tile size must be 0"
        return ""

    def build_loop_sizes(self, rw: Rewriter) -> list[OpFoldResult]:
        return tensor.get_mixed_sizes(rw, self.geometry.transformed)

    def build_spatial_slice(self, rw: Rewriter, tile: SliceParameters, overlap: int) -> SliceParameters:
        """Build the slice of the image for `tile`, whose adjacent windows share `overlap` rows."""
        geometry = self.geometry
        corner = [
            make_composed_apply(rw, get_scaling_map(geometry.steps[axis]), [tile.offsets[2 + axis]])
            for axis in (0, 1)
        ]
        spans = [
            make_composed_apply(rw, get_scaling_map(geometry.variant.m, overlap), [size])
            for size in tile.sizes[2:4]
        ]
        sizes = [tile.sizes[2 + axis] if geometry.alphas[axis] == 1 else spans[axis] for axis in (0, 1)]
        return SliceParameters(
            [tile.offsets[4], *corner, tile.offsets[5]], [tile.sizes[4], *sizes, tile.sizes[5]]
        )

    def build_tile(self, rw: Rewriter, tile: SliceParameters, destinations: Sequence[Value]) -> TilingResult:
        """Build the tile of an op whose dimensions are those of its input."""
        input = tensor.create_extract_slice(rw, self.view.input, tile)
        output = tensor.create_extract_slice(rw, destinations[0], self.build_result_slice(rw, 0, tile))
        return TilingResult(self.build_tiled_op(rw, input, output))

    def build_tiled_op(self, rw: Rewriter, input: Value, output: Value) -> Operation:
        return rw.create(self.op.kind, [input, output], [output.type], self.op.attrs)


@TILING.on(*find_ops_with_view("linalg", WinogradFilter))
class _FilterTiling(_TransformTiling):
    """The dimensions are the filter's: F, H, W and C. H and W become the alphas."""

    alpha_dims = (1, 2)

    def get_loop_count(self) -> int:
        return 4

    def build_loop_sizes(self, rw: Rewriter) -> list[OpFoldResult]:
        return tensor.get_mixed_sizes(rw, self.view.input)

    def build_result_slice(self, rw: Rewriter, index: int, tile: SliceParameters) -> SliceParameters:
        offsets, sizes = tile.offsets, tile.sizes
        return SliceParameters([0, 0, offsets[3], offsets[0]], [*self.geometry.alphas, sizes[3], sizes[0]])


@TILING.on(*find_ops_with_view("linalg", WinogradInput))
class _InputTiling(_TransformTiling):
    def build_tile(self, rw: Rewriter, tile: SliceParameters, destinations: Sequence[Value]) -> TilingResult:
        geometry = self.geometry
        for axis, alpha in enumerate(geometry.alphas):
            if alpha == 1 and isinstance(tile.sizes[2 + axis], Value):
                return self._build_unit_tile_loop(rw, tile, destinations[0], 2 + axis)
        image = tensor.create_extract_slice(
            rw, self.view.input, self.build_spatial_slice(rw, tile, geometry.variant.r - 1)
        )
        return TilingResult(
            self.build_tiled_op(rw, image, tensor.create_extract_slice(rw, destinations[0], tile))
        )

    def _build_unit_tile_loop(
        self, rw: Rewriter, tile: SliceParameters, destination: Value, position: int
    ) -> TilingResult:
        """Loop over unit tiles along `position`, since the op requires a static size along an untransformed
        axis.
        """
        lower, upper, step = materialize_indices(rw, [0, tile.sizes[position], 1])
        loop = scf.build_for(rw, lower, upper, step, [destination]).op
        body = loop.regions[0].entry
        index, carried = body.args
        with rw.inside(body):
            line = SliceParameters(tile.offsets, tile.sizes)
            line.offsets[position] = make_composed_folded_apply(
                rw, get_dim_expr(0) + get_dim_expr(1), [index, tile.offsets[position]]
            )
            line.sizes[position] = 1
            tiled = self.build_tile(rw, line, [carried])
            scf.build_yield(rw, [tensor.create_insert_slice(rw, tiled.values[0], carried, line)])
        return TilingResult(tiled.op, [tensor.create_extract_slice(rw, loop.result, tile)])

    def build_result_slice(self, rw: Rewriter, index: int, tile: SliceParameters) -> SliceParameters:
        return tile


@TILING.on(*find_ops_with_view("linalg", WinogradOutput))
class _OutputTiling(_TransformTiling):
    def build_result_slice(self, rw: Rewriter, index: int, tile: SliceParameters) -> SliceParameters:
        return self.build_spatial_slice(rw, tile, 0)
