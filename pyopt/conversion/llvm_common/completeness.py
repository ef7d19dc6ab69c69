"""The check that a module has been lowered completely, and the reason why an op was not."""

from typing import Final

from pyopt.conversion.llvm_common.registry import find_llvm_patterns, lower_with_registered_patterns
from pyopt.conversion.llvm_common.type_converter import LLVMTypeConverter
from pyopt.ir.diagnostics import Diagnostic, DiagnosticEngine
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import TensorType
from pyopt.rewrite.conversion_rewriter import ConversionRewriter
from pyopt.rewrite.rewriter import Rewriter
from pyopt.rewrite.unrealized_casts import UNREALIZED_CAST_NAME

_MODULE_NAME: Final = "builtin.module"


def verify_lowered_to_llvm(root: Operation) -> None:
    """Raise DiagnosticError at the first op in `root` that is neither a module nor of the llvm dialect.

    A cast is only a symptom, so it is reported if no other op remains. After an error, `root` is invalid.
    """
    remaining = [op for op in root.walk() if op.kind.dialect != "llvm" and op.kind.name != _MODULE_NAME]
    if not remaining:
        return
    op = min(remaining, key=lambda op: (op.name == UNREALIZED_CAST_NAME, op.name == "func.return"))
    raise op.error(f"cannot be lowered to the llvm dialect: {_find_reason(op)}")


def _find_reason(op: Operation) -> str:
    if op.name == UNREALIZED_CAST_NAME:
        return "no op converts its operand types to its result types"
    if op.has_trait(Trait.UNREGISTERED):
        return "the op is not registered"
    remarks: list[Diagnostic] = []
    converter = LLVMTypeConverter()
    for type in op.operand_types + op.result_types:
        if isinstance(type, TensorType):
            return f"'{type}' has not been bufferized"
        if converter.convert_type(type) is None:
            return f"'{type}' has no equivalent there"
    if not find_llvm_patterns(op.kind.dialect):
        return f"no pass of the pipeline converts this op of the dialect '{op.kind.dialect}'"
    rw = ConversionRewriter(Rewriter(DiagnosticEngine(remarks.append, explain=True)), converter)
    lower_with_registered_patterns(rw, [op])
    return remarks[-1].message if remarks else "no pattern converts it for these types and attributes"
