"""The pass that hoists loop-invariant ops."""

from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Options
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.generic.licm import hoist_loop_invariants


@define_pass("loop-invariant-code-motion", title="LoopInvariantCodeMotion")
def run_licm(root: Operation, options: Options, rw: Rewriter) -> None:
    """Hoist pure, loop-invariant ops out of loops."""
    hoist_loop_invariants(rw, root)
