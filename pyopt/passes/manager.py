"""Run a pipeline on an op, verifying after each pass that changed it."""

from collections.abc import Sequence

from pyopt.ir.checksum import compute_checksum
from pyopt.ir.diagnostics import DiagnosticEngine, DiagnosticError, create_error_at
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.verifier import verify
from pyopt.passes.definition import ANY, FUNCTIONS
from pyopt.passes.pipeline import PassInstance, Pipeline
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.native import mypyc_attr
from pyopt.support.op_budget import reset_op_budget


@mypyc_attr(allow_interpreted_subclasses=True)
class PassInstrumentation:
    """Hooks around each pass. `run_before_pass` and `run_after_pass` may fail the pass by raising
    DiagnosticError.
    """

    def run_before_pipeline(self, pipeline: Pipeline, root: Operation) -> None:
        """Handle the start of `pipeline` on `root`."""

    def run_before_pass(self, instance: PassInstance, op: Operation) -> None:
        """Handle the start of `instance` on `op`."""

    def run_after_pass(self, instance: PassInstance, op: Operation, changed: bool) -> None:
        """Handle the success of `instance` on `op`."""

    def run_after_pass_failed(self, instance: PassInstance, op: Operation) -> None:
        """Handle an error that `instance` reported. `op` may be invalid."""

    def run_after_pass_crashed(self, instance: PassInstance, op: Operation) -> None:
        """Handle an unexpected exception from `instance`, which is then re-raised."""


class PassManager:
    """Runs pipelines and reports their errors. The hooks after a pass are called in reverse order."""

    def __init__(
        self,
        diagnostics: DiagnosticEngine,
        verify_each: bool = True,
        instrumentations: Sequence[PassInstrumentation] = (),
    ) -> None:
        self.reporter = diagnostics
        self.verify_each = verify_each
        self.instrumentations = list(instrumentations)

    def run(self, pipeline: Pipeline, root: Operation) -> bool:
        """Run `pipeline` on `root`, and return whether every pass succeeded."""
        if pipeline.anchor not in (ANY, root.name):
            return self._report_failure(
                create_error_at(root.loc, f"can't run '{pipeline.anchor}' pass manager on '{root.name}' op")
            )
        reset_op_budget()
        for instrumentation in self.instrumentations:
            instrumentation.run_before_pipeline(pipeline, root)
        return self._run_entries(pipeline.merge_adjacent(), root)

    def _run_entries(self, pipeline: Pipeline, op: Operation) -> bool:
        for entry in pipeline.entries:
            if not (
                self._run_instance(entry, op)
                if isinstance(entry, PassInstance)
                else self._run_nested(entry, op)
            ):
                return False
        return True

    def _run_nested(self, pipeline: Pipeline, parent: Operation) -> bool:
        """Run `pipeline` on each matching child of `parent`.

        A failure does not stop the remaining children.
        """
        succeeded = True
        for op in parent.list_children():
            if op.name == pipeline.anchor or (pipeline.anchor == ANY and _can_schedule_on(pipeline, op)):
                succeeded = self._run_entries(pipeline, op) and succeeded
        return succeeded

    def _run_instance(self, instance: PassInstance, op: Operation) -> bool:
        anchor = instance.definition.anchor
        if op.has_trait(Trait.UNREGISTERED):
            return self._report_failure(op.error("trying to schedule a pass on an unregistered operation"))
        if not op.has_trait(Trait.ISOLATED):
            return self._report_failure(
                op.error("trying to schedule a pass on an operation not marked as 'IsolatedFromAbove'")
            )
        if anchor not in (ANY, FUNCTIONS, op.name):
            return self._report_failure(
                op.error(f"trying to schedule pass '{instance.definition.title}' on an unsupported operation")
            )
        try:
            for instrumentation in self.instrumentations:
                instrumentation.run_before_pass(instance, op)
            changed = self._apply_pass(instance, op)
            for instrumentation in reversed(self.instrumentations):
                instrumentation.run_after_pass(instance, op, changed)
        except DiagnosticError as error:
            self._report_failure(error)
            for instrumentation in reversed(self.instrumentations):
                instrumentation.run_after_pass_failed(instance, op)
            return False
        except Exception:
            for instrumentation in reversed(self.instrumentations):
                instrumentation.run_after_pass_crashed(instance, op)
            raise
        return True

    def _apply_pass(self, instance: PassInstance, op: Operation) -> bool:
        """Run the pass, and return whether it changed anything."""
        changed = False
        # A checksum detects the edits that bypass the rewriter, as those of a plugin may.
        uses_checksum = self.verify_each and (
            bool(self.instrumentations) or not instance.definition.is_builtin
        )
        for target in _collect_functions(op) if instance.definition.anchor == FUNCTIONS else [op]:
            rw = Rewriter(self.reporter)
            checksum = compute_checksum(target) if uses_checksum else 0
            instance.definition.run(target, instance.options, rw)
            if uses_checksum and not rw.changed:
                rw.changed = compute_checksum(target) != checksum
            if self.verify_each and rw.changed:
                verify(target)
            changed = changed or rw.changed
        return changed

    def _report_failure(self, error: DiagnosticError) -> bool:
        for diagnostic in error.diagnostics:
            self.reporter.emit(diagnostic)
        return False


def _collect_functions(op: Operation) -> list[Operation]:
    """Return the outermost functions in `op`, or `op` itself if it is a function."""
    if op.has_trait(Trait.FUNCTION):
        return [op]
    return [
        function for child in op.list_children() if child.regions for function in _collect_functions(child)
    ]


def _can_schedule_on(pipeline: Pipeline, op: Operation) -> bool:
    """Return whether every pass of the op-agnostic `pipeline` can run on `op`."""
    for entry in pipeline.entries:
        if isinstance(entry, PassInstance) and entry.definition.anchor not in (ANY, FUNCTIONS, op.name):
            return False
    return op.has_trait(Trait.ISOLATED)
