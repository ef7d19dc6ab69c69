"""Vectorization of 1-D convolutions and pooling ops, unrolled over the filter taps."""

from collections.abc import Sequence
from typing import Final

from pyopt.analysis.linalg_match import NamedOpMatch
from pyopt.dialects.arith import build as arith
from pyopt.dialects.linalg import named
from pyopt.dialects.linalg.attributes import PARALLEL, REDUCTION
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.dialects.vector import build, ops
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, FloatType, VectorType
from pyopt.ir.values import Result, Value
from pyopt.ir.view import View
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.transforms.linalg.vectorize.bodies import Reduction, apply_casts, find_casts
from pyopt.transforms.linalg.vectorize.contraction import create_contract
from pyopt.transforms.linalg.vectorize.iteration_space import IterationSpace
from pyopt.transforms.linalg.vectorize.transfers import create_read, create_sizes, create_write, mask_to_sizes
from pyopt.transforms.vector.utils import check_unroll_count, create_zero

_CHANNELS_FIRST: Final = (named.CONV_1D_NCW_FCW, named.POOLING_NCW_SUM, named.POOLING_NCW_MAX)
_SUPPORTED: Final[tuple[OpDef[View], ...]] = (
    *_CHANNELS_FIRST,
    named.CONV_1D,
    named.CONV_1D_NWC_WCF,
    named.DEPTHWISE_CONV_1D_NWC_WC,
    named.POOLING_NWC_SUM,
    named.POOLING_NWC_MAX,
    named.POOLING_NWC_MIN,
    named.POOLING_NWC_MAX_UNSIGNED,
    named.POOLING_NWC_MIN_UNSIGNED,
)
_CHANNEL_LOOP: Final = 2  # of a depthwise convolution
_SWAP_LAST_DIMS: Final = (0, 2, 1)
_TAP_CONTRACTION_LOOPS: Final = ((0, 1, 3), (3, 2), (0, 1, 2))  # "n w c, c f -> n w f"


class ConvolutionVectorizer:
    """The constructor checks the preconditions, and raises MatchFailure. `run` builds the vector ops.

    The vectors are transposed to the layout NWC. With stride 1 each tap updates the whole result, and
    otherwise one column at a time.
    """

    def __init__(self, space: IterationSpace, match: NamedOpMatch) -> None:
        if match.kind not in _SUPPORTED:
            raise MatchFailure(f"'{match.name}' must first be decomposed to a 1-D op of layout NWC or NCW")
        self.space, self.rw, self.match = space, space.rw, match
        self.reduction = Reduction(space.op, 0)
        self.image, self.filter = match.inputs
        self.image_casts, self.filter_casts = find_casts(space.op, 0), find_casts(space.op, 1)
        self.is_pooling = "pooling" in match.name
        self.is_depthwise = match.kind is named.DEPTHWISE_CONV_1D_NWC_WC
        self.is_transposed = match.kind in _CHANNELS_FIRST
        self.is_masked = not all(get_shaped_type(value).is_static for value in space.op.op.operands)
        self._check_dynamic_sizes()
        self.width_dim = 0 if match.kind is named.CONV_1D else 1
        self.stride, self.dilation = (match.strides or [1])[0], (match.dilations or [1])[0]
        if min(self.stride, self.dilation) < 1:
            raise MatchFailure("the stride and the dilation must be positive")
        self.width = get_shaped_type(match.init).shape[-1 if self.is_transposed else self.width_dim]
        self.tap_count = get_shaped_type(self.filter).shape[-1 if self.is_transposed else 0]
        self.slice_width = self.width if self.stride == 1 else 1
        check_unroll_count(space.op, self.tap_count * self.width // self.slice_width)

    def _check_dynamic_sizes(self) -> None:
        if not self.is_masked:
            if any(self.space.scalable) and not self.is_depthwise:
                raise MatchFailure("only a depthwise convolution supports scalable vector sizes")
            return
        shapes = [get_shaped_type(value).shape for value in self.space.op.op.operands]
        if not self.is_depthwise or any(DYNAMIC in shape[:-1] for shape in shapes):
            raise MatchFailure("only the channel dimension of a depthwise convolution may be dynamic")
        if self.space.options.flatten_depthwise_conv:
            raise MatchFailure("a depthwise convolution with dynamic channels cannot be flattened")

    def run(self) -> list[Value]:
        """Return the replacement for the result of the op, if it has one."""
        rw, init = self.rw, self.match.init
        zero = arith.index(rw, 0)
        image_shape = list(get_shaped_type(self.image).shape)
        image_shape[-1 if self.is_transposed else self.width_dim] = (
            (self.width - 1) * self.stride + (self.tap_count - 1) * self.dilation + 1
        )
        image = self._read(self.image, image_shape, zero)
        filter = (
            None if self.is_pooling else self._read(self.filter, get_shaped_type(self.filter).shape, zero)
        )
        result = self._read(init, get_shaped_type(init).shape, zero)
        if self.is_transposed:
            image = build.create_transpose(rw, image, _SWAP_LAST_DIMS)
            filter = filter and build.create_transpose(rw, filter, (2, 1, 0))
            result = build.create_transpose(rw, result, _SWAP_LAST_DIMS)
        result = self._apply_taps(image, filter, result)
        if self.is_transposed:
            result = build.create_transpose(rw, result, _SWAP_LAST_DIMS)
        type = get_vector_type(result)
        write = create_write(rw, result, init, [zero] * type.rank, in_bounds=[self.is_masked] * type.rank)
        return self._mask(write, init, type).result_values

    def _read(self, operand: Value, shape: Sequence[int], zero: Value) -> Value:
        sizes, scalable = list(shape), [False] * len(shape)
        if self.is_masked:
            sizes[-1], scalable[-1] = self.space.shape[_CHANNEL_LOOP], self.space.scalable[_CHANNEL_LOOP]
        type = VectorType.get(sizes, get_shaped_type(operand).element, scalable)
        padding, in_bounds = create_zero(self.rw, type.element), [self.is_masked] * type.rank
        read = create_read(self.rw, operand, [zero] * type.rank, type, padding, in_bounds=in_bounds)
        return self._mask(read, operand, type).result

    def _mask(self, transfer: Operation, base: Value, type: VectorType) -> Operation:
        return (
            mask_to_sizes(self.rw, transfer, create_sizes(self.rw, base), type)
            if self.is_masked
            else transfer
        )

    def _get_offsets(self, column: int) -> list[int]:
        return [0, column, 0] if self.width_dim else [column]

    def _extract_columns(self, vector: Value, column: int) -> Value:
        sizes = list(get_vector_type(vector).shape)
        sizes[self.width_dim] = self.slice_width
        return build.create_extract_slice(self.rw, vector, self._get_offsets(column), sizes)

    def _apply_taps(self, image: Value, filter: Value | None, result: Value) -> Value:
        rw, columns, taps = self.rw, range(0, self.width, self.slice_width), range(self.tap_count)
        windows = [
            [self._extract_columns(image, column * self.stride + tap * self.dilation) for column in columns]
            for tap in taps
        ]
        weights = [filter and build.create_extract(rw, filter, [tap]) for tap in taps]
        sums = [self._extract_columns(result, column) for column in columns]
        for tap_windows, weight in zip(windows, weights, strict=True):
            sums = [self._accumulate(window, weight, total) for window, total in zip(tap_windows, sums)]
        for column, total in zip(columns, sums, strict=True):
            result = build.create_insert_slice(rw, total, result, self._get_offsets(column))
        return result

    def _accumulate(self, window: Value, weight: Value | None, total: Value) -> Value:
        """Return `total` combined with the contribution of one tap. A pooling op has no `weight`."""
        rw, kind = self.rw, self.reduction.kind
        if weight is None:
            return arith.binary(
                rw, self.reduction.combiner.kind, apply_casts(rw, self.image_casts, window), total
            )
        if self.is_depthwise:
            return self._accumulate_depthwise(window, weight, total)
        window, weight = apply_casts(rw, self.image_casts, window), apply_casts(rw, self.filter_casts, weight)
        if not self.width_dim:
            return rw.build_value(
                ops.OUTER_PRODUCT, [total.type], lhs=window, rhs=weight, acc=total, kind=kind
            )
        maps = [AffineMap.get_projection(4, loops) for loops in _TAP_CONTRACTION_LOOPS]
        return create_contract(rw, kind, [window, weight, total], maps, [PARALLEL] * 3 + [REDUCTION]).result

    def _accumulate_depthwise(self, window: Value, weight: Value, total: Value) -> Value:
        rw, type, is_flattened = self.rw, get_vector_type(total), self.space.options.flatten_depthwise_conv
        batch_size, width, channel_count = type.shape
        if is_flattened:
            shape = [batch_size, width * channel_count]
            window = build.create_shape_cast(rw, window, get_vector_type(window).with_shape(shape))
            total = build.create_shape_cast(rw, total, type.with_shape(shape))
        window = apply_casts(rw, self.image_casts, window)
        if is_flattened:
            weight = build.create_shuffle(rw, weight, weight, [*range(channel_count)] * width)
        weight_type = get_vector_type(total).with_element(get_vector_type(weight).element)
        weight = apply_casts(rw, self.filter_casts, build.create_broadcast(rw, weight, weight_type))
        if isinstance(type.element, FloatType):
            total = rw.build_value(ops.FMA, lhs=window, rhs=weight, acc=total)
        else:
            product = self.reduction.value
            assert isinstance(product, Result)
            product = arith.binary(rw, product.kind, window, weight)
            total = arith.binary(rw, self.reduction.combiner.kind, product, total)
        return build.create_shape_cast(rw, total, type) if is_flattened else total
