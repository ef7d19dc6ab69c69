"""The result names and the hand-written syntax of the arith ops."""

from typing import Final

from pyopt.dialects.arith.views import Constant, OverflowBinary, Select
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.base import AttributePrinter, PrintOptions
from pyopt.ir.types import I1, INDEX, ShapedType
from pyopt.ir.values import Result, Value
from pyopt.syntax.format.definition import Custom
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import OpState, Parser

_TYPE_PRINTER: Final = AttributePrinter(PrintOptions())


def get_constant_result_names(constant: Constant) -> list[str]:
    value = constant.op.attrs.find("value")
    if not isinstance(value, IntegerAttr):
        return ["cst"]
    if value.type is INDEX:
        return [f"c{value.value}"]
    if value.type is I1:
        return ["true" if value.value else "false"]
    return [f"c{value.value}_{_TYPE_PRINTER.format(value.type)}"]


def _is_vscale(value: Value) -> bool:
    return isinstance(value, Result) and value.op.kind.name == "vector.vscale"


def get_muli_result_names(product: OverflowBinary) -> list[str]:
    """Return a name such as `c4_vscale` if `product` is a constant multiple of `vector.vscale`."""
    lhs, rhs = product.op.operands
    factor = lhs.as_int if _is_vscale(rhs) else rhs.as_int if _is_vscale(lhs) else None
    return [] if factor is None else [f"c{factor}_vscale"]


def _parse_select(parser: Parser, state: OpState) -> None:
    start = parser.position
    operands = parser.parse_operand_list()
    if len(operands) != 3:
        raise parser.create_op_error("expected 3 operands", start)
    state.merge(parser.parse_optional_attr_dict())
    type = parser.parse_colon_type()
    condition, type = (type, parser.parse_type()) if parser.consume_if(",") else (I1, type)
    state.operands = parser.check_types(operands, [condition, type, type])
    state.result_types = [type]


def _print_select(printer: Printer, select: Select) -> None:
    op = select.op
    attrs = printer.format_optional_attr_dict(op.attrs)
    condition = op.operands[0].type
    types = [condition, op.result.type] if isinstance(condition, ShapedType) else [op.result.type]
    printer.write(f" {printer.format_operands(op.operands)}{attrs} : {printer.join(types)}")


SELECT_SYNTAX: Final = Custom(_parse_select, _print_select)
