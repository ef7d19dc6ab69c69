"""The custom syntax of the structured ops."""

from typing import Final

from pyopt.dialects.linalg import region_builders
from pyopt.dialects.linalg.attributes import CAST_UNSIGNED, ELEMENTWISE_KIND, ITERATOR_TYPE, MEMOIZED_MAPS
from pyopt.dialects.linalg.named_op_spec import NamedOpFamily, NamedOpSpec
from pyopt.dialects.linalg.operands import get_argument_type, get_init_range
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.linalg.views import (
    CONTRACT_SPEC,
    ELEMENTWISE_SPECS,
    NAMED_OP_SPECS,
    Contract,
    Elementwise,
    Generic,
    Map,
    Named,
    Reduce,
    Remappable,
    TransposeOrBroadcast,
    Yield,
    get_identity_maps,
    with_derived_maps,
)
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import ArrayAttr, DenseArrayAttr, StringAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.enums import EnumAttr
from pyopt.ir.fields import SEGMENT_SIZES
from pyopt.ir.locations import UNKNOWN
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.registry import find_dialect, get_op_def
from pyopt.ir.signature_checks import find_attribute_error
from pyopt.ir.traits import Trait
from pyopt.ir.types import I64, RankedTensorType, ShapedType
from pyopt.ir.values import Value
from pyopt.support.lifetime import register_cache
from pyopt.syntax.cursor import is_bare_identifier
from pyopt.syntax.format.definition import Custom
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import OpState, Parser
from pyopt.syntax.properties import convert_properties

_MAPS: Final = "indexing_maps"
_ITERATORS: Final = "iterator_types"
_TRAIT_NAMES: Final = frozenset(["doc", _MAPS, _ITERATORS, "library_call"])
_GENERIC_ELIDED_ATTRS: Final = _TRAIT_NAMES | {SEGMENT_SIZES}
_NAMED_ELIDED_ATTRS: Final = frozenset([SEGMENT_SIZES, MEMOIZED_MAPS])


# The parts that most ops share


def _parse_group(parser: Parser, keyword: str) -> tuple[list[Value], list[Type], int]:
    if not parser.consume_if(keyword):
        return [], [], 0
    opener = parser.position
    parser.expect("(")
    start = parser.position if keyword == "ins" else opener
    values = parser.parse_operand_list()
    types = parser.parse_colon_type_list()
    parser.expect(")")
    return values, types, start


def _parse_operands(parser: Parser, state: OpState) -> int:
    """Parse `<{...}> {...} ins(...) outs(...)`, each optional. Return the number of inputs."""
    properties = EMPTY
    if parser.consume_if("<"):
        properties = parser.parse_attr_dict()
        state.merge(properties)
        parser.expect(">")
    start = parser.position
    state.merge(parser.parse_optional_attr_dict())
    inputs, input_types, inputs_start = _parse_group(parser, "ins")
    inits, init_types, inits_start = _parse_group(parser, "outs")
    parser.check_types(inputs, input_types, inputs_start)
    parser.check_types(inits, init_types, inits_start)
    state.set_operand_groups(inputs, inits)
    if properties is not EMPTY:
        convert_properties(
            state.kind, properties.set(SEGMENT_SIZES, state.attrs.find(SEGMENT_SIZES)), state.loc
        )
    _check_attributes(parser, state, start)
    return len(inputs)


def _check_attributes(parser: Parser, state: OpState, at: int) -> None:
    """Verify the attributes in `state` now, since the indexing maps and the region are derived from them."""
    error_message = find_attribute_error(state.kind, state.attrs)
    if error_message is not None:
        raise parser.create_op_error(f"'{state.kind.name}' op {error_message}", at)


def _format_operands(printer: Printer, view: LinalgOp) -> str:
    operands = view.op.operands
    count = get_init_range(view.op)[0]
    text = f" ins({printer.format_typed_operands(operands[:count])})" if count else ""
    return (
        f"{text} outs({printer.format_typed_operands(operands[count:])})" if count < len(operands) else text
    )


def _format_results(printer: Printer, op: Operation) -> str:
    return printer.format_optional_arrow_type_list(op.result_types)


# generic

_PARSED_TRAITS: Final[dict[Attribute, DictionaryAttr]] = register_cache({})
_PRINTED_TRAITS: Final[dict[DictionaryAttr, tuple[DictionaryAttr, DictionaryAttr]]] = register_cache({})


def _parse_traits(parser: Parser) -> DictionaryAttr:
    """Parse the leading dictionary of `linalg.generic`, and convert its iterator type strings to enums."""
    start = parser.position
    parsed = parser.parse_attribute_of_kind(DictionaryAttr)
    traits = _PARSED_TRAITS.get(parsed)
    if traits is not None:
        return traits
    names = parsed.find(_ITERATORS)
    if not isinstance(names, ArrayAttr):
        raise parser.create_op_error(f'expected "{_ITERATORS}" array attribute', start)
    iterators = []
    for name in names.items:
        keyword = name.value if isinstance(name, StringAttr) else str(name)
        if keyword not in ITERATOR_TYPE.cases:
            raise parser.create_op_error(f"unexpected iterator_type ({keyword})")
        iterators.append(ITERATOR_TYPE.from_keyword(keyword))
    traits = _PARSED_TRAITS[parsed] = parsed.set(_ITERATORS, ArrayAttr.get(iterators))
    return traits


def _parse_generic(parser: Parser, state: OpState) -> None:
    state.attrs = _parse_traits(parser)
    _parse_operands(parser, state)
    if parser.consume_if("attrs"):
        parser.expect("=")
        state.merge(parser.parse_optional_attr_dict())
    state.regions = [parser.parse_region()]
    state.result_types = parser.parse_optional_arrow_type_list()


def _print_generic(printer: Printer, view: Generic) -> None:
    op = view.op
    printed_attrs = _PRINTED_TRAITS.get(op.attrs)
    if printed_attrs is None:
        extra = op.attrs.exclude(_GENERIC_ELIDED_ATTRS)
        names = ArrayAttr.get([StringAttr.get(name) for name in view.iterator_types])
        traits = op.attrs.exclude([SEGMENT_SIZES, *extra.names]).set(_ITERATORS, names)
        printed_attrs = _PRINTED_TRAITS[op.attrs] = (traits, extra)
    text = f" {printer.format(printed_attrs[0])}{_format_operands(printer, view)} "
    printer.write(
        text if printed_attrs[1] is EMPTY else f"{text}attrs =  {printer.format(printed_attrs[1])} "
    )
    printer.print_region(op.regions[0])
    printer.write(_format_results(printer, op))


GENERIC: Final = Custom(_parse_generic, _print_generic)


# Named ops, whose bodies are left out


def _parse_indexing_maps(parser: Parser, state: OpState) -> None:
    """Parse an optional `indexing_maps = [...]`."""
    if not parser.consume_if(_MAPS):
        return
    parser.expect("=")
    # these ops have different error messages
    is_lenient = state.kind.name in ("linalg.matmul", "linalg.contract")
    if parser.token != "[" and not is_lenient:
        parser.expect("[")
    maps = parser.parse_attribute_of_kind(ArrayAttr)
    if not all(isinstance(map, AffineMap) for map in maps.items):
        error_message = "element of indexing_maps array is not an affine_map"
        raise parser.create_op_error(error_message if is_lenient else "expected affine map attribute")
    state.set(_MAPS, maps)


def _parse_named_op_with_spec(parser: Parser, state: OpState, spec: NamedOpSpec) -> None:
    start = parser.position
    _parse_operands(parser, state)
    if parser.token == "{":
        attrs_start = parser.position
        state.merge(parser.parse_attr_dict())
        _check_attributes(parser, state, attrs_start)
    state.result_types = parser.parse_optional_arrow_type_list()
    if len(state.operands) != spec.operand_count:
        counts = f"expects {spec.operand_count} args, got {len(state.operands)}"
        raise parser.create_op_error(f"[parseNamedStructuredOpRegion] ods-gen generated region {counts}")
    is_unsigned = "cast" in state.kind.inherent and state.attrs.find("cast") is CAST_UNSIGNED
    try:
        payload = spec.get_region_template(
            [get_argument_type(operand.type) for operand in state.operands], is_unsigned
        )
    except region_builders.UnsupportedTypes as error:
        raise parser.create_op_error(str(error), start) from None
    state.regions = [payload.create_region(UNKNOWN if payload.is_valid else state.loc)]
    state.attrs = with_derived_maps(spec, state.attrs)


def _parse_named(parser: Parser, state: OpState) -> None:
    spec = NAMED_OP_SPECS[state.kind]
    if spec.family == NamedOpFamily.MATMUL:
        _parse_indexing_maps(parser, state)
    _parse_named_op_with_spec(parser, state, spec)


def _parse_contract(parser: Parser, state: OpState) -> None:
    if parser.token != _MAPS:
        raise parser.create_op_error(f"expected '{_MAPS}' attribute")
    _parse_indexing_maps(parser, state)
    _parse_named_op_with_spec(parser, state, CONTRACT_SPEC)


def _parse_elementwise(parser: Parser, state: OpState) -> None:
    parser.expect("kind")
    parser.expect("=")
    kind = parser.parse_attribute()
    if not isinstance(kind, EnumAttr) or kind.enum is not ELEMENTWISE_KIND:
        raise parser.create_op_error("expected ElementwiseKind attribute")
    state.set("kind", kind)
    _parse_indexing_maps(parser, state)
    _parse_named_op_with_spec(parser, state, ELEMENTWISE_SPECS[kind])
    if not state.attrs.has(_MAPS):
        init = state.operands[-1].type
        if not isinstance(init, ShapedType):
            raise parser.create_op_error("return type needs to be shaped type")
        state.set(_MAPS, get_identity_maps(state.operands))


def _print_named(printer: Printer, view: Named) -> None:
    op = view.op
    attrs = op.attrs.exclude(_NAMED_ELIDED_ATTRS)
    text = ""
    if _MAPS in op.kind.inherent:
        assert isinstance(view, (Remappable, Contract))
        if isinstance(view, Elementwise):
            text = f" kind={printer.format(view.kind)}"
            attrs = attrs.set("kind", None)
        if view.maps_attr is not None and (isinstance(view, Contract) or view.has_own_maps):
            text += f" {_MAPS} = {printer.format(view.maps_attr)}"
        attrs = attrs.set(_MAPS, None)
    text += printer.format_optional_attr_dict(attrs)
    printer.write(f"{text}{_format_operands(printer, view)}{_format_results(printer, op)}")


NAMED: Final = Custom(_parse_named, _print_named)
CONTRACT: Final = Custom(_parse_contract, _print_named)
ELEMENTWISE: Final = Custom(_parse_elementwise, _print_named)


# map, reduce, transpose and broadcast, whose result types are those of their inits


def _parse_with_inits(parser: Parser, state: OpState) -> None:
    inputs = _parse_operands(parser, state)
    state.result_types = [v.type for v in state.operands[inputs:] if isinstance(v.type, RankedTensorType)]
    for prop in state.kind.schema.props:
        parser.expect(prop.key)
        parser.expect("=")
        state.set(prop.key, parser.parse_bracketed_array(I64))
    state.merge(parser.parse_optional_attr_dict())


def _format_with_inits(printer: Printer, view: LinalgOp) -> str:
    op = view.op
    text = _format_operands(printer, view)
    for prop in op.kind.schema.props:
        dims = op.attrs.find(prop.key)
        assert isinstance(dims, DenseArrayAttr)
        text += f" {prop.key} = {dims.format_stripped(printer)} "
    return text + printer.format_optional_attr_dict(op.discardable_attrs)


def _get_short_form_operands(name: str, block: Block) -> list[Value]:
    """Return the operands of the payload op in the short form of op `name`."""
    *inputs, init = block.arg_values
    return [init, *inputs] if name == "linalg.reduce" else [*inputs]


def _parse_with_body(parser: Parser, state: OpState) -> None:
    if not parser.consume_if("{"):
        _parse_with_inits(parser, state)
        state.regions = [parser.parse_region(parser.parse_argument_list("(", True, True))]
        return
    if not is_bare_identifier(parser.token):
        raise parser.create_error("expected bare identifier or keyword")
    name = parser.advance()
    kind = get_op_def(name)
    attrs = parser.parse_optional_attr_dict()
    parser.expect("}")
    _parse_with_inits(parser, state)
    if kind.traits & Trait.UNREGISTERED and not parser.allow_unregistered and not find_dialect(kind.dialect):
        raise create_error_at(state.loc, f"'{kind.name}' op created with unregistered dialect")
    block = Block([operand.type.get_element_type_or_self() for operand in state.operands])
    if block.args:
        op = kind.create(
            state.loc, _get_short_form_operands(state.kind.name, block), [block.args[-1].type], attrs
        )
        block.append(op)
        block.append(get_op_def("linalg.yield").create(state.loc, op.results))
    state.regions = [Region(block)]


def _find_short_form_op(view: LinalgOp) -> Operation | None:
    """Return the single payload op of `view` if the short form can represent it, or else None."""
    block = view.body
    op, last = block.first, block.terminator
    if op is None or op.next is not last or op.regions or len(op.results) != 1 or not op.operands:
        return None
    is_short_form = op.operands == _get_short_form_operands(view.op.name, block) and last.operands == [
        op.result
    ]
    return op if is_short_form else None


def _print_with_body(printer: Printer, view: Map | Reduce) -> None:
    op = _find_short_form_op(view)
    if op is not None:
        flags = op.get_attr("fastmath")
        elided = ["fastmath"] if isinstance(flags, EnumAttr) and not flags.value else []
        printer.write(f" {{ {op.name}{printer.format_optional_attr_dict(op.attrs, elided)} }}")
    printer.write(_format_with_inits(printer, view))
    if op is None:
        printer.adjust_indent(1)
        printer.print_newline()
        printer.write(f"({', '.join([printer.format_region_argument(arg) for arg in view.body.args])}) ")
        printer.print_region(view.op.regions[0], arguments=False)
        printer.adjust_indent(-1)


def build_identity_region(op: OpState | Operation) -> Region:
    """Return the region of a `linalg.transpose` or `linalg.broadcast`."""
    block = Block()
    for operand in op.operands:
        block.add_argument(get_argument_type(operand.type), operand.location)
    block.append(get_op_def("linalg.yield").create(op.loc, block.args[:1]))
    return Region(block)


def _parse_transpose_or_broadcast(parser: Parser, state: OpState) -> None:
    _parse_with_inits(parser, state)
    state.regions = [build_identity_region(state)]


def _print_transpose_or_broadcast(printer: Printer, view: TransposeOrBroadcast) -> None:
    printer.write(_format_with_inits(printer, view))


WITH_BODY: Final = Custom(_parse_with_body, _print_with_body)
TRANSPOSE_OR_BROADCAST: Final = Custom(_parse_transpose_or_broadcast, _print_transpose_or_broadcast)


# yield


def _parse_yield(parser: Parser, state: OpState) -> None:
    start = parser.position
    values = parser.parse_operand_list()
    state.merge(parser.parse_optional_attr_dict())
    if values:
        state.operands = parser.check_types(values, parser.parse_colon_type_list(), start)


def _print_yield(printer: Printer, view: Yield) -> None:
    op = view.op
    if op.operands:
        printer.write(
            f" {printer.format_operands(op.operands)}{printer.format_optional_attr_dict(op.attrs)} "
            f": {printer.format_value_types(op.operands)}"
        )
    else:
        printer.write(printer.format_optional_attr_dict(op.attrs))


YIELD: Final = Custom(_parse_yield, _print_yield)
