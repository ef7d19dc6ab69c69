"""The values that operands are padded with, and the upper bounds that they are padded to."""

from pyopt.analysis.value_bounds import ValueBounds
from pyopt.dialects.utils.constants import build_constant, materialize_constant_in
from pyopt.ir.attributes import ArrayAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.elements import get_scalar_or_splat_attr
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.types import ComplexType
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.utils import supports_arith


def get_zero_attr(type: Type) -> Attribute:
    """Return the zero of the element type `type`. Raise MatchFailure if it has none."""
    if isinstance(type, ComplexType):
        return ArrayAttr.get([get_zero_attr(type.element)] * 2)
    if not supports_arith(type):
        raise MatchFailure(f"'{type}' has no zero constant")
    return get_scalar_or_splat_attr(0, type)


def build_padding_value(rw: Rewriter, attr: Attribute, type: Type) -> Value:
    """Build the constant of `type` for `attr`: a number, a pair of numbers or poison."""
    if attr.get_value_type() is type:
        return build_constant(rw, attr)
    constant = materialize_constant_in("complex" if isinstance(attr, ArrayAttr) else "ub", attr, type, rw.loc)
    assert constant is not None
    return rw.insert(constant).result


def compute_upper_bound(index: OpFoldResult) -> int | None:
    """Return the least constant that `index` is known not to exceed, if there is one."""
    bounds = ValueBounds()
    return bounds.compute_constant_range(bounds.get_expr(index))[1]


def compute_size_upper_bound(source: Value, dim: int) -> int | None:
    """As `compute_upper_bound`, for size `dim` of the shaped value `source`."""
    bounds = ValueBounds()
    return bounds.compute_constant_range(bounds.get_size(source, dim))[1]
