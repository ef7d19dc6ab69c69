"""--run: call a function instead of printing IR."""

import os
import re
from typing import Any

from pyopt.driver import flags
from pyopt.driver.files import read_bytes, write_bytes
from pyopt.driver.interpretable import lower_for_interpreter
from pyopt.interp import array_io
from pyopt.interp.interpreter import Budget
from pyopt.interp.runner import Invocation
from pyopt.ir.diagnostics import DiagnosticEngine, DiagnosticError
from pyopt.ir.operation import Operation
from pyopt.passes.options import Options, UsageError
from pyopt.support.limits import MAX_RUN_BYTES, MAX_RUN_STEPS
lazy from pyopt.driver.native_run import NativeInvocation


def create_budget(settings: Options, default_steps: int) -> Budget:
    return Budget(
        settings[flags.MAX_STEPS] or default_steps, (settings[flags.MAX_MEMORY] or 0) << 20 or MAX_RUN_BYTES
    )


def parse_argument(text: str) -> Any:
    try:
        return array_io.from_npy(read_bytes(text)) if text.endswith(".npy") else array_io.parse_literal(text)
    except ValueError as error:
        raise UsageError(f"cannot read --arg={text}: {error}") from None


def _save_results(invocation: Invocation, directory: str) -> None:
    try:
        files = [array_io.to_npy(numbers) for numbers in invocation.get_numpy_results()]
    except ValueError:
        raise invocation.create_error(
            f"@{invocation.name} gives integers that are too wide for a .npy file"
        ) from None
    for index, contents in enumerate(files):
        write_bytes(os.path.join(directory, f"result{index}.npy"), contents)
    try:
        for name in os.listdir(directory) if os.path.isdir(directory) else ():
            if (match := re.fullmatch(r"result(0|[1-9][0-9]*)\.npy", name)) and int(match[1]) >= len(files):
                os.remove(os.path.join(directory, name))
    except OSError as error:
        raise UsageError(f"cannot remove the stale result '{error.filename}': {error.strerror}") from None


def run_function(root: Operation, settings: Options, diagnostics: DiagnosticEngine) -> tuple[int, list[str]]:
    """Run the function that `settings` names. Return the exit status and the output, including any printed
    before an error.
    """
    invocation_class = NativeInvocation if settings[flags.JIT] else Invocation
    invocation = invocation_class(
        lower_for_interpreter(root), settings[flags.RUN], create_budget(settings, MAX_RUN_STEPS)
    )
    try:
        invocation.call([parse_argument(text) for text in settings[flags.ARG]])
        if invocation.warning is not None:
            diagnostics.emit(invocation.warning)
        if not settings[flags.SAVE_RESULTS]:
            return 0, [invocation.printed, *invocation.format_results()]
        _save_results(invocation, settings[flags.SAVE_RESULTS])
    except DiagnosticError as error:
        for diagnostic in error.diagnostics:
            diagnostics.emit(diagnostic)
        return 1, [invocation.printed]
    return 0, [invocation.printed]
