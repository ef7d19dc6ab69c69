"""Remove FileCheck directives from a test, and insert generated ones, keeping all other text."""

import re
from collections.abc import Collection, Iterator
from typing import Final

from pyopt.driver.check_lines import FUNCTION_HEADER, LIT_KEYWORDS, Section, generate_check_sections

_DIRECTIVE_SUFFIX: Final = r"(?:-(?:NEXT|SAME|NOT|DAG|LABEL|EMPTY|COUNT-\d+))?(?:\{LITERAL\})?:"
STRING_OR_COMMENT: Final = re.compile(r'(?P<string>"(?:[^"\\]|\\.)*")|\s*//.*')


def create_directive_pattern(prefixes: Collection[str]) -> str:
    """Return a regular expression for a directive of any of `prefixes`, up to its colon."""
    return rf"(?<![\w-])(?:{'|'.join(map(re.escape, prefixes))}){_DIRECTIVE_SUFFIX}"


def remove_directives(line: str, prefixes: Collection[str]) -> str:
    """Return `line` without its comment, if the comment starts with a directive of one of `prefixes`."""
    if not prefixes:
        return line
    directive = re.compile(rf"\s*//+\s*{create_directive_pattern(prefixes)}")
    return STRING_OR_COMMENT.sub(lambda match: "" if directive.match(match[0]) else match[0], line)


def insert_directives(
    lines: list[str], kept_lines: list[str], inserted: dict[int, list[str]], prefixes: Collection[str]
) -> str:
    """Join `kept_lines`, with `inserted[i]` above line `i`.

    A line that was emptied from `lines` is dropped.
    """
    test: list[str] = []
    for index, line in enumerate(kept_lines):
        test += inserted.get(index, [])
        if line or not lines[index]:
            test.append(_escape_strings(line, prefixes))
    return "\n".join(test + inserted.get(len(lines), [])) + "\n"


def _escape_strings(line: str, prefixes: Collection[str]) -> str:
    """Escape the colon of each FileCheck or lit directive in the string literals of `line`."""
    keyword = re.compile(rf"({create_directive_pattern(prefixes)[:-1]}|{LIT_KEYWORDS}):")
    return STRING_OR_COMMENT.sub(
        lambda match: keyword.sub(r"\1\\3A", match[0]) if match["string"] else match[0], line
    )


def locate_check_sections(
    text: str,
    spans: list[tuple[int, int]],
    before: list[str],
    after: list[str],
    prefix: str,
    other_prefixes: set[str],
) -> Iterator[tuple[int, Section]]:
    """Yield each section of directives for the chunks of `text`, with the index of the line to precede.

    The chunks at `spans` print as `before` without the passes, and as `after` with them.
    """
    lines = text.removesuffix("\n").split("\n")
    line_index = offset = 0
    for (start, end), input_ir, output_ir in zip(spans, before, after):
        line_index += text.count("\n", offset, start)
        offset = start
        first = line_index + (start > 0)  # a later chunk starts on its marker's line
        last = line_index + text.count("\n", start, end)
        sections = generate_check_sections(input_ir, output_ir, prefix, other_prefixes)
        yield from _assign_insertion_lines(sections, lines, first, last)


def _assign_insertion_lines(
    sections: list[Section], lines: list[str], first: int, last: int
) -> Iterator[tuple[int, Section]]:
    """Yield each section with its line index: above its function, if that preserves their order."""
    starts: dict[str, list[int]] = {}
    for index in reversed(range(first, min(last + 1, len(lines)))):
        if header := FUNCTION_HEADER.match(lines[index]):
            starts.setdefault(header["symbol"], []).append(index)
    position = _skip_leading_comments(lines, first, last)
    for section in sections:
        candidates = starts.get(section.symbol, [])
        while candidates and candidates[-1] < position:
            candidates.pop()
        if candidates:
            min_position, position = position, candidates.pop()
            while position > min_position and _is_expectation(lines[position - 1]):
                position -= 1
        yield position, section


def _skip_leading_comments(lines: list[str], first: int, last: int) -> int:
    """Return the index of the first line from `first` that follows the leading comments and blank lines."""
    for index in range(first, min(last, len(lines))):
        if lines[index].strip()[:2] not in ("", "//") or _is_expectation(lines[index]):
            return index
    return min(max(first, last), len(lines))


def _is_expectation(line: str) -> bool:
    """Return whether `line` is an `expected-*` comment, which may refer to a relative line."""
    return line.lstrip().startswith("//") and "expected-" in line
