"""A pass plugin: py-opt --load-pass-plugin=multiply_to_shift.py -multiply-to-shift FILE"""

from pyopt.api import Operation, Option, Options, Rewriter, define_pass
from pyopt.dialects.arith import build
from pyopt.dialects.arith import ops as arith
from pyopt.passes.options import positive_int

MAX_SHIFT = Option("max-shift", positive_int, default=16, help="The longest shift to create.")


@define_pass("multiply-to-shift", options=[MAX_SHIFT])
def multiply_to_shift(root: Operation, options: Options, rw: Rewriter) -> None:
    """Turn each multiplication by a power of two into a left shift."""
    for multiply in arith.MULI.walk(root):
        factor = multiply.rhs.as_int  # None unless it is a constant, or a splat of one
        if factor is None or factor < 2 or factor.bit_count() != 1:
            rw.explain(multiply, "not a multiplication by a power of two")
            continue
        shift_amount = factor.bit_length() - 1
        if shift_amount > options[MAX_SHIFT]:
            rw.explain(multiply, f"a shift by {shift_amount} is over max-shift")
            continue
        rw.explain(multiply, f"now a shift by {shift_amount}")
        rw.move_to(multiply)
        amount = build.constant(rw, shift_amount, multiply.result.type)
        rw.replace(multiply, build.binary(rw, arith.SHLI, multiply.lhs, amount))
