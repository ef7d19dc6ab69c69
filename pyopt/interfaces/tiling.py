"""The tiling interface."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from pyopt.interfaces.destination_style import DESTINATION_STYLE
from pyopt.interfaces.interface import Interface
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value

if TYPE_CHECKING:
    from pyopt.rewrite.rewriter import Rewriter


class TilingResult:
    """The tiled `op`, and the `values` that correspond to the results of the original op."""

    __slots__ = ("op", "values")

    def __init__(self, op: Operation, values: Sequence[Value] | None = None) -> None:
        self.op = op
        self.values = op.result_values if values is None else list(values)


class Tiling:
    """The tiling model of `op`. A tile is a slice of its iteration domain.

    Tiling calls the methods in the order of their definitions. Only fusion calls the last two.
    """

    def __init__(self, op: Operation) -> None:
        self.op = op

    def get_loop_count(self) -> int:
        """Return the number of dimensions of the iteration domain."""
        raise NotImplementedError

    def get_reduction_loops(self) -> list[int]:
        """Return the dimensions along which the tiles accumulate into the same result elements."""
        return []

    def writes_each_result_element(self) -> bool:
        """Return whether the slices that the tiles compute cover each result."""
        return True

    def get_failure_reason(self, sizes: Sequence[OpFoldResult]) -> str:
        """Return why tiling by `sizes` would be incorrect, or "".

        A size of 0 leaves its dimension untiled.
        """
        return ""

    def build_lower_bound(self, rw: Rewriter) -> OpFoldResult:
        """Build the zero at which every dimension starts."""
        return 0

    def build_loop_sizes(self, rw: Rewriter) -> list[OpFoldResult]:
        """Build the size of each dimension. The insertion point is just after the op."""
        raise NotImplementedError

    def build_destinations(self, rw: Rewriter) -> list[Value]:
        """Build, for each result, the tensor that the tiles are inserted into."""
        view = DESTINATION_STYLE.match(self.op)
        assert view is not None
        return [view.get_tied_init(result) for result in self.op.results]

    def build_tile(self, rw: Rewriter, tile: SliceParameters, destinations: Sequence[Value]) -> TilingResult:
        """Build the op that computes `tile`. `destinations` replace the op's inits, and hold the previous
        tiles.
        """
        raise NotImplementedError

    def build_result_slice(self, rw: Rewriter, index: int, tile: SliceParameters) -> SliceParameters:
        """Build the slice of result `index` that `tile` computes."""
        raise NotImplementedError

    def can_compute_result_slice(self, index: int, slice: SliceParameters) -> bool:
        """Return whether one tile computes `slice` of result `index`, so that the op can be fused."""
        return False

    def build_tile_for_result(self, rw: Rewriter, index: int, slice: SliceParameters) -> SliceParameters:
        """Build the tile that computes `slice` of result `index`."""
        return slice


TILING: Final = Interface("tiling", Tiling)
