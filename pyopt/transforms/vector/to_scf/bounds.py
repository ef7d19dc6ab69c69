"""The indices and bounds checks of one slice of a transfer along its leading vector dimension.

Regions are filled before their op is inserted, so the greedy driver visits their ops in its next iteration.
That determines the order of the hoisted constants, which is then that of mlir-opt.
"""

from collections.abc import Callable, Sequence

from pyopt.dialects.affine.compose import make_composed_apply
from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.scf import ops as scf
from pyopt.dialects.scf.build import build_yield
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.build import create_extract
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.views import Transfer
from pyopt.ir.affine.expr import get_dim_expr
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.types import INDEX, MemRefType, VectorType
from pyopt.ir.values import Value, get_types
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.transfer_lowering import reorder_vector_dims
from pyopt.transforms.vector.transfer_utils import create_base_size, create_transfer, get_in_bounds
from pyopt.transforms.vector.utils import can_unroll, drop_leading_dims


class VectorToSCFOptions:
    """`target_rank` is the rank at which transfers are left. The others are those of the pass."""

    __slots__ = ("full_unroll", "lower_scalable", "lower_tensors", "target_rank")

    def __init__(
        self,
        target_rank: int = 1,
        full_unroll: bool = False,
        lower_tensors: bool = False,
        lower_scalable: bool = False,
    ) -> None:
        self.target_rank = target_rank
        self.full_unroll = full_unroll
        self.lower_tensors = lower_tensors
        self.lower_scalable = lower_scalable

    def can_lower_transfer(self, rw: Rewriter, transfer: Transfer) -> bool:
        """Return whether the base, the element type and the context of `transfer` allow lowering it."""
        if transfer.masking_op is not None:
            return rw.notify_match_failure(
                transfer, "it is inside 'vector.mask'; run -lower-vector-mask first"
            )
        if not self.lower_tensors and not isinstance(transfer.base_type, MemRefType):
            return rw.notify_match_failure(transfer, "its base is a tensor, and lower-tensors is not set")
        return transfer.base_type.element is get_vector_type(transfer.vector).element

    def should_reduce_rank(self, rw: Rewriter, transfer: Transfer) -> bool:
        type = get_vector_type(transfer.vector)
        if type.rank <= self.target_rank or not self.can_lower_transfer(rw, transfer):
            return False
        dims = [dim for dim in transfer.permutation_map.get_dim_positions() if dim >= 0]
        if transfer.mask is not None and not dims:
            return rw.notify_match_failure(transfer, "it has a mask, but only broadcast dimensions")
        return can_unroll(rw, transfer, type)


def get_leading_base_dim(transfer: Transfer) -> int:
    """Return the base dimension of the leading vector dimension, or -1 if that is a broadcast."""
    return transfer.permutation_map.get_dim_positions()[0]


def create_slice_indices(rw: Rewriter, transfer: Transfer, index: Value) -> list[Value]:
    """Return the base indices of slice `index` of `transfer`."""
    indices, dim = transfer.indices, get_leading_base_dim(transfer)
    if dim >= 0:
        indices[dim] = make_composed_apply(rw, get_dim_expr(0) + get_dim_expr(1), [indices[dim], index])
    return indices


def create_slice_transfer(
    rw: Rewriter, transfer: Transfer, indices: list[Value], **fields: object
) -> Operation:
    """Create the unmasked transfer of one slice of `transfer` at `indices`."""
    return create_transfer(
        rw,
        transfer,
        drop_leading_dims(get_vector_type(transfer.vector)),
        indices=indices,
        permutation_map=transfer.permutation_map.drop_results([0]),
        in_bounds=get_in_bounds(transfer)[1:],
        mask=None,
        **fields,
    )


def sort_masked_dims(rw: Rewriter, transfer: Transfer) -> bool:
    """Transpose the vector of a masked `transfer` into the order of its mask, which is that of the base.

    Return False if it already is in that order, so that slices of the vector and of the mask correspond.
    """
    dims = transfer.permutation_map.get_dim_positions()
    sorted_indices = iter(sorted([index for index, dim in enumerate(dims) if dim >= 0], key=dims.__getitem__))
    order = [index if dim < 0 else next(sorted_indices) for index, dim in enumerate(dims)]
    if transfer.mask is None or order == sorted(order):
        return False
    reorder_vector_dims(rw, transfer, order)
    return True


def guard_slice(
    rw: Rewriter,
    transfer: Transfer,
    index: Value,
    state: Sequence[Value],
    build_access: Callable[[], Sequence[Value]],
    build_fallback: Callable[[], object] | None = None,
) -> Sequence[Value]:
    """Call `build_access` under the condition that slice `index` is in bounds and set in a 1-D mask.

    Return the values that it returns, which are those of `state` when the condition is false.
    """
    dim, mask = get_leading_base_dim(transfer), transfer.mask
    condition = None
    if dim >= 0 and not get_in_bounds(transfer)[0]:
        size = create_base_size(rw, transfer, dim)
        condition = arith_build.cmpi(rw, "sgt", size, create_slice_indices(rw, transfer, index)[dim])
    if dim >= 0 and mask is not None and get_vector_type(mask).rank == 1:
        is_set = create_extract(rw, mask, [index])
        condition = is_set if condition is None else arith_build.binary(rw, arith.ANDI, condition, is_set)
    if condition is None:
        return build_access()
    then_block, else_block = Block(), Block()
    regions = [Region(then_block), Region(else_block)]
    with rw.inside(then_block):
        build_yield(rw, build_access())
    with rw.inside(else_block):
        if build_fallback is not None:
            build_fallback()
        build_yield(rw, state)
    return rw.create(scf.IF, [condition], get_types(state), regions=regions).results


def create_dim_size(rw: Rewriter, type: VectorType, size: Value, dim: int = 0) -> Value:
    """Return `size`, multiplied by the vector scale if dimension `dim` of `type` is scalable."""
    return (
        arith_build.binary(rw, arith.MULI, size, rw.build_value(ops.VSCALE)) if type.scalable[dim] else size
    )


def build_loop(
    rw: Rewriter,
    bounds: Sequence[Value],
    inits: Sequence[Value],
    build_body: Callable[[Value, list[Value]], Sequence[Value]],
) -> Operation:
    """Create an `scf.for` with the three `bounds` that yields `build_body(index, iter_args)`."""
    body = Block([INDEX, *get_types(inits)], rw.loc)
    region = Region(body)
    with rw.inside(body):
        build_yield(rw, build_body(body.args[0], body.arg_values[1:]))
    return rw.create(scf.FOR, [*bounds, *inits], get_types(inits), regions=[region])


def get_tensor_state(transfer: Transfer) -> list[Value]:
    """Return the base of a write to a tensor, which loops must carry, or nothing."""
    return [transfer.base] if transfer.op.kind is ops.TRANSFER_WRITE and transfer.op.results else []
