"""The passes that restructure affine loops. Each imports its transformation when it runs."""

from typing import Final

from pyopt.dialects.affine import ops
from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.operation import Operation
from pyopt.passes.definition import FUNCTIONS, define_pass
from pyopt.passes.options import (
    Option,
    Options,
    boolean,
    create_enum_parser,
    create_list_parser,
    parse_float,
    parse_integer,
    parse_unsigned,
    positive_int,
)
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.analysis.dependence.accesses import AccessCollector
lazy from pyopt.transforms.affine import loop_tiling, loop_utils, normalize
lazy from pyopt.transforms.affine.coalescing import coalesce_loops
lazy from pyopt.transforms.affine.fusion.greedy import FusionConfig, fuse_loops
lazy from pyopt.transforms.affine.licm import hoist_affine_invariants
lazy from pyopt.transforms.affine.parallelize import parallelize_loops
lazy from pyopt.transforms.affine.super_vectorize.matching import vectorize_loops
lazy from pyopt.transforms.affine.unroll_and_jam import unroll_and_jam

_FUNC: Final = "func.func"

TOLERANCE: Final = Option(
    "compute-tolerance", parse_float, 0.3, "The fraction of redundant computation allowed."
)
FAST_SPACE: Final = Option("fast-mem-space", parse_unsigned, 0, "The memory space of small private buffers.")
LOCAL_THRESHOLD: Final = Option(
    "local-buf-threshold", parse_unsigned, 0, "The size, in KiB, up to which a private buffer is small."
)
MAXIMAL: Final = Option("maximal", boolean, False, "Fuse at the greatest legal depth, whatever the cost.")
MODE: Final = Option(
    "mode", create_enum_parser("greedy", "producer", "sibling"), "greedy", "Which nests to fuse."
)


@define_pass("affine-loop-fusion", [TOLERANCE, FAST_SPACE, LOCAL_THRESHOLD, MAXIMAL, MODE])
def run_fusion(root: Operation, options: Options, rw: Rewriter) -> None:
    """Fuse affine loop nests with their consumers, and with nests that read the same memref."""
    config = FusionConfig(
        producers=options[MODE] != "sibling",
        siblings=options[MODE] != "producer",
        maximal=options[MAXIMAL],
        tolerance=options[TOLERANCE],
        fast_space=options[FAST_SPACE] if options.is_set(FAST_SPACE) else None,
        fast_size_limit=options[LOCAL_THRESHOLD] * 1024,
    )
    fuse_loops(rw, root, config)


CACHE_SIZE: Final = Option(
    "cache-size", parse_unsigned, 512, "The cache size, in KiB, that decides tile sizes."
)
SEPARATE: Final = Option("separate", boolean, False, "Give full tiles their own loops, without min bounds.")
TILE_SIZE: Final = Option("tile-size", parse_unsigned, 0, "The tile size of every loop.")
TILE_SIZES: Final[Option[tuple[int, ...]]] = Option(
    "tile-sizes", create_list_parser(positive_int), (), "The tile sizes of a nest, outermost first."
)


@define_pass("affine-loop-tile", [CACHE_SIZE, SEPARATE, TILE_SIZE, TILE_SIZES], _FUNC, "AffineLoopTiling")
def run_tiling(root: Operation, options: Options, rw: Rewriter) -> None:
    """Tile the outermost perfect nests of affine loops."""
    collector = AccessCollector()
    for op in [op for op in root.regions[0].list_ops() if op.kind is ops.FOR]:
        band = loop_utils.get_perfect_nest(ops.FOR.get_view(op))
        if options[TILE_SIZE]:
            sizes = [options[TILE_SIZE]] * len(band)
        elif options[TILE_SIZES]:
            sizes = [*options[TILE_SIZES], *[loop_tiling.DEFAULT_TILE_SIZE] * len(band)][: len(band)]
        else:
            sizes = loop_tiling.choose_tile_sizes(band, options[CACHE_SIZE] * 1024, collector)
        if reason := loop_tiling.find_untileable_reason(band, sizes):
            rw.explain(op, f"nest not tiled: {reason}")
        elif (dependence := loop_tiling.find_reversed_dependence(band, sizes, collector)) is not None:
            if rw.diagnostics is not None:
                rw.diagnostics.emit(Diagnostic("remark", op.loc, "tiling nest is invalid due to dependences"))
            if rw.explaining:
                rw.explain(op, f"nest not tiled: tiling would reverse {dependence.describe()}")
        else:
            loops = loop_tiling.tile_band(rw, band, sizes)
            if options[SEPARATE]:
                loop_tiling.separate_full_tiles(rw, loops[len(band) :])


JAM_FACTOR: Final = Option("unroll-jam-factor", positive_int, 4, "Copies of the body in each iteration.")


@define_pass("affine-loop-unroll-jam", [JAM_FACTOR], FUNCTIONS, "AffineLoopUnrollAndJam")
def run_unroll_and_jam(root: Operation, options: Options, rw: Rewriter) -> None:
    """Unroll and jam the affine loop that is the first op of each function."""
    blocks = root.regions[0].blocks
    if blocks and (loop := ops.FOR.match(blocks[0].first)) is not None:
        unroll_and_jam(rw, loop, options[JAM_FACTOR])


PROMOTE: Final = Option(
    "promote-single-iter", boolean, False, "Replace a loop of one iteration with its body."
)


@define_pass("affine-loop-normalize", [PROMOTE], _FUNC)
def run_normalization(root: Operation, options: Options, rw: Rewriter) -> None:
    """Make affine loops count from 0 by 1."""
    for op in root.walk_post_order():
        if (parallel := ops.PARALLEL.match(op)) is not None:
            normalize.normalize_parallel(rw, parallel)
        elif (loop := ops.FOR.match(op)) is not None and not (
            options[PROMOTE] and loop_utils.promote_if_single_iteration(rw, loop)
        ):
            normalize.normalize_for(rw, loop)


@define_pass("affine-loop-coalescing", anchor=_FUNC, title="LoopCoalescing")
def run_coalescing(root: Operation, options: Options, rw: Rewriter) -> None:
    """Merge perfectly nested affine.for or scf.for loops with independent bounds into one loop."""
    coalesce_loops(rw, root)


@define_pass("affine-loop-invariant-code-motion", anchor=_FUNC)
def run_licm(root: Operation, options: Options, rw: Rewriter) -> None:
    """Hoist invariant ops, including loads and stores, out of affine loops."""
    hoist_affine_invariants(rw, root)


MAX_NESTED: Final = Option(
    "max-nested", parse_unsigned, (1 << 32) - 1, "The greatest depth of parallel loops."
)
REDUCTIONS: Final = Option(
    "parallel-reductions", boolean, False, "Also parallelize reductions, reordering them."
)


@define_pass("affine-parallelize", [MAX_NESTED, REDUCTIONS], _FUNC)
def run_parallelization(root: Operation, options: Options, rw: Rewriter) -> None:
    """Convert each affine.for with independent iterations to an affine.parallel."""
    parallelize_loops(rw, root, options[MAX_NESTED], options[REDUCTIONS])


VECTOR_SIZES: Final[Option[tuple[int, ...]]] = Option(
    "virtual-vector-size", create_list_parser(parse_integer), (), "The vector shape, of rank 1 to 3."
)
FASTEST_VARYING: Final[Option[tuple[int, ...]]] = Option(
    "test-fastest-varying",
    create_list_parser(parse_integer),
    (),
    "For each vector dimension, the memref dimension that it must follow, counted from the last.",
)
VECTOR_REDUCTIONS: Final = Option(
    "vectorize-reductions", boolean, False, "Also vectorize reductions, reordering them."
)


@define_pass(
    "affine-super-vectorize", [VECTOR_SIZES, FASTEST_VARYING, VECTOR_REDUCTIONS], _FUNC, "AffineVectorize"
)
def run_vectorization(root: Operation, options: Options, rw: Rewriter) -> None:
    """Vectorize parallel affine loops to vector transfers of a given shape."""
    shape, dims = options[VECTOR_SIZES], options[FASTEST_VARYING]
    if dims and len(dims) != len(shape):
        raise root.create_error("Fastest varying pattern specified with different size than the vector size.")
    if options[VECTOR_REDUCTIONS] and len(shape) != 1:
        raise root.create_error("Vectorizing reductions is supported only for 1-D vectors.")
    if any(size <= 0 for size in shape):
        raise root.create_error("Vectorization factor must be greater than zero.")
    vectorize_loops(rw, root, shape, dims, options[VECTOR_REDUCTIONS])
