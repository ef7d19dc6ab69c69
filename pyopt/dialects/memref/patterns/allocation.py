"""Patterns for allocations, allocation scopes and copies."""

from typing import Final

from pyopt.dialects.memref import build, ops, views
from pyopt.dialects.utils.shapes import get_memref_type, get_shaped_type
from pyopt.dialects.utils.static_values import fold_dynamic_sizes
from pyopt.interfaces.side_effects import get_effects
from pyopt.ir.operation import Operation, Region
from pyopt.ir.traits import Trait
from pyopt.ir.view import View
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter

# Ops that execute a region at most once, or sequentially with a new allocation scope for each iteration.
_SINGLE_INSTANCE_PARENTS: Final = (
    "affine.for",
    "affine.if",
    "memref.alloca_scope",
    "scf.execute_region",
    "scf.for",
    "scf.if",
    "scf.index_switch",
)


@CANONICAL.on(ops.ALLOC, ops.ALLOCA)
def fold_constant_allocation_sizes(alloc: views.Alloc, rw: Rewriter) -> bool:
    """Move the constant dynamic sizes of `alloc` into its type."""
    type = get_memref_type(alloc.memref)
    refined_shape = fold_dynamic_sizes(type.shape, alloc.dynamic_sizes)
    if refined_shape is None:
        return False
    refined = rw.build(
        alloc.op.kind,
        [type.with_shape(refined_shape[0])],
        dynamic_sizes=refined_shape[1],
        symbol_operands=alloc.symbol_operands,
        alignment=alloc.alignment,
    )
    rw.replace(alloc, build.cast_if_needed(rw, refined.op.result, type))
    return True


@CANONICAL.on(ops.ALLOC, ops.ALLOCA, ops.REALLOC)
def erase_write_only_allocation(alloc: View, rw: Rewriter) -> bool:
    """Erase `alloc` and its users if they only store to it or deallocate it."""
    memref = alloc.op.result
    use = memref.first_use
    while use is not None:
        if use.owner.kind is not ops.DEALLOC and (use.owner.kind is not ops.STORE or use.index != 1):
            return False
        use = use.next
    for user in memref.users():
        rw.erase(user)
    rw.erase(alloc)
    return True


def _may_allocate_on_stack(region: Region) -> bool:
    """Return whether `region` may allocate stack memory outside its nested allocation scopes."""
    for block in region.blocks:
        for op in block.list_ops():
            if op.kind is ops.ALLOCA or get_effects(op) is None:
                return True
            if not op.has_trait(Trait.ALLOCATION_SCOPE) and any(
                _may_allocate_on_stack(inner) for inner in op.regions
            ):
                return True
    return False


def _is_last_non_terminator(op: Operation) -> bool:
    """Return whether only the terminator follows `op` in a single-block region."""
    region, following = op.parent_region, op.next
    is_last = following is not None and following.next is None
    return is_last and region is not None and len(region.blocks) == 1


@CANONICAL.on(ops.ALLOCA_SCOPE)
def inline_alloca_scope(scope: views.AllocaScope, rw: Rewriter) -> bool:
    """Inline `scope` if it allocates no stack memory, or if it ends where the enclosing allocation scope
    does.
    """
    parent = scope.op.parent_op
    ends_with_parent = (
        parent is not None and parent.has_trait(Trait.ALLOCATION_SCOPE) and _is_last_non_terminator(scope.op)
    )
    if not ends_with_parent and _may_allocate_on_stack(scope.body):
        return False
    rw.replace(scope, rw.inline_body(scope.body.entry))
    return True


def _has_one_live_instance(alloca: Operation, scope: Operation) -> bool:
    """Return whether each execution of `scope` has at most one buffer of `alloca` live at a time."""
    op = alloca
    while op is not scope:
        region, parent = op.parent_region, op.parent_op
        if region is None or parent is None or len(region.blocks) > 1:
            return False
        if parent.name not in _SINGLE_INSTANCE_PARENTS:
            return False
        op = parent
    return True


@CANONICAL.on(ops.ALLOCA_SCOPE)
def hoist_out_of_alloca_scope(scope: views.AllocaScope, rw: Rewriter) -> bool:
    """Hoist the allocas of `scope` to the enclosing allocation scope, if each op in between is the last
    non-terminator of its region.
    """
    outermost = scope.op
    while _is_last_non_terminator(outermost) and (parent := outermost.parent_op) is not None:
        if parent.has_trait(Trait.ALLOCATION_SCOPE):
            break
        outermost = parent
    else:
        return False
    if outermost is scope.op:
        return False
    hoisted = [
        alloca
        for alloca in ops.ALLOCA.walk(scope.op)
        if not any(outermost.defines(size) for size in alloca.op.operands)
        and _has_one_live_instance(alloca.op, scope.op)
    ]
    rw.move_to(outermost)
    for alloca in hoisted:
        rw.replace(alloca, rw.clone(alloca))
    return bool(hoisted)


@CANONICAL.on(ops.COPY)
def erase_empty_or_self_copy(copy: views.Copy, rw: Rewriter) -> bool:
    """Erase a `copy` of zero elements, or of a memref to itself."""
    if (
        copy.source is not copy.target
        and 0 not in get_shaped_type(copy.source).shape + get_shaped_type(copy.target).shape
    ):
        return False
    rw.erase(copy)
    return True
