"""Folding subview, expand_shape and collapse_shape into the loads and stores that use them."""

from typing import Final

from pyopt.dialects.memref import ops, views
from pyopt.dialects.memref.inference import get_dropped_dims
from pyopt.dialects.utils.reassociation import ReassociativeReshape
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.strided_layout import has_unit_last_stride
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.affine.expr import get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import TRUE
from pyopt.ir.op_fold_result import get_constant_int
from pyopt.ir.operation import Operation
from pyopt.ir.types import MemRefType, VectorType
from pyopt.ir.view import View
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.memref.source_indices import resolve_source_indices, resolve_subview_indices
lazy from pyopt.dialects.vector.views import Transfer

FOLD_ALIAS_OPS: Final = PatternSet()

_MEMREF_FIELDS: Final = ("memref", "base")


def _find_view(op: Operation) -> tuple[int, Operation] | None:
    """Return the index of the memref operand of `op`, and the foldable view op that defines it."""
    index = next(field.index for field in op.kind.schema.operands if field.name in _MEMREF_FIELDS)
    view = op.operands[index].defining_op
    if view is None or view.kind not in (ops.SUBVIEW, ops.EXPAND_SHAPE, ops.COLLAPSE_SHAPE):
        return None
    return index, view


def _access_source(rw: Rewriter, op: Operation, index: int, view: Operation, is_in_bounds: bool) -> bool:
    """Make `op`, whose operand `index` is the result of `view` and precedes its indices, use the source."""
    memref_field, indices_field = op.kind.schema.operands[index : index + 2]
    indices = resolve_source_indices(rw, view, indices_field.get_values(op), is_in_bounds)
    rw.update(op, **{memref_field.name: view.operands[0], indices_field.name: indices})
    return True


def _get_source_dims(view: Operation) -> list[int | None]:
    """Return, for each result dimension of `view`, the source dimension that has the same stride, if any."""
    if (subview := ops.SUBVIEW.match(view)) is not None:
        dropped = get_dropped_dims(subview)
        strides = enumerate(subview.mixed_strides)
        return [
            dim if get_constant_int(stride) == 1 else None for dim, stride in strides if dim not in dropped
        ]
    reshape = ReassociativeReshape.match(view)
    assert reshape is not None
    if view.kind is ops.COLLAPSE_SHAPE:
        return [group[-1] for group in reshape.groups]
    dims: list[int | None] = [None] * get_memref_type(view.result).rank
    for source_dim, group in enumerate(reshape.groups):
        dims[group[-1]] = source_dim
    return dims


def _preserves_minor_dims(view: Operation, count: int) -> bool:
    """Return whether the last `count` dimensions of the result of `view` are the last ones of its source."""
    source_rank = get_memref_type(view.operands[0]).rank
    minor_dims = _get_source_dims(view)[::-1][:count]
    return all(dim == source_rank - 1 - position for position, dim in enumerate(minor_dims))


def _stays_in_source_rows(op: Operation, index: int, type: VectorType) -> bool:
    """Return whether an access of `type` to a collapsed memref, operand `index` of `op`, fits its source."""
    collapse = ops.COLLAPSE_SHAPE.defining(op.operands[index])
    assert collapse is not None
    indices = op.kind.schema.operands[index + 1].get_values(op)
    for group, start, size in zip(reversed(collapse.groups), reversed(indices), reversed(type.shape)):
        row_size, offset = collapse.src_type.shape[group[-1]], start.as_int
        fits = size == 1 or (offset is not None and row_size > 0 and offset % row_size + size <= row_size)
        if len(group) > 1 and (type.is_scalable or not fits):
            return False
    return True


@FOLD_ALIAS_OPS.on(ops.LOAD, ops.STORE)
def fold_view_into_scalar_access(access: View, rw: Rewriter) -> bool:
    found = _find_view(access.op)
    return found is not None and _access_source(rw, access.op, *found, is_in_bounds=True)


@FOLD_ALIAS_OPS.on_named("gpu.subgroup_mma_load_matrix", "gpu.subgroup_mma_store_matrix")
def fold_subview_into_matrix_access(access: View, rw: Rewriter) -> bool:
    found = _find_view(access.op)
    if (
        found is None
        or found[1].kind is not ops.SUBVIEW
        or not has_unit_last_stride(get_memref_type(found[1].operands[0]))
    ):
        return False
    return _access_source(rw, access.op, *found, is_in_bounds=True)


@FOLD_ALIAS_OPS.on_named("vector.load", "vector.store", "vector.maskedload", "vector.maskedstore")
def fold_view_into_vector_access(access: View, rw: Rewriter) -> bool:
    op = access.op
    found = _find_view(op)
    if found is None:
        return False
    index, view = found
    vector_type = next(type for type in op.result_types + op.operand_types if isinstance(type, VectorType))
    rank = vector_type.rank
    source_type = get_memref_type(view.operands[0])
    if isinstance(source_type.element, VectorType):
        rank = 0
    if not _preserves_minor_dims(view, rank) or not has_unit_last_stride(source_type):
        return rw.notify_match_failure(op, f"'{view.name}' changes the dimensions that the vector spans")
    if view.kind is ops.COLLAPSE_SHAPE and rank and not _stays_in_source_rows(op, index, vector_type):
        return rw.notify_match_failure(op, "the vector may span several rows of the collapsed source")
    return _access_source(rw, op, index, view, is_in_bounds=False)


@FOLD_ALIAS_OPS.on_named("vector.transfer_read", "vector.transfer_write")
def fold_view_into_transfer(transfer: Transfer, rw: Rewriter) -> bool:
    op = transfer.op
    found = _find_view(op)
    if found is None or not isinstance(transfer.base_type, MemRefType):
        return False
    index, view = found
    if (subview := ops.SUBVIEW.match(view)) is not None:
        map = _get_map_through_subview(transfer, subview)
    elif (expand := ops.EXPAND_SHAPE.match(view)) is not None and op.results:
        map = _get_map_through_expand_shape(transfer, expand)
    else:
        return False
    if map is None:
        return rw.notify_match_failure(op, f"the source of '{view.name}' has other bounds or strides")
    rw.move_to(transfer.masking_op or op)
    rw.update(op, permutation_map=map)
    return _access_source(rw, op, index, view, is_in_bounds=False)


def _get_map_through_subview(transfer: Transfer, subview: views.SubView) -> AffineMap | None:
    if not transfer.is_in_bounds or not subview.slice_parameters.has_unit_strides:
        return None
    dims = [get_dim_expr(dim) for dim in _get_source_dims(subview.op) if dim is not None]
    return transfer.permutation_map.replace(dims, [], get_memref_type(subview.source).rank, 0)


def _get_map_through_expand_shape(transfer: Transfer, expand: views.ExpandShape) -> AffineMap | None:
    map, groups = transfer.permutation_map, expand.groups
    rank = map.num_results
    if not map.is_minor_identity or not _preserves_minor_dims(expand.op, rank):
        return None
    for is_in_bounds, group in zip(transfer.in_bounds.items, groups[len(groups) - rank :]):
        if is_in_bounds is not TRUE and len(group) > 1:
            return None
    return AffineMap.get_minor_identity(len(groups), rank)


@FOLD_ALIAS_OPS.on(ops.SUBVIEW)
def fold_subview_of_subview(subview: views.SubView, rw: Rewriter) -> bool:
    source = ops.SUBVIEW.defining(subview.source)
    if source is None:
        return False
    if not subview.slice_parameters.has_unit_strides or not source.slice_parameters.has_unit_strides:
        return rw.notify_match_failure(subview, "one of the two subviews has a non-unit stride")
    dropped, inner_sizes = get_dropped_dims(source), iter(subview.mixed_sizes)
    sizes = [size if dim in dropped else next(inner_sizes) for dim, size in enumerate(source.mixed_sizes)]
    offsets = resolve_subview_indices(rw, source, subview.mixed_offsets)
    parameters = SliceParameters(offsets, sizes, source.mixed_strides)
    rw.replace(
        subview, rw.build(ops.SUBVIEW, [subview.result.type], source=source.source, **parameters.get_fields())
    )
    return True
