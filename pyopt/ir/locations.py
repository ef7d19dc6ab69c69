"""Source locations, which are attributes."""

from collections.abc import Sequence
from typing import Any, Final, cast

from pyopt.ir.base import Attribute, AttributePrinter, get_unique, quote_string
from pyopt.support.lifetime import register_intern_table


class Location(Attribute):
    __slots__ = ()

    def resolve(self) -> Location:
        """Return the interned form. The parser's locations compute their line only on demand."""
        return self

    def position(self) -> tuple[str, int, int] | None:
        """Return the file, line and column to show in a diagnostic."""
        return None

    def format_body(self, printer: AttributePrinter) -> str:
        """Return the text within `loc(...)`."""
        raise NotImplementedError

    def to_text(self, printer: AttributePrinter) -> str:
        text = self.format_body(printer)
        return text if printer.options.pretty_debug_info else f"loc({text})"

    def get_alias_prefix(self) -> str:
        return "loc"


def _format_nested_location(printer: AttributePrinter, location: Location) -> str:
    text = printer.format(location.resolve())
    return text if text.startswith("#") or printer.options.pretty_debug_info else text[len("loc(") : -1]


class UnknownLoc(Location):
    __slots__ = ()

    def format_body(self, printer: AttributePrinter) -> str:
        return "[unknown]" if printer.options.pretty_debug_info else "unknown"


UNKNOWN: Final = UnknownLoc()

# There may be one for each op, so keys are kept small.
_POINTS: Final[dict[str, dict[int, FileLoc]]] = register_intern_table({})


class FileLoc(Location):
    """A point or a range in a file."""

    __slots__ = ("column", "end_column", "end_line", "file", "line")

    def __init__(self, file: str, line: int, column: int, end_line: int, end_column: int) -> None:
        self.file = file
        self.line = line
        self.column = column
        self.end_line = end_line
        self.end_column = end_column

    @staticmethod
    def get(file: str, line: int, column: int, end: tuple[int, int] | None = None) -> FileLoc:
        """Lines and columns are less than 2**32."""
        if end is not None and end != (line, column):
            return get_unique(FileLoc, file, line, column, end[0], end[1])
        points = _POINTS.get(file)
        if points is None:
            points = _POINTS[file] = {}
        key = column << 32 | line
        point = points.get(key)
        if point is None:
            point = points[key] = FileLoc(file, line, column, line, column)
        return point

    def position(self) -> tuple[str, int, int] | None:
        return self.file, self.line, self.column

    def format_body(self, printer: AttributePrinter) -> str:
        file = self.file if printer.options.pretty_debug_info else printer.quote_file_name(self.file)
        start = f"{file}:{self.line}:{self.column}"
        if self.end_line != self.line:
            return f"{start} to {self.end_line}:{self.end_column}"
        return start if self.end_column == self.column else f"{start} to :{self.end_column}"


class NameLoc(Location):
    __slots__ = ("child", "name")

    def __init__(self, name: str, child: Location) -> None:
        self.name = name
        self.child = child

    @staticmethod
    def get(name: str, child: Location = UNKNOWN) -> NameLoc:
        return get_unique(NameLoc, name, child.resolve())

    def position(self) -> tuple[str, int, int] | None:
        return self.child.position()

    def format_body(self, printer: AttributePrinter) -> str:
        child = "" if self.child is UNKNOWN else f"({_format_nested_location(printer, self.child)})"
        return quote_string(self.name) + child

    def get_parameters(self) -> tuple[object, ...]:
        return self.name, self.child

    def with_parameters(self, parameters: Sequence[Any]) -> NameLoc:
        return NameLoc.get(*parameters)


class CallSiteLoc(Location):
    __slots__ = ("callee", "caller")

    def __init__(self, callee: Location, caller: Location) -> None:
        self.callee = callee
        self.caller = caller

    @staticmethod
    def get(callee: Location, caller: Location) -> CallSiteLoc:
        return get_unique(CallSiteLoc, callee.resolve(), caller.resolve())

    def position(self) -> tuple[str, int, int] | None:
        return self.callee.position()

    def format_body(self, printer: AttributePrinter) -> str:
        callee, caller = (
            _format_nested_location(printer, self.callee),
            _format_nested_location(printer, self.caller),
        )
        if not printer.options.pretty_debug_info:
            return f"callsite({callee} at {caller})"
        is_one_line = isinstance(self.callee, NameLoc) and isinstance(self.caller, FileLoc)
        return f"{callee} at {caller}" if is_one_line else f"{callee}\n at {caller}"

    def get_parameters(self) -> tuple[object, ...]:
        return self.callee, self.caller

    def with_parameters(self, parameters: Sequence[Any]) -> CallSiteLoc:
        return CallSiteLoc.get(*parameters)


class FusedLoc(Location):
    __slots__ = ("metadata", "parts")

    def __init__(self, parts: tuple[Location, ...], metadata: Attribute | None) -> None:
        self.parts = parts
        self.metadata = metadata

    @staticmethod
    def get(locations: Sequence[Location], metadata: Attribute | None = None) -> Location:
        """Fuse `locations`, flattening them and dropping unknown or repeated ones. One that remains is
        returned as is.
        """
        parts: dict[Location, None] = {}
        for location in [location.resolve() for location in locations]:
            if isinstance(location, FusedLoc) and location.metadata is metadata:
                parts.update(dict.fromkeys(location.parts))
            elif location is not UNKNOWN:
                parts[location] = None
        kept = list(parts) or [UNKNOWN]
        if metadata is None and len(kept) == 1:
            return kept[0]
        return get_unique(FusedLoc, tuple(kept), metadata)

    def position(self) -> tuple[str, int, int] | None:
        for part in self.parts:
            position = part.position()
            if position is not None:
                return position
        return None

    def format_body(self, printer: AttributePrinter) -> str:
        metadata = "" if self.metadata is None else f"<{printer.format(self.metadata)}>"
        keyword = "" if printer.options.pretty_debug_info else "fused"
        return (
            f"{keyword}{metadata}"
            f"[{', '.join([_format_nested_location(printer, part) for part in self.parts])}]"
        )

    def get_parameters(self) -> tuple[object, ...]:
        return self.parts, self.metadata

    def with_parameters(self, parameters: Sequence[Any]) -> Location:
        return FusedLoc.get(*parameters)


class LazyLoc(Location):
    """A location that is resolved only when it is printed."""

    __slots__ = ()

    def position(self) -> tuple[str, int, int] | None:
        return self.resolve().position()

    def format_body(self, printer: AttributePrinter) -> str:
        return self.resolve().format_body(printer)

    def get_parameters(self) -> tuple[object, ...]:
        return (self.resolve(),)

    def with_parameters(self, parameters: Sequence[Any]) -> Location:
        return cast(Location, parameters[0])
