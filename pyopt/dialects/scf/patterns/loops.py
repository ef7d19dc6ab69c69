"""The patterns of `scf.for` and `scf.parallel`."""

from pyopt.dialects.scf import ops
from pyopt.dialects.scf.utils import (
    get_tensor_cast_source,
    has_only_terminator,
    replace_arguments,
    replace_by_body,
    replace_yield,
)
from pyopt.dialects.scf.views import For, Parallel
from pyopt.interfaces.destination_style import DESTINATION_STYLE
from pyopt.interfaces.trip_count import compute_trip_count
from pyopt.ir.base import Type
from pyopt.ir.operation import Block, Region
from pyopt.ir.types import INDEX
from pyopt.ir.values import Result, Value, get_types
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter


@CANONICAL.on(ops.FOR)
def remove_trivial_loop(loop: For, rw: Rewriter) -> bool:
    """Remove a loop of zero or one iterations, or one that only yields values defined outside."""
    iteration_count = compute_trip_count(loop.lower, loop.upper, loop.step, loop.unsigned is not None)
    if iteration_count is None:
        return False
    body = loop.body
    if iteration_count == 0:
        rw.replace(loop, loop.inits)
    elif iteration_count == 1:
        replace_by_body(rw, loop, body, [loop.lower, *loop.inits])
    elif has_only_terminator(body) and all(
        value.parent_block is not body for value in body.terminator.operands
    ):
        rw.replace(loop, body.terminator.operands)
    else:
        return False
    return True


def _get_same_shape_sources(value: Result) -> list[Value] | None:
    """Return tensors of which one has the run-time shape of `value`, or None if none is known."""
    op = value.op
    destination, loop = DESTINATION_STYLE.match(op), ops.FOR.match(op)
    if op.name == "tensor.cast":
        return op.operands
    if destination is not None:
        return [destination.get_tied_init(value)]
    if op.kind is ops.IF or op.kind is ops.INDEX_SWITCH:
        return [region.entry.terminator.operands[value.index] for region in op.regions]
    if loop is not None and _is_shape_preserving(loop, value.index, None):
        return [loop.inits[value.index]]
    return None


def _is_shape_preserving(loop: For, index: int, initial: Type | None) -> bool:
    """Whether each iteration yields at `index` a tensor of its iter arg's shape, or of the `initial` type."""
    seen = {loop.iter_args[index]}
    pending = [loop.body.terminator.operands[index]]
    while pending:
        value = pending.pop()
        if value not in seen and value.type is not initial:
            seen.add(value)
            sources = _get_same_shape_sources(value) if isinstance(value, Result) else None
            if sources is None:
                return False
            pending += sources
    return True


@CANONICAL.on(ops.FOR)
def fold_cast_into_iter_arg(loop: For, rw: Rewriter) -> bool:
    """Fold a `tensor.cast` that erases static sizes into an iter arg, unless the loop may
    change its shape.
    """
    for index, init in enumerate(loop.inits):
        source = get_tensor_cast_source(init)
        if source is None or source.type is init.type or not loop.op.results[index].has_one_use:
            continue
        if _is_shape_preserving(loop, index, source.type):
            _replace_iter_arg_with_source(rw, loop, index, source)
            return True
        rw.explain(loop, f"tensor.cast not folded into iter_arg #{index}: the loop may change its shape")
    return False


def _replace_iter_arg_with_source(rw: Rewriter, loop: For, index: int, source: Value) -> None:
    from pyopt.dialects.tensor.build import cast_if_needed

    inits, type = loop.inits, loop.inits[index].type
    inits[index] = source
    body = Block([loop.lower.type, *get_types(inits)], rw.loc)
    new_loop = rw.create(
        ops.FOR, loop.op.operands[:3] + inits, get_types(inits), loop.op.attrs, [Region(body)]
    )
    arguments, results = body.arg_values, new_loop.result_values
    rw.move_to_end(body)
    arguments[index + 1] = cast_if_needed(rw, arguments[index + 1], type)
    rw.inline_block(loop.body, arguments)
    yielded = list(body.terminator.operands)
    with rw.at(body.terminator):
        yielded[index] = cast_if_needed(rw, yielded[index], source.type)
    replace_yield(rw, body, yielded)
    rw.move_after(new_loop)
    results[index] = cast_if_needed(rw, results[index], type)
    rw.replace(loop, results)


@CANONICAL.on(ops.PARALLEL)
def drop_trivial_parallel_dimensions(loop: Parallel, rw: Rewriter) -> bool:
    """Drop single-iteration dimensions, and a loop with a zero-trip dimension."""
    ranges = list(zip(loop.lower, loop.upper, loop.steps, strict=False))
    trip_counts = [compute_trip_count(*range) for range in ranges]
    if 0 in trip_counts:
        rw.replace(loop, loop.inits)
        return True
    if 1 not in trip_counts:
        return False
    body = loop.body
    replace_arguments(
        rw, body, {arg: ranges[arg.index][0] for arg in body.args if trip_counts[arg.index] == 1}
    )
    if body.args:
        lower, upper, steps = zip(
            *[ranges[n] for n, count in enumerate(trip_counts) if count != 1], strict=True
        )
        fields = {"lower": lower, "upper": upper, "steps": steps, "inits": loop.inits}
        rw.replace(
            loop, rw.build(ops.PARALLEL, loop.op.result_types, region=rw.take_region(loop.region), **fields)
        )
        return True
    reduce = body.terminator
    rw.inline_block(body)
    reductions = zip(reduce.regions, loop.inits, reduce.operands, strict=True)
    results = [rw.inline_body(region.entry, [init, value])[0] for region, init, value in reductions]
    rw.erase(reduce)
    rw.replace(loop, results)
    return True


@CANONICAL.on(ops.PARALLEL)
def merge_nested_parallel_loops(outer: Parallel, rw: Rewriter) -> bool:
    inner = ops.PARALLEL.match(outer.body.first)
    if inner is None or inner.op.next is not outer.body.last or outer.op.results or inner.op.results:
        return False
    if any(bound.parent_block is outer.body for bound in inner.op.operands):
        return False
    count = len(outer.body.args)
    body = Block([INDEX] * (count + len(inner.body.args)), rw.loc)
    lower, upper = outer.lower[:count] + inner.lower, outer.upper[:count] + inner.upper
    rw.build(ops.PARALLEL, lower=lower, upper=upper, steps=outer.steps + inner.steps, region=Region(body))
    rw.move_to_end(body)
    rw.inline_block(inner.body, body.args[count:])
    for old in outer.body.args:
        rw.replace_uses(old, body.args[old.index])
    rw.erase(outer)
    return True
