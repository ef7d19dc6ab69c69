"""Builders of memref ops from values and integers."""

from collections.abc import Sequence

from pyopt.dialects.memref import ops, views
from pyopt.dialects.memref.inference import get_dropped_dims, infer_subview_type
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.base import Type
from pyopt.ir.op_fold_result import OpFoldResult, get_mixed_values
from pyopt.ir.types import DYNAMIC, INDEX, MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def create_dim(rw: Rewriter, source: Value, index: OpFoldResult) -> Value:
    """Create a `memref.dim` without folding it."""
    return rw.build(ops.DIM, [INDEX], source=source, index=materialize_index(rw, index)).result


def find_known_size(source: Value, index: int) -> OpFoldResult | None:
    """Return size `index` of the ranked memref `source`, if its type or the operands of its defining op give
    it.
    """
    shape = get_memref_type(source).shape
    if shape[index] != DYNAMIC:
        return shape[index]
    if (alloc := views.Alloc.defining(source)) is not None:
        return get_mixed_values(shape, alloc.dynamic_sizes)[index]
    if (view := ops.VIEW.defining(source)) is not None:
        return get_mixed_values(shape, view.sizes)[index]
    if (subview := ops.SUBVIEW.defining(source)) is not None:
        dropped = get_dropped_dims(subview)
        return [size for position, size in enumerate(subview.mixed_sizes) if position not in dropped][index]
    return None


def get_mixed_size(rw: Rewriter, source: Value, index: int) -> OpFoldResult:
    """Return size `index` of the ranked memref `source`, creating a `memref.dim` unless the size is known."""
    known = find_known_size(source, index)
    return create_dim(rw, source, index) if known is None else known


def get_mixed_sizes(rw: Rewriter, source: Value) -> list[OpFoldResult]:
    return [get_mixed_size(rw, source, index) for index in range(get_memref_type(source).rank)]


def create_strided_metadata(rw: Rewriter, source: Value) -> views.StridedMetadata:
    type = get_memref_type(source)
    base_type = MemRefType.get((), type.element, None, type.memory_space)
    return rw.build(ops.EXTRACT_STRIDED_METADATA, [base_type, *[INDEX] * (1 + 2 * type.rank)], source=source)


def create_alloc(rw: Rewriter, type: Type, dynamic_sizes: Sequence[Value] = ()) -> Value:
    return rw.build(ops.ALLOC, [type], dynamic_sizes=list(dynamic_sizes)).memref


def create_load(rw: Rewriter, memref: Value, indices: Sequence[Value]) -> Value:
    return rw.build(
        ops.LOAD, [memref.type.get_element_type_or_self()], memref=memref, indices=list(indices)
    ).result


def create_store(rw: Rewriter, value: Value, memref: Value, indices: Sequence[Value]) -> None:
    rw.build(ops.STORE, value=value, memref=memref, indices=list(indices))


def cast_if_needed(rw: Rewriter, source: Value, type: Type) -> Value:
    """Return `source` as `type`, creating a `memref.cast` unless it already has that type."""
    return source if source.type is type else rw.build(ops.CAST, [type], source=source).result


def create_subview(
    rw: Rewriter, source: Value, parameters: SliceParameters, dropped: Sequence[int] = ()
) -> Value:
    """Create a `memref.subview` without the `dropped` unit dimensions."""
    type = infer_subview_type(get_memref_type(source), parameters, dropped)
    return rw.build(ops.SUBVIEW, [type], source=source, **parameters.get_fields()).result
