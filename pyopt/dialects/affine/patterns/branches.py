"""Patterns that remove branches of `affine.if`."""

from pyopt.dialects.affine import ops
from pyopt.dialects.affine.views import If
from pyopt.ir.affine.expr import ONE, ZERO
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter


@CANONICAL.on(ops.IF)
def drop_empty_else(branch: If, rw: Rewriter) -> bool:
    blocks = branch.else_region.blocks
    if not blocks or blocks[0].first is not blocks[0].last or branch.op.results:
        return False
    rw.erase_block(blocks[0])
    rw.notify_modified(branch)
    return True


@CANONICAL.on(ops.IF)
def inline_constant_branch(branch: If, rw: Rewriter) -> bool:
    """Inline the branch that the condition `0 == 0` or `1 == 0` takes."""
    condition = branch.condition
    if condition.equalities != (True,) or condition.constraints[0] not in (ZERO, ONE):
        return False
    taken = branch.then_region if condition.constraints[0] is ZERO else branch.else_region
    if not taken.blocks and branch.op.results:
        return False
    rw.replace(branch, rw.inline_body(taken.entry) if taken.blocks else [])
    return True
