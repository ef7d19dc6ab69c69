"""The control flow of the parallel loops. The views of the other scf ops are their own models."""

from pyopt.dialects.scf import ops
from pyopt.interfaces.control_flow import (
    REGION_BRANCH,
    REGION_BRANCH_TERMINATOR,
    RegionBranch,
    RegionBranchTerminator,
)
from pyopt.ir.operation import Region
from pyopt.ir.values import Value


@REGION_BRANCH.on(ops.PARALLEL, ops.FORALL)
class ParallelRegionBranch(RegionBranch):
    """No value is forwarded: the results combine all iterations."""

    def get_successor_regions(self, source: Region | None) -> list[Region | None]:
        return [self.op.regions[0], None]

    def get_successor_inputs(self, successor: Region | None) -> list[Value]:
        return []


@REGION_BRANCH_TERMINATOR.on(ops.REDUCE, ops.IN_PARALLEL)
class ParallelTerminator(RegionBranchTerminator):
    def get_successor_operands(self) -> list[Value]:
        return []
