"""Patterns that replace an op on `tensor.empty` operands by one `tensor.empty`."""

from pyopt.dialects.tensor import build, ops
from pyopt.dialects.tensor.reify_shapes import reify_result_shape
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.ir.types import RankedTensorType
from pyopt.ir.view import View
from pyopt.rewrite.patterns import CANONICAL, PatternSet
from pyopt.rewrite.rewriter import Rewriter


@CANONICAL.on_named("tensor.collapse_shape", "tensor.expand_shape")
def fold_op_of_empty(view: View, rw: Rewriter) -> bool:
    """Replace a reshape, slice or concatenation of `tensor.empty` by one `tensor.empty` of
    the result shape.
    """
    op = view.op
    for operand in op.operands:
        if isinstance(operand.type, RankedTensorType) and ops.EMPTY.defining(operand) is None:
            return False
    sizes, type = reify_result_shape(rw, op.result), get_tensor_type(op.result)
    if sizes is None:
        return False
    rw.replace(op, build.create_empty(rw, sizes, type.element, type.encoding))
    return True


def _fold_op_of_single_use_empty(view: View, rw: Rewriter) -> bool:
    return view.op.operands[0].has_one_use and fold_op_of_empty(view, rw)


def create_empty_tensor_patterns(single_use_only: bool) -> PatternSet:
    """Return the patterns that fold `tensor.empty`. With `single_use_only`, reshapes and slices fold only a
    single-use operand.
    """
    patterns = PatternSet()
    on_views = patterns.on_named("tensor.collapse_shape", "tensor.expand_shape", "tensor.extract_slice")
    on_views(_fold_op_of_single_use_empty if single_use_only else fold_op_of_empty)
    patterns.on_named("tensor.concat")(fold_op_of_empty)
    return patterns
