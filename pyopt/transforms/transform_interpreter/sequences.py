"""The transform ops that run regions, named sequences, matchers and actions."""

from typing import Any

from pyopt.dialects.transform import ops, views
from pyopt.dialects.transform.verify_sequences import find_sequence
from pyopt.ir.base import Attribute
from pyopt.ir.diagnostics import DiagnosticError, create_error_at
from pyopt.ir.mapping import IRMapping
from pyopt.ir.operation import Block, Operation
from pyopt.ir.traits import Trait
from pyopt.ir.view import View
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.limits import MAX_TRANSFORM_CALL_DEPTH, MAX_TRANSFORM_INCLUDES
from pyopt.transforms.transform_interpreter.errors import (
    SilenceableError,
    create_definite_error,
    create_silenceable_error,
    format_value,
)
from pyopt.transforms.transform_interpreter.execution import get_failure_handler, run_block
from pyopt.transforms.transform_interpreter.handles import TransformState
from pyopt.transforms.transform_interpreter.registry import TransformResults, register_transform


def get_body(sequence: views.NamedSequence, user: Operation) -> Block:
    """Return the body of `sequence`. Raise an error at `user` if it is only declared."""
    if not sequence.body.blocks:
        raise create_error_at(user.loc, "unresolved external named sequence")
    return sequence.body.entry


@register_transform(ops.INCLUDE)
def run_include(include: views.Include, state: TransformState, rw: Rewriter) -> TransformResults:
    state.call_count += 1
    if state.call_count > MAX_TRANSFORM_INCLUDES:
        raise include.error(f"exceeds the limit of {MAX_TRANSFORM_INCLUDES} includes in one script run")
    callee = find_sequence(include.op, include.target, state.tables)
    assert callee is not None
    arguments = [state.get_payload(handle) for handle in include.arguments]
    on_failure = get_failure_handler(include.failure_propagation_mode.value, rw)
    return run_block(get_body(callee, include.op), arguments, state, rw, on_failure)


def check_binding_count(op: Operation, body: Block, extra_count: int) -> None:
    """Raise an error at `op` unless `body` takes a root and `extra_count` further arguments."""
    if len(body.args) != extra_count + 1:
        raise op.create_error(
            f"operation expects {len(body.args) - 1} extra value bindings, but {extra_count} were provided "
            "to the interpreter"
        )


@register_transform(ops.SEQUENCE)
def run_sequence(sequence: views.Sequence, state: TransformState, rw: Rewriter) -> TransformResults:
    arguments: TransformResults = [state.get_payload(handle) for handle in sequence.op.operands]
    arguments = arguments or [[state.root], *state.extra_bindings]
    check_binding_count(sequence.op, sequence.body.entry, len(arguments) - 1)
    on_failure = get_failure_handler(sequence.failure_propagation_mode.value, rw)
    return run_block(sequence.body.entry, arguments, state, rw, on_failure)


@register_transform(ops.FOREACH)
def run_foreach(foreach: views.Foreach, state: TransformState, rw: Rewriter) -> TransformResults:
    payloads = [state.get_payload(handle) for handle in foreach.targets]
    for handle, payload in zip(foreach.targets, payloads, strict=True):
        if len(payload) != len(payloads[0]) and foreach.with_zip_shortest is None:
            raise create_silenceable_error(
                foreach,
                f"prior targets' payload size ({len(payloads[0])}) differs from payload size "
                f"({len(payload)}) of target {format_value(handle)}",
            )
    results: list[list[Any]] = [[] for _ in foreach.results]
    for entities in zip(*payloads, strict=False):
        yielded = run_block(foreach.body.entry, [[entity] for entity in entities], state, rw)
        for result, yielded_payload in zip(results, yielded, strict=True):
            result += yielded_payload
    return results


@register_transform(ops.ALTERNATIVES)
def run_alternatives(
    transform_op: views.Alternatives, state: TransformState, rw: Rewriter
) -> TransformResults:
    scopes = [state.root] if transform_op.scope is None else state[transform_op.scope]
    for scope in scopes:
        if scope.contains(transform_op.op):
            message = "scope must not contain the transforms being applied"
            raise create_definite_error(transform_op, message, "scope", scope)
        if not scope.has_trait(Trait.ISOLATED):
            message = "only isolated-from-above ops can be alternative scopes"
            raise create_definite_error(transform_op, message, "scope", scope)
    for region in transform_op.alternatives:
        check_binding_count(transform_op.op, region.entry, 0)
        backups = [(scope.attrs, [IRMapping().clone_region(r) for r in scope.regions]) for scope in scopes]
        try:
            return run_block(region.entry, [scopes], state, rw)
        except SilenceableError as failure:
            rw.explain(transform_op, f"alternative failed: {failure.diagnostics[0].message}")
        for scope, (attrs, regions) in zip(scopes, backups, strict=True):
            if not state.is_attached(scope):
                message = "cannot undo an alternative that erased its scope"
                raise create_definite_error(transform_op, message, "scope", scope)
            for modified in scope.regions:
                rw.take_region(modified)
            scope.attrs = attrs
            scope.set_regions(regions)
    raise create_silenceable_error(transform_op, "all alternatives failed")


def _resolve_symbol(transform_op: View, symbol: Attribute, state: TransformState) -> views.NamedSequence:
    sequence = find_sequence(transform_op.op, symbol, state.tables)
    if sequence is None or not sequence.body.blocks:
        raise create_definite_error(transform_op, f"unresolved external symbol {symbol}")
    return sequence


def _run_matcher(
    matcher: views.NamedSequence, arguments: TransformResults, state: TransformState, rw: Rewriter
) -> TransformResults | None:
    """Return what `matcher` yields for `arguments`, or None if it does not match."""
    try:
        return run_block(matcher.body.entry, arguments, state, rw, is_matcher=True)
    except SilenceableError:
        return None


@register_transform(ops.COLLECT_MATCHING)
def collect_matches(collect: views.CollectMatching, state: TransformState, rw: Rewriter) -> TransformResults:
    matcher = _resolve_symbol(collect, collect.matcher, state)
    results: list[list[Any]] = [[] for _ in collect.results]
    for root in state[collect.root]:
        for op in root.walk_post_order():
            for index, payload in enumerate(_run_matcher(matcher, [[op]], state, rw) or ()):
                if len(payload) != 1:
                    message = f"result #{index}, associated with {len(payload)} payload objects, expected 1"
                    raise create_silenceable_error(collect, message)
                results[index] += payload
    return results


class _MatchActionRunner:
    """One execution of a `transform.foreach_match`."""

    def __init__(self, foreach: views.ForeachMatch, state: TransformState, rw: Rewriter) -> None:
        self.foreach, self.state, self.rw = foreach, state, rw
        self.pairs = [
            (_resolve_symbol(foreach, matcher, state), _resolve_symbol(foreach, action, state))
            for matcher, action in zip(foreach.matchers.items, foreach.actions.items, strict=True)
        ]
        self.inputs = [state.get_payload(handle) for handle in foreach.forwarded_inputs]
        self.outputs: list[list[Any]] = [[] for _ in foreach.forwarded_outputs]
        self.error: DiagnosticError | None = None

    def visit_op(self, op: Operation) -> None:
        """Run the action of the first matcher that matches `op`."""
        for matcher, action in self.pairs:
            matched = _run_matcher(matcher, [[op], *self.inputs], self.state, self.rw)
            if matched is not None:
                self._run_action(action, matched, op)
                return

    def _run_action(self, action: views.NamedSequence, arguments: TransformResults, op: Operation) -> None:
        def record_failure(_: Operation, failure: SilenceableError) -> None:
            self.error = self.error or create_silenceable_error(self.foreach, "actions failed")
            self.error.attach_note(f"failed action: {failure.diagnostics[0].message}", action.op.loc)
            self.error.attach_note("when applied to this matching payload", op.loc)

        yielded = run_block(action.body.entry, arguments, self.state, self.rw, record_failure)
        for output, payload in zip(self.outputs, yielded, strict=True):
            if len(payload) != 1 and self.foreach.flatten_results is None:
                raise create_definite_error(
                    self.foreach,
                    f"action @{action.name} has results associated with multiple payload entities, "
                    "but flattening was not requested",
                )
            output += payload


@register_transform(ops.FOREACH_MATCH)
def run_foreach_match(foreach: views.ForeachMatch, state: TransformState, rw: Rewriter) -> TransformResults:
    if state.call_depth >= MAX_TRANSFORM_CALL_DEPTH:
        raise foreach.error(f"exceeds the limit of {MAX_TRANSFORM_CALL_DEPTH} nested executions")
    runner, roots = _MatchActionRunner(foreach, state, rw), state[foreach.root]
    state.call_depth += 1
    try:
        for root in roots:
            for op in root.walk_post_order():
                if (op is not root or foreach.restrict_root is not None) and state.is_attached(op):
                    runner.visit_op(op)
    finally:
        state.call_depth -= 1
    results = [roots, *runner.outputs]
    if runner.error is not None:
        for result, payload in zip(foreach.op.results, results, strict=True):
            state.bind(result, payload)
        raise runner.error
    return results
