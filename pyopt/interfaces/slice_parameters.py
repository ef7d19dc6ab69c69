"""The offsets, sizes and strides of slices, and the unit dimensions that rank-reducing slices drop."""

from collections.abc import Sequence

from pyopt.ir.attributes import DenseArrayAttr
from pyopt.ir.op_fold_result import (
    OpFoldResult,
    are_all_constant,
    are_equal_indices,
    fold_index_list,
    get_static_values,
    split_mixed_values,
)
from pyopt.ir.types import DYNAMIC


def format_out_of_bounds_error(
    offsets: Sequence[int], sizes: Sequence[int], strides: Sequence[int], shape: Sequence[int]
) -> str | None:
    """Return the error message if the static entries exceed `shape`, otherwise None."""
    for dim, extent in enumerate(shape):
        offset, size, stride = offsets[dim], sizes[dim], strides[dim]
        if extent == DYNAMIC or offset == DYNAMIC:
            continue
        if offset >= extent:
            return f"offset {dim} is out-of-bounds: {offset} >= {extent}"
        last = offset + (size - 1) * stride
        if size != DYNAMIC and stride != DYNAMIC and last >= extent:
            return f"slice along dimension {dim} runs out-of-bounds: {last} >= {extent}"
    return None


class SliceParameters:
    """The offsets, sizes and strides of a slice. Without `strides`, each is 1."""

    __slots__ = ("offsets", "sizes", "strides")

    def __init__(
        self,
        offsets: Sequence[OpFoldResult],
        sizes: Sequence[OpFoldResult],
        strides: Sequence[OpFoldResult] | None = None,
    ) -> None:
        self.offsets: list[OpFoldResult] = list(offsets)
        self.sizes: list[OpFoldResult] = list(sizes)
        self.strides: list[OpFoldResult] = [1 for _ in sizes] if strides is None else list(strides)

    @property
    def shape(self) -> list[int]:
        return get_static_values(self.sizes)

    @property
    def has_zero_offsets(self) -> bool:
        return are_all_constant(self.offsets, 0)

    @property
    def has_unit_strides(self) -> bool:
        return are_all_constant(self.strides, 1)

    def is_full_slice(self, shape: Sequence[int]) -> bool:
        """Return whether the slice is known to select all of `shape`."""
        has_full_sizes = DYNAMIC not in shape and are_equal_indices(self.sizes, shape)
        return has_full_sizes and self.has_zero_offsets and self.has_unit_strides

    def select_dims(self, dims: Sequence[int]) -> SliceParameters:
        """Return the parameters of the dimensions `dims`, in that order."""
        offsets, sizes = [self.offsets[dim] for dim in dims], [self.sizes[dim] for dim in dims]
        return SliceParameters(offsets, sizes, [self.strides[dim] for dim in dims])

    def is_same(self, other: SliceParameters) -> bool:
        """Return whether `other` has equal integers and identical values."""
        return self.offsets == other.offsets and self.sizes == other.sizes and self.strides == other.strides

    def with_constants(self, zero_strides: bool = True) -> SliceParameters | None:
        """Return a copy with the constant values of the first list that has any folded to
        integers, or None.
        """
        for parameters in (
            SliceParameters(fold_index_list(self.offsets, non_negative=True), self.sizes, self.strides),
            SliceParameters(self.offsets, fold_index_list(self.sizes, non_negative=True), self.strides),
            SliceParameters(
                self.offsets, self.sizes, fold_index_list(self.strides, non_zero=not zero_strides)
            ),
        ):
            if not parameters.is_same(self):
                return parameters
        return None

    def format_out_of_bounds_error(self, shape: Sequence[int]) -> str | None:
        """Return the error message if the static entries exceed `shape`, otherwise None."""
        return format_out_of_bounds_error(
            get_static_values(self.offsets), self.shape, get_static_values(self.strides), shape
        )

    def get_fields(self) -> dict[str, object]:
        """Return the fields of an `OffsetSizeAndStride` op, for `rw.build` and `rw.update`."""
        fields: dict[str, object] = {}
        for name, items in (("offsets", self.offsets), ("sizes", self.sizes), ("strides", self.strides)):
            static, fields[name] = split_mixed_values(items)
            fields["static_" + name] = DenseArrayAttr.get(static)
        return fields


def compute_dropped_unit_dims(
    full: Sequence[int], reduced: Sequence[int], match_dynamic: bool = False
) -> list[int] | None:
    """Return the unit dimensions to drop from `full` to get `reduced`, preferring the last ones.

    Return None if there are none such. With `match_dynamic`, a dynamic size matches any size other than 1.
    """
    dropped = []
    kept = 0
    for dim, size in enumerate(full):
        if kept < len(reduced) and (
            size == reduced[kept] or (match_dynamic and size != 1 and DYNAMIC in (size, reduced[kept]))
        ):
            kept += 1
        elif size == 1:
            dropped.append(dim)
        else:
            return None
    return dropped if kept == len(reduced) else None


def drop_dims(items: Sequence[int], dropped: Sequence[int]) -> list[int]:
    return [item for dim, item in enumerate(items) if dim not in dropped]
