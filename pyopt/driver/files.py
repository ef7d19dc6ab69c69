"""Read and write files, preserving bytes that are not UTF-8."""

import os
from collections.abc import Sequence
from typing import Any, BinaryIO, Final

from pyopt.support.signals import block_termination_signals

_ENCODE_BATCH_SIZE: Final = 1 << 18  # characters encoded at a time, so that large output is never held twice


class FileError(Exception):
    """A file could not be read or written. The message is one line."""


def read_text(path: str) -> str:
    """Return the text of `path`, or of standard input for "-".

    Invalid UTF-8 is decoded to surrogate escapes.
    """
    text: str = _read_file(path, "r", encoding="utf-8-sig", errors="surrogateescape")
    return text


def read_bytes(path: str) -> bytes:
    contents: bytes = _read_file(path, "rb")
    return contents


def _read_file(path: str, mode: str, encoding: str | None = None, errors: str | None = None) -> Any:
    try:
        with open(
            0 if path == "-" else path, mode, encoding=encoding, errors=errors, closefd=path != "-"
        ) as file:
            return file.read()
    except OSError as error:
        raise FileError(f"cannot open input file '{path}': {error.strerror}") from None


def write_text(path: str, chunks: Sequence[str | memoryview], make_directory: bool = False) -> None:
    """Write `chunks` to `path`, or to standard output for "-". A regular file is unchanged on failure.

    Strings are encoded as UTF-8, and buffers are written as they are.
    """
    try:
        if make_directory:
            os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        if path in ("-", "/dev/stdout"):
            write_descriptor(1, chunks)
        elif path.startswith(("/dev/stderr", "/dev/fd/")) or _is_special_file(path):
            with open(path, "ab") as file:
                _write_chunks(file, chunks)
        else:
            _overwrite_file(os.path.realpath(path), chunks)
    except BrokenPipeError:
        raise
    except OSError as error:
        action = "write to standard output" if path == "-" else f"open output file '{path}'"
        raise FileError(f"cannot {action}: {error.strerror}") from None


def write_bytes(path: str, contents: bytes) -> None:
    """Write `contents` to `path` like `write_text`, creating its directory if necessary."""
    write_text(path, [memoryview(contents)], make_directory=True)


def write_descriptor(descriptor: int, chunks: Sequence[str | memoryview]) -> None:
    with open(descriptor, "wb", closefd=False) as file:
        _write_chunks(file, chunks)


def _is_special_file(path: str) -> bool:
    return path.endswith(os.sep) or (os.path.exists(path) and not os.path.isfile(path))


def _overwrite_file(path: str, chunks: Sequence[str | memoryview]) -> None:
    """Write `chunks` to `path` in place, which keeps its owner, mode and links. Roll back on failure."""
    existed = os.path.exists(path)
    block_termination_signals(True)
    try:
        with open(path, "r+b" if existed else "xb", buffering=0) as file:
            old_contents = file.readall() if existed else b""
            try:
                file.seek(0)
                write_descriptor(file.fileno(), chunks)
                file.truncate()
            except BaseException:
                if not existed:
                    os.unlink(path)
                file.truncate(len(old_contents))
                file.seek(0)
                file.write(old_contents)
                raise
    finally:
        block_termination_signals(False)


def _write_chunks(file: BinaryIO, chunks: Sequence[str | memoryview]) -> None:
    for chunk in chunks:
        if not isinstance(chunk, str):
            file.write(chunk)
            continue
        for start in range(0, len(chunk), _ENCODE_BATCH_SIZE):
            file.write(chunk[start : start + _ENCODE_BATCH_SIZE].encode("utf-8", "surrogateescape"))
