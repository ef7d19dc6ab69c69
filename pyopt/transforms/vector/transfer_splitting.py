"""Splitting a transfer that may be out of bounds into an in-bounds fast path and a buffered slow path."""

from typing import Final

from pyopt.dialects.affine import ops as affine
from pyopt.dialects.affine.compose import make_composed_folded_apply
from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.memref import build as memref_build
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.memref.inference import can_cast
from pyopt.dialects.scf import ops as scf
from pyopt.dialects.scf.build import build_if, build_yield
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.dialects.utils.strided_layout import find_strided_layout, get_strided_layout
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.views import Transfer, TransferRead
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.affine.expr import get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import StridedLayoutAttr
from pyopt.ir.operation import Block
from pyopt.ir.traits import Trait
from pyopt.ir.types import DYNAMIC, I1, INDEX, MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.functional import partial, reduce
from pyopt.transforms.vector.transfer_utils import create_transfer, get_in_bounds
from pyopt.transforms.vector.utils import create_zero, has_array_layout
lazy from pyopt.dialects.linalg.build import create_fill

NO_SPLIT: Final = "none"
VECTOR_TRANSFER: Final = "vector-transfer"
LINALG_COPY: Final = "linalg-copy"
FORCE_IN_BOUNDS: Final = "force-in-bounds"

_BUFFER_ALIGNMENT: Final = 32  # bytes


def create_transfer_splitting(strategy: str) -> PatternSet:
    """Return the pattern that splits transfers. `strategy` selects how the slow path copies."""
    patterns = PatternSet()

    @patterns.on(ops.TRANSFER_READ, ops.TRANSFER_WRITE)
    def split_transfer(transfer: Transfer, rw: Rewriter) -> bool:
        if strategy == NO_SPLIT or transfer.is_in_bounds or not transfer.permutation_map.is_minor_identity:
            return False
        if scf.IF.match(transfer.op.parent_op) is not None:  # as the slow path is
            return False
        if strategy == FORCE_IN_BOUNDS:
            rw.update(transfer, in_bounds=[True] * len(get_in_bounds(transfer)))
            return True
        return _build_split_paths(rw, transfer, strategy == LINALG_COPY)

    return patterns


def _find_common_type(base: MemRefType, buffer: MemRefType) -> MemRefType | None:
    """Return a type to which both `base` and `buffer` can be cast, if there is one."""
    layout = find_strided_layout(base)
    if layout is None or base.rank != buffer.rank or base.element is not buffer.element:
        return None
    if can_cast(base, buffer) and can_cast(buffer, base):
        return base
    shape = [size if size == other else DYNAMIC for size, other in zip(base.shape, buffer.shape)]
    strides = [a if a == b else DYNAMIC for a, b in zip(layout.strides, get_strided_layout(buffer).strides)]
    return MemRefType.get(
        shape, base.element, StridedLayoutAttr.get(strides, DYNAMIC if layout.offset else 0)
    )


def _find_allocation_block(transfer: Transfer) -> Block | None:
    """Return the entry block of the allocation scope of `transfer`, outside the loops directly around it."""
    block, op = None, transfer.op
    while (parent := op.parent_op) is not None:
        if parent.has_trait(Trait.ALLOCATION_SCOPE) and op.parent_region is not None:
            block = op.parent_region.entry
        if block is not None and parent.kind not in (scf.FOR, affine.FOR):
            break
        op = parent
    return block


def _create_in_bounds_condition(rw: Rewriter, transfer: Transfer) -> Value:
    conditions = []
    for dim, size in enumerate(get_vector_type(transfer.vector).shape):
        if not get_in_bounds(transfer)[dim]:
            end = make_composed_folded_apply(rw, get_dim_expr(0) + size, [transfer.indices[dim]])
            limit = memref_build.get_mixed_size(rw, transfer.base, dim)
            conditions.append(
                arith_build.cmpi(rw, "sle", materialize_index(rw, end), materialize_index(rw, limit))
            )
            if len(conditions) == 2:
                conditions = [arith_build.binary(rw, arith.ANDI, conditions[0], conditions[1])]
    return conditions[0]


def _cast_buffer(rw: Rewriter, buffer: Value, type: MemRefType) -> Value:
    source_type = get_memref_type(buffer)
    if source_type.memory_space is not None:
        default_space_type = MemRefType.get(source_type.shape, source_type.element, source_type.layout)
        buffer = rw.build_value(memref.MEMORY_SPACE_CAST, [default_space_type], source=buffer)
    return memref_build.cast_if_needed(rw, buffer, type)


def _cast_to_vector_buffer(rw: Rewriter, transfer: Transfer, buffer: Value) -> Value:
    return rw.build_value(ops.TYPE_CAST, [MemRefType.get([], transfer.vector.type)], source=buffer)


def _copy_in_bounds_part(rw: Rewriter, transfer: Transfer, buffer: Value) -> None:
    """Copy the in-bounds part of `transfer` between its base and `buffer`, in the direction of `transfer`."""
    size_map = AffineMap.get(3, 0, (get_dim_expr(0) - get_dim_expr(1), get_dim_expr(2)))
    sizes, conditions = [], []
    for dim, index in enumerate(transfer.indices):
        limit, capacity = [memref_build.create_dim(rw, value, dim) for value in (transfer.base, buffer)]
        sizes.append(affine.build_min_max(rw, affine.MIN, size_map, [limit, index, capacity]))
        if not get_in_bounds(transfer)[dim] and index.as_int != 0:  # the transfer may start past the end
            conditions.append(arith_build.cmpi(rw, "slt", index, limit))
    with rw.guard_insertion_point():
        if conditions:
            rw.move_to_end(
                build_if(rw, reduce(partial(arith_build.binary, rw, arith.ANDI), conditions)).then_block
            )
            rw.move_to(build_yield(rw))
        base_view = memref_build.create_subview(rw, transfer.base, SliceParameters(transfer.indices, sizes))
        buffer_view = memref_build.create_subview(rw, buffer, SliceParameters([0] * len(sizes), sizes))
        rw.create(memref.COPY, [base_view, buffer_view] if transfer.op.results else [buffer_view, base_view])


def _get_buffer_fields(rw: Rewriter, buffer: Value) -> dict[str, object]:
    """Return the fields of a transfer of all of `buffer`."""
    rank = get_memref_type(buffer).rank
    return {"base": buffer, "indices": [arith_build.index(rw, 0)] * rank, "in_bounds": [True] * rank}


def _read_into_buffer(rw: Rewriter, read: TransferRead, buffer: Value, use_copy: bool) -> None:
    if use_copy:
        create_fill(rw, read.padding, buffer)
        _copy_in_bounds_part(rw, read, buffer)
        return
    vector = rw.clone(read).result
    if has_array_layout(get_vector_type(vector)):
        memref_build.create_store(rw, vector, _cast_to_vector_buffer(rw, read, buffer), [])
    else:
        fields = _get_buffer_fields(rw, buffer)
        rw.build(ops.TRANSFER_WRITE, value=vector, permutation_map=read.permutation_map, **fields)


def _write_from_buffer(rw: Rewriter, write: Transfer, buffer: Value, use_copy: bool) -> None:
    if use_copy:
        _copy_in_bounds_part(rw, write, buffer)
        return
    type = get_vector_type(write.vector)
    if has_array_layout(type):
        vector = memref_build.create_load(rw, _cast_to_vector_buffer(rw, write, buffer), [])
    else:
        fields = _get_buffer_fields(rw, buffer) | {"padding": create_zero(rw, type.element)}
        vector = rw.build_value(ops.TRANSFER_READ, [type], permutation_map=write.permutation_map, **fields)
    create_transfer(rw, write, value=vector)


def _build_split_paths(rw: Rewriter, transfer: Transfer, use_copy: bool) -> bool:
    type, base_type, block = (
        get_vector_type(transfer.vector),
        transfer.base_type,
        _find_allocation_block(transfer),
    )
    if transfer.is_masked or type.is_scalable or block is None or not isinstance(base_type, MemRefType):
        return rw.notify_match_failure(transfer, "only an unmasked, fixed-size transfer on a memref is split")
    buffer_type = MemRefType.get(type.shape, type.element)
    common_type = _find_common_type(base_type, buffer_type)
    if common_type is None:
        return rw.notify_match_failure(transfer, f"'{base_type}' and '{buffer_type}' have no common type")
    is_in_bounds = _create_in_bounds_condition(rw, transfer)
    with rw.guard_insertion_point():
        rw.move_to_start(block)
        buffer = rw.build_value(memref.ALLOCA, [buffer_type], alignment=_BUFFER_ALIGNMENT)
    zero = arith_build.index(rw, 0)
    selection = build_if(rw, is_in_bounds, [common_type, *[INDEX] * type.rank])
    with rw.inside(selection.then_block):
        build_yield(rw, [_cast_buffer(rw, transfer.base, common_type), *transfer.indices])
    with rw.inside(selection.else_region.entry):
        if isinstance(transfer, TransferRead):
            _read_into_buffer(rw, transfer, buffer, use_copy)
        build_yield(rw, [_cast_buffer(rw, buffer, common_type), *[zero] * type.rank])
    base, *indices = selection.results
    if isinstance(transfer, TransferRead):
        rw.update(transfer, base=base, indices=indices, in_bounds=[True] * type.rank)
        return True
    create_transfer(rw, transfer, base=base, indices=indices, in_bounds=[True] * type.rank)
    is_partial = arith_build.binary(rw, arith.XORI, is_in_bounds, arith_build.constant(rw, 1, I1))
    with rw.inside(build_if(rw, is_partial).then_block):
        _write_from_buffer(rw, transfer, buffer, use_copy)
        build_yield(rw)
    rw.erase(transfer)
    return True
