"""`pack` and `unpack`, which move between a tensor and its tiles."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.utils.indices import DYNAMIC_INDEX_LIST
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.interfaces.destination_style import DestinationStyle
from pyopt.ir.attributes import DenseArrayAttr
from pyopt.ir.constraints import DENSE_I64_ARRAY_ATTR, INDEX_TYPE, RANKED_TENSOR
from pyopt.ir.fields import Operand, Operands, OptionalOperand, Output, Prop
from pyopt.ir.op_fold_result import OpFoldResult, get_constant_int, get_mixed_values
from pyopt.ir.opdef import OpDef
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import SameType
from pyopt.ir.types import DYNAMIC, RankedTensorType, are_sizes_compatible
from pyopt.syntax.format.definition import Format


class PackLike(DestinationStyle):
    """The packed tensor has an outer dimension for each unpacked one, then a dimension for each tile."""

    source = Operand(RANKED_TENSOR)
    dest = Operand(RANKED_TENSOR)
    inner_tiles: Operands
    outer_dims_perm = Prop(DENSE_I64_ARRAY_ATTR, default=DenseArrayAttr.get(()), implicit=True)
    inner_dims_pos = Prop(DENSE_I64_ARRAY_ATTR)
    static_inner_tiles = Prop(DENSE_I64_ARRAY_ATTR)
    result = Output(RANKED_TENSOR)

    def get_init_range(self) -> tuple[int, int]:
        return 1, 2

    @property
    def packed_type(self) -> RankedTensorType:
        return get_tensor_type(self.dest if isinstance(self, Pack) else self.source)

    @property
    def unpacked_type(self) -> RankedTensorType:
        return get_tensor_type(self.source if isinstance(self, Pack) else self.dest)

    @property
    def tiles(self) -> list[OpFoldResult]:
        return get_mixed_values(self.static_inner_tiles.values, self.inner_tiles)

    @property
    def outer_order(self) -> list[int]:
        """For each outer dimension, the unpacked one that it stands for."""
        return list(self.outer_dims_perm.values or range(self.unpacked_type.rank))

    def infer_packed_shape(self, unpacked: Sequence[int], tiles: Sequence[int]) -> list[int]:
        outer = list(unpacked)
        for dim, tile in zip(self.inner_dims_pos.values, tiles, strict=True):
            outer[dim] = DYNAMIC if DYNAMIC in (outer[dim], tile) else -(-outer[dim] // tile)
        return [outer[dim] for dim in self.outer_order] + list(tiles)

    @property
    def has_partial_tiles(self) -> bool:
        """Whether the static sizes show that some tile overhangs the unpacked tensor."""
        return self.would_have_partial_tiles(self.unpacked_type.shape, self.packed_type.shape, self.tiles)

    def would_have_partial_tiles(
        self, unpacked: Sequence[int], packed: Sequence[int], tiles: list[OpFoldResult]
    ) -> bool:
        """Return `has_partial_tiles` for the shapes `unpacked` and `packed` and the sizes `tiles`."""
        for dim, tile in zip(self.inner_dims_pos.values, tiles, strict=True):
            size = unpacked[dim]
            divisor = get_constant_int(tile) or packed[self.outer_order.index(dim)]
            if size != DYNAMIC and divisor not in (DYNAMIC, 0) and size % divisor:
                return True
        return False

    @property
    def has_only_full_tiles(self) -> bool:
        """Whether the static sizes show that no tile overhangs the unpacked tensor."""
        sizes = [self.unpacked_type.shape[dim] for dim in self.inner_dims_pos.values]
        return DYNAMIC not in sizes and not self.inner_tiles and not self.has_partial_tiles


class Pack(PackLike):
    padding_value = OptionalOperand()
    inner_tiles = Operands(INDEX_TYPE)


class Unpack(PackLike):
    inner_tiles = Operands(INDEX_TYPE)


def _are_distinct_dims(dims: Sequence[int], rank: int) -> bool:
    return len(set(dims)) == len(dims) and all(0 <= dim < rank for dim in dims)


def _check_tiling(view: PackLike) -> str:
    unpacked, packed = view.unpacked_type, view.packed_type
    tiles, outer, inner = (
        view.static_inner_tiles.values,
        view.outer_dims_perm.values,
        view.inner_dims_pos.values,
    )
    if tiles.count(DYNAMIC) != len(view.inner_tiles):
        return "expected a value for each dynamic tile factor"
    if any(get_constant_int(tile) == 0 for tile in view.tiles):
        return "invalid zero tile factor"
    if not _are_distinct_dims(inner, unpacked.rank):
        return "invalid inner_dims_pos vector"
    if not _are_distinct_dims(outer, unpacked.rank):
        return "invalid outer_dims_perm vector"
    if outer and len(outer) != unpacked.rank:
        return "outer_dims_perm must be a permutation or empty"
    if len(tiles) > unpacked.rank:
        return (
            "tiling factors must be less than or equal to the input rank for pack or output rank for unpack"
        )
    if len(tiles) != len(inner):
        return "tiling factors must equal the number of dimensions to tile"
    if packed.rank != unpacked.rank + len(tiles):
        ranks = f"{packed.rank} != {unpacked.rank + len(tiles)}"
        return f"packed rank != (unpacked rank + num tiling factors), got {ranks}"
    if packed.shape[unpacked.rank :] != tiles:
        return "mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type"
    expected = RankedTensorType.get(view.infer_packed_shape(unpacked.shape, tiles), unpacked.element)
    if not are_sizes_compatible(expected.shape, packed.shape):
        return f"expected '{expected}' for the packed domain value, got '{packed}'"
    return ""


def _verify_pack_like(view: PackLike) -> None:
    error_message = _check_tiling(view)
    if error_message:
        raise view.op.create_error(error_message)
    if isinstance(view, Pack):
        padding, element = view.padding_value, view.unpacked_type.element
        if padding is not None and padding.type is not element:
            raise view.error(f"expected padding_value has '{element}' but got: '{padding.type}'")
        if padding is None and view.has_partial_tiles:
            raise view.error(
                "invalid tile factor or output size provided. "
                "Only full tiles are supported when padding_value is not set"
            )


def _define_pack_like[R: PackLike](name: str, view: type[R], padding: str = "") -> OpDef[R]:
    return OpDef(
        f"linalg.{name}",
        view,
        traits=Trait.NO_MEMORY_EFFECT,
        syntax=Format(
            f"$source {padding}(`outer_dims_perm` `=` $outer_dims_perm^)? "
            "`inner_dims_pos` `=` $inner_dims_pos "
            "`inner_tiles` `=` custom<DynamicIndexList>($inner_tiles, $static_inner_tiles) "
            "`into` $dest attr-dict `:` type($source) `->` type($dest)",
            DYNAMIC_INDEX_LIST,
        ),
        rules=[SameType("dest", "result", message="result type matches type of dest")],
        verify_context=_verify_pack_like,
        result_names=[name],
    )


PACK: Final = _define_pack_like(
    "pack", Pack, "(`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)? "
)
UNPACK: Final = _define_pack_like("unpack", Unpack)
