"""The affine extension of the transform dialect."""

from typing import Final

from pyopt.dialects.transform.types import OP_HANDLE
from pyopt.interfaces.side_effects import FREE, READ
from pyopt.ir.constraints import DENSE_I64_ARRAY_ATTR
from pyopt.ir.fields import Operand, Operands, Prop
from pyopt.ir.opdef import OpDef
from pyopt.ir.view import View


class SimplifyMinMax(View):
    target = Operand(OP_HANDLE, FREE)


class SimplifyBounded(SimplifyMinMax):
    bounded_values = Operands(OP_HANDLE, READ)
    lower_bounds = Prop(DENSE_I64_ARRAY_ATTR)
    upper_bounds = Prop(DENSE_I64_ARRAY_ATTR)


def _verify_bound_counts(simplify: SimplifyBounded) -> None:
    expected = len(simplify.bounded_values)
    for label, bounds in (("lower", simplify.lower_bounds.values), ("upper", simplify.upper_bounds.values)):
        if len(bounds) != expected:
            raise simplify.error(
                f"incorrect number of {label} bounds, expected {expected} but found {len(bounds)}"
            )


SIMPLIFY_BOUNDED: Final = OpDef(
    "transform.affine.simplify_bounded_affine_ops",
    SimplifyBounded,
    syntax="$target `with` `[` ($bounded_values^ `:` type($bounded_values))? `]` "
    "`within` $lower_bounds `and` $upper_bounds attr-dict `:` type($target)",
    verify=_verify_bound_counts,
)
SIMPLIFY_MIN_MAX: Final = OpDef(
    "transform.affine.simplify_min_max_affine_ops",
    SimplifyMinMax,
    syntax="$target attr-dict `:` type($target)",
)
