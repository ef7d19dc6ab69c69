"""Lower `tosa.max_pool2d` and `tosa.avg_pool2d` to linalg pooling ops."""

from typing import Final

from pyopt.conversion.tosa_common.builders import (
    ScalarBuilder,
    create_dynamic_sizes,
    create_empty,
    create_generic,
    create_map,
    fill_with,
)
from pyopt.conversion.tosa_common.types import convert_to_signless, require_numeric, require_zero_point
from pyopt.conversion.tosa_to_linalg.reductions import create_extremum_identity
from pyopt.conversion.tosa_to_linalg.windows import create_output_size, pad_spatial_dimensions
from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.expressions import Term
from pyopt.dialects.linalg import named
from pyopt.dialects.linalg.build import create_named_op
from pyopt.dialects.linalg.views import Strided
from pyopt.dialects.math import ops as math
from pyopt.dialects.tensor.build import create_dim
from pyopt.dialects.tosa import ops, views
from pyopt.dialects.tosa.utils import get_element, ignores_nan, is_unsigned
from pyopt.ir.affine.expr import get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.opdef import OpDef
from pyopt.ir.types import DYNAMIC, I8, I32, I64, INDEX, VectorType, bit_width
from pyopt.ir.values import Value
from pyopt.rewrite.conversion_patterns import ConversionPatternSet
from pyopt.rewrite.rewriter import Rewriter

PATTERNS: Final = ConversionPatternSet()


def _create_output_sizes(rw: Rewriter, op: views.Pool, shape: tuple[int, ...]) -> list[Value]:
    """Create the dynamic sizes of `shape`, which is that of the result of `op`."""
    sizes = create_dynamic_sizes(rw, shape, [(op.input, 0)])
    for dim, (kernel, stride) in enumerate(zip(op.kernel.values, op.stride.values)):
        if shape[dim + 1] == DYNAMIC:
            size, pad = create_dim(rw, op.input, dim + 1), op.pad.values[2 * dim : 2 * dim + 2]
            sizes.append(create_output_size(rw, size, arith_build.index(rw, kernel), pad, stride))
    return sizes + create_dynamic_sizes(rw, shape[3:], [(op.input, 3)])


def _create_pooling(rw: Rewriter, op: views.Pool, kind: OpDef[Strided], input: Value, init: Value) -> Value:
    window = create_empty(rw, op.kernel.values, get_element(init))
    strides, dilations = [
        DenseElementsAttr.get(VectorType.get([2], I64), steps) for steps in (op.stride.values, [1])
    ]
    return create_named_op(
        rw, kind, [input, window], init, strides_attr=strides, dilations_attr=dilations
    ).op.result


def _create_nan_ignoring_max_pooling(rw: Rewriter, op: views.Pool, input: Value, init: Value) -> Value:
    window = create_empty(rw, op.kernel.values, get_element(init))
    batch, y, x, channel, kernel_y, kernel_x = map(get_dim_expr, range(6))
    stride_y, stride_x = op.stride.values
    input_map = AffineMap.get(6, 0, (batch, y * stride_y + kernel_y, x * stride_x + kernel_x, channel))
    maps = [input_map, AffineMap.get_projection(6, [4, 5]), AffineMap.get_projection(6, range(4))]
    return create_generic(
        rw, [input, window], [init], maps, lambda b, value, _, best: best.apply(arith.MAXNUMF, value), [4, 5]
    )[0]


@PATTERNS.on(ops.MAX_POOL2D)
def lower_max_pool2d(op: views.MaxPool, adaptor: views.MaxPool, rw: Rewriter) -> bool:
    input, output = adaptor.input, require_numeric(convert_to_signless(op.output.type))
    element, unsigned = require_numeric(input.type).element, is_unsigned(get_element(op.input))

    def create_identity() -> Value:
        return (
            arith_build.constant(rw, 0, element)
            if unsigned
            else create_extremum_identity(rw, element, True, ignores_nan(op.op))
        )

    dynamic_sizes = _create_output_sizes(rw, adaptor, output.shape)
    if any(op.pad.values):
        input = pad_spatial_dimensions(rw, input, op.pad.values, create_identity())
    init = fill_with(rw, create_identity(), create_empty(rw, output.shape, element, dynamic_sizes))
    if ignores_nan(op.op):
        rw.replace(op, _create_nan_ignoring_max_pooling(rw, op, input, init))
    else:
        kind = named.POOLING_NHWC_MAX_UNSIGNED if unsigned else named.POOLING_NHWC_MAX
        rw.replace(op, _create_pooling(rw, op, kind, input, init))
    return True


def _count_window_elements(b: ScalarBuilder, op: views.AvgPool, last_indices: list[Term], one: Term) -> Term:
    """Build the number of elements of the current window that are not padding."""
    zero, counts = b.create_index(0), []
    for dim, last_index in enumerate(last_indices):
        stride, count = b.create_index(op.stride.values[dim]), b.create_index(op.kernel.values[dim])
        index = b.create_loop_index(dim + 1)
        distances = [distance * stride for distance in (index, last_index - index)]
        for distance, padding in zip(distances, op.pad.values[2 * dim :]):
            if padding:
                count += (distance - b.create_index(padding)).apply(arith.MINSI, zero)
        counts.append(one.apply(arith.MAXSI, count))
    return (counts[0] * counts[1]).cast(arith.INDEX_CAST, I32)


def _divide_integer_sum(b: ScalarBuilder, op: views.AvgPool, total: Term, count: Term) -> Term:
    """Multiply `total` by the fixed-point reciprocal of `count`, as the specification does."""
    input_zp, output_zp = require_zero_point(op.input_zp), require_zero_point(op.output_zp)
    if input_zp:
        total -= count * b.create_int(input_zp)
    one, width = b.create_int(1), b.create_int(32)
    log2_count = width - (count - one).apply(math.CTLZ)
    wide_log2_count = log2_count.cast(arith.EXTUI, I64)
    numerator = b.create_int((1 << 30) + 1, I64) << wide_log2_count
    multiplier = numerator.apply(arith.DIVUI, count.cast(arith.EXTUI, I64)).cast(arith.TRUNCI, I32)
    mean = b.create_apply_scale(total, multiplier, log2_count.cast(arith.TRUNCI, I8) + b.create_int(30, I8))
    return b.saturate_integer(
        mean + b.create_int(output_zp) if output_zp else mean, bit_width(op.output.type)
    )


@PATTERNS.on(ops.AVG_POOL2D, convert_operands=False)
def lower_avg_pool2d(op: views.AvgPool, adaptor: views.AvgPool, rw: Rewriter) -> bool:
    input, output, accumulator = op.input, require_numeric(op.output.type), op.acc_type.value
    element, outer = require_numeric(input.type).element, ScalarBuilder(rw, INDEX)
    dynamic_sizes = _create_output_sizes(rw, op, output.shape)
    if any(op.pad.values):
        input = pad_spatial_dimensions(rw, input, op.pad.values, arith_build.constant(rw, 0, element))
    init = fill_with(
        rw,
        arith_build.constant(rw, 0, accumulator),
        create_empty(rw, output.shape, accumulator, dynamic_sizes),
    )
    sums = _create_pooling(rw, op, named.POOLING_NHWC_SUM, input, init)
    sizes = [outer.wrap(create_dim(rw, sums, dim)) for dim in (1, 2)]
    one = outer.create_int(1)
    last_indices = [size - one for size in sizes]

    def build_body(b: ScalarBuilder, total: Term) -> Term:
        count = _count_window_elements(b, op, last_indices, one)
        if total.is_float:
            return b.resize(total / count.cast(arith.SITOFP, accumulator), output.element)
        return _divide_integer_sum(b, op, total, count)

    rw.replace(
        op, create_map(rw, [sums], create_empty(rw, output.shape, output.element, dynamic_sizes), build_body)
    )
    return True
