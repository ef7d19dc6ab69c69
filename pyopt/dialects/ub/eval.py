"""Evaluators for the ub ops."""

from pyopt.dialects.ub import ops
from pyopt.interp.arrays import Array, get_static_shape
from pyopt.interp.codecs import get_codec
from pyopt.interp.errors import UndefinedBehavior, UnsupportedError
from pyopt.interp.interpreter import Interpreter, register_evaluator
from pyopt.ir.types import BaseMemRefType, ShapedType
from pyopt.ir.view import View


@register_evaluator(ops.POISON, elementwise=True)
def evaluate_poison(poison: ops.Poison, interpreter: Interpreter) -> Array:
    type = poison.result.type
    if isinstance(type, BaseMemRefType) or (isinstance(type, ShapedType) and not type.is_static):
        raise UnsupportedError(f"cannot be run for '{type}'")
    return Array.create_poison(get_static_shape(type), get_codec(type))


@register_evaluator(ops.UNREACHABLE)
def evaluate_unreachable(view: View, interpreter: Interpreter) -> None:
    raise UndefinedBehavior("was reached")
