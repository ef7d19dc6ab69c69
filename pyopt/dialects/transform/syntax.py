"""The format fragments and custom directives that transform ops share."""

from typing import Final

from pyopt.dialects.utils.indices import format_index_list, parse_index_list
from pyopt.ir.attributes import UNIT, ArrayAttr, DenseArrayAttr, SymbolRefAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.types import I1
from pyopt.ir.values import Value
from pyopt.syntax.format.definition import Directive
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import Parser

SIGNATURE: Final = "attr-dict `:` functional-type(operands, results)"
POSITION_LIST: Final = "custom<Positions>($raw_position_list, $is_inverted, $is_all)"


def _parse_sizes(parser: Parser) -> tuple[list[Value], DenseArrayAttr, DenseArrayAttr]:
    index_list = parse_index_list(parser)
    scalable = DenseArrayAttr.get([int(flag) for flag in index_list.scalable], I1)
    return index_list.values, DenseArrayAttr.get(index_list.static), scalable


def _print_sizes(
    printer: Printer, values: list[Value], static: DenseArrayAttr, flags: DenseArrayAttr
) -> None:
    printer.write(format_index_list(printer, values, static.values, "[", [bool(f) for f in flags.values]))


SCALABLE_SIZES: Final = Directive("Sizes", _parse_sizes, _print_sizes)
"""`custom<Sizes>($dynamic, $static, $scalable)`: `[%size, 4, [8]]`."""


def _parse_positions(parser: Parser) -> tuple[DenseArrayAttr, Attribute | None, Attribute | None]:
    if parser.consume_if("all"):
        return DenseArrayAttr.get(()), None, UNIT
    is_inverted = parser.consume_if("except")
    if is_inverted:
        parser.expect("(")
    positions = parser.parse_comma_separated_list(parser.parse_integer)
    if is_inverted:
        parser.expect(")")
    return DenseArrayAttr.get(positions), UNIT if is_inverted else None, None


def _print_positions(
    printer: Printer, positions: DenseArrayAttr, is_inverted: Attribute | None, is_all: Attribute | None
) -> None:
    text = ", ".join(map(str, positions.values))
    printer.write("all" if is_all is not None else text if is_inverted is None else f"except({text})")


POSITIONS: Final = Directive("Positions", _parse_positions, _print_positions)


def _parse_sequence_operands(parser: Parser) -> tuple[Value | None, Type | None, list[Value], list[Type]]:
    if not parser.is_at_value():
        return None, None, [], []
    start = parser.position
    operands = parser.parse_operand_list()
    parser.expect(":")
    is_parenthesized = parser.consume_if("(")
    types = parser.parse_type_list()
    if len(types) != len(operands):
        raise parser.create_op_error("expected types to be provided for all operands", start)
    if is_parenthesized:
        parser.expect(")")
    return operands[0], types[0], operands[1:], types[1:]


def _print_sequence_operands(
    printer: Printer, root: Value | None, root_type: Type | None, extras: list[Value], types: list[Type]
) -> None:
    if root is not None:
        text = printer.format_value_types([root, *extras])
        printer.write(f"{printer.format_operands([root, *extras])} : {f'({text})' if extras else text}")


SEQUENCE_OPERANDS: Final = Directive("SequenceOperands", _parse_sequence_operands, _print_sequence_operands)


def _parse_match_action_pairs(parser: Parser) -> tuple[ArrayAttr, ArrayAttr]:
    def parse_pair() -> tuple[Attribute, Attribute]:
        matcher = SymbolRefAttr.get(parser.parse_symbol_name())
        parser.expect("->")
        return matcher, SymbolRefAttr.get(parser.parse_symbol_name())

    matchers, actions = zip(*parser.parse_comma_separated_list(parse_pair), strict=True)
    return ArrayAttr.get(matchers), ArrayAttr.get(actions)


def _print_match_action_pairs(printer: Printer, matchers: ArrayAttr, actions: ArrayAttr) -> None:
    printer.adjust_indent(2)
    for index, (matcher, action) in enumerate(zip(matchers.items, actions.items, strict=True)):
        printer.write(", " if index else "")
        printer.print_newline()
        printer.write(f"{matcher} -> {action}")
    printer.adjust_indent(-2)


MATCH_ACTION_PAIRS: Final = Directive(
    "MatchActionPairs", _parse_match_action_pairs, _print_match_action_pairs
)


def _parse_same_types(parser: Parser) -> tuple[list[Type], list[Type]]:
    types = parser.parse_type_list() if parser.is_at_type() else []
    return types, types


SAME_TYPES: Final = Directive(
    "SameTypes", _parse_same_types, lambda printer, types, _: printer.write(printer.join(types))
)


def _parse_semi_function_type(parser: Parser) -> tuple[Type, list[Type]]:
    if parser.token != "(":
        return parser.parse_type(), []
    start = parser.position
    signature = parser.parse_function_type()
    if len(signature.inputs) != 1:
        raise parser.create_op_error("expected the type of one operand", start)
    return signature.inputs[0], list(signature.results)


def _print_semi_function_type(printer: Printer, operand: Type, results: list[Type]) -> None:
    printer.write(printer.format_signature([operand], results) if results else printer.format(operand))


SEMI_FUNCTION_TYPE: Final = Directive(
    "SemiFunctionType", _parse_semi_function_type, _print_semi_function_type
)
"""`custom<SemiFunctionType>(type($operand), type($results))`: `T`, or with results `(T) -> (R, ...)`."""

OPTIONAL_RESULT_TYPE: Final = Directive(
    "OptionalResultType",
    _parse_semi_function_type,
    lambda printer, operand, result: _print_semi_function_type(printer, operand, [result] if result else []),
)
"""As `SEMI_FUNCTION_TYPE`, for at most one result."""


def _parse_unary_function_type(parser: Parser) -> tuple[Type, list[Type]]:
    if parser.token != "(":
        parser.expect("(")
    return _parse_semi_function_type(parser)


UNARY_FUNCTION_TYPE: Final = Directive(
    "UnaryFunctionType",
    _parse_unary_function_type,
    lambda printer, operand, result: _print_semi_function_type(printer, operand, [result]),
)
"""`custom<UnaryFunctionType>(type($operand), type($result))`: `(T) -> R`."""
