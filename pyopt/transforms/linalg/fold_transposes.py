"""Patterns that fold transpositions into constants and into `linalg.elementwise`."""

from itertools import product
from math import prod
from typing import Final

from pyopt.dialects.linalg import ops
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.linalg.views import Elementwise
from pyopt.dialects.utils.constants import build_constant
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.ir.attributes import ArrayAttr
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.types import is_int_or_float
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

FOLD_CONSTANT_TRANSPOSE: Final = PatternSet()
FOLD_INTO_ELEMENTWISE: Final = PatternSet()


@FOLD_CONSTANT_TRANSPOSE.on(*ops.STRUCTURED)
def fold_transpose_of_constant(op: LinalgOp, rw: Rewriter) -> bool:
    """Replace an op that only permutes the dimensions of a single-use constant with a new constant."""
    if len(op.op.operands) != 2 or len(op.op.results) != 1 or op.is_init(0):
        return False
    source, type = op.op.operands[0], get_tensor_type(op.op.result)
    elements = source.constant
    if not isinstance(elements, DenseElementsAttr) or not source.has_one_use or not type.is_static:
        return False
    if (
        op.body.first is not op.body.last
        or op.yielded != op.body.args[:1]
        or not is_int_or_float(type.element)
    ):
        return False
    if not all(map.is_permutation for map in op.indexing_maps):
        return False
    values = elements.get_stored_values()
    if not elements.is_splat:
        source_loops, result_loops = [map.get_dim_positions() for map in op.indexing_maps]
        strides = [prod(elements.type.shape[source_loops.index(loop) + 1 :]) for loop in result_loops]
        offsets = [[index * stride for index in range(size)] for size, stride in zip(type.shape, strides)]
        values = [values[sum(terms)] for terms in product(*offsets)]
    rw.replace(op, build_constant(rw, DenseElementsAttr.get(type, values)))
    return True


@FOLD_INTO_ELEMENTWISE.on(ops.ELEMENTWISE)
def fold_transposed_inputs(op: Elementwise, rw: Rewriter) -> bool:
    inputs, maps = list(op.inputs), list(op.indexing_maps)
    for position, input in enumerate(inputs):
        if (transpose := ops.TRANSPOSE.defining(input)) is not None and maps[position].is_identity:
            inputs[position], maps[position] = transpose.input, transpose.indexing_maps[0]
    if inputs == op.inputs:
        return False
    rw.update(op, inputs=inputs, maps_attr=ArrayAttr.get(maps))
    return True
