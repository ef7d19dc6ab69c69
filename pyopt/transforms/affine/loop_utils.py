"""Builders and small rewrites that the affine loop transformations share."""

from collections.abc import Sequence
from itertools import pairwise

from pyopt.analysis.affine_loops import get_constant_trip_count
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.compose import canonicalize_map_and_operands, compose_map_and_operands
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.affine.views import For
from pyopt.ir.affine.expr import AffineExpr, get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import get_index_attr
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.types import INDEX
from pyopt.ir.values import Value, get_types
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.affine.loop_unroll import promote_single_iteration


def build_loop(
    rw: Rewriter, lower: AffineValueMap, upper: AffineValueMap, step: int = 1, inits: Sequence[Value] = ()
) -> For:
    """Build an `affine.for`. Its body gets a terminator unless there are `inits`."""
    types = get_types(inits)
    loop = rw.build(
        ops.FOR,
        types,
        lower_operands=lower.operands,
        upper_operands=upper.operands,
        inits=inits,
        lower_map=lower.map,
        step=get_index_attr(step),
        upper_map=upper.map,
        region=Region(Block([INDEX, *types], rw.loc)),
    )
    if not inits:
        with rw.inside(loop.body):
            rw.create(ops.YIELD)
    return loop


def set_bounds(rw: Rewriter, loop: For, lower: AffineValueMap, upper: AffineValueMap) -> None:
    rw.update(
        loop,
        lower_operands=lower.operands,
        lower_map=lower.map,
        upper_operands=upper.operands,
        upper_map=upper.map,
    )


def get_offset_map(value: Value, offset: int = 0) -> AffineValueMap:
    """Return `(d0) -> (d0 + offset)` applied to `value`."""
    return AffineValueMap(AffineMap.get(1, 0, (get_dim_expr(0) + offset,)), [value])


def build_apply(rw: Rewriter, source: AffineValueMap, result: AffineExpr | None = None) -> Value:
    """Build the `affine.apply` of `source`, or of `result` over the operands of `source`."""
    map = source.map if result is None else source.map.with_results([result])
    return ops.build_apply(rw, map, source.operands)


def build_upper_bound(rw: Rewriter, loop: For) -> Value:
    """Build the upper bound of `loop` as an `affine.apply` or an `affine.min`."""
    upper = loop.upper
    if len(upper.map.results) == 1:
        return build_apply(rw, upper)
    return ops.build_min_max(rw, ops.MIN, upper.map, upper.operands)


def simplify_value_map(source: AffineValueMap) -> AffineValueMap:
    """Compose `source` with its producers, simplify it, and drop the operands that cancel."""
    return canonicalize_map_and_operands(compose_map_and_operands(source))


def list_perfect_nest(root: Operation) -> list[Operation]:
    """Return `root`, and each loop of its kind that is the only op in the previous one's body."""
    nest = [root]
    while True:
        body = nest[-1].regions[0].entry
        inner = body.first
        if inner is None or inner.kind is not root.kind or inner.next is not body.last:
            return nest
        nest.append(inner)


def get_perfect_nest(root: For) -> list[For]:
    return [ops.FOR.get_view(op) for op in list_perfect_nest(root.op)]


def move_body(rw: Rewriter, source: Block, destination: Block) -> None:
    """Move the ops of `source`, except its terminator, to just before the terminator of `destination`."""
    with rw.at(destination.terminator):
        for op in source.list_ops()[:-1]:
            rw.move(op)


def promote_if_single_iteration(rw: Rewriter, loop: For) -> bool:
    """Replace `loop` with its body if its trip count is 1."""
    if get_constant_trip_count(loop) != 1:
        return False
    promote_single_iteration(rw, loop)
    return True


def permute_loops(rw: Rewriter, nest: Sequence[For], permuted: Sequence[For]) -> None:
    """Reorder the perfect `nest`, which has no loop-carried values, into the order `permuted`."""
    payload = nest[-1].body.list_ops()[:-1]
    rw.move_to(nest[0])
    for loop in reversed(nest[1:]):
        rw.move(loop)
    for outer, inner in pairwise(permuted):
        rw.move_to(outer.body.terminator)
        rw.move(inner)
    rw.move_to(permuted[-1].body.terminator)
    for op in payload:
        rw.move(op)
