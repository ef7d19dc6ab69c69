"""The result shapes of tosa ops, as far as their operands determine them. The ops must be valid."""

from collections.abc import Callable, Sequence
from math import prod
from typing import Any, Final

from pyopt.dialects.tosa import views
from pyopt.dialects.tosa.utils import (
    Shape,
    broadcast_shapes,
    get_constant_values,
    get_first_static,
    get_shape,
    get_shape_rank,
    get_sizes,
)
from pyopt.dialects.utils.shapes import add_sizes, multiply_sizes
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC
from pyopt.ir.values import Value
from pyopt.ir.view import View


def compute_window_span(size: int, padding: int, kernel: int, dilation: int = 1) -> int:
    """Return the distance between the first and the last window in a padded dimension, or DYNAMIC."""
    return DYNAMIC if DYNAMIC in (size, kernel) else size - 1 + padding - (kernel - 1) * dilation


def compute_resize_span(size: int, numerator: int, offset: int, border: int) -> int:
    """Return the distance between the first and the last sample, in units of `1 / numerator`, or DYNAMIC."""
    return DYNAMIC if size == DYNAMIC else (size - 1) * numerator - offset + border


def count_steps(span: int, stride: int) -> int:
    """Return how many multiples of `stride` lie between 0 and `span` inclusive, or DYNAMIC."""
    return DYNAMIC if span == DYNAMIC else span // stride + 1


def generalize_shapes(lhs: Shape, rhs: Shape) -> Shape:
    """Return the most static shape that both `lhs` and `rhs` refine."""
    if lhs is None or rhs is None or len(lhs) != len(rhs):
        return None
    return tuple([left if left == right else DYNAMIC for left, right in zip(lhs, rhs)])


def _broadcast_operands(values: Sequence[Value]) -> Shape:
    shapes = [shape for value in values if (shape := get_shape(value)) is not None]
    if len(shapes) < len(values) or any(len(set(sizes) - {1}) > 1 for sizes in zip(*shapes)):
        return None
    return broadcast_shapes(shapes)


def _infer_unary(op: View) -> list[Shape]:
    return [get_shape(op.op.operands[0])]


def _infer_binary(op: views.Binary) -> list[Shape]:
    return [_broadcast_operands([op.lhs, op.rhs])]


def _infer_select(op: views.Select) -> list[Shape]:
    return [_broadcast_operands(op.op.operands)]


def _infer_reduce(op: views.Reduce) -> list[Shape]:
    shape, axis = get_shape(op.input), op.axis.value
    if shape is None or not 0 <= axis < len(shape):
        return [None]
    return [[*shape[:axis], *([] if isinstance(op, views.ArgMax) else [1]), *shape[axis + 1 :]]]


def _infer_concat(op: views.Concat) -> list[Shape]:
    shapes = [shape for value in op.inputs if (shape := get_shape(value)) is not None]
    if not shapes:
        return [None]
    result, axis = [get_first_static(*sizes) for sizes in zip(*shapes)], op.axis.value
    sizes = [get_sizes(value, len(result))[axis] for value in op.inputs]
    result[axis] = DYNAMIC if DYNAMIC in sizes else sum(sizes)
    return [result]


def _infer_pad(op: views.Pad) -> list[Shape]:
    shape = get_sizes(op.input, get_shape_rank(op.padding) // 2)
    padding = get_constant_values(op.padding) or [-1] * (2 * len(shape))
    return [
        [
            DYNAMIC if min(low, high) < 0 else add_sizes(size, low + high)
            for size, low, high in zip(shape, padding[::2], padding[1::2])
        ]
    ]


def _get_shape_operand(value: Value) -> list[int]:
    """Return the elements of the `!tosa.shape` `value`, with DYNAMIC for -1 and for unknown ones."""
    sizes = get_constant_values(value) or [-1] * get_shape_rank(value)
    return [DYNAMIC if size < 0 else size for size in sizes]


def _infer_reshape(op: views.Reshape) -> list[Shape]:
    source, sizes = get_shape(op.input), _get_shape_operand(op.shape)
    if get_constant_values(op.shape) is None:
        return [sizes]
    static_count = prod([size for size in sizes if size != DYNAMIC])
    if source is not None and DYNAMIC not in source and sizes.count(DYNAMIC) == 1 and static_count:
        sizes[sizes.index(DYNAMIC)] = prod(source) // static_count
    return [sizes]


def _infer_slice(op: views.Slice) -> list[Shape]:
    starts, sizes = get_constant_values(op.start), get_constant_values(op.size)
    shape = get_shape(op.input)
    if starts is None or sizes is None or shape is None:
        return [_get_shape_operand(op.size)]
    result = []
    for extent, start, size in zip(shape, starts, sizes):
        if size == -1 and extent != DYNAMIC:
            size = extent - start
        is_valid = size > 0 and start >= 0 and (extent == DYNAMIC or start + size <= extent)
        result.append(size if is_valid else DYNAMIC)
    return [result]


def _infer_tile(op: views.Tile) -> list[Shape]:
    multiples = _get_shape_operand(op.multiples)
    return [list(map(multiply_sizes, get_sizes(op.input, len(multiples)), multiples))]


def _infer_transpose(op: views.Transpose) -> list[Shape]:
    shape = get_shape(op.input)
    return [None if shape is None else [shape[dim] for dim in op.perms.values]]


def _infer_gather(op: views.Gather) -> list[Shape]:
    values, indices = get_sizes(op.values, 3), get_sizes(op.indices, 2)
    return [[get_first_static(values[0], indices[0]), indices[1], values[2]]]


def _infer_scatter(op: views.Scatter) -> list[Shape]:
    values, indices, input = get_sizes(op.values_in, 3), get_sizes(op.indices, 2), get_sizes(op.input, 3)
    return [
        [get_first_static(values[0], indices[0], input[0]), values[1], get_first_static(values[2], input[2])]
    ]


def _infer_resize(op: views.Resize) -> list[Shape]:
    shape = list(get_sizes(op.input, 4))
    scale, offset, border = map(get_constant_values, (op.scale, op.offset, op.border))
    if scale is None or offset is None or border is None or DYNAMIC in shape[1:3]:
        return [None]
    for dim in range(2):
        span = compute_resize_span(shape[dim + 1], scale[2 * dim], offset[dim], border[dim])
        shape[dim + 1] = count_steps(span, scale[2 * dim + 1])
    return [shape]


def _infer_pool(op: views.Pool) -> list[Shape]:
    shape, pad = list(get_sizes(op.input, 4)), op.pad.values
    for dim, (kernel, stride) in enumerate(zip(op.kernel.values, op.stride.values)):
        span = compute_window_span(shape[dim + 1], pad[2 * dim] + pad[2 * dim + 1], kernel)
        shape[dim + 1] = count_steps(span, stride)
    return [shape]


def _get_output_channels(op: views.ConvBase, from_weight: int) -> int:
    [bias_size] = get_sizes(op.bias, 1)
    return get_first_static(from_weight, DYNAMIC if bias_size == 1 else bias_size)  # size 1 is broadcast


def _infer_conv(op: views.Conv) -> list[Shape]:
    rank, pad = len(op.stride.values) + 2, op.pad.values
    shape, weight = list(get_sizes(op.input, rank)), get_sizes(op.weight, rank)
    for dim, (stride, dilation) in enumerate(zip(op.stride.values, op.dilation.values)):
        kernel = weight[op.first_kernel_dim + dim]
        span = compute_window_span(shape[dim + 1], pad[2 * dim] + pad[2 * dim + 1], kernel, dilation)
        shape[dim + 1] = count_steps(span, stride)
    channels = weight[0]
    if isinstance(op, views.DepthwiseConv):
        channels = multiply_sizes(get_first_static(shape[3], weight[2]), weight[3])
    return [[*shape[:-1], _get_output_channels(op, channels)]]


def _infer_transpose_conv(op: views.TransposeConv) -> list[Shape]:
    shape, weight, pad = list(get_sizes(op.input, 4)), get_sizes(op.weight, 4), op.out_pad.values
    for dim, stride in enumerate(op.stride.values):
        size, kernel = shape[dim + 1], weight[dim + 1]
        padding = pad[2 * dim] + pad[2 * dim + 1]
        shape[dim + 1] = DYNAMIC if DYNAMIC in (size, kernel) else (size - 1) * stride + padding + kernel
    return [[*shape[:-1], _get_output_channels(op, weight[0])]]


def _infer_matmul(op: views.MatMul) -> list[Shape]:
    a, b = get_sizes(op.a, 3), get_sizes(op.b, 3)
    return [[get_first_static(a[0], b[0]), a[1], b[2]]]


def _infer_block_scaled_matmul(op: views.BlockScaledMatMul) -> list[Shape]:
    a, a_scale, b, b_scale = [get_sizes(operand, 3) for operand in op.op.operands]
    b_batch = get_first_static(b[0], b_scale[0])
    batch = get_first_static(a[0], a_scale[0], DYNAMIC if b_batch == 1 else b_batch)
    return [[batch, get_first_static(a[1], a_scale[1]), get_first_static(b[1], b_scale[1])]]


def _infer_cast_to_block_scaled(op: views.CastToBlockScaled) -> list[Shape]:
    shape = get_shape(op.input_data)
    if shape is None:
        return [None, None]
    return [shape, [*shape[:-1], DYNAMIC if shape[-1] == DYNAMIC else shape[-1] // op.block_size.value]]


def _infer_rfft(op: views.RFFT) -> list[Shape]:
    shape = get_shape(op.input_real)
    return [None if shape is None else [*shape[:2], count_steps(shape[2], 2)]] * 2


def _infer_fft(op: views.FFT) -> list[Shape]:
    return [get_shape(op.input_real), get_shape(op.input_imag)]


def _generalize_values(lhs: Sequence[Value], rhs: Sequence[Value]) -> list[Shape]:
    return [generalize_shapes(get_shape(left), get_shape(right)) for left, right in zip(lhs, rhs)]


def _infer_if(op: views.If) -> list[Shape]:
    return _generalize_values(
        op.then_graph.entry.terminator.operands, op.else_graph.entry.terminator.operands
    )


def _infer_while(op: views.While) -> list[Shape]:
    return _generalize_values(op.inputs, op.body_graph.entry.terminator.operands)


_BY_VIEW: Final[dict[type, Callable[[Any], list[Shape]]]] = {
    views.Unary: _infer_unary,
    views.Binary: _infer_binary,
    views.Select: _infer_select,
    views.Reduce: _infer_reduce,
    views.Concat: _infer_concat,
    views.Pad: _infer_pad,
    views.Reshape: _infer_reshape,
    views.Slice: _infer_slice,
    views.Tile: _infer_tile,
    views.Transpose: _infer_transpose,
    views.Gather: _infer_gather,
    views.Scatter: _infer_scatter,
    views.Resize: _infer_resize,
    views.Pool: _infer_pool,
    views.Conv: _infer_conv,
    views.TransposeConv: _infer_transpose_conv,
    views.MatMul: _infer_matmul,
    views.BlockScaledMatMul: _infer_block_scaled_matmul,
    views.CastFromBlockScaled: _infer_unary,
    views.CastToBlockScaled: _infer_cast_to_block_scaled,
    views.RFFT: _infer_rfft,
    views.FFT: _infer_fft,
    views.If: _infer_if,
    views.While: _infer_while,
}


def infer_shapes(op: Operation) -> list[Shape]:
    """Return the shape of each result of `op`, or an empty list if it has no shape function."""
    for view_class in op.kind.view_class.__mro__:
        if view_class in _BY_VIEW:
            return _BY_VIEW[view_class](op.kind.get_view(op))
    return []
