"""The passes that promote and split stack slots."""

from typing import Final

from pyopt.ir.operation import Operation
from pyopt.passes.definition import Statistic, define_pass
from pyopt.passes.options import Option, Options, boolean
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.generic.mem2reg import promote_memory_slots
from pyopt.transforms.generic.sroa import destructure_memory_slots

REGION_SIMPLIFY: Final = Option(
    "region-simplify", boolean, True, "Has no effect, as in mlir-opt: the pass never simplifies control flow."
)
PROMOTED_COUNT: Final = Statistic("promoted slots", "Total amount of memory slot promoted")
ARGUMENT_COUNT: Final = Statistic("new block args", "Total amount of new block argument inserted in blocks")
SPLIT_COUNT: Final = Statistic("destructured slots", "Total amount of memory slots destructured")


@define_pass("mem2reg", [REGION_SIMPLIFY], title="Mem2Reg", statistics=[PROMOTED_COUNT, ARGUMENT_COUNT])
def run_mem2reg(root: Operation, options: Options, rw: Rewriter) -> None:
    """Promote stack slots that are only loaded and stored to SSA values."""
    slot_count, argument_count = promote_memory_slots(rw, root)
    PROMOTED_COUNT.add(slot_count)
    ARGUMENT_COUNT.add(argument_count)


@define_pass("sroa", title="SROA", statistics=[SPLIT_COUNT])
def run_sroa(root: Operation, options: Options, rw: Rewriter) -> None:
    """Split aggregate stack slots into one slot for each element."""
    SPLIT_COUNT.add(destructure_memory_slots(rw, root))
