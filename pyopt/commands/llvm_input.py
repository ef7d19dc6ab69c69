"""What py-translate and py-runner share: reading IR in the llvm dialect, and reporting failures."""

import gc
from collections.abc import Callable
from typing import NoReturn

import click

from pyopt.driver.console import Console
from pyopt.driver.files import FileError
from pyopt.driver.loading import load_ir, read_source
from pyopt.driver.stack import call_on_deep_stack
from pyopt.ir.diagnostics import Diagnostic, DiagnosticEngine, DiagnosticError, create_error_at
from pyopt.ir.operation import Operation
from pyopt.ir.verifier import verify
from pyopt.support.source import Source
lazy from pyopt.driver.render import Renderer


def exit_with_error(message: str, status: int = 1) -> NoReturn:
    click.echo(f"{click.get_current_context().command.name}: {message}", err=True)
    raise click.exceptions.Exit(status)


def read_source_or_exit(path: str) -> Source:
    try:
        return read_source(path)
    except FileError as error:
        exit_with_error(str(error))


def _report(source: Source, diagnostic: Diagnostic) -> None:
    console = Console(2, "auto")
    console.write(Renderer(console, source).render(diagnostic, diagnostic.notes))


def _parse_and_verify(source: Source) -> Operation:
    try:
        module = load_ir(source, DiagnosticEngine(lambda warning: _report(source, warning)), True)
    except DiagnosticError as error:
        if "custom op 'omp." in error.diagnostics[0].message:
            raise create_error_at(error.diagnostics[0].location, "OpenMP ops are not supported") from None
        raise
    verify(module)
    return module


def process_module[T](source: Source, function: Callable[[Operation], T]) -> T:
    """Return `function` of the module in `source`. If either has an error, report it and exit."""
    gc.disable()  # the IR is cyclic and lives until exit
    try:
        return call_on_deep_stack(lambda: function(_parse_and_verify(source)))
    except DiagnosticError as error:
        for diagnostic in error.diagnostics:
            _report(source, diagnostic)
        raise click.exceptions.Exit(1) from None
