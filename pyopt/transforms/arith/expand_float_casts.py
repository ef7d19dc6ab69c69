"""Expansion of casts from and to bf16, f8E8M0FNU and f4E2M1FN to integer ops on the bits of an f32."""

from collections.abc import Callable
from typing import Final

from pyopt.dialects.arith import ops, views
from pyopt.dialects.arith.expressions import ExpressionBuilder, Term
from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.types import BF16, F32, I8, I16, I32, FloatType, IntegerType, bit_width, with_element
from pyopt.ir.values import Value
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

F8E8M0: Final = FloatType.get("f8E8M0FNU")
F4E2M1: Final = FloatType.get("f4E2M1FN")

_I4: Final = IntegerType.get(4)
_F32_FRACTION_WIDTH: Final = 23
_F4E2M1_MIDPOINTS: Final = (0.25, 0.75, 1.25, 1.75, 2.5, 3.5, 5.0)  # between consecutive values


def _extend_bf16(builder: ExpressionBuilder, source: Term) -> Term:
    bits = source.cast(ops.BITCAST, I16).cast(ops.EXTUI, I32)
    return (bits << builder.create_int(16)).cast(ops.BITCAST, F32)


def _truncate_to_bf16(builder: ExpressionBuilder, source: Term) -> Term:
    """Round to nearest even by adding half of the last kept bit, less one if that bit is clear."""
    is_nan = source.compare("une", source)
    almost_half, quiet_nan = builder.create_int(0x7FFF), builder.create_int(0x7FC0, I16)
    shift, one = builder.create_int(16), builder.create_int(1)
    bits = source.cast(ops.BITCAST, I32)
    rounded = (bits + ((bits >> shift & one) + almost_half)) >> shift
    return is_nan.select(quiet_nan, rounded.cast(ops.TRUNCI, I16)).cast(ops.BITCAST, BF16)


def _extend_f8e8m0(builder: ExpressionBuilder, source: Term) -> Term:
    bits = source.cast(ops.BITCAST, I8)
    narrow_nan, wide_nan = builder.create_int(-1, I8), builder.create_int(-1)
    shift = builder.create_int(_F32_FRACTION_WIDTH)
    exponent = bits.cast(ops.EXTUI, I32) << shift
    subnormal = builder.create_int(1 << _F32_FRACTION_WIDTH - 1)  # 2**-127, which the bits 0 encode
    exponent = exponent.compare("ult", subnormal).select(subnormal, exponent)
    return bits.compare("eq", narrow_nan).select(wide_nan, exponent).cast(ops.BITCAST, F32)


def _truncate_to_f8e8m0(builder: ExpressionBuilder, source: Term) -> Term:
    exponent = source.cast(ops.BITCAST, I32) >> builder.create_int(_F32_FRACTION_WIDTH)
    return exponent.cast(ops.TRUNCI, I8).cast(ops.BITCAST, F8E8M0)


def _extend_f4e2m1(builder: ExpressionBuilder, source: Term) -> Term:
    """Add three fields: the low exponent bit with the fraction, the high exponent bits, and the sign."""
    bits = source.cast(ops.BITCAST, _I4)
    zero, one, two, four, seven = [builder.create_int(number, _I4) for number in (0, 1, 2, 4, 7)]
    magnitude = bits & seven
    shift = builder.create_int(20)
    low_bits = magnitude << two
    low_field = magnitude.compare("eq", one).select(zero, low_bits).cast(ops.EXTUI, I32) << shift
    wide_zero, large, small = [builder.create_int(number) for number in (0, 0x40000000, 0x3F000000)]
    exponent = magnitude.compare("uge", four).select(large, small)
    exponent = magnitude.compare("eq", zero).select(wide_zero, exponent)
    sign_bit, narrow_sign_bit = builder.create_int(-(1 << 31)), builder.create_int(-8, _I4)
    sign = bits.compare("uge", narrow_sign_bit).select(sign_bit, wide_zero)
    return (low_field + exponent + sign).cast(ops.BITCAST, F32)


def _truncate_to_f4e2m1(builder: ExpressionBuilder, source: Term) -> Term:
    """Select the encoding by the midpoints that the magnitude exceeds. A tie goes to the even encoding."""
    element = source.value.type.get_element_type_or_self()
    integer = IntegerType.get(bit_width(element))
    bits = source.cast(ops.BITCAST, integer)
    magnitude = (bits & builder.create_int((1 << integer.width - 1) - 1, integer)).cast(ops.BITCAST, element)
    encoding = builder.create_int(0, _I4)
    for upper, midpoint in enumerate(_F4E2M1_MIDPOINTS, 1):
        rounds_up = magnitude.compare("ogt" if upper % 2 else "oge", builder.create_float(midpoint, element))
        encoding = rounds_up.select(builder.create_int(upper, _I4), encoding)
    is_negative = bits.compare("slt", builder.create_int(0, integer))
    return is_negative.select(encoding | builder.create_int(-8, _I4), encoding).cast(ops.BITCAST, F4E2M1)


type _Expansion = Callable[[ExpressionBuilder, Term], Term]

_EXTENSIONS: Final[dict[Type, _Expansion]] = {
    BF16: _extend_bf16,
    F8E8M0: _extend_f8e8m0,
    F4E2M1: _extend_f4e2m1,
}
_TRUNCATIONS: Final[dict[Type, _Expansion]] = {
    BF16: _truncate_to_bf16,
    F8E8M0: _truncate_to_f8e8m0,
    F4E2M1: _truncate_to_f4e2m1,
}


def _get_element_types(cast: Operation) -> tuple[Type, Type]:
    """Return the narrow and the wide element type of `cast`."""
    source, result = (
        cast.operands[0].type.get_element_type_or_self(),
        cast.result.type.get_element_type_or_self(),
    )
    return (source, result) if cast.kind is ops.EXTF else (result, source)


def _resize_float(rw: Rewriter, cast: views.FloatCast, value: Value, element: Type) -> Value:
    """Convert `value` to `element`, as a step in the expansion of `cast`."""
    if value.type.get_element_type_or_self() is element:
        return value
    kind = ops.EXTF if bit_width(value.type) < bit_width(element) else ops.TRUNCF
    flags = cast.fastmath if _get_element_types(cast.op)[0] is F8E8M0 else None
    return rw.build_value(kind, [with_element(value.type, element)], source=value, fastmath=flags)


def expand_float_cast(cast: views.FloatCast, rw: Rewriter) -> bool:
    narrow, wide = _get_element_types(cast.op)
    builder = ExpressionBuilder(rw, with_element(cast.result.type, I32))
    if not isinstance(cast, views.TruncF):
        extended = _EXTENSIONS[narrow](builder, builder.wrap(cast.source))
        rw.replace(cast, _resize_float(rw, cast, extended.value, wide))
        return True
    if cast.roundingmode is not None:
        return rw.notify_match_failure(cast, "only the default rounding mode is expanded")
    is_direct = narrow is F4E2M1 and bit_width(wide) > 32  # rounding to f32 first would round twice
    source = builder.wrap(cast.source if is_direct else _resize_float(rw, cast, cast.source, F32))
    rw.replace(cast, _TRUNCATIONS[narrow](builder, source).value)
    return True


def create_float_cast_patterns(target: ConversionTarget, emulated_types: set[FloatType]) -> PatternSet:
    """Make the casts from and to `emulated_types` illegal in `target`, and return the patterns for them."""

    def is_legal(cast: Operation) -> bool:
        narrow, wide = _get_element_types(cast)
        return narrow not in emulated_types or (narrow is BF16 and wide is not F32)

    target.add_dynamically_legal(ops.EXTF, ops.TRUNCF, when=is_legal)
    patterns = PatternSet()
    patterns.on_named(ops.EXTF.name, ops.TRUNCF.name)(expand_float_cast)
    return patterns
