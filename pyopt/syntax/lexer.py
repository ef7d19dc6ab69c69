"""The lexer. Tokens are plain strings.

Text is lexed one window at a time, and token offsets are recomputed only for windows that a diagnostic refers
to. A bracketed type or attribute on one line, such as `memref<4x?xf32>`, is a single *compound* token, so
that the parser can cache it by its text. An invalid character is a one-character token, which the parser
reports.
"""

import struct
from bisect import bisect_right
from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from pyopt.ir.locations import FileLoc, LazyLoc, Location
from pyopt.support.native import poll_interrupts
from pyopt.support.source import Source

if TYPE_CHECKING:
    from mypy_extensions import i64  # a machine integer where compiled, and any `int` elsewhere

END: Final = "\n"
"""The token after the last one."""

_WINDOW_SIZE: Final = 1 << 14
_MAX_COMPOUND_LENGTH: Final = 1 << 10
_COMPOUND_HEADS: Final = frozenset(["memref", "tensor", "vector", "affine_map", "array"])
HEX_DIGITS: Final = "0123456789abcdefABCDEF"

# Character classes. Those from _LETTER up continue an identifier; those from _MINUS up, a prefixed name.
_SPACE: Final = 0
_SINGLE: Final = 1
_OTHER: Final = 2
_SIGIL: Final = 3
_MINUS: Final = 4
_LETTER: Final = 5
_DIGIT: Final = 6
_IDENTIFIER_PUNCTUATION: Final = 7


_CLASS_CHARACTERS: Final = {
    _SPACE: b" \t\r\n",
    _OTHER: b'"/@{',
    _SIGIL: b"%#!^",
    _MINUS: b"-",
    _LETTER: b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_",
    _DIGIT: b"0123456789",
    _IDENTIFIER_PUNCTUATION: b"$.",
}
_CLASS_BY_CODE: Final = {
    code: character_class for character_class, members in _CLASS_CHARACTERS.items() for code in members
}
_CHARACTER_CLASSES: Final = bytes([_CLASS_BY_CODE.get(code, _SINGLE) for code in range(128)])


def is_compound(token: str) -> bool:
    return len(token) > 2 and ord(token[-1]) == ord(">")


def _pack_offsets(offsets: list[int]) -> Sequence[int]:
    """Return `offsets` in eight bytes each. The `array` module would import `collections`."""
    return memoryview(struct.pack(f"{len(offsets)}q", *offsets)).cast("q")


class _Scanner:
    """Each `find_..._end` method returns the end offset of the construct at `start`."""

    __slots__ = ("end", "text")

    def __init__(self, text: str, end: i64) -> None:
        self.text = text
        self.end = end

    def get_code_point(self, offset: i64) -> i64:
        return ord(self.text[offset]) if offset < self.end else 0

    def get_character_class(self, offset: i64) -> i64:
        code = self.get_code_point(offset)
        return _CHARACTER_CLASSES[code] if code < 128 else _SINGLE

    def find_run_end(self, start: i64, min_class: i64) -> i64:
        text, end = self.text, self.end
        while start < end:
            code: i64 = ord(text[start])
            if code >= 128 or _CHARACTER_CLASSES[code] < min_class:
                break
            start += 1
        return start

    def find_digits_end(self, start: i64) -> i64:
        while self.get_character_class(start) == _DIGIT:
            start += 1
        return start

    def find_line_end(self, start: i64) -> i64:
        newline = self.text.find("\n", start, self.end)
        return self.end if newline < 0 else newline

    def find_number_end(self, start: i64) -> i64:
        stop = self.find_digits_end(start)
        next_code = self.get_code_point(stop)
        if next_code == ord("x") and stop == start + 1 and self.get_code_point(start) == ord("0"):
            word_end = self.find_run_end(stop, _LETTER)  # `0x4xf32` is a shape
            is_hexadecimal = word_end > stop + 1 and not self.text[stop + 1 : word_end].strip(HEX_DIGITS)
            return word_end if is_hexadecimal else stop
        if next_code != ord("."):
            return stop
        stop = self.find_digits_end(stop + 1)
        if self.get_code_point(stop) not in (ord("e"), ord("E")):
            return stop
        exponent = stop + 2 if self.get_code_point(stop + 1) in (ord("+"), ord("-")) else stop + 1
        return self.find_digits_end(exponent) if self.get_character_class(exponent) == _DIGIT else stop

    def find_string_end(self, start: i64) -> i64:
        """Return the end of the string literal, or `start + 1` if it is not terminated on its line."""
        text = self.text
        quote = start
        while (quote := text.find('"', quote + 1, self.end)) >= 0:
            backslash = quote - 1
            while ord(text[backslash]) == ord("\\"):
                backslash -= 1
            if (quote - backslash) % 2:
                return quote + 1 if text.find("\n", start, quote) < 0 else start + 1
        return start + 1

    def find_brackets_end(self, start: i64) -> i64:
        """Return the end of `<...>`, or `start` if it is too long or contains a quote, slash or newline."""
        text = self.text
        depth: i64 = 0
        for offset in range(start, min(self.end, start + _MAX_COMPOUND_LENGTH)):
            code: i64 = ord(text[offset])
            if code > ord(">"):
                continue
            if code == ord("<"):
                depth += 1
            elif code == ord(">") and ord(text[offset - 1]) != ord("-"):
                depth -= 1
                if depth == 0:
                    return offset + 1
            elif code in (ord('"'), ord("/"), ord("\n")):
                break
        return start

    def find_prefixed_name_end(self, start: i64) -> i64:
        """Return the end of `%value#1`, `^block`, `#attribute<...>` or `!type<...>`."""
        sigil = self.get_code_point(start)
        if (
            sigil == ord("#")
            and self.get_code_point(start + 1) == ord("-")
            and self.get_code_point(start + 2) == ord("}")
        ):
            return start + 3
        is_numeric = self.get_character_class(start + 1) == _DIGIT
        stop = self.find_digits_end(start + 1) if is_numeric else self.find_run_end(start + 1, _MINUS)
        next_code = self.get_code_point(stop)
        if stop == start + 1 or sigil == ord("^"):
            return stop
        if sigil != ord("%"):
            return self.find_brackets_end(stop) if next_code == ord("<") else stop
        return (
            self.find_digits_end(stop + 1)
            if next_code == ord("#") and self.get_character_class(stop + 1) == _DIGIT
            else stop
        )

    def find_other_token_end(self, start: i64) -> i64:
        code, next_code = self.get_code_point(start), self.get_code_point(start + 1)
        if code == ord('"'):
            return self.find_string_end(start)
        if code == ord("-"):
            return start + 2 if next_code == ord(">") else start + 1
        if code == ord("@"):
            if next_code == ord('"'):
                stop = self.find_string_end(start + 1)
                return stop if stop > start + 2 else start + 1
            return (
                self.find_run_end(start + 1, _LETTER)
                if self.get_character_class(start + 1) == _LETTER
                else start + 1
            )
        if next_code in (ord("-"), ord(".")) and self.text[start : min(start + 3, self.end)] in (
            "{-#",
            "...",
        ):
            return start + 3
        return start + 1

    def scan(self, start: i64, tokens: list[str] | None, offsets: list[int] | None) -> i64:
        """Append the tokens and offsets of the window at `start`. Return the offset of the next window."""
        text = self.text
        limit: i64 = min(self.end, start + _WINDOW_SIZE)
        while start < limit:
            code: i64 = ord(text[start])
            character_class: i64 = _CHARACTER_CLASSES[code] if code < 128 else _SINGLE
            if character_class == _SPACE:
                start += 1
                continue
            if character_class == _SINGLE:
                stop: i64 = start + 1
            elif character_class == _SIGIL:
                stop = self.find_prefixed_name_end(start)
            elif character_class == _LETTER:
                stop = self.find_run_end(start + 1, _LETTER)
                if self.get_code_point(stop) == ord("<") and text[start:stop] in _COMPOUND_HEADS:
                    stop = self.find_brackets_end(stop)
            elif character_class == _DIGIT:
                stop = self.find_number_end(start)
            elif code == ord("/") and self.get_code_point(start + 1) == ord("/"):
                if start > 0 and self.get_character_class(start - 1) != _SPACE:
                    limit = start  # probably a URL in an opaque body, after which lexing restarts
                start = self.find_line_end(start)
                continue
            else:
                stop = self.find_other_token_end(start)
                if stop == start + 1 and code in (ord('"'), ord("@")):
                    limit = stop  # the parser will stop here, and each further quote would search again
            if tokens is not None:
                tokens.append(text[start:stop])
            if offsets is not None:
                offsets.append(start)
            start = stop
        return start


class TokenStream:
    """The tokens of a span of text, lexed one window at a time. A token's *position* is its index.

    The stream for the inside of a compound token has that token as its `origin`.
    """

    __slots__ = (
        "count",
        "last_window",
        "end",
        "origin",
        "positions",
        "offsets_by_window",
        "tokens_by_window",
        "scanner",
        "source",
        "starts",
        "text",
    )

    def __init__(self, source: Source, text: str, start: int, end: int, origin: TokenLoc | None) -> None:
        self.source = source
        self.text = text
        self.end = end
        self.origin = origin
        self.scanner = _Scanner(text, end)
        self.count = 0 if origin is None else 1  # the head has position 0
        self.starts = [start]  # of each window, and of the text not yet lexed
        self.positions: list[int] = []  # of each window's first token
        self.last_window = 0  # the last one searched for
        self.tokens_by_window: dict[int, list[str]] = {}
        self.offsets_by_window: dict[int, Sequence[int]] = {}  # packed, since locations need every window

    def lex_next_window(self, token: str) -> list[str]:
        """Return `token` followed by at least one new token."""
        tokens = [token]
        while len(tokens) == 1 and self.starts[-1] < self.end:
            poll_interrupts()
            self.positions.append(self.count)
            self.starts.append(self.scanner.scan(self.starts[-1], tokens, None))
            self.count += len(tokens) - 1
        if self.starts[-1] >= self.end:
            tokens.append(END)
        return tokens

    def reset_after(self, position: int, offset: int) -> None:
        """Discard the tokens after `position`, and continue lexing at `offset`."""
        window_count = bisect_right(self.positions, position)
        for window in range(window_count - 1, len(self.positions)):
            self.tokens_by_window.pop(window, None)
            self.offsets_by_window.pop(window, None)
        del self.positions[window_count:]
        self.starts[window_count:] = [offset]
        self.count = position + 1

    def has_space_before(self, position: int) -> bool:
        """Return whether whitespace separates the token at `position` from the previous one."""
        return self.text[self.get_token_offset(position) - 1].isspace()

    def _find_window(self, position: int) -> int:
        """Return the index of the window that has the token at `position`, or -1 for the head."""
        positions, window = self.positions, self.last_window
        if not (0 <= window < len(positions) - 1 and positions[window] <= position < positions[window + 1]):
            window = self.last_window = bisect_right(positions, position) - 1
        return window

    def get_token(self, position: int) -> str:
        if position >= self.count:
            return END
        window = self._find_window(position)
        if window < 0:
            return self.text[: self.starts[0]]
        tokens = self.tokens_by_window.get(window)
        if tokens is None:
            tokens = self.tokens_by_window[window] = []
            self.scanner.scan(self.starts[window], tokens, None)
        return tokens[position - self.positions[window]]

    def get_token_offset(self, position: int) -> int:
        """Return the offset in `text` of the token at `position`."""
        if position >= self.count:
            return self.end
        window = self._find_window(position)
        if window < 0:
            return 0
        offsets = self.offsets_by_window.get(window)
        if offsets is None:
            scanned_offsets: list[int] = []
            self.scanner.scan(self.starts[window], None, scanned_offsets)
            offsets = self.offsets_by_window[window] = _pack_offsets(scanned_offsets)
        return offsets[position - self.positions[window]]

    def get_offset_location(self, offset: int) -> FileLoc:
        """Return the file location of `offset` in `text`."""
        origin = self.origin
        if origin is not None:
            return origin.stream.get_offset_location(origin.stream.get_token_offset(origin.index) + offset)
        line, column = self.source.locate(offset)
        return FileLoc.get(self.source.name, line, column)


class TokenLoc(LazyLoc):
    """The lazily computed location of a token."""

    __slots__ = ("index", "stream")

    def __init__(self, stream: TokenStream, index: int) -> None:
        self.stream = stream
        self.index = index

    def resolve(self) -> Location:
        return self.stream.get_offset_location(self.stream.get_token_offset(self.index))
