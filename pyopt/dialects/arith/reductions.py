"""The identity elements of the reductions that `ATOMIC_RMW_KIND` names."""

from pyopt.dialects.arith.shapes import get_float_format
from pyopt.dialects.utils.constants import build_constant
from pyopt.ir.base import Attribute, Type
from pyopt.ir.elements import get_scalar_or_splat_attr
from pyopt.ir.types import bit_width
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def build_identity(rw: Rewriter, kind: str, type: Type) -> Value:
    """Build the constant of `type` that the reduction `kind`, such as "maxs", starts from."""
    return build_constant(rw, get_identity_attr(kind, type))


def get_identity_attr(kind: str, type: Type) -> Attribute:
    """Return the identity element of the reduction `kind` as a scalar or a splat of `type`."""
    match kind:
        case "maximumf" | "minimumf":
            bits = get_float_format(type).get_infinity(kind == "maximumf")
        case "maxnumf" | "minnumf":
            bits = get_float_format(type).get_nan(kind == "maxnumf")
        case "maxs":
            bits = -(1 << bit_width(type) - 1)
        case "mins":
            bits = (1 << bit_width(type) - 1) - 1
        case "andi" | "minu":
            bits = -1
        case "mulf":
            bits = get_float_format(type).from_int(1)
        case _:
            bits = int(kind == "muli")
    return get_scalar_or_splat_attr(bits, type)
