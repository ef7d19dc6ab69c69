"""Parse the RUN lines of a lit test, and select the one that --emit-checks regenerates."""

import re
import shlex
from typing import Final

DEFAULT_PREFIX: Final = "CHECK"

_COMMAND_LINE: Final = re.compile(r"\s*//\s*(?:RUN|(?:RE)?DEFINE):(.*?)(\\?)\s*$")
_FILECHECK_ARGUMENTS: Final = re.compile(r"(?i)\bfilecheck\b([^|]*)")
_PREFIX_FLAG: Final = re.compile(r"""--?check-prefix(?:es)?(?:=|\s+)["']?([\w,-]+)""")
_SIMPLE_COMMAND: Final = re.compile(
    r"\s*(?:py|mlir)-opt(?:-\d+)?\s(?P<flags>[^|;&<>]*)\|"
    r"\s*(?i:filecheck)(?:-\d+)?\s+%s(?:\s+--?check-prefix(?:=|\s+)[\w-]+)?\s*"
)


class RunCommand:
    """One lit command, on the lines at `line_indices`, whose FileCheck invocations read `prefixes`.

    `flags` is None unless the command is exactly `py-opt %s FLAGS | FileCheck %s` with one prefix.
    """

    __slots__ = ("line_indices", "text", "prefixes", "flags")

    def __init__(self, line_indices: list[int], text: str) -> None:
        self.line_indices = line_indices
        self.text = text
        self.prefixes = {
            prefix
            for arguments in _FILECHECK_ARGUMENTS.findall(text)
            for prefixes in _PREFIX_FLAG.findall(arguments) or [DEFAULT_PREFIX]
            for prefix in prefixes.split(",")
        }
        self.flags = _parse_flags(text)


def _parse_flags(command: str) -> list[str] | None:
    match = _SIMPLE_COMMAND.fullmatch(re.sub(r"""'[^']*'|"[^"]*\"""", "_", command))
    if match is None:
        return None
    try:
        words = shlex.split(command.rpartition("|")[0])[1:]
    except ValueError:
        return None
    return (
        _normalize_flags([word.replace("%%", "%") for word in words if word != "%s"])
        if "%s" in words
        else None
    )


def _normalize_flags(flags: list[str]) -> list[str]:
    return [flag.lstrip("-").replace("\n", " ") for flag in flags]


def parse_run_commands(lines: list[str]) -> list[RunCommand]:
    """Return the RUN and DEFINE commands in `lines`, with continuation lines joined."""
    commands: list[RunCommand] = []
    line_indices: list[int] = []
    text = ""
    for index, line in enumerate(lines):
        if match := _COMMAND_LINE.match(line):
            line_indices.append(index)
            text += match[1]
            if not match[2]:
                commands.append(RunCommand(line_indices, text))
                line_indices, text = [], ""
    return commands


def find_replaced_command(commands: list[RunCommand], flags: list[str]) -> RunCommand | None:
    """Return the command that a new RUN line with `flags` replaces, if any.

    It is a simple command that shares its prefix with no other: the one with the same flags, or else the
    one that reads the default prefix.
    """
    candidates = [
        command
        for command in commands
        if command.flags is not None
        and not any(other is not command and other.prefixes & command.prefixes for other in commands)
    ]
    matches = [command for command in candidates if command.flags == _normalize_flags(flags)]
    matches += [command for command in candidates if DEFAULT_PREFIX in command.prefixes]
    return matches[0] if matches else None
