"""Coalescing: replacing a perfect nest of `affine.for` or `scf.for` loops with a single loop."""

from collections.abc import Sequence
from itertools import pairwise
from math import prod

from pyopt.analysis.dependence.linear import create_constant
from pyopt.analysis.value_bounds import ValueBounds
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.compose import make_composed_folded_apply
from pyopt.dialects.affine.index_arithmetic import build_product
from pyopt.dialects.affine.scopes import is_valid_symbol
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.arith import build as arith
from pyopt.dialects.arith.ops import ADDI, DIVSI, MULI, REMSI
from pyopt.dialects.utils.static_values import materialize_index, materialize_indices
from pyopt.interfaces.loop_like import LOOP_LIKE, LoopLike
from pyopt.ir.affine.expr import ZERO, AffineExpr, get_dim_expr, get_symbol_expr, is_index_value
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Type
from pyopt.ir.op_fold_result import OpFoldResult, fold_to_int
from pyopt.ir.operation import Operation
from pyopt.ir.types import INDEX, bit_width
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.functional import reduce
from pyopt.transforms.affine.loop_utils import build_upper_bound, list_perfect_nest, set_bounds


def coalesce_loops(rw: Rewriter, root: Operation) -> None:
    """Coalesce every perfect nest in `root`."""
    nested: set[Operation] = set()
    for op in root.walk():
        if op.name in ("affine.for", "scf.for") and op not in nested:
            nested.update(list_perfect_nest(op))
            coalesce_perfect_nest(rw, op)


def _get_model(op: Operation) -> LoopLike:
    model = LOOP_LIKE.match(op)
    assert model is not None
    return model


def _forwards_carried_values(outer: Operation, inner: Operation) -> bool:
    """Return whether `outer` does nothing with its loop-carried values but pass them through `inner`."""
    loop = _get_model(outer)
    arguments = loop.get_region_iter_args()
    return (
        arguments == _get_model(inner).get_inits()
        and all(argument.has_one_use for argument in arguments)
        and loop.get_yielded_values() == inner.result_values
    )


def _is_band(band: Sequence[Operation]) -> bool:
    bounds = [value for op in band for value in op.operands[: len(op.operands) - len(op.results)]]
    return not any(band[0].defines(value) for value in bounds) and all(
        _forwards_carried_values(outer, inner) for outer, inner in pairwise(band)
    )


def coalesce_perfect_nest(rw: Rewriter, root: Operation) -> bool:
    """Coalesce each band of the perfect nest at `root` whose bounds are independent, innermost first."""
    nest = list_perfect_nest(root)
    changed, end = False, len(nest)
    while end > 1:
        start = next(start for start in range(end) if start == end - 1 or _is_band(nest[start:end]))
        if start < end - 1:
            band = nest[start:end]
            changed |= _coalesce_affine(rw, band) if root.kind is ops.FOR else _coalesce_scf(rw, band)
        end = start
    return changed


def _merge_bodies(rw: Rewriter, band: Sequence[Operation], indices: Sequence[Value]) -> None:
    """Inline the inner loops of `band` into the outermost, with `indices` for their induction variables."""
    for inner, index in reversed(list(zip(band[1:], indices[1:]))):
        rw.move_to(inner)
        rw.replace(inner, rw.inline_body(inner.regions[0].entry, [index, *_get_model(inner).get_inits()]))


def _clamp_trip_counts(rw: Rewriter, counts: list[Value]) -> list[Value]:
    """Make `counts` non-negative if two may be negative, since their product would be positive."""
    bounds = ValueBounds()
    negative = [count for count in counts if not bounds.is_at_least(count, create_constant(0))]
    clamp = AffineMap.get(0, 1, (get_symbol_expr(0), ZERO))
    if len(negative) < 2:
        return counts
    return [
        ops.build_min_max(rw, ops.MAX, clamp, [count]) if count in negative else count for count in counts
    ]


def _may_overflow(band: Sequence[Operation]) -> bool:
    total = 1
    for op in band:
        total *= _get_model(op).get_constant_trip_count() or 1
    return not is_index_value(total)


def _apply_to_symbol(rw: Rewriter, expr: AffineExpr, dim: Value, symbol: Value) -> Value:
    return ops.build_apply(rw, AffineMap.get(1, 1, (expr,)), [dim, symbol])


def _coalesce_affine(rw: Rewriter, band: Sequence[Operation]) -> bool:
    loops = [ops.FOR.get_view(op) for op in band]
    if any(loop.step.value != 1 or loop.lower_map.single_constant != 0 for loop in loops):
        return rw.notify_match_failure(band[0], "loops not coalesced: one does not count from 0 by 1")
    if not all(is_valid_symbol(value) for loop in loops for value in loop.upper_operands) or _may_overflow(
        band
    ):
        return rw.notify_match_failure(band[0], "loops not coalesced: the trip count is not a 64-bit symbol")
    rw.move_to(band[0])
    counts = [build_upper_bound(rw, loop) for loop in loops]
    clamped = _clamp_trip_counts(rw, counts)
    dim, symbol, total = get_dim_expr(0), get_symbol_expr(0), clamped[0]
    for count in clamped[1:]:
        if count in counts and count.defining_op is not None:
            rw.move(count.defining_op)
        total = _apply_to_symbol(rw, dim * symbol, total, count)
    set_bounds(rw, loops[0], loops[0].lower, AffineValueMap(AffineMap.get(0, 1, (symbol,)), [total]))
    linear = loops[0].induction_variable
    uses = linear.list_uses()
    rw.move_to_start(loops[0].body)
    indices = [linear]
    for count in reversed(clamped[1:]):
        indices[:1] = [indices[0], _apply_to_symbol(rw, dim % symbol, indices[0], count)]
        indices[0] = _apply_to_symbol(rw, dim // symbol, indices[0], count)
    for use in uses:
        rw.set_use(use, indices[0])
    _merge_bodies(rw, band, indices)
    return True


def _coalesce_static_integer_loops(rw: Rewriter, band: Sequence[Operation], type: Type) -> bool:
    counts = [_get_model(op).get_constant_trip_count() or 0 for op in band]
    if not 0 < prod(counts) < 1 << (bit_width(type) - 1):
        reason = f"loops not coalesced: the trip count is not a positive constant that fits '{type}'"
        return rw.notify_match_failure(band[0], reason)
    body = band[-1].regions[0].entry
    for op, count in zip(band, counts):
        (lower, _, step), index = op.operands[:3], op.regions[0].entry.args[0]
        if (lower.as_int, step.as_int) == (0, 1):
            continue
        rw.move_to(band[0])
        upper, zero, one = [arith.constant(rw, number, type) for number in (count, 0, 1)]
        rw.set_operands(op, [zero, upper, one, *op.operands[3:]])
        uses = index.list_uses()
        rw.move_to_start(body)
        scaled = index if step.as_int == 1 else arith.binary(rw, MULI, index, step)
        original = scaled if lower.as_int == 0 else arith.binary(rw, ADDI, scaled, lower)
        for use in uses:
            rw.set_use(use, original)
    rw.move_to(band[0])
    extents = [op.operands[1] for op in band]
    rw.set_operand(band[0], 1, reduce(lambda lhs, rhs: arith.binary(rw, MULI, lhs, rhs), extents))
    indices: list[Value] = [band[0].regions[0].entry.args[0]]
    uses = indices[0].list_uses()
    rw.move_to_start(band[0].regions[0].entry)
    for extent in reversed(extents[1:]):
        indices.insert(1, arith.binary(rw, REMSI, indices[0], extent))
        indices[0] = arith.binary(rw, DIVSI, indices[0], extent)
    for use in uses:
        rw.set_use(use, indices[0])
    _merge_bodies(rw, band, indices)
    return True


def _coalesce_scf(rw: Rewriter, band: Sequence[Operation]) -> bool:
    type = band[0].operands[0].type
    if any(op.operands[0].type is not type or op.get_attr("unsignedCmp") is not None for op in band):
        return rw.notify_match_failure(band[0], "loops not coalesced: they are not signed loops of one type")
    if type is not INDEX:
        return _coalesce_static_integer_loops(rw, band, type)
    if _may_overflow(band) or any((step := op.operands[2].as_int) is not None and step <= 0 for op in band):
        return rw.notify_match_failure(
            band[0], "loops not coalesced: a step is not positive, or the trip count overflows"
        )
    s0, s1, s2 = [get_symbol_expr(position) for position in range(3)]
    body = band[-1].regions[0].entry
    for op in band:
        lower, _, stride = op.operands[:3]
        rw.move_to(band[0])
        count = make_composed_folded_apply(rw, (s1 - s0).ceil_div(s2), op.operands[:3])
        rw.set_operands(op, [*materialize_indices(rw, [0, count, 1]), *op.operands[3:]])
        if (lower.as_int, stride.as_int) != (0, 1):
            index = op.regions[0].entry.args[0]
            uses = index.list_uses()
            rw.move_to_start(body)
            original = materialize_index(
                rw, make_composed_folded_apply(rw, get_dim_expr(0) * s1 + s0, [index, lower, stride])
            )
            for use in uses:
                rw.set_use(use, original)
    rw.move_to(band[0])
    counts: list[OpFoldResult] = [
        fold_to_int(c) for c in _clamp_trip_counts(rw, [op.operands[1] for op in band])
    ]
    rw.set_operand(band[0], 1, materialize_index(rw, build_product(rw, counts)))
    linear = band[0].regions[0].entry.args[0]
    uses = linear.list_uses()
    rw.move_to_start(band[0].regions[0].entry)
    indices = ops.build_delinearize(rw, linear, [max(c, 1) if isinstance(c, int) else c for c in counts])
    for use in uses:
        rw.set_use(use, indices[0])
    _merge_bodies(rw, band, indices)
    return True
