"""Simplifying a linalg op: to fewer convolved dimensions, to one loop, or to the steps of a softmax."""

from collections.abc import Callable, Sequence
from typing import Final

from pyopt.analysis.linalg_match import match_convolution
from pyopt.dialects.arith import build as arith
from pyopt.dialects.arith import ops as arith_ops
from pyopt.dialects.arith.reductions import build_identity
from pyopt.dialects.linalg import build, named, ops
from pyopt.dialects.linalg.attributes import PARALLEL, REDUCTION
from pyopt.dialects.linalg.composite import Softmax
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.linalg.views import Named
from pyopt.dialects.math.ops import EXP
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.memref.inference import infer_collapsed_type
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.tensor.tiling_utils import build_folded_dims, clone_with_operands
from pyopt.dialects.utils.reassociation import get_reassociation_attr
from pyopt.dialects.utils.shapes import get_shaped_type, get_tensor_type
from pyopt.dialects.utils.strided_layout import find_strided_layout
from pyopt.interfaces.slice_parameters import SliceParameters, drop_dims
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import ArrayAttr
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, I64, FloatType, MemRefType, VectorType
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter

# For each 2-D op: its 1-D form, and the position of the height in the image and in the window.
_ONE_DIMENSIONAL: Final[dict[str, tuple[OpDef[Named], int, int]]] = {
    named.CONV_2D.name: (named.CONV_1D, 0, 0),
    named.CONV_2D_NHWC_HWCF.name: (named.CONV_1D_NWC_WCF, 1, 0),
    named.CONV_2D_NCHW_FCHW.name: (named.CONV_1D_NCW_FCW, 2, 2),
    named.DEPTHWISE_CONV_2D_NHWC_HWC.name: (named.DEPTHWISE_CONV_1D_NWC_WC, 1, 0),
    named.POOLING_NHWC_SUM.name: (named.POOLING_NWC_SUM, 1, 0),
    named.POOLING_NHWC_MAX.name: (named.POOLING_NWC_MAX, 1, 0),
    named.POOLING_NHWC_MIN.name: (named.POOLING_NWC_MIN, 1, 0),
    named.POOLING_NHWC_MAX_UNSIGNED.name: (named.POOLING_NWC_MAX_UNSIGNED, 1, 0),
    named.POOLING_NHWC_MIN_UNSIGNED.name: (named.POOLING_NWC_MIN_UNSIGNED, 1, 0),
    named.POOLING_NCHW_SUM.name: (named.POOLING_NCW_SUM, 2, 0),
    named.POOLING_NCHW_MAX.name: (named.POOLING_NCW_MAX, 2, 0),
}


def _build_first_row_slice(rw: Rewriter, source: Value, dim: int) -> SliceParameters:
    sizes = build_folded_dims(rw, source)
    return SliceParameters([0] * len(sizes), [1 if d == dim else size for d, size in enumerate(sizes)])


def downscale_convolution(rw: Rewriter, op: LinalgOp) -> Operation:
    """Replace a 2-D convolution or pooling op whose window and result have height or width 1 by a 1-D one."""
    conv = match_convolution(op.op)
    if conv is None or not op.is_on_tensors or conv.kind.name not in _ONE_DIMENSIONAL:
        raise MatchFailure("expected a 2-D convolution or pooling op on tensors")
    (kind, image_dim, window_dim), (image, window), init = (
        _ONE_DIMENSIONAL[conv.kind.name],
        conv.inputs,
        conv.init,
    )
    window_shape, result_shape = get_tensor_type(window).shape, get_tensor_type(init).shape
    axis = next((a for a in (0, 1) if window_shape[window_dim + a] == result_shape[image_dim + a] == 1), None)
    if axis is None:
        raise MatchFailure("neither the height nor the width of the window and the result is 1")
    rows = []
    for operand, dim in zip((image, window, init), (image_dim + axis, window_dim + axis, image_dim + axis)):
        type = get_tensor_type(operand)
        row_type = type.with_shape(drop_dims(type.shape, [dim]))
        rows.append(
            tensor.create_extract_slice(rw, operand, _build_first_row_slice(rw, operand, dim), row_type)
        )
    steps = {
        name: DenseElementsAttr.get(VectorType.get([1], I64), [values[1 - axis]])
        for name, values in (("strides_attr", conv.strides), ("dilations_attr", conv.dilations))
        if kind is not named.CONV_1D
    }
    new = build.create_named_op(rw, kind, rows[:2], rows[2], **steps).op
    rw.replace(
        op,
        tensor.create_insert_slice(rw, new.result, init, _build_first_row_slice(rw, init, image_dim + axis)),
    )
    return new


def _is_contiguous(type: MemRefType) -> bool:
    layout = None if type.layout is None else find_strided_layout(type)
    if layout is None or DYNAMIC in (*type.shape[1:], *layout.strides):
        return type.layout is None
    return infer_collapsed_type(type, [list(range(type.rank))]) is not None


def flatten_elementwise(rw: Rewriter, op: LinalgOp) -> Operation:
    """Replace the elementwise `op`, which has at least two loops, by one with a single loop."""
    groups, maps = [list(range(op.num_loops))], op.indexing_maps
    if op.uses_indices or not all(map.is_identity or not map.results for map in maps):
        raise MatchFailure("an operand is permuted or broadcast, or the body has a 'linalg.index'")
    if not all(_is_contiguous(type) for type in op.op.operand_types if isinstance(type, MemRefType)):
        raise MatchFailure("an operand is not contiguous")
    operands = []
    for operand, map in zip(op.op.operands, maps):
        if map.results and isinstance(operand.type, MemRefType):
            type = infer_collapsed_type(operand.type, groups)
            assert type is not None
            operand = rw.build_value(
                memref.COLLAPSE_SHAPE, [type], src=operand, reassociation=get_reassociation_attr(groups)
            )
        elif map.results:
            operand = tensor.create_collapse_shape(rw, operand, groups)
        operands.append(operand)
    start, flat_maps = (
        op.get_init_range()[0],
        [AffineMap.get_minor_identity(1, min(map.num_results, 1)) for map in maps],
    )
    if op.op.kind in (ops.GENERIC, ops.TRANSPOSE, ops.BROADCAST):
        body = rw.take_region(op.op.regions[0])
        flat = build.create_generic(rw, operands[:start], operands[start:], flat_maps, [PARALLEL], body).op
    else:
        flat = clone_with_operands(rw, op.op, operands, operands[start:])
        if flat.get_attr("indexing_maps") is not None:
            rw.set_attr(flat, "indexing_maps", ArrayAttr.get(flat_maps))
    results = [
        tensor.create_expand_shape(rw, result, groups, build_folded_dims(rw, init), init.type)
        for result, init in zip(flat.results, op.init_values)
    ]
    rw.replace(op, results)
    return flat


def decompose_softmax(rw: Rewriter, softmax: Softmax) -> Operation | None:
    """Replace `softmax` by a maximum, an exponential, a sum and a division. Return the last."""
    input, output, dim = softmax.input, softmax.output, softmax.dimension.value
    element, rank = get_shaped_type(input).element, get_shaped_type(input).rank
    if (
        not softmax.result
        or not isinstance(element, FloatType)
        or get_shaped_type(output).element is not element
    ):
        raise MatchFailure("expected tensors of one floating-point type")
    identity = AffineMap.get_identity(rank)

    def build_step(inputs: Sequence[Value], init: Value, compute: Callable[[Value, Value], Value]) -> Value:
        maps = [
            identity if get_tensor_type(value).rank == rank else identity.drop_results([dim])
            for value in (*inputs, init)
        ]
        iterators = [REDUCTION if loop == dim and init is not output else PARALLEL for loop in range(rank)]
        generic = build.create_generic(rw, inputs, [init], maps, iterators)
        with rw.inside(generic.body):
            build.create_yield(rw, [compute(*generic.body.arg_values[:2])])
        return generic.op.result

    sizes = build_folded_dims(rw, input)
    empty = tensor.create_empty(rw, sizes[:dim] + sizes[dim + 1 :], element)
    lowest = build.create_fill(rw, build_identity(rw, "maxnumf", element), empty).op.result
    maximum = build_step([input], lowest, lambda x, y: arith.binary(rw, arith_ops.MAXNUMF, x, y))
    powers = build_step(
        [input, maximum], output, lambda x, y: arith.unary(rw, EXP, arith.binary(rw, arith_ops.SUBF, x, y))
    )
    zeros = build.create_fill(rw, build_identity(rw, "addf", element), empty).op.result
    total = build_step([powers], zeros, lambda x, y: arith.binary(rw, arith_ops.ADDF, x, y))
    result = build_step([powers, total], output, lambda x, y: arith.binary(rw, arith_ops.DIVF, x, y))
    rw.replace(softmax, result)
    return result.defining_op
