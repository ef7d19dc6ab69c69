"""Lowering of the affine dialect to arith, memref, scf and vector."""

from typing import Final

from pyopt.dialects.affine import ops, views
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.build import binary, cmpi, constant, index
from pyopt.dialects.arith.reductions import build_identity
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.scf import ops as scf
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.registry import get_op_def
from pyopt.ir.types import I1
from pyopt.ir.values import Value
from pyopt.rewrite.conversion import apply_partial_conversion
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.affine.expand import (
    expand_affine_expr,
    expand_affine_map,
    expand_maximum,
    expand_minimum,
)
from pyopt.transforms.affine.expand_index_ops import INDEX_OPS_TO_ARITH

PATTERNS: Final = PatternSet()


@PATTERNS.on(ops.APPLY)
def lower_apply(op: views.Apply, rw: Rewriter) -> bool:
    rw.replace(op, expand_affine_map(rw, op.value_map))
    return True


@PATTERNS.on(ops.MIN, ops.MAX)
def lower_min_max(op: views.MinMax, rw: Rewriter) -> bool:
    expand = expand_minimum if op.op.kind is ops.MIN else expand_maximum
    rw.replace(op, expand(rw, op.value_map))
    return True


@PATTERNS.on(ops.LOAD, ops.VECTOR_LOAD)
def lower_load(op: views.Load, rw: Rewriter) -> bool:
    kind = memref.LOAD if op.op.kind is ops.LOAD else get_op_def("vector.load")
    rw.replace(op, rw.create(kind, [op.memref, *expand_affine_map(rw, op.value_map)], [op.result.type]))
    return True


@PATTERNS.on(ops.STORE, ops.VECTOR_STORE)
def lower_store(op: views.Store, rw: Rewriter) -> bool:
    kind = memref.STORE if op.op.kind is ops.STORE else get_op_def("vector.store")
    rw.create(kind, [op.value, op.memref, *expand_affine_map(rw, op.value_map)])
    rw.erase(op)
    return True


@PATTERNS.on(ops.PREFETCH)
def lower_prefetch(op: views.Prefetch, rw: Rewriter) -> bool:
    rw.build(
        memref.PREFETCH,
        memref=op.memref,
        indices=expand_affine_map(rw, op.value_map),
        is_write=op.is_write,
        locality=op.locality,
        is_data_cache=op.is_data_cache,
    )
    rw.erase(op)
    return True


@PATTERNS.on(ops.DMA_START, ops.DMA_WAIT)
def lower_dma(op: views.Dma, rw: Rewriter) -> bool:
    accesses = [[buffer, *expand_affine_map(rw, subscripts)] for buffer, subscripts in op.get_buffers()]
    element_count, *strides = op.get_sizes()
    if op.op.kind is ops.DMA_START:
        source, destination, tag = accesses
        rw.create(memref.DMA_START, [*source, *destination, element_count, *tag, *strides])
    else:
        rw.create(memref.DMA_WAIT, [*accesses[0], element_count])
    rw.erase(op)
    return True


@PATTERNS.on(ops.YIELD)
def lower_yield(op: views.Yield, rw: Rewriter) -> bool:
    parent = op.op.parent_op
    if parent is None or parent.kind.dialect != "scf":
        return False
    rw.create(scf.YIELD, op.values)
    rw.erase(op)
    return True


@PATTERNS.on(ops.FOR)
def lower_for(op: views.For, rw: Rewriter) -> bool:
    bounds = [expand_maximum(rw, op.lower), expand_minimum(rw, op.upper), index(rw, op.step.value)]
    body = rw.take_region(op.region)
    rw.replace(op, rw.create(scf.FOR, [*bounds, *op.inits], op.op.result_types, regions=[body]))
    return True


@PATTERNS.on(ops.IF)
def lower_if(op: views.If, rw: Rewriter) -> bool:
    sides = AffineValueMap(op.condition.as_map(), op.indices)
    zero = index(rw, 0)
    condition: Value | None = None
    for side, is_equality in zip(op.condition.constraints, op.condition.equalities, strict=True):
        value = expand_affine_expr(rw, side, sides.dims, sides.symbols)
        holds = cmpi(rw, "eq" if is_equality else "sge", value, zero)
        condition = holds if condition is None else binary(rw, arith.ANDI, condition, holds)
    operands = [constant(rw, 1, I1) if condition is None else condition]
    regions = [rw.take_region(region) for region in op.op.regions]
    rw.replace(op, rw.create(scf.IF, operands, op.op.result_types, regions=regions))
    return True


@PATTERNS.on(ops.PARALLEL)
def lower_parallel(op: views.Parallel, rw: Rewriter) -> bool:
    reductions = op.get_reduction_names()
    for name in reductions:
        if name not in arith.ATOMIC_COMBINERS:
            raise op.op.create_error("Reduction operation type not supported")
    lower: list[Value] = []
    upper: list[Value] = []
    for lower_bound, upper_bound in zip(op.get_lower_bounds(), op.get_upper_bounds(), strict=True):
        lower.append(expand_maximum(rw, lower_bound))
        upper.append(expand_minimum(rw, upper_bound))
    steps = [index(rw, step) for step in op.steps.to_ints()]
    types = op.op.result_types
    inits = [build_identity(rw, name, type) for name, type in zip(reductions, types, strict=True)]
    terminator = op.body.terminator
    body = rw.take_region(op.region)
    loop = rw.build(scf.PARALLEL, types, lower=lower, upper=upper, steps=steps, inits=inits, region=body)
    rw.move_to(terminator)
    regions = [Region(Block([type, type], rw.loc)) for type in types]
    rw.create(scf.REDUCE, terminator.operands, regions=regions)
    rw.erase(terminator)
    rw.loc = op.op.loc
    for name, region in zip(reductions, regions, strict=True):
        rw.move_to_end(region.entry)
        lhs, rhs = region.entry.args
        rw.create(scf.REDUCE_RETURN, [binary(rw, arith.ATOMIC_COMBINERS[name], lhs, rhs)])
    rw.replace(op, loop)
    return True


def lower_affine(rw: Rewriter, root: Operation) -> None:
    """Replace every affine op in `root`."""
    target = ConversionTarget()
    target.add_legal("arith", "memref", "scf", "vector")
    apply_partial_conversion(rw, root, target, PATTERNS, INDEX_OPS_TO_ARITH)
