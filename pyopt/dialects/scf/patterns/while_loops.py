"""The patterns of `scf.while`."""

from pyopt.dialects.scf import ops
from pyopt.dialects.scf.utils import has_only_terminator, rebuild_with_result_types
from pyopt.dialects.scf.views import While
from pyopt.dialects.utils.constants import build_constant
from pyopt.dialects.utils.uses import find_uses_in_block
from pyopt.ir.attributes import TRUE, IntegerAttr, get_bool_attr
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.types import INDEX
from pyopt.ir.values import Result, Value, get_types
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter
from pyopt.scalar.comparisons import invert_predicate
lazy from pyopt.dialects.affine.scopes import is_valid_symbol, may_reach_affine_map


@CANONICAL.on(ops.WHILE)
def propagate_while_condition(loop: While, rw: Rewriter) -> bool:
    """Replace the forwarded condition by true in the body."""
    condition_op = loop.condition_op
    forwarded = zip(condition_op.values, loop.after.entry.args, strict=True)
    arguments = [
        argument for value, argument in forwarded if value is condition_op.condition and argument.is_used
    ]
    if not arguments:
        return False
    true = build_constant(rw, TRUE)
    for argument in arguments:
        rw.replace_uses(argument, true)
    return True


def _get_cmpi_predicate(op: Operation | None) -> int | None:
    """Return the predicate of `op`, if it is an `arith.cmpi`."""
    predicate = op.get_attr("predicate") if op is not None and op.name == "arith.cmpi" else None
    return predicate.value if isinstance(predicate, IntegerAttr) else None


@CANONICAL.on(ops.WHILE)
def fold_repeated_comparison(loop: While, rw: Rewriter) -> bool:
    """Replace a repetition of the loop's comparison in the body by true, and its inverse by false."""
    condition_op = loop.condition_op
    comparison = condition_op.condition.defining_op
    predicate = _get_cmpi_predicate(comparison)
    if comparison is None or predicate is None:
        return False
    changed = False
    for value, argument in zip(condition_op.values, loop.after.entry.args, strict=True):
        if value not in comparison.operands:
            continue
        expected = [argument if operand is value else operand for operand in comparison.operands]
        for user in dict.fromkeys(argument.users()):
            if user.operands == expected and _get_cmpi_predicate(user) in (
                predicate,
                invert_predicate(predicate),
            ):
                rw.replace(user, build_constant(rw, get_bool_attr(_get_cmpi_predicate(user) == predicate)))
                changed = True
    return changed


@CANONICAL.on(ops.WHILE)
def align_forwarded_arguments(loop: While, rw: Rewriter) -> bool:
    """Make an `scf.condition` that forwards a permutation of the block arguments forward them in order."""
    condition_op, arguments = loop.condition_op, loop.before.entry.arg_values
    forwarded = condition_op.values
    if forwarded == arguments or len(forwarded) != len(arguments) or set(forwarded) != set(arguments):
        return False
    positions = [arguments.index(value) for value in forwarded]
    with rw.at(condition_op):
        rw.replace(condition_op, rw.build(ops.CONDITION, condition=condition_op.condition, values=arguments))
    types = get_types(arguments)
    before, after = Block(types, rw.loc), Block(types, rw.loc)
    aligned = rw.create(ops.WHILE, loop.inits, types, EMPTY, [Region(before), Region(after)])
    rw.move_to_end(before)
    rw.inline_block(loop.before.entry, before.args)
    rw.move_to_end(after)
    rw.inline_block(loop.after.entry, [after.args[position] for position in positions])
    rw.replace(loop, [aligned.results[position] for position in positions])
    return True


@CANONICAL.on(ops.WHILE)
def sink_if_into_while_body(loop: While, rw: Rewriter) -> bool:
    """An `scf.if` on the loop's own condition, just before the test, moves to the start of the body.

    The body gets what its then branch yields, and the loop's results what its else branch does.
    """
    condition_op, before, after = loop.condition_op, loop.before.entry, loop.after.entry
    guard = ops.IF.match(condition_op.op.previous)
    if (
        guard is None
        or guard.condition is not condition_op.condition
        or not has_only_terminator(guard.else_block)
    ):
        return False
    guarded_block, forwarded = guard.then_block, condition_op.values
    used = [value for op in guard.then_region.walk_post_order() for value in op.operands]
    captured = list(dict.fromkeys([value for value in used if value.parent_block is before]))
    if any(
        value.type is INDEX and is_valid_symbol(value) and may_reach_affine_map(value) for value in captured
    ):
        rw.explain(guard, "moving it would turn an affine symbol into a block argument of the loop body")
        return False
    for result in guard.op.results:
        rw.replace_uses(result, guard.else_region.entry.terminator.operands[result.index])
    wider = rebuild_with_result_types(rw, loop.op, loop.op.result_types + get_types(captured), EMPTY)
    rw.set_operands(condition_op, condition_op.op.operands + captured)
    for value in captured:
        argument = rw.add_argument(after, value.type, loop.op.loc)
        for use in find_uses_in_block(value, guarded_block):
            rw.set_use(use, argument)
    rw.move_to_start(after)
    yielded: list[Value] = rw.inline_body(guarded_block)
    for index, value in enumerate(forwarded):
        if isinstance(value, Result) and value.op is guard.op:
            rw.replace_uses(after.args[index], yielded[value.index])
    rw.erase(guard)
    rw.replace(loop, wider.results[: len(forwarded)])
    return True
