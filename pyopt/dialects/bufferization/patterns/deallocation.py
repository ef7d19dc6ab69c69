"""Patterns that remove redundant clones, and redundant operands of `bufferization.dealloc`."""

from typing import Final

from pyopt.dialects.bufferization import ops, views
from pyopt.dialects.memref import build as memrefs
from pyopt.dialects.memref.inference import can_cast
from pyopt.dialects.memref.ops import EXTRACT_STRIDED_METADATA
from pyopt.dialects.utils.constants import build_constant
from pyopt.interfaces.side_effects import ALLOCATE, FREE, get_effects, has_effect_on, is_allocation
from pyopt.interfaces.view_like import VIEW_LIKE
from pyopt.ir.attributes import FALSE
from pyopt.ir.operation import Operation
from pyopt.ir.types import I1
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter

_MAX_SEARCH_LENGTH: Final = 128  # ops or uses that one pattern inspects; keeps the total cost linear


def _find_deallocations(memref: Value) -> list[Operation]:
    """Return the ops that free `memref`, among the owners of its first `_MAX_SEARCH_LENGTH` uses."""
    users: dict[Operation, None] = {}
    use = memref.first_use
    for _ in range(_MAX_SEARCH_LENGTH):
        if use is None:
            break
        users[use.owner] = None
        use = use.next
    return [user for user in users if has_effect_on(user, FREE, memref)]


def _get_base_allocation(memref: Value) -> Value:
    while (alias := VIEW_LIKE.defining(memref)) is not None:
        memref = alias.get_view_source()
    return memref


def _find_next_deallocation(op: Operation) -> Operation | None:
    following = op.next
    for _ in range(_MAX_SEARCH_LENGTH):
        if following is None or has_effect_on(following, FREE, None):
            return following
        following = following.next
    return None


@CANONICAL.on(ops.CLONE)
def remove_redundant_clone(clone: views.Clone, rw: Rewriter) -> bool:
    """Replace `clone` by its source if the next deallocation in the block frees one of the two."""
    source, type, block = clone.input, clone.output.type, clone.op.parent
    if not clone.output.is_used:
        rw.erase(clone)
        return True
    if source.type is not type and not can_cast(source.type, type):
        return False
    clone_deallocs, source_deallocs = (
        _find_deallocations(clone.output),
        _find_deallocations(_get_base_allocation(source)),
    )
    same_block_deallocs = [dealloc for dealloc in clone_deallocs + source_deallocs if dealloc.parent is block]
    if len(clone_deallocs) > 1 or len(source_deallocs) > 1 or len(same_block_deallocs) != 1:
        return False
    if same_block_deallocs[0].results or _find_next_deallocation(clone.op) is not same_block_deallocs[0]:
        return False
    rw.replace(clone, memrefs.cast_if_needed(rw, source, type))
    rw.erase(same_block_deallocs[0])
    return True


def set_entries(rw: Rewriter, dealloc: views.Dealloc, entries: list[tuple[Value, Value]]) -> bool:
    """Set the memrefs and conditions of `dealloc` to `entries`. Return whether that changes the op."""
    if entries == get_entries(dealloc):
        return False
    rw.update(dealloc, memrefs=[entry[0] for entry in entries], conditions=[entry[1] for entry in entries])
    return True


def get_entries(dealloc: views.Dealloc) -> list[tuple[Value, Value]]:
    return list(zip(dealloc.memrefs, dealloc.conditions))


@CANONICAL.on(ops.DEALLOC)
def merge_duplicate_dealloc_memrefs(dealloc: views.Dealloc, rw: Rewriter) -> bool:
    """Merge duplicate memrefs of `dealloc` into one, with the disjunction of their conditions."""
    merged: dict[Value, Value] = {}
    for memref, condition in get_entries(dealloc):
        earlier = merged.setdefault(memref, condition)
        if earlier is not condition:
            from pyopt.dialects.arith.ops import ORI

            merged[memref] = rw.create(ORI, [earlier, condition], [I1]).result
    return set_entries(rw, dealloc, list(merged.items()))


@CANONICAL.on(ops.DEALLOC)
def merge_duplicate_retained_memrefs(dealloc: views.Dealloc, rw: Rewriter) -> bool:
    retained = list(dict.fromkeys(dealloc.retained))
    if len(retained) == len(dealloc.retained):
        return False
    new = rw.build(
        ops.DEALLOC,
        [I1] * len(retained),
        memrefs=dealloc.memrefs,
        conditions=dealloc.conditions,
        retained=retained,
    )
    conditions = dict(zip(retained, new.updated_conditions, strict=True))
    rw.replace(dealloc, [conditions[memref] for memref in dealloc.retained])
    return True


@CANONICAL.on(ops.DEALLOC)
def erase_empty_dealloc(dealloc: views.Dealloc, rw: Rewriter) -> bool:
    if dealloc.memrefs:
        return False
    rw.replace(dealloc, [build_constant(rw, FALSE)] * len(dealloc.retained))
    return True


@CANONICAL.on(ops.DEALLOC)
def drop_false_dealloc_conditions(dealloc: views.Dealloc, rw: Rewriter) -> bool:
    return set_entries(rw, dealloc, [entry for entry in get_entries(dealloc) if entry[1].as_int != 0])


def _skip_strided_metadata(memref: Value) -> Value:
    metadata = EXTRACT_STRIDED_METADATA.defining(memref)
    return metadata.source if metadata is not None and is_allocation(metadata.source) else memref


@CANONICAL.on(ops.DEALLOC)
def fold_base_buffer_into_dealloc(dealloc: views.Dealloc, rw: Rewriter) -> bool:
    """Replace the extracted base buffer of an allocation by the allocation itself."""
    return set_entries(
        rw,
        dealloc,
        [(_skip_strided_metadata(memref), condition) for memref, condition in get_entries(dealloc)],
    )


@CANONICAL.on(ops.DEALLOC)
def erase_alloc_dealloc_pairs(dealloc: views.Dealloc, rw: Rewriter) -> bool:
    unused: dict[Value, Operation] = {}
    for memref in dealloc.memrefs:
        op = memref.defining_op
        if op is None or not memref.has_one_use or len(op.results) > 1:
            continue
        if [(effect.kinds, effect.value) for effect in get_effects(op) or []] == [(ALLOCATE, memref)]:
            unused[memref] = op
    changed = set_entries(rw, dealloc, [entry for entry in get_entries(dealloc) if entry[0] not in unused])
    for op in unused.values():
        rw.erase(op)
    return changed
