"""Staging: an op that would insert entries out of order produces a coordinate list, which is then sorted."""

from typing import Final

from pyopt.dialects.bufferization.ops import ALLOC_TENSOR, DEALLOC_TENSOR
from pyopt.dialects.bufferization.views import AllocTensor
from pyopt.dialects.func import ops as func
from pyopt.dialects.sparse_tensor import ops
from pyopt.dialects.sparse_tensor.build import create_load
from pyopt.dialects.sparse_tensor.encoding import Encoding, get_sparse_encoding
from pyopt.dialects.sparse_tensor.reencoding import get_coo_type
from pyopt.ir.elements import SparseElementsAttr
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

STAGING_PATTERNS: Final = PatternSet()


def _is_in_order_of(source: Value, destination: Encoding) -> bool:
    """Return whether the entries of `source` are stored in the order of the levels of `destination`."""
    encoding = get_sparse_encoding(source.type)
    if encoding is None:
        return destination.is_identity
    return encoding.is_all_ordered and encoding.dim_to_lvl is destination.dim_to_lvl


def _needs_sort(op: Operation) -> bool:
    encoding = get_sparse_encoding(op.result.type)
    if encoding is None or encoding.is_all_dense or not encoding.is_all_ordered:
        return False
    is_in_order = all(_is_in_order_of(operand, encoding) for operand in op.operands)
    if (concatenate := ops.CONCATENATE.match(op)) is not None:
        return not (is_in_order and encoding.is_identity and concatenate.dimension.value == 0)
    return not is_in_order and not isinstance(op.operands[0].constant, SparseElementsAttr)


@STAGING_PATTERNS.on(ops.CONVERT, ops.CONCATENATE)
def stage_with_sort(view: View, rw: Rewriter) -> bool:
    op = view.op
    if not _needs_sort(op):
        return False
    type = op.result.type
    unordered = rw.clone(op).result
    rw.set_type(unordered, get_coo_type(type, False))
    ordered = rw.build_value(
        ops.REORDER_COO, [get_coo_type(type, True)], source=unordered, algorithm="hybrid_quick_sort"
    )
    if ordered.type is type:
        rw.replace(op, ordered)
        return True
    converted = rw.build_value(ops.CONVERT, [type], source=ordered)
    rw.create(DEALLOC_TENSOR, [ordered])
    rw.replace(op, converted)
    return True


@STAGING_PATTERNS.on(ALLOC_TENSOR)
def finalize_escaping_allocation(allocation: AllocTensor, rw: Rewriter) -> bool:
    """An empty sparse tensor that only leaves its function is loaded, which makes its storage readable."""
    tensor = allocation.result
    users = tensor.users()
    if get_sparse_encoding(tensor.type) is None or allocation.copy is not None:
        return False
    if not all(user.kind in (func.RETURN, func.CALL, func.CALL_INDIRECT) for user in users):
        return False
    rw.move_after(allocation)
    loaded = create_load(rw, tensor, True)
    rw.replace_uses(tensor, loaded, except_in=loaded.defining_op)
    return True
