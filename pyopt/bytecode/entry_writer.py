"""Writing references to strings, attributes and types. An entry is encoded at its first use."""

from collections.abc import Sequence

from pyopt.bytecode.byte_writer import ByteWriter
from pyopt.bytecode.dialect_encoding import load_dialect_encoding
from pyopt.ir.attributes import OpaqueAttr, StringAttr
from pyopt.ir.base import (
    Attribute,
    AttributePrinter,
    DialectAttr,
    DialectType,
    PrintOptions,
    Type,
    TypeOrAttribute,
)
from pyopt.ir.elements import Resource
from pyopt.ir.locations import Location
from pyopt.ir.types import OpaqueType
from pyopt.support.source import encode_text


def get_or_add_index[K](indices: dict[K, int], key: K) -> int:
    """Return the index of `key` in a table that numbers its keys in the order of insertion."""
    return indices.setdefault(key, len(indices))


class DialectGroups:
    """A list of integers, stored as runs that belong to one dialect each."""

    def __init__(self) -> None:
        self.groups: list[tuple[str, list[int]]] = []
        self.last_dialect = ""
        self.last_group: list[int] = []

    def append(self, dialect: str, item: int) -> None:
        if not self.last_group or dialect != self.last_dialect:
            self.last_dialect, self.last_group = dialect, []
            self.groups.append((dialect, self.last_group))
        self.last_group.append(item)

    def write(self, writer: ByteWriter, dialect_indices: dict[str, int]) -> None:
        for dialect, items in self.groups:
            writer.write_varint(get_or_add_index(dialect_indices, dialect))
            writer.write_varint(len(items))
            for item in items:
                writer.write_varint(item)


class EntryTable:
    """The attributes or the types of a file. An entry follows those that it references."""

    def __init__(self) -> None:
        self.indices: dict[TypeOrAttribute, int] = {}
        self.flagged_sizes = DialectGroups()
        self.contents = ByteWriter()


def _get_dialect_name(value: TypeOrAttribute) -> str:
    if isinstance(value, (DialectAttr, DialectType)):
        return value.get_mnemonic().partition(".")[0]
    return value.dialect if isinstance(value, (OpaqueAttr, OpaqueType)) else "builtin"


class Tables:
    """What the IR of a file references by index."""

    def __init__(self, version: int) -> None:
        self.version = version
        self.strings: dict[str, int] = {}
        self.dialects: dict[str, int] = {"builtin": 0}
        self.resources: dict[Resource, int] = {}
        self.attributes = EntryTable()
        self.types = EntryTable()
        self.string_attribute_indices: dict[str, int] = {}  # a cache, since each location names its file
        self.printer = AttributePrinter(PrintOptions())  # numbers distinct attributes for the whole file

    def get_attribute_index(self, attr: Attribute) -> int:
        if isinstance(attr, Location):
            attr = attr.resolve()
        index = self.attributes.indices.get(attr)
        return self._add_entry(self.attributes, attr) if index is None else index

    def get_type_index(self, type: Type) -> int:
        index = self.types.indices.get(type)
        return self._add_entry(self.types, type) if index is None else index

    def _add_entry(self, table: EntryTable, value: TypeOrAttribute) -> int:
        dialect = _get_dialect_name(value)
        encoding = load_dialect_encoding(dialect)
        writer = EntryWriter(self)
        if isinstance(value, Attribute):
            is_binary = encoding.write_attribute is not None and encoding.write_attribute(writer, value)
        else:
            assert isinstance(value, Type)
            is_binary = encoding.write_type is not None and encoding.write_type(writer, value)
        if not is_binary:
            writer.write_null_terminated_string(self.printer.format(value))
            while self.printer.resources:
                resource = self.printer.resources.pop()
                assert isinstance(resource, Resource)
                get_or_add_index(self.resources, resource)
        table.flagged_sizes.append(dialect, writer.get_size() << 1 | (1 if is_binary else 0))
        table.contents.write_contents(writer)
        index = table.indices[value] = len(table.indices)
        return index

    def encode_entries(self) -> tuple[ByteWriter, ByteWriter]:
        """Return the contents of the entry offset section and of the entry section."""
        offsets, contents = ByteWriter(), ByteWriter()
        offsets.write_varint(len(self.attributes.indices))
        offsets.write_varint(len(self.types.indices))
        for table in (self.attributes, self.types):
            table.flagged_sizes.write(offsets, self.dialects)
            contents.write_contents(table.contents)
        return offsets, contents

    def encode_strings(self) -> ByteWriter:
        writer = ByteWriter()
        strings = [encode_text(string) + b"\0" for string in self.strings]
        writer.write_varint(len(strings))
        for string in reversed(strings):
            writer.write_varint(len(string))
        writer.write_buffer(memoryview(b"".join(strings)))
        return writer


class EntryWriter(ByteWriter):
    """A buffer that adds what it references to `tables`."""

    def __init__(self, tables: Tables) -> None:
        super().__init__()
        self.tables = tables

    def write_string(self, string: str) -> None:
        self.write_varint(get_or_add_index(self.tables.strings, string))

    def write_attribute(self, attr: Attribute) -> None:
        self.write_varint(self.tables.get_attribute_index(attr))

    def write_attributes(self, attrs: Sequence[Attribute]) -> None:
        self.write_varint(len(attrs))
        for attr in attrs:
            self.write_attribute(attr)

    def write_optional_attribute(self, attr: Attribute | None) -> None:
        self.write_varint(0 if attr is None else self.tables.get_attribute_index(attr) << 1 | 1)

    def write_string_attribute(self, string: str) -> None:
        indices = self.tables.string_attribute_indices
        index = indices.get(string)
        if index is None:
            index = indices[string] = self.tables.get_attribute_index(StringAttr.get(string))
        self.write_varint(index)

    def write_type(self, type: Type) -> None:
        self.write_varint(self.tables.get_type_index(type))

    def write_types(self, types: Sequence[Type]) -> None:
        self.write_varint(len(types))
        for type in types:
            self.write_type(type)
