"""Parser for `dense`, `sparse` and `dense_resource` attributes."""

from typing import TYPE_CHECKING

from pyopt.ir.base import Attribute, Type
from pyopt.ir.elements import (
    DenseElementsAttr,
    DenseResourceAttr,
    DenseStringsAttr,
    ElementsAttr,
    SparseElementsAttr,
    get_component_type,
    is_bit,
    is_numeric,
)
from pyopt.ir.types import I64, ComplexType, FloatType, IntegerType, RankedTensorType, ShapedType, bit_width
from pyopt.support.limits import MAX_INTEGER_BITS
from pyopt.syntax.cursor import is_number, is_string
from pyopt.syntax.numbers import convert_float_literal, convert_integer_literal
from pyopt.syntax.resources import HEX_PREFIX, normalize_hex_literal, parse_resource_key

if TYPE_CHECKING:
    from pyopt.syntax.attribute_parser import AttributeParser


class _TensorLiteralParser:
    """The tokens of an elements literal, which are converted once the trailing type is known."""

    __slots__ = ("parser", "positions", "shape", "tokens", "unescaped")

    def __init__(self, parser: AttributeParser) -> None:
        self.parser = parser
        self.tokens: list[str] = []  # a negative number includes its minus sign
        self.positions: list[int] = []
        self.unescaped: dict[str, str] = {}  # the values of string tokens that contain escapes
        self.shape: list[int] = []  # empty unless it is a list

    def parse(self) -> _TensorLiteralParser:
        if self.parser.token == "[":
            self.shape = self._parse_list()
        else:
            self._parse_element()
        return self

    def _parse_list(self) -> list[int]:
        parser = self.parser
        parser.increment_nesting()
        parser.advance()
        size = 0
        inner: list[int] = []
        has_next = parser.token != "]"
        while has_next:
            if parser.token == "[":
                shape = self._parse_list()
                is_consistent = size == 0 or shape == inner
                inner = shape
            else:
                self._parse_element()
                is_consistent = not inner
            if not is_consistent:
                raise parser.create_error(
                    "tensor literal is invalid; ranks are not consistent between elements"
                )
            size += 1
            has_next = parser.consume_if(",")
        parser.expect("]")
        parser.nesting -= 1
        return [size, *inner]

    def _parse_element(self) -> None:
        parser = self.parser
        token = parser.token
        if token == "(":
            self._parse_complex()
            return
        if token == "-":
            parser.advance()
            if not is_number(parser.token):
                raise parser.create_error("expected integer or floating point literal")
            token += parser.token
        elif not (is_number(token) or token == "true" or token == "false" or is_string(token)):
            raise parser.create_error("expected element literal of primitive type")
        self.tokens.append(token)
        self.positions.append(parser.position)
        if is_string(token) and ("\\" in token or "\n" in token):
            self.unescaped[token] = parser.parse_string()
        else:
            parser.advance()

    def _parse_complex(self) -> None:
        parser = self.parser
        parser.increment_nesting()
        parser.advance()
        self._parse_element()
        parser.parse_token(",", "expected ',' between complex elements")
        self._parse_element()
        parser.parse_token(")", "expected ')' after complex elements")
        parser.nesting -= 1

    def build_attribute(self, type: ShapedType, at: int, allow_hex: bool = True) -> ElementsAttr:
        """Return the attribute of `type`.

        Errors about the literal as a whole are located at position `at`.
        """
        if not is_numeric(type.element):
            self._check_shape(type, at)
            return self._build_strings_attribute(type, at)
        part = get_component_type(type.element)
        if bit_width(part) > MAX_INTEGER_BITS:
            raise self.parser.create_error(
                f"elements are wider than the limit of {MAX_INTEGER_BITS} bits", at
            )
        if allow_hex and not self.shape and len(self.tokens) == 1 and is_string(self.tokens[0]):
            return self._build_hex_attribute(type, at)
        self._check_shape(type, at)
        values = self._convert_floats(part) if isinstance(part, FloatType) else self._convert_integers(part)
        return DenseElementsAttr.get(type, values)

    def _check_shape(self, type: ShapedType, at: int) -> None:
        parser = self.parser
        if self.shape and self.shape != list(type.shape):
            shapes = f"({self.shape}) does not match type ({list(type.shape)})"
            raise parser.create_error(f"inferred shape of elements literal {shapes}", at)
        if not self.tokens:
            if type.num_elements:
                raise parser.create_error(
                    f"parsed zero elements, but type ('{type}') expected at least 1", at
                )
            return
        expected = (2 if isinstance(type.element, ComplexType) else 1) * (
            type.num_elements if self.shape else 1
        )
        if len(self.tokens) != expected:
            expectation = f"('{type if self.shape else type.element}') expected {expected} elements"
            raise parser.create_error(f"parsed {len(self.tokens)} elements, but type {expectation}", at)

    def _build_strings_attribute(self, type: ShapedType, at: int) -> ElementsAttr:
        for token in self.tokens:
            if not is_string(token):
                raise self.parser.create_error(f"expected string token, got {token.lstrip('-')}", at)
        return DenseStringsAttr.get(type, [self.unescaped.get(token, token[1:-1]) for token in self.tokens])

    def _build_hex_attribute(self, type: ShapedType, at: int) -> ElementsAttr:
        literal = normalize_hex_literal(self.tokens[0])
        if literal is None:
            raise self.parser.create_error(
                "expected string containing hex digits starting with `0x`", self.positions[0]
            )
        attr = DenseElementsAttr.from_raw_digits(type, literal[len(HEX_PREFIX) : -1])
        if attr is not None:
            return attr
        raise self.parser.create_error(f"elements hex data size is invalid for provided type: '{type}'", at)

    def _convert_floats(self, type: FloatType) -> list[int]:
        values = []
        for index, token in enumerate(self.tokens):
            negative = token.startswith("-")
            digits = token[1:] if negative else token
            if not is_number(digits):
                raise self.parser.create_error("expected floating point literal", self.positions[index])
            values.append(convert_float_literal(self.parser, digits, negative, type, self.positions[index]))
        return values

    def _convert_integers(self, type: Type) -> list[int]:
        is_unsigned = isinstance(type, IntegerType) and type.sign == "u"
        values = []
        for index, token in enumerate(self.tokens):
            negative = token.startswith("-")
            value: int | None = None
            error_message = "integer constant out of range for type"
            if negative and is_unsigned:
                error_message = "expected unsigned integer elements, but parsed negative value"
            elif token == "true" or token == "false":
                value = int(token == "true") if is_bit(type) else None
                error_message = "expected i1 type for 'true' or 'false' values"
            elif not is_string(token):
                if "." in token:
                    error_message = "expected integer elements, but parsed floating-point"
                else:
                    value = convert_integer_literal(token[1:] if negative else token, negative, type)
            if value is None:
                raise self.parser.create_error(error_message, self.positions[index])
            values.append(value)
        return values


def parse_elements(parser: AttributeParser, type: Type | None) -> Attribute:
    """Parse the elements attribute at the current keyword. `type`, if given, replaces the `: type` suffix."""
    start = parser.position
    keyword = parser.advance()
    if keyword == "dense_resource":
        return _parse_dense_resource(parser, type)
    if keyword == "sparse":
        return _parse_sparse(parser, type, start)
    parser.parse_token("<", "expected '<' after 'dense'")
    literal = _TensorLiteralParser(parser) if parser.token == ">" else _TensorLiteralParser(parser).parse()
    parser.expect(">")
    return literal.build_attribute(_parse_literal_type(parser, type, start), start)


def _parse_literal_type(parser: AttributeParser, implied_type: Type | None, start: int) -> ShapedType:
    type = parser.parse_colon_type() if implied_type is None else implied_type
    if not isinstance(type, ShapedType):
        raise parser.create_error("elements literal must be a shaped type", start)
    if not type.is_static:
        raise parser.create_error("elements literal type must have static shape", start)
    return type


def _parse_dense_resource(parser: AttributeParser, implied_type: Type | None) -> Attribute:
    parser.parse_token("<", "expected '<' after 'dense_resource'")
    resource = parse_resource_key(parser)
    parser.expect(">")
    start = parser.position
    type = parser.parse_colon_type() if implied_type is None else implied_type
    if not isinstance(type, ShapedType):
        raise parser.create_error("`dense_resource` expected a shaped type", start)
    return DenseResourceAttr.get(type, resource)


def _parse_sparse(parser: AttributeParser, implied_type: Type | None, start: int) -> Attribute:
    parser.parse_token("<", "Expected '<' after 'sparse'")
    coordinates, stored = _TensorLiteralParser(parser), _TensorLiteralParser(parser)
    if parser.token != ">":
        coordinates.parse()
        parser.expect(",")
        stored.parse()
    parser.expect(">")
    type = _parse_literal_type(parser, implied_type, start)
    indices_shape = coordinates.shape or [len(coordinates.tokens), type.rank]
    stored_shape = stored.shape or indices_shape[:1]
    indices = coordinates.build_attribute(RankedTensorType.get(indices_shape, I64), start, allow_hex=False)
    assert isinstance(indices, DenseElementsAttr)
    elements = stored.build_attribute(RankedTensorType.get(stored_shape, type.element), start)
    error_message = get_sparse_elements_error(type, indices, elements)
    if error_message is not None:
        raise parser.create_error(error_message, start)
    return SparseElementsAttr.get(type, indices, elements)


def get_sparse_elements_error(
    type: ShapedType, indices: DenseElementsAttr, stored: ElementsAttr
) -> str | None:
    """Return an error message unless `indices` has coordinates within `type` for each element of `stored`."""
    indices_shape, stored_shape = list(indices.type.shape), list(stored.type.shape)
    if len(stored_shape) != 1:
        return "expected 1-d tensor for sparse element values"
    if indices_shape != [*stored_shape, type.rank] and (indices_shape != stored_shape or type.rank != 1):
        return (
            f"expected shape ({list(type.shape)}); inferred shape of indices literal ({indices_shape}); "
            f"inferred shape of values literal ({stored_shape})"
        )
    repeat_count = min(type.rank, indices.type.num_elements) if indices.is_splat else 1
    coordinates = [value % (1 << 64) for value in indices.get_stored_values()] * repeat_count
    for flat_index, coordinate in enumerate(coordinates):
        entry, axis = divmod(flat_index, type.rank)
        if coordinate >= type.shape[axis]:
            index = coordinates[entry * type.rank : (entry + 1) * type.rank]
            return (
                f"sparse index #{entry} is not contained within the value shape, "
                f"with index={index}, and type='{type}'"
            )
    return None
