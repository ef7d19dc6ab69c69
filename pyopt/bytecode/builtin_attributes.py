"""The binary encodings of the builtin attributes. Affine maps, sets and layouts are stored as text."""

from typing import Final

from pyopt.bytecode.entry_reader import EntryReader
from pyopt.bytecode.entry_writer import EntryWriter, get_or_add_index
from pyopt.ir.attributes import (
    UNIT,
    ArrayAttr,
    DenseArrayAttr,
    DistinctAttr,
    FloatAttr,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
)
from pyopt.ir.base import Attribute
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.elements import (
    DenseElementsAttr,
    DenseResourceAttr,
    DenseStringsAttr,
    ElementsAttr,
    SparseElementsAttr,
    decode_values,
    encode_values,
    get_component_type,
    get_element_byte_size,
    is_numeric,
)
from pyopt.ir.locations import UNKNOWN, CallSiteLoc, FileLoc, FusedLoc, Location, NameLoc
from pyopt.ir.types import I1, NONE, FloatType, ShapedType, bit_width, is_int_or_index, is_scalar
from pyopt.support.limits import MAX_INTEGER_BITS
from pyopt.syntax.elements import get_sparse_elements_error

_ARRAY: Final = 0
_DICTIONARY: Final = 1
_STRING: Final = 2
_TYPED_STRING: Final = 3
_FLAT_SYMBOL_REF: Final = 4
_SYMBOL_REF: Final = 5
_TYPE: Final = 6
_UNIT: Final = 7
_INTEGER: Final = 8
_FLOAT: Final = 9
_CALL_SITE_LOC: Final = 10
_FILE_LOC: Final = 11
_FUSED_LOC: Final = 12
_FUSED_LOC_WITH_METADATA: Final = 13
_NAME_LOC: Final = 14
_UNKNOWN_LOC: Final = 15
_DENSE_RESOURCE: Final = 16
_DENSE_ARRAY: Final = 17
_DENSE_ELEMENTS: Final = 18
_DENSE_STRINGS: Final = 19
_SPARSE_ELEMENTS: Final = 20
_DISTINCT: Final = 21
_FILE_RANGE_LOC: Final = 22

_MAX_RANGE_COORDINATES: Final = 4

# Reading


def read_builtin_attribute(reader: EntryReader, code: int) -> Attribute | None:
    """Read the attribute that `code` selects, and check what the parser checks for it."""
    if _CALL_SITE_LOC <= code <= _UNKNOWN_LOC or code == _FILE_RANGE_LOC:
        return _read_location(reader, code)
    if code == _INTEGER:
        return _read_integer(reader)
    if code == _FLOAT:
        type = reader.check_class(reader.read_type(), FloatType)
        return FloatAttr.from_bits(reader.read_bits(type.width) & ((1 << type.width) - 1), type)
    if code in (_STRING, _TYPED_STRING):
        return StringAttr.get(reader.read_string(), NONE if code == _STRING else reader.read_type())
    if code == _ARRAY:
        return ArrayAttr.get(reader.read_attributes())
    if code == _DICTIONARY:
        return _read_dictionary(reader)
    if code in (_FLAT_SYMBOL_REF, _SYMBOL_REF):
        root = reader.read_string_attribute()
        nested = reader.read_attributes() if code == _SYMBOL_REF else []
        return SymbolRefAttr.get(root, [reader.check_class(attr, SymbolRefAttr).root for attr in nested])
    if code == _TYPE:
        return TypeAttr.get(reader.read_type())
    if code == _DENSE_ARRAY:
        return _read_dense_array(reader)
    if _DENSE_RESOURCE <= code <= _SPARSE_ELEMENTS:
        return _read_elements(reader, code)
    if code == _DISTINCT:
        return DistinctAttr(reader.read_attribute())
    return UNIT if code == _UNIT else None


def _read_integer(reader: EntryReader) -> Attribute:
    type = reader.read_type()
    if not is_int_or_index(type):
        raise reader.create_error("expected an integer or index type")
    attr = IntegerAttr.get(reader.read_bits(bit_width(type)), type)
    if attr.value.bit_length() > MAX_INTEGER_BITS:
        raise reader.create_error(f"an integer is wider than the limit of {MAX_INTEGER_BITS} bits")
    return attr


def _read_dictionary(reader: EntryReader) -> Attribute:
    entries: dict[str, Attribute] = {}
    for _ in range(reader.read_count()):
        name = reader.read_string_attribute()
        if not name or name in entries:
            raise reader.create_error(f"empty or duplicate key '{name}' in dictionary attribute")
        entries[name] = reader.read_attribute()
    return DictionaryAttr.get(entries)


def _read_coordinate(reader: EntryReader) -> int:
    coordinate = reader.read_varint()
    if coordinate >> 32:
        raise reader.create_error(f"the line or column {coordinate} does not fit in 32 bits")
    return coordinate


def _read_location(reader: EntryReader, code: int) -> Location:
    if code == _FILE_LOC:
        return FileLoc.get(reader.read_string_attribute(), _read_coordinate(reader), _read_coordinate(reader))
    if code == _FILE_RANGE_LOC:
        return _read_file_range(reader)
    if code == _NAME_LOC:
        return NameLoc.get(reader.read_string_attribute(), reader.read_location())
    if code == _CALL_SITE_LOC:
        return CallSiteLoc.get(reader.read_location(), reader.read_location())
    if code == _UNKNOWN_LOC:
        return UNKNOWN
    parts = [reader.read_location() for _ in range(reader.read_count())]
    return FusedLoc.get(parts, None if code == _FUSED_LOC else reader.read_attribute())


def _read_file_range(reader: EntryReader) -> Location:
    """Read up to four coordinates. Of three, the last is the end column."""
    file = reader.read_string_attribute()
    count = reader.read_varint()
    if count > _MAX_RANGE_COORDINATES:
        raise reader.create_error(f"expected at most {_MAX_RANGE_COORDINATES} coordinates, but got {count}")
    line = _read_coordinate(reader) if count > 0 else 0
    column = _read_coordinate(reader) if count > 1 else 0
    end_line = _read_coordinate(reader) if count > 3 else line
    return FileLoc.get(file, line, column, (end_line, _read_coordinate(reader) if count > 2 else column))


def _read_dense_array(reader: EntryReader) -> Attribute:
    element = reader.read_type()
    if not is_scalar(element) or (element is not I1 and bit_width(element) % 8):
        raise reader.create_error("invalid dense array element type")
    _check_element_width(reader, bit_width(element))
    count, data = reader.read_varint(), reader.read_blob()
    if len(data) != count * get_element_byte_size(element):
        raise reader.create_error(f"a dense array of {count} '{element}' elements has {len(data)} bytes")
    return DenseArrayAttr.get(decode_values(element, bytes(data)), element)


def _check_element_width(reader: EntryReader, width: int) -> None:
    if width > MAX_INTEGER_BITS:
        raise reader.create_error(f"elements are wider than the limit of {MAX_INTEGER_BITS} bits")


def _read_elements(reader: EntryReader, code: int) -> Attribute:
    type = reader.check_class(reader.read_type(), ShapedType)
    if code == _DENSE_RESOURCE:
        resource = reader.resources[reader.read_index(len(reader.resources), "resource")]
        return DenseResourceAttr.get(type, resource)
    if not type.is_static:
        raise reader.create_error("elements literal type must have static shape")
    if code == _SPARSE_ELEMENTS:
        return _read_sparse_elements(reader, type)
    if is_numeric(type.element) != (code == _DENSE_ELEMENTS):
        raise reader.create_error("invalid element type for dense elements")
    if code == _DENSE_STRINGS:
        count = 1 if reader.read_varint() else reader.check_count(type.num_elements)
        return DenseStringsAttr.get(type, [reader.read_string() for _ in range(count)])
    _check_element_width(reader, bit_width(get_component_type(type.element)))
    data = reader.read_blob()
    attr = DenseElementsAttr.from_raw_buffer(type, data)
    if attr is None:
        raise reader.create_error(f"invalid size of {len(data)} bytes for dense elements of '{type}'")
    return attr


def _read_sparse_elements(reader: EntryReader, type: ShapedType) -> Attribute:
    indices = reader.check_class(reader.read_attribute(), DenseElementsAttr)
    stored = reader.check_class(reader.read_attribute(), ElementsAttr)
    is_dense = isinstance(stored, (DenseElementsAttr, DenseStringsAttr))
    if not (is_dense and stored.type.element is type.element and is_int_or_index(indices.type.element)):
        raise reader.create_error("invalid indices or values in sparse elements")
    error_message = get_sparse_elements_error(type, indices, stored)
    if error_message is not None:
        raise reader.create_error(error_message)
    return SparseElementsAttr.get(type, indices, stored)


# Writing


def write_builtin_attribute(writer: EntryWriter, attr: Attribute) -> bool:
    """Write `attr`, or return False to have it stored as text."""
    if isinstance(attr, Location):
        _write_location(writer, attr)
    elif isinstance(attr, IntegerAttr):
        writer.write_varint(_INTEGER)
        writer.write_type(attr.type)
        writer.write_bits(attr.value, bit_width(attr.type))
    elif isinstance(attr, FloatAttr):
        writer.write_varint(_FLOAT)
        writer.write_type(attr.type)
        writer.write_bits(attr.bits, attr.type.width)
    elif isinstance(attr, StringAttr):
        writer.write_varint(_STRING if attr.type is NONE else _TYPED_STRING)
        writer.write_string(attr.value)
        if attr.type is not NONE:
            writer.write_type(attr.type)
    elif isinstance(attr, ArrayAttr):
        writer.write_varint(_ARRAY)
        writer.write_attributes(attr.items)
    elif isinstance(attr, DictionaryAttr):
        writer.write_varint(_DICTIONARY)
        writer.write_varint(len(attr.values))
        for name, value in attr.items():
            writer.write_string_attribute(name)
            writer.write_attribute(value)
    elif isinstance(attr, SymbolRefAttr):
        writer.write_varint(_SYMBOL_REF if attr.nested else _FLAT_SYMBOL_REF)
        writer.write_string_attribute(attr.root)
        if attr.nested:
            writer.write_attributes([SymbolRefAttr.get(name) for name in attr.nested])
    elif isinstance(attr, TypeAttr):
        writer.write_varint(_TYPE)
        writer.write_type(attr.value)
    elif isinstance(attr, DenseArrayAttr):
        writer.write_varint(_DENSE_ARRAY)
        writer.write_type(attr.element)
        writer.write_varint(len(attr.values))
        writer.write_blob(memoryview(encode_values(attr.element, attr.values)))
    elif isinstance(attr, ElementsAttr):
        _write_elements(writer, attr)
    elif isinstance(attr, DistinctAttr) and attr.referenced is not UNIT:
        # `distinct[N]<>` is stored as text, so that it has the same ID inside other textual entries.
        writer.write_varint(_DISTINCT)
        writer.write_attribute(attr.referenced)
    elif attr is UNIT:
        writer.write_varint(_UNIT)
    else:
        return False
    return True


def _write_location(writer: EntryWriter, location: Location) -> None:
    if isinstance(location, FileLoc):
        is_point = location.end_line == location.line and location.end_column == location.column
        writer.write_varint(_FILE_LOC if is_point else _FILE_RANGE_LOC)
        writer.write_string_attribute(location.file)
        if not is_point:
            writer.write_varint(_MAX_RANGE_COORDINATES)
        writer.write_varint(location.line)
        writer.write_varint(location.column)
        if not is_point:
            writer.write_varint(location.end_line)
            writer.write_varint(location.end_column)
    elif isinstance(location, NameLoc):
        writer.write_varint(_NAME_LOC)
        writer.write_string_attribute(location.name)
        writer.write_attribute(location.child)
    elif isinstance(location, CallSiteLoc):
        writer.write_varint(_CALL_SITE_LOC)
        writer.write_attribute(location.callee)
        writer.write_attribute(location.caller)
    elif isinstance(location, FusedLoc):
        writer.write_varint(_FUSED_LOC if location.metadata is None else _FUSED_LOC_WITH_METADATA)
        writer.write_attributes(location.parts)
        if location.metadata is not None:
            writer.write_attribute(location.metadata)
    else:
        writer.write_varint(_UNKNOWN_LOC)


def _write_elements(writer: EntryWriter, attr: ElementsAttr) -> None:
    if isinstance(attr, DenseElementsAttr):
        writer.write_varint(_DENSE_ELEMENTS)
        writer.write_type(attr.type)
        writer.write_blob(attr.get_raw_buffer())
    elif isinstance(attr, DenseResourceAttr):
        writer.write_varint(_DENSE_RESOURCE)
        writer.write_type(attr.type)
        writer.write_varint(get_or_add_index(writer.tables.resources, attr.resource))
    elif isinstance(attr, DenseStringsAttr):
        writer.write_varint(_DENSE_STRINGS)
        writer.write_type(attr.type)
        writer.write_varint(1 if len(attr.strings) == 1 else 0)
        for string in attr.strings:
            writer.write_string(string)
    else:
        assert isinstance(attr, SparseElementsAttr)
        writer.write_varint(_SPARSE_ELEMENTS)
        writer.write_type(attr.type)
        writer.write_attribute(attr.indices)
        writer.write_attribute(attr.stored)
