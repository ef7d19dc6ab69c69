"""Translating the indices of an element of a memref view into indices of the view's source."""

from collections.abc import Sequence

from pyopt.dialects.affine import ops as affine
from pyopt.dialects.affine.compose import make_composed_folded_apply
from pyopt.dialects.affine.ops import get_basis_fields
from pyopt.dialects.memref import ops, views
from pyopt.dialects.memref.build import create_strided_metadata
from pyopt.dialects.memref.inference import get_dropped_dims
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.static_values import materialize_index, materialize_indices
from pyopt.ir.affine.expr import get_symbol_expr
from pyopt.ir.attributes import TRUE
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, INDEX
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def resolve_source_indices(
    rw: Rewriter, view: Operation, indices: Sequence[Value], is_in_bounds: bool
) -> list[Value]:
    """Build the indices into the source of `view`, a subview, expand_shape or collapse_shape op.

    `is_in_bounds` states that each of `indices` is within its dimension.
    """
    if (subview := ops.SUBVIEW.match(view)) is not None:
        return materialize_indices(rw, resolve_subview_indices(rw, subview, indices))
    if (expand := ops.EXPAND_SHAPE.match(view)) is not None:
        return _resolve_expanded_indices(rw, expand, indices, is_in_bounds)
    return _resolve_collapsed_indices(rw, ops.COLLAPSE_SHAPE.get_view(view), indices)


def resolve_subview_indices(
    rw: Rewriter, subview: views.SubView, indices: Sequence[OpFoldResult]
) -> list[OpFoldResult]:
    """Build `offset + index * stride` for each dimension of the source of `subview`."""
    expr = get_symbol_expr(0) + get_symbol_expr(1) * get_symbol_expr(2)
    dropped, remaining = get_dropped_dims(subview), iter(indices)
    return [
        make_composed_folded_apply(rw, expr, [offset, 0 if dim in dropped else next(remaining), stride])
        for dim, (offset, stride) in enumerate(zip(subview.mixed_offsets, subview.mixed_strides))
    ]


def _resolve_expanded_indices(
    rw: Rewriter, expand: views.ExpandShape, indices: Sequence[Value], is_in_bounds: bool
) -> list[Value]:
    sizes = expand.mixed_output_shape
    return [
        indices[group[0]]
        if len(group) == 1
        else rw.build_value(
            affine.LINEARIZE,
            [INDEX],
            multi_index=[indices[dim] for dim in group],
            disjoint=TRUE if is_in_bounds else None,
            **get_basis_fields([sizes[dim] for dim in group]),
        )
        for group in expand.groups
    ]


def _resolve_collapsed_indices(
    rw: Rewriter, collapse: views.CollapseShape, indices: Sequence[Value]
) -> list[Value]:
    type = get_memref_type(collapse.src)
    if not indices:
        return [materialize_index(rw, 0)] * type.rank
    sizes: list[OpFoldResult] = list(type.shape)
    if not type.is_static:
        metadata = create_strided_metadata(rw, collapse.src)
        sizes = [value if size == DYNAMIC else size for size, value in zip(type.shape, metadata.sizes)]
    source_indices: list[Value] = []
    for index, group in zip(indices, collapse.groups):
        if len(group) == 1:
            source_indices.append(index)
        else:
            fields = get_basis_fields([sizes[dim] for dim in group])
            split = rw.build(affine.DELINEARIZE, [INDEX] * len(group), linear_index=index, **fields)
            source_indices += split.multi_index
    return source_indices
