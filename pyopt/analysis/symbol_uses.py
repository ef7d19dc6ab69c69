"""Which symbols an op references, and whether a symbol may have uses outside the analyzed IR."""

from typing import Final

from pyopt.ir.attributes import SymbolRefAttr
from pyopt.ir.base import Attribute
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.operation import Operation
from pyopt.ir.sub_elements import walk_sub_elements
from pyopt.ir.symbol_table import SymbolTableCollection, get_symbol_name, get_symbol_visibility
from pyopt.ir.traits import Trait

_NO_REFERENCES: Final[list[SymbolRefAttr]] = []  # shared, so never changed in place


def is_symbol(op: Operation) -> bool:
    return op.kind.traits & Trait.SYMBOL != 0 and get_symbol_name(op) is not None


def is_potential_symbol_table(op: Operation) -> bool:
    """Return whether `op` is unregistered and could be a symbol table, which hides the symbol uses in it."""
    return len(op.regions) == 1 and op.kind.traits & Trait.UNREGISTERED != 0


def has_external_uses(symbol: Operation, root: Operation) -> bool:
    """Return whether code outside `root` may reference `symbol`, which is `root` or is nested in it."""
    visibility = get_symbol_visibility(symbol)
    if symbol is root or visibility == "public":
        return True
    if visibility == "private" or root.parent is None:
        return False
    table = symbol.parent_op
    while table is not None and is_symbol(table) and get_symbol_visibility(table) != "private":
        if table is root:
            return True
        table = table.parent_op
    return False


class SymbolResolver:
    """Resolves the references in the attributes of ops, and caches the references of each attribute."""

    def __init__(self) -> None:
        self.tables = SymbolTableCollection()
        self._references: dict[Attribute, list[SymbolRefAttr]] = {}

    def get_references(self, op: Operation) -> list[SymbolRefAttr]:
        """Return the references in the attributes of `op` itself."""
        references = _NO_REFERENCES if op.attrs is EMPTY else self._references.get(op.attrs)
        if references is None:
            references = self._references[op.attrs] = []
            for attr in op.attrs.values:
                references += self._get_nested_references(attr)
        return references

    def _get_nested_references(self, attr: Attribute) -> list[SymbolRefAttr]:
        references = self._references.get(attr)
        if references is None:
            references = [item for item in walk_sub_elements(attr) if isinstance(item, SymbolRefAttr)]
            self._references[attr] = references
        return references

    def resolve_references(self, op: Operation) -> list[Operation]:
        """Return the symbols that `op` itself references, including each table of a nested reference."""
        references = self.get_references(op)
        symbols: list[Operation] = []
        if not references:
            return symbols
        scopes = [op.get_parent_with_trait(Trait.SYMBOL_TABLE)]
        if op.kind.traits & Trait.SYMBOL_TABLE:  # its attributes may name its own symbols too
            scopes.append(op)
        for reference in references:
            for scope in scopes:
                table = scope
                for name in (reference.root, *reference.nested):
                    if table is None or not table.kind.traits & Trait.SYMBOL_TABLE:
                        break
                    table = self.tables.get_table(table).lookup(name)
                    if table is not None:
                        symbols.append(table)
        return symbols
