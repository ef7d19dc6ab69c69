"""What each elementwise tosa op computes on one element."""

from collections.abc import Callable
from typing import Any, Final

from pyopt.conversion.tosa_common.builders import ScalarBuilder
from pyopt.conversion.tosa_common.types import convert_to_signless
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.expressions import Term
from pyopt.dialects.builtin.ops import UNREALIZED_CONVERSION_CAST
from pyopt.dialects.math import ops as math
from pyopt.dialects.quant.types import get_integer_range
from pyopt.dialects.tosa import ops, views
from pyopt.dialects.tosa.utils import get_element, get_splat, get_zero_point, ignores_nan, is_unsigned
from pyopt.dialects.utils.constants import build_constant
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.opdef import OpDef
from pyopt.ir.types import F32, I1, I8, I32, I64, FloatType, IntegerType, bit_width
from pyopt.ir.view import View
from pyopt.rewrite.match_failure import MatchFailure

type ScalarFunction = Callable[..., Term]
"""`(builder, op, *elements)` -> the result element."""

type _OptionalKind = OpDef[Any] | None

# The op for floats, for signless integers and for unsigned integers.
_ONE_TO_ONE: Final[dict[OpDef[View], tuple[_OptionalKind, _OptionalKind, _OptionalKind]]] = {
    ops.ADD: (arith.ADDF, arith.ADDI, arith.ADDI),
    ops.SUB: (arith.SUBF, arith.SUBI, arith.SUBI),
    ops.MAXIMUM: (arith.MAXIMUMF, arith.MAXSI, arith.MAXUI),
    ops.MINIMUM: (arith.MINIMUMF, arith.MINSI, arith.MINUI),
    ops.INTDIV: (None, arith.DIVSI, None),
    ops.BITWISE_AND: (None, arith.ANDI, arith.ANDI),
    ops.BITWISE_OR: (None, arith.ORI, arith.ORI),
    ops.BITWISE_XOR: (None, arith.XORI, arith.XORI),
    ops.LOGICAL_AND: (None, arith.ANDI, None),
    ops.LOGICAL_OR: (None, arith.ORI, None),
    ops.LOGICAL_XOR: (None, arith.XORI, None),
    ops.LOGICAL_LEFT_SHIFT: (None, arith.SHLI, arith.SHLI),
    ops.LOGICAL_RIGHT_SHIFT: (None, arith.SHRUI, arith.SHRUI),
    ops.ARITHMETIC_RIGHT_SHIFT: (None, arith.SHRSI, None),
    ops.CLZ: (None, math.CTLZ, math.CTLZ),
    ops.POW: (math.POWF, None, None),
    ops.RSQRT: (math.RSQRT, None, None),
    ops.LOG: (math.LOG, None, None),
    ops.EXP: (math.EXP, None, None),
    ops.SIN: (math.SIN, None, None),
    ops.COS: (math.COS, None, None),
    ops.TANH: (math.TANH, None, None),
    ops.ERF: (math.ERF, None, None),
    ops.CEIL: (math.CEIL, None, None),
    ops.FLOOR: (math.FLOOR, None, None),
}
# The predicate for floats, for signless integers and for unsigned integers.
_PREDICATES: Final[dict[OpDef[View], tuple[str, str, str]]] = {
    ops.EQUAL: ("oeq", "eq", "eq"),
    ops.GREATER: ("ogt", "sgt", "ugt"),
    ops.GREATER_EQUAL: ("oge", "sge", "uge"),
}


def _select_by_type[T](op: View, choices: tuple[T, T, T]) -> T:
    element = get_element(op.op.operands[0])
    return choices[0 if isinstance(element, FloatType) else 2 if is_unsigned(element) else 1]


def _require_float(term: Term, expected: bool = True) -> None:
    if term.is_float != expected:
        raise MatchFailure(f"the op is not defined on '{term.value.type}'")


def _build_one_to_one(b: ScalarBuilder, op: View, *operands: Term) -> Term:
    kind = _select_by_type(op, _ONE_TO_ONE[op.op.kind])
    if kind is None:
        raise MatchFailure(f"the op is not defined on '{get_element(op.op.operands[0])}'")
    return b.apply(kind, *operands)


def _build_comparison(b: ScalarBuilder, op: View, lhs: Term, rhs: Term) -> Term:
    return lhs.compare(_select_by_type(op, _PREDICATES[op.op.kind]), rhs)


def _build_extremum(b: ScalarBuilder, op: View, lhs: Term, rhs: Term) -> Term:
    result = _build_one_to_one(b, op, lhs, rhs)
    if not ignores_nan(op.op):
        return result
    is_lhs_nan, is_rhs_nan = lhs.compare("uno", lhs), rhs.compare("uno", rhs)
    return is_rhs_nan.select(lhs, is_lhs_nan.select(rhs, result))


def _build_abs(b: ScalarBuilder, op: views.Unary, x: Term) -> Term:
    if x.is_float:
        return x.apply(math.ABSF)
    return (
        x if is_unsigned(get_element(op.input)) else x.apply(arith.MAXSI, b.create_int(0, x.value.type) - x)
    )


def _build_not(b: ScalarBuilder, op: View, x: Term) -> Term:
    _require_float(x, False)
    return x ^ b.create_int(-1, x.value.type)


def _build_reciprocal(b: ScalarBuilder, op: View, x: Term) -> Term:
    _require_float(x)
    return b.create_float(1, x.value.type) / x


def _build_sigmoid(b: ScalarBuilder, op: View, x: Term) -> Term:
    _require_float(x)
    one = b.create_float(1, x.value.type)
    return one / ((-x).apply(math.EXP) + one)


def _build_select(b: ScalarBuilder, op: View, condition: Term, on_true: Term, on_false: Term) -> Term:
    return condition.select(on_true, on_false)


def _build_right_shift(b: ScalarBuilder, op: views.ArithmeticRightShift, x: Term, amount: Term) -> Term:
    result = _build_one_to_one(b, op, x, amount)
    if not op.round.value:
        return result
    one, zero = b.create_int(1, x.value.type), b.create_int(0, x.value.type)
    false, true = b.create_int(0, I1), b.create_int(1, I1)
    is_shifted = amount.compare("sgt", zero)
    last_dropped_bit = b.resize(x.apply(arith.SHRSI, amount - one), I1) & true
    return result + b.resize(is_shifted.select(last_dropped_bit, false), x.value.type, True)


def _build_mul(b: ScalarBuilder, op: views.Mul, lhs: Term, rhs: Term, shift: Term | None = None) -> Term:
    if lhs.is_float:
        return lhs * rhs
    type, unsigned = convert_to_signless(get_element(op.output)), is_unsigned(get_element(op.lhs))
    if shift is None and (amount := get_splat(op.shift)):
        shift = b.create_int(amount, I8)
    if shift is None:
        return b.resize(lhs, type, unsigned) * b.resize(rhs, type, unsigned)
    if bit_width(type) > 32:
        raise MatchFailure(f"a shift is not defined on '{type}'")
    return b.resize(
        b.create_apply_scale(b.resize(lhs, I32, unsigned), b.resize(rhs, I32, unsigned), shift), type
    )


def _build_negate(b: ScalarBuilder, op: views.Negate, x: Term, *zero_points: Term) -> Term:
    """Build `input_zp + output_zp - x` in a type that is wide enough, and saturate it."""
    if x.is_float:
        return -x
    width, unsigned = bit_width(x.value.type), is_unsigned(get_element(op.input))
    if zero_points:
        offset = b.resize(zero_points[0], I64, unsigned) + b.resize(zero_points[1], I64, unsigned)
    else:
        total = (get_zero_point(op.input_zp) or 0) + (get_zero_point(op.output_zp) or 0)
        magnitude = get_integer_range(width, not unsigned)[1] + abs(total) + 1
        wide_width = next((bits for bits in (16, 32) if magnitude < 1 << bits - 1), max(width, 64))
        offset = b.create_int(total, IntegerType.get(wide_width))
    return b.saturate_integer(offset - b.resize(x, offset.value.type, unsigned), width, unsigned)


def _build_clamp(b: ScalarBuilder, op: views.Clamp, x: Term) -> Term:
    low, high = [
        b.create_int(bound.value, x.value.type)
        if isinstance(bound, IntegerAttr)
        else b.wrap(build_constant(b.rw, bound))
        for bound in (op.min_val, op.max_val)
    ]
    result = b.clamp(x, low, high, x.value.type is I1 or is_unsigned(get_element(op.input)))
    return x.compare("uno", x).select(low, result) if ignores_nan(op.op) else result


def _build_float_to_integer(b: ScalarBuilder, x: Term, source: FloatType, target: IntegerType) -> Term:
    """Round `x` to the nearest integer, ties to even, and saturate it."""
    unsigned, type = is_unsigned(target), convert_to_signless(target)
    least, greatest = get_integer_range(target.width, not unsigned)
    convert, format = arith.FPTOUI if unsigned else arith.FPTOSI, source.format
    rounded = x.apply(math.ROUNDEVEN)
    if format.to_float(format.max_magnitude) <= greatest:  # only infinities exceed the greatest integer
        result = (rounded.apply(arith.MAXIMUMF, b.create_float(0, source)) if unsigned else rounded).cast(
            convert, type
        )
        infinities = [
            b.create_float_bits(format.get_infinity(negative), source) for negative in (False, True)
        ]
        overflows, underflows = [rounded.compare("ueq", infinity) for infinity in infinities]
        low, high = b.create_int(least, type), b.create_int(greatest, type)
        return underflows.select(low, overflows.select(high, result))
    low = b.create_float(least, source)
    if format.precision >= greatest.bit_length():
        return b.clamp(rounded, low, b.create_float(greatest, source)).cast(convert, type)
    limit, high = b.create_float(greatest + 1, source), b.create_int(greatest, type)
    result = rounded.apply(arith.MAXIMUMF, low).cast(convert, type)
    return rounded.compare("uge", limit).select(high, result)


def _build_cast(b: ScalarBuilder, op: views.Unary, x: Term) -> Term:
    source, target = get_element(op.input), get_element(op.output)
    if source is target:
        return x
    if target is I1:
        return x.compare("une" if x.is_float else "ne", b.create_int(0, x.value.type))
    if isinstance(source, FloatType):
        if isinstance(target, IntegerType):
            return _build_float_to_integer(b, x, source, target)
        return b.resize(b.resize(x, F32) if bit_width(target) == source.width else x, target)
    unsigned = source is I1 or is_unsigned(source)
    if not isinstance(target, FloatType):
        return b.resize(x, convert_to_signless(target), unsigned)
    if is_unsigned(source):
        x = x.apply(UNREALIZED_CONVERSION_CAST)
    return x.cast(arith.UITOFP if unsigned else arith.SITOFP, target)


SCALAR_FUNCTIONS: Final[dict[OpDef[View], ScalarFunction]] = {
    **dict.fromkeys(_ONE_TO_ONE, _build_one_to_one),
    **dict.fromkeys(_PREDICATES, _build_comparison),
    ops.MAXIMUM: _build_extremum,
    ops.MINIMUM: _build_extremum,
    ops.ARITHMETIC_RIGHT_SHIFT: _build_right_shift,
    ops.ABS: _build_abs,
    ops.BITWISE_NOT: _build_not,
    ops.LOGICAL_NOT: _build_not,
    ops.RECIPROCAL: _build_reciprocal,
    ops.SIGMOID: _build_sigmoid,
    ops.SELECT: _build_select,
    ops.MUL: _build_mul,
    ops.NEGATE: _build_negate,
    ops.CLAMP: _build_clamp,
    ops.CAST: _build_cast,
}
