"""Conversion between the dense elements of a sparse tensor and the buffers that store it."""

from collections.abc import Sequence

import numpy as np

from pyopt.dialects.sparse_tensor.encoding import (
    BATCH,
    LOOSE_COMPRESSED,
    SINGLETON,
    STRUCTURED,
    Encoding,
    Level,
    get_tensor_and_encoding,
)
from pyopt.dialects.sparse_tensor.eval.tensors import compute_level_shape, get_level_maps
from pyopt.dialects.sparse_tensor.storage_layout import COORDINATES, POSITIONS, get_buffer_fields
from pyopt.interp.arrays import Array
from pyopt.interp.codecs import Data, get_codec
from pyopt.interp.errors import UndefinedBehavior, UnsupportedError
from pyopt.interp.indexing import apply_map, check_positions
from pyopt.ir.base import Type
from pyopt.ir.types import I64, VectorType


def _get_supported_encoding(type: Type) -> Encoding:
    encoding = get_tensor_and_encoding(type)[1]
    if encoding.slices or any(level.format in (BATCH, STRUCTURED) for level in encoding.levels):
        raise UnsupportedError("exposes the storage of a slice, a batch level or a structured level")
    return encoding


class LevelStorage:
    """The positions and coordinates of `levels` of `sizes`. `entries` has, for each level, the coordinates of
    the elements to store.
    """

    def __init__(self, levels: Sequence[Level], sizes: list[int], entries: list[Data]) -> None:
        self.levels = levels
        self.sizes = sizes
        self.entries = entries
        self.parents = np.zeros(len(entries[0]), np.int64)  # their positions in the last level built
        self.prefixes: Data = np.zeros((1, 0), np.int64)  # the coordinates of each position in that level
        self.positions: dict[int, Data] = {}
        self.coordinates: dict[int, Data] = {}
        for index, level in enumerate(levels):
            if level.is_dense:
                self._add_dense_level(index)
            elif level.has_positions:
                end = next(
                    (n for n in range(index + 1, len(levels)) if levels[n].format != SINGLETON), len(levels)
                )
                self._add_compressed_levels(index, end, level.format == LOOSE_COMPRESSED)

    def _add_dense_level(self, level: int) -> None:
        size = self.sizes[level]
        coordinates = np.tile(np.arange(size), len(self.prefixes))
        self.prefixes = np.column_stack([np.repeat(self.prefixes, size, axis=0), coordinates])
        self.parents = self.parents * size + self.entries[level]

    def _add_compressed_levels(self, start: int, end: int, is_loose: bool) -> None:
        """Add the compressed level `start`, and the singleton levels after it up to `end`."""
        rows = np.column_stack([self.parents, *self.entries[start:end]])
        rows, self.parents = np.unique(rows, axis=0, return_inverse=True)
        positions = np.searchsorted(rows[:, 0], np.arange(len(self.prefixes) + 1))
        self.positions[start] = np.repeat(positions, 2)[1:] if is_loose else positions
        self.coordinates.update(zip(range(start, end), rows.T[1:]))
        self.prefixes = np.column_stack([self.prefixes[rows[:, 0]], rows[:, 1:]])


class TensorStorage(LevelStorage):
    """The storage of the nonzero elements of `array`. `indices` locates the stored elements in it."""

    def __init__(self, type: Type, array: Array) -> None:
        encoding = _get_supported_encoding(type)
        to_levels, to_dims = get_level_maps(encoding)
        nonzero = np.nonzero((get_codec(type).to_numbers(array.data) != 0) | array.mask)
        sizes = compute_level_shape(encoding, array.shape)
        super().__init__(encoding.levels, sizes, apply_map(to_levels, list(nonzero)))
        self.indices = tuple(apply_map(to_dims, list(self.prefixes.T)))


def get_storage_types(type: Type) -> list[Type]:
    """Return the types that replace the sparse `type` in a signature: its buffers, and then a vector that
    stands for its storage specifier, with the size of each level and the used length of each buffer.
    """
    fields = get_buffer_fields(type)
    specifier = VectorType.get([_get_supported_encoding(type).lvl_rank + len(fields)], I64)
    return [*[field.type for field in fields], specifier]


def pack_storage(type: Type, array: Array) -> list[Data]:
    """Return a value of each of the storage types of `type`, which together store `array`."""
    storage, buffers = TensorStorage(type, array), []
    for field in get_buffer_fields(type):
        if field.kind == POSITIONS:
            buffers.append(get_codec(field.type).from_numbers(storage.positions[field.level]))
        elif field.kind == COORDINATES:
            columns = [storage.coordinates[field.level + offset] for offset in range(field.stride)]
            buffers.append(get_codec(field.type).from_numbers(np.column_stack(columns).ravel()))
        else:
            buffers.append(array.data[storage.indices])
    specifier = np.array([*storage.sizes, *map(len, buffers)], np.int64)
    # An insertion doubles the capacity of a buffer, which must therefore not be 0.
    return [*[np.concatenate([buffer, np.zeros(1, buffer.dtype)]) for buffer in buffers], specifier]


def _read_entries(buffer: Data, indices: Data) -> Data:
    check_positions([indices], buffer.shape)
    return buffer[indices]


def unpack_storage(type: Type, values: Sequence[Data]) -> Array:
    """Return the elements that `values` store. This is the inverse of `pack_storage`."""
    encoding = _get_supported_encoding(type)
    sizes, lengths = np.split(values[-1], [encoding.lvl_rank])
    buffers: dict[tuple[str, int], Data] = {}
    for field, data, length in zip(get_buffer_fields(type), values[:-2], lengths):
        numbers = data[:length].view(f"u{data.itemsize}").astype(np.int64)
        for offset in range(field.stride):
            buffers[field.kind, field.level + offset] = numbers[offset :: field.stride]
    positions, coordinates = np.zeros(1, np.int64), list[Data]()
    for index, level in enumerate(encoding.levels):
        if level.format != SINGLETON:
            if level.is_dense:
                starts, counts = positions * sizes[index], np.full(len(positions), sizes[index])
            else:
                positions = positions * (2 if level.format == LOOSE_COMPRESSED else 1)
                starts, stops = [_read_entries(buffers[POSITIONS, index], positions + n) for n in (0, 1)]
                counts = stops - starts
                if np.any((counts < 0) | (counts > len(buffers[COORDINATES, index]))):
                    raise UndefinedBehavior(f"has invalid positions in level {index}")
            offsets = np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts)
            positions = np.repeat(starts, counts) + offsets
            coordinates = [np.repeat(column, counts) for column in coordinates]
        coordinates.append(
            offsets if level.is_dense else _read_entries(buffers[COORDINATES, index], positions)
        )
    return scatter_entries(
        type, sizes.tolist(), coordinates, _read_entries(values[-2][: lengths[-1]], positions)
    )


def scatter_entries(type: Type, sizes: Sequence[int], coordinates: Sequence[Data], values: Data) -> Array:
    """Return the tensor of `type` and level `sizes` that has `values` at the level `coordinates`."""
    check_positions(coordinates, sizes)
    to_dims = get_level_maps(get_tensor_and_encoding(type)[1])[1]
    dense = np.zeros([last + 1 for last in apply_map(to_dims, [size - 1 for size in sizes])], values.dtype)
    dense[tuple(apply_map(to_dims, coordinates))] = values
    return Array(dense)
