"""The passes that remove what does not affect execution: locations and transform scripts."""

from pyopt.ir.locations import UNKNOWN
from pyopt.ir.operation import Operation
from pyopt.passes.definition import MODULE, define_pass
from pyopt.passes.options import Options
from pyopt.rewrite.rewriter import Rewriter


@define_pass("strip-debuginfo", title="StripDebugInfo")
def strip_debug_info(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace the location of every op and block argument with an unknown location."""
    for op in root.walk():
        op.loc = UNKNOWN
        for region in op.regions:
            for block in region.blocks:
                for argument in block.args:
                    argument.loc = UNKNOWN
    rw.notify_modified(root)


@define_pass(
    "test-transform-dialect-erase-schedule", anchor=MODULE, title="TestTransformDialectEraseSchedulePass"
)
def erase_schedule(root: Operation, options: Options, rw: Rewriter) -> None:
    """Erase the ops of transform scripts."""
    rw.erase_ops([op for op in reversed(root.walk()) if op.kind.dialect == "transform"])
