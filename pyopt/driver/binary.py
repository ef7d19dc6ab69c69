"""Diagnose input that failed to parse because it is not UTF-8 text."""

import re
from typing import Final

from pyopt.ir.diagnostics import DiagnosticError, create_error_at
from pyopt.ir.locations import FileLoc
from pyopt.support.source import Source, encode_text

# A byte-order mark, or two ASCII characters in either byte order.
_UTF16_START: Final = r"\udcff\udcfe|\udcfe\udcff|(?:[\t-~]\x00){2}|(?:\x00[\t-~]){2}"
NON_TEXT_CHARACTER: Final = r"[\x00-\x08\x0e-\x1f\x7f\udc80-\udcff]"


def create_encoding_error(source: Source) -> DiagnosticError | None:
    """Return an error if `source` is UTF-16, or has a non-text byte outside comments and strings."""
    if re.match(_UTF16_START, source.text):
        message = "the input is UTF-16, but MLIR is UTF-8; convert it with `iconv -f UTF-16 -t UTF-8`"
        return create_error_at(FileLoc.get(source.name, 1, 1), message)
    if not re.compile(NON_TEXT_CHARACTER).search(source.text, source.start, source.end):
        return None
    scanner = re.compile(rf'//[^\n]*|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|({NON_TEXT_CHARACTER})')
    for match in scanner.finditer(source.text, source.start, source.end):
        if match[1]:
            location = FileLoc.get(source.name, *source.locate(match.start()))
            return create_error_at(
                location, f"unexpected byte 0x{encode_text(match[1])[0]:02X}: expected UTF-8 text"
            )
    return None
