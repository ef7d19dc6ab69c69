"""What a dialect adds to the format. `pyopt.dialects.NAME.bytecode` registers it, on first use."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from pyopt.ir.base import Attribute, Type
from pyopt.ir.registry import import_dialect_module

if TYPE_CHECKING:
    from pyopt.bytecode.entry_reader import EntryReader
    from pyopt.bytecode.entry_writer import EntryWriter

_ENCODINGS: Final[dict[str, DialectEncoding]] = {}


class DialectEncoding:
    """The binary encodings of the attributes and types of `dialect`. Creating the record registers it.

    A read function is given the code that starts the entry, and returns None for an unknown one. A write
    function returns False, having written nothing, to have its argument stored as text.
    """

    def __init__(
        self,
        dialect: str,
        *,
        read_attribute: Callable[[EntryReader, int], Attribute | None] | None = None,
        read_type: Callable[[EntryReader, int], Type | None] | None = None,
        write_attribute: Callable[[EntryWriter, Attribute], bool] | None = None,
        write_type: Callable[[EntryWriter, Type], bool] | None = None,
    ) -> None:
        self.dialect = dialect
        self.read_attribute = read_attribute
        self.read_type = read_type
        self.write_attribute = write_attribute
        self.write_type = write_type
        _ENCODINGS[dialect] = self


def load_dialect_encoding(dialect: str) -> DialectEncoding:
    """Return the encoding of `dialect`, which is empty if it stores everything as text."""
    encoding = _ENCODINGS.get(dialect)
    if encoding is None:
        import_dialect_module(dialect, "bytecode")
        encoding = _ENCODINGS.get(dialect) or DialectEncoding(dialect)
    return encoding
