"""The child process: it reads pickled requests from one descriptor, and writes responses to another."""

import ctypes
import os
import pickle
import resource
import signal
import sys
import threading
from collections.abc import Sequence
from typing import IO, Any, Final

from pyopt.target.jit import runtime
from pyopt.target.jit.engine import CompiledProgram
from pyopt.target.jit.errors import NativeError
from pyopt.target.jit.isolation import Isolation
lazy from pyopt.target.jit import abi, sparse_runtime

_STACK_BYTES: Final = 255 << 20  # lowered loops may allocate on the stack in each iteration
_RESULT_TYPES: Final = {"void": None, "i32": ctypes.c_int32, "i64": ctypes.c_int64, "f32": ctypes.c_float}


class Worker:
    """The requests that the parent may make. `compile` comes first."""

    program: CompiledProgram

    def compile(
        self,
        llvm_ir: str,
        entry: str,
        optimization_level: int,
        libraries: Sequence[str],
        isolation: Isolation | None = None,
    ) -> None:
        self.program = CompiledProgram(llvm_ir, entry, optimization_level, libraries, isolation)

    def run_entry_point(self, result_type: str) -> None:
        """Call the entry point without arguments, print its result, and run the global destructors.

        The result bypasses the C library's buffer, so that a pipe receives it in mlir-runner's order.
        """
        result = ctypes.CFUNCTYPE(_RESULT_TYPES[result_type])(self.program.entry_address)()
        self.program.run_destructors()
        if result is not None:
            os.write(1, (f"{result:e}\n" if isinstance(result, float) else f"{result}\n").encode())

    def call(self, arguments: Sequence[abi.Argument], results: Sequence[abi.ResultSpec]) -> Any:
        outputs = abi.call_trampoline(self.program.entry_address, arguments, results)
        return *outputs, self.program.reset_globals()

    def create_sparse_tensor(self, *arguments: Any) -> int:
        return sparse_runtime.create_tensor(*arguments)

    def read_sparse_tensor(self, handle: int) -> Any:
        return sparse_runtime.read_tensor(handle)


def _serve_request(worker: Worker, method: str, arguments: Sequence[object], responses: IO[bytes]) -> None:
    try:
        response = getattr(worker, method)(*arguments)
    except NativeError as error:
        response = error
    except Exception as error:  # the parent is waiting, so every failure needs a response
        response = NativeError(f"{type(error).__name__}: {error}")
    runtime.flush_output()
    pickle.dump(response, responses)
    responses.flush()


def main() -> None:
    requests, responses = os.fdopen(int(sys.argv[1]), "rb"), os.fdopen(int(sys.argv[2]), "wb")
    for number in (signal.SIGINT, signal.SIGPIPE):
        signal.signal(number, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    threading.stack_size(_STACK_BYTES)
    worker = Worker()
    # Requests run on another thread, so that this one notices when the parent ends.
    while True:
        try:
            method, arguments = pickle.load(requests)
        except EOFError, pickle.UnpicklingError:
            os._exit(0)
        threading.Thread(target=_serve_request, args=(worker, method, arguments, responses)).start()


if __name__ == "__main__":
    main()
