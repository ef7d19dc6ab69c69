"""Inlining a region that always executes: that of an `scf.execute_region`, or a constant case of a switch."""

from pyopt.dialects.scf import ops
from pyopt.dialects.scf.utils import replace_by_body
from pyopt.dialects.scf.views import ExecuteRegion, IndexSwitch
from pyopt.ir.traits import Trait
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.dialects.cf.ops import SuccessorEdge, build_br


@CANONICAL.on(ops.INDEX_SWITCH)
def inline_constant_case(switch: IndexSwitch, rw: Rewriter) -> bool:
    index = switch.index.as_int
    if index is None:
        return False
    replace_by_body(rw, switch, switch.get_case_region(index).entry)
    return True


@CANONICAL.on(ops.EXECUTE_REGION)
def inline_single_block(execute: ExecuteRegion, rw: Rewriter) -> bool:
    blocks = execute.region.blocks
    if execute.no_inline is not None or len(blocks) > 1 or blocks[0].terminator.kind is not ops.YIELD:
        return False
    replace_by_body(rw, execute, blocks[0])
    return True


@CANONICAL.on(ops.EXECUTE_REGION)
def inline_blocks(execute: ExecuteRegion, rw: Rewriter) -> bool:
    """Inline the blocks into a multi-block parent, replacing each yield by a branch to the continuation."""
    op = execute.op
    predecessor, outer, parent = op.parent, op.parent_region, op.parent_op
    if execute.no_inline is not None or predecessor is None or outer is None or parent is None:
        return False
    if parent.kind is not ops.EXECUTE_REGION and not parent.has_trait(Trait.FUNCTION):
        return False
    continuation = rw.split_block(op)
    blocks = list(execute.region.blocks)
    rw.inline_region(execute.region, continuation)
    rw.move_to_end(predecessor)
    build_br(rw, SuccessorEdge(blocks[0]))
    for block in blocks:
        terminator = block.terminator
        if terminator.kind is ops.YIELD:
            rw.move_to(terminator)
            build_br(rw, SuccessorEdge(continuation, terminator.operands))
            rw.erase(terminator)
    rw.replace(op, [rw.add_argument(continuation, result.type, op.loc) for result in op.results])
    return True
