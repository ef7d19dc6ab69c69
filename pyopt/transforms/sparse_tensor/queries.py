"""Questions about values that several stages of the sparse compiler ask."""

from typing import Final

from pyopt.dialects.utils.constants import is_zero_attr
from pyopt.ir.values import Value

ALLOCATIONS: Final = ("tensor.empty", "bufferization.alloc_tensor")


def is_empty_allocation(tensor: Value) -> bool:
    """Return whether `tensor` is a new tensor without contents."""
    op = tensor.defining_op
    return op is not None and op.name in ALLOCATIONS and tensor.type not in op.operand_types


def is_zero_constant(value: Value | None) -> bool:
    """Return whether `value` is a constant zero: a scalar, a complex number or a splat."""
    return value is not None and is_zero_attr(value.constant)
