"""-verify-diagnostics: match diagnostics against the `expected-*` comments of the input."""

import re
import warnings
from typing import Final

from pyopt.driver.render import Renderer
from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.locations import UNKNOWN, FileLoc, Location
from pyopt.support.source import Source, encode_text

_DESIGNATOR: Final = re.compile(
    r"expected-(?P<severity>error|note|remark|warning)(?P<regex>-re)? *"
    r"(?:@(?P<target>[+-][0-9]{1,18}|above|below|unknown))? *\{\{"
)
_POSIX_CLASSES: Final = {
    "[:alnum:]": "0-9A-Za-z",
    "[:alpha:]": "A-Za-z",
    "[:blank:]": r" \t",
    "[:digit:]": "0-9",
    "[:lower:]": "a-z",
    "[:print:]": " -~",
    "[:punct:]": r"!-/:-@\[-`{-~",
    "[:space:]": r"\s",
    "[:upper:]": "A-Z",
    "[:xdigit:]": "0-9A-Fa-f",
}


class Expectation:
    """An `expected-*` comment. `line` is the expected line, or None for an unknown location."""

    __slots__ = ("severity", "text", "location", "line", "pattern", "is_matched")

    def __init__(self, severity: str, text: str, location: Location, line: int | None) -> None:
        self.severity = severity
        self.text = text
        self.location = location
        self.line = line
        self.pattern: re.Pattern[str] | None = None
        self.is_matched = False

    def match_message(self, message: str) -> bool:
        return self.text in message if self.pattern is None else self.pattern.search(message) is not None


class DiagnosticVerifier:
    """The expectations of one file. Every mismatch is reported at once, and sets `failed`."""

    def __init__(self, source: Source, renderer: Renderer, only_expected: bool) -> None:
        self.name = source.name
        self.renderer = renderer
        self.only_expected = only_expected
        self.failed = False
        self.expectations = self._parse_expectations(source.text)
        self.by_line: dict[int | None, list[Expectation]] = {}
        for expectation in self.expectations:
            self.by_line.setdefault(expectation.line, []).append(expectation)

    def check(self, diagnostic: Diagnostic) -> None:
        position = diagnostic.location.position()
        is_in_file = position is None or position[0] == self.name
        candidates = self.by_line.get(None if position is None else position[1], []) if is_in_file else []
        text_matches = [
            expectation for expectation in candidates if expectation.match_message(diagnostic.message)
        ]
        exact_matches = [
            expectation for expectation in text_matches if expectation.severity == diagnostic.severity
        ]
        if exact_matches:
            next(
                (expectation for expectation in exact_matches if not expectation.is_matched), exact_matches[0]
            ).is_matched = True
        elif self.only_expected:
            return
        elif text_matches:
            error_message = (
                f"'{diagnostic.severity}' diagnostic emitted when expecting a '{text_matches[-1].severity}'"
            )
            self._report_error(text_matches[-1].location, error_message, 1)
        else:
            self._report_error(
                diagnostic.location, f"unexpected {diagnostic.severity}: {diagnostic.message}", 1
            )

    def finish(self) -> None:
        for expectation in sorted(self.expectations, key=lambda expectation: expectation.line is None):
            if not expectation.is_matched:
                error_message = f'expected {expectation.severity} "{expectation.text}" was not produced'
                location = UNKNOWN if expectation.line is None else expectation.location
                self._report_error(location, error_message, max(len(expectation.text), 1))

    def _report_error(self, location: Location, error_message: str, underline_width: int) -> None:
        self.failed = True
        self.renderer.console.write(
            self.renderer.format_message("error", location, error_message, underline_width)
        )

    def _parse_expectations(self, text: str) -> list[Expectation]:
        """Return the expectations in `text`. `@above` and `@below` refer to the nearest line without one."""
        expectations: list[Expectation] = []
        pending: list[Expectation] = []
        last_code_line = 0
        for line_number, line in enumerate(text.split("\n"), 1):
            match = _DESIGNATOR.search(line) if "expected-" in line else None
            if match is None or not line[match.end() :].rstrip().endswith("}}"):
                for expectation in pending:
                    expectation.line = line_number
                pending, last_code_line = [], line_number
                continue
            location = FileLoc.get(self.name, line_number, len(encode_text(line[: match.start()])) + 1)
            expectation = Expectation(
                match["severity"], line[match.end() :].rstrip()[:-2], location, line_number
            )
            if match["regex"] and not self._compile_pattern(expectation):
                continue
            expectations.append(expectation)
            if match["target"] == "above":
                expectation.line = last_code_line
            elif match["target"] == "below":
                pending.append(expectation)
            elif match["target"]:
                expectation.line = (
                    None if match["target"] == "unknown" else line_number + int(match["target"])
                )
        return expectations

    def _compile_pattern(self, expectation: Expectation) -> bool:
        """Compile the `{{...}}` regular expressions of `expectation`. Report an error and return False if one
        is invalid.
        """
        fragments = re.split(r"\{\{(.*?)\}\}", expectation.text)
        error_message = "found start of regex with no end '}}'"
        if "{{" not in fragments[-1]:
            parts = [
                _translate_posix_regex(fragment) if index % 2 else re.escape(fragment)
                for index, fragment in enumerate(fragments)
            ]
            try:
                with warnings.catch_warnings(action="ignore"):
                    expectation.pattern = re.compile("".join(parts), re.DOTALL)
                return True
            except (re.error, OverflowError, RecursionError, ValueError) as error:
                error_message = f"invalid regex: {error}"
        self._report_error(expectation.location, error_message, len(expectation.text))
        return False


def _translate_posix_regex(posix: str) -> str:
    for name, characters in _POSIX_CLASSES.items():
        posix = posix.replace(name, characters)
    return f"(?:{posix})"
