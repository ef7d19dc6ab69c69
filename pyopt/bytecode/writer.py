"""Writing a bytecode file."""

from pyopt import __version__
from pyopt.bytecode.byte_writer import ByteWriter
from pyopt.bytecode.encoding import (
    DIALECT_SECTION,
    DIALECT_VERSIONS_VERSION,
    ENTRY_OFFSET_SECTION,
    ENTRY_SECTION,
    IR_SECTION,
    LATEST_VERSION,
    OP_NAME_COUNT_VERSION,
    PRODUCER_NAME,
    PROPERTIES_SECTION,
    PROPERTIES_VERSION,
    STRING_SECTION,
)
from pyopt.bytecode.entry_writer import DialectGroups, Tables, get_or_add_index
from pyopt.bytecode.ir_writer import IRWriter
from pyopt.bytecode.resources import ResourceWriter
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.view import View
from pyopt.support.source import BYTECODE_MAGIC


def write_bytecode(
    root: Operation, version: int | None = None, elide_resources: bool = False
) -> list[memoryview]:
    """Return the file for `root` in format `version`, by default the latest, as chunks that share weights.

    With `elide_resources`, resources are declared without their data.
    """
    version = LATEST_VERSION if version is None else version
    if not 0 <= version <= LATEST_VERSION:
        raise root.create_error(
            f"unsupported version requested {version}, must be in range [0, {LATEST_VERSION}]"
        )
    file = ByteWriter()
    file.write_buffer(memoryview(BYTECODE_MAGIC))
    file.write_varint(version)
    file.write_null_terminated_string(f"{PRODUCER_NAME} {__version__}")

    # Encoding a section adds to the tables of those that are encoded after it.
    tables = Tables(version)
    ir_writer = IRWriter(tables, root)
    ir = ir_writer.encode_ir()
    entry_offsets, entries = tables.encode_entries()
    file.write_section(DIALECT_SECTION, _encode_dialects(tables, list(ir_writer.op_encodings)))
    file.write_section(ENTRY_OFFSET_SECTION, entry_offsets)
    file.write_section(ENTRY_SECTION, entries)
    file.write_section(IR_SECTION, ir)
    ResourceWriter(tables, root, elide_resources).write_sections(file)
    file.write_section(STRING_SECTION, tables.encode_strings())
    if version >= PROPERTIES_VERSION:
        file.write_section(PROPERTIES_SECTION, _encode_properties(list(ir_writer.properties)))
    file.flush()
    return file.chunks


def _encode_dialects(tables: Tables, kinds: list[OpDef[View]]) -> ByteWriter:
    """Encode the names of the dialects, and then those of the ops `kinds`."""
    groups = DialectGroups()
    for kind in kinds:
        index = get_or_add_index(tables.strings, kind.name.partition(".")[2])
        if tables.version >= PROPERTIES_VERSION:
            index = index << 1 | (0 if kind.traits & Trait.UNREGISTERED else 1)
        groups.append(kind.dialect, index)
    op_names = ByteWriter()
    groups.write(op_names, tables.dialects)

    writer = ByteWriter()
    writer.write_varint(len(tables.dialects))
    for dialect in tables.dialects:
        index = get_or_add_index(tables.strings, dialect)
        writer.write_varint(index << 1 if tables.version >= DIALECT_VERSIONS_VERSION else index)
    if tables.version >= OP_NAME_COUNT_VERSION:
        writer.write_varint(len(kinds))
    writer.write_contents(op_names)
    return writer


def _encode_properties(properties: list[bytes]) -> ByteWriter:
    writer = ByteWriter()
    writer.write_varint(len(properties))
    for encoded in properties:
        writer.write_blob(memoryview(encoded))
    return writer
