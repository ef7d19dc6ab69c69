"""Vectorization of `linalg.pack` and `linalg.unpack`, as a shape cast and a transpose."""

from math import prod

from pyopt.dialects.linalg.pack import Pack, PackLike, Unpack
from pyopt.dialects.vector.build import create_shape_cast, create_transpose
from pyopt.dialects.vector.shapes import select_dims
from pyopt.ir.op_fold_result import OpFoldResult, get_constant_int
from pyopt.ir.types import VectorType
from pyopt.ir.values import Result, Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.integers import invert_permutation
from pyopt.transforms.linalg.vectorize.options import VectorizationOptions
from pyopt.transforms.linalg.vectorize.transfers import read_operand, write_operand


def _is_vector_size(tile: OpFoldResult, size: int, is_scalable: bool) -> bool:
    if not is_scalable:
        return get_constant_int(tile) == size
    if not isinstance(tile, Result) or tile.op.name != "arith.muli":
        return False
    return any(
        isinstance(scale, Result) and scale.op.name == "vector.vscale" and factor.as_int == size
        for scale, factor in (tile.operands, tile.operands[::-1])
    )


class _Layout:
    """The vector types of both operands of `op`. The vector sizes are those of the packed one.

    `order` lists the packed dimensions with each tile dimension after its outer dimension.
    """

    def __init__(self, op: PackLike, options: VectorizationOptions) -> None:
        if not options.sizes:
            options.select_vector_shape(op.unpacked_type.shape)
        shape, element = options.select_vector_shape(op.packed_type.shape), op.packed_type.element
        self.packed_type = packed = VectorType.get(shape, element, options.scalable)
        groups = [[dim] for dim in invert_permutation(op.outer_order)]
        for inner, (dim, tile) in enumerate(zip(op.inner_dims_pos.values, op.tiles), len(groups)):
            (outer,) = groups[dim]
            groups[dim].append(inner)
            is_assumed = options.assume_exact_sizes and get_constant_int(tile) is None
            is_exact = is_assumed or _is_vector_size(tile, shape[inner], packed.scalable[inner])
            if packed.scalable[outer] or not (is_exact or shape[outer] == 1):
                raise MatchFailure(f"vector size {shape[inner]} of dimension {inner} is not the tile size")
        self.order = [dim for group in groups for dim in group]
        self.unpacked_type = VectorType.get(
            [prod(shape[dim] for dim in group) for group in groups],
            element,
            [packed.scalable[group[-1]] for group in groups],
        )


def vectorize_pack(rw: Rewriter, pack: Pack, options: VectorizationOptions) -> list[Value]:
    """Return the replacement for the result of `pack`. Raise MatchFailure if it cannot be vectorized."""
    if pack.padding_value is not None and pack.padding_value.constant is None:
        raise MatchFailure("the padding value is not a constant")
    layout = _Layout(pack, options)
    vector = read_operand(rw, pack.source, layout.unpacked_type, pack.padding_value, bool(options.sizes))
    vector = create_shape_cast(rw, vector, select_dims(layout.packed_type, layout.order))
    return write_operand(rw, create_transpose(rw, vector, invert_permutation(layout.order)), pack.dest)


def vectorize_unpack(rw: Rewriter, unpack: Unpack, options: VectorizationOptions) -> list[Value]:
    """Return the replacement for the result of `unpack`. Raise MatchFailure if it cannot be vectorized."""
    layout, use_mask = _Layout(unpack, options), bool(options.sizes)
    vector = read_operand(rw, unpack.source, layout.packed_type, None, use_mask)
    vector = create_shape_cast(rw, create_transpose(rw, vector, layout.order), layout.unpacked_type)
    return write_operand(rw, vector, unpack.dest, use_mask)
