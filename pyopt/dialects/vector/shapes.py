"""Computations on vector types, and on positions within vectors."""

from collections.abc import Iterable, Sequence
from typing import Final

from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Type
from pyopt.ir.types import I1, ShapedType, VectorType
from pyopt.ir.values import Value

POISON_INDEX: Final = -1
"""A position, or an entry of a shuffle mask, that selects no element."""


def get_vector_type(value: Value) -> VectorType:
    """Return the type of `value`, which must be a vector."""
    type = value.type
    assert isinstance(type, VectorType)
    return type


def get_shape(type: Type) -> tuple[int, ...]:
    """Return the shape of `type`, which is empty for a scalar."""
    return type.shape if isinstance(type, ShapedType) else ()


def get_rank(type: Type) -> int:
    return len(get_shape(type))


def select_dims(type: VectorType, dims: Iterable[int]) -> VectorType:
    """Return the vector type that has the dimensions `dims` of `type`, in that order."""
    selected_dims = list(dims)
    shape = [type.shape[dim] for dim in selected_dims]
    return VectorType.get(shape, type.element, [type.scalable[dim] for dim in selected_dims])


def unwrap_rank_zero_type(type: VectorType) -> Type:
    return type if type.rank else type.element


def get_subvector_type(type: VectorType, index_count: int) -> Type:
    """Return the type that remains after indexing the first `index_count` dimensions of `type`."""
    return unwrap_rank_zero_type(select_dims(type, range(index_count, type.rank)))


def infer_reduced_type(type: VectorType, dims: Sequence[int]) -> Type:
    return unwrap_rank_zero_type(select_dims(type, [dim for dim in range(type.rank) if dim not in dims]))


def infer_interleaved_type(type: VectorType) -> VectorType:
    return type.with_shape([*type.shape[:-1], 2 * type.shape[-1]] if type.rank else [2])


def infer_deinterleaved_type(type: VectorType) -> VectorType:
    return type.with_shape([*type.shape[:-1], max(type.shape[-1] // 2, 1)])


def infer_outer_product_type(lhs: VectorType, rhs: Type) -> VectorType:
    if not isinstance(rhs, VectorType):
        return select_dims(lhs, range(min(lhs.rank, 1)))
    return VectorType.get(lhs.shape[:1] + rhs.shape[:1], lhs.element, lhs.scalable[:1] + rhs.scalable[:1])


def get_scalable_element_count(type: VectorType) -> tuple[int, int]:
    """Return the element count of `type` as a factor and an exponent of the vector scale."""
    return type.num_elements, type.scalable.count(True)


# Broadcasts


def _format_dim(type: VectorType, dim: int) -> str:
    return f"[{type.shape[dim]}]" if type.scalable[dim] else str(type.shape[dim])


def is_unit_dim(type: VectorType, dim: int) -> bool:
    return type.shape[dim] == 1 and not type.scalable[dim]


def get_broadcast_error(source: Type, target: VectorType) -> str | None:
    """Return the reason that `source` cannot be broadcast to `target`, or None if it can."""
    if source is target.element:
        return None
    if not isinstance(source, VectorType):
        return "source type is not a vector"
    leading_rank = target.rank - source.rank
    if leading_rank < 0:
        return "source rank higher than destination rank"
    for dim in range(source.rank):
        source_size, target_size = _format_dim(source, dim), _format_dim(target, leading_rank + dim)
        if source_size != target_size and source_size != "1":
            return f"dimension mismatch ({source_size} vs. {target_size})"
    return None


def can_broadcast(source: Type, target: Type) -> bool:
    return isinstance(target, VectorType) and get_broadcast_error(source, target) is None


# Transfers


def get_transfer_rank(base: ShapedType, vector: VectorType) -> int:
    """Return the number of dimensions of `vector` that index `base` rather than its vector elements."""
    return vector.rank - (base.element.rank if isinstance(base.element, VectorType) else 0)


def get_default_transfer_map(base: ShapedType, vector: VectorType) -> AffineMap:
    return AffineMap.get_minor_identity(base.rank, get_transfer_rank(base, vector))


def infer_transfer_mask_type(vector: VectorType, permutation: AffineMap) -> VectorType:
    """Return the mask type of a transfer: the dimensions of `vector` in memory order, without broadcast
    dimensions.
    """
    positions = permutation.get_dim_positions()[: vector.rank]
    dims = sorted([dim for dim, position in enumerate(positions) if position >= 0], key=positions.__getitem__)
    return select_dims(vector, dims).with_element(I1) if dims else VectorType.get([1], I1)


# Positions


def linearize(position: Sequence[int], shape: Sequence[int]) -> int:
    """Return the row-major index of the first element at `position`, which may index only
    leading dimensions.
    """
    linear_index = 0
    for dim, size in enumerate(shape):
        linear_index = linear_index * size + (position[dim] if dim < len(position) else 0)
    return linear_index


def delinearize(linear_index: int, shape: Sequence[int]) -> list[int]:
    position = []
    for size in reversed(shape):
        linear_index, index = divmod(linear_index, size)
        position.append(index)
    return position[::-1]


def enumerate_strided_indices(first: int, sizes: Sequence[int], strides: Sequence[int]) -> list[int]:
    """Return `first + sum(index * stride)` for every multi-index within `sizes`, in row-major order."""
    linear_indices = [first]
    for size, stride in zip(sizes, strides, strict=True):
        linear_indices = [
            linear_index + index * stride for linear_index in linear_indices for index in range(size)
        ]
    return linear_indices


def compute_row_major_strides(shape: Sequence[int]) -> list[int]:
    """Return the row-major stride of each dimension of `shape`."""
    return [linearize([0] * dim + [1], shape) for dim in range(len(shape))]


def enumerate_slice_indices(shape: Sequence[int], offsets: Sequence[int], sizes: Sequence[int]) -> list[int]:
    """Return the row-major indices of the elements of a slice, whose `sizes` apply to the trailing
    dimensions.
    """
    return enumerate_strided_indices(
        linearize(offsets, shape), sizes, compute_row_major_strides(shape)[len(shape) - len(sizes) :]
    )
