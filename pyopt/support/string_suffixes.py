"""The suffixes of the globals that hold printed strings. As in mlir-opt, they run on across chunks."""

from contextvars import ContextVar
from typing import Final

_NEXT_SUFFIX: Final = ContextVar("next_string_suffix", default=0)


def reset_string_suffixes() -> None:
    """Start again from 0. The driver calls this for each file, and the API for each run."""
    _NEXT_SUFFIX.set(0)


def allocate_string_suffix() -> int:
    suffix = _NEXT_SUFFIX.get()
    _NEXT_SUFFIX.set(suffix + 1)
    return suffix
