"""The errors of transform ops. Any `DiagnosticError` that is not a `SilenceableError` is definite."""

from pyopt.ir.diagnostics import Diagnostic, DiagnosticError
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value
from pyopt.ir.view import View


class SilenceableError(DiagnosticError):
    """A transform does not apply, and the IR is still valid. `failures(suppress)` continues after it."""


def create_silenceable_error(
    transform_op: View, message: str, note: str = "", payload: Operation | None = None
) -> DiagnosticError:
    """Return a silenceable error at a transform op, with `note` at the op `payload`."""
    error = SilenceableError(Diagnostic("error", transform_op.op.loc, message))
    return error if payload is None else error.attach_note(note, payload.loc)


def create_definite_error(
    transform_op: View, message: str, note: str = "", payload: Operation | None = None
) -> DiagnosticError:
    """Return an error that no sequence suppresses, with `note` at the op `payload`."""
    error = DiagnosticError(Diagnostic("error", transform_op.op.loc, message))
    return error if payload is None else error.attach_note(note, payload.loc)


def create_default_error(transform_op: View, target: Operation) -> DiagnosticError:
    """Return the silenceable error of a transform op that has no specific message."""
    message = f"{transform_op.op.name} failed to apply"
    return create_silenceable_error(transform_op, message, "when applied to this op", target)


def format_value(value: Value) -> str:
    """Return `value` as error messages show it."""
    op = value.defining_op
    return repr(value) if op is None else op.format_generic()
