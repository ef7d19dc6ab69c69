"""The syntax and the verifiers that all function ops share."""

from collections.abc import Sequence
from typing import Final

from pyopt.interfaces.function import FunctionLike
from pyopt.ir.attributes import ArrayAttr, StringAttr, TypeAttr
from pyopt.ir.base import Type, format_symbol_name
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.operation import Operation, Region
from pyopt.ir.registry import find_dialect
from pyopt.ir.symbol_table import (
    SYMBOL_NAME,
    SYMBOL_VISIBILITY,
    VISIBILITIES,
    get_symbol_name,
    get_symbol_visibility,
)
from pyopt.ir.traits import Trait
from pyopt.ir.types import FunctionType
from pyopt.ir.view import View
from pyopt.syntax.format.definition import Custom
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import Argument, OpState, Parser

FUNCTION_TRAITS: Final = Trait.FUNCTION | Trait.SYMBOL | Trait.ISOLATED

SIGNATURE_ATTRIBUTES: Final = frozenset(
    [SYMBOL_NAME, SYMBOL_VISIBILITY, "function_type", "arg_attrs", "res_attrs"]
)
"""The attributes that a name and signature spell, and that the attribute dictionary therefore omits."""


def get_function_type(function: Operation) -> FunctionType:
    attr = function.attrs.find("function_type")
    if isinstance(attr, TypeAttr) and isinstance(attr.value, FunctionType):
        return attr.value
    view = FunctionLike.match(function)  # its dialect has a function type of its own
    assert view is not None
    return view.type


def _get_array_attr(function: Operation, key: str) -> ArrayAttr | None:
    attr = function.attrs.find(key)
    return attr if isinstance(attr, ArrayAttr) else None


# Syntax


def _parse_argument(parser: Parser, previous_arguments: list[Argument]) -> Argument:
    if parser.is_at_value():
        start = parser.position
        argument = parser.parse_argument(True, True)
        if previous_arguments and not previous_arguments[-1].name:
            raise parser.create_op_error("expected type instead of SSA identifier", start)
        return argument
    if previous_arguments and previous_arguments[-1].name:
        raise parser.create_op_error("expected SSA identifier")
    argument = Argument("", parser.get_location())
    argument.type = parser.parse_type()
    argument.attrs = parser.parse_optional_attr_dict()
    argument.loc = parser.parse_optional_location(argument.loc)
    return argument


def parse_results(parser: Parser) -> tuple[list[Type], list[DictionaryAttr]]:
    types: list[Type] = []
    attrs: list[DictionaryAttr] = []
    if not parser.consume_if("->"):
        return types, attrs
    if not parser.consume_if("("):
        return [parser.parse_type()], attrs
    if parser.token != ")":
        while not types or parser.consume_if(","):
            types.append(parser.parse_type())
            attrs.append(parser.parse_optional_attr_dict())
    parser.expect(")")
    return types, attrs


def get_attribute_list(attrs: list[DictionaryAttr]) -> ArrayAttr | None:
    """Return `attrs` as one array attribute, or None if every dictionary is empty."""
    return None if all(entry is EMPTY for entry in attrs) else ArrayAttr.get(attrs)


def parse_arguments(parser: Parser, allows_variadic: bool = False) -> tuple[list[Argument], bool]:
    """Parse `(%a: i32 {attrs}, ...)`. Return the arguments, and whether they end with an ellipsis."""
    arguments: list[Argument] = []
    is_variadic = False
    parser.expect("(")
    has_next = parser.token != ")"
    while has_next:
        if is_variadic:
            raise parser.create_op_error("variadic arguments must be in the end of the argument list")
        is_variadic = allows_variadic and parser.consume_if("...")
        if not is_variadic:
            arguments.append(_parse_argument(parser, arguments))
        has_next = parser.consume_if(",")
    parser.expect(")")
    return arguments, is_variadic


def parse_signature(parser: Parser, state: OpState) -> list[Argument]:
    """`(%a: i32 {attrs}) -> (f32 {attrs})`. Arguments that are only types have no `name`."""
    arguments, _ = parse_arguments(parser)
    results, result_attrs = parse_results(parser)
    type = FunctionType.get([argument.type for argument in arguments], results)
    state.set("function_type", TypeAttr.get(type))
    state.set("arg_attrs", get_attribute_list([argument.attrs for argument in arguments]))
    state.set("res_attrs", get_attribute_list(result_attrs))
    return arguments


def parse_function(parser: Parser, state: OpState) -> None:
    """`private @name(...) -> ... attributes {...} {...}`"""
    visibility = parser.parse_optional_keyword(VISIBILITIES)
    if visibility is not None:
        state.set(SYMBOL_VISIBILITY, StringAttr.get(visibility))
    symbol = StringAttr.get(parser.parse_symbol_name())
    arguments = parse_signature(parser, state)
    state.set(SYMBOL_NAME, symbol)  # last, since functions can share the dictionaries that lack it
    start = parser.position
    attrs = parser.parse_optional_attr_dict_with_keyword()
    for name in (SYMBOL_VISIBILITY, SYMBOL_NAME, "function_type"):
        if attrs is not EMPTY and attrs.has(name):
            error_message = (
                "is an inferred attribute and should not be specified in the explicit attribute dictionary"
            )
            raise parser.create_op_error(f"'{name}' {error_message}", start)
    state.merge(attrs)
    body = Region()
    if parser.token == "{":
        start = parser.position
        body = parser.parse_region([argument for argument in arguments if argument.name])
        if not body.blocks:
            raise parser.create_op_error("expected non-empty function body", start)
    state.regions = [body]


def _get_attrs_at(attrs: ArrayAttr | None, index: int) -> DictionaryAttr:
    entry = EMPTY if attrs is None else attrs.items[index]
    assert isinstance(entry, DictionaryAttr)
    return entry


def get_argument_attrs(function: Operation, index: int) -> DictionaryAttr:
    return _get_attrs_at(_get_array_attr(function, "arg_attrs"), index)


def get_result_attrs(function: Operation, index: int) -> DictionaryAttr:
    return _get_attrs_at(_get_array_attr(function, "res_attrs"), index)


def format_types(printer: Printer, types: Sequence[Type], attrs: ArrayAttr | None) -> str:
    return ", ".join(
        [
            printer.format(t) + printer.format_optional_attr_dict(_get_attrs_at(attrs, n))
            for n, t in enumerate(types)
        ]
    )


def format_signature(printer: Printer, function: FunctionLike, is_variadic: bool = False) -> str:
    op = function.op
    type, attrs, body = get_function_type(op), _get_array_attr(op, "arg_attrs"), op.regions[0]
    if body.blocks:
        arguments = body.entry.args[: len(type.inputs)]
        inputs = ", ".join(
            [printer.format_region_argument(arg, _get_attrs_at(attrs, arg.index)) for arg in arguments]
        )
    else:
        inputs = format_types(printer, type.inputs, attrs)
    if is_variadic:
        inputs += ", ..." if inputs else "..."
    return f"({inputs}){format_result_list(printer, type.results, _get_array_attr(op, 'res_attrs'))}"


def format_result_list(printer: Printer, types: Sequence[Type], attrs: ArrayAttr | None) -> str:
    """Format ` -> (f32 {attrs})`, or return an empty string if `types` is empty."""
    if len(types) <= 1 and (not types or _get_attrs_at(attrs, 0) is EMPTY):
        return printer.format_optional_arrow_type_list(types)
    return f" -> ({format_types(printer, types, attrs)})"


def print_function(printer: Printer, function: FunctionLike) -> None:
    op = function.op
    visibility = f" {get_symbol_visibility(op)}" if op.attrs.has(SYMBOL_VISIBILITY) else ""
    printer.write(
        f"{visibility} {format_symbol_name(get_symbol_name(op) or '')}{format_signature(printer, function)}"
    )
    printer.write(printer.format_optional_attr_dict(op.attrs, SIGNATURE_ATTRIBUTES, True))
    if op.regions[0].blocks:
        printer.write(" ")
        printer.print_region(op.regions[0], arguments=False)


FUNCTION_SYNTAX: Final = Custom(parse_function, print_function)


# Verification


def _verify_attribute_list(function: Operation, key: str, types: Sequence[Type], label: str) -> None:
    attrs, count = _get_array_attr(function, key), len(types)
    if attrs is None:
        return
    if len(attrs.items) != count:
        raise function.error(
            f"expects {label} attribute array to have the same number of elements as the number of "
            f"function {label}s, got {len(attrs.items)}, but expected {count}"
        )
    for index in range(count):
        for name, attr in _get_attrs_at(attrs, index).items():
            if "." not in name:
                raise function.error(f"{label}s may only have dialect attributes")
            dialect = find_dialect(name.partition(".")[0])
            if dialect is not None and dialect.verify_parameter_attribute is not None:
                dialect.verify_parameter_attribute(function, name, attr, types[index], label == "result")


def verify_signature(function: Operation) -> None:
    """Verify the visibility and the attribute lists of `function`, but not its entry block."""
    if not function.regions[0].blocks and get_symbol_visibility(function) == "public":
        raise function.error("symbol declaration cannot have public visibility")
    verify_attribute_lists(function)


def verify_attribute_lists(function: Operation) -> None:
    type = get_function_type(function)
    _verify_attribute_list(function, "arg_attrs", type.inputs, "argument")
    _verify_attribute_list(function, "res_attrs", type.results, "result")


def verify_function(view: FunctionLike) -> None:
    """The `verify_context` hook of a function whose body takes exactly its inputs."""
    verify_signature(view.op)
    verify_entry_block(view.op)


def verify_entry_block(function: Operation) -> None:
    body = function.regions[0]
    if not body.blocks:
        return
    inputs, arguments = get_function_type(function).inputs, body.entry.args
    if len(inputs) != len(arguments):
        raise function.error(f"entry block must have {len(inputs)} arguments to match function signature")
    for argument in arguments:
        if argument.type is not inputs[argument.index]:
            raise function.error(
                f"type of entry block argument #{argument.index}('{argument.type}') must match the type of "
                f"the corresponding argument in function signature('{inputs[argument.index]}')"
            )


def verify_return(terminator: View, verb: str = "return") -> None:
    """The `verify_context` hook of an op that returns its operands from the function directly around it."""
    op = terminator.op
    function = op.parent_op
    assert function is not None
    results = get_function_type(function).results
    if len(op.operands) != len(results):
        raise op.error(
            f"has {len(op.operands)} operands, but enclosing function (@{get_symbol_name(function)}) "
            f"{verb}s {len(results)}"
        )
    for index, operand in enumerate(op.operands):
        if operand.type is not results[index]:
            raise op.create_error(
                f"type of {verb} operand {index} ('{operand.type}') doesn't match function result type "
                f"('{results[index]}') in function @{get_symbol_name(function)}"
            )
