"""Evaluators for the tensor ops."""

from collections.abc import Sequence
from math import prod
from typing import Any

import numpy as np

from pyopt.dialects.tensor import ops, views
from pyopt.dialects.utils import eval as common
from pyopt.interfaces.offset_size_stride import OffsetSizeAndStride
from pyopt.interp.arrays import Array, Shape, format_shape, get_static_shape, join_arrays
from pyopt.interp.codecs import Data, get_codec, reinterpret_bits
from pyopt.interp.errors import ShapeMismatch, UndefinedBehavior
from pyopt.interp.indexing import check_position, check_positions, create_index_grid, create_strided_slice
from pyopt.interp.interpreter import Interpreter, is_elementwise_block, register_evaluator
from pyopt.ir.base import DialectAttr, Type
from pyopt.ir.operation import Region
from pyopt.ir.types import RankedTensorType
from pyopt.ir.values import Value

register_evaluator(ops.CAST)(common.evaluate_identity)
register_evaluator(ops.DIM)(common.evaluate_dim)
register_evaluator(ops.RANK)(common.evaluate_rank)


def create_empty_tensor(type: Type, shape: Shape) -> Array:
    """Return a new tensor of `type` and `shape`: uninitialized if it is dense, and zeros if it is sparse."""
    encoding = type.encoding if isinstance(type, RankedTensorType) else None
    is_sparse = isinstance(encoding, DialectAttr) and encoding.get_mnemonic() == "sparse_tensor.encoding"
    return (Array.create_zeros if is_sparse else Array.create_poison)(shape, get_codec(type))


@register_evaluator(ops.EMPTY)
def evaluate_empty(empty: views.Empty, interpreter: Interpreter) -> Array:
    return create_empty_tensor(
        empty.result.type, interpreter.resolve_shape(empty.result.type, empty.dynamic_sizes)
    )


@register_evaluator(ops.SPLAT)
def evaluate_splat(splat: views.Splat, interpreter: Interpreter) -> Array:
    return interpreter.get_array(splat.input).broadcast(
        interpreter.resolve_shape(splat.result.type, splat.dynamic_sizes)
    )


@register_evaluator(ops.FROM_ELEMENTS)
def evaluate_from_elements(build: views.FromElements, interpreter: Interpreter) -> Array:
    shape = get_static_shape(build.result.type)
    if not build.elements:
        return Array.create_zeros(shape, get_codec(build.result.type))
    return join_arrays(np.stack, interpreter.get_values(build.elements)).reshape(shape)


def _generate_elements(
    interpreter: Interpreter, body: Region, positions: Sequence[Data], shape: Shape, type: Type
) -> Array:
    """Return the elements that `body` yields for the indices in `positions`, which broadcast to `shape`."""
    if not prod(shape):
        return Array.create_zeros(shape, get_codec(type))
    if is_elementwise_block(body.entry):
        result: Array = interpreter.run(body, [Array(indices) for indices in positions])[0]
        return result.broadcast(shape)
    interpreter.consume_steps(prod(shape))
    result = Array.create_poison(shape, get_codec(type)).copy_mutable(interpreter.tracks_error)
    broadcast_positions = [np.broadcast_to(indices, shape) for indices in positions]
    for position in np.ndindex(shape):
        result[position] = interpreter.run(
            body, [Array.from_index(indices[position]) for indices in broadcast_positions]
        )[0]
    return result.drop_empty_mask()


@register_evaluator(ops.GENERATE)
def evaluate_generate(generate: views.Generate, interpreter: Interpreter) -> Array:
    shape = interpreter.resolve_shape(generate.result.type, generate.dynamic_sizes)
    return _generate_elements(
        interpreter, generate.body, create_index_grid(shape), shape, generate.result.type
    )


@register_evaluator(ops.PAD)
def evaluate_pad(pad: views.Pad, interpreter: Interpreter) -> Array:
    source, low, high = (
        interpreter.get_array(pad.source),
        interpreter.get_integers(pad.mixed_low),
        interpreter.get_integers(pad.mixed_high),
    )
    if min([*low, *high], default=0) < 0:
        raise UndefinedBehavior("pads by a negative amount")
    type = pad.result.type
    shape = interpreter.check_allocation([sum(sizes) for sizes in zip(low, source.shape, high)], type)
    source_slices = tuple([slice(start, start + size) for start, size in zip(low, source.shape)])
    if shape == source.shape:
        return source
    if not any(index.is_used for index in pad.body.entry.args):
        padding: Array = interpreter.run(pad.body)[0]
        return padding.broadcast(shape).with_elements(source_slices, source)
    is_border = np.ones(shape, bool)
    is_border[source_slices] = False
    border = is_border.nonzero()
    result = Array.create_poison(shape, get_codec(type)).with_elements(source_slices, source)
    return result.with_elements(
        border, _generate_elements(interpreter, pad.body, border, border[0].shape, type)
    )


def concatenate_tensors(interpreter: Interpreter, inputs: Sequence[Value], axis: int) -> Array:
    first = interpreter.get_shape(inputs[0])
    for value in inputs:
        for dim, (size, expected) in enumerate(zip(interpreter.get_shape(value), first)):
            if dim != axis and size != expected:
                message = (
                    f"concatenates the shapes {format_shape(first)} "
                    f"and {format_shape(interpreter.get_shape(value))}"
                )
                raise ShapeMismatch(message, (value, dim, expected), (inputs[0], dim, size))
    interpreter.check_allocation(
        [sum([prod(interpreter.get_shape(value)) for value in inputs])], inputs[0].type
    )
    return join_arrays(lambda parts: np.concatenate(parts, axis), interpreter.get_values(inputs))


@register_evaluator(ops.CONCAT)
def evaluate_concat(concat: views.Concat, interpreter: Interpreter) -> Array:
    return concatenate_tensors(interpreter, concat.inputs, concat.dim.value)


@register_evaluator(ops.EXTRACT, elementwise=True)
def evaluate_extract(extract: views.Extract, interpreter: Interpreter) -> Array:
    tensor, positions = (
        interpreter.get_array(extract.tensor),
        [interpreter.get_array(index).require_defined() for index in extract.indices],
    )
    if any(indices.ndim for indices in positions):
        check_positions(positions, tensor.shape)
    else:
        check_position([int(index) for index in positions], tensor.shape)
    return tensor[tuple(positions)].drop_empty_mask()


@register_evaluator(ops.INSERT)
def evaluate_insert(insert: views.Insert, interpreter: Interpreter) -> Array:
    position = interpreter.get_integers(insert.indices)
    check_position(position, interpreter.get_shape(insert.dest))
    return interpreter.get_array(insert.dest).with_elements(
        tuple(position), interpreter.get_array(insert.scalar)
    )


def _get_slice_index(
    interpreter: Interpreter, slice: OffsetSizeAndStride, tensor_value: Value, dropped: list[int]
) -> tuple[Any, ...]:
    slice_parameters = enumerate(zip(*common.resolve_slice(interpreter, slice, tensor_value)))
    return (
        *[triple[0] if dim in dropped else create_strided_slice(*triple) for dim, triple in slice_parameters],
        ...,
    )


@register_evaluator(ops.EXTRACT_SLICE)
def evaluate_extract_slice(extract: views.ExtractSlice, interpreter: Interpreter) -> Array:
    return interpreter.get_array(extract.source)[
        _get_slice_index(interpreter, extract, extract.source, extract.dropped_dims)
    ].drop_empty_mask()


def insert_slice(interpreter: Interpreter, insert: views.SliceInsertion, dest: Array) -> None:
    """Write the source of `insert` into `dest`, a mutable copy of its destination."""
    index, source = (
        _get_slice_index(interpreter, insert, insert.dest, insert.dropped_dims),
        interpreter.get_array(insert.source),
    )
    shape = dest.data[index].shape
    if source.shape != shape:
        constraints = [(insert.source, dim, size) for dim, size in enumerate(shape)]
        raise ShapeMismatch(
            f"inserts {format_shape(source.shape)} into a slice of {format_shape(shape)}", *constraints
        )
    dest[index] = source


@register_evaluator(ops.INSERT_SLICE)
def evaluate_insert_slice(insert: views.InsertSlice, interpreter: Interpreter) -> Array:
    result = interpreter.get_array(insert.dest).copy_mutable(interpreter.tracks_error)
    insert_slice(interpreter, insert, result)
    return result.drop_empty_mask()


def _get_gather_index(
    interpreter: Interpreter, indices: Value, dims: Sequence[int], shape: Shape
) -> tuple[Data, ...]:
    """Return the NumPy index that places the leading dimensions of `indices` before the dimensions of `shape`
    that are not in `dims`.
    """
    coordinates = interpreter.get_array(indices).require_defined()
    slice_sizes = [size for dim, size in enumerate(shape) if dim not in dims]
    interpreter.check_allocation([*coordinates.shape[:-1], *slice_sizes], indices.type)
    slice_indices = iter(create_index_grid(slice_sizes))
    columns = np.moveaxis(coordinates, -1, 0).astype(np.int64)[(..., *[None] * len(slice_sizes))]
    positions = [
        columns[dims.index(dim)] if dim in dims else next(slice_indices) for dim in range(len(shape))
    ]
    check_positions(positions, shape)
    return tuple(positions)


@register_evaluator(ops.GATHER)
def evaluate_gather(gather: views.Gather, interpreter: Interpreter) -> Array:
    source, dims = interpreter.get_array(gather.source), gather.gather_dims.values
    result = source[_get_gather_index(interpreter, gather.indices, dims, source.shape)]
    leading = interpreter.get_shape(gather.indices)[:-1]
    if len(get_static_shape(gather.result.type)) == len(result.shape):
        return result
    return result.reshape([*leading, *[1 if dim in dims else size for dim, size in enumerate(source.shape)]])


@register_evaluator(ops.SCATTER)
def evaluate_scatter(scatter: views.Scatter, interpreter: Interpreter) -> Array:
    source, dest = interpreter.get_array(scatter.source), interpreter.get_array(scatter.dest)
    index = _get_gather_index(interpreter, scatter.indices, scatter.scatter_dims.values, dest.shape)
    linear_indices = np.ravel_multi_index(index, dest.shape)
    if linear_indices.size != source.data.size:
        raise ShapeMismatch(f"scatters {source.data.size} elements to {linear_indices.size} positions")
    if len(np.unique(linear_indices)) < linear_indices.size:
        raise UndefinedBehavior("writes one element twice")
    return dest.with_elements(index, source.reshape(linear_indices.shape))


@register_evaluator(ops.BITCAST)
def evaluate_bitcast(cast: views.Bitcast, interpreter: Interpreter) -> Array:
    source = interpreter.get_array(cast.source)
    return Array(
        reinterpret_bits(source.data, get_codec(cast.source.type), get_codec(cast.result.type)), source.poison
    )


@register_evaluator(ops.RESHAPE)
def evaluate_reshape(reshape: views.Reshape, interpreter: Interpreter) -> Array:
    return interpreter.get_array(reshape.source).reshape(
        common.compute_reshaped_shape(interpreter, reshape.source, reshape.shape)
    )


@register_evaluator(ops.COLLAPSE_SHAPE)
def evaluate_collapse(collapse: views.CollapseShape, interpreter: Interpreter) -> Array:
    return interpreter.get_array(collapse.src).reshape(common.compute_collapsed_shape(interpreter, collapse))


@register_evaluator(ops.EXPAND_SHAPE)
def evaluate_expand(expand: views.ExpandShape, interpreter: Interpreter) -> Array:
    return interpreter.get_array(expand.src).reshape(common.compute_expanded_shape(interpreter, expand))
