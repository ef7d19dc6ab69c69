"""The static trip count of a loop."""

from pyopt.ir.enums import EnumAttr
from pyopt.ir.op_fold_result import OpFoldResult, get_constant_int
from pyopt.ir.types import bit_width
from pyopt.ir.values import Result
from pyopt.support.integers import ceil_divide


def _get_constant_bound(item: OpFoldResult, is_unsigned: bool) -> int | None:
    value = get_constant_int(item)
    if value is None or isinstance(item, int) or not is_unsigned:
        return value
    return value & ((1 << bit_width(item.type)) - 1)


def _compute_bound_difference(lower: OpFoldResult, upper: OpFoldResult, is_unsigned: bool) -> int | None:
    """Return `upper - lower` if both are constants, or if `upper` adds a constant to `lower` without
    wrapping.
    """
    if lower is upper:
        return 0
    first, last = _get_constant_bound(lower, is_unsigned), _get_constant_bound(upper, is_unsigned)
    if first is not None:
        return None if last is None else last - first
    if not isinstance(upper, Result) or upper.op.name != "arith.addi" or upper.op.operands[0] is not lower:
        return None
    flags = upper.op.get_attr("overflowFlags")
    if not isinstance(flags, EnumAttr) or not flags.value & flags.enum.cases["nuw" if is_unsigned else "nsw"]:
        return None
    return _get_constant_bound(upper.op.operands[1], is_unsigned)


def compute_trip_count(
    lower: OpFoldResult, upper: OpFoldResult, step: OpFoldResult, is_unsigned: bool = False
) -> int | None:
    """Return the constant trip count, or None if it is unknown. A non-positive `step` gives 0."""
    distance, stride = (
        _compute_bound_difference(lower, upper, is_unsigned),
        _get_constant_bound(step, is_unsigned),
    )
    if (distance is not None and distance <= 0) or (stride is not None and stride <= 0):
        return 0
    return None if distance is None or stride is None else ceil_divide(distance, stride)
