"""The transform ops that vectorize structured ops, and that hoist vector ops out of loops."""

from pyopt.dialects.func.ops import FUNC
from pyopt.dialects.transform import vectorization_ops as ops
from pyopt.dialects.transform import views
from pyopt.dialects.transform.types import PARAMETER
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.op_fold_result import get_mixed_values
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import INDEX
from pyopt.ir.values import Value
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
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
    require_op_kind,
)
lazy from pyopt.transforms.linalg.vectorize.driver import is_vectorizable_kind, vectorize_op
lazy from pyopt.transforms.linalg.vectorize.hoisting import (
    hoist_redundant_broadcasts,
    hoist_redundant_transfers,
)
lazy from pyopt.transforms.linalg.vectorize.options import VectorizationOptions
lazy from pyopt.transforms.linalg.vectorize.padding import PAD_VECTORIZATION
lazy from pyopt.transforms.linalg.vectorize.patterns import create_vectorization_patterns


def _get_vector_size(transform_op: ops.Vectorize, handle: Value, state: TransformState) -> int:
    """Return the integer that the parameter `handle` holds, or that its one payload op defines."""
    payload = state.get_payload(handle)
    if len(payload) != 1:
        message = "requires exactly one parameter or payload op for each vector size"
        raise create_silenceable_error(transform_op, message).attach_note(f"mapped to {len(payload)}")
    (size,) = payload
    if not PARAMETER.is_satisfied_by(handle.type):
        if size.result_types != [INDEX]:
            message = "requires sizes to be produced by ops with a single index-type result"
            raise create_silenceable_error(transform_op, message, "size producer op", size)
        size = size.result.constant
    if not isinstance(size, IntegerAttr):
        raise create_silenceable_error(transform_op, "requires each vector size to be a constant integer")
    return size.value


@register_transform(ops.VECTORIZE)
def vectorize_ops(transform_op: ops.Vectorize, state: TransformState, rw: Rewriter) -> TransformResults:
    targets = get_targets(transform_op, state)
    if not targets:
        return []
    sizes = get_mixed_values(transform_op.static_vector_sizes.values, transform_op.vector_sizes)
    options = VectorizationOptions(
        [size if isinstance(size, int) else _get_vector_size(transform_op, size, state) for size in sizes],
        [bool(flag) for flag in transform_op.scalable_sizes.values],
        vectorize_nd_extract=transform_op.vectorize_nd_extract is not None,
        assume_exact_sizes=transform_op.assume_dynamic_dims_match_vec_sizes is not None,
        create_named_contraction=transform_op.create_named_contraction is not None,
    )
    for target in filter(state.is_attached, targets):
        if not is_vectorizable_kind(target):
            raise SilenceableError(Diagnostic("error", target.loc, "Unsupported Op, cannot vectorize"))
        try:
            vectorize_op(rw, target, options)
        except MatchFailure as reason:
            rw.explain(target, f"not vectorized: {reason}")
            message = "Attempted to vectorize, but failed"
            raise SilenceableError(Diagnostic("error", target.loc, message)) from None
    return []


@register_for_each_target(ops.VECTORIZE_CHILDREN)
def vectorize_children(
    transform_op: ops.VectorizeChildren, target: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    if not target.has_trait(Trait.ISOLATED):
        error = transform_op.error("requires isolated-from-above targets")
        raise error.attach_note("non-isolated target", target.loc)
    patterns = create_vectorization_patterns(
        VectorizationOptions(
            vectorize_nd_extract=transform_op.vectorize_nd_extract is not None,
            flatten_depthwise_conv=transform_op.flatten_1d_depthwise_conv is not None,
        ),
        lower_permutation_maps=transform_op.disable_transfer_permutation_map_lowering_patterns is None,
        form_contractions=transform_op.disable_multi_reduction_to_contract_patterns is None,
        fold_extensions=transform_op.fold_type_extensions_into_contract is not None,
        vectorize_padding=transform_op.vectorize_padding is not None,
    )
    if not apply_patterns(rw, target, patterns):
        message = f"{transform_op.op.name} failed to apply"
        raise create_definite_error(transform_op, message, "attempted to apply to this op", target)
    return [target]


@register_for_each_target(ops.HOIST_TRANSFERS)
def hoist_transfers(
    transform_op: ops.HoistTransfers, target: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    require_op_kind(transform_op, target, FUNC)
    hoist_redundant_transfers(rw, target, transform_op.verify_non_zero_trip is not None)
    return [target]


@register_for_each_target(ops.HOIST_BROADCASTS)
def hoist_broadcasts(
    transform_op: views.Replacing, target: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    hoist_redundant_broadcasts(rw, target)
    return [target]


@register_pattern_descriptor(ops.PAD_VECTORIZATION)
def select_pad_vectorization(descriptor: views.PatternDescriptor) -> PatternSet:
    return PAD_VECTORIZATION
