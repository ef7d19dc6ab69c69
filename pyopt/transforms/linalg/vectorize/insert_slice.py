"""Vectorization of `tensor.insert_slice`, as a read of the source and a write into the destination."""

from typing import Final

from pyopt.dialects.arith import build as arith
from pyopt.dialects.linalg import named
from pyopt.dialects.tensor import ops as tensor
from pyopt.dialects.tensor.views import InsertSlice, get_kept_dims
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.dialects.utils.static_values import materialize_indices
from pyopt.dialects.vector import ops as vector
from pyopt.dialects.vector.utils import get_splat_source, is_full_transfer
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.op_fold_result import get_constant_int
from pyopt.ir.types import DYNAMIC, VectorType
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.vectorize.options import VectorizationOptions
from pyopt.transforms.linalg.vectorize.transfers import (
    create_sizes,
    create_write,
    mask_to_sizes,
    read_operand,
)
from pyopt.transforms.vector.utils import create_zero

_MAX_SKIPPED_INSERTIONS: Final = 64  # keeps the cost of a long chain of insertions linear


def _find_fill_value(dest: Value) -> tuple[Value | None, bool]:
    """Return the scalar with which `dest` was filled, if any, and whether every element still has it."""
    is_uniform = True
    for _ in range(_MAX_SKIPPED_INSERTIONS):
        if (insertion := tensor.INSERT_SLICE.defining(dest)) is None:
            break
        dest, is_uniform = insertion.dest, False
    value: Value | None = None
    if (fill := named.FILL.defining(dest)) is not None:
        value = fill.inputs[0]
    elif (write := vector.TRANSFER_WRITE.defining(dest)) is not None:
        value, is_uniform = get_splat_source(write.value), is_uniform and is_full_transfer(write)
    if value is None or value.type is not get_tensor_type(dest).element:
        return None, False
    return value, is_uniform


def vectorize_insert_slice(
    rw: Rewriter, insertion: InsertSlice, options: VectorizationOptions
) -> list[Value]:
    """Return the replacement for the result of `insertion`. Raise MatchFailure if it cannot be vectorized."""
    source, dest, dims = insertion.source, insertion.dest, get_kept_dims(insertion)
    source_shape, dest_type = get_tensor_type(source).shape, get_tensor_type(dest)
    extents = [dest_type.shape[dim] for dim in dims]
    padding, is_uniform = _find_fill_value(dest)
    use_mask = bool(options.sizes)
    if not insertion.slice_parameters.has_unit_strides:
        raise MatchFailure("a stride of the slice is not 1")
    if DYNAMIC in source_shape and padding is None and not use_mask:
        raise MatchFailure("a dynamic source requires 'vector_sizes' or a destination that has a fill value")
    bounds = [size if use_mask or size != DYNAMIC else extent for size, extent in zip(source_shape, extents)]
    type = VectorType.get(options.select_vector_shape(bounds), dest_type.element)

    padding = padding or create_zero(rw, type.element)
    arith.index(rw, 0)  # unused, as in mlir-opt's output
    value = read_operand(rw, source, type, padding, use_mask)
    indices = materialize_indices(rw, insertion.mixed_offsets)

    # Where the vector is larger than the source, the padding may overwrite only undefined or equal elements.
    larger_dims = [dim for dim, size, bound in zip(dims, source_shape, type.shape) if size != bound]
    may_write_padding = not larger_dims or (
        (is_uniform or tensor.EMPTY.defining(dest) is not None)
        and all(get_constant_int(indices[dim]) == 0 for dim in larger_dims)
    )
    in_bounds = [use_mask or not may_write_padding or extent != DYNAMIC for extent in extents]
    write = create_write(rw, value, dest, indices, AffineMap.get_projection(dest_type.rank, dims), in_bounds)
    if not may_write_padding:
        write = mask_to_sizes(rw, write, create_sizes(rw, source), type)
    elif use_mask and not all(size <= extent for size, extent in zip(type.shape, extents)):
        sizes = create_sizes(rw, dest)
        write = mask_to_sizes(rw, write, [sizes[dim] for dim in dims], type)
    return write.result_values
