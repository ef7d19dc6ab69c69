"""The pass that propagates constants."""

from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Options
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.generic.sccp import propagate_constants


@define_pass("sccp", title="SCCP", is_interprocedural=True)
def run_sccp(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace the values that are constant on every executable path."""
    propagate_constants(rw, root)
