"""Parser for attributes."""

from builtins import type as Class
from typing import Final

from pyopt.ir import attributes
from pyopt.ir.attributes import UNIT, DenseArrayAttr, FloatAttr, IntegerAttr, StringAttr
from pyopt.ir.base import Attribute, Type, quote_string
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.elements import Resource
from pyopt.ir.enums import Enum, EnumAttr
from pyopt.ir.registry import Dialect, find_dialect
from pyopt.ir.types import (
    DYNAMIC,
    F64,
    I1,
    I64,
    NONE,
    FloatType,
    IntegerType,
    bit_width,
    is_int_or_index,
    is_scalar,
)
from pyopt.scalar.ints import wrap_signed
from pyopt.support.lifetime import register_cache
from pyopt.support.source import Source
from pyopt.syntax.affine import parse_affine_map, parse_integer_set
from pyopt.syntax.cursor import is_bare_identifier, is_integer, is_number, is_string, parse_integer_token
from pyopt.syntax.elements import parse_elements
from pyopt.syntax.location_parser import parse_location
from pyopt.syntax.numbers import convert_float_literal, convert_integer_literal, format_out_of_range_error
from pyopt.syntax.type_parser import TypeParser, is_context_independent

_ELEMENTS_KEYWORDS: Final = frozenset(["dense", "sparse", "dense_resource"])
_ATTRIBUTE_START_TOKENS: Final = _ELEMENTS_KEYWORDS | frozenset(
    [
        "affine_map",
        "affine_set",
        "array",
        "distinct",
        "strided",
        "loc",
        "unit",
        "true",
        "false",
        "[",
        "{",
        "-",
    ]
)
_MAX_CACHED_DICTIONARY_TOKENS: Final = 200  # tokens in a dictionary

_GLOBAL_ATTRIBUTE_CACHE: Final[dict[str, Attribute]] = register_cache(
    {
        "unit": UNIT,
        "true": attributes.TRUE,
        "false": attributes.FALSE,
    }
)
"""Attributes by their one token, where that means the same in every file."""

INVALID_ATTRIBUTE_KIND: Final = "invalid kind of attribute specified"


class AttributeParser(TypeParser):
    def __init__(self, source: Source, allow_unregistered: bool) -> None:
        super().__init__(source, allow_unregistered)
        self.attribute_cache: dict[str, Attribute] = {}  # keyed by token; includes aliases
        self.dictionary_cache: dict[str, DictionaryAttr] = {}  # keyed by the joined tokens
        self.distinct: dict[int, attributes.DistinctAttr] = {}
        self.resources: dict[str, Resource] = {}  # by name
        self.external_resources: dict[str, list[Resource]] = {}  # by group

    def is_at_attribute(self) -> bool:
        token = self.token
        if token.partition("<")[0] in _ATTRIBUTE_START_TOKENS or token[0] in "#@":
            return True
        return is_number(token) or is_string(token) or self.is_at_type()

    def parse_attribute(self, type: Type | None = None) -> Attribute:
        """Parse any attribute. If `type` is given, a literal has that type and no `: type` suffix."""
        token = self.token
        if is_number(token):
            return self._parse_number(False, type)
        attr = self.attribute_cache.get(token)
        if attr is None:
            attr = _GLOBAL_ATTRIBUTE_CACHE.get(token)
        if attr is not None:
            self.advance()
            return attr
        self.increment_nesting()
        if self.is_at_compound() and not self.is_at_type() and not self._is_at_opaque_attribute():
            outer_state = self.enter_compound()
            attr = self._parse_uncached_attribute(type)
            self.exit_compound(outer_state)
            if attr.get_value_type() is None:
                (_GLOBAL_ATTRIBUTE_CACHE if is_context_independent(token) else self.attribute_cache)[
                    token
                ] = attr
            else:
                self._parse_type_suffix(type, NONE)  # a typed dialect attribute already has its type
        else:
            attr = self._parse_uncached_attribute(type)
        self.nesting -= 1
        return attr

    def parse_attribute_of_kind[A: Attribute](self, kind: Class[A], implied_type: Type | None = None) -> A:
        """Parse an attribute of class `kind` in custom op syntax. `implied_type` replaces the `: type`
        suffix.
        """
        start = self.position
        attr = self.parse_attribute(implied_type)
        if not isinstance(attr, kind):
            raise self.create_op_error(INVALID_ATTRIBUTE_KIND, start)
        return attr

    def parse_parameter_of_kind[A: Attribute](self, kind: Class[A], mnemonic: str = "") -> A:
        """Parse a type or attribute parameter of class `kind`. Its `#mnemonic` prefix is optional."""
        start = self.position
        attr = self.parse_stripped_attribute(mnemonic) if mnemonic else self.parse_attribute()
        if not isinstance(attr, kind):
            raise self.create_error(INVALID_ATTRIBUTE_KIND, start)
        return attr

    def _parse_uncached_attribute(self, type: Type | None) -> Attribute:
        token = self.token
        if is_string(token):
            return StringAttr.get(self.parse_string(), self._parse_type_suffix(type, NONE))
        if token == "[":
            self.advance()
            return attributes.ArrayAttr.get(self.parse_comma_separated_list_until("]", self.parse_attribute))
        if token == "{":
            return self.parse_attr_dict()
        if token in _ELEMENTS_KEYWORDS:
            return parse_elements(self, type)
        if self.consume_if("-"):
            if not is_number(self.token):
                raise self.create_wrong_token_error("expected constant integer or floating point value")
            return self._parse_number(True, type)
        if token.startswith("#") and len(token) > 1:
            return self._parse_dialect_attribute(type)
        if self.is_at_symbol():
            return self.parse_symbol_ref()
        if token in _ATTRIBUTE_START_TOKENS:
            return self._parse_keyword_attribute()
        if not self.is_at_type():
            raise self.create_wrong_token_error("expected attribute value")
        return attributes.TypeAttr.get(self.parse_type())

    def _parse_keyword_attribute(self) -> Attribute:
        start = self.position
        keyword = self.advance()
        attr: Attribute
        if keyword == "array":
            return self._parse_dense_array()
        if keyword == "strided":
            return self._parse_strided_layout()
        if keyword == "distinct":
            return self._parse_distinct(start)
        if keyword == "loc":
            self.expect("(", " in inline location")
            attr = parse_location(self)
            self.expect(")", " in inline location")
            return attr
        context = " in affine map" if keyword == "affine_map" else " in integer set"
        self.expect("<", context)
        attr = parse_affine_map(self) if keyword == "affine_map" else parse_integer_set(self)
        self.expect(">", context)
        return attr

    def _parse_type_suffix(self, implied_type: Type | None, default: Type) -> Type:
        if implied_type is not None:
            return implied_type
        return self.parse_type() if self.consume_if(":") else default

    def _parse_number(self, negative: bool, implied_type: Type | None) -> Attribute:
        start = self.position
        token = self.advance()
        is_float = "." in token
        type = self._parse_type_suffix(implied_type, F64 if is_float else I64)
        if isinstance(type, FloatType):
            return FloatAttr.from_bits(convert_float_literal(self, token, negative, type, start), type)
        if is_float:
            raise self.create_error("floating point value not valid for specified type")
        if not is_int_or_index(type):
            raise self.create_error("integer literal not valid for specified type", start)
        if negative and isinstance(type, IntegerType) and type.sign == "u":
            raise self.create_error("negative integer literal not valid for unsigned integer type", start)
        value = convert_integer_literal(token, negative, type)
        if value is None:
            raise self.create_error(format_out_of_range_error(" for attribute", type), start)
        return IntegerAttr.get(value, type)

    def parse_symbol_ref(self) -> attributes.SymbolRefAttr:
        root = self.parse_symbol_name()
        nested = []
        while self.token == ":" and self.peek() == ":":
            self.advance()
            self.advance()
            if not self.is_at_symbol():
                raise self.create_error("expected nested symbol reference identifier")
            nested.append(self.parse_symbol_name())
        return attributes.SymbolRefAttr.get(root, nested)

    # Dictionaries

    def parse_optional_attr_dict(self) -> DictionaryAttr:
        return self.parse_attr_dict() if self.token == "{" else EMPTY

    def parse_attr_dict(self) -> DictionaryAttr:
        """Parse `{a = 1, b}`. Flat dictionaries are cached by their tokens."""
        tokens = self.tokens
        stop = self.index
        limit = min(len(tokens) - 1, stop + _MAX_CACHED_DICTIONARY_TOKENS)
        while stop < limit and tokens[stop] != "}":
            stop += 1
        key = " ".join(tokens[self.index : stop]) if stop < limit else ""
        cached = self.dictionary_cache.get(key)
        if cached is not None:
            self.skip_to(stop + 1)
            return cached
        end = self.base + stop + 1
        raw_body_count = self.raw_body_count
        entries: dict[str, Attribute] = {}
        self.parse_comma_separated_list(
            lambda: self._parse_dictionary_entry(entries), "{", " in attribute dictionary"
        )
        found = DictionaryAttr.get(entries)
        if key and self.position == end and self.raw_body_count == raw_body_count:
            self.dictionary_cache[key] = found
        return found

    def _parse_dictionary_entry(self, entries: dict[str, Attribute]) -> None:
        start = self.position
        name = self.parse_optional_keyword_or_string()
        if name is None:
            raise self.create_wrong_token_error("expected attribute name")
        if not name:
            raise self.create_error("expected valid attribute name", start)
        if name in entries:
            raise self.create_error(f"duplicate key '{name}' in dictionary attribute", start)
        entries[name] = self.parse_attribute() if self.consume_if("=") else UNIT

    # Builtin attributes with a keyword

    def _parse_dense_array(self) -> Attribute:
        self.parse_token("<", "expected '<' after 'array'")
        start = self.position
        element = self.parse_type()
        if not is_scalar(element):
            raise self.create_error(f"expected integer or float type, got: '{element}'", start)
        if element is not I1 and bit_width(element) % 8:
            raise self.create_error("element type bitwidth must be a multiple of 8", start)
        if self.consume_if(">"):
            return DenseArrayAttr.get((), element)
        self.parse_token(":", "expected ':' after dense array type")
        values = self.parse_comma_separated_list(lambda: self._parse_array_element(element))
        self.parse_token(">", "expected '>' to close an array attribute")
        return DenseArrayAttr.get(values, element)

    def _parse_array_element(self, element: Type) -> int:
        negative = self.consume_if("-")
        start = self.position
        if isinstance(element, FloatType):
            if not is_number(self.token):
                raise self.create_error("expected floating point literal")
            return convert_float_literal(self, self.advance(), negative, element, start)
        if self.token == "true" or self.token == "false":
            if bit_width(element) != 1:
                raise self.create_error("expected i1 type for 'true' or 'false' values")
            return int(self.advance() == "true")
        if not is_integer(self.token):
            raise self.create_error("expected integer literal")
        if element is I1:
            raise self.create_error("expected 'true' or 'false' values for i1 type")
        value = convert_integer_literal(self.advance(), negative, element)
        if value is None:
            raise self.create_error(format_out_of_range_error("", element))
        return IntegerAttr.get(value, element).value if negative else value

    def parse_bracketed_array(self, element: Type) -> DenseArrayAttr:
        """Parse `[1, 2]`."""
        values = self.parse_comma_separated_list(self.parse_integer, "[")
        return DenseArrayAttr.get([wrap_signed(bit_width(element), value) for value in values], element)

    def _parse_stride(self) -> int:
        if self.consume_if("?"):
            return DYNAMIC
        start = self.position
        negative = self.consume_if("-")
        if not is_integer(self.token) or parse_integer_token(self.token) >= 1 << 63:
            raise self.create_error("expected a 64-bit signed integer or '?'", start)
        return parse_integer_token(self.advance()) * (-1 if negative else 1)

    def _parse_strided_layout(self) -> Attribute:
        self.parse_token("<", "expected '<' after 'strided'")
        strides = self.parse_comma_separated_list(self._parse_stride, "[")
        offset = 0
        if self.token != ">":
            self.expect(",")
            self.parse_token("offset", "expected 'offset' after comma")
            self.parse_token(":", "expected ':' after 'offset'")
            offset = self._parse_stride()
        self.expect(">")
        return attributes.StridedLayoutAttr.get(strides, offset)

    def _parse_distinct(self, start: int) -> Attribute:
        self.parse_token("[", "expected '[' after 'distinct'")
        if not is_integer(self.token):
            raise self.create_wrong_token_error("expected distinct ID")
        number = parse_integer_token(self.advance())
        if number >= 1 << 64:
            raise self.create_error("expected an unsigned 64-bit integer")
        self.parse_token("]", "expected ']' to close distinct ID")
        self.parse_token("<", "expected '<' after distinct ID")
        referenced = UNIT if self.token == ">" else self.parse_attribute()
        self.parse_token(">", "expected '>' to close distinct attribute")
        attr = self.distinct.setdefault(number, attributes.DistinctAttr(referenced))
        if attr.referenced is not referenced:
            raise self.create_error(
                f"referenced attribute does not match previous definition: {attr.referenced}", start
            )
        return attr

    # The attributes of dialects

    def _is_at_opaque_attribute(self) -> bool:
        if not self.token.startswith("#"):
            return False
        name, _, mnemonic = self.token[1:].partition("<")[0].partition(".")
        dialect = find_dialect(name)
        return dialect is None or (dialect.open and mnemonic not in dialect.attributes)

    def _parse_dialect_attribute(self, implied_type: Type | None) -> Attribute:
        start = self.position
        if not self.is_at_compound() and self.is_at_alias():
            attr = self.parse_alias_use()
            assert isinstance(attr, Attribute)
            return attr
        dialect = self.find_symbol_dialect()
        if dialect is None or self._is_at_opaque_attribute():
            name, body = self.parse_opaque_symbol()
            type = self.parse_type() if self.consume_if(":") else implied_type or NONE
            self.check_unregistered(
                name, f"#{quote_string(name)}<{quote_string(body)}> : '{type}' attribute", start
            )
            return attributes.OpaqueAttr.get(name, body, type)
        if not dialect.attributes and not dialect.enums:
            raise self.create_error(f"dialect '{dialect.name}' provides no attribute parsing hook")
        mnemonic, is_wrapped = self.parse_mnemonic()
        if not dialect.load_attribute(mnemonic):
            raise self.create_symbol_error(
                f"unknown attribute `{mnemonic}` in dialect `{dialect.name}`", dialect.name, start
            )
        outer, self.custom_op = self.custom_op, ""
        attr = self._parse_attribute_body(dialect, mnemonic)
        self.custom_op = outer
        if is_wrapped:
            self.expect(">")
        return attr

    def _parse_attribute_body(self, dialect: Dialect, mnemonic: str) -> Attribute:
        enum = dialect.enums.get(mnemonic)
        return dialect.attributes[mnemonic](self) if enum is None else self.parse_enum_body(enum)

    def parse_stripped_attribute(self, mnemonic: str) -> Attribute:
        """Parse a dialect attribute whose `mnemonic`, such as "gpu.dim", is optional."""
        name, _, rest = mnemonic.partition(".")
        dialect = find_dialect(name)
        if dialect is None or self.token.startswith("#") or not dialect.load_attribute(rest):
            return self.parse_attribute()
        return self._parse_attribute_body(dialect, rest)

    def parse_enum_body(self, enum: Enum) -> EnumAttr:
        """Parse the text after the mnemonic of an attribute of `enum`."""
        if enum.bracketed:
            self.expect("<")
        value = self._parse_enum_case(enum)
        while enum.separator and self.consume_if(enum.separator.strip()):
            value |= self._parse_enum_case(enum)
        if enum.bracketed:
            self.expect(">")
        return enum.get(value)

    def _parse_enum_case(self, enum: Enum) -> int:
        name = self.token.strip('"')
        if name in enum.cases:
            self.advance()
            return enum.cases[name]
        if enum.summary:
            if is_bare_identifier(self.token) or is_string(self.token):
                error = self.create_op_error(
                    f"expected one of [{', '.join(enum.cases)}] for {enum.summary}, got: {name}"
                )
            else:
                error = self.create_op_error(f"expected keyword for {enum.summary}")
        elif not (is_bare_identifier(self.token) or is_string(self.token)):
            error = self.create_op_error("expected valid keyword or string")
        else:
            error = self.create_op_error(f"expected {enum.label} to be one of: {', '.join(enum.cases)}")
            self.advance()
        if enum.record:
            failure = f"failed to parse {enum.record} parameter 'value' which is to be a `{enum.label}`"
            error.chain(self.create_op_error(failure))
        raise error
