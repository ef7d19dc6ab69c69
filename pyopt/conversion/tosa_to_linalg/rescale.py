"""Lower `tosa.rescale`: `saturate(apply_scale(input - input_zp, multiplier, shift) + output_zp)`."""

from collections.abc import Sequence
from typing import Final

from pyopt.conversion.tosa_common.builders import (
    ScalarBuilder,
    create_dynamic_sizes,
    create_empty,
    create_map,
    list_dimensions,
)
from pyopt.conversion.tosa_common.types import convert_to_signless, require_ranked
from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith.expressions import Term
from pyopt.dialects.tensor.build import create_collapse_shape
from pyopt.dialects.tosa import ops, views
from pyopt.dialects.tosa.utils import get_constant_values, get_zero_point, is_unsigned
from pyopt.dialects.utils.constants import build_constant
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Type
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.types import I8, I32, IntegerType, RankedTensorType, TensorType, bit_width
from pyopt.ir.values import Value
from pyopt.rewrite.conversion_patterns import ConversionPatternSet
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter

PATTERNS: Final = ConversionPatternSet()


def _create_parameter(rw: Rewriter, operand: Value, values: Sequence[int] | None, type: Type) -> Value:
    """Return `operand`, which holds `values` if it is constant, as a scalar or a tensor of rank 0 or 1."""
    if values is None:
        return (
            create_collapse_shape(rw, operand, []) if require_ranked(operand.type).shape == (1,) else operand
        )
    if len(values) == 1:
        return arith_build.constant(rw, values[0], type)
    return build_constant(rw, DenseElementsAttr.get(RankedTensorType.get([len(values)], type), values))


def _extend_integer(b: ScalarBuilder, term: Term, type: Type, unsigned: bool) -> Term:
    return b.resize(b.reinterpret(term, convert_to_signless(term.value.type)), type, unsigned)


def _extend_zero_point(b: ScalarBuilder, term: Term, type: Type, unsigned: bool) -> Term:
    return _extend_integer(b, term, type, unsigned or is_unsigned(term.value.type))


@PATTERNS.on(ops.RESCALE, convert_operands=False)
def lower_rescale(op: views.Rescale, adaptor: views.Rescale, rw: Rewriter) -> bool:
    input, output, mode = (
        require_ranked(op.input.type),
        require_ranked(op.output.type),
        op.rounding_mode.keyword,
    )
    if mode == "INEXACT_ROUND" or (mode == "DOUBLE_ROUND" and not op.scale32.value):
        raise MatchFailure("expected SINGLE_ROUND, or DOUBLE_ROUND with scale32")
    if not isinstance(input.element, IntegerType) or not isinstance(output.element, IntegerType):
        raise MatchFailure("expected integer elements")
    dynamic_sizes = create_dynamic_sizes(rw, output.shape, list_dimensions(op.input))
    multipliers, shifts = get_constant_values(op.multiplier), get_constant_values(op.shift)
    if multipliers is not None and shifts is not None:  # a shift past the width of the product gives 0
        multipliers = [0 if shift > 63 else multiplier for multiplier, shift in zip(multipliers, shifts)]
        shifts = [0 if shift > 63 else shift for shift in shifts]
        mode = mode if max(shifts) > 31 else "SINGLE_ROUND"
    is_input_unsigned, is_output_unsigned = bool(op.input_unsigned.value), bool(op.output_unsigned.value)
    zero_points = [
        get_zero_point(op.input_zp, is_input_unsigned),
        get_zero_point(op.output_zp, is_output_unsigned),
    ]
    parameters = [
        _create_parameter(rw, op.multiplier, multipliers, I32),
        _create_parameter(rw, op.shift, shifts, I8),
    ]
    for operand, zero_point in zip((op.input_zp, op.output_zp), zero_points):
        if zero_point is None:
            parameters.append(_create_parameter(rw, operand, None, I32))
    tensors = [parameter for parameter in parameters if isinstance(parameter.type, TensorType)]
    wide_type = IntegerType.get(max(input.element.width, 32))

    def build_body(b: ScalarBuilder, x: Term, *elements: Term) -> Term:
        remaining = iter(elements)
        multiplier, shift = [
            next(remaining) if value in tensors else b.wrap(value) for value in parameters[:2]
        ]
        input_zp, output_zp = [
            _extend_zero_point(b, next(remaining), type, unsigned)
            if number is None
            else b.create_int(number, type)
            for number, type, unsigned in zip(
                zero_points, (wide_type, I32), (is_input_unsigned, is_output_unsigned)
            )
        ]
        scaled = b.create_apply_scale(
            _extend_integer(b, x, wide_type, is_input_unsigned) - input_zp, multiplier, shift, mode
        )
        result = b.saturate_integer(
            scaled + output_zp, min(bit_width(output), 32), is_output_unsigned and bit_width(output) < 32
        )
        return b.reinterpret(b.resize(result, convert_to_signless(output.element)), output.element)

    maps = [
        AffineMap.get_minor_identity(input.rank, require_ranked(value.type).rank)
        for value in [op.input, *tensors]
    ]
    init = create_empty(rw, output.shape, output.element, dynamic_sizes)
    rw.replace(op, create_map(rw, [op.input, *tensors], init, build_body, maps))
    return True
