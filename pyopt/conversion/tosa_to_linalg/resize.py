"""Lower `tosa.resize`. Output index `i` samples the input at `(i * denominator + offset) / numerator`."""

from typing import Final

from pyopt.conversion.tosa_common.builders import (
    ScalarBuilder,
    create_broadcast,
    create_empty_like,
    create_expand_to_type,
    create_folded_cast,
    create_map,
    list_dimensions,
)
from pyopt.conversion.tosa_common.types import require_arithmetic, require_constant
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.expressions import Term
from pyopt.dialects.tensor.build import create_collapse_shape
from pyopt.dialects.tosa import ops, views
from pyopt.dialects.utils.reassociation import create_groups_from_lengths
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.types import DYNAMIC, I32, INDEX, FloatType
from pyopt.rewrite.conversion_patterns import ConversionPatternSet
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter

PATTERNS: Final = ConversionPatternSet()


def _is_bilinear(op: views.Resize) -> bool:
    return op.mode.keyword == "BILINEAR"


@PATTERNS.on(ops.RESIZE, benefit=3, convert_operands=False)
def lower_broadcast_resize(op: views.Resize, adaptor: views.Resize, rw: Rewriter) -> bool:
    """Resize with the unit dimensions of the input kept, and broadcast those afterwards."""
    input, output = require_arithmetic(op.input.type), require_arithmetic(op.output.type)
    shape = [1 if dim in (1, 2) and input.shape[dim] == 1 else size for dim, size in enumerate(output.shape)]
    if input.shape[1:3] != (1, 1) or tuple(shape) == output.shape or DYNAMIC in output.shape[1:3]:
        return False
    resized = rw.create(ops.RESIZE, op.op.operands, [output.with_shape(shape)], op.op.attrs).result
    collapsed = create_collapse_shape(rw, resized, create_groups_from_lengths([1, 3]))
    init = create_empty_like(rw, output, list_dimensions(op.input))
    rw.replace(op, create_broadcast(rw, collapsed, AffineMap.get_projection(4, [0, 3]), init))
    return True


@PATTERNS.on(ops.RESIZE, benefit=2, convert_operands=False)
def lower_single_pixel_resize(op: views.Resize, adaptor: views.Resize, rw: Rewriter) -> bool:
    input, output = require_arithmetic(op.input.type), require_arithmetic(op.output.type)
    if input.shape[1:3] != (1, 1) or output.shape[1:3] != (1, 1):
        return False
    if input.element is output.element:
        rw.replace(op, create_folded_cast(rw, op.input, output))
        return True
    numerators = (
        require_constant(op.scale)[::2]
        if _is_bilinear(op) and not isinstance(input.element, FloatType)
        else ()
    )

    def build_body(b: ScalarBuilder, x: Term) -> Term:
        x = b.resize(x, output.element)
        for numerator in numerators:
            x *= b.create_int(numerator, output.element)
        return x

    groups = create_groups_from_lengths([1, 3])
    collapsed = create_collapse_shape(rw, op.input, groups)
    init = create_empty_like(rw, output.with_shape(output.shape[::3]), [(op.input, 0), (op.input, 3)])
    rw.replace(op, create_expand_to_type(rw, create_map(rw, [collapsed], init, build_body), groups, output))
    return True


class _Sampler:
    """Builds one output element. Its lists have one entry for the height and one for the width."""

    def __init__(self, b: ScalarBuilder, op: views.Resize) -> None:
        self.b, self.op = b, op
        self.sizes, self.element = (
            require_arithmetic(op.input.type).shape[1:3],
            require_arithmetic(op.output.type).element,
        )
        self.is_float = isinstance(self.element, FloatType)
        self.batch, output_y, output_x, self.channel = map(b.create_loop_index, range(4))
        self.zero, zero_fraction = b.create_int(0), b.create_int(0, self.element)
        self.last_indices = [b.create_int(size - 1) for size in self.sizes]
        positions = [position.cast(arith.INDEX_CAST, I32) for position in (output_y, output_x)]
        scale, offsets, _ = [
            list(map(b.create_int, require_constant(value))) for value in (op.scale, op.offset, op.border)
        ]
        self.numerators = scale[::2]
        self.indices, self.fractions = [self.zero] * 2, [zero_fraction if self.is_float else self.zero] * 2
        for dim, size in enumerate(self.sizes):
            if size != 1:
                self._split_position(dim, positions[dim] * scale[2 * dim + 1] + offsets[dim])

    def _split_position(self, dim: int, position: Term) -> None:
        """Divide `position` by the numerator, into an index and a fraction."""
        numerator = self.numerators[dim]
        if self.is_float:
            self.indices[dim] = position.apply(arith.FLOORDIVSI, numerator)
            remainder = position.apply(arith.REMSI, numerator).cast(arith.SITOFP, self.element)
            self.fractions[dim] = remainder / numerator.cast(arith.UITOFP, self.element)
        else:  # rounding a negative position toward zero would extrapolate
            needs_floor = _is_bilinear(self.op) and require_constant(self.op.offset)[dim] < 0
            self.indices[dim] = position.apply(arith.FLOORDIVSI if needs_floor else arith.DIVSI, numerator)
            self.fractions[dim] = position - self.indices[dim] * numerator

    def _clamp_indices(self, dim: int, *indices: Term) -> list[Term]:
        clamped = [self.b.clamp(index, self.zero, self.last_indices[dim]) for index in indices]
        return [index.cast(arith.INDEX_CAST, INDEX) for index in clamped]

    def build_nearest(self) -> Term:
        b, one, indices = self.b, self.b.create_int(1), []
        for dim, fraction in enumerate(self.fractions):
            if self.sizes[dim] == 1:
                indices.append(b.create_index(0))
                continue
            if self.is_float:
                rounds_up = fraction.compare("oge", b.create_float(0.5, self.element))
            else:
                rounds_up = (fraction << one).compare("sge", self.numerators[dim])
            indices += self._clamp_indices(dim, self.indices[dim] + rounds_up.select(one, self.zero))
        return b.resize(b.create_extract(self.op.input, self.batch, *indices, self.channel), self.element)

    def build_bilinear(self) -> Term:
        b, one = self.b, self.b.create_int(1)
        rows, columns = [
            self._clamp_indices(dim, index, index + one) for dim, index in enumerate(self.indices)
        ]
        corners = [
            b.create_extract(self.op.input, self.batch, y, x, self.channel) for y in rows for x in columns
        ]
        corners = [b.resize(corner, self.element) for corner in corners]
        fractions = [b.resize(fraction, self.element) for fraction in self.fractions[::-1]][::-1]
        if self.is_float:
            totals = [b.create_float(1, self.element)] * 2
        else:
            totals = [b.resize(numerator, self.element) for numerator in self.numerators]

        def interpolate_pair(dim: int, first: Term, second: Term) -> Term:
            if self.sizes[dim] == 1:
                return first if self.is_float else first * totals[dim]
            return first * (totals[dim] - fractions[dim]) + second * fractions[dim]

        return interpolate_pair(0, interpolate_pair(1, *corners[:2]), interpolate_pair(1, *corners[2:]))


@PATTERNS.on(ops.RESIZE, convert_operands=False)
def lower_resize(op: views.Resize, adaptor: views.Resize, rw: Rewriter) -> bool:
    input, output = require_arithmetic(op.input.type), require_arithmetic(op.output.type)
    if DYNAMIC in input.shape[1:3] + output.shape[1:3]:
        raise MatchFailure("expected a static height and width")
    sample = _Sampler.build_bilinear if _is_bilinear(op) else _Sampler.build_nearest
    init = create_empty_like(rw, output, list_dimensions(op.input))
    rw.replace(op, create_map(rw, [], init, lambda builder: sample(_Sampler(builder, op))))
    return True
