"""Deciding whether a convolution is converted to Winograd's algorithm, and with which variant."""

from collections.abc import Sequence
from typing import Final

from pyopt.analysis.linalg_match import NamedOpMatch, match_convolution
from pyopt.dialects.linalg import named
from pyopt.dialects.linalg.winograd_matrices import F_2_5, F_4_3, Variant
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, F32, F64, FloatType
from pyopt.ir.view import View
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.transforms.linalg.winograd.cost_model import (
    ConvolutionShape,
    estimate_direct_cost,
    estimate_winograd_cost,
)
from pyopt.transforms.linalg.winograd.filter_folding import ConstantFilter
from pyopt.transforms.linalg.winograd.preconditions import get_float_element_type

IDENTITY_PERMUTATION: Final = (0, 1, 2, 3)
_CHANNELS_LAST: Final = (0, 2, 3, 1)
LAYOUTS: Final[dict[OpDef[View], tuple[tuple[int, ...], tuple[int, ...]]]] = {
    named.CONV_2D_NHWC_FHWC: (IDENTITY_PERMUTATION, IDENTITY_PERMUTATION),
    named.CONV_2D_NHWC_HWCF: (IDENTITY_PERMUTATION, (3, 0, 1, 2)),
    named.CONV_2D_NCHW_FCHW: (_CHANNELS_LAST, _CHANNELS_LAST),
}
"""The transposes that bring images to NHWC and filters to FHWC, which is what the transform ops take."""

_MIN_F_2_5_CHANNELS: Final = 64
"""With fewer input channels, F(2,5) has over twice the rounding error of the direct sum in the same type."""


class WinogradOptions:
    """The first of `variants` that fits the filter is used or, with `use_cost_model`, the cheapest.

    `limit_error` extends narrow operands, and excludes variants that are too inaccurate for their type.
    """

    __slots__ = ("allow_dynamic_batch", "fold_filters", "limit_error", "use_cost_model", "variants")

    def __init__(
        self,
        variants: Sequence[Variant],
        *,
        allow_dynamic_batch: bool = False,
        limit_error: bool = False,
        use_cost_model: bool = False,
        fold_filters: bool = False,
    ) -> None:
        self.variants = variants
        self.allow_dynamic_batch = allow_dynamic_batch
        self.limit_error = limit_error
        self.use_cost_model = use_cost_model
        self.fold_filters = fold_filters


class ConversionPlan:
    """The parameters of one conversion. Raises `MatchFailure` if no variant applies to `op`, or if the direct
    form is cheaper.

    With `limit_error`, `compute_type` is the element type to which narrower operands are extended. `remarks`
    describe the decisions for `--explain`.
    """

    __slots__ = (
        "compute_type", "constant_filter", "filter", "filter_order", "image", "image_order", "init",
        "options", "remarks", "taps", "variant",
    )  # fmt: skip

    def __init__(self, op: Operation, options: WinogradOptions) -> None:
        match = _match_supported_convolution(op)
        if match is None:
            raise MatchFailure("only the layouts nhwc_fhwc, nhwc_hwcf and nchw_fchw are supported")
        _check_operands(match, options.allow_dynamic_batch)
        self.options = options
        self.remarks: list[str] = []
        self.image, self.filter = match.inputs
        self.init = match.init
        self.image_order, self.filter_order = LAYOUTS[match.kind]
        _, height, width, channel_count = (get_tensor_type(self.filter).shape[d] for d in self.filter_order)
        self.taps = height, width
        variants = _find_fitting_variants(options.variants, self.taps)
        self.constant_filter = self._match_constant_filter() if options.fold_filters else None
        self.variant = (
            self._select_cheapest(variants, channel_count) if options.use_cost_model else variants[0]
        )
        self.compute_type = (
            _select_compute_type(self.variant, channel_count, get_float_element_type(self.init))
            if options.limit_error
            else None
        )

    def _match_constant_filter(self) -> ConstantFilter | None:
        try:
            return ConstantFilter(self.filter, self.filter_order)
        except MatchFailure as reason:
            self.remarks.append(f"the filter is not folded: {reason}")
            return None

    def _select_cheapest(self, variants: list[Variant], channel_count: int) -> Variant:
        if self.options.limit_error and get_float_element_type(self.init).width < F32.width:
            variants = [variant for variant in variants if variant is not F_4_3]
        batch_size, height, width, filter_count = (
            get_tensor_type(self.init).shape[d] for d in self.image_order
        )
        shape = ConvolutionShape(
            1 if batch_size == DYNAMIC else batch_size,
            (height, width),
            self.taps,
            channel_count,
            filter_count,
        )
        transposes_image = self.image_order != IDENTITY_PERMUTATION
        costs = {
            variant: estimate_winograd_cost(shape, variant, transposes_image, self.constant_filter is None)
            for variant in variants
        }
        direct_cost = estimate_direct_cost(shape)
        cheapest = min(variants, key=lambda variant: costs[variant].total)
        estimates = "; ".join(
            [f"direct {direct_cost}", *[f"{variant} {cost}" for variant, cost in costs.items()]]
        )
        if costs[cheapest].total >= direct_cost:
            raise MatchFailure(f"the direct form has the least estimated cost: {estimates}")
        self.remarks.append(f"{cheapest} has the least estimated cost: {estimates}")
        return cheapest


def _select_compute_type(variant: Variant, channel_count: int, result_element: FloatType) -> FloatType:
    """Return the narrowest type in which `variant` has at most twice the error of the direct sum."""
    if variant is not F_2_5 or channel_count >= _MIN_F_2_5_CHANNELS:
        return result_element
    for wider_type in (F32, F64):
        if wider_type.width > result_element.width:
            return wider_type
    raise MatchFailure(
        f"{variant} in '{result_element}' needs at least {_MIN_F_2_5_CHANNELS} input channels to stay within "
        f"twice the error of the direct sum, but got {channel_count}; fmr={variant.name} forces it"
    )


def _match_supported_convolution(op: Operation) -> NamedOpMatch | None:
    match = match_convolution(op)
    return match if match is not None and match.kind in LAYOUTS else None


def is_supported_convolution(op: Operation) -> bool:
    """Return whether `op` is a convolution in a supported layout, regardless of its sizes and types."""
    return _match_supported_convolution(op) is not None


def _check_operands(match: NamedOpMatch, allow_dynamic_batch: bool) -> None:
    for label, steps in (("strides", match.strides), ("dilations", match.dilations)):
        if steps != [1, 1]:
            raise MatchFailure(f"expected unit {label}, but got {steps}")
    for index, operand in enumerate([*match.inputs, match.init]):
        get_float_element_type(operand)
        type = get_tensor_type(operand)
        first_static_dim = 1 if allow_dynamic_batch and index != 1 else 0  # the filter has no batch dimension
        if DYNAMIC in type.shape[first_static_dim:]:
            exception = " apart from the batch size" if first_static_dim else ""
            raise MatchFailure(f"expected a static shape{exception}, but got '{type}'")
        if 0 in type.shape:
            raise MatchFailure(f"expected a non-empty tensor, but got '{type}'")
    if get_tensor_type(match.init).encoding is not None:
        raise MatchFailure("the result type has an encoding")


def _find_fitting_variants(variants: Sequence[Variant], taps: tuple[int, int]) -> list[Variant]:
    fitting = [variant for variant in variants if variant.r in taps and {*taps} <= {variant.r, 1}]
    if not fitting:
        raise MatchFailure(
            f"the {taps[0]}x{taps[1]} filter is not supported by {' or '.join(map(str, variants))}"
        )
    return fitting


def get_failure_reason(op: Operation, options: WinogradOptions) -> str | None:
    """Return the reason that `op` is not converted with `options`, or None."""
    try:
        ConversionPlan(op, options)
    except MatchFailure as failure:
        return str(failure)
    return None
