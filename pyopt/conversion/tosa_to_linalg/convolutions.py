"""Lower tosa convolutions, `matmul` and `transpose` to named linalg ops."""

from typing import Final

from pyopt.conversion.tosa_common.builders import (
    create_dynamic_sizes,
    create_empty,
    create_folded_cast,
    create_map,
    fill_with,
    fill_with_zero,
)
from pyopt.conversion.tosa_common.types import require_numeric, require_ranked, require_zero_point
from pyopt.conversion.tosa_to_linalg.windows import create_output_size, pad_spatial_dimensions
from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.linalg import build as linalg_build
from pyopt.dialects.linalg import named
from pyopt.dialects.linalg.views import Strided
from pyopt.dialects.tensor import build as tensor_build
from pyopt.dialects.tosa import ops, views
from pyopt.dialects.tosa.build import create_inferred
from pyopt.dialects.tosa.utils import get_element
from pyopt.dialects.utils.reassociation import create_groups_from_lengths
from pyopt.ir.affine.expr import ZERO, get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Type
from pyopt.ir.opdef import OpDef
from pyopt.ir.types import DYNAMIC, I32
from pyopt.ir.values import Value
from pyopt.rewrite.conversion_patterns import ConversionPatternSet
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter

PATTERNS: Final = ConversionPatternSet()
FHWC_PATTERNS: Final = ConversionPatternSet()
HWCF_PATTERNS: Final = ConversionPatternSet()


def _create_zero_points(rw: Rewriter, *operands: Value) -> list[Value]:
    """Create the zero point operands of a quantized linalg op; none if all are 0."""
    zero_points = list(map(require_zero_point, operands))
    return [arith_build.constant(rw, number, I32) for number in zero_points] if any(zero_points) else []


def _create_output_sizes(rw: Rewriter, op: views.Conv) -> list[Value]:
    """Create the dynamic sizes of the result of `op`, after checking that it can be lowered."""
    *_, weight, bias, output = [
        require_numeric(value.type) for value in (op.input, op.weight, op.bias, op.output)
    ]
    if not weight.is_static or not bias.is_static or output.shape[-1] == DYNAMIC:
        raise MatchFailure("expected a static weight, bias and number of output channels")
    sizes = []
    for dim, (stride, dilation) in enumerate(zip(op.stride.values, op.dilation.values)):
        if output.shape[dim + 1] == DYNAMIC:
            size = tensor_build.create_dim(rw, op.input, dim + 1)
            kernel = tensor_build.create_dim(rw, op.weight, op.first_kernel_dim + dim)
            sizes.append(
                create_output_size(rw, size, kernel, op.pad.values[2 * dim : 2 * dim + 2], stride, dilation)
            )
    return create_dynamic_sizes(rw, output.shape, [(op.input, 0)]) + sizes


def _pad_input(rw: Rewriter, op: views.Conv) -> Value:
    if not any(op.pad.values):
        return op.input
    zero_point = arith_build.constant(rw, require_zero_point(op.input_zp), get_element(op.input))
    return pad_spatial_dimensions(rw, op.input, op.pad.values, zero_point)


def _get_bias_map(op: views.Conv) -> AffineMap:
    shape = require_ranked(op.output.type).shape
    is_broadcast = require_ranked(op.bias.type).shape[0] == 1
    return AffineMap.get(len(shape), 0, (ZERO if is_broadcast else get_dim_expr(len(shape) - 1),))


def _create_convolution(
    rw: Rewriter,
    op: views.Conv,
    kinds: tuple[OpDef[Strided], OpDef[Strided]],
    inputs: list[Value],
    init: Value,
) -> Value:
    """Create the first of `kinds`, or the second if there are zero points.

    Cast it to the element type of `op`.
    """
    zero_points = _create_zero_points(rw, op.input_zp, op.weight_zp)
    kind = kinds[bool(zero_points)]
    result = linalg_build.create_convolution(
        rw, kind, inputs + zero_points, init, op.stride.values, op.dilation.values
    ).op.result
    element: Type = get_element(op.output)
    return result if get_element(result) is element else create_inferred(rw, ops.CAST, element, input=result)


def _lower_convolution(
    rw: Rewriter, op: views.Conv, kinds: tuple[OpDef[Strided], OpDef[Strided]], is_channel_last: bool
) -> bool:
    """Accumulate into the broadcast bias.

    `is_channel_last` moves the output channels of the weight to its end.
    """
    dynamic_sizes = _create_output_sizes(rw, op)
    input, weight, shape, accumulator = (
        _pad_input(rw, op),
        op.weight,
        require_ranked(op.output.type).shape,
        op.acc_type.value,
    )
    if is_channel_last:
        weight = create_inferred(
            rw, ops.TRANSPOSE, get_element(weight), input=weight, perms=[*range(1, len(shape)), 0]
        )
    init = create_empty(rw, shape, accumulator, dynamic_sizes)
    init = create_map(rw, [op.bias], init, lambda b, bias: b.resize(bias, accumulator), [_get_bias_map(op)])
    rw.replace(op, _create_convolution(rw, op, kinds, [input, weight], init))
    return True


@FHWC_PATTERNS.on(ops.CONV2D, convert_operands=False)
def lower_conv2d_to_fhwc(op: views.Conv, adaptor: views.Conv, rw: Rewriter) -> bool:
    return _lower_convolution(rw, op, (named.CONV_2D_NHWC_FHWC, named.CONV_2D_NHWC_FHWC_Q), False)


@HWCF_PATTERNS.on(ops.CONV2D, convert_operands=False)
def lower_conv2d_to_hwcf(op: views.Conv, adaptor: views.Conv, rw: Rewriter) -> bool:
    return _lower_convolution(rw, op, (named.CONV_2D_NHWC_HWCF, named.CONV_2D_NHWC_HWCF_Q), True)


@PATTERNS.on(ops.CONV3D, convert_operands=False)
def lower_conv3d(op: views.Conv, adaptor: views.Conv, rw: Rewriter) -> bool:
    return _lower_convolution(rw, op, (named.CONV_3D_NDHWC_DHWCF, named.CONV_3D_NDHWC_DHWCF_Q), True)


@PATTERNS.on(ops.DEPTHWISE_CONV2D, convert_operands=False)
def lower_depthwise_conv2d(op: views.Conv, adaptor: views.Conv, rw: Rewriter) -> bool:
    dynamic_sizes = _create_output_sizes(rw, op)
    input, output = _pad_input(rw, op), require_ranked(op.output.type)
    shape = [*output.shape[:3], *require_ranked(op.weight.type).shape[2:]]
    sums = fill_with_zero(rw, create_empty(rw, shape, op.acc_type.value, dynamic_sizes))
    init = create_empty(rw, output.shape, output.element, dynamic_sizes)
    kinds = (named.DEPTHWISE_CONV_2D_NHWC_HWCM, named.DEPTHWISE_CONV_2D_NHWC_HWCM_Q)
    sums = _create_convolution(rw, op, kinds, [input, op.weight], sums)
    sums = tensor_build.create_collapse_shape(rw, sums, create_groups_from_lengths([1, 1, 1, 2]))
    maps = [_get_bias_map(op), AffineMap.get_identity(4)]
    rw.replace(
        op,
        create_map(
            rw, [op.bias, sums], init, lambda b, bias, total: b.resize(bias, output.element) + total, maps
        ),
    )
    return True


@PATTERNS.on(ops.MATMUL, convert_operands=False)
def lower_matmul(op: views.MatMul, adaptor: views.MatMul, rw: Rewriter) -> bool:
    *_, output = [require_numeric(value.type) for value in (op.a, op.b, op.output)]
    dynamic_sizes = create_dynamic_sizes(rw, output.shape, [(op.a, 0), (op.a, 1), (op.b, 2)])
    zero = arith_build.constant(rw, 0, output.element)
    init = fill_with(rw, zero, create_empty(rw, output.shape, output.element, dynamic_sizes))
    zero_points = _create_zero_points(rw, op.a_zp, op.b_zp)
    kind = named.QUANTIZED_BATCH_MATMUL if zero_points else named.BATCH_MATMUL
    rw.replace(op, linalg_build.create_named_op(rw, kind, [op.a, op.b, *zero_points], init))
    return True


@PATTERNS.on(ops.TRANSPOSE, convert_operands=False)
def lower_transpose(op: views.Transpose, adaptor: views.Transpose, rw: Rewriter) -> bool:
    element, perms = require_ranked(op.input.type).element, op.perms.values
    sizes = tensor_build.get_mixed_sizes(rw, op.input)
    init = tensor_build.create_empty(rw, [sizes[dim] for dim in perms], element)
    transposed = linalg_build.create_transpose(rw, op.input, init, perms).op.result
    rw.replace(op, create_folded_cast(rw, transposed, op.output.type))
    return True
