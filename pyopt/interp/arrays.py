"""The run-time form of scalars, vectors and tensors."""

from collections.abc import Callable, Sequence
from typing import Any, Final

import numpy as np

from pyopt.interp.codecs import Codec, Data
from pyopt.interp.errors import UndefinedBehavior
from pyopt.ir.types import ShapedType, VectorType

type Shape = tuple[int, ...]

VECTOR_SCALE: Final = 2
"""The value of `vector.vscale`, by which each scalable dimension is multiplied."""

POISON_MESSAGE: Final = "depends on a value that is poison or uninitialized"


class Array:
    """A run-time scalar (rank 0), vector or tensor: its elements, and a mask of those that are poison.

    Uninitialized elements are poison. `poison` has the shape of `data`, or is None if no element is poison.
    `error` bounds the rounding error of each float in a run that tracks it, or is None if all are exact.
    Arrays share their data, so only the result of `copy_mutable` may be assigned to.
    """

    __slots__ = ("data", "error", "poison")

    def __init__(self, data: Data, poison: Data | None = None, error: Data | None = None) -> None:
        self.data = data
        self.poison = poison
        self.error = error

    @staticmethod
    def create_poison(shape: Sequence[int], codec: Codec) -> Array:
        return Array(np.zeros((), codec.dtype), np.array(True)).broadcast(shape)

    @staticmethod
    def create_zeros(shape: Sequence[int], codec: Codec) -> Array:
        return Array(codec.from_numbers(0)).broadcast(shape)

    @staticmethod
    def from_index(number: int | Data) -> Array:
        return Array(np.asarray(number, np.int64))

    @property
    def shape(self) -> Shape:
        shape: Shape = self.data.shape
        return shape

    @property
    def mask(self) -> Data:
        """`poison`, or an all-false mask if it is None."""
        return np.broadcast_to(False, self.shape) if self.poison is None else self.poison

    @property
    def error_bound(self) -> Data:
        """`error`, or zeros if it is None."""
        if self.error is not None:
            return self.error
        return np.broadcast_to(0.0, self.shape) if self.data.ndim else np.zeros(())

    @property
    def has_poison(self) -> bool:
        return self.poison is not None and bool(self.poison.any())

    def require_defined(self) -> Data:
        """Return `data`. Raise UndefinedBehavior if any element is poison."""
        if self.has_poison:
            raise UndefinedBehavior(POISON_MESSAGE)
        return self.data

    def with_poison(self, poison_mask: Any) -> Array:
        """Return this array with poison added where the broadcastable `poison_mask` is true."""
        if poison_mask is None or not np.any(poison_mask):
            return self
        return Array(self.data, np.asarray(self.mask | poison_mask), self.error)

    def map_elements(self, rearrange: Callable[[Data], Any]) -> Array:
        """Apply `rearrange`, which only moves or selects elements, to the data, poison mask
        and error bounds.
        """
        poison = None if self.poison is None else np.asarray(rearrange(self.poison))
        error = None if self.error is None else np.asarray(rearrange(self.error))
        return Array(np.asarray(rearrange(self.data), self.data.dtype), poison, error)

    def broadcast(self, shape: Sequence[int]) -> Array:
        return self if self.shape == shape else self.map_elements(lambda data: np.broadcast_to(data, shape))

    def reshape(self, shape: Sequence[int]) -> Array:
        return self.map_elements(lambda data: data.reshape(shape))

    def transpose(self, order: Sequence[int]) -> Array:
        return self.map_elements(lambda data: data.transpose(order))

    def __getitem__(self, index: Any) -> Array:
        return self.map_elements(lambda data: data[index])

    def __setitem__(self, index: Any, part: Array) -> None:
        assert self.poison is not None, "the array is not editable"
        self.data[index] = part.data[()]
        self.poison[index] = False if part.poison is None else part.poison
        if self.error is not None:
            self.error[index] = 0.0 if part.error is None else part.error

    def copy_mutable(self, tracks_error: bool) -> Array:
        """Return a copy that may be assigned to. With `tracks_error`, it stores the assigned error bounds."""
        error = self.error_bound.copy() if tracks_error or self.error is not None else None
        return Array(self.data.copy(), self.mask.copy(), error)

    def drop_empty_mask(self) -> Array:
        """Return this array without its poison mask if no element is poison."""
        return self if self.poison is None or self.poison.any() else Array(self.data, None, self.error)

    def copy(self) -> Array:
        """Return a copy that does not alias this array."""
        return self.drop_empty_mask().map_elements(np.array)

    def with_elements(self, index: Any, part: Array) -> Array:
        """Return a copy with the elements at `index` replaced by `part`."""
        result = self.copy_mutable(part.error is not None)
        result[index] = part
        return result.drop_empty_mask()


def join_arrays(merge: Callable[[list[Data]], Any], parts: Sequence[Array]) -> Array:
    """Apply `merge`, which only moves or selects elements, to the data, poison masks and error bounds of
    `parts`.
    """
    data = np.asarray(merge([part.data for part in parts]), parts[0].data.dtype)
    error = None
    if any(part.error is not None for part in parts):
        error = np.asarray(merge([part.error_bound for part in parts]))
    if all(part.poison is None for part in parts):
        return Array(data, None, error)
    return Array(data, np.asarray(merge([part.mask for part in parts])), error).drop_empty_mask()


def select_elements(condition: Array, if_true: Array, if_false: Array) -> Array:
    """Select elementwise by `condition`. Poison in the unselected operand does not propagate."""
    chosen = join_arrays(lambda pair: np.where(condition.data, *pair), [if_true, if_false])
    return chosen.with_poison(condition.poison)


def get_static_shape(type: object) -> Shape:
    """Return the run-time shape of `type`, with scalable dimensions multiplied by `VECTOR_SCALE`."""
    if isinstance(type, VectorType) and type.is_scalable:
        return tuple(
            [
                size * VECTOR_SCALE if is_scalable else size
                for size, is_scalable in zip(type.shape, type.scalable)
            ]
        )
    return type.shape if isinstance(type, ShapedType) else ()


def format_shape(shape: Sequence[int]) -> str:
    return "x".join(map(str, shape)) or "a scalar"
