"""The constant matrices of the Winograd transforms, as exact fractions.

Along one axis, F(m, r) correlates `m + r - 1` inputs `d` with `r` taps `g` as

    scale * output @ ((filter @ g) * (input @ d))

where `*` is elementwise. In two dimensions each matrix also applies, transposed, from the right, and the
scale applies twice. The scale is a power of two that keeps the entries of `input` and `output` small.
"""

from typing import Final

from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.types import FloatType, RankedTensorType


class Matrix:
    """A matrix of integers over one common denominator."""

    __slots__ = ("denominator", "rows")

    def __init__(self, denominator: int, *rows: tuple[int, ...]) -> None:
        self.denominator = denominator
        self.rows = rows

    def transpose(self) -> Matrix:
        return Matrix(self.denominator, *zip(*self.rows, strict=True))

    def to_attribute(self, element: FloatType) -> DenseElementsAttr:
        """Return the matrix as a tensor of `element`, with each entry rounded once."""
        type = RankedTensorType.get([len(self.rows), len(self.rows[0])], element)
        entries = [entry for row in self.rows for entry in row]
        return DenseElementsAttr.get(
            type, [element.format.round_ratio(entry < 0, abs(entry), self.denominator) for entry in entries]
        )


class Variant:
    """F(m, r). The literature calls `filter`, `input` and `output` G, B transposed and A transposed."""

    __slots__ = ("alpha", "filter", "input", "m", "name", "output", "r", "scale")

    def __init__(self, *, filter: Matrix, input: Matrix, output: Matrix, scale: int) -> None:
        self.filter = filter
        self.input = input
        self.output = output
        self.scale = scale
        self.m = len(output.rows)
        self.r = len(filter.rows[0])
        self.alpha = self.m + self.r - 1
        self.name = f"F_{self.m}_{self.r}"

    def __str__(self) -> str:
        return f"F({self.m},{self.r})"


F_2_3: Final = Variant(
    filter=Matrix(2, (-2, 0, 0), (1, -1, 1), (1, 1, 1), (0, 0, 2)),
    input=Matrix(1, (-1, 0, 1, 0), (0, -1, 1, 0), (0, 1, 1, 0), (0, -1, 0, 1)),
    output=Matrix(1, (1, 1, 1, 0), (0, -1, 1, 1)),
    scale=1,
)
F_4_3: Final = Variant(
    filter=Matrix(12, (12, 0, 0), (-4, 4, -4), (-4, -4, -4), (1, -2, 4), (1, 2, 4), (0, 0, 12)),
    input=Matrix(
        16,
        (4, 0, -5, 0, 1, 0),
        (0, 4, -4, -1, 1, 0),
        (0, -4, -4, 1, 1, 0),
        (0, 4, -2, -4, 2, 0),
        (0, -4, -2, 4, 2, 0),
        (0, 4, 0, -5, 0, 1),
    ),
    output=Matrix(8, (1, 2, 2, 1, 1, 0), (0, -2, 2, -2, 2, 0), (0, 2, 2, 4, 4, 0), (0, -2, 2, -8, 8, 4)),
    scale=32,
)
F_2_5: Final = Variant(
    filter=Matrix(
        60,
        (60, 0, 0, 0, 0),
        (10, -10, 10, -10, 10),
        (-10, -10, -10, -10, -10),
        (-16, 8, -4, 2, -1),
        (1, 2, 4, 8, 16),
        (0, 0, 0, 0, 60),
    ),
    input=Matrix(
        16,
        (2, 3, -4, -3, 2, 0),
        (0, 2, 1, -5, 2, 0),
        (0, -2, -5, -1, 2, 0),
        (0, 4, -2, -4, 2, 0),
        (0, -2, -4, 2, 4, 0),
        (0, 2, 3, -4, -3, 2),
    ),
    output=Matrix(2, (1, 2, 2, 4, 2, 0), (0, -2, 2, -2, 4, 1)),
    scale=16,
)

VARIANTS: Final = (F_2_3, F_4_3, F_2_5)
"""By the value of an op's `fmr` attribute."""
