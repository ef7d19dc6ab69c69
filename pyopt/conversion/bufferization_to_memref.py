"""Lower `bufferization.clone` and `bufferization.dealloc` to the memref dialect."""

from typing import Final

from pyopt.dialects.arith import build as arith
from pyopt.dialects.arith.ops import MULI
from pyopt.dialects.bufferization import ops
from pyopt.dialects.bufferization.build import create_copy
from pyopt.dialects.bufferization.views import Clone
from pyopt.dialects.memref import build as memrefs
from pyopt.dialects.memref import ops as memref_ops
from pyopt.dialects.memref.inference import can_cast
from pyopt.dialects.scf.build import build_for, build_yield
from pyopt.dialects.utils.shape_queries import create_or_fold_dim
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, INDEX, MemRefType, UnrankedMemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.conversion import apply_partial_conversion
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.bufferization.dealloc_lowering import create_dealloc_patterns, create_target

CLONE_PATTERNS: Final = PatternSet()


def convert_bufferization_to_memref(rw: Rewriter, root: Operation) -> None:
    """Lower the clones and deallocs in `root`. Raise an error if another bufferization op remains."""
    dealloc_patterns = create_dealloc_patterns(rw, root)
    apply_partial_conversion(rw, root, create_target("bufferization"), CLONE_PATTERNS, dealloc_patterns)


@CLONE_PATTERNS.on(ops.CLONE)
def lower_clone(clone: Clone, rw: Rewriter) -> bool:
    buffer = _allocate_like(rw, clone.input, clone.output)
    if buffer is None:
        return rw.notify_match_failure(clone, f"a new buffer cannot be cast to '{clone.output.type}'")
    create_copy(rw, clone.input, buffer)
    rw.replace(clone, buffer)
    return True


def _allocate_like(rw: Rewriter, source: Value, clone: Value) -> Value | None:
    """Allocate a buffer with the sizes of `source` and the type of `clone`, if a new buffer can have it."""
    type = clone.type
    if isinstance(type, UnrankedMemRefType):
        return _allocate_unranked(rw, source, type)
    assert isinstance(type, MemRefType)
    if not can_cast(type.with_layout(None), type):
        return None
    sizes = [create_or_fold_dim(rw, source, dim) for dim, size in enumerate(type.shape) if size == DYNAMIC]
    return memrefs.cast_if_needed(rw, memrefs.create_alloc(rw, type.with_layout(None), sizes), type)


def _allocate_unranked(rw: Rewriter, source: Value, type: UnrankedMemRefType) -> Value:
    zero, one = arith.index(rw, 0), arith.index(rw, 1)
    rank = rw.create(memref_ops.RANK, [source], [INDEX]).result
    shape = rw.build_value(memref_ops.ALLOCA, [MemRefType.get([DYNAMIC], INDEX)], dynamic_sizes=[rank])
    loop = build_for(rw, zero, rank, one, [one])
    with rw.inside(loop.body):
        size = memrefs.create_dim(rw, source, loop.induction_variable)
        memrefs.create_store(rw, size, shape, [loop.induction_variable])
        build_yield(rw, [arith.binary(rw, MULI, loop.iter_args[0], size)])
    flat = memrefs.create_alloc(rw, type.with_shape([DYNAMIC]), loop.results)
    return rw.create(memref_ops.RESHAPE, [flat, shape], [type]).result
