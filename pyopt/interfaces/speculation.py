"""Whether an op may be executed where the original program would not have executed it."""

from typing import Final

from pyopt.interfaces.interface import Interface
from pyopt.interfaces.side_effects import is_memory_effect_free
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.view import View


class Speculatability:
    """The levels, in increasing order of freedom."""

    NEVER: Final = 0
    IF_EXECUTED: Final = 1  # may trap, so it may move only to a point from which it was certain to execute
    ALWAYS: Final = 2


class ConditionallySpeculatable(View):
    """An op whose speculatability depends on its operands or regions. A model overrides the op's trait.

    The default suits an op that is speculatable whenever the ops in its regions are.
    """

    def get_speculatability(self) -> int:
        """Return the `Speculatability` of the op itself, without the ops in its regions."""
        return Speculatability.ALWAYS


CONDITIONALLY_SPECULATABLE: Final = Interface("speculation", ConditionallySpeculatable)


def get_speculatability(op: Operation) -> int:
    """Return the lowest `Speculatability` of `op` and the ops nested in it."""
    model = CONDITIONALLY_SPECULATABLE.match(op)
    if model is not None:
        level = model.get_speculatability()
    else:
        level = Speculatability.ALWAYS if op.has_trait(Trait.SPECULATABLE) else Speculatability.NEVER
    for region in op.regions:
        for block in region.blocks:
            nested = block.first
            while nested is not None and level != Speculatability.NEVER:
                level = min(level, get_speculatability(nested))
                nested = nested.next
    return level


def is_pure(op: Operation) -> bool:
    """Return whether `op` has no memory effects and is always speculatable."""
    return is_memory_effect_free(op) and get_speculatability(op) == Speculatability.ALWAYS
