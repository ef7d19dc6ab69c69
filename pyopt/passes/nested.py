"""Run a pipeline from inside a pass, as an inliner does to simplify each callee."""

from pyopt.ir.diagnostics import Diagnostic, DiagnosticEngine, DiagnosticError
from pyopt.ir.operation import Operation
from pyopt.passes.manager import PassInstrumentation, PassManager
from pyopt.passes.pipeline import PassInstance, Pipeline
from pyopt.rewrite.rewriter import Rewriter


class _ChangeTracker(PassInstrumentation):
    """Records whether any pass modified the IR."""

    def __init__(self) -> None:
        self.changed = False

    def run_after_pass(self, instance: PassInstance, op: Operation, changed: bool) -> None:
        self.changed |= changed


def run_nested_pipeline(rw: Rewriter, pipeline: Pipeline, op: Operation) -> bool:
    """Run `pipeline` on `op` as part of the pass that owns `rw`, and return whether it modified the IR.

    Raise DiagnosticError if a nested pass fails. Verification, IR dumps and timing apply to the outer pass.
    """
    errors: list[Diagnostic] = []

    def handle_diagnostic(diagnostic: Diagnostic) -> None:
        if diagnostic.severity == "error":
            errors.append(diagnostic)
        elif rw.diagnostics is not None:
            rw.diagnostics.emit(diagnostic)

    diagnostics = DiagnosticEngine(handle_diagnostic, rw.diagnostics is not None and rw.diagnostics.explain)
    tracker = _ChangeTracker()
    PassManager(diagnostics, verify_each=False, instrumentations=[tracker]).run(pipeline, op)
    if errors:
        raise DiagnosticError(*errors)
    rw.changed |= tracker.changed
    return tracker.changed
