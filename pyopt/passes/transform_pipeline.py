"""The implementation of `transform.apply_registered_pass`, which needs the pass manager."""

from pyopt.dialects.transform.pipeline_ops import (
    APPLY_REGISTERED_PASS,
    ApplyRegisteredPass,
    iterate_option_elements,
)
from pyopt.dialects.transform.types import ParamOperandAttr
from pyopt.ir.attributes import FloatAttr, IntegerAttr, StringAttr
from pyopt.ir.base import Attribute
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.passes.definition import ANY
from pyopt.passes.nested import run_nested_pipeline
from pyopt.passes.options import PipelineError
from pyopt.passes.pipeline import Pipeline
from pyopt.passes.registry import find_pass
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.transform_interpreter.errors import create_definite_error
from pyopt.transforms.transform_interpreter.handles import TransformState
from pyopt.transforms.transform_interpreter.registry import TransformResults, register_transform
from pyopt.transforms.transform_interpreter.targets import require_outside_script


def _format_option_value(value: Attribute, params: list[list[Attribute]]) -> str:
    """Return `value` as a command line gives it. `params` holds the payload of each dynamic option."""
    texts: list[str] = []
    for element in iterate_option_elements(value):
        if isinstance(element, ParamOperandAttr):
            position = element.position
            texts += [_format_option_value(param, []) for param in params[position]] if params else []
        elif isinstance(element, (IntegerAttr, FloatAttr)):
            texts.append(str(element).partition(" : ")[0])
        else:
            texts.append(element.value if isinstance(element, StringAttr) else str(element))
    return ",".join(texts)


def _create_pipeline(apply: ApplyRegisteredPass, state: TransformState) -> Pipeline:
    name = apply.pass_name.value
    if find_pass(name) is None:
        raise create_definite_error(apply, f"unknown pass or pass pipeline: {name}")
    params = [state.get_params(handle) for handle in apply.dynamic_options]
    settings = [f"{key}={_format_option_value(value, params)}" for key, value in apply.options.items()]
    pipeline = Pipeline(ANY)
    try:
        pipeline.add_pass(name, " ".join(settings))
    except PipelineError as error:
        message, _, hint = str(error).partition("\n")[0].partition("; ")
        cause = create_definite_error(apply, f"<Pass-Options-Parser>: {message}")
        failure = create_definite_error(apply, f"failed to add pass or pass pipeline to pipeline: {name}")
        raise (cause.attach_note(hint) if hint else cause).chain(failure) from None
    return pipeline


@register_transform(APPLY_REGISTERED_PASS)
def apply_registered_pass(
    apply: ApplyRegisteredPass, state: TransformState, rw: Rewriter
) -> TransformResults:
    pipeline, targets = _create_pipeline(apply, state), state[apply.target]
    for target in filter(state.is_attached, targets):
        require_outside_script(apply, target)
        try:
            run_nested_pipeline(rw, pipeline, target)
        except DiagnosticError as error:
            raise error.chain(
                create_definite_error(apply, "pass pipeline failed", "target op", target)
            ) from None
    return [targets]
