"""The custom syntax of the scf ops."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.scf.views import ExecuteRegion, For, Forall, If, InParallel, Parallel, While
from pyopt.dialects.utils.indices import format_index_list, parse_index_list
from pyopt.ir.attributes import UNIT, DenseArrayAttr
from pyopt.ir.base import Type
from pyopt.ir.fields import SEGMENT_SIZES
from pyopt.ir.op_fold_result import are_all_constant
from pyopt.ir.operation import Block, Region
from pyopt.ir.types import I1, INDEX, FunctionType
from pyopt.ir.values import Value
from pyopt.syntax.format.definition import Custom, Directive, Format
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import Argument, OpState, Parser

_FORALL_RANGES: Final = ("staticLowerBound", "staticUpperBound", "staticStep")


def _assign_types(arguments: list[Argument], types: Sequence[Type]) -> list[Argument]:
    for argument, type in zip(arguments, types):
        argument.type = type
    return arguments


def _parse_induction_variables(parser: Parser) -> list[Argument]:
    variables = parser.parse_argument_list()
    return _assign_types(variables, [INDEX] * len(variables))


def _parse_index_operands(parser: Parser, count: int) -> list[Value]:
    """Parse `(%a, %b)`."""
    start = parser.position
    values = parser.parse_operand_list("(")
    if len(values) != count:
        raise parser.create_op_error(f"expected {count} operands", start)
    return parser.check_common_type(values, INDEX)


def _parse_execute_region(parser: Parser, state: OpState) -> None:
    state.result_types = parser.parse_optional_arrow_type_list()
    if parser.consume_if("no_inline"):
        state.set("no_inline", UNIT)
    state.regions = [parser.parse_region()]
    state.merge(parser.parse_optional_attr_dict())


def _print_execute_region(printer: Printer, execute: ExecuteRegion) -> None:
    printer.write(printer.format_optional_arrow_type_list(execute.op.result_types))
    printer.write(" " if execute.no_inline is None else " no_inline ")
    printer.print_region(execute.region, arguments=False)
    printer.write(printer.format_optional_attr_dict(execute.op.attrs, ("no_inline",)))


def _parse_if(parser: Parser, state: OpState) -> None:
    state.operands = [parser.check_type(parser.parse_operand(), I1)]
    state.result_types = parser.parse_optional_arrow_type_list()
    then_region = parser.ensure_terminator(parser.parse_region(), state)
    else_region = (
        parser.ensure_terminator(parser.parse_region(), state) if parser.consume_if("else") else Region()
    )
    state.regions = [then_region, else_region]
    state.merge(parser.parse_optional_attr_dict())


def _print_if(printer: Printer, branch: If) -> None:
    op = branch.op
    printer.write(f" {branch.condition.name}")
    printer.write(f" -> ({printer.format_value_types(op.results)}) " if op.results else " ")
    printer.print_region(op.regions[0], False, bool(op.results))
    if op.regions[1].blocks:
        printer.write(" else ")
        printer.print_region(op.regions[1], False, bool(op.results))
    printer.write(printer.format_optional_attr_dict(op.attrs))


def _parse_cases(parser: Parser) -> tuple[DenseArrayAttr, list[Region]]:
    cases, regions = [], []
    while parser.consume_if("case"):
        cases.append(parser.parse_integer())
        regions.append(parser.parse_region())
    return DenseArrayAttr.get(cases), regions


def _print_cases(printer: Printer, cases: DenseArrayAttr, regions: list[Region]) -> None:
    for case, region in zip(cases.values, regions, strict=True):
        printer.print_newline()
        printer.write(f"case {case} ")
        printer.print_region(region, arguments=False)


def _parse_for(parser: Parser, state: OpState) -> None:
    if parser.consume_if("unsigned"):
        state.set("unsignedCmp", UNIT)
    variable = parser.parse_argument()
    parser.expect("=")
    lower = parser.parse_operand()
    parser.expect("to")
    upper = parser.parse_operand()
    parser.expect("step")
    step = parser.parse_operand()
    carried: list[Argument] = []
    inits: list[Value] = []
    if parser.consume_if("iter_args"):
        carried, inits = parser.parse_assignment_list()
        parser.expect("->")
        state.result_types = parser.parse_result_types()
    if len(carried) != len(state.result_types):
        raise parser.create_op_error(
            "mismatch in number of loop-carried values and defined values", state.start
        )
    variable.type = parser.parse_type() if parser.consume_if(":") else INDEX
    body = parser.parse_region([variable, *_assign_types(carried, state.result_types)])
    state.regions = [parser.ensure_terminator(body, state)]
    state.operands = parser.check_common_type([lower, upper, step], variable.type)
    state.operands += parser.check_types(inits, state.result_types)
    state.merge(parser.parse_optional_attr_dict())


def _print_for(printer: Printer, loop: For) -> None:
    op = loop.op
    operands, variable = op.operands, op.regions[0].entry.args[0]
    text = "" if loop.unsigned is None else " unsigned"
    text += f" {variable.name} = {operands[0].name} to {operands[1].name} step {operands[2].name}"
    if op.results:
        inits = operands[3:]
        text += (
            f" iter_args({printer.format_assignment_list(loop.iter_args, inits)}) "
            f"-> ({printer.format_value_types(inits)})"
        )
    printer.write(f"{text} " if variable.type is INDEX else f"{text}  : {printer.format(variable.type)} ")
    printer.print_region(op.regions[0], False, bool(op.results))
    printer.write(printer.format_optional_attr_dict(op.attrs, ("unsignedCmp",)))


def _parse_while(parser: Parser, state: OpState) -> None:
    carried, inits = parser.parse_assignment_list() if parser.token == "(" else ([], [])
    start = parser.position
    parser.expect(":")
    type = parser.parse_type_of_kind(FunctionType)
    if len(type.inputs) != len(inits):
        counts = f"expected {len(inits)} got {len(type.inputs)}"
        raise parser.create_op_error(f"expected as many input types as operands ({counts})", start)
    state.operands = parser.check_types(inits, type.inputs)
    state.result_types = list(type.results)
    before = parser.parse_region(_assign_types(carried, type.inputs))
    parser.expect("do")
    state.regions = [before, parser.parse_region()]
    state.merge(parser.parse_optional_attr_dict_with_keyword())


def _print_while(printer: Printer, loop: While) -> None:
    op = loop.op
    if op.operands:
        printer.write(f" ({printer.format_assignment_list(loop.before.entry.args, op.operands)})")
    printer.write(f" : {printer.format_functional_type(op)} ")
    printer.print_region(loop.before, arguments=False)
    printer.write(" do ")
    printer.print_region(loop.after)
    printer.write(printer.format_optional_attr_dict(op.attrs, keyword=True))


def _parse_parallel(parser: Parser, state: OpState) -> None:
    variables = _parse_induction_variables(parser)
    ranges = []
    for keyword in ("=", "to", "step"):
        parser.expect(keyword)
        ranges.append(_parse_index_operands(parser, len(variables)))
    inits = parser.parse_operand_list("(") if parser.consume_if("init") else []
    state.result_types = parser.parse_optional_arrow_type_list()
    state.regions = [parser.ensure_terminator(parser.parse_region(variables), state)]
    state.merge(parser.parse_optional_attr_dict())
    state.set_operand_groups(*ranges, parser.check_types(inits, state.result_types))


def _print_parallel(printer: Printer, loop: Parallel) -> None:
    printer.write(f" ({printer.format_operands(loop.body.args)}) = ({printer.format_operands(loop.lower)})")
    printer.write(f" to ({printer.format_operands(loop.upper)}) step ({printer.format_operands(loop.steps)})")
    if loop.inits:
        printer.write(f" init ({printer.format_operands(loop.inits)})")
    printer.write(printer.format_optional_arrow_type_list(loop.op.result_types) + " ")
    printer.print_region(loop.region, arguments=False)
    printer.write(printer.format_optional_attr_dict(loop.op.attrs, (SEGMENT_SIZES,)))


def _parse_range(parser: Parser, state: OpState, name: str) -> list[Value]:
    index_list = parse_index_list(parser, "(")
    state.set(name, DenseArrayAttr.get(index_list.static))
    return parser.check_common_type(index_list.values, INDEX)


def _parse_forall(parser: Parser, state: OpState) -> None:
    variables = _parse_induction_variables(parser)
    ranges: list[list[Value]] = []
    if parser.consume_if("in"):
        state.set("staticLowerBound", DenseArrayAttr.get([0] * len(variables)))
        state.set("staticStep", DenseArrayAttr.get([1] * len(variables)))
        ranges = [[], _parse_range(parser, state, "staticUpperBound"), []]
    else:
        for keyword, name in zip(("=", "to", "step"), _FORALL_RANGES, strict=True):
            parser.expect(keyword)
            ranges.append(_parse_range(parser, state, name))
    shared: list[Argument] = []
    inits: list[Value] = []
    start = parser.position
    if parser.consume_if("shared_outs"):
        shared, inits = parser.parse_assignment_list()
        state.result_types = parser.parse_optional_arrow_type_list()
    state.set_operand_groups(*ranges, parser.check_types(inits, state.result_types, start))
    body = parser.parse_region(variables + _assign_types(shared, state.result_types))
    last = body.blocks[-1].last if body.blocks else None
    terminator = parser.ensure_terminator(body, state).blocks[-1].terminator
    if terminator is not last:
        terminator.regions[0].append(Block())
    state.regions = [body]
    state.merge(parser.parse_optional_attr_dict())


def _print_forall(printer: Printer, loop: Forall) -> None:
    op = loop.op
    printer.write(f" ({printer.format_operands(loop.induction_variables)})")
    upper = format_index_list(printer, loop.dynamic_upper, loop.static_upper.values, "(")
    if are_all_constant(loop.lower, 0) and are_all_constant(loop.steps, 1):
        printer.write(f" in {upper}")
    else:
        lower = format_index_list(printer, loop.dynamic_lower, loop.static_lower.values, "(")
        steps = format_index_list(printer, loop.dynamic_steps, loop.static_steps.values, "(")
        printer.write(f" = {lower} to {upper} step {steps}")
    if op.results:
        printer.write(f" shared_outs({printer.format_assignment_list(loop.iter_args, loop.inits)})")
        printer.write(f" -> ({printer.format_value_types(op.results)})")
    printer.write(" ")
    printer.print_region(loop.region, False, bool(op.results))
    printer.write(printer.format_optional_attr_dict(op.attrs, (SEGMENT_SIZES, *_FORALL_RANGES)))


def _parse_in_parallel(parser: Parser, state: OpState) -> None:
    region = parser.parse_region()
    state.regions = [region if region.blocks else Region(Block())]
    state.merge(parser.parse_optional_attr_dict())


def _print_in_parallel(printer: Printer, terminator: InParallel) -> None:
    printer.write(" ")
    printer.print_region(terminator.region, False, False)
    printer.write(printer.format_optional_attr_dict(terminator.op.attrs))


EXECUTE_REGION: Final = Custom(_parse_execute_region, _print_execute_region)
IF: Final = Custom(_parse_if, _print_if)
INDEX_SWITCH: Final = Format(
    "$index attr-dict (`->` type($results)^)? custom<Cases>($cases, $case_regions) `\\n` "
    "`` `default` $default_region",
    Directive("Cases", _parse_cases, _print_cases),
)
FOR: Final = Custom(_parse_for, _print_for)
WHILE: Final = Custom(_parse_while, _print_while)
PARALLEL: Final = Custom(_parse_parallel, _print_parallel)
FORALL: Final = Custom(_parse_forall, _print_forall)
IN_PARALLEL: Final = Custom(_parse_in_parallel, _print_in_parallel)
