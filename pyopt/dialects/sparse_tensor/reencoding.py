"""The destination types of lossless conversions that change the levels of a sparse tensor."""

from collections.abc import Sequence

from pyopt.dialects.sparse_tensor.encoding import (
    COMPRESSED,
    DENSE,
    NONORDERED,
    NONUNIQUE,
    SINGLETON,
    STRUCTURED,
    Encoding,
    Level,
    get_tensor_and_encoding,
)
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Type
from pyopt.ir.types import DYNAMIC, RankedTensorType


def get_transposed_type(type: Type, permutation: Sequence[int]) -> RankedTensorType:
    """Permute the levels of `type`, whose map is the identity. Each position keeps its level format if
    possible.
    """
    levels = list(get_tensor_and_encoding(type)[1].levels)
    for index, level in enumerate(levels):
        # An n:m constraint on the rows does not hold for the columns.
        if level.format == STRUCTURED and permutation[index] != index:
            levels[index] = Level.get(COMPRESSED)
        elif level.format == SINGLETON:
            parent = levels[index - 1]
            levels[index - 1] = Level.get(parent.format, parent.properties | NONUNIQUE)
    return _rebuild_type(type, levels, AffineMap.get_permutation(permutation))


def get_blocked_type(type: Type, dim_to_lvl: AffineMap) -> RankedTensorType:
    """Return `type` with the map `dim_to_lvl`. Every level is compressed, except the first of several."""
    levels = [Level.get(COMPRESSED)] * dim_to_lvl.num_results
    if len(levels) > 1:
        levels[0] = Level.get(DENSE)
    return _rebuild_type(type, levels, dim_to_lvl)


def get_coo_type(type: Type, is_ordered: bool) -> RankedTensorType:
    """Return the list of coordinate tuples that can hold the entries of `type`, with the same map."""
    tensor, old = get_tensor_and_encoding(type)
    order = 0 if is_ordered else NONORDERED
    levels = [
        Level.get(SINGLETON if index else COMPRESSED, order | (NONUNIQUE if index + 1 < old.lvl_rank else 0))
        for index in range(old.lvl_rank)
    ]
    # The width of `type` need not cover the coordinates of its dense levels, which it does not store.
    sizes = old.get_level_shape(tensor.shape)
    is_too_narrow = any(
        level.is_dense and may_exceed_width(size, old.crd_width) for level, size in zip(old.levels, sizes)
    )
    values = old.explicit_value, old.implicit_value
    encoding = Encoding.get(
        levels, old.dim_to_lvl, old.pos_width, 0 if is_too_narrow else old.crd_width, *values
    )
    return RankedTensorType.get(tensor.shape, tensor.element, encoding)


def may_exceed_width(size: int, width: int) -> bool:
    """Return whether an index below `size` may need more than `width` bits. A dynamic one fits in 31."""
    return 0 < width < 31 if size == DYNAMIC else not _can_represent(size, width)


def _can_represent(size: int, width: int) -> bool:
    return width in (0, 64) or (size != DYNAMIC and size <= 1 << width)


def _rebuild_type(type: Type, levels: list[Level], dim_to_lvl: AffineMap) -> RankedTensorType:
    """Return `type` with `levels` and `dim_to_lvl`. A position or coordinate width that may overflow becomes
    `index`.
    """
    tensor, old = get_tensor_and_encoding(type)
    stored = [expr for index, expr in enumerate(old.dim_to_lvl.results) if not old.levels[index].is_dense]
    sizes = old.with_map(dim_to_lvl).get_level_shape(tensor.shape)
    coordinates_fit = all(
        level.is_dense or dim_to_lvl.results[index] in stored or _can_represent(sizes[index], old.crd_width)
        for index, level in enumerate(levels)
    )
    has_counted_entries = any(level.has_positions for level in old.levels) and not old.levels[-1].is_dense
    entries = tensor.num_elements + 1 if tensor.is_static else DYNAMIC
    encoding = Encoding.get(
        levels,
        dim_to_lvl,
        old.pos_width if has_counted_entries or _can_represent(entries, old.pos_width) else 0,
        old.crd_width if coordinates_fit else 0,
        old.explicit_value,
        old.implicit_value,
    )
    return RankedTensorType.get(tensor.shape, tensor.element, encoding)
