"""One-Shot Bufferize: analyze, make each out-of-place operand a tensor copy, then rewrite every op
in place.
"""

from pyopt.dialects.bufferization import ops
from pyopt.dialects.bufferization.analysis_state import AnalysisState
from pyopt.dialects.bufferization.bufferizer import Bufferizer
from pyopt.dialects.bufferization.options import INFER_LAYOUT, BufferizationOptions
from pyopt.dialects.func.ops import FUNC
from pyopt.interfaces.bufferizable import has_tensor_values
from pyopt.interfaces.side_effects import is_memory_effect_free
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.rewrite.rewriter import Listener, Rewriter
from pyopt.transforms.bufferization import function_boundaries
from pyopt.transforms.bufferization.function_boundaries import FunctionOrder
from pyopt.transforms.bufferization.one_shot_analysis import OneShotAnalysis, verify_structured_control_flow


def run_one_shot_bufferize(rw: Rewriter, root: Operation, options: BufferizationOptions) -> None:
    """Bufferize the ops in `root` that `options` allow. Raise DiagnosticError if that is not possible."""
    if not options.copy_before_write:
        analysis = analyze_in_place(rw, root, options)
        if options.test_analysis_only:
            return
        insert_tensor_copies(rw, root, analysis)
    bufferize(rw, root, options)


def analyze_in_place(rw: Rewriter, root: Operation, options: BufferizationOptions) -> OneShotAnalysis:
    """Decide which tensor operands in `root` bufferize in place. Only the test options change the IR."""
    analysis = OneShotAnalysis(_exclude_unanalyzed_functions(options))
    if not options.bufferize_function_boundaries:
        _analyze_op(rw, analysis, root)
    else:
        order = FunctionOrder(root, analysis.symbol_tables)
        for function in order.ordered:
            if analysis.options.is_op_allowed(function.op):
                _analyze_op(rw, analysis, function.op)
                summary = function_boundaries.summarize_function(analysis, function)
                analysis.function_summaries[function.op] = summary
                if options.test_analysis_only:
                    function_boundaries.annotate_summary(rw, analysis, function)
        for function in order.recursive:
            if analysis.options.is_op_allowed(function.op):
                _analyze_op(rw, analysis, function.op)
        function_boundaries.copy_returned_constants(analysis, order)
    if options.print_conflicts:
        from pyopt.transforms.bufferization.annotations import annotate_conflicts

        annotate_conflicts(rw, analysis)
    if rw.explaining:
        from pyopt.transforms.bufferization.annotations import explain_conflicts

        explain_conflicts(rw, analysis)
    return analysis


def _exclude_unanalyzed_functions(options: BufferizationOptions) -> BufferizationOptions:
    if not options.no_analysis_func_filter or not options.bufferize_function_boundaries:
        return options

    def is_analyzed(op: Operation) -> bool:
        function = FUNC.match(op) or FUNC.get_enclosing(op)
        is_excluded = function is not None and function.name in options.no_analysis_func_filter
        return not is_excluded and options.is_op_allowed(op)

    restricted = BufferizationOptions(**vars(options))
    restricted.op_filter = is_analyzed
    return restricted


def _analyze_op(rw: Rewriter, analysis: OneShotAnalysis, root: Operation) -> None:
    tensor_ops = analysis.analyze(root)
    if analysis.options.test_analysis_only:
        from pyopt.transforms.bufferization.annotations import annotate_in_place_operands

        annotate_in_place_operands(rw, analysis, tensor_ops)
    if analysis.options.dump_alias_sets:
        from pyopt.transforms.bufferization.annotations import annotate_alias_sets

        annotate_alias_sets(rw, analysis, root)


def insert_tensor_copies(rw: Rewriter, root: Operation, state: AnalysisState) -> None:
    """Insert an `alloc_tensor` for each operand in `root` that `state` does not have in place."""
    bufferizer = Bufferizer(rw, state.options)
    bufferizer.keeps_types = True
    skips_nested_modules = state.options.bufferize_function_boundaries and root.has_trait(Trait.SYMBOL_TABLE)
    for op in root.walk_post_order():
        if not has_tensor_values(op):
            continue
        model = state.get_model(op)
        if model.is_bufferizable and (
            not skips_nested_modules or op.get_parent_with_trait(Trait.SYMBOL_TABLE) is root
        ):
            rw.move_to(op)
            model.resolve_conflicts(bufferizer, state)


def bufferize(rw: Rewriter, root: Operation, options: BufferizationOptions) -> None:
    """Rewrite the ops in `root`, whose operands must all be in place unless `copy_before_write` is set."""
    bufferizer = Bufferizer(rw, options)
    if not options.bufferize_function_boundaries:
        _bufferize_op(bufferizer, root, options.copy_before_write)
        return
    order = FunctionOrder(root, bufferizer.symbol_tables)
    bufferized: set[Operation] = set()
    for function in order.ordered + order.recursive:
        is_unanalyzed = options.copy_before_write or function.name in options.no_analysis_func_filter
        _bufferize_op(bufferizer, function.op, is_unanalyzed)
        bufferized.add(function.op)
        is_called_already = not bufferized.isdisjoint(order.callers[function.op])
        if options.function_boundary_type_conversion == INFER_LAYOUT and not is_called_already:
            function_boundaries.infer_result_layouts(rw, function)
        function_boundaries.remove_bufferization_attributes(rw, function)
    for op in root.list_children():
        if op.kind is not FUNC and not op.has_trait(Trait.SYMBOL_TABLE) and op.parent is not None:
            _bufferize_op(bufferizer, op, options.copy_before_write)


class _Worklist(Listener):
    """The ops to bufferize, which include those that models create, and the conversions between them."""

    def __init__(self, root: Operation) -> None:
        self.ops: list[Operation] = []
        self.to_buffer_ops: list[Operation] = []
        self.to_tensor_ops: list[Operation] = []
        for op in root.walk_post_order():
            self.notify_inserted(op)
            if op.kind is ops.TO_BUFFER or (op.has_trait(Trait.SYMBOL) and not has_tensor_values(op)):
                self.ops.append(op)

    def notify_inserted(self, op: Operation) -> None:
        if op.kind is ops.TO_BUFFER:
            self.to_buffer_ops.append(op)
        elif op.kind is ops.TO_TENSOR:
            self.to_tensor_ops.append(op)
        elif has_tensor_values(op):
            self.ops.append(op)


def _bufferize_op(bufferizer: Bufferizer, root: Operation, copy_before_write: bool) -> None:
    rw, options = bufferizer.rw, bufferizer.options
    state = AnalysisState(options)
    if copy_before_write:
        insert_tensor_copies(rw, root, state)
    worklist = _Worklist(root)
    outer_listener, rw.listener = rw.listener, worklist
    try:
        for op in worklist.ops:
            if op.parent is None:
                continue
            model = options.get_model(op)
            if model.is_bufferizable and model.has_tensor_semantics():
                if op.regions:
                    verify_structured_control_flow(state, op)
                rw.move_to(op)
                try:
                    model.bufferize(bufferizer)
                except DiagnosticError as error:
                    raise error.chain(op.create_error("failed to bufferize op")) from None
        for op in worklist.to_buffer_ops:
            if op.parent is not None:
                bufferizer.fold_to_buffer(op)
        for op in worklist.to_tensor_ops:
            if op.parent is not None and not op.is_used:
                rw.erase(op)
    finally:
        rw.listener = outer_listener
    if not options.allow_unknown_ops:
        for op in worklist.ops:
            if op.parent is not None and _is_left_on_tensors(op, options):
                raise op.create_error("op was not bufferized")


def _is_left_on_tensors(op: Operation, options: BufferizationOptions) -> bool:
    if op.kind is ops.TO_BUFFER or not options.is_op_allowed(op):
        return False
    return options.get_model(op).has_tensor_semantics() and (op.is_used or not is_memory_effect_free(op))
