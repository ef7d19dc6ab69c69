"""Prepare IR for the interpreter, which runs tosa ops only through their lowering."""

from contextlib import suppress

from pyopt.interp.interpreter import Program
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.mapping import clone_op
from pyopt.ir.operation import Operation
from pyopt.ir.registry import DIALECTS
from pyopt.ir.verifier import verify
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.conversion.tosa_to_standard import convert_tosa_to_standard


def lower_for_interpreter(root: Operation) -> Operation:
    """Return `root` or, if it has tosa ops, a lowered copy.

    Raise DiagnosticError if one cannot be lowered.
    """
    if "tosa" not in DIALECTS or not any(op.kind.dialect == "tosa" for op in root.walk()):
        return root
    copy = clone_op(root)
    convert_tosa_to_standard(Rewriter(), copy)
    verify(copy)
    return copy


def create_program(root: Operation, original: Operation | None = None) -> Program:
    """Return the program of `root`, as `Program` does.

    If lowering fails, a run stops at the first tosa op.
    """
    with suppress(DiagnosticError):
        if (lowered := lower_for_interpreter(root)) is not root:
            return Program(lowered, original or root)
    return Program(root, original)
