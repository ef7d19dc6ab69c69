"""The runner utilities that compiled programs call, such as `printF32`. Only the child imports this."""

import ctypes
import os
import time
from collections.abc import Callable
from ctypes import c_char_p, c_double, c_float, c_int64, c_size_t, c_uint16, c_uint64, c_void_p
from functools import cache, partial
from typing import Any, Final

from pyopt.interp.runner_text import PUNCTUATION, format_runner_number
lazy from pyopt.scalar.formats import FORMATS
lazy from pyopt.target.jit import memref_utilities, sparse_runtime

type Utility = tuple[Callable[..., Any], Any, list[Any]]
"""A function, with the ctypes of its result and of its parameters."""

LIBC: Final = ctypes.CDLL(None)

_STDOUT: Final = c_void_p.in_dll(LIBC, "stdout" if hasattr(LIBC, "stdout") else "__stdoutp")
_WRITE: Final = ctypes.CFUNCTYPE(c_size_t, c_char_p, c_size_t, c_size_t, c_void_p)(("fwrite", LIBC))
_ALLOCATORS: Final = {
    "mlirAlloc": "malloc", "mlirFree": "free", "mlirAlignedAlloc": "aligned_alloc", "mlirAlignedFree": "free",
}  # fmt: skip


def write_bytes(data: bytes) -> None:
    """Write `data` through the C library, so that it stays in order with the program's own output."""
    _WRITE(data, 1, len(data), _STDOUT)


def flush_output() -> None:
    LIBC.fflush(None)


def _print_number(number: float) -> None:
    write_bytes(format_runner_number(number).encode())


def _print_bits(format_name: str, bits: int) -> None:
    _print_number(FORMATS[format_name].to_float(bits))


def _print_flops(flops: float) -> None:
    os.write(2, f"{flops / 1e9:f} GFLOPS\n".encode())


_SCALAR_UTILITIES: Final[dict[str, Utility]] = {
    "printF16": (partial(_print_bits, "f16"), None, [c_uint16]),
    "printBF16": (partial(_print_bits, "bf16"), None, [c_uint16]),
    "printF32": (_print_number, None, [c_float]),
    "printF64": (_print_number, None, [c_double]),
    "printI64": (_print_number, None, [c_int64]),
    "printU64": (_print_number, None, [c_uint64]),
    "printString": (write_bytes, None, [c_char_p]),
    "printFlops": (_print_flops, None, [c_double]),
    "rtclock": (time.time, c_double, []),
    "nanoTime": (time.time_ns, c_int64, []),
    **{
        f"print{name.title()}": (partial(write_bytes, PUNCTUATION[name].encode()), None, [])
        for name in ("newline", "comma", "open", "close")
    },
}


@cache  # which also keeps each callback alive
def find_utility(name: str, has_sparse_runtime: bool) -> Any:
    """Return the C function for the runner utility `name`, or None if there is none."""
    if name in _ALLOCATORS:
        return LIBC[_ALLOCATORS[name]]
    utility = _SCALAR_UTILITIES.get(name.removeprefix("_mlir_ciface_"))
    if utility is None and ("memref" in name.lower() or "stdSort" in name):
        utility = memref_utilities.find_utility(name)
    if utility is None and has_sparse_runtime and ("parse" in name or "Insert" in name):
        utility = sparse_runtime.find_utility(name)
    if utility is None:
        return None
    function, result_type, parameter_types = utility
    return ctypes.CFUNCTYPE(result_type, *parameter_types)(function)
