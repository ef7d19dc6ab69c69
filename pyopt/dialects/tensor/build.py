"""Builders of tensor ops from values and integers."""

from collections.abc import Sequence

from pyopt.dialects.tensor import ops, views
from pyopt.dialects.tensor.casts import get_foldable_cast_source
from pyopt.dialects.tensor.inference import infer_padded_shape
from pyopt.dialects.utils.reassociation import (
    Reassociation,
    compute_collapsed_shape,
    get_output_shape_fields,
    get_reassociation_attr,
)
from pyopt.dialects.utils.shapes import get_tensor_type, is_sparse
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.attributes import UNIT, DenseArrayAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.op_fold_result import OpFoldResult, get_dynamic_values, get_static_values, split_mixed_values
from pyopt.ir.operation import Block, Region
from pyopt.ir.types import DYNAMIC, INDEX, RankedTensorType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def create_dim(rw: Rewriter, source: Value, index: OpFoldResult) -> Value:
    """Create a `tensor.dim` without folding it."""
    return rw.build(ops.DIM, [INDEX], source=source, index=materialize_index(rw, index)).result


def find_known_size(source: Value, index: int) -> OpFoldResult | None:
    """Return size `index` of the ranked tensor `source`, if its type or the operands of its defining op give
    it.
    """
    static = get_tensor_type(source).shape[index]
    if static != DYNAMIC:
        return static
    generate = ops.GENERATE.defining(source)
    if generate is not None:
        return generate.mixed_sizes[index]
    slice = ops.EXTRACT_SLICE.defining(source)
    if slice is not None and get_tensor_type(slice.source).rank == get_tensor_type(source).rank:
        return slice.mixed_sizes[index]
    return None


def get_mixed_size(rw: Rewriter, source: Value, index: int) -> OpFoldResult:
    """Return size `index` of the ranked tensor `source`: an integer if it is static, and
    otherwise a value.
    """
    known = find_known_size(source, index)
    while known is None and (cast_source := get_foldable_cast_source(source)) is not None:
        source = cast_source
        known = find_known_size(source, index)
        known = None if known is None else materialize_index(rw, known)
    return create_dim(rw, source, index) if known is None else known


def get_mixed_sizes(rw: Rewriter, source: Value) -> list[OpFoldResult]:
    return [get_mixed_size(rw, source, index) for index in range(get_tensor_type(source).rank)]


def create_empty(
    rw: Rewriter, shape: Sequence[OpFoldResult], element: Type, encoding: Attribute | None = None
) -> Value:
    type = RankedTensorType.get(get_static_values(shape), element, encoding)
    return rw.create(ops.EMPTY, get_dynamic_values(shape), [type]).result


def cast_if_needed(rw: Rewriter, source: Value, type: Type) -> Value:
    """Return `source` as `type`, creating a `tensor.cast` unless it already has that type."""
    return source if source.type is type else rw.build(ops.CAST, [type], source=source).result


def create_extract(rw: Rewriter, tensor: Value, indices: Sequence[Value]) -> Value:
    return rw.build(
        ops.EXTRACT, [tensor.type.get_element_type_or_self()], tensor=tensor, indices=list(indices)
    ).result


def create_insert(rw: Rewriter, scalar: Value, dest: Value, indices: Sequence[Value]) -> Value:
    return rw.build(ops.INSERT, [dest.type], scalar=scalar, dest=dest, indices=list(indices)).result


def create_extract_slice(
    rw: Rewriter, source: Value, parameters: SliceParameters, type: Type | None = None
) -> Value:
    """Create a `tensor.extract_slice`. `type` is required only for a rank-reducing slice."""
    result_type = type or get_tensor_type(source).with_shape(parameters.shape)
    return rw.build(ops.EXTRACT_SLICE, [result_type], source=source, **parameters.get_fields()).result


def create_insert_slice(rw: Rewriter, source: Value, dest: Value, parameters: SliceParameters) -> Value:
    return rw.build(ops.INSERT_SLICE, [dest.type], source=source, dest=dest, **parameters.get_fields()).result


def create_parallel_insert_slice(
    rw: Rewriter, source: Value, dest: Value, parameters: SliceParameters
) -> None:
    rw.build(ops.PARALLEL_INSERT_SLICE, source=source, dest=dest, **parameters.get_fields())


def create_pad_with_body(
    rw: Rewriter,
    source: Value,
    low: Sequence[OpFoldResult],
    high: Sequence[OpFoldResult],
    body: Region,
    type: Type | None = None,
    nofold: bool = False,
) -> views.Pad:
    """Create a `tensor.pad` with the region `body`. `type` may be more static than the inferred type."""
    (static_low, dynamic_low), (static_high, dynamic_high) = split_mixed_values(low), split_mixed_values(high)
    source_type = get_tensor_type(source)
    return rw.build(
        ops.PAD,
        [
            type
            or RankedTensorType.get(
                infer_padded_shape(source_type.shape, static_low, static_high), source_type.element
            )
        ],
        source=source,
        low=dynamic_low,
        high=dynamic_high,
        static_low=DenseArrayAttr.get(static_low),
        static_high=DenseArrayAttr.get(static_high),
        nofold=UNIT if nofold else None,
        body=body,
    )


def create_pad(
    rw: Rewriter,
    source: Value,
    low: Sequence[OpFoldResult],
    high: Sequence[OpFoldResult],
    padding: Value,
    type: Type | None = None,
    nofold: bool = False,
) -> Value:
    """Create a `tensor.pad` that yields the value `padding`."""
    block = Block([INDEX] * len(low), rw.loc)
    padded = create_pad_with_body(rw, source, low, high, Region(block), type, nofold)
    with rw.inside(block):
        rw.build(ops.YIELD, value=padding)
    return padded.result


def _get_reshaped_type(type: RankedTensorType, shape: Sequence[int]) -> RankedTensorType:
    """Return `type` with `shape`. A sparse encoding describes one rank, so it is dropped for another."""
    is_dropped = is_sparse(type) and len(shape) != type.rank
    return RankedTensorType.get(shape, type.element, None if is_dropped else type.encoding)


def create_collapse_shape(
    rw: Rewriter, source: Value, groups: Reassociation, type: Type | None = None
) -> Value:
    source_type = get_tensor_type(source)
    result_type = type or _get_reshaped_type(source_type, compute_collapsed_shape(source_type.shape, groups))
    return rw.build(
        ops.COLLAPSE_SHAPE, [result_type], src=source, reassociation=get_reassociation_attr(groups)
    ).result


def create_expand_shape(
    rw: Rewriter,
    source: Value,
    groups: Reassociation,
    shape: Sequence[OpFoldResult],
    type: Type | None = None,
) -> Value:
    result_type = type or _get_reshaped_type(get_tensor_type(source), get_static_values(shape))
    fields = get_output_shape_fields(shape)
    return rw.build(
        ops.EXPAND_SHAPE, [result_type], src=source, reassociation=get_reassociation_attr(groups), **fields
    ).result
