"""The transform ops that create and compare parameters, test op names, and attach attributes."""

import operator
from typing import Final

from pyopt.dialects.transform import ops, views
from pyopt.ir.attributes import UNIT, IntegerAttr, StringAttr, TypeAttr
from pyopt.ir.base import Attribute
from pyopt.ir.operation import Operation
from pyopt.ir.types import ShapedType
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.transform_interpreter.errors import create_definite_error, create_silenceable_error
from pyopt.transforms.transform_interpreter.handles import TransformState
from pyopt.transforms.transform_interpreter.registry import TransformResults, register_transform

_COMPARISONS: Final = {
    "eq": (operator.eq, "equal to"),
    "ne": (operator.ne, "not equal to"),
    "lt": (operator.lt, "less than"),
    "le": (operator.le, "less than or equal to"),
    "gt": (operator.gt, "greater than"),
    "ge": (operator.ge, "greater than or equal to"),
}


@register_transform(ops.PARAM_CONSTANT)
def create_constant(constant: views.ParamConstant, state: TransformState, rw: Rewriter) -> TransformResults:
    return [[constant.value]]


@register_transform(ops.NUM_ASSOCIATIONS)
def count_payload(count: views.NumAssociations, state: TransformState, rw: Rewriter) -> TransformResults:
    return [[IntegerAttr.get(len(state.get_payload(count.handle)))]]


@register_transform(ops.GET_TYPE)
def get_types(get: views.GetType, state: TransformState, rw: Rewriter) -> TransformResults:
    types = [value.type for value in state.get_values(get.value)]
    if get.elemental is not None:
        types = [type.element if isinstance(type, ShapedType) else type for type in types]
    return [[TypeAttr.get(type) for type in types]]


def get_single_op(matcher: views.OpPredicate, state: TransformState) -> Operation:
    """Return the payload op of `matcher.operand_handle`. Raise a definite error unless it is unique."""
    payload_ops = state[matcher.operand_handle]
    if len(payload_ops) > 1:
        message = "AtMostOneOpMatchOpTrait requires the operand handle to point to at most one payload op"
        raise create_definite_error(matcher, message)
    if not payload_ops:
        message = "SingleOpMatchOpTrait requires the operand handle to point to a single payload op"
        raise create_definite_error(matcher, message)
    return payload_ops[0]


@register_transform(ops.MATCH_OPERATION_EMPTY)
def match_empty_handle(match: views.OpPredicate, state: TransformState, rw: Rewriter) -> TransformResults:
    if state[match.operand_handle]:
        get_single_op(match, state)
        raise create_silenceable_error(match, "operation is not empty")
    return []


@register_transform(ops.MATCH_OPERATION_NAME)
def match_op_name(match: views.MatchOperationName, state: TransformState, rw: Rewriter) -> TransformResults:
    if StringAttr.get(get_single_op(match, state).name) not in match.op_names.items:
        raise create_silenceable_error(match, "wrong operation name")
    return []


@register_transform(ops.MATCH_PARAM_CMPI)
def compare_params(compare: views.CompareParams, state: TransformState, rw: Rewriter) -> TransformResults:
    params, references = state.get_params(compare.param), state.get_params(compare.reference)
    if len(params) != len(references):
        message = f"parameters have different payload lengths ({len(params)} vs {len(references)})"
        raise create_silenceable_error(compare, message)
    predicate, relation = _COMPARISONS[views.COMPARISONS.format_value(compare.predicate.value)]
    for index, (param, reference) in enumerate(zip(params, references, strict=True)):
        if not isinstance(param, IntegerAttr) or not isinstance(reference, IntegerAttr):
            raise create_definite_error(compare, "non-integer parameter value not expected")
        if param.type is not reference.type:
            raise create_definite_error(compare, f"mismatching integer attribute types in parameter #{index}")
        if not predicate(param.value, reference.value):
            message = f"expected parameter to be {relation} {reference.value}, got {param.value}"
            note = f"value # {index} associated with the parameter defined here"
            raise create_silenceable_error(compare, message).attach_note(note, compare.param.location)
    return []


@register_transform(ops.ANNOTATE)
def annotate_ops(annotate: views.Annotate, state: TransformState, rw: Rewriter) -> TransformResults:
    targets = state[annotate.target]
    params: list[Attribute] = [UNIT] if annotate.param is None else state.get_params(annotate.param)
    if len(params) == 1:
        params = params * len(targets)
    if len(params) != len(targets):
        message = f"parameter and target have different payload lengths ({len(params)} vs {len(targets)})"
        raise create_silenceable_error(annotate, message)
    if not annotate.name.value:
        raise create_definite_error(annotate, "the attribute name must not be empty")
    for target, param in zip(targets, params, strict=True):
        rw.set_attr(target, annotate.name.value, param)
    return []
