"""The conversion target: which ops may remain after a dialect conversion."""

from collections.abc import Callable

from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.view import View
from pyopt.support.native import mypyc_attr

type LegalityCallback = Callable[[Operation], bool | None]
"""Returns whether an op is legal, or None to leave its legality unknown."""


@mypyc_attr(allow_interpreted_subclasses=True)
class ConversionTarget:
    """Classifies ops as legal, illegal or unknown.

    A selector is an op record, an op name such as "scf.for", or a dialect name such as "scf". The entry for
    an op overrides that for its dialect, and a later entry overrides an earlier one for the same selector.
    """

    def __init__(self) -> None:
        self._entries: dict[str, bool | LegalityCallback] = {}
        self._default: bool | LegalityCallback | None = None
        self._entries_by_kind: dict[OpDef[View], bool | LegalityCallback] = {}  # a cache

    def add_legal(self, *selectors: OpDef[View] | str) -> None:
        self._add_entries(selectors, True)

    def add_illegal(self, *selectors: OpDef[View] | str) -> None:
        self._add_entries(selectors, False)

    def add_dynamically_legal(self, *selectors: OpDef[View] | str, when: LegalityCallback) -> None:
        """Make the selected ops legal if `when` holds for them, and illegal if it does not."""
        self._add_entries(selectors, when)

    def mark_unknown_ops_legal(self, when: LegalityCallback | None = None) -> None:
        """Make the ops that have no entry legal, or only those for which `when` holds."""
        self._default = True if when is None else when
        self._entries_by_kind.clear()

    def _add_entries(self, selectors: tuple[OpDef[View] | str, ...], entry: bool | LegalityCallback) -> None:
        for selector in selectors:
            self._entries[_get_name(selector)] = entry
        self._entries_by_kind.clear()

    def _find_entry(self, kind: OpDef[View]) -> bool | LegalityCallback | None:
        entry = self._entries.get(kind.name, self._entries.get(kind.dialect, self._default))
        if entry is not None:
            self._entries_by_kind[kind] = entry
        return entry

    def get_legality(self, op: Operation) -> bool | None:
        """Return True if `op` is legal, False if it is illegal, and None if that is unknown."""
        entry = self._entries_by_kind.get(op.kind)
        if entry is None:
            entry = self._find_entry(op.kind)
        if entry is None or isinstance(entry, bool):
            return entry
        return entry(op)


def _get_name(selector: OpDef[View] | str) -> str:
    return selector if isinstance(selector, str) else selector.name
