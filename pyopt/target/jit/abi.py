"""Memref descriptors in native memory, and the packing of a call's values into the slots of a trampoline.

A trampoline takes one array of 64-bit slots: one for each scalar in the lowered arguments, and then one for
each scalar in the lowered result.
"""

import ctypes
from collections.abc import Iterator, Sequence
from itertools import islice
from math import prod
from typing import Any, Final, NamedTuple

import numpy as np

type Data = np.ndarray[Any, Any]

# How a value is passed.
BY_VALUE: Final = "value"
RANKED: Final = "ranked"
UNRANKED: Final = "unranked"
BARE_POINTER: Final = "bare pointer"

_ALIGNMENT: Final = 64


class Argument(NamedTuple):
    """`data` is the elements. A memref is laid out with `offset` and `strides`."""

    convention: str
    data: Data
    offset: int = 0
    strides: Sequence[int] = ()


class ResultSpec(NamedTuple):
    """`shape` is static for a value or a bare pointer, and gives only the rank of a ranked memref."""

    convention: str
    dtype: np.dtype[Any]
    shape: Sequence[int]
    slot_count: int


class Descriptor(NamedTuple):
    """A strided memref. `address` is its aligned pointer."""

    address: int
    offset: int
    shape: Sequence[int]
    strides: Sequence[int]

    def get_extent(self) -> tuple[int, int]:
        """Return the element indices, relative to `address`, at which the elements start and stop."""
        spans = [max(size - 1, 0) * stride for size, stride in zip(self.shape, self.strides)]
        return self.offset + sum(min(span, 0) for span in spans), self.offset + sum(
            max(span, 0) for span in spans
        ) + 1

    def get_view(self, dtype: np.dtype[Any]) -> Data:
        """Return an array that aliases the native memory."""
        if 0 in self.shape:
            return np.empty(self.shape, dtype)
        (start, stop), size = self.get_extent(), dtype.itemsize
        memory = (ctypes.c_char * ((stop - start) * size)).from_address(self.address + start * size)
        return np.ndarray(
            self.shape,
            dtype,
            memory,
            (self.offset - start) * size,
            [stride * size for stride in self.strides],
        )


def _decode_descriptor(words: Sequence[int]) -> Descriptor:
    rank = (len(words) - 3) // 2
    return Descriptor(words[1], words[2], words[3 : 3 + rank], words[3 + rank :])


def read_descriptor(rank: int, address: int) -> Descriptor:
    return _decode_descriptor((ctypes.c_int64 * (3 + 2 * rank)).from_address(address)[:])


def read_unranked_descriptor(address: int) -> Descriptor:
    return read_descriptor(*(ctypes.c_int64 * 2).from_address(address))


def _get_scalar_dtype(dtype: np.dtype[Any]) -> str:
    """Return the unsigned dtype that holds the bits of an element, or of one part of a complex one."""
    return f"u{dtype.itemsize // (2 if dtype.kind == 'c' else 1)}"


class _Frame:
    """The slots of a call's arguments, and the memory that they point to."""

    def __init__(self) -> None:
        self.slots: list[int] = []
        self.allocations: list[Data] = []

    def _allocate(self, byte_count: int) -> int:
        self.allocations.append(np.zeros(byte_count + _ALIGNMENT, np.uint8))
        address = self.allocations[-1].ctypes.data
        return address + -address % _ALIGNMENT

    def add_argument(self, argument: Argument) -> Data | None:
        """Append the slots of `argument`. Return a view of its native memory if it is a memref."""
        data = argument.data
        if argument.convention == BY_VALUE:
            self.slots += (
                data.flatten().view(_get_scalar_dtype(data.dtype)).astype(np.uint64).view(np.int64).tolist()
            )
            return None
        memref = Descriptor(0, argument.offset, data.shape, argument.strides)
        start, stop = memref.get_extent()
        start = min(start, 0)
        memref = memref._replace(
            address=self._allocate((stop - start) * data.itemsize) - start * data.itemsize
        )
        view = memref.get_view(data.dtype)
        view[...] = data
        # The callee may free the allocated pointer, so that is null and not the memory that is read back.
        words = [0, memref.address, memref.offset, *memref.shape, *memref.strides]
        if argument.convention == UNRANKED:
            self.allocations.append(np.array(words, np.int64))
            words = [data.ndim, self.allocations[-1].ctypes.data]
        self.slots += [memref.address] if argument.convention == BARE_POINTER else words
        return view


def _read_result(spec: ResultSpec, slots: Iterator[int]) -> Data:
    words = list(islice(slots, spec.slot_count))
    if spec.convention == BY_VALUE:
        return (
            np.array(words, np.int64)
            .astype(_get_scalar_dtype(spec.dtype))
            .view(spec.dtype)
            .reshape(spec.shape)
        )
    if spec.convention == BARE_POINTER:
        memref = Descriptor(
            words[0], 0, spec.shape, [prod(spec.shape[dim + 1 :]) for dim in range(len(spec.shape))]
        )
    else:
        memref = read_descriptor(*words) if spec.convention == UNRANKED else _decode_descriptor(words)
    return memref.get_view(spec.dtype).copy()


def call_trampoline(
    address: int, arguments: Sequence[Argument], results: Sequence[ResultSpec]
) -> tuple[list[Data], list[Data | None]]:
    """Call the trampoline at `address`. Return the results, and the final contents of memref arguments."""
    frame = _Frame()
    views = [frame.add_argument(argument) for argument in arguments]
    slots = np.array(frame.slots + [0] * sum(spec.slot_count for spec in results), np.int64)
    ctypes.CFUNCTYPE(None, ctypes.c_void_p)(address)(slots.ctypes.data)
    result_slots = iter(slots[len(frame.slots) :].tolist())
    return [_read_result(spec, result_slots) for spec in results], [
        None if view is None else view.copy() for view in views
    ]
