"""Control-flow edges, and the values that are forwarded along them."""

from pyopt.interfaces.control_flow import BRANCH, REGION_BRANCH_TERMINATOR, RegionBranch
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value


def get_incoming_operands(region: Region) -> dict[Block, list[list[Value]]]:
    """Return the operands of each incoming edge, for each block whose predecessors all end in a `Branch`."""
    operands_by_block: dict[Block, list[list[Value]]] = {}
    unknown: set[Block] = set()
    for block in region.blocks:
        branch = BRANCH.match(block.last) if block.successors else None
        if branch is None:
            unknown.update(block.successors)
        else:
            for successor, values in zip(block.successors, branch.get_successor_operands()):
                operands_by_block.setdefault(successor, []).append(values)
    for block in unknown:
        operands_by_block.pop(block, None)
    return operands_by_block


class RegionEdge:
    """`source`, the op or a terminator, forwards its operands from `start` on to the `inputs` of `target`."""

    __slots__ = ("inputs", "source", "start", "target")

    def __init__(self, source: Operation, start: int, target: Region | None, inputs: list[Value]) -> None:
        self.source = source
        self.start = start
        self.target = target
        self.inputs = inputs

    @property
    def operands(self) -> list[Value]:
        return self.source.operands[self.start :]


def get_region_edges(branch: RegionBranch) -> list[RegionEdge]:
    """Return the edges from the op of `branch`, followed by those from each terminator."""
    op = branch.op
    result: list[RegionEdge] = []
    _add_edges(result, branch, None, op, len(op.operands) - len(branch.get_entry_successor_operands()))
    for region in op.regions:
        for block in region.blocks:
            last = block.last
            if last is None:
                continue
            if last.has_trait(Trait.RETURN_LIKE):
                _add_edges(result, branch, region, last, 0)
            elif (terminator := REGION_BRANCH_TERMINATOR.match(last)) is not None:
                start = len(last.operands) - len(terminator.get_successor_operands())
                _add_edges(result, branch, region, last, start)
    return result


def _add_edges(
    result: list[RegionEdge], branch: RegionBranch, region: Region | None, source: Operation, start: int
) -> None:
    for target in branch.get_successor_regions(region):
        result.append(RegionEdge(source, start, target, branch.get_successor_inputs(target)))
