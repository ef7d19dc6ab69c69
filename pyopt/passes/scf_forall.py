"""The passes that convert `scf.forall` to other loops."""

from pyopt.dialects.scf.ops import FORALL
from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Options
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.scf.lower_forall import convert_forall_to_for, convert_forall_to_parallel


@define_pass("scf-forall-to-for", title="SCFForallToForLoop")
def run_forall_to_for(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace each bufferized scf.forall with nested scf.for loops."""
    for loop in FORALL.walk(root):
        convert_forall_to_for(rw, loop)


@define_pass("scf-forall-to-parallel", title="SCFForallToParallelLoop")
def run_forall_to_parallel(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace each bufferized scf.forall with an scf.parallel."""
    for loop in FORALL.walk(root):
        convert_forall_to_parallel(rw, loop)
