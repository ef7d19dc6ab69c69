"""Parser for types."""

from builtins import type as TypeClass
from typing import Final

from pyopt.ir import types
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import IntegerAttr, OpaqueAttr, StridedLayoutAttr, StringAttr
from pyopt.ir.base import Attribute, DialectAttr, Type, TypeOrAttribute, quote_string
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.registry import Dialect, find_dialect
from pyopt.ir.types import DYNAMIC
from pyopt.scalar.formats import FORMATS
from pyopt.support.lifetime import register_cache
from pyopt.support.source import Source
from pyopt.syntax.cursor import Cursor, is_bare_identifier, is_integer

_KIND_NAMES: Final[dict[object, str]] = {
    types.IntegerType: "integer",
    types.IndexType: "index",
    types.ComplexType: "complex",
    types.FunctionType: "function",
    types.RankedTensorType: "tensor",
    types.UnrankedTensorType: "unranked_tensor",
    types.MemRefType: "memref",
    types.UnrankedMemRefType: "unranked_memref",
    types.VectorType: "vector",
}
_TYPE_KEYWORDS: Final = frozenset(["index", "none", "complex", "tuple", "tensor", "memref", "vector"])
_ALLOW_HINT: Final = (
    "created with unregistered dialect. If this is intended, please call allowUnregisteredDialects() on "
    "the MLIRContext, or use -allow-unregistered-dialect with the MLIR opt tool used"
)

_GLOBAL_TYPE_CACHE: Final[dict[str, Type]] = register_cache({"index": types.INDEX, "none": types.NONE})
"""Types by their one token, where that means the same in every file."""


def is_context_independent(token: str) -> bool:
    """Return whether `token` depends neither on aliases nor on the allowed dialects."""
    return "#" not in token and "!" not in token


def split_integer_type_name(token: str) -> tuple[str, str] | None:
    sign, found, digits = token.partition("i")
    return (sign, digits) if found and sign in ("", "s", "u") and digits.isdigit() else None


def is_tensor_element(type: Type) -> bool:
    """Return whether a tensor may hold `type`."""
    return not isinstance(
        type, (types.TensorType, types.BaseMemRefType, types.TupleType, types.FunctionType, types.NoneType)
    )


def is_vector_element(type: Type) -> bool:
    """Return whether a vector may hold `type`."""
    return types.is_scalar(type) or type.is_vector_element() or isinstance(type, types.OpaqueType)


class AliasDefinition:
    """A parsed alias. `depth` and `tokens` measure `aliasee` with all nested aliases expanded."""

    __slots__ = ("depth", "aliasee", "tokens")

    def __init__(self, aliasee: TypeOrAttribute, depth: int, tokens: int) -> None:
        self.aliasee = aliasee
        self.depth = depth
        self.tokens = tokens


class TypeParser(Cursor):
    def __init__(self, source: Source, allow_unregistered: bool) -> None:
        super().__init__(source)
        self.allow_unregistered = allow_unregistered
        self.type_cache: dict[str, Type] = {}  # like `_GLOBAL_TYPE_CACHE`, for this file; includes aliases
        self.aliases: dict[str, AliasDefinition] = {}
        self.aliased_tokens = 0  # total expanded size of the aliases parsed

    def parse_attribute(self, type: Type | None = None) -> Attribute:
        raise NotImplementedError

    def is_at_type(self) -> bool:
        token = self.token
        if token in _GLOBAL_TYPE_CACHE or token == "(" or token.startswith("!"):
            return True
        head = token.partition("<")[0]
        return head in _TYPE_KEYWORDS or head in FORMATS or split_integer_type_name(head) is not None

    def parse_type(self) -> Type:
        token = self.token
        type = _GLOBAL_TYPE_CACHE.get(token)
        if type is None:
            type = self.type_cache.get(token)
            if type is None:
                return self._parse_and_cache_type()
        self.advance()
        return type

    def parse_type_list(self) -> list[Type]:
        """Parse one or more comma-separated types."""
        found = [self.parse_type()]
        while self.consume_if(","):
            found.append(self.parse_type())
        return found

    def parse_colon_type(self) -> Type:
        self.expect(":")
        return self.parse_type()

    def parse_colon_type_list(self) -> list[Type]:
        self.expect(":")
        return self.parse_type_list()

    def parse_parenthesized_types(self) -> list[Type]:
        self.expect("(")
        if self.consume_if(")"):
            return []
        found = self.parse_type_list()
        self.expect(")")
        return found

    def parse_result_types(self) -> list[Type]:
        """Parse one type, or a parenthesized list of types."""
        return self.parse_parenthesized_types() if self.token == "(" else [self.parse_type()]

    def parse_optional_arrow_type_list(self) -> list[Type]:
        return self.parse_result_types() if self.consume_if("->") else []

    def parse_type_of_kind[T: Type](self, kind: TypeClass[T]) -> T:
        """Parse a type that must be an instance of `kind`."""
        start = self.position
        type = self.parse_type()
        if not isinstance(type, kind):
            raise self.create_type_kind_error(kind, type, start)
        return type

    def create_type_kind_error(self, kind: TypeClass[Type], found: Type, at: int) -> DiagnosticError:
        name = _KIND_NAMES.get(kind)
        detail = "" if name is None else f": expected builtin.{name}, but found '{found}'"
        return self.create_op_error(f"invalid kind of type specified{detail}", at)

    def parse_function_type(self) -> types.FunctionType:
        return self.parse_type_of_kind(types.FunctionType)

    def _parse_and_cache_type(self) -> Type:
        token = self.token
        self.increment_nesting()
        if self.is_at_compound():
            outer_state = self.enter_compound()
            type = self._parse_uncached_type()
            self.exit_compound(outer_state)
            self._cache_type(token, type)
        else:
            type = self._parse_uncached_type()
        self.nesting -= 1
        return type

    def _cache_type(self, token: str, type: Type) -> Type:
        (_GLOBAL_TYPE_CACHE if is_context_independent(token) else self.type_cache)[token] = type
        return type

    def _parse_uncached_type(self) -> Type:
        token = self.token
        if token == "(":
            inputs = self.parse_parenthesized_types()
            self.parse_token("->", "expected '->' in function type")
            return types.FunctionType.get(inputs, self.parse_result_types())
        if token.startswith("!") and len(token) > 1:
            return self._parse_dialect_type()
        if token not in _TYPE_KEYWORDS:
            return self._parse_numeric_type()
        return self._parse_bracketed_type()

    def _parse_numeric_type(self) -> Type:
        token = self.token
        if token in FORMATS:
            return self._cache_type(self.advance(), types.FloatType.get(token))
        if (sign_and_width := split_integer_type_name(token)) is not None:
            sign, digits = sign_and_width
            if len(digits) > 10 or int(digits) >= 1 << 32:
                raise self.create_error("invalid integer width")
            if int(digits) > types.MAX_INTEGER_WIDTH:
                raise self.create_error(f"integer bitwidth is limited to {types.MAX_INTEGER_WIDTH} bits")
            return self._cache_type(self.advance(), types.IntegerType.get(int(digits), sign))
        raise self.create_wrong_token_error("expected non-function type")

    def _parse_bracketed_type(self) -> Type:
        start = self.position
        token = self.advance()
        if not self.consume_if("<"):
            raise self.create_wrong_token_error(f"expected '<' in {token} type")
        if token == "memref":
            return self._parse_memref_type(start)
        type: Type
        if token == "tensor":
            type = self._parse_tensor_type()
        elif token == "vector":
            type = self._parse_vector_type(start)
        elif token == "tuple":
            type = types.TupleType.get([] if self.token == ">" else self.parse_type_list())
        else:
            type = self._parse_complex_type()
        if not self.consume_if(">"):
            raise self.create_wrong_token_error(f"expected '>' in {token} type")
        return type

    # Shapes. The lexer splits `4x8xf32` into `4` and `x8xf32`, so these methods consume partial tokens.

    def _skip_x(self) -> None:
        if not (ord(self.token[0]) == ord("x") and is_bare_identifier(self.token)):
            raise self.create_wrong_token_error("expected 'x' in dimension list")
        self._drop_prefix(1)

    def _drop_prefix(self, length: int) -> None:
        if len(self.token) == length:
            self.advance()
        else:
            self.token = self.token[length:]

    def _get_consumed_length(self) -> int:
        return len(self.tokens[self.index]) - len(self.token)

    def _parse_dimension_size(self) -> int:
        size, length = self._scan_digits(0)
        self._drop_prefix(length)
        return size

    def _scan_digits(self, start: int) -> tuple[int, int]:
        """Return the number at offset `start` of the current token, and its end offset."""
        token = self.token
        size, stop = 0, start
        while stop < len(token) and 0 <= (digit := ord(token[stop]) - ord("0")) <= 9:
            size = size * 10 + digit
            stop += 1
            if stop - start > 18 and size >= 1 << 63:
                raise self.create_error("invalid dimension")
        return size, stop

    def parse_dimension_list(self) -> list[int]:
        """Parse a possibly empty dimension list, such as `4x?x`."""
        sizes = []
        while self.token == "?" or is_integer(self.token):
            sizes.append(DYNAMIC if self.consume_if("?") else self._parse_dimension_size())
            token, consumed = self.token, 0
            limit = 0 if "." in token else len(token) - 1
            while consumed < limit and ord(token[consumed]) == ord("x"):  # the sizes in `x8x16xf32`
                size, stop = self._scan_digits(consumed + 1)
                if stop == consumed + 1:
                    break
                sizes.append(size)
                consumed = stop
            if consumed:
                self._drop_prefix(consumed)
            self._skip_x()
        return sizes

    def _parse_shape(self) -> list[int] | None:
        if not self.consume_if("*"):
            return self.parse_dimension_list()
        self._skip_x()
        return None

    def _parse_tensor_type(self) -> Type:
        shape = self._parse_shape()
        start, skipped = self.position, self._get_consumed_length()
        element = self.parse_type()
        encoding = self.parse_attribute() if self.consume_if(",") and self.token != ">" else None
        if isinstance(encoding, DialectAttr):
            error_message = encoding.verify_encoding(shape or [], element)
            if error_message is not None:
                raise self.create_error(error_message)
        if not is_tensor_element(element):
            raise self.create_error_in_token("invalid tensor element type", start, skipped)
        if shape is not None:
            return types.RankedTensorType.get(shape, element, encoding)
        if encoding is not None:
            raise self.create_error("cannot apply encoding to unranked tensor")
        return types.UnrankedTensorType.get(element)

    def _parse_memref_type(self, start: int) -> Type:
        shape = self._parse_shape()
        element_start, skipped = self.position, self._get_consumed_length()
        element = self.parse_type()
        if not types.is_memref_element(element):
            raise self.create_error_in_token("invalid memref element type", element_start, skipped)
        layout: Attribute | None = None
        space: Attribute | None = None
        has_next = not self.consume_if(">")
        if has_next:
            self.parse_token(",", "expected ',' or '>' in memref type")
            if self.token == ">":
                raise self.create_wrong_token_error("expected list element")
        while has_next:
            attr = self.parse_attribute()
            if not isinstance(attr, (AffineMap, StridedLayoutAttr)):
                if space is not None:
                    raise self.create_error("multiple memory spaces specified in memref type")
                space = attr
            elif shape is None:
                raise self.create_error("cannot have affine map for unranked memref type")
            elif space is not None:
                raise self.create_error("expected memory space to be last in memref type")
            else:
                layout = attr
            has_next = not self.consume_if(">")
            if has_next:
                self.parse_token(",", "expected ',' or '>'")
        if space is not None and not is_memory_space(space):
            raise self.create_error("unsupported memory space Attribute", start)
        if shape is None:
            return types.UnrankedMemRefType.get(element, space)
        if isinstance(layout, AffineMap) and layout.num_dims != len(shape):
            message = f"memref layout mismatch between rank and affine map: {len(shape)} != {layout.num_dims}"
            raise self.create_error(message, start)
        if isinstance(layout, StridedLayoutAttr) and len(layout.strides) != len(shape):
            raise self.create_error("expected the number of strides to match the rank", start)
        return types.MemRefType.get(shape, element, layout, space)

    def _parse_vector_type(self, start: int) -> Type:
        shape: list[int] = []
        scalable = []
        while self.token == "[" or is_integer(self.token):
            scalable.append(self.consume_if("["))
            if not is_integer(self.token):
                raise self.create_error("invalid dimension")
            shape.append(self._parse_dimension_size())
            if scalable[-1]:
                self.parse_token("]", "missing ']' closing scalable dimension")
            self._skip_x()
        element = self.parse_type()
        if not is_vector_element(element):
            raise self.create_error(
                "failed to verify 'elementType': VectorElementTypeInterface instance", start
            )
        if 0 in shape:
            sizes = ", ".join([str(size) for size in shape])
            raise self.create_error(f"vector types must have positive constant sizes but got {sizes}", start)
        return types.VectorType.get(shape, element, scalable)

    def _parse_complex_type(self) -> Type:
        start = self.position
        element = self.parse_type()
        if not types.is_int_or_float(element):
            raise self.create_error("invalid element type for complex", start)
        return types.ComplexType.get(element)

    # The types and attributes of dialects: `!dialect.name<...>` or `!dialect<name...>`

    def is_at_alias(self) -> bool:
        return "." not in self.token and (
            self.peek() != "<" or self.stream.has_space_before(self.position + 1)
        )

    def parse_alias_use(self) -> TypeOrAttribute:
        """Parse an alias, count its expanded size against the limits, and return its aliasee."""
        name = self.token
        alias = self.aliases.get(name)
        if alias is None:
            self.advance()
            raise self.create_wrong_token_error(f"undefined symbol alias id '{name[1:]}'")
        self.max_nesting = max(self.max_nesting, self.nesting - 1 + alias.depth)
        self.aliased_tokens += alias.tokens
        self.advance()
        return alias.aliasee

    def find_symbol_dialect(self) -> Dialect | None:
        return find_dialect(self.token[1:].partition("<")[0].partition(".")[0])

    def parse_opaque_symbol(self) -> tuple[str, str]:
        """Parse a dialect symbol, and return the dialect name and the verbatim body."""
        head, body = self.parse_name_and_raw_body()
        dialect, dot, name = head[1:].partition(".")
        return dialect, name + body if dot else body[1:-1]

    def parse_mnemonic(self) -> tuple[str, bool]:
        """Parse a mnemonic. Return it, and whether the caller must parse a closing `>`."""
        _, dot, name = self.advance().partition(".")
        if dot:
            if self.token == "<" and self.stream.has_space_before(self.position):
                raise self.create_wrong_token_error(f"unexpected whitespace between '{name}' and '<'")
            return name, False
        self.expect("<")
        return self.parse_keyword(), True

    def create_symbol_error(self, message: str, dialect: str, at: int) -> DiagnosticError:
        """Return an error located after the name of `dialect` in the token at position `at`."""
        return self.create_error_in_token(message, at, len(dialect) + 2)

    def check_unregistered(self, dialect: str, description: str, at: int) -> None:
        if not dialect.replace("$", "_").isidentifier() or dialect.startswith("$"):
            raise self.create_symbol_error(
                f"invalid dialect namespace '{quote_string(dialect)}'", dialect, at
            )
        if not self.allow_unregistered and find_dialect(dialect) is None:
            raise self.create_symbol_error(f"{description} {_ALLOW_HINT}", dialect, at)

    def _parse_dialect_type(self) -> Type:
        start = self.position
        if self.is_at_alias():
            aliased = self.parse_alias_use()
            assert isinstance(aliased, Type)
            return aliased
        dialect = self.find_symbol_dialect()
        if dialect is None or (dialect.open and self.token.partition(".")[2] not in dialect.types):
            name, body = self.parse_opaque_symbol()
            self.check_unregistered(name, f"`!{quote_string(name)}<{quote_string(body)}>` type", start)
            return types.OpaqueType.get(name, body)
        if not dialect.types:
            raise self.create_symbol_error(
                f"dialect '{dialect.name}' provides no type parsing hook", dialect.name, start
            )
        mnemonic, is_wrapped = self.parse_mnemonic()
        if mnemonic not in dialect.types:
            message = dialect.unknown_type or f"unknown  type `{{}}` in dialect `{dialect.name}`"
            raise self.create_symbol_error(message.format(mnemonic), dialect.name, start)
        outer, self.custom_op = self.custom_op, ""
        try:
            type = dialect.types[mnemonic](self)
        except DiagnosticError:
            self.check_balanced_body(start)
            raise
        self.custom_op = outer
        if is_wrapped:
            self.expect(">")
        return type


def is_memory_space(attr: Attribute) -> bool:
    """Return whether `attr` may be the memory space of a memref."""
    return isinstance(attr, (IntegerAttr, StringAttr, DictionaryAttr, DialectAttr, OpaqueAttr))
