"""Filter the diagnostics of one file, and print them or match them against expectations."""

from typing import Final

from pyopt.driver import flags
from pyopt.driver.console import Console
from pyopt.driver.render import Renderer, create_op_note
from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.locations import Location
from pyopt.passes.options import Options
from pyopt.support.source import Source
lazy from pyopt.driver.render_for_ci import RENDERERS
lazy from pyopt.driver.verify_diagnostics import DiagnosticVerifier

_SUPPRESSED_SEVERITIES: Final[dict[str, tuple[str, ...]]] = {
    "errors": ("warning", "remark"),
    "warnings": ("remark",),
    "remarks": (),
}


class DiagnosticHandler:
    def __init__(self, settings: Options, console: Console, file: Source) -> None:
        self.settings = settings
        self.console = console
        format_name = settings[flags.DIAGNOSTICS_FORMAT]
        self.renderer = (Renderer if format_name == "text" else RENDERERS[format_name])(console, file)
        self.verifier: DiagnosticVerifier | None = None
        if verification_mode := settings[flags.VERIFY_DIAGNOSTICS]:
            self.verifier = DiagnosticVerifier(file, self.renderer, verification_mode == "only-expected")

    def report(self, diagnostic: Diagnostic) -> None:
        if diagnostic.severity in _SUPPRESSED_SEVERITIES[self.settings[flags.VERBOSITY]]:
            return
        with_notes = not self.settings[flags.NO_NOTES]
        notes = diagnostic.notes if with_notes else []
        if self.verifier is not None:
            for reported in [diagnostic, *notes]:
                self.verifier.check(reported)
            return
        if with_notes and self.settings[flags.OP_ON_DIAGNOSTIC]:
            notes = create_op_note(diagnostic) + notes
        self.console.write(self.renderer.render(diagnostic, notes))

    def warn_of_near_miss(self, location: Location) -> None:
        self.console.write(
            self.renderer.format_message("warning", location, "near miss with file split marker")
        )
