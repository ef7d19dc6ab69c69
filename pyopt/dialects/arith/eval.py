"""Evaluators for the arith ops, and for every other op that has a scalar kernel."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any, Final

import numpy as np

from pyopt.dialects.arith import ops
from pyopt.dialects.arith.shapes import Binary, ElementwiseOp, get_kernel_domain
from pyopt.dialects.arith.views import Constant, Select
from pyopt.interp import fast_paths
from pyopt.interp.arrays import Array, select_elements
from pyopt.interp.codecs import ComplexCodec, FloatCodec, get_codec
from pyopt.interp.compiler import CodeBuilder, register_emitter
from pyopt.interp.constants import convert_attribute
from pyopt.interp.elementwise import ElementwiseFunction
from pyopt.interp.errors import UnsupportedError
from pyopt.interp.inline_kernels import (
    format_bounded_operator,
    format_finiteness_check,
    format_kernel_call,
    format_no_signed_wrap,
)
from pyopt.interp.interpreter import Evaluator, Interpreter, register_evaluator, register_evaluator_factory
from pyopt.interp.scalars import is_python_float, unbox_scalar
from pyopt.ir.attributes import FloatAttr, IntegerAttr
from pyopt.ir.base import Type
from pyopt.ir.enums import EnumAttr
from pyopt.ir.opdef import OPS, OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import BaseMemRefType, FloatType, TensorType, bit_width
from pyopt.ir.view import View
from pyopt.scalar import ints
from pyopt.scalar.undefined import Poison

_UNBOUNDED_RESULTS: Final[dict[OpDef[View], Callable[..., int]]] = {
    ops.ADDI: lambda a, b: a + b,
    ops.SUBI: lambda a, b: a - b,
    ops.MULI: lambda a, b: a * b,
    ops.SHLI: lambda a, b: a << b,
    ops.TRUNCI: lambda a: a,
}
"""The results of the ops with overflow flags on unbounded integers."""


def get_ops_with_kernels(dialect: str) -> list[OpDef[Any]]:
    return [kind for kind in OPS.values() if kind.dialect == dialect and ElementwiseOp in kind.view_classes]


def _has_flag(op: Operation, attribute: str, flag: str) -> bool:
    flags = op.get_attr(attribute)
    return isinstance(flags, EnumAttr) and flags.has(flag)


def has_poison_generating_flags(op: Operation) -> bool:
    """Return whether the integer `op` has an `nsw`, `nuw` or `exact` flag."""
    return op.attrs.has("isExact") or any(_has_flag(op, "overflowFlags", flag) for flag in ("nsw", "nuw"))


def _wrap_with_flag_checks(op: Operation, kernel: Callable[..., int]) -> Callable[..., int]:
    """Wrap `kernel` to yield poison where the `nsw`, `nuw` or `exact` flag of `op` is violated."""
    source, target = bit_width(op.operands[0].type), bit_width(op.result.type)
    signed, unsigned = (_has_flag(op, "overflowFlags", flag) for flag in ("nsw", "nuw"))
    inverse = ints.compute_mul if op.kind in (ops.DIVSI, ops.DIVUI) else ints.shift_left

    def evaluate_checked(*values: int) -> int:
        result = kernel(*values)
        if op.kind not in _UNBOUNDED_RESULTS:
            is_valid = inverse(source, result, values[1]) == values[0]
        else:
            exact, unsigned_values = (
                _UNBOUNDED_RESULTS[op.kind],
                [ints.to_unsigned(source, value) for value in values],
            )
            is_valid = not (signed and exact(*values) != result)
            is_valid = is_valid and not (
                unsigned and exact(*unsigned_values) != ints.to_unsigned(target, result)
            )
        if not is_valid:
            raise Poison("the op's flag does not hold")
        return result

    return evaluate_checked


def get_disallowed_float_tests(op: Operation) -> list[np.ufunc]:
    """Return predicates for the floats that the fast-math flags of `op` exclude."""
    return [
        test for flag, test in (("nnan", np.isnan), ("ninf", np.isinf)) if _has_flag(op, "fastmath", flag)
    ]


def create_elementwise_evaluator(op: Operation, functions: Sequence[ElementwiseFunction]) -> Evaluator:
    """Return an evaluator that applies one of `functions` for each result of `op`, checking shapes, divisors
    and fast-math flags.
    """
    operands = op.operands
    if isinstance(op.result.type, BaseMemRefType):
        raise UnsupportedError("cannot be run on memrefs")
    tensors = operands if isinstance(op.result.type, TensorType) else []
    divides, disallowed_tests = not op.has_trait(Trait.SPECULATABLE), get_disallowed_float_tests(op)
    codecs = [get_codec(value.type) for value in [*operands, op.result]]

    def evaluate_op(interpreter: Interpreter) -> list[Array]:
        arrays = interpreter.get_values(operands)
        if tensors:
            interpreter.check_same_shapes(tensors)
        if divides:
            arrays[-1].require_defined()
        results = [function(interpreter, *arrays) for function in functions]
        for test in disallowed_tests:
            for codec, array in zip(codecs, [*arrays, results[0]]):
                if isinstance(codec, (FloatCodec, ComplexCodec)):
                    results = [result.with_poison(test(codec.to_numbers(array.data))) for result in results]
        return results

    return evaluate_op


@register_evaluator_factory(*get_ops_with_kernels("arith"), elementwise=True)
def create_kernel_evaluator(view: ElementwiseOp) -> Evaluator:
    op = view.op
    operands = [get_codec(type) for type in op.operand_types]
    functions = []
    for kernel, type in zip(view.get_kernels(), op.result_types):
        if has_poison_generating_flags(op):
            functions.append(
                ElementwiseFunction(_wrap_with_flag_checks(op, kernel), operands, get_codec(type))
            )
        else:
            fast_path = fast_paths.find_fast_path(kernel, operands, get_codec(type))
            functions.append(ElementwiseFunction(kernel, operands, get_codec(type), fast_path))
    return create_elementwise_evaluator(op, functions)


@register_evaluator(ops.CONSTANT, elementwise=True)
def evaluate_constant(constant: Constant, interpreter: Interpreter) -> Array:
    return interpreter.get_constant(constant.op, constant.value, constant.result.type)


@register_emitter(*get_ops_with_kernels("arith"))
def emit_kernel(view: ElementwiseOp, builder: CodeBuilder) -> bool:
    op = view.op
    values = [*op.operands, *op.results]
    if not builder.is_unboxed(*values):
        return False
    floats = [value for value in values if isinstance(value.type, FloatType)]
    if floats and builder.tracks_error:
        if get_disallowed_float_tests(op):
            return False
        bounded = format_bounded_operator(builder, view.get_kernels()[0], op.operands, op.result)
        return bounded is not None and builder.emit_fast_path(*bounded)
    checks = []
    if get_disallowed_float_tests(op):
        if not all(is_python_float(value.type) for value in floats):
            return False
        checks.append(format_finiteness_check(builder, floats))
    statements = []
    for kernel, result in zip(view.get_kernels(), op.results):
        statement = None
        if has_poison_generating_flags(op):
            if not _has_flag(op, "overflowFlags", "nuw"):
                statement = format_no_signed_wrap(builder, kernel, op.operands, result)
            kernel = _wrap_with_flag_checks(op, kernel)
        statements.append(statement or format_kernel_call(builder, kernel, op.operands, result))
    return builder.emit_fast_path(*statements, *checks)


def emit_constant(constant: View, builder: CodeBuilder) -> bool:
    result, attr = constant.op.result, constant.op.get_attr("value")
    if not builder.is_unboxed(result) or not isinstance(attr, (FloatAttr, IntegerAttr)):
        return False
    number = unbox_scalar(convert_attribute(attr, result.type), result.type, builder.tracks_error)
    builder.emit(f"{builder.get_name(result)} = {builder.bind(number)}")
    return True


register_emitter(ops.CONSTANT)(emit_constant)


@register_emitter(ops.SELECT)
def emit_select(select: Select, builder: CodeBuilder) -> bool:
    if not builder.is_unboxed(select.condition, select.result):
        return False
    condition, if_true, if_false, result = builder.get_names([*select.op.operands, select.result])
    return builder.emit_fast_path(f"{result} = {if_true} if {condition} else {if_false}")


@register_evaluator(ops.SELECT, elementwise=True)
def evaluate_select(select: Select, interpreter: Interpreter) -> Any:
    condition, if_true, if_false = interpreter.get_values(select.op.operands)
    if isinstance(select.condition.type, TensorType):
        interpreter.check_same_shapes(select.op.operands)
    elif not isinstance(if_true, Array) or (not condition.shape and not condition.has_poison):
        return if_true if condition.require_defined() else if_false
    elif isinstance(select.result.type, TensorType):
        return Array.create_poison(if_true.shape, get_codec(select.result.type))
    return select_elements(condition, if_true, if_false)


@cache
def get_elementwise_function(kind: OpDef[View], type: Type, arity: int = 2) -> ElementwiseFunction:
    """Return the elementwise function of `kind` without flags, for operands and a result with the elements of
    `type`.
    """
    codec = get_codec(type)
    kernel = partial(kind.kernel, get_kernel_domain(type))
    return ElementwiseFunction(
        kernel, [codec] * arity, codec, fast_paths.find_fast_path(kernel, [codec] * arity, codec)
    )


_NEUTRAL_ELEMENTS: Final[dict[OpDef[Binary], Callable[[int], float]]] = {
    ops.ADDF: lambda width: -0.0,
    ops.MULF: lambda width: 1.0,
    ops.MAXIMUMF: lambda width: -np.inf,
    ops.MINIMUMF: lambda width: np.inf,
    ops.MAXNUMF: lambda width: np.nan,
    ops.MINNUMF: lambda width: np.nan,
    ops.MULI: lambda width: 1,
    ops.ANDI: lambda width: -1,
    ops.MINUI: lambda width: -1,
    ops.MAXSI: ints.get_signed_min,
    ops.MINSI: ints.get_signed_max,
}


def get_neutral_element(kind: OpDef[Any], type: Type) -> Array:
    """Return the neutral element of `kind`, one of `ops.ATOMIC_COMBINERS`, for `type`."""
    return Array(
        get_codec(type).from_numbers(
            _NEUTRAL_ELEMENTS[kind](bit_width(type)) if kind in _NEUTRAL_ELEMENTS else 0
        )
    )
