"""The hand-written syntax of tosa ops."""

from typing import Final

from pyopt.dialects.tosa import views
from pyopt.dialects.tosa.types import BLOCK_SIZE, NAN_MODE, PROPAGATE, RESIZE_MODE, ROUNDING_MODE
from pyopt.ir.attributes import TypeAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.enums import EnumAttr
from pyopt.ir.operation import Region
from pyopt.ir.types import DYNAMIC, INDEX, FunctionType, RankedTensorType, ShapedType
from pyopt.ir.values import Value, get_types
from pyopt.ir.view import View
from pyopt.syntax.cursor import is_bare_identifier
from pyopt.syntax.format.definition import Custom, Directive, Format
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import OpState, Parser

FUNCTIONAL: Final = "operands attr-dict `:` functional-type(operands, results)"

_ENUMS_BY_KEY: Final = {
    "nan_mode": NAN_MODE,
    "mode": RESIZE_MODE,
    "rounding_mode": ROUNDING_MODE,
    "block_size": BLOCK_SIZE,
}


def _parse_entry(parser: Parser, state: OpState) -> None:
    key = parser.parse_keyword()
    parser.expect("=")
    enum = _ENUMS_BY_KEY.get(key) if key in state.kind.inherent else None
    if enum is None or not is_bare_identifier(parser.token):
        state.set(key, parser.parse_attribute())
        if enum is not None and parser.consume_if(":"):  # any dialect attribute may have a type suffix
            parser.parse_type()
    elif parser.token in enum.cases:
        state.set(key, enum.from_keyword(parser.advance()))
    else:
        label = "resize mode" if key == "mode" else key
        raise parser.create_op_error(f"invalid {label} value: {parser.token}")


def _parse_with_bare_enums(parser: Parser, state: OpState) -> None:
    start = parser.position
    operands = parser.parse_comma_separated_list(parser.parse_operand)
    if parser.consume_if("{"):
        while not parser.consume_if("}"):
            _parse_entry(parser, state)
            parser.consume_if(",")
    parser.expect(":")
    signature = parser.parse_function_type()
    state.operands = parser.check_types(operands, signature.inputs, start)
    state.result_types = list(signature.results)


def _print_with_bare_enums(printer: Printer, view: View) -> None:
    op = view.op
    entries = [
        f"{key} = "
        + (attr.keyword if isinstance(attr, EnumAttr) and key in op.kind.inherent else printer.format(attr))
        for key, attr in op.attrs.items()
        if attr is not PROPAGATE or key != "nan_mode"
    ]
    dictionary = " {" + ", ".join(entries) + "}" if entries else ""
    printer.write(
        f" {printer.format_operands(op.operands)}{dictionary} : {printer.format_functional_type(op)}"
    )


BARE_ENUMS: Final = Custom(_parse_with_bare_enums, _print_with_bare_enums)
"""As FUNCTIONAL, but an enum attribute is its bare keyword."""


def _check_input_types(parser: Parser, inputs: list[Value], signature: FunctionType, at: int) -> list[Value]:
    if len(inputs) != len(signature.inputs):
        counts = f"(expected {len(inputs)} got {len(signature.inputs)})"
        raise parser.create_op_error(f"expected as many input types as operands {counts}", at)
    return parser.check_types(inputs, signature.inputs)


def _parse_if(parser: Parser, state: OpState) -> None:
    condition = parser.parse_operand()
    inputs = parser.parse_assignment_list()[1] if parser.token == "(" else None
    if parser.token != ":":
        error = parser.create_wrong_token_error("expected ':'")
        raise error.chain(parser.create_op_error("expected type for condition operand"))
    state.operands = [parser.check_type(condition, parser.parse_colon_type())]
    if inputs is None:
        state.result_types = parser.parse_optional_arrow_type_list()
    else:
        start = parser.position
        signature = parser.parse_function_type()
        state.operands += _check_input_types(parser, inputs, signature, start)
        state.result_types = list(signature.results)
    then_graph = parser.parse_region()
    state.regions = [then_graph, parser.parse_region() if parser.consume_if("else") else Region()]
    state.merge(parser.parse_optional_attr_dict())


def _print_if(printer: Printer, op: views.If) -> None:
    printer.write(f" {op.condition.name}")
    if op.inputs:
        printer.write(f" ({printer.format_assignment_list(op.then_graph.entry.args, op.inputs)})")
    printer.write(f" : {printer.format(op.condition.type)}")
    if op.inputs:
        printer.write(f" ({printer.format_value_types(op.inputs)})")
    printer.write(f" -> {printer.format_result_types(op.op.result_types)} ")
    printer.print_region(op.then_graph)
    printer.write(" else ")
    printer.print_region(op.else_graph)
    printer.write(printer.format_optional_attr_dict(op.op.attrs))


IF: Final = Custom(_parse_if, _print_if)


def _parse_while(parser: Parser, state: OpState) -> None:
    arguments, inputs = parser.parse_assignment_list() if parser.token == "(" else ([], [])
    start = parser.position
    parser.expect(":")
    signature = parser.parse_function_type()
    state.operands = _check_input_types(parser, inputs, signature, start)
    state.result_types = list(signature.results)
    for argument, type in zip(arguments, signature.inputs):
        argument.type = type
    condition = parser.parse_region(arguments)
    parser.expect("do")
    state.regions = [condition, parser.parse_region()]
    state.merge(parser.parse_optional_attr_dict_with_keyword())


def _print_while(printer: Printer, op: views.While) -> None:
    if op.inputs:
        printer.write(f" ({printer.format_assignment_list(op.cond_graph.entry.args, op.inputs)})")
    printer.write(f" : {printer.format_signature(get_types(op.inputs), op.op.result_types)} ")
    printer.print_region(op.cond_graph, arguments=False)
    printer.write(" do ")
    printer.print_region(op.body_graph)
    printer.write(printer.format_optional_attr_dict(op.op.attrs, keyword=True))


WHILE: Final = Custom(_parse_while, _print_while)


def get_variable_type(shape: DenseElementsAttr, element: TypeAttr) -> Type:
    """Return the tensor type of a variable with the attributes `var_shape` and `type`."""
    sizes = shape.get_values()[: shape.type.num_elements]
    return RankedTensorType.get([DYNAMIC if size < 0 else size for size in sizes], element.value)


def _parse_variable_type(parser: Parser) -> tuple[Attribute, Attribute, Attribute | None]:
    initial_value = parser.parse_attribute() if parser.consume_if("=") else None
    type = parser.parse_colon_type() if initial_value is None else initial_value.get_value_type()
    if type is None:
        raise parser.create_op_error("expected Typed attr")
    if not isinstance(type, ShapedType) or not type.has_rank:
        raise parser.create_op_error(
            f"expected {'ranked' if isinstance(type, ShapedType) else 'shaped'} type"
        )
    sizes = [-1 if size == DYNAMIC else size for size in type.shape]
    shape = DenseElementsAttr.get(RankedTensorType.get([type.rank], INDEX), sizes)
    return shape, TypeAttr.get(type.element), initial_value


def _print_variable_type(
    printer: Printer, shape: DenseElementsAttr, element: TypeAttr, initial_value: Attribute | None
) -> None:
    if initial_value is None:
        printer.write(f": {printer.format(get_variable_type(shape, element))}")
    else:
        printer.write(f"= {printer.format(initial_value)}")


VARIABLE: Final = Format(
    "$sym_name attr-dict custom<VariableType>($var_shape, $type, $initial_value)",
    Directive("VariableType", _parse_variable_type, _print_variable_type),
)
