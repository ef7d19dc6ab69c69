"""Result shape inference for tensor ops, and cast compatibility."""

from collections.abc import Sequence

from pyopt.dialects.utils.shapes import add_sizes, are_sizes_at_least_as_static, merge_static_sizes
from pyopt.ir.base import Type
from pyopt.ir.types import RankedTensorType, TensorType, are_shapes_compatible


def can_cast(source: Type, result: Type) -> bool:
    """Return whether `tensor.cast` can convert `source` to `result`."""
    if not isinstance(source, TensorType) or not isinstance(result, TensorType):
        return False
    return source.element is result.element and are_shapes_compatible(source, result)


def is_at_least_as_static(type: Type, other: Type) -> bool:
    """Return whether `type` and `other` are compatible ranked tensors, and `type` is static wherever `other`
    is.
    """
    if not isinstance(type, RankedTensorType) or not isinstance(other, RankedTensorType):
        return False
    is_compatible = (
        type.element is other.element and type.encoding is other.encoding and type.rank == other.rank
    )
    return is_compatible and are_sizes_at_least_as_static(type.shape, other.shape)


def infer_concatenated_shape(dim: int, shapes: Sequence[Sequence[int]]) -> list[int]:
    shape = list(shapes[0])
    length = 0
    for other in shapes:
        shape = merge_static_sizes(shape, other)
        length = add_sizes(length, other[dim])
    shape[dim] = length
    return shape


def infer_padded_shape(shape: Sequence[int], low: Sequence[int], high: Sequence[int]) -> list[int]:
    return [add_sizes(add_sizes(size, low[dim]), high[dim]) for dim, size in enumerate(shape)]


def infer_gathered_type(
    source: RankedTensorType, indices: RankedTensorType, dims: Sequence[int], rank_reduced: bool
) -> RankedTensorType:
    """Return the type of one slice of `source` for each coordinate. A slice has size 1 in `dims`, or omits
    them if `rank_reduced`.
    """
    shape = list(indices.shape[:-1])
    for dim, size in enumerate(source.shape):
        if dim not in dims:
            shape.append(size)
        elif not rank_reduced:
            shape.append(1)
    return source.with_shape(shape)
