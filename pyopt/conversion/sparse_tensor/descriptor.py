"""The descriptor of a sparse tensor under direct code generation: its buffers and its storage specifier."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.arith.ops import DIVUI
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.memref.build import create_subview
from pyopt.dialects.sparse_tensor import storage
from pyopt.dialects.sparse_tensor.encoding import COMPRESSED, DENSE, LOOSE_COMPRESSED, get_tensor_and_encoding
from pyopt.dialects.sparse_tensor.storage_layout import (
    COORDINATES,
    POSITIONS,
    VALUES,
    get_buffer_fields,
    get_buffer_index,
)
from pyopt.dialects.sparse_tensor.types import StorageSpecifierType
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.base import Type
from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.types import DYNAMIC, INDEX
from pyopt.ir.values import Value
from pyopt.transforms.sparse_tensor.builder import Builder

LEVEL_SIZE: Final = "lvl_sz"
_INITIAL_CAPACITY: Final = 16


def get_field_types(type: Type) -> list[Type]:
    """Return the types of the values that stand for a sparse tensor of `type`."""
    specifier = StorageSpecifierType.get(get_tensor_and_encoding(type)[1])
    return [*[field.type for field in get_buffer_fields(type)], specifier]


def emit_prefix(b: Builder, buffer: Value, size: Value) -> Value:
    """Return the first `size` elements of `buffer`. A batched buffer has no spare capacity."""
    if get_memref_type(buffer).rank > 1:
        return buffer
    type = get_memref_type(buffer).with_shape([DYNAMIC])
    return b.rw.build_value(
        memref.SUBVIEW, [type], source=buffer, **SliceParameters([0], [size], [1]).get_fields()
    )


class Descriptor:
    """The `fields` of a tensor of `type`. The methods that change the tensor update them.

    A buffer is named by its kind and its level. The specifier holds the number of its elements in use.
    """

    def __init__(self, b: Builder, type: Type, fields: Sequence[Value]) -> None:
        self.b = b
        self.type, self.encoding = get_tensor_and_encoding(type)
        self.fields = list(fields)

    def _get_index(self, kind: str, level: int) -> int:
        index = get_buffer_index(self.encoding, kind, level)
        if index is None:
            label = "positions" if kind == POSITIONS else "coordinates"
            raise create_error_at(self.b.rw.loc, f"level {level} of '{self.type}' stores no {label}")
        return index

    def get_buffer(self, kind: str, level: int = -1) -> Value:
        return self.fields[self._get_index(kind, level)]

    def get_stride(self, level: int) -> int:
        """Return the number of levels that share the coordinate buffer of `level`."""
        return get_buffer_fields(self.type)[self._get_index(COORDINATES, level)].stride

    def get_size(self, kind: str, level: int = -1) -> Value:
        return self.b.rw.build_value(
            storage.SPECIFIER_GET,
            [INDEX],
            specifier=self.fields[-1],
            specifier_kind=kind,
            level=None if level < 0 else level,
        )

    def set_size(self, kind: str, level: int, size: Value) -> None:
        specifier = self.fields[-1]
        self.fields[-1] = self.b.rw.build_value(
            storage.SPECIFIER_SET,
            [specifier.type],
            specifier=specifier,
            specifier_kind=kind,
            level=None if level < 0 else level,
            value=size,
        )

    def emit_used_part(self, kind: str, level: int = -1) -> Value:
        return emit_prefix(self.b, self.get_buffer(kind, level), self.get_size(kind, level))

    def emit_coordinates(self, level: int) -> Value:
        """Return the coordinates of `level`, as a strided view if they are interleaved with others."""
        b, field = self.b, get_buffer_fields(self.type)[self._get_index(COORDINATES, level)]
        if field.stride == 1:
            return self.emit_used_part(COORDINATES, level)
        stride = b.index(field.stride)
        count = b.binary(DIVUI, self.get_size(COORDINATES, field.level), stride)
        parameters = SliceParameters([b.index(level - field.level)], [count], [stride])
        return create_subview(b.rw, self.get_buffer(COORDINATES, level), parameters)

    def append(self, kind: str, level: int, value: Value, count: Value | None = None) -> None:
        """Append `value` to a buffer, `count` times."""
        index = self._get_index(kind, level)
        buffer, size = self.fields[index], self.get_size(kind, level)
        value = self.b.cast(value, buffer.type.get_element_type_or_self())
        push = self.b.rw.build(
            storage.PUSH_BACK, [buffer.type, INDEX], size=size, buffer=buffer, value=value, count=count
        )
        self.fields[index] = push.new_buffer
        self.set_size(kind, level, push.new_size)

    def append_empty_subtree(self, first_level: int) -> None:
        """Append what the levels from `first_level` on store for a parent entry that has no children yet."""
        b = self.b
        count = b.index(1)
        for index in range(first_level, self.encoding.lvl_rank):
            level = self.encoding.levels[index]
            if level.has_positions:
                zero = b.zero(self.encoding.position_type)
                self.append(
                    POSITIONS,
                    index,
                    zero,
                    b.multiply(count, 2) if level.format == LOOSE_COMPRESSED else count,
                )
            if not level.is_dense:
                return
            count = b.multiply(count, self.get_size(LEVEL_SIZE, index))
        self.append(VALUES, -1, b.zero(self.type.element), count)

    def _emit_capacities(self, level_sizes: list[Value], size_hint: Value | None) -> dict[str, Value]:
        b, encoding = self.b, self.encoding
        if encoding.is_all_dense:
            count = level_sizes[0]
            for size in level_sizes[1:]:
                count = b.multiply(count, size)
            return {VALUES: count}
        if size_hint is None:
            return dict.fromkeys((POSITIONS, COORDINATES, VALUES), b.index(_INITIAL_CAPACITY))
        if encoding.interleaved_start == 0:
            return {
                POSITIONS: b.index(2),
                COORDINATES: b.multiply(encoding.lvl_rank, size_hint),
                VALUES: size_hint,
            }
        if [level.format for level in encoding.levels] == [DENSE, COMPRESSED]:
            return {POSITIONS: b.add(size_hint, 1), COORDINATES: size_hint, VALUES: size_hint}
        return dict.fromkeys((POSITIONS, COORDINATES), b.index(_INITIAL_CAPACITY)) | {VALUES: size_hint}

    def append_specifier(self, source: Value | None = None) -> None:
        type = StorageSpecifierType.get(self.encoding)
        self.fields.append(self.b.rw.build_value(storage.SPECIFIER_INIT, [type], source=source))

    def allocate(self, level_sizes: list[Value], size_hint: Value | None, initializes_buffers: bool) -> None:
        """Set `fields` to those of a new, empty tensor that is expected to get `size_hint` entries."""
        b = self.b
        if self.encoding.batch_rank:
            raise create_error_at(b.rw.loc, f"cannot allocate '{self.type}', which has batch levels")
        capacities = self._emit_capacities(level_sizes, size_hint)
        self.fields = []
        for field in get_buffer_fields(self.type):
            self.fields.append(b.allocate(capacities[field.kind], field.type.element))
            if initializes_buffers:
                b.fill_with_zero(self.fields[-1])
        self.append_specifier()
        zero = b.zero(self.encoding.position_type)
        for index, level in enumerate(self.encoding.levels):
            self.set_size(LEVEL_SIZE, index, level_sizes[index])
            if level.has_positions:
                self.append(POSITIONS, index, zero)
        self.append_empty_subtree(0)
