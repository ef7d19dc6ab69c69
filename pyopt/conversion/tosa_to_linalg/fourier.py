"""Lower `tosa.fft2d` and `tosa.rfft2d` to a direct discrete Fourier transform."""

from math import tau
from typing import Final

from pyopt.conversion.tosa_common.builders import (
    ScalarBuilder,
    create_folded_cast,
    create_folded_dim,
    create_generic,
    fill_with_zero,
)
from pyopt.conversion.tosa_common.types import require_ranked
from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.expressions import Term
from pyopt.dialects.index import ops as index
from pyopt.dialects.math import ops as math
from pyopt.dialects.tensor.build import create_empty, get_mixed_sizes
from pyopt.dialects.tosa import ops, views
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Type
from pyopt.ir.op_fold_result import fold_to_int
from pyopt.ir.types import I32, I64, bit_width
from pyopt.rewrite.conversion_patterns import ConversionPatternSet
from pyopt.rewrite.rewriter import Rewriter

PATTERNS: Final = ConversionPatternSet()


def _convert_index_to_float(term: Term, type: Type) -> Term:
    return term.cast(arith.INDEX_CASTUI, I64 if bit_width(type) > 32 else I32).cast(arith.UITOFP, type)


@PATTERNS.on(ops.FFT2D, ops.RFFT2D, convert_operands=False)
def lower_fourier_transform(op: views.RFFT, adaptor: views.RFFT, rw: Rewriter) -> bool:
    """The loops are the batch, the output row and column, and the input row and column."""
    inputs = op.op.operands
    [element] = {require_ranked(input.type).element for input in inputs}
    sizes = get_mixed_sizes(rw, op.input_real)
    if not isinstance(op, views.FFT):
        one, two = arith_build.index(rw, 1), arith_build.index(rw, 2)
        half = rw.create_or_fold(arith.DIVUI, lhs=materialize_index(rw, sizes[2]), rhs=two)
        sizes[2] = fold_to_int(rw.create_or_fold(arith.ADDI, lhs=half, rhs=one))
    inits = [fill_with_zero(rw, create_empty(rw, sizes, element)) for _ in range(2)]
    outer = ScalarBuilder(rw, element)
    extents = [outer.wrap(create_folded_dim(rw, op.input_real, dim)) for dim in (1, 2)]
    full_turn = outer.create_float(tau)
    height, width = [_convert_index_to_float(extent, element) for extent in extents]

    def build_body(b: ScalarBuilder, real: Term, *others: Term) -> list[Term]:
        output_y, output_x, input_y, input_x = map(b.create_loop_index, range(1, 5))
        products = [input_y.apply(index.MUL, output_y), input_x.apply(index.MUL, output_x)]
        remainders = [product.apply(index.REMU, extent) for product, extent in zip(products, extents)]
        y, x = [_convert_index_to_float(remainder, element) for remainder in remainders]
        angle = full_turn * (y / height + x / width)
        if isinstance(op, views.FFT) and op.inverse.value:
            angle *= b.create_float(-1, element)
        cosine, sine, (real_sum, imaginary_sum) = angle.apply(math.COS), angle.apply(math.SIN), others[-2:]
        if not isinstance(op, views.FFT):
            real_part, imaginary_part = real * cosine, real * sine
            return [real_sum + real_part, imaginary_sum - imaginary_part]
        real_part, imaginary_part = real * cosine + others[0] * sine, others[0] * cosine - real * sine
        return [real_sum + real_part, imaginary_sum + imaginary_part]

    maps = [AffineMap.get_projection(5, [0, 3, 4])] * len(inputs) + [
        AffineMap.get_projection(5, [0, 1, 2])
    ] * 2
    results = create_generic(rw, inputs, inits, maps, build_body, [3, 4])
    rw.replace(
        op, [create_folded_cast(rw, result, type) for result, type in zip(results, op.op.result_types)]
    )
    return True
