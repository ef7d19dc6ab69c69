"""The pattern that replaces a `tensor.concat` with insertions into a `tensor.empty`."""

from typing import Final

from pyopt.dialects.affine.compose import make_composed_folded_apply
from pyopt.dialects.tensor import build, ops
from pyopt.dialects.tensor.views import Concat
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.affine.expr import get_symbol_expr
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.types import RankedTensorType
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

DECOMPOSE_CONCAT: Final = PatternSet()


@DECOMPOSE_CONCAT.on(ops.CONCAT)
def decompose_concat(concat: Concat, rw: Rewriter) -> bool:
    dim, type = concat.dim.value, concat.result.type
    assert isinstance(type, RankedTensorType)
    shapes: list[list[OpFoldResult]] = []
    boundaries: list[OpFoldResult] = [0]
    for source in concat.inputs:
        shapes.append(build.get_mixed_sizes(rw, source))
        operands = [boundaries[-1], shapes[-1][dim]]
        is_first = len(shapes) == 1
        total = get_symbol_expr(0) + get_symbol_expr(1)
        boundaries.append(operands[1] if is_first else make_composed_folded_apply(rw, total, operands))
    shape = [*shapes[0][:dim], boundaries[-1], *shapes[0][dim + 1 :]]
    result = build.create_empty(rw, shape, type.element, type.encoding)
    for source, sizes, start in zip(concat.inputs, shapes, boundaries, strict=False):
        offsets = [start if position == dim else 0 for position in range(type.rank)]
        result = build.create_insert_slice(rw, source, result, SliceParameters(offsets, sizes))
    rw.replace(concat, build.cast_if_needed(rw, result, type))
    return True
