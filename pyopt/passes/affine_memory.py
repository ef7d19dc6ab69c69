"""The passes that rewrite affine memory accesses and index expressions."""

from typing import Final

from pyopt.ir.operation import Operation
from pyopt.passes.definition import FUNCTIONS, MODULE, define_pass
from pyopt.passes.options import Option, Options, boolean, parse_integer, parse_unsigned
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.rewrite.greedy import apply_patterns
lazy from pyopt.transforms.affine.copy_builder import CopyConfig
lazy from pyopt.transforms.affine.data_copy import generate_copies
lazy from pyopt.transforms.affine.fold_alias_ops import FOLD_AFFINE_ALIAS_OPS
lazy from pyopt.transforms.affine.normalize_memrefs import normalize_memrefs
lazy from pyopt.transforms.affine.raise_memref import raise_memref_accesses
lazy from pyopt.transforms.affine.scalar_replacement import replace_scalars
lazy from pyopt.transforms.affine.simplify import simplify_min_max_ops, simplify_structures

_FUNC: Final = "func.func"


@define_pass("affine-scalrep", anchor=_FUNC, title="AffineScalarReplacement")
def run_scalar_replacement(root: Operation, options: Options, rw: Rewriter) -> None:
    """Forward affine stores to loads, and remove dead stores and repeated loads."""
    replace_scalars(rw, root)


CAPACITY: Final = Option(
    "fast-mem-capacity", parse_unsigned, 0, "The size of the fast memory, in KiB; unlimited if unset."
)
FAST_SPACE: Final = Option("fast-mem-space", parse_unsigned, 1, "The memory space of the new buffers.")
SLOW_SPACE: Final = Option(
    "slow-mem-space", parse_unsigned, 0, "The memory space to copy from, besides the default."
)
TAG_SPACE: Final = Option("tag-mem-space", parse_unsigned, 0, "The memory space of DMA tags.")
DMA: Final = Option("generate-dma", boolean, False, "Copy with DMAs instead of loops.")
MIN_TRANSFER: Final = Option("min-dma-transfer", parse_integer, 1024, "Has no effect, as in mlir-opt.")
SKIP_STRIDED: Final = Option(
    "skip-non-unit-stride-loops", boolean, False, "Place copies inside every loop whose step is not 1."
)


@define_pass(
    "affine-data-copy-generate",
    [CAPACITY, FAST_SPACE, SLOW_SPACE, TAG_SPACE, DMA, MIN_TRANSFER, SKIP_STRIDED],
    _FUNC,
    "AffineDataCopyGeneration",
)
def run_data_copy_generation(root: Operation, options: Options, rw: Rewriter) -> None:
    """Copy the memref regions that affine loops access into a faster memory space."""
    config = CopyConfig(
        slow_space=options[SLOW_SPACE],
        fast_space=options[FAST_SPACE],
        tag_space=options[TAG_SPACE],
        capacity=options[CAPACITY] * 1024 if options.is_set(CAPACITY) else None,
        use_dma=options[DMA],
        skip_non_unit_steps=options[SKIP_STRIDED],
    )
    generate_copies(rw, root, config)


@define_pass("affine-simplify-structures", anchor=_FUNC, title="SimplifyAffineStructures")
def run_structure_simplification(root: Operation, options: Options, rw: Rewriter) -> None:
    """Simplify affine maps and integer sets, and the loops and conditions that use them."""
    simplify_structures(rw, root)


@define_pass("affine-simplify-min-max", anchor=FUNCTIONS, title="SimplifyAffineMinMaxPass")
def run_min_max_simplification(root: Operation, options: Options, rw: Rewriter) -> None:
    """Remove the results of affine.min and affine.max that value bounds prove irrelevant."""
    simplify_min_max_ops(rw, root)


@define_pass("affine-raise-from-memref", anchor=_FUNC, title="RaiseMemrefDialect")
def run_memref_raising(root: Operation, options: Options, rw: Rewriter) -> None:
    """Turn memref.load and memref.store with affine indices into affine.load and affine.store."""
    raise_memref_accesses(rw, root)


@define_pass("affine-fold-memref-alias-ops", title="AffineFoldMemRefAliasOps")
def run_alias_folding(root: Operation, options: Options, rw: Rewriter) -> None:
    """Fold subviews and reshapes into the affine loads and stores that use them."""
    apply_patterns(rw, root, FOLD_AFFINE_ALIAS_OPS)


@define_pass("normalize-memrefs", anchor=MODULE, title="NormalizeMemRefsPass")
def run_memref_normalization(root: Operation, options: Options, rw: Rewriter) -> None:
    """Give memrefs the identity layout, and move their layout maps into the accesses."""
    normalize_memrefs(rw, root)
