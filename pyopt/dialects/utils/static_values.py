"""Conversions of static or dynamic indices to values, attributes and shapes."""

from collections.abc import Sequence

from pyopt.dialects.utils.constants import build_constant
from pyopt.ir.attributes import get_index_attr
from pyopt.ir.base import Attribute
from pyopt.ir.op_fold_result import (
    OpFoldResult,
    fold_index_list,
    get_constant_int,
    get_mixed_values,
    split_mixed_values,
)
from pyopt.ir.types import ShapedType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def to_fold_result(item: OpFoldResult) -> Value | Attribute:
    """Return `item` as the result of a fold."""
    return get_index_attr(item) if isinstance(item, int) else item


def materialize_index(rw: Rewriter, item: OpFoldResult) -> Value:
    """Return `item` if it is a value, otherwise a new `arith.constant` of index type."""
    return build_constant(rw, get_index_attr(item)) if isinstance(item, int) else item


def materialize_indices(rw: Rewriter, items: Sequence[OpFoldResult]) -> list[Value]:
    return [materialize_index(rw, item) for item in items]


def fold_dynamic_sizes(
    shape: Sequence[int], dynamic_sizes: Sequence[Value]
) -> tuple[list[int], list[Value]] | None:
    """Return `shape` and `dynamic_sizes` with the constant sizes made static, or None if there are none."""
    if all(size.constant is None for size in dynamic_sizes):
        return None
    static, dynamic = split_mixed_values(
        fold_index_list(get_mixed_values(shape, dynamic_sizes), non_negative=True)
    )
    return (static, dynamic) if len(dynamic) < len(dynamic_sizes) else None


def get_constant_dim_index(source: Value, index: Value) -> int | None:
    """Return the constant value of `index`, if it is a valid dimension of `source`."""
    dim, type = get_constant_int(index), source.type
    return dim if dim is not None and isinstance(type, ShapedType) and 0 <= dim < type.rank else None
