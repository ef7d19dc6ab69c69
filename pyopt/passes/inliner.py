"""The pass that inlines calls."""

from typing import Final

from pyopt.ir.operation import Operation
from pyopt.passes.definition import ANY, define_pass
from pyopt.passes.nested import run_nested_pipeline
from pyopt.passes.options import Option, Options, parse_string, parse_string_list, parse_unsigned
from pyopt.passes.pipeline import Pipeline, create_flat_pipeline
from pyopt.passes.symbols import require_symbol_table
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.generic.inliner import inline_calls
lazy from pyopt.passes.pipeline_parser import parse_entries, parse_pipeline

_NO_THRESHOLD: Final = (1 << 32) - 1

DEFAULT_PIPELINE: Final = Option(
    "default-pipeline", parse_string, "canonicalize", "The passes that optimize each callable; may be empty."
)
OP_PIPELINES: Final[Option[tuple[str, ...]]] = Option(
    "op-pipelines", parse_string_list, (), "Pipelines for specific callables, such as func.func(cse)."
)
MAX_ITERATIONS: Final = Option(
    "max-iterations", parse_unsigned, 4, "The maximum number of iterations on one call graph component."
)
THRESHOLD: Final = Option(
    "inlining-threshold",
    parse_unsigned,
    _NO_THRESHOLD,
    "The largest op count of a callee, as a percentage of the op count of its caller.",
)


@define_pass("inline", [DEFAULT_PIPELINE, OP_PIPELINES, MAX_ITERATIONS, THRESHOLD], title="Inliner")
def run_inliner(root: Operation, options: Options, rw: Rewriter) -> None:
    """Inline calls, and erase the private functions that become unused."""
    require_symbol_table(root, "the inliner")
    pipelines = {pipeline.anchor: pipeline for pipeline in map(parse_pipeline, options[OP_PIPELINES])}

    def optimize_callable(op: Operation) -> None:
        if op.name not in pipelines:
            pipelines[op.name] = _create_default_pipeline(options)
        run_nested_pipeline(rw, pipelines[op.name], op)

    threshold = None if options[THRESHOLD] >= _NO_THRESHOLD else options[THRESHOLD]
    inline_calls(rw, root, optimize_callable, options[MAX_ITERATIONS], threshold)


def _create_default_pipeline(options: Options) -> Pipeline:
    if not options.is_set(DEFAULT_PIPELINE):  # the pipeline parser is not needed
        return create_flat_pipeline(ANY, [(DEFAULT_PIPELINE.default, "")])
    return parse_entries(ANY, options[DEFAULT_PIPELINE])
