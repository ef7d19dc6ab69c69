"""Evaluators for the bufferization ops. Converting between a tensor and a memref copies the elements."""

import numpy as np

from pyopt.dialects.bufferization import ops, views
from pyopt.dialects.memref.eval import copy_to_memref
from pyopt.dialects.tensor.eval import create_empty_tensor
from pyopt.dialects.utils.eval import evaluate_no_op
from pyopt.interp.arrays import Array
from pyopt.interp.buffers import Buffer
from pyopt.interp.errors import UnsupportedError
from pyopt.interp.interpreter import Interpreter, register_evaluator
from pyopt.ir.types import ShapedType

register_evaluator(ops.DEALLOC_TENSOR)(evaluate_no_op)


@register_evaluator(ops.ALLOC_TENSOR)
def evaluate_alloc_tensor(alloc: views.AllocTensor, interpreter: Interpreter) -> Array:
    if alloc.copy is not None:
        return interpreter.get_array(alloc.copy)
    return create_empty_tensor(
        alloc.result.type, interpreter.resolve_shape(alloc.result.type, alloc.dynamic_sizes)
    )


@register_evaluator(ops.CLONE)
def evaluate_clone(clone: views.Clone, interpreter: Interpreter) -> Buffer:
    buffer = interpreter.allocate_copy(clone.output.type, interpreter.read_elements(clone.input))
    return interpreter.record_owned(clone.op, buffer)


@register_evaluator(ops.TO_TENSOR)
def evaluate_to_tensor(view: views.ToTensor, interpreter: Interpreter) -> Array:
    if not isinstance(view.buffer.type, ShapedType):
        raise UnsupportedError(f"cannot be run for '{view.buffer.type}'")
    return interpreter.read_elements(view.buffer)


@register_evaluator(ops.TO_BUFFER)
def evaluate_to_buffer(view: views.ToBuffer, interpreter: Interpreter) -> Buffer:
    if not isinstance(view.tensor.type, ShapedType):
        raise UnsupportedError(f"cannot be run for '{view.tensor.type}'")
    buffer = interpreter.allocate_copy(view.buffer.type, interpreter.get_array(view.tensor))
    buffer.allocation.is_constant = view.read_only is not None
    return buffer


@register_evaluator(ops.MATERIALIZE_IN_DESTINATION)
def evaluate_materialize(view: views.MaterializeInDestination, interpreter: Interpreter) -> list[Array]:
    if view.result is None:
        copy_to_memref(interpreter, view.source, view.dest)
        return []
    interpreter.check_same_shapes(view.op.operands)
    return [interpreter.get_array(view.source)]


@register_evaluator(ops.DEALLOC)
def evaluate_dealloc(dealloc: views.Dealloc, interpreter: Interpreter) -> list[Array]:
    pairs = zip(interpreter.get_values(dealloc.memrefs), interpreter.get_integers(dealloc.conditions))
    owned = {buffer.allocation: buffer for buffer, condition in pairs if condition}
    retained = [buffer.allocation for buffer in interpreter.get_values(dealloc.retained)]
    for allocation, buffer in owned.items():
        if allocation not in retained:
            interpreter.free(buffer)
    return [Array(np.array(allocation in owned)) for allocation in retained]
