"""The syntax of a list that mixes values and integers: `[%a, 4, [8]]`."""

from collections.abc import Sequence
from typing import Final

from pyopt.ir.attributes import DenseArrayAttr
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.types import DYNAMIC
from pyopt.ir.values import Value
from pyopt.syntax.cursor import CLOSERS
from pyopt.syntax.format.definition import Directive
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import Parser


class IndexList:
    """A parsed index list. `scalable` marks the entries in brackets."""

    __slots__ = ("scalable", "static", "values")

    def __init__(self) -> None:
        self.static: list[int] = []
        self.values: list[Value] = []
        self.scalable: list[bool] = []

    def parse_entry(self, parser: Parser) -> None:
        is_scalable = parser.consume_if("[")
        self.scalable.append(is_scalable)
        if parser.is_at_value():
            self.static.append(DYNAMIC)
            self.values.append(parser.parse_operand())
        else:
            self.static.append(parser.parse_integer())
        if is_scalable:
            parser.expect("]")


def parse_index_list(parser: Parser, opener: str = "[") -> IndexList:
    """Parse an index list that starts with `opener`. The caller checks the types of the values."""
    index_list = IndexList()
    try:
        parser.parse_comma_separated_list(
            lambda: index_list.parse_entry(parser), opener, " in dynamic index list"
        )
    except DiagnosticError as error:
        raise error.chain(parser.create_op_error("expected SSA value or integer", parser.op_start)) from None
    return index_list


def format_index_list(
    printer: Printer,
    values: Sequence[Value],
    static: Sequence[int],
    opener: str = "[",
    scalable: Sequence[bool] = (),
) -> str:
    entries = []
    value_index = 0
    for position, entry in enumerate(static):
        if entry == DYNAMIC:
            text = values[value_index].name
            value_index += 1
        else:
            text = str(entry)
        entries.append(f"[{text}]" if position < len(scalable) and scalable[position] else text)
    return opener + ", ".join(entries) + CLOSERS[opener]


def create_index_list_directive(name: str, opener: str) -> Directive:
    """`custom<name>($values, $static)`, between `opener` and its closer."""

    def parse_directive(parser: Parser) -> tuple[list[Value], DenseArrayAttr]:
        index_list = parse_index_list(parser, opener)
        return index_list.values, DenseArrayAttr.get(index_list.static)

    def print_directive(printer: Printer, values: list[Value], static: DenseArrayAttr) -> None:
        printer.write(format_index_list(printer, values, static.values, opener))

    return Directive(name, parse_directive, print_directive)


DYNAMIC_INDEX_LIST: Final = create_index_list_directive("DynamicIndexList", "[")
