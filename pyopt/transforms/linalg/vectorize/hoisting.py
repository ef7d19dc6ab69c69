"""Hoisting of vector transfers and broadcasts out of loops, so that a loop carries the vector instead."""

from typing import Final

from pyopt.analysis.dependence.accesses import Access, AccessCollector, get_view_source
from pyopt.analysis.value_bounds import ValueBounds
from pyopt.dialects.arith import build as arith
from pyopt.dialects.utils.static_values import materialize_indices
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.build import create_broadcast
from pyopt.dialects.vector.utils import get_transfer_extents, has_same_element_positions
from pyopt.dialects.vector.views import Broadcast, Extract, Transfer, TransferRead, TransferWrite
from pyopt.interfaces.loop_like import LOOP_LIKE, LoopLike
from pyopt.ir.operation import Block, Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import MemRefType
from pyopt.ir.values import Use, Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.generic.licm import hoist_loop_invariants

_SEQUENTIAL_LOOPS: Final = ("scf.for", "affine.for")
_ACCUMULATING_OPS: Final = (ops.CONTRACT, ops.OUTER_PRODUCT, ops.MULTI_REDUCTION)


def _list_loop_bodies(root: Operation) -> list[Block]:
    """Return the body of each sequential loop in `root`, innermost first. Rebuilding keeps a body."""
    return [op.regions[0].entry for op in root.walk_post_order()[:-1] if op.name in _SEQUENTIAL_LOOPS]


def _get_loop(body: Block) -> LoopLike:
    loop = LOOP_LIKE.match(body.parent_op)
    assert loop is not None
    return loop


def _has_iterations(loop: LoopLike) -> bool:
    """Return whether `loop` provably executes its body."""
    ranges, bounds = loop.get_loop_ranges(), ValueBounds()
    if ranges is None or ranges[0].is_unsigned:
        return bool(loop.get_constant_trip_count())
    return bounds.is_at_most(bounds.get_expr(ranges[0].lower).shift(1), bounds.get_expr(ranges[0].upper))


def _rebuild_loop(rw: Rewriter, loop: LoopLike, inits: list[Value]) -> Operation:
    """Move the body of `loop` to a new loop before it that has `inits`. The caller replaces `loop`."""
    op = loop.op
    rw.move_to(op)
    types = [init.type for init in inits]
    new_loop = rw.create(op.kind, op.operands, types, op.attrs, [rw.take_region(op.regions[0])])
    rw.update(new_loop, inits=inits)
    return new_loop


# Transfers


def hoist_redundant_transfers(rw: Rewriter, root: Operation, verify_non_zero_trip: bool) -> None:
    """Hoist each loop-invariant read of a memref in `root`, with the write that updates the same elements.

    With `verify_non_zero_trip`, only loops that provably execute are changed.
    """
    collector, has_hoisted = AccessCollector(), True
    while has_hoisted:
        hoist_loop_invariants(rw, root)
        has_hoisted = False
        for body in _list_loop_bodies(root):
            reads = [read for op in body.list_ops() if (read := ops.TRANSFER_READ.match(op)) is not None]
            reads = [read for read in reads if isinstance(read.base_type, MemRefType)]
            accesses = collector.collect(_get_loop(body).op) if reads else []
            for read in reads:
                try:
                    _hoist_read(rw, _get_loop(body), read, accesses, verify_non_zero_trip)
                    has_hoisted = True
                except MatchFailure as reason:
                    rw.explain(read, f"not hoisted: {reason}")


def _hoist_read(
    rw: Rewriter, loop: LoopLike, read: TransferRead, accesses: list[Access], verify_non_zero_trip: bool
) -> None:
    if not all(loop.is_defined_outside(operand) for operand in read.op.operands):
        raise MatchFailure("an operand is defined in the loop")
    if get_view_source(read.base) is not None and not _is_alignment_assumption(read.base):
        raise MatchFailure("the memref is a view; fold it into the transfers first")
    if (verify_non_zero_trip or not _is_safe_to_speculate(read)) and not _has_iterations(loop):
        raise MatchFailure("the loop may have no iteration")
    write = _find_update(read, [access for access in accesses if loop.op.contains(access.op)])
    if write is not None:
        _check_pair(loop, read, write)
    rw.move_to(loop)
    rw.move(read)
    if write is None:
        return
    body = loop.op.regions[0].entry
    rw.replace_uses(read.result, rw.add_argument(body, read.result.type))
    rw.set_operands(body.terminator, [*body.terminator.operands, write.value])
    new_loop = _rebuild_loop(rw, loop, [*loop.get_inits(), read.result])
    rw.move(write)
    rw.update(write, value=new_loop.results[-1])
    rw.replace(loop, new_loop.result_values[:-1])


def _is_alignment_assumption(memref: Value) -> bool:
    op = memref.defining_op
    return op is not None and op.name == "memref.assume_alignment" and get_view_source(op.operands[0]) is None


def _is_within_base(transfer: Transfer, dim: int) -> bool:
    """Return whether `transfer` provably stays within dimension `dim` of its base."""
    bounds, (extent, is_scalable) = ValueBounds(), get_transfer_extents(transfer)[dim]
    start = bounds.get_expr(transfer.indices[dim])
    return (
        not is_scalable
        and bounds.is_non_negative(start)
        and bounds.is_at_most(start.shift(extent), bounds.get_size(transfer.base, dim))
    )


def _is_safe_to_speculate(transfer: Transfer) -> bool:
    """Return whether each `in_bounds` flag of `transfer` holds even where the loop does not execute it."""
    flags = zip(transfer.in_bounds.items, transfer.permutation_map.get_dim_positions(), strict=True)
    return all(dim < 0 or not flag.get_int_value() or _is_within_base(transfer, dim) for flag, dim in flags)


def _are_disjoint(first: Transfer, second: Transfer) -> bool:
    bounds = ValueBounds()
    return first.base is second.base and any(
        not is_scalable and bounds.is_at_most(bounds.get_expr(start).shift(extent), bounds.get_expr(end))
        for low, high in ((first, second), (second, first))
        for start, end, (extent, is_scalable) in zip(low.indices, high.indices, get_transfer_extents(low))
    )


def _find_update(read: TransferRead, accesses: list[Access]) -> TransferWrite | None:
    """Return the write among `accesses` to the elements of `read`, or None if none writes to its buffer.

    Raise MatchFailure unless that write is the only other access to these elements.
    """
    buffer = next(access.buffer for access in accesses if access.op is read.op)
    aliasing = [access for access in accesses if access.op is not read.op and access.buffer.may_alias(buffer)]
    if not any(access.is_write for access in aliasing):
        return None
    overlapping = [
        access.op
        for access in aliasing
        if (other := Transfer.match(access.op)) is None or not _are_disjoint(read, other)
    ]
    write = ops.TRANSFER_WRITE.match(overlapping[0]) if len(overlapping) == 1 else None
    if write is None or write.base is not read.base:
        raise MatchFailure("the loop writes the memref, and not just with one transfer of the same elements")
    return write


def _check_pair(loop: LoopLike, read: TransferRead, write: TransferWrite) -> None:
    if write.op.parent is not read.op.parent or not read.op.is_before(write.op):
        raise MatchFailure("the write to the same elements does not follow it in each iteration")
    if not has_same_element_positions(read, write) or read.mask is not write.mask:
        raise MatchFailure("the write has other indices, another vector type or another mask")
    if not (_is_safe_to_speculate(write) or _has_iterations(loop)):
        raise MatchFailure("the loop may have no iteration")
    dims = read.permutation_map.get_dim_positions()
    has_padding = read.mask is not None or not (
        read.is_in_bounds or all(_is_within_base(read, d) for d in dims)
    )
    if has_padding and _may_observe_padding(read.result, write):
        raise MatchFailure("the loop may use padding elements, which it would no longer reset")


def _may_observe_padding(vector: Value, write: TransferWrite) -> bool:
    """Return whether an element of `vector` may affect anything but the same element of `write`.

    As for memory effects, an unregistered op is assumed not to.
    """
    worklist, visited = [vector], {vector}
    while worklist:
        for use in worklist.pop().list_uses():
            forwarded = [] if use.owner is write.op else _get_elementwise_dependents(use)
            if forwarded is None:
                return True
            worklist += [value for value in forwarded if value not in visited]
            visited.update(forwarded)
    return False


def _get_elementwise_dependents(use: Use) -> list[Value] | None:
    """Return the values whose element `i` depends on element `i` of `use`, or None for any other use."""
    user, index_from_end = use.owner, use.index - len(use.owner.operands)
    loop = user.parent_op if user.has_trait(Trait.TERMINATOR) else user
    if loop is not None and loop.name in _SEQUENTIAL_LOOPS:
        return [loop.regions[0].entry.args[index_from_end], loop.results[index_from_end]]
    is_accumulator = user.kind in _ACCUMULATING_OPS and index_from_end == -1
    if is_accumulator or user.has_trait(Trait.ELEMENTWISE) or user.has_trait(Trait.UNREGISTERED):
        return user.result_values
    return None


# Broadcasts


def hoist_redundant_broadcasts(rw: Rewriter, root: Operation) -> None:
    """Let a loop that extracts from an iter_arg and yields a broadcast carry the smaller value instead."""
    hoist_loop_invariants(rw, root)
    for body in _list_loop_bodies(root):
        for index, iter_arg in enumerate(_get_loop(body).get_region_iter_args()):
            loop = _get_loop(body)
            extract = ops.EXTRACT.match(iter_arg.users()[0]) if iter_arg.has_one_use else None
            broadcast = ops.BROADCAST.defining(body.terminator.operands[index])
            if extract is None or broadcast is None or broadcast.source.type is not extract.result.type:
                continue
            if not all(loop.is_defined_outside(position) for position in extract.dynamic_position):
                rw.explain(extract, "not hoisted: its position is defined in the loop")
            elif loop.op.name == "scf.for" or _has_iterations(loop):
                _hoist_broadcast(rw, loop, index, extract, broadcast)


def _hoist_broadcast(
    rw: Rewriter, loop: LoopLike, index: int, extract: Extract, broadcast: Broadcast
) -> None:
    inits, iter_arg, has_iterations = loop.get_inits(), extract.source, _has_iterations(loop)
    ranges, terminator = loop.get_loop_ranges(), loop.op.regions[0].entry.terminator
    rw.move_to(loop)
    rw.move(extract)
    rw.update(extract, source=inits[index])
    rw.set_type(iter_arg, extract.result.type)
    rw.set_operand(terminator, index, broadcast.source)
    rw.replace_uses(extract.result, iter_arg)
    new_loop = _rebuild_loop(rw, loop, [*inits[:index], extract.result, *inits[index + 1 :]])
    results = new_loop.result_values
    results[index] = create_broadcast(rw, results[index], broadcast.result.type)
    if not has_iterations:  # the result is then the init, whose rows may differ
        assert ranges is not None
        lower, upper = materialize_indices(rw, [ranges[0].lower, ranges[0].upper])
        is_executed = arith.cmpi(rw, "ult" if ranges[0].is_unsigned else "slt", lower, upper)
        results[index] = arith.select(rw, is_executed, results[index], inits[index])
    rw.replace(loop, results)
    if not broadcast.result.is_used:
        rw.erase(broadcast)
