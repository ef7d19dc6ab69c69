"""Symbol lookup for folds and analyses, which have no symbol table at hand."""

from typing import Final

from pyopt.ir.attributes import SymbolRefAttr
from pyopt.ir.base import Attribute
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTableCollection, get_nearest_symbol_table, get_symbol_name

_RECENT: Final = SymbolTableCollection()  # holds at most the last table asked, so that a lookup is not a scan


def lookup_nearest_symbol(user: Operation, name: Attribute | None) -> Operation | None:
    """Return the symbol that `name` refers to in the nearest symbol table around `user`, if any."""
    table = get_nearest_symbol_table(user)
    if table is None or not isinstance(name, SymbolRefAttr):
        return None
    cached = _RECENT.tables.get(table)
    found = None if cached is None else cached.lookup(name.root)
    if found is None or found.parent_op is not table or get_symbol_name(found) != name.root:
        _RECENT.tables.clear()
        found = _RECENT.lookup_in(table, name)
    return found
