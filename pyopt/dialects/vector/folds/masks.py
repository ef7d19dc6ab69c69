"""Folds of the ops that create and apply masks."""

from pyopt.dialects.vector import ops, utils
from pyopt.dialects.vector.views import ConstantMask, Mask
from pyopt.ir.elements import get_scalar_or_splat_attr
from pyopt.rewrite.patterns import FOLDS, Folded


@FOLDS.on(ops.CONSTANT_MASK)
def fold_uniform_mask(mask: ConstantMask) -> Folded:
    element = utils.get_uniform_mask_value(mask.result)
    return None if element is None else get_scalar_or_splat_attr(int(element), mask.result.type)


@FOLDS.on(ops.MASK)
def fold_empty_mask(mask: Mask) -> Folded:
    yielded = mask.body.entry.terminator
    if (
        mask.masked_op is not None
        or mask.passthru is not None
        or yielded.operand_types != mask.op.result_types
    ):
        return None
    return list(yielded.operands) or None
