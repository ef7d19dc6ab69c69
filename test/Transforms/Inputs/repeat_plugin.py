"""A plugin whose loop op gets its `LoopLike` model from outside its definition."""

from pyopt.api import LOOP_LIKE, Dialect, LoopLike, OpDef, Trait, View
from pyopt.ir.constraints import I64_ATTR
from pyopt.ir.fields import Prop, RegionDef

DIALECT = Dialect("toy")


class Repeat(View):
    count = Prop(I64_ATTR)
    body = RegionDef(blocks=1)


TRAITS = Trait.RECURSIVE_EFFECTS | Trait.NO_TERMINATOR
REPEAT = OpDef("toy.repeat", Repeat, traits=TRAITS, syntax="$count $body attr-dict")
UNMODELED = OpDef("toy.unmodeled", Repeat, traits=TRAITS, syntax="$count $body attr-dict")


@LOOP_LIKE.on(REPEAT)
class RepeatLoop(Repeat, LoopLike):
    def get_constant_trip_count(self):
        return self.count.value
