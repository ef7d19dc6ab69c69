"""The patterns of `scf.if`."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.scf import ops
from pyopt.dialects.scf.build import build_if, build_yield
from pyopt.dialects.scf.folds import match_negation
from pyopt.dialects.scf.utils import (
    has_only_terminator,
    rebuild_with_result_types,
    replace_by_body,
    replace_yield,
)
from pyopt.dialects.scf.views import If
from pyopt.dialects.utils.constants import build_constant, replace_uses_with_bool
from pyopt.dialects.utils.uses import find_uses_in_block
from pyopt.ir.attributes import get_bool_attr
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.operation import Block, Region
from pyopt.ir.types import I1, INDEX
from pyopt.ir.values import Result, Use, Value, get_types
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter

_MIN_BATCH_LENGTH: Final = 16  # a run of this many ifs merges in one step; pairwise merging is quadratic


def _get_yielded_values(region: Region) -> list[Value]:
    return list(region.entry.terminator.operands) if region.blocks else []


def _concatenate_branches(rw: Rewriter, region: Region, additions: Sequence[Region]) -> None:
    """Append the ops of each of `additions` to `region`, and yield the values of all of them."""
    blocks = [addition.entry for addition in additions if addition.blocks]
    if blocks and not region.blocks:
        rw.inline_region(next(addition for addition in additions if addition.blocks), region)
        del blocks[0]
    if not blocks:
        return
    terminators = [block.terminator for block in [region.entry, *blocks]]
    with rw.inside(region.entry):
        for block in blocks:
            rw.inline_block(block)
        rw.loc = terminators[-1].loc
        build_yield(rw, [value for terminator in terminators for value in terminator.operands])
    for terminator in terminators:
        rw.erase(terminator)


def _has_same_or_opposite_condition(first: If, second: If) -> bool:
    lhs, rhs = first.condition, second.condition
    return lhs is rhs or lhs is match_negation(rhs) or rhs is match_negation(lhs)


def _collect_mergeable_ifs(earlier: If, later: If) -> list[If]:
    """Return the run of adjacent ifs around `earlier` and `later` if it is long, and otherwise those two."""
    run = [later, earlier]
    while (branch := ops.IF.match(run[-1].op.previous)) and _has_same_or_opposite_condition(earlier, branch):
        run.append(branch)
    run.reverse()
    while (branch := ops.IF.match(run[-1].op.next)) and _has_same_or_opposite_condition(earlier, branch):
        run.append(branch)
    is_uniform = len({match_negation(branch.condition) or branch.condition for branch in run}) == 1
    return run if len(run) >= _MIN_BATCH_LENGTH and is_uniform else [earlier, later]


def _find_enclosing_side(use: Use, sides: dict[Region, int]) -> int | None:
    """Return the entry of `sides` for the innermost of its regions that contains `use`."""
    region = use.owner.parent_region
    while region is not None and region not in sides:
        owner = region.parent
        region = None if owner is None else owner.parent_region
    return None if region is None else sides[region]


def _would_invalidate_symbol(value: Value, replacement: Value) -> bool:
    """Return whether `value` may be used as an affine symbol, and `replacement` is no valid symbol."""
    from pyopt.dialects.affine.scopes import is_top_level, is_valid_symbol, may_reach_affine_map

    return is_top_level(value) and may_reach_affine_map(value) and not is_valid_symbol(replacement)


@CANONICAL.on(ops.IF)
def combine_adjacent_ifs(later: If, rw: Rewriter) -> bool:
    """Merge adjacent ifs whose conditions are equal or opposite."""
    earlier = ops.IF.match(later.op.previous)
    if earlier is None or not _has_same_or_opposite_condition(earlier, later):
        return False
    run = _collect_mergeable_ifs(earlier, later)
    first = run[0]
    branches = [branch.op.regions[:: 1 if branch.condition is first.condition else -1] for branch in run]
    sides = {region: side for regions in branches for side, region in enumerate(regions)}
    inner_uses = [
        (use, result, regions[side].entry.terminator)
        for branch, regions in zip(run[:-1], branches, strict=False)
        for result in branch.op.results
        for use in result.list_uses()
        if (side := _find_enclosing_side(use, sides)) is not None
    ]
    for _, result, terminator in inner_uses:
        if result.type is INDEX and _would_invalidate_symbol(result, terminator.operands[result.index]):
            rw.explain(later, "merging would replace an affine symbol by a value that is defined in a branch")
            return False
    for use, result, terminator in inner_uses:
        rw.set_use(use, terminator.operands[result.index])
    combined = rebuild_with_result_types(
        rw, first.op, [type for branch in run for type in branch.op.result_types], EMPTY
    )
    for side, region in enumerate(combined.regions):
        _concatenate_branches(rw, region, [regions[side] for regions in branches[1:]])
    results, start = combined.result_values, 0
    for branch in run:
        stop = start + len(branch.op.results)
        rw.replace(branch, results[start:stop])
        start = stop
    return True


@CANONICAL.on(ops.IF)
def combine_nested_ifs(outer: If, rw: Rewriter) -> bool:
    """`if a { if b { ... } }` becomes `if a and b { ... }`, where neither else branch does anything."""
    inner = ops.IF.match(outer.then_block.first)
    if inner is None or inner.op.next is not outer.then_block.last:
        return False
    if not has_only_terminator(outer.else_block) or not has_only_terminator(inner.else_block):
        return False
    if_both, otherwise = _get_yielded_values(outer.then_region), _get_yielded_values(outer.else_region)
    selected = []  # the results that do not depend on the inner condition
    for index, value in enumerate(if_both):
        if not isinstance(value, Result) or value.op is not inner.op:
            selected.append(index)
        elif _get_yielded_values(inner.else_region)[value.index] is otherwise[index]:
            if_both[index] = _get_yielded_values(inner.then_region)[value.index]
        else:
            return False
    from pyopt.dialects.arith.build import binary, select
    from pyopt.dialects.arith.ops import ANDI

    combined = build_if(rw, binary(rw, ANDI, outer.condition, inner.condition), outer.op.result_types)
    results = combined.op.result_values
    rw.move_to(combined)
    for index in selected:
        results[index] = select(rw, outer.condition, if_both[index], otherwise[index])
    rw.move_to_end(combined.then_block)
    rw.inline_block(inner.then_block)
    replace_yield(rw, combined.then_block, if_both)
    if combined.else_block is not None:
        rw.move_to_end(combined.else_block)
        build_yield(rw, otherwise)
    rw.replace(outer, results)
    return True


@CANONICAL.on(ops.IF)
def propagate_if_condition(branch: If, rw: Rewriter) -> bool:
    """Replace the condition by a constant inside each branch."""
    condition = branch.condition
    if condition.has_one_use or condition.constant is not None:
        return False
    changed = False
    for block, value in ((branch.else_block, False), (branch.then_block, True)):
        uses = [] if block is None else find_uses_in_block(condition, block)
        changed |= replace_uses_with_bool(rw, uses, value)
    return changed


@CANONICAL.on(ops.IF)
def select_outside_values(branch: If, rw: Rewriter) -> bool:
    """Replace a result that neither branch computes by an `arith.select`."""
    if not branch.op.results:
        return False
    pairs = list(zip(_get_yielded_values(branch.then_region), _get_yielded_values(branch.else_region)))
    blocks: list[Block | None] = [branch.then_block, branch.else_block]
    is_computed = [a.parent_block in blocks or b.parent_block in blocks for a, b in pairs]
    if all(is_computed):
        return False
    from pyopt.dialects.arith.build import select

    kept = [pair for pair, computed in zip(pairs, is_computed, strict=True) if computed]
    narrower = rebuild_with_result_types(rw, branch.op, get_types([a for a, _ in kept]), EMPTY)
    rw.move_to(narrower)
    remaining = narrower.result_values[::-1]
    results = [
        remaining.pop() if computed else a if a is b else select(rw, branch.condition, a, b)
        for (a, b), computed in zip(pairs, is_computed, strict=True)
    ]
    for side, region in enumerate(narrower.regions):
        replace_yield(rw, region.entry, [pair[side] for pair in kept])
    rw.replace(branch, results)
    return True


@CANONICAL.on(ops.IF)
def drop_empty_else(branch: If, rw: Rewriter) -> bool:
    op = branch.op
    if op.results or branch.else_block is None or not has_only_terminator(branch.else_block):
        return False
    rw.create(ops.IF, op.operands, (), op.attrs, [rw.take_region(branch.then_region), Region()])
    rw.erase(op)
    return True


@CANONICAL.on(ops.IF)
def inline_constant_if(branch: If, rw: Rewriter) -> bool:
    condition = branch.condition.as_int
    if condition is None:
        return False
    block = branch.then_block if condition else branch.else_block
    if block is None:
        rw.erase(branch)
    else:
        replace_by_body(rw, branch, block)
    return True


@CANONICAL.on(ops.IF)
def replace_boolean_yields_with_condition(branch: If, rw: Rewriter) -> bool:
    """Replace a result that is true in one branch and false in the other by the condition or its negation."""
    if not any(result.type is I1 for result in branch.op.results):
        return False
    changed = False
    then_values = _get_yielded_values(branch.then_region)
    else_values = _get_yielded_values(branch.else_region)
    for result, if_true, if_false in zip(branch.op.results, then_values, else_values):
        constants = {if_true.constant, if_false.constant}
        if not result.is_used or constants != {get_bool_attr(True), get_bool_attr(False)}:
            continue
        value = branch.condition
        if if_false.as_int:
            from pyopt.dialects.arith.build import binary
            from pyopt.dialects.arith.ops import XORI

            value = binary(rw, XORI, value, build_constant(rw, get_bool_attr(True)))
        rw.replace_uses(result, value)
        changed = True
    return changed
