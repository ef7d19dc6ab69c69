"""Expand `@FILE` arguments, as LLVM's tools do."""

import os
import shlex

from pyopt.driver.files import read_text
from pyopt.passes.options import UsageError


def expand_response_files(arguments: list[str], active_paths: tuple[str, ...] = ()) -> list[str]:
    """Replace each `@FILE` in `arguments` with the shell-quoted words of FILE, recursively.

    An argument that names no existing file is kept. `active_paths` are the files being expanded.
    """
    expanded: list[str] = []
    for argument in arguments:
        path = argument[1:]
        if not argument.startswith("@") or not os.path.exists(path):
            expanded.append(argument)
            continue
        real_path = os.path.realpath(path)
        if real_path in active_paths:
            raise UsageError(f"recursive expansion of the response file '{path}'")
        try:
            words = shlex.split(read_text(path).replace("\\\n", ""))
        except ValueError as error:
            raise UsageError(f"cannot parse the response file '{path}': {error}") from None
        expanded += expand_response_files(words, (*active_paths, real_path))
    return expanded
