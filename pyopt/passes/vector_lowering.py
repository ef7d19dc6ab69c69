"""The passes that lower vector ops to simpler vector ops."""

from typing import Final

from pyopt.dialects.vector import ops
from pyopt.dialects.vector.patterns.masks import convert_empty_mask_to_select
from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Option, Options, create_enum_parser
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.pattern_selection import FOLD_PATTERNS, CombinedPatternSet
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.mask_lowering import lower_masked_gather, lower_masked_transfer
from pyopt.transforms.vector.multi_reduction_lowering import create_multi_reduction_lowering

LOWERING_STRATEGY: Final = Option(
    "lowering-strategy",
    create_enum_parser("inner-parallel", "inner-reduction"),
    "inner-parallel",
    "Lower to elementwise arith ops (inner-parallel) or to vector.reduction (inner-reduction).",
)


@define_pass("lower-vector-mask", anchor="func.func", title="LowerVectorMaskPass")
def run_lower_vector_mask(root: Operation, options: Options, rw: Rewriter) -> None:
    """Turn each vector.mask around a transfer or gather into a mask operand."""
    patterns = PatternSet()
    for pattern in (lower_masked_transfer, lower_masked_gather, convert_empty_mask_to_select):
        patterns.on(ops.MASK)(pattern)
    apply_patterns(rw, root, CombinedPatternSet(FOLD_PATTERNS, patterns))


@define_pass(
    "lower-vector-multi-reduction", [LOWERING_STRATEGY], anchor="func.func", title="LowerVectorMultiReduction"
)
def run_lower_vector_multi_reduction(root: Operation, options: Options, rw: Rewriter) -> None:
    """Lower vector.multi_reduction to elementwise ops or 1-D reductions."""
    apply_patterns(
        rw,
        root,
        CombinedPatternSet(
            FOLD_PATTERNS, create_multi_reduction_lowering(options[LOWERING_STRATEGY] == "inner-reduction")
        ),
    )
