"""Evaluators for the affine ops."""

from functools import partial, reduce
from typing import Any

import numpy as np

from pyopt.dialects.affine import ops, views
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.arith.eval import get_elementwise_function, get_neutral_element
from pyopt.dialects.arith.ops import ATOMIC_COMBINERS
from pyopt.dialects.utils.eval import evaluate_no_op, execute_dma
from pyopt.interp.arrays import Array, get_static_shape
from pyopt.interp.compiler import CodeBuilder, create_compiled_evaluator, format_tuple, register_emitter
from pyopt.interp.elementwise import merge_poison_masks
from pyopt.interp.errors import UndefinedBehavior, UnsupportedError
from pyopt.interp.indexing import apply_map, check_index, get_block_slices
from pyopt.interp.inline_kernels import format_affine_map
from pyopt.interp.interpreter import Evaluator, Interpreter, register_evaluator, register_evaluator_factory
from pyopt.interp.loops import emit_conditional, emit_loop_nest, iterate_loop_nest
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.types import VectorType

register_evaluator(ops.PREFETCH, ops.DMA_WAIT)(evaluate_no_op)


def _apply_value_map(interpreter: Interpreter, value_map: AffineValueMap) -> list[int]:
    return apply_map(value_map.map, interpreter.get_integers(value_map.operands))


def _create_index_result(numbers: Any, operands: list[Array]) -> Array:
    """Return `numbers` as an index result that is poison wherever any of `operands` is."""
    poison = merge_poison_masks(operands)
    if poison is None:
        return Array.from_index(numbers)
    return Array.from_index(numbers + np.zeros(poison.shape, np.int64)).with_poison(poison)


@register_evaluator(ops.APPLY, ops.MIN, ops.MAX, elementwise=True)
def evaluate_apply(apply: views.AffineMapOp, interpreter: Interpreter) -> Array:
    operands = interpreter.get_values(apply.op.operands)
    results = apply_map(apply.map, [array.data if array.shape else int(array.data) for array in operands])
    if not results:
        raise UndefinedBehavior("has a map without results")
    return _create_index_result(
        reduce(np.minimum if apply.op.kind is ops.MIN else np.maximum, results), operands
    )


def _get_inner_basis(interpreter: Interpreter, extents: list[OpFoldResult | None]) -> list[int]:
    """Return the basis `extents` without the outer bound, which is only a hint."""
    sizes = interpreter.get_integers([extent for extent in extents if extent is not None])
    if min(sizes, default=1) <= 0:
        raise UndefinedBehavior("has a basis that is not positive")
    return sizes if not extents or extents[0] is None else sizes[1:]


def _is_outside_outer_bound(interpreter: Interpreter, extents: list[OpFoldResult | None], index: int) -> bool:
    """Return whether `index` violates the outer bound in a reference run, where rewrites may assume it."""
    bound = extents[0] if extents else None
    return interpreter.is_reference and bound is not None and not 0 <= index < interpreter.get_integer(bound)


@register_evaluator(ops.DELINEARIZE)
def evaluate_delinearize(delinearize: views.Delinearize, interpreter: Interpreter) -> list[Array]:
    linear = interpreter.get_array(delinearize.linear_index)
    quotient, indices = int(linear.data), []
    for extent in reversed(_get_inner_basis(interpreter, delinearize.extents)):
        quotient, index = divmod(quotient, extent)
        indices.append(index)
    overflows = _is_outside_outer_bound(interpreter, delinearize.extents, quotient)
    return [
        _create_index_result(index, [linear]).with_poison(overflows)
        for index in [quotient, *reversed(indices)]
    ]


@register_evaluator(ops.LINEARIZE)
def evaluate_linearize(linearize: views.Linearize, interpreter: Interpreter) -> Array:
    indices = interpreter.get_values(linearize.multi_index)
    linear = 0
    for index, extent in zip(indices, [1, *_get_inner_basis(interpreter, linearize.extents)]):
        linear = check_index(linear * extent + int(index.data))
    inner = zip(indices[1:], _get_inner_basis(interpreter, linearize.extents))
    overlaps = linearize.is_disjoint and any(not 0 <= index.data < extent for index, extent in inner)
    overlaps = overlaps or (
        bool(indices) and _is_outside_outer_bound(interpreter, linearize.extents, int(indices[0].data))
    )
    return _create_index_result(linear, indices).with_poison(overlaps)


@register_evaluator(ops.LOAD, ops.VECTOR_LOAD)
def evaluate_load(load: views.Load, interpreter: Interpreter) -> Any:
    buffer, position = interpreter.get_buffer(load.memref), _apply_value_map(interpreter, load.value_map)
    if not isinstance(load.result.type, VectorType):
        return buffer.load_value(position, load.result.type)
    shape = get_static_shape(load.result.type)
    return buffer.get_elements()[get_block_slices(position, shape, buffer.shape)].copy().reshape(shape)


@register_evaluator(ops.STORE, ops.VECTOR_STORE)
def evaluate_store(store: views.Store, interpreter: Interpreter) -> None:
    buffer, position, value = (
        interpreter.get_buffer(store.memref),
        _apply_value_map(interpreter, store.value_map),
        interpreter[store.value],
    )
    if isinstance(value, Array) and value.shape:
        buffer.get_elements(is_write=True)[get_block_slices(position, value.shape, buffer.shape)] = value
    else:
        buffer.store(position, value)


@register_evaluator(ops.DMA_START)
def evaluate_dma(dma: views.Dma, interpreter: Interpreter) -> None:
    source, target, _ = [
        (interpreter.get_buffer(memref), _apply_value_map(interpreter, subscripts))
        for memref, subscripts in dma.get_buffers()
    ]
    execute_dma(interpreter, source, target, interpreter.get_integers(dma.get_sizes()))


def _format_extreme(builder: CodeBuilder, function: str, value_map: AffineValueMap) -> str:
    """Return an expression for the `function`, "min" or "max", of the results of `value_map`."""
    results = format_affine_map(builder, value_map.map, value_map.operands)
    return results[0] if len(results) == 1 else function + format_tuple(results)


@register_emitter(ops.APPLY, ops.MIN, ops.MAX)
def emit_apply(apply: views.AffineMapOp, builder: CodeBuilder) -> bool:
    function = "min" if apply.op.kind is ops.MIN else "max"
    expression = _format_extreme(builder, function, AffineValueMap(apply.map, apply.op.operands))
    return builder.emit_fast_path(f"{builder.get_name(apply.op.result)} = {expression}")


def emit_access(access: views.Load | views.Store, builder: CodeBuilder) -> bool:
    indices = format_affine_map(builder, access.value_map.map, access.value_map.operands, False)
    if isinstance(access, views.Load):
        return builder.emit_access(access.memref, indices, access.result, is_write=False)
    return builder.emit_access(access.memref, indices, access.value, is_write=True)


register_emitter(ops.LOAD)(emit_access)
register_emitter(ops.STORE)(emit_access)


def _format_bounds(
    builder: CodeBuilder, lower: AffineValueMap, upper: AffineValueMap, step: int
) -> list[str]:
    return [_format_extreme(builder, "max", lower), _format_extreme(builder, "min", upper), str(step)]


@register_emitter(ops.FOR, is_evaluator=True)
def emit_for(loop: views.For, builder: CodeBuilder) -> bool:
    bounds = _format_bounds(builder, loop.lower, loop.upper, loop.step.value)
    return emit_loop_nest(builder, loop.op, [bounds], loop.inits)


@register_emitter(ops.IF)
def emit_if(branch: views.If, builder: CodeBuilder) -> bool:
    constraints = format_affine_map(builder, branch.condition.as_map(), branch.indices)
    tests = [
        f"{constraint} {'==' if is_equality else '>='} 0"
        for constraint, is_equality in zip(constraints, branch.condition.equalities)
    ]
    return emit_conditional(builder, branch.op, " and ".join(tests) or "True")


@register_evaluator(ops.IF)
def evaluate_if(branch: views.If, interpreter: Interpreter) -> list[Any]:
    constraint_values = apply_map(branch.condition.as_map(), interpreter.get_integers(branch.indices))
    is_satisfied = all(
        constraint_value == 0 if equal else constraint_value >= 0
        for constraint_value, equal in zip(constraint_values, branch.condition.equalities)
    )
    region = branch.then_region if is_satisfied else branch.else_region
    return interpreter.run(region) if region.blocks else []


@register_emitter(ops.PARALLEL)
def emit_parallel(loop: views.Parallel, builder: CodeBuilder) -> bool:
    triples = zip(loop.get_lower_bounds(), loop.get_upper_bounds(), loop.steps.to_ints())
    return not loop.op.results and emit_loop_nest(
        builder, loop.op, [_format_bounds(builder, *triple) for triple in triples]
    )


@register_evaluator_factory(ops.PARALLEL)
def create_parallel_evaluator(loop: views.Parallel) -> Evaluator:
    return partial(_evaluate_reduction, loop) if loop.op.results else create_compiled_evaluator(loop)


def _evaluate_reduction(loop: views.Parallel, interpreter: Interpreter) -> list[Array]:
    if "assign" in loop.get_reduction_names():
        raise UnsupportedError("reduces by 'assign', whose result depends on the order")
    kinds = [
        (ATOMIC_COMBINERS[name], type) for name, type in zip(loop.get_reduction_names(), loop.op.result_types)
    ]
    accumulators = [get_neutral_element(kind, type) for kind, type in kinds]
    bounds = [
        (max(_apply_value_map(interpreter, lower)), min(_apply_value_map(interpreter, upper)), step)
        for lower, upper, step in zip(loop.get_lower_bounds(), loop.get_upper_bounds(), loop.steps.to_ints())
    ]
    for point in iterate_loop_nest(interpreter, bounds):
        parts = interpreter.run(loop.region, point)
        accumulators = [
            get_elementwise_function(*kind)(interpreter, accumulator, part)
            for kind, accumulator, part in zip(kinds, accumulators, parts)
        ]
    return accumulators
