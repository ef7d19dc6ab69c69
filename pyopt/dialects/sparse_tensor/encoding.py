"""The encoding of a sparse tensor: how its dimensions map to storage levels, and each level's format."""

from collections.abc import Sequence
from typing import Any, Final

from pyopt.ir.affine.expr import (
    FLOOR_DIV,
    MOD,
    AffineExpr,
    get_constant_expr,
    get_dim_expr,
    has_constant_operand,
)
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import FloatAttr, IntegerAttr
from pyopt.ir.base import Attribute, AttributePrinter, DialectAttr, Type, get_unique
from pyopt.ir.types import DYNAMIC, INDEX, IntegerType, RankedTensorType, format_size
from pyopt.support.functional import cache

DENSE: Final = "dense"
BATCH: Final = "batch"
COMPRESSED: Final = "compressed"
LOOSE_COMPRESSED: Final = "loose_compressed"
SINGLETON: Final = "singleton"
STRUCTURED: Final = "structured"
FORMATS: Final = (DENSE, BATCH, COMPRESSED, LOOSE_COMPRESSED, SINGLETON, STRUCTURED)

NONUNIQUE: Final = 1
NONORDERED: Final = 2
SOA: Final = 4
PROPERTIES: Final = {"nonunique": NONUNIQUE, "nonordered": NONORDERED, "soa": SOA}


class Level:
    """How one level is stored. A structured level keeps `kept` entries of every `block`."""

    __slots__ = ("block", "format", "has_positions", "is_dense", "kept", "properties")

    def __init__(self, format: str, properties: int, kept: int, block: int) -> None:
        self.format = format
        self.properties = properties
        self.kept = kept
        self.block = block
        self.is_dense = format in (DENSE, BATCH)  # whether it stores every coordinate, and so lists none
        self.has_positions = format in (COMPRESSED, LOOSE_COMPRESSED)

    @staticmethod
    def get(format: str, properties: int = 0, kept: int = 0, block: int = 0) -> Level:
        return get_unique(Level, format, properties, kept, block)

    @property
    def is_unique(self) -> bool:
        return not self.properties & NONUNIQUE

    @property
    def is_ordered(self) -> bool:
        return not self.properties & NONORDERED

    def __str__(self) -> str:
        if self.format == STRUCTURED:
            return f"{STRUCTURED}[{self.kept}, {self.block}]"
        words = [word for word, bit in PROPERTIES.items() if self.properties & bit]
        return f"{self.format}({', '.join(words)})" if words else self.format


class DimSlice(DialectAttr):
    """The part of a dimension that a slice keeps. Each number may be DYNAMIC."""

    __slots__ = ("offset", "size", "stride")

    def __init__(self, offset: int, size: int, stride: int) -> None:
        self.offset = offset
        self.size = size
        self.stride = stride

    @staticmethod
    def get(offset: int = 0, size: int = DYNAMIC, stride: int = 1) -> DimSlice:
        return get_unique(DimSlice, offset, size, stride)

    def get_mnemonic(self) -> str:
        return "sparse_tensor.slice"

    def format_body(self, printer: AttributePrinter) -> str:
        return f"({format_size(self.offset)}, {format_size(self.size)}, {format_size(self.stride)})"


def get_block_sizes(dim_to_lvl: AffineMap) -> dict[int, int] | None:
    """Return the block size of each dimension that `dim_to_lvl` splits, or None unless it only splits and
    permutes.
    """
    quotients: dict[int, int] = {}
    sizes: dict[int, int] = {}
    for result in dim_to_lvl.results:
        position = result.lhs.value
        if result.is_dim and position not in quotients:
            quotients[position] = 0
        elif not (result.lhs.is_dim and result.rhs.is_constant and result.rhs.value > 0):
            return None
        elif result.kind == FLOOR_DIV and position not in quotients:
            quotients[position] = result.rhs.value
        elif result.kind == MOD and quotients.get(position) == result.rhs.value:
            sizes[position] = result.rhs.value
        else:
            return None
    return sizes or None


def infer_lvl_to_dim(dim_to_lvl: AffineMap) -> AffineMap | None:
    """Return the inverse of `dim_to_lvl`, or None unless it only permutes dimensions and splits them into
    blocks.
    """
    if dim_to_lvl.num_symbols:
        return None
    if dim_to_lvl.is_permutation:
        return dim_to_lvl.invert_permutation()
    if get_block_sizes(dim_to_lvl) is None:
        return None
    dims: list[AffineExpr] = [get_constant_expr(0)] * dim_to_lvl.num_dims
    for level, result in enumerate(dim_to_lvl.results):
        scale = result.rhs.value if result.kind == FLOOR_DIV else 1
        dims[result.lhs.value] = dims[result.lhs.value] + get_dim_expr(level) * scale
    return AffineMap.get(dim_to_lvl.num_results, 0, tuple(dims))


def _translate_shape(map: AffineMap, shape: Sequence[int]) -> list[int]:
    """Return the sizes of the results of `map`: the image of the last index of `shape`, plus one."""
    if map.is_permutation:
        return map.permute(shape)
    last = [
        get_dim_expr(index) if size == DYNAMIC else get_constant_expr(size - 1)
        for index, size in enumerate(shape)
    ]
    sizes = []
    for result in map.results:
        image = result.replace(last)
        if image.is_constant:
            sizes.append(image.value + 1)
        else:
            sizes.append(image.rhs.value if has_constant_operand(image, MOD) else DYNAMIC)
    return sizes


def _get_overhead_type(width: int) -> Type:
    return IntegerType.get(width) if width else INDEX


class Encoding(DialectAttr):
    """A width of 0 stands for `index`. `lvl_to_dim` is None only for a map with symbols."""

    __slots__ = (
        "crd_width",
        "dim_to_lvl",
        "explicit_value",
        "implicit_value",
        "is_identity",
        "levels",
        "lvl_to_dim",
        "pos_width",
        "slices",
    )

    def __init__(
        self,
        levels: tuple[Level, ...],
        dim_to_lvl: AffineMap | None,
        pos_width: int,
        crd_width: int,
        explicit_value: Attribute | None,
        implicit_value: Attribute | None,
        slices: tuple[DimSlice, ...],
    ) -> None:
        self.levels = levels
        self.dim_to_lvl: AffineMap = dim_to_lvl or AffineMap.get_identity(len(levels))
        self.lvl_to_dim = infer_lvl_to_dim(self.dim_to_lvl)
        self.is_identity = self.dim_to_lvl.is_identity
        self.pos_width = pos_width
        self.crd_width = crd_width
        self.explicit_value = explicit_value
        self.implicit_value = implicit_value
        self.slices = slices

    @staticmethod
    def get(
        levels: Sequence[Level],
        dim_to_lvl: AffineMap | None = None,
        pos_width: int = 0,
        crd_width: int = 0,
        explicit_value: Attribute | None = None,
        implicit_value: Attribute | None = None,
        slices: Sequence[DimSlice] = (),
    ) -> Encoding:
        """Without a map it prints with the identity, but differs from the encoding that has the identity."""
        return get_unique(
            Encoding,
            tuple(levels),
            dim_to_lvl,
            pos_width,
            crd_width,
            explicit_value,
            implicit_value,
            tuple(slices),
        )

    def with_map(self, dim_to_lvl: AffineMap, slices: Sequence[DimSlice] = ()) -> Encoding:
        """The same storage under another map."""
        values = self.explicit_value, self.implicit_value
        return Encoding.get(self.levels, dim_to_lvl, self.pos_width, self.crd_width, *values, slices)

    def without_widths(self) -> Encoding:
        values = self.explicit_value, self.implicit_value
        return Encoding.get(self.levels, self.dim_to_lvl, 0, 0, *values, self.slices)

    @property
    def dim_rank(self) -> int:
        return self.dim_to_lvl.num_dims

    @property
    def lvl_rank(self) -> int:
        return len(self.levels)

    @property
    def position_type(self) -> Type:
        return _get_overhead_type(self.pos_width)

    @property
    def coordinate_type(self) -> Type:
        return _get_overhead_type(self.crd_width)

    @property
    def is_all_dense(self) -> bool:
        return all(level.format == DENSE for level in self.levels)

    @property
    def is_all_ordered(self) -> bool:
        return all(level.is_ordered for level in self.levels)

    @property
    def batch_rank(self) -> int:
        return len([level for level in self.levels if level.format == BATCH])

    @property
    def is_coo(self) -> bool:
        """Whether the whole tensor is one list of distinct coordinate tuples."""
        tail = self.levels[1:]
        is_list = self.levels[0].has_positions and all(level.format == SINGLETON for level in tail)
        return is_list and not self.levels[-1].properties & NONUNIQUE

    def has_interleaved_coordinates(self, level: int) -> bool:
        """Return whether the coordinates of `level` are interleaved with those of the previous level."""
        return self.levels[level].format == SINGLETON and not self.levels[level].properties & SOA

    @property
    def interleaved_start(self) -> int:
        """The first of the levels that share one coordinate buffer, or the level rank if none do."""
        for level in range(1, self.lvl_rank):
            if self.has_interleaved_coordinates(level):
                return level - 1
        return self.lvl_rank

    def get_buffer_types(self) -> list[Type]:
        """Return the element type of each position and coordinate buffer, in storage order."""
        types = []
        for index, level in enumerate(self.levels):
            if level.has_positions:
                types.append(self.position_type)
            if not level.is_dense and not self.has_interleaved_coordinates(index):
                types.append(self.coordinate_type)
        return types

    def get_level_shape(self, dim_shape: Sequence[int]) -> list[int]:
        return _translate_shape(self.dim_to_lvl, dim_shape)

    def is_bijective_on(self, dim_shape: Sequence[int]) -> bool:
        """Return whether indices of `dim_shape` map one to one to level coordinates. Dynamic sizes are
        assumed divisible.
        """
        sizes = get_block_sizes(self.dim_to_lvl) or {}
        if self.lvl_to_dim is None or self.lvl_rank != self.dim_rank + len(sizes):
            return False
        if any(
            result.kind == FLOOR_DIV and result.lhs.value not in sizes for result in self.dim_to_lvl.results
        ):
            return False
        return all(dim_shape[n] == DYNAMIC or dim_shape[n] % size == 0 for n, size in sizes.items())

    def get_mnemonic(self) -> str:
        return "sparse_tensor.encoding"

    def get_alias_prefix(self) -> str:
        return "sparse"

    def format_stripped(self, printer: AttributePrinter) -> str:
        return printer.format(self).removeprefix("#sparse_tensor.encoding")

    def format_body(self, printer: AttributePrinter) -> str:
        map = self.dim_to_lvl
        dims = [f"d{index}" for index in range(map.num_dims)]
        if self.slices:
            dims = [f"{dims[index]} : {printer.format(slice)}" for index, slice in enumerate(self.slices)]
        symbols = ", ".join([f"s{index}" for index in range(map.num_symbols)])
        levels = ", ".join([f"{map.results[index]} : {level}" for index, level in enumerate(self.levels)])
        text = f"map = {f'[{symbols}]' if symbols else ''}({', '.join(dims)}) -> ({levels})"
        if self.pos_width:
            text += f", posWidth = {self.pos_width}"
        if self.crd_width:
            text += f", crdWidth = {self.crd_width}"
        if self.explicit_value is not None:
            text += f", explicitVal = {printer.format(self.explicit_value)}"
        if self.implicit_value is not None:
            text += f", implicitVal = {printer.format(self.implicit_value)}"
        return "<{ " + text + " }>"

    def verify_encoding(self, shape: list[int], element: Type) -> str | None:
        if not shape:
            return "expected non-scalar sparse tensor"
        if len(shape) != self.dim_rank:
            return (
                f"dimension-rank mismatch between encoding and tensor shape: {self.dim_rank} != {len(shape)}"
            )
        for label, value in [("explicit", self.explicit_value), ("implicit", self.implicit_value)]:
            if value is not None and value.get_value_type() is not element:
                return (
                    f"{label} value type mismatch between encoding and tensor element type: "
                    f"'{value.get_value_type()}' != '{element}'"
                )
        if self.implicit_value is not None and not _is_zero(self.implicit_value):
            return "implicit value must be zero"
        return None

    def get_parameters(self) -> tuple[object, ...]:
        return (
            self.levels,
            self.dim_to_lvl,
            self.pos_width,
            self.crd_width,
            self.explicit_value,
            self.implicit_value,
            self.slices,
        )

    def with_parameters(self, parameters: Sequence[Any]) -> Encoding:
        return Encoding.get(*parameters)


def _is_zero(number: Attribute) -> bool:
    if isinstance(number, (IntegerAttr, FloatAttr)):
        return number.value == 0
    from pyopt.dialects.complex.ops import NumberAttr

    return isinstance(number, NumberAttr) and _is_zero(number.real) and _is_zero(number.imaginary)


def get_sparse_encoding(type: Type) -> Encoding | None:
    """Return the encoding of `type`, or None if it is not a sparse tensor."""
    if isinstance(type, RankedTensorType):
        encoding = type.encoding
        if isinstance(encoding, Encoding):
            return encoding
    return None


def get_tensor_and_encoding(type: Type) -> tuple[RankedTensorType, Encoding]:
    """Return `type`, which must be a sparse tensor, and its encoding."""
    encoding = get_sparse_encoding(type)
    assert isinstance(type, RankedTensorType) and encoding is not None
    return type, encoding


def get_levels(type: Type) -> Sequence[Level]:
    """Return the levels of `type`. A dense tensor has a dense level for each dimension, and a scalar none."""
    encoding = get_sparse_encoding(type)
    if encoding is not None:
        return encoding.levels
    return [Level.get(DENSE)] * (type.rank if isinstance(type, RankedTensorType) else 0)


def get_level_shape(type: Type) -> list[int]:
    tensor, encoding = get_tensor_and_encoding(type)
    return encoding.get_level_shape(tensor.shape)


def has_non_identity_map(type: Type) -> bool:
    """Return whether `type` is a sparse tensor whose dim-to-level map is not the identity."""
    encoding = get_sparse_encoding(type)
    return encoding is not None and not encoding.is_identity


def get_level_type(type: Type) -> Type:
    """Return the type that views the storage of `type` with one dimension for each level."""
    if not has_non_identity_map(type):
        return type
    tensor, old = get_tensor_and_encoding(type)
    return RankedTensorType.get(old.get_level_shape(tensor.shape), tensor.element, _drop_map(old))


@cache
def _drop_map(encoding: Encoding) -> Encoding:
    map = encoding.dim_to_lvl
    slices = map.permute(encoding.slices) if encoding.slices and map.is_permutation else []
    return encoding.with_map(AffineMap.get_identity(encoding.lvl_rank), slices)
