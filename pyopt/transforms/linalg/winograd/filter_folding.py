"""Computing the filter transform of a constant filter at compile time."""

from collections.abc import Sequence
from math import prod

lazy import numpy as np

from pyopt.dialects.linalg import ops
from pyopt.dialects.linalg.winograd_matrices import Variant
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.ir.elements import DenseElementsAttr, DenseResourceAttr, get_element_byte_size
from pyopt.ir.types import BF16, F16, F32, F64, FloatType, RankedTensorType
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.support.limits import MAX_FOLDED_FILTER_WEIGHTS
lazy from pyopt.dialects.linalg.eval.composite import transform_filter
lazy from pyopt.interp.codecs import get_codec
lazy from pyopt.interp.constants import convert_attribute


class ConstantFilter:
    """The weights of `filter`, which `order` transposes to FHWC. They may pass through `linalg.transpose`.

    The constructor raises MatchFailure unless the weights are known and can be transformed.
    """

    __slots__ = ("order", "weights")

    def __init__(self, filter: Value, order: Sequence[int]) -> None:
        while (transpose := ops.TRANSPOSE.defining(filter)) is not None:
            filter, order = transpose.input, [transpose.permutation.values[dim] for dim in order]
        weights, type = filter.constant, get_tensor_type(filter)
        if not isinstance(weights, (DenseElementsAttr, DenseResourceAttr)):
            raise MatchFailure("it is not a dense constant")
        if type.element not in (BF16, F16, F32, F64):
            raise MatchFailure(f"'{type.element}' is not bf16, f16, f32 or f64")
        if type.num_elements > MAX_FOLDED_FILTER_WEIGHTS:
            raise MatchFailure(f"it has more than {MAX_FOLDED_FILTER_WEIGHTS} weights")
        if isinstance(weights, DenseResourceAttr):
            data = weights.resource.get_data()
            if data is None or len(data) != type.num_elements * get_element_byte_size(type.element):
                raise MatchFailure(f"the resource '{weights.resource.name}' does not hold a '{type}'")
        self.weights = weights
        self.order = list(order)

    def transform(self, variant: Variant, element: FloatType) -> DenseElementsAttr:
        """Return the transformed filter, of shape (alphaH * alphaW, C, F), rounded once to `element`."""
        type = self.weights.type
        weights = get_codec(type).to_numbers(convert_attribute(self.weights, type).data)
        transformed = transform_filter(weights.transpose(self.order), variant)
        shape = [prod(transformed.shape[:2]), *transformed.shape[2:]]
        with np.errstate(over="ignore"):
            data = get_codec(element).from_numbers(transformed)
        return DenseElementsAttr.from_bytes(RankedTensorType.get(shape, element), data.tobytes())
