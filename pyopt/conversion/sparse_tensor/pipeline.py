"""Sparsification and bufferization of a module: the stages of the sparse compiler, in order."""

from pyopt.dialects.bufferization.options import IDENTITY_LAYOUT, BufferizationOptions
from pyopt.dialects.func.ops import FUNC
from pyopt.dialects.linalg.ops import GENERIC
from pyopt.dialects.utils.shapes import is_sparse
from pyopt.ir.operation import Operation
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.bufferization import one_shot
from pyopt.transforms.bufferization.empty_tensors import convert_empty_tensors_to_allocations
from pyopt.transforms.generic.licm import hoist_loop_invariants
from pyopt.transforms.sparse_tensor.foreach_to_scf import FOREACH_TO_SCF_PATTERNS
from pyopt.transforms.sparse_tensor.pre_rewriting import PRE_SPARSIFICATION_PATTERNS
from pyopt.transforms.sparse_tensor.schedule import Scheduler, is_kernel, reinterpret_maps
from pyopt.transforms.sparse_tensor.sparsification.kernels import (
    NO_PARALLELIZATION,
    check_sparsifiable,
    sparsify_kernels,
)
from pyopt.transforms.sparse_tensor.staging import STAGING_PATTERNS
from pyopt.transforms.sparse_tensor.to_foreach import lower_to_foreach
lazy from pyopt.conversion.sparse_tensor.codegen import generate_sparse_storage
lazy from pyopt.conversion.sparse_tensor.runtime import convert_to_runtime_calls
lazy from pyopt.conversion.sparse_tensor.specifier_to_llvm import convert_specifiers_to_llvm
lazy from pyopt.transforms.sparse_tensor.assembled_storage import copy_escaping_assembled_tensors
lazy from pyopt.transforms.sparse_tensor.buffer_rewriting import rewrite_buffer_ops
lazy from pyopt.transforms.sparse_tensor.vectorization import VectorShape, vectorize_sparse_loops


class SparsifierOptions:
    """The options of `-sparsification-and-bufferization`, which documents them."""

    def __init__(self) -> None:
        self.parallelization = NO_PARALLELIZATION
        self.vector_shape: VectorShape | None = None
        self.has_runtime_library = False
        self.initializes_buffers = False
        self.creates_deallocs = False
        self.uses_cost_model = False
        self.is_analysis_only = False


def _is_dense_op(op: Operation) -> bool:
    function = FUNC.match(op)
    types = (
        op.operand_types + op.result_types
        if function is None
        else [*function.type.inputs, *function.type.results]
    )
    return not any(is_sparse(type) for type in types)


def _list_functions(module: Operation) -> list[Operation]:
    return [op for op in module.regions[0].entry.list_ops() if op.kind is FUNC]


def _check_all_sparsified(rw: Rewriter, module: Operation) -> None:
    for kernel in GENERIC.walk(module):
        if is_kernel(kernel):
            try:
                check_sparsifiable(rw, kernel)
            except MatchFailure as failure:
                raise kernel.error(f"cannot be sparsified: {failure}") from None


def lower_sparse_tensors(rw: Rewriter, module: Operation, options: SparsifierOptions) -> None:
    """Replace the sparse tensors in `module`, whose operands must all be writable in place."""
    scheduler = Scheduler(uses_cost_model=options.uses_cost_model)
    scheduler.is_sparsified_next = True
    reinterpret_maps(rw, module, scheduler)
    sparsify_kernels(rw, module, options.parallelization, densify=True)
    _check_all_sparsified(rw, module)
    for function in _list_functions(module):
        apply_patterns(rw, function, STAGING_PATTERNS)
    lower_to_foreach(rw, module, options.has_runtime_library, copies_buffers=not options.has_runtime_library)
    reinterpret_maps(rw, module, None)
    for function in _list_functions(module):
        apply_patterns(rw, function, FOREACH_TO_SCF_PATTERNS)
    hoist_loop_invariants(rw, module)
    if options.vector_shape is not None:
        vectorize_sparse_loops(rw, module, options.vector_shape)
    if options.has_runtime_library:
        convert_to_runtime_calls(rw, module)
    else:
        generate_sparse_storage(rw, module, options.initializes_buffers, options.creates_deallocs)
        rewrite_buffer_ops(rw, module, options.initializes_buffers)


def _sparsify(rw: Rewriter, module: Operation, options: SparsifierOptions) -> BufferizationOptions:
    """Replace the sparse tensors in `module`, and return the options with which to bufferize the others.

    The copies that tensor semantics need are inserted first, while sparse and dense ops are analyzed alike.
    """
    apply_patterns(rw, module, PRE_SPARSIFICATION_PATTERNS)
    for function in _list_functions(module):
        convert_empty_tensors_to_allocations(rw, function)
    bufferization = BufferizationOptions(
        allow_return_allocs_from_loops=True,
        allow_unknown_ops=True,
        bufferize_function_boundaries=True,
        function_boundary_type_conversion=IDENTITY_LAYOUT,
        unknown_type_conversion=IDENTITY_LAYOUT,
        test_analysis_only=options.is_analysis_only,
        print_conflicts=options.is_analysis_only,
    )
    analysis = one_shot.analyze_in_place(rw, module, bufferization)
    if not options.is_analysis_only:
        one_shot.insert_tensor_copies(rw, module, analysis)
        lower_sparse_tensors(rw, module, options)
        bufferization.op_filter = _is_dense_op
    return bufferization


def sparsify_and_bufferize(rw: Rewriter, module: Operation, options: SparsifierOptions) -> None:
    """Replace all tensors in `module` with buffers."""
    bufferization = _sparsify(rw, module, options)
    if not options.is_analysis_only:
        one_shot.bufferize(rw, module, bufferization)


def replace_sparse_tensors_by_codegen(rw: Rewriter, module: Operation) -> BufferizationOptions:
    """Replace the sparse tensors in `module` by direct code generation, with the schedules of the cost model.

    Return the options with which to bufferize the dense tensors, whose buffers no sparse tensor outlives.
    """
    options = SparsifierOptions()
    options.uses_cost_model = options.creates_deallocs = True
    Scheduler().generalize_kernels(rw, module)
    copy_escaping_assembled_tensors(rw, module)
    bufferization = _sparsify(rw, module, options)
    convert_specifiers_to_llvm(rw, module)
    return bufferization
