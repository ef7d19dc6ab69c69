"""Patterns that unroll n-D vector ops into ops of lower rank, and that expand steps and scans."""

from typing import Final

from pyopt.dialects.ub.build import create_poison
from pyopt.dialects.utils.constants import build_constant
from pyopt.dialects.vector import ops, views
from pyopt.dialects.vector.build import (
    create_broadcast,
    create_extract,
    create_extract_slice,
    create_from_elements,
    create_insert,
    create_insert_slice,
    create_shape_cast,
    create_shuffle,
    create_to_elements,
)
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.utils import (
    can_unroll,
    check_unroll_count,
    create_combining_op,
    create_zero,
    drop_leading_dims,
    enumerate_positions,
    get_interleave_mask,
    insert_rows,
    supports_arith,
)

BITCAST_LOWERING: Final = PatternSet()
INTERLEAVE_LOWERING: Final = PatternSet()
INTERLEAVE_TO_SHUFFLE: Final = PatternSet()
GATHER_LOWERING: Final = PatternSet()
FMA_LOWERING: Final = PatternSet()
FROM_ELEMENTS_UNROLLING: Final = PatternSet()
TO_ELEMENTS_UNROLLING: Final = PatternSet()
STEP_LOWERING: Final = PatternSet()
SCAN_LOWERING: Final = PatternSet()


@INTERLEAVE_LOWERING.on(ops.INTERLEAVE, ops.DEINTERLEAVE)
def unroll_outer_dims(view: View, rw: Rewriter) -> bool:
    """Unroll an op that acts on the last dimension over the fixed dimensions that lead its type."""
    op = view.op
    type = get_vector_type(op.result)
    outer_rank = (*type.scalable[:-1], True).index(True)
    if outer_rank == 0:
        return False
    row_types = [drop_leading_dims(type, outer_rank)] * len(op.results)
    results = [(create_poison if op.kind is ops.BITCAST else create_zero)(rw, type)] * len(op.results)
    for position in enumerate_positions(view, type.shape[:outer_rank]):
        rows = rw.create(op.kind, [create_extract(rw, value, position) for value in op.operands], row_types)
        results = [create_insert(rw, row, dest, position) for row, dest in zip(rows.results, results)]
    rw.replace(op, results)
    return True


BITCAST_LOWERING.on(ops.BITCAST)(unroll_outer_dims)


@INTERLEAVE_TO_SHUFFLE.on(ops.INTERLEAVE)
def convert_interleave_to_shuffle(interleave: views.Interleave, rw: Rewriter) -> bool:
    type = get_vector_type(interleave.lhs)
    if type.rank != 1 or type.is_scalable:
        return False
    mask = get_interleave_mask(get_vector_type(interleave.result))
    rw.replace(interleave, create_shuffle(rw, interleave.lhs, interleave.rhs, mask))
    return True


@GATHER_LOWERING.on(ops.GATHER)
def unroll_gather(gather: views.Gather, rw: Rewriter) -> bool:
    type = get_vector_type(gather.result)
    if type.rank < 2 or gather.masking_op is not None or not can_unroll(rw, gather, type):
        return False

    attrs = EMPTY.set("alignment", gather.alignment)

    def gather_row(index: int) -> Value:
        rows = [create_extract(rw, value, [index]) for value in (gather.lanes, gather.mask, gather.pass_thru)]
        return rw.create(ops.GATHER, [gather.base, *gather.indices, *rows], [rows[-1].type], attrs).result

    rw.replace(gather, insert_rows(rw, create_poison(rw, type), gather_row))
    return True


@FMA_LOWERING.on(ops.FMA)
def unroll_fma(fma: views.Fma, rw: Rewriter) -> bool:
    type = get_vector_type(fma.result)
    if type.rank < 2 or not can_unroll(rw, fma, type):
        return False

    def create_row(index: int) -> Value:
        rows = [create_extract(rw, operand, [index]) for operand in fma.op.operands]
        return rw.create(ops.FMA, rows, [rows[0].type]).result

    rw.replace(fma, insert_rows(rw, create_broadcast(rw, create_zero(rw, type.element), type), create_row))
    return True


@FROM_ELEMENTS_UNROLLING.on(ops.FROM_ELEMENTS)
def unroll_from_elements(from_elements: views.FromElements, rw: Rewriter) -> bool:
    type, elements = get_vector_type(from_elements.dest), from_elements.elements
    if type.rank < 2:
        return False
    row_type = drop_leading_dims(type)
    size = row_type.num_elements

    def create_row(index: int) -> Value:
        return create_from_elements(rw, elements[index * size : (index + 1) * size], row_type)

    rw.replace(from_elements, insert_rows(rw, create_poison(rw, type), create_row))
    return True


@TO_ELEMENTS_UNROLLING.on(ops.TO_ELEMENTS)
def unroll_to_elements(to_elements: views.ToElements, rw: Rewriter) -> bool:
    type = get_vector_type(to_elements.source)
    if type.rank < 2 or not can_unroll(rw, to_elements, type):
        return False
    rows = [create_extract(rw, to_elements.source, [index]) for index in range(type.shape[0])]
    rw.replace(to_elements, [element for row in rows for element in create_to_elements(rw, row)])
    return True


@STEP_LOWERING.on(ops.STEP)
def convert_step_to_constant(step: views.Step, rw: Rewriter) -> bool:
    type = get_vector_type(step.result)
    if type.is_scalable:
        return False
    indices = range(check_unroll_count(step, type.num_elements))
    rw.replace(step, build_constant(rw, DenseElementsAttr.get(type, list(indices))))
    return True


@SCAN_LOWERING.on(ops.SCAN)
def lower_scan(scan: views.Scan, rw: Rewriter) -> bool:
    """Combine the slices of the source along the reduction dimension, one after the other."""
    type, initial, dim = get_vector_type(scan.source), scan.initial_value, scan.reduction_dim.value
    if not supports_arith(type) or not can_unroll(rw, scan, type, dim):
        return False
    result = create_zero(rw, type)
    sizes = [1 if other == dim else size for other, size in enumerate(type.shape)]
    partial = previous = initial
    for index in range(type.shape[dim]):
        offsets = [index if other == dim else 0 for other in range(type.rank)]
        current = create_extract_slice(rw, scan.source, offsets, sizes)
        if index:
            partial = create_combining_op(
                rw, scan.kind, partial, current if scan.inclusive.value else previous
            )
        elif scan.inclusive.value:
            partial = current
        else:
            partial = (create_broadcast if type.rank == 1 else create_shape_cast)(rw, initial, current.type)
        result = create_insert_slice(rw, partial, result, offsets)
        previous = current
    if type.rank == 1:
        total = create_broadcast(rw, create_extract(rw, partial, [0]), initial.type)
    else:
        total = create_shape_cast(rw, partial, initial.type)
    rw.replace(scan, [result, total])
    return True
