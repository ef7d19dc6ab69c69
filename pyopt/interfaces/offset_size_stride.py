"""Ops that select a strided slice of a tensor or memref by offsets, sizes and strides."""

from typing import Final

from pyopt.interfaces.interface import Interface
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.constraints import DENSE_I64_ARRAY_ATTR
from pyopt.ir.fields import Operands, Prop
from pyopt.ir.op_fold_result import OpFoldResult, get_mixed_values, has_constant_index
from pyopt.ir.view import View

OFFSETS_SIZES_STRIDES_FORMAT: Final = (
    "`` custom<DynamicIndexList>($offsets, $static_offsets) custom<DynamicIndexList>($sizes, $static_sizes) "
    "custom<DynamicIndexList>($strides, $static_strides)"
)


class OffsetSizeAndStride(View):
    """Each op declares the three operand groups, after its other operands."""

    offsets: Operands
    sizes: Operands
    strides: Operands
    static_offsets = Prop(DENSE_I64_ARRAY_ATTR)
    static_sizes = Prop(DENSE_I64_ARRAY_ATTR)
    static_strides = Prop(DENSE_I64_ARRAY_ATTR)

    @property
    def mixed_offsets(self) -> list[OpFoldResult]:
        return get_mixed_values(self.static_offsets.values, self.offsets)

    @property
    def mixed_sizes(self) -> list[OpFoldResult]:
        return get_mixed_values(self.static_sizes.values, self.sizes)

    @property
    def mixed_strides(self) -> list[OpFoldResult]:
        return get_mixed_values(self.static_strides.values, self.strides)

    @property
    def has_constant_operand(self) -> bool:
        return has_constant_index(self.op.operands)

    @property
    def slice_parameters(self) -> SliceParameters:
        return SliceParameters(self.mixed_offsets, self.mixed_sizes, self.mixed_strides)


OFFSET_SIZE_AND_STRIDE: Final = Interface("offset_size_stride", OffsetSizeAndStride)
