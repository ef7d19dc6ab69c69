"""The pass that lowers the scf dialect to the cf dialect."""

from typing import Final

from pyopt.conversion.scf_to_cf import convert_scf_to_cf
from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Option, Options, boolean
from pyopt.rewrite.rewriter import Rewriter

ALLOW_PATTERN_ROLLBACK: Final = Option(
    "allow-pattern-rollback", boolean, default=True, help="Has no effect: py-opt never rolls a pattern back."
)


@define_pass("convert-scf-to-cf", options=[ALLOW_PATTERN_ROLLBACK], title="SCFToControlFlowPass")
def run_convert_scf_to_cf(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace structured control flow with branches between blocks."""
    convert_scf_to_cf(rw, root)
