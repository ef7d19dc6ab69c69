"""Utilities for transform ops that apply to each payload op of their first operand."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from pyopt.dialects.transform.verify import get_consumed_operand_indices
from pyopt.ir.base import Attribute
from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.transform_interpreter.errors import (
    SilenceableError,
    create_default_error,
    create_definite_error,
    create_silenceable_error,
)
from pyopt.transforms.transform_interpreter.handles import TransformState
from pyopt.transforms.transform_interpreter.registry import TransformResults, register_transform

type TargetResults = Sequence[Operation | Value | Attribute | None]
"""What one target adds to each result of a transform op; None adds nothing."""

type TargetImplementation[V] = Callable[[V, Operation, TransformState, Rewriter], TargetResults]


def get_targets(transform_op: View, state: TransformState) -> list[Operation]:
    """Return the payload of the first operand. If that is consumed, no op may follow one of its ancestors."""
    targets = state[transform_op.op.operands[0]]
    if len(targets) > 1 and 0 in get_consumed_operand_indices(transform_op.op, state.tables):
        visited: set[Operation] = set()
        for op in targets:
            ancestor = op.parent_op
            while ancestor is not None and ancestor not in visited:
                ancestor = ancestor.parent_op
            if ancestor is not None:
                error = create_definite_error(
                    transform_op,
                    "transform operation consumes a handle pointing to an ancestor payload operation "
                    "before its descendant",
                ).attach_note(
                    "the ancestor is likely erased or rewritten before the descendant is accessed, "
                    "leading to undefined behavior"
                )
                error.attach_note("ancestor payload op", ancestor.loc)
                raise error.attach_note("descendant payload op", op.loc)
            visited.add(op)
    return targets


def apply_to_each(
    transform_op: View, state: TransformState, apply: Callable[[Operation], TargetResults]
) -> TransformResults:
    """Call `apply` on each target that still exists. A silenceable error on one does not stop the others."""
    payloads: list[list[Any]] = [[] for _ in transform_op.op.results]
    failures: list[Diagnostic] = []
    for target in get_targets(transform_op, state):
        if not state.is_attached(target):
            continue
        try:
            for payload, entity in zip(payloads, apply(target), strict=True):
                if entity is not None:
                    payload.append(entity)
        except SilenceableError as failure:
            failures += failure.diagnostics
    if failures:
        for result, payload in zip(transform_op.op.results, payloads, strict=True):
            state.bind(result, payload)
        raise SilenceableError(*failures)
    return payloads


def register_for_each_target[V: View](
    kind: OpDef[V],
) -> Callable[[TargetImplementation[V]], TargetImplementation[V]]:
    """Register the decorated function, which applies an op of `kind` to one target.

    It starts with the insertion point before the target. A `MatchFailure` becomes the default silenceable
    error, and `--explain` shows its reason.
    """

    def add_implementation(apply: TargetImplementation[V]) -> TargetImplementation[V]:
        def apply_to_targets(transform_op: V, state: TransformState, rw: Rewriter) -> TransformResults:
            def apply_to_target(target: Operation) -> TargetResults:
                rw.move_to(target)
                try:
                    return apply(transform_op, target, state, rw)
                except MatchFailure as reason:
                    rw.explain(target, f"'{kind.name}' does not apply: {reason}")
                    raise create_default_error(transform_op, target) from None

            return apply_to_each(transform_op, state, apply_to_target)

        register_transform(kind)(apply_to_targets)
        return apply

    return add_implementation


@contextmanager
def report_match_failure(
    transform_op: View, target: Operation, rw: Rewriter, message: str, note: str = "target op"
) -> Iterator[None]:
    """Insert before `target`, and turn a `MatchFailure` into the silenceable error `message`."""
    rw.move_to(target)
    try:
        yield
    except MatchFailure as reason:
        rw.explain(target, f"'{transform_op.op.name}' does not apply: {reason}")
        raise create_silenceable_error(transform_op, message, note, target) from None


def require_op_kind[V: View](transform_op: View, target: Operation, kind: OpDef[V] | type[V]) -> V:
    """Return the view of `target`. Raise a silenceable error unless it is of `kind`, an op or view class."""
    view = kind.match(target)
    if view is None:
        raise create_silenceable_error(
            transform_op, "transform applied to the wrong op kind", "when applied to this op", target
        )
    return view


def require_outside_script(transform_op: View, target: Operation) -> None:
    """Raise a definite error if `target` is or contains `transform_op`."""
    if target.contains(transform_op.op):
        raise create_definite_error(
            transform_op,
            "cannot apply transform to itself (or one of its ancestors)",
            "target payload op",
            target,
        )
