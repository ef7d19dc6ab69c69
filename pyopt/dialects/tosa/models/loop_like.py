"""`tosa.while_loop` as a loop."""

from pyopt.dialects.tosa import ops, views
from pyopt.interfaces.loop_like import LOOP_LIKE, LoopLike
from pyopt.ir.operation import Region


@LOOP_LIKE.on(ops.WHILE_LOOP)
class WhileLoop(views.While, LoopLike):
    def get_loop_regions(self) -> list[Region]:
        return [self.body_graph]
