"""Folding `tensor.cast` ops that only erase static sizes into their users."""

from pyopt.dialects.tensor.inference import is_at_least_as_static
from pyopt.dialects.tensor.ops import CAST
from pyopt.ir.values import Result, Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import IN_PLACE, InPlace


def get_foldable_cast_source(value: Value) -> Value | None:
    """Return the source of the `tensor.cast` that defines `value`, if its type is at least as static."""
    if isinstance(value, Result) and value.op.kind is CAST:
        source = value.op.operands[0]
        if is_at_least_as_static(source.type, value.type):
            return source
    return None


def fold_operand_casts(view: View) -> InPlace | None:
    """Replace each operand of `view` by its `get_foldable_cast_source`."""
    changed = None
    for index, operand in enumerate(view.op.operands):
        source = get_foldable_cast_source(operand)
        if source is not None:
            view.op.set_operand(index, source)
            changed = IN_PLACE
    return changed
