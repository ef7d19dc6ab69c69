"""Patterns on `pack` and `unpack`."""

from collections.abc import Sequence

from pyopt.dialects.linalg.pack import PACK, UNPACK, Pack, PackLike, Unpack
from pyopt.dialects.linalg.patterns.shapes import get_cast_folded_operands, replace_with_operands
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.tensor import ops as tensor_ops
from pyopt.dialects.utils.shapes import get_tensor_type, is_compatible_size
from pyopt.interfaces.destination_style import DESTINATION_STYLE
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.attributes import DenseArrayAttr
from pyopt.ir.op_fold_result import OpFoldResult, are_equal_indices, split_mixed_values
from pyopt.ir.types import DYNAMIC, are_sizes_compatible
from pyopt.ir.values import Result, Value
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter


@CANONICAL.on(PACK, UNPACK)
def fold_casts_into_pack_like(view: PackLike, rw: Rewriter) -> bool:
    """Fold `tensor.cast` operands whose source is more static, and update the static tile sizes."""
    operands = get_cast_folded_operands(view)
    if operands is None:
        return False
    source, dest = get_tensor_type(operands[0]).shape, get_tensor_type(operands[1]).shape
    unpacked, packed = (source, dest) if isinstance(view, Pack) else (dest, source)
    tiles: list[OpFoldResult] = [
        tile if size == DYNAMIC else size for tile, size in zip(view.tiles, packed[len(unpacked) :])
    ]
    static, dynamic = split_mixed_values(tiles)
    if not _are_sizes_compatible(view, unpacked, packed, tiles):
        return False
    rw.update(
        replace_with_operands(rw, view, operands),
        inner_tiles=dynamic,
        static_inner_tiles=DenseArrayAttr.get(static),
    )
    return True


def _are_sizes_compatible(
    view: PackLike, unpacked: Sequence[int], packed: Sequence[int], tiles: list[OpFoldResult]
) -> bool:
    """Return whether `view` would verify with these shapes.

    An op with conflicting sizes may be unreachable.
    """
    static = packed[len(unpacked) :]
    if 0 in static or not are_sizes_compatible(view.infer_packed_shape(unpacked, static), packed):
        return False
    needs_full_tiles = isinstance(view, Pack) and view.padding_value is None
    return not (needs_full_tiles and view.would_have_partial_tiles(unpacked, packed, tiles))


def _are_inverse(pack: Pack, unpack: Unpack) -> bool:
    has_same_dims = pack.inner_dims_pos is unpack.inner_dims_pos and pack.outer_order == unpack.outer_order
    return has_same_dims and pack.padding_value is None and are_equal_indices(pack.tiles, unpack.tiles)


@CANONICAL.on(PACK)
def cancel_pack_of_unpack(pack: Pack, rw: Rewriter) -> bool:
    unpack = UNPACK.defining(pack.source)
    if unpack is None or unpack.source.type is not pack.result.type or not _are_inverse(pack, unpack):
        return False
    rw.replace(pack, unpack.source)
    return True


def _has_same_size(dest: Value, source: Value, dim: int) -> bool:
    """Return whether `dest` and `source`, which have one type, provably have the same size along `dim`."""
    if dest is source or get_tensor_type(source).shape[dim] != DYNAMIC:
        return True
    empty, source_empty = tensor_ops.EMPTY.defining(dest), tensor_ops.EMPTY.defining(source)
    size = None if empty is None else empty.mixed_sizes[dim]
    if not isinstance(size, Value):
        return False
    if source_empty is not None:
        return size is source_empty.mixed_sizes[dim]
    size_query = tensor_ops.DIM.defining(size)
    return size_query is not None and size_query.source is source and size_query.index.as_int == dim


@CANONICAL.on(UNPACK)
def cancel_unpack_of_pack(unpack: Unpack, rw: Rewriter) -> bool:
    pack = PACK.defining(unpack.source)
    if pack is None or pack.source.type is not unpack.result.type or not _are_inverse(pack, unpack):
        return False
    if not all(_has_same_size(unpack.dest, pack.source, dim) for dim in pack.inner_dims_pos.values):
        rw.explain(unpack, "the destination may be smaller than the source of the 'linalg.pack'")
        return False
    rw.replace(unpack, pack.source)
    return True


@CANONICAL.on(PACK)
def drop_unused_padding_value(pack: Pack, rw: Rewriter) -> bool:
    if pack.padding_value is None or not pack.has_only_full_tiles:
        return False
    rw.update(pack, padding_value=None)
    return True


def _is_unpack_of_pack(view: PackLike) -> bool:
    """Return whether `view` is an `unpack` of a `pack`, which mlir-opt only rewrites if the two cancel."""
    return isinstance(view, Unpack) and PACK.defining(view.source) is not None


@CANONICAL.on(UNPACK)
def bypass_unpack_dest_producer(unpack: Unpack, rw: Rewriter) -> bool:
    """Replace the destination of `unpack`, which it overwrites, with the tied init of its producer."""
    dest = unpack.dest
    producer = DESTINATION_STYLE.defining(dest)
    if producer is None or not isinstance(dest, Result) or _is_unpack_of_pack(unpack):
        return False
    rw.update(unpack, dest=producer.get_tied_init(dest))
    return True


@CANONICAL.on(UNPACK)
def fold_extract_slice_into_unpack(unpack: Unpack, rw: Rewriter) -> bool:
    """extract_slice(unpack(t, d)) -> unpack(t, extract_slice(d)), if the slice only trims the last tiles."""
    slice = tensor_ops.EXTRACT_SLICE.match(unpack.result.users()[0]) if unpack.result.has_one_use else None
    if slice is None or _is_unpack_of_pack(unpack):
        return False
    box, type, packed = slice.slice_parameters, get_tensor_type(slice.result), unpack.packed_type
    if type.rank != len(box.sizes) or not (box.has_zero_offsets and box.has_unit_strides):
        return False
    if not packed.is_static or packed.shape != tuple(
        unpack.infer_packed_shape(type.shape, packed.shape[type.rank :])
    ):
        return False
    dest = tensor.create_extract_slice(rw, unpack.dest, SliceParameters([0] * type.rank, type.shape), type)
    rw.set_type(unpack.result, type)
    rw.update(unpack, dest=dest)
    rw.replace(slice, unpack.result)
    return True


@CANONICAL.on(PACK, UNPACK)
def infer_untiled_sizes(view: PackLike, rw: Rewriter) -> bool:
    """Cast the source and destination of `view` so that each untiled dimension is static in both if it is in
    one.
    """
    unpacked, packed = list(view.unpacked_type.shape), list(view.packed_type.shape)
    for outer, dim in enumerate(view.outer_order):
        if dim not in view.inner_dims_pos.values and is_compatible_size(unpacked[dim], packed[outer]):
            unpacked[dim] = packed[outer] = max(unpacked[dim], packed[outer])  # DYNAMIC is the least
    types = [view.unpacked_type.with_shape(unpacked), view.packed_type.with_shape(packed)]
    if types == [view.unpacked_type, view.packed_type] or _is_unpack_of_pack(view):
        return False
    if isinstance(view, Unpack):
        types.reverse()
    operands = view.op.operands
    replace_with_operands(
        rw,
        view,
        [
            tensor.cast_if_needed(rw, operands[0], types[0]),
            tensor.cast_if_needed(rw, operands[1], types[1]),
            *operands[2:],
        ],
    )
    return True
