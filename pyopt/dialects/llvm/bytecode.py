"""The bytecode encoding of the llvm dialect: native properties, debug information and loop annotations."""

from typing import Final

from pyopt.bytecode.dialect_encoding import DialectEncoding
from pyopt.bytecode.entry_reader import EntryReader
from pyopt.bytecode.entry_writer import EntryWriter
from pyopt.bytecode.properties import NATIVE_I32, REQUIRED_ATTRIBUTE, Property, override_properties
from pyopt.ir.base import Attribute, DialectAttr
lazy from pyopt.dialects.llvm.bytecode_attributes import read_metadata, write_metadata

override_properties("llvm.add llvm.sub llvm.mul llvm.shl llvm.trunc", [Property("overflowFlags", NATIVE_I32)])
override_properties("llvm.getelementptr", [Property("noWrapFlags", NATIVE_I32)])
override_properties(
    "llvm.call llvm.call_intrinsic llvm.invoke llvm.intr.assume",
    [Property("op_bundle_sizes", REQUIRED_ATTRIBUTE)],
)


def _read_attribute(reader: EntryReader, code: int) -> Attribute | None:
    return read_metadata(reader, code)


def _write_attribute(writer: EntryWriter, attr: Attribute) -> bool:
    """Write `attr` if it has a binary encoding. The name is tested first, to load no unused definitions."""
    is_metadata = isinstance(attr, DialectAttr) and attr.get_mnemonic().startswith(("llvm.di_", "llvm.loop_"))
    return is_metadata and write_metadata(writer, attr)


ENCODING: Final = DialectEncoding("llvm", read_attribute=_read_attribute, write_attribute=_write_attribute)
