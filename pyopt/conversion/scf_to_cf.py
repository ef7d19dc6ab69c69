"""Lowering of structured control flow to branches between blocks.

A plugin lowers its own op by registering a pattern in `SCF_TO_CF_PATTERNS`; the ops that the pattern
creates, scf ops included, are lowered in turn.
"""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.cf import ops as cf
from pyopt.dialects.scf import build as scf_build
from pyopt.dialects.scf import ops as scf
from pyopt.dialects.scf.views import ExecuteRegion, For, Forall, If, IndexSwitch, Parallel, While
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.types import I32, I64, bit_width
from pyopt.ir.values import Value
from pyopt.rewrite.conversion import apply_partial_conversion
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.scf.lower_forall import convert_forall_to_parallel

SCF_TO_CF_PATTERNS: Final = PatternSet()


def convert_scf_to_cf(rw: Rewriter, root: Operation) -> None:
    """Lower every op in `root` that has a pattern in `SCF_TO_CF_PATTERNS`."""
    target = ConversionTarget()
    target.add_illegal(*SCF_TO_CF_PATTERNS.by_name)
    target.mark_unknown_ops_legal()
    apply_partial_conversion(rw, root, target, SCF_TO_CF_PATTERNS)


def _split_at(rw: Rewriter, op: Operation) -> tuple[Block, Block]:
    """Split the block of `op`. Return the block of the preceding ops, and the one that starts with `op`."""
    head = rw.split_block_prefix(op)
    assert op.parent is not None
    return head, op.parent


def _replace_terminator(rw: Rewriter, block: Block, target: Block, values: Sequence[Value]) -> Operation:
    """Replace the terminator of `block` with a branch that passes `values` to `target`."""
    terminator = block.terminator
    rw.move_to_end(block)
    branch = rw.create(cf.BR, values, successors=[target])
    rw.erase(terminator)
    return branch


def _inline_yielding_region(rw: Rewriter, region: Region, continuation: Block) -> Block:
    """Move `region` before `continuation`, to which its `scf.yield` ops now branch. Return its entry."""
    entry = region.entry
    for block in region.blocks:
        if block.terminator.kind is scf.YIELD:
            _replace_terminator(rw, block, continuation, block.terminator.operands)
    rw.inline_region(region, continuation)
    return entry


def _copy_llvm_attributes(rw: Rewriter, loop: Operation, latch: Operation) -> None:
    """Copy the attributes of `loop` whose values belong to the llvm dialect, such as loop annotations."""
    entries = {name: attr for name, attr in loop.discardable_attrs.items() if str(attr).startswith("#llvm.")}
    if entries:
        rw.add_attributes(latch, DictionaryAttr.get(entries))


@SCF_TO_CF_PATTERNS.on(scf.FOR)
def lower_for(loop: For, rw: Rewriter) -> bool:
    """Lower to a header that tests the induction variable, and a body that increments it."""
    head, exit_block = _split_at(rw, loop.op)
    body = loop.body
    first = body.first
    assert first is not None
    header = rw.split_block_prefix(first)
    induction_variable, *iter_args = header.arg_values
    latch = loop.region.blocks[-1]
    rw.inline_region(loop.region, exit_block)

    rw.move_to_end(latch)
    yielded = latch.terminator
    stepped = arith_build.binary(rw, arith.ADDI, induction_variable, loop.step)
    _copy_llvm_attributes(rw, loop.op, rw.create(cf.BR, [stepped, *yielded.operands], successors=[header]))
    rw.erase(yielded)

    rw.move_to_end(head)
    rw.create(cf.BR, [loop.lower, *loop.inits], successors=[header])
    rw.move_to_end(header)
    in_range = arith_build.cmpi(rw, "slt" if loop.unsigned is None else "ult", induction_variable, loop.upper)
    rw.build(cf.COND_BR, condition=in_range, true_target=body, false_target=exit_block)
    rw.replace(loop, iter_args)
    return True


@SCF_TO_CF_PATTERNS.on(scf.IF)
def lower_if(branch: If, rw: Rewriter) -> bool:
    """Lower to a conditional branch. The results become the arguments of a block that joins both paths."""
    head, join = _split_at(rw, branch.op)
    if branch.op.results:
        tail, join = join, rw.create_block(join, branch.op.result_types)
        rw.create(cf.BR, successors=[tail])
    then_block = _inline_yielding_region(rw, branch.then_region, join)
    else_block = _inline_yielding_region(rw, branch.else_region, join) if branch.else_region.blocks else join
    rw.move_to_end(head)
    rw.build(cf.COND_BR, condition=branch.condition, true_target=then_block, false_target=else_block)
    rw.replace(branch, join.arg_values)
    return True


@SCF_TO_CF_PATTERNS.on(scf.EXECUTE_REGION)
def lower_execute_region(execute: ExecuteRegion, rw: Rewriter) -> bool:
    """Inline the region between two branches."""
    head, tail = _split_at(rw, execute.op)
    entry = _inline_yielding_region(rw, execute.region, tail)
    rw.move_to_end(head)
    rw.create(cf.BR, successors=[entry])
    rw.replace(execute, [rw.add_argument(tail, type) for type in execute.op.result_types])
    return True


@SCF_TO_CF_PATTERNS.on(scf.WHILE)
def lower_while(loop: While, rw: Rewriter) -> bool:
    """Lower to a loop of two blocks, or of one if the "after" region only forwards its arguments."""
    before, after, test = loop.before.entry, loop.after.entry, loop.condition_op
    yielded = after.terminator
    is_do_while = after.first is yielded and yielded.operands == after.arg_values
    head, exit_block = _split_at(rw, loop.op)
    rw.inline_region(loop.before, exit_block)
    rw.move_to_end(head)
    rw.create(cf.BR, loop.inits, successors=[before])

    rw.move_to(test)
    body = cf.SuccessorEdge(before if is_do_while else after, test.values)
    latch = cf.build_cond_br(rw, test.condition, body, cf.SuccessorEdge(exit_block)).op
    if not is_do_while:
        rw.inline_region(loop.after, exit_block)
        rw.loc = yielded.loc
        latch = _replace_terminator(rw, after, before, yielded.operands)
    _copy_llvm_attributes(rw, loop.op, latch)
    rw.replace(loop, test.values)
    rw.erase(test)
    return True


@SCF_TO_CF_PATTERNS.on(scf.INDEX_SWITCH)
def lower_index_switch(switch: IndexSwitch, rw: Rewriter) -> bool:
    """Lower to a `cf.switch` whose successors join in one block."""
    loc, numbers = switch.op.loc, switch.cases.values
    head, join = _split_at(rw, switch.op)
    results = [rw.add_argument(join, type) for type in switch.op.result_types]
    successors = []
    for region in [*switch.case_regions, switch.default_region]:
        rw.loc = region.entry.terminator.loc
        successors.append(cf.SuccessorEdge(_inline_yielding_region(rw, region, join)))
    rw.loc = loc
    rw.move_to_end(head)
    # Truncating to i32 is only correct if it loses no bits of the selector or of a case.
    is_narrow = not numbers or (_is_known_to_fit_i32(switch.index) and all(map(_fits_i32, numbers)))
    flag = arith_build.cast(rw, arith.INDEX_CAST, switch.index, I32 if is_narrow else I64)
    cf.build_switch(rw, flag, successors[-1], list(zip(numbers, successors)))
    rw.replace(switch, results)
    return True


def _fits_i32(number: int) -> bool:
    return -(1 << 31) <= number < 1 << 31


def _is_known_to_fit_i32(index: Value) -> bool:
    """Return whether `index` is a constant in the range of i32, or is sign-extended from at most 32 bits."""
    if (number := index.as_int) is not None:
        return _fits_i32(number)
    cast = arith.INDEX_CAST.defining(index)
    return cast is not None and bit_width(cast.op.operands[0].type) <= 32


@SCF_TO_CF_PATTERNS.on(scf.PARALLEL)
def lower_parallel(loop: Parallel, rw: Rewriter) -> bool:
    """Lower to a nest of `scf.for` that carries the reductions as iteration arguments."""
    nest: list[For] = []
    iter_args = loop.inits
    for lower, upper, step in zip(loop.lower, loop.upper, loop.steps):
        inner = scf_build.build_for(rw, lower, upper, step, iter_args)
        for argument, init in zip(inner.body.args[1:], iter_args):
            argument.loc = init.location
        if nest:
            scf_build.build_yield(rw, inner.op.result_values)
        nest.append(inner)
        iter_args = inner.iter_args
        rw.move_to_end(inner.body)
    reduce = scf.REDUCE.get_view(loop.body.terminator)
    rw.inline_block(loop.body, [inner.induction_variable for inner in nest])
    reduced = []
    for region, accumulator, value in zip(reduce.reductions, iter_args, reduce.values):
        reduced += rw.inline_body(region.entry, [accumulator, value])
    rw.erase(reduce)
    scf_build.build_yield(rw, reduced)
    rw.replace(loop, nest[0])
    return True


@SCF_TO_CF_PATTERNS.on(scf.FORALL)
def lower_forall(loop: Forall, rw: Rewriter) -> bool:
    """Lower a loop without shared outputs to `scf.parallel`."""
    if loop.inits:
        return rw.notify_match_failure(loop, "an 'scf.forall' with shared outputs must be bufferized first")
    convert_forall_to_parallel(rw, loop)
    return True
