"""The dialect conversion driver: legalize each op once, by folding it or by applying a pattern.

There is no rollback. The ops that a pattern creates or modifies are legalized at once, and if one of them
stays illegal the conversion fails, leaving the IR partly converted.
"""

from collections.abc import Callable, Sequence
from typing import Any, Final

from pyopt.ir.base import Type
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.traits import Trait
from pyopt.ir.types import quote_types
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.conversion_immediate import ImmediateConversionRewriter
from pyopt.rewrite.conversion_mapping import Materialization
from pyopt.rewrite.conversion_patterns import AnyPatternSet, ConversionPattern, ConversionPatternSet
from pyopt.rewrite.conversion_rewriter import ConversionRewriter
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.cycles import can_contain_cycle, find_cycle_dependent_ops
from pyopt.rewrite.folding import apply_folds, materialize_fold_results
from pyopt.rewrite.patterns import FOLDS, IN_PLACE, Folded, Pattern
from pyopt.rewrite.rewriter import Rewriter
from pyopt.rewrite.type_converter import TypeConverter
from pyopt.rewrite.unrealized_casts import reconcile_unrealized_casts

_MAX_PATTERN_DEPTH: Final = 256  # nested legalizations; stops patterns that recreate their own root


def apply_partial_conversion(
    rw: Rewriter,
    root: Operation,
    target: ConversionTarget,
    *patterns: AnyPatternSet,
    converter: TypeConverter | None = None,
    defer_replacements: bool = True,
) -> None:
    """Legalize the ops in `root`. Raise DiagnosticError if an op that is explicitly illegal remains.

    Without `defer_replacements`, a pattern sees the replacements that earlier patterns made.
    """
    _Driver(rw, target, patterns, converter, False, defer_replacements).convert(root)


def apply_full_conversion(
    rw: Rewriter,
    root: Operation,
    target: ConversionTarget,
    *patterns: AnyPatternSet,
    converter: TypeConverter | None = None,
) -> None:
    """Legalize `root` and the ops in it. Raise DiagnosticError if an op that is not legal remains."""
    _Driver(rw, target, patterns, converter, True, True).convert(root)


class _Rules:
    """The folds of one kind of op, and its patterns by descending benefit."""

    __slots__ = ("folds", "patterns")

    def __init__(self, kind: OpDef[View], pattern_sets: Sequence[AnyPatternSet]) -> None:
        self.folds: list[Callable[[Any], Folded]] = FOLDS.get_for_kind(kind)
        patterns: list[ConversionPattern | Pattern] = []
        for pattern_set in pattern_sets:
            if isinstance(pattern_set, ConversionPatternSet):
                patterns.extend(pattern_set.by_name.get(kind.name, []))
            else:
                patterns.extend(pattern_set.get_for_kind(kind))
        self.patterns = sorted(patterns, key=lambda pattern: -pattern.benefit)


class _Driver:
    def __init__(
        self,
        outer: Rewriter,
        target: ConversionTarget,
        pattern_sets: Sequence[AnyPatternSet],
        converter: TypeConverter | None,
        is_full: bool,
        defer_replacements: bool,
    ) -> None:
        self.outer = outer
        converter = converter or TypeConverter()
        self.defer_replacements = defer_replacements
        self.rw: ConversionRewriter = (
            ConversionRewriter(outer, converter)
            if defer_replacements
            else ImmediateConversionRewriter(outer, converter)
        )
        self.target = target
        self.pattern_sets = pattern_sets
        self.is_full = is_full
        self.rules: dict[OpDef[View], _Rules] = {}
        self.cyclic_ops: set[Operation] = set()  # exempt from folds
        self.active: list[
            tuple[Operation, object]
        ] = []  # the root and pattern of each enclosing legalization

    def convert(self, root: Operation) -> None:
        if can_contain_cycle(root):
            self.cyclic_ops = find_cycle_dependent_ops(root.walk())
        ops: list[Operation] = []
        self._collect_ops(root, ops)
        for op in ops:
            if not self._legalize(op) and self._is_required(op):
                raise self._create_error(op)
        rw, outer = self.rw, self.outer
        rw.commit(outer)
        materializations = rw.mapping.materializations
        live = set(reconcile_unrealized_casts(outer, [entry.cast for entry in materializations]))
        with outer.guard_insertion_point():
            for entry in materializations:
                if entry.cast in live:
                    _resolve_materialization(outer, rw.converter, entry)

    def _collect_ops(self, op: Operation, ops: list[Operation]) -> None:
        """Append `op` and its nested ops in pre-order. Unreachable blocks are not converted."""
        ops.append(op)
        if op.regions:
            for region in op.regions:
                for block in _get_depth_first_blocks(region):
                    nested = block.first
                    while nested is not None:
                        self._collect_ops(nested, ops)
                        nested = nested.next

    def _is_required(self, op: Operation) -> bool:
        """Return whether failing to legalize `op` fails the conversion."""
        return self.is_full or self.target.get_legality(op) is False

    def _create_error(self, op: Operation) -> DiagnosticError:
        suffix = "" if self.is_full else " that was explicitly marked illegal"
        return op.create_error(f"failed to legalize operation '{op.name}'{suffix}")

    def _legalize(self, op: Operation) -> bool:
        """Return whether `op` is now legal or replaced."""
        if op in self.rw.erased_ops or self.target.get_legality(op):
            return True
        rules = self.rules.get(op.kind)
        if rules is None:
            rules = self.rules[op.kind] = _Rules(op.kind, self.pattern_sets)
        is_foldable = not op.kind.traits & Trait.CONSTANT and not (self.cyclic_ops and op in self.cyclic_ops)
        if is_foldable and self._legalize_with_fold(op, rules):
            return True
        if len(self.active) < _MAX_PATTERN_DEPTH:
            for pattern in rules.patterns:
                if (op, pattern) not in self.active and self._apply_pattern(op, pattern):
                    return self._legalize_new_ops(op, pattern, self.rw.modified_ops + self.rw.created_ops)
        return False

    def _legalize_with_fold(self, op: Operation, rules: _Rules) -> bool:
        rw = self.rw
        folded = apply_folds(op, rules.folds)
        if folded is IN_PLACE:
            while folded is IN_PLACE:
                folded = apply_folds(op, rules.folds)
            rw.notify_modified(op)
            if folded is None:
                return self.target.get_legality(op) is True
        if folded is None:
            return False
        rw.move_to(op)
        constants: list[Operation] = []
        rw.created_ops = constants
        values = materialize_fold_results(rw, op, folded)
        if values is None:
            return False
        position = len(rw.pending_replacements)
        rw.created_ops = []
        if not self.defer_replacements:
            rw.replace(op, values)
            return self._legalize_new_ops(op, rules, constants)
        if not all(self._legalize(constant) for constant in constants):
            for constant in constants:
                if constant not in rw.erased_ops:
                    rw.erase_unchecked(constant)
            return False
        rw.replace(op, values)
        # The order of replacements determines the order of casts: `op` precedes its constants.
        rw.pending_replacements.insert(position, rw.pending_replacements.pop())
        return True

    def _apply_pattern(self, op: Operation, pattern: ConversionPattern | Pattern) -> bool:
        rw = self.rw
        rw.move_to(op)
        rw.created_ops, rw.modified_ops = [], []
        replacement_count, cast_count = len(rw.pending_replacements), len(rw.mapping.materializations)
        if isinstance(pattern, ConversionPattern):
            if pattern.apply(op, rw):
                return True
        elif pattern.rewrite(op.kind.get_view(op), rw):
            return True
        if len(rw.pending_replacements) != replacement_count:
            raise ValueError(f"pattern '{pattern.name}' on '{op.name}' replaced an op but returned False")
        for created in reversed(rw.created_ops):
            rw.erase_unchecked(created)
        rw.mapping.discard_materializations(cast_count)
        return False

    def _legalize_new_ops(self, root: Operation, pattern: object, ops: list[Operation]) -> bool:
        """Legalize the `ops` that `pattern` modified or created. Return whether `root` is now legal."""
        rw = self.rw
        self.active.append((root, pattern))
        for op in ops:
            if op.parent is not None and not self._legalize(op) and self._is_required(op):
                original = self.active[0][0]
                raise self._create_error(original if self._is_required(original) else op)
        self.active.pop()
        return root in rw.erased_ops or self.target.get_legality(root) is True


def _get_depth_first_blocks(region: Region) -> list[Block]:
    """Return the reachable blocks of `region` in depth-first pre-order."""
    if len(region.blocks) < 2:
        return region.blocks
    visited: dict[Block, None] = {}
    stack = [region.entry]
    while stack:
        block = stack.pop()
        if block not in visited:
            visited[block] = None
            stack.extend(reversed(block.successors))
    return list(visited)


def _resolve_materialization(rw: Rewriter, converter: TypeConverter, entry: Materialization) -> None:
    """Replace the live cast of `entry` with what a materialization of `converter` builds."""
    cast = entry.cast
    rw.move_to(cast)
    values = _call_materializations(rw, converter, cast, entry.original_type)
    if values is not None:
        rw.replace(cast, values)
    elif not converter.allow_unrealized_casts:
        inputs, outputs = quote_types(cast.operand_types), quote_types(cast.result_types)
        error = cast.create_error(
            f"failed to legalize unresolved materialization from ({inputs}) to ({outputs}) "
            "that remained live after conversion"
        )
        user = next(user for result in cast.results for user in result.users())
        raise error.attach_note(f"see existing live user here: {user.format_generic()}", user.loc)


def _call_materializations(
    rw: Rewriter, converter: TypeConverter, cast: Operation, original_type: Type | None
) -> Sequence[Value] | None:
    if original_type is None:
        for build_source in converter.source_materializations:
            if (value := build_source(rw, cast.result.type, list(cast.operands))) is not None:
                return [value]
        return None
    for build_target in converter.target_materializations:
        if (values := build_target(rw, cast.result_types, list(cast.operands), original_type)) is not None:
            return values
    return None
