"""Lower the tosa ops that look elements up: `reverse`, `tile`, `gather` and `table`."""

from typing import Final

from pyopt.conversion.tosa_common.builders import (
    ScalarBuilder,
    create_broadcast,
    create_dynamic_sizes,
    create_empty,
    create_empty_like,
    create_folded_cast,
    create_folded_dim,
    create_map,
    list_dimensions,
)
from pyopt.conversion.tosa_common.types import require_constant, require_ranked
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.expressions import Term
from pyopt.dialects.tensor.build import create_collapse_shape, create_dim
from pyopt.dialects.tosa import ops, views
from pyopt.dialects.tosa.build import create_shape
from pyopt.dialects.utils.reassociation import create_groups_from_lengths
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.types import DYNAMIC, I8, I16, I32, INDEX
from pyopt.rewrite.conversion_patterns import ConversionPatternSet
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter

PATTERNS: Final = ConversionPatternSet()


@PATTERNS.on(ops.REVERSE, convert_operands=False)
def lower_reverse(op: views.Reverse, adaptor: views.Reverse, rw: Rewriter) -> bool:
    type, axis = require_ranked(op.input.type), op.axis.value
    dynamic_sizes = create_dynamic_sizes(rw, type.shape, list_dimensions(op.input))
    size = create_dim(rw, op.input, axis)

    def build_body(b: ScalarBuilder) -> Term:
        indices = []
        for dim in range(type.rank):
            index = b.create_loop_index(dim)
            indices.append(b.wrap(size) - b.create_index(1) - index if dim == axis else index)
        return b.create_extract(op.input, *indices)

    result = create_map(rw, [], create_empty(rw, type.shape, type.element, dynamic_sizes), build_body)
    rw.replace(op, create_folded_cast(rw, result, op.output.type))
    return True


@PATTERNS.on(ops.TILE, convert_operands=False)
def lower_tile(op: views.Tile, adaptor: views.Tile, rw: Rewriter) -> bool:
    """Broadcast along a new dimension before each old one, then merge the pairs."""
    type, result_shape = require_ranked(op.input.type), require_ranked(op.output.type).shape
    multiples = [DYNAMIC if multiple == -1 else multiple for multiple in require_constant(op.multiples)]
    shape = [size for pair in zip(multiples, type.shape) for size in pair]
    init = create_empty_like(rw, type.with_shape(shape), [(op.input, dim // 2) for dim in range(len(shape))])
    tiled = create_broadcast(
        rw, op.input, AffineMap.get_projection(len(shape), range(1, len(shape), 2)), init
    )
    if result_shape.count(DYNAMIC) > 1:  # `tosa.reshape` infers only one size
        collapsed = create_collapse_shape(rw, tiled, create_groups_from_lengths([2] * type.rank))
        rw.replace(op, create_folded_cast(rw, collapsed, op.output.type))
    else:
        rw.replace(
            op, rw.build(ops.RESHAPE, [op.output.type], input=tiled, shape=create_shape(rw, result_shape))
        )
    return True


@PATTERNS.on(ops.GATHER, convert_operands=False)
def lower_gather(op: views.Gather, adaptor: views.Gather, rw: Rewriter) -> bool:
    *_, type = [require_ranked(value.type) for value in (op.values, op.indices, op.output)]
    sources = [(op.values, 0), (op.indices, 1), (op.values, 2)]
    dynamic_sizes = [
        create_folded_dim(rw, *source) for source, size in zip(sources, type.shape) if size == DYNAMIC
    ]

    def build_body(b: ScalarBuilder, index: Term) -> Term:
        return b.create_extract(
            op.values, b.create_loop_index(0), index.cast(arith.INDEX_CAST, INDEX), b.create_loop_index(2)
        )

    init = create_empty(rw, type.shape, type.element, dynamic_sizes)
    rw.replace(op, create_map(rw, [op.indices], init, build_body, [AffineMap.get_projection(3, [0, 1])]))
    return True


@PATTERNS.on(ops.TABLE, convert_operands=False)
def lower_table(op: views.Table, adaptor: views.Table, rw: Rewriter) -> bool:
    input, table, output = [require_ranked(value.type) for value in (op.input, op.table, op.output)]

    def build_lookup(b: ScalarBuilder, x: Term) -> Term:
        return b.create_extract(op.table, x.cast(arith.INDEX_CAST, INDEX) + b.create_index(128))

    def build_interpolation(b: ScalarBuilder, x: Term) -> Term:
        """The upper 9 bits of `x` select two entries, and the lower 7 bits interpolate between them."""
        x = b.resize(x, I32)
        offset, fraction_bits, one, mask = map(b.create_int, (32768, 7, 1, 127))
        x += offset
        index, fraction = x >> fraction_bits, x & mask
        indices = [term.cast(arith.INDEX_CAST, INDEX) for term in (index, index + one)]
        entries = [b.create_extract(op.table, term) for term in indices]
        base, following = [b.resize(entry, I32) for entry in entries]
        return (base << fraction_bits) + (following - base) * fraction

    elements = (input.element, table.element, output.element)
    if elements not in ((I8, I8, I8), (I16, I16, I32)):
        raise MatchFailure("expected a table from i8 to i8, or a table of i16 from i16 to i32")
    init = create_empty_like(rw, output, list_dimensions(op.input))
    rw.replace(
        op, create_map(rw, [op.input], init, build_lookup if input.element is I8 else build_interpolation)
    )
    return True
