"""Folds of broadcasts, casts, transposes, shuffles and lists of elements."""

from pyopt.dialects.ub.ops import POISON_ATTR
from pyopt.dialects.utils.constants import get_dense_constant
from pyopt.dialects.vector import ops, shapes, utils
from pyopt.dialects.vector.folds.positions import update_in_place
from pyopt.dialects.vector.shapes import POISON_INDEX, get_vector_type
from pyopt.dialects.vector.views import Broadcast, Cast, FromElements, Shuffle, ToElements, Transpose
from pyopt.ir.elements import DenseElementsAttr, get_scalar_or_splat_attr, get_scalar_value
from pyopt.ir.types import F16, F32, IntegerType, bit_width, is_scalar
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import FOLDS, Folded
from pyopt.support.limits import MAX_FOLDED_ELEMENTS


def _fold_splat_or_poison(source: Value, result: Value) -> Folded:
    """Return the constant for `result` if `source` is poison or a splat, which no rearrangement changes."""
    if utils.is_poison(source):
        return POISON_ATTR
    value = get_scalar_value(source.constant)
    return None if value is None else get_scalar_or_splat_attr(value, result.type)


@FOLDS.on(ops.BROADCAST)
def fold_broadcast(broadcast: Broadcast) -> Folded:
    source, type = broadcast.source, broadcast.result.type
    if source.type is type:
        return source
    cast = ops.SHAPE_CAST.defining(source)
    if cast is not None and shapes.can_broadcast(cast.source.type, type):
        cast_source_type = cast.source.type
        if shapes.can_broadcast(cast_source_type, source.type) or shapes.can_broadcast(
            source.type, cast_source_type
        ):
            return update_in_place(broadcast, source=cast.source)
    return _fold_splat_or_poison(source, broadcast.result)


@FOLDS.on(ops.SHAPE_CAST)
def fold_shape_cast(cast: Cast) -> Folded:
    source, type = cast.source, get_vector_type(cast.result)
    if source.type is type:
        return source
    producer = ops.SHAPE_CAST.defining(source)
    if producer is not None:
        return update_in_place(cast, source=producer.source)
    transpose = ops.TRANSPOSE.defining(source)
    if transpose is not None and utils.is_order_preserving(transpose):
        return update_in_place(cast, source=transpose.source)
    broadcast = ops.BROADCAST.defining(source)
    if broadcast is not None and broadcast.source.type is type:
        return broadcast.source
    constant = get_dense_constant(source)
    return _fold_splat_or_poison(source, cast.result) if constant is None else constant.reshape(type)


@FOLDS.on(ops.BITCAST)
def fold_bitcast(cast: Cast) -> Folded:
    source, type = cast.source, get_vector_type(cast.result)
    if source.type is type:
        return source
    producer = ops.BITCAST.defining(source)
    if producer is not None:
        return (
            producer.source if producer.source.type is type else update_in_place(cast, source=producer.source)
        )
    value, source_element, result_element = (
        get_scalar_value(source.constant),
        get_vector_type(source).element,
        type.element,
    )
    are_integers = isinstance(source_element, IntegerType) and isinstance(result_element, IntegerType)
    if value is None or not (are_integers or (source_element is F16 and result_element is F32)):
        return None
    source_width, result_width = bit_width(source_element), bit_width(result_element)
    if not 0 < source_width < result_width or result_width % source_width:
        return None
    bits = value & ((1 << source_width) - 1)
    return get_scalar_or_splat_attr(bits * (((1 << result_width) - 1) // ((1 << source_width) - 1)), type)


@FOLDS.on(ops.TRANSPOSE)
def fold_transpose(transpose: Transpose) -> Folded:
    if transpose.source.type is transpose.result.type and utils.is_order_preserving(transpose):
        return transpose.source
    return _fold_splat_or_poison(transpose.source, transpose.result)


@FOLDS.on(ops.SHUFFLE)
def fold_shuffle_of_one_operand(shuffle: Shuffle) -> Folded:
    start = 0
    for operand in (shuffle.v1, shuffle.v2):
        shape = get_vector_type(operand).shape
        if not shape:
            return None
        mask = shuffle.mask.values
        if len(mask) == shape[0] and mask == tuple(range(start, start + len(mask))):
            return operand
        start += shape[0]
    return POISON_ATTR if utils.is_poison(shuffle.v1) and utils.is_poison(shuffle.v2) else None


@FOLDS.on(ops.SHUFFLE)
def fold_shuffle_of_constants(shuffle: Shuffle) -> Folded:
    """Fold a shuffle of constants. A poison element takes the value of the first defined element."""
    elements: list[int | None] = []
    for operand in (shuffle.v1, shuffle.v2):
        type, constant = get_vector_type(operand), get_dense_constant(operand)
        if type.rank != 1 or (constant is None and not utils.is_poison(operand)):
            return None
        if type.num_elements > MAX_FOLDED_ELEMENTS:
            return None
        elements.extend([None] * type.shape[0] if constant is None else constant.get_values())
    poison_replacement = next(element for element in elements if element is not None)
    selected = [None if index == POISON_INDEX else elements[index] for index in shuffle.mask.values]
    return DenseElementsAttr.get(
        get_vector_type(shuffle.result),
        [poison_replacement if element is None else element for element in selected],
    )


@FOLDS.on(ops.TO_ELEMENTS)
def fold_to_elements(to_elements: ToElements) -> Folded:
    from_elements = ops.FROM_ELEMENTS.defining(to_elements.source)
    if from_elements is not None:
        return from_elements.elements
    scalar = utils.get_splat_source(to_elements.source)
    return None if scalar is None else [scalar] * len(to_elements.op.results)


@FOLDS.on(ops.FROM_ELEMENTS)
def fold_from_elements(from_elements: FromElements) -> Folded:
    elements, type = from_elements.op.operands, get_vector_type(from_elements.dest)
    to_elements = ops.TO_ELEMENTS.defining(elements[0])
    if to_elements is not None and to_elements.source.type is type and to_elements.elements == elements:
        return to_elements.source
    values = []
    for element in elements:
        value = get_scalar_value(element.constant)
        if value is None:
            return None
        values.append(value)
    return DenseElementsAttr.get(type, values) if is_scalar(type.element) else None
