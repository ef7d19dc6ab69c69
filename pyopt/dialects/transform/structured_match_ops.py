"""The `transform.match.structured` ops: predicates on a structured op, which may capture its parts."""

from collections.abc import Callable
from typing import Final

from pyopt.dialects.transform import syntax, types
from pyopt.dialects.transform.types import ANY_HANDLE, PARAMETER, get_payload_kind
from pyopt.dialects.transform.verify import verify_position_list
from pyopt.dialects.transform.views import (
    FAILURE_MODE_ATTR,
    STRING_ARRAY_ATTR,
    Matcher,
    OpPredicate,
    PositionList,
)
from pyopt.interfaces.side_effects import ALLOCATE, READ
from pyopt.ir.constraints import DENSE_I64_ARRAY_ATTR, I64_ATTR, UNIT_ATTR, TypeConstraint
from pyopt.ir.fields import Operand, Operands, OptionalOutput, OptionalProp, Output, Outputs, Prop, RegionDef
from pyopt.ir.opdef import OpDef
from pyopt.ir.traits import Trait
from pyopt.ir.view import View
from pyopt.syntax.format.definition import Format

_PREFIX: Final = "transform.match.structured"
_HANDLE: Final = types.OP_OR_VALUE_HANDLE.with_description("transform operation or value handle")
_HANDLE_OR_MAP: Final = TypeConstraint(
    "transform operation or value handle or affine map",
    lambda type: _HANDLE.is_satisfied_by(type) or isinstance(type, types.AffineMapParamType),
)


class MatchStructured(OpPredicate):
    failure_propagation_mode = OptionalProp(FAILURE_MODE_ATTR)
    outputs = Outputs(ANY_HANDLE, ALLOCATE)
    body_region = RegionDef(blocks=1)


class Yield(View):
    handles = Operands(ANY_HANDLE, READ)


class Body(OpPredicate):
    reduction_position = OptionalProp(I64_ATTR)
    passthrough = OptionalProp(UNIT_ATTR)
    elementwise = OptionalProp(UNIT_ATTR)
    contraction = OptionalProp(STRING_ARRAY_ATTR)


class Count(OpPredicate):
    result = Output(PARAMETER, ALLOCATE)


class ClassifyContraction(OpPredicate):
    batch = Output(PARAMETER, ALLOCATE)
    m = Output(PARAMETER, ALLOCATE)
    n = Output(PARAMETER, ALLOCATE)
    k = Output(PARAMETER, ALLOCATE)


class ClassifyConvolution(OpPredicate):
    batch = Output(PARAMETER, ALLOCATE)
    output_image = Output(PARAMETER, ALLOCATE)
    output_channel = Output(PARAMETER, ALLOCATE)
    filter_loop = Output(PARAMETER, ALLOCATE)
    input_channel = Output(PARAMETER, ALLOCATE)
    depth = Output(PARAMETER, ALLOCATE)
    strides = Output(PARAMETER, ALLOCATE)
    dilations = Output(PARAMETER, ALLOCATE)


class Dim(OpPredicate, PositionList):
    raw_position_list = Prop(DENSE_I64_ARRAY_ATTR, "raw_dim_list")
    parallel = OptionalProp(UNIT_ATTR)
    reduction = OptionalProp(UNIT_ATTR)
    result = OptionalOutput(PARAMETER, ALLOCATE)


class StructuredOperand(OpPredicate, PositionList):
    permutation = OptionalProp(UNIT_ATTR)
    projected_permutation = OptionalProp(UNIT_ATTR)
    result = OptionalOutput(_HANDLE_OR_MAP, ALLOCATE)


class StructuredResult(OpPredicate):
    position = Prop(I64_ATTR)
    any = OptionalProp(UNIT_ATTR)
    single = OptionalProp(UNIT_ATTR)
    result = Output(_HANDLE, ALLOCATE)


class ElementalBitwidth(Matcher):
    operand_handle = Operand(types.VALUE_HANDLE, READ)
    result = Output(PARAMETER, ALLOCATE)


def _verify_structured(match: MatchStructured) -> None:
    body = match.body_region.entry
    if len(body.args) != 1:
        raise match.error("expected one body argument")
    if get_payload_kind(body.args[0].type) != types.OPS:
        raise match.error("expected body argument to implement TransformHandleTypeInterface")
    for op in body.list_ops()[:-1]:
        if Matcher.match(op) is None:
            error = match.error("expects nested operations to implement MatchOpInterface")
            raise error.attach_note("offending operation", op.loc)
    yielded_types = [] if body.last is None else body.last.operand_types
    if list(map(get_payload_kind, yielded_types)) != list(map(get_payload_kind, match.op.result_types)):
        raise match.error("expects the terminator to yield a handle of the same kind for each result")


def _verify_predicate(predicate: OpPredicate) -> None:
    parent = MATCH_STRUCTURED.match(predicate.op.parent_op)
    if parent is None:
        raise predicate.error(f"expects parent op to be '{_PREFIX}'")
    if predicate.operand_handle is not parent.body_region.entry.args[0]:
        raise predicate.error("expected predicate to apply to the surrounding structured op")


def _verify_body(body: Body) -> None:
    conditions = (body.reduction_position, body.passthrough, body.elementwise, body.contraction)
    if sum(condition is not None for condition in conditions) > 1:
        raise body.error("only one of {reduction_position, passthrough, elementwise, contraction} is allowed")
    if body.contraction is not None and len(body.contraction.items) != 2:
        raise body.error("expects contraction to contain two elements")


def _verify_dim(dim: Dim) -> None:
    if dim.parallel is not None and dim.reduction is not None:
        raise dim.error("cannot request the same dimension to be both parallel and reduction")
    verify_position_list(dim)


def _verify_operand(operand: StructuredOperand) -> None:
    if operand.permutation is not None and operand.projected_permutation is not None:
        raise operand.error("permutation and projected_permutation are mutually exclusive")
    if len(operand.raw_position_list.values) > 1 and operand.result is not None:
        raise operand.error("cannot bind multiple inputs/inits to the same value")
    verify_position_list(operand)


def _verify_result(result: StructuredResult) -> None:
    selects_user = result.any is not None or result.single is not None
    if selects_user != (get_payload_kind(result.result.type) == types.OPS):
        raise result.error("expects either the any/single keyword or the type value handle result type")
    if result.any is not None and result.single is not None:
        raise result.error("'any' and 'single' are mutually exclusive")


def _define_predicate[V: OpPredicate](
    name: str, view: type[V], text: str = syntax.SIGNATURE, verify: Callable[[V], None] | None = None
) -> OpDef[V]:
    format = Format(f"$operand_handle {text}", syntax.POSITIONS, syntax.OPTIONAL_RESULT_TYPE)
    names = [result.name for result in view.schema.results]
    return OpDef(
        f"{_PREFIX}.{name}",
        view,
        syntax=format,
        result_names=names if len(names) > 1 else (),
        verify=verify,
        verify_context=_verify_predicate,
    )


YIELD: Final = OpDef(
    f"{_PREFIX}.yield", Yield, traits=Trait.TERMINATOR, syntax="$handles attr-dict (`:` type($handles)^)?"
)
MATCH_STRUCTURED: Final[OpDef[MatchStructured]] = OpDef(
    _PREFIX,
    MatchStructured,
    syntax=Format(
        "(`failures` `(` $failure_propagation_mode^ `)`)? $operand_handle `:` "
        "custom<SemiFunctionType>(type($operand_handle), type($outputs)) attr-dict-with-keyword regions",
        syntax.SEMI_FUNCTION_TYPE,
    ),
    terminator=YIELD.name,
    verify_context=_verify_structured,
)

_SELECTION: Final = (
    f"`[` {syntax.POSITION_LIST} `]` attr-dict `:` "
    "custom<OptionalResultType>(type($operand_handle), type($result))"
)

BODY: Final = _define_predicate("body", Body, "attr-dict `:` type($operand_handle)", _verify_body)
CLASSIFY_CONTRACTION_DIMS: Final = _define_predicate("classify_contraction_dims", ClassifyContraction)
CLASSIFY_CONVOLUTION_DIMS: Final = _define_predicate("classify_convolution_dims", ClassifyConvolution)
DIM: Final = _define_predicate("dim", Dim, _SELECTION, _verify_dim)
INPUT: Final = _define_predicate("input", StructuredOperand, _SELECTION, _verify_operand)
INIT: Final = _define_predicate("init", StructuredOperand, _SELECTION, _verify_operand)
NUM_INPUTS: Final = _define_predicate("num_inputs", Count)
NUM_INITS: Final = _define_predicate("num_inits", Count)
RANK: Final = _define_predicate("rank", Count)
RESULT: Final = _define_predicate(
    "result",
    StructuredResult,
    f"`[` $position `]` (`any` $any^)? (`single` $single^)? {syntax.SIGNATURE}",
    _verify_result,
)
ELEMENTAL_BITWIDTH: Final = OpDef(
    f"{_PREFIX}.elemental_bitwidth", ElementalBitwidth, syntax=f"$operand_handle {syntax.SIGNATURE}"
)
