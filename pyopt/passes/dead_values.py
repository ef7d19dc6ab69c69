"""The pass that removes dead values."""

from typing import Final

from pyopt.dialects.ub import ops as ub
from pyopt.dialects.ub.build import create_poison
from pyopt.interfaces.control_flow import REGION_BRANCH
from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Option, Options, boolean
from pyopt.rewrite.greedy import apply_op_patterns
from pyopt.rewrite.patterns import CANONICAL, PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.generic.dead_values import remove_dead_values

CANONICALIZE: Final = Option(
    "canonicalize", boolean, True, "Canonicalize loops and conditionals, which drops their dead results."
)


def _build_unreachable(rw: Rewriter) -> None:
    rw.build(ub.UNREACHABLE)


@define_pass("remove-dead-values", [CANONICALIZE], is_interprocedural=True)
def run_remove_dead_values(root: Operation, options: Options, rw: Rewriter) -> None:
    """Remove dead ops, and dead arguments and results of private functions, blocks and regions."""
    remove_dead_values(rw, root, create_poison, _build_unreachable)
    if options[CANONICALIZE]:
        ops = [branch.op for branch in REGION_BRANCH.walk(root, post_order=True)]
        patterns = PatternSet()
        for kind in {op.kind for op in ops}:
            patterns.by_name[kind.name] = CANONICAL.get_for_kind(kind)
        apply_op_patterns(rw, ops, patterns)
