"""The options of one vectorization, and the preconditions that all kinds of op share."""

from collections.abc import Iterable, Sequence

from pyopt.dialects.utils.shapes import is_sparse
from pyopt.ir.types import DYNAMIC, MemRefType, RankedTensorType, is_scalar
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure


class VectorizationOptions:
    """`sizes` has the vector size of each loop, or is empty to use the static sizes of the op.

    `assume_exact_sizes` asserts that each dynamic size equals its vector size, so that it needs no mask.
    """

    __slots__ = (
        "assume_exact_sizes", "create_named_contraction", "flatten_depthwise_conv", "scalable", "sizes",
        "vectorize_nd_extract",
    )  # fmt: skip

    def __init__(
        self,
        sizes: Sequence[int] = (),
        scalable: Sequence[bool] = (),
        *,
        vectorize_nd_extract: bool = False,
        flatten_depthwise_conv: bool = False,
        assume_exact_sizes: bool = False,
        create_named_contraction: bool = False,
    ) -> None:
        self.sizes = list(sizes)
        self.scalable = list(scalable or [False] * len(sizes))
        self.vectorize_nd_extract = vectorize_nd_extract
        self.flatten_depthwise_conv = flatten_depthwise_conv
        self.assume_exact_sizes = assume_exact_sizes
        self.create_named_contraction = create_named_contraction

    def select_vector_shape(self, shape: Sequence[int]) -> list[int]:
        """Return the shape of a vector that covers `shape`. Raise MatchFailure if there is none."""
        if not self.sizes:
            if DYNAMIC in shape:
                raise MatchFailure("a dynamic size requires 'vector_sizes'")
            return list(shape)
        if len(self.sizes) != len(shape):
            raise MatchFailure(f"expected {len(shape)} vector sizes, but got {len(self.sizes)}")
        for dim, (size, extent) in enumerate(zip(self.sizes, shape)):
            if size < max(extent, 1):
                raise MatchFailure(f"vector size {size} of dimension {dim} is less than {max(extent, 1)}")
        return self.sizes


def check_operand_types(operands: Iterable[Value]) -> None:
    """Raise MatchFailure unless each of `operands` is a scalar, or a dense, non-empty array of scalars."""
    for operand in operands:
        type = operand.type
        if isinstance(type, (RankedTensorType, MemRefType)):
            if is_sparse(type) or 0 in type.shape:
                raise MatchFailure(f"expected a dense, non-empty operand, but got '{type}'")
            type = type.element
        if not is_scalar(type):
            raise MatchFailure(f"'{type}' is not a vector element type")
