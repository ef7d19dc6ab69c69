"""Source text, and the mapping from an offset to a line and column."""

from bisect import bisect_right
from typing import Final

from pyopt.support.functional import lru_cache

BYTECODE_MAGIC: Final = b"ML\xefR"


@lru_cache(maxsize=2)
def _find_line_starts(text: str) -> list[int]:
    starts = [0]
    while (newline := text.find("\n", starts[-1])) >= 0:
        starts.append(newline + 1)
    return starts


def _find_line(starts: list[int], offset: int, previous_line: int) -> int:
    """Return the 1-based line of `offset`, which is usually `previous_line` or the next."""
    for line in range(previous_line, min(previous_line + 2, len(starts))):
        if starts[line - 1] <= offset < starts[line]:
            return line
    return bisect_right(starts, offset)


def encode_text(text: str) -> bytes:
    """Return the bytes that `text` was decoded from. Bytes that are not UTF-8 survive the round trip."""
    return text.encode("utf-8", "surrogateescape")


def decode_text(data: bytes) -> str:
    """Decode `data` as UTF-8; the inverse of `encode_text`."""
    return data.decode("utf-8", "surrogateescape")


class Source:
    """A file's text, and the span of it to read. Lines count from the top of the file.

    A binary file has `bytecode`, and an empty `text`.
    """

    __slots__ = (
        "bytecode",
        "end",
        "last_column",
        "last_line",
        "last_offset",
        "line_starts",
        "name",
        "start",
        "text",
    )

    def __init__(
        self, name: str, text: str, start: int = 0, end: int | None = None, bytecode: bytes | None = None
    ) -> None:
        self.bytecode = bytecode
        self.name = name
        self.text = text
        self.start = start
        self.end = len(text) if end is None else end
        self.last_offset = 0  # the last offset located; columns in a long line are counted from it
        self.last_column = 1
        self.last_line = 1
        self.line_starts: list[int] = []  # computed on first use

    def get_chunk(self, start: int, end: int) -> Source:
        """Return the same file, with the span from `start` to `end`."""
        return Source(self.name, self.text, start, end, self.bytecode)

    def set_text(self, text: str) -> None:
        """Replace the text. Identified types that were parsed from this source stay in scope."""
        self.text, self.start, self.end = text, 0, len(text)
        self.last_offset, self.last_column, self.line_starts = 0, 1, []

    def _get_line_starts(self) -> list[int]:
        if not self.line_starts:
            self.line_starts = _find_line_starts(self.text)
        return self.line_starts

    def locate(self, offset: int) -> tuple[int, int]:
        """Return the 1-based line and byte column of `offset`."""
        starts = self._get_line_starts()
        line = self.last_line = _find_line(starts, offset, self.last_line)
        start = starts[line - 1]
        if self.text.isascii():
            return line, offset - start + 1
        if not start <= self.last_offset <= offset:
            self.last_offset, self.last_column = start, 1
        self.last_column += len(encode_text(self.text[self.last_offset : offset]))
        self.last_offset = offset
        return line, self.last_column

    def get_line_text(self, line: int) -> str | None:
        """Return line number `line` without its line ending, or None if it is out of range."""
        starts = self._get_line_starts()
        if not 1 <= line <= len(starts):
            return None
        end = starts[line] if line < len(starts) else len(self.text)
        return self.text[starts[line - 1] : end].rstrip("\r\n")
