"""The passes that move allocations and deallocations."""

from typing import Final

from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Option, Options, parse_unsigned
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.bufferization import buffer_placement

_FUNCTION: Final = "func.func"

MAX_SIZE: Final = Option(
    "max-alloc-size-in-bytes", parse_unsigned, 1024, "The largest static size to promote."
)
MAX_RANK: Final = Option(
    "max-rank-of-allocated-memref", parse_unsigned, 1, "The largest rank of a dynamic allocation to promote."
)


@define_pass("buffer-hoisting", anchor=_FUNCTION, title="BufferHoistingPass")
def run_buffer_hoisting(root: Operation, options: Options, rw: Rewriter) -> None:
    """Move allocations out of branches, to the block that dominates all their views."""
    buffer_placement.hoist_buffers(rw, root)


@define_pass("buffer-loop-hoisting", anchor=_FUNCTION, title="BufferLoopHoistingPass")
def run_buffer_loop_hoisting(root: Operation, options: Options, rw: Rewriter) -> None:
    """Move allocations out of the sequential loops in which they live for one iteration."""
    buffer_placement.hoist_buffers_from_loops(rw, root)


@define_pass("promote-buffers-to-stack", [MAX_SIZE, MAX_RANK], _FUNCTION, title="PromoteBuffersToStackPass")
def run_promote_buffers_to_stack(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace small heap allocations that do not escape with stack allocations."""
    buffer_placement.promote_buffers_to_stack(rw, root, options[MAX_SIZE], options[MAX_RANK])


@define_pass("optimize-allocation-liveness", anchor=_FUNCTION, title="OptimizeAllocationLivenessPass")
def run_optimize_allocation_liveness(root: Operation, options: Options, rw: Rewriter) -> None:
    """Move each deallocation to just after the last use of its buffer."""
    buffer_placement.optimize_allocation_liveness(rw, root)
