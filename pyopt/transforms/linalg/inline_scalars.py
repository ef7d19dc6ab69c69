"""Patterns that move loop-invariant inputs of `linalg.generic` into its body."""

from typing import Final

from pyopt.dialects.arith.build import index
from pyopt.dialects.linalg import named, ops
from pyopt.dialects.linalg.views import Generic
from pyopt.dialects.tensor.build import create_extract
from pyopt.dialects.utils.constants import build_constant
from pyopt.ir.attributes import FloatAttr, IntegerAttr
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.types import RankedTensorType
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.generic_utils import can_drop_operands, rebuild_generic

INLINE_SCALAR_OPERANDS: Final = PatternSet()
"""Extracts each input element that has constant subscripts inside the body."""

INLINE_SPLAT_OPERANDS: Final = PatternSet()
"""Replaces the elements of filled tensors and splat constants with scalars."""


def _erase_inputs(rw: Rewriter, op: Generic, erased: list[int]) -> None:
    kept = [position for position in range(len(op.op.operands)) if position not in erased]
    rw.replace(op, rebuild_generic(rw, op, kept))


@INLINE_SCALAR_OPERANDS.on(ops.GENERIC)
def inline_constant_subscript_inputs(op: Generic, rw: Rewriter) -> bool:
    maps = op.indexing_maps
    scalars = [position for position in range(len(op.inputs)) if maps[position].is_constant]
    if not op.is_on_tensors or not scalars or len(scalars) == len(maps):
        return False
    with rw.guard_insertion_point():
        rw.move_to_start(op.body)
        for position in reversed(scalars):
            value = op.inputs[position]
            if isinstance(value.type, RankedTensorType):
                value = create_extract(
                    rw, value, [index(rw, result.value) for result in maps[position].results]
                )
            rw.replace_uses(op.body.args[position], value)
    _erase_inputs(rw, op, scalars)
    return True


@INLINE_SPLAT_OPERANDS.on(ops.GENERIC)
def inline_filled_inputs(op: Generic, rw: Rewriter) -> bool:
    if not any(named.FILL.defining(operand) for operand in op.op.operands) or not op.is_on_tensors:
        return False
    changed = False
    for input, argument in zip(op.inputs, op.body.args):
        fill = named.FILL.defining(input)
        if fill is not None and argument.is_used and fill.inputs[0].type is argument.type:
            rw.replace_uses(argument, fill.inputs[0])
            changed = True
    return changed


@INLINE_SPLAT_OPERANDS.on(ops.GENERIC)
def inline_splat_constant_input(op: Generic, rw: Rewriter) -> bool:
    if all(operand.constant is None for operand in op.op.operands) or not op.is_on_tensors:
        return False
    for position, input in enumerate(op.inputs):
        scalar = input.constant
        if isinstance(scalar, DenseElementsAttr) and isinstance(input.type, RankedTensorType):
            scalar = scalar.get_splat_value()
        if not isinstance(scalar, (IntegerAttr, FloatAttr)):
            continue
        if not can_drop_operands(op, [position]):
            return rw.notify_match_failure(op, f"input #{position} is needed to compute the loop bounds")
        rw.replace_uses(op.body.args[position], build_constant(rw, scalar))
        _erase_inputs(rw, op, [position])
        return True
    return False
