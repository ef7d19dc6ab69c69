"""The passes that turn tensors into buffers, and those that prepare for it."""

from typing import Any, Final

from pyopt.dialects.bufferization.options import (
    BOTTOM_UP,
    BOTTOM_UP_FROM_TERMINATORS,
    FULLY_DYNAMIC_LAYOUT,
    FUZZER,
    IDENTITY_LAYOUT,
    INFER_LAYOUT,
    TOP_DOWN,
    BufferizationOptions,
)
from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.locations import UNKNOWN
from pyopt.ir.operation import Operation
from pyopt.passes.definition import MODULE, define_pass
from pyopt.passes.options import (
    Option,
    Options,
    boolean,
    create_enum_parser,
    parse_string_list,
    parse_unsigned,
)
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.bufferization.one_shot import run_one_shot_bufferize
lazy from pyopt.transforms.bufferization import empty_tensors

_parse_layout: Final = create_enum_parser(INFER_LAYOUT, IDENTITY_LAYOUT, FULLY_DYNAMIC_LAYOUT)
_parse_heuristic: Final = create_enum_parser(BOTTOM_UP, TOP_DOWN, BOTTOM_UP_FROM_TERMINATORS, FUZZER)

DIALECT_FILTER: Final[Option[tuple[str, ...]]] = Option(
    "dialect-filter", parse_string_list, (), "Bufferize only the ops of these dialects."
)
# Each of these sets the attribute of `BufferizationOptions` that has its name.
_OPTIONS: Final[list[Option[Any]]] = [
    Option(
        "allow-return-allocs-from-loops", boolean, False, "Let a loop yield a buffer other than its iter arg."
    ),
    Option("allow-unknown-ops", boolean, False, "Leave ops without a model on tensors, instead of failing."),
    Option("analysis-fuzzer-seed", parse_unsigned, 0, "The seed of analysis-heuristic=fuzzer."),
    Option("analysis-heuristic", _parse_heuristic, BOTTOM_UP, "The order in which operands are decided."),
    Option("buffer-alignment", parse_unsigned, 64, "The alignment of new buffers in bytes; 0 for none."),
    Option("bufferize-function-boundaries", boolean, False, "Also bufferize signatures, calls and returns."),
    Option(
        "check-parallel-regions", boolean, True, "Give each thread its own copy of a buffer that it writes."
    ),
    Option("copy-before-write", boolean, False, "Skip the analysis, and copy every buffer that is written."),
    Option("dump-alias-sets", boolean, False, "With test-analysis-only, list the aliases of each tensor."),
    Option("function-boundary-type-conversion", _parse_layout, INFER_LAYOUT, "The layouts in signatures."),
    Option("must-infer-memory-space", boolean, False, "Fail where the default memory space would be used."),
    Option("no-analysis-func-filter", parse_string_list, (), "The functions that get copy-before-write."),
    Option("print-conflicts", boolean, False, "With test-analysis-only, mark the ops of each conflict."),
    Option("test-analysis-only", boolean, False, "Show the decisions as attributes, and bufferize nothing."),
    Option(
        "unknown-type-conversion", _parse_layout, FULLY_DYNAMIC_LAYOUT, "The layout where none is inferred."
    ),
    Option("use-encoding-for-memory-space", boolean, False, "Take a tensor's encoding as its memory space."),
]


def _find_invalid_combination(options: BufferizationOptions) -> str:
    if options.must_infer_memory_space and options.use_encoding_for_memory_space:
        return "only one of 'must-infer-memory-space' and 'use-encoding-for-memory-space' are allowed"
    if options.unknown_type_conversion == INFER_LAYOUT:
        return f"Invalid option: '{INFER_LAYOUT}' is not a valid value for 'unknown-type-conversion'"
    if options.copy_before_write and options.test_analysis_only:
        return "Invalid option: 'copy-before-write' cannot be used with 'test-analysis-only'"
    if options.print_conflicts and not options.test_analysis_only:
        return "Invalid option: 'print-conflicts' requires 'test-analysis-only'"
    if options.dump_alias_sets and not options.test_analysis_only:
        return "Invalid option: 'dump-alias-sets' requires 'test-analysis-only'"
    if options.no_analysis_func_filter and not options.bufferize_function_boundaries:
        return "Invalid option: 'no-analysis-func-filter' requires 'bufferize-function-boundaries'"
    return ""


@define_pass("one-shot-bufferize", [*_OPTIONS, DIALECT_FILTER], MODULE, title="OneShotBufferizePass")
def run_one_shot_bufferize_pass(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace tensors by memrefs, writing in place wherever no later read would notice."""
    dialects = options[DIALECT_FILTER]
    settings = BufferizationOptions(
        op_filter=(lambda op: op.kind.dialect in dialects) if dialects else None,
        **{option.name.replace("-", "_"): options[option] for option in _OPTIONS},
    )
    if message := _find_invalid_combination(settings):
        raise create_error_at(UNKNOWN, message)
    run_one_shot_bufferize(rw, root, settings)


@define_pass("eliminate-empty-tensors", title="EmptyTensorEliminationPass")
def run_eliminate_empty_tensors(root: Operation, options: Options, rw: Rewriter) -> None:
    """Compute into the destination of a subset insertion instead of into a tensor.empty."""
    empty_tensors.eliminate_empty_tensors(rw, root)


@define_pass("empty-tensor-to-alloc-tensor", title="EmptyTensorToAllocTensorPass")
def run_empty_tensor_to_alloc_tensor(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace each tensor.empty by a bufferization.alloc_tensor."""
    empty_tensors.convert_empty_tensors_to_allocations(rw, root)
