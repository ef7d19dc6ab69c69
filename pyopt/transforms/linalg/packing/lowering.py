"""Lowering `linalg.pack` and `linalg.unpack` to padding, reshapes, slices and transposes."""

from typing import Final

from pyopt.dialects.affine.compose import make_composed_folded_apply
from pyopt.dialects.arith.ops import DIVSI
from pyopt.dialects.linalg import named
from pyopt.dialects.linalg.build import create_named_op, create_transpose
from pyopt.dialects.linalg.pack import PACK, UNPACK, Pack, PackLike, Unpack
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.tensor.ops import EMPTY
from pyopt.dialects.tensor.tiling_utils import build_folded_dim, build_folded_dims
from pyopt.dialects.utils.reassociation import (
    Reassociation,
    compute_collapsed_shape,
    create_groups_from_lengths,
)
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.interfaces.slice_parameters import SliceParameters, compute_dropped_unit_dims
from pyopt.ir.affine.expr import get_dim_expr, get_symbol_expr
from pyopt.ir.op_fold_result import OpFoldResult, get_static_values
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.integers import invert_permutation
from pyopt.transforms.linalg.padding.pad import create_high_pad
from pyopt.transforms.linalg.padding.values import build_padding_value, get_zero_attr

DECOMPOSE_PACK_UNPACK: Final = PatternSet()


def _get_strip_mined_layout(op: PackLike) -> tuple[list[int], Reassociation]:
    """Return the packed dimensions with each tile just after its outer dimension, and the groups of those."""
    rank, inner = op.unpacked_type.rank, op.inner_dims_pos.values
    groups = [
        [op.outer_order.index(dim), *([rank + inner.index(dim)] if dim in inner else [])]
        for dim in range(rank)
    ]
    return [dim for group in groups for dim in group], create_groups_from_lengths(
        [len(group) for group in groups]
    )


def _is_like_pad(op: PackLike) -> bool:
    """Return whether `op` has one tile, whose dimensions are in their original order."""
    rank = op.unpacked_type.rank
    return list(op.inner_dims_pos.values) == list(range(len(op.tiles))) and set(
        op.packed_type.shape[:rank]
    ) <= {1}


def _create_origin_slice(sizes: list[OpFoldResult]) -> SliceParameters:
    return SliceParameters([0] * len(sizes), sizes)


def lower_pack(rw: Rewriter, pack: Pack, use_insert_slice: bool) -> list[Operation | None]:
    """Replace `pack`, and return the new pad, reshape and transpose. The last two may be None."""
    if pack.inner_tiles:
        raise MatchFailure("the tile sizes are dynamic")
    (order, groups), packed_type = _get_strip_mined_layout(pack), pack.packed_type
    shape = [packed_type.shape[dim] for dim in order]
    zero = get_zero_attr(packed_type.element) if pack.padding_value is None else None
    high: list[OpFoldResult] = [0 for _ in groups]
    for dim, tile in zip(pack.inner_dims_pos.values, pack.tiles):
        size, tile_count = (
            build_folded_dim(rw, pack.source, dim),
            build_folded_dim(rw, pack.dest, order[groups[dim][0]]),
        )
        high[dim] = make_composed_folded_apply(
            rw, get_dim_expr(0) * get_symbol_expr(0) - get_dim_expr(1), [tile_count, size, tile]
        )
    padding = pack.padding_value if zero is None else build_padding_value(rw, zero, packed_type.element)
    assert padding is not None
    padded = tensor.create_pad(rw, pack.source, [0] * len(high), high, padding)
    padded = _refine_pad_type(rw, padded, compute_collapsed_shape(shape, groups))
    if (
        use_insert_slice
        and _is_like_pad(pack)
        and compute_dropped_unit_dims(packed_type.shape, get_tensor_type(padded).shape) is not None
    ):
        rw.replace(
            pack,
            tensor.create_insert_slice(rw, padded, pack.dest, _create_origin_slice([*packed_type.shape])),
        )
        return [padded.defining_op, None, None]
    sizes: list[OpFoldResult] = []
    for group, size in zip(groups, build_folded_dims(rw, padded)):
        tile_size = shape[group[-1]]
        if len(group) == 1:
            sizes.append(size)
        elif isinstance(size, int):
            sizes += [size // tile_size, tile_size]
        else:
            sizes += [rw.create_or_fold(DIVSI, lhs=size, rhs=materialize_index(rw, tile_size)), tile_size]
    expanded = tensor.create_expand_shape(rw, padded, groups, sizes)
    transpose = _create_transpose_into(rw, expanded, pack.dest, invert_permutation(order))
    rw.replace(pack, tensor.cast_if_needed(rw, transpose.result, packed_type))
    return [padded.defining_op, expanded.defining_op, transpose]


def _refine_pad_type(rw: Rewriter, padded: Value, shape: list[int]) -> Value:
    type = get_tensor_type(padded)
    rw.set_type(
        padded, type.with_shape([new if old == DYNAMIC else old for old, new in zip(type.shape, shape)])
    )
    return padded


def _create_transpose_into(rw: Rewriter, source: Value, dest: Value, permutation: list[int]) -> Operation:
    type = get_tensor_type(source)
    dest = tensor.cast_if_needed(rw, dest, type.with_shape([type.shape[dim] for dim in permutation]))
    return create_transpose(rw, source, dest, permutation).op


def lower_unpack(rw: Rewriter, unpack: Unpack, use_extract_slice: bool) -> list[Operation | None]:
    """Replace `unpack`, and return the new `tensor.empty`, transpose, reshape and slice.

    One that only removes padding has just the last.
    """
    type = unpack.unpacked_type
    if use_extract_slice and _is_like_pad(unpack) and len(unpack.tiles) == type.rank:
        sizes: list[OpFoldResult] = [*[1] * type.rank, *build_folded_dims(rw, unpack.dest)]
        slice = tensor.create_extract_slice(rw, unpack.source, _create_origin_slice(sizes), type)
        rw.replace(unpack, slice)
        return [None, None, None, slice.defining_op]
    (order, groups), sizes = _get_strip_mined_layout(unpack), build_folded_dims(rw, unpack.source)
    empty = tensor.create_empty(rw, [sizes[dim] for dim in order], type.element)
    transpose = _create_transpose_into(rw, unpack.source, empty, order)
    collapsed = tensor.create_collapse_shape(rw, transpose.result, groups)
    slice = tensor.create_extract_slice(
        rw, collapsed, _create_origin_slice(build_folded_dims(rw, unpack.dest))
    )
    rw.replace(unpack, create_named_op(rw, named.COPY, [slice], unpack.dest))
    return [empty.defining_op, transpose, collapsed.defining_op, slice.defining_op]


def _get_single_tile_dims(op: PackLike) -> list[int] | None:
    """If each tiled dimension is one tile, return the unpacked dimensions in the order of the packed ones."""
    inner = op.inner_dims_pos.values
    if any(op.packed_type.shape[op.outer_order.index(dim)] != 1 for dim in inner):
        return None
    return [*[dim for dim in op.outer_order if dim not in inner], *inner]


def _get_single_tile_sizes(
    rw: Rewriter, op: PackLike, packed: Value
) -> tuple[SliceParameters, list[OpFoldResult]]:
    """Return the full slice of `packed`, and its sizes without the outer ones of the tiled dimensions."""
    outer = [build_folded_dim(rw, packed, dim) for dim in range(op.unpacked_type.rank)]
    untiled = [size for size, dim in zip(outer, op.outer_order) if dim not in op.inner_dims_pos.values]
    return _create_origin_slice(outer + op.tiles), untiled + op.tiles


@DECOMPOSE_PACK_UNPACK.on(PACK)
def decompose_single_tile_pack(pack: Pack, rw: Rewriter) -> bool:
    order, source = _get_single_tile_dims(pack), pack.source
    if order is None:
        return rw.notify_match_failure(pack, "a tiled dimension has more than one tile")
    if pack.padding_value is not None:
        tiles = dict(zip(pack.inner_dims_pos.values, pack.tiles))
        source = create_high_pad(
            rw, source, [tiles.get(dim) for dim in range(len(order))], pack.padding_value
        )
    parameters, sizes = _get_single_tile_sizes(rw, pack, pack.dest)
    empty = tensor.create_empty(rw, sizes, pack.packed_type.element)
    tile = tensor.cast_if_needed(rw, _create_transpose_into(rw, source, empty, order).result, empty.type)
    rw.replace(pack, tensor.create_insert_slice(rw, tile, pack.dest, parameters))
    return True


@DECOMPOSE_PACK_UNPACK.on(UNPACK)
def decompose_single_tile_unpack(unpack: Unpack, rw: Rewriter) -> bool:
    order, type = _get_single_tile_dims(unpack), unpack.unpacked_type
    if order is None:
        return rw.notify_match_failure(unpack, "a tiled dimension has more than one tile")
    (parameters, sizes), permutation = (
        _get_single_tile_sizes(rw, unpack, unpack.source),
        invert_permutation(order),
    )
    tile = tensor.create_extract_slice(
        rw, unpack.source, parameters, type.with_shape(get_static_values(sizes))
    )
    empty = tensor.create_empty(rw, [sizes[dim] for dim in permutation], type.element)
    transposed = _create_transpose_into(rw, tile, empty, permutation).result
    unpadded = _create_origin_slice(build_folded_dims(rw, unpack.dest))
    rw.replace(
        unpack,
        tensor.create_insert_slice(
            rw, tensor.create_extract_slice(rw, transposed, unpadded), unpack.dest, unpadded
        ),
    )
    return True


def create_empty_pack_patterns(single_use_only: bool) -> PatternSet:
    """Return the pattern that replaces the packing or unpacking of a `tensor.empty` by its destination."""
    patterns = PatternSet()

    @patterns.on(PACK, UNPACK)
    def fold_pack_of_empty(op: PackLike, rw: Rewriter) -> bool:
        if EMPTY.defining(op.source) is None or (single_use_only and not op.source.has_one_use):
            return False
        if isinstance(op, Pack) and op.padding_value is not None:
            return rw.notify_match_failure(op, "the padding is defined")
        rw.replace(op, op.dest)
        return True

    return patterns
