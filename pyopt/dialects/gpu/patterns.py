"""The canonicalisation patterns of the gpu dialect."""

from pyopt.dialects.arith import build
from pyopt.dialects.gpu import launch, memory, threads
from pyopt.dialects.gpu.asynchronous import Asynchronous
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.interfaces.side_effects import ALLOCATE, FREE, get_effects
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter


@CANONICAL.on(launch.LAUNCH)
def fold_ids_of_unit_dimensions(kernel: launch.Launch, rw: Rewriter) -> bool:
    ids = kernel.get_dim3_arguments(launch.BLOCK_IDS) + kernel.get_dim3_arguments(launch.THREAD_IDS)
    zeros = [
        id
        for id, size in zip(ids, kernel.grid + kernel.block, strict=True)
        if size.as_int == 1 and id.is_used
    ]
    if not zeros:
        return False
    rw.move_to_start(kernel.body.entry)
    zero = build.index(rw, 0)
    for id in zeros:
        rw.replace_uses(id, zero)
    return True


@CANONICAL.on(threads.BARRIER)
def erase_repeated_barrier(barrier: View, rw: Rewriter) -> bool:
    if threads.BARRIER.match(barrier.op.next) is None:
        return False
    rw.erase(barrier)
    return True


def _is_ready(token: Value) -> bool:
    wait = memory.WAIT.defining(token)
    return wait is not None and not wait.dependencies


@CANONICAL.on(memory.WAIT)
def drop_ready_dependencies(wait: Asynchronous, rw: Rewriter) -> bool:
    """Drop each dependency that a `gpu.wait` without dependencies defines."""
    pending = [token for token in wait.dependencies if not _is_ready(token)]
    if len(pending) == len(wait.dependencies):
        return False
    rw.set_operands(wait, pending)
    return True


@CANONICAL.on(memory.WAIT)
def erase_redundant_wait(wait: Asynchronous, rw: Rewriter) -> bool:
    """Erase a `gpu.wait` that has no dependency and no token, forwards one token, or has an unused token."""
    token, dependencies = wait.token, wait.dependencies
    if token is not None and len(dependencies) == 1:
        rw.replace(wait, dependencies)
    elif not dependencies if token is None else not token.is_used:
        rw.erase(wait)
    else:
        return False
    return True


def _has_only_effect(op: Operation | None, kinds: int, memref: Value) -> bool:
    effects = None if op is None else get_effects(op)
    return bool(effects) and all(e.kinds == kinds and e.value is memref for e in effects or ())


@CANONICAL.on(memory.MEMCPY)
def erase_unread_copy(copy: memory.Memcpy, rw: Rewriter) -> bool:
    """Erase a `gpu.memcpy` whose target is otherwise only allocated and deallocated."""
    target = copy.target
    if not _has_only_effect(target.defining_op, ALLOCATE, target) or len(copy.dependencies) != len(
        copy.op.results
    ):
        return False
    use = target.first_use
    while use is not None:
        if use.owner is not copy.op and not _has_only_effect(use.owner, FREE, target):
            return False
        use = use.next
    rw.replace(copy, copy.dependencies)
    return True


@CANONICAL.on_named("memref.dim")
def fold_dim_of_alloc(query: View, rw: Rewriter) -> bool:
    source, index = query.op.operands[0], query.op.operands[1].as_int
    alloc = memory.ALLOC.defining(source)
    if alloc is None or index is None:
        return False
    shape = get_memref_type(source).shape
    if not 0 <= index < len(shape) or shape[index] != DYNAMIC:
        return False
    rw.replace(query, alloc.dynamic_sizes[shape[:index].count(DYNAMIC)])
    return True
