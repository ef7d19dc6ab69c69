"""The `transform.loop` and `transform.scf` ops."""

from collections.abc import Callable

from pyopt.dialects.scf import ops as scf
from pyopt.dialects.transform import loop_ops as ops
from pyopt.dialects.transform import views
from pyopt.interfaces.loop_like import LOOP_LIKE, LoopLike
from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.view import View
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
    apply_to_each,
    register_for_each_target,
    require_op_kind,
    require_outside_script,
)
from pyopt.transforms.utils.unrolling import reserve_body_copies
lazy from pyopt.dialects.affine import ops as affine
lazy from pyopt.dialects.scf.utils import replace_by_body
lazy from pyopt.transforms.affine import coalescing, loop_utils, unroll_and_jam
lazy from pyopt.transforms.affine import loop_unroll as affine_unroll
lazy from pyopt.transforms.generic import licm, subset_hoisting
lazy from pyopt.transforms.scf import (
    loop_canonicalization,
    loop_peeling,
    loop_pipelining,
    loop_rewrites,
    loop_unroll,
    lower_forall,
    outlining,
    sibling_fusion,
)


@register_pattern_descriptor(ops.FOR_LOOP_CANONICALIZATION)
def select_loop_canonicalization(descriptor: views.PatternDescriptor) -> PatternSet:
    return loop_canonicalization.FOR_LOOP_CANONICALIZATION


def _require_loop(transform_op: View, target: Operation) -> LoopLike:
    loop = LOOP_LIKE.match(target)
    if loop is None:
        message = "transform applied to the wrong op kind"
        raise create_silenceable_error(transform_op, message, "when applied to this op", target)
    return loop


def _get_single_loop[V: View](transform_op: ops.ConvertLoop, state: TransformState, kind: OpDef[V]) -> V:
    targets = state[transform_op.target]
    if len(targets) != 1:
        raise create_silenceable_error(transform_op, "expected a single payload op")
    loop = kind.match(targets[0])
    if loop is None:
        message = f"expected the payload to be {kind.name}"
        raise create_silenceable_error(transform_op, message, "payload op", targets[0])
    return loop


def _check_loop_conversion(transform_op: ops.ConvertLoop, loop: Operation, result_count: int) -> None:
    if loop.results and loop.kind is scf.FORALL:
        raise create_silenceable_error(transform_op, "unsupported shared outputs (didn't bufferize?)")
    if len(transform_op.transformed) != result_count:
        message = (
            f"op expects as many results ({len(transform_op.transformed)}) as payload has induction "
            f"variables ({result_count})"
            if transform_op.op.kind is ops.FORALL_TO_FOR
            else f"op expects one result, given {len(transform_op.transformed)}"
        )
        raise create_silenceable_error(transform_op, message, "payload op", loop)


@register_transform(ops.FORALL_TO_FOR)
def convert_forall_to_for(
    transform_op: ops.ConvertLoop, state: TransformState, rw: Rewriter
) -> TransformResults:
    loop = _get_single_loop(transform_op, state, scf.FORALL)
    _check_loop_conversion(transform_op, loop.op, loop.rank)
    return [[created.op] for created in lower_forall.convert_forall_to_for(rw, loop)]


@register_transform(ops.FORALL_TO_PARALLEL)
def convert_forall_to_parallel(
    transform_op: ops.ConvertLoop, state: TransformState, rw: Rewriter
) -> TransformResults:
    loop = _get_single_loop(transform_op, state, scf.FORALL)
    _check_loop_conversion(transform_op, loop.op, 1)
    parallel = lower_forall.convert_forall_to_parallel(rw, loop)
    return [[] if parallel is None else [parallel]]


@register_transform(ops.PARALLEL_TO_FORS)
def convert_parallel_to_fors(
    transform_op: ops.ConvertLoop, state: TransformState, rw: Rewriter
) -> TransformResults:
    loop = _get_single_loop(transform_op, state, scf.PARALLEL)
    _check_loop_conversion(transform_op, loop.op, 1)
    following = loop.op.next
    if not loop_rewrites.convert_parallel_to_nested_fors(rw, loop):
        raise create_silenceable_error(transform_op, "failed to convert parallel into nested fors")
    return [[following.previous] if following is not None and following.previous is not None else []]


@register_transform(ops.OUTLINE)
def outline_loops(outline: ops.Outline, state: TransformState, rw: Rewriter) -> TransformResults:
    tables = SymbolTableCollection()

    def outline_target(target: Operation) -> TargetResults:
        try:
            return outlining.outline_op(rw, target, outline.func_name.value, tables)
        except MatchFailure as reason:
            rw.explain(target, f"not outlined: {reason}")
            raise create_silenceable_error(outline, "failed to outline", "target op", target) from None

    return apply_to_each(outline, state, outline_target)


@register_for_each_target(ops.PEEL)
def peel_loop(peel: ops.Peel, target: Operation, state: TransformState, rw: Rewriter) -> TargetResults:
    loop, is_front = require_op_kind(peel, target, scf.FOR), bool(peel.peel_front.value)
    reserve_body_copies(loop, 1)
    rest = (loop_peeling.peel_first_iteration if is_front else loop_peeling.peel_last_iteration)(rw, loop)
    if rest is None:
        raise create_silenceable_error(
            peel, f"failed to peel the {'first' if is_front else 'last'} iteration"
        )
    return [rest.op, target] if is_front else [target, rest.op]


@register_for_each_target(ops.PIPELINE)
def pipeline_loop(
    pipeline: ops.Pipeline, target: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    loop = require_op_kind(pipeline, target, scf.FOR)
    stages = loop_pipelining.schedule_loop(
        loop, pipeline.iteration_interval.value, pipeline.read_latency.value
    )
    return [loop_pipelining.pipeline_loop(rw, loop, stages).op]


@register_for_each_target(ops.PROMOTE_IF_ONE_ITERATION)
def promote_loop(
    promote: ops.Promote, target: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    _require_loop(promote, target)
    if target.name == "affine.for":
        loop_utils.promote_if_single_iteration(rw, affine.FOR.get_view(target))
    else:
        loop_unroll.promote_if_single_iteration(rw, target)
    return []


def _require_success(transform_op: View, target: Operation, action: str, run: Callable[[], bool]) -> None:
    """Call `run` if `target` is an `scf.for` or `affine.for`, and raise an error unless it returns True."""
    if target.name not in ("scf.for", "affine.for"):
        raise create_silenceable_error(transform_op, f"failed to {action}, incorrect type of payload")
    if not run():
        raise create_silenceable_error(transform_op, f"failed to {action}")


@register_for_each_target(ops.UNROLL)
def unroll_loop(unroll: ops.Unroll, target: Operation, state: TransformState, rw: Rewriter) -> TargetResults:
    def run() -> bool:
        if (loop := scf.FOR.match(target)) is not None:
            return loop_unroll.unroll_by_factor(rw, loop, unroll.factor.value)
        affine_loop = affine.FOR.get_view(target)
        if unroll.factor.value == 1 or affine_loop.body.first is affine_loop.body.last:
            loop_utils.promote_if_single_iteration(rw, affine_loop)
            return True
        return affine_unroll.unroll_by_factor(rw, affine_loop, unroll.factor.value)

    _require_success(unroll, target, "unroll", run)
    return []


@register_for_each_target(ops.UNROLL_AND_JAM)
def unroll_and_jam_loop(
    unroll: ops.Unroll, target: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    def run() -> bool:
        factor, body = unroll.factor.value, target.regions[0].entry
        if factor == 1 or body.first is body.last:
            return True
        if (loop := scf.FOR.match(target)) is not None:
            return loop_unroll.unroll_and_jam(rw, loop, factor)
        return unroll_and_jam.unroll_and_jam(rw, affine.FOR.get_view(target), factor)

    _require_success(unroll, target, "unroll and jam", run)
    return []


@register_for_each_target(ops.COALESCE)
def coalesce_nest(
    coalesce: views.Replacing, target: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    if target.name not in ("scf.for", "affine.for") or not coalescing.coalesce_perfect_nest(rw, target):
        raise create_silenceable_error(coalesce, "failed to coalesce")
    return [target]


@register_transform(ops.FUSE_SIBLING)
def fuse_siblings(fuse: ops.FuseSibling, state: TransformState, rw: Rewriter) -> TransformResults:
    targets, sources = state[fuse.target], state[fuse.source]
    if len(targets) != 1 or len(sources) != 1:
        raise create_definite_error(
            fuse,
            f"requires exactly one target handle (got {len(targets)}) and exactly one source handle "
            f"(got {len(sources)})",
        )
    if (conflict := sibling_fusion.find_sibling_conflict(targets[0], sources[0])) is not None:
        raise SilenceableError(Diagnostic("error", conflict[0].loc, conflict[1]))
    try:
        return [[sibling_fusion.fuse_siblings(rw, targets[0], sources[0])]]
    except MatchFailure as reason:
        error = SilenceableError(Diagnostic("error", targets[0].loc, "operations cannot be fused"))
        rw.explain(targets[0], f"loops not fused: {reason}")
        raise error from None


@register_for_each_target(ops.TAKE_ASSUMED_BRANCH)
def take_branch(
    take: ops.TakeAssumedBranch, target: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    branch = require_op_kind(take, target, scf.IF)
    block = branch.then_block if take.take_else_branch is None else branch.else_block
    if block is None:
        raise create_definite_error(take, "requires an scf.if op with a single-block `else` region")
    replace_by_body(rw, branch, block)
    return []


@register_for_each_target(ops.APPLY_LICM)
def hoist_invariants(
    apply: views.Cleanup, target: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    require_outside_script(apply, target)
    licm.hoist_from_loop(rw, _require_loop(apply, target))
    return []


@register_for_each_target(ops.HOIST_SUBSETS)
def hoist_subsets(
    hoist: views.Cleanup, target: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    subset_hoisting.hoist_subsets_from_loop(rw, _require_loop(hoist, target))
    return []
