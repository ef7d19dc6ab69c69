"""The ways to shorten the command line of an opt-like tool."""

import re
from collections.abc import Iterator
from typing import Final

_PIPELINE_FLAG: Final = re.compile(r"--?(?:pass-pipeline|p)(?:=|$)")
_OPTIONS: Final = r"\{(?:[^{}]|\{[^{}]*\})*\}"
_PIPELINE_LEAF: Final = re.compile(rf"{_OPTIONS}|(?P<leaf>[\w.-]+(?:\(\s*\)|\s*{_OPTIONS})?)(?=\s*[,)])")


def split_flags(command: list[str]) -> list[list[str]]:
    """Group the words of `command`: the tool, then each flag with the values that follow it."""
    groups: list[list[str]] = [[]]
    for word in command:
        if word.startswith("-") and groups[0]:
            groups.append([])
        groups[-1].append(word)
    return groups


def generate_shorter_commands(command: list[str]) -> Iterator[list[str]]:
    """Yield `command` without each flag, and without each pass of its -pass-pipeline."""
    groups = split_flags(command)
    for index in range(1, len(groups)):
        *flag, value = groups[index]
        is_pipeline = _PIPELINE_FLAG.match(groups[index][0])
        pipelines = (
            [[*flag, shorter] for shorter in _generate_shorter_pipelines(value)] if is_pipeline else []
        )
        for replacement in [[], *pipelines]:
            yield [word for group in [*groups[:index], replacement, *groups[index + 1 :]] for word in group]


def _generate_shorter_pipelines(pipeline: str) -> Iterator[str]:
    """Yield `pipeline` without each pass or empty nested pipeline."""
    for match in _PIPELINE_LEAF.finditer(pipeline):
        if match["leaf"]:
            before, after = pipeline[: match.start()].rstrip(), pipeline[match.end() :].lstrip()
            yield before + after[1:].lstrip() if after.startswith(",") else before.removesuffix(",") + after
