"""The custom syntax of the vector ops that no declarative format describes."""

from typing import Final

from pyopt.dialects.vector import shapes
from pyopt.dialects.vector.attributes import ITERATOR, KIND_ATTR
from pyopt.dialects.vector.views import Contract, Mask, OuterProduct, Transfer
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import FALSE, TRUE, ArrayAttr, StringAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.enums import EnumAttr
from pyopt.ir.fields import SEGMENT_SIZES
from pyopt.ir.operation import Region
from pyopt.ir.registry import get_op_def
from pyopt.ir.types import INDEX, MemRefType, RankedTensorType, ShapedType, VectorType
from pyopt.ir.values import Value
from pyopt.syntax.format.definition import Custom
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import OpState, Parser

# vector.contract


def _convert_iterator_types(parser: Parser, names: Attribute | None, at: int) -> ArrayAttr:
    if not isinstance(names, ArrayAttr):
        raise parser.create_op_error('expected "iterator_types" array attribute', at)
    iterators = []
    for name in names.items:
        keyword = name.value if isinstance(name, StringAttr) else str(name)
        if keyword not in ITERATOR.cases:
            raise parser.create_op_error(f"unexpected iterator_type ({keyword})", at)
        iterators.append(ITERATOR.from_keyword(keyword))
    return ArrayAttr.get(iterators)


def _check_combining_kind(state: OpState) -> None:
    """Raise unless the op's `kind` attribute is a `#vector.kind`."""
    kind = state.attrs.find("kind")
    if kind is not None and not KIND_ATTR.is_satisfied_by(kind):
        message = "expected 'kind' attribute of type CombiningKind (e.g. 'vector.kind<add>')"
        raise create_error_at(state.loc, f"'{state.kind.name}' op {message}")


def _parse_contract(parser: Parser, state: OpState) -> None:
    start = parser.position
    traits = parser.parse_attribute_of_kind(DictionaryAttr)
    operands = [parser.parse_operand()]
    while len(operands) < 3 or parser.token == ",":
        parser.expect(",")
        operands.append(parser.parse_operand())
    state.merge(parser.parse_optional_attr_dict())
    types = parser.parse_colon_type_list()
    parser.expect("into")
    state.result_types = [parser.parse_type()]
    state.operands = operands
    parser.check_types(operands[:2], types[:2], start)
    parser.check_type(operands[2], state.result_types[0])
    state.merge(traits)
    state.set("iterator_types", _convert_iterator_types(parser, state.attrs.find("iterator_types"), start))
    if len(operands) not in (3, 5):
        raise parser.create_op_error("expected zero or exactly 2 vector mask operands", state.start)
    _check_combining_kind(state)


def _print_contract(printer: Printer, contract: Contract) -> None:
    op = contract.op
    items = contract.iterator_types.items
    names = ArrayAttr.get([StringAttr.get(item.keyword) for item in items if isinstance(item, EnumAttr)])
    traits = {"indexing_maps": contract.indexing_maps, "iterator_types": names, "kind": contract.kind}
    printer.write(f" {printer.format(DictionaryAttr.get(traits))} {printer.format_operands(op.operands)}")
    printer.write(printer.format_optional_attr_dict(op.discardable_attrs))
    printer.write(
        f" : {printer.format_value_types(op.operands[:2])} into {printer.format(contract.result.type)}"
    )


CONTRACT_SYNTAX: Final = Custom(_parse_contract, _print_contract)


# vector.outerproduct


def _parse_outer_product(parser: Parser, state: OpState) -> None:
    operands = state.operands = parser.parse_operand_list()
    state.merge(parser.parse_optional_attr_dict())
    lhs = parser.parse_colon_type()
    parser.expect(",")
    rhs = parser.parse_type()
    if len(operands) < 2:
        raise parser.create_op_error("expected at least 2 operands", state.start)
    if not isinstance(lhs, VectorType):
        raise parser.create_op_error("expected vector type for operand #1", state.start)
    result = shapes.infer_outer_product_type(lhs, rhs)
    parser.check_types(operands[:2], [lhs, rhs])
    parser.check_common_type(operands[2:], result)
    state.result_types = [result]
    _check_combining_kind(state)


def _print_outer_product(printer: Printer, product: OuterProduct) -> None:
    op = product.op
    attrs = printer.format_optional_attr_dict(op.discardable_attrs if product.acc is None else op.attrs)
    printer.write(
        f" {printer.format_operands(op.operands)}{attrs} : {printer.format_value_types(op.operands[:2])}"
    )


OUTER_PRODUCT_SYNTAX: Final = Custom(_parse_outer_product, _print_outer_product)


# vector.transfer_read and vector.transfer_write


def _require_memref_or_tensor_type(parser: Parser, type: Type, at: int) -> ShapedType:
    if not isinstance(type, (MemRefType, RankedTensorType)):
        raise parser.create_op_error("requires memref or ranked tensor type", at)
    return type


def _require_vector_type(parser: Parser, type: Type, at: int) -> VectorType:
    if not isinstance(type, VectorType):
        raise parser.create_op_error("requires vector type", at)
    return type


class _TransferSuffix:
    """Parser for `, %mask {attrs} : type, type`, which also sets the default attributes."""

    __slots__ = ("base", "mask", "mask_at", "permutation", "types_at", "vector")

    def __init__(self, parser: Parser, state: OpState, is_read: bool) -> None:
        has_mask = parser.consume_if(",")
        self.mask_at = parser.position
        self.mask: list[Value] = [parser.parse_operand()] if has_mask else []
        state.merge(parser.parse_optional_attr_dict())
        at = self.types_at = parser.position
        types = parser.parse_colon_type_list()
        if len(types) != 2:
            raise parser.create_op_error("requires two types", at)
        if is_read:
            self.base = _require_memref_or_tensor_type(parser, types[0], at)
            self.vector = _require_vector_type(parser, types[1], at)
        else:
            self.vector = _require_vector_type(parser, types[0], at)
            self.base = _require_memref_or_tensor_type(parser, types[1], at)
        self.permutation = self._get_permutation_map(parser, state)
        if not state.attrs.has("in_bounds"):
            state.set("in_bounds", ArrayAttr.get([FALSE] * self.permutation.num_results))

    def _get_permutation_map(self, parser: Parser, state: OpState) -> AffineMap:
        explicit_map = state.attrs.find("permutation_map")
        if isinstance(explicit_map, AffineMap):
            return explicit_map
        if self.base.rank < shapes.get_transfer_rank(self.base, self.vector):
            message = "expected a custom permutation_map when rank(source) != rank(destination)"
            raise parser.create_op_error(message, self.types_at)
        default = shapes.get_default_transfer_map(self.base, self.vector)
        if explicit_map is None:
            state.set("permutation_map", default)
        return default

    def check_mask(self, parser: Parser) -> list[Value]:
        if not self.mask:
            return self.mask
        if isinstance(self.base.element, VectorType):
            raise parser.create_op_error("does not support masks with vector element type", self.mask_at)
        if self.vector.rank != self.permutation.num_results:
            message = "expected the same rank for the vector and the results of the permutation map"
            raise parser.create_op_error(message, self.types_at)
        return parser.check_common_type(
            self.mask, shapes.infer_transfer_mask_type(self.vector, self.permutation)
        )


def _parse_transfer_read(parser: Parser, state: OpState) -> None:
    base = parser.parse_operand()
    indices = parser.parse_operand_list("[")
    parser.expect(",")
    padding = parser.parse_operand()
    suffix = _TransferSuffix(parser, state, True)
    state.set_operand_groups(
        [parser.check_type(base, suffix.base)],
        parser.check_common_type(indices, INDEX),
        [parser.check_type(padding, suffix.base.element)],
        suffix.check_mask(parser),
    )
    state.result_types = [suffix.vector]


def _parse_transfer_write(parser: Parser, state: OpState) -> None:
    value = parser.parse_operand()
    parser.expect(",")
    base = parser.parse_operand()
    indices = parser.parse_operand_list("[")
    suffix = _TransferSuffix(parser, state, False)
    state.set_operand_groups(
        [parser.check_type(value, suffix.vector)],
        [parser.check_type(base, suffix.base)],
        parser.check_common_type(indices, INDEX),
        suffix.check_mask(parser),
    )
    if isinstance(suffix.base, RankedTensorType):
        state.result_types = [suffix.base]


def _print_transfer(printer: Printer, transfer: Transfer) -> None:
    operands, base, vector = transfer.op.operands, transfer.base, transfer.vector
    is_read = vector is not operands[0]
    first = 1 if is_read else 2
    indices = transfer.indices
    printer.write(f" {printer.format_operands(operands[:first])}[{printer.format_operands(indices)}]")
    printer.write("".join([", " + operand.name for operand in operands[first + len(indices) :]]))
    elided = [SEGMENT_SIZES]
    if transfer.permutation_map.is_minor_identity:
        elided.append("permutation_map")
    if TRUE not in transfer.in_bounds.items:
        elided.append("in_bounds")
    printer.write(printer.format_optional_attr_dict(transfer.op.attrs, elided))
    printer.write(" : " + printer.format_value_types([base, vector] if is_read else [vector, base]))


TRANSFER_READ_SYNTAX: Final = Custom(_parse_transfer_read, _print_transfer)
TRANSFER_WRITE_SYNTAX: Final = Custom(_parse_transfer_write, _print_transfer)


# vector.mask


def _ensure_mask_terminator(parser: Parser, region: Region, state: OpState) -> Region:
    single_op = region.entry.first if region.blocks else None
    if single_op is None or single_op.next is not None or single_op.name == state.kind.terminator:
        return parser.ensure_terminator(region, state)
    region.entry.append(get_op_def(state.kind.terminator).create(state.loc, single_op.results))
    return region


def _parse_mask(parser: Parser, state: OpState) -> None:
    mask = parser.parse_operand()
    passthru = parser.parse_operand() if parser.consume_if(",") else None
    state.regions = [_ensure_mask_terminator(parser, parser.parse_region(), state)]
    state.merge(parser.parse_optional_attr_dict())
    mask_type = parser.parse_colon_type()
    state.result_types = parser.parse_optional_arrow_type_list()
    state.operands = [parser.check_type(mask, mask_type)]
    if passthru is not None:
        if not state.result_types:
            raise parser.create_op_error("expects a result if passthru operand is provided", state.start)
        state.operands.append(parser.check_type(passthru, state.result_types[0]))


def _print_mask(printer: Printer, mask: Mask) -> None:
    op = mask.op
    printer.write(f" {printer.format_operands(op.operands)} {{ ")
    inner = mask.masked_op or mask.body.entry.terminator
    if printer.options.debug_info:
        printer.format_op_location(inner.loc)  # not printed, but it is assigned an alias
    printer.print_custom_or_generic_op(inner)
    printer.write(f" }}{printer.format_optional_attr_dict(op.attrs)} : {printer.format(mask.mask.type)}")
    printer.write(printer.format_optional_arrow_type_list(op.result_types))


MASK_SYNTAX: Final = Custom(_parse_mask, _print_mask)
