"""Whether an op computes on tensors or on buffers."""

from pyopt.ir.operation import Operation
from pyopt.ir.types import BaseMemRefType, TensorType


def _has_tensor_operand(op: Operation) -> bool:
    return any(isinstance(operand.type, TensorType) for operand in op.operands)


def _has_buffer_operand(op: Operation) -> bool:
    return any(isinstance(operand.type, BaseMemRefType) for operand in op.operands)


def is_on_tensors(op: Operation) -> bool:
    """Return whether `op` has a tensor operand and no memref."""
    return _has_tensor_operand(op) and not _has_buffer_operand(op)


def is_on_buffers(op: Operation) -> bool:
    """Return whether `op` has a memref operand and no tensor."""
    return _has_buffer_operand(op) and not _has_tensor_operand(op)
