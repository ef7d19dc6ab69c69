"""The passes that expand affine ops to simpler ones."""

from pyopt.conversion.affine_to_standard import lower_affine
from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Options
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.affine.expand_index_ops import INDEX_OPS_TO_APPLY, INDEX_OPS_TO_ARITH
lazy from pyopt.rewrite.greedy import apply_patterns
lazy from pyopt.rewrite.pattern_selection import FOLD_PATTERNS, CombinedPatternSet


@define_pass("lower-affine", title="LowerAffinePass")
def run_lower_affine(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace affine ops with arith, memref, scf and vector ops."""
    lower_affine(rw, root)


@define_pass("affine-expand-index-ops")
def run_expand_index_ops(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace affine.linearize_index and affine.delinearize_index with arith ops."""
    apply_patterns(rw, root, CombinedPatternSet(FOLD_PATTERNS, INDEX_OPS_TO_ARITH))


@define_pass("affine-expand-index-ops-as-affine")
def run_expand_index_ops_as_affine(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace affine.linearize_index and affine.delinearize_index with affine.apply ops."""
    apply_patterns(rw, root, CombinedPatternSet(FOLD_PATTERNS, INDEX_OPS_TO_APPLY))
