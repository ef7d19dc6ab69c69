"""Evaluators for calls and function constants."""

from collections.abc import Sequence
from typing import Any

from pyopt.dialects.func import ops
from pyopt.interp.errors import UnsupportedError
from pyopt.interp.interpreter import Interpreter, get_function_type, register_evaluator
from pyopt.interp.printing import evaluate_library_call
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import get_symbol_name
lazy from pyopt.dialects.math.eval import find_libm_function


def _call_function(interpreter: Interpreter, function: Operation, arguments: Sequence[Any]) -> list[Any]:
    if function.regions[0].blocks:
        return interpreter.call(function, arguments)
    name, type = get_symbol_name(function) or "", get_function_type(function)
    if type.results and (libm_function := find_libm_function(name, type)):
        return [libm_function(interpreter, *arguments)]
    printed = None if type.results else evaluate_library_call(name, arguments, type.inputs)
    if printed is None:
        return interpreter.call_external(function, name, arguments)
    interpreter.consume_steps(len(printed))
    interpreter.printed += printed
    return []


@register_evaluator(ops.CALL)
def evaluate_call(call: ops.Call, interpreter: Interpreter) -> list[Any]:
    return _call_function(
        interpreter, interpreter.program.lookup(call.op, call.callee), interpreter.get_values(call.arguments)
    )


@register_evaluator(ops.CALL_INDIRECT)
def evaluate_indirect_call(call: ops.CallIndirect, interpreter: Interpreter) -> list[Any]:
    if not isinstance(interpreter[call.callee], Operation):
        raise UnsupportedError("calls a function that is not known")
    return _call_function(interpreter, interpreter[call.callee], interpreter.get_values(call.arguments))


@register_evaluator(ops.CONSTANT)
def evaluate_constant(constant: ops.Constant, interpreter: Interpreter) -> Operation:
    return interpreter.program.lookup(constant.op, constant.value)
