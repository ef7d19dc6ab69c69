"""The passes that prepare tensor and linalg ops for bufferization."""

from typing import Final

from pyopt.ir.operation import Operation
from pyopt.passes.definition import MODULE, define_pass
from pyopt.passes.options import Option, Options, boolean
from pyopt.rewrite.greedy import GreedyConfig, apply_patterns
from pyopt.rewrite.pattern_selection import FOLD_PATTERNS, CombinedPatternSet
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.conversion.elementwise_to_linalg import convert_elementwise_to_linalg
lazy from pyopt.conversion.tensor_to_linalg import convert_tensor_to_linalg
lazy from pyopt.transforms.linalg.elementwise_fusion.patterns import ELEMENTWISE_FUSION
lazy from pyopt.transforms.linalg.fold_transposes import FOLD_INTO_ELEMENTWISE
lazy from pyopt.transforms.linalg.inline_scalars import INLINE_SCALAR_OPERANDS
lazy from pyopt.transforms.linalg.unit_dim_patterns import fold_unit_extent_dims
lazy from pyopt.transforms.memref.resolve_dims import RESOLVE_RESULT_DIMS, refine_result_type
lazy from pyopt.transforms.tensor.fold_subset_ops import FOLD_SUBSET_OPS

USE_SLICES: Final = Option(
    "use-rank-reducing-slices", boolean, False, "Drop unit dimensions with slices in place of reshapes."
)
ERROR_ON_LIMIT: Final = Option(
    "error-on-pattern-iteration-limit", boolean, True, "Fail if the rewrites do not converge."
)


@define_pass("convert-elementwise-to-linalg", title="ConvertElementwiseToLinalgPass")
def run_elementwise_to_linalg(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace each elementwise op on ranked tensors with a linalg.generic."""
    convert_elementwise_to_linalg(rw, root)


@define_pass("convert-tensor-to-linalg", anchor=MODULE, title="ConvertTensorToLinalgPass")
def run_tensor_to_linalg(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace each tensor.pad with a linalg.fill or tensor.generate, and a tensor.insert_slice."""
    convert_tensor_to_linalg(rw, root)


@define_pass("linalg-fuse-elementwise-ops", title="LinalgElementwiseOpFusionPass")
def run_elementwise_fusion(root: Operation, options: Options, rw: Rewriter) -> None:
    """Fuse single-use elementwise ops, splat constants and reshapes into the linalg ops next to them."""
    apply_patterns(rw, root, ELEMENTWISE_FUSION, GreedyConfig(top_down=True))


@define_pass("linalg-fold-unit-extent-dims", [USE_SLICES], title="LinalgFoldUnitExtentDimsPass")
def run_fold_unit_extent_dims(root: Operation, options: Options, rw: Rewriter) -> None:
    """Remove the loops and dimensions of extent 1 from linalg.generic and tensor.pad."""
    fold_unit_extent_dims(rw, root, options[USE_SLICES])


@define_pass("linalg-inline-scalar-operands", title="LinalgInlineScalarOperandsPass")
def run_inline_scalar_operands(root: Operation, options: Options, rw: Rewriter) -> None:
    """Move the inputs of linalg.generic that have constant subscripts into its body."""
    apply_patterns(rw, root, CombinedPatternSet(FOLD_PATTERNS, INLINE_SCALAR_OPERANDS))


@define_pass("linalg-fold-into-elementwise", title="LinalgFoldIntoElementwisePass")
def run_fold_into_elementwise(root: Operation, options: Options, rw: Rewriter) -> None:
    """Fold linalg.transpose into the indexing maps of linalg.elementwise."""
    apply_patterns(rw, root, CombinedPatternSet(FOLD_PATTERNS, FOLD_INTO_ELEMENTWISE))


@define_pass("fold-tensor-subset-ops", title="FoldTensorSubsetOpsPass")
def run_fold_subset_ops(root: Operation, options: Options, rw: Rewriter) -> None:
    """Fold tensor slices into vector transfers, and merge nested insertions."""
    apply_patterns(rw, root, CombinedPatternSet(FOLD_PATTERNS, FOLD_SUBSET_OPS))


def _resolve_result_dims(root: Operation, options: Options, rw: Rewriter) -> None:
    if (
        not apply_patterns(rw, root, CombinedPatternSet(FOLD_PATTERNS, RESOLVE_RESULT_DIMS))
        and options[ERROR_ON_LIMIT]
    ):
        raise root.error("dim operation resolution hit pattern iteration limit")


@define_pass(
    "resolve-ranked-shaped-type-result-dims", [ERROR_ON_LIMIT], title="ResolveRankedShapeTypeResultDimsPass"
)
def run_resolve_ranked_result_dims(root: Operation, options: Options, rw: Rewriter) -> None:
    """Compute each tensor.dim of a ranked result from the operands of its op."""
    _resolve_result_dims(root, options, rw)


@define_pass("resolve-shaped-type-result-dims", [ERROR_ON_LIMIT], title="ResolveShapedTypeResultDimsPass")
def run_resolve_result_dims(root: Operation, options: Options, rw: Rewriter) -> None:
    """Compute each tensor.dim of a result from the operands of its op."""
    _resolve_result_dims(root, options, rw)


@define_pass("reify-result-shapes", title="ReifyResultShapesPass")
def run_reify_result_shapes(root: Operation, options: Options, rw: Rewriter) -> None:
    """Give tensor.pad and tensor.concat the static result sizes that constants determine."""
    for op in root.walk_post_order():
        if op.name in ("tensor.pad", "tensor.concat"):
            refine_result_type(rw, op)
