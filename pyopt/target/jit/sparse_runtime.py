"""The part of MLIR's sparse tensor library that compiled kernels call in a semantic check.

Only the child process imports this. A tensor is an integer handle, which the program takes for a pointer.
Files, assembled buffers, batch levels and structured levels are not supported.
"""

import ctypes
import os
import re
from collections.abc import Callable, Sequence
from ctypes import c_int64, c_uint32, c_void_p
from functools import partial
from itertools import count
from typing import Any, Final

import numpy as np

from pyopt.dialects.sparse_tensor.encoding import COMPRESSED, DENSE, LOOSE_COMPRESSED, SINGLETON, Level
from pyopt.dialects.sparse_tensor.eval.storage_format import LevelStorage
from pyopt.target.jit.abi import Data, read_descriptor
from pyopt.target.jit.isolation import UNSUPPORTED_STATUS
from pyopt.target.jit.runtime import Utility

_FORMATS: Final = {0x01: DENSE, 0x04: COMPRESSED, 0x08: SINGLETON, 0x10: LOOSE_COMPRESSED}  # from bit 16 on
_VALUE_DTYPES: Final = (None, "f8", "f4", "f2", "u2", "i8", "i4", "i2", "i1", "c16", "c8")  # by type code
_CREATE_EMPTY: Final = 0
_SORT_IN_PLACE: Final = 3
_INDEX: Final = np.dtype(np.int64)
_NAME: Final = re.compile(r"_mlir_ciface_(sparse(?:Positions|Coordinates(?:Buffer)?)|[a-z]+[A-Z][a-z]+)(\w+)")


class _Tensor:
    """A tensor whose buffers are built from its entries when they are first read after an insertion."""

    def __init__(self, formats: Sequence[str], sizes: list[int], dim_sizes: list[int], dtype: Any) -> None:
        self.levels = [Level.get(format) for format in formats]
        self.sizes = sizes
        self.dim_sizes = dim_sizes
        self.dtype = np.dtype(dtype)
        self.entries: dict[tuple[int, ...], Any] = {}
        self.buffers: dict[object, Data] = {}  # the program holds pointers into these
        self._storage: LevelStorage | None = None

    def insert(self, coordinates: Sequence[int], value: Any) -> None:
        if not all(0 <= coordinate < size for coordinate, size in zip(coordinates, self.sizes)):
            os.abort()
        self.entries[tuple(coordinates)] = value
        self._storage = None

    def get_storage(self) -> LevelStorage:
        if self._storage is None:
            columns = np.array(list(self.entries), _INDEX).reshape(len(self.entries), len(self.levels)).T
            self._storage = LevelStorage(self.levels, self.sizes, list(columns))
            self.values: Data = np.zeros(len(self._storage.prefixes), self.dtype)
            self.values[self._storage.parents] = list(self.entries.values())
            self.buffers = {}
        return self._storage


_TENSORS: Final[dict[int, _Tensor]] = {}
_HANDLES: Final = count(1)


def _register_tensor(tensor: _Tensor) -> int:
    handle = next(_HANDLES)
    _TENSORS[handle] = tensor
    return handle


def _get_tensor(handle: int) -> _Tensor:
    return _TENSORS.get(handle) or os.abort()


def create_tensor(
    formats: Sequence[str], sizes: list[int], dim_sizes: list[int], coordinates: Data, values: Data
) -> int:
    """Return the handle of a tensor that has `values` at the rows of level `coordinates`."""
    tensor = _Tensor(formats, sizes, dim_sizes, values.dtype)
    tensor.entries = dict(zip(map(tuple, coordinates.tolist()), values))
    return _register_tensor(tensor)


def read_tensor(handle: int) -> tuple[list[int], Data, Data]:
    """Return the level sizes, level coordinates and values of the tensor `handle`."""
    tensor = _get_tensor(handle)
    return tensor.sizes, tensor.get_storage().prefixes, tensor.values


def _view_vector(address: int, dtype: np.dtype[Any] = _INDEX) -> Data:
    return read_descriptor(1, address).get_view(dtype)


def _create_or_sort(dim_sizes: int, sizes: int, levels: int, *arguments: int) -> int:
    *_, value_code, action, source = arguments
    if action == _SORT_IN_PLACE:  # the storage is always sorted
        return source
    formats = [_FORMATS.get(code >> 16 & 0xFFFF, "") for code in _view_vector(levels).tolist()]
    if action != _CREATE_EMPTY or not all(formats):
        os._exit(UNSUPPORTED_STATUS)
    shapes = _view_vector(sizes).tolist(), _view_vector(dim_sizes).tolist()
    return _register_tensor(_Tensor(formats, *shapes, _VALUE_DTYPES[value_code]))


def _write_descriptor(result: int, buffer: Data) -> None:
    (ctypes.c_int64 * 5).from_address(result)[:] = [0, buffer.ctypes.data, 0, len(buffer), 1]


def _get_level_buffer(function: str, width: int, result: int, handle: int, level: int) -> None:
    tensor = _get_tensor(handle)
    storage = tensor.get_storage()
    if (function, level) not in tensor.buffers:
        if function == "sparseCoordinatesBuffer":
            numbers = storage.prefixes[:, level:].ravel()
        else:
            table = storage.positions if function == "sparsePositions" else storage.coordinates
            numbers = table.get(level, np.zeros(0))
        tensor.buffers[function, level] = numbers.astype(f"u{width // 8 or 8}")
    _write_descriptor(result, tensor.buffers[function, level])


def _get_values(result: int, handle: int) -> None:
    _write_descriptor(result, read_tensor(handle)[2])


def _insert_element(handle: int, coordinates: int, value: int) -> None:
    tensor = _get_tensor(handle)
    tensor.insert(_view_vector(coordinates).tolist(), read_descriptor(0, value).get_view(tensor.dtype)[()])


def _insert_row(handle: int, coordinates: int, values: int, filled: int, added: int, size: int) -> None:
    """Insert the `size` elements of an expanded access pattern that `added` lists, and clear them."""
    tensor = _get_tensor(handle)
    prefix, row = _view_vector(coordinates).tolist()[:-1], _view_vector(values, tensor.dtype)
    columns = _view_vector(added)[:size]
    for column in columns.tolist():
        tensor.insert([*prefix, column], row[column])
    row[columns] = _view_vector(filled, np.dtype(np.uint8))[columns] = 0


def _delete_tensor(handle: int) -> None:
    _get_tensor(handle)
    del _TENSORS[handle]


_UTILITIES: Final[dict[str, Utility]] = {
    "_mlir_ciface_newSparseTensor": (_create_or_sort, c_int64, [c_void_p] * 5 + [c_uint32] * 4 + [c_int64]),
    "sparseLvlSize": (lambda handle, level: _get_tensor(handle).sizes[level], c_int64, [c_int64] * 2),
    "sparseDimSize": (lambda handle, dim: _get_tensor(handle).dim_sizes[dim], c_int64, [c_int64] * 2),
    "endLexInsert": (lambda handle: None, None, [c_int64]),
    "delSparseTensor": (_delete_tensor, None, [c_int64]),
}
_TYPED_FUNCTIONS: Final[dict[str, tuple[Callable[..., None], int]]] = {
    "sparseValues": (_get_values, 2),
    "lexInsert": (_insert_element, 3),
    "expInsert": (_insert_row, 6),
}
"""The functions whose names end in an element type, with their parameter counts."""


def find_utility(name: str) -> Utility | None:
    match = _NAME.fullmatch(name)
    if name in _UTILITIES or match is None:
        return _UTILITIES.get(name)
    if match[1] in _TYPED_FUNCTIONS:
        function, parameter_count = _TYPED_FUNCTIONS[match[1]]
        return function, None, [c_int64] * parameter_count
    if match[1].startswith("sparse") and match[2].isdigit():
        return partial(_get_level_buffer, match[1], int(match[2])), None, [c_int64] * 3
    return None
