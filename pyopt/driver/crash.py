"""Report a bug in py-opt or a plugin: one line, and a file that reproduces it."""

import os
import shlex
import tempfile
import traceback
from typing import Final

from pyopt.driver.files import FileError, write_text

INTERNAL_ERROR: Final = 70  # EX_SOFTWARE, so that a script can tell a bug from an error in the input


def describe_exception(error: BaseException) -> str:
    """Return the type and message of `error`, and the source line that raised it."""
    frames = traceback.extract_tb(error.__traceback__)
    omit_location = not frames or isinstance(error, SyntaxError)
    location = "" if omit_location else f" (at {os.path.basename(frames[-1].filename)}:{frames[-1].lineno})"
    return f"{type(error).__name__}: {error}{location}"


def should_print_traceback(is_requested: bool = False) -> bool:
    return is_requested or bool(os.environ.get("PYOPT_TRACEBACK"))


def format_traceback(error: BaseException) -> str:
    return "".join(traceback.format_exception(error))


def save_reproducer(text: str, flags: list[str]) -> str:
    """Write `text` to a private temporary file, and return a note with the command that runs it."""
    try:
        descriptor, path = tempfile.mkstemp(".mlir", "py-opt-reproducer-")
        os.close(descriptor)
        write_text(path, [text])
    except (OSError, FileError) as error:
        return f"note: no reproducer could be saved: {error}\n"
    return f"note: reproduce it with: {shlex.join(['py-opt', path, '-run-reproducer', *flags])}\n"
