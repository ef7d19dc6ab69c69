"""The checks that an op's definition implies for its attributes and its operand and result types."""

from typing import Final

from pyopt.ir.attributes import DenseArrayAttr, StringAttr
from pyopt.ir.base import Type
from pyopt.ir.constraints import ANY_TYPE
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.fields import OPTIONAL, SEGMENT_SIZES, SINGLE, VARIADIC, Field, ValueField
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SYMBOL_VISIBILITY, VISIBILITIES, get_symbol_name
from pyopt.ir.traits import Trait
from pyopt.ir.types import (
    I32,
    RankedTensorType,
    ShapedType,
    TensorType,
    VectorType,
    are_shapes_compatible,
    quote_types,
)
from pyopt.ir.view import View

_TYPE_TRAITS: Final = (
    Trait.SAME_OPERANDS_AND_RESULT_TYPE
    | Trait.SAME_TYPE_OPERANDS
    | Trait.SAME_OPERANDS_AND_RESULT_SHAPE
    | Trait.ELEMENTWISE
)


def check_signature(op: Operation) -> None:
    kind = op.kind
    layout = kind.schema
    result_types = op.result_types
    check_count(op, layout.results, len(result_types), "result")
    check_count(op, layout.operands, len(op.operands), "operand")
    if kind.is_segmented:
        _check_segments(op)
    _check_attributes(op)
    _check_types(op, layout.operands, op.operand_types, "operand")
    _check_types(op, layout.results, result_types, "result")
    for rule in kind.rules:
        if not rule.is_satisfied_by(op):
            raise op.error(f"failed to verify that {rule.message}")
    _check_traits(op)
    if kind.verify is not None:
        kind.verify(kind.get_view(op))
    if kind.infer is not None:
        check_inferred(op, kind.infer(op.operands, op.attrs))


def check_inferred(op: Operation, inferred: list[Type]) -> None:
    actual = op.result_types
    compatible = op.kind.compatible
    if not (inferred == actual if compatible is None else compatible(inferred, actual)):
        message = (
            f"inferred type(s) {quote_types(inferred)} are incompatible with return type(s) of operation"
        )
        raise op.error(f"{message} {quote_types(actual)}").chain(op.error("failed to infer returned types"))


def check_count[F: Field](op: Operation, fields: list[F], count: int, label: str) -> None:
    """Raise unless `count` operands, results, regions or successors match the arities of `fields`."""
    minimum_count = 0
    for field in fields:
        if field.arity == SINGLE:
            minimum_count += 1
    is_variadic = minimum_count < len(fields)
    if count == minimum_count or (is_variadic and count > minimum_count):
        return
    if label == "successor":
        amount = (
            f"at least {minimum_count} successors"
            if is_variadic
            else f"{minimum_count} successor{'' if minimum_count == 1 else 's'}"
        )
        raise op.error(f"requires {amount} but found {count}")
    if is_variadic:
        raise op.error(
            f"expected {minimum_count} or more {label}s"
            + (f", but found {count}" if label == "operand" else "")
        )
    if minimum_count < 2:
        amount = "zero" if minimum_count == 0 else "a single" if label == "operand" else "one"
        raise op.error(f"requires {amount} {label}{'' if minimum_count else 's'}")
    raise op.error(
        f"expected {minimum_count} {label}s" + (f", but found {count}" if label == "operand" else "")
    )


def _check_segments(op: Operation) -> None:
    attr = op.attrs.find(SEGMENT_SIZES)
    fields = op.kind.schema.operands
    sizes = attr.values if isinstance(attr, DenseArrayAttr) and attr.element is I32 else (0,) * len(fields)
    total = 0
    for size in sizes:
        if size < 0:
            raise op.error(f"'{SEGMENT_SIZES}' attribute cannot have negative elements")
        total += size
    if total != len(op.operands):
        raise op.error(
            f"operand count ({len(op.operands)}) does not match with the total size ({total}) "
            f"specified in attribute '{SEGMENT_SIZES}'"
        )
    if len(sizes) != len(fields) or any(f.arity == SINGLE and sizes[f.index] != 1 for f in fields):
        raise op.error(
            f"'{SEGMENT_SIZES}' attribute does not give a size for each of {len(fields)} operand groups"
        )
    if not total:  # the attribute may be missing
        op.set_attr(SEGMENT_SIZES, DenseArrayAttr.get(sizes, I32))


def find_attribute_error(kind: OpDef[View], attrs: DictionaryAttr) -> str | None:
    """Return the error message for the first inherent attribute that violates its constraint, if any."""
    if attrs.verified_for is kind:
        return None
    for prop in kind.schema.props:
        attr = attrs.find(prop.key)
        if attr is not None and not prop.constraint.is_satisfied_by(attr):
            return f"attribute '{prop.key}' failed to satisfy constraint: {prop.constraint.description}"
    attrs.verified_for = kind
    return None


def _check_attributes(op: Operation) -> None:
    for key in op.kind.schema.required:
        if not op.attrs.has(key):
            raise op.error(f"requires attribute '{key}'")
    error_message = find_attribute_error(op.kind, op.attrs)
    if error_message is not None:
        raise op.error(error_message)


def _check_types[V: ValueField](op: Operation, fields: list[V], types: list[Type], label: str) -> None:
    for field in fields:
        start, stop = field.get_span(op)
        if field.arity == OPTIONAL and stop - start > 1:
            raise op.error(
                f"{label} group starting at #{start} requires 0 or 1 element, but found {stop - start}"
            )
        constraint = field.constraint
        for index in range(start, start if constraint is ANY_TYPE else min(stop, len(types))):
            type = types[index]
            if type is not constraint.only and not constraint.is_satisfied_by(type):
                description = ("variadic of " if field.arity == VARIADIC else "") + constraint.description
                raise op.error(f"{label} #{index} must be {description}, but got '{type}'")


def _get_encoding(type: Type) -> object:
    return type.encoding if isinstance(type, RankedTensorType) else None


def _get_scalable_flags(type: Type) -> object:
    return type.scalable if isinstance(type, VectorType) and type.is_scalable else None


def _are_shapes_compatible(types: list[Type]) -> bool:
    return all(
        are_shapes_compatible(left, right) and _get_scalable_flags(left) == _get_scalable_flags(right)
        for left in types
        for right in types
    )


def _check_traits(op: Operation) -> None:
    traits = op.kind.traits
    if traits & Trait.SYMBOL and get_symbol_name(op) is not None:
        _check_visibility(op)
    if not traits & _TYPE_TRAITS:
        return
    types = list(dict.fromkeys(op.result_types + op.operand_types))
    if traits & Trait.SAME_OPERANDS_AND_RESULT_TYPE:
        has_one_element = len({type.get_element_type_or_self() for type in types}) <= 1
        if not has_one_element or not all(are_shapes_compatible(type, types[0]) for type in types):
            raise op.error("requires the same type for all operands and results")
        if isinstance(types[0], RankedTensorType) and any(
            _get_encoding(t) is not _get_encoding(types[0]) for t in types
        ):
            raise op.error("requires the same encoding for all operands and results")
    if traits & Trait.SAME_TYPE_OPERANDS and len(set(op.operand_types)) > 1:
        raise op.error("requires all operands to have the same type")
    if traits & Trait.SAME_OPERANDS_AND_RESULT_SHAPE and not _are_shapes_compatible(types):
        raise op.error("requires the same shape for all operands and results")
    if traits & Trait.ELEMENTWISE:
        _check_elementwise(op)


def _check_visibility(op: Operation) -> None:
    visibility = op.attrs.find(SYMBOL_VISIBILITY)
    if isinstance(visibility, StringAttr) and visibility.value not in VISIBILITIES:
        raise op.error(
            f'visibility expected to be one of ["public", "private", "nested"], but got {visibility}'
        )


def _filter_mappable_types(types: list[Type]) -> list[Type]:
    return [type for type in types if isinstance(type, (TensorType, VectorType))]


def _check_elementwise(op: Operation) -> None:
    operands, results = _filter_mappable_types(op.operand_types), _filter_mappable_types(op.result_types)
    if results and not operands:
        raise op.error("if a result is non-scalar, then at least one operand must be non-scalar")
    if operands and not results:
        raise op.error("if an operand is non-scalar, then there must be at least one non-scalar result")
    if operands and len(results) != len(op.results):
        raise op.error("if an operand is non-scalar, then all results must be non-scalar")
    shaped = [type for type in operands + results if isinstance(type, ShapedType)]
    if len({type.__class__ for type in shaped}) > 1 or not _are_shapes_compatible(operands + results):
        raise op.error("all non-scalar operands/results must have the same shape and base type")
