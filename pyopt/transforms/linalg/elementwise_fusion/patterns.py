"""The patterns of elementwise fusion, with the canonicalizations that clean up after them."""

from typing import Final

from pyopt.dialects.linalg import ops
from pyopt.rewrite.pattern_selection import FOLD_PATTERNS, CanonicalPatternSubset, CombinedPatternSet
from pyopt.transforms.linalg.elementwise_fusion.expansion import FUSE_RESHAPES_BY_EXPANSION
from pyopt.transforms.linalg.elementwise_fusion.producers import FUSE_PRODUCERS, REMOVE_INIT_DEPENDENCIES
from pyopt.transforms.linalg.elementwise_fusion.reshapes import PROPAGATE_RESHAPES
from pyopt.transforms.linalg.erase_unused_operands import ERASE_UNUSED_OPERANDS
from pyopt.transforms.linalg.fold_transposes import FOLD_CONSTANT_TRANSPOSE
from pyopt.transforms.linalg.inline_scalars import INLINE_SPLAT_OPERANDS

ELEMENTWISE_FUSION: Final = CombinedPatternSet(
    FOLD_PATTERNS,
    FUSE_PRODUCERS,
    INLINE_SPLAT_OPERANDS,
    REMOVE_INIT_DEPENDENCIES,
    ERASE_UNUSED_OPERANDS,
    FUSE_RESHAPES_BY_EXPANSION,
    PROPAGATE_RESHAPES,
    CanonicalPatternSubset(["linalg.generic"], ["forward_yielded_operands"]),
    CanonicalPatternSubset(
        ["affine.apply", "tensor.collapse_shape", "tensor.expand_shape"],
        excluded=["fold_op_of_empty", "fold_reshape_of_fill"],
    ),
    CanonicalPatternSubset(
        [*[kind.name for kind in ops.STRUCTURED], "linalg.pack", "linalg.unpack", "tensor.cast"],
        [
            "erase_op_on_empty_buffer",
            "fold_casts_into_pack_like",
            "infer_static_operand_shapes",
            "move_result_cast_to_init",
        ],
    ),
    FOLD_CONSTANT_TRANSPOSE,
)
