"""The passes that restructure scf loops."""

from typing import Final

from pyopt.dialects.scf import ops
from pyopt.dialects.scf.views import Parallel
from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Option, Options, boolean, create_list_parser, parse_unsigned
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.rewrite.greedy import apply_patterns
lazy from pyopt.transforms.scf import loop_rewrites
lazy from pyopt.transforms.scf.loop_canonicalization import FOR_LOOP_CANONICALIZATION
lazy from pyopt.transforms.scf.loop_peeling import peel_loops
lazy from pyopt.transforms.scf.parallel_fusion import fuse_parallel_loops
lazy from pyopt.transforms.scf.parallel_tiling import tile_parallel_loop


def _list_parallel_loops(root: Operation) -> list[Parallel]:
    """Return the `scf.parallel` ops in `root`, inner ones first."""
    return [ops.PARALLEL.get_view(op) for op in root.walk_post_order() if op.kind is ops.PARALLEL]


PEEL_FRONT: Final = Option("peel-front", boolean, False, "Peel the first iteration instead of the last.")
SKIP_PARTIAL: Final = Option("skip-partial", boolean, True, "Do not peel loops inside a partial iteration.")


@define_pass("scf-for-loop-peeling", [PEEL_FRONT, SKIP_PARTIAL], title="SCFForLoopPeeling")
def run_peeling(root: Operation, options: Options, rw: Rewriter) -> None:
    """Move the last, partial iteration of each scf.for into a loop of its own."""
    peel_loops(rw, root, options[PEEL_FRONT], options[SKIP_PARTIAL])


@define_pass("scf-for-loop-canonicalization", title="SCFForLoopCanonicalization")
def run_loop_canonicalization(root: Operation, options: Options, rw: Rewriter) -> None:
    """Simplify affine.min, affine.max and dim ops with what the enclosing loops guarantee."""
    apply_patterns(rw, root, FOR_LOOP_CANONICALIZATION)


@define_pass("scf-for-loop-range-folding", title="SCFForLoopRangeFolding")
def run_range_folding(root: Operation, options: Options, rw: Rewriter) -> None:
    """Fold additions to and multiplications of an induction variable into the loop's range."""
    for op in root.walk_post_order():
        while op.kind is ops.FOR and loop_rewrites.fold_into_range(rw, ops.FOR.get_view(op)):
            pass


@define_pass("scf-for-loop-specialization", title="SCFForLoopSpecialization")
def run_for_specialization(root: Operation, options: Options, rw: Rewriter) -> None:
    """Add a version with a constant upper bound of each scf.for that an affine.min bounds."""
    for op in root.walk_post_order():
        if op.kind is ops.FOR:
            loop_rewrites.specialize_loop(rw, op, [ops.FOR.get_view(op).upper])


@define_pass("scf-parallel-loop-specialization", title="SCFParallelLoopSpecialization")
def run_parallel_specialization(root: Operation, options: Options, rw: Rewriter) -> None:
    """Add a version with constant upper bounds of each scf.parallel that affine.min ops bound."""
    for loop in _list_parallel_loops(root):
        loop_rewrites.specialize_loop(rw, loop.op, loop.upper)


@define_pass("scf-for-to-while", title="SCFForToWhileLoop")
def run_for_to_while(root: Operation, options: Options, rw: Rewriter) -> None:
    """Convert scf.for loops to scf.while loops."""
    apply_patterns(rw, root, loop_rewrites.FOR_TO_WHILE)


@define_pass("scf-parallel-for-to-nested-fors", title="SCFParallelForToNestedFors")
def run_parallel_to_nested_fors(root: Operation, options: Options, rw: Rewriter) -> None:
    """Convert each scf.parallel without reductions to a nest of scf.for loops."""
    for loop in _list_parallel_loops(root):
        loop_rewrites.convert_parallel_to_nested_fors(rw, loop)


@define_pass("scf-parallel-loop-fusion", title="SCFParallelLoopFusion")
def run_parallel_fusion(root: Operation, options: Options, rw: Rewriter) -> None:
    """Fuse adjacent scf.parallel loops over the same range."""
    fuse_parallel_loops(rw, root)


TILE_SIZES: Final[Option[tuple[int, ...]]] = Option(
    "parallel-loop-tile-sizes", create_list_parser(parse_unsigned), (), "The tile size of each dimension."
)
BOUNDS_CHECK: Final = Option(
    "no-min-max-bounds", boolean, False, "Guard partial tiles with scf.if, not affine.min."
)


@define_pass("scf-parallel-loop-tiling", [TILE_SIZES, BOUNDS_CHECK], title="SCFParallelLoopTiling")
def run_parallel_tiling(root: Operation, options: Options, rw: Rewriter) -> None:
    """Tile the innermost scf.parallel loops that have no reductions."""
    if 0 in options[TILE_SIZES]:
        raise root.create_error("tile size cannot be 0")
    loops = _list_parallel_loops(root)
    outer = {enclosing.op for loop in loops if (enclosing := ops.PARALLEL.get_enclosing(loop.op)) is not None}
    for loop in loops:
        if loop.op not in outer and not loop.op.results:
            tile_parallel_loop(rw, loop, options[TILE_SIZES], options[BOUNDS_CHECK])
