"""The folds of the linalg dialect."""

from pyopt.dialects.linalg import composite, named, ops, pack
from pyopt.dialects.linalg.pack import Pack, PackLike
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.linalg.verify import can_use_operands
from pyopt.dialects.linalg.views import Index, Transpose
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.ir.attributes import get_index_attr
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.values import Result
from pyopt.ir.view import View
from pyopt.rewrite.patterns import FOLDS, Folded


@FOLDS.on(ops.GENERIC, ops.CONTRACT, ops.ELEMENTWISE, composite.SOFTMAX, *named.KINDS)
def fold_memref_casts(view: View) -> Folded:
    for operand in view.op.operands:
        if isinstance(operand, Result) and operand.op.kind.name == "memref.cast":
            from pyopt.dialects.memref.casts import fold_operand_casts, get_ranked_cast_source

            sources = [get_ranked_cast_source(value) or value for value in view.op.operands]
            if isinstance(view, LinalgOp) and not can_use_operands(view, sources):
                return None
            return fold_operand_casts(view)
    return None


@FOLDS.on(ops.INDEX)
def fold_index_of_unit_loop(index: Index) -> Folded:
    parent = LinalgOp.match(index.op.parent_op)
    return (
        get_index_attr(0)
        if parent is not None and parent.get_static_loop_ranges()[index.dim.value] == 1
        else None
    )


@FOLDS.on(ops.TRANSPOSE)
def fold_identity_transpose(transpose: Transpose) -> Folded:
    permutation = list(transpose.permutation.values)
    is_identity = permutation == sorted(permutation) and transpose.op.result_types == [transpose.input.type]
    return transpose.input if is_identity else None


@FOLDS.on(pack.PACK, pack.UNPACK)
def fold_pack_like_of_splat(view: PackLike) -> Folded:
    source, type = view.source.constant, get_tensor_type(view.result)
    if not isinstance(source, DenseElementsAttr) or not source.is_splat or not type.is_static:
        return None
    padding = view.padding_value if isinstance(view, Pack) and not view.has_only_full_tiles else None
    if source.type.element is not type.element or (
        padding is not None and padding.constant is not source.splat
    ):
        return None
    return source.reshape(type)
