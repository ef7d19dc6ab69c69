"""Patterns that resolve the sizes, strides and offset of a memref."""

from collections.abc import Sequence

from pyopt.dialects.memref import build, ops, views
from pyopt.dialects.memref.casts import get_ranked_cast_source
from pyopt.dialects.memref.inference import can_cast, get_strided_type
from pyopt.dialects.utils.shaped_patterns import cast_to_index
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.dialects.utils.strided_layout import get_strided_layout, is_strided
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.op_fold_result import OpFoldResult, fold_index_list, get_static_values
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter


def _is_available_after(value: Value, op: Operation, user: Operation) -> bool:
    """Return whether `value`, an operand of `user`, dominates the point after `op`, which precedes `user`."""
    block, definition = value.parent_block, value.defining_op
    if block is op.parent:
        return definition is None or definition.is_before(op)
    if user.parent is op.parent:
        return True
    region = None if block is None else block.parent
    return region is not None and region is not op.parent_region and region.contains(op.parent_region)


@CANONICAL.on(ops.DIM)
def fold_dim_of_memref_reshape(dim: views.Dim, rw: Rewriter) -> bool:
    """Replace `dim` by a load of the shape operand directly after the reshape, before any write to that
    operand.
    """
    reshape = ops.RESHAPE.defining(dim.source)
    if reshape is None or not _is_available_after(dim.index, reshape.op, dim.op):
        return False
    rw.move_after(reshape)
    rw.loc = dim.op.loc
    rw.replace(dim, cast_to_index(rw, build.create_load(rw, reshape.shape, [dim.index])))
    return True


def _merge_static_values(static: Sequence[int], items: Sequence[OpFoldResult]) -> list[OpFoldResult]:
    return [
        item if static_value == DYNAMIC else static_value
        for static_value, item in zip(static, items, strict=True)
    ]


def _get_static_parameters(type: MemRefType, parameters: SliceParameters) -> SliceParameters:
    """Return `parameters` with an integer wherever `type` or a constant operand gives one."""
    layout = get_strided_layout(type)
    return SliceParameters(
        _merge_static_values([layout.offset], fold_index_list(parameters.offsets, non_negative=True)),
        _merge_static_values(type.shape, fold_index_list(parameters.sizes, non_negative=True)),
        _merge_static_values(layout.strides, fold_index_list(parameters.strides)),
    )


def _get_metadata_parameters(metadata: views.StridedMetadata) -> SliceParameters:
    return _get_static_parameters(
        get_memref_type(metadata.source), SliceParameters([metadata.offset], metadata.sizes, metadata.strides)
    )


@CANONICAL.on(ops.EXTRACT_STRIDED_METADATA)
def fold_static_metadata(metadata: views.StridedMetadata, rw: Rewriter) -> bool:
    """Replace each result of `metadata` that the source type determines by a constant."""
    parameters = _get_metadata_parameters(metadata)
    changed = False
    for result, static_value in zip(
        metadata.op.results[1:], parameters.offsets + parameters.sizes + parameters.strides, strict=True
    ):
        if isinstance(static_value, int) and result.is_used:
            rw.replace_uses(result, materialize_index(rw, static_value))
            rw.notify_modified(metadata)
            changed = True
    return changed


@CANONICAL.on(ops.EXTRACT_STRIDED_METADATA)
def fold_cast_into_metadata(metadata: views.StridedMetadata, rw: Rewriter) -> bool:
    source = get_ranked_cast_source(metadata.source)
    if source is None or not is_strided(source.type):
        return False
    rw.update(metadata, source=source)
    return True


@CANONICAL.on(ops.REINTERPRET_CAST)
def fold_reinterpret_cast_of_metadata(cast: views.ReinterpretCast, rw: Rewriter) -> bool:
    """Replace `cast` by the memref whose metadata it reassembles, or else make that memref its source."""
    metadata, type = ops.EXTRACT_STRIDED_METADATA.defining(cast.source), get_memref_type(cast.result)
    if metadata is None:
        return False
    if _get_static_parameters(type, cast.slice_parameters).is_same(
        _get_metadata_parameters(metadata)
    ) and can_cast(metadata.source.type, type):
        rw.replace(cast, build.cast_if_needed(rw, metadata.source, type))
    else:
        rw.update(cast, source=metadata.source)
    return True


@CANONICAL.on(ops.REINTERPRET_CAST)
def fold_constant_reinterpret_cast_operands(cast: views.ReinterpretCast, rw: Rewriter) -> bool:
    type = get_memref_type(cast.result)
    parameters = _get_static_parameters(type, cast.slice_parameters)
    if parameters.is_same(cast.slice_parameters):
        return False
    refined_type = get_strided_type(
        type,
        parameters.shape,
        get_static_values(parameters.strides),
        get_static_values(parameters.offsets)[0],
    )
    new = rw.build(ops.REINTERPRET_CAST, [refined_type], source=cast.source, **parameters.get_fields())
    rw.replace(cast, build.cast_if_needed(rw, new.result, type))
    return True
