"""The passes that lower math and complex ops to calls or to real arithmetic."""

from typing import Final

from pyopt.ir.operation import Operation
from pyopt.passes.definition import MODULE, define_pass
from pyopt.passes.options import Option, Options, boolean, create_enum_parser, parse_unsigned
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.conversion.complex_to_libm import convert_complex_to_libm
lazy from pyopt.conversion.complex_to_standard.patterns import convert_complex_to_standard
lazy from pyopt.conversion.math_to_funcs import convert_math_to_funcs
lazy from pyopt.conversion.math_to_libm import convert_math_to_libm

COMPLEX_RANGE: Final = Option(
    "complex-range",
    create_enum_parser("improved", "basic", "none"),
    "improved",
    "How to divide: improved (Smith's algorithm), or basic or none (the algebraic formula).",
)
CONVERT_CTLZ: Final = Option("convert-ctlz", boolean, False, "Also convert math.ctlz.")
MIN_EXPONENT_WIDTH: Final = Option(
    "min-width-of-fpowi-exponent", parse_unsigned, 1, "Keep each math.fpowi whose exponent has fewer bits."
)


@define_pass("convert-math-to-libm", anchor=MODULE, title="ConvertMathToLibmPass")
def run_math_to_libm(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace math ops with calls of the C math library."""
    convert_math_to_libm(rw, root)


@define_pass("convert-math-to-funcs", [CONVERT_CTLZ, MIN_EXPONENT_WIDTH], anchor=MODULE)
def run_math_to_funcs(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace math.ipowi and math.fpowi with calls of generated functions."""
    convert_math_to_funcs(rw, root, options[MIN_EXPONENT_WIDTH], options[CONVERT_CTLZ])


@define_pass("convert-complex-to-libm", anchor=MODULE)
def run_complex_to_libm(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace complex functions with calls of the C math library."""
    convert_complex_to_libm(rw, root)


@define_pass("convert-complex-to-standard", [COMPLEX_RANGE], title="ConvertComplexToStandardPass")
def run_complex_to_standard(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace complex arithmetic with arith and math ops on the real and imaginary parts."""
    convert_complex_to_standard(rw, root, options[COMPLEX_RANGE] == "improved")
