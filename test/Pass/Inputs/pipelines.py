"""A registered pipeline, typed options and a pass that runs nested pipelines."""

from pyopt.dialects.func.ops import FUNC
from pyopt.passes.definition import define_pass, define_pipeline
from pyopt.passes.nested import run_nested_pipeline
from pyopt.passes.options import Option, create_list_parser, parse_float, parse_integer
from pyopt.passes.pipeline_parser import parse_pipeline

ROUNDS = Option("rounds", parse_integer, 1, "The number of CSE runs.")
RATIO = Option("ratio", parse_float, 0.25, "A float.")
SIZES = Option("sizes", create_list_parser(parse_integer), (), "A list of integers.")
PIPELINES = Option("pipelines", create_list_parser(parse_pipeline), (), "The pipelines to run.")


@define_pass("typed-options", [RATIO, SIZES], anchor="func.func")
def accept_typed_options(root, options, rw):
    """Leave the IR unchanged."""


@define_pipeline("repeat-cse", [ROUNDS])
def build_repeat_cse(pipeline, options):
    """Run CSE several times."""
    for _ in range(options[ROUNDS]):
        pipeline.add_pass("cse")
    pipeline.add_pass("typed-options", f"sizes={options[ROUNDS]}")


@define_pass("run-nested", [PIPELINES])
def run_nested(root, options, rw):
    """Run each pipeline on each function."""
    for function in FUNC.walk(root):
        for pipeline in options[PIPELINES]:
            run_nested_pipeline(rw, pipeline, function.op)
