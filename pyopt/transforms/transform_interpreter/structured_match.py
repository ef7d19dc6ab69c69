"""The `transform.match.structured` ops."""

from collections.abc import Iterable
from typing import Any

from pyopt.analysis.linalg_dims import infer_contraction_dims, infer_convolution_dims
from pyopt.dialects.linalg.contractions import skip_casts
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.transform import structured_match_ops as ops
from pyopt.dialects.transform.types import OPS, VALUES, get_payload_kind
from pyopt.dialects.transform.views import FAILURE_MODES, OpPredicate
from pyopt.interfaces.side_effects import is_memory_effect_free
from pyopt.ir.attributes import IntegerAttr, StringAttr
from pyopt.ir.operation import Block, Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import FloatType, IntegerType, ShapedType, bit_width
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.transform_interpreter.errors import (
    SilenceableError,
    create_definite_error,
    create_silenceable_error,
)
from pyopt.transforms.transform_interpreter.execution import run_block
from pyopt.transforms.transform_interpreter.handles import TransformState
from pyopt.transforms.transform_interpreter.match import expand_positions
from pyopt.transforms.transform_interpreter.parameters import get_single_op
from pyopt.transforms.transform_interpreter.registry import TransformResults, register_transform


def _get_structured_op(predicate: OpPredicate, state: TransformState) -> LinalgOp:
    op = LinalgOp.match(get_single_op(predicate, state))
    if op is None:
        raise create_silenceable_error(predicate, "expected a Linalg op")
    return op


def _create_params(numbers: Iterable[int]) -> list[IntegerAttr]:
    return [IntegerAttr.get(number) for number in numbers]


@register_transform(ops.MATCH_STRUCTURED)
def match_structured(match: ops.MatchStructured, state: TransformState, rw: Rewriter) -> TransformResults:
    body, mode = match.body_region.entry, match.failure_propagation_mode
    captured: list[list[Any]] = [[] for _ in match.outputs]

    def capture_and_stop(_: Operation, failure: SilenceableError) -> None:
        captured[:] = map(state.get_payload, body.terminator.operands)
        raise failure

    try:
        return run_block(body, [[_get_structured_op(match, state).op]], state, rw, capture_and_stop)
    except SilenceableError:
        if mode is None or mode.value == FAILURE_MODES.cases["propagate"]:
            raise
        return captured


def _get_binary_op(value: Value) -> Operation | None:
    op = skip_casts(value).defining_op
    return op if op is not None and len(op.operands) == 2 and len(op.results) == 1 else None


def _find_contraction_mismatch(body: Block, names: list[str]) -> str:
    """Return why `body` is not `names[1](init, names[0](lhs, rhs))` modulo casts, or "" if it is."""
    if len(body.args) != 3:
        return "expected block with 3 arguments"
    if len(body.terminator.operands) != 1:
        return "expected terminator with 1 operand"
    reduction = _get_binary_op(body.terminator.operands[0])
    if reduction is None:
        return "expected reduction op to be binary"
    operands = [skip_casts(operand) for operand in reduction.operands]
    if body.args[2] not in operands:
        return "expected reduction to take block argument #2 as one of the operands (modulo unary casts)"
    elementwise = _get_binary_op(operands[operands[0] is body.args[2]])
    if elementwise is None:
        return "expected elementwise op to be binary"
    if [elementwise.name, reduction.name] != names:
        return "expected reduction/elementwise op kind not satisfied"
    if set(map(skip_casts, elementwise.operands)) != set(body.args[:2]):
        return "expected elementwise op to apply to block arguments (modulo unary casts)"
    return ""


def _find_reduction_mismatch(op: LinalgOp, position: int) -> str:
    """Return why init `position` of `op` is not accumulated by a single op, or "" if it is."""
    accumulators = op.body.arg_values[-len(op.init_values) :]
    if not 0 <= position < len(op.init_values) or not accumulators[position].has_one_use:
        return "could not match reduction"
    combiner = accumulators[position].users()[0]
    if len(combiner.operands) != 2 or combiner.result_values != [op.yielded[position]]:
        return "could not match reduction"
    return (
        "" if combiner.result.has_one_use and is_memory_effect_free(combiner) else "could not match reduction"
    )


def _is_elementwise(op: LinalgOp) -> bool:
    maps = op.indexing_maps
    scalar_names = ("arith.constant", "func.constant", "tensor.extract", "linalg.index", "affine.apply")
    return (
        not op.reduction_loops
        and all(map.is_projected_permutation(allow_zeros=True) for map in maps)
        and all(map.is_permutation for map in maps[len(op.input_values) :])
        and all(
            (nested.has_trait(Trait.ELEMENTWISE) or nested.name in scalar_names)
            and not any(isinstance(type, ShapedType) for type in nested.result_types)
            for nested in op.body.list_ops()[:-1]
        )
    )


@register_transform(ops.BODY)
def match_body(match: ops.Body, state: TransformState, rw: Rewriter) -> TransformResults:
    op = _get_structured_op(match, state)
    if match.reduction_position is not None:
        reason = _find_reduction_mismatch(op, match.reduction_position.value)
    elif match.passthrough is not None:
        reason = "" if op.yielded == op.body.arg_values[: len(op.input_values)] else "not a passthrough"
    elif match.elementwise is not None:
        reason = "" if _is_elementwise(op) else "not elementwise"
    elif match.contraction is not None:
        names = [name.value for name in match.contraction.items if isinstance(name, StringAttr)]
        reason = (mismatch := _find_contraction_mismatch(op.body, names)) and f"contraction: {mismatch}"
    else:
        raise create_definite_error(match, "unknown body condition")
    if reason:
        raise create_silenceable_error(match, reason)
    return []


@register_transform(ops.CLASSIFY_CONTRACTION_DIMS)
def classify_contraction(match: OpPredicate, state: TransformState, rw: Rewriter) -> TransformResults:
    dims = infer_contraction_dims(_get_structured_op(match, state))
    if dims is None:
        raise create_silenceable_error(match, "could not infer contraction dimensions")
    return [_create_params(group) for group in (dims.batch, dims.m, dims.n, dims.k)]


@register_transform(ops.CLASSIFY_CONVOLUTION_DIMS)
def classify_convolution(match: OpPredicate, state: TransformState, rw: Rewriter) -> TransformResults:
    dims = infer_convolution_dims(_get_structured_op(match, state))
    if dims is None:
        raise create_silenceable_error(match, "could not infer convolution dimensions")
    groups = [dims.batch, dims.output_image, dims.output_channel, dims.filter_loop, dims.input_channel]
    return [_create_params(group) for group in [*groups, dims.depth, dims.strides, dims.dilations]]


@register_transform(ops.DIM)
def match_dims(match: ops.Dim, state: TransformState, rw: Rewriter) -> TransformResults:
    op = _get_structured_op(match, state)
    dims = expand_positions(
        match, op.num_loops, "while considering dimensions of this payload operation", op.op
    )
    for dim in dims:
        is_reduction = dim in op.reduction_loops
        if (match.parallel if is_reduction else match.reduction) is not None:
            expected = "parallel" if is_reduction else "reduction"
            raise create_silenceable_error(match, f"expects dimension #{dim} to be {expected}")
    ranges = op.get_static_loop_ranges()
    return [] if match.result is None else [_create_params(ranges[dim] for dim in dims)]


@register_transform(ops.INPUT)
@register_transform(ops.INIT)
def match_operands(match: ops.StructuredOperand, state: TransformState, rw: Rewriter) -> TransformResults:
    op, is_input = _get_structured_op(match, state), match.op.kind is ops.INPUT
    operands, start = (op.input_values, 0) if is_input else (op.init_values, len(op.input_values))
    note = f"while considering DPS {'inputs' if is_input else 'inits'} of this payload operation"
    kind = "" if match.result is None else get_payload_kind(match.result.type)
    captured: list[Any] = []
    for position in expand_positions(match, len(operands), note, op.op):
        label = f"{'input' if is_input else 'output(init)'} #{position}"
        operand, map = operands[position], op.indexing_maps[start + position]
        if match.permutation is not None and not map.is_permutation:
            raise create_silenceable_error(match, f"the indexing map for {label} is not a permutation")
        if match.projected_permutation is not None and not map.is_projected_permutation():
            raise create_silenceable_error(
                match, f"the indexing map for {label} is not a projected permutation"
            )
        if kind == OPS and operand.defining_op is None:
            raise create_silenceable_error(match, f"{label} is not produced by an operation")
        captured.append(operand.defining_op if kind == OPS else operand if kind == VALUES else map)
    return [captured] if kind else []


@register_transform(ops.NUM_INPUTS)
def count_inputs(match: ops.Count, state: TransformState, rw: Rewriter) -> TransformResults:
    return [_create_params([len(_get_structured_op(match, state).input_values)])]


@register_transform(ops.NUM_INITS)
def count_inits(match: ops.Count, state: TransformState, rw: Rewriter) -> TransformResults:
    return [_create_params([len(_get_structured_op(match, state).init_values)])]


@register_transform(ops.RANK)
def count_loops(match: ops.Count, state: TransformState, rw: Rewriter) -> TransformResults:
    return [_create_params([_get_structured_op(match, state).num_loops])]


@register_transform(ops.RESULT)
def match_result(match: ops.StructuredResult, state: TransformState, rw: Rewriter) -> TransformResults:
    results, position = _get_structured_op(match, state).op.results, match.position.value
    if not -len(results) <= position < len(results):
        message = f"position {position} overflows the number of results(ints) of the payload operation"
        raise create_silenceable_error(match, message)
    if get_payload_kind(match.result.type) == VALUES:
        return [[results[position]]]
    users = results[position].users()
    if not users:
        raise create_silenceable_error(match, f"no users of the result #{position}")
    if match.single is not None and len(users) > 1:
        raise create_silenceable_error(match, "more than one result user with single user requested")
    return [users[:1]]


@register_transform(ops.ELEMENTAL_BITWIDTH)
def get_bitwidth(match: ops.ElementalBitwidth, state: TransformState, rw: Rewriter) -> TransformResults:
    values = state.get_values(match.operand_handle)
    if len(values) != 1:
        message = "SingleValueMatchOpTrait requires the value handle to point to a single payload value"
        raise create_definite_error(match, message)
    type = values[0].type
    element = type.element if isinstance(type, ShapedType) else type
    if not isinstance(element, (IntegerType, FloatType)):
        raise create_silenceable_error(match, f"unsupported type for bitwidth extraction: '{type}'")
    return [_create_params([bit_width(element)])]
