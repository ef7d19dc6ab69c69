"""The `transform.func` ops."""

from collections.abc import Sequence

from pyopt.dialects.func.ops import FUNC, Func, build_call
from pyopt.dialects.transform import func_ops as ops
from pyopt.ir.base import Type
from pyopt.ir.dominance import DominanceInfo
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.func.signatures import deduplicate_arguments, list_calls, select_signature
from pyopt.transforms.transform_interpreter.errors import (
    create_definite_error,
    create_silenceable_error,
    format_value,
)
from pyopt.transforms.transform_interpreter.handles import TransformState
from pyopt.transforms.transform_interpreter.registry import TransformResults, register_transform
lazy from pyopt.dialects.tensor.build import cast_if_needed
lazy from pyopt.dialects.tensor.inference import can_cast, is_at_least_as_static
lazy from pyopt.dialects.transform.tensor_ops import CAST_SHAPE_DYNAMIC_DIMS


def _find_callee(call: ops.CastAndCall, anchor: Operation, state: TransformState) -> Func:
    if call.function is None:
        assert call.function_name is not None
        callee = FUNC.match(SymbolTableCollection().lookup(anchor, call.function_name))
        if callee is None:
            raise create_definite_error(call, f"unresolved symbol {call.function_name}")
        return callee
    if len(state[call.function]) != 1:
        raise create_definite_error(call, "requires a single function to call")
    callee = FUNC.match(state[call.function][0])
    if callee is None:
        raise create_definite_error(call, "invalid non-function callee")
    return callee


def _check_dominance(
    call: ops.CastAndCall, anchor: Operation, inputs: Sequence[Value], outputs: Sequence[Value]
) -> None:
    """Raise an error unless a call next to `anchor` can use `inputs`, and serve the users of `outputs`."""
    dominance, is_after, block = DominanceInfo(), call.insert_after is not None, anchor.parent
    assert block is not None
    for value in inputs:
        if not (dominance.properly_dominates(value, anchor) or (is_after and value.defining_op is anchor)):
            raise create_definite_error(
                call, f"input {format_value(value)} does not dominate insertion point"
            )
    for user in [user for value in outputs for user in value.users()]:
        ancestor: Operation | None = user
        while ancestor is not None and ancestor.parent_region is not block.parent:
            ancestor = ancestor.parent_op
        if ancestor is None or ancestor.parent is None:
            is_dominated = False
        elif ancestor.parent is block:
            is_dominated = anchor.is_before(ancestor) or (ancestor is anchor and not is_after)
        else:
            is_dominated = dominance.dominates(block, ancestor.parent)
        if not is_dominated:
            raise create_definite_error(call, f"User '{user.name}' is not dominated by insertion point")


def _check_conversion(call: ops.CastAndCall, source: Type, target: Type, is_input: bool) -> None:
    if source is target:
        return
    for descriptor in CAST_SHAPE_DYNAMIC_DIMS.walk(call.op):
        may_assume_sizes = not is_input or descriptor.ignore_dynamic_info is not None
        if can_cast(source, target) and (may_assume_sizes or is_at_least_as_static(source, target)):
            return
    raise create_silenceable_error(call, f"Failed to materialize conversion of '{source}' to type '{target}'")


@register_transform(ops.CAST_AND_CALL)
def insert_call(call: ops.CastAndCall, state: TransformState, rw: Rewriter) -> TransformResults:
    inputs = [] if call.inputs is None else state.get_values(call.inputs)
    outputs = [] if call.outputs is None else state.get_values(call.outputs)
    if len(set(outputs)) != len(outputs):
        raise create_silenceable_error(call, "cast and call output values must be unique")
    anchors = state[call.insertion_point]
    if len(anchors) != 1 or anchors[0].parent is None:
        raise create_silenceable_error(call, "Only one op can be specified as an insertion point")
    _check_dominance(call, anchors[0], inputs, outputs)
    callee = _find_callee(call, anchors[0], state)
    signature = callee.type
    for label, types, role, values in (
        ("arguments", signature.inputs, "inputs", inputs),
        ("results", signature.results, "outputs", outputs),
    ):
        if len(types) != len(values):
            message = (
                f"mismatch between number of function {label} {len(types)} and number of {role} {len(values)}"
            )
            raise create_silenceable_error(call, message, "target function", callee.op)
    for value, type in zip(inputs, signature.inputs, strict=True):
        _check_conversion(call, value.type, type, is_input=True)
    for value, type in zip(outputs, signature.results, strict=True):
        _check_conversion(call, type, value.type, is_input=False)
    uses = [value.list_uses() for value in outputs]
    (rw.move_to if call.insert_after is None else rw.move_after)(anchors[0])
    arguments = [
        cast_if_needed(rw, value, type) for value, type in zip(inputs, signature.inputs, strict=True)
    ]
    created = build_call(rw, callee.name, arguments, signature.results)
    for output, result, output_uses in zip(outputs, created.results, uses, strict=True):
        replacement = cast_if_needed(rw, result, output.type)
        for use in output_uses:
            rw.set_use(use, replacement)
    return [[created.op]]


def _find_function(edit: ops.EditFunction, state: TransformState, missing: str) -> tuple[Operation, Func]:
    """Return the module of `edit` and its function. `missing` ends the message if there is none."""
    modules = state[edit.module]
    if len(modules) != 1:
        raise create_definite_error(edit, "requires a single module to operate on")
    if modules[0].name != "builtin.module":
        raise create_silenceable_error(edit, "target is expected to be module operation")
    function = FUNC.match(SymbolTableCollection().lookup_in(modules[0], edit.function_name))
    if function is None or function.op.parent_op is not modules[0]:
        raise create_silenceable_error(edit, f"function with name '{edit.function_name}' {missing}")
    return modules[0], function


@register_transform(ops.REPLACE_SIGNATURE)
def replace_signature(replace: ops.ReplaceSignature, state: TransformState, rw: Rewriter) -> TransformResults:
    module, function = _find_function(replace, state, "not found")
    arguments, results = replace.args_interchange.values, replace.results_interchange.values
    subject = f"function with name '{replace.function_name}'"
    groups = (
        ("arguments", "args", arguments, function.type.inputs),
        ("results", "results", results, function.type.results),
    )
    for label, name, positions, types in groups:
        if len(positions) != len(types):
            message = (
                f"{subject} has {len(types)} {label}, but {len(positions)} {name} interchange were given"
            )
            raise create_silenceable_error(replace, message)
    for _, name, positions, _ in groups:
        if len(set(positions)) != len(positions):
            raise create_silenceable_error(replace, f"{name} interchange must be unique")
        for position in positions:
            if not 0 <= position < len(positions):
                message = f"{name} interchange index {position} is out of bounds for {subject}"
                raise create_silenceable_error(replace, message)
    try:
        calls = list_calls(module, function)
    except MatchFailure as reason:
        raise create_silenceable_error(replace, f"cannot change the {subject}: {reason}") from None
    if calls and replace.adjust_func_calls is None:
        message = f"{subject} has calls, so its signature changes only with 'adjust_func_calls'"
        raise create_silenceable_error(replace, message, "call", calls[0].op)
    select_signature(rw, function, calls, arguments, results)
    return [[module], [function.op]]


@register_transform(ops.DEDUPLICATE_ARGUMENTS)
def deduplicate_function_arguments(
    edit: ops.EditFunction, state: TransformState, rw: Rewriter
) -> TransformResults:
    module, function = _find_function(edit, state, "is not found")
    try:
        deduplicate_arguments(rw, module, function)
    except MatchFailure as reason:
        rw.explain(function, f"arguments not deduplicated: {reason}")
        message = f"failed to deduplicate function arguments of function {function.name}"
        raise create_silenceable_error(edit, message) from None
    return [[module], [function.op]]
