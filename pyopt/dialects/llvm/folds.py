"""The folds of llvm ops."""

from typing import Final

from pyopt.dialects.llvm import enums, ops, views
from pyopt.dialects.llvm.build import split_indices
from pyopt.dialects.llvm.constants import KeywordAttr
from pyopt.dialects.llvm.types import PTR, ArrayType, get_element_type_at
from pyopt.ir.attributes import ArrayAttr, DenseArrayAttr, IntegerAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.elements import DenseElementsAttr, SparseElementsAttr, get_scalar_or_splat_attr
from pyopt.ir.types import VectorType, bit_width
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import FOLDS, IN_PLACE, Folded

_CONSTANT_INDEX_LIMIT: Final = 1 << 28  # MLIR stores a constant index in 29 bits


def _get_unsigned_constant(value: Value) -> int | None:
    attr = value.constant
    return attr.value % (1 << bit_width(value.type)) if isinstance(attr, IntegerAttr) else None


@FOLDS.on(ops.ICMP)
def fold_equality(compare: views.ICmp) -> Folded:
    predicate = enums.INT_PREDICATE.format_value(compare.predicate.value)
    lhs, rhs = compare.lhs, compare.rhs
    if predicate not in ("eq", "ne"):
        return None
    if lhs is rhs:
        return get_scalar_or_splat_attr(predicate == "eq", compare.res.type)
    if ops.ZERO.defining(lhs) and ops.ALLOCA.defining(rhs):
        compare.op.set_operands([rhs, lhs])
        return IN_PLACE
    # In another address space, null may be a valid stack address.
    if ops.ALLOCA.defining(lhs) and ops.ZERO.defining(rhs) and lhs.type is PTR:
        return get_scalar_or_splat_attr(predicate == "ne", compare.res.type)
    return None


@FOLDS.on(ops.ZEXT)
def fold_zero_extension(cast: views.ZExt) -> Folded:
    value = _get_unsigned_constant(cast.arg)
    return None if value is None else IntegerAttr.get(value, cast.res.type)


@FOLDS.on(ops.SHL)
def fold_shift_left(shift: views.OverflowBinary) -> Folded:
    value, amount = _get_unsigned_constant(shift.lhs), _get_unsigned_constant(shift.rhs)
    if value is None or amount is None or amount >= bit_width(shift.res.type):
        return None
    return IntegerAttr.get(value << amount, shift.res.type)


@FOLDS.on(ops.OR)
def fold_or(disjunction: views.Or) -> Folded:
    lhs, rhs = _get_unsigned_constant(disjunction.lhs), _get_unsigned_constant(disjunction.rhs)
    return None if lhs is None or rhs is None else IntegerAttr.get(lhs | rhs, disjunction.res.type)


@FOLDS.on(ops.BITCAST, ops.ADDRSPACECAST)
def fold_cast_chain(cast: views.Cast) -> Folded:
    if cast.arg.type is cast.res.type:
        return cast.arg
    inner = cast.arg.defining_op
    if inner is None or inner.kind is not cast.op.kind or inner is cast.op:
        return None
    if inner.operands[0].type is cast.res.type:
        return inner.operands[0]
    cast.op.set_operands(inner.operands)
    return IN_PLACE


@FOLDS.on(ops.SHUFFLEVECTOR)
def fold_single_element_shuffle(shuffle: views.ShuffleVector) -> Folded:
    type = shuffle.v1.type
    is_single = isinstance(type, VectorType) and type.shape == (1,) and not type.is_scalable
    return shuffle.v1 if is_single and shuffle.mask.values == (0,) else None


def _fold_index(index: int | Value) -> int | Value:
    attr = None if isinstance(index, int) else index.constant
    if isinstance(index, int) or not isinstance(attr, IntegerAttr):
        return index
    value = IntegerAttr.get(attr.value, index.type).value
    return value if -_CONSTANT_INDEX_LIMIT <= value < _CONSTANT_INDEX_LIMIT else index


@FOLDS.on(ops.GETELEMENTPTR)
def fold_constant_indices(gep: views.GetElementPtr) -> Folded:
    indices = [_fold_index(index) for index in gep.indices]
    if indices == [0] and gep.base.type is gep.res.type:
        return gep.base
    dynamic_indices, raw_indices = split_indices(indices)
    if raw_indices is gep.raw_constant_indices:
        return None
    gep.op.kind.assign(gep.op, {"dynamic_indices": dynamic_indices, "raw_constant_indices": raw_indices})
    return IN_PLACE


def _get_constant_element(attr: Attribute | None, type: Type, index: int) -> Attribute | None:
    """Return the element at `index` of `attr`, a constant of the aggregate `type`."""
    if isinstance(attr, (DenseElementsAttr, SparseElementsAttr)):
        is_flat = isinstance(type, ArrayType) and attr.type.shape == (type.size,)
        return attr.get_element(index) if is_flat else None
    if isinstance(attr, ArrayAttr):
        return attr.items[index] if index < len(attr.items) else None
    return attr if isinstance(attr, KeywordAttr) else None


@FOLDS.on(ops.EXTRACTVALUE)
def fold_extract_value(extract: views.ExtractValue) -> Folded:
    container, position = extract.container, extract.position.values
    attr, type = container.constant, container.type
    if attr is not None:
        for index in position:
            attr, type = _get_constant_element(attr, type, index), get_element_type_at(type, [index])
        return attr
    outer = ops.EXTRACTVALUE.defining(container)
    if outer is not None:
        container, position = outer.container, outer.position.values + position
    visited = set()  # in a graph region, the chain may be a cycle
    while outer is None and container not in visited and (insert := ops.INSERTVALUE.defining(container)):
        visited.add(container)
        inserted = insert.position.values
        if inserted == position:
            return insert.value
        if position[: len(inserted)] == inserted[: len(position)]:  # one contains the other
            break
        container = insert.container
    if container is extract.container:
        return None
    extract.op.kind.assign(extract.op, {"container": container, "position": DenseArrayAttr.get(position)})
    return IN_PLACE
