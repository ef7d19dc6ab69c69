"""The transform ops that apply CSE, DCE or patterns inside the payload ops of a handle."""

from typing import Final

from pyopt.dialects.transform import ops, views
from pyopt.interfaces.side_effects import is_trivially_dead
from pyopt.ir.diagnostics import Diagnostic, create_error_at
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.rewrite.greedy import AGGRESSIVE, DISABLED, GreedyConfig, apply_patterns
from pyopt.rewrite.pattern_selection import FOLD_PATTERNS, CombinedPatternSet
from pyopt.rewrite.patterns import CANONICAL, PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.generic.cse import eliminate_common_subexpressions
from pyopt.transforms.transform_interpreter.errors import SilenceableError
from pyopt.transforms.transform_interpreter.handles import TransformState
from pyopt.transforms.transform_interpreter.registry import (
    TransformResults,
    get_descriptor_patterns,
    register_pattern_descriptor,
    register_transform,
)
from pyopt.transforms.transform_interpreter.targets import require_outside_script
lazy from pyopt.dialects.tensor.patterns.empty import create_empty_tensor_patterns

_MAX_CSE_ROUNDS: Final = 50


def _get_targets(cleanup: views.Cleanup, handles: TransformState) -> list[Operation]:
    targets = handles[cleanup.target]
    for op in targets:
        require_outside_script(cleanup, op)
    return targets


@register_transform(ops.APPLY_CSE)
def apply_cse(cleanup: views.Cleanup, handles: TransformState, rw: Rewriter) -> TransformResults:
    for op in _get_targets(cleanup, handles):
        eliminate_common_subexpressions(rw, op)
    return []


@register_transform(ops.APPLY_DCE)
def apply_dce(cleanup: views.Cleanup, handles: TransformState, rw: Rewriter) -> TransformResults:
    for root in _get_targets(cleanup, handles):
        while _erase_unused(rw, root):
            pass
    return []


def _erase_unused(rw: Rewriter, root: Operation) -> bool:
    """Erase the dead ops in `root`, users before definitions. Return whether any was erased."""
    erased = False
    non_removable: set[Operation] = set()
    for op in reversed(root.walk()[1:]):
        if is_trivially_dead(op, non_removable):
            rw.erase(op)
            erased = True
    return erased


@register_pattern_descriptor(ops.CANONICALIZATION)
def select_canonicalization(descriptor: views.PatternDescriptor) -> PatternSet:
    return CANONICAL


@register_pattern_descriptor(ops.FOLD_TENSOR_EMPTY)
def select_empty_tensor_folding(fold: views.FoldTensorEmpty) -> PatternSet:
    return create_empty_tensor_patterns(fold.fold_single_use_only.value != 0)


@register_transform(ops.APPLY_PATTERNS)
def apply_pattern_descriptors(
    apply: views.ApplyPatterns, handles: TransformState, rw: Rewriter
) -> TransformResults:
    patterns = CombinedPatternSet(FOLD_PATTERNS, *map(get_descriptor_patterns, apply.patterns.walk()))
    for op in _get_targets(apply, handles):
        _rewrite_inside(op, apply, patterns, rw)
    return []


def _rewrite_inside(op: Operation, apply: views.ApplyPatterns, patterns: PatternSet, rw: Rewriter) -> None:
    is_isolated = op.has_trait(Trait.ISOLATED)
    config = GreedyConfig(
        region_simplify=AGGRESSIVE if is_isolated else DISABLED,
        hoist_constants=is_isolated,
        max_iterations=apply.max_iterations.value,
        max_rewrites=apply.max_num_rewrites.value,
    )
    for _ in range(_MAX_CSE_ROUNDS):
        if not apply_patterns(rw, op, patterns, config):
            raise SilenceableError(Diagnostic("error", op.loc, "greedy pattern application failed"))
        if apply.apply_cse is None or eliminate_common_subexpressions(rw, op) == (0, 0):
            return
    raise create_error_at(apply.op.loc, "fixpoint iteration did not converge")
