"""Evaluators for the complex ops."""

import operator
from collections.abc import Callable
from typing import Any, Final

import numpy as np

from pyopt.dialects.arith.eval import create_elementwise_evaluator
from pyopt.dialects.complex import ops
from pyopt.interp.arrays import Array
from pyopt.interp.codecs import Codec, Data, get_codec, reinterpret_bits
from pyopt.interp.elementwise import ElementwiseFunction
from pyopt.interp.interpreter import Evaluator, Interpreter, register_evaluator, register_evaluator_factory
from pyopt.ir.opdef import OPS
from pyopt.ir.view import View

_EXACT_OPS: Final = ("complex.create", "complex.re", "complex.im", "complex.neg", "complex.conj")


def _create_fast_path(
    kernel: Callable[..., Any], operands: list[Codec], result: Codec
) -> Callable[..., Data]:
    """Vectorize `kernel`, which takes Python numbers and never raises."""
    is_operator = kernel in (operator.add, operator.sub, operator.neg, operator.eq, operator.ne)
    function = (
        kernel if is_operator else np.vectorize(kernel, [complex if result.dtype.kind == "c" else float])
    )
    return lambda *arrays: result.from_numbers(function(*[c.to_numbers(a) for c, a in zip(operands, arrays)]))


@register_evaluator_factory(
    *[kind for kind in OPS.values() if kind.dialect == "complex" and kind.kernel], elementwise=True
)
def create_kernel_evaluator(view: View) -> Evaluator:
    op = view.op
    operands, result = [get_codec(type) for type in op.operand_types], get_codec(op.result.type)
    fast_path = _create_fast_path(op.kind.kernel, operands, result)

    def evaluate_kernel(*values: Any) -> Any:
        return result.to_values(
            fast_path(*[c.from_values(value) for c, value in zip(operands, values)])
        ).item()

    function = ElementwiseFunction(evaluate_kernel, operands, result, fast_path)
    if op.name in _EXACT_OPS:
        function.error_model.rounding_count = 0
    return create_elementwise_evaluator(op, [function])


@register_evaluator(ops.CONSTANT, elementwise=True)
def evaluate_constant(constant: ops.Constant, interpreter: Interpreter) -> Array:
    return interpreter.get_constant(constant.op, constant.value, constant.complex.type)


@register_evaluator(ops.BITCAST, elementwise=True)
def evaluate_bitcast(cast: ops.Bitcast, interpreter: Interpreter) -> Array:
    source = interpreter.get_array(cast.operand)
    return Array(
        reinterpret_bits(source.data, get_codec(cast.operand.type), get_codec(cast.result.type)),
        source.poison,
    )
