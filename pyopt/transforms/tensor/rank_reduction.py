"""Patterns that fold the addition or removal of unit dimensions into rank-reducing slices."""

from typing import Final

from pyopt.analysis.value_bounds import ValueBounds
from pyopt.dialects.tensor import build, ops
from pyopt.dialects.tensor.views import CollapseShape, ExpandShape, ExtractSlice, SliceInsertion
from pyopt.dialects.utils.reassociation import ReassociativeReshape
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.interfaces.slice_parameters import compute_dropped_unit_dims, drop_dims
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

FOLD_RESHAPES_INTO_SLICES: Final = PatternSet()
DROP_RANK_EXPANSION: Final = PatternSet()


def _changes_only_unit_dims(reshape: ReassociativeReshape) -> bool:
    collapsed, expanded = sorted([reshape.src_type.shape, reshape.result_type.shape], key=len)
    return compute_dropped_unit_dims(expanded, collapsed) is not None and all(
        sum(expanded[dim] != 1 for dim in group) <= 1 for group in reshape.groups
    )


def _has_full_rank_shape(slice: ExtractSlice | SliceInsertion, value: Value) -> bool:
    return list(get_shaped_type(value).shape) == list(slice.static_sizes.values)


@FOLD_RESHAPES_INTO_SLICES.on(ops.EXPAND_SHAPE)
def fold_expand_of_rank_reducing_extract(expand: ExpandShape, rw: Rewriter) -> bool:
    slice = ops.EXTRACT_SLICE.defining(expand.src)
    if slice is None or not _has_full_rank_shape(slice, expand.result) or not _changes_only_unit_dims(expand):
        return False
    rw.replace(
        expand, build.create_extract_slice(rw, slice.source, slice.slice_parameters, expand.result.type)
    )
    return True


@FOLD_RESHAPES_INTO_SLICES.on(ops.COLLAPSE_SHAPE)
def fold_unit_collapse_into_extract(collapse: CollapseShape, rw: Rewriter) -> bool:
    slice = ops.EXTRACT_SLICE.defining(collapse.src)
    if slice is None or not collapse.src.has_one_use or not _changes_only_unit_dims(collapse):
        return False
    rw.replace(
        collapse, build.create_extract_slice(rw, slice.source, slice.slice_parameters, collapse.result.type)
    )
    return True


@FOLD_RESHAPES_INTO_SLICES.on(ops.INSERT_SLICE, ops.PARALLEL_INSERT_SLICE)
def fold_unit_reshape_into_insert(slice: SliceInsertion, rw: Rewriter) -> bool:
    reshape = ReassociativeReshape.defining(slice.source)
    if reshape is None or not _changes_only_unit_dims(reshape):
        return False
    source = reshape.op.operands[0]
    if reshape.op.kind is ops.COLLAPSE_SHAPE and not _has_full_rank_shape(slice, source):
        return False
    rw.update(slice, source=source)
    return True


def _covers_tensor(slice: ExtractSlice | SliceInsertion, tensor: Value) -> bool:
    """Return whether `slice` is known to select every element of `tensor`."""
    window, bounds = slice.slice_parameters, ValueBounds()
    return (
        window.has_zero_offsets
        and window.has_unit_strides
        and all(
            bounds.are_equal(bounds.get_expr(size), bounds.get_size(tensor, dim))
            for dim, size in enumerate(window.sizes)
        )
    )


@DROP_RANK_EXPANSION.on(ops.EXTRACT_SLICE)
def drop_expansion_before_extract(slice: ExtractSlice, rw: Rewriter) -> bool:
    """Extract directly from the source of an insertion that only adds unit dimensions which `slice` drops."""
    expansion = ops.INSERT_SLICE.defining(slice.source)
    if expansion is None or not expansion.result.has_one_use or not _covers_tensor(expansion, expansion.dest):
        return False
    if not set(expansion.dropped_dims) <= set(slice.dropped_dims):
        return rw.notify_match_failure(slice, "it keeps a dimension that the insertion adds")
    window = slice.slice_parameters.select_dims(
        drop_dims(range(len(slice.mixed_sizes)), expansion.dropped_dims)
    )
    rw.replace(slice, build.create_extract_slice(rw, expansion.source, window, slice.result.type))
    rw.erase(expansion)
    return True


@DROP_RANK_EXPANSION.on(ops.INSERT_SLICE)
def drop_expansion_after_extract(expansion: SliceInsertion, rw: Rewriter) -> bool:
    """Keep the unit dimensions that an extraction drops and that `expansion` only adds again."""
    slice, type = ops.EXTRACT_SLICE.defining(expansion.source), get_shaped_type(expansion.dest)
    if slice is None or not slice.result.has_one_use or not _covers_tensor(expansion, expansion.dest):
        return False
    if not expansion.dropped_dims or compute_dropped_unit_dims(slice.static_sizes.values, type.shape) is None:
        return False
    rw.replace(expansion, build.create_extract_slice(rw, slice.source, slice.slice_parameters, type))
    rw.erase(slice)
    return True
