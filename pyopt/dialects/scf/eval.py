"""Evaluators for the scf ops. The iterations of a parallel loop run sequentially."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from pyopt.dialects.scf import ops, views
from pyopt.dialects.tensor.eval import insert_slice
from pyopt.dialects.tensor.views import SliceInsertion
from pyopt.interp.arrays import Array
from pyopt.interp.codecs import get_codec
from pyopt.interp.compiler import CodeBuilder, create_compiled_evaluator, register_emitter
from pyopt.interp.errors import InterpreterError
from pyopt.interp.interpreter import Evaluator, Interpreter, register_evaluator, register_evaluator_factory
from pyopt.interp.loops import emit_conditional, emit_loop_nest, iterate_loop_nest
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.types import bit_width
from pyopt.scalar.ints import to_unsigned, wrap_signed


@register_evaluator(ops.EXECUTE_REGION)
def evaluate_execute_region(execute: views.ExecuteRegion, interpreter: Interpreter) -> list[Any]:
    return interpreter.run(execute.region)


@register_evaluator(ops.IF)
def evaluate_if(branch: views.If, interpreter: Interpreter) -> list[Any]:
    region = branch.then_region if interpreter.get_integer(branch.condition) else branch.else_region
    return interpreter.run(region) if region.blocks else []


@register_emitter(ops.IF)
def emit_if(branch: views.If, builder: CodeBuilder) -> bool:
    return emit_conditional(builder, branch.op, builder.get_name(branch.condition))


@register_evaluator(ops.INDEX_SWITCH)
def evaluate_switch(switch: views.IndexSwitch, interpreter: Interpreter) -> list[Any]:
    return interpreter.run(switch.get_case_region(interpreter.get_integer(switch.index)))


@register_emitter(ops.FOR, is_evaluator=True)
def emit_for(loop: views.For, builder: CodeBuilder) -> bool:
    width = bit_width(get_codec(loop.lower.type).type)
    bounds, prologue = builder.get_names(loop.op.operands[:3]), []
    if loop.unsigned is not None:
        bounds = [f"{builder.bind(to_unsigned)}({width}, {bound})" for bound in bounds]
        index = builder.get_name(loop.body.args[0])
        prologue = [f"{index} = {builder.bind(wrap_signed)}({width}, {index})"]
    return emit_loop_nest(builder, loop.op, [bounds], loop.inits, prologue)


@register_emitter(ops.WHILE, is_evaluator=True)
def emit_while(loop: views.While, builder: CodeBuilder) -> bool:
    before, after = loop.before.entry, loop.after.entry
    builder.emit_copies(before.args, loop.inits)
    with builder.measure_cost() as cost, builder.indent("while True"):
        builder.emit_charge(cost)
        condition, *forwarded = builder.emit_block(before)
        builder.emit(f"if not {builder.get_name(condition)}: break")
        builder.emit_copies(after.args, forwarded)
        builder.emit_copies(before.args, builder.emit_block(after))
    builder.emit_copies(loop.op.results, forwarded)
    return True


def _iterate_mixed_bounds(interpreter: Interpreter, *bounds: Sequence[OpFoldResult]) -> Iterator[list[Array]]:
    return iterate_loop_nest(interpreter, [interpreter.get_integers(triple) for triple in zip(*bounds)])


@register_emitter(ops.PARALLEL)
def emit_parallel(loop: views.Parallel, builder: CodeBuilder) -> bool:
    bounds = [builder.get_names(triple) for triple in zip(loop.lower, loop.upper, loop.steps)]
    return not loop.inits and emit_loop_nest(builder, loop.op, bounds)


@register_evaluator_factory(ops.PARALLEL)
def create_parallel_evaluator(loop: views.Parallel) -> Evaluator:
    return partial(_evaluate_reduction, loop) if loop.inits else create_compiled_evaluator(loop)


def _evaluate_reduction(loop: views.Parallel, interpreter: Interpreter) -> list[Any]:
    accumulators = interpreter.get_values(loop.inits)
    reductions = loop.body.terminator.regions
    for point in _iterate_mixed_bounds(interpreter, loop.lower, loop.upper, loop.steps):
        parts = interpreter.run(loop.region, point)
        accumulators = [
            interpreter.run(region, [accumulator, part])[0]
            for region, accumulator, part in zip(reductions, accumulators, parts)
        ]
    return accumulators


@register_evaluator(ops.FORALL)
def evaluate_forall(loop: views.Forall, interpreter: Interpreter) -> list[Array]:
    inits = interpreter.get_values(loop.inits)
    results = {
        shared: interpreter.get_array(init).copy_mutable(interpreter.tracks_error)
        for shared, init in zip(loop.iter_args, loop.inits)
    }
    inserts = [SliceInsertion(op) for op in loop.inserts]
    for point in _iterate_mixed_bounds(interpreter, loop.lower, loop.upper, loop.steps):
        interpreter.run(loop.region, [*point, *inits])
        for insert in inserts:
            try:
                insert_slice(interpreter, insert, results[insert.dest])
            except InterpreterError as error:
                error.op = insert.op
                raise
    return [result.drop_empty_mask() for result in results.values()]
