"""Generate FileCheck directives for printed IR that are independent of SSA names."""

import re
from bisect import bisect_right
from typing import Final

_STRING: Final = r'"(?:[^"\\]|\\.)*"'
_BARE_PATH: Final = r'(?<![^ (])[^ ("]+\.mlir'  # as -mlir-pretty-debuginfo prints it
FUNCTION_HEADER: Final = re.compile(rf"\s*(?:\w+\.)?func (?:\w+ )*(?P<symbol>@(?:[\w$.-]+|{_STRING}))\s*\(")
_TOKEN: Final = re.compile(
    rf"(?P<location>(?:{_STRING}|{_BARE_PATH}):\d+:\d+)|"
    rf"(?P<string>{_STRING})|(?P<name>[%^][\w$.-]+|[#!][a-zA-Z_][\w$.]*)"
)
_RESULTS: Final = re.compile(r'(%[^=("]*) = "?(?:\w+\.)*(\w+)')
_ALIAS: Final = re.compile(r"^([#!][\w$.]+) = ", re.M)
_FILECHECK_SYNTAX: Final = re.compile(r"[\[{]*(?:\[\[|\{\{)[\[{]*|(?<=[A-Z]):|(?<=C)H(?=ECK)")
LIT_KEYWORDS: Final = "RUN|REQUIRES|UNSUPPORTED|XFAIL|DEFINE"
_NAME_PATTERN: Final = "[^ ,:]+"


class Section:
    """The lines from one function header to the next, and their directives.

    The first section has no symbol.
    """

    __slots__ = ("symbol", "lines", "checks")

    def __init__(self, symbol: str) -> None:
        self.symbol = symbol
        self.lines: list[str] = []
        self.checks: list[str] = []


def generate_check_sections(before: str, after: str, prefix: str, other_prefixes: set[str]) -> list[Section]:
    """Return the directives of `prefix` that match `after`. FileCheck also scans for `other_prefixes`.

    FileCheck ignores the rest of a matched line and the text before a label. Where the passes only removed
    such text, `before` would match too, so the directives assert that nothing follows.
    """
    old_sections = {section.symbol: _normalize_lines(section.lines) for section in _split_sections(before)}
    sections = _split_sections(after)
    generator = _DirectiveGenerator(set(_ALIAS.findall(after)), prefix, other_prefixes)
    for section in sections:
        old, new = old_sections.get(section.symbol, []), _normalize_lines(section.lines)
        removed_lines = sorted(set(old) - set(new))
        generator.start_section(section.checks)
        for line, normalized_line in zip(section.lines, new):
            next_index = bisect_right(removed_lines, normalized_line)
            generator.add_line_directives(
                line,
                bool(normalized_line)
                and next_index < len(removed_lines)
                and removed_lines[next_index].startswith(normalized_line),
            )
        if len(old) > len(new) and old[: len(new)] == new and section is not sections[-1]:
            generator.add_directive("-NOT", "{{[a-z]}}")
    return sections


def _split_sections(printed: str) -> list[Section]:
    sections = [Section("")]
    for line in printed.rstrip("\n").split("\n"):
        if header := FUNCTION_HEADER.match(line):
            sections.append(Section(header["symbol"]))
        sections[-1].lines.append(line)
    return sections


def _normalize_lines(lines: list[str]) -> list[str]:
    return [re.sub(r"[%^#][\w$.-]+", "%", line).strip() for line in lines]


def _escape_literal(text: str) -> str:
    """Return `text` with FileCheck and lit syntax wrapped in regular expressions."""
    return _FILECHECK_SYNTAX.sub(lambda run: "{{" + re.escape(run[0]) + "}}", text)


class _DirectiveGenerator:
    """Generates the directives for one output, and maps each printed name to its FileCheck variable."""

    def __init__(self, aliases: set[str], prefix: str, other_prefixes: set[str]) -> None:
        self.prefix = prefix
        self.reserved_words = "|".join(["CHECK", LIT_KEYWORDS, *map(re.escape, [prefix, *other_prefixes])])
        self.aliases = aliases
        self.checks: list[str] = []
        self.variables: dict[str, str] = {}
        self.scopes: list[tuple[int, str]] = []  # a name, and the least indentation at which it is in scope
        self.suffix_counts: dict[str, int] = {}
        self.is_previous_line_checked = False  # whether the previous line of output was checked

    def start_section(self, checks: list[str]) -> None:
        self.checks = checks
        self.suffix_counts = {}
        self.exit_scopes(-1)

    def add_directive(self, suffix: str, pattern: str) -> None:
        self.checks.append(f"// {f'{self.prefix}{suffix}:':<{len(self.prefix) + 8}}{pattern.rstrip()}")

    def exit_scopes(self, indent: int) -> None:
        while self.scopes and self.scopes[-1][0] > indent:
            del self.variables[self.scopes.pop()[1]]

    def add_line_directives(self, line: str, match_line_end: bool) -> None:
        """Add the directives for `line`. If `match_line_end` is set, they reject trailing text."""
        code = line.lstrip()
        indentation = line[: len(line) - len(code)]
        if not code:
            self.is_previous_line_checked = False
            return
        if code.startswith("^"):
            code = code.partition("  // ")[0]  # the list of predecessors
        indent = len(indentation) + (2 if code.startswith("^") else 0)
        self.exit_scopes(indent)
        suffix = "-NEXT" if self.is_previous_line_checked else ""
        self.is_previous_line_checked = True
        if header := FUNCTION_HEADER.match(code):
            self.add_directive("-LABEL", indentation + _escape_literal(header[0]))
            code, suffix = code[header.end() :], "-SAME"
        for index, pattern in enumerate(self.create_patterns(code, indent, header is not None)):
            self.add_directive(
                suffix if index == 0 else "-SAME", indentation + ("    " if header or index else "") + pattern
            )
        if match_line_end and not code.endswith("{"):
            self.checks[-1] += "{{ *$}}"

    def create_patterns(self, code: str, indent: int, is_header: bool) -> list[str]:
        """Return the patterns for `code`, split at each use of its own captures and between function
        arguments.
        """
        results = _RESULTS.match(code)
        patterns = [""]
        captured: set[str] = set()
        offset = 0
        for token in _TOKEN.finditer(code):
            name = token["name"]
            if token["string"] or (name and name[0] in "#!" and name not in self.aliases):
                continue
            patterns[-1] += _escape_literal(code[offset : token.start()])
            offset = token.end()
            if not name:
                file_pattern = '"{{[^"]*}}"' if token[0].startswith('"') else "{{[^ ]+}}"
                patterns[-1] += file_pattern + ":{{[0-9]+}}:{{[0-9]+}}"
                continue
            if name in captured or (is_header and name[0] == "%" and captured):
                patterns.append("")
                captured = set()
            if name in self.variables:
                patterns[-1] += f"{name[0]}[[{self.variables[name]}]]"
                continue
            captured.add(name)
            is_result = results is not None and token.start() < results.end(1)
            variable = self.define_variable(name, results[2] if results and is_result else "value")
            if name[0] in "%^":
                self.scopes.append((indent + (code.endswith("{") and not is_result), name))
            patterns[-1] += f"{name[0]}[[{variable}:{_NAME_PATTERN}]]"
        patterns[-1] += _escape_literal(code[offset:])
        return [pattern for pattern in patterns if pattern]

    def define_variable(self, name: str, mnemonic: str) -> str:
        """Return a new FileCheck variable for `name`, named after `mnemonic` if `name` is numeric."""
        word = re.sub(r"\W", "_", name[1:] if name[1].isalpha() else mnemonic).upper()
        if re.search(self.reserved_words, word):
            word = word.lower()
        variable = word = "$" + word if name[0] in "#!" else word
        while variable in self.suffix_counts:
            self.suffix_counts[word] += 1
            variable = f"{word}_{self.suffix_counts[word]}"
        self.suffix_counts[variable] = 0
        self.variables[name] = variable
        return variable
