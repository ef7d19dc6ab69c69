"""How each back end of the sparsifier passes a sparse tensor to and from a function."""

from collections.abc import Sequence

import numpy as np

from pyopt.dialects.llvm.types import PTR
from pyopt.dialects.sparse_tensor.eval import storage_format
from pyopt.interp.arrays import Array
from pyopt.interp.codecs import Data, get_codec
from pyopt.ir.base import Type
from pyopt.target.jit.session import NativeSession


class BufferConvention:
    """That of direct code generation: the buffers, and then the storage specifier."""

    def get_types(self, type: Type) -> list[Type]:
        return storage_format.get_storage_types(type)

    def pack(self, type: Type, array: Array) -> list[Data]:
        return storage_format.pack_storage(type, array)

    def unpack(self, type: Type, values: Sequence[Data]) -> Array:
        return storage_format.unpack_storage(type, values)


class HandleConvention(BufferConvention):
    """That of the runtime library: a pointer, which is a handle of `sparse_runtime` in `session`."""

    def __init__(self, session: NativeSession) -> None:
        self.session = session

    def get_types(self, type: Type) -> list[Type]:
        return [PTR]

    def pack(self, type: Type, array: Array) -> list[Data]:
        storage = storage_format.TensorStorage(type, array)
        formats = [level.format for level in storage.levels]
        arguments = (formats, storage.sizes, list(array.shape), storage.prefixes, array.data[storage.indices])
        return [np.array(self.session.send_request("create_sparse_tensor", *arguments))]

    def unpack(self, type: Type, values: Sequence[Data]) -> Array:
        sizes, coordinates, elements = self.session.send_request("read_sparse_tensor", int(values[0]))
        elements = elements.view(get_codec(type).dtype)
        return storage_format.scatter_entries(type, sizes, list(coordinates.T), elements)
