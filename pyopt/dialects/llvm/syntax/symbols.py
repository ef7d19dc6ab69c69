"""The syntax of llvm functions and globals."""

from typing import Final

from pyopt.dialects.llvm import enums
from pyopt.dialects.llvm.symbol_views import Func, Global, GlobalObject, GlobalValue
from pyopt.dialects.llvm.syntax.control_flow import format_optional_case, parse_optional_case
from pyopt.dialects.llvm.types import VOID, LLVMFunctionType, get_string_type, is_compatible_type
from pyopt.dialects.utils.functions import (
    format_signature,
    get_attribute_list,
    parse_arguments,
    parse_results,
)
from pyopt.ir.attributes import UNIT, IntegerAttr, StringAttr, SymbolRefAttr, TypeAttr
from pyopt.ir.base import format_symbol_name
from pyopt.ir.operation import Region
from pyopt.ir.symbol_table import SYMBOL_NAME
from pyopt.ir.types import I32
from pyopt.support.source import encode_text
from pyopt.syntax.format.definition import Custom
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import OpState, Parser

GLOBAL_VALUE_KEYS: Final = frozenset([SYMBOL_NAME, "linkage", "visibility_", "unnamed_addr"])
_GLOBAL_KEYS: Final = GLOBAL_VALUE_KEYS | {"global_type", "constant", "value", "thread_local_", "comdat"}
_FUNCTION_KEYS: Final = GLOBAL_VALUE_KEYS | {
    "function_type", "arg_attrs", "res_attrs", "CConv", "comdat", "vscale_range",
}  # fmt: skip


def parse_linkage_keywords(parser: Parser, state: OpState, allows_thread_local: bool) -> None:
    """Parse `internal hidden thread_local unnamed_addr`, where each keyword is optional."""
    state.set("linkage", parse_optional_case(parser, enums.LINKAGE))
    state.set("visibility_", IntegerAttr.get(parse_optional_case(parser, enums.VISIBILITY).value))
    if allows_thread_local and parser.consume_if("thread_local"):
        state.set("thread_local_", UNIT)
    state.set("unnamed_addr", IntegerAttr.get(parse_optional_case(parser, enums.UNNAMED_ADDR).value))


def format_visibility_keywords(symbol: GlobalValue) -> str:
    """Format the keywords that follow the linkage."""
    unnamed_addr = 0 if symbol.unnamed_addr is None else symbol.unnamed_addr.value
    return (
        format_optional_case(enums.VISIBILITY, symbol.visibility_.value)
        + (" thread_local" if symbol.op.attrs.has("thread_local_") else "")
        + format_optional_case(enums.UNNAMED_ADDR, unnamed_addr)
    )


def _parse_comdat(parser: Parser, state: OpState) -> None:
    if parser.consume_if("comdat"):
        parser.expect("(")
        state.set("comdat", parser.parse_attribute_of_kind(SymbolRefAttr))
        parser.expect(")")


def _format_comdat(printer: Printer, symbol: GlobalObject) -> str:
    return "" if symbol.comdat is None else f" comdat({printer.format(symbol.comdat)})"


def _parse_global(parser: Parser, state: OpState) -> None:
    parse_linkage_keywords(parser, state, True)
    state.set("constant", UNIT if parser.consume_if("constant") else None)
    state.set(SYMBOL_NAME, StringAttr.get(parser.parse_symbol_name()))
    parser.expect("(")
    value = None if parser.token == ")" else parser.parse_attribute()
    parser.expect(")")
    state.set("value", value)
    _parse_comdat(parser, state)
    state.merge(parser.parse_optional_attr_dict())
    types = parser.parse_type_list() if parser.consume_if(":") else []
    if len(types) > 1:
        raise parser.create_op_error("expected zero or one type", state.start)
    state.regions = [parser.parse_region() if types and parser.token == "{" else Region()]
    if not types:
        if not isinstance(value, StringAttr):
            raise parser.create_op_error("type can only be omitted for string globals", state.start)
        types = [get_string_type(len(encode_text(value.value)))]
    state.set("global_type", TypeAttr.get(types[0]))


def _print_global(printer: Printer, variable: Global) -> None:
    constant = " constant" if variable.constant else ""
    name = format_symbol_name(variable.sym_name.value)
    printer.write(f" {variable.linkage.keyword}{format_visibility_keywords(variable)}{constant} {name}(")
    if variable.value is not None:
        printer.print_attribute(variable.value)
    printer.write(f"){_format_comdat(printer, variable)}")
    printer.write(printer.format_optional_attr_dict(variable.op.attrs, _GLOBAL_KEYS))
    if not isinstance(variable.value, StringAttr):
        printer.write(f" : {printer.format(variable.global_type)}")
        _print_optional_region(printer, variable.initializer)


def _print_optional_region(printer: Printer, region: Region) -> None:
    if region.blocks:
        printer.write(" ")
        printer.print_region(region, arguments=False)


GLOBAL_SYNTAX: Final = Custom(_parse_global, _print_global)


def _parse_vscale_range(parser: Parser, state: OpState) -> None:
    from pyopt.dialects.llvm.attributes import VScaleRangeAttr

    parser.expect("(")
    minimum = IntegerAttr.get(parser.parse_integer(), I32)
    parser.expect(",")
    maximum = IntegerAttr.get(parser.parse_integer(), I32)
    parser.expect(")")
    state.set("vscale_range", VScaleRangeAttr.get(minimum, maximum))


def _parse_function(parser: Parser, state: OpState) -> None:
    parse_linkage_keywords(parser, state, False)
    state.set("CConv", parse_optional_case(parser, enums.CALLING_CONVENTION))
    start = parser.position
    name = StringAttr.get(parser.parse_symbol_name())
    arguments, is_variadic = parse_arguments(parser, True)
    results, result_attrs = parse_results(parser)
    params = [argument.type for argument in arguments]
    prefix = "failed to construct function type: expected"
    if len(results) > 1:
        raise parser.create_op_error(f"{prefix} zero or one function result", start)
    if not all(is_compatible_type(param) for param in params):
        raise parser.create_op_error(f"{prefix} LLVM type for function arguments", start)
    if results and not is_compatible_type(results[0]):
        raise parser.create_op_error(f"{prefix} LLVM type for function results'{results[0]}'", start)
    type = LLVMFunctionType.get(results[0] if results else VOID, params, is_variadic)
    state.set("function_type", TypeAttr.get(type))
    state.set("arg_attrs", get_attribute_list([argument.attrs for argument in arguments]))
    state.set("res_attrs", get_attribute_list(result_attrs))
    state.set(SYMBOL_NAME, name)
    if parser.consume_if("vscale_range"):
        _parse_vscale_range(parser, state)
    _parse_comdat(parser, state)
    state.merge(parser.parse_optional_attr_dict_with_keyword())
    named_arguments = [argument for argument in arguments if argument.name]
    state.regions = [parser.parse_region(named_arguments) if parser.token == "{" else Region()]


def _print_function(printer: Printer, function: Func) -> None:
    printer.write(
        format_optional_case(enums.LINKAGE, function.linkage.value)
        + format_visibility_keywords(function)
        + format_optional_case(enums.CALLING_CONVENTION, function.c_conv.value)
        + f" {format_symbol_name(function.name)}"
        + format_signature(printer, function, function.llvm_type.is_variadic)
    )
    if function.vscale_range is not None:
        bounds = [
            bound.value for bound in function.vscale_range.get_parameters() if isinstance(bound, IntegerAttr)
        ]
        printer.write(f" vscale_range({bounds[0]}, {bounds[1]})")
    printer.write(_format_comdat(printer, function))
    printer.write(printer.format_optional_attr_dict(function.op.attrs, _FUNCTION_KEYS, True))
    _print_optional_region(printer, function.body)


FUNCTION_SYNTAX: Final = Custom(_parse_function, _print_function)
