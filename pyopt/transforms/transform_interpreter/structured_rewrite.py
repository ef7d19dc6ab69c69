"""The `transform.structured` ops that rewrite one op or give it buffers, and the linalg pattern sets."""

from collections.abc import Callable
from typing import Final

from pyopt.dialects.linalg import named
from pyopt.dialects.linalg.composite import SOFTMAX
from pyopt.dialects.linalg.ops import GENERIC, STRUCTURED
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.transform import structured_rewrite_ops as ops
from pyopt.dialects.transform.views import Cleanup, FoldTensorEmpty, Replacing
from pyopt.interfaces.destination_style import DESTINATION_STYLE
from pyopt.ir.attributes import TRUE
from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import MemRefType, RankedTensorType
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.pattern_selection import CanonicalPatternSubset
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Listener, Rewriter
from pyopt.transforms.transform_interpreter.errors import (
    SilenceableError,
    create_definite_error,
    create_silenceable_error,
)
from pyopt.transforms.transform_interpreter.handles import TransformState
from pyopt.transforms.transform_interpreter.registry import (
    TransformResults,
    register_pattern_descriptor,
    register_transform,
)
from pyopt.transforms.transform_interpreter.targets import (
    TargetResults,
    get_targets,
    register_for_each_target,
    report_match_failure,
    require_op_kind,
)
lazy from pyopt.dialects.memref import ops as memref
lazy from pyopt.dialects.tensor.views import SliceInsertion
lazy from pyopt.transforms.linalg import (
    allocation,
    decompose_pad,
    decomposition,
    destination_style,
    erase_unused_operands,
    img2col,
    loops,
    permutations,
    promotion,
    unit_dim_patterns,
)
lazy from pyopt.transforms.linalg.packing import lowering

# Rewriting one op


@register_for_each_target(ops.INTERCHANGE)
def interchange_loops(
    interchange: ops.Interchange, op: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    generic, order = require_op_kind(interchange, op, GENERIC), interchange.iterator_interchange.values
    if order and len(order) != generic.num_loops:
        raise create_silenceable_error(
            interchange,
            f'"iterator_interchange" has length ({len(order)}) different from the number of loops in the '
            f"target operation ({generic.num_loops})",
        )
    if order:
        permutations.interchange_loops(rw, generic, order)
    return [op]


@register_for_each_target(ops.TRANSPOSE_MATMUL)
def transpose_matmul(
    transpose: ops.TransposeMatmul, op: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    return [permutations.transpose_matmul_input(rw, op, transpose.input.value)]


@register_for_each_target(ops.TRANSPOSE_CONV2D)
def transpose_conv2d(
    transform_op: Replacing, op: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    return [permutations.transpose_filter(rw, op)]


@register_for_each_target(ops.CONVERT_TO_IMG2COL)
def convert_to_img2col(
    convert: ops.ConvertToImg2Col, op: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    return img2col.convert_to_img2col(rw, op)


@register_transform(ops.CONVERT_TO_LOOPS)
def convert_to_loops(convert: Replacing, state: TransformState, rw: Rewriter) -> TransformResults:
    new_loops = []
    for target in get_targets(convert, state):
        op = LinalgOp.match(target)
        if op is None or not op.is_on_buffers:
            raise create_silenceable_error(
                convert, "expected a structured op on buffers", "payload op", target
            )
        new_loops += loops.lower_to_for_loops(rw, op)
    return [new_loops]


@register_for_each_target(ops.DECOMPOSE)
def decompose_op(
    transform_op: Replacing, op: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    return [decomposition.downscale_convolution(rw, require_op_kind(transform_op, op, LinalgOp))]


@register_for_each_target(ops.DECOMPOSE_INTERFACE)
def decompose_aggregate(
    transform_op: Replacing, op: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    softmax = SOFTMAX.match(op)
    if softmax is None:
        raise MatchFailure("payload is not a decomposable op")
    return [decomposition.decompose_softmax(rw, softmax)]


@register_for_each_target(ops.FLATTEN_ELEMENTWISE)
def flatten_elementwise(
    transform_op: Replacing, op: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    view = require_op_kind(transform_op, op, LinalgOp)
    if view.reduction_loops or not all(map.is_projected_permutation(True) for map in view.indexing_maps):
        raise SilenceableError(Diagnostic("error", op.loc, "only elementwise flattening is supported"))
    try:
        return [op if view.num_loops <= 1 else decomposition.flatten_elementwise(rw, view)]
    except MatchFailure as reason:
        rw.explain(op, f"not flattened: {reason}")
        raise SilenceableError(Diagnostic("error", op.loc, "attempted to flatten, but failed")) from None


@register_for_each_target(ops.REWRITE_IN_DESTINATION_PASSING_STYLE)
def rewrite_with_destination(
    transform_op: Replacing, op: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    if DESTINATION_STYLE.match(op) is not None:
        return [op]
    return [destination_style.rewrite_in_destination_passing_style(rw, op)]


@register_for_each_target(ops.INSERT_SLICE_TO_COPY)
def convert_insertion_to_copy(
    transform_op: Replacing, op: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    insertion = SliceInsertion.match(op)
    if insertion is None:
        message = "only InsertSliceOp and ParallelInsertSliceOp ops are supported"
        raise create_silenceable_error(transform_op, message, "target op", op)
    return [destination_style.copy_into_inserted_slice(rw, insertion)]


@register_for_each_target(ops.LINALG_COPY_TO_MEMREF)
def convert_copy_to_memref(
    transform_op: Replacing, op: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    copy, message = named.COPY.match(op), ""
    if copy is None:
        message = "only linalg.copy target ops are supported"
    elif not copy.is_on_buffers:
        message = "cannot transform a linalg.copy on tensors into a memref.copy"
    elif not isinstance(copy.inputs[0].type, MemRefType):
        message = "cannot transform a linalg.copy which input has no shape"
    elif len(set(copy.body.arg_types)) != 1:
        message = "cannot transform a linalg.copy with different source and destination element types "
    if message:
        raise create_silenceable_error(transform_op, message, "target op", op)
    memref_copy = rw.create(memref.COPY, op.operands)
    rw.erase(op)
    return [memref_copy]


@register_transform(ops.REPLACE)
def replace_ops(replace: ops.Replace, state: TransformState, rw: Rewriter) -> TransformResults:
    targets, (pattern,), replacements = get_targets(replace, state), replace.body.entry.list_ops(), []
    for op in targets:
        if op.operands:
            raise create_definite_error(replace, "expected target without operands")
        if op.regions and not op.has_trait(Trait.ISOLATED):
            raise create_definite_error(replace, "expected target that is isolated from above")
    for op in [op for op in targets if not replace.op.contains(op)]:
        if op.result_types != pattern.result_types or op.contains(replace.op):
            raise create_definite_error(
                replace, "expected a target outside the script, with the same result types"
            )
        with rw.at(op):
            replacements.append(rw.clone(pattern))
        rw.replace(op, replacements[-1])
    return [replacements]


# Buffers


class _NewOps(Listener):
    def __init__(self) -> None:
        self.ops: dict[Operation, None] = {}

    def notify_inserted(self, op: Operation) -> None:
        self.ops[op] = None


@register_transform(ops.BUFFERIZE_TO_ALLOCATION)
def bufferize_to_allocation(
    bufferize: ops.BufferizeToAllocation, state: TransformState, rw: Rewriter
) -> TransformResults:
    options = allocation.AllocationOptions(
        bufferize.memory_space,
        bufferize.alloc_op.value,
        bufferize.memcpy_op.value,
        bufferize.emit_dealloc is not None,
        bufferize.bufferize_destination_only is not None,
    )
    new_ops, buffers = _NewOps(), []
    outer_listener, rw.listener = rw.listener, new_ops
    try:
        for op in get_targets(bufferize, state):
            with report_match_failure(
                bufferize, op, rw, "failed to bufferize operation", "target payload op"
            ):
                buffers.append(allocation.bufferize_to_allocation(rw, op, options))
    finally:
        rw.listener = outer_listener
    return [buffers, [op for op in new_ops.ops if state.is_attached(op)]]


@register_transform(ops.ELIMINATE_EMPTY_TENSORS)
def eliminate_empty_tensors(eliminate: Cleanup, state: TransformState, rw: Rewriter) -> TransformResults:
    for op in state[eliminate.target]:
        destination_style.eliminate_empty_input_tensors(rw, op)
    return []


@register_for_each_target(ops.PROMOTE)
def promote_operands(
    promote: ops.Promote, op: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    if promote.mapping is not None:
        raise create_definite_error(promote, "cannot apply 'mapping': py-opt does not promote to GPU memory")
    indices, flags = range(len(op.operands)), promote.use_full_tile_buffers.items
    is_default_full = promote.use_full_tiles_by_default is not None
    options = promotion.PromotionOptions(
        promote.operands_to_promote.to_ints() or indices,
        [index for index in indices if (flags[index] is TRUE if index < len(flags) else is_default_full)],
        promote.use_original_subview_size is not None,
        promote.use_alloca is not None,
        promote.memory_space,
        None if promote.alignment is None else promote.alignment.value,
    )
    promotion.promote_subviews(rw, require_op_kind(promote, op, LinalgOp), options)
    return [op]


@register_transform(ops.PROMOTE_TENSOR)
def promote_tensors(promote: ops.PromoteTensor, state: TransformState, rw: Rewriter) -> TransformResults:
    tensors = state.get_values(promote.tensor)
    for tensor in tensors:
        if not isinstance(tensor.type, RankedTensorType):
            raise create_silenceable_error(promote, f"non-tensor type: '{tensor.type}'")
    return [[allocation.promote_tensor(rw, tensor, promote.memory_space) for tensor in tensors]]


# Pattern sets

_TILING_OPS: Final = (
    *("affine.apply", "affine.for", "affine.min", "affine.max", "memref.subview", "memref.view", "scf.for"),
    *(
        "scf.parallel",
        "tensor.cast",
        "tensor.empty",
        "tensor.extract_slice",
        "tensor.insert_slice",
        "tensor.pad",
    ),
)

# Each entry is a function, so that a script imports only the modules whose patterns it selects.
_PATTERN_SETS: Final[dict[str, Callable[[object], PatternSet]]] = {
    "decompose_pack_unpack": lambda _: lowering.DECOMPOSE_PACK_UNPACK,
    "decompose_pad": lambda _: decompose_pad.DECOMPOSE_PAD,
    "erase_unnecessary_inputs": lambda _: erase_unused_operands.ERASE_UNUSED_INPUTS,
    "fold_add_into_dest": lambda _: destination_style.FOLD_ADD_INTO_DEST,
    "fold_unit_extent_dims_via_reshapes": lambda _: unit_dim_patterns.create_unit_dim_patterns(
        use_slices=False
    ),
    "fold_unit_extent_dims_via_slices": lambda _: unit_dim_patterns.create_unit_dim_patterns(use_slices=True),
    "tiling_canonicalization": lambda _: CanonicalPatternSubset(
        [*_TILING_OPS, *[kind.name for kind in STRUCTURED]]
    ),
}

for _name, _kind in ops.DESCRIPTORS_WITHOUT_OPTIONS.items():
    register_pattern_descriptor(_kind)(_PATTERN_SETS[_name])


@register_pattern_descriptor(ops.FOLD_PACK_UNPACK_INTO_EMPTY)
def select_empty_pack_folding(fold: FoldTensorEmpty) -> PatternSet:
    return lowering.create_empty_pack_patterns(bool(fold.fold_single_use_only.value))
