"""The custom syntax of the omp ops."""

from typing import Final

from pyopt.dialects.omp.views import DeclareReduction, LoopNest, Parallel, Wsloop
from pyopt.ir.attributes import ArrayAttr, DenseArrayAttr, IntegerAttr, StringAttr, SymbolRefAttr, TypeAttr
from pyopt.ir.fields import SEGMENT_SIZES
from pyopt.ir.operation import Region
from pyopt.ir.types import I1
from pyopt.ir.values import Value
from pyopt.syntax.format.definition import Custom
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import Argument, OpState, Parser

_REDUCTION_REGIONS: Final = ("alloc", "init", "combiner", "atomic", "cleanup", "data_ptr_ptr")


def _parse_parallel(parser: Parser, state: OpState) -> None:
    thread_count: list[Value] = []
    if parser.consume_if("num_threads"):
        parser.expect("(")
        thread_count = parser.parse_typed_operands()
        parser.expect(")")
    state.regions = [parser.parse_region()]
    state.merge(parser.parse_optional_attr_dict())
    state.set_operand_groups([], [], [], thread_count, [], [])


def _print_parallel(printer: Printer, parallel: Parallel) -> None:
    if parallel.num_threads is not None:
        printer.write(f" num_threads({printer.format_typed_operands([parallel.num_threads])})")
    printer.write(" ")
    printer.print_region(parallel.region)
    printer.write(printer.format_optional_attr_dict(parallel.op.attrs, (SEGMENT_SIZES,)))


def _parse_wsloop(parser: Parser, state: OpState) -> None:
    variables: list[Value] = []
    arguments: list[Argument] = []
    if parser.consume_if("reduction"):
        parser.expect("(")
        symbols: list[SymbolRefAttr] = []
        while not symbols or parser.consume_if(","):
            symbols.append(SymbolRefAttr.get(parser.parse_symbol_name()))
            variables.append(parser.parse_operand())
            parser.expect("->")
            arguments.append(parser.parse_argument())
        parser.expect(":")
        variables = parser.check_types(variables, parser.parse_type_list())
        parser.expect(")")
        for argument, variable in zip(arguments, variables):
            argument.type = variable.type
        state.set("reduction_syms", ArrayAttr.get(symbols))
        state.set("reduction_byref", DenseArrayAttr.get([0] * len(symbols), I1))
    state.regions = [parser.parse_region(arguments)]
    state.merge(parser.parse_optional_attr_dict())
    state.set_operand_groups([], [], [], [], [], variables, [])


def _print_wsloop(printer: Printer, loop: Wsloop) -> None:
    if loop.reduction_syms is not None and loop.reduction_vars:
        entries = [
            f"{printer.format(symbol)} {variable.name} -> {argument.name}"
            for symbol, variable, argument in zip(
                loop.reduction_syms.items, loop.reduction_vars, loop.region.entry.args
            )
        ]
        printer.write(f" reduction({', '.join(entries)} : {printer.format_value_types(loop.reduction_vars)})")
    printer.write(" ")
    printer.print_region(loop.region, arguments=False)
    printer.write(
        printer.format_optional_attr_dict(loop.op.attrs, (SEGMENT_SIZES, "reduction_syms", "reduction_byref"))
    )


def _parse_loop_nest(parser: Parser, state: OpState) -> None:
    variables = parser.parse_argument_list()
    parser.expect(":")
    type = parser.parse_type()
    for variable in variables:
        variable.type = type
    for keyword in ("=", "to", "step"):
        parser.expect(keyword)
        state.operands += parser.check_types(parser.parse_operand_list("("), [type] * len(variables))
    count = 1
    if parser.consume_if("collapse"):
        parser.expect("(")
        count = parser.parse_integer()
        parser.expect(")")
    state.set("collapse_num_loops", IntegerAttr.get(count))
    state.regions = [parser.parse_region(variables)]
    state.merge(parser.parse_optional_attr_dict())


def _print_loop_nest(printer: Printer, nest: LoopNest) -> None:
    variables = nest.region.entry.args
    lower, upper, steps = [printer.format_operands(values) for values in (nest.lower, nest.upper, nest.steps)]
    printer.write(f" ({printer.format_operands(variables)}) : {printer.format(variables[0].type)}")
    printer.write(f" = ({lower}) to ({upper}) step ({steps}) ")
    if nest.collapse.value > 1:
        printer.write(f"collapse({nest.collapse.value}) ")
    printer.print_region(nest.region, arguments=False)
    printer.write(printer.format_optional_attr_dict(nest.op.attrs, ("collapse_num_loops",)))


def _parse_declare_reduction(parser: Parser, state: OpState) -> None:
    state.set("sym_name", StringAttr.get(parser.parse_symbol_name()))
    parser.expect(":")
    state.set("type", TypeAttr.get(parser.parse_type()))
    state.merge(parser.parse_optional_attr_dict_with_keyword())
    state.regions = [
        parser.parse_region() if parser.consume_if(name) else Region() for name in _REDUCTION_REGIONS
    ]


def _print_declare_reduction(printer: Printer, reduction: DeclareReduction) -> None:
    name = SymbolRefAttr.get(reduction.sym_name.value)
    printer.write(f" {printer.format(name)} : {printer.format(reduction.type.value)}")
    attributes = printer.format_optional_attr_dict(reduction.op.attrs, ("sym_name", "type"))
    printer.write(attributes and f" attributes{attributes}")
    for keyword, region in zip(_REDUCTION_REGIONS, reduction.op.regions):
        if region.blocks:
            printer.write(f" {keyword} ")
            printer.print_region(region)


PARALLEL: Final = Custom(_parse_parallel, _print_parallel)
WSLOOP: Final = Custom(_parse_wsloop, _print_wsloop)
LOOP_NEST: Final = Custom(_parse_loop_nest, _print_loop_nest)
DECLARE_REDUCTION: Final = Custom(_parse_declare_reduction, _print_declare_reduction)
