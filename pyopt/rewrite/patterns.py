"""Folds and patterns, indexed by their root op.

`pyopt.dialects.NAME.folds` and `.patterns` (modules or packages) add to `FOLDS` and `CANONICAL`. They are
imported when canonicalization first visits an op of the dialect.
"""

from collections.abc import Callable, Sequence
from typing import Any, Final

from pyopt.interfaces.interface import Interface
from pyopt.ir.base import Attribute
from pyopt.ir.opdef import OpDef
from pyopt.ir.registry import DIALECT_NAMES, import_dialect_module
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.native import mypyc_attr


class InPlace:
    __slots__ = ()


IN_PLACE: Final = InPlace()

type Folded = Value | Attribute | Sequence[Value | Attribute] | InPlace | None
"""What a fold gives: for each result an existing value or a constant; or `IN_PLACE`, if it changed only
the op's own operands and attributes; or None, if it did nothing. A fold creates no op."""


_registration_count: Final = [0]


def get_registration_count() -> int:
    """Return how many folds and patterns were added to any set. Until it changes, their order stands."""
    return _registration_count[0]


@mypyc_attr(allow_interpreted_subclasses=True)
class _RewriteSet:
    """`module` names the module of each dialect's package that adds to the set, or is empty."""

    def __init__(self, module: str) -> None:
        self.module = module
        self.loaded: set[str] = set()

    def load(self, dialect: str) -> bool:
        """Import the rewrites that `dialect` adds to the set.

        Return whether this is the first call for it.
        """
        if dialect in self.loaded:
            return False
        if self.module:
            import_dialect_module(dialect, self.module)
        self.loaded.add(dialect)
        return True


class FoldSet(_RewriteSet):
    """An op's folds are tried in the order in which they were added, until one applies."""

    def __init__(self, module: str = "") -> None:
        super().__init__(module)
        self.by_kind: dict[OpDef[View], list[Callable[[Any], Folded]]] = {}

    def on[V: View](self, *kinds: OpDef[V]) -> Callable[[Callable[[V], Folded]], Callable[[V], Folded]]:
        def add(fold: Callable[[V], Folded]) -> Callable[[V], Folded]:
            _registration_count[0] += 1
            for kind in kinds:
                self.by_kind.setdefault(kind, []).append(fold)
            return fold

        return add

    def get_for_kind(self, kind: OpDef[View]) -> list[Callable[[Any], Folded]]:
        self.load(kind.dialect)
        return self.by_kind.get(kind, [])


class Pattern:
    """A rewrite that returns whether it changed the IR. `name` identifies it in options and remarks."""

    __slots__ = ("benefit", "name", "rewrite")

    def __init__(self, name: str, rewrite: Callable[[Any, Rewriter], bool], benefit: int) -> None:
        self.name = name
        self.rewrite = rewrite
        self.benefit = benefit
        _registration_count[0] += 1


@mypyc_attr(allow_interpreted_subclasses=True)
class PatternSet(_RewriteSet):
    """An op's patterns are tried by decreasing benefit, then in registration order.

    Those that different dialects add to one op are ordered by dialect name, regardless of import order. At
    equal benefit, patterns rooted on an interface or a trait come last.
    """

    def __init__(self, module: str = "") -> None:
        super().__init__(module)
        self.by_name: dict[str, list[Pattern]] = {}
        self._sorted: dict[OpDef[View], tuple[int, list[Pattern]]] = {}
        self.by_predicate: list[tuple[Callable[[OpDef[View]], bool], Pattern]] = []

    def on[V: View](
        self, *kinds: OpDef[V], benefit: int = 1
    ) -> Callable[[Callable[[V, Rewriter], bool]], Callable[[V, Rewriter], bool]]:
        return self.on_named(*[kind.name for kind in kinds], benefit=benefit)

    def on_named(
        self, *names: str, benefit: int = 1
    ) -> Callable[[Callable[[Any, Rewriter], bool]], Callable[[Any, Rewriter], bool]]:
        """As `on`, for ops of another dialect, without importing it."""

        def add(rewrite: Callable[[Any, Rewriter], bool]) -> Callable[[Any, Rewriter], bool]:
            pattern = Pattern(rewrite.__name__, rewrite, benefit)
            for name in names:
                self.by_name.setdefault(name, []).append(pattern)
            return rewrite

        return add

    def on_interface[M](
        self, interface: Interface[M], benefit: int = 1
    ) -> Callable[[Callable[[M, Rewriter], bool]], Callable[[M, Rewriter], bool]]:
        """As `on`, for every op that implements `interface`. The pattern receives the op's model."""

        def add(rewrite: Callable[[M, Rewriter], bool]) -> Callable[[M, Rewriter], bool]:
            def rewrite_model(view: View, rw: Rewriter) -> bool:
                model = interface.match(view.op)
                return model is not None and rewrite(model, rw)

            pattern = Pattern(rewrite.__name__, rewrite_model, benefit)
            self.by_predicate.append((interface.is_implemented_by, pattern))
            return rewrite

        return add

    def on_trait(
        self, traits: int, benefit: int = 1
    ) -> Callable[[Callable[[View, Rewriter], bool]], Callable[[View, Rewriter], bool]]:
        """As `on`, for every op that has all of `traits`. `Trait.NONE` selects every op."""

        def add(rewrite: Callable[[View, Rewriter], bool]) -> Callable[[View, Rewriter], bool]:
            pattern = Pattern(rewrite.__name__, rewrite, benefit)
            self.by_predicate.append((lambda kind: kind.traits & traits == traits, pattern))
            return rewrite

        return add

    def get_for_kind(self, kind: OpDef[View]) -> list[Pattern]:
        self.load(kind.dialect)
        named = self.by_name.get(kind.name, [])
        if not named and not self.by_predicate:
            return []
        count = len(named) + len(self.by_predicate)  # patterns are only ever added
        entry = self._sorted.get(kind)
        if entry is None or entry[0] != count:
            entry = self._sorted[kind] = count, self._sort_patterns(kind, named)
        return list(entry[1])

    def _sort_patterns(self, kind: OpDef[View], named: list[Pattern]) -> list[Pattern]:
        patterns = sorted(named, key=lambda pattern: _get_owner_dialect(pattern, kind.dialect))
        patterns += [pattern for predicate, pattern in self.by_predicate if predicate(kind)]
        return sorted(patterns, key=lambda pattern: -pattern.benefit)

    def list_names(self) -> set[str]:
        """Return the name of every pattern, in every dialect."""
        for dialect in DIALECT_NAMES:
            self.load(dialect)
        names = {pattern.name for patterns in self.by_name.values() for pattern in patterns}
        return names | {pattern.name for _, pattern in self.by_predicate}


def _get_owner_dialect(pattern: Pattern, default: str) -> str:
    """Return the dialect whose package defines `pattern`, or `default`."""
    module = getattr(pattern.rewrite, "__module__", None) or ""  # a compiled method has none
    package = module.removeprefix("pyopt.dialects.").partition(".")[0]
    return package if package in DIALECT_NAMES else default


FOLDS: Final = FoldSet("folds")
CANONICAL: Final = PatternSet("patterns")
REPAIRS: Final = PatternSet("folds")
"""Patterns that make an op valid again after an operand was folded. The greedy driver always applies them."""
