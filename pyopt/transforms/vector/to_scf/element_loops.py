"""Lowering of strided 1-D transfers, transposed scalable writes and vector printing to loops."""

from collections.abc import Sequence

from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.memref.build import create_load, create_store
from pyopt.dialects.scf.build import build_for, build_if, build_yield
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.dialects.utils.strided_layout import has_unit_last_stride
from pyopt.dialects.vector import build, ops
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.views import Print, Transfer, TransferRead, TransferWrite
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.types import I1, IntegerType, MemRefType, VectorType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.to_scf.bounds import (
    VectorToSCFOptions,
    build_loop,
    create_dim_size,
    create_slice_indices,
    get_tensor_state,
    guard_slice,
)
from pyopt.transforms.vector.transfer_utils import create_transfer
from pyopt.transforms.vector.utils import drop_leading_dims


def _create_loop_bounds(rw: Rewriter, type: VectorType) -> list[Value]:
    lower = arith_build.index(rw, 0)
    upper = create_dim_size(rw, type, arith_build.index(rw, type.shape[0]))
    return [lower, upper, arith_build.index(rw, 1)]


def lower_strided_transfer(transfer: Transfer, rw: Rewriter) -> bool:
    """Replace a 1-D transfer of non-contiguous elements by a loop of scalar loads or stores."""
    type, base_type = get_vector_type(transfer.vector), transfer.base_type
    if type.rank != 1 or not isinstance(base_type, MemRefType):
        return False
    if transfer.permutation_map.is_minor_identity and has_unit_last_stride(base_type):
        return False
    if not VectorToSCFOptions().can_lower_transfer(rw, transfer):
        return False
    if transfer.mask is not None and transfer.permutation_map.get_broadcast_results():
        return rw.notify_match_failure(transfer, "it has a mask, but only broadcast dimensions")

    def build_body(index: Value, state: list[Value]) -> Sequence[Value]:
        indices = create_slice_indices(rw, transfer, index)

        def transfer_element() -> list[Value]:
            if state:
                return [build.create_insert(rw, create_load(rw, transfer.base, indices), state[0], [index])]
            create_store(rw, build.create_extract(rw, transfer.vector, [index]), transfer.base, indices)
            return []

        return guard_slice(rw, transfer, index, state, transfer_element)

    bounds = _create_loop_bounds(rw, type)
    inits = [build.create_broadcast(rw, transfer.padding, type)] if isinstance(transfer, TransferRead) else []
    rw.replace(transfer, build_loop(rw, bounds, inits, build_body))
    return True


def _create_mask_sizes(rw: Rewriter, mask: Value) -> tuple[Value, OpFoldResult]:
    """Return the sizes of the set region of `mask`, which a `create_mask` or `constant_mask` defines."""
    type = get_vector_type(mask)
    if (constant := ops.CONSTANT_MASK.defining(mask)) is not None:
        row_factor, column_size = constant.mask_dim_sizes.values
        return create_dim_size(rw, type, arith_build.index(rw, row_factor)), column_size
    assert mask.defining_op is not None
    row_count, column_count = mask.defining_op.operands
    limit = create_dim_size(rw, type, arith_build.index(rw, type.shape[0]))
    return arith_build.binary(rw, arith.MINSI, row_count, limit), column_count


def lower_scalable_transposed_write(write: TransferWrite, rw: Rewriter) -> bool:
    """Replace the write of a transpose to `vector<[N]xM>` by a loop that gathers and writes each row."""
    type, mask, transpose = get_vector_type(write.value), write.mask, ops.TRANSPOSE.defining(write.value)
    if transpose is None or transpose.permutation.values != (1, 0) or type.scalable != (True, False):
        return False
    if not write.permutation_map.is_identity or not write.is_in_bounds:
        return False
    if mask is not None and not (ops.CREATE_MASK.defining(mask) or ops.CONSTANT_MASK.defining(mask)):
        return rw.notify_match_failure(write, "the sizes of its mask are unknown")
    mask_sizes = None if mask is None else _create_mask_sizes(rw, mask)
    row_type = drop_leading_dims(type)
    columns = [build.create_extract(rw, transpose.source, [index]) for index in range(type.shape[1])]
    if mask_sizes is None:
        bounds = _create_loop_bounds(rw, type)
    else:
        bounds = [arith_build.index(rw, 0), mask_sizes[0], arith_build.index(rw, 1)]
        mask = build.create_mask(rw, [materialize_index(rw, mask_sizes[1])], row_type.with_element(I1))

    def write_row(index: Value, state: list[Value]) -> Sequence[Value]:
        indices = create_slice_indices(rw, write, index)
        elements = [build.create_extract(rw, column, [index]) for column in columns]
        return create_transfer(
            rw,
            write,
            value=build.create_from_elements(rw, elements, row_type),
            base=state[0] if state else write.base,
            indices=indices,
            permutation_map=write.permutation_map.drop_results([0]),
            in_bounds=[True],
            mask=mask,
        ).results

    rw.replace(write, build_loop(rw, bounds, get_tensor_state(write), write_row))
    return True


def _widen_for_printing(rw: Rewriter, vector: Value, element: IntegerType) -> Value:
    """Extend the elements of `vector` to a width that is a power of two, and at least 8."""
    type, width = get_vector_type(vector), 1 << (max(element.width, 8) - 1).bit_length()
    vector = rw.build_value(ops.BITCAST, [type.with_element(IntegerType.get(element.width))], source=vector)
    if width != element.width:
        kind = arith.EXTUI if element.width == 1 or element.sign == "u" else arith.EXTSI
        vector = arith_build.cast(rw, kind, vector, type.with_element(IntegerType.get(width)))
    return rw.build_value(
        ops.BITCAST, [type.with_element(IntegerType.get(width, element.sign))], source=vector
    )


def _enter_print_loop(rw: Rewriter, type: VectorType, dim: int) -> Value:
    """Create the loop and punctuation of dimension `dim`, move into the loop, and return its index."""
    lower, upper, step = [arith_build.index(rw, bound) for bound in (0, type.shape[dim], 1)]
    upper = create_dim_size(rw, type, upper, dim)
    last = arith_build.binary(rw, arith.SUBI, upper, step)
    rw.build(ops.PRINT, punctuation="open")
    loop = build_for(rw, lower, upper, step)
    rw.build(ops.PRINT, punctuation="close")
    rw.move_to_end(loop.body)
    separator = build_if(rw, arith_build.cmpi(rw, "ult", loop.induction_variable, last))
    build_yield(rw)
    with rw.inside(separator.then_block):
        rw.build(ops.PRINT, punctuation="comma")
        build_yield(rw)
    rw.move_to_start(loop.body)
    return loop.induction_variable


def lower_vector_print(op: Print, rw: Rewriter) -> bool:
    """Replace the printing of a vector by loops that print its elements and the punctuation."""
    vector = op.source
    if vector is None or not isinstance(type := vector.type, VectorType):
        return False
    if type.rank > 1 and type.is_scalable:
        return rw.notify_match_failure(op, f"cannot flatten the scalable type '{type}'")
    if isinstance(type.element, IntegerType):
        vector = _widen_for_printing(rw, vector, type.element)
    if type.rank > 1:
        vector = build.create_shape_cast(rw, vector, get_vector_type(vector).with_shape([type.num_elements]))
    with rw.guard_insertion_point():
        loop_type = type if type.rank else type.with_shape([1])
        indices = [_enter_print_loop(rw, loop_type, dim) for dim in range(loop_type.rank)]
        position: list[Value] = []
        stride = 1
        for index, size in reversed(list(zip(indices, type.shape))):
            term = arith_build.binary(rw, arith.MULI, arith_build.index(rw, stride), index)
            position = [arith_build.binary(rw, arith.ADDI, position[0], term) if position else term]
            stride *= size
        rw.build(ops.PRINT, source=build.create_extract(rw, vector, position), punctuation="no_punctuation")
    rw.build(ops.PRINT, punctuation=op.punctuation)
    rw.erase(op)
    return True
