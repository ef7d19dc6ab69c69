"""The `transform.affine` ops."""

from pyopt.analysis.dependence.constraints import Constraints
from pyopt.analysis.dependence.linear import create_variable
from pyopt.dialects.affine.views import MinMax
from pyopt.dialects.transform import affine_ops as ops
from pyopt.ir.operation import Operation
from pyopt.ir.types import INDEX
from pyopt.rewrite.greedy import EXISTING_AND_NEW_OPS, apply_op_patterns
from pyopt.rewrite.pattern_selection import CanonicalPatternSubset, CombinedPatternSet
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.affine.simplify import drop_dominated_results, simplify_constrained_min_max
from pyopt.transforms.scf.loop_canonicalization import get_shallow_expr
from pyopt.transforms.transform_interpreter.errors import create_definite_error, create_silenceable_error
from pyopt.transforms.transform_interpreter.handles import TransformState
from pyopt.transforms.transform_interpreter.registry import TransformResults, register_transform


def _get_min_max_targets(
    simplify: ops.SimplifyMinMax, state: TransformState, message: str
) -> list[Operation]:
    for target in state[simplify.target]:
        if MinMax.match(target) is None:
            raise create_definite_error(simplify, message, "target op", target)
    return state[simplify.target]


def _simplify_targets(rw: Rewriter, targets: list[Operation], patterns: PatternSet) -> bool:
    combined = CombinedPatternSet(CanonicalPatternSubset(["affine.min", "affine.max"]), patterns)
    return apply_op_patterns(rw, targets, combined, strictness=EXISTING_AND_NEW_OPS)


@register_transform(ops.SIMPLIFY_BOUNDED)
def simplify_with_bounds(
    simplify: ops.SimplifyBounded, state: TransformState, rw: Rewriter
) -> TransformResults:
    targets = _get_min_max_targets(simplify, state, "target must be affine.min or affine.max")
    constraints = Constraints()
    ranges = zip(simplify.lower_bounds.values, simplify.upper_bounds.values, strict=True)
    for handle, (lower, upper) in zip(simplify.bounded_values, ranges, strict=True):
        for op in state[handle]:
            if op.result_types != [INDEX]:
                message = (
                    "expected bounded value handle to point to one or multiple single-result index-typed ops"
                )
                raise create_definite_error(simplify, message, "multiple/non-index result", op)
            if op in targets:
                message = "target op result must not be constrained"
                raise create_definite_error(simplify, message, "target/constrained op", op)
            value = create_variable(op.result)
            constraints = constraints.extend((), [value.shift(-lower), value.multiply(-1).shift(upper - 1)])
    patterns = PatternSet()

    @patterns.on_named("affine.min", "affine.max")
    def simplify_bounded_min_max(min_max: MinMax, rw: Rewriter) -> bool:
        return simplify_constrained_min_max(
            rw, min_max, constraints, list(map(get_shallow_expr, min_max.indices))
        )

    _simplify_targets(rw, targets, patterns)
    return []


@register_transform(ops.SIMPLIFY_MIN_MAX)
def simplify_min_max(simplify: ops.SimplifyMinMax, state: TransformState, rw: Rewriter) -> TransformResults:
    targets = _get_min_max_targets(simplify, state, "target must be a min or max operation")
    simplified = [target for target in targets if drop_dominated_results(MinMax(target), rw)]
    if not simplified:
        raise create_silenceable_error(
            simplify, "the transform failed to simplify any of the target operations"
        )
    _simplify_targets(rw, targets, PatternSet())
    return []
