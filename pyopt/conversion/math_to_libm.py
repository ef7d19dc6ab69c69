"""Lowering of math ops to calls of the C math library."""

from pyopt.conversion.scalar_calls import LibraryCalls, unroll_vector_op
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.build import cast
from pyopt.dialects.math.libm import LIBM_FUNCTIONS
from pyopt.ir.attributes import UNIT
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.operation import Operation
from pyopt.ir.types import BF16, F16, F32, F64
from pyopt.ir.view import View
from pyopt.rewrite.conversion import apply_partial_conversion
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.pattern_selection import FOLD_PATTERNS
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter


def promote_half_to_single(view: View, rw: Rewriter) -> bool:
    op, type = view.op, view.op.result.type
    if type not in (F16, BF16):
        return False
    operands = [cast(rw, arith.EXTF, operand, F32) for operand in op.operands]
    rw.replace(op, cast(rw, arith.TRUNCF, rw.create(op.kind, operands, [F32]).result, type))
    return True


def convert_math_to_libm(rw: Rewriter, root: Operation) -> None:
    """Replace the math ops in `root` with calls. Raise DiagnosticError for one that libm lacks."""
    calls = LibraryCalls(EMPTY.set("llvm.readnone", UNIT))

    def call_libm(view: View, rw: Rewriter) -> bool:
        op, type = view.op, view.op.result.type
        return type in (F32, F64) and calls.replace_with_call(
            rw, op, LIBM_FUNCTIONS[op.name] + "f" * (type is F32)
        )

    patterns = PatternSet()
    for rewrite in (unroll_vector_op, promote_half_to_single, call_libm):
        patterns.on_named(*LIBM_FUNCTIONS)(rewrite)
    target = ConversionTarget()
    target.add_legal("arith", "builtin", "func", "vector")
    target.add_illegal("math")
    apply_partial_conversion(rw, root, target, FOLD_PATTERNS, patterns)
