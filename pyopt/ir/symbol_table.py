"""Symbol tables: lookup, unique names, and the uses of symbols."""

from typing import TYPE_CHECKING, Final

from pyopt.ir.attributes import StringAttr, SymbolRefAttr
from pyopt.ir.base import Attribute, TypeOrAttribute
from pyopt.ir.operation import Operation
from pyopt.ir.sub_elements import SubElementReplacer, walk_sub_elements
from pyopt.ir.traits import Trait

if TYPE_CHECKING:
    from pyopt.rewrite.rewriter import Rewriter

SYMBOL_NAME: Final = "sym_name"
SYMBOL_VISIBILITY: Final = "sym_visibility"
VISIBILITIES: Final = ("public", "private", "nested")


def get_symbol_name(op: Operation) -> str | None:
    """Return the name of the symbol that `op` defines, if any."""
    name = op.attrs.find(SYMBOL_NAME)
    return name.value if isinstance(name, StringAttr) else None


def get_symbol_visibility(op: Operation) -> str:
    visibility = op.attrs.find(SYMBOL_VISIBILITY)
    return visibility.value if isinstance(visibility, StringAttr) else "public"


def get_nearest_symbol_table(op: Operation) -> Operation | None:
    """Return the symbol table op that is or encloses `op`."""
    return op if op.has_trait(Trait.SYMBOL_TABLE) else op.get_parent_with_trait(Trait.SYMBOL_TABLE)


class SymbolUse:
    """A `reference` in the attributes of `user`."""

    __slots__ = ("reference", "user")

    def __init__(self, user: Operation, reference: SymbolRefAttr) -> None:
        self.user = user
        self.reference = reference


def get_symbol_uses(root: Operation) -> list[SymbolUse]:
    """Return the uses by `root` and the ops in it, in pre-order, without entering any symbol table."""
    uses: list[SymbolUse] = []
    _collect_uses(root, {}, uses)
    return uses


def _collect_uses(op: Operation, cache: dict[Attribute, list[SymbolRefAttr]], uses: list[SymbolUse]) -> None:
    references = cache.get(op.attrs)
    if references is None:
        references = [
            element for element in walk_sub_elements(op.attrs) if isinstance(element, SymbolRefAttr)
        ]
        cache[op.attrs] = references
    for reference in references:
        uses.append(SymbolUse(op, reference))
    if op.regions and not op.has_trait(Trait.SYMBOL_TABLE):
        _collect_nested_uses(op, cache, uses)


def _collect_nested_uses(
    op: Operation, cache: dict[Attribute, list[SymbolRefAttr]], uses: list[SymbolUse]
) -> None:
    for region in op.regions:
        for block in region.blocks:
            for nested in block.list_ops():
                _collect_uses(nested, cache, uses)


class SymbolTable:
    """The symbols directly inside `op`, by name. `duplicate` is the first one that redefines a name.

    The table is an index: the caller inserts and erases the ops themselves, through its rewriter.
    """

    __slots__ = ("duplicate", "next_suffix", "op", "symbols")

    def __init__(self, op: Operation) -> None:
        self.op = op
        self.symbols: dict[str, Operation] = {}
        self.duplicate: Operation | None = None
        self.next_suffix = 0
        for block in op.regions[0].blocks:
            for nested in block.list_ops():
                name = get_symbol_name(nested)
                if name is None or self.symbols.setdefault(name, nested) is nested:
                    continue
                if self.duplicate is None:
                    self.duplicate = nested

    def lookup(self, name: str) -> Operation | None:
        return self.symbols.get(name)

    def get_unique_name(self, prefix: str) -> str:
        """Return `prefix` if no symbol has that name, otherwise `prefix` with a numeric suffix."""
        name = prefix
        while name in self.symbols:
            name = f"{prefix}_{self.next_suffix}"
            self.next_suffix += 1
        return name

    def insert(self, symbol: Operation, name: str | None = None) -> str:
        """Add the detached op `symbol` under `name`, by default its own, made unique. Return that name."""
        name = get_symbol_name(symbol) if name is None else name
        if name is None:
            raise ValueError(f"'{symbol.name}' has no '{SYMBOL_NAME}' attribute, and no name was passed")
        name = self.get_unique_name(name)
        symbol.set_attr(SYMBOL_NAME, StringAttr.get(name))
        self.symbols[name] = symbol
        return name

    def remove(self, symbol: Operation) -> None:
        name = get_symbol_name(symbol)
        if name is not None and self.symbols.get(name) is symbol:
            del self.symbols[name]

    def get_uses(self) -> dict[str, list[SymbolUse]]:
        """Return the uses of each symbol name, in this table and through `@table::@name` in enclosing ones.

        This walks the IR, so call it once for all symbols. A name without uses has no entry.
        """
        uses_by_name: dict[str, list[SymbolUse]] = {}
        scope: Operation | None = self.op
        prefix: list[str] = []
        while scope is not None and scope.has_trait(Trait.SYMBOL_TABLE):
            uses: list[SymbolUse] = []
            _collect_nested_uses(scope, {}, uses)
            for use in uses:
                path = [use.reference.root, *use.reference.nested]
                if len(path) > len(prefix) and path[: len(prefix)] == prefix:
                    uses_by_name.setdefault(path[len(prefix)], []).append(use)
            name = get_symbol_name(scope)
            if name is None:
                break
            prefix.insert(0, name)
            scope = scope.parent_op
        return uses_by_name

    def replace_all_uses(self, rw: Rewriter, new_names: dict[str, str]) -> None:
        """Redirect every use of each key of `new_names` to the symbol that its value names."""
        replacements: dict[Operation, dict[TypeOrAttribute, TypeOrAttribute]] = {}
        for name, uses in self.get_uses().items():
            if name in new_names:
                for use in uses:
                    path = [use.reference.root, *use.reference.nested]
                    path[self._get_depth_from(use.user)] = new_names[name]
                    replacements.setdefault(use.user, {})[use.reference] = SymbolRefAttr.get(
                        path[0], path[1:]
                    )
        for user, references in replacements.items():
            replacer = SubElementReplacer(references.get)
            for key, attr in user.attrs.items():
                if (replacement := replacer.replace(attr)) is not attr:
                    rw.set_attr(user, key, replacement)

    def rename(self, rw: Rewriter, symbol: Operation, name: str) -> str:
        """Rename `symbol` to `name`, made unique, and update its uses. Return the new name."""
        old_name = get_symbol_name(symbol) or ""
        self.remove(symbol)
        name = self.get_unique_name(name)
        self.symbols[name] = symbol
        rw.set_attr(symbol, SYMBOL_NAME, StringAttr.get(name))
        self.replace_all_uses(rw, {old_name: name})
        return name

    def _get_depth_from(self, user: Operation) -> int:
        """Return how many levels this table is nested below the innermost table that contains `user` too."""
        depth = 0
        scope = self.op
        while scope is user or not scope.contains(user):
            parent = scope.parent_op
            assert parent is not None
            scope, depth = parent, depth + 1
        return depth


class SymbolTableCollection:
    """Resolves references in constant time. Each `SymbolTable` is built on first use."""

    __slots__ = ("tables",)

    def __init__(self) -> None:
        self.tables: dict[Operation, SymbolTable] = {}

    def get_table(self, op: Operation) -> SymbolTable:
        table = self.tables.get(op)
        if table is None:
            table = self.tables[op] = SymbolTable(op)
        return table

    def lookup_in(self, table: Operation, reference: SymbolRefAttr) -> Operation | None:
        symbol = self.get_table(table).lookup(reference.root)
        for name in reference.nested:
            if symbol is None or not symbol.has_trait(Trait.SYMBOL_TABLE):
                return None
            symbol = self.get_table(symbol).lookup(name)
        return symbol

    def lookup(self, user: Operation, reference: SymbolRefAttr) -> Operation | None:
        """Resolve `reference` in the symbol table that is or encloses `user`."""
        table = get_nearest_symbol_table(user)
        return None if table is None else self.lookup_in(table, reference)
