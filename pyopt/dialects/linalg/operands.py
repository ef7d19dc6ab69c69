"""Queries on the operands of a structured op."""

from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.types import MemRefType, RankedTensorType


def get_init_range(op: Operation) -> tuple[int, int]:
    """Return the start and stop index of the inits of `op`, which are its last operand group."""
    return op.kind.schema.operands[-1].get_span(op)


def get_indexed_shape(type: Type) -> tuple[int, ...]:
    """Return the shape that an indexing map indexes: empty unless `type` is a ranked tensor or memref."""
    return type.shape if isinstance(type, (RankedTensorType, MemRefType)) else ()


def get_argument_type(type: Type) -> Type:
    """Return the type of the block argument for an operand of `type`."""
    return type.element if isinstance(type, (RankedTensorType, MemRefType)) else type
