"""Reading the files of a transform library into one module."""

from collections.abc import Sequence
from pathlib import Path

from pyopt.dialects.builtin.ops import MODULE
from pyopt.dialects.transform.views import WITH_NAMED_SEQUENCE
from pyopt.ir.attributes import UNIT
from pyopt.ir.diagnostics import DiagnosticEngine, create_error_at
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.locations import UNKNOWN
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.verifier import verify
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.source import Source
from pyopt.syntax.file_parser import parse_source
from pyopt.transforms.transform_interpreter.libraries import merge_library


def _list_files(path: Path) -> list[Path]:
    if path.is_dir():
        return sorted(filter(Path.is_file, path.glob("*.mlir")))
    if not path.is_file():
        raise create_error_at(UNKNOWN, f"'{path}' is neither a file nor a directory")
    return [path]


def _parse_file(path: Path, diagnostics: DiagnosticEngine) -> Operation:
    try:
        text = path.read_text("utf-8-sig", "surrogateescape")
    except OSError as error:
        raise create_error_at(UNKNOWN, f"failed to open transform file '{path}': {error.strerror}") from None
    module = parse_source(Source(str(path), text), diagnostics)
    verify(module)
    return module


def read_library(paths: Sequence[str], diagnostics: DiagnosticEngine) -> Operation:
    """Return a module with the symbols of `paths`, each a file or a directory of `.mlir` files."""
    library = MODULE.create(UNKNOWN, attrs=EMPTY.set(WITH_NAMED_SEQUENCE, UNIT), regions=[Region(Block())])
    for path in paths:
        for file in _list_files(Path(path)):
            merge_library(Rewriter(diagnostics), library, _parse_file(file, diagnostics))
    verify(library)
    return library
