"""Folding an op whose operands are all constant, by running its kernel."""

from collections.abc import Callable, Iterable
from itertools import repeat

from pyopt.dialects.arith.shapes import ElementwiseOp
from pyopt.ir.base import Attribute, Type
from pyopt.ir.elements import (
    DenseElementsAttr,
    ElementsAttr,
    SparseElementsAttr,
    get_scalar_attr,
    get_scalar_or_splat_attr,
    get_scalar_value,
)
from pyopt.ir.types import IntegerType, ShapedType
from pyopt.ir.values import Result, Value
from pyopt.rewrite.patterns import Folded
from pyopt.scalar.undefined import Undefined
from pyopt.support.limits import MAX_FOLDED_ELEMENTS, MAX_INTEGER_BITS


def is_poison(value: Value) -> bool:
    return isinstance(value, Result) and value.op.kind.name == "ub.poison"


def has_constants(type: Type) -> bool:
    """Whether a constant can have this type: none has a dynamic shape."""
    return not isinstance(type, ShapedType) or type.is_static


def get_constant_attr(value: int, type: Type) -> Attribute | None:
    """Return the scalar or splat attribute for `value`, if `type` can be that of a constant."""
    return get_scalar_or_splat_attr(value, type) if has_constants(type) else None


def get_element_values(attr: Attribute | None) -> list[int] | None:
    """Return the element values of a dense or sparse `attr`, unless expanding it exceeds
    MAX_FOLDED_ELEMENTS.
    """
    is_compact = isinstance(attr, SparseElementsAttr) or (
        attr is not None and attr.get_splat_value() is not None
    )
    if is_compact and isinstance(attr, ElementsAttr) and attr.type.num_elements > MAX_FOLDED_ELEMENTS:
        return None
    dense = attr.to_dense() if isinstance(attr, SparseElementsAttr) else attr
    return dense.get_values() if isinstance(dense, DenseElementsAttr) else None


def _list_operand_tuples(constants: list[Attribute]) -> list[tuple[int, ...]] | None:
    """Return the operand values for each element; a single tuple if all `constants` are scalars or splats."""
    scalars = [value for constant in constants if (value := get_scalar_value(constant)) is not None]
    if len(scalars) == len(constants):
        return [tuple(scalars)]
    columns: list[Iterable[int]] = []
    for constant in constants:
        scalar = get_scalar_value(constant)
        column = get_element_values(constant) if scalar is None else repeat(scalar)
        if column is None:
            return None
        columns.append(column)
    return list(zip(*columns))


def _is_too_wide(type: Type) -> bool:
    element = type.get_element_type_or_self()
    return isinstance(element, IntegerType) and element.width > MAX_INTEGER_BITS


def evaluate_constant_operands(view: ElementwiseOp, allows: Callable[..., bool] | None = None) -> Folded:
    """Return the op's constant results, unless it is undefined for some operand values or `allows` rejects
    them.
    """
    op = view.op
    constants = []
    for operand in op.operands:
        constant = operand.constant
        if constant is None:
            return None
        constants.append(constant)
    if any(_is_too_wide(type) for type in op.operand_types + op.result_types):
        return None
    rows = _list_operand_tuples(constants)
    if rows is None or (allows is not None and not all(allows(*row) for row in rows)):
        return None
    results: list[Attribute] = []
    for kernel, type in zip(view.get_kernels(), op.result_types):
        try:
            values = [kernel(*row) for row in rows]
        except Undefined:
            return None
        results.append(
            DenseElementsAttr.get(type, values)
            if isinstance(type, ShapedType)
            else get_scalar_attr(values[0], type)
        )
    return results[0] if len(results) == 1 else results


def propagate_poison(view: ElementwiseOp) -> Folded:
    """Fold an op with a poison operand to poison."""
    for operand in view.op.operands:
        if is_poison(operand) and (poison := operand.constant) is not None:
            return [poison] * len(view.op.results)
    return None


def fold_constants(view: ElementwiseOp, allows: Callable[..., bool] | None = None) -> Folded:
    return propagate_poison(view) or evaluate_constant_operands(view, allows)
