"""The syntax of the memref ops that no format string describes."""

from typing import Final

from pyopt.dialects.memref import views
from pyopt.dialects.memref.verify.memory import get_elements_type
from pyopt.ir.attributes import UNIT, TypeAttr, get_bool_attr
from pyopt.ir.base import Attribute
from pyopt.ir.types import I32, INDEX, MemRefType, RankedTensorType
from pyopt.ir.values import Value
from pyopt.syntax.affine import parse_affine_map
from pyopt.syntax.format.definition import Custom, Directive
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import OpState, Parser


def _parse_access(parser: Parser) -> list[Value]:
    """Parse `%memref[%i, %j]`."""
    return [parser.parse_operand(), *parser.parse_operand_list("[")]


def _check_access(parser: Parser, access: list[Value], type: MemRefType) -> list[Value]:
    return [parser.check_type(access[0], type), *parser.check_common_type(access[1:], INDEX)]


def _format_access(printer: Printer, access: list[Value]) -> str:
    return f"{access[0].name}[{printer.format_operands(access[1:])}]"


def _parse_alloca_scope(parser: Parser, state: OpState) -> None:
    state.result_types = parser.parse_optional_arrow_type_list()
    state.regions = [parser.ensure_terminator(parser.parse_region(), state)]
    state.merge(parser.parse_optional_attr_dict())


def _print_alloca_scope(printer: Printer, scope: views.AllocaScope) -> None:
    types = scope.op.result_types
    printer.write(f"  -> ({printer.join(types)}) " if types else "  ")
    printer.print_region(scope.body, terminators=bool(types))
    printer.write(printer.format_optional_attr_dict(scope.op.attrs))


def _parse_global_contents(parser: Parser) -> tuple[TypeAttr, Attribute | None]:
    type = parser.parse_type()
    if not isinstance(type, MemRefType) or not type.is_static:
        raise parser.create_op_error(
            f"type should be static shaped memref, but got '{type}'", parser.op_start
        )
    if not parser.consume_if("="):
        return TypeAttr.get(type), None
    if parser.consume_if("uninitialized"):
        return TypeAttr.get(type), UNIT
    initial = parser.parse_attribute(RankedTensorType.get(type.shape, type.element))
    if get_elements_type(initial) is None:
        raise parser.create_op_error("initial value should be a unit or elements attribute", parser.op_start)
    return TypeAttr.get(type), initial


def _print_global_contents(printer: Printer, type: TypeAttr, initial: Attribute | None) -> None:
    printer.write(printer.format(type))
    if initial is not None:
        printer.write(" = ")
        printer.write("uninitialized" if initial is UNIT else initial.format_untyped(printer))


def _parse_prefetch(parser: Parser, state: OpState) -> None:
    access = _parse_access(parser)
    parser.expect(",")
    mode = parser.parse_keyword()
    for token in (",", "locality"):
        parser.expect(token)
    parser.expect("<")
    state.set("localityHint", parser.parse_attribute(I32))
    for token in (">", ","):
        parser.expect(token)
    cache = parser.parse_keyword()
    state.merge(parser.parse_optional_attr_dict())
    parser.expect(":")
    state.operands = _check_access(parser, access, parser.parse_type_of_kind(MemRefType))
    if mode not in ("read", "write"):
        raise parser.create_op_error("rw specifier has to be 'read' or 'write'", state.start)
    if cache not in ("data", "instr"):
        raise parser.create_op_error("cache type has to be 'data' or 'instr'", state.start)
    state.set("isWrite", get_bool_attr(mode == "write"))
    state.set("isDataCache", get_bool_attr(cache == "data"))


def _print_prefetch(printer: Printer, prefetch: views.Prefetch) -> None:
    op = prefetch.op
    mode = "write" if prefetch.is_write.value else "read"
    cache = "data" if prefetch.is_data_cache.value else "instr"
    printer.write(
        f" {_format_access(printer, op.operands)}, {mode}, locality<{prefetch.locality.value}>, {cache}"
    )
    printer.write(
        f"{printer.format_optional_attr_dict(op.discardable_attrs)} : {printer.format(prefetch.memref.type)}"
    )


def _parse_generic_atomic(parser: Parser, state: OpState) -> None:
    access = _parse_access(parser)
    parser.expect(":")
    type = parser.parse_type_of_kind(MemRefType)
    state.operands = _check_access(parser, access, type)
    state.result_types = [type.element]
    state.regions = [parser.parse_region()]
    state.merge(parser.parse_optional_attr_dict())


def _print_generic_atomic(printer: Printer, atomic: views.GenericAtomicRMW) -> None:
    printer.write(f" {_format_access(printer, atomic.op.operands)} : {printer.format(atomic.memref.type)} ")
    printer.print_region(atomic.body)
    printer.write(printer.format_optional_attr_dict(atomic.op.attrs))


def _parse_dma_start(parser: Parser, state: OpState) -> None:
    source = _parse_access(parser)
    parser.expect(",")
    destination = _parse_access(parser)
    parser.expect(",")
    count = parser.parse_operand()
    parser.expect(",")
    tag = _parse_access(parser)
    stride_operands = parser.parse_operand_list() if parser.consume_if(",") else []
    if len(stride_operands) not in (0, 2):
        raise parser.create_op_error("expected two stride related operands", state.start)
    state.merge(parser.parse_optional_attr_dict())
    types = parser.parse_colon_type_list()
    if len(types) != 3:
        raise parser.create_op_error("fewer/more types expected", state.start)
    for access, type in zip((source, destination, tag), types, strict=True):
        parser.check_type(access[0], type)
        parser.check_common_type(access[1:], INDEX)
    parser.check_common_type([count, *stride_operands], INDEX)
    state.operands = [*source, *destination, count, *tag, *stride_operands]


def _print_dma_start(printer: Printer, dma: views.DmaStart) -> None:
    accesses = [dma.source, dma.destination, dma.tag]
    parts = [_format_access(printer, access) for access in accesses] + [
        value.name for value in dma.stride_operands
    ]
    parts.insert(2, dma.num_elements.name)
    printer.write(f" {', '.join(parts)}{printer.format_optional_attr_dict(dma.op.attrs)} : ")
    printer.write(printer.format_value_types([access[0] for access in accesses]))


def _parse_transpose(parser: Parser, state: OpState) -> None:
    source = parser.parse_operand()
    permutation = parse_affine_map(parser)
    state.merge(parser.parse_optional_attr_dict())
    state.set("permutation", permutation)
    parser.expect(":")
    state.operands = [parser.check_type(source, parser.parse_type_of_kind(MemRefType))]
    parser.expect("to")
    state.result_types = [parser.parse_type()]


def _print_transpose(printer: Printer, transpose: views.Transpose) -> None:
    source, attrs = transpose.source, printer.format_optional_attr_dict(transpose.op.discardable_attrs)
    printer.write(f" {source.name} {transpose.permutation.format_bare()}{attrs} : ")
    printer.write(f"{printer.format(source.type)} to {printer.format(transpose.result.type)}")


ALLOCA_SCOPE: Final = Custom(_parse_alloca_scope, _print_alloca_scope)
GLOBAL_CONTENTS: Final = Directive("Contents", _parse_global_contents, _print_global_contents)
PREFETCH: Final = Custom(_parse_prefetch, _print_prefetch)
GENERIC_ATOMIC_RMW: Final = Custom(_parse_generic_atomic, _print_generic_atomic)
DMA_START: Final = Custom(_parse_dma_start, _print_dma_start)
TRANSPOSE: Final = Custom(_parse_transpose, _print_transpose)
