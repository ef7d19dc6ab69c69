"""The state that the exporters of a module's ops share."""

from collections.abc import Iterable

from pyopt.ir.operation import Block
from pyopt.ir.values import Value
from pyopt.target.llvm_ir.metadata import MetadataTable
from pyopt.target.llvm_ir.types import TypeTable


class ExportContext:
    """`values` and `labels` hold the texts of the values and blocks of the current function."""

    def __init__(self, drops_debug_info: bool) -> None:
        self.drops_debug_info = drops_debug_info
        self.types = TypeTable()
        self.metadata = MetadataTable()
        self.declarations: dict[str, str] = {}  # of the intrinsics in use, by name
        self.values: dict[Value, str] = {}
        self.labels: dict[Block, str] = {}
        self.successor_labels: list[str] = []  # of the current terminator

    def format_typed(self, value: Value) -> str:
        """Format `i32 %1`."""
        return f"{self.types[value.type]} {self.values[value]}"

    def format_typed_list(self, values: Iterable[Value]) -> str:
        return ", ".join([self.format_typed(value) for value in values])
