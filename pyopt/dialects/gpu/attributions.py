"""The workgroup and private buffers that a kernel declares, as trailing arguments of its body."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.gpu.mapping import ADDRESS_SPACE, PRIVATE, WORKGROUP
from pyopt.ir.attributes import ArrayAttr, IntegerAttr
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.enums import EnumAttr
from pyopt.ir.operation import Operation
from pyopt.ir.types import MemRefType
from pyopt.ir.values import BlockArgument
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import Argument, OpState, Parser

WORKGROUP_COUNT: Final = "workgroup_attributions"


def get_workgroup_attribution_count(op: Operation) -> int:
    count = op.get_attr(WORKGROUP_COUNT)
    return max(count.value, 0) if isinstance(count, IntegerAttr) else 0


def get_attributions(op: Operation, first: int) -> tuple[list[BlockArgument], list[BlockArgument]]:
    """Return the workgroup and private attributions of `op`, which start at block argument `first`."""
    buffers = op.regions[0].entry.args[first:]
    count = get_workgroup_attribution_count(op)
    return buffers[:count], buffers[count:]


def parse_attributions(
    parser: Parser, state: OpState, with_attrs: bool
) -> tuple[list[Argument], list[Argument]]:
    """`workgroup(%a : memref<...>) private(%b : memref<...>)`, of which both parts are optional."""
    shared = parser.parse_argument_list("(", True, with_attrs) if parser.consume_if("workgroup") else []
    private = parser.parse_argument_list("(", True, with_attrs) if parser.consume_if("private") else []
    state.set(WORKGROUP_COUNT, IntegerAttr.get(len(shared)))
    return shared, private


def format_attributions(
    printer: Printer, keyword: str, buffers: Sequence[BlockArgument], attrs: ArrayAttr | None = None
) -> str:
    parts = []
    for index, buffer in enumerate(buffers):
        entry = attrs.items[index] if attrs is not None and index < len(attrs.items) else EMPTY
        assert isinstance(entry, DictionaryAttr)
        parts.append(
            f"{buffer.name} : {printer.format(buffer.type)}{printer.format_optional_attr_dict(entry)}"
        )
    return f" {keyword}({', '.join(parts)})" if parts else ""


def verify_attributions(op: Operation, first: int) -> None:
    for space, buffers in zip((WORKGROUP, PRIVATE), get_attributions(op, first), strict=True):
        for buffer in buffers:
            if not isinstance(buffer.type, MemRefType):
                raise op.error("expected memref type in attribution")
            actual_space = buffer.type.memory_space
            if (
                isinstance(actual_space, EnumAttr)
                and actual_space.enum is ADDRESS_SPACE
                and actual_space is not space
            ):
                raise op.error(f"expected memory space {space.keyword} in attribution")
