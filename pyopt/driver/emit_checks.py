"""--emit-checks: turn an input into a lit test by putting a RUN line and CHECK lines into its text."""

import re
import shlex
from itertools import chain, count

from pyopt.driver.check_placement import (
    STRING_OR_COMMENT,
    create_directive_pattern,
    insert_directives,
    locate_check_sections,
    remove_directives,
)
from pyopt.driver.run_lines import DEFAULT_PREFIX, find_replaced_command, parse_run_commands


def emit_checks(
    text: str, arguments: list[str], spans: list[tuple[int, int]], before: list[str], after: list[str]
) -> str:
    """Return the test for `text`, whose chunks print as `before` without the passes and `after` with them.

    At most one RUN command and its directives are replaced. The new directives get a prefix that no other
    command reads and no remaining comment mentions, so the other commands behave as before.
    """
    lines = text.removesuffix("\n").split("\n")
    commands = parse_run_commands(lines)
    replaced = find_replaced_command(commands, arguments)
    kept_prefixes = {prefix for command in commands if command is not replaced for prefix in command.prefixes}
    old_prefix = DEFAULT_PREFIX if replaced is None else min(replaced.prefixes)
    kept_lines = [remove_directives(line, {old_prefix} - kept_prefixes) for line in lines]
    prefix = _choose_prefix(old_prefix, kept_prefixes, kept_lines)

    inserted: dict[int, list[str]] = {}
    for line_index, section in locate_check_sections(text, spans, before, after, prefix, kept_prefixes):
        inserted.setdefault(line_index, []).extend(section.checks)
    command_text = " ".join([quote_argument(argument) for argument in arguments] + ["|"])
    prefix_flag = "" if prefix == DEFAULT_PREFIX else f" --check-prefix={prefix}"
    for index in [] if replaced is None else replaced.line_indices:
        kept_lines[index] = ""
    run_line = f"// RUN: py-opt %s {command_text} FileCheck %s{prefix_flag}\n"
    return run_line + insert_directives(lines, kept_lines, inserted, [prefix])


def _choose_prefix(preferred: str, kept_prefixes: set[str], lines: list[str]) -> str:
    """Return `preferred` or a fresh prefix: one outside `kept_prefixes` that no comment in `lines` uses."""
    matches = [match for line in lines for match in STRING_OR_COMMENT.finditer(line)]
    comments = "\n".join([match[0] for match in matches if not match["string"]])
    return next(
        prefix
        for prefix in chain([preferred, "GEN"], (f"GEN{index}" for index in count(2)))
        if prefix not in kept_prefixes and not re.search(create_directive_pattern([prefix]), comments)
    )


def quote_argument(argument: str) -> str:
    """Return `argument` as a word of a RUN line."""
    name, equals, value = argument.replace("%", "%%").replace("\n", " ").partition("=")
    return shlex.quote(name) + (f"={shlex.quote(value)}" if equals else "")
