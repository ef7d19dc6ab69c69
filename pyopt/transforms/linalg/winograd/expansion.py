"""A fast path of the greedy driver for patterns that expand one op into many ops that cannot fold."""

from collections.abc import Callable

from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.rewrite.constants import hoist_constants
from pyopt.rewrite.greedy import GreedyConfig, apply_patterns
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter


def expand_all(
    rw: Rewriter, root: Operation, patterns: PatternSet, is_simple: Callable[[Operation], bool]
) -> None:
    """Apply `patterns` as `apply_patterns` does. There must be one pattern for each op kind, and none may
    create a root op.

    `is_simple` returns whether an op expands to no foldable or dead op, provided that it is live and has no
    constant operand. If that holds for every op, the driver would only hoist the new constants.
    """
    targets = [op for op in root.walk() if op.kind.name in patterns.by_name]
    if rw.explaining or not all(_is_live_without_constant_operands(op) and is_simple(op) for op in targets):
        apply_patterns(rw, root, patterns)
        return
    was_folded = apply_patterns(rw, root, PatternSet(), GreedyConfig(max_iterations=1))
    for op in targets:
        if op.parent is not None:
            (pattern,) = patterns.by_name[op.kind.name]
            pattern.rewrite(op.kind.get_view(op), rw)
    if was_folded:
        hoist_constants(rw, root)
    else:
        apply_patterns(rw, root, patterns)


def _is_live_without_constant_operands(op: Operation) -> bool:
    owner = op.parent_op
    is_live = op.is_used and owner is not None and owner.has_trait(Trait.FUNCTION)
    return is_live and all(operand.constant is None for operand in op.operands)
