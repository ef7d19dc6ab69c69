"""Patterns that move the indices of a memory access into a subview, so that addresses can be hoisted."""

from typing import Final

from pyopt.dialects.affine.compose import make_composed_folded_apply
from pyopt.dialects.memref import ops
from pyopt.dialects.memref.build import create_strided_metadata, create_subview
from pyopt.dialects.memref.views import Load, Store
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.dialects.utils.strided_layout import is_strided
from pyopt.dialects.vector.views import Transfer
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.affine.expr import get_symbol_expr
from pyopt.ir.op_fold_result import OpFoldResult, are_all_constant, fold_index_list
from pyopt.ir.types import DYNAMIC, MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

EXTRACT_ADDRESS_COMPUTATIONS: Final = PatternSet()


def _get_offsets(base: Value, indices: list[Value]) -> list[OpFoldResult] | None:
    """Return `indices` as offsets into `base`, or None if they are all 0 or cannot start a subview."""
    type = base.type
    if not isinstance(type, MemRefType) or not is_strided(type) or are_all_constant(indices, 0):
        return None
    offsets = fold_index_list(indices)
    for offset, size in zip(offsets, type.shape, strict=True):
        if isinstance(offset, int) and (offset < 0 or (size != DYNAMIC and offset >= size)):
            return None
    return offsets


@EXTRACT_ADDRESS_COMPUTATIONS.on_named(ops.LOAD.name, ops.STORE.name)
def extract_element_address(access: Load | Store, rw: Rewriter) -> bool:
    offsets = _get_offsets(access.memref, access.indices)
    if offsets is None:
        return False
    element = create_subview(rw, access.memref, SliceParameters(offsets, [1] * len(offsets)))
    rw.update(access, memref=element, indices=[materialize_index(rw, 0)] * len(offsets))
    return True


@EXTRACT_ADDRESS_COMPUTATIONS.on_named("vector.transfer_read", "vector.transfer_write")
def extract_transfer_address(transfer: Transfer, rw: Rewriter) -> bool:
    offsets = _get_offsets(transfer.base, transfer.indices)
    if offsets is None:
        return False
    rw.move_to(transfer.masking_op or transfer)
    type, metadata = transfer.base.type, create_strided_metadata(rw, transfer.base)
    assert isinstance(type, MemRefType)
    remaining = get_symbol_expr(0) - get_symbol_expr(1)
    sizes = [
        make_composed_folded_apply(rw, remaining, [dynamic if static == DYNAMIC else static, offset])
        for static, dynamic, offset in zip(type.shape, metadata.sizes, offsets, strict=True)
    ]
    rest = create_subview(rw, transfer.base, SliceParameters(offsets, sizes))
    rw.update(transfer, base=rest, indices=[materialize_index(rw, 0)] * len(offsets))
    return True
