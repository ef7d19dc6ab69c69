"""Decide whether a candidate still shows the failure: a crash, a miscompile or a script's exit status."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Final

from pyopt import api
from pyopt.driver.interpretable import create_program
from pyopt.interp.equivalence import DIFFERENT, UNCHECKED, EquivalenceChecker, find_changed_symbols
from pyopt.interp.interpreter import Budget
from pyopt.interp.runner import collect_functions
from pyopt.ir.symbol_table import get_symbol_name, get_symbol_uses
from pyopt.support.limits import MAX_CHECK_STEPS, MAX_RUN_BYTES
from pyopt.support.source import decode_text, encode_text

type Failure = frozenset[str]
"""What identifies a failure. A candidate shows the same failure if the two sets intersect."""

NO_FAILURE: Final[Failure] = frozenset()

_STEP_LIMITS: Final = (2_000, 50_000, MAX_CHECK_STEPS)
_TIMEOUT_FACTOR: Final = 10  # times the first run's duration
_MIN_TIMEOUT: Final = 2.0
_CRASH_MESSAGE: Final = re.compile(
    r"Assertion .*|LLVM ERROR.*|UNREACHABLE.*|internal error.*|^\w+Error\b", re.M
)


@contextmanager
def _unwind_on_termination() -> Iterator[None]:
    """Turn SIGTERM into SystemExit. Elsewhere a worker may block before a handler runs."""
    previous_handler = signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous_handler)


def run_tool(command: list[str], text: str, timeout: float) -> subprocess.CompletedProcess[bytes] | None:
    """Run `command` with a file that holds `text` as its first argument.

    Return None after `timeout` seconds.
    """
    environment = {**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"}  # symbolizing a stack trace takes seconds
    with _unwind_on_termination(), tempfile.TemporaryDirectory(prefix="py-reduce-") as directory:
        path = os.path.join(directory, "input.mlir")
        with open(path, "wb") as file:
            file.write(encode_text(text))
        with subprocess.Popen(
            [command[0], path, *command[1:]],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={**environment, "TMPDIR": directory},
            process_group=0,
        ) as process:
            try:
                stdout, stderr = process.communicate(timeout=timeout)
                return subprocess.CompletedProcess(command, process.returncode, stdout, stderr)
            except subprocess.TimeoutExpired:
                return None
            finally:
                with suppress(ProcessLookupError):  # a script may have left children
                    os.killpg(process.pid, signal.SIGKILL)


class Oracle:
    """Runs a command on a candidate, for at most `timeout` seconds, and classifies the result."""

    description = ""

    def __init__(self, timeout: float) -> None:
        self.timeout = timeout
        self.expected = NO_FAILURE  # that of the original input, once it is known

    def record_original(self, command: list[str], text: str) -> None:
        """Set `expected`, and shorten the timeout, since a candidate should not be much slower than this."""
        start = time.monotonic()
        self.expected = self.find_failure(command, text)
        self.timeout = min(self.timeout, max(_MIN_TIMEOUT, _TIMEOUT_FACTOR * (time.monotonic() - start)))

    def find_failure(self, command: list[str], text: str) -> Failure:
        raise NotImplementedError

    def is_interesting(self, command: list[str], text: str) -> bool:
        return not self.expected.isdisjoint(self.find_failure(command, text))


class ScriptOracle(Oracle):
    """The command is a script that exits with 0 for an interesting input."""

    description = "exit with 0 on"

    def find_failure(self, command: list[str], text: str) -> Failure:
        process = run_tool(command, text, self.timeout)
        return frozenset(["interesting"]) if process and process.returncode == 0 else NO_FAILURE


class CrashOracle(Oracle):
    """A crash is a timeout, or an exit status other than 0 and 1, together with its assertion message."""

    description = "crash on"

    def find_failure(self, command: list[str], text: str) -> Failure:
        process = run_tool(command, text, self.timeout)
        if process is None:
            return frozenset(["timeout"])
        if process.returncode in (0, 1):
            return NO_FAILURE
        message = _CRASH_MESSAGE.search(decode_text(process.stderr))
        return frozenset([f"{process.returncode} {re.sub(r'\d+', '', message[0]) if message else ''}"])


class MiscompileOracle(Oracle):
    """A miscompile is a function that behaves differently where it was defined, with its callees."""

    description = "change the behavior of any function in"
    step_limits: tuple[int, ...] = _STEP_LIMITS

    def find_failure(self, command: list[str], text: str) -> Failure:
        process = run_tool(command, text, self.timeout)
        if process is None or process.returncode != 0:
            return NO_FAILURE
        try:
            after = api.parse(decode_text(process.stdout), allow_unregistered=True)
        except api.DiagnosticError:
            return NO_FAILURE
        before = api.parse(text, allow_unregistered=True)
        changed, new_functions = find_changed_symbols(before, after), collect_functions(after)
        old_functions = collect_functions(before)
        names = [
            name
            for name, function in old_functions.items()
            if name in new_functions and get_symbol_name(function) in changed
            if not self.expected or name in self.expected
        ]
        # A small budget comes first, so that long unrelated functions seldom run to their end.
        for step_limit in self.step_limits:
            checker = EquivalenceChecker(
                create_program(before), create_program(after), Budget(step_limit, MAX_RUN_BYTES)
            )
            outcomes = {}
            for name in names:
                outcomes[name] = checker.check(old_functions[name], new_functions[name]).outcome
                if outcomes[name] == DIFFERENT:
                    self.step_limits = (step_limit,)  # an edit may make a loop endless
                    return _collect_callees(name, old_functions)
            names = [name for name in names if outcomes[name] == UNCHECKED]
        return NO_FAILURE


def _collect_callees(name: str, functions: dict[str, api.Operation]) -> Failure:
    """Return `name` and the functions that it refers to, at any depth."""
    names, worklist = {name}, [name]
    while worklist:
        callees = {
            use.reference.leaf for use in get_symbol_uses(functions[worklist.pop()])
        } & functions.keys()
        worklist += callees - names
        names |= callees
    return frozenset(names)
