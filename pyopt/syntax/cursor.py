"""Token cursor: punctuation, keywords, literals and parse errors."""

from collections.abc import Callable, Container
from typing import TYPE_CHECKING, Final

from pyopt.ir.diagnostics import DiagnosticError, create_error_at
from pyopt.ir.locations import Location
from pyopt.support.limits import MAX_INTEGER_BITS, MAX_NESTING
from pyopt.support.native import mypyc_attr
from pyopt.support.source import Source, decode_text, encode_text
from pyopt.syntax.lexer import END, HEX_DIGITS, TokenLoc, TokenStream, is_compound

if TYPE_CHECKING:
    from mypy_extensions import i64


CLOSERS: Final = {"(": ")", "[": "]", "<": ">", "{": "}"}
_PUNCTUATION: Final = frozenset("=,:()[]{}<>+-*?|/")
_ESCAPES: Final = {'"': b'"', "\\": b"\\", "n": b"\n", "t": b"\t"}
_MAX_FAST_PATH_DIGITS: Final = 9  # up to this length, the compiled loop is faster than `int`
_MAX_INTEGER_DIGITS: Final = MAX_INTEGER_BITS // 3  # below the digit limit of `int`
_MALFORMED_TOKEN_MESSAGES: Final = {
    '"': "expected '\"' in string literal",
    "%": "invalid SSA name",
    "#": "invalid attribute name",
    "!": "invalid type identifier",
    "^": "invalid block name",
    "@": "@ identifier expected to start with letter or '_'",
    ".": "expected three consecutive dots for an ellipsis",
}


def is_bare_identifier(token: str) -> bool:
    """Return whether `token` is a bare identifier or keyword."""
    first = ord(token[0])
    return (ord("a") <= first | 32 <= ord("z") or first == ord("_")) and ord(token[-1]) != ord(">")


def is_number(token: str) -> bool:
    return ord("0") <= ord(token[0]) <= ord("9")


def is_integer(token: str) -> bool:
    return is_number(token) and "." not in token


def is_string(token: str) -> bool:
    return ord(token[0]) == ord('"') and len(token) > 1


def parse_integer_token(token: str) -> int:
    """Return the value of `token`.

    Beyond MAX_INTEGER_BITS, return an arbitrary value that also exceeds it.
    """
    if len(token) > 1 and ord(token[1]) == ord("x"):
        return int(token, 16)
    if len(token) <= _MAX_FAST_PATH_DIGITS:
        value: i64 = 0
        for index in range(len(token)):
            value = value * 10 + ord(token[index]) - ord("0")
        return value
    if len(token) > _MAX_INTEGER_DIGITS:
        return int(token.lstrip("0")[:_MAX_INTEGER_DIGITS] or "0")
    return int(token)


def _get_lexer_error(token: str) -> str | None:
    """Return the error message if `token` is an invalid character, or else None."""
    if (
        len(token) != 1
        or token in _PUNCTUATION
        or token == END
        or is_bare_identifier(token)
        or is_number(token)
    ):
        return None
    if token.isascii() and token.isprintable():
        return _MALFORMED_TOKEN_MESSAGES.get(token, "unexpected character")
    if token.isprintable():
        return "unexpected character"
    return f"unexpected character: byte 0x{encode_text(token)[0]:02X}, where UTF-8 text is expected"


@mypyc_attr(acyclic=True)
class CursorState:
    """The saved state of a cursor, restored after it parses the inside of a compound token."""

    __slots__ = ("base", "index", "stream", "tokens")

    def __init__(self, cursor: Cursor) -> None:
        self.stream = cursor.stream
        self.tokens = cursor.tokens
        self.base = cursor.base
        self.index: int = cursor.index


class Cursor:
    """A position in a token stream; `token` is the current token.

    The error methods return the error for the caller to raise. Their `at` is an earlier `position`, and
    defaults to the current token.
    """

    def __init__(self, source: Source) -> None:
        self.stream = TokenStream(source, source.text, source.start, source.end, None)
        self.tokens = self.stream.lex_next_window(END)[1:]
        self.base = 0
        self.index: i64 = 0
        self.token = self.tokens[0]
        self.nesting = 0
        self.max_nesting = 0  # the maximum of `nesting` so far
        self.raw_body_count = 0  # opaque bodies whose text their tokens do not determine
        self.custom_op = ""  # the name of the op whose custom syntax is being parsed

    # Moving

    @property
    def position(self) -> int:
        return self.base + self.index

    def advance(self) -> str:
        """Return the current token, and move to the next."""
        token = self.token
        if self.index + 1 == len(self.tokens):
            self._fetch_next_window()
        self.index += 1
        self.token = self.tokens[self.index]
        return token

    def peek(self) -> str:
        """Return the token after the current one."""
        if self.index + 1 == len(self.tokens):
            self._fetch_next_window()
        return self.tokens[self.index + 1]

    def _fetch_next_window(self) -> None:
        self.base += self.index
        self.index = 0
        self.tokens = self.stream.lex_next_window(self.token)

    def skip_to(self, index: int) -> None:
        """Advance to `tokens[index]`."""
        self.index = index
        self.token = self.tokens[index]

    def enter_compound(self) -> CursorState:
        """Start to parse the sub-tokens of the current compound token, until `exit_compound`."""
        outer_state = CursorState(self)
        token = self.token
        origin, bracket = TokenLoc(self.stream, self.position), token.find("<")
        self.stream = TokenStream(self.stream.source, token, bracket, len(token), origin)
        self.tokens = self.stream.lex_next_window(token[:bracket])
        self.base = 0
        self.skip_to(0)
        return outer_state

    def exit_compound(self, outer_state: CursorState) -> None:
        if self.token != END:
            raise self.create_error(f"unexpected '{self.token}'")
        self.stream = outer_state.stream
        self.tokens = outer_state.tokens
        self.base = outer_state.base
        self.skip_to(outer_state.index)
        self.advance()

    def increment_nesting(self) -> None:
        """Increment `nesting` and check its limit. The caller decrements it."""
        self.nesting += 1
        self.max_nesting = max(self.max_nesting, self.nesting)
        if self.nesting > MAX_NESTING:
            raise self.create_error(f"nesting is deeper than the limit of {MAX_NESTING} levels")

    # Errors

    def get_location(self, at: int = -1) -> Location:
        return TokenLoc(self.stream, self.position if at < 0 else at)

    def create_error(self, message: str, at: int = -1) -> DiagnosticError:
        lexer_error = _get_lexer_error(self.token)
        if self.token == '"':
            start = self.stream.get_token_offset(self.position)
            line_end = self.stream.text.find("\n", start, self.stream.end)
            return self.create_error_in_token(
                _MALFORMED_TOKEN_MESSAGES['"'], self.position, max(line_end - start, 0)
            )
        if lexer_error is not None:
            return create_error_at(self.get_location(), lexer_error)
        if at < 0 and self.token == END:
            return create_error_at(
                self.stream.get_offset_location(max(self.stream.end - 1, self.stream.starts[0])), message
            )
        return create_error_at(self.get_location(at), message)

    def create_error_in_token(self, message: str, at: int, skipped: int) -> DiagnosticError:
        """Return an error located `skipped` characters into the token at position `at`."""
        return create_error_at(
            self.stream.get_offset_location(self.stream.get_token_offset(at) + skipped), message
        )

    def create_op_error(self, message: str, at: int = -1) -> DiagnosticError:
        """Return an error, prefixed with `custom op 'name'` inside custom op syntax."""
        return self.create_error(f"custom op '{self.custom_op}' {message}" if self.custom_op else message, at)

    def create_wrong_token_error(self, message: str) -> DiagnosticError:
        """Return an error for a missing token, located at the end of the previous token."""
        previous = min(self.position, self.stream.count) - 1
        if previous < 0 or _get_lexer_error(self.token) is not None:
            return self.create_error(message)
        return self.create_error_in_token(message, previous, len(self.stream.get_token(previous)))

    # Punctuation and keywords

    def consume_if(self, token: str) -> bool:
        if self.token != token:
            return False
        self.advance()
        return True

    def expect(self, token: str, context: str = "") -> None:
        """Consume `token`, or raise "expected 'token'" followed by `context`, such as " in shape"."""
        if self.token != token:
            message = f"expected '{token}'{context}"
            raise (
                self.create_op_error(message)
                if is_bare_identifier(token)
                else self.create_wrong_token_error(message)
            )
        self.advance()

    def parse_token(self, token: str, message: str) -> None:
        """Consume `token`, or raise an error with `message`."""
        if self.token != token:
            raise self.create_wrong_token_error(message)
        self.advance()

    def parse_optional_keyword(self, choices: Container[str]) -> str | None:
        return self.advance() if self.token in choices else None

    def parse_keyword(self) -> str:
        if not is_bare_identifier(self.token):
            raise self.create_op_error("expected valid keyword")
        return self.advance()

    def parse_comma_separated_list[T](
        self, parse_element: Callable[[], T], opener: str = "", context: str = ""
    ) -> list[T]:
        """Parse `a, b`. With an `opener`, parse a possibly empty list in those delimiters."""
        if opener:
            self.expect(opener, context)
            if self.consume_if(CLOSERS[opener]):
                return []
        items = [parse_element()]
        while self.consume_if(","):
            items.append(parse_element())
        if opener:
            self.expect(CLOSERS[opener], context)
        return items

    def parse_comma_separated_list_until[T](self, closer: str, parse_element: Callable[[], T]) -> list[T]:
        """Parse a possibly empty list and then `closer`."""
        items = [] if self.token == closer else self.parse_comma_separated_list(parse_element)
        self.parse_token(closer, f"expected ',' or '{closer}'")
        return items

    # Literals

    def parse_optional_integer(self) -> int | None:
        if self.token == "true" or self.token == "false":
            return int(self.advance() == "true")
        if self.consume_if("-"):
            if not is_integer(self.token):
                raise self.create_wrong_token_error("expected integer value")
            return -parse_integer_token(self.advance())
        return parse_integer_token(self.advance()) if is_integer(self.token) else None

    def parse_integer(self) -> int:
        """Parse a signed 64-bit integer."""
        start = self.position
        value = self.parse_optional_integer()
        if value is None:
            raise self.create_op_error("expected integer value")
        if not -(1 << 63) <= value < 1 << 63:
            raise self.create_op_error("integer value too large", start)
        return value

    def parse_string(self) -> str:
        if not is_string(self.token):
            raise self.create_op_error("expected string")
        return self._parse_escaped_string(1)

    def parse_optional_keyword_or_string(self) -> str | None:
        if is_string(self.token):
            return self.parse_string()
        return self.advance() if is_bare_identifier(self.token) else None

    def is_at_symbol(self) -> bool:
        return self.token.startswith("@") and len(self.token) > 1

    def parse_symbol_name(self) -> str:
        """Parse `@name` or `@"name"`."""
        if not self.is_at_symbol():
            raise self.create_op_error("expected valid '@'-identifier for symbol name")
        return self._parse_escaped_string(2) if self.token.endswith('"') else self.advance()[1:]

    def _parse_escaped_string(self, start: int) -> str:
        text = self.token[start:-1]
        if "\\" in text:
            chunks = []
            consumed = 0
            while (slash := text.find("\\", consumed)) >= 0:
                chunks.append(encode_text(text[consumed:slash]))
                code = text[slash + 1 : slash + 3]
                if code[:1] in _ESCAPES:
                    chunks.append(_ESCAPES[code[0]])
                    consumed = slash + 2
                elif len(code) == 2 and code[0] in HEX_DIGITS and code[1] in HEX_DIGITS:
                    chunks.append(bytes.fromhex(code))
                    consumed = slash + 3
                else:
                    raise self.create_error_in_token(
                        "unknown escape in string literal", self.position, start + slash
                    )
            text = decode_text(b"".join(chunks) + encode_text(text[consumed:]))
        self.advance()
        return text

    def _find_bracket_end(self, text: str, start: int, stop: int, at: int = -1) -> int:
        offset = start
        open_brackets: list[str] = []
        while open_brackets or offset == start:
            char = text[offset] if offset < stop else ""
            offset += 1
            if char in CLOSERS:
                open_brackets.append(char)
            elif char == "-" and text.startswith(">", offset):
                offset += 1
            elif char == '"':
                while offset < stop and text[offset] != '"':
                    if text[offset] == "\n":
                        raise self.create_error(_MALFORMED_TOKEN_MESSAGES['"'])
                    offset += 2 if text[offset] == "\\" and not text.startswith("\n", offset + 1) else 1
                offset += 1
            elif char == CLOSERS[open_brackets[-1]]:
                open_brackets.pop()
            elif char in ")]>}":  # or the end of the text
                message = f"unbalanced '{open_brackets[-1]}' character in pretty dialect name"
                raise self.create_error(message, at)
        return offset

    def check_balanced_body(self, at: int) -> None:
        """Raise if the token at position `at` is followed by a `<...>` whose brackets are unbalanced."""
        stream = self.stream
        if stream.get_token(at + 1) == "<":
            self._find_bracket_end(stream.text, stream.get_token_offset(at + 1), stream.end, at)

    def parse_name_and_raw_body(self) -> tuple[str, str]:
        """Parse the current token and any adjacent `<...>`. Return the name and the verbatim body."""
        name, bracket, _ = self.token.partition("<")
        if bracket:
            self._find_bracket_end(self.token, len(name), len(self.token))
            return name, self.advance()[len(name) :]
        self.advance()
        stream = self.stream
        if self.token != "<" or stream.has_space_before(self.position):
            return name, ""
        self.raw_body_count += 1
        start = stream.get_token_offset(self.position)
        end = self._find_bracket_end(stream.text, start, stream.end)
        body = stream.text[start:end]
        if "//" in body:  # the lexer took it for a comment
            stream.reset_after(self.position, end)
            self._fetch_next_window()
        while self.token != END and stream.get_token_offset(self.position) < end:
            self.advance()
        return name, body

    def is_at_compound(self) -> bool:
        return is_compound(self.token)
