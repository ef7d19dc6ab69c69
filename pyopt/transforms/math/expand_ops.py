"""Expanding math ops into arith ops and more basic math ops, for targets without a math library."""

import math
from collections.abc import Callable, Iterable
from typing import Any, Final

from pyopt.dialects.arith import build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.constant_folding import has_constants
from pyopt.dialects.arith.shapes import get_float_format
from pyopt.dialects.math import ops
from pyopt.ir.attributes import FloatAttr
from pyopt.ir.base import Type
from pyopt.ir.elements import get_scalar_or_splat_attr
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.types import I64, INDEX, IntegerType, bit_width, with_element
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter


class _Emitter:
    """Builds the expansion of `op`. Constants have the shape of its result."""

    def __init__(self, rw: Rewriter, op: Operation) -> None:
        self.rw = rw
        self.op = op
        self.type = op.result.type

    def __call__(self, kind: OpDef[View], *operands: Value) -> Value:
        """Build an op of `kind` whose result has the type of its last operand."""
        return self.rw.create(kind, operands, [operands[-1].type]).result

    def build_float(self, number: float) -> Value:
        bits = get_float_format(self.type).from_float(number)
        return self.rw.build_value(
            arith.CONSTANT, [self.type], value=get_scalar_or_splat_attr(bits, self.type)
        )

    def get_int_type(self) -> Type:
        return with_element(self.type, IntegerType.get(bit_width(self.type)))

    def build_int(self, number: int) -> Value:
        return build.constant(self.rw, number, self.get_int_type())

    def compare_floats(self, predicate: str, lhs: Value, rhs: Value) -> Value:
        return self.rw.build_value(arith.CMPF, predicate=predicate, lhs=lhs, rhs=rhs)

    def compare_ints(self, predicate: str, lhs: Value, rhs: Value) -> Value:
        return build.cmpi(self.rw, predicate, lhs, rhs)

    def cast(self, kind: OpDef[View], value: Value, type: Type) -> Value:
        return build.cast(self.rw, kind, value, type)

    def truncate(self, x: Value) -> Value:
        """Round `x` toward zero. The result is poison unless it fits in 64 bits."""
        integer = self.cast(arith.FPTOSI, x, with_element(self.type, I64))
        return self(ops.COPYSIGN, self.cast(arith.SITOFP, integer, self.type), x)


def _expand_sinh(emit: _Emitter, x: Value) -> Value:
    difference = emit(arith.SUBF, emit(ops.EXP, x), emit(ops.EXP, emit(arith.NEGF, x)))
    return emit(arith.MULF, difference, emit.build_float(0.5))


def _expand_cosh(emit: _Emitter, x: Value) -> Value:
    total = emit(arith.ADDF, emit(ops.EXP, x), emit(ops.EXP, emit(arith.NEGF, x)))
    return emit(arith.MULF, total, emit.build_float(0.5))


def _expand_tanh(emit: _Emitter, x: Value) -> Value:
    """sign(x) * (1 - e) / (1 + e), where e = exp(-2|x|) cannot overflow."""
    zero, one, minus_two = emit.build_float(0), emit.build_float(1), emit.build_float(-2)
    is_negative = emit.cast(arith.UITOFP, emit.compare_floats("olt", x, zero), emit.type)
    sign = emit(arith.ADDF, emit(arith.MULF, is_negative, minus_two), one)
    power = emit(ops.EXP, emit(arith.MULF, minus_two, emit(arith.MULF, sign, x)))
    quotient = emit(arith.DIVF, emit(arith.SUBF, one, power), emit(arith.ADDF, one, power))
    return emit(arith.MULF, sign, quotient)


def _expand_tan(emit: _Emitter, x: Value) -> Value:
    return emit(arith.DIVF, emit(ops.SIN, x), emit(ops.COS, x))


def _expand_inverse_hyperbolic(emit: _Emitter, x: Value) -> Value:
    """log(x + sqrt(x * x + 1)) for asinh, and likewise with -1 for acosh."""
    square = emit(ops.FMA, x, x, emit.build_float(1 if emit.op.kind is ops.ASINH else -1))
    return emit(ops.LOG, emit(arith.ADDF, x, emit(ops.SQRT, square)))


def _expand_atanh(emit: _Emitter, x: Value) -> Value:
    one = emit.build_float(1)
    quotient = emit(arith.DIVF, emit(arith.ADDF, x, one), emit(arith.ADDF, emit(arith.NEGF, x), one))
    return emit(arith.MULF, emit(ops.LOG, quotient), emit.build_float(0.5))


def _expand_exp2(emit: _Emitter, x: Value) -> Value:
    return emit(ops.EXP, emit(arith.MULF, x, emit.build_float(math.log(2))))


def _expand_rsqrt(emit: _Emitter, x: Value) -> Value:
    return emit(arith.DIVF, emit.build_float(1), emit(ops.SQRT, x))


def _expand_fma(emit: _Emitter, a: Value, b: Value, c: Value) -> Value:
    return emit(arith.ADDF, emit(arith.MULF, a, b), c)


def _expand_clamp(emit: _Emitter, x: Value, low: Value, high: Value) -> Value:
    fastmath = emit.op.get_attr("fastmath")
    bounded = emit.rw.build_value(arith.MINIMUMF, lhs=x, rhs=high, fastmath=fastmath)
    return emit.rw.build_value(arith.MAXIMUMF, lhs=bounded, rhs=low, fastmath=fastmath)


def _expand_ceil(emit: _Emitter, x: Value) -> Value:
    """A NaN, and a number too large to have a fraction, is its own ceiling."""
    truncated = emit.truncate(x)
    incremented = emit(arith.ADDF, truncated, emit.build_float(1))
    rounded = emit(arith.SELECT, emit.compare_floats("ogt", x, truncated), incremented, truncated)
    limit = emit.build_float(2.0 ** (get_float_format(emit.type).precision - 1))
    return emit(arith.SELECT, emit.compare_floats("olt", emit(ops.ABSF, x), limit), rounded, x)


def _expand_round(emit: _Emitter, x: Value) -> Value:
    """Add the largest f32 below 0.5, since adding 0.5 would round that very number up to 1."""
    half = emit.build_float(0.5 - 2.0**-25)
    fraction_bits, bias, exponent_mask = emit.build_int(23), emit.build_int(127), emit.build_int(255)
    rounded = emit.truncate(emit(arith.ADDF, x, emit(ops.COPYSIGN, half, x)))
    bits = emit.cast(arith.BITCAST, x, emit.get_int_type())
    exponent = emit(arith.SUBI, emit(arith.ANDI, emit(arith.SHRUI, bits, fraction_bits), exponent_mask), bias)
    return emit(arith.SELECT, emit.compare_ints("sge", exponent, fraction_bits), x, rounded)


def _expand_roundeven(emit: _Emitter, x: Value) -> Value:
    """Round away from zero, then step back toward zero if `x` is a tie and the result is odd."""
    width, fraction_width = bit_width(emit.type), get_float_format(emit.type).precision - 1
    exponent_limit = (1 << (width - fraction_width - 1)) - 1
    float_one = emit.build_float(1)
    zero, one, minus_one, fraction_bits, max_shift, bias, half_bit, fraction_mask, exponent_mask = [
        emit.build_int(number)
        for number in (0, 1, -1, fraction_width, width - 1, exponent_limit >> 1)
        + (1 << (fraction_width - 1), (1 << fraction_width) - 1, exponent_limit)
    ]

    def build_exponent(bits: Value) -> Value:
        return emit(arith.SUBI, emit(arith.ANDI, emit(arith.SHRUI, bits, fraction_bits), exponent_mask), bias)

    def build_shift(mask: Value, amount: Value) -> Value:
        return emit(arith.SHRUI, mask, emit(arith.MINSI, emit(arith.MAXSI, amount, zero), max_shift))

    bits = emit.cast(arith.BITCAST, x, emit.get_int_type())
    rounded = emit(ops.ROUND, x)
    rounded_bits = emit.cast(arith.BITCAST, rounded, emit.get_int_type())
    exponent, rounded_exponent = build_exponent(bits), build_exponent(rounded_bits)
    is_one = emit.compare_ints("eq", rounded_exponent, zero)
    low_bits = emit(
        arith.ANDI, rounded_bits, build_shift(fraction_mask, emit(arith.SUBI, rounded_exponent, one))
    )
    is_odd = emit(arith.ORI, emit.compare_ints("ne", low_bits, zero), is_one)
    tie = emit(
        arith.SELECT, emit.compare_ints("eq", exponent, minus_one), zero, build_shift(half_bit, exponent)
    )
    is_tie = emit.compare_ints("eq", emit(arith.ANDI, bits, build_shift(fraction_mask, exponent)), tie)
    is_at_least_half = emit.compare_ints("sge", exponent, minus_one)
    has_fraction = emit.compare_ints("slt", exponent, fraction_bits)
    is_tie = emit(arith.ANDI, emit(arith.ANDI, is_tie, has_fraction), is_at_least_half)
    stepped = emit(arith.SUBF, rounded, emit(ops.COPYSIGN, float_one, x))
    return emit(ops.COPYSIGN, emit(arith.SELECT, emit(arith.ANDI, is_odd, is_tie), stepped, rounded), x)


def _expand_ctlz(emit: _Emitter, x: Value) -> Value:
    """A binary search for the highest set bit."""
    width = bit_width(emit.type)
    shifted, count = x, emit.build_int(0)
    for level in reversed(range((width - 1).bit_length())):
        step = emit.build_int(1 << level)
        is_clear = emit.compare_ints("ule", shifted, emit.build_int((1 << (width - (1 << level))) - 1))
        increased = emit(arith.ADDI, count, step)
        shifted = emit(arith.SELECT, is_clear, emit(arith.SHLI, shifted, step), shifted)
        count = emit(arith.SELECT, is_clear, increased, count)
    is_zero = emit.compare_ints("eq", x, emit.build_int(0))
    return emit(arith.SELECT, is_zero, emit.build_int(width), count)


def _get_float_constant(value: Value) -> float | None:
    attr = value.constant
    scalar = attr if attr is None or isinstance(attr, FloatAttr) else attr.get_splat_value()
    return scalar.value if isinstance(scalar, FloatAttr) else None


def _build_power(emit: _Emitter, base: Value, exponent: Value, is_odd: Value) -> Value:
    """Build `base ** exponent` from the magnitude of `base`, as if `exponent` were an integer."""
    one, magnitude = emit.build_float(1), emit(ops.ABSF, base)
    power = emit(ops.EXP, emit(arith.MULF, exponent, emit(ops.LOG, magnitude)))
    is_zero_exponent = emit.compare_floats("oeq", exponent, emit.build_float(0))
    is_one = emit(arith.ORI, is_zero_exponent, emit.compare_floats("oeq", magnitude, one))
    power = emit(arith.SELECT, is_one, one, power)
    return emit(arith.SELECT, is_odd, emit(ops.COPYSIGN, power, base), power)


def _expand_powf(emit: _Emitter, base: Value, exponent: Value) -> Value:
    match _get_float_constant(exponent):
        case 0.0:
            return emit.build_float(1)
        case 1.0:
            return base
        case -1.0:
            return emit(arith.DIVF, emit.build_float(1), base)
        case 0.5:
            return emit(ops.SQRT, base)
        case -0.5:
            return emit(ops.RSQRT, base)
        case 2.0:
            return emit(arith.MULF, base, base)
        case -2.0:
            return emit(arith.DIVF, emit.build_float(1), emit(arith.MULF, base, base))
        case 3.0:
            return emit(arith.MULF, emit(arith.MULF, base, base), base)
    known_base = _get_float_constant(base)
    if known_base is not None and 0 < known_base < math.inf and known_base != 1:
        return emit(ops.EXP, emit(arith.MULF, exponent, emit(ops.LOG, base)))
    half = emit(arith.MULF, exponent, emit.build_float(0.5))
    is_integer = emit.compare_floats("oeq", emit(ops.FLOOR, exponent), exponent)
    is_odd = emit(arith.ANDI, is_integer, emit.compare_floats("one", emit(ops.FLOOR, half), half))
    power = _build_power(emit, base, exponent, is_odd)
    is_nonnegative = emit.compare_floats("uge", base, emit.build_float(0))
    is_infinite = emit.compare_floats("oeq", base, emit.build_float(-math.inf))
    is_real = emit(arith.ORI, emit(arith.ORI, is_integer, is_nonnegative), is_infinite)
    return emit(arith.SELECT, is_real, power, emit.build_float(math.nan))


def _expand_fpowi(emit: _Emitter, base: Value, exponent: Value) -> Value:
    count = exponent.as_int
    if count is None:
        if exponent.type.get_element_type_or_self() is INDEX:
            exponent = emit.cast(arith.INDEX_CAST, exponent, with_element(exponent.type, I64))
        one = build.constant(emit.rw, 1, exponent.type)
        is_odd = emit.compare_ints("eq", emit(arith.ANDI, exponent, one), one)
        return _build_power(emit, base, emit.cast(arith.SITOFP, exponent, emit.type), is_odd)
    power = one = emit.build_float(1)
    for bit in reversed(f"{abs(count):b}"):
        if bit == "1":
            power = emit(arith.MULF, base, power)
        base = emit(arith.MULF, base, base)
    return emit(arith.DIVF, one, power) if count < 0 else power


_EXPANSIONS: Final[dict[OpDef[View], Callable[..., Value]]] = {
    ops.ACOSH: _expand_inverse_hyperbolic,
    ops.ASINH: _expand_inverse_hyperbolic,
    ops.ATANH: _expand_atanh,
    ops.CEIL: _expand_ceil,
    ops.CLAMPF: _expand_clamp,
    ops.COSH: _expand_cosh,
    ops.CTLZ: _expand_ctlz,
    ops.EXP2: _expand_exp2,
    ops.FMA: _expand_fma,
    ops.FPOWI: _expand_fpowi,
    ops.POWF: _expand_powf,
    ops.ROUND: _expand_round,
    ops.ROUNDEVEN: _expand_roundeven,
    ops.RSQRT: _expand_rsqrt,
    ops.SINH: _expand_sinh,
    ops.TAN: _expand_tan,
    ops.TANH: _expand_tanh,
}
_EXPANSIONS_WITHOUT_CONSTANTS: Final = (ops.CLAMPF, ops.FMA, ops.TAN)
_ELEMENT_TYPES: Final[dict[OpDef[View], tuple[str, ...]]] = {
    ops.ROUND: ("f32",),
    ops.ROUNDEVEN: ("f16", "bf16", "f32", "f64", "f128"),
}


def _get_failure_reason(op: Operation) -> str:
    type = op.result.type
    element = type.get_element_type_or_self()
    if op.kind not in _EXPANSIONS_WITHOUT_CONSTANTS and not has_constants(type):
        return f"the expansion needs constants, and '{type}' has a dynamic shape"
    is_supported = op.kind not in _ELEMENT_TYPES or str(element) in _ELEMENT_TYPES[op.kind]
    if not is_supported or element is INDEX or (op.kind is ops.CEIL and bit_width(type) > 64):
        return f"the expansion does not support '{element}'"
    return ""


def expand_math_op(view: Any, rw: Rewriter) -> bool:
    op: Operation = view.op
    if reason := _get_failure_reason(op):
        return rw.notify_match_failure(op, f"did not expand '{op.name}': {reason}")
    rw.replace(op, _EXPANSIONS[op.kind](_Emitter(rw, op), *op.operands))
    return True


def create_expansion_patterns(mnemonics: Iterable[str] = ()) -> PatternSet:
    """Return the patterns that expand the ops with the given `mnemonics`, such as "tanh"; by default all."""
    selected = set(mnemonics)
    patterns = PatternSet()
    patterns.on(*[kind for kind in _EXPANSIONS if not selected or kind.short_name in selected])(
        expand_math_op
    )
    return patterns
