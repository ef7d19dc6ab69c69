"""The py-update-checks command: regenerate the FileCheck directives of lit tests from their RUN lines."""

import os
import re
import shlex
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import Final

import click

from pyopt import __version__
from pyopt.driver import flags
from pyopt.driver.check_placement import (
    create_directive_pattern,
    insert_directives,
    locate_check_sections,
    remove_directives,
)
from pyopt.driver.command_line import parse_command_line
from pyopt.driver.files import FileError, read_bytes, read_text, write_text
from pyopt.driver.run_lines import RunCommand, parse_run_commands
from pyopt.driver.split import split_chunks
from pyopt.passes.options import UsageError
from pyopt.support.source import decode_text, encode_text

_PLACEHOLDER: Final = "PREFIX_OF_THIS_RUN"
_OPT_TOOL: Final = re.compile(r"(?:py|mlir)-opt(?:-\d+)?")
_FILECHECK: Final = re.compile(
    r"(?i:filecheck)(?:-\d+)?(?: %s| --?check-prefix(?:es)?[= ][\w,-]+| --?allow-unused-prefixes)+"
)
_LINE_NUMBER: Final = re.compile(r"@LINE|:\d+:(?:\d|\{\{)")

type SectionKey = tuple[int, str, int]  # the line to precede, the function's symbol, and its occurrence there
type Sections = dict[SectionKey, list[str]]


class UpdateError(Exception):
    """A test cannot be updated. The message says why."""


def _parse_stages(command: RunCommand) -> list[list[str]] | None:
    """Return the arguments of each opt stage, if `command` is `opt %s ... | opt ... | FileCheck %s`."""
    lexer = shlex.shlex(command.text, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    stages: list[list[str]] = [[]]
    try:
        for word in lexer:
            if word == "|":
                stages.append([])
            elif set(word) <= set(lexer.punctuation_chars) or re.search("%[^sS%]", word.replace("%%", "")):
                return None  # a redirection, or a substitution that only lit knows
            else:
                stages[-1].append(word)
    except ValueError:
        return None
    *tools, filecheck = stages
    if not tools or "%s" not in tools[0] or not _FILECHECK.fullmatch(" ".join(filecheck)):
        return None
    return (
        [tool[1:] for tool in tools] if all(tool and _OPT_TOOL.fullmatch(tool[0]) for tool in tools) else None
    )


def _run_stages(tool: list[str], stages: list[list[str]], path: str) -> str:
    substitutions = {"%s": path, "%S": os.path.dirname(path), "%%": "%"}
    output = b""
    for stage in stages:
        arguments = [re.sub("%[sS%]", lambda match: substitutions[match[0]], word) for word in stage]
        process = subprocess.run([*tool, *arguments], input=output, capture_output=True)
        if process.returncode != 0:
            raise UpdateError(f"'{shlex.join(arguments)}' failed:\n{decode_text(process.stderr).rstrip()}")
        output = process.stdout
    return decode_text(output)


def _generate_sections(
    tool: list[str], stages: list[list[str]], path: str, text: str, prefixes: set[str]
) -> Sections:
    """Run `stages` on the test at `path`, and return the directives that match their output."""
    command = parse_command_line(stages[0])
    pipeline_flags = (flags.PIPELINE.name, flags.VERIFY_DIAGNOSTICS.name)
    kept = [
        words for name, words in command.flag_arguments if name in flags.FLAGS and name not in pipeline_flags
    ]
    outputs = [_run_stages(tool, stages, path)]
    try:
        outputs.append(_run_stages(tool, [["%s", *(word for words in kept for word in words)]], path))
    except UpdateError:  # some chunks are invalid on purpose
        outputs.append(outputs[0])
    spans, _ = split_chunks(text, command.settings[flags.SPLIT])
    after, before = [output.split(flags.DEFAULT_MARKER + "\n") for output in outputs]
    if not len(spans) == len(after) == len(before):
        spans, after, before = [(0, len(text))], outputs[:1], outputs[1:]
    sections: Sections = {}
    counts: Counter[tuple[int, str]] = Counter()
    for line_index, section in locate_check_sections(text, spans, before, after, _PLACEHOLDER, prefixes):
        counts[line_index, section.symbol] += 1
        sections[line_index, section.symbol, counts[line_index, section.symbol]] = section.checks
    return sections


def _select_commands(commands: list[RunCommand]) -> dict[RunCommand, list[list[str]]]:
    """Return the stages of the commands to regenerate: those whose prefixes no other command reads."""
    selected = {command: stages for command in commands if (stages := _parse_stages(command))}
    while True:
        kept_prefixes = {
            prefix for command in commands if command not in selected for prefix in command.prefixes
        }
        blocked = [command for command in selected if command.prefixes & kept_prefixes]
        if not blocked:
            return selected
        for command in blocked:
            del selected[command]


def _assign_prefixes(results: dict[RunCommand, Sections]) -> dict[int, list[str]]:
    """Return the directives to insert above each line.

    A section takes the prefix that most commands share.
    """
    readers = {
        prefix: [command for command in results if prefix in command.prefixes]
        for prefix in sorted({prefix for command in results for prefix in command.prefixes})
    }
    inserted: dict[int, list[str]] = {}
    unused = set(readers)
    for key in dict.fromkeys(key for sections in results.values() for key in sections):
        pending = {command for command, sections in results.items() if sections.get(key)}
        for prefix, commands in sorted(readers.items(), key=lambda item: -len(item[1])):
            if (
                pending.issuperset(commands)
                and len({tuple(results[command][key]) for command in commands}) == 1
            ):
                pending.difference_update(commands)
                unused.discard(prefix)
                directives = [line.replace(_PLACEHOLDER, prefix, 1) for line in results[commands[0]][key]]
                inserted.setdefault(key[0], []).extend(directives)
        if pending:
            line_number = min(command.line_indices[0] for command in pending) + 1
            raise UpdateError(
                f"the RUN line on line {line_number} shares its prefixes with one whose output differs"
                f"{f' in {key[1]}' if key[1] else ''}; give each a prefix of its own too"
            )
    if unused:  # FileCheck rejects a prefix without a directive
        inserted.setdefault(max(inserted, default=0), []).extend(
            _format_filler(prefix) for prefix in sorted(unused)
        )
    return inserted


def _format_filler(prefix: str) -> str:
    return f"// {prefix}-NOT: the other prefixes cover all output"


def regenerate_test(tool: list[str], path: str, text: str) -> str | None:
    """Return `text`, the test at `path`, with regenerated directives; None if it has none to regenerate."""
    lines = text.removesuffix("\n").split("\n")
    commands = parse_run_commands(lines)
    selected = _select_commands(commands)
    prefixes = {prefix for command in selected for prefix in command.prefixes}
    if not selected:
        return None
    all_prefixes = {prefix for command in commands for prefix in command.prefixes}
    kept_lines = [remove_directives(line, prefixes) for line in lines]
    directive = re.compile(create_directive_pattern(all_prefixes))
    if any(directive.search(line) and _LINE_NUMBER.search(line) for line in kept_lines):
        raise UpdateError(
            "a directive that cannot be regenerated depends on line numbers, which would change"
        )
    absolute_path = os.path.abspath(path)
    results = {
        command: _generate_sections(tool, stages, absolute_path, text, all_prefixes)
        for command, stages in selected.items()
    }
    return insert_directives(lines, kept_lines, _assign_prefixes(results), prefixes)


def _update_file(tool: list[str], path: str, only_check: bool) -> tuple[str, bool]:
    """Update or check the test at `path`. Return the line to report, and whether that is a failure."""
    try:
        text = read_text(path)
        new_text = regenerate_test(tool, path, text)
        if new_text is None:
            return f"{path}: skipped: no RUN line has the form 'py-opt %s ... | FileCheck %s'\n", False
        if new_text == text:
            return "", False
        if not only_check:
            write_text(path, [_restore_file_format(path, new_text)])
    except (UpdateError, UsageError, FileError, OSError) as error:
        return f"{path}: error: {error}\n", True
    return f"{path}: {'stale' if only_check else 'updated'}\n", only_check


def _restore_file_format(path: str, text: str) -> str:
    """Return `text` with the line endings of the file `path`, which reading it has normalized."""
    return text.replace("\n", "\r\n") if b"\r\n" in read_bytes(path) else text


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument(
    "paths", metavar="FILE...", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False)
)
@click.option(
    "--check", "only_check", is_flag=True, help="Only report stale tests, and exit with 1 if there are any."
)
@click.option("--tool", metavar="PROGRAM", help="Run this in place of py-opt.")
@click.option(
    "-j", "--jobs", type=click.IntRange(1), help="Update this many files at once. [default: every core]"
)
@click.version_option(__version__)
def main(paths: tuple[str, ...], only_check: bool, tool: str | None, jobs: int | None) -> None:
    """Regenerate the CHECK lines of each FILE from its RUN lines, and keep all other text."""
    command = [tool] if tool else [sys.executable, "-m", "pyopt"]
    has_failed = False
    with ThreadPoolExecutor(jobs or os.process_cpu_count()) as pool:
        for report, is_failure in pool.map(
            lambda path: _update_file(command, path, only_check), dict.fromkeys(paths)
        ):
            click.echo(encode_text(report), nl=False)
            has_failed |= is_failure
    sys.exit(has_failed)
