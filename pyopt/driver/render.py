"""Format diagnostics as mlir-opt does: a heading, the source line, a caret, then notes."""

import os
import re
from typing import Final

from pyopt.driver.binary import NON_TEXT_CHARACTER
from pyopt.driver.console import Console
from pyopt.driver.files import FileError, read_text
from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.locations import UNKNOWN, CallSiteLoc, FusedLoc, Location, NameLoc
from pyopt.support.source import Source, decode_text, encode_text

_STYLES: Final = {"error": "bold red", "warning": "bold magenta", "remark": "bold blue", "note": "bold cyan"}
_MAX_CALLERS: Final = 10
_LONG_LINE_BYTES: Final = 500  # a longer line is printed in full only once
_CONTEXT_BYTES: Final = 60  # what later diagnostics print on each side of their column
_CONTROL_CHARACTER: Final = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_QUOTED_NAME: Final = re.compile(r"(?<!\w)'[^']*'")


def escape_control_characters(text: str) -> str:
    """Return `text` with MLIR's `\\XX` escapes for control characters other than tab and newline."""
    return _CONTROL_CHARACTER.sub(
        lambda match: "".join([f"\\{byte:02X}" for byte in encode_text(match[0])]), text
    )


def escape_symbol_name(name: str) -> str:
    """Return `name` with every control character escaped, for a one-line heading or a file name."""
    return escape_control_characters(name).replace("\n", "\\0A").replace("\t", "\\09")


class Renderer:
    """Renders diagnostics about one input, and about the files that its locations name."""

    def __init__(self, console: Console, source: Source) -> None:
        self.console = console
        self.sources: dict[str, Source | None] = {source.name: source}
        self.long_lines: dict[tuple[str, int], bytes] = {}

    def render(self, diagnostic: Diagnostic, notes: list[Diagnostic]) -> str:
        previous = diagnostic.location.resolve()
        parts = [self.format_message(diagnostic.severity, previous, diagnostic.message)]
        while len(parts) <= _MAX_CALLERS and (call := _find_call_site(previous)) is not None:
            previous = call.caller
            parts.append(self.format_message("note", previous, "called from"))
        for note in notes:
            location = note.location.resolve()
            parts.append(
                self.format_message("note", location, note.message, 0 if location is previous else 1)
            )
            previous = location
        return "".join(parts)

    def format_message(
        self, severity: str, location: Location, message: str, underline_width: int = 1
    ) -> str:
        """Return `message` with its source line, which is omitted if `underline_width` is 0."""
        position = location.position()
        if position is None:
            position_text = "<unknown>:0"
            message = message if location.resolve() is UNKNOWN else f"{location}: {message}"
        else:
            position_text = f"{position[0]}:{position[1]}:{position[2]}"
        if severity != "note":  # a note may hold several lines of IR
            message = _QUOTED_NAME.sub(lambda match: escape_symbol_name(match[0]), message)
        position_text, message = escape_control_characters(position_text), escape_control_characters(message)
        apply_style = self.console.apply_style
        label = apply_style(f"{severity}: ", _STYLES[severity])
        heading = f"{apply_style(f'{position_text}: ', 'bold')}{label}{apply_style(message, 'bold')}\n"
        return heading + (
            self._format_excerpt(*position, underline_width) if position and underline_width else ""
        )

    def _format_excerpt(self, file: str, line: int, column: int, underline_width: int) -> str:
        text, column = self._get_line_text(file, line, column)
        if text is None or not 1 <= column <= len(encode_text(text)) + 1:
            return ""
        if re.search(NON_TEXT_CHARACTER, text.partition("//")[0]):
            return ""
        source_line = text.expandtabs(8) + "\n"
        if not text.isascii():  # columns count bytes, which need not line up with what is displayed
            return source_line
        indent = len(text[: column - 1].expandtabs(8))
        width = len(text[: column - 1 + underline_width].expandtabs(8)) - indent
        underline = "^" * width if underline_width == 1 and width > 1 else "^".ljust(width, "~")
        return source_line + " " * indent + self.console.apply_style(underline, "bold green") + "\n"

    def _get_line_text(self, file: str, line: int, column: int) -> tuple[str | None, int]:
        """Return the source text to print for a position, and the position's column in that text."""
        if (long_line := self.long_lines.get((file, line))) is not None:
            start, end = max(column - 1 - _CONTEXT_BYTES, 0), column + _CONTEXT_BYTES
            head, tail = "..." if start else "", "..." if end < len(long_line) else ""
            return head + decode_text(long_line[start:end]) + tail, column - start + len(head)
        source = self._load_source(file)
        text = None if source is None else source.get_line_text(line)
        if text is not None and len(encoded := encode_text(text)) > _LONG_LINE_BYTES:
            self.long_lines[file, line] = encoded
        return text, column

    def _load_source(self, file: str) -> Source | None:
        if file not in self.sources:
            try:
                readable = file != "-" and os.path.isfile(file)
                self.sources[file] = Source(file, read_text(file)) if readable else None
            except FileError:
                self.sources[file] = None
        return self.sources[file]


def create_op_note(diagnostic: Diagnostic) -> list[Diagnostic]:
    """Return the "see current operation" note for `diagnostic`, or no note if it has no op."""
    if diagnostic.op is None:
        return []
    text = diagnostic.op.format_generic().rstrip("\n")
    separator = "\n" if "\n" in text else ""
    return [Diagnostic("note", diagnostic.location, f"see current operation: {separator}{text}")]


def _find_call_site(location: Location) -> CallSiteLoc | None:
    if isinstance(location, NameLoc):
        return _find_call_site(location.child)
    if isinstance(location, FusedLoc):
        return next(filter(None, map(_find_call_site, location.parts)), None)
    return location if isinstance(location, CallSiteLoc) else None
