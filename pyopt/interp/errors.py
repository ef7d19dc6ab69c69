"""The exceptions that abort a run."""

from pyopt.ir.diagnostics import DiagnosticError, create_error_at
from pyopt.ir.locations import UNKNOWN
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value


class InterpreterError(Exception):
    """The base class of errors in a run. The interpreter sets `op` to the innermost running op."""

    op: Operation | None = None

    def describe(self) -> str:
        return str(self) if self.op is None else f"'{self.op.name}' op {self}"

    def as_error(self) -> DiagnosticError:
        return create_error_at(UNKNOWN if self.op is None else self.op.loc, self.describe())


class UndefinedBehavior(InterpreterError):
    """The program has undefined behavior."""


class ShapeMismatch(UndefinedBehavior):
    """Run-time sizes are inconsistent. Each constraint is a value, a dimension of it, and a size that would
    be valid.
    """

    def __init__(self, message: str, *constraints: tuple[Value, int, int]) -> None:
        super().__init__(message)
        self.constraints = constraints


class OutOfBounds(UndefinedBehavior):
    """An access has `index` outside dimension `dim`.

    The interpreter sets `operand` to the memref or tensor, and `container` to its run-time value.
    """

    operand: Value | None = None
    container: object = None

    def __init__(self, message: str, dim: int, index: int) -> None:
        super().__init__(message)
        self.dim = dim
        self.index = index


class UnsupportedError(InterpreterError):
    """The program may be valid, but the interpreter does not support it."""


class BudgetExceeded(InterpreterError):
    """The run exceeds its step or memory budget."""
