"""A child process that is started on demand, and whose standard output is captured."""

import tempfile
from typing import Any

from pyopt.support.source import decode_text
from pyopt.target.jit.errors import NativeError, NativeFault
from pyopt.target.jit.process import NativeProcess


class NativeSession:
    """Holds one compiled program at a time. Functions that share a session share the cost of its start."""

    def __init__(self) -> None:
        self.printed = ""  # what the latest request wrote to standard output, even if it faulted
        self._process: NativeProcess | None = None
        self._program: tuple[object, ...] | None = None

    def load_program(self, program: tuple[object, ...]) -> None:
        """Compile `program`, which is the arguments of `Worker.compile`, unless it is the current one."""
        if self._program is not program:
            self._program = None
            try:
                self.send_request("compile", *program)
            except NativeError as error:
                raise NativeError(f"compilation failed: {error}") from None
            self._program = program

    def send_request(self, method: str, *arguments: object, timeout: float | None = None) -> Any:
        if self._process is None:
            self._output = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 (`close` closes it)
            self._process = NativeProcess(self._output)
        self._output.seek(0)  # the child shares this offset
        self._output.truncate()
        try:
            try:
                return self._process.send_request(method, *arguments, timeout=timeout)
            finally:
                self._output.seek(0)
                self.printed = decode_text(self._output.read())
        except NativeFault, KeyboardInterrupt:
            self.close()
            raise

    def close(self) -> None:
        """End the child process. A later request starts another."""
        if self._process is not None:
            self._process.close()
            self._output.close()
            self._process = self._program = None
