"""Indices that are either integers or values.

An op stores a list of them in two parts: an array in which `DYNAMIC` marks each value, and the values.
"""

from collections.abc import Sequence

from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.types import DYNAMIC, INDEX
from pyopt.ir.values import Value

type OpFoldResult = int | Value


def get_mixed_values(static: Sequence[int], dynamic: Sequence[Value]) -> list[OpFoldResult]:
    """Return `static` with each `DYNAMIC` replaced by the next value of `dynamic`."""
    items: list[OpFoldResult] = []
    dynamic_index = 0
    for entry in static:
        if entry == DYNAMIC:
            items.append(dynamic[dynamic_index])
            dynamic_index += 1
        else:
            items.append(entry)
    return items


def get_static_values(items: Sequence[OpFoldResult]) -> list[int]:
    return [item if isinstance(item, int) else DYNAMIC for item in items]


def get_dynamic_values(items: Sequence[OpFoldResult]) -> list[Value]:
    return [item for item in items if isinstance(item, Value)]


def split_mixed_values(items: Sequence[OpFoldResult]) -> tuple[list[int], list[Value]]:
    """Split `items` into static and dynamic lists; the inverse of `get_mixed_values`."""
    return get_static_values(items), get_dynamic_values(items)


def get_constant_int(item: OpFoldResult) -> int | None:
    """Return `item` if it is an integer, or the value of the constant op that defines it."""
    if isinstance(item, int):
        return item
    constant = item.constant
    return constant.value if isinstance(constant, IntegerAttr) else None


def fold_to_int(item: OpFoldResult) -> OpFoldResult:
    """Replace a constant value by its integer. A constant equal to `DYNAMIC` stays a value."""
    constant = get_constant_int(item)
    return item if constant is None or constant == DYNAMIC else constant


def fold_index_list(
    items: Sequence[OpFoldResult], non_negative: bool = False, non_zero: bool = False
) -> list[OpFoldResult]:
    """Apply `fold_to_int` to each item, unless `non_negative` or `non_zero` excludes its constant."""
    result: list[OpFoldResult] = []
    for item in items:
        known = fold_to_int(item)
        is_disallowed = isinstance(known, int) and ((non_negative and known < 0) or (non_zero and known == 0))
        result.append(item if is_disallowed else known)
    return result


def are_equal_indices(left: Sequence[OpFoldResult], right: Sequence[OpFoldResult]) -> bool:
    return fold_index_list(left) == fold_index_list(right)


def are_all_constant(items: Sequence[OpFoldResult], constant: int) -> bool:
    return all(get_constant_int(item) == constant for item in items)


def has_constant_index(values: list[Value]) -> bool:
    return any(value.type is INDEX and value.constant is not None for value in values)
