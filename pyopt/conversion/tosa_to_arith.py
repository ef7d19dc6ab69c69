"""Lower `tosa.const` and `tosa.apply_scale` to the arith dialect."""

from typing import Final

from pyopt.conversion.tosa_common.builders import ScalarBuilder
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.expressions import Term
from pyopt.dialects.tosa import ops, views
from pyopt.dialects.tosa.utils import get_element
from pyopt.dialects.utils.constants import build_constant
from pyopt.ir.operation import Operation
from pyopt.ir.types import I32, I64, bit_width, is_signless_integer
from pyopt.rewrite.conversion import apply_partial_conversion
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

_CONSTANT_PATTERNS: Final = PatternSet()


@_CONSTANT_PATTERNS.on(ops.CONST)
def lower_const(op: views.Const, rw: Rewriter) -> bool:
    rw.replace(op, build_constant(rw, op.values))
    return True


def _scale_in_64_bits(
    b: ScalarBuilder, value: Term, multiplier: Term, shift: Term, rounds_twice: bool
) -> Term:
    """Build `(value * multiplier + rounding) >> shift`."""
    zero, one, limit = b.create_int(0, get_element(value.value)), b.create_int(1, I64), b.create_int(31, I32)
    shift = shift.cast(arith.EXTUI, I32)
    product = b.resize(value, I64) * b.resize(multiplier, I64)
    wide_shift = shift.cast(arith.EXTUI, I64)
    product += (one << wide_shift) >> one
    if rounds_twice:
        up, down = b.create_int(1 << 30, I64), b.create_int(-1 << 30, I64)
        adjusted = value.compare("sge", zero).select(up, down) + product
        product = shift.compare("sgt", limit).select(adjusted, product)
    return product.apply(arith.SHRSI, wide_shift).cast(arith.TRUNCI, I32)


def _scale_in_32_bits(
    b: ScalarBuilder, value: Term, multiplier: Term, shift: Term, rounds_twice: bool
) -> Term:
    """As `_scale_in_64_bits`, on the low and the high word of the product."""
    value, multiplier, shift = b.resize(value, I32), b.resize(multiplier, I32), shift.cast(arith.EXTUI, I32)
    zero, one, two, thirty, word_size = [b.create_int(number, I32) for number in (0, 1, 2, 30, 32)]
    product = b.rw.create(arith.MULSI_EXTENDED, [value.value, multiplier.value], [value.value.type] * 2)
    low, high = map(b.wrap, product.results)
    drops_low, rounds_high = shift.compare("sge", word_size), shift.compare("sgt", word_size)
    left_shift, right_shift = word_size - shift, shift - word_size
    left_shift, right_shift = drops_low.select(zero, left_shift), drops_low.select(right_shift, zero)
    if rounds_twice:
        minus_one = b.create_int(-1, I32)
        direction = drops_low.select(value.compare("sge", zero).select(one, minus_one), zero)
        carry = ((low >> thirty) + direction).apply(arith.SHRSI, two)
        low, high = low + (direction << thirty), high + carry
    rounded_low = low + rounds_high.select(zero, one << (shift - one))
    high += low.compare("ugt", rounded_low).cast(arith.EXTUI, I32)
    high += rounds_high.select(one << (right_shift - one), zero)
    high = (high << left_shift).apply(arith.SHRSI, right_shift)
    return drops_low.select(zero, rounded_low >> shift) + high


def convert_tosa_to_arith(
    rw: Rewriter, root: Operation, include_apply_scale: bool, use_32_bits: bool = False
) -> None:
    """Lower the constants in `root`, and with `include_apply_scale` also `tosa.apply_scale`."""
    target, patterns = ConversionTarget(), PatternSet()
    target.add_legal("arith")
    target.add_illegal(ops.CONST)
    if include_apply_scale:
        target.add_illegal(ops.APPLY_SCALE)

        @patterns.on(ops.APPLY_SCALE)
        def lower_apply_scale(op: views.ApplyScale, rw: Rewriter) -> bool:
            mode, elements = op.rounding_mode.keyword, list(map(get_element, op.op.operands))
            if mode == "INEXACT_ROUND" or not all(
                is_signless_integer(type) and bit_width(type) <= 64 for type in elements
            ):
                return rw.notify_match_failure(
                    op, "expected exact rounding, on signless integers of at most 64 bits"
                )
            builder = ScalarBuilder(rw, op.output.type)
            scale = (
                _scale_in_32_bits
                if use_32_bits and max(map(bit_width, elements)) <= 32
                else _scale_in_64_bits
            )
            value, multiplier, shift = map(builder.wrap, op.op.operands)
            result = scale(builder, value, multiplier, shift, mode == "DOUBLE_ROUND")
            rw.replace(op, builder.resize(result, get_element(op.output)).value)
            return True

    apply_partial_conversion(rw, root, target, _CONSTANT_PATTERNS, patterns)
