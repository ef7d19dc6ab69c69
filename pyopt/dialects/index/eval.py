"""Evaluators for the index ops, with 64-bit indices."""

from pyopt.dialects.arith.eval import (
    create_kernel_evaluator,
    emit_constant,
    emit_kernel,
    get_ops_with_kernels,
)
from pyopt.dialects.index import ops
from pyopt.interp.arrays import Array
from pyopt.interp.compiler import register_emitter
from pyopt.interp.interpreter import Interpreter, register_evaluator, register_evaluator_factory
from pyopt.ir.types import INDEX_WIDTH

register_evaluator_factory(*get_ops_with_kernels("index"), elementwise=True)(create_kernel_evaluator)
register_emitter(*get_ops_with_kernels("index"))(emit_kernel)
register_emitter(ops.CONSTANT)(emit_constant)


def evaluate_constant(constant: ops.Constant | ops.BoolConstant, interpreter: Interpreter) -> Array:
    return interpreter.get_constant(constant.op, constant.value, constant.result.type)


register_evaluator(ops.CONSTANT, elementwise=True)(evaluate_constant)
register_evaluator(ops.BOOL_CONSTANT, elementwise=True)(evaluate_constant)


@register_evaluator(ops.SIZEOF, elementwise=True)
def evaluate_sizeof(size: ops.SizeOf, interpreter: Interpreter) -> Array:
    return Array.from_index(INDEX_WIDTH)
