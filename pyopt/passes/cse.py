"""The pass that eliminates common subexpressions."""

from typing import Final

from pyopt.ir.operation import Operation
from pyopt.passes.definition import Statistic, define_pass
from pyopt.passes.options import Options
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.generic.cse import eliminate_common_subexpressions

REPLACED: Final = Statistic("num-cse'd", "Number of operations CSE'd")
ERASED: Final = Statistic("num-dce'd", "Number of operations DCE'd")


@define_pass("cse", title="CSE", statistics=[REPLACED, ERASED])
def run_cse(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace each op by an equivalent one that has already run."""
    replaced, erased = eliminate_common_subexpressions(rw, root)
    REPLACED.add(replaced)
    ERASED.add(erased)
