"""Folding one op: its own folds, those that its traits imply, and making ops of the constants that result."""

from collections.abc import Callable, Sequence
from typing import Any

from pyopt.ir.base import Attribute
from pyopt.ir.operation import Operation
from pyopt.ir.registry import DIALECTS
from pyopt.ir.traits import Trait
from pyopt.ir.values import Result, Value
from pyopt.rewrite.patterns import FOLDS, IN_PLACE, Folded, InPlace
from pyopt.rewrite.rewriter import Rewriter


def _move_constants_right(op: Operation) -> bool:
    seen_constant = False
    for operand in op.operands:
        if isinstance(operand, Result) and operand.op.kind.traits & Trait.CONSTANT:
            seen_constant = True
        elif seen_constant:
            constants = [value for value in op.operands if value.constant is not None]
            op.set_operands([value for value in op.operands if value.constant is None] + constants)
            return True
    return False


def _fold_traits(op: Operation) -> Folded:
    traits = op.kind.traits
    if traits & Trait.COMMUTATIVE and _move_constants_right(op):
        return IN_PLACE
    if traits & Trait.IDEMPOTENT:
        first = op.operands[0]
        if len(op.operands) > 1:
            return first if first is op.operands[1] else None
        if isinstance(first, Result) and first.op.kind is op.kind:
            return first
    return None


def apply_folds(op: Operation, folds: list[Callable[[Any], Folded]]) -> Folded:
    """Fold `op` as `fold_op` does, given its `folds`."""
    folded: Folded = None
    if folds:
        view = op.kind.get_view(op)
        for attempt in folds:
            folded = attempt(view)
            if folded is not None:
                break
    if folded is None or folded is IN_PLACE:
        by_trait = _fold_traits(op)
        if by_trait is not None:
            folded = by_trait
    if isinstance(folded, Result) and folded.op is op:  # an op in a graph region may be its own operand
        return None
    return folded


def fold_op(op: Operation) -> Folded:
    """Return what `op` folds to. It may change in place, but no op is created and no listener is notified."""
    return apply_folds(op, FOLDS.get_for_kind(op.kind))


def materialize_fold_results(rw: Rewriter, op: Operation, folded: Folded) -> list[Value] | None:
    """Return a value for each result of a folded op, inserting constants; None if its dialect has no such
    constant.
    """
    if folded is None or isinstance(folded, InPlace):
        return None
    if isinstance(folded, Value):
        return [folded]
    fold_results: Sequence[Value | Attribute] = [folded] if isinstance(folded, Attribute) else folded
    make_constant = DIALECTS[op.kind.dialect].constant
    values: list[Value] = []
    constants: list[Operation] = []
    for fold_result in fold_results:
        if isinstance(fold_result, Value):
            values.append(fold_result)
            continue
        type = (op.results[len(values)] if values else op.result).type
        constant = None if make_constant is None else make_constant(fold_result, type, op.loc)
        if constant is None:
            return None
        constants.append(constant)
        values.append(constant.result)
    for created in constants:
        rw.insert(created)
    return values


def try_fold(rw: Rewriter, op: Operation) -> list[Value] | None:
    """Fold `op` to a fixed point. Return the values that replace its results, or None if it remains."""
    folded = fold_op(op)
    while folded is IN_PLACE:
        folded = fold_op(op)
    return materialize_fold_results(rw, op, folded)


def fold_new_value(rw: Rewriter, value: Value) -> Value:
    """Fold the op that was just built to define `value`, and return the replacement or `value`."""
    if not isinstance(value, Result) or value.op.is_used:
        return value
    values = try_fold(rw, value.op)
    if values is None:
        return value
    rw.erase(value.op)
    return values[value.index]
