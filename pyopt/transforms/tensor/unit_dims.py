"""Dropping and restoring dimensions of size 1, with reshapes or with rank-reducing slices."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from pyopt.dialects.memref import build as memref_build
from pyopt.dialects.tensor import build, ops
from pyopt.dialects.tensor.views import ExtractSlice, SliceInsertion
from pyopt.dialects.utils.reassociation import Reassociation
from pyopt.dialects.utils.shaped_patterns import build_reshape
from pyopt.dialects.utils.shapes import get_shaped_type, get_tensor_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.dialects.utils.strided_layout import has_identity_layout
from pyopt.interfaces.slice_parameters import SliceParameters, drop_dims
from pyopt.ir.base import Type
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.types import DYNAMIC, MemRefType, RankedTensorType
from pyopt.ir.values import Value
from pyopt.rewrite.folding import fold_new_value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

RANK_REDUCE_SLICES: Final = PatternSet()
"""Makes slices drop their unit dimensions, with a reshape to or from the original type."""


def _group_unit_dims(rank: int, dropped: Sequence[int], with_next: bool = False) -> Reassociation:
    """Group each of `dropped` with the previous kept dimension or, with `with_next`, with the next."""
    kept = [dim for dim in range(rank) if dim not in dropped]
    boundaries = [dim + 1 for dim in kept[:-1]] if with_next else kept[1:]
    return [list(range(start, stop)) for start, stop in pairwise([0, *boundaries, rank])] if kept else []


def can_drop_dims(type: Type) -> bool:
    """Return whether `type` is a tensor without an encoding, or a row-major memref."""
    if isinstance(type, MemRefType):
        return has_identity_layout(type)
    return isinstance(type, RankedTensorType) and type.encoding is None


def drop_unit_dims(rw: Rewriter, source: Value, dropped: Sequence[int], use_slices: bool) -> Value:
    """Build the tensor or memref `source` without the unit dimensions `dropped`."""
    if not dropped:
        return source
    type = get_shaped_type(source)
    reduced_type, is_memref = type.with_shape(drop_dims(type.shape, dropped)), isinstance(type, MemRefType)
    if not use_slices:
        groups = _group_unit_dims(type.rank, dropped)
        return build_reshape(rw, "memref" if is_memref else "tensor", source, reduced_type, groups, None)
    if is_memref:
        parameters = SliceParameters([0] * type.rank, memref_build.get_mixed_sizes(rw, source))
        return memref_build.create_subview(rw, source, parameters, dropped)
    parameters = SliceParameters([0] * type.rank, _get_sizes(rw, source))
    return fold_new_value(rw, build.create_extract_slice(rw, source, parameters, reduced_type))


def _get_sizes(rw: Rewriter, source: Value) -> list[OpFoldResult]:
    """Build the sizes of `source`, with a value for each that its type leaves dynamic."""
    sizes = zip(get_tensor_type(source).shape, build.get_mixed_sizes(rw, source), strict=True)
    return [materialize_index(rw, size) if static == DYNAMIC else size for static, size in sizes]


def _expand_unit_dims(rw: Rewriter, source: Value, type: Type, groups: Reassociation) -> Value:
    assert isinstance(type, RankedTensorType)
    shape: list[OpFoldResult] = [*type.shape]
    for group, size in zip(groups, _get_sizes(rw, source), strict=True):
        for dim in group:
            if type.shape[dim] == DYNAMIC:
                shape[dim] = size
    return build.create_expand_shape(rw, source, groups, shape, type)


def restore_unit_dims(
    rw: Rewriter, source: Value, original: Value, dropped: Sequence[int], use_slices: bool
) -> Value:
    """Build `source` with the type of the tensor `original`, which adds the unit dimensions `dropped`."""
    if not dropped:
        return source
    rank = get_tensor_type(original).rank
    if not use_slices:
        return _expand_unit_dims(rw, source, original.type, _group_unit_dims(rank, dropped))
    parameters = SliceParameters([0] * rank, _get_sizes(rw, original))
    return fold_new_value(rw, build.create_insert_slice(rw, source, original, parameters))


def _find_unit_dims(value: Value) -> list[int]:
    return [dim for dim, size in enumerate(get_tensor_type(value).shape) if size == 1]


@RANK_REDUCE_SLICES.on(ops.EXTRACT_SLICE)
def rank_reduce_extract_slice(op: ExtractSlice, rw: Rewriter) -> bool:
    type, dropped = get_tensor_type(op.result), _find_unit_dims(op.result)
    if not dropped:
        return False
    reduced_type = type.with_shape(drop_dims(type.shape, dropped))
    reduced = build.create_extract_slice(rw, op.source, op.slice_parameters, reduced_type)
    rw.replace(op, _expand_unit_dims(rw, reduced, type, _group_unit_dims(type.rank, dropped, with_next=True)))
    return True


@RANK_REDUCE_SLICES.on(ops.INSERT_SLICE, ops.PARALLEL_INSERT_SLICE)
def rank_reduce_insert_slice(op: SliceInsertion, rw: Rewriter) -> bool:
    dropped = _find_unit_dims(op.source)
    if not dropped:
        return False
    groups = _group_unit_dims(get_tensor_type(op.source).rank, dropped, with_next=True)
    move_before_insertion(rw, op)
    rw.update(op, source=build.create_collapse_shape(rw, op.source, groups))
    return True


def move_before_insertion(rw: Rewriter, op: SliceInsertion) -> None:
    """Set the insertion point before `op` or, if it is a parallel insertion, before its parent."""
    parent = op.op.parent_op
    rw.move_to(parent if op.op.kind is ops.PARALLEL_INSERT_SLICE and parent is not None else op)
