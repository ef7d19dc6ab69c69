"""Patterns that make subviews, reshapes and byte views more static, and remove identity ones."""

from pyopt.dialects.memref import build, inference, ops, views
from pyopt.dialects.memref.casts import get_foldable_cast_source, get_ranked_cast_source
from pyopt.dialects.utils import shaped_patterns
from pyopt.dialects.utils.reassociation import ReassociativeReshape, compute_collapsed_shape
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.static_values import fold_dynamic_sizes
from pyopt.dialects.utils.strided_layout import has_identity_layout
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.op_fold_result import OpFoldResult, fold_index_list, get_static_values
from pyopt.ir.types import MemRefType, are_sizes_compatible
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter

CANONICAL.on(ops.COLLAPSE_SHAPE, ops.EXPAND_SHAPE)(shaped_patterns.merge_reshapes)
CANONICAL.on(ops.COLLAPSE_SHAPE)(shaped_patterns.compose_collapse_of_expand)
CANONICAL.on(ops.EXPAND_SHAPE)(shaped_patterns.compose_expand_of_collapse)


def _replace_reshape_source(
    rw: Rewriter,
    old: ReassociativeReshape,
    source: Value,
    type: MemRefType | None,
    shape: list[OpFoldResult] | None,
) -> bool:
    if type is None or not inference.can_cast(type, old.result_type):
        return False
    if type is old.result_type:
        rw.update(old, src=source)
    else:
        refined = shaped_patterns.build_reshape(rw, "memref", source, type, old.groups, shape)
        rw.replace(old, build.cast_if_needed(rw, refined, old.result_type))
    return True


@CANONICAL.on(ops.COLLAPSE_SHAPE)
def fold_memref_cast_into_collapse(collapse: views.CollapseShape, rw: Rewriter) -> bool:
    source = get_foldable_cast_source(collapse.src)
    if source is None:
        return False
    return _replace_reshape_source(
        rw, collapse, source, inference.infer_collapsed_type(get_memref_type(source), collapse.groups), None
    )


@CANONICAL.on(ops.EXPAND_SHAPE)
def fold_memref_cast_into_expand(expand: views.ExpandShape, rw: Rewriter) -> bool:
    """Fold the cast of the source into `expand`, if its constant output sizes match every static size of the
    cast's source.
    """
    source = get_foldable_cast_source(expand.src)
    if source is None:
        return False
    sizes, type = fold_index_list(expand.mixed_output_shape, non_negative=True), get_memref_type(source)
    shape = get_static_values(sizes)
    if compute_collapsed_shape(shape, expand.groups) != list(type.shape):
        return False
    return _replace_reshape_source(
        rw, expand, source, inference.infer_expanded_type(type, shape, expand.groups), sizes
    )


def _rebuild_subview(rw: Rewriter, old: views.SubView, source: Value, parameters: SliceParameters) -> bool:
    type, dropped = get_memref_type(source), inference.get_dropped_dims(old)
    if parameters.format_out_of_bounds_error(type.shape) or not inference.can_cast(
        inference.infer_subview_type(type, parameters, dropped), old.result.type
    ):
        return False
    rw.replace(
        old, build.cast_if_needed(rw, build.create_subview(rw, source, parameters, dropped), old.result.type)
    )
    return True


@CANONICAL.on(ops.SUBVIEW)
def fold_constant_subview_operands(subview: views.SubView, rw: Rewriter) -> bool:
    parameters = (
        subview.slice_parameters.with_constants(zero_strides=False) if subview.has_constant_operand else None
    )
    return parameters is not None and _rebuild_subview(rw, subview, subview.source, parameters)


@CANONICAL.on(ops.SUBVIEW)
def fold_cast_into_subview(subview: views.SubView, rw: Rewriter) -> bool:
    source = get_foldable_cast_source(subview.source)
    return (
        source is not None
        and not subview.has_constant_operand
        and _rebuild_subview(rw, subview, source, subview.slice_parameters)
    )


@CANONICAL.on(ops.SUBVIEW)
def remove_identity_subview(subview: views.SubView, rw: Rewriter) -> bool:
    source, type = get_memref_type(subview.source), get_memref_type(subview.result)
    if not are_sizes_compatible(source.shape, type.shape) or not subview.slice_parameters.is_full_slice(
        source.shape
    ):
        return False
    rw.replace(subview, build.cast_if_needed(rw, subview.source, type))
    return True


@CANONICAL.on(ops.VIEW)
def fold_constant_view_sizes(view: views.ByteView, rw: Rewriter) -> bool:
    type = get_memref_type(view.result)
    refined_shape = fold_dynamic_sizes(type.shape, view.sizes)
    if refined_shape is None:
        return False
    refined = rw.create(
        ops.VIEW, [view.source, view.byte_shift, *refined_shape[1]], [type.with_shape(refined_shape[0])]
    )
    rw.replace(view, build.cast_if_needed(rw, refined.result, type))
    return True


@CANONICAL.on(ops.VIEW)
def fold_cast_into_view(view: views.ByteView, rw: Rewriter) -> bool:
    source = get_ranked_cast_source(view.source)
    if source is None or not has_identity_layout(get_memref_type(source)):
        return False
    rw.replace(view, rw.create(ops.VIEW, [source, *view.op.operands[1:]], [view.result.type]))
    return True
