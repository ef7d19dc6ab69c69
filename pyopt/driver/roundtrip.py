"""-verify-roundtrip: check that printed IR parses back to the same IR."""

from pyopt.ir.base import PrintOptions
from pyopt.ir.diagnostics import DiagnosticEngine, DiagnosticError, create_error_at
from pyopt.ir.operation import Operation
from pyopt.support.source import Source
from pyopt.syntax.file_parser import parse_source
from pyopt.syntax.file_printer import print_ir


def verify_roundtrip(root: Operation) -> None:
    generic_options = PrintOptions(generic=True)
    expected = print_ir(root, generic_options)
    for form, text in (("generic", expected), ("custom", print_ir(root, PrintOptions()))):
        try:
            reparsed = parse_source(
                Source(f"<{form} form>", text),
                DiagnosticEngine(_ignore_diagnostic),
                allow_unregistered=True,
                implicit_module=False,
            )
        except DiagnosticError as error:
            error_message = f"failed to parse the {form} form back, cannot verify round-trip"
            raise create_error_at(root.loc, error_message).chain(error) from None
        if print_ir(reparsed, generic_options) != expected:
            raise create_error_at(root.loc, f"the {form} form parses back to different IR")


def _ignore_diagnostic(diagnostic: object) -> None:
    """Discard `diagnostic`, which the first parse has already reported."""
