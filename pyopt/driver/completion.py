"""Shell completion of flags, passes and pass options, through click's scripts for bash, zsh and fish."""

import os
from typing import Any

import click
from click.shell_completion import CompletionItem, shell_complete

from pyopt.driver.flags import FLAGS
from pyopt.passes.options import EnumParser, Option
from pyopt.passes.registry import find_pass, get_pass_names


def _list_values(option: Option[Any]) -> list[str]:
    parse: object = option.parse
    if isinstance(parse, EnumParser):
        return list(parse.keywords)
    return ["true", "false"] if isinstance(option.default, bool) else []


def _list_completions(word: str) -> list[CompletionItem]:
    """Return what `word`, which starts with a dash, may be extended to."""
    flag, equals, settings = word.partition("=")
    name = flag.lstrip("-")
    if not equals:
        dashes = flag.removesuffix(name)
        items = [CompletionItem(dashes + key, help=entry.option.help) for key, entry in FLAGS.items()]
        return items + [CompletionItem(dashes + key) for key in get_pass_names()]
    if name in FLAGS:
        return [CompletionItem(f"{flag}={value}") for value in _list_values(FLAGS[name].option)]
    definition = find_pass(name)
    stem = word.removesuffix(settings.rpartition(" ")[2])
    return [
        CompletionItem(f"{stem}{option.name}={value}", help=option.help)
        for option in (definition.options if definition else [])
        for value in (_list_values(option) if "=" in word.removeprefix(stem) else [""])
    ]


class _CompletedCommand(click.Command):
    """Completes words as py-opt parses them, which is not as click would."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.args = args
        return args

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        stem = ""  # bash splits a word at each `=`, and replaces only the last part
        while ctx.args[-1:] == ["="]:
            stem = "".join(ctx.args[-2:]) + stem
            del ctx.args[-2:]
        word = stem + incomplete
        items = (
            [item for item in _list_completions(word) if item.value.startswith(word)]
            if word[:1] == "-"
            else []
        )
        completions = [CompletionItem(item.value.removeprefix(stem), help=item.help) for item in items]
        return completions or [CompletionItem(incomplete, type="file")]


def complete_command_line(variable: str) -> int:
    """Answer the request in the environment `variable`: print a shell's script, or the
    completions of a word.
    """
    return shell_complete(_CompletedCommand("py-opt"), {}, "py-opt", variable, os.environ[variable])
