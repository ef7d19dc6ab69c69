"""The pass that expands arith ops to simpler ones."""

from typing import Final

from pyopt.ir.operation import Operation
from pyopt.ir.types import FloatType
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Option, Options, boolean
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.arith.expand_ops import expand_arith_ops

_TYPE_OPTIONS: Final = {
    "bf16": Option("include-bf16", boolean, False, "Also expand casts between bf16 and f32."),
    "f4E2M1FN": Option("include-f4e2m1", boolean, False, "Also expand casts from and to f4E2M1FN."),
    "f8E8M0FNU": Option("include-f8e8m0", boolean, False, "Also expand casts from and to f8E8M0FNU."),
}


@define_pass("arith-expand", list(_TYPE_OPTIONS.values()), title="ArithExpandOpsPass")
def run_arith_expand(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace rounding divisions, minima, maxima and scaling casts with simpler arith ops."""
    expand_arith_ops(
        rw, root, {FloatType.get(name) for name, option in _TYPE_OPTIONS.items() if options[option]}
    )
