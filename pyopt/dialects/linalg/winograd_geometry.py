"""The tile sizes and strides of a Winograd transform in its operands."""

from pyopt.dialects.linalg.composite import Winograd, WinogradFilter, WinogradOutput
from pyopt.dialects.linalg.winograd_matrices import VARIANTS
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.ir.affine.expr import get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.types import DYNAMIC
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.support.functional import cache


class Geometry:
    """One operand is spatial, an image or a filter, and the other is `transformed`, with the alphas first.

    `alphas`, `window` and `steps` have an entry for the height and one for the width. A tile of the spatial
    operand has the size `window`, and the next one starts `steps` further on. Along an axis that is not
    transformed, because the filter has one tap there, all three are 1.
    """

    __slots__ = ("alphas", "steps", "transformed", "variant", "window")

    def __init__(self, view: Winograd) -> None:
        variant = self.variant = VARIANTS[view.fmr.value]
        if isinstance(view, WinogradOutput):
            self.transformed = view.op.operands[0]
            extent = variant.m
        else:
            self.transformed = view.op.operands[1]
            extent = variant.r if isinstance(view, WinogradFilter) else variant.alpha
        self.alphas = get_tensor_type(self.transformed).shape[:2]
        if DYNAMIC in self.alphas:
            raise MatchFailure("an alpha dimension is dynamic")
        self.window = [1 if alpha == 1 else extent for alpha in self.alphas]
        self.steps = [1 if alpha == 1 else variant.m for alpha in self.alphas]


@cache
def get_scaling_map(factor: int, extra: int = 0) -> AffineMap:
    """Return the map from a tile count to a row or column count."""
    return AffineMap.get(1, 0, (get_dim_expr(0) * factor + extra,))
