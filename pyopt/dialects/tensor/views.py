"""The operands, attributes and results of the tensor ops."""

from typing import Final

from pyopt.dialects.utils.reassociation import ExpandShapeLike, ReassociativeReshape
from pyopt.dialects.utils.shapes import (
    get_tensor_type,
    require_nonzero_rank,
    require_rank,
    require_static_shape,
)
from pyopt.interfaces.destination_style import DestinationStyle
from pyopt.interfaces.offset_size_stride import OffsetSizeAndStride
from pyopt.interfaces.shaped import ShapedDim
from pyopt.interfaces.slice_parameters import compute_dropped_unit_dims
from pyopt.ir import constraints as c
from pyopt.ir.constraints import ANY_TENSOR, INDEX_TYPE, RANKED_TENSOR
from pyopt.ir.fields import Operand, Operands, OptionalProp, Output, Prop, RegionDef
from pyopt.ir.op_fold_result import OpFoldResult, get_mixed_values
from pyopt.ir.types import RankedTensorType, TensorType, is_int_or_float
from pyopt.ir.values import Value
from pyopt.ir.view import View

_NUMBER_TENSOR: Final = c.require_container_of(
    TensorType,
    "tensor",
    c.TypeConstraint(
        "signless integer or unsigned integer or signed integer or floating-point", is_int_or_float
    ),
)
_COORDINATES: Final = c.require_container_of(RankedTensorType, "ranked tensor", c.SIGNLESS_INTEGER_OR_INDEX)
_SHAPE: Final = require_rank(
    c.require_container_of(TensorType, "tensor", c.SIGNLESS_INTEGER_OR_INDEX),
    1,
    "1D tensor of signless integer or index values",
)


class Sized(View):
    """An op whose operands give the dynamic sizes of its result."""

    dynamic_sizes: Operands
    result: Output

    @property
    def mixed_sizes(self) -> list[OpFoldResult]:
        return get_mixed_values(get_tensor_type(self.result).shape, self.dynamic_sizes)


class Empty(Sized):
    dynamic_sizes = Operands(INDEX_TYPE)
    result = Output(RANKED_TENSOR)


class Splat(Sized):
    input = Operand()
    dynamic_sizes = Operands(INDEX_TYPE)
    result = Output(RANKED_TENSOR)


class Generate(Sized):
    dynamic_sizes = Operands(INDEX_TYPE)
    result = Output(RANKED_TENSOR)
    body = RegionDef(blocks=1)


class FromElements(View):
    elements = Operands()
    result = Output(require_static_shape(RANKED_TENSOR, "statically shaped tensor of any type values"))


class Yield(View):
    value = Operand()


class Cast(View):
    source = Operand(ANY_TENSOR)
    result = Output(ANY_TENSOR)


class Bitcast(View):
    source = Operand(_NUMBER_TENSOR)
    result = Output(_NUMBER_TENSOR)


class Dim(ShapedDim):
    source = Operand(require_nonzero_rank(ANY_TENSOR, "non-0-ranked or unranked tensor"))
    index = Operand(INDEX_TYPE)
    result = Output(INDEX_TYPE)


class Rank(View):
    source = Operand(ANY_TENSOR)
    result = Output(INDEX_TYPE)


class Extract(View):
    tensor = Operand(RANKED_TENSOR)
    indices = Operands(INDEX_TYPE)
    result = Output()


class Insert(DestinationStyle):
    scalar = Operand()
    dest = Operand(RANKED_TENSOR)
    indices = Operands(INDEX_TYPE)
    result = Output(RANKED_TENSOR)

    def get_init_range(self) -> tuple[int, int]:
        return 1, 2


class ExtractSlice(OffsetSizeAndStride):
    source = Operand(RANKED_TENSOR)
    offsets = Operands(INDEX_TYPE)
    sizes = Operands(INDEX_TYPE)
    strides = Operands(INDEX_TYPE)
    result = Output(RANKED_TENSOR)

    @property
    def dropped_dims(self) -> list[int]:
        """The source dimensions that the result omits. Among equal candidates, the first is dropped."""
        return _compute_dropped_dims(self, self.result)


class SliceInsertion(OffsetSizeAndStride):
    """`tensor.parallel_insert_slice`, and the base of `InsertSlice`."""

    source = Operand(RANKED_TENSOR)
    dest = Operand(RANKED_TENSOR)
    offsets = Operands(INDEX_TYPE)
    sizes = Operands(INDEX_TYPE)
    strides = Operands(INDEX_TYPE)

    @property
    def dropped_dims(self) -> list[int]:
        """The destination dimensions that the source omits. Among equal candidates, the first is dropped."""
        return _compute_dropped_dims(self, self.source)


def _compute_dropped_dims(slice: OffsetSizeAndStride, slice_value: Value) -> list[int]:
    sizes = slice.static_sizes.values
    reversed_dims = compute_dropped_unit_dims(sizes[::-1], get_tensor_type(slice_value).shape[::-1]) or []
    return [len(sizes) - 1 - dim for dim in reversed(reversed_dims)]


class InsertSlice(SliceInsertion, DestinationStyle):
    result = Output(RANKED_TENSOR)

    def get_init_range(self) -> tuple[int, int]:
        return 1, 2


class Gather(View):
    source = Operand(RANKED_TENSOR)
    indices = Operand(_COORDINATES)
    gather_dims = Prop(c.DENSE_I64_ARRAY_ATTR)
    unique = OptionalProp(c.UNIT_ATTR)
    result = Output(RANKED_TENSOR)


class Scatter(View):
    source = Operand(RANKED_TENSOR)
    dest = Operand(RANKED_TENSOR)
    indices = Operand(_COORDINATES)
    scatter_dims = Prop(c.DENSE_I64_ARRAY_ATTR)
    unique = OptionalProp(c.UNIT_ATTR)
    result = Output(RANKED_TENSOR)


class Concat(View):
    dim = Prop(c.I64_ATTR)
    inputs = Operands(RANKED_TENSOR)
    result = Output(RANKED_TENSOR)


class Pad(View):
    source = Operand(RANKED_TENSOR)
    low = Operands(INDEX_TYPE)
    high = Operands(INDEX_TYPE)
    static_low = Prop(c.DENSE_I64_ARRAY_ATTR)
    static_high = Prop(c.DENSE_I64_ARRAY_ATTR)
    nofold = OptionalProp(c.UNIT_ATTR)
    result = Output(RANKED_TENSOR)
    body = RegionDef(blocks=1, key="region")

    @property
    def mixed_low(self) -> list[OpFoldResult]:
        return get_mixed_values(self.static_low.values, self.low)

    @property
    def mixed_high(self) -> list[OpFoldResult]:
        return get_mixed_values(self.static_high.values, self.high)

    @property
    def uniform_padding(self) -> Value | None:
        """The padding value, if it is a constant or is defined outside the body."""
        block = self.body.entry
        value = block.terminator.operands[0]
        return value if value.constant is not None or value.parent_block is not block else None


class Reshape(View):
    source = Operand(ANY_TENSOR)
    shape = Operand(_SHAPE)
    result = Output(ANY_TENSOR)


class CollapseShape(ReassociativeReshape):
    src = Operand(ANY_TENSOR)
    result = Output(ANY_TENSOR)


class ExpandShape(ExpandShapeLike):
    src = Operand(ANY_TENSOR)
    output_shape = Operands(INDEX_TYPE)
    result = Output(ANY_TENSOR)


def get_kept_dims(slice: ExtractSlice | SliceInsertion) -> list[int]:
    """Return the dimensions of the full tensor that the rank-reducing `slice` keeps."""
    dropped = slice.dropped_dims
    return [dim for dim in range(len(slice.static_sizes.values)) if dim not in dropped]
