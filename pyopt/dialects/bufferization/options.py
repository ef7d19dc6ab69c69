"""The options of One-Shot Bufferize."""

from collections.abc import Callable, Sequence
from typing import Final

from pyopt.interfaces.bufferizable import BUFFERIZABLE, UnknownOpModel
from pyopt.ir.operation import Operation

INFER_LAYOUT: Final = "infer-layout-map"
IDENTITY_LAYOUT: Final = "identity-layout-map"
FULLY_DYNAMIC_LAYOUT: Final = "fully-dynamic-layout-map"

BOTTOM_UP: Final = "bottom-up"
TOP_DOWN: Final = "top-down"
BOTTOM_UP_FROM_TERMINATORS: Final = "bottom-up-from-terminators"
FUZZER: Final = "fuzzer"


class BufferizationOptions:
    """The options of `-one-shot-bufferize`, which documents them.

    An op for which `op_filter` returns False is treated as an unknown op, and is not rewritten.
    """

    def __init__(
        self,
        *,
        op_filter: Callable[[Operation], bool] | None = None,
        allow_return_allocs_from_loops: bool = False,
        allow_unknown_ops: bool = False,
        analysis_fuzzer_seed: int = 0,
        analysis_heuristic: str = BOTTOM_UP,
        buffer_alignment: int = 64,
        bufferize_function_boundaries: bool = False,
        check_parallel_regions: bool = True,
        copy_before_write: bool = False,
        dump_alias_sets: bool = False,
        function_boundary_type_conversion: str = INFER_LAYOUT,
        must_infer_memory_space: bool = False,
        no_analysis_func_filter: Sequence[str] = (),
        print_conflicts: bool = False,
        test_analysis_only: bool = False,
        unknown_type_conversion: str = FULLY_DYNAMIC_LAYOUT,
        use_encoding_for_memory_space: bool = False,
    ) -> None:
        self.op_filter = op_filter
        self.allow_return_allocs_from_loops = allow_return_allocs_from_loops
        self.allow_unknown_ops = allow_unknown_ops
        self.analysis_fuzzer_seed = analysis_fuzzer_seed
        self.analysis_heuristic = analysis_heuristic
        self.buffer_alignment = buffer_alignment
        self.bufferize_function_boundaries = bufferize_function_boundaries
        self.check_parallel_regions = check_parallel_regions
        self.copy_before_write = copy_before_write
        self.dump_alias_sets = dump_alias_sets
        self.function_boundary_type_conversion = function_boundary_type_conversion
        self.must_infer_memory_space = must_infer_memory_space
        self.no_analysis_func_filter = no_analysis_func_filter
        self.print_conflicts = print_conflicts
        self.test_analysis_only = test_analysis_only
        self.unknown_type_conversion = unknown_type_conversion
        self.use_encoding_for_memory_space = use_encoding_for_memory_space

    def is_op_allowed(self, op: Operation) -> bool:
        if op.kind.dialect == "func" and not self.bufferize_function_boundaries:
            return False
        return self.op_filter is None or self.op_filter(op)

    def get_model(self, op: Operation) -> UnknownOpModel:
        """Return the model of `op`, or the worst-case model if it has none or is not allowed."""
        model = BUFFERIZABLE.match(op) if self.is_op_allowed(op) else None
        return UnknownOpModel(op) if model is None else model
