"""The code that applies a scalar kernel, or evaluates an affine expression, on unboxed values.

A kernel that is one Python operator is inlined, and then matches the kernel except in the sign and payload of
a NaN. Any other kernel is called.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from pyopt.interp.codecs import FloatCodec, get_codec
from pyopt.interp.compiler import INLINE_OPS_PER_STEP, CodeBuilder, format_tuple
from pyopt.interp.indexing import check_index, evaluate_affine_expr
from pyopt.interp.rounding import ErrorModel, compute_rounding_error
from pyopt.interp.scalars import is_python_float
from pyopt.ir.affine.expr import ADD, CEIL_DIV, CONSTANT, DIM, FLOOR_DIV, MOD, MUL, SYMBOL, AffineExpr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.types import F32, FloatType, bit_width
from pyopt.ir.values import Value
from pyopt.scalar import casts, comparisons, floats, ints
from pyopt.scalar.comparisons import EQUAL, GREATER, LESS

type _Kernel = Callable[..., int]

_WRAPPING_OPERATORS: Final[dict[_Kernel, str]] = {
    ints.compute_add: "{} + {}",
    ints.compute_sub: "{} - {}",
    ints.compute_mul: "{} * {}",
}
_EXACT_OPERATORS: Final[dict[_Kernel, str]] = {
    ints.compute_and: "{} & {}",
    ints.compute_or: "{} | {}",
    ints.compute_xor: "{} ^ {}",
    ints.compute_max_signed: "max({}, {})",
    ints.compute_min_signed: "min({}, {})",
}
_FLOAT_OPERATORS: Final[dict[_Kernel, str]] = {
    floats.compute_add: "{} + {}",
    floats.compute_sub: "{} - {}",
    floats.compute_mul: "{} * {}",
    floats.compute_div: "{} / {}",
    floats.compute_neg: "-{}",
    floats.compute_abs: "abs({})",
    casts.resize_float: "float({})",
}
_ORDERINGS: Final = {
    EQUAL: "{0} == {1}",
    LESS: "{0} < {1}",
    GREATER: "{0} > {1}",
    LESS | EQUAL: "{0} <= {1}",
    GREATER | EQUAL: "{0} >= {1}",
    LESS | GREATER: "{0} < {1} or {0} > {1}",
}
_AFFINE_OPERATORS: Final = {
    ADD: "({} + {})",
    MUL: "({} * {})",
    MOD: "({} % {})",
    FLOOR_DIV: "({} // {})",
    CEIL_DIV: "(-(-{} // {}))",
}
_MAX_INLINE_SUBEXPRESSIONS: Final = 48  # Python limits the nesting of parentheses
_INTEGER_KERNEL_COST: Final = 4


def _format_integer_result(expression: str, width: int, overflow_is_poison: bool) -> str:
    half = 1 << (width - 1)
    overflow = "POISON" if overflow_is_poison else f"(k + {half:#x} & {2 * half - 1:#x}) - {half:#x}"
    return f"k if {-half:#x} <= (k := {expression}) < {half:#x} else {overflow}"


def _find_template(kernel: partial[int], operand: Value, result: Value) -> str | None:
    """Return the expression for `kernel`, before any rounding to f32, with a field for each operand."""
    function, relations = kernel.func, 0
    if function is comparisons.compare_ints and not comparisons.is_unsigned(kernel.args[0]):
        relations = comparisons.INT_RELATIONS[kernel.args[0]]
    elif function is comparisons.compare_floats and is_python_float(operand.type):
        relations = comparisons.FLOAT_RELATIONS[kernel.args[0]]
    if relations in _ORDERINGS:
        return f"-1 if {_ORDERINGS[relations]} else 0"
    if function is casts.resize_signed and kernel.args[0] <= kernel.args[1]:
        return "{}"
    if function in _WRAPPING_OPERATORS or function is casts.resize_signed:
        return _format_integer_result(_WRAPPING_OPERATORS.get(function, "{}"), bit_width(result.type), False)
    if not is_python_float(result.type):
        return _EXACT_OPERATORS.get(function)
    if function is casts.convert_signed_to_float:
        return "float({})" if kernel.args[0] <= 32 else None
    is_default_rounding = kernel.keywords.get("mode", casts.TO_NEAREST_EVEN) == casts.TO_NEAREST_EVEN
    return _FLOAT_OPERATORS.get(function) if is_python_float(operand.type) and is_default_rounding else None


def format_kernel_call(
    builder: CodeBuilder, kernel: _Kernel, operands: Sequence[Value], result: Value
) -> str:
    """Return a statement that assigns `kernel` of `operands` to `result`."""
    names, target = builder.get_names(operands), builder.get_name(result)
    template = _find_template(kernel, operands[0], result) if isinstance(kernel, partial) else None
    if template is not None and result.type is F32:
        return f"single[0] = {template.format(*names)}; {target} = single[0]"
    if template is not None:
        return f"{target} = {template.format(*names)}"

    def convert(value: Value, method: str, expression: str) -> str:
        if isinstance(value.type, FloatType) and is_python_float(value.type):
            return f"{builder.bind(value.type.format)}.{method}({expression})"
        return f"int({expression})"  # rejects poison, which a kernel might not look at

    has_floats = any(isinstance(value.type, FloatType) for value in [*operands, result])
    builder.cost += INLINE_OPS_PER_STEP if has_floats else _INTEGER_KERNEL_COST
    arguments = [convert(operand, "from_float", name) for operand, name in zip(operands, names)]
    return f"{target} = {convert(result, 'to_float', builder.bind(kernel) + format_tuple(arguments))}"


def format_bounded_operator(
    builder: CodeBuilder, kernel: _Kernel, operands: Sequence[Value], result: Value
) -> list[str] | None:
    """Return statements for the float `kernel` in a run that tracks rounding errors, or None."""
    codec = get_codec(result.type)
    model = ErrorModel(kernel, [codec] * len(operands), codec)
    if model.rule is None or not isinstance(kernel, partial) or kernel.func not in _FLOAT_OPERATORS:
        return None
    assert isinstance(codec, FloatCodec)
    builder.cost += INLINE_OPS_PER_STEP // 2
    lhs, rhs = builder.get_names(operands)
    smallest = compute_rounding_error(codec, 0.0)
    roundoff = compute_rounding_error(codec, 1.0) - smallest
    number = _FLOAT_OPERATORS[kernel.func].format("x", "y")
    propagated = f"{builder.bind(model.rule)}((abs(x), abs(y)), (dx, dy))"
    return [
        f"x, dx = {lhs}; y, dy = {rhs}",
        f"single[0] = {number}; k = single[0]" if result.type is F32 else f"k = {number}",
        f"dk = {roundoff!r} * abs(k) + {smallest!r} + {propagated}",
        f"is_bounded = dk == dk and interpreter.min_precision <= {codec.format.precision}",
        f"{builder.get_name(result)} = k, dk if is_bounded else 0.0",
    ]


def format_no_signed_wrap(
    builder: CodeBuilder, kernel: _Kernel, operands: Sequence[Value], result: Value
) -> str | None:
    """Return the inline statement for `kernel` under the flag `nsw`, or None if there is none."""
    template = _WRAPPING_OPERATORS.get(kernel.func) if isinstance(kernel, partial) else None
    if template is None:
        return None
    expression = template.format(*builder.get_names(operands))
    return f"{builder.get_name(result)} = {_format_integer_result(expression, bit_width(result.type), True)}"


def format_finiteness_check(builder: CodeBuilder, values: Sequence[Value]) -> str:
    """Return a statement that raises if any of the Python floats `values` is infinite or NaN."""
    return f"if not {builder.bind(math.isfinite)}({' + '.join(builder.get_names(values))}): raise ValueError"


def format_affine_map(
    builder: CodeBuilder, map: AffineMap, operands: Sequence[Value], checks_overflow: bool = True
) -> list[str]:
    """Return an expression for each result of `map`. A result that is bounds-checked needs no other check."""
    names = builder.get_names(operands)
    dims, symbols = names[: map.num_dims], names[map.num_dims :]

    def format_expr(expr: AffineExpr, is_checked: bool) -> str:
        if expr.kind == CONSTANT:
            return f"({expr.value})"
        if expr.kind in (DIM, SYMBOL):
            return (dims if expr.kind == DIM else symbols)[expr.value]
        is_division = expr.kind not in (ADD, MUL)
        if is_division and not (expr.rhs.is_constant and expr.rhs.value > 0):
            return format_evaluation(expr)
        builder.cost += 1
        text = _AFFINE_OPERATORS[expr.kind].format(
            format_expr(expr.lhs, is_division), format_expr(expr.rhs, False)
        )
        return builder.bind(check_index) + text if is_checked and not is_division else text

    def format_evaluation(expr: AffineExpr) -> str:
        builder.cost += _INTEGER_KERNEL_COST * len(expr.list_subexpressions())
        arguments = [builder.bind(expr), format_tuple(dims), format_tuple(symbols)]
        return builder.bind(evaluate_affine_expr) + format_tuple(arguments)

    return [
        format_evaluation(expr)
        if len(expr.list_subexpressions()) > _MAX_INLINE_SUBEXPRESSIONS
        else format_expr(expr, checks_overflow)
        for expr in map.results
    ]
