"""--run --jit: lower a copy of the module, and call one of its functions natively."""

from typing import Any

from pyopt.interp.arrays import Array
from pyopt.interp.buffers import Buffer, read_elements
from pyopt.interp.runner import Invocation
from pyopt.ir.diagnostics import Diagnostic, DiagnosticEngine, DiagnosticError
from pyopt.ir.mapping import clone_op
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import get_symbol_name
from pyopt.passes.manager import PassManager
from pyopt.passes.pipeline_parser import parse_entries
from pyopt.target.jit.errors import NativeError
from pyopt.target.jit.function import NativeFunction


def lower_copy(module: Operation) -> Operation:
    """Return a copy of `module` after -lower-to-llvm. Raise DiagnosticError if that fails."""
    copy = clone_op(module)
    diagnostics: list[Diagnostic] = []
    if not PassManager(DiagnosticEngine(diagnostics.append), False).run(
        parse_entries(copy.name, "lower-to-llvm"), copy
    ):
        raise DiagnosticError(*[diagnostic for diagnostic in diagnostics if diagnostic.severity == "error"])
    return copy


class NativeInvocation(Invocation):
    """An invocation that runs native code, which has no step budget and detects no undefined behavior."""

    native_output = ""

    def execute(self) -> list[Any]:
        module = lower_copy(self.function.parent_op or self.function)
        try:
            with NativeFunction(module, get_symbol_name(self.function) or "", self.type) as function:
                try:
                    outcome = function.call([read_elements(argument).data for argument in self.arguments])
                finally:
                    self.native_output = function.printed
        except NativeError as error:
            raise self.create_error(f"cannot run @{self.name} natively: {error}") from None
        for argument, contents in zip(self.arguments, outcome.arguments):
            if isinstance(argument, Buffer) and contents is not None:
                argument.write(Array(contents))
        return [Array(data) for data in outcome.results]

    @property
    def printed(self) -> str:
        return self.native_output
