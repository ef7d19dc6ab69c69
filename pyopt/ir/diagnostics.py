"""Errors, warnings and remarks as data. The driver renders them."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pyopt.ir.locations import Location
    from pyopt.ir.operation import Operation


class Diagnostic:
    """A message about a location. `severity` is "error", "warning", "remark" or "note"."""

    __slots__ = ("location", "message", "notes", "op", "severity")

    def __init__(
        self,
        severity: str,
        location: Location,
        message: str,
        notes: list[Diagnostic] | None = None,
        op: Operation | None = None,
    ) -> None:
        self.severity = severity
        self.location = location
        self.message = message
        self.notes: list[Diagnostic] = [] if notes is None else notes
        self.op = op  # shown in a "see current operation" note

    def __str__(self) -> str:
        position = self.location.position()
        prefix = "" if position is None else f"{position[0]}:{position[1]}:{position[2]}: "
        return f"{prefix}{self.severity}: {self.message}"


class DiagnosticError(Exception):
    """An error in the input. It carries one or more diagnostics."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__()
        self.diagnostics = list(diagnostics)

    def __str__(self) -> str:
        return "\n".join([str(diagnostic) for diagnostic in self.diagnostics])

    def attach_note(self, message: str, location: Location | None = None) -> DiagnosticError:
        """Attach a note to the last error; `location` defaults to that error's."""
        last = self.diagnostics[-1]
        last.notes.append(Diagnostic("note", last.location if location is None else location, message))
        return self

    def chain(self, other: DiagnosticError) -> DiagnosticError:
        """Append the diagnostics of `other` to this error."""
        self.diagnostics.extend(other.diagnostics)
        return self


def create_error_at(location: Location, message: str) -> DiagnosticError:
    return DiagnosticError(Diagnostic("error", location, message))


def _write_to_stdout(text: str) -> None:
    print(text, end="", flush=True)


class DiagnosticEngine:
    """Receives the diagnostics that do not stop a run. `explain` enables the remarks of `--explain`.

    `write_output` receives the text that a pass prints to standard output.
    """

    __slots__ = ("emit", "explain", "write_output")

    def __init__(
        self,
        emit: Callable[[Diagnostic], None],
        explain: bool = False,
        write_output: Callable[[str], None] = _write_to_stdout,
    ) -> None:
        self.write_output = write_output
        self.emit = emit
        self.explain = explain
