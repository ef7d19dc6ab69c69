"""Size queries and slices of tensor or memref operands, for `Tiling` models."""

from collections.abc import Sequence

from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.utils.shape_queries import create_dim
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.mapping import clone_op
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.folding import fold_new_value
from pyopt.rewrite.rewriter import Rewriter


def build_dim(rw: Rewriter, source: Value, index: int) -> OpFoldResult:
    """Return the static size of dimension `index` of `source`, or else build a `dim` op
    without folding it.
    """
    size = get_shaped_type(source).shape[index]
    return create_dim(rw, source, index) if size == DYNAMIC else size


def build_folded_dim(rw: Rewriter, source: Value, index: int) -> OpFoldResult:
    """As `build_dim`, but fold the `dim` op where possible."""
    size = build_dim(rw, source, index)
    return size if isinstance(size, int) else fold_new_value(rw, size)


def build_folded_dims(rw: Rewriter, source: Value) -> list[OpFoldResult]:
    return [build_folded_dim(rw, source, index) for index in range(get_shaped_type(source).rank)]


def build_slice(rw: Rewriter, source: Value, parameters: SliceParameters) -> Value:
    if isinstance(source.type, MemRefType):
        from pyopt.dialects.memref.build import create_subview

        return create_subview(rw, source, parameters)
    return tensor.create_extract_slice(rw, source, parameters)


def clone_with_operands(
    rw: Rewriter, op: Operation, operands: Sequence[Value], inits: Sequence[Value]
) -> Operation:
    """Insert a clone of the destination-style `op` with `operands`. `inits` give the result types."""
    copy = clone_op(op)
    copy.set_operands(operands)
    for result, init in zip(copy.results, inits):
        result.type = init.type
    return rw.insert(copy)
