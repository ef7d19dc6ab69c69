"""The constraints on the operands, results and attributes of tosa ops."""

from collections.abc import Callable
from typing import Final

from pyopt.dialects.quant.types import QuantizedType
from pyopt.dialects.tosa.types import BLOCK_SIZE, NAN_MODE, RESIZE_MODE, ROUNDING_MODE, MXInt8Type, ShapeType
from pyopt.ir.attributes import DenseArrayAttr, FloatAttr, IntegerAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.constraints import (
    ANY_FLOAT,
    DENSE_I64_ARRAY_ATTR,
    I1_TYPE,
    I32_TYPE,
    I64_TYPE,
    AttrConstraint,
    TypeConstraint,
    require_any_of,
    require_enum_attr,
    require_type,
    require_type_attr,
)
from pyopt.ir.elements import DenseElementsAttr, ElementsAttr
from pyopt.ir.types import F16, F32, I8, I16, I32, INDEX, FloatType, IntegerType, TensorType, VectorType


def _require_tensor(
    label: str, element: TypeConstraint, has_shape: Callable[[TensorType], bool] = lambda _: True
) -> TypeConstraint:
    """Return a constraint for tensors of `element` that satisfy `has_shape` and have no size of 0."""

    def is_satisfied(type: Type) -> bool:
        if not isinstance(type, TensorType):
            return False
        return 0 not in type.shape and has_shape(type) and element.is_satisfied_by(type.element)

    return TypeConstraint(f"{label} of {element.description} values", is_satisfied)


def _require_any_rank(element: TypeConstraint) -> TypeConstraint:
    return _require_tensor("tosa-conformant tensor", element)


def _require_unranked(element: TypeConstraint) -> TypeConstraint:
    return _require_tensor("tosa-conformant unranked tensor", element, lambda type: not type.has_rank)


def _require_rank(element: TypeConstraint, rank: int) -> TypeConstraint:
    return _require_tensor(f"{rank}D tensor", element, lambda type: type.rank == rank)


def _require_rank_or_unranked(element: TypeConstraint, rank: int) -> TypeConstraint:
    return require_any_of(_require_unranked(element), _require_rank(element, rank))


def _require_nonzero_rank(element: TypeConstraint) -> TypeConstraint:
    constraint = _require_tensor("", element, lambda type: type.rank > 0 or not type.has_rank)
    return constraint.with_description("tosa-conformant tensor of at least rank 1")


def _require_scalar(element: TypeConstraint, ranked_element: TypeConstraint | None = None) -> TypeConstraint:
    ranked = _require_tensor(
        "tosa-conformant scalar tensor", ranked_element or element, lambda type: type.shape == (1,)
    )
    return require_any_of(_require_unranked(element), ranked)


def _require_like(element: TypeConstraint, description: str) -> TypeConstraint:
    vector = TypeConstraint(
        "", lambda type: isinstance(type, VectorType) and element.is_satisfied_by(type.element)
    )
    return require_any_of(element, vector, _require_any_rank(element)).with_description(description)


def _require_shape(rank: int) -> TypeConstraint:
    return TypeConstraint(f"Tosa shape type of rank {rank}", lambda type: type is ShapeType.get(rank))


def require_i64_array(length: int) -> AttrConstraint[DenseArrayAttr]:
    """Return a constraint for `array<i64: ...>` with `length` elements."""
    return DENSE_I64_ARRAY_ATTR.with_predicate(
        f"with exactly {length} elements", lambda attr: len(attr.values) == length
    )


def _is_number(type: Type) -> bool:
    if isinstance(type, QuantizedType):
        return type.width in (4, 8, 16, 32)
    return _INT_OR_FLOAT.is_satisfied_by(type) or isinstance(type, MXInt8Type)


def _is_microscaling_number(type: Type) -> bool:
    if isinstance(type, FloatType):
        return type.format.name in ("f8E4M3FN", "f8E5M2", "f4E2M1FN", "f6E2M3FN", "f6E3M2FN")
    return isinstance(type, MXInt8Type)


_I8: Final = require_type(I8, "8-bit signless integer")
_INT: Final = TypeConstraint(
    "unsigned integer or signless integer", lambda type: isinstance(type, IntegerType) and type.sign != "s"
)
_INT_OR_FLOAT: Final = require_any_of(_INT, ANY_FLOAT)
_I32_OR_I64: Final = require_any_of(I32_TYPE, I64_TYPE)
_NUMBER: Final = TypeConstraint("number", _is_number)
_MX_DATA: Final = TypeConstraint("micro-scaling format number", _is_microscaling_number)
_MX_SCALE: Final = require_type(FloatType.get("f8E8M0FNU"), "micro-scaling format scale number")

TENSOR: Final = _require_any_rank(_NUMBER)
BOOL_TENSOR: Final = _require_any_rank(I1_TYPE)
FLOAT_TENSOR: Final = _require_any_rank(ANY_FLOAT)
WIDE_INT_TENSOR: Final = _require_any_rank(_I32_OR_I64)
TENSOR_1D, TENSOR_3D, TENSOR_4D, TENSOR_5D = (
    _require_rank_or_unranked(_NUMBER, rank).with_description(f"{rank}-d tosa-conformant tensor")
    for rank in (1, 3, 4, 5)
)
TENSOR_AT_LEAST_1D: Final = _require_nonzero_rank(_NUMBER)
INDICES: Final = require_any_of(_require_unranked(_NUMBER), _require_rank(_I32_OR_I64, 2))
SCALAR: Final = _require_scalar(_INT_OR_FLOAT, _NUMBER)
SCALAR_I8: Final = _require_scalar(_I8)
SCALAR_I32: Final = _require_scalar(I32_TYPE)
ZERO_POINT: Final = _require_scalar(_INT_OR_FLOAT)
MULTIPLIERS: Final = _require_rank(require_any_of(require_type(I16, "16-bit signless integer"), I32_TYPE), 1)
SHIFTS: Final = _require_rank(_I8, 1)
MX_DATA: Final = _require_nonzero_rank(_MX_DATA)
MX_SCALE: Final = _require_nonzero_rank(_MX_SCALE)
MX_DATA_3D: Final = _require_rank_or_unranked(_MX_DATA, 3)
MX_SCALE_3D: Final = _require_rank_or_unranked(_MX_SCALE, 3)
INT_LIKE: Final = _require_like(_INT, "signless-integer-like")
I8_LIKE: Final = _require_like(_I8, "signless-integer-8-bit-like")
SHAPE: Final = TypeConstraint(
    "Shape with static rank and Index element type", lambda type: isinstance(type, ShapeType)
)
SHAPE_2: Final = _require_shape(2)
SHAPE_4: Final = _require_shape(4)

NAN_MODE_ATTR: Final = require_enum_attr(NAN_MODE, "Supported NaN propagation strategies")
RESIZE_MODE_ATTR: Final = require_enum_attr(RESIZE_MODE, "Supported resize/upsampling strategies")
ROUNDING_MODE_ATTR: Final = require_enum_attr(ROUNDING_MODE, "Supported rounding modes")
BLOCK_SIZE_ATTR: Final = require_enum_attr(BLOCK_SIZE, "Block size for the block_scaled formats")
ACCUMULATOR_TYPE_ATTR: Final = require_type_attr(
    TypeConstraint("", lambda type: type in (I32, IntegerType.get(48), F16, F32)),
    "type attribute of 32-bit signless integer or 48-bit signless integer or 16-bit float or 32-bit float",
)
NUMBER_ATTR: Final = AttrConstraint(
    Attribute,
    "arbitrary integer attribute or arbitrary float attribute",
    lambda attr: isinstance(attr, (IntegerAttr, FloatAttr)),
)
ELEMENTS_ATTR: Final = AttrConstraint(ElementsAttr, "constant vector/tensor attribute")
INDEX_ELEMENTS_ATTR: Final = AttrConstraint(
    DenseElementsAttr, "index elements attribute", lambda attr: attr.type.element is INDEX
)
