"""The pass that repeats a pipeline until it reaches a fixed point."""

from typing import Final

from pyopt.ir.checksum import compute_checksum
from pyopt.ir.operation import Operation
from pyopt.passes.definition import ANY, define_pass
from pyopt.passes.nested import run_nested_pipeline
from pyopt.passes.options import Option, Options, parse_string, positive_int
from pyopt.passes.pipeline_parser import parse_entries
from pyopt.rewrite.rewriter import Rewriter

NAME: Final = Option("name", parse_string, "CompositeFixedPointPass", "The name of the pass in messages.")
PIPELINE: Final = Option("pipeline", parse_string, "", "The passes to repeat.")
MAX_ITERATIONS: Final = Option("max-iterations", positive_int, 10, "The maximum number of repetitions.")


@define_pass("composite-fixed-point-pass", [NAME, PIPELINE, MAX_ITERATIONS], is_interprocedural=True)
def run_composite_fixed_point(root: Operation, options: Options, rw: Rewriter) -> None:
    """Repeat a pipeline until it no longer changes the IR."""
    pipeline, limit = parse_entries(ANY, options[PIPELINE]), options[MAX_ITERATIONS]
    checksum = compute_checksum(root)
    for _ in range(limit + 1):
        run_nested_pipeline(rw, pipeline, root)
        previous, checksum = checksum, compute_checksum(root)
        if checksum == previous:
            return
        rw.changed = True
    rw.warn(root, f'Composite pass "{options[NAME]}"+ didn\'t converge in {limit} iterations')
