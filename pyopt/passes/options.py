"""Typed options: their parsers, their formatting, and the `a=1 b` syntax that sets them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final, cast

from pyopt.support.native import Generic, TypeVar

T = TypeVar("T")

_CLOSERS: Final = {"{": "}", '"': '"', "'": "'"}
_LIST_CLOSERS: Final = {**_CLOSERS, "(": ")", "[": "]"}


class UsageError(Exception):
    """An invalid command line or API request."""


class PipelineError(UsageError):
    """An invalid pass pipeline or pass option."""


class Option(Generic[T]):
    """One option. `parse` converts its text to a value, or raises ValueError with a description of the
    expected text.

    An option whose `default` is a tuple may repeat, and its values are concatenated. For a switch that
    mlir-opt lacks, `upstream_form` is the equivalent setting of mlir-opt, which reproducers store.
    """

    __slots__ = ("name", "parse", "default", "help", "upstream_form")

    def __init__(
        self, name: str, parse: Callable[[str], T], default: T, help: str, upstream_form: str = ""
    ) -> None:
        self.name = name
        self.parse = parse
        self.default = default
        self.help = help
        self.upstream_form = upstream_form


class Options:
    """Option values: `options[FACTOR]` is the value that was set, or the default."""

    __slots__ = ("values",)

    def __init__(self, values: dict[str, object]) -> None:
        self.values = values

    def __getitem__(self, option: Option[T]) -> T:
        return cast(T, self.values.get(option.name, option.default))

    def is_set(self, option: Option[T]) -> bool:
        """Return whether `option` was set explicitly, even to its default."""
        return option.name in self.values


def boolean(value: str) -> bool:
    """Parse `value` as a boolean. The empty string, from a switch without a value, is true."""
    if value in ("", "true", "True", "TRUE", "1"):
        return True
    if value in ("false", "False", "FALSE", "0"):
        return False
    raise ValueError("true or false")


def _parse_bounded_integer(value: str, minimum: int, expected: str) -> int:
    try:
        number = int(value, 0)
    except ValueError:
        raise ValueError(expected) from None
    if not minimum <= number < 1 << 63:
        raise ValueError(expected)
    return number


def parse_integer(value: str) -> int:
    return _parse_bounded_integer(value, -(1 << 63), "a 64-bit integer")


def parse_unsigned(value: str) -> int:
    return _parse_bounded_integer(value, 0, "an integer that is not negative")


def positive_int(value: str) -> int:
    return _parse_bounded_integer(value, 1, "a positive integer")


def parse_float(value: str) -> float:
    try:
        return float(value)
    except ValueError:
        raise ValueError("a floating-point number") from None


def parse_string(value: str) -> str:
    return value


def parse_string_list(value: str) -> tuple[str, ...]:
    """Return the non-empty comma-separated elements of `value`."""
    return tuple(
        filter(
            None,
            [
                _strip_delimiters(item.strip())
                for item in _split_outside_delimiters(value, ",", _LIST_CLOSERS)
            ],
        )
    )


def create_list_parser(parse_element: Callable[[str], T]) -> Callable[[str], tuple[T, ...]]:
    """Return a parser for comma-separated elements, each of which `parse_element` parses."""
    return lambda value: tuple([parse_element(element) for element in parse_string_list(value)])


class EnumParser:
    """Parses one of `keywords`."""

    __slots__ = ("keywords",)

    def __init__(self, keywords: tuple[str, ...]) -> None:
        self.keywords = keywords

    def __call__(self, value: str) -> str:
        if value not in self.keywords:
            raise ValueError(f"one of {', '.join(filter(None, self.keywords))}")
        return value


def create_enum_parser(*keywords: str) -> EnumParser:
    return EnumParser(keywords)


def format_suggestion(name: str, candidates: Iterable[str], prefix: str = "") -> str:
    """Return an error message suffix that suggests the closest of `candidates` to `name`, or "" if none is
    close.
    """
    from difflib import get_close_matches

    matches = get_close_matches(name, list(candidates), 1)
    return f"; did you mean '{prefix}{matches[0]}'?" if matches else ""


def parse_option_value(option: Option[T], value: str) -> T:
    try:
        return option.parse(value)
    except ValueError as error:
        raise UsageError(f"invalid value '{value}' for option '{option.name}': expected {error}") from None


def parse_options(declared: Sequence[Option[Any]], option_text: str) -> Options:
    """Parse `option_text`, such as `a=1 b c={x,y}`. A value in quotes or braces may contain spaces."""
    by_name = {option.name: option for option in declared}
    values: dict[str, object] = {}
    for setting in _split_outside_delimiters(option_text, " \t\r\n", _CLOSERS):
        name, _, value = setting.partition("=")
        if name not in by_name:
            hint = format_suggestion(name, by_name) or f"; the options are: {', '.join(by_name) or 'none'}"
            raise UsageError(f"no such option {name}{hint}")
        parsed, previous = parse_option_value(by_name[name], _strip_delimiters(value)), values.get(name)
        values[name] = previous + parsed if isinstance(previous, tuple) else parsed
    return Options(values)


def format_options(declared: Sequence[Option[Any]], options: Options, explicit_only: bool = False) -> str:
    """Format `options` in the syntax of `parse_options`. With `explicit_only`, omit those that were not set.

    As in mlir-opt, an empty list or None produces only its separator.
    """
    settings = []
    for name, option in sorted({option.name: option for option in declared}.items()):
        if explicit_only and not options.is_set(option):
            continue
        value = options[option]
        if explicit_only and option.upstream_form:
            settings += [option.upstream_form] if value else []
            continue
        settings.append("" if value is None or value == () else f"{name}={_format_value(value)}")
    return " ".join(settings)


def _format_value(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, tuple):
        return "{" + ",".join([_format_value(item) for item in value]) + "}"
    if isinstance(value, float):
        return f"{value:e}" if float(f"{value:e}") == value else repr(value)
    if isinstance(value, str) and any(separator in value for separator in " \t\r\n,"):
        return f"{{{value}}}"
    return str(value)


def _split_outside_delimiters(option_text: str, separators: str, closers: dict[str, str]) -> list[str]:
    """Split `option_text` at the `separators` outside the delimiter pairs in `closers`, and drop empty
    fragments.
    """
    fragments = [""]
    expected_closers: list[str] = []
    for character in option_text:
        if not expected_closers and character in separators:
            fragments.append("")
            continue
        if expected_closers and character == expected_closers[-1]:
            expected_closers.pop()
        elif character in closers and (not expected_closers or expected_closers[-1] in "})]"):
            expected_closers.append(closers[character])
        fragments[-1] += character
    if expected_closers:
        raise UsageError(f"missing closing {expected_closers[-1]} in '{option_text}'")
    return [fragment for fragment in fragments if fragment]


def _strip_delimiters(value: str) -> str:
    return value[1:-1].strip() if len(value) > 1 and _CLOSERS.get(value[0]) == value[-1] else value
