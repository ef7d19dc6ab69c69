"""Verifiers for the transform ops that run regions, matchers or actions."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.transform import views
from pyopt.dialects.transform.types import OPS, get_payload_kind
from pyopt.dialects.transform.verify import find_consuming_uses, verify_all_annotated
from pyopt.dialects.transform.views import CONSUMED, READONLY, NamedSequence
from pyopt.ir.attributes import SymbolRefAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value

_POSSIBLE_TOP_LEVEL_VIEWS: Final = frozenset([views.Sequence, views.Alternatives])


def find_sequence(user: Operation, symbol: Attribute, tables: SymbolTableCollection) -> NamedSequence | None:
    """Return the named sequence that `symbol` refers to from `user`, or None."""
    return NamedSequence.match(tables.lookup(user, symbol)) if isinstance(symbol, SymbolRefAttr) else None


def _verify_possible_top_level(op: Operation) -> None:
    """Verify the entry block of an op that takes the payload root if it has no operands."""
    if not op.regions:
        raise op.error("expects at least one region")
    arguments = op.regions[0].entry.args
    if not arguments:
        raise op.error("expects the entry block to have at least one argument")
    if get_payload_kind(arguments[0].type) != OPS:
        raise op.error(
            "expects the first entry block argument to be of type implementing TransformHandleTypeInterface"
        )
    if op.operands and op.operands[0].type is not arguments[0].type:
        raise op.error("expects the type of the block argument to match the type of the operand")
    for argument in arguments[1:]:
        if not get_payload_kind(argument.type):
            raise op.error(
                "expects trailing entry block arguments to be of type implementing "
                "TransformHandleTypeInterface, TransformValueHandleTypeInterface or "
                "TransformParamTypeInterface"
            ).attach_note(f"argument #{argument.index} does not")
    parent = op.parent_op
    while parent is not None and parent.kind.view_class not in _POSSIBLE_TOP_LEVEL_VIEWS:
        parent = parent.parent_op
    if parent is not None and len(op.operands) != len(arguments):
        error = op.error("expects operands to be provided for a nested op")
        raise error.attach_note("nested in another possible top-level op", parent.loc)


def _verify_single_consumer(
    handle: Value, owner: Operation, description: str, tables: SymbolTableCollection
) -> None:
    uses = find_consuming_uses(handle, tables)
    if len(uses) > 1:
        error = owner.error(f"{description} has more than one potential consumer")
        for use in uses[:2]:
            error.attach_note(f"used here as operand #{use.index}", use.owner.loc)
        raise error


def _get_terminator(op: Operation, region_index: int = 0) -> Operation:
    last = op.regions[region_index].entry.last
    if last is None or not last.kind.traits & (Trait.TERMINATOR | Trait.UNREGISTERED):
        raise op.error("expects to have a terminator in the body")
    return last


def verify_sequence(sequence: views.Sequence) -> None:
    op, tables = sequence.op, SymbolTableCollection()
    _verify_possible_top_level(op)
    if sequence.root is None and sequence.extra_bindings:
        raise op.error("does not expect extra operands when used as top-level")
    body = sequence.body.entry
    for argument in body.args:
        _verify_single_consumer(argument, op, f"block argument #{argument.index}", tables)
    for child in body.list_ops():
        is_transform = child.kind.dialect == "transform" and views.Descriptor.match(child) is None
        if not is_transform and child is not body.last:
            error = op.error("expected children ops to implement TransformOpInterface")
            raise error.attach_note("op without interface", child.loc)
        for result in child.results:
            _verify_single_consumer(result, child, f"result #{result.index}", tables)
    terminator = _get_terminator(op)
    if terminator.operand_types != op.result_types:
        error = op.error("expects the types of the terminator operands to match the types of the result")
        raise error.attach_note("terminator", terminator.loc)


def verify_alternatives(alternatives: views.Alternatives) -> None:
    op = alternatives.op
    _verify_possible_top_level(op)
    for index in range(len(op.regions)):
        terminator = _get_terminator(op, index)
        if terminator.operand_types != op.result_types:
            error = op.error("expects terminator operands to have the same type as results of the operation")
            raise error.attach_note("terminator", terminator.loc)


def _find_kind_mismatch(lhs: Sequence[Type], rhs: Sequence[Type]) -> int | None:
    """Return the first index at which the types of `lhs` and `rhs` hold different kinds of payload."""
    pairs = enumerate(zip(lhs, rhs, strict=False))
    return next((index for index, (x, y) in pairs if get_payload_kind(x) != get_payload_kind(y)), None)


def verify_foreach(foreach: views.Foreach) -> None:
    op, argument_types = foreach.op, foreach.body.entry.arg_types
    if any(
        operand is not argument for operand, argument in zip(op.operand_types, argument_types, strict=False)
    ):
        raise op.error(
            "expects co-indexed targets and the body's block arguments to have the same op/value/param type"
        )
    if len(op.operands) != len(argument_types):
        raise op.error("expects the same number of targets as the body has block arguments")
    yielded_types = _get_terminator(op).operand_types
    if len(yielded_types) != len(op.results):
        raise op.error("expects the same number of results as the yield terminator has operands")
    if yielded_types != op.result_types:
        raise op.error("expects co-indexed results and yield operands to have the same op/value/param type")


def verify_foreach_match(foreach: views.ForeachMatch) -> None:
    if len(foreach.matchers.items) != len(foreach.actions.items):
        raise foreach.error("expected the same number of matchers and actions")
    if not foreach.matchers.items:
        raise foreach.error("expected at least one match/action pair")


def _attach_declaration(error: DiagnosticError, sequence: NamedSequence) -> DiagnosticError:
    return error.attach_note("symbol declaration", sequence.op.loc)


def verify_match_action_pairs(foreach: views.ForeachMatch, tables: SymbolTableCollection) -> None:
    op = foreach.op
    for matcher_name, action_name in zip(foreach.matchers.items, foreach.actions.items, strict=True):
        matcher, action = find_sequence(op, matcher_name, tables), find_sequence(op, action_name, tables)
        if matcher is None:
            raise op.create_error(f"unresolved matcher symbol {matcher_name}")
        if action is None:
            raise op.create_error(f"unresolved action symbol {action_name}")
        verify_all_annotated(matcher)
        verify_all_annotated(action)
        _verify_matcher_arguments(op, matcher, matcher_name)
        matched, expected = matcher.type.results, action.type.inputs
        if len(matched) != len(expected):
            raise op.create_error(
                "mismatching number of matcher results and action arguments between "
                f"{matcher_name} ({len(matched)}) and {action_name} ({len(expected)})"
            )
        if (index := _find_kind_mismatch(matched, expected)) is not None:
            raise op.create_error(
                f"mismatching type interfaces for matcher result and action argument #{index}"
                f"of matcher {matcher_name} and action {action_name}"
            )
        _verify_action_results(op, action, action_name)


def _verify_matcher_arguments(op: Operation, matcher: NamedSequence, name: Attribute) -> None:
    inputs = matcher.type.inputs
    if len(op.operands) != len(inputs):
        message = (
            f"the number of operands ({len(op.operands)}) doesn't match the number of matcher arguments "
            f"({len(inputs)}) for {name}"
        )
        raise _attach_declaration(op.create_error(message), matcher)
    for index, operand in enumerate(op.operands):
        if matcher.has_argument_annotation(index, CONSUMED):
            error = op.error(f"does not expect matcher symbol to consume its operand #{index}")
            raise _attach_declaration(error, matcher)
        if get_payload_kind(operand.type) != get_payload_kind(inputs[index]):
            message = (
                f"mismatching type interfaces for operand and matcher argument #{index} of matcher {name}"
            )
            raise _attach_declaration(op.create_error(message), matcher)


def _verify_action_results(op: Operation, action: NamedSequence, name: Attribute) -> None:
    results, forwarded = action.type.results, op.result_types[1:]
    if len(results) != len(forwarded):
        message = (
            f"the number of action results ({len(results)}) for {name} doesn't match the number of "
            f"extra op results ({len(forwarded)})"
        )
        raise _attach_declaration(op.create_error(message), action)
    if (index := _find_kind_mismatch(results, forwarded)) is not None:
        message = f"mismatching type interfaces for action result #{index} of action {name} and op result"
        raise _attach_declaration(op.create_error(message), action)


def verify_collect_matching(collect: views.CollectMatching, tables: SymbolTableCollection) -> None:
    op = collect.op
    matcher = find_sequence(op, collect.matcher, tables)
    if matcher is None:
        raise op.create_error(f"unresolved matcher symbol {collect.matcher}")
    inputs, results = matcher.type.inputs, matcher.type.results
    if len(inputs) != 1 or get_payload_kind(inputs[0]) != OPS:
        raise op.create_error("expected the matcher to take one operation handle argument")
    if not matcher.has_argument_annotation(0, READONLY):
        raise op.create_error("expected the matcher argument to be marked readonly")
    if len(results) != len(op.results):
        raise op.create_error(
            f"expected the matcher to yield as many values as op has results ({len(op.results)}), "
            f"got {len(results)}"
        )
    if (index := _find_kind_mismatch(results, op.result_types)) is not None:
        raise op.create_error(f"mismatching type interfaces for matcher result and op result #{index}")
