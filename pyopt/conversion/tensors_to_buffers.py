"""Replace every tensor of a module by a contiguous buffer, and free each of those buffers."""

from pyopt.conversion.bufferization_to_memref import convert_bufferization_to_memref
from pyopt.conversion.elementwise_to_linalg import convert_elementwise_to_linalg
from pyopt.dialects.bufferization.ops import DEALLOC_TENSOR
from pyopt.dialects.bufferization.options import IDENTITY_LAYOUT, BufferizationOptions
from pyopt.dialects.func.ops import FUNC
from pyopt.dialects.memref.ops import COPY
from pyopt.dialects.utils.constants import replace_uses_with_bool
from pyopt.dialects.utils.shapes import is_sparse
from pyopt.interfaces.bufferizable import has_tensor_values
from pyopt.interfaces.control_flow import REGION_BRANCH
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import MemRefType, TensorType, is_scalar
from pyopt.rewrite.greedy import NORMAL, GreedyConfig, apply_patterns
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.bufferization.dealloc_simplification import simplify_deallocations
from pyopt.transforms.bufferization.one_shot import bufferize, run_one_shot_bufferize
from pyopt.transforms.bufferization.ownership import DeallocationPolicy, deallocate_function_buffers
lazy from pyopt.conversion.sparse_tensor.pipeline import replace_sparse_tensors_by_codegen
lazy from pyopt.dialects.linalg import named as linalg_named
lazy from pyopt.dialects.linalg.build import create_named_op
lazy from pyopt.transforms.linalg.winograd.decompose import decompose_all


class _TensorBufferPolicy(DeallocationPolicy):
    """Frees only the buffers that stand for tensors. It must be created before bufferization."""

    def __init__(self, module: Operation) -> None:
        super().__init__()
        self.original_ops = set(module.walk())
        self.result_types = {function.op: function.type.results for function in FUNC.walk(module)}

    def is_manual(self, op: Operation) -> bool:
        return op in self.original_ops

    def is_owned_by_caller(self, function: Operation | None, result_index: int) -> bool:
        types = None if function is None else self.result_types.get(function)
        return types is not None and isinstance(types[result_index], TensorType)


class _StorageBranch:
    """A region branch without tensors in a sparse module. Its memrefs are those that the program frees."""

    def __init__(self, op: Operation) -> None:
        self.result_count = len(op.results)
        self.argument_counts = {
            region.entry: len(region.entry.args) for region in op.regions if region.blocks
        }

    def clear_ownership_flags(self, rw: Rewriter) -> None:
        """Replace the flags that deallocation appended with false, so that loops need no alias checks."""
        op = next(iter(self.argument_counts)).parent_op
        assert op is not None
        flags = op.result_values[self.result_count :]
        for block, count in self.argument_counts.items():
            flags += block.args[count:]
        rw.move_to(op)
        for flag in flags:
            replace_uses_with_bool(rw, flag.list_uses(), False)


def _list_storage_branches(module: Operation) -> list[_StorageBranch]:
    ops = [branch.op for branch in REGION_BRANCH.walk(module)]
    return [_StorageBranch(op) for op in ops if not has_tensor_values(op)]


def _has_sparse_values(op: Operation) -> bool:
    function = FUNC.match(op)
    types = op.result_types if function is None else [*function.type.inputs, *function.type.results]
    return op.kind.dialect == "sparse_tensor" or any(is_sparse(type) for type in types)


def convert_tensors_to_buffers(rw: Rewriter, module: Operation) -> None:
    """Bufferize `module`. The caller of a function owns each result that was a tensor."""
    ops = module.walk()
    for op in ops:
        if op.kind is DEALLOC_TENSOR and not is_sparse(op.operands[0].type):
            rw.erase(op)
    if any(op.name.startswith("linalg.winograd_") for op in ops):
        decompose_all(rw, module)
    if any(op.has_trait(Trait.ELEMENTWISE) and has_tensor_values(op) for op in ops):
        convert_elementwise_to_linalg(rw, module)
    is_sparse_module = any(_has_sparse_values(op) for op in ops)
    dense_options = replace_sparse_tensors_by_codegen(rw, module) if is_sparse_module else None
    functions = [
        function
        for function in FUNC.walk(module)
        if function.body.blocks and any(map(has_tensor_values, function.op.walk()))
    ]
    policy = _TensorBufferPolicy(module)
    storage_branches = _list_storage_branches(module) if is_sparse_module else []
    if dense_options is not None:
        bufferize(rw, module, dense_options)
    else:
        options = BufferizationOptions(
            allow_return_allocs_from_loops=True,
            bufferize_function_boundaries=True,
            function_boundary_type_conversion=IDENTITY_LAYOUT,
        )
        run_one_shot_bufferize(rw, module, options)
    for function in functions:
        deallocate_function_buffers(rw, function, policy)
    for branch in storage_branches:
        branch.clear_ownership_flags(rw)
    apply_patterns(rw, module, CANONICAL, GreedyConfig(top_down=True, region_simplify=NORMAL))
    simplify_deallocations(rw, module)
    convert_bufferization_to_memref(rw, module)
    _expand_strided_copies(rw, module, policy.original_ops)


def _expand_strided_copies(rw: Rewriter, module: Operation, original_ops: set[Operation]) -> None:
    """Turn the copies of slices into `linalg.copy`, whose loops are faster than a call of `memrefCopy`."""
    for copy in COPY.walk(module):
        source, target = copy.op.operands
        types = [type for type in copy.op.operand_types if isinstance(type, MemRefType)]
        is_strided = len(types) == 2 and any(type.layout is not None for type in types)
        if is_strided and is_scalar(types[0].element) and copy.op not in original_ops:
            rw.move_to(copy)
            create_named_op(rw, linalg_named.COPY, [source], target)
            rw.erase(copy)
