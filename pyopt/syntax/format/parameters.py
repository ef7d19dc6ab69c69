"""The parameters of declarative types and attributes, and how each kind is parsed and printed."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final, Self, overload

from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import FloatAttr
from pyopt.ir.base import Attribute, AttributePrinter, Type, format_keyword_or_string, quote_string
from pyopt.ir.enums import Enum, EnumAttr
from pyopt.support.native import Generic, TypeVar
from pyopt.syntax.affine import parse_affine_map
from pyopt.syntax.attribute_parser import AttributeParser
from pyopt.syntax.cursor import is_bare_identifier, is_integer, is_number, is_string
from pyopt.syntax.numbers import parse_f64_attr

T = TypeVar("T")

REQUIRED: Final[Any] = object()
"""The `default` of a parameter that has none."""


class ParameterKind(Generic[T]):
    """The syntax of a hashable value of type `T`.

    `is_next(parser)` returns whether such a value starts at the current token. `label` names `T` in the
    "failed to parse" error. `qualified` is the kind that `qualified($parameter)` selects, if it differs.
    """

    def __init__(
        self,
        parse: Callable[[AttributeParser], T],
        format: Callable[[AttributePrinter, T], str],
        is_next: Callable[[AttributeParser], bool],
        label: str = "",
        qualified: ParameterKind[T] | None = None,
    ) -> None:
        self.parse = parse
        self.format = format
        self.is_next = is_next
        self.label = label
        self.qualified = qualified or self


class Parameter(Generic[T]):
    """A field of a `ParametrizedType` or `ParametrizedAttr`.

    With a `default` it may be omitted, and is not printed when it has that value. `key` is its name in
    `struct(...)` and in errors, if that differs from the Python name. `label` overrides `kind.label`.
    """

    def __init__(
        self, kind: ParameterKind[T], *, default: T = REQUIRED, key: str = "", label: str = ""
    ) -> None:
        self.kind = kind
        self.default = default
        self.is_optional = default is not REQUIRED
        self.name = ""
        self.key = key
        self.label = label or kind.label

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name
        self.key = self.key or name

    if TYPE_CHECKING:  # at run time, an instance's own `__dict__` entry takes precedence

        @overload
        def __get__(self, instance: None, owner: type) -> Self: ...
        @overload
        def __get__(self, instance: object, owner: type) -> T: ...
        def __get__(self, instance: object, owner: type) -> Any: ...


class OptionalParameter(Parameter["T | None"]):
    """A parameter that is None when it is omitted."""

    def __init__(self, kind: ParameterKind[T], *, key: str = "", label: str = "") -> None:
        any_kind: ParameterKind[Any] = kind
        super().__init__(any_kind, default=None, key=key, label=label)


def _is_integer_next(parser: AttributeParser) -> bool:
    return is_integer(parser.token) or parser.token == "-"


def create_integer_kind(width: int, is_signed: bool, label: str = "") -> ParameterKind[int]:
    """Return the kind of a `width`-bit integer. A negative literal wraps if the integer is unsigned."""

    def parse_integer(parser: AttributeParser) -> int:
        start = parser.position
        value = parser.parse_optional_integer()
        if value is None:
            raise parser.create_error("expected integer value")
        if not -(1 << (width - 1)) <= value < 1 << (width - is_signed):
            raise parser.create_error("integer value too large", start)
        return value if is_signed else value % (1 << width)

    label = label or f"{'' if is_signed else 'u'}int{width}_t"
    return ParameterKind(parse_integer, lambda _, value: str(value), _is_integer_next, label)


def create_enum_kind(enum: Enum) -> ParameterKind[EnumAttr]:
    """Return the kind of a case of `enum`, or a set of its flags, written without angle brackets."""
    bare_enum = Enum(enum.name, enum.cases, label=enum.label, separator=enum.separator, bracketed=False)
    return ParameterKind(
        lambda parser: enum.get(parser.parse_enum_body(bare_enum).value),
        lambda _, value: value.keyword if enum.separator else format_keyword_or_string(value.keyword),
        lambda parser: parser.token.strip('"') in enum.cases,
        enum.label,
    )


def create_list_kind(element: ParameterKind[T]) -> ParameterKind[tuple[T, ...]]:
    """Return the kind of `a, b, c`. Give the parameter `default=()` if the list may be empty."""
    return ParameterKind(
        lambda parser: tuple(parser.parse_comma_separated_list(lambda: element.parse(parser))),
        lambda printer, values: ", ".join([element.format(printer, value) for value in values]),
        element.is_next,
        f"::llvm::ArrayRef<{element.label}>",
        None if element.qualified is element else create_list_kind(element.qualified),
    )


def create_attribute_kind[A: Attribute](
    cls: type[A], mnemonic: str = "", label: str = ""
) -> ParameterKind[A]:
    """Return the kind of an attribute of class `cls`.

    The name of a `ParametrizedAttr`, or the `mnemonic` of another dialect attribute, is optional in the input
    and omitted in the output, except under `qualified(...)`.
    """
    label = label or cls.__name__
    qualified = ParameterKind[A](
        lambda parser: parser.parse_parameter_of_kind(cls),
        AttributePrinter.format,
        AttributeParser.is_at_attribute,
        label,
    )
    mnemonic = mnemonic or getattr(cls, "qualified_name", "")
    if not mnemonic:
        return qualified
    return ParameterKind(
        lambda parser: parser.parse_parameter_of_kind(cls, mnemonic),
        lambda printer, value: value.format_stripped(printer),
        lambda parser: parser.token[0] in "<#",
        label,
        qualified,
    )


def create_type_kind[K: Type](cls: type[K], label: str = "") -> ParameterKind[K]:
    """Return the kind of a type of class `cls`, written in full."""
    return ParameterKind(
        lambda parser: parser.parse_type_of_kind(cls),
        AttributePrinter.format,
        AttributeParser.is_at_type,
        label or cls.__name__,
    )


def _parse_boolean(parser: AttributeParser) -> bool:
    return parser.parse_integer() != 0


INT64: Final = create_integer_kind(64, True)
UINT64: Final = create_integer_kind(64, False)
INT32: Final = create_integer_kind(32, True)
UINT32: Final = create_integer_kind(32, False, "unsigned")
BOOLEAN: Final = ParameterKind[bool](
    _parse_boolean,
    lambda _, value: "true" if value else "false",
    lambda parser: parser.token in ("true", "false"),
    "bool",
)
FLOAT64: Final = ParameterKind[FloatAttr](
    parse_f64_attr,
    lambda printer, value: value.format_untyped(printer),
    lambda parser: is_number(parser.token) or parser.token == "-",
    "double",
)
"""The value is a `FloatAttr`, since Python's floats do not distinguish -0.0 or NaNs as dictionary keys."""
STRING: Final = ParameterKind[str](
    AttributeParser.parse_string,
    lambda _, value: quote_string(value),
    lambda parser: is_string(parser.token),
    "::llvm::StringRef",
)
KEYWORD: Final = ParameterKind[str](
    AttributeParser.parse_keyword,
    lambda _, value: value,
    lambda parser: is_bare_identifier(parser.token),
    "::llvm::StringRef",
)
AFFINE_MAP: Final = ParameterKind[AffineMap](
    parse_affine_map, lambda _, value: value.format_bare(), lambda parser: parser.token == "(", "AffineMap"
)
TYPE: Final = create_type_kind(Type, "::mlir::Type")
ATTRIBUTE: Final = create_attribute_kind(Attribute, label="::mlir::Attribute")
