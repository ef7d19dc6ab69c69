"""The `transform.bufferization` ops."""

from typing import Final

from pyopt.dialects.bufferization.options import (
    FULLY_DYNAMIC_LAYOUT,
    IDENTITY_LAYOUT,
    INFER_LAYOUT,
    BufferizationOptions,
)
from pyopt.dialects.transform import bufferization_ops as ops
from pyopt.dialects.transform.views import Cleanup
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import MemRefType
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.transform_interpreter.errors import create_definite_error, create_silenceable_error
from pyopt.transforms.transform_interpreter.handles import TransformState
from pyopt.transforms.transform_interpreter.targets import TargetResults, register_for_each_target
lazy from pyopt.dialects.linalg import named
lazy from pyopt.dialects.linalg.build import create_named_op
lazy from pyopt.dialects.memref.ops import COPY
lazy from pyopt.dialects.tensor.views import Empty
lazy from pyopt.transforms.bufferization import buffer_placement, empty_tensors, one_shot

_LAYOUTS: Final = (INFER_LAYOUT, IDENTITY_LAYOUT, FULLY_DYNAMIC_LAYOUT)  # in the order of `ops.LAYOUTS`


@register_for_each_target(ops.ONE_SHOT_BUFFERIZE)
def bufferize_target(
    bufferize: ops.OneShotBufferize, target: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    layout = bufferize.function_boundary_type_conversion
    options = BufferizationOptions(
        allow_return_allocs_from_loops=bool(bufferize.allow_return_allocs_from_loops.value),
        allow_unknown_ops=bool(bufferize.allow_unknown_ops.value),
        bufferize_function_boundaries=bool(bufferize.bufferize_function_boundaries.value),
        check_parallel_regions=bool(bufferize.check_parallel_regions.value),
        dump_alias_sets=bool(bufferize.dump_alias_sets.value),
        function_boundary_type_conversion=INFER_LAYOUT if layout is None else _LAYOUTS[layout.value],
        print_conflicts=bool(bufferize.print_conflicts.value),
        test_analysis_only=bool(bufferize.test_analysis_only.value),
    )
    if target.name != "builtin.module":
        if not target.has_trait(Trait.FUNCTION):
            raise create_silenceable_error(bufferize, "expected module or function target")
        if options.bufferize_function_boundaries:
            raise create_silenceable_error(bufferize, "expected module target")
    existing_copies = {copy.op for copy in COPY.walk(target)}
    try:
        one_shot.run_one_shot_bufferize(rw, target, options)
    except DiagnosticError as error:
        raise error.chain(create_definite_error(bufferize, "bufferization failed")) from None
    if bufferize.memcpy_op.value == "linalg.copy":
        for copy in COPY.walk(target):
            if copy.op not in existing_copies and all(
                isinstance(t, MemRefType) for t in copy.op.operand_types
            ):
                rw.move_to(copy)
                create_named_op(rw, named.COPY, [copy.source], copy.target)
                rw.erase(copy)
    return [target]


@register_for_each_target(ops.BUFFER_LOOP_HOISTING)
def hoist_buffers(hoist: Cleanup, target: Operation, state: TransformState, rw: Rewriter) -> TargetResults:
    buffer_placement.hoist_buffers_from_loops(rw, target)
    return []


@register_for_each_target(ops.ELIMINATE_EMPTY_TENSORS)
def eliminate_empty_tensors(
    eliminate: Cleanup, target: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    empty_tensors.eliminate_empty_tensors(rw, target)
    return []


@register_for_each_target(ops.EMPTY_TO_ALLOC_TENSOR)
def convert_empty_tensor(
    convert: ops.EmptyToAllocTensor, target: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    following, block = target.next, target.parent
    assert block is not None
    empty_tensors.convert_empty_to_alloc_tensor(Empty(target), rw)
    return [block.last if following is None else following.previous]
