"""The resource sections: the blobs of `dense_resource` attributes, and external resources."""

from typing import Final

from pyopt.bytecode.byte_writer import ByteWriter
from pyopt.bytecode.encoding import RESOURCE_OFFSET_SECTION, RESOURCE_SECTION
from pyopt.bytecode.entry_reader import EntryReader
from pyopt.bytecode.entry_writer import EntryWriter, Tables
from pyopt.ir.attributes import StringAttr
from pyopt.ir.base import is_bare_identifier, quote_string
from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.elements import Resource
from pyopt.ir.operation import Operation
from pyopt.syntax.file_parser import parse_attribute
from pyopt.syntax.resources import EXTERNAL_RESOURCES

_BLOB: Final = 0
_BOOLEAN: Final = 1
_STRING: Final = 2
_KIND_COUNT: Final = 3

_MAX_ALIGNMENT: Final = 1 << 16  # of a blob in the output, which is padded to it


class ResourceReader:
    """Reads the offset section at the cursor, and each value from `value_span`."""

    def __init__(self, reader: EntryReader, value_span: tuple[int, int]) -> None:
        self.reader = reader
        self.value_offset = value_span[0]
        self.value_end = value_span[1]

    def read_groups(self) -> dict[str, list[Resource]]:
        """Add the dialect resources to the reader's tables, and return the external ones by group."""
        reader = self.reader
        external: dict[str, list[Resource]] = {}
        for _ in range(reader.read_count()):
            group = reader.read_string()
            if not is_bare_identifier(group):
                raise reader.create_error(f"invalid name {quote_string(group)} of a resource group")
            resources = [self._read_resource(True) for _ in range(reader.read_count())]
            external.setdefault(group, []).extend(resources)
        while not reader.is_at_end():
            dialect = reader.read_dialect()
            if dialect != "builtin":
                raise reader.create_error(f"unexpected resources for dialect '{dialect}'")
            for _ in range(reader.read_count()):
                resource = self._read_resource(False)
                while resource.name in reader.resources_by_name:
                    resource.name += f"_{len(reader.resources)}"
                reader.resources_by_name[resource.name] = resource
                reader.resources.append(resource)
        return external

    def _read_resource(self, is_external: bool) -> Resource:
        reader = self.reader
        resource = Resource(reader.read_string())
        start = self.value_offset
        self.value_offset += reader.read_varint()
        if self.value_offset > self.value_end:
            raise reader.create_error(f"resource '{resource.name}' extends past the end of its section")
        kind = reader.check_index(reader.read_byte(), _KIND_COUNT if is_external else 1, "resource kind")
        if self.value_offset == start:  # only declared
            return resource
        remaining_span = (int(reader.position), int(reader.end))
        reader.seek((start, self.value_offset))
        if kind == _BLOB:
            alignment, byte_count = reader.read_varint(), reader.read_varint()
            reader.skip_padding(alignment or 1)
            resource.set_blob(alignment, reader.read_buffer(byte_count))
        elif kind == _BOOLEAN:
            resource.literal = "true" if reader.read_byte() else "false"
        else:
            resource.literal = quote_string(reader.read_string())
        reader.expect_end(f"resource '{resource.name}'")
        reader.seek(remaining_span)
        return resource


class ResourceWriter:
    """Encodes the resources of the file whose top-level op is `root`."""

    def __init__(self, tables: Tables, root: Operation, elide_data: bool) -> None:
        self.tables = tables
        self.root = root
        self.elide_data = elide_data
        self.offsets = EntryWriter(tables)
        self.values = EntryWriter(tables)
        self.max_alignment = 1

    def write_sections(self, file: ByteWriter) -> None:
        external = {} if self.elide_data else EXTERNAL_RESOURCES.get(self.root, {})
        self.offsets.write_varint(len(external))
        for group, resources in external.items():
            self.offsets.write_string(group)
            self._write_group(resources)
        if self.tables.resources:
            self.offsets.write_varint(self.tables.dialects["builtin"])
            self._write_group(list(self.tables.resources))
        file.write_section(RESOURCE_OFFSET_SECTION, self.offsets)
        file.write_section(RESOURCE_SECTION, self.values, self.max_alignment)

    def _write_group(self, resources: list[Resource]) -> None:
        self.offsets.write_varint(len(resources))
        for resource in resources:
            start = self.values.get_size()
            kind = self._write_value(resource) if resource.is_defined and not self.elide_data else _BLOB
            self.offsets.write_string(resource.name)
            self.offsets.write_varint(self.values.get_size() - start)
            self.offsets.write_byte(kind)

    def _write_value(self, resource: Resource) -> int:
        """Write the value of `resource`, and return its kind."""
        values = self.values
        blob = resource.get_blob()
        if blob is None:
            value = parse_attribute(resource.literal)
            if isinstance(value, StringAttr):
                values.write_string(value.value)
                return _STRING
            values.write_byte(1 if value.get_int_value() else 0)
            return _BOOLEAN
        alignment, data = max(blob[0], 1), blob[1]
        if alignment > _MAX_ALIGNMENT:
            message = f"the alignment {alignment} of resource '{resource.name}' exceeds the limit"
            raise create_error_at(self.root.loc, f"{message} of {_MAX_ALIGNMENT} bytes")
        self.max_alignment = max(self.max_alignment, alignment)
        values.write_varint(alignment)
        values.write_varint(len(data))
        values.write_padding(alignment)
        values.write_buffer(data)
        return _BLOB
