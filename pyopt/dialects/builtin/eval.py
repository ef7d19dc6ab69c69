"""Evaluators for the builtin ops."""

from pyopt.dialects.builtin import ops
from pyopt.interp.arrays import Array
from pyopt.interp.codecs import get_codec, reinterpret_bits
from pyopt.interp.errors import UnsupportedError
from pyopt.interp.interpreter import Interpreter, register_evaluator
from pyopt.ir.types import IntegerType
from pyopt.ir.view import View


@register_evaluator(ops.UNREALIZED_CONVERSION_CAST, elementwise=True)
def evaluate_signedness_cast(cast: View, interpreter: Interpreter) -> Array:
    match cast.op.operand_types, cast.op.result_types:
        case [IntegerType() as source], [IntegerType() as target] if source.width == target.width:
            array = interpreter.get_array(cast.op.operands[0])
            return Array(reinterpret_bits(array.data, get_codec(source), get_codec(target)), array.poison)
    raise UnsupportedError("can be run only between integer types of equal width")
