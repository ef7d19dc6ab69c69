"""Builders of the transfers that read and write whole operands."""

from collections.abc import Sequence

from pyopt.dialects.arith import build as arith
from pyopt.dialects.ub.build import create_poison
from pyopt.dialects.utils.shape_queries import create_dim
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.dialects.utils.static_values import materialize_indices
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.build import create_mask, mask_operation
from pyopt.dialects.vector.shapes import get_default_transfer_map, get_vector_type
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, I1, MemRefType, VectorType
from pyopt.ir.values import Value
from pyopt.rewrite.folding import fold_new_value
from pyopt.rewrite.rewriter import Rewriter


def create_sizes(rw: Rewriter, source: Value) -> list[OpFoldResult]:
    """Return each size of `source`, as an integer if it is static."""
    return [
        fold_new_value(rw, create_dim(rw, source, dim)) if size == DYNAMIC else size
        for dim, size in enumerate(get_shaped_type(source).shape)
    ]


def create_zero_indices(rw: Rewriter, base: Value) -> list[Value]:
    return [arith.index(rw, 0)] * get_shaped_type(base).rank


def create_read(
    rw: Rewriter,
    base: Value,
    indices: Sequence[Value],
    type: VectorType,
    padding: Value | None = None,
    map: AffineMap | None = None,
    in_bounds: Sequence[bool] = (),
) -> Operation:
    """Create a `vector.transfer_read`. The defaults are poison, the minor identity and no `in_bounds`."""
    return rw.build(
        ops.TRANSFER_READ,
        [type],
        base=base,
        indices=list(indices),
        padding=padding or create_poison(rw, type.element),
        permutation_map=map or get_default_transfer_map(get_shaped_type(base), type),
        in_bounds=list(in_bounds or [False] * type.rank),
    ).op


def create_write(
    rw: Rewriter,
    value: Value,
    base: Value,
    indices: Sequence[Value],
    map: AffineMap | None = None,
    in_bounds: Sequence[bool] = (),
) -> Operation:
    """Create a `vector.transfer_write`, with the defaults of `create_read`."""
    type = get_vector_type(value)
    return rw.build(
        ops.TRANSFER_WRITE,
        [] if isinstance(base.type, MemRefType) else [base.type],
        value=value,
        base=base,
        indices=list(indices),
        permutation_map=map or get_default_transfer_map(get_shaped_type(base), type),
        in_bounds=list(in_bounds or [False] * type.rank),
    ).op


def mask_to_sizes(rw: Rewriter, op: Operation, sizes: Sequence[OpFoldResult], type: VectorType) -> Operation:
    """Restrict the transfer `op` of a vector of `type` to the first `sizes` elements."""
    return mask_operation(rw, op, create_mask(rw, materialize_indices(rw, sizes), type.with_element(I1)))


def has_same_shape(type: VectorType, base: Value) -> bool:
    return not type.is_scalable and type.shape == get_shaped_type(base).shape


def _compute_in_bounds(type: VectorType, base: Value, use_mask: bool) -> list[bool]:
    return [use_mask or size == extent for size, extent in zip(type.shape, get_shaped_type(base).shape)]


def read_operand(
    rw: Rewriter, base: Value, type: VectorType, padding: Value | None, use_mask: bool = True
) -> Value:
    """Read all of `base` into a vector of `type`, whose other elements are `padding`.

    Without `use_mask`, the dimensions in which the vector is larger are out of bounds instead of masked.
    """
    indices = create_zero_indices(rw, base)
    read = create_read(rw, base, indices, type, padding, in_bounds=_compute_in_bounds(type, base, use_mask))
    if use_mask and not has_same_shape(type, base):
        read = mask_to_sizes(rw, read, create_sizes(rw, base), type)
    return read.result


def write_operand(rw: Rewriter, value: Value, base: Value, use_mask: bool = True) -> list[Value]:
    """Overwrite all of `base` with the first elements of `value`. Return the new tensor, if there is one."""
    type, indices = get_vector_type(value), create_zero_indices(rw, base)
    write = create_write(rw, value, base, indices, in_bounds=_compute_in_bounds(type, base, use_mask))
    if use_mask and not has_same_shape(type, base):
        write = mask_to_sizes(rw, write, create_sizes(rw, base), type)
    return write.result_values
