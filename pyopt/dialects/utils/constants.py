"""Making `arith.constant` ops without importing their dialect until one is needed."""

from collections.abc import Sequence

from pyopt.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr, get_bool_attr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.locations import Location
from pyopt.ir.operation import Operation
from pyopt.ir.registry import find_dialect, get_op_def
from pyopt.ir.types import VectorType
from pyopt.ir.values import Use, Value
from pyopt.rewrite.rewriter import Rewriter


def materialize_constant_in(name: str, attr: Attribute, type: Type, loc: Location) -> Operation | None:
    """Return the detached constant op that the dialect `name` has for `attr`, if any."""
    dialect = find_dialect(name)
    return None if dialect is None or dialect.constant is None else dialect.constant(attr, type, loc)


def materialize_arith_constant(attr: Attribute, type: Type, loc: Location) -> Operation | None:
    """The `constant` hook of a dialect that has no constant op of its own."""
    return materialize_constant_in("arith", attr, type, loc)


def build_constant(rw: Rewriter, attr: Attribute) -> Value:
    """Insert the `arith.constant` that holds an integer, float or elements attribute."""
    type = attr.get_value_type()
    assert type is not None, "a constant needs a typed attribute"
    return rw.create(get_op_def("arith.constant"), (), [type], EMPTY.set("value", attr)).result


def is_zero_attr(attr: Attribute | None) -> bool:
    """Return whether `attr` is zero: a scalar, a complex number or a splat."""
    if isinstance(attr, DenseElementsAttr):
        return is_zero_attr(attr.get_splat_value())
    if isinstance(attr, ArrayAttr):
        return all(is_zero_attr(part) for part in attr.items)
    return isinstance(attr, (IntegerAttr, FloatAttr)) and attr.value == 0


def replace_uses_with_bool(rw: Rewriter, uses: list[Use], value: bool) -> bool:
    """Replace `uses` of a condition by the constant `value`. Return whether there were any."""
    if not uses:
        return False
    constant = build_constant(rw, get_bool_attr(value))
    for use in uses:
        rw.set_use(use, constant)
    return True


def get_dense_constant(value: Value) -> DenseElementsAttr | None:
    constant = value.constant
    return constant if isinstance(constant, DenseElementsAttr) else None


def is_same_value(first: Value | None, second: Value | None) -> bool:
    """Return whether `first` and `second` are one value, or equal constants. None equals nothing."""
    if first is None or second is None:
        return False
    return first is second or (first.constant is not None and first.constant is second.constant)


def create_case_values_attr(numbers: Sequence[int], type: Type) -> DenseElementsAttr | None:
    """Return the `case_values` of a switch on an integer of `type`, or None if it has no cases."""
    values = [IntegerAttr.get(number, type).value for number in numbers]
    return DenseElementsAttr.get(VectorType.get([len(values)], type), values) if values else None
