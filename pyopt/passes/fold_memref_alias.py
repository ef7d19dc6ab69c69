"""The pass that folds memref views into their users."""

from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Options
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.memref.fold_alias_ops import FOLD_ALIAS_OPS


@define_pass("fold-memref-alias-ops", title="FoldMemRefAliasOpsPass")
def run_fold_memref_alias_ops(root: Operation, options: Options, rw: Rewriter) -> None:
    """Fold subview, expand_shape and collapse_shape into the loads and stores that use them."""
    apply_patterns(rw, root, FOLD_ALIAS_OPS)
