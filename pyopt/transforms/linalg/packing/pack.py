"""Rewriting a structured op to compute on packed operands, and changing the layout of such an operand."""

from collections.abc import Sequence

from pyopt.analysis.linalg_padding import find_padding_hazard
from pyopt.dialects.affine.compose import make_composed_folded_apply
from pyopt.dialects.linalg import build
from pyopt.dialects.linalg.pack import PACK, UNPACK, Pack, PackLike, Unpack
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.tensor.build import create_empty
from pyopt.dialects.tensor.tiling_utils import build_dim
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.ir.affine.expr import get_dim_expr, get_symbol_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.op_fold_result import OpFoldResult, get_constant_int, split_mixed_values
from pyopt.ir.types import DYNAMIC
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.padding.values import build_padding_value, get_zero_attr


class PackLayout:
    """The attributes of a pack or unpack op. `outer_order` may be empty, for the identity."""

    def __init__(
        self, inner_dims: Sequence[int], tiles: Sequence[OpFoldResult], outer_order: Sequence[int] = ()
    ) -> None:
        self.inner_dims = inner_dims
        self.tiles = tiles
        self.outer_order = outer_order

    def get_fields(self) -> dict[str, object]:
        static, dynamic = split_mixed_values(self.tiles)
        return {
            "inner_dims_pos": list(self.inner_dims),
            "static_inner_tiles": static,
            "inner_tiles": dynamic,
            "outer_dims_perm": list(self.outer_order) or None,
        }

    def create_destination(self, rw: Rewriter, source: Value) -> Value:
        """Create the `tensor.empty` that `source` is packed into."""
        type = get_tensor_type(source)
        sizes = [build_dim(rw, source, dim) for dim in range(type.rank)]
        for dim, tile in zip(self.inner_dims, self.tiles):
            sizes[dim] = make_composed_folded_apply(
                rw, get_symbol_expr(0).ceil_div(get_symbol_expr(1)), [sizes[dim], tile]
            )
        return create_empty(
            rw, [*[sizes[dim] for dim in self.outer_order or range(type.rank)], *self.tiles], type.element
        )


def _is_divisor(size: OpFoldResult, extent: int) -> bool:
    known = get_constant_int(size)
    return known is not None and (known == 1 or (extent != DYNAMIC and extent % known == 0))


def _require_packable(op: LinalgOp, sizes: dict[int, OpFoldResult]) -> None:
    if not op.is_on_tensors or op.uses_indices:
        raise MatchFailure("expected an op on tensors that has no 'linalg.index'")
    for loop, size in sizes.items():
        if (get_constant_int(size) or 0) < 0:
            raise MatchFailure(f"the packed size of loop {loop} is negative")
        for map in op.indexing_maps:
            if [result for result in map.results if result.uses_dim(loop)] not in ([], [get_dim_expr(loop)]):
                raise MatchFailure(
                    f"loop {loop} is part of a compound subscript, or indexes an operand twice"
                )
    extents, zeros = op.get_static_loop_ranges(), [get_zero_attr(type) for type in op.body.arg_types]
    if reason := find_padding_hazard(
        op, [loop for loop, size in sizes.items() if not _is_divisor(size, extents[loop])], zeros
    ):
        raise MatchFailure(reason)


def _create_pack(rw: Rewriter, source: Value, layout: PackLayout) -> Value:
    type, dest, padding = get_tensor_type(source), layout.create_destination(rw, source), None
    if not type.is_static or not all(
        _is_divisor(tile, type.shape[dim]) for dim, tile in zip(layout.inner_dims, layout.tiles)
    ):
        padding = build_padding_value(rw, get_zero_attr(type.element), type.element)
    return rw.build_value(
        PACK, [dest.type], source=source, dest=dest, padding_value=padding, **layout.get_fields()
    )


def pack_operands(rw: Rewriter, op: LinalgOp, packed_sizes: Sequence[OpFoldResult]) -> LinalgOp:
    """Replace `op` by a `linalg.generic` with an inner loop for each non-zero entry of `packed_sizes`."""
    sizes = {loop: size for loop, size in enumerate(packed_sizes) if get_constant_int(size) != 0}
    _require_packable(op, sizes)
    inner_loops = {loop: op.num_loops + position for position, loop in enumerate(sizes)}
    operands, maps, layouts = [], [], []
    with rw.at(op):
        for operand, map in zip(op.op.operands, op.indexing_maps):
            loops = [loop for loop in sizes if map.uses_dim(loop)]
            layout = PackLayout(
                [map.get_dim_positions().index(loop) for loop in loops], [sizes[loop] for loop in loops]
            )
            results = (*map.results, *[get_dim_expr(inner_loops[loop]) for loop in loops])
            operands.append(_create_pack(rw, operand, layout) if loops else operand)
            maps.append(AffineMap.get(op.num_loops + len(sizes), 0, results))
            layouts.append(layout)
        start, iterators = (
            op.get_init_range()[0],
            op.iterator_types + [op.iterator_types[loop] for loop in sizes],
        )
        packed = build.create_generic(
            rw, operands[:start], operands[start:], maps, iterators, rw.take_region(op.op.regions[0])
        )
        replacements = [
            rw.build_value(UNPACK, [init.type], source=result, dest=init, **layout.get_fields())
            if layout.tiles
            else result
            for result, init, layout in zip(packed.op.results, op.init_values, layouts[start:])
        ]
    rw.replace(op, replacements)
    return packed


def _permute_layout(op: PackLike, outer: Sequence[int], inner: Sequence[int]) -> PackLayout:
    return PackLayout(
        [op.inner_dims_pos.values[dim] for dim in inner],
        [op.tiles[dim] for dim in inner],
        [op.outer_order[dim] for dim in outer],
    )


def transpose_packed_operand(
    rw: Rewriter, pack: Pack, op: LinalgOp, outer: Sequence[int], inner: Sequence[int]
) -> tuple[LinalgOp, Pack, Unpack | None]:
    """Permute the `outer` and `inner` dimensions of `pack`, whose only user is `op`.

    If it is an init of `op`, the unpacking of that result changes too. Return the new ops.
    """
    rank, index = pack.unpacked_type.rank, op.op.operands.index(pack.result)
    outer, inner, start = outer or range(rank), inner or range(len(pack.tiles)), op.get_init_range()[0]
    unpack = None
    if op.is_init(index):
        result = op.op.results[index - start]
        unpack = UNPACK.match(result.users()[0]) if result.has_one_use else None
        if unpack is None or unpack.source is not result or len(unpack.tiles) != len(inner):
            raise MatchFailure("the packed result is not only unpacked")
    with rw.at(pack):
        layout = _permute_layout(pack, outer, inner)
        dest = layout.create_destination(rw, pack.source)
        new_pack = rw.build(
            PACK,
            [dest.type],
            source=pack.source,
            dest=dest,
            padding_value=pack.padding_value,
            **layout.get_fields(),
        )
    with rw.at(op):
        operands, maps = list(op.op.operands), list(op.indexing_maps)
        operands[index], maps[index] = (
            new_pack.result,
            maps[index].select_results([*outer, *[rank + dim for dim in inner]]),
        )
        body = rw.take_region(op.op.regions[0])
        new_op = build.create_generic(rw, operands[:start], operands[start:], maps, op.iterator_types, body)
    rw.replace(op, new_op)
    rw.erase(pack)
    if unpack is not None:
        with rw.at(unpack):
            fields = _permute_layout(unpack, outer, inner).get_fields()
            new_unpack = rw.build(
                UNPACK, [unpack.dest.type], source=unpack.source, dest=unpack.dest, **fields
            )
        rw.replace(unpack, new_unpack)
        unpack = new_unpack
    return new_op, new_pack, unpack
