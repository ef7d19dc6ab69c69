"""The patterns that remove unit dimensions, combined with those that clean up after them."""

from typing import Final

from pyopt.dialects.linalg import ops
from pyopt.dialects.linalg.views import Generic
from pyopt.dialects.tensor import ops as tensor
from pyopt.dialects.tensor.patterns.empty import create_empty_tensor_patterns
from pyopt.dialects.tensor.views import Pad
from pyopt.ir.operation import Operation
from pyopt.rewrite.greedy import apply_patterns, walk_and_apply_patterns
from pyopt.rewrite.pattern_selection import FOLD_PATTERNS, CanonicalPatternSubset, CombinedPatternSet
from pyopt.rewrite.patterns import CANONICAL, PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.drop_unit_dims import (
    MOVE_INITS_TO_INPUTS,
    drop_unit_dims_of_pad,
    drop_unit_loops,
)
from pyopt.transforms.memref.resolve_dims import RESOLVE_RESULT_DIMS
from pyopt.transforms.tensor.unit_dims import (
    RANK_REDUCE_SLICES,
)

_FILL_PATTERNS: Final = (
    "bypass_fill_of_copy_init",
    "fold_concat_of_fills",
    "fold_copy_of_fill",
    "fold_extract_of_fill",
    "fold_pack_of_fill",
    "fold_pad_into_insert_slice",
    "fold_pad_of_fill",
    "fold_reshape_of_fill",
    "fold_transpose_of_fill",
)
_EMPTY_PATTERNS: Final = ("fold_cast_of_empty", "fold_dim_of_empty")
_RESHAPES: Final = ("tensor.collapse_shape", "tensor.expand_shape")
_FILL_AND_EMPTY_USERS: Final = (
    *_RESHAPES,
    *[f"tensor.{name}" for name in ("cast", "concat", "dim", "extract", "insert_slice", "pad")],
    *[f"linalg.{name}" for name in ("copy", "pack", "transpose")],
)


def _create_dropping_patterns(use_slices: bool) -> PatternSet:
    patterns = PatternSet()

    @patterns.on(ops.GENERIC)
    def fold_unit_loops(op: Generic, rw: Rewriter) -> bool:
        return drop_unit_loops(rw, op, use_slices)

    @patterns.on(tensor.PAD)
    def fold_unit_pad_dims(op: Pad, rw: Rewriter) -> bool:
        return drop_unit_dims_of_pad(rw, op, use_slices)

    return patterns


def _create_cleanup_patterns(use_slices: bool) -> PatternSet:
    CANONICAL.load("linalg")  # the patterns of linalg.fill are rooted on tensor ops
    return CombinedPatternSet(
        *(
            []
            if use_slices
            else [RANK_REDUCE_SLICES, CanonicalPatternSubset(_RESHAPES, excluded=_FILL_PATTERNS)]
        ),
        CanonicalPatternSubset(_FILL_AND_EMPTY_USERS, _FILL_PATTERNS + _EMPTY_PATTERNS),
        CanonicalPatternSubset(["tensor.empty"]),
        create_empty_tensor_patterns(single_use_only=False),
        RESOLVE_RESULT_DIMS,
    )


def create_unit_dim_patterns(use_slices: bool) -> PatternSet:
    """Return the patterns that remove unit dimensions, and those that simplify the reshapes or slices."""
    return CombinedPatternSet(_create_dropping_patterns(use_slices), _create_cleanup_patterns(use_slices))


def fold_unit_extent_dims(rw: Rewriter, root: Operation, use_slices: bool = False) -> None:
    """Remove the unit dimensions of the ops in `root`, then simplify the resulting reshapes or slices."""
    walk_and_apply_patterns(rw, root, _create_dropping_patterns(use_slices))
    apply_patterns(
        rw,
        root,
        CombinedPatternSet(FOLD_PATTERNS, MOVE_INITS_TO_INPUTS, _create_cleanup_patterns(use_slices)),
    )
