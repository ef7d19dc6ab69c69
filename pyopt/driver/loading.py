"""Load IR from text or bytecode. Every command and the Python API do so here."""

import io

from pyopt.compat import parse_legacy_op
from pyopt.driver.files import read_bytes
from pyopt.ir.diagnostics import DiagnosticEngine, DiagnosticError
from pyopt.ir.operation import Operation
from pyopt.support.source import BYTECODE_MAGIC, Source
from pyopt.syntax.file_parser import parse_source


def create_source(name: str, contents: bytes) -> Source:
    """Return the source for the `contents` of a file. Text is decoded as `read_text` does."""
    if contents.startswith(BYTECODE_MAGIC):
        return Source(name, "", bytecode=contents)
    return Source(name, io.TextIOWrapper(io.BytesIO(contents), "utf-8-sig", "surrogateescape").read())


def read_source(path: str) -> Source:
    """Return the source for the file `path`, or for standard input if it is "-"."""
    return create_source("<stdin>" if path == "-" else path, read_bytes(path))


def load_ir(
    source: Source,
    diagnostics: DiagnosticEngine,
    allow_unregistered: bool = False,
    implicit_module: bool = True,
    keep_names: bool = False,
) -> Operation:
    """Return the unverified top-level op of `source`."""
    if source.bytecode is not None:
        from pyopt.bytecode.reader import read_bytecode

        return read_bytecode(source, allow_unregistered, implicit_module)
    try:
        return parse_source(
            source, diagnostics, allow_unregistered, implicit_module, keep_names, parse_legacy_op
        )
    except DiagnosticError as error:
        from pyopt.driver.binary import create_encoding_error

        raise create_encoding_error(source) or error from None
