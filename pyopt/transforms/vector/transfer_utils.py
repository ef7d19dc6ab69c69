"""Builders and queries for the patterns on `vector.transfer_read` and `vector.transfer_write`."""

from collections.abc import Sequence

from pyopt.dialects.utils.shape_queries import create_or_fold_dim
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.views import Transfer, TransferRead
from pyopt.ir.affine.expr import ZERO, get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import TRUE
from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def get_in_bounds(transfer: Transfer) -> list[bool]:
    return [flag is TRUE for flag in transfer.in_bounds.items]


def get_transfer_map(base_rank: int, dims: Sequence[int]) -> AffineMap:
    """Return the permutation map with the results `dims`, in which -1 stands for a broadcast."""
    return AffineMap.get(base_rank, 0, tuple([ZERO if dim < 0 else get_dim_expr(dim) for dim in dims]))


def is_minor_identity_with_broadcasts(base_rank: int, dims: Sequence[int]) -> bool:
    """Return whether each of `dims` is a broadcast, or is that of the minor identity map."""
    return all(dim < 0 or dim == expected for expected, dim in enumerate(dims, base_rank - len(dims)))


def create_base_size(rw: Rewriter, transfer: Transfer, dim: int) -> Value:
    """Create or fold the size of dimension `dim` of the base of `transfer`."""
    return create_or_fold_dim(rw, transfer.base, dim)


def create_transfer(
    rw: Rewriter, template: Transfer, type: Type | None = None, **fields: object
) -> Operation:
    """Create a transfer like `template`, except for `fields` and for the vector `type` of a read."""
    for name in template.op.kind.schema.fields:
        if name != "result" and name not in fields:
            fields[name] = getattr(template, name)
    if isinstance(template, TransferRead):
        return rw.build(ops.TRANSFER_READ, [type or template.result.type], **fields).op
    return rw.build(ops.TRANSFER_WRITE, template.op.result_types, **fields).op
