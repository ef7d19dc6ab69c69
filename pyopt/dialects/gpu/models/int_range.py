"""The integer ranges of gpu ids and sizes."""

from typing import Final

from pyopt.dialects.gpu import launch, threads
from pyopt.interfaces.int_range import INFER_INT_RANGE, InferIntRange
from pyopt.ir.attributes import DenseArrayAttr
from pyopt.ir.traits import Trait
from pyopt.ir.types import INDEX_WIDTH
from pyopt.ir.values import Value
from pyopt.scalar.int_ranges import IntRange

_MAX_SIZE: Final = (1 << 32) - 1
_MAX_SUBGROUP_SIZE: Final = 128


def _get_range(low: int, high: int) -> IntRange:
    return IntRange.from_unsigned(INDEX_WIDTH, low, max(low, high))


@INFER_INT_RANGE.on(threads.THREAD_ID, threads.BLOCK_ID, threads.BLOCK_DIM, threads.GRID_DIM)
class CoordinateRange(threads.Coordinate, InferIntRange):
    def _find_known_size(self) -> int | None:
        """Return the size of the dimension, if the enclosing launch or function states it."""
        is_block_size, dim = self.op.kind in (threads.THREAD_ID, threads.BLOCK_DIM), self.dimension.value
        if (enclosing := launch.LAUNCH.get_enclosing(self.op)) is not None:
            return (enclosing.block if is_block_size else enclosing.grid)[dim].as_int
        function = self.op.get_parent_with_trait(Trait.FUNCTION)
        name = "known_block_size" if is_block_size else "known_grid_size"
        sizes = None if function is None else function.get_attr(name) or function.get_attr(f"gpu.{name}")
        return sizes.values[dim] if isinstance(sizes, DenseArrayAttr) and dim < len(sizes.values) else None

    def infer_result_range(self, operands: list[IntRange]) -> IntRange:
        known = self._find_known_size()
        limit = known or (_MAX_SIZE if self.upper_bound is None else self.upper_bound.value)
        if self.op.kind in (threads.THREAD_ID, threads.BLOCK_ID):
            return _get_range(0, limit - 1)
        return _get_range(known or 1, limit)


@INFER_INT_RANGE.on(threads.LANE_ID, threads.SUBGROUP_ID, threads.SUBGROUP_SIZE, threads.NUM_SUBGROUPS)
class SubgroupRange(threads.Count, InferIntRange):
    def infer_result_range(self, operands: list[IntRange]) -> IntRange:
        kind = self.op.kind
        limit = _MAX_SUBGROUP_SIZE if kind in (threads.LANE_ID, threads.SUBGROUP_SIZE) else _MAX_SIZE
        if self.upper_bound is not None:
            limit = self.upper_bound.value
        return (
            _get_range(0, limit - 1)
            if kind in (threads.LANE_ID, threads.SUBGROUP_ID)
            else _get_range(1, limit)
        )


@INFER_INT_RANGE.on(launch.LAUNCH)
class LaunchRange(launch.Launch, InferIntRange):
    def infer_argument_ranges(self, operands: list[IntRange]) -> dict[Value, IntRange]:
        ranges: dict[Value, IntRange] = {}
        arguments = self.body.entry.args
        for position, size in enumerate([*self.grid, *self.block]):
            bounds = operands[self.op.operands.index(size)].intersect(_get_range(1, _MAX_SIZE))
            ranges[arguments[launch.GRID_SIZES + position]] = bounds
            ranges[arguments[launch.BLOCK_IDS + position]] = _get_range(0, bounds.umax - 1)
        return ranges
