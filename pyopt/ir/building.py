"""What `OpDef.build` derives: attributes from Python values, and result types from operands."""

from typing import Any

from pyopt.ir.attributes import (
    UNIT,
    ArrayAttr,
    DenseArrayAttr,
    FloatAttr,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
    UnitAttr,
    get_bool_attr,
)
from pyopt.ir.base import Attribute, Type
from pyopt.ir.fields import SINGLE, VARIADIC, PropField, ValueField
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import SameType, TypesMatchWith, get_field_types
from pyopt.ir.types import F64, I64, FloatType


def convert_to_attribute(op_name: str, field: PropField, value: object) -> Attribute | None:
    """Return `value` as the attribute that `field` holds, or None if the attribute is to be absent."""
    if value is None or isinstance(value, Attribute):
        return value
    constraint = field.constraint
    cls: type = constraint.cls
    enum, value_type = constraint.enum, constraint.type
    attr: Attribute | None
    if cls is UnitAttr and isinstance(value, bool):
        return UNIT if value else None
    if enum is not None and isinstance(value, (str, int)):
        if isinstance(value, str) and value not in enum.cases:
            raise ValueError(f"field '{field.name}' of '{op_name}' has no case '{value}'")
        number = enum.cases[value] if isinstance(value, str) else value
        attr = IntegerAttr.get(number, value_type or I64) if cls is IntegerAttr else enum.get(number)
    elif cls is IntegerAttr and isinstance(value, int) and value_type is not None:
        attr = IntegerAttr.get(int(value), value_type)
    elif cls is FloatAttr and isinstance(value, (int, float)):
        attr = FloatAttr.get(float(value), value_type if isinstance(value_type, FloatType) else F64)
    elif cls is SymbolRefAttr and isinstance(value, str):
        attr = SymbolRefAttr.get(value)
    elif cls is DenseArrayAttr and isinstance(value, (list, tuple)):
        attr = DenseArrayAttr.get([int(item) for item in value], value_type or I64)
    else:
        attr = _convert_untyped(value)
    if attr is None or not isinstance(attr, cls):
        raise TypeError(
            f"field '{field.name}' of '{op_name}' must be {constraint.description}, got {value!r}"
        )
    return attr


def _convert_untyped(value: object) -> Attribute | None:
    """Return the attribute that the Python type of `value` implies, if any."""
    if isinstance(value, Attribute):
        return value
    if isinstance(value, bool):
        return get_bool_attr(value)
    if isinstance(value, int):
        return IntegerAttr.get(value)
    if isinstance(value, str):
        return StringAttr.get(value)
    if isinstance(value, Type):
        return TypeAttr.get(value)
    if isinstance(value, (list, tuple)):
        items = [attr for item in value if (attr := _convert_untyped(item)) is not None]
        return ArrayAttr.get(items) if len(items) == len(value) else None
    return None


def infer_result_types(op: Operation) -> list[Type]:
    """Return the result types of `op`, which has no results yet. Raise TypeError if they are undetermined.

    A variadic or optional result group that nothing determines is empty.
    """
    kind = op.kind
    if kind.infer is not None:
        return kind.infer(op.operands, op.attrs)
    inferred: dict[str, list[Type]] = {}
    result_types: list[Type] = []
    for field in kind.schema.results:
        types = _infer_field_types(op, field, inferred)
        if types is None and field.arity == SINGLE:
            raise TypeError(
                f"cannot infer the type of result '{field.name}' of '{kind.name}': pass result_types"
            )
        inferred[field.name] = types or []
        result_types += inferred[field.name]
    return result_types


def _infer_field_types(
    op: Operation, field: ValueField, inferred: dict[str, list[Type]]
) -> list[Type] | None:
    kind = op.kind
    if field.arity == SINGLE:
        if kind.traits & Trait.SAME_OPERANDS_AND_RESULT_TYPE and op.operands:
            return [op.operands[0].type]
        if field.constraint.only is not None:
            return [field.constraint.only]
    for rule in kind.rules:
        if isinstance(rule, SameType) and field.arity == SINGLE and field.name in rule.names:
            for name in rule.names:
                if types := _get_known_types(op, name, inferred):
                    return types[:1]
        elif isinstance(rule, TypesMatchWith) and rule.target == field.name:
            for source_type in _get_known_types(op, rule.source, inferred)[:1]:
                derived: Any = rule.derive(source_type)
                if isinstance(derived, list):
                    return derived
                if field.arity != VARIADIC:
                    return [derived]
    return None


def _get_known_types(op: Operation, name: str, inferred: dict[str, list[Type]]) -> list[Type]:
    if any(field.name == name for field in op.kind.schema.results):
        return inferred.get(name, [])
    return get_field_types(op, name)
