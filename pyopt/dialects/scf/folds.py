"""The folds of the scf dialect."""

from pyopt.dialects.scf import ops
from pyopt.dialects.scf.views import If
from pyopt.ir.values import Result, Value
from pyopt.rewrite.patterns import FOLDS, IN_PLACE, Folded


def match_negation(condition: Value) -> Value | None:
    """`c`, if the condition is `xori c, true`."""
    if isinstance(condition, Result) and condition.op.name == "arith.xori" and condition.operands[1].as_int:
        return condition.operands[0]
    return None


@FOLDS.on(ops.IF)
def swap_negated_branches(branch: If) -> Folded:
    condition = match_negation(branch.condition)
    if condition is None or branch.else_block is None:
        return None
    branch.op.set_operand(0, condition)
    branch.op.set_regions(branch.op.regions[::-1])
    return IN_PLACE
