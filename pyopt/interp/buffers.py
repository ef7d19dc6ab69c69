"""The run-time form of memrefs."""

from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import as_strided

from pyopt.interp.arrays import Array, Shape
from pyopt.interp.codecs import Data
from pyopt.interp.errors import UndefinedBehavior
from pyopt.interp.indexing import check_position, compute_linear_form
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import StridedLayoutAttr
from pyopt.ir.base import Type
from pyopt.ir.types import DYNAMIC, BaseMemRefType, MemRefType


class Allocation:
    """The size and lifetime of an allocation. Only one that is `on_heap` may be deallocated."""

    __slots__ = ("is_constant", "is_freed", "on_heap", "size")

    def __init__(self, size: int, on_heap: bool) -> None:
        self.size = size  # in bytes
        self.on_heap = on_heap
        self.is_freed = False
        self.is_constant = False


class Buffer:
    """A run-time memref: a strided view of `storage`, which is a flat, mutable array."""

    __slots__ = ("allocation", "storage", "offset", "shape", "strides")

    def __init__(
        self,
        allocation: Allocation,
        storage: Array,
        offset: int,
        shape: Sequence[int],
        strides: Sequence[int],
    ) -> None:
        self.allocation = allocation
        self.storage = storage
        self.offset = offset
        self.shape: Shape = tuple(shape)
        self.strides: Shape = tuple(strides)

    def create_view(self, offset: int, shape: Sequence[int], strides: Sequence[int]) -> Buffer:
        return Buffer(self.allocation, self.storage, offset, shape, strides)

    def _check_access(self, first: int, last: int, is_write: bool) -> None:
        if self.allocation.is_freed:
            raise UndefinedBehavior("uses memory after it was freed")
        if is_write and self.allocation.is_constant:
            raise UndefinedBehavior("writes to constant memory")
        if first < 0 or last >= len(self.storage.data):
            invalid_index = first if first < 0 else last
            raise UndefinedBehavior(
                f"is out of bounds: element {invalid_index} of an allocation of {len(self.storage.data)}"
            )

    def get_linear_index(self, position: Sequence[int], is_write: bool = False) -> int:
        check_position(position, self.shape)
        linear_index = self.offset + sum([index * stride for index, stride in zip(position, self.strides)])
        self._check_access(linear_index, linear_index, is_write)
        return linear_index

    def load(self, position: Sequence[int]) -> Array:
        linear_index = self.get_linear_index(position)
        storage = self.storage
        error = None if storage.error is None else storage.error[linear_index, ...].copy()
        return Array(
            storage.data[linear_index, ...].copy(),
            np.array(True) if storage.mask[linear_index] else None,
            error,
        )

    def store(self, position: Sequence[int], element: Array | Buffer) -> None:
        if isinstance(element, Buffer):
            element = Array(np.array(element, object))
        self.storage[self.get_linear_index(position, is_write=True)] = element

    def load_value(self, position: Sequence[int], type: Type) -> Array | Buffer:
        """Load an element of `type`, which may be a memref."""
        element = self.load(position)
        value: Array | Buffer = (
            element.require_defined().item() if isinstance(type, BaseMemRefType) else element
        )
        return value

    def get_elements(self, is_write: bool = False) -> Array:
        """Return an array that aliases the elements of this buffer."""
        if 0 in self.shape:
            return self.storage[:0].reshape(self.shape)
        min_offset, max_offset = get_offset_range(self.shape, self.strides)
        self._check_access(self.offset + min_offset, self.offset + max_offset, is_write)

        def apply_strides(cells: Data) -> Data:
            steps = [
                stride * cells.strides[0] if size > 1 else 0 for size, stride in zip(self.shape, self.strides)
            ]
            return as_strided(cells[self.offset :], self.shape, steps)

        return self.storage.map_elements(apply_strides)

    def read(self) -> Array:
        return self.get_elements().copy()

    def write(self, elements: Array) -> None:
        self.get_elements(is_write=True)[...] = elements


def holds_memrefs(type: Type) -> bool:
    return isinstance(type, BaseMemRefType) and isinstance(type.element, BaseMemRefType)


def get_offset_range(shape: Sequence[int], strides: Sequence[int]) -> tuple[int, int]:
    """Return the minimum and maximum offset of any element, relative to the first element."""
    spans = [max(size - 1, 0) * stride for size, stride in zip(shape, strides)]
    return sum([span for span in spans if span < 0]), sum([span for span in spans if span > 0])


def get_required_layout(type: Type) -> tuple[int, Sequence[int]] | None:
    """Return the offset and strides of the explicit layout of `type`, or None. Any may be `DYNAMIC`."""
    layout = type.layout if isinstance(type, MemRefType) else None
    if isinstance(layout, StridedLayoutAttr):
        return layout.offset, layout.strides
    if not isinstance(layout, AffineMap) or len(layout.results) != 1:
        return None
    forms = [
        compute_linear_form(layout.results[0], layout.num_dims, [n] * layout.num_symbols) for n in (1, 2)
    ]
    if forms[0] is None or forms[1] is None:
        return None
    *strides, offset = [one if one == other else DYNAMIC for one, other in zip(forms[0], forms[1])]
    return offset, strides


def compute_row_major_strides(
    shape: Sequence[int], required: Sequence[int] = (), padding: int = 0
) -> list[int]:
    """Return `required` with row-major values for its dynamic strides, each increased by `padding`."""
    strides = list(required) or [DYNAMIC] * len(shape)
    min_offset, max_offset = get_offset_range(
        shape, [0 if stride == DYNAMIC else stride for stride in strides]
    )
    extent = max_offset - min_offset + 1
    for dim in reversed(range(len(shape))):
        if strides[dim] == DYNAMIC:
            strides[dim] = extent + padding
            extent = strides[dim] * max(shape[dim], 1)
    return strides


def choose_layout(type: Type, shape: Sequence[int], padding: int = 0) -> tuple[int, list[int]]:
    """Return an offset and strides that are valid for `type`. Dynamic ones are increased by `padding`."""
    required = get_required_layout(type)
    if required is None:
        return 0, compute_row_major_strides(shape)
    strides = compute_row_major_strides(shape, required[1], padding)
    return padding - get_offset_range(shape, strides)[0] if required[0] == DYNAMIC else required[0], strides


def read_elements(value: Array | Buffer) -> Array:
    """Return the elements of the tensor `value`, or a copy of the current elements of the memref `value`."""
    return value.read() if isinstance(value, Buffer) else value
