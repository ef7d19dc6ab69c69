"""Folds of comparisons and of `arith.select`."""

from pyopt.dialects.arith import ops
from pyopt.dialects.arith.constant_folding import (
    evaluate_constant_operands,
    get_constant_attr,
    get_element_values,
    is_poison,
)
from pyopt.dialects.arith.shapes import get_float_format
from pyopt.dialects.arith.views import CmpF, CmpI, Select
from pyopt.ir.attributes import FloatAttr, IntegerAttr, get_bool_attr
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.types import I1
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import FOLDS, IN_PLACE, Folded
from pyopt.scalar import comparisons
from pyopt.scalar.comparisons import EQ, NE


def _match_boolean_test(predicate: int, lhs: Value, constant: int | None) -> Value | None:
    """`b`, if the comparison is `b != false`, `b == true` or `ext(b) != 0`."""
    if lhs.type.get_element_type_or_self() is I1:
        return lhs if (predicate, constant) in ((NE, 0), (EQ, -1)) else None
    if predicate != NE or constant != 0:
        return None
    ext = ops.EXTSI.defining(lhs) or ops.EXTUI.defining(lhs)
    return ext.source if ext is not None and ext.source.type.get_element_type_or_self() is I1 else None


@FOLDS.on(ops.CMPI)
def fold_cmpi(compare: CmpI) -> Folded:
    op = compare.op
    lhs, rhs = op.operands
    predicate = compare.predicate.value
    if lhs is rhs:
        return get_constant_attr(comparisons.compare_ints(predicate, 0, 0), op.result.type)
    boolean = _match_boolean_test(predicate, lhs, rhs.as_int)
    if boolean is not None:
        return boolean
    if lhs.constant is None:
        return None
    if rhs.constant is None:
        op.set_attr("predicate", IntegerAttr.get(comparisons.swap_predicate(predicate)))
        op.set_operands([rhs, lhs])
        return IN_PLACE
    return evaluate_constant_operands(compare)


@FOLDS.on(ops.CMPF)
def fold_cmpf(compare: CmpF) -> Folded:
    """Compare scalar constants. One NaN determines the result, whatever the other operand is."""
    constants = [value.constant for value in compare.op.operands]
    values = [constant.bits for constant in constants if isinstance(constant, FloatAttr)]
    format = get_float_format(compare.lhs.type)
    if len(values) == 2 or (values and format.is_nan(values[0])):
        return get_bool_attr(compare.get_kernels()[0](values[0], values[-1]) != 0)
    return None


def _select_elements(select: Select) -> Folded:
    condition, true, false = (value.constant for value in select.op.operands)
    if not isinstance(true, DenseElementsAttr) or not isinstance(false, DenseElementsAttr):
        return None
    flags = get_element_values(condition)
    if flags is None:
        return None
    chosen = [(true if flag else false).get_element(position) for position, flag in enumerate(flags)]
    return DenseElementsAttr.from_attributes(true.type, chosen)


@FOLDS.on(ops.SELECT)
def fold_select(select: Select) -> Folded:
    condition, true, false = select.op.operands
    if true is false:
        return true
    if condition.as_int is not None:
        return true if condition.as_int else false
    if is_poison(true) or is_poison(false):
        return false if is_poison(true) else true
    if true.type is I1 and true.as_int == -1 and false.as_int == 0:
        return condition
    compare = ops.CMPI.defining(condition)
    if (
        compare is not None
        and compare.predicate.value in (EQ, NE)
        and {*compare.op.operands} == {true, false}
    ):
        return true if compare.predicate.value == NE else false
    return _select_elements(select)
