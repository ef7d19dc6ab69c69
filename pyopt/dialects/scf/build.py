"""Builders for scf ops. A new op's blocks are empty: fill each, up to its terminator, with `rw.inside`."""

from collections.abc import Sequence

from pyopt.dialects.scf import ops
from pyopt.dialects.scf.views import For, Forall, If, Yield, get_range_fields
from pyopt.ir.base import Type
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.operation import Block, Region
from pyopt.ir.types import INDEX
from pyopt.ir.values import Value, get_types
from pyopt.rewrite.rewriter import Rewriter


def build_yield(rw: Rewriter, values: Sequence[Value] = ()) -> Yield:
    return ops.YIELD.get_view(rw.create(ops.YIELD, values))


def build_if(rw: Rewriter, condition: Value, result_types: Sequence[Type] = ()) -> If:
    """Build an `scf.if`, with an else block only if it has results."""
    otherwise = Region(Block()) if result_types else Region()
    return rw.build(
        ops.IF, result_types, condition=condition, then_region=Region(Block()), else_region=otherwise
    )


def build_for(rw: Rewriter, lower: Value, upper: Value, step: Value, inits: Sequence[Value] = ()) -> For:
    types = get_types(inits)
    region = Region(Block([lower.type, *types], rw.loc))
    return ops.FOR.get_view(rw.create(ops.FOR, [lower, upper, step, *inits], types, regions=[region]))


def build_forall(
    rw: Rewriter,
    lower: Sequence[OpFoldResult],
    upper: Sequence[OpFoldResult],
    steps: Sequence[OpFoldResult],
    inits: Sequence[Value],
) -> Forall:
    types = get_types(inits)
    region = Region(Block([*[INDEX] * len(lower), *types], rw.loc))
    return rw.build(ops.FORALL, types, inits=inits, region=region, **get_range_fields(lower, upper, steps))


def build_in_parallel(rw: Rewriter) -> Block:
    """Terminate the body of an `scf.forall`, and return the block for its inserts."""
    return rw.build(ops.IN_PARALLEL, region=Region(Block())).region.entry
