"""Assigning the dimensions of `scf.parallel` nests to GPU blocks and threads."""

from typing import Final

from pyopt.dialects.gpu.mapping import PROCESSOR, LoopMappingAttr
from pyopt.dialects.scf import ops
from pyopt.dialects.scf.views import Parallel
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import ArrayAttr
from pyopt.ir.operation import Operation
from pyopt.rewrite.rewriter import Rewriter

_LEVELS: Final = ("block", "thread")
_AXES: Final = "xyz"


def map_parallel_loops(rw: Rewriter, root: Operation, innermost_first: bool) -> None:
    """Map each outermost loop in `root` to blocks, its inner loops to threads, and the rest to neither.

    With `innermost_first`, the last of the mapped dimensions of a loop gets the axis x.
    """
    for loop in ops.PARALLEL.walk(root):
        if ops.PARALLEL.get_enclosing(loop.op) is None:
            _map_loop(rw, loop, 0, innermost_first)


def _map_loop(rw: Rewriter, loop: Parallel, level: int, innermost_first: bool) -> None:
    if loop.op.get_attr("mapping") is not None:
        return
    rank, identity = len(loop.steps), AffineMap.get_identity(1)
    axes = _AXES[:rank][:: -1 if innermost_first else 1] if level < len(_LEVELS) else ""
    names = [f"{_LEVELS[level]}_{axis}" for axis in axes] + ["sequential"] * (rank - len(axes))
    mappings = [LoopMappingAttr.get(PROCESSOR.from_keyword(name), identity, identity) for name in names]
    rw.set_attr(loop, "mapping", ArrayAttr.get(mappings))
    for op in loop.body.list_ops():
        if (inner := ops.PARALLEL.match(op)) is not None:
            _map_loop(rw, inner, level + 1, innermost_first)
