"""Parse the command line, in LLVM's style.

A flag takes one dash or two, a switch takes `=false`, and an optional value is given only after `=`.
Any other flag names a pass, and passes run in the order given.
"""

import os
from itertools import islice

from pyopt.driver import flags
from pyopt.driver.flags import ALIASES, FLAGS
from pyopt.passes.options import Options, PipelineError, UsageError, parse_option_value
from pyopt.passes.registry import format_unknown_pass_hint, get_pass_names


class CommandLine:
    """A parsed command line. `flag_arguments` pairs each flag name with its original arguments."""

    __slots__ = ("settings", "inputs", "passes", "flag_arguments")

    def __init__(
        self,
        settings: Options,
        inputs: list[str],
        passes: list[tuple[str, str]],
        flag_arguments: list[tuple[str, list[str]]],
    ) -> None:
        self.settings = settings
        self.inputs = inputs
        self.passes = passes
        self.flag_arguments = flag_arguments

    def validate(self) -> None:
        """Raise UsageError for unknown or conflicting flags. Plugins must be loaded first, since they add
        passes.
        """
        known_passes = get_pass_names()
        for name, words in self.flag_arguments:
            if name not in FLAGS and name not in known_passes:
                hint = (
                    format_unknown_pass_hint(name, [*FLAGS, *known_passes], "--") or "; try 'py-opt --help'"
                )
                raise UsageError(f"Unknown command line argument '{words[0]}'{hint}")
        settings = self.settings
        if self.passes and settings.is_set(flags.PIPELINE):
            raise PipelineError("'-pass-pipeline' option can't be used with individual pass options")
        if len(self.inputs) > 1 and not settings[flags.GOLDEN]:
            raise UsageError("Too many positional arguments specified! Only --golden takes several inputs")
        if settings.is_set(flags.BYTECODE_VERSION) and not settings[flags.EMIT_BYTECODE]:
            raise PipelineError("bytecode version while not emitting bytecode")
        enabled = {name for name, value in settings.values.items() if value}
        for name, required in flags.REQUIREMENTS:
            if name in enabled and required not in enabled:
                raise UsageError(f"--{name} needs --{required}")
        if flags.ARG.name in enabled and not enabled & {*flags.MODES_WITHOUT_IR, flags.VERIFY_SEMANTICS.name}:
            raise UsageError("--arg needs --run, --verify-semantics or --equivalent-to")
        for name in flags.MODES_WITHOUT_IR:
            if name in enabled and settings[flags.OUTPUT] not in ("", "-", os.devnull):
                raise UsageError(f"--{name} prints no IR, so it cannot be used with -o")
        for name, other in flags.CONFLICTS:
            if name in enabled and other in enabled:
                raise UsageError(f"--{name} cannot be used with --{other}")


def parse_command_line(arguments: list[str]) -> CommandLine:
    if any(argument.startswith("@") for argument in arguments):
        from pyopt.driver.response_files import expand_response_files

        arguments = expand_response_files(arguments)
    values: dict[str, object] = {}
    inputs: list[str] = []
    passes: list[tuple[str, str]] = []
    flag_arguments: list[tuple[str, list[str]]] = []
    remaining = iter(arguments)
    for argument in remaining:
        if argument == "--":
            inputs += remaining
        elif argument == "-" or not argument.startswith("-"):
            inputs.append(argument)
        else:
            name, equals, text = argument[1:].removeprefix("-").partition("=")
            if name[:1] == "j" and name[1:].isdecimal():  # -j4, as for make
                name, equals, text = "j", "=", name[1:]
            name = ALIASES.get(name, name)
            words = [argument]
            flag_arguments.append((name, words))
            flag = FLAGS.get(name)
            if flag is None:
                passes.append((name, text))
                continue
            if not equals and flag.implicit_value is not None:
                text = flag.implicit_value
            elif not equals:
                words += islice(remaining, 1)
                if len(words) == 1:
                    raise UsageError(f"Option '--{name}' requires an argument.")
                text = words[1]
            value, previous = parse_option_value(flag.option, text), values.get(name)
            values[name] = previous + value if isinstance(previous, tuple) else value
    return CommandLine(Options(values), inputs, passes, flag_arguments)
