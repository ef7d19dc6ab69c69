"""Conversion of a perfect nest of `affine.for` loops to a `gpu.launch`."""

from collections.abc import Sequence
from typing import Final

from pyopt.analysis.dependence.accesses import AccessCollector
from pyopt.analysis.dependence.dependence import find_dependence, list_carried_directions
from pyopt.dialects.affine.views import For
from pyopt.dialects.arith import build as arith
from pyopt.dialects.arith.ops import ADDI, CEILDIVSI, MULI, SUBI
from pyopt.dialects.gpu.launch import CLUSTER_IDS, LAUNCH, TERMINATOR, THREAD_IDS, Launch
from pyopt.ir.operation import Block, Region
from pyopt.ir.types import INDEX
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.affine.expand import expand_maximum, expand_minimum
from pyopt.transforms.affine.loop_utils import get_perfect_nest

SIZE_FIELDS: Final = ("grid_x", "grid_y", "grid_z", "block_x", "block_y", "block_z")


def build_launch(rw: Rewriter, sizes: Sequence[Value]) -> Launch:
    """Build a `gpu.launch` with the six `sizes`, and move the insertion point into its body."""
    launch = rw.build(
        LAUNCH, body=Region(Block([INDEX] * CLUSTER_IDS, rw.loc)), **dict(zip(SIZE_FIELDS, sizes))
    )
    rw.move_to_end(launch.body.entry)
    rw.move_to(rw.create(TERMINATOR))
    return launch


def _select_loops(root: For, block_dims: int, thread_dims: int) -> list[For]:
    """Return the loops to map. Raise DiagnosticError if the nest at `root` does not have the form for it."""
    for name, count in (("block", block_dims), ("thread", thread_dims)):
        if count > 3:
            raise root.op.create_error(f"cannot map to more than 3 {name} dimensions")
    nest = get_perfect_nest(root)[: block_dims + thread_dims]
    if len(nest) < block_dims + thread_dims:
        raise nest[-1].op.create_error("expected perfectly nested loops in the body")
    for loop in nest:
        if loop.op.results:
            raise loop.op.create_error("affine loop with iter_args cannot be converted to GPU kernel")
        if any(root.op.defines(operand) for operand in loop.op.operands):
            raise loop.op.create_error("loops with bounds depending on other mapped loops are not supported")
    return nest


def convert_affine_nest(
    rw: Rewriter, root: For, block_dims: int, thread_dims: int, collector: AccessCollector
) -> bool:
    """Map the outer `block_dims` loops at `root` to blocks, and the next `thread_dims` to threads."""
    nest = _select_loops(root, block_dims, thread_dims)
    if not nest:
        return False
    cases = list_carried_directions([loop.induction_variable for loop in nest])
    if (dependence := find_dependence(collector.collect(root.op), root.op, cases)) is not None:
        return rw.explaining and rw.notify_match_failure(
            root, f"not mapped to the GPU: it carries {dependence.describe()}"
        )
    rw.move_to(root)
    starts: list[Value] = []
    steps: list[Value] = []
    counts: list[Value] = []
    for loop in nest:
        starts.append(expand_maximum(rw, loop.lower))
        extent = arith.binary(rw, SUBI, expand_minimum(rw, loop.upper), starts[-1])
        steps.append(arith.index(rw, loop.step.value))
        counts.append(extent if loop.step.value == 1 else arith.binary(rw, CEILDIVSI, extent, steps[-1]))
    unit = [arith.index(rw, 1)] if min(block_dims, thread_dims) < 3 else []
    launch = build_launch(rw, (counts[:block_dims] + unit * 3)[:3] + (counts[block_dims:] + unit * 3)[:3])
    ids = launch.body.entry.arg_values
    for loop, id, start, step in zip(nest, ids[:block_dims] + ids[THREAD_IDS:], starts, steps):
        offset = id if loop.step.value == 1 else arith.binary(rw, MULI, step, id)
        rw.replace_uses(loop.induction_variable, arith.binary(rw, ADDI, start, offset))
    for op in nest[-1].body.list_ops()[:-1]:
        rw.move(op)
    rw.erase(root)
    return True
