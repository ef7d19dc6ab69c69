"""Lower the tosa reductions and `tosa.argmax`."""

from typing import Any, Final

from pyopt.conversion.tosa_common.builders import (
    ScalarBuilder,
    create_dynamic_sizes,
    create_empty,
    create_expand_to_type,
    create_folded_cast,
    create_generic,
    create_map,
    fill_with,
    fill_with_zero,
)
from pyopt.conversion.tosa_common.types import require_arithmetic
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.expressions import Term
from pyopt.dialects.linalg import ops as linalg
from pyopt.dialects.linalg.build import create_yield
from pyopt.dialects.quant.types import get_integer_range
from pyopt.dialects.tosa import ops, views
from pyopt.dialects.tosa.utils import ignores_nan
from pyopt.dialects.utils.reassociation import create_groups_from_lengths
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Type
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Block, Region
from pyopt.ir.types import BF16, F32, FloatType, bit_width
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.conversion_patterns import ConversionPatternSet
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.scalar.formats import IEEE

PATTERNS: Final = ConversionPatternSet()

# The combining op for integers, for floats, and for floats when NaN is ignored.
_COMBINERS: Final[dict[OpDef[Any], tuple[OpDef[Any] | None, ...]]] = {
    ops.REDUCE_SUM: (arith.ADDI, arith.ADDF),
    ops.REDUCE_PRODUCT: (arith.MULI, arith.MULF),
    ops.REDUCE_MAX: (arith.MAXSI, arith.MAXIMUMF, arith.MAXNUMF),
    ops.REDUCE_MIN: (arith.MINSI, arith.MINIMUMF, arith.MINNUMF),
    ops.REDUCE_ALL: (arith.ANDI, None),
    ops.REDUCE_ANY: (arith.ORI, None),
}
_IDENTITIES: Final[dict[OpDef[View], int]] = {
    ops.REDUCE_SUM: 0,
    ops.REDUCE_PRODUCT: 1,
    ops.REDUCE_ALL: -1,
    ops.REDUCE_ANY: 0,
}


def create_extremum_identity(
    rw: Rewriter, type: Type, is_maximum: bool = True, is_nan_ignored: bool = False
) -> Value:
    """Create the constant that no maximum, or minimum, of values of `type` prefers to another value."""
    builder = ScalarBuilder(rw, type)
    if not isinstance(type, FloatType):
        return builder.create_int(get_integer_range(bit_width(type), True)[not is_maximum]).value
    format = type.format
    if is_nan_ignored:
        return builder.create_float_bits(format.get_nan(), type).value
    magnitude = format.max_magnitude + (format.non_finite_encoding == IEEE)  # infinity, if the format has one
    return builder.create_float_bits(format.encode(is_maximum, magnitude), type).value


def _get_reduced_shape(rw: Rewriter, op: views.Reduce) -> tuple[list[int], list[Value]]:
    """Return the shape of the input without the reduced axis, and its dynamic sizes."""
    type = require_arithmetic(op.input.type)
    dims = [dim for dim in range(type.rank) if dim != op.axis.value]
    shape = [type.shape[dim] for dim in dims]
    return shape, create_dynamic_sizes(rw, shape, [(op.input, dim) for dim in dims])


@PATTERNS.on(*_COMBINERS, convert_operands=False)
def lower_reduce(op: views.Reduce, adaptor: views.Reduce, rw: Rewriter) -> bool:
    kind, axis, element = op.op.kind, op.axis.value, require_arithmetic(op.output.type).element
    combiner = _COMBINERS[kind][isinstance(element, FloatType) + ignores_nan(op.op)]
    if combiner is None:
        raise MatchFailure(f"the op is not defined on '{element}'")
    accumulator = F32 if kind is ops.REDUCE_SUM and element is BF16 else element
    builder = ScalarBuilder(rw, accumulator)
    shape, dynamic_sizes = _get_reduced_shape(rw, op)
    init = create_empty(rw, shape, accumulator, dynamic_sizes)
    if kind in _IDENTITIES:
        identity = builder.create_int(_IDENTITIES[kind]).value
    else:
        identity = create_extremum_identity(rw, element, kind is ops.REDUCE_MAX, ignores_nan(op.op))
    init, body = fill_with(rw, identity, init), Block([element, accumulator], rw.loc)
    result = rw.build_value(
        linalg.REDUCE, [init.type], inputs=[op.input], inits=[init], dimensions=[axis], combiner=Region(body)
    )
    with rw.inside(body):
        value, partial = map(builder.wrap, body.args)
        create_yield(rw, [builder.resize(value, accumulator).apply(combiner, partial).value])
    if accumulator is not element:
        result = create_map(
            rw,
            [result],
            create_empty(rw, shape, element, dynamic_sizes),
            lambda b, total: b.resize(total, element),
        )
    groups = create_groups_from_lengths([1 + (dim == min(axis, len(shape) - 1)) for dim in range(len(shape))])
    type = require_arithmetic(result.type).with_shape([*shape[:axis], 1, *shape[axis:]])
    rw.replace(op, create_folded_cast(rw, create_expand_to_type(rw, result, groups, type), op.output.type))
    return True


@PATTERNS.on(ops.ARGMAX, convert_operands=False)
def lower_argmax(op: views.ArgMax, adaptor: views.ArgMax, rw: Rewriter) -> bool:
    """Carry the index of the first maximum together with its value."""
    type, index_type, axis = (
        require_arithmetic(op.input.type),
        require_arithmetic(op.output.type).element,
        op.axis.value,
    )
    shape, dynamic_sizes = _get_reduced_shape(rw, op)
    indices = fill_with_zero(rw, create_empty(rw, shape, index_type, dynamic_sizes))
    maxima = create_empty(rw, shape, type.element, dynamic_sizes)
    maxima = fill_with(rw, create_extremum_identity(rw, type.element, True, ignores_nan(op.op)), maxima)

    def build_body(b: ScalarBuilder, value: Term, best_index: Term, best: Term) -> list[Term]:
        index = b.create_loop_index(axis).cast(arith.INDEX_CAST, index_type)
        is_better = value.compare("ugt" if value.is_float else "sgt", best)
        if value.is_float:  # with NaN on either side, "ugt" holds
            required_number = value if ignores_nan(op.op) else best
            is_better &= required_number.compare("ord", required_number)
        maximum = is_better.select(value, best)
        return [is_better.select(index, best_index), maximum]

    identity = AffineMap.get_identity(type.rank)
    maps = [identity, *[identity.drop_results([axis])] * 2]
    result, _ = create_generic(rw, [op.input], [indices, maxima], maps, build_body, [axis])
    rw.replace(op, create_folded_cast(rw, result, op.output.type))
    return True
