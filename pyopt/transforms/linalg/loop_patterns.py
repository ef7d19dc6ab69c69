"""The patterns that lower structured ops to loops, combined with those that simplify the subscripts."""

from typing import Final

from pyopt.dialects.linalg import ops
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.ir.types import MemRefType
from pyopt.rewrite.pattern_selection import (
    DIM_PATTERNS,
    FOLD_PATTERNS,
    CanonicalPatternSubset,
    CombinedPatternSet,
)
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.loops import LoopNestBuilder, lower_to_loops

_APPLY_PATTERNS: Final = CanonicalPatternSubset(["affine.apply"])


def get_loop_lowering_patterns(build_nest: LoopNestBuilder) -> PatternSet:
    """Return the patterns that lower with `build_nest` and simplify the resulting index computations."""
    patterns = PatternSet()

    @patterns.on(*ops.STRUCTURED)
    def lower_structured_op(op: LinalgOp, rw: Rewriter) -> bool:
        if not op.is_on_buffers or not all(isinstance(init.type, MemRefType) for init in op.init_values):
            return rw.notify_match_failure(op, "expected operands with buffer semantics")
        lower_to_loops(rw, op, build_nest)
        return True

    return CombinedPatternSet(FOLD_PATTERNS, patterns, DIM_PATTERNS, _APPLY_PATTERNS)
