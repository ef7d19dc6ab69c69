"""Evaluators for the ops that create, rearrange and print vectors."""

from math import prod

import numpy as np

from pyopt.dialects.vector import ops, views
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.interp.arrays import VECTOR_SCALE, Array, get_static_shape, join_arrays
from pyopt.interp.codecs import get_codec, reinterpret_bits
from pyopt.interp.indexing import get_block_slices
from pyopt.interp.interpreter import Interpreter, register_evaluator
from pyopt.interp.printing import format_vector
from pyopt.interp.runner_text import PUNCTUATION
from pyopt.ir.values import Value


@register_evaluator(ops.BROADCAST)
def evaluate_broadcast(view: views.Broadcast, interpreter: Interpreter) -> Array:
    return interpreter.get_array(view.source).broadcast(get_static_shape(view.result.type))


@register_evaluator(ops.SHAPE_CAST)
def evaluate_shape_cast(view: views.Cast, interpreter: Interpreter) -> Array:
    return interpreter.get_array(view.source).reshape(get_static_shape(view.result.type))


@register_evaluator(ops.BITCAST)
def evaluate_bitcast(view: views.Cast, interpreter: Interpreter) -> Array:
    source, shape = interpreter.get_array(view.source), get_static_shape(view.result.type)
    result = Array(reinterpret_bits(source.data, get_codec(view.source.type), get_codec(view.result.type)))
    if source.poison is None:
        return result
    parts = np.lcm(source.data.size, result.data.size)
    return result.with_poison(source.poison.repeat(parts // source.data.size).reshape([*shape, -1]).any(-1))


@register_evaluator(ops.TRANSPOSE)
def evaluate_transpose(view: views.Transpose, interpreter: Interpreter) -> Array:
    return interpreter.get_array(view.source).transpose(view.permutation.values)


@register_evaluator(ops.SHUFFLE)
def evaluate_shuffle(view: views.Shuffle, interpreter: Interpreter) -> Array:
    concatenated = join_arrays(
        np.concatenate,
        [array.map_elements(np.atleast_1d) for array in interpreter.get_values(view.op.operands)],
    )
    indices = np.array(view.mask.values)
    return concatenated[indices].with_poison(
        (indices < 0).reshape([-1, *[1] * (len(concatenated.shape) - 1)])
    )


@register_evaluator(ops.INTERLEAVE)
def evaluate_interleave(view: views.Interleave, interpreter: Interpreter) -> Array:
    return join_arrays(lambda pair: np.stack(pair, -1), interpreter.get_values(view.op.operands)).reshape(
        get_static_shape(view.result.type)
    )


@register_evaluator(ops.DEINTERLEAVE)
def evaluate_deinterleave(view: views.Deinterleave, interpreter: Interpreter) -> list[Array]:
    return [interpreter.get_array(view.source)[..., first::2] for first in (0, 1)]


@register_evaluator(ops.TO_ELEMENTS)
def evaluate_to_elements(view: views.ToElements, interpreter: Interpreter) -> list[Array]:
    flat = interpreter.get_array(view.source).reshape([-1])
    return [flat[index].drop_empty_mask() for index in range(len(view.op.results))]


@register_evaluator(ops.FROM_ELEMENTS)
def evaluate_from_elements(view: views.FromElements, interpreter: Interpreter) -> Array:
    return join_arrays(np.stack, interpreter.get_values(view.elements)).reshape(
        get_static_shape(view.dest.type)
    )


@register_evaluator(ops.STEP)
def evaluate_step(view: views.Step, interpreter: Interpreter) -> Array:
    return Array.from_index(np.arange(get_static_shape(view.result.type)[0]))


@register_evaluator(ops.VSCALE)
def evaluate_vscale(view: views.VScale, interpreter: Interpreter) -> Array:
    return Array.from_index(VECTOR_SCALE)


def _resolve_position(
    interpreter: Interpreter, view: views.Extract | views.Insert, vector: Array
) -> tuple[int, ...] | None:
    """Return the position of `view` in `vector`, or None if it is poison or out of bounds."""
    if any(interpreter.get_array(index).has_poison for index in view.dynamic_position):
        return None
    position = tuple(interpreter.get_integers(view.position))
    return position if all(0 <= index < size for index, size in zip(position, vector.shape)) else None


@register_evaluator(ops.EXTRACT)
def evaluate_extract(view: views.Extract, interpreter: Interpreter) -> Array:
    source, shape = interpreter.get_array(view.source), get_static_shape(view.result.type)
    position = _resolve_position(interpreter, view, source)
    if position is None:
        return Array.create_poison(shape, get_codec(view.result.type))
    return source[position].reshape(shape).drop_empty_mask()


@register_evaluator(ops.INSERT)
def evaluate_insert(view: views.Insert, interpreter: Interpreter) -> Array:
    dest = interpreter.get_array(view.dest)
    position = _resolve_position(interpreter, view, dest)
    if position is None:
        return dest.with_poison(True)
    return dest.with_elements(
        position, interpreter.get_array(view.value).reshape(dest.shape[len(position) :])
    )


@register_evaluator(ops.EXTRACT_SLICE)
def evaluate_extract_slice(view: views.ExtractSlice, interpreter: Interpreter) -> Array:
    source = interpreter.get_array(view.source)
    return source[get_block_slices(view.all_offsets, get_static_shape(view.result.type), source.shape)]


def _insert_at_offsets(
    interpreter: Interpreter, view: views.InsertSlice | views.ScalableInsert, offsets: list[int]
) -> Array:
    part, dest = interpreter.get_array(view.value), interpreter.get_array(view.dest)
    return dest.with_elements(get_block_slices(offsets, part.shape, dest.shape), part)


@register_evaluator(ops.INSERT_SLICE)
def evaluate_insert_slice(view: views.InsertSlice, interpreter: Interpreter) -> Array:
    return _insert_at_offsets(interpreter, view, view.offsets.to_ints())


def _scale_position(position: int, part: Value) -> list[int]:
    return [position * VECTOR_SCALE if get_vector_type(part).is_scalable else position]


@register_evaluator(ops.SCALABLE_EXTRACT)
def evaluate_scalable_extract(view: views.ScalableExtract, interpreter: Interpreter) -> Array:
    source, position = interpreter.get_array(view.source), _scale_position(view.pos.value, view.result)
    return source[get_block_slices(position, get_static_shape(view.result.type), source.shape)]


@register_evaluator(ops.SCALABLE_INSERT)
def evaluate_scalable_insert(view: views.ScalableInsert, interpreter: Interpreter) -> Array:
    return _insert_at_offsets(interpreter, view, _scale_position(view.pos.value, view.value))


@register_evaluator(ops.PRINT)
def evaluate_print(view: views.Print, interpreter: Interpreter) -> None:
    if view.text is not None:
        interpreter.printed.append(view.text.value)
        return
    if view.source is not None:
        interpreter.consume_steps(prod(interpreter.get_shape(view.source)))
        interpreter.printed += format_vector(interpreter.get_array(view.source), view.source.type)
    interpreter.printed.append(PUNCTUATION[view.punctuation.keyword])
