"""The output of --help, --version, --list-passes and --show-dialects."""

from typing import Any

import click

from pyopt import __version__
from pyopt.driver import flags
from pyopt.ir import registry
from pyopt.passes.options import EnumParser, Option, Options, format_options
from pyopt.passes.registry import find_pass, get_pass_names


def format_help(settings: Options) -> str:
    if settings[flags.VERSION]:
        build = "uncompiled" if registry.__file__.endswith(".py") else "compiled with mypyc"
        return f"py-opt {__version__} ({build}), following MLIR 22\n"
    dialects = sorted(registry.DIALECT_NAMES)
    if settings[flags.SHOW_DIALECTS]:
        return f"Available Dialects: {','.join(dialects)}\n"
    formatter = click.HelpFormatter(max_width=120)
    if settings[flags.HELP]:
        formatter.write_usage("py-opt", "[FLAGS] [PASSES] [FILE]")
        formatter.write_paragraph()
        formatter.write_text(
            "Read MLIR from FILE or standard input, run the passes in the order given, and print the IR. "
            "Every flag takes one dash or two, and a switch takes =false. "
            'A pass takes its options as -pass="a=1 b".'
        )
        formatter.write_paragraph()
        formatter.write_text(f"Dialects: {', '.join(dialects)}.")
        for group in dict.fromkeys([flag.group for flag in flags.FLAGS.values()]):
            with formatter.section(group):
                formatter.write_dl(
                    [_format_flag_row(flag) for flag in flags.FLAGS.values() if flag.group == group]
                )
    with formatter.section("Passes"):
        formatter.write_dl([row for name in get_pass_names() for row in _format_pass_rows(name)], col_max=38)
    return formatter.getvalue()


def _format_flag_row(flag: flags.Flag) -> tuple[str, str]:
    name = flag.option.name
    if len(name) == 1:
        return f"-{name} {flag.metavar}", flag.option.help
    value = (
        ""
        if not flag.metavar
        else f"={flag.metavar}"
        if flag.implicit_value is None
        else f"[={flag.metavar}]"
    )
    return f"--{name}{value}", flag.option.help


def _format_pass_rows(name: str) -> list[tuple[str, str]]:
    definition = find_pass(name)
    assert definition is not None
    return [(f"--{name}", definition.help), *[_format_option_row(option) for option in definition.options]]


def _format_option_row(option: Option[Any]) -> tuple[str, str]:
    """Return the help row for `option`, with its default value."""
    parse: object = option.parse
    choices = f" One of {', '.join(parse.keywords)}." if isinstance(parse, EnumParser) else ""
    return f"    {format_options([option], Options({})) or option.name + '='}", option.help + choices
