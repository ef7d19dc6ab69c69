"""The passes that map loops to GPU launches and to OpenMP."""

from typing import Final

from pyopt.ir.operation import Operation
from pyopt.passes.definition import FUNCTIONS, MODULE, define_pass
from pyopt.passes.options import Option, Options, create_enum_parser, parse_unsigned
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.analysis.dependence.accesses import AccessCollector
lazy from pyopt.conversion.llvm_common.registry import convert_dialects_to_llvm
lazy from pyopt.conversion.llvm_common.type_converter import LLVMTypeConverter
lazy from pyopt.conversion.scf_to_gpu.affine_loops import convert_affine_nest
lazy from pyopt.conversion.scf_to_gpu.parallel_loops import convert_parallel_nest
lazy from pyopt.conversion.scf_to_openmp import convert_scf_to_openmp
lazy from pyopt.dialects.affine import ops as affine
lazy from pyopt.dialects.scf import ops as scf
lazy from pyopt.transforms.gpu.parallel_loop_mapping import map_parallel_loops

POLICY: Final = Option(
    "mapping-policy",
    create_enum_parser("outermost-first", "innermost-first"),
    "outermost-first",
    "Which dimension of a loop gets the axis x.",
)


@define_pass("gpu-map-parallel-loops", [POLICY], "func.func", "GpuMapParallelLoopsPass")
def run_parallel_loop_mapping(root: Operation, options: Options, rw: Rewriter) -> None:
    """Attach attributes that map scf.parallel nests to GPU blocks and threads."""
    map_parallel_loops(rw, root, options[POLICY] == "innermost-first")


@define_pass("convert-parallel-loops-to-gpu", title="ConvertParallelLoopToGpuPass")
def run_parallel_loops_to_gpu(root: Operation, options: Options, rw: Rewriter) -> None:
    """Convert scf.parallel nests that have mapping attributes to gpu.launch ops."""
    collector = AccessCollector()
    for loop in [loop for loop in scf.PARALLEL.walk(root) if scf.PARALLEL.get_enclosing(loop.op) is None]:
        convert_parallel_nest(rw, loop, collector)


BLOCK_DIMS: Final = Option("gpu-block-dims", parse_unsigned, 1, "How many outer loops to map to blocks.")
THREAD_DIMS: Final = Option("gpu-thread-dims", parse_unsigned, 1, "How many further loops to map to threads.")


@define_pass("convert-affine-for-to-gpu", [BLOCK_DIMS, THREAD_DIMS], FUNCTIONS, "ConvertAffineForToGPUPass")
def run_affine_for_to_gpu(root: Operation, options: Options, rw: Rewriter) -> None:
    """Convert the outermost affine.for nests, if they are parallel, to gpu.launch ops."""
    collector = AccessCollector()
    for op in [op for op in root.regions[0].list_ops() if op.kind is affine.FOR]:
        convert_affine_nest(rw, affine.FOR.get_view(op), options[BLOCK_DIMS], options[THREAD_DIMS], collector)


THREAD_COUNT: Final = Option(
    "num-threads", parse_unsigned, 0, "The number of threads; 0 lets the runtime choose."
)


@define_pass("convert-scf-to-openmp", [THREAD_COUNT], MODULE, "ConvertSCFToOpenMPPass")
def run_scf_to_openmp(root: Operation, options: Options, rw: Rewriter) -> None:
    """Convert scf.parallel loops to OpenMP parallel regions with worksharing loops."""
    convert_scf_to_openmp(rw, root, options[THREAD_COUNT])


@define_pass("convert-openmp-to-llvm", anchor=MODULE, title="ConvertOpenMPToLLVMPass")
def run_openmp_to_llvm(root: Operation, options: Options, rw: Rewriter) -> None:
    """Give omp ops llvm types, and convert the arith, cf, func and memref ops around them."""
    convert_dialects_to_llvm(rw, root, ["arith", "cf", "memref", "func", "omp"], LLVMTypeConverter())
