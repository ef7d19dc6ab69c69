"""Patterns that remove structured ops which only copy a value onto itself."""

from pyopt.dialects.linalg import named, ops
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.linalg.views import Named
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.tensor.inference import can_cast
from pyopt.dialects.utils.shapes import is_sparse
from pyopt.ir.base import Type
from pyopt.ir.values import BlockArgument, Value
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.dialects.sparse_tensor.ops import CONVERT


@CANONICAL.on(named.COPY)
def erase_self_copy(copy: Named, rw: Rewriter) -> bool:
    if copy.inputs != copy.outputs:
        return False
    rw.replace(copy, copy.inputs[: len(copy.op.results)])
    return True


def _cast_or_convert(rw: Rewriter, value: Value, type: Type) -> Value:
    if value.type is not type and (is_sparse(value.type) or is_sparse(type)):
        return rw.create(CONVERT, [value], [type]).result
    return tensor.cast_if_needed(rw, value, type)


@CANONICAL.on(ops.GENERIC, ops.BROADCAST)
def forward_yielded_operands(view: LinalgOp, rw: Rewriter) -> bool:
    """Replace an op that has one indexing map and only yields block arguments with the matching operands."""
    op, body = view.op, view.body
    if body.first is not body.last or len(set(view.indexing_maps)) != 1:
        return False
    sources = [op.operands[v.index] for v in view.yielded if isinstance(v, BlockArgument) and v.block is body]
    if len(sources) != len(view.yielded):
        return False
    if view.is_on_buffers:
        if len(sources) != 1 or view.input_values != view.init_values:
            return False
        rw.erase(op)
        return True
    # A map such as (i) -> (i, i) leaves part of the init as it was.
    if not view.indexing_maps[0].is_permutation and sources != view.init_values:
        return False
    pairs = list(zip(sources, op.result_types, strict=True))
    if not all(can_cast(source.type, type) for source, type in pairs):
        return False
    rw.replace(op, [_cast_or_convert(rw, source, type) for source, type in pairs])
    return True
