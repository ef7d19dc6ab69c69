"""The passes that lower structured ops on buffers to loops."""

from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Options
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.loop_patterns import get_loop_lowering_patterns
from pyopt.transforms.linalg.loops import build_affine_nest, build_for_nest, build_parallel_nest


@define_pass("convert-linalg-to-loops", title="ConvertLinalgToLoopsPass")
def convert_to_loops(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace each structured op on buffers with nested scf.for loops."""
    apply_patterns(rw, root, get_loop_lowering_patterns(build_for_nest))


@define_pass("convert-linalg-to-affine-loops", title="ConvertLinalgToAffineLoopsPass")
def convert_to_affine_loops(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace each structured op on buffers with nested affine.for loops."""
    apply_patterns(rw, root, get_loop_lowering_patterns(build_affine_nest))


@define_pass("convert-linalg-to-parallel-loops", title="ConvertLinalgToParallelLoopsPass")
def convert_to_parallel_loops(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace each structured op on buffers with scf.parallel loops, and scf.for loops for reductions."""
    apply_patterns(rw, root, get_loop_lowering_patterns(build_parallel_nest))
