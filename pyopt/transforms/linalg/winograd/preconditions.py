"""The preconditions that all Winograd rewrites share, and the exception that reports a violation."""

from pyopt.dialects.utils.shapes import is_sparse
from pyopt.ir.types import FloatType, RankedTensorType
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure


def get_float_element_type(value: Value) -> FloatType:
    """Return the element type of `value`. Raise `MatchFailure` unless it is a dense tensor of 16-bit or wider
    floats.
    """
    value_type = value.type
    if not isinstance(value_type, RankedTensorType):
        raise MatchFailure(f"expected a ranked tensor, but got '{value_type}'")
    if is_sparse(value_type):
        raise MatchFailure("an operand is sparse")
    if not isinstance(value_type.element, FloatType):
        raise MatchFailure(f"expected a floating-point element type, but got '{value_type.element}'")
    if value_type.element.format.width < 16:
        raise MatchFailure(f"expected an element type of at least 16 bits, but got '{value_type.element}'")
    return value_type.element
