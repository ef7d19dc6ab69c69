"""The base classes of types and attributes, and their printing.

Types and attributes are immutable and interned: build them with `X.get(...)`, compare them with `is`.
"""

from collections.abc import Sequence
from typing import Any, Final

from pyopt.support.lifetime import register_intern_table
from pyopt.support.native import mypyc_attr
from pyopt.support.source import encode_text

_INSTANCES: Final[dict[type, dict[object, Any]]] = register_intern_table({})


def get_unique[T](cls: type[T], *parameters: object) -> T:
    """Return the interned instance of `cls(*parameters)`. The parameters must be hashable."""
    instances = _INSTANCES.get(cls)
    if instances is None:
        instances = _INSTANCES[cls] = {}
    key = parameters[0] if len(parameters) == 1 else parameters
    instance: T | None = instances.get(key)
    if instance is None:
        instance = instances[key] = cls(*parameters)
    return instance


@mypyc_attr(allow_interpreted_subclasses=True)
class TypeOrAttribute:
    """A type or an attribute."""

    __slots__ = ()

    def to_text(self, printer: AttributePrinter) -> str:
        """Return the full text. Nested types and attributes go through `printer.format`, which applies
        aliases.
        """
        raise NotImplementedError

    def get_alias_prefix(self) -> str:
        """Return the prefix of this object's alias, such as "map", or "" to print it inline."""
        return ""

    def get_parameters(self) -> tuple[object, ...]:
        """Return the arguments for `with_parameters`. A class without sub-elements may return none.

        The types and attributes among them, also inside tuples, are the immediate sub-elements.
        """
        return ()

    def with_parameters(self, parameters: Sequence[Any]) -> TypeOrAttribute:
        """Return the instance of the same class that has `parameters`, ordered as `get_parameters` does."""
        return get_unique(type(self), *parameters)

    def __str__(self) -> str:
        return self.to_text(AttributePrinter(PrintOptions()))

    def __repr__(self) -> str:
        return str(self)


@mypyc_attr(allow_interpreted_subclasses=True)
class Type(TypeOrAttribute):
    __slots__ = ()

    def get_element_type_or_self(self) -> Type:
        """Return the element type of a shaped type, and any other type unchanged."""
        return self

    def is_vector_element(self) -> bool:
        """Return whether a vector may hold this type, although it is not a builtin scalar."""
        return False


@mypyc_attr(allow_interpreted_subclasses=True)
class Attribute(TypeOrAttribute):
    __slots__ = ()

    def get_value_type(self) -> Type | None:
        """Return the type of a typed attribute, or None."""
        return None

    def get_splat_value(self) -> Attribute | None:
        """Return the repeated element of a splat, or None."""
        return None

    def get_int_value(self) -> int | None:
        """Return the value of an integer or integer splat, or None."""
        splat = self.get_splat_value()
        return None if splat is None else splat.get_int_value()

    def format_untyped(self, printer: AttributePrinter) -> str:
        """Return the text without its trailing `: type`, for syntax that implies the type."""
        return printer.format(self)

    def format_short(self, printer: AttributePrinter) -> str:
        """Return the text, eliding the type if it is the default i64 or f64."""
        return printer.format(self)

    def format_stripped(self, printer: AttributePrinter) -> str:
        """Return the text without its mnemonic, for syntax that implies the attribute class."""
        return printer.format(self)


DEFAULT_HEX_THRESHOLD: Final = 100


class PrintOptions:
    __slots__ = (
        "debug_info",
        "elide_elements",
        "elide_resources",
        "generic",
        "keep_names",
        "local_scope",
        "hex_threshold",
        "name_loc_prefix",
        "pretty_debug_info",
        "skip_regions",
        "unique_ssa_ids",
        "value_users",
    )

    def __init__(
        self,
        *,
        generic: bool = False,
        debug_info: bool = False,
        local_scope: bool = False,
        elide_elements: int | None = None,
        elide_resources: int | None = None,
        keep_names: bool = False,
        hex_threshold: int = DEFAULT_HEX_THRESHOLD,
        name_loc_prefix: bool = False,
        pretty_debug_info: bool = False,
        skip_regions: bool = False,
        unique_ssa_ids: bool = False,
        value_users: bool = False,
    ) -> None:
        self.generic = generic
        self.debug_info = debug_info
        self.local_scope = local_scope
        self.elide_elements = elide_elements  # elements attributes with more elements are elided
        self.elide_resources = elide_resources  # resources with more characters are elided
        self.keep_names = keep_names
        self.hex_threshold = hex_threshold  # larger elements attributes print in hexadecimal; -1 for none
        self.name_loc_prefix = name_loc_prefix
        self.pretty_debug_info = pretty_debug_info
        self.skip_regions = skip_regions
        self.unique_ssa_ids = unique_ssa_ids
        self.value_users = value_users


class AttributePrinter:
    """Formats the types and attributes of one output, and caches the text of each."""

    __slots__ = ("distinct_ids", "file_names", "options", "resources", "texts")

    def __init__(self, options: PrintOptions) -> None:
        self.options = options
        self.texts: dict[TypeOrAttribute, str] = {}
        self.distinct_ids: dict[Attribute, int] = {}
        self.file_names: dict[str, str] = {}  # quoted
        self.resources: list[Attribute] = []  # those printed so far, for the file's resource section

    def format(self, item: TypeOrAttribute) -> str:
        text = self.texts.get(item)
        return self.format_uncached(item) if text is None else text

    def format_uncached(self, item: TypeOrAttribute) -> str:
        text = self.texts[item] = item.to_text(self)
        return text

    def quote_file_name(self, name: str) -> str:
        text = self.file_names.get(name)
        if text is None:
            text = self.file_names[name] = quote_string(name)
        return text

    def join(self, items: Sequence[TypeOrAttribute]) -> str:
        """`a, b, c`"""
        return ", ".join([self.format(item) for item in items])

    def format_result_types(self, types: Sequence[Type]) -> str:
        """Format the types after an arrow: a single type bare, any other count in parentheses."""
        text = self.join(types)
        return text if len(types) == 1 and not text.startswith("(") else f"({text})"

    def format_signature(self, inputs: Sequence[Type], results: Sequence[Type]) -> str:
        """`(a, b) -> c`"""
        return f"({self.join(inputs)}) -> {self.format_result_types(results)}"


def _escape_byte(byte: int) -> str:
    if byte == 0x5C:
        return "\\\\"
    return chr(byte) if 0x20 <= byte < 0x7F and byte != 0x22 else f"\\{byte:02X}"


def quote_string(text: str) -> str:
    """Return `text` as an escaped string literal."""
    if text.isascii() and text.isprintable() and '"' not in text and "\\" not in text:
        return f'"{text}"'
    return '"' + "".join([_escape_byte(byte) for byte in encode_text(text)]) + '"'


def is_bare_identifier(text: str) -> bool:
    if not text.isascii() or text.startswith((".", "$")):
        return False
    return text.isidentifier() or text.replace(".", "_").replace("$", "_").isidentifier()


def format_keyword_or_string(text: str) -> str:
    return text if is_bare_identifier(text) else quote_string(text)


def format_symbol_name(name: str) -> str:
    """`@name`"""
    return "@" + format_keyword_or_string(name) if name else "@<<INVALID EMPTY SYMBOL>>"


def _is_single_bracket_group(text: str) -> bool:
    """Whether the `<` that the text starts with is closed by its last character."""
    depth, is_in_string, is_escaped = 0, False, False
    for index, char in enumerate(text):
        if is_in_string:
            is_in_string, is_escaped = is_escaped or char != '"', not is_escaped and char == "\\"
        elif char == '"':
            is_in_string = True
        elif char == "<":
            depth += 1
        elif char == ">" and text[index - 1] != "-":
            depth -= 1
            if depth == 0:
                return index + 1 == len(text)
    return False


def format_dialect_symbol(sigil: str, dialect: str, body: str) -> str:
    """Format a dialect's type or attribute as `#d.name<...>` if that round-trips, otherwise as `#d<...>`."""
    name, bracket, _ = body.partition("<")
    simple = name[:1].isalpha() and "$" not in name and is_bare_identifier(name)
    if simple and (not bracket or _is_single_bracket_group(body[len(name) :])):
        return f"{sigil}{dialect}.{body}"
    return f"{sigil}{dialect}<{body}>"


@mypyc_attr(allow_interpreted_subclasses=True)
class DialectAttr(Attribute):
    """An attribute that a dialect defines. Intern instances with `unique`."""

    __slots__ = ()

    def get_mnemonic(self) -> str:
        """Return the qualified name, such as "gpu.address_space"."""
        raise NotImplementedError

    def format_body(self, printer: AttributePrinter) -> str:
        """Return the text after the mnemonic, such as "<global>"."""
        return ""

    def verify_encoding(self, shape: list[int], element: Type) -> str | None:
        """Return an error message if this cannot encode a tensor of `shape` and `element`, otherwise None."""
        return None

    def to_text(self, printer: AttributePrinter) -> str:
        dialect, _, name = self.get_mnemonic().partition(".")
        return format_dialect_symbol("#", dialect, name + self.format_body(printer))

    def format_stripped(self, printer: AttributePrinter) -> str:
        return ("" if self.get_alias_prefix() else self.format_body(printer)) or printer.format(self)


@mypyc_attr(allow_interpreted_subclasses=True)
class DialectType(Type):
    """A type that a dialect defines. Intern instances with `unique`."""

    __slots__ = ()

    def get_mnemonic(self) -> str:
        """Return the qualified name, such as "gpu.async.token"."""
        raise NotImplementedError

    def format_body(self, printer: AttributePrinter) -> str:
        """Return the text after the mnemonic."""
        return ""

    def to_text(self, printer: AttributePrinter) -> str:
        dialect, _, name = self.get_mnemonic().partition(".")
        return format_dialect_symbol("!", dialect, name + self.format_body(printer))
