"""Evaluators for the memref ops."""

from itertools import compress, pairwise
from math import prod
from typing import Any

from pyopt.dialects.arith.attributes import ATOMIC_RMW_KIND
from pyopt.dialects.arith.eval import get_elementwise_function
from pyopt.dialects.arith.ops import ATOMIC_COMBINERS
from pyopt.dialects.memref import ops, views
from pyopt.dialects.memref.inference import get_dropped_dims
from pyopt.dialects.utils import eval as common
from pyopt.interfaces.slice_parameters import drop_dims
from pyopt.interp.arrays import Array, get_static_shape
from pyopt.interp.buffers import Buffer, compute_row_major_strides, get_required_layout
from pyopt.interp.codecs import get_codec
from pyopt.interp.compiler import CodeBuilder, register_emitter
from pyopt.interp.constants import generate_placeholder
from pyopt.interp.errors import UndefinedBehavior, UnsupportedError
from pyopt.interp.interpreter import ELEMENTS_PER_STEP, Interpreter, register_evaluator
from pyopt.ir.attributes import UNIT
from pyopt.ir.elements import get_element_byte_size
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, MemRefType
from pyopt.ir.values import Value

register_evaluator(ops.ASSUME_ALIGNMENT, ops.DISTINCT_OBJECTS, ops.MEMORY_SPACE_CAST)(
    common.evaluate_identity
)
register_evaluator(ops.PREFETCH, ops.DMA_WAIT)(common.evaluate_no_op)
register_evaluator(ops.DIM)(common.evaluate_dim)
register_evaluator(ops.RANK)(common.evaluate_rank)


# Lifetimes


@register_evaluator(ops.ALLOC, ops.ALLOCA)
def evaluate_alloc(alloc: views.Alloc, interpreter: Interpreter) -> Buffer:
    type = alloc.memref.type
    shape = interpreter.resolve_shape(type, alloc.dynamic_sizes)
    if alloc.op.kind is ops.ALLOCA:
        return interpreter.allocate_on_stack(type, shape)
    buffer = interpreter.allocate(type, shape)
    is_manual = alloc.op.attrs.has("bufferization.manual_deallocation")
    return buffer if is_manual else interpreter.record_owned(alloc.op, buffer)


@register_evaluator(ops.REALLOC)
def evaluate_realloc(realloc: views.Realloc, interpreter: Interpreter) -> Buffer:
    type, source = realloc.result.type, interpreter.get_buffer(realloc.source)
    result = interpreter.allocate(type, interpreter.resolve_shape(type, realloc.op.operands[1:]))
    preserved = slice(min(source.shape[0], result.shape[0]))
    result.get_elements()[preserved] = source.get_elements()[preserved]
    interpreter.free(source)
    return interpreter.record_owned(realloc.op, result)


@register_evaluator(ops.DEALLOC)
def evaluate_dealloc(dealloc: views.Dealloc, interpreter: Interpreter) -> None:
    interpreter.free(interpreter.get_buffer(dealloc.memref))


@register_evaluator(ops.ALLOCA_SCOPE)
def evaluate_alloca_scope(scope: views.AllocaScope, interpreter: Interpreter) -> list[Any]:
    return interpreter.run_scope(scope.body)


@register_evaluator(ops.GLOBAL)
def evaluate_global(variable: views.Global, interpreter: Interpreter) -> Buffer:
    """Allocate and initialize the buffer of `variable`, on its first use in a run."""
    op, type, initial = variable.op, variable.type.value, variable.initial_value
    buffer = interpreter.allocate(type, get_static_shape(type), on_heap=False)
    if initial is None:
        interpreter.elided_op = interpreter.elided_op or op
        buffer.write(generate_placeholder(variable.sym_name.value, buffer.shape, get_codec(type)))
    elif initial is not UNIT:
        buffer.write(interpreter.get_constant(op, initial, type))
    buffer.allocation.is_constant = variable.constant is not None
    return buffer


@register_evaluator(ops.GET_GLOBAL)
def evaluate_get_global(get: views.GetGlobal, interpreter: Interpreter) -> Buffer:
    return interpreter.get_global_buffer(interpreter.program.lookup(get.op, get.name))


# Accesses


@register_evaluator(ops.LOAD)
def evaluate_load(load: views.Load, interpreter: Interpreter) -> Array | Buffer:
    memref, *indices = load.op.operands
    return interpreter.get_buffer(memref).load_value(interpreter.get_integers(indices), load.op.result.type)


@register_evaluator(ops.STORE)
def evaluate_store(store: views.Store, interpreter: Interpreter) -> None:
    value, memref, *indices = store.op.operands
    interpreter.get_buffer(memref).store(interpreter.get_integers(indices), interpreter[value])


@register_emitter(ops.LOAD)
def emit_load(load: views.Load, builder: CodeBuilder) -> bool:
    memref, *indices = load.op.operands
    return builder.emit_access(memref, builder.get_names(indices), load.op.result, is_write=False)


@register_emitter(ops.STORE)
def emit_store(store: views.Store, builder: CodeBuilder) -> bool:
    value, memref, *indices = store.op.operands
    return builder.emit_access(memref, builder.get_names(indices), value, is_write=True)


def copy_to_memref(interpreter: Interpreter, source: Value, target: Value) -> None:
    """Copy the tensor or memref `source` into the memref `target`."""
    interpreter.check_same_shapes([source, target])
    interpreter.consume_steps(prod(interpreter.get_shape(source)) // ELEMENTS_PER_STEP)
    interpreter.get_buffer(target).write(interpreter.read_elements(source))


@register_evaluator(ops.COPY)
def evaluate_copy(view: views.Copy, interpreter: Interpreter) -> None:
    copy_to_memref(interpreter, view.source, view.target)


@register_evaluator(ops.DMA_START)
def evaluate_dma(dma: views.DmaStart, interpreter: Interpreter) -> None:
    source, target = [
        (interpreter.get_buffer(side[0]), interpreter.get_integers(side[1:]))
        for side in (dma.source, dma.destination)
    ]
    common.execute_dma(
        interpreter, source, target, interpreter.get_integers([dma.num_elements, *dma.stride_operands])
    )


@register_evaluator(ops.ATOMIC_RMW)
def evaluate_atomic(atomic: views.AtomicRMW, interpreter: Interpreter) -> Array:
    buffer, position, value = (
        interpreter.get_buffer(atomic.memref),
        interpreter.get_integers(atomic.indices),
        interpreter.get_array(atomic.value),
    )
    old = buffer.load(position)
    kind = ATOMIC_COMBINERS.get(ATOMIC_RMW_KIND.format_value(atomic.kind.value))
    buffer.store(
        position,
        value if kind is None else get_elementwise_function(kind, atomic.value.type)(interpreter, old, value),
    )
    return old


@register_evaluator(ops.GENERIC_ATOMIC_RMW)
def evaluate_generic_atomic(atomic: views.GenericAtomicRMW, interpreter: Interpreter) -> Array:
    buffer, position = interpreter.get_buffer(atomic.memref), interpreter.get_integers(atomic.indices)
    old = buffer.load(position)
    buffer.store(position, interpreter.run(atomic.body, [old])[0])
    return old


# Views


def _check_layout(interpreter: Interpreter, op: Operation, buffer: Buffer) -> Buffer:
    """Return `buffer`. Raise UndefinedBehavior unless it has the layout of the result type of `op`.

    The stride of a dimension of size 0 or 1 is checked only in a reference run, where a rewrite may have
    assumed it.
    """
    type = op.result.type
    if not isinstance(type, MemRefType) or type.rank != len(buffer.shape):
        return buffer
    required = (
        (0, compute_row_major_strides(buffer.shape)) if type.layout is None else get_required_layout(type)
    )
    is_strict = interpreter.is_reference and type.layout is not None
    if required is not None and (is_strict or 0 not in buffer.shape):
        pairs = zip([required[0], *required[1]], [buffer.offset, *buffer.strides])
        is_significant = [True, *[is_strict or size > 1 for size in buffer.shape]]
        if any(expected not in (DYNAMIC, actual) for expected, actual in compress(pairs, is_significant)):
            raise UndefinedBehavior(
                f"gives offset {buffer.offset} and strides {list(buffer.strides)}, unlike '{type}'"
            )
    return buffer


@register_evaluator(ops.CAST)
def evaluate_cast(cast: views.Cast, interpreter: Interpreter) -> Buffer:
    return _check_layout(interpreter, cast.op, interpreter.get_buffer(cast.source))


@register_evaluator(ops.REINTERPRET_CAST)
def evaluate_reinterpret_cast(cast: views.ReinterpretCast, interpreter: Interpreter) -> Buffer:
    sizes = interpreter.check_allocation(interpreter.get_integers(cast.mixed_sizes), cast.result.type)
    view = interpreter.get_buffer(cast.source).create_view(
        interpreter.get_integer(cast.mixed_offsets[0]), sizes, interpreter.get_integers(cast.mixed_strides)
    )
    return _check_layout(interpreter, cast.op, view)


@register_evaluator(ops.SUBVIEW)
def evaluate_subview(subview: views.SubView, interpreter: Interpreter) -> Buffer:
    source, dropped = interpreter.get_buffer(subview.source), get_dropped_dims(subview)
    offsets, sizes, steps = common.resolve_slice(interpreter, subview, subview.source)
    offset = source.offset + sum([start * stride for start, stride in zip(offsets, source.strides)])
    strides = [step * stride for step, stride in zip(steps, source.strides)]
    return source.create_view(offset, drop_dims(sizes, dropped), drop_dims(strides, dropped))


@register_evaluator(ops.RESHAPE)
def evaluate_reshape(reshape: views.Reshape, interpreter: Interpreter) -> Buffer:
    source, sizes = (
        interpreter.get_buffer(reshape.source),
        common.compute_reshaped_shape(interpreter, reshape.source, reshape.shape),
    )
    return source.create_view(source.offset, sizes, compute_row_major_strides(sizes))


@register_evaluator(ops.COLLAPSE_SHAPE)
def evaluate_collapse(collapse: views.CollapseShape, interpreter: Interpreter) -> Buffer:
    source = interpreter.get_buffer(collapse.src)
    strides = []
    for group in collapse.groups:
        dims = [dim for dim in group if source.shape[dim] != 1] or group[-1:]
        for outer, inner in pairwise(dims):
            if source.strides[outer] != source.strides[inner] * source.shape[inner] and 0 not in source.shape:
                raise UndefinedBehavior("merges dimensions that are not contiguous")
        strides.append(source.strides[dims[-1]])
    return source.create_view(source.offset, common.compute_collapsed_shape(interpreter, collapse), strides)


@register_evaluator(ops.EXPAND_SHAPE)
def evaluate_expand(expand: views.ExpandShape, interpreter: Interpreter) -> Buffer:
    source, sizes = interpreter.get_buffer(expand.src), common.compute_expanded_shape(interpreter, expand)
    strides = [
        stride * inner
        for stride, group in zip(source.strides, expand.groups)
        for inner in compute_row_major_strides([sizes[dim] for dim in group])
    ]
    return source.create_view(source.offset, sizes, strides or [1] * len(sizes))


@register_evaluator(ops.TRANSPOSE)
def evaluate_transpose(transpose: views.Transpose, interpreter: Interpreter) -> Buffer:
    source, permute = interpreter.get_buffer(transpose.source), transpose.permutation.permute
    return source.create_view(source.offset, permute(source.shape), permute(source.strides))


@register_evaluator(ops.VIEW)
def evaluate_view(view: views.ByteView, interpreter: Interpreter) -> Buffer:
    """Evaluate `memref.view`. An element is initialized if its first byte is."""
    source, type = interpreter.get_buffer(view.source), view.result.type
    dtype, shape = get_codec(type).dtype, interpreter.resolve_shape(type, view.sizes)
    if dtype.hasobject or dtype.itemsize != get_element_byte_size(type.get_element_type_or_self()):
        raise UnsupportedError(f"cannot be run for '{type}'")
    start = interpreter.get_integer(view.byte_shift)
    stop = start + prod(shape) * dtype.itemsize
    if start < 0 or stop > source.shape[0]:
        raise UndefinedBehavior(f"is out of bounds: bytes {start} to {stop} of {source.shape[0]}")
    raw = source.storage[source.offset + start : source.offset + stop]
    error = None if raw.error is None else raw.error[:: dtype.itemsize]
    cells = Array(raw.data.view(dtype), raw.mask[:: dtype.itemsize], error)
    return Buffer(source.allocation, cells, 0, shape, compute_row_major_strides(shape))


@register_evaluator(ops.EXTRACT_STRIDED_METADATA)
def evaluate_metadata(metadata: views.StridedMetadata, interpreter: Interpreter) -> list[Any]:
    source = interpreter.get_buffer(metadata.source)
    return [
        source.create_view(0, (), ()),
        *map(Array.from_index, [source.offset, *source.shape, *source.strides]),
    ]


@register_evaluator(ops.EXTRACT_ALIGNED_POINTER_AS_INDEX)
def evaluate_address(query: views.Query, interpreter: Interpreter) -> Array:
    return Array.from_index(interpreter.get_address(interpreter.get_buffer(query.op.operands[0])))
