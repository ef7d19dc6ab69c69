"""Evaluators for the math ops, all of which have scalar kernels, and for calls of libm."""

from typing import Any, Final

from pyopt.dialects.arith.eval import (
    create_kernel_evaluator,
    emit_kernel,
    get_elementwise_function,
    get_ops_with_kernels,
)
from pyopt.dialects.math import ops
from pyopt.dialects.math.libm import LIBM_FUNCTIONS
from pyopt.interp.compiler import register_emitter
from pyopt.interp.elementwise import ElementwiseFunction
from pyopt.interp.interpreter import register_evaluator_factory
from pyopt.ir.base import Type
from pyopt.ir.opdef import OpDef
from pyopt.ir.types import F32, F64, FunctionType

_OPS: Final = get_ops_with_kernels(ops.SQRT.dialect)
_LIBM_OPS: Final[dict[tuple[str, Type], OpDef[Any]]] = {
    (LIBM_FUNCTIONS[kind.name] + suffix, type): kind
    for kind in _OPS
    if kind.name in LIBM_FUNCTIONS
    for suffix, type in (("", F64), ("f", F32))
}
_ARITIES: Final = {"math.atan2": 2, "math.powf": 2, "math.fma": 3}

register_evaluator_factory(*_OPS, elementwise=True)(create_kernel_evaluator)
register_emitter(*_OPS)(emit_kernel)


def find_libm_function(name: str, type: FunctionType) -> ElementwiseFunction | None:
    """Return the function of libm that has `name` and `type`, or None."""
    kind = _LIBM_OPS.get((name, type.results[0])) if len(type.results) == 1 else None
    if kind is None or [*type.inputs] != [*type.results] * _ARITIES.get(kind.name, 1):
        return None
    return get_elementwise_function(kind, type.results[0], len(type.inputs))
