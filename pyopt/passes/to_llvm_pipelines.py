"""The pipelines that lower a whole module to the llvm dialect."""

from typing import Final

from pyopt.passes.definition import define_pipeline
from pyopt.passes.options import Option, Options, boolean
from pyopt.passes.pipeline import Pipeline

REASSOCIATE: Final = Option(
    "reassociate-fp-reductions", boolean, False, "Allow vector reductions of floats to be reordered."
)

# The stages of -lower-to-llvm. Each entry is a pass name, optionally followed by a space and its options.

_TENSORS_TO_BUFFERS: Final = ("lower-tosa", "convert-tensors-to-buffers")

_BUFFERS_TO_LOOPS: Final = (
    "convert-linalg-to-loops",
    "lower-vector-mask",
    "lower-vector-multi-reduction",
    "convert-vector-to-scf",
    "expand-realloc",
    "memref-expand",
    "expand-strided-metadata",
    "affine-expand-index-ops",
    "lower-affine",
)

_EXPAND_ARITHMETIC: Final = (
    "convert-complex-to-standard",
    "convert-math-to-intrinsics",
    "convert-math-to-funcs",
    "convert-math-to-libm",
)

# Functions are converted first, so that later passes find the runtime functions that the input declares.
_CONVERT_TO_LLVM: Final = (
    "convert-scf-to-cf",
    "canonicalize",
    "convert-func-to-llvm",
    "convert-vector-to-llvm",
    "convert-to-llvm",
    "reconcile-unrealized-casts",
    "verify-lowered-to-llvm",
)


def _add_passes(pipeline: Pipeline, *entries: str) -> None:
    for entry in entries:
        name, _, option_text = entry.partition(" ")
        pipeline.add_pass(name, option_text)


@define_pipeline("lower-to-llvm")
def build_lower_to_llvm(pipeline: Pipeline, options: Options) -> None:
    """Lower any mix of dialects to the llvm dialect, or report which op cannot be lowered and why."""
    _add_passes(pipeline, *_TENSORS_TO_BUFFERS, *_BUFFERS_TO_LOOPS, *_EXPAND_ARITHMETIC, *_CONVERT_TO_LLVM)


@define_pipeline("test-lower-to-llvm", [REASSOCIATE])
def build_test_lower_to_llvm(pipeline: Pipeline, options: Options) -> None:
    """Lower to the llvm dialect with the passes of mlir-opt's test pipeline, which may leave ops behind."""
    pipeline.nest("func.func").add_pass("convert-vector-to-scf")
    pipeline.nest("func.func").add_pass("convert-linalg-to-loops")
    _add_passes(pipeline, "lower-affine", "convert-scf-to-cf", "canonicalize", "cse")
    pipeline.add_pass("convert-vector-to-llvm", REASSOCIATE.name if options[REASSOCIATE] else "")
    pipeline.nest("func.func").add_pass("convert-math-to-llvm")
    _add_passes(pipeline, "expand-strided-metadata", "lower-affine", "finalize-memref-to-llvm")
    _add_passes(pipeline, *[f"convert-{name}-to-llvm" for name in ("func", "arith", "cf", "index", "ub")])
    pipeline.add_pass("reconcile-unrealized-casts")
