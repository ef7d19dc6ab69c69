"""Reading a bytecode file: its header, its sections, and the tables that the IR references."""

from pyopt.bytecode.encoding import (
    DIALECT_SECTION,
    DIALECT_VERSION_SECTION,
    DIALECT_VERSIONS_VERSION,
    ENTRY_OFFSET_SECTION,
    ENTRY_SECTION,
    IR_SECTION,
    LATEST_VERSION,
    OP_NAME_COUNT_VERSION,
    PRODUCER_NAME,
    PROPERTIES_SECTION,
    PROPERTIES_VERSION,
    RESOURCE_OFFSET_SECTION,
    RESOURCE_SECTION,
    SECTION_NAMES,
    STRING_SECTION,
)
from pyopt.bytecode.entry_reader import EntryReader
from pyopt.bytecode.ir_reader import IRReader, OpName
from pyopt.bytecode.resources import ResourceReader
from pyopt.ir.elements import Resource
from pyopt.ir.operation import Operation
from pyopt.support.source import BYTECODE_MAGIC, Source
from pyopt.syntax.file_parser import get_or_create_root
from pyopt.syntax.resources import EXTERNAL_RESOURCES


def read_bytecode(
    source: Source, allow_unregistered: bool = False, implicit_module: bool = True
) -> Operation:
    """Return the unverified top-level op of `source.bytecode`, as `parse_source` does for text.

    Raise a DiagnosticError that gives a byte offset if the file is malformed.
    """
    assert source.bytecode is not None
    reader = EntryReader(source.name, source.bytecode, allow_unregistered)
    _read_header(reader)
    sections = _read_sections(reader)
    reader.seek(sections[STRING_SECTION])
    reader.read_string_table()
    reader.seek(sections[DIALECT_SECTION])
    _read_dialects(reader)
    op_names = _read_op_names(reader)
    reader.seek(sections[ENTRY_OFFSET_SECTION])
    reader.read_entry_table(sections[ENTRY_SECTION])
    external_resources: dict[str, list[Resource]] = {}
    if RESOURCE_SECTION in sections:
        reader.seek(sections[RESOURCE_OFFSET_SECTION])
        external_resources = ResourceReader(reader, sections[RESOURCE_SECTION]).read_groups()
    property_spans: list[tuple[int, int]] = []
    if PROPERTIES_SECTION in sections:
        reader.seek(sections[PROPERTIES_SECTION])
        property_spans = _read_property_spans(reader)
    reader.seek(sections[IR_SECTION])
    block = IRReader(reader, op_names, property_spans).read_top_level_block()
    root = get_or_create_root(block, source, implicit_module)
    if external_resources:
        EXTERNAL_RESOURCES[root] = external_resources
    return root


def _read_header(reader: EntryReader) -> None:
    reader.skip(len(BYTECODE_MAGIC))
    reader.version = reader.read_varint()
    if reader.version > LATEST_VERSION:
        message = f"bytecode version {reader.version} is newer than the current version {LATEST_VERSION}"
        raise reader.create_error(message)
    if reader.read_null_terminated_string().startswith(PRODUCER_NAME):
        reader.distinct_attributes = {}


def _read_sections(reader: EntryReader) -> dict[int, tuple[int, int]]:
    """Return the span of each top-level section by ID."""
    sections: dict[int, tuple[int, int]] = {}
    while not reader.is_at_end():
        start: int = reader.position
        section_id, span = reader.read_section()
        if section_id in sections:
            raise reader.create_error(f"duplicate {SECTION_NAMES[section_id]} section", start)
        sections[section_id] = span
    required = [STRING_SECTION, DIALECT_SECTION, ENTRY_SECTION, ENTRY_OFFSET_SECTION, IR_SECTION]
    if reader.version >= PROPERTIES_VERSION:
        required.append(PROPERTIES_SECTION)
    if RESOURCE_SECTION in sections or RESOURCE_OFFSET_SECTION in sections:
        required += [RESOURCE_SECTION, RESOURCE_OFFSET_SECTION]
    for section_id in required:
        if section_id not in sections:
            raise reader.create_error(f"missing {SECTION_NAMES[section_id]} section", reader.position)
    return sections


def _read_dialects(reader: EntryReader) -> None:
    for _ in range(reader.read_count()):
        index = reader.read_varint()
        if reader.version < DIALECT_VERSIONS_VERSION:
            reader.dialects.append(reader.get_string(index))
        else:
            reader.dialects.append(reader.get_string(index >> 1))
            if index & 1:  # none of py-opt's dialects is versioned
                reader.read_nested_section(DIALECT_VERSION_SECTION)


def _read_op_names(reader: EntryReader) -> list[OpName]:
    if reader.version >= OP_NAME_COUNT_VERSION:
        reader.read_count()
    names = []
    while not reader.is_at_end():
        dialect = reader.read_dialect()
        for _ in range(reader.read_count()):
            index = reader.read_varint()
            if reader.version < PROPERTIES_VERSION:
                names.append(OpName(dialect, reader.get_string(index), False))
            else:
                names.append(OpName(dialect, reader.get_string(index >> 1), index & 1 == 1))
    return names


def _read_property_spans(reader: EntryReader) -> list[tuple[int, int]]:
    spans = []
    for _ in range(0 if reader.is_at_end() else reader.read_count()):
        byte_count = reader.read_varint()
        start = reader.skip(byte_count)
        spans.append((start, start + byte_count))
    reader.expect_end("the properties section")
    return spans
