"""The attributes of the linalg dialect, and what its ops require of attributes and types."""

from collections.abc import Sequence
from typing import Final

from pyopt.ir.base import Attribute
from pyopt.ir.constraints import (
    ANY_MEMREF,
    RANKED_TENSOR,
    AttrConstraint,
    require_any_of,
    require_array_of,
    require_enum_attr,
)
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.enums import Enum
from pyopt.ir.types import I64, RankedTensorType
from pyopt.support.lifetime import register_cache

PARALLEL: Final = "parallel"
REDUCTION: Final = "reduction"

MEMOIZED_MAPS: Final = "linalg.memoized_indexing_maps"
"""Where mlir-opt caches a named op's maps. Only the generic form shows it; py-opt never relies on it."""

_UNARY: Final = "exp log abs ceil floor negf reciprocal round sqrt rsqrt square tanh erf"
_BINARY: Final = "add sub mul div div_unsigned max_signed min_signed max_unsigned min_unsigned powf"

UNARY_FN: Final = Enum("linalg.unary_fn", _UNARY, label="::mlir::linalg::UnaryFn", record="UnaryFnAttr")
BINARY_FN: Final = Enum("linalg.binary_fn", _BINARY, label="::mlir::linalg::BinaryFn", record="BinaryFnAttr")
TERNARY_FN: Final = Enum(
    "linalg.ternary_fn", "select", label="::mlir::linalg::TernaryFn", record="TernaryFnAttr"
)
ELEMENTWISE_KIND: Final = Enum(
    "linalg.elementwise_kind",
    f"{_UNARY} {_BINARY} select",
    label="::mlir::linalg::ElementwiseKind",
    record="ElementwiseKindAttr",
)
TYPE_FN: Final = Enum(
    "linalg.type_fn", "cast_signed cast_unsigned", label="::mlir::linalg::TypeFn", record="TypeFnAttr"
)
ITERATOR_TYPE: Final = Enum(
    "linalg.iterator_type",
    "parallel reduction",
    label="::mlir::utils::IteratorType",
    record="IteratorTypeEnum",
)
WINOGRAD_FMR: Final = Enum("linalg.fmr", "F_2_3 F_4_3 F_2_5")

CAST_SIGNED: Final = TYPE_FN.from_keyword("cast_signed")
CAST_UNSIGNED: Final = TYPE_FN.from_keyword("cast_unsigned")

TENSOR_OR_MEMREF: Final = require_any_of(ANY_MEMREF, RANKED_TENSOR)
CAST_ATTR: Final = require_enum_attr(TYPE_FN, "allowed 32-bit signless integer cases: 0, 1")
KIND_ATTR: Final = require_enum_attr(
    ELEMENTWISE_KIND,
    "allowed 32-bit signless integer cases: " + ", ".join(map(str, ELEMENTWISE_KIND.cases.values())),
)
ITERATORS_ATTR: Final = require_array_of(
    require_enum_attr(ITERATOR_TYPE, ""), "Iterator type should be an enum."
)


def create_steps_constraint(rank: int) -> AttrConstraint[DenseElementsAttr]:
    """Return the constraint on the strides or dilations of `rank` spatial dimensions."""
    return AttrConstraint(
        DenseElementsAttr,
        f"64-bit signless int elements attribute of shape [{rank}]",
        lambda attr: attr.type.element is I64 and attr.type.shape == (rank,),
    )


_STEPS_ATTRS: Final[dict[tuple[int, ...], DenseElementsAttr]] = register_cache({})
_STEPS: Final[dict[DenseElementsAttr, list[int]]] = register_cache({})


def get_steps_attr(steps: Sequence[int]) -> DenseElementsAttr:
    """Return the strides or dilations attribute with the values `steps`."""
    key = tuple(steps)
    if key not in _STEPS_ATTRS:
        _STEPS_ATTRS[key] = DenseElementsAttr.get(RankedTensorType.get([len(steps)], I64), steps)
    return _STEPS_ATTRS[key]


def get_steps(attr: Attribute | None) -> list[int]:
    """Return the values of the strides or dilations `attr`, or an empty list if it is absent."""
    if not isinstance(attr, DenseElementsAttr):
        return []
    if attr not in _STEPS:
        _STEPS[attr] = attr.get_values()
    return list(_STEPS[attr])
