"""The dictionary attribute, which also holds the attributes of every op.

Interning it makes an op's attributes free to copy, and comparable by identity. Dictionaries with the
same names share one `_Keys`, so that each holds only a tuple of values.
"""

from bisect import bisect_left
from collections.abc import Container, Mapping, Sequence
from typing import Any, Final

from pyopt.ir.attributes import UNIT
from pyopt.ir.base import Attribute, AttributePrinter, format_keyword_or_string
from pyopt.support.lifetime import (
    register_intern_table,
    register_release_hook,
    register_sweep,
    remove_unreferenced,
)


class _Keys:
    __slots__ = (
        "extensions",
        "instances",
        "last_excluded",
        "last_kept",
        "last_name",
        "last_position",
        "names",
        "positions",
        "prefixed",
    )

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.positions = {name: position for position, name in enumerate(names)}
        self.prefixed = [name for name in names if "." in name]
        self.instances: dict[object, DictionaryAttr] = {}
        self.extensions: dict[str, _Keys] = {}
        self.last_excluded: object = None
        self.last_kept: list[str] = []
        self.last_name: str | None = None  # of the last search, which tends to be repeated
        self.last_position = -1

    def find_position(self, name: str) -> int:
        """Return the position of `name`, or -1."""
        if name is not self.last_name:
            self.last_name, self.last_position = name, self.positions.get(name, -1)
        return self.last_position

    def get_dictionary(self, values: tuple[Attribute, ...]) -> DictionaryAttr:
        key = values[0] if len(values) == 1 else values
        instance = self.instances.get(key)
        if instance is None:
            instance = self.instances[key] = DictionaryAttr(self, values)
        return instance

    def with_name(self, name: str) -> _Keys:
        keys = self.extensions.get(name)
        if keys is None:
            position = bisect_left(self.names, name)
            keys = self.extensions[name] = _get_keys((*self.names[:position], name, *self.names[position:]))
        return keys


_KEYS: Final[dict[tuple[str, ...], _Keys]] = {}


def _get_keys(names: tuple[str, ...]) -> _Keys:
    keys = _KEYS.get(names)
    if keys is None:
        keys = _KEYS[names] = _Keys(names)
    return keys


class DictionaryAttr(Attribute):
    """`{a = 1, b}`, sorted by name. Every change gives another dictionary."""

    __slots__ = ("keys", "last_change", "last_name", "last_value", "verified_for", "values")

    def __init__(self, keys: _Keys, values: tuple[Attribute, ...]) -> None:
        self.keys = keys
        self.values = values
        # Ops of one kind add the same entries one after another, so `set` remembers its last answer.
        self.last_name = ""
        self.last_value: Attribute | None = None
        self.last_change: DictionaryAttr | None = None
        self.verified_for: object = None  # the last op kind whose constraints it satisfied

    @staticmethod
    def get(entries: Mapping[str, Attribute]) -> DictionaryAttr:
        names = sorted(entries)
        return _get_keys(tuple(names)).get_dictionary(tuple([entries[name] for name in names]))

    @property
    def names(self) -> tuple[str, ...]:
        return self.keys.names

    def items(self) -> list[tuple[str, Attribute]]:
        values = self.values
        return [(name, values[position]) for position, name in enumerate(self.keys.names)]

    def has(self, name: str) -> bool:
        return name in self.keys.positions

    def find(self, name: str) -> Attribute | None:
        position = self.keys.find_position(name)
        return None if position < 0 else self.values[position]

    def set(self, name: str, value: Attribute | None) -> DictionaryAttr:
        """Return this dictionary with `name` set to `value`, or without `name` if `value` is None."""
        change = self.last_change
        if change is None or value is not self.last_value or name != self.last_name:
            if value is None:
                return self.exclude((name,)) if name in self.keys.positions else self
            change = self._with_entry(name, value)
            self.last_name, self.last_value, self.last_change = name, value, change
        return change

    def _with_entry(self, name: str, value: Attribute) -> DictionaryAttr:
        keys = self.keys
        position = keys.find_position(name)
        if position < 0:
            keys = keys.with_name(name)
        elif self.values[position] is value:
            return self
        if len(keys.names) == 1:
            return keys.get_dictionary((value,))
        values = list(self.values)
        if position < 0:
            values.insert(keys.find_position(name), value)
        else:
            values[position] = value
        return keys.get_dictionary(tuple(values))

    def merge(self, other: DictionaryAttr) -> DictionaryAttr:
        """Return the union of both dictionaries; the entries of `other` take precedence."""
        if other is EMPTY:
            return self
        if self is EMPTY or self.keys is other.keys:
            return other
        if len(other.values) > 4:
            return DictionaryAttr.get(dict(self.items() + other.items()))
        merged = self
        for position, name in enumerate(other.keys.names):
            merged = merged.set(name, other.values[position])
        return merged

    def exclude(self, names: Container[str]) -> DictionaryAttr:
        keys = self.keys
        if names is keys.last_excluded:
            return self._select(keys.last_kept)
        kept = [name for name in keys.names if name not in names]
        if isinstance(names, frozenset):  # which cannot change, and tends to be asked about again
            keys.last_excluded, keys.last_kept = names, kept
        return self._select(kept)

    def _select(self, kept: list[str]) -> DictionaryAttr:
        if not kept:
            return EMPTY
        if len(kept) == len(self.values):
            return self
        positions = self.keys.positions
        return _get_keys(tuple(kept)).get_dictionary(tuple([self.values[positions[name]] for name in kept]))

    def to_text(self, printer: AttributePrinter) -> str:
        entries = [
            format_keyword_or_string(name)
            if value is UNIT
            else f"{format_keyword_or_string(name)} = {printer.format(value)}"
            for name, value in self.items()
        ]
        return "{" + ", ".join(entries) + "}"

    def get_parameters(self) -> tuple[object, ...]:
        return (self.values,)

    def with_parameters(self, parameters: Sequence[Any]) -> DictionaryAttr:
        return self.keys.get_dictionary(parameters[0])


EMPTY: Final = _get_keys(()).get_dictionary(())


def _clear_caches() -> None:
    for keys in _KEYS.values():
        keys.extensions.clear()
        for dictionary in keys.instances.values():
            dictionary.last_value = dictionary.last_change = None


def _sweep_dictionaries() -> int:
    return sum([remove_unreferenced(keys.instances) for keys in _KEYS.values()])


register_release_hook(_clear_caches)
register_sweep(_sweep_dictionaries)
register_intern_table(_KEYS)
