"""The control flow of `affine.for`. The view of `affine.if` is its own model."""

from pyopt.dialects.affine import ops, views
from pyopt.interfaces.control_flow import (
    REGION_BRANCH,
    RegionBranch,
)
from pyopt.ir.operation import Region
from pyopt.ir.values import Value


@REGION_BRANCH.on(ops.FOR)
class ForRegionBranch(views.For, RegionBranch):
    def get_successor_regions(self, source: Region | None) -> list[Region | None]:
        trip_count = self.literal_trip_count
        if source is None and trip_count is not None:
            return [self.region if trip_count else None]
        return [None] if trip_count in (0, 1) else [self.region, None]

    def get_successor_inputs(self, successor: Region | None) -> list[Value]:
        return self.op.result_values if successor is None else self.iter_args

    def get_entry_successor_operands(self) -> list[Value]:
        return self.inits
