"""Ops that execute their regions repeatedly."""

from typing import Final

from pyopt.interfaces.interface import Interface
from pyopt.interfaces.trip_count import compute_trip_count
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.operation import Region
from pyopt.ir.values import Value
from pyopt.ir.view import View


class LoopRange:
    """The range of one induction variable, from `lower` up to but excluding `upper`."""

    __slots__ = ("is_unsigned", "lower", "step", "upper")

    def __init__(
        self, lower: OpFoldResult, upper: OpFoldResult, step: OpFoldResult, is_unsigned: bool = False
    ) -> None:
        self.lower = lower
        self.upper = upper
        self.step = step
        self.is_unsigned = is_unsigned


class LoopLike(View):
    """A loop. The defaults describe one with unknown bounds and no loop-carried values."""

    def get_loop_regions(self) -> list[Region]:
        return self.op.regions

    def get_induction_variables(self) -> list[Value]:
        return []

    def get_loop_ranges(self) -> list[LoopRange] | None:
        """Return the bounds and step of each induction variable, or None if they are not plain values."""
        return None

    def get_inits(self) -> list[Value]:
        """Return the operands that initialize the loop-carried values."""
        return []

    def get_region_iter_args(self) -> list[Value]:
        """Return the block argument that corresponds to each init."""
        return []

    def get_yielded_values(self) -> list[Value] | None:
        """Return the next iteration's value of each iter arg, or None if the terminator has none."""
        return None

    def get_loop_results(self) -> list[Value] | None:
        """Return the result that corresponds to each iter arg, or None if they do not correspond."""
        return None

    def get_constant_trip_count(self) -> int | None:
        """Return the total number of iterations, if it is a known constant."""
        ranges = self.get_loop_ranges()
        if ranges is None:
            return None
        total: int | None = 1
        for bounds in ranges:
            count = compute_trip_count(bounds.lower, bounds.upper, bounds.step, bounds.is_unsigned)
            if count == 0:
                return 0
            total = None if count is None or total is None else total * count
        return total

    def is_parallel(self) -> bool:
        """Return whether iterations may execute at the same time."""
        return False

    def is_always_executed(self, region: Region) -> bool:
        """Return whether `region` is known to execute at least once."""
        return bool(self.get_constant_trip_count())

    def is_defined_outside(self, value: Value) -> bool:
        block = value.parent_block
        return block is None or not self.op.contains(block.parent_op)


class SingleVariableLoop(LoopLike):
    """A loop whose body takes one induction variable, then the iter args. Its last operands are the inits."""

    def get_induction_variables(self) -> list[Value]:
        return self.op.regions[0].entry.arg_values[:1]

    def get_inits(self) -> list[Value]:
        return self.op.operands[len(self.op.operands) - len(self.op.results) :]

    def get_region_iter_args(self) -> list[Value]:
        return self.op.regions[0].entry.arg_values[1:]

    def get_yielded_values(self) -> list[Value]:
        return self.op.regions[0].entry.terminator.operands

    def get_loop_results(self) -> list[Value]:
        return self.op.result_values


LOOP_LIKE: Final = Interface("loop_like", LoopLike)
