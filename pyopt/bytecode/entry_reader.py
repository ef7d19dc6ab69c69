"""Reading references to strings, attributes and types. An entry is decoded at its first use."""

from builtins import type as Class

from pyopt.bytecode.byte_reader import ByteReader
from pyopt.bytecode.dialect_encoding import load_dialect_encoding
from pyopt.ir.attributes import DistinctAttr, StringAttr
from pyopt.ir.base import Attribute, Type, TypeOrAttribute
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.elements import Resource
from pyopt.ir.locations import Location
from pyopt.support.limits import MAX_ALIAS_DEPTH, MAX_ALIAS_TOKENS
from pyopt.support.source import Source, decode_text
from pyopt.syntax.attribute_parser import AttributeParser
from pyopt.syntax.file_parser import expect_end


class _Entry:
    """An attribute or type. `size` and `depth` measure it with all nested entries expanded."""

    __slots__ = ("depth", "dialect", "end", "is_binary", "size", "start", "value")

    def __init__(self, dialect: str, start: int, end: int, is_binary: bool) -> None:
        self.dialect = dialect
        self.start = start
        self.end = end
        self.is_binary = is_binary
        self.value: TypeOrAttribute | None = None
        self.size = 0  # positive from the start of its decoding
        self.depth = 0


class EntryReader(ByteReader):
    """A cursor with the tables of a file."""

    def __init__(self, file_name: str, data: bytes, allow_unregistered: bool) -> None:
        super().__init__(file_name, data)
        self.allow_unregistered = allow_unregistered
        self.version = 0
        self.strings: list[str] = []
        self.dialects: list[str] = []
        self.resources: list[Resource] = []
        self.resources_by_name: dict[str, Resource] = {}
        # The distinct attributes in textual entries by ID, if the producer numbers them for the whole file.
        self.distinct_attributes: dict[int, DistinctAttr] | None = None
        self._attributes: list[_Entry] = []
        self._types: list[_Entry] = []
        self._enclosing_entry: _Entry | None = None
        self._nesting = 0
        self._source = Source(file_name, "")  # the scope of the identified types of all textual entries

    # Tables

    def read_string_table(self) -> None:
        """Read the lengths, last string first, and then the null-terminated strings."""
        lengths = [self.read_varint() for _ in range(self.read_count())]
        for length in reversed(lengths):
            start = self.skip(length)
            self.strings.append(decode_text(self.data[start : start + length - 1]) if length else "")
        self.expect_end("the string section")

    def read_entry_table(self, entry_span: tuple[int, int]) -> None:
        """Read the sizes of the entries, which are stored consecutively in `entry_span`."""
        attribute_count, type_count = self.read_count(), self.read_count()
        offset, end = entry_span
        entries: list[_Entry] = []
        while not self.is_at_end():
            dialect = self.read_dialect()
            for _ in range(self.read_count()):
                flagged_size = self.read_varint()
                start, offset = offset, offset + (flagged_size >> 1)
                if offset > end:
                    raise self.create_error("an attribute or type extends past the end of its section")
                entries.append(_Entry(dialect, start, offset, flagged_size & 1 == 1))
        if len(entries) != attribute_count + type_count:
            expected_count = attribute_count + type_count
            raise self.create_error(f"expected {expected_count} attributes and types, but got {len(entries)}")
        self._attributes, self._types = entries[:attribute_count], entries[attribute_count:]

    # References

    def get_string(self, index: int) -> str:
        return self.strings[self.check_index(index, len(self.strings), "string")]

    def read_string(self) -> str:
        return self.get_string(self.read_varint())

    def read_dialect(self) -> str:
        return self.dialects[self.read_index(len(self.dialects), "dialect")]

    def get_attribute(self, index: int) -> Attribute:
        entry = self._attributes[self.check_index(index, len(self._attributes), "attribute")]
        attr = self._resolve_entry(entry, False)
        assert isinstance(attr, Attribute)
        return attr

    def read_attribute(self) -> Attribute:
        return self.get_attribute(self.read_varint())

    def read_attributes(self) -> list[Attribute]:
        return [self.read_attribute() for _ in range(self.read_count())]

    def read_optional_attribute(self) -> Attribute | None:
        flagged_index = self.read_varint()
        return self.get_attribute(flagged_index >> 1) if flagged_index & 1 else None

    def check_class[T](self, value: TypeOrAttribute, cls: Class[T]) -> T:
        """Return `value`, unless it is not an instance of `cls`."""
        if not isinstance(value, cls):
            raise self.create_error(f"expected {cls.__name__}, but got {type(value).__name__}")
        return value

    def read_string_attribute(self) -> str:
        attr = self.read_attribute()
        return attr.value if isinstance(attr, StringAttr) else self.check_class(attr, StringAttr).value

    def read_location(self) -> Location:
        attr = self.read_attribute()
        return attr if isinstance(attr, Location) else self.check_class(attr, Location)

    def get_type(self, index: int) -> Type:
        value = self._resolve_entry(self._types[self.check_index(index, len(self._types), "type")], True)
        assert isinstance(value, Type)
        return value

    def read_type(self) -> Type:
        return self.get_type(self.read_varint())

    def read_types(self) -> list[Type]:
        return [self.read_type() for _ in range(self.read_count())]

    # Entries

    def _resolve_entry(self, entry: _Entry, is_type: bool) -> TypeOrAttribute:
        value = entry.value
        if value is None:
            value = entry.value = self._decode_entry(entry, is_type)
        enclosing = self._enclosing_entry
        if enclosing is not None:
            enclosing.size += entry.size
            enclosing.depth = max(enclosing.depth, entry.depth + 1)
            if enclosing.size > MAX_ALIAS_TOKENS:
                limit = f"the limit of {MAX_ALIAS_TOKENS} elements"
                raise self.create_error(f"an attribute or type expands to more than {limit}")
            self._check_depth(enclosing.depth)
        return value

    def _check_depth(self, depth: int) -> None:
        if depth > MAX_ALIAS_DEPTH:
            raise self.create_error(f"nesting is deeper than the limit of {MAX_ALIAS_DEPTH} levels")

    def _decode_entry(self, entry: _Entry, is_type: bool) -> TypeOrAttribute:
        if entry.size:
            raise self.create_error("an attribute or type contains itself")
        self._check_depth(self._nesting)
        entry.size = 1
        position, end, enclosing = self.position, self.end, self._enclosing_entry
        self.position, self.end, self._enclosing_entry = entry.start, entry.end, entry
        self._nesting += 1
        if entry.is_binary:
            value = self._decode_binary_entry(entry.dialect, is_type)
        else:
            value = self.parse_text(self.read_null_terminated_string(), is_type)
        self.expect_end("an attribute or type")
        self._nesting -= 1
        self.position, self.end, self._enclosing_entry = position, end, enclosing
        return value

    def _decode_binary_entry(self, dialect: str, is_type: bool) -> TypeOrAttribute:
        encoding = load_dialect_encoding(dialect)
        read = encoding.read_type if is_type else encoding.read_attribute
        label = "a type" if is_type else "an attribute"
        if read is None:
            message = f"{label} of dialect '{dialect}' has a binary encoding that py-opt does not support"
            raise self.create_error(message, self.position)
        code = self.read_varint()
        value: TypeOrAttribute | None = read(self, code)
        if value is None:
            raise self.create_error(f"unknown code {code} for {label} of dialect '{dialect}'")
        return value

    def parse_text(self, text: str, is_type: bool) -> TypeOrAttribute:
        """Parse `text` as the current entry, which is a type if `is_type` and otherwise an attribute."""
        self._source.set_text(text)
        parser = AttributeParser(self._source, self.allow_unregistered)
        parser.resources = self.resources_by_name
        if self.distinct_attributes is not None:
            parser.distinct = self.distinct_attributes
        try:
            value = parser.parse_type() if is_type else parser.parse_attribute()
            expect_end(parser)
        except DiagnosticError as error:
            entry = self._enclosing_entry
            assert entry is not None
            raise self.create_error(error.diagnostics[0].message, entry.start) from None
        return value
