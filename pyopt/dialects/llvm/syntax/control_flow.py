"""The syntax of llvm switches and calls."""

from typing import Final

from pyopt.dialects.llvm import enums
from pyopt.dialects.llvm.control_flow_views import (
    Call,
    CallBase,
    HasOperandBundles,
    HasParameterAttributes,
    Switch,
    join_segments,
)
from pyopt.dialects.llvm.types import VOID
from pyopt.dialects.utils.constants import create_case_values_attr
from pyopt.dialects.utils.functions import format_result_list, format_types, get_attribute_list, parse_results
from pyopt.ir.attributes import ArrayAttr, StringAttr, SymbolRefAttr, TypeAttr
from pyopt.ir.base import Type
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.enums import Enum, EnumAttr
from pyopt.ir.fields import SEGMENT_SIZES
from pyopt.ir.types import IntegerType
from pyopt.ir.values import Value
from pyopt.syntax.format.definition import Custom
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import OpState, Parser

_SWITCH_KEYS: Final = frozenset(["case_values", "case_operand_segments", SEGMENT_SIZES])
_CALL_KEYS: Final = frozenset(
    ["callee", "intrin", "TailCallKind", "var_callee_type", "CConv", "op_bundle_sizes", "op_bundle_tags",
     "arg_attrs", "res_attrs", SEGMENT_SIZES]
)  # fmt: skip


def _parse_switch(parser: Parser, state: OpState) -> None:
    value = parser.parse_operand()
    parser.expect(":")
    type = parser.parse_type_of_kind(IntegerType)
    parser.expect(",")
    numbers: list[int] = []

    def parse_case() -> list[Value]:
        numbers.append(parser.parse_integer())
        parser.expect(":")
        return parse_destination(parser, state)

    default_operands = parse_destination(parser, state)
    case_operands, sizes = join_segments(parser.parse_comma_separated_list(parse_case, "["))
    state.merge(parser.parse_optional_attr_dict())
    state.set("case_values", create_case_values_attr(numbers, type))
    state.set("case_operand_segments", sizes)
    state.set_operand_groups([parser.check_type(value, type)], default_operands, case_operands)


def parse_destination(parser: Parser, state: OpState) -> list[Value]:
    """Parse `^bb(%a : i32)`, append the block to the successors of `state`, and return the operands."""
    block, operands = parser.parse_successor_and_use_list()
    state.successors.append(block)
    return operands


def _print_switch(printer: Printer, switch: Switch) -> None:
    default, *cases = map(printer.format_successor, switch.op.successors, switch.get_successor_operands())
    printer.write(f" {printer.format_typed_operands([switch.value])}, {default} [")
    printer.print_newline()
    for index, (number, case) in enumerate(zip(switch.get_case_values(), cases, strict=True)):
        printer.write(f"  {number}: {case}{',' if index + 1 < len(cases) else ''}")
        printer.print_newline()
    printer.write("]" + printer.format_optional_attr_dict(switch.op.attrs, _SWITCH_KEYS))


SWITCH_SYNTAX: Final = Custom(_parse_switch, _print_switch)


def parse_optional_case(parser: Parser, enum: Enum) -> EnumAttr:
    """Parse a keyword of `enum`, or return its case 0."""
    return enum.from_keyword(parser.advance()) if parser.token in enum.cases else enum.get(0)


def format_optional_case(enum: Enum, value: int) -> str:
    """Format a space and the keyword for `value`, or nothing for case 0."""
    return " " + enum.get(value).keyword if value else ""


def parse_operand_bundles(parser: Parser, state: OpState) -> list[Value]:
    """Parse an optional `["tag"(%a : i32), ...]`, and return the operands of all bundles."""
    tags: list[StringAttr] = []

    def parse_bundle() -> list[Value]:
        tags.append(StringAttr.get(parser.parse_string()))
        parser.expect("(")
        start = parser.position
        values = parser.parse_operand_list()
        types = parser.parse_colon_type_list() if values else []
        parser.expect(")")
        if len(values) != len(types):
            message = f"expected {len(values)} types for operand bundle operands for operand bundle"
            raise parser.create_op_error(f"{message} #{len(tags) - 1}, but actually got {len(types)}", start)
        return parser.check_types(values, types)

    if parser.token != "[":
        return []
    operands, sizes = join_segments(parser.parse_comma_separated_list(parse_bundle, "["))
    state.set("op_bundle_sizes", sizes)
    state.set("op_bundle_tags", ArrayAttr.get(tags) if tags else None)
    return operands


def format_operand_bundles(printer: Printer, user: HasOperandBundles) -> str:
    if not user.op_bundle_sizes.values or user.op_bundle_tags is None:
        return ""
    bundles = [
        f"{printer.format(tag)}({printer.format_typed_operands(values) if values else ''})"
        for tag, values in zip(user.op_bundle_tags.items, user.get_bundles(), strict=True)
    ]
    return f" [{', '.join(bundles)}]"


def parse_callee_and_arguments(parser: Parser, state: OpState) -> list[Value]:
    """Parse `@f(%a)` or `%f(%a)`, and return the operands."""
    operands = []
    if parser.is_at_value():
        operands.append(parser.parse_operand())
    else:
        state.set("callee", parser.parse_attribute_of_kind(SymbolRefAttr))
    return operands + parser.parse_operand_list("(")


def format_callee_and_arguments(printer: Printer, call: CallBase) -> str:
    callee = call.get_callee()
    name = callee.name if isinstance(callee, Value) else printer.format(callee)
    return f" {name}({printer.format_operands(call.get_argument_operands())})"


def parse_variadic_callee_type(parser: Parser, state: OpState) -> None:
    if parser.consume_if("vararg"):
        parser.expect("(")
        state.set("var_callee_type", parser.parse_attribute_of_kind(TypeAttr))
        parser.expect(")")


def format_variadic_callee_type(printer: Printer, call: CallBase) -> str:
    return "" if call.var_callee_type is None else f" vararg({printer.format(call.var_callee_type)})"


def parse_call_types(parser: Parser, state: OpState, operands: list[Value], is_direct: bool) -> None:
    """Parse `{attrs} : !llvm.ptr, (i32 {attrs}) -> f32`, and check `operands` against those types."""
    state.merge(parser.parse_optional_attr_dict())
    start = parser.position
    parser.expect(":")
    types: list[Type] = []
    if not is_direct:
        types.append(parser.parse_type())
        if not parser.consume_if(","):
            raise parser.create_op_error("expected indirect call to have 2 trailing types", start)
    argument_attrs: list[DictionaryAttr] = []

    def parse_argument() -> None:
        types.append(parser.parse_type())
        argument_attrs.append(parser.parse_optional_attr_dict())

    try:
        parser.parse_comma_separated_list(parse_argument, "(")
        state.result_types, result_attrs = parse_results(parser)
    except DiagnosticError as error:
        message = "direct call to have 1 trailing types" if is_direct else "trailing function type"
        raise error.chain(parser.create_op_error(f"expected {message}", start)) from None
    if len(state.result_types) > 1:
        raise parser.create_op_error("expected function with 0 or 1 result", start)
    if VOID in state.result_types:
        raise parser.create_op_error("expected a non-void result type", start)
    parser.check_types(operands, types)
    state.set("arg_attrs", get_attribute_list(argument_attrs))
    state.set("res_attrs", get_attribute_list(result_attrs))


def format_call_types(
    printer: Printer, call: HasParameterAttributes, arguments: list[Value], pointer: Value | None = None
) -> str:
    """Format what `parse_call_types` parses. `pointer` is the callee of an indirect call."""
    op = call.op
    attrs = op.attrs.exclude(_CALL_KEYS)
    if attrs.find("fastmathFlags") is enums.NO_FASTMATH:
        attrs = attrs.set("fastmathFlags", None)
    prefix = f"{printer.format_optional_attr_dict(attrs)} : "
    if pointer is not None:
        prefix += f"{printer.format(pointer.type)}, "
    inputs = format_types(printer, [argument.type for argument in arguments], call.arg_attrs)
    return f"{prefix}({inputs}){format_result_list(printer, op.result_types, call.res_attrs) or ' -> ()'}"


def format_callee_types(printer: Printer, call: CallBase) -> str:
    pointer = call.op.operands[0] if call.callee is None else None
    return format_call_types(printer, call, call.get_argument_operands(), pointer)


def _parse_call(parser: Parser, state: OpState) -> None:
    state.set("CConv", parse_optional_case(parser, enums.CALLING_CONVENTION))
    state.set("TailCallKind", parse_optional_case(parser, enums.TAIL_CALL_KIND))
    operands = parse_callee_and_arguments(parser, state)
    parse_variadic_callee_type(parser, state)
    bundle_operands = parse_operand_bundles(parser, state)
    parse_call_types(parser, state, operands, state.attrs.has("callee"))
    state.set_operand_groups(operands, bundle_operands)


def _print_call(printer: Printer, call: Call) -> None:
    printer.write(
        format_optional_case(enums.CALLING_CONVENTION, call.c_conv.value)
        + format_optional_case(enums.TAIL_CALL_KIND, call.tail_call_kind.value)
        + format_callee_and_arguments(printer, call)
        + format_variadic_callee_type(printer, call)
        + format_operand_bundles(printer, call)
        + format_callee_types(printer, call)
    )


CALL_SYNTAX: Final = Custom(_parse_call, _print_call)
