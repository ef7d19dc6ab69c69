"""The description of a named op, from which its maps, iterator types and body derive."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.linalg.attributes import PARALLEL, REDUCTION
from pyopt.dialects.linalg.region_builders import Formula, RegionTemplate, get_region_template
from pyopt.ir.affine.expr import AffineExpr, get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Type

SCALAR: Final = "_"


class NamedOpFamily:
    """What attributes a named op has, and which checks apply to it."""

    PLAIN: Final = 0
    FILL: Final = 1
    COPY: Final = 2  # has `cast`
    CONTRACTION: Final = 3
    MATMUL: Final = 4  # a contraction with `cast`, whose `indexing_maps` may transpose and broadcast
    CONVOLUTION: Final = 5
    STRIDED: Final = 6  # a convolution with `strides` and `dilations`


class NamedOpSpec:
    """A named op.

    `access` lists each operand's indices, the init's after the arrow: "m k, k n -> m n". The index "h+kh"
    is `h * stride + kh * dilation`. An operand may also be "_", a scalar, or "*", which in an op of any
    rank is indexed by every loop, or by none if it has no dimension. `loops` gives the loops' order; those
    that miss the init are reductions.
    """

    __slots__ = (
        "_indices",
        "_iterators",
        "_maps",
        "access",
        "family",
        "formula",
        "is_unsigned",
        "loops",
        "name",
    )

    def __init__(
        self, name: str, access: str, loops: str, formula: Formula, family: int, is_unsigned: bool = False
    ) -> None:
        self.name = name
        self.access = access
        self.loops = loops
        self.formula = formula
        self.family = family
        self.is_unsigned = is_unsigned  # whether its casts always extend with zeros
        self._indices: list[list[list[int]]] = []
        self._iterators: list[str] = []
        self._maps: list[AffineMap] = []  # without the taps of windows

    @property
    def operand_count(self) -> int:
        return self.access.count(",") + 2

    @property
    def has_any_rank(self) -> bool:
        return not self.loops

    @property
    def window_rank(self) -> int:
        """How many dimensions a window slides along."""
        return self.access.count("+")

    def _parse(self) -> None:
        if self._indices:
            return
        loops = self.loops.split()
        for text in self.access.replace("->", ",").split(","):
            indices = [
                [loops.index(name) for name in index.split("+")] for index in text.split() if index != SCALAR
            ]
            self._indices.append(indices)
            self._maps.append(AffineMap.get_projection(len(loops), [index[0] for index in indices]))
        self._iterators = [
            PARALLEL if self._maps[-1].uses_dim(loop) else REDUCTION for loop in range(len(loops))
        ]

    @property
    def indices(self) -> list[list[list[int]]]:
        """For each operand of an op of fixed rank, and each of its dimensions: the one or two loops."""
        self._parse()
        return self._indices

    def get_iterator_types(self, rank: int = 0) -> list[str]:
        """Return the iterator types. `rank` is the rank of the init, for a rank-polymorphic op."""
        if self.has_any_rank:
            return [PARALLEL] * rank
        self._parse()
        return self._iterators

    def get_indexing_maps(
        self, strides: Sequence[int] = (), dilations: Sequence[int] = ()
    ) -> list[AffineMap]:
        """Return the indexing maps of an op of fixed rank. `strides` and `dilations` default to 1."""
        image: list[AffineExpr] = []
        windows = 0
        for loops in self.indices[0]:  # only the first operand has windows
            expr = get_dim_expr(loops[0])
            if len(loops) == 2:
                stride, dilation = strides[windows] if strides else 1, dilations[windows] if dilations else 1
                expr = expr * stride + get_dim_expr(loops[1]) * dilation
                windows += 1
            image.append(expr)
        return [self._maps[0].with_results(image), *self._maps[1:]]

    def get_region_template(self, arg_types: Sequence[Type], casts_unsigned: bool = False) -> RegionTemplate:
        """Return the body for `arg_types`. Raise `UnsupportedTypes` if the op is not defined on them."""
        return get_region_template(self.formula, arg_types, casts_unsigned or self.is_unsigned)
