"""The sizes of a tensor result, computed from the operands of its op."""

from pyopt.dialects.tensor import build
from pyopt.interfaces.destination_style import DESTINATION_STYLE
from pyopt.interfaces.shaped import REIFY_SHAPE
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.values import Result
from pyopt.rewrite.rewriter import Rewriter


def reify_result_shape(rw: Rewriter, result: Result) -> list[OpFoldResult] | None:
    """Build the sizes of `result` from its op's `ReifyShape` model or tied init; None if it has neither."""
    if (model := REIFY_SHAPE.match(result.op)) is not None:
        return model.reify_result_shape(rw, result)
    destination_style = DESTINATION_STYLE.match(result.op)
    return (
        None
        if destination_style is None
        else build.get_mixed_sizes(rw, destination_style.get_tied_init(result))
    )
