"""Deciding whether an allocation that a run leaves behind is a fault of the transformation."""

from collections.abc import Callable

from pyopt.interp.signatures import has_encoding
from pyopt.interp.trace import Trace
from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.types import TensorType


def _has_deallocation(trace: Trace) -> bool:
    return any(op.name.endswith(".dealloc") for function in trace.called_functions for op in function.walk())


def _has_type(trace: Trace, predicate: Callable[[Type], bool]) -> bool:
    ops = [op for function in trace.called_functions for op in function.walk()]
    return any(predicate(type) for op in ops for type in (*op.operand_types, *op.result_types))


def find_leak(expected: Trace, actual: Trace, is_deallocated: bool) -> Operation | None:
    """Return an op whose allocation `actual` should have freed, or None.

    Bufferization leaves its allocations to a later deallocation. So unless the IR `is_deallocated`, a leak
    counts only if `expected` has none, and the ops that free memory show that deallocation has run.
    """
    if is_deallocated or actual.leaked_op is None:
        return actual.leaked_op
    if expected.leaked_op is not None or _has_type(expected, has_encoding):
        return None
    if _has_type(expected, lambda type: isinstance(type, TensorType)):
        is_fault = _has_deallocation(actual) and not _has_deallocation(expected)
    else:
        is_fault = _has_deallocation(actual) or _has_deallocation(expected)
    return actual.leaked_op if is_fault else None
