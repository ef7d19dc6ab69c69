"""The layout of an op's properties, which is derived from its schema.

Attributes come first, sorted by name; those that are optional or have a default carry a presence flag.
Native values follow, and segment sizes are last. A dialect's `bytecode` module registers the exceptions.
"""

from typing import Final

from pyopt.bytecode.dialect_encoding import load_dialect_encoding
from pyopt.bytecode.encoding import NATIVE_SEGMENT_SIZES_VERSION
from pyopt.bytecode.entry_reader import EntryReader
from pyopt.bytecode.entry_writer import EntryWriter
from pyopt.ir.attributes import FALSE, UNIT, DenseArrayAttr, IntegerAttr, get_segment_sizes_attr
from pyopt.ir.base import Attribute
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.fields import SEGMENT_SIZES, SINGLE
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.types import I32
from pyopt.ir.view import View

REQUIRED_ATTRIBUTE: Final = 0
OPTIONAL_ATTRIBUTE: Final = 1
UNSUPPORTED_ATTRIBUTE: Final = 2  # an optional attribute that MLIR's op has and py-opt's lacks
NATIVE_I32: Final = 3
NATIVE_FLAG: Final = 4  # a byte, which stands for `unit` or `false`
NATIVE_SEGMENT_SIZES: Final = 5

_MAX_SPARSE_INDEX_WIDTH: Final = 8


class Property:
    """How the inherent attribute `key` is stored. `length` is the number of segments, if it holds sizes."""

    def __init__(self, key: str, storage: int, length: int = 0) -> None:
        self.key = key
        self.storage = storage
        self.length = length


_OVERRIDES: Final[dict[str, list[Property]]] = {}


def override_properties(op_names: str, properties: list[Property]) -> None:
    """Store `properties` as given, not as the schema implies, in each of the space-separated `op_names`."""
    for name in op_names.split():
        _OVERRIDES[name] = properties


def get_property_layout(kind: OpDef[View], version: int) -> list[Property]:
    """Return the properties of a registered `kind` in the order in which format `version` stores them."""
    load_dialect_encoding(kind.dialect)
    properties: dict[str, Property] = {}
    for prop in kind.schema.props:
        is_required = prop.arity == SINGLE and prop.default is None
        properties[prop.key] = Property(prop.key, REQUIRED_ATTRIBUTE if is_required else OPTIONAL_ATTRIBUTE)
    if kind.is_segmented:
        properties[SEGMENT_SIZES] = Property(SEGMENT_SIZES, NATIVE_SEGMENT_SIZES, len(kind.schema.operands))
    for override in _OVERRIDES.get(kind.name, []):
        properties[override.key] = override
    layout = [properties[key] for key in sorted(properties)]
    if version < NATIVE_SEGMENT_SIZES_VERSION:
        layout = [Property(item.key, REQUIRED_ATTRIBUTE) if item.length else item for item in layout]
    return sorted(layout, key=lambda item: max(item.storage, UNSUPPORTED_ATTRIBUTE))


def read_properties(reader: EntryReader, op_name: str, layout: list[Property]) -> DictionaryAttr:
    """Read the properties in `layout`. The verifier checks their classes."""
    entries: dict[str, Attribute] = {}
    for item in layout:
        attr: Attribute | None
        if item.storage == REQUIRED_ATTRIBUTE:
            attr = reader.read_attribute()
        elif item.storage == NATIVE_SEGMENT_SIZES:
            attr = get_segment_sizes_attr(_read_segment_sizes(reader, item.length))
        elif item.storage == NATIVE_I32:
            attr = IntegerAttr.get(reader.read_varint(), I32)
        elif item.storage == NATIVE_FLAG:
            attr = UNIT if reader.read_byte() else FALSE
        else:
            attr = reader.read_optional_attribute()
        if attr is not None:
            if item.storage == UNSUPPORTED_ATTRIBUTE:
                raise reader.create_error(f"py-opt does not support the property '{item.key}' of '{op_name}'")
            entries[item.key] = attr
    return DictionaryAttr.get(entries)


def _read_segment_sizes(reader: EntryReader, length: int) -> list[int]:
    """Read `length` sizes: a prefix of them, or the non-zero ones with their indices in the low bits."""
    sizes = [0] * length
    count, is_sparse = divmod(reader.read_varint(), 2)
    index_width = reader.read_varint() if is_sparse and count else 0
    if count > length or index_width > _MAX_SPARSE_INDEX_WIDTH:
        raise reader.create_error(f"invalid encoding of {length} segment sizes")
    for position in range(count):
        size, index = divmod(reader.read_varint(), 1 << index_width)
        if size >> 31:
            raise reader.create_error(f"invalid segment size {size}")
        sizes[reader.check_index(index, length, "segment") if is_sparse else position] = size
    return sizes


def write_properties(writer: EntryWriter, op: Operation, layout: list[Property]) -> None:
    """Write the properties of `op` in `layout`. Raise DiagnosticError if one is missing or malformed."""
    for item in layout:
        attr = op.attrs.find(item.key)
        if item.storage == OPTIONAL_ATTRIBUTE or item.storage == UNSUPPORTED_ATTRIBUTE:
            writer.write_optional_attribute(attr if item.storage == OPTIONAL_ATTRIBUTE else None)
        elif item.storage == REQUIRED_ATTRIBUTE and attr is not None:
            writer.write_attribute(attr)
        elif item.storage == NATIVE_SEGMENT_SIZES and isinstance(attr, DenseArrayAttr):
            writer.write_flagged_varint(len(attr.values), False)
            for size in attr.values:
                writer.write_varint(size & 0xFFFFFFFF)
        elif item.storage == NATIVE_I32 and (attr is None or isinstance(attr, IntegerAttr)):
            writer.write_varint(0 if attr is None else attr.value & 0xFFFFFFFF)
        elif item.storage == NATIVE_FLAG:
            writer.write_byte(0 if attr is None or attr is FALSE else 1)
        else:
            raise op.error(f"cannot be written as bytecode: property '{item.key}' is missing or invalid")
