"""The passes that transform and lower the tosa dialect."""

from typing import Final

from pyopt.ir.operation import Operation
from pyopt.passes.definition import FUNCTIONS, MODULE, define_pass, define_pipeline
from pyopt.passes.options import Option, Options, boolean
from pyopt.passes.pipeline import Pipeline
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.conversion.tosa_to_arith import convert_tosa_to_arith
lazy from pyopt.conversion.tosa_to_linalg.convert import convert_tosa_to_linalg, convert_tosa_to_linalg_named
lazy from pyopt.conversion.tosa_to_scf import convert_tosa_to_scf
lazy from pyopt.conversion.tosa_to_standard import convert_tosa_to_standard
lazy from pyopt.conversion.tosa_to_tensor import convert_tosa_to_tensor
lazy from pyopt.rewrite.greedy import apply_patterns
lazy from pyopt.rewrite.pattern_selection import CombinedPatternSet
lazy from pyopt.transforms.tosa.constant_fold import fold_constant_layers
lazy from pyopt.transforms.tosa.decompose import DEPTHWISE_CONV_PATTERNS, TRANSPOSE_CONV_PATTERNS
lazy from pyopt.transforms.tosa.infer_shapes import propagate_shapes
lazy from pyopt.transforms.tosa.validate import validate_limits

AGGRESSIVE_REDUCE: Final = Option(
    "aggressive-reduce-constant", boolean, False, "Reduce constants that have other uses too."
)
CONVERT_BOUNDARIES: Final = Option(
    "convert-function-boundaries", boolean, False, "Refine the result types of functions without callers too."
)
PREFER_HWCF: Final = Option(
    "prefer-conv2d-kernel-layout-hwcf",
    boolean,
    False,
    "Transpose the weights, and create linalg.conv_2d_nhwc_hwcf.",
)
INCLUDE_APPLY_SCALE: Final = Option("include-apply-rescale", boolean, False, "Lower tosa.apply_scale too.")
USE_32_BITS: Final = Option(
    "use-32-bit", boolean, False, "Lower tosa.apply_scale without 64-bit integers where possible."
)
_IGNORED_OPTIONS: Final = [
    Option(name, boolean, False, "Has no effect, as in mlir-opt.")
    for name in ("aggressive-reduce-constant", "disable-tosa-decompositions")
]


@define_pass("tosa-infer-shapes", [CONVERT_BOUNDARIES], anchor="func.func", title="TosaInferShapesPass")
def run_infer_shapes(root: Operation, options: Options, rw: Rewriter) -> None:
    """Make the result types of tosa ops as static as their operands allow."""
    propagate_shapes(rw, root, options[CONVERT_BOUNDARIES])


@define_pass("tosa-make-broadcastable", anchor="func.func", title="TosaMakeBroadcastablePass")
def run_make_broadcastable(root: Operation, options: Options, rw: Rewriter) -> None:
    """Only fold: the verifier already requires the operands of elementwise tosa ops to have equal ranks."""
    apply_patterns(rw, root, CombinedPatternSet())


@define_pass("tosa-optional-decompositions", anchor="func.func", title="TosaOptionalDecompositionsPass")
def run_decompositions(root: Operation, options: Options, rw: Rewriter) -> None:
    """Express transposed convolutions, and depthwise ones with a 1x1 kernel, by other tosa ops."""
    apply_patterns(rw, root, CombinedPatternSet(TRANSPOSE_CONV_PATTERNS, DEPTHWISE_CONV_PATTERNS))


@define_pass(
    "tosa-layerwise-constant-fold", [AGGRESSIVE_REDUCE], "func.func", "TosaLayerwiseConstantFoldPass"
)
def run_constant_fold(root: Operation, options: Options, rw: Rewriter) -> None:
    """Evaluate transposes, reciprocals and integer reductions of constant tensors."""
    fold_constant_layers(rw, root, options[AGGRESSIVE_REDUCE])


@define_pass("tosa-validate-limits", anchor=MODULE)
def run_validate_limits(root: Operation, options: Options, rw: Rewriter) -> None:
    """Check the ranks and rounding modes of tosa ops against the module's tosa.target_env."""
    validate_limits(root)


@define_pass("tosa-to-linalg-named", [PREFER_HWCF], FUNCTIONS)
def run_to_linalg_named(root: Operation, options: Options, rw: Rewriter) -> None:
    """Lower tosa convolutions, pooling, matmul and transpose to named linalg ops."""
    convert_tosa_to_linalg_named(rw, root, options[PREFER_HWCF])


@define_pass("tosa-to-linalg", _IGNORED_OPTIONS, FUNCTIONS)
def run_to_linalg(root: Operation, options: Options, rw: Rewriter) -> None:
    """Lower elementwise tosa ops, reductions, resizing and lookups to linalg."""
    convert_tosa_to_linalg(rw, root)


@define_pass("tosa-to-arith", [INCLUDE_APPLY_SCALE, USE_32_BITS], title="TosaToArithPass")
def run_to_arith(root: Operation, options: Options, rw: Rewriter) -> None:
    """Lower tosa.const, and optionally tosa.apply_scale, to the arith dialect."""
    convert_tosa_to_arith(rw, root, options[INCLUDE_APPLY_SCALE], options[USE_32_BITS])


@define_pass("tosa-to-tensor", title="TosaToTensorPass")
def run_to_tensor(root: Operation, options: Options, rw: Rewriter) -> None:
    """Lower tosa.reshape, slice, pad and concat to the tensor dialect."""
    convert_tosa_to_tensor(rw, root)


@define_pass("tosa-to-scf", title="TosaToSCFPass")
def run_to_scf(root: Operation, options: Options, rw: Rewriter) -> None:
    """Lower tosa conditionals, loops and scatters to the scf dialect."""
    convert_tosa_to_scf(rw, root)


@define_pass("lower-tosa", anchor=MODULE)
def run_lower_tosa(root: Operation, options: Options, rw: Rewriter) -> None:
    """Lower all tosa ops to linalg, tensor, scf and arith, and quantized types to their storage types."""
    if any(op.kind.dialect == "tosa" for op in root.walk()):
        convert_tosa_to_standard(rw, root)


@define_pipeline("tosa-to-linalg-pipeline")
def build_to_linalg_pipeline(pipeline: Pipeline, options: Options) -> None:
    """Decompose, fold and validate tosa ops, and lower those that have a linalg form."""
    for name in (
        "tosa-optional-decompositions",
        "canonicalize",
        "tosa-infer-shapes",
        "tosa-make-broadcastable",
        "tosa-to-linalg-named",
        "canonicalize",
        "tosa-layerwise-constant-fold",
        "tosa-make-broadcastable",
    ):
        pipeline.nest("func.func").add_pass(name)
    pipeline.add_pass("tosa-validate-limits")
    pipeline.nest("func.func").add_pass("tosa-to-linalg")
