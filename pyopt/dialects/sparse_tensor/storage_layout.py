"""The buffers that store a sparse tensor, in the order in which functions pass them."""

from typing import Final

from pyopt.dialects.sparse_tensor.encoding import Encoding, get_tensor_and_encoding
from pyopt.ir.base import Type
from pyopt.ir.types import DYNAMIC, MemRefType

# The kinds of buffers, named as the storage specifier names their sizes.
POSITIONS: Final = "pos_mem_sz"
COORDINATES: Final = "crd_mem_sz"
VALUES: Final = "val_mem_sz"


class BufferField:
    """One buffer. It interleaves the coordinates of `stride` levels from `level` on; VALUES has level -1."""

    __slots__ = ("kind", "level", "stride", "type")

    def __init__(self, kind: str, level: int, stride: int, type: MemRefType) -> None:
        self.kind = kind
        self.level = level
        self.stride = stride
        self.type = type


def list_buffer_keys(encoding: Encoding) -> list[tuple[str, int]]:
    """Return the kind and the level of each buffer."""
    keys = []
    for index, level in enumerate(encoding.levels):
        if level.has_positions:
            keys.append((POSITIONS, index))
        if not level.is_dense and not encoding.has_interleaved_coordinates(index):
            keys.append((COORDINATES, index))
    return [*keys, (VALUES, -1)]


def get_buffer_index(encoding: Encoding, kind: str, level: int) -> int | None:
    """Return the index of the buffer that holds the `kind` of `level`, or None if that level has none."""
    while kind == COORDINATES and encoding.has_interleaved_coordinates(level):
        level -= 1
    keys = list_buffer_keys(encoding)
    return keys.index((kind, level)) if (kind, level) in keys else None


def get_buffer_fields(type: Type) -> list[BufferField]:
    """Return the buffers of the sparse tensor `type`."""
    tensor, encoding = get_tensor_and_encoding(type)
    shape = [*encoding.get_level_shape(tensor.shape)[: encoding.batch_rank], DYNAMIC]
    elements = {
        POSITIONS: encoding.position_type,
        COORDINATES: encoding.coordinate_type,
        VALUES: tensor.element,
    }
    fields = []
    for kind, level in list_buffer_keys(encoding):
        end = level + 1
        while kind == COORDINATES and end < encoding.lvl_rank and encoding.has_interleaved_coordinates(end):
            end += 1
        fields.append(BufferField(kind, level, end - level, MemRefType.get(shape, elements[kind])))
    return fields
