"""Evaluators for the ml_program ops. A graph region runs in textual order."""

from typing import Any

from pyopt.dialects.ml_program import ops
from pyopt.dialects.utils.eval import evaluate_no_op
from pyopt.interp.arrays import get_static_shape
from pyopt.interp.buffers import Buffer
from pyopt.interp.codecs import get_codec
from pyopt.interp.constants import generate_placeholder
from pyopt.interp.interpreter import Interpreter, register_evaluator
from pyopt.ir.attributes import FloatAttr, IntegerAttr
from pyopt.ir.elements import ElementsAttr
from pyopt.ir.types import DYNAMIC

register_evaluator(ops.TOKEN)(evaluate_no_op)


@register_evaluator(ops.GLOBAL)
def evaluate_global(variable: ops.Global, interpreter: Interpreter) -> Buffer:
    """Allocate and initialize the buffer of `variable`, on its first use in a run."""
    type, value = variable.type.value, variable.value
    if isinstance(value, (ElementsAttr, FloatAttr, IntegerAttr)):
        initial = interpreter.get_constant(variable.op, value, value.type)
    else:
        interpreter.elided_op = interpreter.elided_op or variable.op
        shape = interpreter.check_allocation(
            [1 if size == DYNAMIC else size for size in get_static_shape(type)], type
        )
        initial = generate_placeholder(variable.sym_name.value, shape, get_codec(type))
    buffer = interpreter.allocate_copy(type, initial, on_heap=False)
    buffer.allocation.is_constant = variable.is_mutable is None
    return buffer


@register_evaluator(ops.GLOBAL_LOAD, ops.GLOBAL_LOAD_CONST, ops.GLOBAL_LOAD_GRAPH)
def evaluate_load(load: ops.Load, interpreter: Interpreter) -> list[Any]:
    return [interpreter.get_global_buffer(interpreter.program.lookup(load.op, load.symbol)).read(), None]


@register_evaluator(ops.GLOBAL_STORE, ops.GLOBAL_STORE_GRAPH)
def evaluate_store(store: ops.Store, interpreter: Interpreter) -> list[Any]:
    variable, value = interpreter.program.lookup(store.op, store.symbol), interpreter.get_array(store.value)
    if interpreter.get_global_buffer(variable).shape == value.shape:
        interpreter.get_global_buffer(variable).write(value)
    else:
        interpreter.globals[variable] = interpreter.allocate_copy(store.value.type, value, on_heap=False)
    return [None]
