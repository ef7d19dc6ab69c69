"""Declarative types and attributes: a class lists its parameters and a format string.

    class PointType(ParametrizedType, name="toy.point", syntax="`<` $element `,` struct($rank) `>`"):
        element = Parameter(TYPE)
        rank = Parameter(INT64, default=2)

    DIALECT = Dialect("toy", definitions=[PointType])

A format is written in MLIR's declarative assembly format for types and attributes:

    `literal`  `` (no space)  ` ` (a space)  $parameter  qualified($parameter)  params
    struct(params)  struct($a, $b)  (optional $anchor^)?  (then^ ...):(else ...)?
    custom<Name>($parameter, ref($parameter))

As with views, mypyc cannot compile a module that defines such a class.
"""

from collections.abc import Sequence
from typing import Any, ClassVar, Self

from pyopt.ir.base import AttributePrinter, DialectAttr, DialectType, get_unique, quote_string
from pyopt.support.functional import cache
from pyopt.syntax.attribute_parser import AttributeParser
from pyopt.syntax.format.parameter_format import ParameterDirective, ParameterFormat
from pyopt.syntax.format.parameters import Parameter


class _Parametrized:
    """What types and attributes share.

    The class keywords are the qualified `name`, the format string `syntax` and its `directives`, the stem
    of the `alias` that instances print as (or override the method), and `record`, the TableGen name in
    mlir-opt's "failed to parse" errors. A class without a `name` is an abstract base.
    """

    qualified_name: ClassVar[str] = ""
    format_string: ClassVar[str] = ""
    _parameters: ClassVar[dict[str, Parameter[Any]]] = {}
    _directives: ClassVar[Sequence[ParameterDirective]] = ()
    _alias_prefix: ClassVar[str] = ""
    _record: ClassVar[str] = ""

    def __init_subclass__(
        cls,
        *,
        name: str = "",
        syntax: str = "",
        directives: Sequence[ParameterDirective] = (),
        alias: str = "",
        record: str = "",
    ) -> None:
        declared = {key: value for key, value in vars(cls).items() if isinstance(value, Parameter)}
        for key in declared.keys() - cls._parameters.keys():
            if any(hasattr(base, key) for base in cls.__bases__):
                raise TypeError(f"the parameter '{key}' of '{name}' hides a method; rename it and pass `key`")
        cls._parameters = cls._parameters | declared
        cls.qualified_name, cls.format_string, cls._directives = name, syntax, directives
        cls._alias_prefix, cls._record = alias, record

    def __init__(self, *values: object) -> None:
        vars(self).update(zip(self._parameters, values, strict=True))
        self.verify()

    def verify(self) -> None:
        """Raise ValueError if the parameters are invalid. The parser reports its message as a diagnostic."""

    @classmethod
    def _bind_arguments(cls, arguments: Sequence[object], keywords: dict[str, object]) -> list[object]:
        """Return the value of each parameter in order, with defaults filled in and lists made tuples."""
        names = list(cls._parameters)
        if len(arguments) > len(names) or not keywords.keys() <= set(names[len(arguments) :]):
            raise TypeError(f"'{cls.qualified_name}' takes the parameters {names}, each at most once")
        values = list(arguments)
        for name in names[len(arguments) :]:
            if name not in keywords and not cls._parameters[name].is_optional:
                raise TypeError(f"'{cls.qualified_name}' is missing the required parameter '{name}'")
            values.append(keywords.get(name, cls._parameters[name].default))
        return [tuple(value) if isinstance(value, list) else value for value in values]

    @classmethod
    def get(cls, /, *arguments: object, **keywords: object) -> Self:
        """Return the interned instance with these parameters. Raise ValueError if `verify` does."""
        return get_unique(cls, *cls._bind_arguments(arguments, keywords))

    @classmethod
    @cache
    def _get_format(cls) -> ParameterFormat:
        return ParameterFormat(
            cls.qualified_name, cls.format_string, cls._parameters, cls._directives, cls._record
        )

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        """Parse what follows the mnemonic."""
        start = parser.position
        values = cls._get_format().parse(parser)
        try:
            return cls.get(**values)
        except ValueError as error:
            raise parser.create_error(str(error), start) from None

    def get_parameters(self) -> tuple[object, ...]:
        values = vars(self)
        return tuple([values[name] for name in self._parameters])

    def get_mnemonic(self) -> str:
        return self.qualified_name

    def get_alias_prefix(self) -> str:
        return self._alias_prefix

    def format_body(self, printer: AttributePrinter) -> str:
        return self._get_format().format(printer, vars(self))


class ParametrizedType(_Parametrized, DialectType):
    """The base of a declarative type."""


class ParametrizedAttr(_Parametrized, DialectAttr):
    """The base of a declarative attribute."""

    def format_stripped(self, printer: AttributePrinter) -> str:
        text = printer.format(self)
        is_alias = "." not in text and "<" not in text
        return text if is_alias else self.format_body(printer).lstrip() or text


class IdentifiedType(ParametrizedType):
    """A type that is identified by a name. Its parameters are set once, later, so it may contain itself.

    It is written `<"identifier", ...>`, where the format gives the `...`, and `<"identifier">` inside itself.
    Identifiers are unique within a scope: any hashable object. The parser uses the `Source`.
    `SubElementReplacer` does not replace inside such a type, but `walk_sub_elements` visits its parameters.
    """

    missing_body_error: ClassVar[str] = "struct without a body only allowed in a recursive struct"
    nested_body_error: ClassVar[str] = "identifier already used for an enclosing struct"
    different_body_error: ClassVar[str] = "identified type already used with a different body"

    def __init__(self, scope: object, identifier: str) -> None:
        self.scope = scope
        self.identifier = identifier
        self.has_body = False
        self._is_parsing = False
        self._is_printing = False

    @classmethod
    def get(cls, identifier: str, scope: object = None) -> Self:  # type: ignore[override]
        """Return the type named `identifier` in `scope`. A new one has no parameters until `set_body`."""
        return get_unique(cls, scope, identifier)

    def set_body(self, /, *arguments: object, **keywords: object) -> None:
        """Set the parameters. Raise ValueError if they are invalid, or differ from those set before."""
        values = self._bind_arguments(arguments, keywords)
        if self.has_body:
            if tuple(values) != self.get_parameters():
                raise ValueError(self.different_body_error)
            return
        vars(self).update(zip(self._parameters, values, strict=True))
        self.verify()
        self.has_body = True

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        type = cls.get(parser.parse_string(), parser.stream.source)
        if parser.token == ">":
            if not type._is_parsing:
                raise parser.create_error(cls.missing_body_error)
            parser.advance()
            return type
        parser.expect(",")
        start = parser.position
        if type._is_parsing:
            raise parser.create_error(cls.nested_body_error)
        type._is_parsing = True
        try:
            values = cls._get_format().parse(parser)
            parser.expect(">")
            type.set_body(**values)
        except ValueError as error:
            raise parser.create_error(str(error), start) from None
        finally:
            type._is_parsing = False
        return type

    def get_parameters(self) -> tuple[object, ...]:
        return super().get_parameters() if self.has_body else ()

    def with_parameters(self, parameters: Sequence[Any]) -> Self:
        return self

    def format_body(self, printer: AttributePrinter) -> str:
        if self._is_printing or not self.has_body:
            return f"<{quote_string(self.identifier)}>"
        # A nested type prints differently here than elsewhere, so its text must not be shared.
        outer_texts, printer.texts, self._is_printing = printer.texts, {}, True
        try:
            return f"<{quote_string(self.identifier)}, {super().format_body(printer).lstrip()}>"
        finally:
            printer.texts, self._is_printing = outer_texts, False
