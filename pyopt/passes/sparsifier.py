"""The passes of the sparse compiler, and the pipeline `-sparsifier`."""

from typing import Any, Final

from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.operation import Operation
from pyopt.passes.definition import MODULE, define_pass, define_pipeline
from pyopt.passes.options import Option, Options, boolean, create_enum_parser, format_options, parse_unsigned
from pyopt.passes.pipeline import Pipeline
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.conversion.sparse_tensor.codegen import generate_sparse_storage
lazy from pyopt.conversion.sparse_tensor.pipeline import SparsifierOptions, sparsify_and_bufferize
lazy from pyopt.conversion.sparse_tensor.runtime import convert_to_runtime_calls
lazy from pyopt.conversion.sparse_tensor.specifier_to_llvm import convert_specifiers_to_llvm
lazy from pyopt.transforms.sparse_tensor.assembler import wrap_public_functions
lazy from pyopt.transforms.sparse_tensor.buffer_rewriting import rewrite_buffer_ops
lazy from pyopt.transforms.sparse_tensor.foreach_to_scf import FOREACH_TO_SCF_PATTERNS
lazy from pyopt.transforms.sparse_tensor.pre_rewriting import PRE_SPARSIFICATION_PATTERNS
lazy from pyopt.transforms.sparse_tensor.sparsification.kernels import sparsify_kernels
lazy from pyopt.transforms.sparse_tensor.staging import STAGING_PATTERNS
lazy from pyopt.transforms.sparse_tensor.to_foreach import lower_to_foreach
lazy from pyopt.transforms.sparse_tensor.vectorization import VectorShape, vectorize_sparse_loops

_FUNCTION: Final = "func.func"
_MAX_VECTOR_LENGTH: Final = 1 << 16


def _parse_emit_strategy(value: str) -> str:
    if value != "functional":
        raise ValueError("functional; py-opt has no other emit strategy")
    return value


def _parse_disabled_switch(value: str) -> bool:
    if boolean(value):
        raise ValueError("false; py-opt has no GPU path or target-specific dialects for sparse code")
    return False


def _reject_gpu_target(value: str) -> str:
    raise ValueError("no value; py-opt has no GPU path for sparse code")


def _parse_vector_length(value: str) -> int:
    if (length := parse_unsigned(value)) > _MAX_VECTOR_LENGTH:
        raise ValueError(f"at most {_MAX_VECTOR_LENGTH}")
    return length


PARALLELIZATION: Final = Option(
    "parallelization-strategy",
    create_enum_parser(
        "none", "dense-outer-loop", "any-storage-outer-loop", "dense-any-loop", "any-storage-any-loop"
    ),
    "none",
    "Which loops become scf.parallel, where their iterations are independent.",
)
EMIT_STRATEGY: Final = Option(
    "sparse-emit-strategy", _parse_emit_strategy, "functional", "Only functional is supported."
)
RUNTIME_LIBRARY: Final = Option(
    "enable-runtime-library", boolean, True, "Target MLIR's sparse runtime library."
)
CONVERT: Final = Option("enable-convert", boolean, True, "Also lower sparse_tensor.convert.")
INITIALIZATION: Final = Option("enable-buffer-initialization", boolean, False, "Fill new buffers with zeros.")
DEALLOCS: Final = Option(
    "create-sparse-deallocs", boolean, True, "Free the buffers of deallocated sparse tensors."
)
DIRECT_OUT: Final = Option(
    "direct-out", boolean, False, "Return the buffers of sparse results without copying them."
)
VECTOR_LENGTH: Final = Option("vl", _parse_vector_length, 0, "The vector length; 0 disables vectorization.")
SCALABLE: Final = Option("enable-vla-vectorization", boolean, False, "Use scalable vectors.")
INDEX32: Final = Option("enable-simd-index32", boolean, False, "Gather and scatter with 32-bit indices.")
GPU_LIBGEN: Final = Option("enable-gpu-libgen", _parse_disabled_switch, False, "Not supported.")
COST_MODEL: Final = Option(
    "cost-model", boolean, False, "Schedule kernels as -sparse-schedule=cost-model does."
)
ANALYSIS_ONLY: Final = Option(
    "test-bufferization-analysis-only", boolean, False, "Only annotate the in-place decisions."
)
REASSOCIATE: Final = Option(
    "reassociate-fp-reductions", boolean, False, "Allow vector reductions of floats to be reordered."
)
INDEX_OPTIMIZATIONS: Final = Option(
    "enable-index-optimizations", boolean, True, "Assume that vector indices fit in 32 bits."
)
_UNSUPPORTED_TARGETS: Final[tuple[Option[Any], ...]] = (
    *[
        Option(f"enable-{name}", _parse_disabled_switch, False, "Not supported.")
        for name in ("amx", "arm-neon", "arm-sve", "x86vector")
    ],
    *[
        Option(f"gpu-{name}", _reject_gpu_target, "", "Not supported.")
        for name in ("triple", "chip", "features", "format")
    ],
)

# mlir-opt sets these only from -sparsifier, so there they default to the pass's behavior on its own.
_PASS_RUNTIME_LIBRARY: Final = Option(RUNTIME_LIBRARY.name, boolean, False, RUNTIME_LIBRARY.help)
_PASS_DEALLOCS: Final = Option(DEALLOCS.name, boolean, False, DEALLOCS.help)
_FORWARDED_OPTIONS: Final = (
    PARALLELIZATION,
    VECTOR_LENGTH,
    RUNTIME_LIBRARY,
    INITIALIZATION,
    DEALLOCS,
    COST_MODEL,
    ANALYSIS_ONLY,
)


def _get_vector_shape(options: Options) -> VectorShape | None:
    length = options[VECTOR_LENGTH]
    return VectorShape(length, options[SCALABLE], options[INDEX32]) if length else None


@define_pass("sparse-assembler", [DIRECT_OUT], anchor=MODULE)
def run_sparse_assembler(root: Operation, options: Options, rw: Rewriter) -> None:
    """Wrap public functions so that they take and return the buffers of their sparse tensors."""
    wrap_public_functions(rw, root, options[DIRECT_OUT])


@define_pass("pre-sparsification-rewrite", anchor=MODULE)
def run_pre_sparsification_rewrite(root: Operation, options: Options, rw: Rewriter) -> None:
    """Fuse ops into sparse kernels, and rewrite what sparsification cannot express."""
    apply_patterns(rw, root, PRE_SPARSIFICATION_PATTERNS)


@define_pass("sparsification", [PARALLELIZATION, EMIT_STRATEGY], anchor=MODULE, title="SparsificationPass")
def run_sparsification(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace scheduled sparse kernels with loops over their stored entries."""
    sparsify_kernels(rw, root, options[PARALLELIZATION])


@define_pass("stage-sparse-ops", anchor=_FUNCTION, title="StageSparseOperations")
def run_stage_sparse_ops(root: Operation, options: Options, rw: Rewriter) -> None:
    """Route conversions and concatenations that insert out of order through a sorted coordinate list."""
    apply_patterns(rw, root, STAGING_PATTERNS)


@define_pass("lower-sparse-ops-to-foreach", [RUNTIME_LIBRARY, CONVERT], anchor=MODULE)
def run_lower_sparse_ops_to_foreach(root: Operation, options: Options, rw: Rewriter) -> None:
    """Lower sparse conversions, concatenations, reshapes and file output to sparse_tensor.foreach."""
    lower_to_foreach(rw, root, options[RUNTIME_LIBRARY], options[CONVERT])


@define_pass("lower-sparse-foreach-to-scf", anchor=_FUNCTION, title="LowerForeachToSCF")
def run_lower_sparse_foreach_to_scf(root: Operation, options: Options, rw: Rewriter) -> None:
    """Lower sparse_tensor.foreach to loops."""
    apply_patterns(rw, root, FOREACH_TO_SCF_PATTERNS)


@define_pass("sparse-vectorization", [VECTOR_LENGTH, SCALABLE, INDEX32], anchor=MODULE)
def run_sparse_vectorization(root: Operation, options: Options, rw: Rewriter) -> None:
    """Vectorize the innermost loops that sparsification generated."""
    shape = _get_vector_shape(options)
    if shape is None:
        raise create_error_at(root.loc, "-sparse-vectorization needs a vector length, such as vl=8")
    vectorize_sparse_loops(rw, root, shape)


@define_pass("sparse-tensor-conversion", anchor=MODULE, title="SparseTensorConversionPass")
def run_sparse_tensor_conversion(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace sparse tensors with pointers, and their ops with calls to MLIR's runtime library."""
    convert_to_runtime_calls(rw, root)


@define_pass("sparse-tensor-codegen", [INITIALIZATION, DEALLOCS], anchor=MODULE)
def run_sparse_tensor_codegen(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace sparse tensors with their buffers and a storage specifier."""
    generate_sparse_storage(rw, root, options[INITIALIZATION], options[DEALLOCS])


@define_pass("sparse-buffer-rewrite", [INITIALIZATION], anchor=MODULE)
def run_sparse_buffer_rewrite(root: Operation, options: Options, rw: Rewriter) -> None:
    """Lower sparse_tensor.push_back and sparse_tensor.sort."""
    rewrite_buffer_ops(rw, root, options[INITIALIZATION])


@define_pass("sparse-storage-specifier-to-llvm", anchor=MODULE, title="StorageSpecifierToLLVM")
def run_sparse_storage_specifier_to_llvm(root: Operation, options: Options, rw: Rewriter) -> None:
    """Lower storage specifiers to llvm structs."""
    convert_specifiers_to_llvm(rw, root)


@define_pass(
    "sparsification-and-bufferization",
    [
        *(PARALLELIZATION, EMIT_STRATEGY, VECTOR_LENGTH, SCALABLE, INDEX32, GPU_LIBGEN),
        *(_PASS_RUNTIME_LIBRARY, INITIALIZATION, _PASS_DEALLOCS, COST_MODEL, ANALYSIS_ONLY),
    ],
    anchor=MODULE,
)
def run_sparsification_and_bufferization(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace all tensors, sparse and dense, with buffers."""
    settings = SparsifierOptions()
    settings.parallelization = options[PARALLELIZATION]
    settings.vector_shape = _get_vector_shape(options)
    settings.has_runtime_library = options[_PASS_RUNTIME_LIBRARY]
    settings.initializes_buffers = options[INITIALIZATION]
    settings.creates_deallocs = options[_PASS_DEALLOCS]
    settings.uses_cost_model = options[COST_MODEL]
    settings.is_analysis_only = options[ANALYSIS_ONLY]
    sparsify_and_bufferize(rw, root, settings)


@define_pipeline(
    "sparsifier",
    [*_FORWARDED_OPTIONS, EMIT_STRATEGY, REASSOCIATE, INDEX_OPTIMIZATIONS, GPU_LIBGEN, *_UNSUPPORTED_TARGETS],
)
def build_sparsifier(pipeline: Pipeline, options: Options) -> None:
    """Lower a module with sparse tensors to the llvm dialect, with the passes of mlir-opt's pipeline."""

    def add_function_passes(*names: str) -> None:
        for name in names:
            pipeline.nest(_FUNCTION).add_pass(name)

    index32 = options[INDEX_OPTIMIZATIONS]
    add_function_passes("linalg-generalize-named-ops", "linalg-fuse-elementwise-ops")
    pipeline.add_pass(
        "sparsification-and-bufferization",
        f"{format_options(_FORWARDED_OPTIONS, options)} {INDEX32.name}={index32}",
    )
    if options[ANALYSIS_ONLY]:
        return
    vector_options = f"{REASSOCIATE.name}={options[REASSOCIATE]} force-32bit-vector-indices={index32}"
    pipeline.add_pass("sparse-storage-specifier-to-llvm")
    add_function_passes(
        "canonicalize",
        "convert-linalg-to-loops",
        "convert-vector-to-scf",
        "expand-realloc",
        "convert-scf-to-cf",
    )
    pipeline.add_pass("expand-strided-metadata")
    pipeline.add_pass("lower-affine")
    pipeline.add_pass("convert-vector-to-llvm", vector_options)
    add_function_passes("convert-complex-to-standard", "arith-expand", "convert-math-to-llvm")
    pipeline.add_pass("convert-math-to-libm")
    pipeline.add_pass("convert-complex-to-libm")
    pipeline.add_pass("convert-vector-to-llvm", vector_options)
    pipeline.add_pass("convert-to-llvm")
    pipeline.add_pass("reconcile-unrealized-casts")
