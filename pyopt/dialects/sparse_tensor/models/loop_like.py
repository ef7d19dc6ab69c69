"""The `LoopLike` model of `sparse_tensor.iterate`."""

from pyopt.dialects.sparse_tensor import iteration
from pyopt.interfaces.loop_like import LOOP_LIKE, LoopLike
from pyopt.ir.values import Value


@LOOP_LIKE.on(iteration.ITERATE)
class IterateLoop(iteration.Iterate, LoopLike):
    def get_inits(self) -> list[Value]:
        return self.init_args

    def get_region_iter_args(self) -> list[Value]:
        return self.region.entry.arg_values[: len(self.init_args)]

    def get_yielded_values(self) -> list[Value]:
        return self.region.entry.terminator.operands

    def get_loop_results(self) -> list[Value]:
        return self.op.result_values
