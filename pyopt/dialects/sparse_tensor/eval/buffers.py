"""Evaluators for the ops that expose storage, which is derived from the nonzero elements on demand."""

from typing import Any, Final
from weakref import WeakKeyDictionary

import numpy as np

from pyopt.dialects.sparse_tensor import ops, semiring, storage
from pyopt.dialects.sparse_tensor.encoding import (
    get_sparse_encoding,
    get_tensor_and_encoding,
)
from pyopt.dialects.sparse_tensor.eval.storage_format import TensorStorage
from pyopt.dialects.sparse_tensor.eval.tensors import get_level_maps, get_level_shape
from pyopt.interp.arrays import Array
from pyopt.interp.buffers import Buffer, read_elements
from pyopt.interp.codecs import get_codec
from pyopt.interp.errors import UndefinedBehavior, UnsupportedError
from pyopt.interp.indexing import apply_map, check_positions
from pyopt.interp.interpreter import Interpreter, register_evaluator
from pyopt.ir.elements import SparseElementsAttr
from pyopt.ir.values import Value

_VALUE_BUFFERS: Final[WeakKeyDictionary[Interpreter, dict[Value, tuple[Array, Buffer]]]] = WeakKeyDictionary()
"""The last buffer that `values` gave for each tensor, with the elements that the tensor then had."""


def _get_storage(interpreter: Interpreter, tensor: Value) -> TensorStorage:
    return TensorStorage(tensor.type, interpreter.get_array(tensor))


def _allocate(interpreter: Interpreter, result: Value, elements: Array) -> Buffer:
    buffer = interpreter.allocate_on_stack(result.type, elements.shape)
    buffer.write(elements)
    return buffer


@register_evaluator(storage.POSITIONS, storage.COORDINATES)
def evaluate_level_buffer(query: storage.ToLevelBuffer, interpreter: Interpreter) -> Buffer:
    layout = _get_storage(interpreter, query.tensor)
    numbers = (layout.positions if query.op.kind is storage.POSITIONS else layout.coordinates).get(
        query.level.value
    )
    if numbers is None:
        raise UndefinedBehavior(f"queries a buffer that level {query.level.value} does not have")
    return _allocate(interpreter, query.result, Array(numbers.astype(get_codec(query.result.type).dtype)))


@register_evaluator(storage.VALUES)
def evaluate_values(query: storage.ToBuffer, interpreter: Interpreter) -> Buffer:
    array = interpreter.get_array(query.tensor)
    buffer = _allocate(interpreter, query.result, array[_get_storage(interpreter, query.tensor).indices])
    _VALUE_BUFFERS.setdefault(interpreter, {})[query.tensor] = array, buffer
    return buffer


@register_evaluator(ops.NUMBER_OF_ENTRIES)
def evaluate_entry_count(count: ops.Count, interpreter: Interpreter) -> Array:
    return Array.from_index(len(_get_storage(interpreter, count.tensor).prefixes))


@register_evaluator(ops.LOAD)
def evaluate_load(load: ops.Load, interpreter: Interpreter) -> Array:
    """Evaluate `load`, which takes over what was stored to the buffer of values."""
    array = interpreter.get_array(load.tensor)
    source, buffer = _VALUE_BUFFERS.get(interpreter, {}).get(load.tensor, (None, None))
    if source is not array or buffer is None:
        return array
    return array.with_elements(_get_storage(interpreter, load.tensor).indices, read_elements(buffer))


@register_evaluator(storage.EXPAND)
def evaluate_expand(expand: storage.Expand, interpreter: Interpreter) -> list[Any]:
    shape = get_level_shape(interpreter, expand.tensor)[-1:]
    buffers = [
        _allocate(interpreter, result, Array.create_zeros(shape, get_codec(result.type)))
        for result in expand.op.results[:3]
    ]
    return [*buffers, Array.from_index(0)]


@register_evaluator(storage.COMPRESS)
def evaluate_compress(compress: storage.Compress, interpreter: Interpreter) -> Array:
    added = interpreter.read_elements(compress.added)[
        : interpreter.get_integer(compress.count)
    ].require_defined()
    values, array = interpreter.read_elements(compress.values), interpreter.get_array(compress.tensor)
    to_dims = get_level_maps(get_tensor_and_encoding(compress.tensor.type)[1])[1]
    indices = apply_map(
        to_dims, [*[np.full_like(added, n) for n in interpreter.get_integers(compress.coordinates)], added]
    )
    check_positions(indices, array.shape)
    check_positions([added], values.shape)
    result = array.with_elements(tuple(indices), values[added])
    for buffer in (compress.values, compress.filled):
        interpreter.get_buffer(buffer).write(
            Array.create_zeros(interpreter.get_shape(buffer), get_codec(buffer.type))
        )
    return result


@register_evaluator(semiring.FOREACH)
def evaluate_foreach(loop: semiring.Foreach, interpreter: Interpreter) -> list[Any]:
    array, carried = interpreter.get_array(loop.tensor), interpreter.get_values(loop.inits)
    if loop.order is not None or isinstance(loop.tensor.constant, SparseElementsAttr):
        raise UnsupportedError("has an order, or visits a sparse constant")
    is_dense = get_sparse_encoding(loop.tensor.type) is None
    for index in (
        np.ndindex(array.shape) if is_dense else zip(*_get_storage(interpreter, loop.tensor).indices)
    ):
        carried = interpreter.run(loop.region, [*map(Array.from_index, index), array[index], *carried])
    return carried
