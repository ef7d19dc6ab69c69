"""The number of ops that unrolling may still create in the current run of a pipeline."""

from contextvars import ContextVar
from typing import Final

from pyopt.support.limits import MAX_UNROLLED_OPS

_REMAINING_OPS: Final = ContextVar("remaining_ops", default=MAX_UNROLLED_OPS)


def reset_op_budget() -> None:
    """Restore the full budget. The pass manager calls this at the start of each run."""
    _REMAINING_OPS.set(MAX_UNROLLED_OPS)


def get_remaining_op_budget() -> int:
    return _REMAINING_OPS.get()


def consume_op_budget(op_count: int) -> bool:
    """Deduct `op_count` from the budget. Return False, and deduct nothing, if fewer ops remain."""
    remaining_ops = _REMAINING_OPS.get() - op_count
    if remaining_ops < 0:
        return False
    _REMAINING_OPS.set(remaining_ops)
    return True
