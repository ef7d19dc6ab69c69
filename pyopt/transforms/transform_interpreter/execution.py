"""Applying one transform op, or the ops of a block in order."""

from collections.abc import Callable

from pyopt.dialects.transform import views
from pyopt.dialects.transform.verify import get_consumed_operand_indices
from pyopt.ir.diagnostics import Diagnostic, create_error_at
from pyopt.ir.operation import Block, Operation
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.transform_interpreter.errors import SilenceableError
from pyopt.transforms.transform_interpreter.handles import TransformState
from pyopt.transforms.transform_interpreter.registry import TransformResults, get_implementation
from pyopt.transforms.transform_interpreter.tracking import TrackingRewriter

type FailureHandler = Callable[[Operation, SilenceableError], None]


def apply_transform(op: Operation, state: TransformState, rw: Rewriter) -> None:
    """Apply the transform op `op`, and bind its results."""
    assert isinstance(rw, TrackingRewriter)
    run = get_implementation(op)
    state.prepare_operands(op)
    consumed_positions = get_consumed_operand_indices(op, state.tables)
    if consumed_positions and views.AllowsRepeatedPayload.match(op) is None:
        for position in consumed_positions:
            _require_unique_payload(op, position, state)
    for position in consumed_positions:
        state.consume(op, position)
    try:
        for result, payload in zip(op.results, run(op.kind.get_view(op), state, rw), strict=True):
            state.bind(result, payload)
    finally:
        if rw.replacements:
            rw.update_handles(op)


def _require_unique_payload(op: Operation, position: int, state: TransformState) -> None:
    visited = set()
    for entity in state.get_payload(op.operands[position]):
        if isinstance(entity, Operation) and entity in visited:
            message = (
                f"a handle passed as operand #{position} and consumed by this operation points to a "
                "payload entity more than once"
            )
            error = SilenceableError(Diagnostic("error", op.loc, message))
            raise error.attach_note("repeated target op", entity.loc)
        visited.add(entity)


def run_block(
    block: Block,
    arguments: TransformResults,
    state: TransformState,
    rw: Rewriter,
    on_failure: FailureHandler | None = None,
    is_matcher: bool = False,
) -> TransformResults:
    """Run the ops of `block`, and return the payload of the handles that it yields.

    A silenceable error propagates unless there is an `on_failure` handler. `is_matcher` admits only matchers.
    """
    *transform_ops, terminator = block.list_ops()
    try:
        for argument, payload in zip(block.args, arguments, strict=True):
            state.bind(argument, payload)
        for op in transform_ops:
            if is_matcher and views.Matcher.match(op) is None:
                message = "expected operations in the match part to implement MatchOpInterface"
                raise create_error_at(op.loc, message)
            try:
                apply_transform(op, state, rw)
            except SilenceableError as failure:
                if on_failure is None:
                    raise
                on_failure(op, failure)
        state.prepare_operands(terminator)
        return [state.get_payload(handle) for handle in terminator.operands]
    finally:
        for handle in block.arg_values + [result for op in transform_ops for result in op.result_values]:
            state.release(handle)


def get_failure_handler(mode: int, rw: Rewriter) -> FailureHandler | None:
    """Return the handler for `mode`, the value of a `failures(...)` clause."""
    if mode == views.FAILURE_MODES.cases["propagate"]:
        return None
    return lambda op, failure: rw.explain(op, f"suppressed: {failure.diagnostics[0].message}")
