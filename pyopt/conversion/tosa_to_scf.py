"""Lower tosa conditionals, loops and scatters to the scf dialect."""

from typing import Final

from pyopt.conversion.tosa_common.builders import create_folded_cast, create_folded_dim
from pyopt.conversion.tosa_common.types import require_ranked
from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.scf import ops as scf
from pyopt.dialects.scf.build import build_for, build_yield
from pyopt.dialects.tensor.build import (
    cast_if_needed,
    create_extract,
    create_extract_slice,
    create_insert_slice,
)
from pyopt.dialects.tosa import ops, views
from pyopt.dialects.tosa.utils import get_shape
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.base import Type
from pyopt.ir.mapping import IRMapping
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.types import I1, INDEX, RankedTensorType
from pyopt.ir.values import Value
from pyopt.rewrite.conversion import apply_partial_conversion
from pyopt.rewrite.conversion_patterns import ConversionPatternSet
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.rewriter import Rewriter

_PATTERNS: Final = ConversionPatternSet()


def _extract_condition(rw: Rewriter, condition: Value) -> Value:
    rank = len(get_shape(condition) or ())
    if get_shape(condition) is None:
        condition = cast_if_needed(rw, condition, RankedTensorType.get([], I1))
    return create_extract(rw, condition, [arith_build.index(rw, 0)] * rank if rank else [])


def _cast_all(rw: Rewriter, values: list[Value], types: list[Type]) -> list[Value]:
    return [cast_if_needed(rw, value, type) for value, type in zip(values, types)]


def _clone_body(rw: Rewriter, region: Region, arguments: list[Value]) -> list[Value]:
    """Copy the ops of `region` to the insertion point, and return what they yield."""
    block, mapping = region.entry, IRMapping()
    mapping.values.update(zip(block.args, _cast_all(rw, arguments, block.arg_types)))
    for op in block.list_ops()[:-1]:
        rw.clone(op, mapping)
    return [mapping.values.get(value, value) for value in block.terminator.operands]


@_PATTERNS.on(ops.COND_IF)
def lower_cond_if(op: views.If, adaptor: views.If, rw: Rewriter) -> bool:
    condition, types = _extract_condition(rw, adaptor.condition), op.op.result_types
    branch = rw.build(
        scf.IF, types, condition=condition, then_region=Region(Block()), else_region=Region(Block())
    )
    for source, destination in zip(op.op.regions, branch.op.regions):
        with rw.inside(destination.entry):
            build_yield(rw, _cast_all(rw, _clone_body(rw, source, adaptor.inputs), types))
    rw.replace(op, branch)
    return True


@_PATTERNS.on(ops.WHILE_LOOP)
def lower_while_loop(op: views.While, adaptor: views.While, rw: Rewriter) -> bool:
    types = op.body_graph.entry.arg_types
    before, after = Block(types, rw.loc), Block(types, rw.loc)
    loop = rw.create(
        scf.WHILE, _cast_all(rw, adaptor.inputs, types), types, regions=[Region(before), Region(after)]
    )
    with rw.inside(before):
        [condition] = _clone_body(rw, op.cond_graph, before.arg_values)
        rw.create(scf.CONDITION, [_extract_condition(rw, condition), *before.args])
    with rw.inside(after):
        build_yield(rw, _cast_all(rw, _clone_body(rw, op.body_graph, after.arg_values), types))
    rw.replace(op, _cast_all(rw, loop.result_values, op.op.result_types))
    return True


@_PATTERNS.on(ops.SCATTER)
def lower_scatter(op: views.Scatter, adaptor: views.Scatter, rw: Rewriter) -> bool:
    """Copy each row `input[n, w]` to `values[n, indices[n, w]]`."""
    for operand in op.op.operands:
        require_ranked(operand.type)
    batch_count, row_count, row_size = [create_folded_dim(rw, adaptor.input, dim) for dim in range(3)]
    zero, one = arith_build.index(rw, 0), arith_build.index(rw, 1)
    outer = build_for(rw, zero, batch_count, one, [adaptor.values_in])
    batch, values = outer.op.regions[0].entry.args
    with rw.inside(outer.op.regions[0].entry):
        inner = build_for(rw, zero, row_count, one, [values])
        build_yield(rw, inner.op.result_values)
    row, values = inner.op.regions[0].entry.args
    with rw.inside(inner.op.regions[0].entry):
        index = arith_build.cast(
            rw, arith.INDEX_CAST, create_extract(rw, adaptor.indices, [batch, row]), INDEX
        )
        source = create_extract_slice(
            rw, adaptor.input, SliceParameters([batch, row, zero], [one, one, row_size], [one] * 3)
        )
        build_yield(
            rw,
            [
                create_insert_slice(
                    rw, source, values, SliceParameters([batch, index, zero], [one, one, row_size], [one] * 3)
                )
            ],
        )
    rw.replace(op, create_folded_cast(rw, outer.op.result, op.values_out.type))
    return True


def convert_tosa_to_scf(rw: Rewriter, root: Operation) -> None:
    target = ConversionTarget()
    target.add_illegal(ops.COND_IF, ops.WHILE_LOOP, ops.SCATTER)
    target.mark_unknown_ops_legal()
    apply_partial_conversion(rw, root, target, _PATTERNS)
