"""Rewrites of single scf loops: range folding, specialization, and changes of loop kind."""

from typing import Final

from pyopt.analysis.value_bounds import ValueBounds
from pyopt.dialects.affine import ops as affine
from pyopt.dialects.arith import build as arith
from pyopt.dialects.arith import ops as arith_ops
from pyopt.dialects.scf import ops
from pyopt.dialects.scf.build import build_for, build_yield
from pyopt.dialects.scf.views import For, Parallel
from pyopt.ir.mapping import IRMapping
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.types import INDEX
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.op_budget import consume_op_budget

FOR_TO_WHILE: Final = PatternSet()


def fold_into_range(rw: Rewriter, loop: For) -> bool:
    """If the only use of the induction variable adds or multiplies an invariant, apply that to the range."""
    index = loop.induction_variable
    user = index.users()[0] if index.has_one_use else None
    if user is None or user.kind not in (arith_ops.ADDI, arith_ops.MULI):
        return False
    other = user.operands[user.operands[0] is index]
    if loop.op.defines(other):
        return False
    if index.type is not INDEX or loop.unsigned is not None:
        return rw.notify_match_failure(user, "not folded into the loop range: the new bounds might wrap")
    bounds = ValueBounds()
    if user.kind is arith_ops.MULI and not bounds.is_non_negative(bounds.get_expr(other).shift(-1)):
        return rw.notify_match_failure(user, "not folded into the loop range: the factor may not be positive")
    rw.move_to(loop)
    for position in range(3 if user.kind is arith_ops.MULI else 2):
        rw.set_operand(loop, position, rw.clone(user, IRMapping({index: loop.op.operands[position]})).result)
    rw.replace(user, index)
    return True


def _find_constant_bound(upper: Value) -> int | None:
    minimum = affine.MIN.defining(upper)
    results = () if minimum is None else minimum.map.results
    return min([result.value for result in results if result.is_constant], default=None)


def specialize_loop(rw: Rewriter, loop: Operation, upper_bounds: list[Value]) -> bool:
    """Add a version of `loop` for when each of its `upper_bounds`, an `affine.min`, equals its constant."""
    constants = [constant for upper in upper_bounds if (constant := _find_constant_bound(upper)) is not None]
    if len(constants) != len(upper_bounds) or not consume_op_budget(len(loop.walk())):
        return False
    rw.move_to(loop)
    mapping, condition = IRMapping(), None
    for upper, constant in zip(upper_bounds, constants):
        mapping.values[upper] = arith.index(rw, constant)
        is_equal = arith.cmpi(rw, "eq", upper, mapping.values[upper])
        condition = is_equal if condition is None else arith.binary(rw, arith_ops.ANDI, condition, is_equal)
    blocks = Block(), Block()
    branch = rw.build(
        ops.IF,
        loop.result_types,
        condition=condition,
        then_region=Region(blocks[0]),
        else_region=Region(blocks[1]),
    )
    for block, version in zip(blocks, (mapping, None)):
        with rw.inside(block):
            build_yield(rw, rw.clone(loop, version).result_values)
    rw.replace(loop, branch)
    return True


@FOR_TO_WHILE.on(ops.FOR)
def convert_for_to_while(loop: For, rw: Rewriter) -> bool:
    body, index = loop.body, loop.induction_variable
    before = Block(body.arg_types, rw.loc)
    with rw.inside(before):
        in_range = arith.cmpi(rw, "slt" if loop.unsigned is None else "ult", before.args[0], loop.upper)
        rw.build(ops.CONDITION, condition=in_range, values=before.arg_values)
    with rw.guard_insertion_point():
        rw.move_to_start(body)
        following = arith.binary(rw, arith_ops.ADDI, index, loop.step)
    rw.set_operands(body.terminator, [following, *body.terminator.operands])
    regions = [Region(before), rw.take_region(loop.region)]
    replacement = rw.create(ops.WHILE, [loop.lower, *loop.inits], body.arg_types, loop.op.attrs, regions)
    rw.replace(loop, replacement.result_values[1:])
    return True


def convert_parallel_to_nested_fors(rw: Rewriter, loop: Parallel) -> bool:
    """Replace `loop`, unless it has reductions, with one `scf.for` for each dimension."""
    if loop.op.results:
        return rw.notify_match_failure(loop, "not converted to 'scf.for' loops: it has reductions")
    rw.move_to(loop)
    indices: list[Value] = []
    for lower, upper, step in zip(loop.lower, loop.upper, loop.steps):
        inner = build_for(rw, lower, upper, step)
        indices.append(inner.induction_variable)
        rw.move_to_end(inner.body)
        rw.move_to(build_yield(rw))
    rw.inline_body(loop.body, indices)
    rw.erase(loop)
    return True
