"""Evaluate transposes, reciprocals and integer reductions of constant tensors."""

import operator
from collections.abc import Callable, Sequence
from math import prod
from typing import Any, Final

from pyopt.dialects.tosa import ops, views
from pyopt.dialects.utils.constants import get_dense_constant
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.ir.elements import DenseElementsAttr, DenseResourceAttr, get_element_byte_size
from pyopt.ir.opdef import OPS, OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.types import FloatType, IntegerType, is_int_or_float
from pyopt.ir.view import View
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.pattern_selection import CanonicalPatternSubset, CombinedPatternSet
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.scalar.floats import compute_div
from pyopt.support.functional import reduce

_COMBINERS: Final[dict[OpDef[Any], Callable[[int, int], int]]] = {
    ops.REDUCE_ALL: operator.and_,
    ops.REDUCE_ANY: operator.or_,
    ops.REDUCE_MAX: max,
    ops.REDUCE_MIN: min,
    ops.REDUCE_PRODUCT: lambda lhs, rhs: lhs * rhs % (1 << 64),
    ops.REDUCE_SUM: operator.add,
}
_MAX_REDUCED_ELEMENTS: Final = 1 << 24
_PATTERNS: Final = PatternSet()


def _replace_with_constant(rw: Rewriter, op: View, values: DenseElementsAttr) -> bool:
    rw.replace(op, rw.build(ops.CONST, [values.type], values=values))
    return True


def _get_transposed_positions(shape: Sequence[int], perms: Sequence[int]) -> list[int]:
    """Return the row-major position in `shape` of each element of its transpose by `perms`."""
    positions = [0]
    for dim in perms:
        stride = prod(shape[dim + 1 :])
        offsets = range(0, stride * shape[dim], stride)
        positions = [position + offset for position in positions for offset in offsets]
    return positions


@_PATTERNS.on(ops.TRANSPOSE)
def fold_constant_transpose(op: views.Transpose, rw: Rewriter) -> bool:
    constant, type = op.input.constant, get_shaped_type(op.output)
    if not isinstance(constant, (DenseElementsAttr, DenseResourceAttr)) or not op.input.has_one_use:
        return False
    if not type.is_static or constant.type.element is not type.element or not is_int_or_float(type.element):
        return False
    data = (
        constant.get_stored_bytes()
        if isinstance(constant, DenseElementsAttr)
        else constant.resource.get_data()
    )
    size = get_element_byte_size(type.element)
    if data is None or len(data) != size * type.num_elements:
        return False
    positions = _get_transposed_positions(constant.type.shape, op.perms.values)
    transposed = b"".join([data[size * position : size * (position + 1)] for position in positions])
    return _replace_with_constant(rw, op, DenseElementsAttr.from_bytes(type, transposed))


@_PATTERNS.on(ops.RECIPROCAL)
def fold_constant_reciprocal(op: views.Unary, rw: Rewriter) -> bool:
    constant, type = get_dense_constant(op.input), get_shaped_type(op.output)
    if (
        constant is None
        or not op.input.has_one_use
        or not type.is_static
        or not isinstance(type.element, FloatType)
    ):
        return False
    format = type.element.format
    values = [compute_div(format, format.from_int(1), bits) for bits in constant.get_stored_values()]
    return _replace_with_constant(rw, op, DenseElementsAttr.get(type, values))


def _fold_reduction(op: views.Reduce, rw: Rewriter) -> bool:
    constant, type = get_dense_constant(op.input), get_shaped_type(op.output)
    if constant is None or not type.is_static or not isinstance(type.element, IntegerType):
        return False
    if type.element.width > 64 or constant.type.num_elements > _MAX_REDUCED_ELEMENTS:
        return rw.notify_match_failure(op, f"the constant '{constant.type}' is too large to reduce")
    shape, values, combine = constant.type.shape, constant.get_values(), _COMBINERS[op.op.kind]
    stride = prod(shape[op.axis.value + 1 :])
    extent = stride * shape[op.axis.value]
    results = [
        reduce(combine, values[start + offset : start + extent : stride])
        for start in range(0, len(values), extent)
        for offset in range(stride)
    ]
    return _replace_with_constant(rw, op, DenseElementsAttr.get(type, results))


def fold_constant_layers(rw: Rewriter, function: Operation, reduce_shared_constants: bool) -> None:
    """Fold and canonicalize the tosa ops of `function`.

    Unless `reduce_shared_constants` is set, only a constant with one use is reduced.
    """
    reductions = PatternSet()

    @reductions.on(*_COMBINERS)
    def fold_constant_reduction(op: views.Reduce, rw: Rewriter) -> bool:
        return (reduce_shared_constants or op.input.has_one_use) and _fold_reduction(op, rw)

    canonical = CanonicalPatternSubset([name for name, kind in OPS.items() if kind.dialect == "tosa"])
    apply_patterns(rw, function, CombinedPatternSet(_PATTERNS, reductions, canonical))
