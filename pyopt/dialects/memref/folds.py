"""The folds of the memref ops."""

from pyopt.dialects.memref import ops, views
from pyopt.dialects.memref.build import find_known_size
from pyopt.dialects.memref.casts import fold_operand_casts, get_foldable_cast_source, get_ranked_cast_source
from pyopt.dialects.memref.inference import can_cast
from pyopt.dialects.utils.shaped_patterns import fold_identity_cast, fold_rank, fold_reshape
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.static_values import get_constant_dim_index, to_fold_result
from pyopt.dialects.utils.strided_layout import get_strided_layout
from pyopt.ir.types import DYNAMIC, MemRefType, are_shapes_compatible
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import FOLDS, IN_PLACE, Folded

FOLDS.on(ops.RANK)(fold_rank)
FOLDS.on(ops.COLLAPSE_SHAPE, ops.EXPAND_SHAPE)(fold_reshape)


def _set_source(view: View, source: Value) -> Folded:
    view.op.set_operand(0, source)
    return IN_PLACE


@FOLDS.on(ops.ATOMIC_RMW, ops.DEALLOC, ops.DMA_START, ops.DMA_WAIT, ops.LOAD, ops.PREFETCH)
def fold_access(view: View) -> Folded:
    return fold_operand_casts(view)


@FOLDS.on(ops.STORE)
def fold_store(store: views.Store) -> Folded:
    return fold_operand_casts(store, excluded_index=0)


@FOLDS.on(ops.COPY)
def fold_copy(copy: views.Copy) -> Folded:
    operands = [get_foldable_cast_source(operand) or operand for operand in copy.op.operands]
    if operands == copy.op.operands or not are_shapes_compatible(operands[0].type, operands[1].type):
        return None
    copy.op.set_operands(operands)
    return IN_PLACE


@FOLDS.on(ops.DIM)
def fold_dim(dim: views.Dim) -> Folded:
    index = get_constant_dim_index(dim.source, dim.index)
    if index is None:
        return None
    size = find_known_size(dim.source, index)
    return fold_operand_casts(dim) if size is None else to_fold_result(size)


@FOLDS.on(ops.ASSUME_ALIGNMENT)
def fold_assume_alignment(assume: views.AssumeAlignment) -> Folded:
    producer_view = ops.ASSUME_ALIGNMENT.defining(assume.memref)
    return (
        assume.memref if producer_view is not None and producer_view.alignment is assume.alignment else None
    )


@FOLDS.on(ops.CAST)
def fold_cast(cast: views.Cast) -> Folded:
    source = get_ranked_cast_source(cast.source)
    if source is not None and can_cast(source.type, cast.result.type):
        return source if source.type is cast.result.type else _set_source(cast, source)
    return fold_identity_cast(cast)


@FOLDS.on(ops.MEMORY_SPACE_CAST)
def fold_memory_space_cast(cast: views.Cast) -> Folded:
    producer_view = ops.MEMORY_SPACE_CAST.defining(cast.source)
    return fold_identity_cast(cast) if producer_view is None else _set_source(cast, producer_view.source)


def _is_fully_static(type: MemRefType) -> bool:
    layout = get_strided_layout(type)
    return type.is_static and layout.offset != DYNAMIC and DYNAMIC not in layout.strides


@FOLDS.on(ops.REINTERPRET_CAST)
def fold_reinterpret_cast(cast: views.ReinterpretCast) -> Folded:
    """Skip producers that preserve the base allocation of `cast.source`, and fold a static identity cast."""
    producer, subview = cast.source.defining_op, ops.SUBVIEW.defining(cast.source)
    if producer is not None and producer.kind in (ops.REINTERPRET_CAST, ops.CAST):
        return _set_source(cast, producer.operands[0])
    if subview is not None and subview.slice_parameters.has_zero_offsets:
        return _set_source(cast, subview.source)
    type = get_memref_type(cast.result)
    return (
        fold_identity_cast(cast) if _is_fully_static(type) and get_strided_layout(type).offset == 0 else None
    )


@FOLDS.on(ops.SUBVIEW)
def fold_subview(subview: views.SubView) -> Folded:
    source, type = subview.source, get_memref_type(subview.result)
    if source.type is not type:
        return None
    if _is_fully_static(type):
        return source
    producer_view, parameters = ops.SUBVIEW.defining(source), subview.slice_parameters
    if (
        producer_view is not None
        and parameters.has_zero_offsets
        and parameters.has_unit_strides
        and producer_view.mixed_sizes == parameters.sizes
    ):
        return source
    return None


@FOLDS.on(ops.TRANSPOSE)
def fold_transpose(transpose: views.Transpose) -> Folded:
    if transpose.permutation.is_identity and transpose.source.type is transpose.result.type:
        return transpose.source
    producer_view = ops.TRANSPOSE.defining(transpose.source)
    if producer_view is None:
        return None
    transpose.op.set_attr("permutation", transpose.permutation.compose(producer_view.permutation))
    return _set_source(transpose, producer_view.source)


@FOLDS.on(ops.VIEW)
def fold_view(view: views.ByteView) -> Folded:
    return (
        fold_identity_cast(view)
        if get_memref_type(view.result).is_static and view.byte_shift.as_int == 0
        else None
    )
