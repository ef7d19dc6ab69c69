"""The `transform.tensor` ops, and the tensor pattern sets."""

from collections.abc import Callable, Sequence
from typing import Final

from pyopt.dialects.transform import tensor_ops as ops
from pyopt.dialects.transform.views import MakeLoopIndependent
from pyopt.ir.operation import Operation
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.transform_interpreter.errors import create_silenceable_error
from pyopt.transforms.transform_interpreter.handles import TransformState
from pyopt.transforms.transform_interpreter.registry import register_pattern_descriptor
from pyopt.transforms.transform_interpreter.targets import TargetResults, register_for_each_target
lazy from pyopt.dialects.scf.ops import FOR
lazy from pyopt.transforms.scf.independence import make_independent
lazy from pyopt.transforms.tensor import (
    bubble_up_slices,
    decompose_concat,
    fold_subset_ops,
    rank_reduction,
    to_constants,
)

# Each entry is a function, so that a script imports only the modules whose patterns it selects.
_PATTERN_SETS: Final[dict[str, Callable[[object], PatternSet]]] = {
    "bubble_up_extract_slice": lambda _: bubble_up_slices.BUBBLE_UP_SLICES,
    "decompose_concat": lambda _: decompose_concat.DECOMPOSE_CONCAT,
    "drop_redundant_insert_slice_rank_expansion": lambda _: rank_reduction.DROP_RANK_EXPANSION,
    "fold_tensor_subset_ops": lambda _: fold_subset_ops.FOLD_SUBSET_OPS,
    "fold_tensor_subset_ops_into_vector_transfers": lambda _: fold_subset_ops.FOLD_INTO_TRANSFERS,
    "merge_consecutive_insert_extract_slice": lambda _: fold_subset_ops.MERGE_SLICES,
    "reassociative_reshape_folding": lambda _: rank_reduction.FOLD_RESHAPES_INTO_SLICES,
}

for _name, _kind in ops.DESCRIPTORS_WITHOUT_OPTIONS.items():
    register_pattern_descriptor(_kind)(_PATTERN_SETS[_name])


@register_pattern_descriptor(ops.REWRITE_AS_CONSTANT)
def select_constant_rewrites(descriptor: ops.RewriteAsConstant) -> PatternSet:
    return to_constants.create_constant_patterns(is_aggressive=descriptor.aggressive is not None)


def make_loop_independent(
    transform_op: MakeLoopIndependent, target: Operation, rw: Rewriter, op_names: Sequence[str]
) -> TargetResults:
    """Apply `transform_op` to `target`, which must be one of `op_names`."""
    outermost = target
    for depth in range(transform_op.num_loops.value):
        loop = FOR.get_enclosing(outermost)
        if loop is None:
            message = f"could not find {depth}-th enclosing loop"
            raise create_silenceable_error(transform_op, message, "target op", target)
        outermost = loop.op
    if target.name not in op_names:
        raise create_silenceable_error(transform_op, "unsupported payload op", "target op", target)
    try:
        return [make_independent(rw, target, outermost)]
    except MatchFailure as reason:
        rw.explain(target, f"not made loop-independent: {reason}")
        message = "could not make target op loop-independent"
        raise create_silenceable_error(transform_op, message, "target op", target) from None


@register_for_each_target(ops.MAKE_LOOP_INDEPENDENT)
def make_tensor_independent(
    transform_op: MakeLoopIndependent, target: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    return make_loop_independent(transform_op, target, rw, ["tensor.empty", "tensor.pad"])
