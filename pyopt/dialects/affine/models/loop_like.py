"""The `LoopLike` models of the affine loops."""

from pyopt.dialects.affine import ops, views
from pyopt.interfaces.loop_like import LOOP_LIKE, LoopLike, LoopRange, SingleVariableLoop
from pyopt.ir.values import Value


@LOOP_LIKE.on(ops.FOR)
class ForLoop(views.For, SingleVariableLoop):
    def get_loop_ranges(self) -> list[LoopRange] | None:
        lower, upper = self.lower_map.single_constant, self.upper_map.single_constant
        return None if lower is None or upper is None else [LoopRange(lower, upper, self.step.value)]


@LOOP_LIKE.on(ops.PARALLEL)
class ParallelLoop(views.Parallel, LoopLike):
    def is_parallel(self) -> bool:
        return True

    def get_induction_variables(self) -> list[Value]:
        return self.body.arg_values

    def get_loop_ranges(self) -> list[LoopRange] | None:
        ranges = []
        for lower, upper, step in zip(
            self.get_lower_bounds(), self.get_upper_bounds(), self.steps.to_ints(), strict=True
        ):
            start, stop = lower.map.single_constant, upper.map.single_constant
            if start is None or stop is None:
                return None
            ranges.append(LoopRange(start, stop, step))
        return ranges
