"""Patterns that make masks constant, fold shape ops into them, and remove `vector.mask`."""

from collections.abc import Sequence

from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.vector import build, ops, shapes, utils
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.views import Cast, CreateMask, Extract, ExtractSlice, Mask, Transpose
from pyopt.ir.types import I1, VectorType
from pyopt.ir.values import Result, Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter


def _match_vscale_multiple(size: Value) -> int | None:
    """Return the constant `n` if `size` is `n` times the vector scale."""
    match size:
        case Result(ops.VSCALE, _):
            return 1
        case Result(arith.MULI, [Result(ops.VSCALE, _), factor]):
            return factor.as_int
        case Result(arith.MULI, [factor, Result(ops.VSCALE, _)]):
            return factor.as_int
    return None


@CANONICAL.on(ops.CREATE_MASK)
def make_mask_constant(mask: CreateMask, rw: Rewriter) -> bool:
    """Convert `mask` to a `vector.constant_mask`. A scalable dimension must be fully set or fully unset."""
    type = get_vector_type(mask.result)
    sizes = []
    for size, limit, is_scalable in zip(
        mask.sizes, type.shape or (1,), type.scalable or (False,), strict=True
    ):
        constant_size = size.as_int
        if constant_size is None:
            constant_size = _match_vscale_multiple(size)
            if constant_size is None or constant_size < limit:
                return False
        elif is_scalable and constant_size >= 0:
            return False
        sizes.append(constant_size)
    rw.replace(mask, build.create_constant_mask(rw, sizes, type))
    return True


def _replace_with_mask_dims(rw: Rewriter, view: View, mask: Value, dims: Sequence[int]) -> bool:
    """Replace `view` by a mask with the sizes of `mask` along `dims`, if `mask` is defined by its sizes."""
    created, constant = ops.CREATE_MASK.defining(mask), ops.CONSTANT_MASK.defining(mask)
    type, dims = get_vector_type(view.op.result), dims or [0]
    if created is not None:
        rw.replace(view, build.create_mask(rw, [created.sizes[dim] for dim in dims], type))
    elif constant is not None:
        rw.replace(
            view, build.create_constant_mask(rw, [constant.mask_dim_sizes.values[dim] for dim in dims], type)
        )
    return created is not None or constant is not None


@CANONICAL.on(ops.TRANSPOSE)
def fold_transpose_of_mask(transpose: Transpose, rw: Rewriter) -> bool:
    return _replace_with_mask_dims(rw, transpose, transpose.source, transpose.permutation.values)


@CANONICAL.on(ops.SHAPE_CAST)
def drop_trailing_unit_dims_of_mask(cast: Cast, rw: Rewriter) -> bool:
    source = get_vector_type(cast.source)
    result_rank = source.rank
    while result_rank > 1 and shapes.is_unit_dim(source, result_rank - 1):
        result_rank -= 1
    if cast.result.type is not shapes.select_dims(source, range(result_rank)):
        return False
    created = ops.CREATE_MASK.defining(cast.source)
    if created is not None and any(size.as_int != 1 for size in created.sizes[result_rank:]):
        return False
    return _replace_with_mask_dims(rw, cast, cast.source, range(result_rank))


@CANONICAL.on(ops.EXTRACT)
def fold_extract_of_create_mask(extract: Extract, rw: Rewriter) -> bool:
    """Fold `extract` if its position is known to lie inside, or outside, the set region of the mask."""
    mask, type = ops.CREATE_MASK.defining(extract.source), extract.result.type
    if mask is None or not isinstance(type, VectorType) or not utils.has_inferred_subvector_type(extract):
        return False
    mask_type, position = get_vector_type(mask.result), extract.position
    is_inside, is_outside = True, utils.get_uniform_mask_value(mask.result) is False
    for dim, index in enumerate(position):
        size = mask.sizes[dim].as_int
        if size is None:
            is_inside = False
        elif isinstance(index, int):
            is_outside = is_outside or index >= size
        elif size < mask_type.shape[dim] or mask_type.scalable[dim]:
            is_inside = False
    if is_outside:
        rw.replace(extract, arith_build.constant(rw, 0, type))
    elif is_inside:
        rw.replace(extract, build.create_mask(rw, mask.sizes[len(position) :], type))
    return is_inside or is_outside


def _may_underflow(size: Value, offset: int) -> bool:
    """Return whether `size - offset` may wrap around to a positive index."""
    constant, producer = size.as_int, size.defining_op
    if constant is not None:
        return constant < 0
    return offset != 0 and (producer is None or producer.name not in ("memref.dim", "tensor.dim"))


@CANONICAL.on(ops.EXTRACT_SLICE)
def fold_slice_of_create_mask(slice: ExtractSlice, rw: Rewriter) -> bool:
    mask = ops.CREATE_MASK.defining(slice.source)
    if mask is None:
        return False
    sizes = mask.sizes
    for dim, offset in enumerate(slice.offsets.to_ints()):
        if _may_underflow(sizes[dim], offset):
            sizes[dim] = arith_build.binary(rw, arith.MAXSI, sizes[dim], arith_build.index(rw, 0))
        sizes[dim] = arith_build.binary(rw, arith.SUBI, sizes[dim], arith_build.index(rw, offset))
    rw.replace(slice, build.create_mask(rw, sizes, slice.result.type))
    return True


@CANONICAL.on(ops.EXTRACT_SLICE)
def fold_slice_of_constant_mask(slice: ExtractSlice, rw: Rewriter) -> bool:
    mask = ops.CONSTANT_MASK.defining(slice.source)
    if mask is None:
        return False
    sizes = [
        size - offset for size, offset in zip(mask.mask_dim_sizes.values, slice.all_offsets, strict=True)
    ]
    rw.replace(slice, build.create_constant_mask(rw, sizes, get_vector_type(slice.result)))
    return True


@CANONICAL.on(ops.MASK)
def remove_full_mask(mask: Mask, rw: Rewriter) -> bool:
    if mask.masked_op is None or not utils.get_uniform_mask_value(mask.mask):
        return False
    rw.replace(mask, rw.inline_body(mask.body.entry))
    return True


@CANONICAL.on(ops.MASK)
def convert_empty_mask_to_select(mask: Mask, rw: Rewriter) -> bool:
    passthru, yielded = mask.passthru, mask.body.entry.terminator
    if mask.masked_op is not None or passthru is None or not isinstance(passthru.type, VectorType):
        return False
    if yielded.operand_types != [passthru.type] or mask.mask.type is not passthru.type.with_element(I1):
        return False
    rw.replace(mask, arith_build.select(rw, mask.mask, yielded.operands[0], passthru))
    return True
