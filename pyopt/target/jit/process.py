"""The parent's side of the child process that compiles and runs LLVM IR."""

import os
import pickle
import select
import signal
import subprocess
import sys
from importlib.util import find_spec
from typing import IO, Any, Final

import pyopt
from pyopt.target.jit.errors import NativeError, NativeFault

SIGNAL_STATUS_BASE: Final = 128
TIMEOUT_STATUS: Final = 124
_MISSING_LLVMLITE_MESSAGE: Final = (
    "native execution needs llvmlite; install it with: pip install 'py-opt[jit]'"
)


def _create_environment() -> dict[str, str]:
    """Return an environment in which the child imports this copy of py-opt."""
    package_parent = os.path.dirname(os.path.dirname(pyopt.__file__))
    search_path = os.pathsep.join(filter(None, [package_parent, os.environ.get("PYTHONPATH")]))
    # PYTHONUNBUFFERED would also unbuffer the C library's standard output.
    return {"OPENBLAS_NUM_THREADS": "1", **os.environ, "PYTHONPATH": search_path, "PYTHONUNBUFFERED": ""}


class NativeProcess:
    """A child process that serves the methods of `worker.Worker`. It writes to `output`, if that is given.

    The child starts at once, so that it loads LLVM while the parent prepares the IR.
    """

    def __init__(self, output: IO[bytes] | None = None) -> None:
        if find_spec("llvmlite") is None:
            raise NativeError(_MISSING_LLVMLITE_MESSAGE)
        request_reader, request_writer = os.pipe()
        response_reader, response_writer = os.pipe()
        self._requests, self._responses = os.fdopen(request_writer, "wb"), os.fdopen(response_reader, "rb")
        try:
            self._child = subprocess.Popen(
                [
                    sys.executable,
                    "-P",
                    "-m",
                    "pyopt.target.jit.worker",
                    str(request_reader),
                    str(response_writer),
                ],
                stdin=None if output is None else subprocess.DEVNULL,
                stdout=output,
                pass_fds=(request_reader, response_writer),
                env=_create_environment(),
            )
        finally:
            os.close(request_reader)
            os.close(response_writer)

    def send_request(self, method: str, *arguments: object, timeout: float | None = None) -> Any:
        """Call `method` in the child. Raise NativeFault if the child ends, or after `timeout` seconds."""
        try:
            pickle.dump((method, arguments), self._requests)
            self._requests.flush()
            if not select.select([self._responses], [], [], timeout)[0]:
                self.close()
                raise NativeFault(f"the compiled program did not finish within {timeout} s", TIMEOUT_STATUS)
            response = pickle.load(self._responses)
        except BrokenPipeError, EOFError, pickle.UnpicklingError:
            raise self._create_fault() from None
        if isinstance(response, NativeError):
            raise response
        return response

    def _create_fault(self) -> NativeFault:
        status = self._child.wait()
        self.close()
        if status >= 0:
            return NativeFault(f"the compiled program exited with status {status}", status)
        description = f"{signal.Signals(-status).name} ({signal.strsignal(-status)})"
        return NativeFault(f"the compiled program crashed with {description}", SIGNAL_STATUS_BASE - status)

    def close(self) -> None:
        """End the child, if it is still running."""
        self._child.kill()
        self._child.wait()
        self._responses.close()
        try:
            self._requests.close()
        except BrokenPipeError:
            pass
