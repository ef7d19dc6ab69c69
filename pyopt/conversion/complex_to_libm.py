"""Lowering of complex functions to calls of the C math library."""

from pyopt.conversion.scalar_calls import LibraryCalls
from pyopt.dialects.math.libm import COMPLEX_LIBM_FUNCTIONS
from pyopt.ir.elements import get_component_type
from pyopt.ir.operation import Operation
from pyopt.ir.types import F32, F64
from pyopt.ir.view import View
from pyopt.rewrite.conversion import apply_partial_conversion
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.pattern_selection import FOLD_PATTERNS
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter


def convert_complex_to_libm(rw: Rewriter, root: Operation) -> None:
    """Replace the complex ops in `root` that libm implements with calls."""
    calls, patterns = LibraryCalls(), PatternSet()

    @patterns.on_named(*COMPLEX_LIBM_FUNCTIONS)
    def call_libm(view: View, rw: Rewriter) -> bool:
        op, type = view.op, get_component_type(view.op.result.type)
        return type in (F32, F64) and calls.replace_with_call(
            rw, op, COMPLEX_LIBM_FUNCTIONS[op.name] + "f" * (type is F32)
        )

    target = ConversionTarget()
    target.add_legal("func")
    target.add_illegal(*COMPLEX_LIBM_FUNCTIONS)
    apply_partial_conversion(rw, root, target, FOLD_PATTERNS, patterns)
