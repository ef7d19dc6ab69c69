"""Wrappers that check the contract of folds and patterns. For tests: each call walks its entire function.

One that fails to match must leave the IR unchanged. A pattern that applies must change the IR, notify the
rewriter, and leave the IR valid. A fold must create no op, and must give each result a value of its type.
"""

from collections.abc import Callable, Sequence
from typing import Any

from pyopt.ir.base import Attribute
from pyopt.ir.checksum import compute_checksum
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value
from pyopt.ir.verifier import verify
from pyopt.rewrite.patterns import Folded, InPlace, Pattern
from pyopt.rewrite.rewriter import Rewriter


class RewriteContractError(Exception):
    """A bug in a fold or a pattern."""


def _require_contract(holds: bool, rule: str, op: Operation, error_message: str) -> None:
    if not holds:
        raise RewriteContractError(f"{rule} on '{op.name}' {error_message}")


def _get_isolated_scope(op: Operation) -> Operation:
    return op.get_parent_with_trait(Trait.ISOLATED) or op


def wrap_checked_pattern(pattern: Pattern) -> Pattern:
    def check_pattern(view: Any, rw: Rewriter) -> bool:
        op: Operation = view.op
        scope, changed_earlier = _get_isolated_scope(op), rw.changed
        before = compute_checksum(scope)
        rw.changed = False
        applied = pattern.rewrite(view, rw)
        announced = rw.changed
        rw.changed = announced or changed_earlier
        changed = compute_checksum(scope) != before
        _require_contract(applied or not changed, pattern.name, op, "declined, but changed the IR")
        _require_contract(changed or not applied, pattern.name, op, "applied, but changed nothing")
        _require_contract(announced or not applied, pattern.name, op, "changed the IR without the rewriter")
        try:
            if applied:
                verify(scope)
        except DiagnosticError as error:
            _require_contract(False, pattern.name, op, f"left invalid IR: {error}")
        return applied

    return Pattern(pattern.name, check_pattern, pattern.benefit)


def wrap_checked_fold(fold: Callable[[Any], Folded]) -> Callable[[Any], Folded]:
    def check_fold(view: Any) -> Folded:
        op: Operation = view.op
        scope, name = _get_isolated_scope(op), fold.__name__
        before, ops = compute_checksum(scope), set(scope.walk())
        folded = fold(view)
        changed = compute_checksum(scope) != before
        _require_contract(ops.issuperset(scope.walk()), name, op, "created an op")
        if folded is None:
            _require_contract(not changed, name, op, "declined, but changed the IR")
        elif isinstance(folded, InPlace):
            _require_contract(changed, name, op, "applied, but changed nothing")
        else:
            fold_results: Sequence[Value | Attribute] = (
                [folded] if isinstance(folded, (Value, Attribute)) else folded
            )
            _require_contract(
                len(fold_results) == len(op.results), name, op, "gave the wrong number of results"
            )
            for index, fold_result in enumerate(fold_results):
                fits = not isinstance(fold_result, Value) or fold_result.type is op.results[index].type
                _require_contract(fits, name, op, "gave a value of another type")
        return folded

    return check_fold
