"""The syntax of the ops in `rare_ops.py`."""

from typing import Final

from pyopt.dialects.llvm import enums
from pyopt.dialects.llvm import rare_views as views
from pyopt.dialects.llvm.control_flow_views import join_segments
from pyopt.dialects.llvm.syntax import control_flow as calls
from pyopt.dialects.llvm.syntax.symbols import (
    GLOBAL_VALUE_KEYS,
    format_visibility_keywords,
    parse_linkage_keywords,
)
from pyopt.dialects.llvm.types import ArrayType
from pyopt.ir.attributes import UNIT, StringAttr, TypeAttr
from pyopt.ir.base import format_symbol_name
from pyopt.ir.symbol_table import SYMBOL_NAME
from pyopt.ir.types import NONE
from pyopt.syntax.format.definition import Custom, Directive
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import OpState, Parser

LINKAGE: Final = Directive(
    "Linkage",
    lambda parser: calls.parse_optional_case(parser, enums.LINKAGE),
    lambda printer, linkage: printer.write(linkage.keyword),
)


def _parse_call_intrinsic(parser: Parser, state: OpState) -> None:
    state.set("intrin", parser.parse_attribute_of_kind(StringAttr, NONE))
    arguments = parser.parse_operand_list("(")
    bundle_operands = calls.parse_operand_bundles(parser, state)
    calls.parse_call_types(parser, state, arguments, True)
    state.set_operand_groups(arguments, bundle_operands)


def _print_call_intrinsic(printer: Printer, call: views.CallIntrinsic) -> None:
    printer.write(f" {printer.format(call.intrin)}({printer.format_operands(call.args)})")
    printer.write(
        calls.format_operand_bundles(printer, call) + calls.format_call_types(printer, call, call.args)
    )


def _parse_invoke(parser: Parser, state: OpState) -> None:
    state.set("CConv", calls.parse_optional_case(parser, enums.CALLING_CONVENTION))
    operands = calls.parse_callee_and_arguments(parser, state)
    parser.expect("to")
    normal_operands = calls.parse_destination(parser, state)
    parser.expect("unwind")
    unwind_operands = calls.parse_destination(parser, state)
    calls.parse_variadic_callee_type(parser, state)
    bundle_operands = calls.parse_operand_bundles(parser, state)
    calls.parse_call_types(parser, state, operands, state.attrs.has("callee"))
    state.set_operand_groups(operands, normal_operands, unwind_operands, bundle_operands)


def _print_invoke(printer: Printer, invoke: views.Invoke) -> None:
    normal, unwind = map(printer.format_successor, invoke.op.successors, invoke.get_successor_operands())
    printer.write(
        calls.format_optional_case(enums.CALLING_CONVENTION, invoke.c_conv.value)
        + f"{calls.format_callee_and_arguments(printer, invoke)} to {normal} unwind {unwind}"
        + calls.format_variadic_callee_type(printer, invoke)
        + calls.format_operand_bundles(printer, invoke)
        + calls.format_callee_types(printer, invoke)
    )


def _parse_landing_pad(parser: Parser, state: OpState) -> None:
    state.set("cleanup", UNIT if parser.consume_if("cleanup") else None)
    while parser.consume_if("(") and parser.parse_optional_keyword(("catch", "filter")):
        state.operands.append(parser.check_type(parser.parse_operand(), parser.parse_colon_type()))
        parser.expect(")")
    state.merge(parser.parse_optional_attr_dict())
    state.result_types = [parser.parse_colon_type()]


def _print_landing_pad(printer: Printer, pad: views.LandingPad) -> None:
    printer.write(" cleanup" if pad.cleanup else "")
    for clause in pad.clauses:
        keyword = "filter" if isinstance(clause.type, ArrayType) else "catch"
        printer.write(f" ({keyword} {printer.format_typed_operands([clause])})")
    printer.write(
        f"{printer.format_optional_attr_dict(pad.op.discardable_attrs)} : {printer.format(pad.res.type)}"
    )


def _parse_indirect_branch(parser: Parser, state: OpState) -> None:
    address = parser.check_type(parser.parse_operand(), parser.parse_colon_type())
    parser.expect(",")
    groups = parser.parse_comma_separated_list(lambda: calls.parse_destination(parser, state), "[")
    operands, sizes = join_segments(groups)
    state.merge(parser.parse_optional_attr_dict())
    state.set("indbr_operand_segments", sizes)
    state.operands = [address, *operands]


def _print_indirect_branch(printer: Printer, branch: views.IndirectBr) -> None:
    printer.write(f" {printer.format_typed_operands([branch.addr])}, [")
    for index, operands in enumerate(branch.get_successor_operands()):
        printer.write("," if index else "")
        printer.print_newline()
        printer.write(printer.format_successor(branch.op.successors[index], operands))
    if branch.op.successors:
        printer.print_newline()
    printer.write("]" + printer.format_optional_attr_dict(branch.op.discardable_attrs))


def _parse_alias(parser: Parser, state: OpState) -> None:
    parse_linkage_keywords(parser, state, True)
    state.set(SYMBOL_NAME, StringAttr.get(parser.parse_symbol_name()))
    state.merge(parser.parse_optional_attr_dict())
    state.set("alias_type", TypeAttr.get(parser.parse_colon_type()))
    state.regions = [parser.parse_region()]


def _print_alias(printer: Printer, alias: views.Alias) -> None:
    attrs = printer.format_optional_attr_dict(
        alias.op.attrs, GLOBAL_VALUE_KEYS | {"alias_type", "thread_local_"}
    )
    name = format_symbol_name(alias.sym_name.value)
    printer.write(f" {alias.linkage.keyword}{format_visibility_keywords(alias)} {name}{attrs}")
    printer.write(f" : {printer.format(alias.alias_type)} ")
    printer.print_region(alias.initializer, arguments=False)


CALL_INTRINSIC_SYNTAX: Final = Custom(_parse_call_intrinsic, _print_call_intrinsic)
INVOKE_SYNTAX: Final = Custom(_parse_invoke, _print_invoke)
LANDING_PAD_SYNTAX: Final = Custom(_parse_landing_pad, _print_landing_pad)
INDIRECT_BRANCH_SYNTAX: Final = Custom(_parse_indirect_branch, _print_indirect_branch)
ALIAS_SYNTAX: Final = Custom(_parse_alias, _print_alias)
