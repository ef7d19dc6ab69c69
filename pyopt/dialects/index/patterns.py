"""The canonicalization patterns of the index ops."""

from pyopt.dialects.index import ops
from pyopt.dialects.index.folds import evaluate_binary_op
from pyopt.dialects.index.ops import Cmp, IndexBinary
from pyopt.ir.attributes import get_index_attr
from pyopt.ir.types import I1, INDEX
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter
from pyopt.scalar.comparisons import EQ, NE


@CANONICAL.on(ops.ADD, ops.MUL, ops.MAXS, ops.MAXU, ops.MINS, ops.MINU, ops.AND, ops.OR, ops.XOR)
def gather_constants(outer: IndexBinary, rw: Rewriter) -> bool:
    """(x + a) + b -> x + (a + b), for any associative op"""
    kind = outer.op.kind
    inner = IndexBinary.defining(outer.lhs)
    if inner is None or inner.op.kind is not kind:
        return False
    a, b = inner.rhs.as_int, outer.rhs.as_int
    total = None if a is None or b is None else evaluate_binary_op(kind, a, b)
    if total is None:
        return False
    constant = rw.build(ops.CONSTANT, [INDEX], value=get_index_attr(total)).result
    rw.replace(outer, rw.create(kind, [inner.lhs, constant], [INDEX]))
    return True


@CANONICAL.on(ops.CMP)
def compare_instead_of_subtracting(compare: Cmp, rw: Rewriter) -> bool:
    """x - y == 0 -> x == y"""
    zero_is_right = compare.rhs.as_int == 0
    if not zero_is_right and compare.lhs.as_int != 0:
        return False
    sub = ops.SUB.defining(compare.lhs if zero_is_right else compare.rhs)
    if sub is None:
        return False
    if compare.pred.value not in (EQ, NE):
        rw.explain(compare, "kept the subtraction: it may wrap, which changes the order")
        return False
    lhs, rhs = (sub.lhs, sub.rhs) if zero_is_right else (sub.rhs, sub.lhs)
    rw.replace(compare, rw.build(ops.CMP, [I1], pred=compare.pred, lhs=lhs, rhs=rhs))
    return True
