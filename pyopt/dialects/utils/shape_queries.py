"""Builders of the `dim` and `rank` ops of a tensor or memref, which load only the dialect of its type."""

from pyopt.dialects.utils.static_values import materialize_index
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.opdef import OpDef
from pyopt.ir.registry import get_op_def
from pyopt.ir.types import INDEX, BaseMemRefType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.rewriter import Rewriter


def _get_query_op(source: Value, mnemonic: str) -> OpDef[View]:
    return get_op_def(f"{'memref' if isinstance(source.type, BaseMemRefType) else 'tensor'}.{mnemonic}")


def create_dim(rw: Rewriter, source: Value, dim: OpFoldResult) -> Value:
    """Create the `tensor.dim` or `memref.dim` of dimension `dim` of `source`, without folding it."""
    return rw.create(_get_query_op(source, "dim"), [source, materialize_index(rw, dim)], [INDEX]).result


def create_or_fold_dim(rw: Rewriter, source: Value, dim: OpFoldResult) -> Value:
    """As `create_dim`, unless the op folds."""
    op = _get_query_op(source, "dim").create(rw.loc, [source, materialize_index(rw, dim)], [INDEX])
    return rw.insert_or_fold(op)[0]


def create_rank(rw: Rewriter, source: Value) -> Value:
    return rw.create(_get_query_op(source, "rank"), [source], [INDEX]).result
