"""The binary encodings of debug information and loop annotations: one field for each parameter."""

from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple

from pyopt.bytecode.entry_reader import EntryReader
from pyopt.bytecode.entry_writer import EntryWriter
from pyopt.dialects.llvm import debug_attributes as di
from pyopt.dialects.llvm import dwarf
from pyopt.dialects.llvm import metadata_attributes as metadata
from pyopt.dialects.llvm.attribute_base import LLVMAttr
from pyopt.dialects.llvm.enums import number_cases
from pyopt.ir.attributes import DistinctAttr, IntegerAttr, StringAttr
from pyopt.ir.base import Attribute
from pyopt.ir.locations import FusedLoc


class _Field(NamedTuple):
    read: Callable[[EntryReader], Any]
    write: Callable[[EntryWriter, Any], None]


def _create_required_field(cls: type[Attribute]) -> _Field:
    return _Field(
        lambda reader: reader.check_class(reader.read_attribute(), cls), EntryWriter.write_attribute
    )


def _create_optional_field(cls: type[Attribute]) -> _Field:
    def read_optional(reader: EntryReader) -> Attribute | None:
        attr = reader.read_optional_attribute()
        return None if attr is None else reader.check_class(attr, cls)

    return _Field(read_optional, EntryWriter.write_optional_attribute)


def _create_list_field(element: _Field) -> _Field:
    """Return the field for a tuple: a byte that tells whether it has elements, their count, and each one."""

    def read_list(reader: EntryReader) -> tuple[object, ...]:
        return tuple([element.read(reader) for _ in range(reader.read_count() if reader.read_byte() else 0)])

    def write_list(writer: EntryWriter, values: tuple[object, ...]) -> None:
        writer.write_byte(int(bool(values)))
        if values:
            writer.write_varint(len(values))
        for value in values:
            element.write(writer, value)

    return _Field(read_list, write_list)


def _create_attribute_list_field(cls: type[Attribute]) -> _Field:
    """Return the field for a tuple of attributes, each of which has a presence flag that must be set."""

    def read_element(reader: EntryReader) -> Attribute:
        attr = reader.read_optional_attribute()
        if attr is None:
            raise reader.create_error(f"expected {cls.__name__}, but got no attribute")
        return reader.check_class(attr, cls)

    return _create_list_field(_Field(read_element, EntryWriter.write_optional_attribute))


def _create_keyword_field(codes: Mapping[str, int], is_optional: bool = False) -> _Field:
    """Return the field for a keyword that is stored as its code. If `is_optional`, 0 stands for None."""
    keywords: dict[int, str | None] = {code: keyword for keyword, code in codes.items()}
    if is_optional:
        keywords[0] = None

    def read_keyword(reader: EntryReader) -> str | None:
        code = reader.read_varint()
        if code not in keywords:
            raise reader.create_error(f"unknown code {code} in debug information")
        return keywords[code]

    return _Field(read_keyword, lambda writer, keyword: writer.write_varint(codes.get(keyword, 0)))


def _read_optional_integer(reader: EntryReader) -> int | None:
    value, is_present = divmod(reader.read_varint(), 2)
    return value if is_present else None


_INTEGER: Final = _Field(EntryReader.read_varint, EntryWriter.write_varint)
_OPTIONAL_INTEGER: Final = _Field(
    _read_optional_integer, lambda writer, value: writer.write_flagged_varint(value or 0, value is not None)
)
_BOOLEAN: Final = _Field(
    lambda reader: reader.read_byte() != 0, lambda writer, value: writer.write_byte(int(value))
)
_STRING: Final = _Field(
    lambda reader: StringAttr.get(reader.read_string()), lambda writer, attr: writer.write_string(attr.value)
)
_OPERATION_ARGUMENT: Final = _Field(
    EntryReader.read_varint, lambda writer, value: writer.write_varint(dwarf.ENCODING.codes.get(value, value))
)
_TAG: Final = _create_keyword_field(dwarf.TAG.codes, is_optional=True)
_NAME: Final = _create_optional_field(StringAttr)
_ID: Final = _create_optional_field(DistinctAttr)
_FLAG: Final = _create_optional_field(IntegerAttr)
_FILE: Final = _create_optional_field(di.DIFileAttr)
_SCOPE: Final = _create_optional_field(di.DIScopeAttr)
_TYPE: Final = _create_optional_field(di.DITypeAttr)
_EXPRESSION: Final = _create_optional_field(di.DIExpressionAttr)
_REQUIRED_FILE: Final = _create_required_field(di.DIFileAttr)
_REQUIRED_SCOPE: Final = _create_required_field(di.DIScopeAttr)
_NODES: Final = _create_attribute_list_field(di.DINodeAttr)

_LOOP_OPTIONS: Final = (
    metadata.LoopVectorizeAttr, metadata.LoopInterleaveAttr, metadata.LoopUnrollAttr,
    metadata.LoopUnrollAndJamAttr, metadata.LoopLICMAttr, metadata.LoopDistributeAttr,
    metadata.LoopPipelineAttr, metadata.LoopPeeledAttr, metadata.LoopUnswitchAttr,
)  # fmt: skip

# The position of a class is its code.
_FIELDS: Final[dict[type[LLVMAttr], list[_Field]]] = {
    di.DIBasicTypeAttr: [_TAG, _STRING, _INTEGER, _create_keyword_field(dwarf.ENCODING.codes, True)],
    di.DICompileUnitAttr: [
        _create_required_field(DistinctAttr), _create_keyword_field(dwarf.LANGUAGE.codes), _REQUIRED_FILE,
        _NAME, _BOOLEAN, _create_keyword_field(number_cases({0: dwarf.EMISSION_KEYWORDS})),
        _create_keyword_field(number_cases({0: dwarf.NAME_TABLE_KEYWORDS})),
    ],
    di.DICompositeTypeAttr: [
        _ID, _BOOLEAN, _TAG, _NAME, _FILE, _INTEGER, _SCOPE, _TYPE, *[_INTEGER] * 3, *[_EXPRESSION] * 4,
        _NODES,
    ],
    di.DIDerivedTypeAttr: [
        _TAG, _NAME, _TYPE, *[_INTEGER] * 3, _OPTIONAL_INTEGER, _create_optional_field(di.DINodeAttr),
    ],
    di.DIExpressionElemAttr: [
        _create_keyword_field(dwarf.OPERATION.codes), _create_list_field(_OPERATION_ARGUMENT),
    ],
    di.DIExpressionAttr: [_create_attribute_list_field(di.DIExpressionElemAttr)],
    di.DIFileAttr: [_STRING, _STRING],
    di.DIGlobalVariableAttr: [
        _SCOPE, _NAME, _NAME, _REQUIRED_FILE, _INTEGER, _create_required_field(di.DITypeAttr), _BOOLEAN,
        _BOOLEAN, _INTEGER,
    ],
    di.DIGlobalVariableExpressionAttr: [_create_required_field(di.DIGlobalVariableAttr), _EXPRESSION],
    di.DIImportedEntityAttr: [
        _TAG, _REQUIRED_SCOPE, _create_required_field(di.DINodeAttr), _FILE, _INTEGER, _NAME, _NODES,
    ],
    di.DILabelAttr: [_REQUIRED_SCOPE, _NAME, _FILE, _INTEGER],
    di.DILexicalBlockAttr: [_REQUIRED_SCOPE, _FILE, _INTEGER, _INTEGER],
    di.DILexicalBlockFileAttr: [_REQUIRED_SCOPE, _FILE, _INTEGER],
    di.DILocalVariableAttr: [_REQUIRED_SCOPE, _NAME, _FILE, *[_INTEGER] * 3, _TYPE, _INTEGER],
    di.DINamespaceAttr: [_NAME, _SCOPE, _BOOLEAN],
    di.DISubprogramAttr: [
        _ID, _BOOLEAN, _ID, _create_optional_field(di.DICompileUnitAttr), _SCOPE, _NAME, _NAME, _FILE,
        *[_INTEGER] * 3, _create_optional_field(di.DISubroutineTypeAttr), _NODES, _NODES,
    ],
    di.DISubrangeAttr: [_create_optional_field(Attribute)] * 4,
    di.DISubroutineTypeAttr: [
        _create_keyword_field(dwarf.CALLING_CONVENTION.codes, True),
        _create_attribute_list_field(di.DITypeAttr),
    ],
    metadata.LoopAnnotationAttr: [
        _FLAG, *map(_create_optional_field, _LOOP_OPTIONS), _FLAG, _FLAG,
        *[_create_optional_field(FusedLoc)] * 2,
        _create_attribute_list_field(metadata.AccessGroupAttr),
    ],
}  # fmt: skip
_CLASSES: Final = list(_FIELDS)
_ENCODING_NAMES: Final = {code: name for name, code in dwarf.ENCODING.codes.items()}


def read_metadata(reader: EntryReader, code: int) -> Attribute | None:
    """Read the attribute that `code` selects, or return None if it selects none."""
    if code >= len(_CLASSES):
        return None
    cls = _CLASSES[code]
    values = [field.read(reader) for field in _FIELDS[cls]]
    if cls is di.DIExpressionElemAttr and values[0] == "DW_OP_LLVM_convert" and len(values[1]) == 2:
        width, encoding = values[1]
        values[1] = (width, _ENCODING_NAMES.get(encoding, encoding))
    return cls.get(*values)


def write_metadata(writer: EntryWriter, attr: Attribute) -> bool:
    """Write `attr`, or return False if it has no encoding, or a parameter that the encoding lacks."""
    if not isinstance(attr, LLVMAttr) or (fields := _FIELDS.get(type(attr))) is None:
        return False
    values = attr.get_parameters()
    if any(value is not None for value in values[len(fields) :]):
        return False
    writer.write_varint(_CLASSES.index(type(attr)))
    for field, value in zip(fields, values):
        field.write(writer, value)
    return True
