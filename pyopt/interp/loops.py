"""Iteration ranges, and the compiled form of counted loops and of conditionals."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import prod

from pyopt.interp.arrays import Array
from pyopt.interp.compiler import INLINE_OPS_PER_STEP, CodeBuilder, format_tuple
from pyopt.interp.errors import UndefinedBehavior
from pyopt.interp.interpreter import Interpreter
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value


def _create_range(interpreter: Interpreter, cost: int, lower: int, upper: int, step: int) -> range:
    """Return the induction values of a loop whose body has `cost`. Its steps are consumed up front, so that
    an excessive trip count fails at once.
    """
    if step <= 0:
        raise UndefinedBehavior(f"has the step {step}, which is not positive")
    if lower < upper:
        interpreter.consume_steps(-((lower - upper) // step * cost // INLINE_OPS_PER_STEP))
    return range(lower, upper, step)


def _iterate_points(interpreter: Interpreter, cost: int, *bounds: Sequence[int]) -> Iterator[tuple[int, ...]]:
    ranges = []
    for lower, upper, step in bounds:
        ranges.append(_create_range(interpreter, INLINE_OPS_PER_STEP, lower, upper, step))
        if not ranges[-1]:
            break
    interpreter.consume_steps(prod(map(len, ranges)) * cost // INLINE_OPS_PER_STEP)
    return product(*ranges)


def iterate_loop_nest(interpreter: Interpreter, bounds: Iterable[Sequence[int]]) -> Iterator[list[Array]]:
    """Iterate over the induction values of a loop nest. `bounds` has the lower bound, upper bound and step of
    each loop.
    """
    points = _iterate_points(interpreter, INLINE_OPS_PER_STEP, *bounds)
    return ([Array.from_index(index) for index in point] for point in points)


def emit_loop_nest(
    builder: CodeBuilder,
    loop: Operation,
    bounds: Sequence[Sequence[str]],
    inits: Sequence[Value] = (),
    prologue: Sequence[str] = (),
) -> bool:
    """Emit `loop`, whose block takes an induction variable for each of `bounds`, and then carries `inits`.

    Each iteration starts with the statements `prologue`.
    """
    body = loop.regions[0].entry
    indices, iter_args = builder.get_names(body.args[: len(bounds)]), body.args[len(bounds) :]
    builder.emit_copies(iter_args, inits)
    with builder.measure_cost() as cost:
        if len(bounds) == 1:
            target, function, arguments = indices[0], builder.bind(_create_range), bounds[0]
        else:
            target, function = format_tuple(indices), builder.bind(_iterate_points)
            arguments = [format_tuple(triple) for triple in bounds]
        with builder.indent(f"for {target} in {function}{format_tuple(['interpreter', cost, *arguments])}"):
            builder.emit(*prologue)
            builder.emit_copies(iter_args, builder.emit_block(body))
    builder.emit_copies(loop.results, iter_args)
    return True


def emit_conditional(builder: CodeBuilder, op: Operation, condition: str) -> bool:
    """Emit `op`, which runs its first region if `condition` holds, and else its second."""
    for header, region in zip([f"if {condition}", "else"], op.regions):
        with builder.indent(header):
            if region.blocks:
                builder.emit_copies(op.results, builder.emit_block(region.entry))
    return True
