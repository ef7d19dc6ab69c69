"""Vectorization of `tensor.pad`, by itself or folded into the transfers and slices that use it."""

from typing import Final

from pyopt.dialects.tensor import ops
from pyopt.dialects.tensor.build import create_empty
from pyopt.dialects.tensor.reify_shapes import reify_result_shape
from pyopt.dialects.tensor.views import ExtractSlice, InsertSlice, Pad
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.dialects.utils.static_values import materialize_indices
from pyopt.dialects.vector import ops as vector
from pyopt.dialects.vector.views import TransferRead, TransferWrite
from pyopt.ir.op_fold_result import are_all_constant, get_constant_int
from pyopt.ir.types import VectorType, is_scalar
from pyopt.ir.values import Result, Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.vectorize.options import VectorizationOptions
from pyopt.transforms.linalg.vectorize.transfers import (
    create_read,
    create_write,
    create_zero_indices,
    read_operand,
    write_operand,
)
from pyopt.transforms.vector.transfer_utils import create_transfer
lazy from pyopt.analysis.value_bounds import ValueBounds

PAD_VECTORIZATION: Final = PatternSet()


def _materialize_padding(rw: Rewriter, pad: Pad) -> Value:
    """Return the uniform padding value of `pad`, cloning a constant that its body defines."""
    value = pad.uniform_padding
    assert value is not None
    return rw.clone(value.op).result if isinstance(value, Result) and pad.op.defines(value) else value


def vectorize_pad(rw: Rewriter, pad: Pad, options: VectorizationOptions) -> list[Value]:
    """Return the replacement for the result of `pad`. Raise MatchFailure if it cannot be vectorized."""
    result_type = get_tensor_type(pad.result)
    if pad.uniform_padding is None:
        raise MatchFailure("the padding value depends on the position")
    if result_type.rank and not options.sizes:
        raise MatchFailure("'tensor.pad' requires 'vector_sizes'")
    type = VectorType.get(options.select_vector_shape(result_type.shape), result_type.element)
    for dim, (low, size) in enumerate(zip(pad.mixed_low, result_type.shape, strict=True)):
        if get_constant_int(low) != 0 and size != 1:  # with size 1, low padding implies an empty source
            raise MatchFailure(f"the low padding of dimension {dim} is not 0")
    sizes = reify_result_shape(rw, pad.op.result)
    assert sizes is not None
    value = read_operand(rw, pad.source, type, _materialize_padding(rw, pad))
    return write_operand(rw, value, create_empty(rw, sizes, type.element, result_type.encoding))


@PAD_VECTORIZATION.on(ops.PAD, benefit=2)
def fold_pad_into_users(pad: Pad, rw: Rewriter) -> bool:
    """Let the out-of-bounds handling of transfers stand in for the high padding of `pad`."""
    if pad.uniform_padding is None or not are_all_constant(pad.mixed_low, 0):
        return rw.notify_match_failure(pad, "expected a uniform padding value and no low padding")
    if not is_scalar(get_tensor_type(pad.result).element):
        return False
    changed = False
    for user in dict.fromkeys(pad.result.users()):
        rw.move_to(user)
        if (read := vector.TRANSFER_READ.match(user)) is not None:
            changed |= _fold_into_read(rw, pad, read)
        elif (write := vector.TRANSFER_WRITE.match(user)) is not None:
            changed |= _fold_into_write(rw, pad, write)
        elif (insertion := ops.INSERT_SLICE.match(user)) is not None:
            changed |= _fold_into_insertion(rw, pad, insertion)
    return changed


def _fold_into_read(rw: Rewriter, pad: Pad, read: TransferRead) -> bool:
    if not read.is_in_bounds or read.is_masked:
        return False
    # A transfer checks the bounds of the dimensions that it spans, and of no other.
    spanned_dims = read.permutation_map.get_dim_positions()
    if any(get_constant_int(high) != 0 for dim, high in enumerate(pad.mixed_high) if dim not in spanned_dims):
        return rw.notify_match_failure(read, "the transfer does not span a padded dimension")
    padding = _materialize_padding(rw, pad)
    rw.update(read, base=pad.source, padding=padding, in_bounds=[False] * len(spanned_dims))
    return True


def _is_inverse_of_pad(slice: ExtractSlice, pad: Pad) -> bool:
    parameters = slice.slice_parameters
    if slice.result.type is not pad.source.type or slice.dropped_dims:
        return False
    if not (are_all_constant(parameters.offsets, 0) and parameters.has_unit_strides):
        return False
    bounds = ValueBounds()
    return all(
        bounds.are_equal(bounds.get_expr(size), bounds.get_size(pad.source, dim))
        for dim, size in enumerate(parameters.sizes)
    )


def _fold_into_write(rw: Rewriter, pad: Pad, write: TransferWrite) -> bool:
    """extract_slice(transfer_write(v, pad(t))) -> transfer_write(v, t), if the slice removes the padding."""
    rank, users = write.permutation_map.num_results, write.op.result.users()
    slice = ops.EXTRACT_SLICE.match(users[0]) if len(users) == 1 else None
    if slice is None or rank != write.base_type.rank or not rank or not _is_inverse_of_pad(slice, pad):
        return False
    new_write = create_transfer(rw, write, base=pad.source, in_bounds=[False] * rank)
    rw.set_type(new_write.result, pad.source.type)
    rw.replace(slice, new_write)
    rw.erase(write)
    return True


def _fold_into_insertion(rw: Rewriter, pad: Pad, insertion: InsertSlice) -> bool:
    """insert_slice(pad(t), d) -> transfer_write(transfer_read(t), d), if the padded shape is static."""
    padded_type, parameters = get_tensor_type(pad.result), insertion.slice_parameters
    shape, sizes = padded_type.shape, [get_constant_int(size) for size in parameters.sizes]
    if insertion.dest is pad.result or not padded_type.is_static or 0 in shape:
        return False
    if sizes != [1] * (len(sizes) - len(shape)) + list(shape) or not parameters.has_unit_strides:
        return False
    type, padding = VectorType.get(shape, padded_type.element), _materialize_padding(rw, pad)
    value = create_read(rw, pad.source, create_zero_indices(rw, pad.source), type, padding).result
    indices = materialize_indices(rw, parameters.offsets)
    rw.replace(insertion, create_write(rw, value, insertion.dest, indices, in_bounds=[True] * type.rank))
    return True
