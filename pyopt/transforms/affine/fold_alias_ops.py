"""Folding subview, expand_shape and collapse_shape into the affine loads and stores that use them."""

from typing import Final

from pyopt.dialects.affine import ops
from pyopt.dialects.affine.compose import make_composed_folded_apply
from pyopt.dialects.affine.scopes import is_top_level, is_valid_dim, is_valid_symbol
from pyopt.dialects.affine.views import AffineMapOp
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.memref.source_indices import resolve_source_indices

FOLD_AFFINE_ALIAS_OPS: Final = PatternSet()


@FOLD_AFFINE_ALIAS_OPS.on(ops.LOAD, ops.STORE)
def fold_view_into_affine_access(access: AffineMapOp, rw: Rewriter) -> bool:
    view = access.op.operands[access.op.kind is ops.STORE].defining_op
    if view is None or view.kind not in (memref.SUBVIEW, memref.EXPAND_SHAPE, memref.COLLAPSE_SHAPE):
        return False
    parameters = view.operands[1:]
    if view.kind is memref.COLLAPSE_SHAPE and not _has_symbolic_sizes(view.operands[0]):
        return rw.notify_match_failure(access, f"the sizes of the source of '{view.name}' are not symbols")
    if not all(is_valid_symbol(value) or _is_offset_dim(view, value) for value in parameters):
        return rw.notify_match_failure(
            access, f"an operand of '{view.name}' is not a valid dimension or symbol"
        )
    subscripts = access.value_map
    indices = [
        materialize_index(
            rw, make_composed_folded_apply(rw, subscripts.map.with_results([result]), subscripts.operands)
        )
        for result in subscripts.map.results
    ]
    indices = resolve_source_indices(rw, view, indices, is_in_bounds=True)
    rw.update(access, memref=view.operands[0], indices=indices, map=AffineMap.get_identity(len(indices)))
    return True


def _has_symbolic_sizes(source: Value) -> bool:
    return get_memref_type(source).is_static or is_top_level(source)


def _is_offset_dim(view: Operation, value: Value) -> bool:
    """Return whether `value` is a size of the subview `view`, or an offset that is a valid dimension."""
    subview = memref.SUBVIEW.match(view)
    return (
        subview is not None
        and value not in subview.strides
        and (value not in subview.offsets or is_valid_dim(value))
    )
