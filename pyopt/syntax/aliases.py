"""Printing of aliases such as `#map1` and `#loc`.

Aliases are defined and numbered in order of depth (so that each follows those it references), then name, then
first use. Numbering by first use nearly always gives the same names, so the printer does that, and prints
again only if `compute_final_names` returns different ones.
"""

from typing import Final

from pyopt.ir.attributes import DistinctAttr
from pyopt.ir.base import AttributePrinter, PrintOptions, Type, TypeOrAttribute
from pyopt.ir.locations import Location
from pyopt.ir.sub_elements import walk_sub_elements

_NO_REFERENCES: Final[list[Alias]] = []  # shared by most aliases, so never changed in place
_DEFINITIONS_PER_CHUNK: Final = 4096


class _AliasPrefix:
    """The aliases whose names start with `sigil` and `name`."""

    __slots__ = ("by_depth", "count", "name", "sigil", "text")

    def __init__(self, sigil: str, name: str) -> None:
        self.sigil = sigil
        self.name = name
        self.text = sigil + name
        self.count = 0
        self.by_depth: dict[int, list[Alias]] = {}

    def format_name(self, number: int) -> str:
        return f"{self.text}{number}" if number else self.text


class Alias:
    __slots__ = ("deferred", "definition", "depth", "item", "references", "name", "number")

    def __init__(self, item: TypeOrAttribute, number: int, name: str) -> None:
        self.item = item
        self.number = number  # index among the aliases with this prefix, by first use
        self.name = name
        self.definition = ""
        self.depth = 1
        self.references = _NO_REFERENCES
        self.deferred = True  # only op locations reference it, so it is printed after the IR

    def add_reference(self, alias: Alias) -> None:
        if self.references is _NO_REFERENCES:
            self.references = []
        self.references.append(alias)
        self.depth = max(self.depth, alias.depth + 1)

    def mark_non_deferred(self) -> None:
        if self.deferred:
            self.deferred = False
            for alias in self.references:
                alias.mark_non_deferred()


class AliasPrinter(AttributePrinter):
    """An attribute printer that emits aliases. `names` holds the final names from a previous run."""

    __slots__ = (
        "aliases",
        "prefixes",
        "last_prefix",
        "current_alias",
        "names",
        "lookup_misses",
        "uses_aliases",
    )

    def __init__(self, options: PrintOptions, uses_aliases: bool, names: dict[TypeOrAttribute, str]) -> None:
        super().__init__(options)
        self.uses_aliases = uses_aliases
        self.names = names
        self.aliases: dict[TypeOrAttribute, Alias] = {}
        self.prefixes: dict[str, _AliasPrefix] = {}
        self.last_prefix: _AliasPrefix | None = None
        self.current_alias: Alias | None = None  # the alias whose definition is being formatted
        self.lookup_misses: list[TypeOrAttribute] = []
        visited: set[TypeOrAttribute] = set()
        for item in names:  # number distinct attributes in output order
            for element in walk_sub_elements(item, visited):
                if isinstance(element, DistinctAttr):
                    self.distinct_ids[element] = len(self.distinct_ids)

    def format_uncached(self, item: TypeOrAttribute) -> str:
        if not (self.uses_aliases and item.get_alias_prefix()):
            if self.current_alias is not None:
                return self._format_inside_alias(item, self.current_alias)
            text = self.texts[item] = item.to_text(self)
            return text
        alias = self._get_or_create_alias(item)
        if self.current_alias is None:
            alias.mark_non_deferred()
            self.texts[item] = alias.name
        else:
            self.current_alias.add_reference(alias)
        return alias.name

    def _format_inside_alias(self, item: TypeOrAttribute, alias: Alias) -> str:
        """Format `item`, which has no alias. If it contains one, it adds a level to the depth of `alias`."""
        outer_depth, alias.depth = alias.depth, 1
        text = item.to_text(self)
        alias.depth = max(outer_depth, alias.depth + 1 if alias.depth > 1 else 1)
        return text

    def _get_or_create_alias(self, item: TypeOrAttribute) -> Alias:
        alias = self.aliases.get(item)
        if alias is None:
            prefix = self._get_prefix(item)
            name = self.names.get(item) or prefix.format_name(prefix.count)
            alias = self.aliases[item] = Alias(item, prefix.count, name)
            prefix.count += 1
            outer, texts = self.current_alias, self.texts
            self.current_alias, self.texts = alias, {}  # bypass the cache to record every reference
            alias.definition = item.to_text(self)
            self.current_alias, self.texts = outer, texts
            prefix.by_depth.setdefault(alias.depth, []).append(alias)
        return alias

    def _get_prefix(self, item: TypeOrAttribute) -> _AliasPrefix:
        sigil, name = "!" if isinstance(item, Type) else "#", item.get_alias_prefix()
        prefix = self.last_prefix
        if prefix is None or prefix.name is not name or prefix.sigil != sigil:
            prefix = self.last_prefix = self.prefixes.setdefault(sigil + name, _AliasPrefix(sigil, name))
        return prefix

    def format_op_location(self, location: Location) -> str:
        """Format the trailing `loc(...)` of an op."""
        location = location.resolve()
        if not self.uses_aliases:
            return self.format(location)
        alias = self._get_or_create_alias(location)
        return alias.definition if self.options.pretty_debug_info else f"loc({alias.name})"

    def format_argument_location(self, location: Location) -> str:
        """Format the `loc(...)` of a block argument inline, and also register its alias."""
        location = location.resolve()
        if not self.uses_aliases:
            return self.format(location)
        alias = self._get_or_create_alias(location)
        alias.mark_non_deferred()
        return alias.definition

    def format_without_new_aliases(self, item: TypeOrAttribute) -> str:
        """Format `item`, using only the aliases that the rest of the file defines."""
        lookup_printer = _AliasLookupPrinter(self)
        return lookup_printer.format(item)

    def _get_sorted_aliases(self) -> list[Alias]:
        keys = sorted([(depth, text) for text, prefix in self.prefixes.items() for depth in prefix.by_depth])
        return [alias for depth, text in keys for alias in self.prefixes[text].by_depth[depth]]

    def compute_final_names(self) -> dict[TypeOrAttribute, str] | None:
        """Return the final alias names, or None if the printed names are already final."""
        renamed: dict[Alias, str] = {}
        for prefix in self.prefixes.values():
            ordered = [alias for depth in sorted(prefix.by_depth) for alias in prefix.by_depth[depth]]
            for number, alias in enumerate(ordered):
                if alias.number != number:
                    renamed[alias] = prefix.format_name(number)
        is_final = not renamed and (len(self.distinct_ids) < 2 or not self.aliases)
        if is_final and not any(item in self.aliases for item in self.lookup_misses):
            return None
        in_output_order = sorted(self._get_sorted_aliases(), key=lambda alias: alias.deferred)
        return {alias.item: renamed.get(alias, alias.name) for alias in in_output_order}

    def format_alias_definitions(self, deferred: bool) -> list[str]:
        """Return the definitions that precede the IR, or the `deferred` ones, as chunks of text."""
        ordered = [alias for alias in self._get_sorted_aliases() if alias.deferred == deferred]
        chunks = []
        for start in range(0, len(ordered), _DEFINITIONS_PER_CHUNK):
            aliases = ordered[start : start + _DEFINITIONS_PER_CHUNK]
            chunks.append("".join([f"{alias.name} = {alias.definition}\n" for alias in aliases]))
        return chunks


class _AliasLookupPrinter(AttributePrinter):
    __slots__ = ("owner",)

    def __init__(self, owner: AliasPrinter) -> None:
        super().__init__(owner.options)
        self.owner = owner
        self.distinct_ids = owner.distinct_ids
        self.resources = owner.resources

    def format_uncached(self, item: TypeOrAttribute) -> str:
        if item.get_alias_prefix():
            alias = self.owner.aliases.get(item)
            if alias is not None:
                return alias.name
            if item in self.owner.names:
                return self.owner.names[item]
            self.owner.lookup_misses.append(item)
        return item.to_text(self)
