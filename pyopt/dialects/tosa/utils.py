"""Queries on the shapes and constant operands of tosa ops."""

from collections.abc import Sequence

from pyopt.dialects.tosa.types import PROPAGATE, ShapeType
from pyopt.dialects.tosa.views import NanPropagating
from pyopt.dialects.utils.constants import get_dense_constant
from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, FloatType, IntegerType, RankedTensorType, ShapedType, UnrankedTensorType
from pyopt.ir.values import Value

type Shape = Sequence[int] | None
"""The sizes of a tensor, or None if it is unranked."""


def get_shape(value: Value) -> Shape:
    type = value.type
    return type.shape if isinstance(type, ShapedType) and type.has_rank else None


def get_sizes(value: Value, rank: int) -> Sequence[int]:
    """Return the shape of `value`, or `rank` dynamic sizes if it is unranked."""
    shape = get_shape(value)
    return [DYNAMIC] * rank if shape is None else shape


def get_element(value: Value) -> Type:
    return value.type.get_element_type_or_self()


def get_tensor_type_for_shape(shape: Shape, element: Type) -> ShapedType:
    return UnrankedTensorType.get(element) if shape is None else RankedTensorType.get(shape, element)


def get_shape_rank(value: Value) -> int:
    """Return the length of the `!tosa.shape` `value`."""
    assert isinstance(value.type, ShapeType)
    return value.type.rank


def get_first_static(*sizes: int) -> int:
    """Return the first of `sizes` that is static, or else DYNAMIC."""
    return next((size for size in sizes if size != DYNAMIC), DYNAMIC)


def get_constant_values(value: Value) -> list[int] | None:
    """Return the elements of a constant shape or integer tensor."""
    constant = get_dense_constant(value)
    return None if constant is None else constant.get_values()[: constant.type.num_elements]


def get_splat(value: Value) -> int | None:
    """Return the integer, or the bits of the float, that every element of the constant `value` holds."""
    constant = get_dense_constant(value)
    return constant.get_stored_values()[0] if constant is not None and constant.is_splat else None


def get_zero_point(value: Value, is_unsigned: bool = False) -> int | None:
    """Return the constant zero point `value`. A float gives 0 if it is zero, and otherwise -1."""
    number, element = get_splat(value), get_element(value)
    if number is not None and isinstance(element, FloatType):
        return 0 if element.format.is_zero(number) else -1
    if number is not None and is_unsigned and isinstance(element, IntegerType):
        return number % (1 << element.width)
    return number


def is_unsigned(type: Type) -> bool:
    return isinstance(type, IntegerType) and type.sign == "u"


def ignores_nan(op: Operation) -> bool:
    """Whether `op` computes on floats with `nan_mode = IGNORE`."""
    view = NanPropagating.match(op)
    return (
        view is not None
        and view.nan_mode is not PROPAGATE
        and isinstance(get_element(op.operands[0]), FloatType)
    )


def broadcast_shapes(shapes: Sequence[Sequence[int]]) -> list[int] | None:
    """Return the shape to which `shapes` broadcast, aligned at the last dimension; None if they conflict."""
    result = []
    for offset in range(max(map(len, shapes)), 0, -1):
        sizes = {shape[-offset] for shape in shapes if offset <= len(shape)} - {1}
        if len(sizes - {DYNAMIC}) > 1:
            return None
        result.append(max(sizes, default=1))
    return result
