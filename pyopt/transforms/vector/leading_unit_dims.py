"""Patterns that remove leading unit dimensions from vector ops, and restore them by a broadcast."""

from math import prod
from typing import Final

from pyopt.dialects.vector import ops, views
from pyopt.dialects.vector.build import (
    create_broadcast,
    create_extract,
    create_extract_slice,
    create_insert,
    create_insert_slice,
    create_shape_cast,
    create_transpose,
    mask_value,
    replace_with_broadcast,
)
from pyopt.dialects.vector.shapes import (
    can_broadcast,
    get_rank,
    get_vector_type,
    infer_transfer_mask_type,
    is_unit_dim,
)
from pyopt.dialects.vector.utils import has_inferred_subvector_type
from pyopt.ir.traits import Trait
from pyopt.ir.types import VectorType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.contraction import create_contraction, get_contraction_loops
from pyopt.transforms.vector.transfer_utils import create_transfer, get_in_bounds
from pyopt.transforms.vector.utils import (
    drop_leading_dims,
    get_elementwise_vector_type,
    recreate_elementwise,
    rewrite_maskable,
)

LEADING_UNIT_DIM_REMOVAL: Final = PatternSet()


def _count_leading_unit_dims(value: Value) -> int:
    """Return the number of leading unit dimensions of `value`. The last dimension never counts."""
    type = value.type
    if not isinstance(type, VectorType) or type.rank == 0:
        return 0
    return next((dim for dim in range(type.rank - 1) if not is_unit_dim(type, dim)), type.rank - 1)


def _extract_trailing_dims(rw: Rewriter, value: Value, count: int) -> Value:
    return create_extract(rw, value, [0] * count) if get_rank(value.type) else value


@LEADING_UNIT_DIM_REMOVAL.on(ops.EXTRACT_SLICE)
def trim_extract_strided_slice(extract: views.ExtractSlice, rw: Rewriter) -> bool:
    count = _count_leading_unit_dims(extract.source)
    if count == 0:
        return False
    offsets, sizes = extract.offsets.to_ints()[count:], extract.sizes.to_ints()[count:]
    trimmed = create_extract_slice(rw, _extract_trailing_dims(rw, extract.source, count), offsets, sizes)
    return replace_with_broadcast(rw, extract, trimmed)


@LEADING_UNIT_DIM_REMOVAL.on_named(ops.INSERT_SLICE.name, ops.INSERT.name)
def trim_insert(insert: views.Insert | views.InsertSlice, rw: Rewriter) -> bool:
    value_count, dest_count = _count_leading_unit_dims(insert.value), _count_leading_unit_dims(insert.dest)
    if value_count + dest_count == 0 or (
        isinstance(insert, views.Insert) and not has_inferred_subvector_type(insert)
    ):
        return False
    value, dest = (
        _extract_trailing_dims(rw, insert.value, value_count),
        _extract_trailing_dims(rw, insert.dest, dest_count),
    )
    if isinstance(insert, views.InsertSlice):
        trimmed = create_insert_slice(rw, value, dest, insert.offsets.to_ints()[dest_count:])
    else:
        position = insert.position[dest_count:]
        position += [0] * (get_rank(dest.type) - get_rank(value.type) - len(position))
        trimmed = create_insert(rw, value, dest, position)
    return replace_with_broadcast(rw, insert, trimmed)


@LEADING_UNIT_DIM_REMOVAL.on(ops.CONSTANT_MASK)
def trim_constant_mask(mask: views.ConstantMask, rw: Rewriter) -> bool:
    count, sizes = _count_leading_unit_dims(mask.result), mask.mask_dim_sizes.values
    if count == 0:
        return False
    type = drop_leading_dims(get_vector_type(mask.result), count)
    trimmed = rw.build_value(
        ops.CONSTANT_MASK, [type], mask_dim_sizes=[prod(sizes[: count + 1]), *sizes[count + 1 :]]
    )
    return replace_with_broadcast(rw, mask, trimmed)


@LEADING_UNIT_DIM_REMOVAL.on(ops.TRANSFER_READ, ops.TRANSFER_WRITE)
def trim_transfer(transfer: views.Transfer, rw: Rewriter) -> bool:
    type, count = get_vector_type(transfer.vector), _count_leading_unit_dims(transfer.vector)
    if count == 0 or transfer.masking_op is not None or transfer.base_type.element is not type.element:
        return False
    in_bounds, mask = get_in_bounds(transfer), transfer.mask
    if not all(in_bounds[:count]):
        return rw.notify_match_failure(transfer, "a leading unit dimension may be out of bounds")
    type, map = drop_leading_dims(type, count), transfer.permutation_map.drop_results(range(count))
    fields: dict[str, object] = {"permutation_map": map, "in_bounds": in_bounds[count:]}
    if isinstance(transfer, views.TransferWrite):
        fields["value"] = _extract_trailing_dims(rw, transfer.value, count)
    if mask is not None:
        mask_type = infer_transfer_mask_type(type, map)
        if can_broadcast(mask_type, mask.type):
            fields["mask"] = _extract_trailing_dims(rw, mask, get_rank(mask.type) - mask_type.rank)
        else:
            fields["mask"] = create_shape_cast(rw, mask, mask_type)
    trimmed = create_transfer(rw, transfer, type, **fields)
    if isinstance(transfer, views.TransferRead):
        return replace_with_broadcast(rw, transfer, trimmed.result)
    rw.replace(transfer, trimmed)
    return True


def _drop_unit_dim(rw: Rewriter, vector: Value, dim: int) -> Value:
    type = get_vector_type(vector)
    if not all(is_unit_dim(type, outer) for outer in range(dim)):
        vector = create_transpose(rw, vector, [dim, *[other for other in range(type.rank) if other != dim]])
    return _extract_trailing_dims(rw, vector, 1)


@LEADING_UNIT_DIM_REMOVAL.on(ops.CONTRACT)
@rewrite_maskable
def trim_contraction(op: views.Contract, mask: Value | None, rw: Rewriter) -> Value | None:
    """Remove the loop of the leading dimension of the accumulator, if that is a unit dimension."""
    if _count_leading_unit_dims(op.acc) == 0:
        return None
    loops = get_contraction_loops(op)
    loop = loops.dims[2][0]
    if [loop] in loops.dims:
        return None
    operands = [
        _drop_unit_dim(rw, operand, dims.index(loop)) if loop in dims else operand
        for operand, dims in zip(op.op.operands, loops.dims)
    ]
    trimmed = create_contraction(rw, operands, loops.drop_loops([loop]), op.kind)
    return create_broadcast(
        rw, mask_value(rw, trimmed, mask and _drop_unit_dim(rw, mask, loop)), op.result.type
    )


@LEADING_UNIT_DIM_REMOVAL.on_trait(Trait.ELEMENTWISE)
def trim_elementwise(view: View, rw: Rewriter) -> bool:
    type = get_elementwise_vector_type(view.op)
    if type is None or (count := _count_leading_unit_dims(view.op.result)) == 0:
        return False
    operands = [_extract_trailing_dims(rw, operand, count) for operand in view.op.operands]
    return replace_with_broadcast(
        rw, view, recreate_elementwise(rw, view.op, operands, drop_leading_dims(type, count))
    )
