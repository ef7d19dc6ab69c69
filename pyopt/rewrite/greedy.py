"""The greedy driver: erase, fold and rewrite ops until nothing more applies.

A round hoists the constants, puts every op on the worklist, drains it, and simplifies the regions. Rounds
repeat until one changes nothing. A module of functions is taken a function at a time, and a function that a
round left alone sits out the later ones.
"""

from collections.abc import Callable, Sequence
from typing import Any, Final

from pyopt.interfaces.side_effects import is_trivially_dead
from pyopt.ir.dominance import has_ssa_dominance
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation, Region
from pyopt.ir.traits import Trait
from pyopt.ir.values import Result
from pyopt.ir.view import View
from pyopt.rewrite.constants import ConstantPool
from pyopt.rewrite.cycles import can_contain_cycle, find_cycle_dependent_ops
from pyopt.rewrite.dead_code import erase_dead_code, erase_unreachable_blocks, find_multi_block_regions
from pyopt.rewrite.folding import apply_folds, materialize_fold_results
from pyopt.rewrite.patterns import (
    FOLDS,
    IN_PLACE,
    REPAIRS,
    Folded,
    Pattern,
    PatternSet,
    get_registration_count,
)
from pyopt.rewrite.rewriter import Rewriter
from pyopt.rewrite.worklist import OpListWorklist, Worklist
from pyopt.support.lifetime import register_release_hook

NO_LIMIT: Final = -1

DISABLED: Final = "disabled"
NORMAL: Final = "normal"  # erase unreachable blocks, dead ops and dead block arguments
AGGRESSIVE: Final = "aggressive"  # also merge blocks, and drop redundant block arguments

# The strictness of `apply_op_patterns`: which ops may enter the worklist.
ANY_OP: Final = "any-op"
EXISTING_AND_NEW_OPS: Final = "existing-and-new-ops"
EXISTING_OPS: Final = "existing-ops"


class GreedyConfig:
    """`max_rewrites` limits the patterns applied in one round. `allows` selects patterns by name.

    `fold` enables folds. `hoist_constants` enables the hoisting and CSE of constants.
    `checked` is for tests: see `pyopt.rewrite.checked`. So is `shuffle`, which reorders each round's ops.
    """

    def __init__(
        self,
        *,
        top_down: bool = False,
        region_simplify: str = AGGRESSIVE,
        max_iterations: int = 10,
        max_rewrites: int = NO_LIMIT,
        fold: bool = True,
        hoist_constants: bool = True,
        allows: Callable[[str], bool] | None = None,
        checked: bool = False,
        shuffle: Callable[[list[Operation]], None] | None = None,
    ) -> None:
        self.top_down = top_down
        self.region_simplify = region_simplify
        self.max_iterations = max_iterations
        self.max_rewrites = max_rewrites
        self.fold = fold
        self.hoist_constants = hoist_constants
        self.allows = allows
        self.checked = checked
        self.shuffle = shuffle


class _OpRules:
    """The folds and patterns to try on one kind of op."""

    __slots__ = ("folds", "patterns", "rewrites_symbol")

    def __init__(
        self, kind: OpDef[View], folds: list[Callable[[Any], Folded]], patterns: list[Pattern]
    ) -> None:
        self.folds = folds
        self.patterns = patterns
        self.rewrites_symbol = kind.traits & Trait.SYMBOL != 0 and bool(folds or patterns)


class _RuleCache:
    """The rules of the last pattern set, which a pipeline applies to one function after another."""

    def __init__(self) -> None:
        self.patterns: PatternSet | None = None
        self.registration_count = 0
        self.rules_by_kind: dict[OpDef[View], _OpRules] = {}

    def get_table(self, patterns: PatternSet, config: GreedyConfig) -> dict[OpDef[View], _OpRules]:
        """Return the table in which a driver keeps the rules of `patterns`, as `config` selects them."""
        if config.allows is not None or config.checked:
            return {}
        if patterns is not self.patterns or self.registration_count != get_registration_count():
            self.patterns, self.registration_count = patterns, get_registration_count()
            self.rules_by_kind = {}
        return self.rules_by_kind

    def clear(self) -> None:
        self.patterns, self.rules_by_kind = None, {}


_RULE_CACHE: Final = _RuleCache()
register_release_hook(_RULE_CACHE.clear)


class _Driver:
    __slots__ = (
        "budget",
        "config",
        "cyclic_ops",
        "explaining",
        "patterns",
        "rules_by_kind",
        "region",
        "rw",
        "converged",
        "worklist",
    )

    def __init__(self, rw: Rewriter, region: Region, patterns: PatternSet, config: GreedyConfig) -> None:
        self.rw = rw
        self.region = region
        self.patterns = patterns
        self.config = config
        self.explaining = rw.explaining
        self.rules_by_kind = _RULE_CACHE.get_table(patterns, config)
        self.worklist = Worklist(region)
        self.budget = 0  # of patterns for this round; counting down from NO_LIMIT never reaches zero
        self.cyclic_ops: set[Operation] = set()  # exempt from folds and patterns
        self.converged: set[Region] = set()

    def _get_rules(self, kind: OpDef[View]) -> _OpRules:
        rules = self.rules_by_kind.get(kind)
        if rules is None:
            rules = self.rules_by_kind[kind] = self._collect_rules(kind)
        if rules.rewrites_symbol:
            self.worklist.visits_symbols = True
        return rules

    def _collect_rules(self, kind: OpDef[View]) -> _OpRules:
        if self.patterns.load(kind.dialect):  # a dialect may have patterns for the ops of others
            self.rules_by_kind.clear()
        allows = self.config.allows
        patterns = [p for p in self.patterns.get_for_kind(kind) if allows is None or allows(p.name)]
        patterns += REPAIRS.get_for_kind(kind)
        folds = FOLDS.get_for_kind(kind)
        if self.config.checked:
            from pyopt.rewrite.checked import wrap_checked_fold, wrap_checked_pattern

            folds = [wrap_checked_fold(fold) for fold in folds]
            patterns = [wrap_checked_pattern(pattern) for pattern in patterns]
        return _OpRules(kind, folds, patterns)

    def run(self) -> bool:
        """Iterate to a fixed point. Return whether it was reached within the iteration limit."""
        rounds = 0
        while rounds < self.config.max_iterations or self.config.max_iterations == NO_LIMIT:
            if not self._run_iteration():
                return True
            rounds += 1
        return rounds == 0

    def _run_iteration(self) -> bool:
        self.budget = self.config.max_rewrites
        parts: list[Region] = []
        self._partition(self.region, parts)
        if not self.config.top_down:
            parts.reverse()
        changed = False
        for part in parts:
            if part not in self.converged:
                changed = self._visit(part) or changed
        if self.worklist.changed_outside_scope:
            self.worklist.changed_outside_scope = False
            self.converged.clear()
        return changed

    def _partition(self, region: Region, parts: list[Region]) -> None:
        """Add the region or, if it holds only symbols that nothing rewrites, the regions of those."""
        symbols = region.entry.list_ops() if len(region.blocks) == 1 else []
        if not symbols or not all(self._is_inert(op) for op in symbols):
            parts.append(region)
            return
        for symbol in symbols:
            for inner in symbol.regions:
                self._partition(inner, parts)

    def _is_inert(self, op: Operation) -> bool:
        if not op.has_trait(Trait.SYMBOL | Trait.ISOLATED if op.regions else Trait.SYMBOL) or op.operands:
            return False
        rules = self._get_rules(op.kind)
        return not rules.folds and not rules.patterns

    def _visit(self, region: Region) -> bool:
        """Run one iteration on `region`. Return whether another is needed."""
        rw = self.rw
        outer, changed_before = rw.listener, rw.changed
        rw.listener, rw.changed = self.worklist, False
        try:
            ops = self._fill_worklist(region)
            branching = find_multi_block_regions(region, ops)
            # Patterns assume that no op uses its own result, as one in an unreachable block may.
            changed = erase_unreachable_blocks(rw, branching)
            may_cycle = _may_cycle(region, ops)
            self.cyclic_ops = _find_cyclic_ops(region, ops) if may_cycle else set()
            changed = self._process_worklist() or changed
            rw.listener = outer
            level = self.config.region_simplify
            if level != DISABLED and (changed or branching or self.budget == 0 or may_cycle):
                changed = simplify_region(rw, region, level == AGGRESSIVE) or changed
            if not (changed or rw.changed or any(op.kind.verify_symbols is not None for op in ops)):
                self.converged.add(region)
        finally:
            rw.listener, rw.changed = outer, rw.changed or changed_before
        return changed

    def _fill_worklist(self, region: Region) -> list[Operation]:
        """Add the ops of `region` to the worklist, and return them."""
        config, worklist = self.config, self.worklist
        worklist.restart(region)
        ops: list[Operation] = []
        region.collect(ops, config.top_down)
        constants = ConstantPool(self.rw)
        for op in ops:
            self._get_rules(op.kind)
            if (
                op.kind.traits & Trait.CONSTANT
                and config.hoist_constants
                and not constants.insert_known_constant(op)
            ):
                continue
            if config.top_down:
                worklist.push(op)
            else:
                worklist.add(op)
        if config.top_down:
            worklist.stack.reverse()
        if config.shuffle is not None:
            config.shuffle(worklist.stack)
        return ops

    def _process_worklist(self) -> bool:
        changed = False
        while self.budget != 0:
            op = self.worklist.pop()
            if op is None:
                break
            if is_trivially_dead(op, self.worklist.non_removable):
                self._explain(op, "erased", "as it is unused")
                self.rw.erase(op)
                changed = True
                continue
            if self.cyclic_ops and self._is_cycle_dependent(op):
                self.rw.explain(op, f"did not rewrite '{op.name}': it depends on a use-def cycle")
                continue
            rules = self._get_rules(op.kind)
            if self.config.fold and self._fold(op, rules):
                changed = True
            elif rules.patterns and self._rewrite(op, rules):
                changed = True
                self.budget -= 1
        return changed

    def _is_cycle_dependent(self, op: Operation) -> bool:
        """Return whether `op` is in `cyclic_ops`. Add it first if it uses the result of one of those ops."""
        if any(isinstance(operand, Result) and operand.op in self.cyclic_ops for operand in op.operands):
            self.cyclic_ops.add(op)
        return op in self.cyclic_ops

    def run_on_ops(self, ops: Sequence[Operation], strictness: str) -> bool:
        """Process `ops` in order, and the ops that `strictness` admits. Return whether the IR changed."""
        rw = self.rw
        if strictness != ANY_OP:
            self.worklist = OpListWorklist(self.region, ops, strictness == EXISTING_AND_NEW_OPS)
        if not has_ssa_dominance(self.region) or any(not _is_under_ssa_dominance(op) for op in ops):
            self.cyclic_ops = find_cycle_dependent_ops(self.region.walk())
        for op in reversed(ops):
            self.worklist.push(op)
        self.budget = self.config.max_rewrites
        outer_listener, rw.listener = rw.listener, self.worklist
        try:
            return self._process_worklist()
        finally:
            rw.listener = outer_listener

    def run_walk(self) -> None:
        """Apply the first matching pattern to each op of the region once, in post-order."""
        ops: list[Operation] = []
        self.region.collect(ops, False)
        if _may_cycle(self.region, ops):
            self.cyclic_ops = _find_cyclic_ops(self.region, ops)
        for op in ops:
            if op.parent is not None and op not in self.cyclic_ops:
                self._rewrite(op, self._get_rules(op.kind))

    def _fold(self, op: Operation, rules: _OpRules) -> bool:
        folded = apply_folds(op, rules.folds)
        if folded is None:
            return False
        rw = self.rw
        if folded is IN_PLACE:
            self._explain(op, "folded", "in place")
            rw.notify_modified(op)
            return True
        rw.move_to(op)
        values = materialize_fold_results(rw, op, folded)
        if values is None:
            return False
        self._explain(op, "folded", "away")
        rw.replace(op, values[0] if len(values) == 1 else values)
        return True

    def _rewrite(self, op: Operation, rules: _OpRules) -> bool:
        rw = self.rw
        view = op.kind.get_view(op)
        for pattern in rules.patterns:
            rw.move_to(op)
            if pattern.rewrite(view, rw):
                rw.changed = True
                self._explain(op, "rewrote", "with the pattern ", pattern.name)
                return True
        return False

    def _explain(self, op: Operation, verb: str, how: str, name: str = "") -> None:
        if self.explaining:
            self.rw.explain(op, f"{verb} '{op.name}' {how}{name}")


def _is_under_ssa_dominance(op: Operation) -> bool:
    region = op.parent_region
    return region is None or has_ssa_dominance(region)


def _may_cycle(region: Region, ops: list[Operation]) -> bool:
    """Whether ops may keep each other in use, so that none looks dead by itself."""
    if not has_ssa_dominance(region):
        return True
    return any(op.regions and op.kind.traits & (Trait.GRAPH_REGIONS | Trait.UNREGISTERED) for op in ops)


def _find_cyclic_ops(region: Region, ops: list[Operation]) -> set[Operation]:
    owner = region.parent
    return find_cycle_dependent_ops(ops) if owner is None or can_contain_cycle(owner) else set()


def simplify_region(rw: Rewriter, region: Region, merge_blocks: bool) -> bool:
    """Clean up the control flow of a region and of those inside it. Returns whether to look again."""
    ops = region.walk()
    branching = find_multi_block_regions(region, ops)
    changed = erase_unreachable_blocks(rw, branching)
    if changed:
        ops = region.walk()
        branching = find_multi_block_regions(region, ops)
    changed = erase_dead_code(rw, ops, branching) or changed
    if merge_blocks and branching:
        from pyopt.rewrite.block_merging import drop_redundant_arguments, merge_identical_blocks

        for inner in find_multi_block_regions(region, region.walk()):
            changed = merge_identical_blocks(rw, inner) or changed
            changed = drop_redundant_arguments(rw, inner) or changed
    return changed


def apply_patterns(
    rw: Rewriter, root: Operation, patterns: PatternSet, config: GreedyConfig | None = None
) -> bool:
    """Fold and rewrite what is inside `root`. Returns whether that converged within the limits."""
    converged = True
    for region in root.regions:
        converged = _Driver(rw, region, patterns, config or GreedyConfig()).run() and converged
    return converged


def apply_op_patterns(
    rw: Rewriter,
    ops: Sequence[Operation],
    patterns: PatternSet,
    config: GreedyConfig | None = None,
    strictness: str = ANY_OP,
) -> bool:
    """Fold and rewrite `ops`, as MLIR's `applyOpPatternsGreedily` does. Return whether the IR changed.

    Regions are not simplified and constants are not hoisted. Only ops in the innermost region that contains
    all of `ops` enter the worklist.
    """
    scope = ops[0].parent_region if ops else None
    for op in ops:
        while scope is not None and not scope.contains(op.parent_region):
            owner = scope.parent
            scope = None if owner is None else owner.parent_region
    return scope is not None and _Driver(rw, scope, patterns, config or GreedyConfig()).run_on_ops(
        ops, strictness
    )


def walk_and_apply_patterns(rw: Rewriter, root: Operation, patterns: PatternSet) -> None:
    """Rewrite each op inside `root` at most once, in post-order, without folding or erasing dead ops."""
    for region in root.regions:
        _Driver(rw, region, patterns, GreedyConfig()).run_walk()
