"""The folds that extracts and inserts share."""

from collections.abc import Sequence

from pyopt.dialects.ub.ops import POISON_ATTR
from pyopt.dialects.vector.shapes import POISON_INDEX, get_vector_type
from pyopt.dialects.vector.views import Positioned
from pyopt.ir.attributes import DenseArrayAttr
from pyopt.ir.op_fold_result import OpFoldResult, fold_to_int, split_mixed_values
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import IN_PLACE, Folded


def update_in_place(view: View, **fields: object) -> Folded:
    """Fold `view` in place by replacing the operand groups and attributes in `fields`."""
    view.op.kind.assign(view.op, fields)
    return IN_PLACE


def update_position(view: Positioned, position: Sequence[OpFoldResult], **fields: object) -> Folded:
    static, dynamic = split_mixed_values(position)
    return update_in_place(
        view, dynamic_position=dynamic, static_position=DenseArrayAttr.get(static), **fields
    )


def fold_indices(view: Positioned, container: Value) -> Folded:
    """Fold a poison index to poison, and make each constant index static unless it is out of bounds."""
    if POISON_INDEX in view.static_position.values:
        return POISON_ATTR
    if not view.dynamic_position:
        return None
    position: list[OpFoldResult] = []
    for index, size in zip(view.position, get_vector_type(container).shape, strict=False):
        folded_index = fold_to_int(index)
        position.append(
            folded_index if isinstance(folded_index, int) and POISON_INDEX <= folded_index < size else index
        )
    return None if position == view.position else update_position(view, position)
