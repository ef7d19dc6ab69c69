"""Tiling `tensor.pad`: each tile pads the part of the source that falls inside it."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.affine.compose import (
    make_composed_folded_apply,
    make_composed_folded_max,
    make_composed_folded_min,
)
from pyopt.dialects.arith import build as arith
from pyopt.dialects.arith.ops import ORI
from pyopt.dialects.scf import build as scf
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.tensor import ops
from pyopt.dialects.tensor.tiling_utils import build_folded_dim
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.interfaces.tiling import TILING, Tiling, TilingResult
from pyopt.ir.affine.expr import get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.mapping import IRMapping
from pyopt.ir.op_fold_result import OpFoldResult, get_constant_int, get_dynamic_values
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.types import DYNAMIC, INDEX, RankedTensorType
from pyopt.ir.values import Value
from pyopt.rewrite.folding import fold_new_value
from pyopt.rewrite.rewriter import Rewriter

_IDENTITY_2D: Final = AffineMap.get_identity(2)


def _build_difference(rw: Rewriter, left: OpFoldResult, right: OpFoldResult) -> OpFoldResult:
    return make_composed_folded_apply(rw, get_dim_expr(0) - get_dim_expr(1), [left, right])


class _SourceIntersection:
    """The slice of the source that a tile reads, and the remaining `low` and `high` padding.

    `is_empty` is set if the slice is statically empty; `empty_condition` is true if it is empty at run time.
    """

    __slots__ = ("high", "is_empty", "low", "empty_condition", "source_slice")

    def __init__(self, tile: SliceParameters, low: list[OpFoldResult], high: list[OpFoldResult]) -> None:
        self.source_slice = SliceParameters(tile.offsets, tile.sizes)
        self.low = low
        self.high = high
        self.is_empty = False
        self.empty_condition: Value | None = None

    def clip(self, rw: Rewriter, source: Value, d: int) -> None:
        low, offset, size = self.low[d], self.source_slice.offsets[d], self.source_slice.sizes[d]
        pads_low, pads_high = get_constant_int(low) != 0, get_constant_int(self.high[d]) != 0
        if not pads_low and not pads_high:
            return
        extent = build_folded_dim(rw, source, d)
        before: OpFoldResult = 0
        if pads_low:
            before = make_composed_folded_max(rw, _IDENTITY_2D, [0, _build_difference(rw, low, offset)])
            offset = make_composed_folded_max(rw, _IDENTITY_2D, [_build_difference(rw, offset, low), 0])
        offset = make_composed_folded_min(rw, _IDENTITY_2D, [offset, extent])
        length = make_composed_folded_min(
            rw, _IDENTITY_2D, [_build_difference(rw, extent, offset), _build_difference(rw, size, before)]
        )
        if pads_low:
            length = make_composed_folded_max(rw, _IDENTITY_2D, [length, 0])
        self._update_empty_condition(rw, length)
        self.source_slice.offsets[d], self.source_slice.sizes[d] = offset, length
        self.low[d] = before
        self.high[d] = _build_difference(rw, _build_difference(rw, size, length), before) if pads_high else 0

    def _update_empty_condition(self, rw: Rewriter, length: OpFoldResult) -> None:
        self.is_empty = self.is_empty or get_constant_int(length) == 0
        if not self.is_empty:
            is_zero = arith.cmpi(rw, "eq", materialize_index(rw, length), materialize_index(rw, 0))
            self.empty_condition = (
                is_zero
                if self.empty_condition is None
                else arith.binary(rw, ORI, is_zero, self.empty_condition)
            )


@TILING.on(ops.PAD)
class PadTiling(Tiling):
    """The dimensions are those of the result."""

    def __init__(self, op: Operation) -> None:
        super().__init__(op)
        self.pad = ops.PAD.get_view(op)
        self.type = get_tensor_type(op.result)

    def get_loop_count(self) -> int:
        return self.type.rank

    def get_failure_reason(self, sizes: Sequence[OpFoldResult]) -> str:
        return "the padding value is computed in the body" if self.pad.uniform_padding is None else ""

    def build_loop_sizes(self, rw: Rewriter) -> list[OpFoldResult]:
        return [
            self._build_loop_size(rw, d) if size == DYNAMIC else size
            for d, size in enumerate(self.type.shape)
        ]

    def _build_loop_size(self, rw: Rewriter, d: int) -> OpFoldResult:
        pad = self.pad
        inner = fold_new_value(rw, tensor.create_dim(rw, pad.source, d))
        return make_composed_folded_apply(
            rw,
            get_dim_expr(0) + get_dim_expr(1) + get_dim_expr(2),
            [inner, pad.mixed_low[d], pad.mixed_high[d]],
        )

    def build_destinations(self, rw: Rewriter) -> list[Value]:
        with rw.at(self.op):
            return [tensor.create_empty(rw, self.build_loop_sizes(rw), self.type.element, self.type.encoding)]

    def build_tile(self, rw: Rewriter, tile: SliceParameters, destinations: Sequence[Value]) -> TilingResult:
        intersection = _SourceIntersection(tile, self.pad.mixed_low, self.pad.mixed_high)
        for d in range(self.get_loop_count()):
            intersection.clip(rw, self.pad.source, d)
        type = RankedTensorType.get(tile.shape, self.type.element)
        if intersection.is_empty:
            return self._build_padding_tile(rw, tile, type)
        if intersection.empty_condition is None:
            return self._build_padded_slice(rw, intersection, type)
        if_op = scf.build_if(rw, intersection.empty_condition, [type])
        with rw.inside(if_op.then_region.entry):
            scf.build_yield(rw, self._build_padding_tile(rw, tile, type).values)
        with rw.inside(if_op.else_region.entry):
            padded = self._build_padded_slice(rw, intersection, type)
            scf.build_yield(rw, padded.values)
        return TilingResult(padded.op, if_op.op.result_values)

    def build_result_slice(self, rw: Rewriter, index: int, tile: SliceParameters) -> SliceParameters:
        return tile

    def can_compute_result_slice(self, index: int, slice: SliceParameters) -> bool:
        return self.pad.uniform_padding is not None

    def _build_padding_tile(
        self, rw: Rewriter, tile: SliceParameters, type: RankedTensorType
    ) -> TilingResult:
        block = Block([INDEX] * type.rank, rw.loc)
        generate = rw.build(
            ops.GENERATE, [type], dynamic_sizes=get_dynamic_values(tile.sizes), body=Region(block)
        )
        padding = self.pad.uniform_padding
        assert padding is not None
        with rw.inside(block):
            constant = padding.defining_op
            if constant is not None and self.op.contains(constant):
                padding = rw.clone(constant).result
            rw.build(ops.YIELD, value=padding)
        return TilingResult(generate.op)

    def _build_padded_slice(
        self, rw: Rewriter, intersection: _SourceIntersection, type: RankedTensorType
    ) -> TilingResult:
        pad = self.pad
        source = tensor.create_extract_slice(rw, pad.source, intersection.source_slice)
        body = IRMapping().clone_region(pad.body)
        padded = tensor.create_pad_with_body(
            rw, source, intersection.low, intersection.high, body, nofold=pad.nofold is not None
        )
        rw.add_attributes(padded, self.op.discardable_attrs)
        return TilingResult(padded.op, [tensor.cast_if_needed(rw, padded.result, type)])
