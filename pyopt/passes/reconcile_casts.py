"""The pass that removes the casts that partial conversions leave."""

from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Options
from pyopt.rewrite.rewriter import Rewriter
from pyopt.rewrite.unrealized_casts import UNREALIZED_CAST_NAME, reconcile_unrealized_casts


@define_pass("reconcile-unrealized-casts", title="ReconcileUnrealizedCastsPass")
def run_reconcile_unrealized_casts(root: Operation, options: Options, rw: Rewriter) -> None:
    """Remove the unrealized conversion casts that are unused or that cancel each other."""
    reconcile_unrealized_casts(rw, [op for op in root.walk() if op.kind.name == UNREALIZED_CAST_NAME])
