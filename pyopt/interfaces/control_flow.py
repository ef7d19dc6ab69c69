"""Control flow between blocks, and between an op and its regions.

Where a method takes or returns a region, None denotes the op itself: as a source, the point before the op,
and as a successor, the point after it. `constants` holds each operand's constant value, or None if unknown.
"""

from collections.abc import Sequence
from typing import Final

from pyopt.interfaces.interface import Interface
from pyopt.ir.base import Attribute
from pyopt.ir.operation import Block, Region
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value
from pyopt.ir.view import View

type OperandConstants = Sequence[Attribute | None]


class Branch(View):
    """A terminator that forwards operands to the arguments of its successor blocks."""

    def get_successor_operands(self) -> list[list[Value]]:
        """Return the operands forwarded to each successor."""
        raise NotImplementedError

    def set_successor_operands(self, groups: list[list[Value]]) -> None:
        """Forward `groups[i]` to successor `i`. The caller notifies its rewriter."""
        raise NotImplementedError

    def get_condition_operands(self) -> list[Value]:
        """Return the operands that are not forwarded, such as the condition."""
        return []

    def get_successor_for_operands(self, constants: OperandConstants) -> Block | None:
        """Return the successor that is taken, or None if `constants` do not determine it."""
        return self.op.successors[0] if len(self.op.successors) == 1 else None


class RegionBranch(View):
    """An op that transfers control among its regions. By default it executes one of them, once.

    An analysis must assume any value for a result or block argument that is not a successor input.
    """

    def get_successor_regions(self, source: Region | None) -> list[Region | None]:
        """Return the regions to which control may flow from `source`."""
        if source is not None:
            return [None]
        return [region if region.blocks else None for region in self.op.regions]

    def get_entry_successor_regions(self, constants: OperandConstants) -> list[Region | None]:
        """Return the subset of `get_successor_regions(None)` that is feasible for `constants`."""
        return self.get_successor_regions(None)

    def get_successor_inputs(self, successor: Region | None) -> list[Value]:
        """Return the results or block arguments that receive the operands forwarded to `successor`."""
        return self.op.result_values if successor is None else []

    def get_entry_successor_operands(self) -> list[Value]:
        """Return the trailing operands that the op forwards to its first successor."""
        return []

    def is_conditional(self) -> bool:
        """Return whether the op only selects one of its regions by an operand, and executes it once."""
        return False

    def is_repetitive_region(self, region: Region) -> bool:
        """Return whether `region` is reachable from itself."""
        visited: set[Region] = set()
        worklist = [region]
        while worklist:
            for successor in self.get_successor_regions(worklist.pop()):
                if successor is not None and successor not in visited:
                    visited.add(successor)
                    worklist.append(successor)
        return region in visited


class RegionBranchTerminator(View):
    """A terminator of a region of a `RegionBranch`. The defaults describe `Trait.RETURN_LIKE`."""

    def get_successor_operands(self) -> list[Value]:
        """Return the trailing operands that are forwarded to the successor."""
        return self.op.operands

    def get_successor_regions(self, constants: OperandConstants) -> list[Region | None]:
        """Return the successors that are feasible for `constants`."""
        parent = REGION_BRANCH.match(self.op.parent_op)
        return [None] if parent is None else parent.get_successor_regions(self.op.parent_region)


BRANCH: Final = Interface("control_flow", Branch)
REGION_BRANCH: Final = Interface("control_flow", RegionBranch)
REGION_BRANCH_TERMINATOR: Final = Interface("control_flow", RegionBranchTerminator, Trait.RETURN_LIKE)
