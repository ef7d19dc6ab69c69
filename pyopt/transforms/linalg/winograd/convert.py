"""Turning a 2-D convolution into the three Winograd transforms and a batch matmul."""

from collections.abc import Sequence
from typing import Final

from pyopt.analysis.linalg_match import explain_mismatch, match_convolution
from pyopt.dialects.arith import build as arith
from pyopt.dialects.linalg import build, composite, named, ops
from pyopt.dialects.linalg.winograd_matrices import VARIANTS, Variant
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.utils.constants import build_constant
from pyopt.dialects.utils.shapes import get_shaped_type, get_tensor_type
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import ArrayAttr, IntegerAttr
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.types import I32, FloatType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.integers import ceil_divide
from pyopt.transforms.linalg.winograd.expansion import expand_all
from pyopt.transforms.linalg.winograd.plan import (
    IDENTITY_PERMUTATION,
    LAYOUTS,
    ConversionPlan,
    WinogradOptions,
    get_failure_reason,
)
from pyopt.transforms.linalg.winograd.preconditions import get_float_element_type

_CONV_2D_LOOP_COUNT: Final = 7
_FILTER_GROUPS: Final = [[0, 1], [2], [3]]
_TILE_GROUPS: Final = [[0, 1], [2, 3, 4], [5]]
_UNIT_STRIDE_MATMUL_LOOPS: Final = ((0, 1, 2), (0, 2, 3), (0, 1, 3))
"""A batch matmul whose innermost loop is parallel and has unit stride, so that LLVM vectorizes it."""


def _create_transpose(rw: Rewriter, value: Value, order: Sequence[int]) -> Value:
    if tuple(order) == IDENTITY_PERMUTATION:
        return value
    sizes = tensor.get_mixed_sizes(rw, value)
    init = tensor.create_empty(rw, [sizes[dim] for dim in order], get_tensor_type(value).element)
    return build.create_transpose(rw, value, init, order).op.result


def _cast_elements(rw: Rewriter, value: Value, element: FloatType) -> Value:
    """Convert the tensor `value` to the element type `element` with a `linalg.copy`, if the types differ."""
    if get_tensor_type(value).element is element:
        return value
    init = tensor.create_empty(rw, tensor.get_mixed_sizes(rw, value), element)
    return build.create_named_op(rw, named.COPY, [value], init).op.result


def _get_compute_type(plan: ConversionPlan, value: Value) -> FloatType:
    """Return the element type of `value`, or `plan.compute_type` if that is wider."""
    element = get_float_element_type(value)
    return (
        element
        if plan.compute_type is None or element.width >= plan.compute_type.width
        else plan.compute_type
    )


def _prepare_operand(rw: Rewriter, plan: ConversionPlan, value: Value, order: Sequence[int]) -> Value:
    return _cast_elements(rw, _create_transpose(rw, value, order), _get_compute_type(plan, value))


def _slice_image(rw: Rewriter, image: Value, size: Sequence[int]) -> Value:
    """Return the top left part of the NHWC `image` that has the height and width `size`."""
    if list(get_tensor_type(image).shape[1:3]) == list(size):
        return image
    batch_size, _, _, channel_count = tensor.get_mixed_sizes(rw, image)
    return tensor.create_extract_slice(
        rw, image, SliceParameters([0] * 4, [batch_size, *size, channel_count])
    )


def _pad_image(rw: Rewriter, image: Value, size: Sequence[int]) -> Value:
    """Return the NHWC `image` with zeros appended up to the height and width `size`."""
    type = get_tensor_type(image)
    high = [0, size[0] - type.shape[1], size[1] - type.shape[2], 0]
    return (
        tensor.create_pad(rw, image, [0] * 4, high, arith.constant(rw, 0, type.element))
        if any(high)
        else image
    )


def _create_transform_op(
    rw: Rewriter, kind: OpDef[composite.Winograd], variant: Variant, input: Value, output: Value
) -> Value:
    fmr = IntegerAttr.get(VARIANTS.index(variant), I32)
    return rw.build(kind, [output.type], input=input, output=output, fmr=fmr).result


def _create_batch_matmul(
    rw: Rewriter, plan: ConversionPlan, tiles: Value, filter: Value, init: Value
) -> Value:
    """Reduce over the channels, with one matmul for each of the alphaH x alphaW points of a tile."""
    right = (
        filter
        if plan.constant_filter is not None
        else tensor.create_collapse_shape(rw, filter, _FILTER_GROUPS)
    )
    left = tensor.create_collapse_shape(rw, tiles, _TILE_GROUPS)
    init_type = get_tensor_type(init)
    shape = [*tensor.get_mixed_sizes(rw, left)[:-1], init_type.shape[-1]]
    empty = tensor.create_empty(rw, shape, init_type.element)
    zeros = build.create_fill(rw, arith.constant(rw, 0, init_type.element), empty).op.result
    if plan.options.use_cost_model:
        maps = ArrayAttr.get([AffineMap.get_projection(4, loops) for loops in _UNIT_STRIDE_MATMUL_LOOPS])
        product = build.create_named_op(rw, ops.CONTRACT, [left, right], zeros, maps_attr=maps).op.result
    else:
        product = build.create_named_op(rw, named.BATCH_MATMUL, [left, right], zeros).op.result
    return tensor.create_expand_shape(
        rw, product, _TILE_GROUPS, [*tensor.get_mixed_sizes(rw, tiles)[:-1], shape[-1]]
    )


def _build_convolution(rw: Rewriter, plan: ConversionPlan, image: Value, filter: Value, init: Value) -> Value:
    """Build the convolution of `image` in NHWC layout and `filter`, which is in FHWC layout or is folded."""
    variant, (_, *size, filter_count) = plan.variant, get_tensor_type(init).shape
    steps = [1 if taps == 1 else variant.m for taps in plan.taps]
    alphas = [step + taps - 1 for step, taps in zip(steps, plan.taps)]
    tile_counts = [ceil_divide(extent, step) for extent, step in zip(size, steps)]
    covered_size = [count * step for count, step in zip(tile_counts, steps)]
    batch_size, _, _, channel_count = tensor.get_mixed_sizes(rw, image)

    if plan.constant_filter is None:
        empty = tensor.create_empty(
            rw, [*alphas, channel_count, filter_count], get_tensor_type(filter).element
        )
        filter = _create_transform_op(rw, composite.WINOGRAD_FILTER_TRANSFORM, variant, filter, empty)

    # An image may have rows that the convolution never reads. A NaN in them would spread over a tile.
    image = _slice_image(rw, image, [extent + taps - 1 for extent, taps in zip(size, plan.taps)])
    image = _pad_image(rw, image, [extent + taps - 1 for extent, taps in zip(covered_size, plan.taps)])
    empty = tensor.create_empty(
        rw, [*alphas, *tile_counts, batch_size, channel_count], get_tensor_type(image).element
    )
    tiles = _create_transform_op(rw, composite.WINOGRAD_INPUT_TRANSFORM, variant, image, empty)

    product = _create_batch_matmul(rw, plan, tiles, filter, init)
    init = _pad_image(rw, init, covered_size)
    result = _create_transform_op(rw, composite.WINOGRAD_OUTPUT_TRANSFORM, variant, product, init)
    return _slice_image(rw, result, size)


def convert_to_winograd(rw: Rewriter, op: Operation, options: WinogradOptions) -> Operation:
    """Replace the convolution `op`, and return the op that defines the result. May raise `MatchFailure`."""
    plan = ConversionPlan(op, options)
    for remark in plan.remarks:
        rw.explain(op, remark)
    rw.move_to(op)
    image = _prepare_operand(rw, plan, plan.image, plan.image_order)
    if plan.constant_filter is None:
        filter = _prepare_operand(rw, plan, plan.filter, plan.filter_order)
    else:
        filter = build_constant(
            rw, plan.constant_filter.transform(plan.variant, _get_compute_type(plan, plan.filter))
        )
    result = _build_convolution(
        rw, plan, image, filter, _prepare_operand(rw, plan, plan.init, plan.image_order)
    )
    result = _cast_elements(rw, result, get_float_element_type(plan.init))
    result = _create_transpose(rw, result, [plan.image_order.index(dim) for dim in IDENTITY_PERMUTATION])
    last = tensor.cast_if_needed(rw, result, op.result.type).defining_op
    assert last is not None
    rw.replace(op, last)
    return last


def _has_unfoldable_expansion(op: Operation) -> bool:
    return op.kind is named.CONV_2D_NHWC_FHWC and all(get_shaped_type(v).is_static for v in op.operands)


def convert_all(rw: Rewriter, root: Operation, options: WinogradOptions) -> None:
    """Convert each supported convolution in `root`, and fold."""
    patterns = PatternSet()

    @patterns.on(*LAYOUTS, ops.GENERIC)
    def convert_conv2d_to_winograd(view: View, rw: Rewriter) -> bool:
        try:
            convert_to_winograd(rw, view.op, options)
        except MatchFailure:
            return False
        return True

    expand_all(rw, root, patterns, lambda op: not options.fold_filters and _has_unfoldable_expansion(op))
    if rw.explaining:
        for op in root.walk():
            _explain_unconverted_op(rw, op, options)


def _explain_unconverted_op(rw: Rewriter, op: Operation, options: WinogradOptions) -> None:
    match, generic = match_convolution(op), ops.GENERIC.match(op)
    if match is not None and "conv" in match.name:
        rw.explain(op, f"not converted to Winograd: {get_failure_reason(op, options)}")
    elif match is None and generic is not None and generic.num_loops == _CONV_2D_LOOP_COUNT:
        rw.explain(op, f"not converted to Winograd: {explain_mismatch(generic)}")
