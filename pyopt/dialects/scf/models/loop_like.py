"""The `LoopLike` models of the scf loops."""

from pyopt.dialects.scf import ops, views
from pyopt.interfaces.loop_like import LOOP_LIKE, LoopLike, LoopRange, SingleVariableLoop
from pyopt.ir.operation import Region
from pyopt.ir.values import Value


@LOOP_LIKE.on(ops.FOR)
class ForLoop(views.For, SingleVariableLoop):
    def get_loop_ranges(self) -> list[LoopRange]:
        return [LoopRange(self.lower, self.upper, self.step, self.unsigned is not None)]


@LOOP_LIKE.on(ops.WHILE)
class WhileLoop(views.While, LoopLike):
    def get_inits(self) -> list[Value]:
        return self.inits

    def get_region_iter_args(self) -> list[Value]:
        return self.before.entry.arg_values

    def get_yielded_values(self) -> list[Value]:
        return self.after.entry.terminator.operands

    def is_always_executed(self, region: Region) -> bool:
        return region is self.before


@LOOP_LIKE.on(ops.PARALLEL)
class ParallelLoop(views.Parallel, LoopLike):
    """The inits are reduced into the results, so there are no loop-carried values."""

    def is_parallel(self) -> bool:
        return True

    def get_induction_variables(self) -> list[Value]:
        return self.body.arg_values

    def get_loop_ranges(self) -> list[LoopRange] | None:
        if not len(self.lower) == len(self.upper) == len(self.steps):  # the generic form allows this
            return None
        return [LoopRange(*bounds) for bounds in zip(self.lower, self.upper, self.steps, strict=True)]


@LOOP_LIKE.on(ops.FORALL)
class ForallLoop(views.Forall, LoopLike):
    def is_parallel(self) -> bool:
        return True

    def get_induction_variables(self) -> list[Value]:
        return self.induction_variables

    def get_loop_ranges(self) -> list[LoopRange]:
        return [LoopRange(*bounds) for bounds in zip(self.lower, self.upper, self.steps, strict=True)]

    def get_inits(self) -> list[Value]:
        return self.inits

    def get_region_iter_args(self) -> list[Value]:
        return self.iter_args

    def get_loop_results(self) -> list[Value]:
        return self.op.result_values
