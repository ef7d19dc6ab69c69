"""Expansion of `affine.delinearize_index` and `affine.linearize_index` to arith ops or to `affine.apply`."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from pyopt.dialects.affine import ops
from pyopt.dialects.affine.compose import make_composed_apply
from pyopt.dialects.affine.index_arithmetic import build_linear_index, build_product
from pyopt.dialects.affine.views import Delinearize, Linearize
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.attributes import OVERFLOW
from pyopt.dialects.arith.build import binary, index
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.interfaces.loop_like import LOOP_LIKE
from pyopt.ir.affine.expr import get_dim_expr, get_symbol_expr
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.functional import reduce
from pyopt.transforms.affine.expand import NO_SIGNED_WRAP, build_non_negative_remainder

INDEX_OPS_TO_ARITH: Final = PatternSet()
INDEX_OPS_TO_APPLY: Final = PatternSet()

_NO_WRAP: Final = EMPTY.set("overflowFlags", OVERFLOW.get(OVERFLOW.cases["nsw"] | OVERFLOW.cases["nuw"]))


def _get_inner_extents(op: Delinearize | Linearize) -> list[OpFoldResult]:
    return [extent for extent in op.extents[1:] if extent is not None]


def _build_strides(rw: Rewriter, extents: Sequence[OpFoldResult], flags: DictionaryAttr) -> list[Value]:
    """Build the product of each suffix of `extents`, multiplying the static extents at compile time."""
    strides: list[Value] = []
    static_factor = 1
    dynamic_factor: Value | None = None
    for extent in reversed(extents):
        if isinstance(extent, int):
            static_factor *= extent
        elif dynamic_factor is None:
            dynamic_factor = extent
        else:
            dynamic_factor = binary(rw, arith.MULI, dynamic_factor, extent, flags)
        if dynamic_factor is None:
            strides.append(index(rw, static_factor))
        elif static_factor == 1:
            strides.append(dynamic_factor)
        else:
            strides.append(binary(rw, arith.MULI, dynamic_factor, index(rw, static_factor), flags))
    return strides[::-1]


@INDEX_OPS_TO_ARITH.on(ops.DELINEARIZE)
def expand_delinearize_to_arith(op: Delinearize, rw: Rewriter) -> bool:
    linear_index = op.linear_index
    strides = _build_strides(rw, _get_inner_extents(op), _NO_WRAP)
    if not strides:
        rw.replace(op, linear_index)
        return True
    zero = index(rw, 0)

    def build_modulus(stride: Value) -> Value:
        remainder = binary(rw, arith.REMSI, linear_index, stride)
        return build_non_negative_remainder(rw, remainder, stride, zero, NO_SIGNED_WRAP)

    indices = [binary(rw, arith.FLOORDIVSI, linear_index, strides[0])]
    indices += [binary(rw, arith.DIVSI, build_modulus(outer), inner) for outer, inner in pairwise(strides)]
    rw.replace(op, [*indices, build_modulus(strides[-1])])
    return True


def _count_invariant_loops(user: Operation, value: Value) -> int:
    """Return the number of loops around `user` that `value` is defined outside of."""
    count = 0
    parent = user.parent_op
    while parent is not None and not parent.defines(value):
        count += LOOP_LIKE.is_implemented_by(parent.kind)
        parent = parent.parent_op
    return count


@INDEX_OPS_TO_ARITH.on(ops.LINEARIZE)
def expand_linearize_to_arith(op: Linearize, rw: Rewriter) -> bool:
    """Add the terms from the outermost to the innermost, so that partial sums can leave their loops."""
    indices = op.multi_index
    if not indices:
        rw.replace(op, index(rw, 0))
        return True
    strides = _build_strides(rw, _get_inner_extents(op), _NO_WRAP if op.is_disjoint else NO_SIGNED_WRAP)
    terms = [binary(rw, arith.MULI, value, stride, NO_SIGNED_WRAP) for value, stride in zip(indices, strides)]
    terms.append(indices[-1])
    order = sorted(range(len(terms)), key=lambda position: -_count_invariant_loops(op.op, indices[position]))
    ordered = [terms[position] for position in order]
    rw.replace(op, reduce(lambda lhs, rhs: binary(rw, arith.ADDI, lhs, rhs, NO_SIGNED_WRAP), ordered))
    return True


def build_delinearized_indices(
    rw: Rewriter, linear_index: Value, inner_extents: Sequence[OpFoldResult]
) -> list[Value]:
    """Split `linear_index` with `affine.apply` ops. The first index has no entry in `inner_extents`."""
    strides: list[Value] = []
    product: OpFoldResult = 1
    for extent in reversed(inner_extents):
        product = build_product(rw, [extent, product])
        strides.append(materialize_index(rw, product))
    indices: list[Value] = []
    dividend, divisor = get_dim_expr(0), get_symbol_expr(0)
    for stride in reversed(strides):
        indices.append(make_composed_apply(rw, dividend // divisor, [linear_index, stride]))
        linear_index = make_composed_apply(rw, dividend % divisor, [linear_index, stride])
    return [*indices, linear_index]


@INDEX_OPS_TO_APPLY.on(ops.DELINEARIZE)
def expand_delinearize_to_apply(op: Delinearize, rw: Rewriter) -> bool:
    rw.replace(op, build_delinearized_indices(rw, op.linear_index, _get_inner_extents(op)))
    return True


@INDEX_OPS_TO_APPLY.on(ops.LINEARIZE)
def expand_linearize_to_apply(op: Linearize, rw: Rewriter) -> bool:
    extents = _get_inner_extents(op)
    strides = [build_product(rw, extents[position:], True) for position in range(len(op.multi_index))]
    rw.replace(op, materialize_index(rw, build_linear_index(rw, 0, op.multi_index, strides)))
    return True
