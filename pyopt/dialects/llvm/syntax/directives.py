"""The directives in the formats of llvm ops."""

from typing import Final

from pyopt.dialects.llvm import enums
from pyopt.dialects.llvm.types import get_element_type_at, is_compatible_type, is_compatible_vector_type
from pyopt.dialects.llvm.views import DYNAMIC_INDEX, Alloca
from pyopt.ir.attributes import UNIT, DenseArrayAttr, IntegerAttr, StringAttr, TypeAttr
from pyopt.ir.base import Type
from pyopt.ir.enums import Enum
from pyopt.ir.types import I32, FunctionType, VectorType
from pyopt.ir.values import Value
from pyopt.syntax.format.definition import Custom, Directive
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import OpState, Parser


def _create_flags_directive(name: str, enum: Enum, summary: str, is_optional: bool) -> Directive:
    """Return the directive for the flags of `enum`, which are stored as an i32."""
    bare_enum = Enum(enum.name, enum.cases, separator=enum.separator, bracketed=False, summary=summary)

    def parse_flags(parser: Parser) -> IntegerAttr | None:
        if is_optional and parser.token not in enum.cases:
            return None
        return IntegerAttr.get(parser.parse_enum_body(bare_enum).value, I32)

    return Directive(name, parse_flags, lambda printer, flags: printer.write(enum.get(flags.value).keyword))


OVERFLOW_FLAGS: Final = _create_flags_directive(
    "OverflowFlags", enums.OVERFLOW, "LLVM integer overflow flags", False
)
NO_WRAP_FLAGS: Final = _create_flags_directive(
    "NoWrapFlags", enums.GEP_NO_WRAP, "::mlir::LLVM::GEPNoWrapFlags", True
)


def create_predicate_directive(enum: Enum) -> Directive:
    """Return the directive for a quoted comparison predicate."""
    texts = [f'"{keyword}"' for keyword in enum.cases]

    def parse_predicate(parser: Parser) -> IntegerAttr:
        start = parser.position
        keyword = parser.parse_attribute_of_kind(StringAttr).value
        if keyword not in enum.cases:
            raise parser.create_op_error(
                f"'{keyword}' is an incorrect value of the 'predicate' attribute", start
            )
        return IntegerAttr.get(enum.cases[keyword])

    return Directive("Predicate", parse_predicate, lambda printer, attr: printer.write(texts[attr.value]))


def _parse_compatible_type(parser: Parser) -> Type:
    start = parser.position
    type = parser.parse_type()
    if not is_compatible_type(type):
        raise parser.create_op_error("expected LLVM dialect-compatible type", start)
    return type


COMPATIBLE_TYPE: Final = Directive(
    "CompatibleType", _parse_compatible_type, lambda printer, type: printer.write(printer.format(type))
)


def _derive_element_type(parser: Parser, container: Type, position: DenseArrayAttr) -> Type:
    try:
        return get_element_type_at(container, position.values)
    except ValueError as error:
        raise parser.create_op_error(str(error)) from None


def _derive_shuffle_type(parser: Parser, source: Type, mask: DenseArrayAttr) -> Type:
    if not is_compatible_vector_type(source) or not isinstance(source, VectorType):
        raise parser.create_op_error("expected an LLVM compatible vector type")
    if not mask.values:
        raise parser.create_op_error("expected a non-empty shuffle mask")
    return source.with_shape([len(mask.values)])


def _print_nothing(printer: Printer, first: object, second: object, third: object) -> None:
    """The printer of a type that the parser derives."""


ELEMENT_TYPE: Final = Directive("ElementType", _derive_element_type, _print_nothing)
SHUFFLE_TYPE: Final = Directive("ShuffleType", _derive_shuffle_type, _print_nothing)


def _parse_indices(parser: Parser) -> tuple[list[Value], DenseArrayAttr]:
    dynamic_indices: list[Value] = []
    raw_indices: list[int] = []
    while not raw_indices or parser.consume_if(","):
        start = parser.position
        index = parser.parse_optional_integer()
        if index is None:
            dynamic_indices.append(parser.parse_operand())
        elif not DYNAMIC_INDEX < index < -DYNAMIC_INDEX:
            raise parser.create_op_error("integer value too large", start)
        raw_indices.append(DYNAMIC_INDEX if index is None else index)
    return dynamic_indices, DenseArrayAttr.get(raw_indices, I32)


def _print_indices(printer: Printer, dynamic_indices: list[Value], raw_indices: DenseArrayAttr) -> None:
    dynamic = iter(dynamic_indices)
    printer.write(
        ", ".join([next(dynamic).name if raw == DYNAMIC_INDEX else str(raw) for raw in raw_indices.values])
    )


GEP_INDICES: Final = Directive("Indices", _parse_indices, _print_indices)


def _parse_alloca(parser: Parser, state: OpState) -> None:
    state.set("inalloca", UNIT if parser.consume_if("inalloca") else None)
    size = parser.parse_operand()
    parser.expect("x")
    state.set("elem_type", TypeAttr.get(parser.parse_type()))
    state.merge(parser.parse_optional_attr_dict())
    parser.expect(":")
    start = parser.position
    signature = parser.parse_type()
    alignment = state.attrs.find("alignment")
    if alignment is not None and not isinstance(alignment, IntegerAttr):
        raise parser.create_op_error("expected integer alignment", state.start)
    if alignment is not None and alignment.value == 0:
        state.set("alignment", None)
    if not isinstance(signature, FunctionType) or len(signature.inputs) != 1 or len(signature.results) != 1:
        raise parser.create_op_error(
            "expected trailing function type with one argument and one result", start
        )
    state.operands = [parser.check_type(size, signature.inputs[0])]
    state.result_types = list(signature.results)


def _print_alloca(printer: Printer, alloca: Alloca) -> None:
    elided = ["elem_type", "inalloca"]
    if alloca.alignment is not None and alloca.alignment.value == 0:
        elided.append("alignment")
    printer.write(
        f"{' inalloca' if alloca.inalloca else ''} {alloca.array_size.name} x "
        f"{printer.format(alloca.elem_type)}"
        f"{printer.format_optional_attr_dict(alloca.op.attrs, elided)} : "
        f"{printer.format_functional_type(alloca.op)}"
    )


ALLOCA_SYNTAX: Final = Custom(_parse_alloca, _print_alloca)
