"""The passes that change the memref results of functions."""

from typing import Final

from pyopt.ir.operation import Operation
from pyopt.passes.definition import MODULE, define_pass
from pyopt.passes.options import Option, Options, boolean
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.bufferization.function_results import (
    OutParameterOptions,
    convert_results_to_out_parameters,
    drop_equivalent_buffer_results,
)

ADD_RESULT_ATTR: Final = Option(
    "add-result-attr", boolean, False, "Mark each new argument 'bufferize.result'."
)
HOIST_STATIC_ALLOCS: Final = Option(
    "hoist-static-allocs", boolean, False, "Use the new argument in place of a returned static allocation."
)
HOIST_DYNAMIC_ALLOCS: Final = Option(
    "hoist-dynamic-allocs", boolean, False, "The same, for an allocation whose sizes are function arguments."
)
MODIFY_PUBLIC_FUNCTIONS: Final = Option(
    "modify-public-functions", boolean, False, "Also change public functions."
)


@define_pass("drop-equivalent-buffer-results", anchor=MODULE, title="DropEquivalentBufferResultsPass")
def run_drop_equivalent_buffer_results(root: Operation, options: Options, rw: Rewriter) -> None:
    """Remove the results of private functions that are always one of their arguments."""
    drop_equivalent_buffer_results(rw, root)


@define_pass(
    "buffer-results-to-out-params",
    [ADD_RESULT_ATTR, HOIST_STATIC_ALLOCS, HOIST_DYNAMIC_ALLOCS, MODIFY_PUBLIC_FUNCTIONS],
    MODULE,
    title="BufferResultsToOutParamsPass",
)
def run_buffer_results_to_out_params(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace the memref results of functions by arguments that the callers allocate."""
    settings = OutParameterOptions(
        add_result_attribute=options[ADD_RESULT_ATTR],
        hoist_static_allocs=options[HOIST_STATIC_ALLOCS],
        hoist_dynamic_allocs=options[HOIST_DYNAMIC_ALLOCS],
        modify_public_functions=options[MODIFY_PUBLIC_FUNCTIONS],
    )
    convert_results_to_out_parameters(rw, root, settings)
