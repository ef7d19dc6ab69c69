"""The passes that free buffers, and the pipeline that combines them."""

from typing import Final

from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass, define_pipeline
from pyopt.passes.options import Option, Options, boolean
from pyopt.passes.pipeline import Pipeline
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.conversion.bufferization_to_memref import convert_bufferization_to_memref
lazy from pyopt.transforms.bufferization.dealloc_lowering import lower_deallocations
lazy from pyopt.transforms.bufferization.dealloc_simplification import simplify_deallocations
lazy from pyopt.transforms.bufferization.ownership import DeallocationPolicy, deallocate_buffers

DYNAMIC_OWNERSHIP: Final = Option(
    "private-function-dynamic-ownership",
    boolean,
    False,
    "Let private functions return the ownership of their memref results, instead of cloning them.",
)


@define_pass(
    "ownership-based-buffer-deallocation",
    [DYNAMIC_OWNERSHIP],
    title="OwnershipBasedBufferDeallocationPass",
    frees_buffers=True,
)
def run_ownership_based_deallocation(root: Operation, options: Options, rw: Rewriter) -> None:
    """End each block with a bufferization.dealloc of the buffers that it owns."""
    deallocate_buffers(rw, root, DeallocationPolicy(options[DYNAMIC_OWNERSHIP]))


@define_pass("buffer-deallocation-simplification", title="BufferDeallocationSimplificationPass")
def run_deallocation_simplification(root: Operation, options: Options, rw: Rewriter) -> None:
    """Split and shrink bufferization.dealloc ops where aliasing is known statically."""
    simplify_deallocations(rw, root)


@define_pass("bufferization-lower-deallocations", title="LowerDeallocationsPass")
def run_lower_deallocations(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace each bufferization.dealloc with conditional memref.dealloc ops."""
    lower_deallocations(rw, root)


@define_pass("convert-bufferization-to-memref", title="ConvertBufferizationToMemRefPass")
def run_convert_bufferization_to_memref(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace bufferization.clone and bufferization.dealloc with memref ops."""
    convert_bufferization_to_memref(rw, root)


@define_pipeline("buffer-deallocation-pipeline", [DYNAMIC_OWNERSHIP])
def build_buffer_deallocation_pipeline(pipeline: Pipeline, options: Options) -> None:
    """Free every buffer after its last use in its block. The input must have no deallocations."""
    pipeline.add_pass("expand-realloc", "emit-deallocs=false")
    pipeline.add_pass("canonicalize")
    pipeline.add_pass(
        "ownership-based-buffer-deallocation", f"{DYNAMIC_OWNERSHIP.name}={options[DYNAMIC_OWNERSHIP]}"
    )
    pipeline.add_pass("canonicalize")
    pipeline.add_pass("buffer-deallocation-simplification")
    pipeline.add_pass("bufferization-lower-deallocations")
    pipeline.add_pass("cse")
    pipeline.add_pass("canonicalize")
