"""The sparse_tensor ops that iterate over the stored entries of levels."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.sparse_tensor.encoding import get_tensor_and_encoding
from pyopt.dialects.sparse_tensor.semiring import YIELD
from pyopt.dialects.sparse_tensor.types import (
    EMPTY_RANGE,
    ITER_SPACE,
    ITERATOR,
    LEVEL_ATTR,
    SPARSE_TENSOR,
    IteratorType,
    IterSpaceType,
    format_level_range,
    parse_level_range,
)
from pyopt.dialects.utils.shapes import get_element_type
from pyopt.interfaces.verification import verify_loop
from pyopt.ir.attributes import ArrayAttr, IntegerAttr, get_index_attr
from pyopt.ir.base import Type
from pyopt.ir.constraints import require_array_of, require_integer_attr
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.fields import (
    Operand,
    Operands,
    OptionalOperand,
    Output,
    Outputs,
    Prop,
    RegionDef,
    VariadicRegion,
)
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Block
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import TypesMatchWith
from pyopt.ir.types import I64, INDEX
from pyopt.ir.values import Value, get_types
from pyopt.ir.view import View
from pyopt.syntax.format.definition import Custom, Directive, Format
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import Argument, OpState, Parser

USED_LEVELS: Final = "crdUsedLvls"

_BIT_SET: Final = require_integer_attr(I64, "LevelSet attribute")


class ExtractSpace(View):
    tensor = Operand(SPARSE_TENSOR)
    parent = OptionalOperand(ITERATOR)
    low = Prop(LEVEL_ATTR, "loLvl")
    high = Prop(LEVEL_ATTR, "hiLvl")
    space = Output(ITER_SPACE)


def _parse_levels(parser: Parser) -> tuple[IntegerAttr, IntegerAttr]:
    low, high = parse_level_range(parser)
    if high <= low:
        raise parser.create_op_error(EMPTY_RANGE, parser.op_start)
    return get_index_attr(low), get_index_attr(high)


def _print_levels(printer: Printer, low: IntegerAttr, high: IntegerAttr) -> None:
    printer.write(format_level_range(low.value, high.value))


def _infer_space(operands: list[Value], attrs: DictionaryAttr) -> list[Type]:
    low, high = attrs.find("loLvl"), attrs.find("hiLvl")
    assert isinstance(low, IntegerAttr) and isinstance(high, IntegerAttr)
    return [IterSpaceType.get(get_tensor_and_encoding(operands[0].type)[1], low.value, high.value)]


def _verify_extract_space(extract: ExtractSpace) -> None:
    if extract.low.value >= extract.high.value:
        raise extract.error("expected smaller level low than level high")
    if (extract.parent is None) != (extract.low.value == 0):
        raise extract.error("parent iterator should be specified iff level lower bound equals 0")
    if extract.parent is None:
        return
    parent, space = extract.parent.type, extract.space.type
    assert isinstance(parent, IteratorType) and isinstance(space, IterSpaceType)
    if parent.encoding is not space.encoding:
        raise extract.error("mismatch in parent iterator encoding and iteration space encoding.")
    if parent.high != space.low:
        raise extract.error(
            "parent iterator should be used to extract an iteration space from a consecutive level."
        )


EXTRACT_ITERATION_SPACE: Final = OpDef(
    "sparse_tensor.extract_iteration_space",
    ExtractSpace,
    traits=Trait.PURE,
    syntax=Format(
        "$tensor (`at` $parent^)? `lvls` `=` custom<Levels>($low, $high) attr-dict `:` type($tensor)"
        " (`,` type($parent)^)? `->` type($space)",
        Directive("Levels", _parse_levels, _print_levels),
    ),
    infer=_infer_space,
    verify=_verify_extract_space,
)


class ExtractValue(View):
    tensor = Operand(SPARSE_TENSOR)
    iterator = Operand(ITERATOR)
    result = Output()


def _verify_extract_value(extract: ExtractValue) -> None:
    iterator = extract.iterator.type
    assert isinstance(iterator, IteratorType)
    if get_tensor_and_encoding(extract.tensor.type)[1] is not iterator.encoding:
        raise extract.error("mismatch in tensor encoding and iterator encoding.")
    if iterator.high != iterator.encoding.lvl_rank:
        raise extract.error("must use last-level iterator to extract values. ")


EXTRACT_VALUE: Final = OpDef(
    "sparse_tensor.extract_value",
    ExtractValue,
    traits=Trait.PURE,
    syntax="$tensor `at` $iterator attr-dict `:` type($tensor) `,` type($iterator)",
    rules=[
        TypesMatchWith("result", "tensor", get_element_type, "result type matches element type of tensor")
    ],
    verify=_verify_extract_value,
)


class SpaceLoop(View):
    """A loop whose blocks take the carried values, the coordinates in `used_levels`, and iterators."""

    used_levels = Prop(_BIT_SET, USED_LEVELS)
    results = Outputs()

    @property
    def inits(self) -> list[Value]:
        return self.op.kind.schema.operands[1].get_values(self.op)

    @property
    def space_type(self) -> IterSpaceType:
        type = self.op.operands[0].type
        assert isinstance(type, IterSpaceType)
        return type

    def get_coordinates(self, block: Block) -> list[Value]:
        start = len(self.op.results)
        return block.arg_values[start : start + self.used_levels.value.bit_count()]


class Iterate(SpaceLoop):
    space = Operand(ITER_SPACE)
    init_args = Operands()
    region = RegionDef(blocks=1)


class CoIterate(SpaceLoop):
    """Each of `cases` is the set of spaces that have an entry when the matching region runs."""

    spaces = Operands(ITER_SPACE)
    init_args = Operands()
    cases = Prop(require_array_of(_BIT_SET, "I64BitSet array attribute"))
    case_regions = VariadicRegion(blocks=1, key="caseRegions")


# Syntax


_MAX_LIST_LENGTH: Final = 64  # the used ones are the bits of an i64


def _parse_partial_list(parser: Parser, opener: str, limit: int) -> tuple[list[Argument], int]:
    """Parse `%a, _, %b`. Return the arguments, and a bit mask of their positions."""

    def parse_entry() -> Argument | None:
        if parser.consume_if("_"):
            return None
        return parser.parse_argument()

    entries = parser.parse_comma_separated_list(parse_entry, opener)
    if len(entries) > limit:
        raise parser.create_op_error("parsed more value than expected.", parser.op_start)
    bits = sum([1 << index for index, argument in enumerate(entries) if argument is not None])
    return [argument for argument in entries if argument is not None], bits


def _format_partial_list(values: Sequence[Value], bits: int, length: int) -> str:
    names = [value.name for value in reversed(values)]
    entries = range(min(length, _MAX_LIST_LENGTH) if bits else 0)
    return ", ".join([names.pop() if bits >> index & 1 else "_" for index in entries])


def _parse_loop_header(parser: Parser, state: OpState, spaces: list[Value], opener: str) -> list[Argument]:
    """Parse `at(%crd) iter_args(%a = %x) : types -> types`.

    Return the arguments that precede the iterators.
    """
    coordinates, used = (
        _parse_partial_list(parser, "(", _MAX_LIST_LENGTH) if parser.consume_if("at") else ([], 0)
    )
    state.set(USED_LEVELS, IntegerAttr.get(used))
    carried, inits = parser.parse_assignment_list() if parser.consume_if("iter_args") else ([], [])
    parser.expect(":")
    types = parser.parse_comma_separated_list(parser.parse_type, opener)
    if len(types) != len(spaces):
        error_message = "mismatch in number of iteration space operands and iteration space types"
        raise parser.create_op_error(error_message, state.start)
    if not all(isinstance(type, IterSpaceType) for type in types):
        error_message = "expected sparse_tensor.iter_space type for iteration space operands"
        raise parser.create_op_error(error_message, state.start)
    if carried:
        parser.expect("->")
        state.result_types = parser.parse_result_types()
    parser.check_types(spaces, types)
    if len(carried) != len(state.result_types):
        raise parser.create_op_error(
            "mismatch in number of iteration arguments and return values", state.start
        )
    state.set_operand_groups(spaces, parser.check_types(inits, state.result_types))
    for index, argument in enumerate(carried):
        argument.type = state.result_types[index]
    for argument in coordinates:
        argument.type = INDEX
    return carried + coordinates


def _format_loop_header(printer: Printer, loop: SpaceLoop) -> str:
    block, space, text = loop.op.regions[0].entry, loop.space_type, ""
    if used := loop.used_levels.value:
        text += f" at({_format_partial_list(loop.get_coordinates(block), used, space.high - space.low)})"
    if inits := loop.inits:
        text += f" iter_args({printer.format_assignment_list(block.args[: len(inits)], inits)})"
    return text


def _parse_body(parser: Parser, state: OpState, arguments: list[Argument]) -> None:
    state.regions.append(parser.ensure_terminator(parser.parse_region(arguments), state))


def _assign_iterator_types(iterators: list[Argument], spaces: list[Value]) -> list[Argument]:
    for iterator, space in zip(iterators, spaces, strict=True):
        assert isinstance(space.type, IterSpaceType)
        iterator.type = space.type.iterator
    return iterators


def _parse_iterate(parser: Parser, state: OpState) -> None:
    iterators = parser.parse_comma_separated_list(parser.parse_argument) if parser.is_at_value() else []
    parser.expect("in")
    spaces = parser.parse_operand_list()
    if len(iterators) != len(spaces):
        raise parser.create_op_error("mismatch in number of sparse iterators and sparse spaces", state.start)
    arguments = _parse_loop_header(parser, state, spaces, "")
    if len(iterators) != 1:
        raise parser.create_op_error("expected only one iterator/iteration space", state.start)
    _parse_body(parser, state, arguments + _assign_iterator_types(iterators, spaces))
    state.merge(parser.parse_optional_attr_dict())


def _print_iterate(printer: Printer, loop: Iterate) -> None:
    op = loop.op
    printer.write(
        f" {loop.region.entry.args[-1].name} in {loop.space.name}{_format_loop_header(printer, loop)}"
    )
    printer.write(
        f" : {printer.format(loop.space.type)} {printer.format_optional_arrow_type_list(op.result_types)} "
    )
    printer.print_region(loop.region, arguments=False, terminators=bool(op.results))
    printer.write(printer.format_optional_attr_dict(op.discardable_attrs))


def _parse_coiterate(parser: Parser, state: OpState) -> None:
    spaces = parser.parse_operand_list("(")
    arguments = _parse_loop_header(parser, state, spaces, "(")
    cases = []
    while parser.consume_if("case"):
        iterators, case = _parse_partial_list(parser, "", len(spaces))
        present = [space for index, space in enumerate(spaces) if case >> index & 1]
        cases.append(case)
        _parse_body(parser, state, arguments + _assign_iterator_types(iterators, present))
    state.set("cases", ArrayAttr.from_ints(cases))
    state.merge(parser.parse_optional_attr_dict())


def _print_coiterate(printer: Printer, loop: CoIterate) -> None:
    op, spaces = loop.op, loop.spaces
    printer.write(f" ({printer.format_operands(spaces)}){_format_loop_header(printer, loop)}")
    printer.write(
        f" : ({printer.format_value_types(spaces)}){printer.format_optional_arrow_type_list(op.result_types)}"
    )
    for case, region in zip(loop.cases.to_ints(), op.regions, strict=True):
        arguments = region.entry.args
        iterators = arguments[len(arguments) - case.bit_count() :]
        printer.print_newline()
        printer.write(f"case {_format_partial_list(iterators, case, len(spaces))} ")
        printer.print_region(region, arguments=False, terminators=bool(op.results))
    printer.write(printer.format_optional_attr_dict(op.discardable_attrs))


# Verification


def _verify_loop(loop: SpaceLoop) -> None:
    if len(loop.inits) != len(loop.results):
        raise loop.error("mismatch in number of loop-carried values and defined values")
    if len(loop.inits) == len(loop.op.operands):
        raise loop.error("requires at least one iteration space")
    space = loop.space_type
    if loop.used_levels.value >> (space.high - space.low):
        raise loop.error("required out-of-bound coordinates")


def _check_carried(loop: SpaceLoop, block: Block, iterators: int, message_suffix: str) -> None:
    """Verify the loop-carried types of `block`. `message_suffix` ends each error message."""
    types = loop.op.result_types
    if len(block.args) != len(types) + loop.used_levels.value.bit_count() + iterators:
        raise loop.error("mismatch in number of basic block args and defined values")
    yielded = block.terminator.operand_types
    if len(yielded) != len(types):
        raise loop.error(f"number mismatch between iter args and results{message_suffix or '.'}")
    inits, arguments = get_types(loop.inits), block.arg_types
    for index, type in enumerate(types):
        for label, actual_types in [
            ("iter operand", inits),
            ("iter region arg", arguments),
            ("yield value", yielded),
        ]:
            if actual_types[index] is not type:
                raise loop.error(
                    f"types mismatch between {index}th {label} and defined value{message_suffix}"
                )


def _verify_iterate_region(loop: Iterate) -> None:
    block = loop.region.entry
    carried = block.args[: max(len(block.args) - 1 - loop.used_levels.value.bit_count(), 0)]
    verify_loop(loop.op, loop.inits, carried, block.terminator.operands, loop.results)
    if block.arg_types[-1:] != [loop.space_type.iterator]:
        raise loop.error("mismatch in iterator and iteration space type")
    _check_carried(loop, block, 1, "")


def _verify_coiterate_regions(loop: CoIterate) -> None:
    cases = loop.cases.to_ints()
    if not cases or len(cases) != len(loop.op.regions):
        raise loop.error("requires one case for each region, and at least one")
    for index, region in enumerate(loop.op.regions):
        _check_carried(loop, region.entry, cases[index].bit_count(), f" on {index}th region")
    if len(set(cases)) != len(cases):
        raise loop.error("contains duplicated cases.")


ITERATE: Final = OpDef(
    "sparse_tensor.iterate",
    Iterate,
    traits=Trait.RECURSIVE_EFFECTS,
    syntax=Custom(_parse_iterate, _print_iterate),
    terminator=YIELD.name,
    verify=_verify_loop,
    verify_regions=_verify_iterate_region,
)
COITERATE: Final = OpDef(
    "sparse_tensor.coiterate",
    CoIterate,
    traits=Trait.RECURSIVE_EFFECTS,
    syntax=Custom(_parse_coiterate, _print_coiterate),
    terminator=YIELD.name,
    verify=_verify_loop,
    verify_regions=_verify_coiterate_regions,
)
