"""Converting a 2-D convolution to a gather of its input windows followed by a matrix product."""

from collections.abc import Sequence
from math import prod

from pyopt.dialects.linalg import build, named
from pyopt.dialects.linalg.attributes import PARALLEL, REDUCTION
from pyopt.dialects.linalg.region_builders import RegionTemplate, get_region_template
from pyopt.dialects.linalg.views import Strided
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.utils.reassociation import Reassociation
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.ir.affine.expr import AffineExpr, get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.integers import invert_permutation

_KINDS = (
    named.CONV_2D_NHWC_HWCF,
    named.CONV_2D_NHWC_FHWC,
    named.CONV_2D_NCHW_FCHW,
    named.DEPTHWISE_CONV_2D_NHWC_HWC,
)


def convert_to_img2col(rw: Rewriter, op: Operation) -> list[Operation | None]:
    """Replace the convolution `op`. Return the op that gathers the windows, and the one with the result."""
    conv = Strided.match(op)
    if conv is None or op.kind not in _KINDS or not conv.is_on_tensors:
        raise MatchFailure("expected an NHWC, NCHW or depthwise 2-D convolution on tensors")
    if not all(get_tensor_type(operand).is_static for operand in op.operands) or set(conv.dilations) != {1}:
        raise MatchFailure("expected static shapes and dilations of 1")
    is_depthwise = op.kind is named.DEPTHWISE_CONV_2D_NHWC_HWC
    columns, result = _convert_depthwise(rw, conv) if is_depthwise else _convert_dense(rw, conv)
    rw.replace(op, result)
    return [columns.defining_op, result.defining_op]


def _build_gather(
    rw: Rewriter, source: Value, shape: Sequence[int], subscripts: Sequence[AffineExpr]
) -> Value:
    """Build the tensor of `shape` whose elements are those of `source` at `subscripts`."""
    rank, empty = len(shape), tensor.create_empty(rw, shape, get_tensor_type(source).element)
    maps = [AffineMap.get(rank, 0, tuple(subscripts)), AffineMap.get_identity(rank)]
    gather = build.create_generic(rw, [source], [empty], maps, [PARALLEL] * rank)
    with rw.inside(gather.body):
        build.create_yield(rw, gather.body.arg_values[:1])
    return gather.op.result


def _delinearize_index(index: AffineExpr, sizes: Sequence[int]) -> list[AffineExpr]:
    indices = []
    for dim in range(len(sizes)):
        stride = max(prod(sizes[dim + 1 :]), 1)
        indices.append(index // stride)
        index = index % stride
    return indices


def _build_product_first_sum(builder: RegionTemplate, lhs: int, rhs: int, out: int) -> int:
    return builder.emit_binary(
        "add", builder.emit_binary("mul", builder.promote(lhs), builder.promote(rhs)), out
    )


def _convert_dense(rw: Rewriter, conv: Strided) -> tuple[Value, Value]:
    image, filter, init = conv.op.operands
    is_nchw, is_hwcf = conv.op.kind is named.CONV_2D_NCHW_FCHW, conv.op.kind is named.CONV_2D_NHWC_HWCF
    filter_shape, output_shape = get_tensor_type(filter).shape, get_tensor_type(init).shape
    window, pixels = (
        filter_shape[:3] if is_hwcf else filter_shape[1:],
        output_shape[2:] if is_nchw else output_shape[1:3],
    )
    output_groups: Reassociation = [[0], [1], [2, 3]] if is_nchw else [[0], [1, 2], [3]]
    weights = tensor.create_collapse_shape(rw, filter, [[0, 1, 2], [3]] if is_hwcf else [[0], [1, 2, 3]])
    accumulator = tensor.create_collapse_shape(rw, init, output_groups)
    offsets = _delinearize_index(get_dim_expr(1 if is_nchw else 2), window)
    channel = offsets.pop(0 if is_nchw else 2)
    positions = _delinearize_index(get_dim_expr(2 if is_nchw else 1), pixels)
    spatial = [
        position * stride + offset for position, stride, offset in zip(positions, conv.strides, offsets)
    ]
    if is_nchw:
        shape, subscripts = (
            [output_shape[0], prod(window), prod(pixels)],
            [get_dim_expr(0), channel, *spatial],
        )
    else:
        shape, subscripts = (
            [output_shape[0], prod(pixels), prod(window)],
            [get_dim_expr(0), *spatial, channel],
        )
    columns = _build_gather(rw, image, shape, subscripts)
    inputs = [weights, columns] if is_nchw else [columns, weights]
    input_loops = [[1, 3], [0, 3, 2]] if is_nchw else [[0, 1, 3], [3, 2] if is_hwcf else [2, 3]]
    elements = [get_tensor_type(operand).element for operand in (*inputs, init)]
    matmul = build.create_generic(
        rw,
        inputs,
        [accumulator],
        [AffineMap.get_projection(4, loops) for loops in (*input_loops, [0, 1, 2])],
        [PARALLEL, PARALLEL, PARALLEL, REDUCTION],
        get_region_template(_build_product_first_sum, elements).create_region(rw.loc),
    )
    return columns, tensor.create_expand_shape(rw, matmul.op.result, output_groups, output_shape, init.type)


def _build_transposed(rw: Rewriter, source: Value, permutation: Sequence[int]) -> Value:
    shape = [get_tensor_type(source).shape[dim] for dim in permutation]
    return _build_gather(rw, source, shape, [get_dim_expr(dim) for dim in invert_permutation(permutation)])


def _convert_depthwise(rw: Rewriter, conv: Strided) -> tuple[Value, Value]:
    image, filter, init = (
        _build_transposed(rw, operand, permutation)
        for operand, permutation in zip(conv.op.operands, ([0, 3, 1, 2], [2, 0, 1], [0, 3, 1, 2]))
    )
    output_shape, filter_shape = get_tensor_type(init).shape, get_tensor_type(filter).shape
    spatial = [
        get_dim_expr(2 + axis) * stride + get_dim_expr(4 + axis) for axis, stride in enumerate(conv.strides)
    ]
    columns = _build_gather(
        rw, image, [*output_shape, *filter_shape[1:]], [get_dim_expr(0), get_dim_expr(1), *spatial]
    )
    matrices, filter_groups = (
        tensor.create_collapse_shape(rw, columns, [[0, 1], [2, 3], [4, 5]]),
        [[0], [1, 2]],
    )
    if output_shape[0] != 1:  # each image of the batch needs its own copy of the filter
        filter = _build_gather(
            rw, filter, [output_shape[0], *filter_shape], [get_dim_expr(dim) for dim in (1, 2, 3)]
        )
        filter_groups = [[0, 1], [2, 3]]
    vectors = tensor.create_collapse_shape(rw, filter, filter_groups)
    accumulator = tensor.create_collapse_shape(rw, init, [[0, 1], [2, 3]])
    product = build.create_named_op(rw, named.BATCH_MATVEC, [matrices, vectors], accumulator).op.result
    result = tensor.create_expand_shape(rw, product, [[0, 1], [2, 3]], output_shape)
    return columns, _build_transposed(rw, result, [0, 2, 3, 1])
