"""The views of the tosa ops."""

from pyopt.dialects.tosa import constraints as c
from pyopt.dialects.tosa.types import PROPAGATE
from pyopt.ir.attributes import FALSE
from pyopt.ir.constraints import (
    ANY_ATTR,
    BOOL_ATTR,
    DENSE_I32_ARRAY_ATTR,
    I32_ATTR,
    STRING_ATTR,
    SYMBOL_NAME_ATTR,
    TYPE_ATTR,
)
from pyopt.ir.fields import Operand, Operands, OptionalProp, Output, Outputs, Prop, RegionDef
from pyopt.ir.view import View


class Unary(View):
    input = Operand(c.TENSOR)
    output = Output(c.TENSOR)


class FloatUnary(Unary):
    input = Operand(c.FLOAT_TENSOR)
    output = Output(c.FLOAT_TENSOR)


class BoolUnary(Unary):
    input = Operand(c.BOOL_TENSOR)
    output = Output(c.BOOL_TENSOR)


class NanPropagating(View):
    nan_mode = Prop(c.NAN_MODE_ATTR, default=PROPAGATE)


class Clamp(Unary, NanPropagating):
    min_val = Prop(c.NUMBER_ATTR)
    max_val = Prop(c.NUMBER_ATTR)


class Negate(Unary):
    input_zp = Operand(c.ZERO_POINT)
    output_zp = Operand(c.ZERO_POINT)


class Table(Unary):
    table = Operand(c.TENSOR_1D)


class Rescale(Unary):
    multiplier = Operand(c.MULTIPLIERS)
    shift = Operand(c.SHIFTS)
    input_zp = Operand(c.ZERO_POINT)
    output_zp = Operand(c.ZERO_POINT)
    scale32 = Prop(BOOL_ATTR)
    rounding_mode = Prop(c.ROUNDING_MODE_ATTR)
    per_channel = Prop(BOOL_ATTR)
    input_unsigned = Prop(BOOL_ATTR)
    output_unsigned = Prop(BOOL_ATTR)


class ApplyScale(View):
    value = Operand(c.INT_LIKE)
    multiplier = Operand(c.INT_LIKE)
    shift = Operand(c.I8_LIKE)
    rounding_mode = Prop(c.ROUNDING_MODE_ATTR)
    output = Output(c.INT_LIKE)


class Binary(View):
    lhs = Operand(c.TENSOR)
    rhs = Operand(c.TENSOR)
    output = Output(c.TENSOR)


class BoolBinary(Binary):
    lhs = Operand(c.BOOL_TENSOR)
    rhs = Operand(c.BOOL_TENSOR)
    output = Output(c.BOOL_TENSOR)


class IntDiv(Binary):
    lhs = Operand(c.WIDE_INT_TENSOR)
    rhs = Operand(c.WIDE_INT_TENSOR)
    output = Output(c.WIDE_INT_TENSOR)


class Compare(Binary):
    output = Output(c.BOOL_TENSOR)


class Extremum(Binary, NanPropagating):
    """`tosa.maximum` or `tosa.minimum`."""


class ArithmeticRightShift(Binary):
    round = Prop(BOOL_ATTR)


class Mul(Binary):
    shift = Operand(c.SCALAR_I8)


class Select(View):
    condition = Operand(c.BOOL_TENSOR)
    on_true = Operand(c.TENSOR)
    on_false = Operand(c.TENSOR)
    output = Output(c.TENSOR)


class NonScalarUnary(Unary):
    input = Operand(c.TENSOR_AT_LEAST_1D)
    output = Output(c.TENSOR_AT_LEAST_1D)


class Reverse(NonScalarUnary):
    axis = Prop(I32_ATTR)


class Reduce(NonScalarUnary):
    axis = Prop(I32_ATTR)


class ReduceExtremum(Reduce, NanPropagating):
    """`tosa.reduce_max` or `tosa.reduce_min`."""


class ArgMax(ReduceExtremum):
    output = Output(c.TENSOR)


class Concat(View):
    inputs = Operands(c.TENSOR_AT_LEAST_1D)
    axis = Prop(I32_ATTR)
    output = Output(c.TENSOR_AT_LEAST_1D)


class Pad(NonScalarUnary):
    padding = Operand(c.SHAPE)
    pad_const = Operand(c.SCALAR)


class Reshape(Unary):
    shape = Operand(c.SHAPE)


class Slice(NonScalarUnary):
    start = Operand(c.SHAPE)
    size = Operand(c.SHAPE)


class Tile(NonScalarUnary):
    multiples = Operand(c.SHAPE)


class Transpose(NonScalarUnary):
    perms = Prop(DENSE_I32_ARRAY_ATTR)


class Gather(View):
    values = Operand(c.TENSOR_3D)
    indices = Operand(c.INDICES)
    output = Output(c.TENSOR_3D)


class Scatter(View):
    values_in = Operand(c.TENSOR_3D)
    indices = Operand(c.INDICES)
    input = Operand(c.TENSOR_3D)
    values_out = Output(c.TENSOR_3D)


class ImageUnary(Unary):
    """An op from and to tensors in NHWC layout."""

    input = Operand(c.TENSOR_4D)
    output = Output(c.TENSOR_4D)


class Resize(ImageUnary):
    scale = Operand(c.SHAPE_4)
    offset = Operand(c.SHAPE_2)
    border = Operand(c.SHAPE_2)
    mode = Prop(c.RESIZE_MODE_ATTR)


class Pool(ImageUnary):
    kernel = Prop(c.require_i64_array(2))
    stride = Prop(c.require_i64_array(2))
    pad = Prop(c.require_i64_array(4))


class MaxPool(Pool, NanPropagating):
    """`tosa.max_pool2d`"""


class AvgPool(Pool):
    input_zp = Operand(c.ZERO_POINT)
    output_zp = Operand(c.ZERO_POINT)
    acc_type = Prop(c.ACCUMULATOR_TYPE_ATTR)


class ConvBase(ImageUnary):
    weight = Operand(c.TENSOR_4D)
    bias = Operand(c.TENSOR_1D)
    input_zp = Operand(c.ZERO_POINT)
    weight_zp = Operand(c.ZERO_POINT)
    stride = Prop(c.require_i64_array(2))
    acc_type = Prop(c.ACCUMULATOR_TYPE_ATTR)
    local_bound = Prop(BOOL_ATTR, default=FALSE, implicit=True)


class TransposeConv(ConvBase):
    out_pad = Prop(c.require_i64_array(4))


class Conv(ConvBase):
    """A convolution whose weight has the layout OHWI."""

    pad = Prop(c.require_i64_array(4))
    dilation = Prop(c.require_i64_array(2))
    first_kernel_dim = 1  # of `weight`


class DepthwiseConv(Conv):
    """A convolution whose weight has the layout HWCM."""

    first_kernel_dim = 0


class Conv3D(Conv):
    input = Operand(c.TENSOR_5D)
    weight = Operand(c.TENSOR_5D)
    pad = Prop(c.require_i64_array(6))
    stride = Prop(c.require_i64_array(3))
    dilation = Prop(c.require_i64_array(3))
    output = Output(c.TENSOR_5D)


class MatMul(View):
    a = Operand(c.TENSOR_3D)
    b = Operand(c.TENSOR_3D)
    a_zp = Operand(c.ZERO_POINT)
    b_zp = Operand(c.ZERO_POINT)
    output = Output(c.TENSOR_3D)


class RFFT(View):
    input_real = Operand(c.TENSOR_3D)
    local_bound = Prop(BOOL_ATTR, default=FALSE, implicit=True)
    output_real = Output(c.TENSOR_3D)
    output_imag = Output(c.TENSOR_3D)


class FFT(RFFT):
    input_imag = Operand(c.TENSOR_3D)
    inverse = Prop(BOOL_ATTR)


class BlockScaledMatMul(View):
    a_data = Operand(c.MX_DATA_3D)
    a_scale = Operand(c.MX_SCALE_3D)
    b_data = Operand(c.MX_DATA_3D)
    b_scale = Operand(c.MX_SCALE_3D)
    block_size = Prop(c.BLOCK_SIZE_ATTR)
    output_data = Output(c.TENSOR_3D)


class CastFromBlockScaled(View):
    input_data = Operand(c.MX_DATA)
    input_scale = Operand(c.MX_SCALE)
    block_size = Prop(c.BLOCK_SIZE_ATTR)
    output_data = Output(c.TENSOR_AT_LEAST_1D)


class CastToBlockScaled(View):
    input_data = Operand(c.TENSOR_AT_LEAST_1D)
    block_size = Prop(c.BLOCK_SIZE_ATTR)
    output_data = Output(c.MX_DATA)
    output_scale = Output(c.MX_SCALE)


class Const(View):
    values = Prop(c.ELEMENTS_ATTR)
    output = Output(c.TENSOR)


class Custom(View):
    operator_name = Prop(STRING_ATTR)
    domain_name = Prop(STRING_ATTR)
    implementation_attrs = Prop(STRING_ATTR)
    inputs = Operands(c.TENSOR)
    outputs = Outputs(c.TENSOR)


class If(View):
    condition = Operand(c.BOOL_TENSOR)
    inputs = Operands(c.TENSOR)
    outputs = Outputs(c.TENSOR)
    then_graph = RegionDef(blocks=1)
    else_graph = RegionDef(blocks=1)


class While(View):
    inputs = Operands(c.TENSOR)
    outputs = Outputs(c.TENSOR)
    cond_graph = RegionDef(blocks=1)
    body_graph = RegionDef(blocks=1)


class Yield(View):
    inputs = Operands(c.TENSOR)


class Variable(View):
    sym_name = Prop(SYMBOL_NAME_ATTR)
    var_shape = Prop(c.INDEX_ELEMENTS_ATTR)
    type = Prop(TYPE_ATTR)
    initial_value = OptionalProp(ANY_ATTR)


class VariableRead(View):
    name = Prop(SYMBOL_NAME_ATTR)
    output = Output(c.TENSOR)


class VariableWrite(View):
    name = Prop(SYMBOL_NAME_ATTR)
    input = Operand(c.TENSOR)


class ShapeOp(View):
    """An op whose result may be the shape operand of another."""

    output = Output(c.SHAPE)


class ConstShape(ShapeOp):
    values = Prop(c.INDEX_ELEMENTS_ATTR)


class UnaryShape(ShapeOp):
    input = Operand(c.SHAPE)


class BinaryShape(ShapeOp):
    lhs = Operand(c.SHAPE)
    rhs = Operand(c.SHAPE)


class ConcatShape(ShapeOp):
    inputs = Operands(c.SHAPE)


class SliceShape(UnaryShape):
    start = Operand(c.SCALAR_I32)
    size = Operand(c.SCALAR_I32)


class Dim(ShapeOp):
    input = Operand(c.TENSOR_AT_LEAST_1D)
    axis = Prop(I32_ATTR)
