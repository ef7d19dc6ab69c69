"""Erasing dead symbols, making symbols private, and merging duplicate functions."""

from collections.abc import Container

from pyopt.analysis.symbol_uses import SymbolResolver, has_external_uses, is_potential_symbol_table, is_symbol
from pyopt.ir.attributes import StringAttr
from pyopt.ir.equivalence import compute_op_key
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SYMBOL_NAME, SYMBOL_VISIBILITY, SymbolTable, get_symbol_name
from pyopt.ir.traits import Trait
from pyopt.rewrite.rewriter import Rewriter


def eliminate_dead_symbols(rw: Rewriter, root: Operation) -> int:
    """Erase the symbols under `root` that no public symbol or other op needs. Return their number."""
    resolver = SymbolResolver()
    discardable: list[Operation] = []
    visited = {root}
    worklist = [root]
    while worklist:
        op = worklist.pop()
        if is_potential_symbol_table(op):
            owner = op
            while (parent := owner.parent_op) is not None and not parent.has_trait(Trait.SYMBOL_TABLE):
                owner = parent
            raise owner.create_error(
                "operation contains potentially unknown symbol table, "
                "meaning that we can't reliable compute symbol uses"
            )
        reached = resolver.resolve_references(op)
        is_table = op.kind.traits & Trait.SYMBOL_TABLE != 0
        for region in op.regions:
            for block in region.blocks:
                for nested in block.list_ops():
                    if is_table and is_symbol(nested):
                        is_live = has_external_uses(nested, root)
                        (reached if is_live else discardable).append(nested)
                    elif nested.regions or resolver.get_references(nested):
                        worklist.append(nested)
        for symbol in reached:
            if symbol not in visited and root.contains(symbol):
                visited.add(symbol)
                worklist.append(symbol)
    dead = [symbol for symbol in discardable if symbol not in visited]
    for symbol in dead:
        rw.explain(symbol, f"erased @{get_symbol_name(symbol)}: no live op references it")
        rw.erase(symbol)
    return len(dead)


def privatize_symbols(rw: Rewriter, root: Operation, excluded: Container[str]) -> None:
    """Make the symbols directly in `root` private, except those whose names are in `excluded`."""
    for region in root.regions:
        for block in region.blocks:
            for op in block.list_ops():
                if is_symbol(op) and get_symbol_name(op) not in excluded:
                    rw.set_attr(op, SYMBOL_VISIBILITY, StringAttr.get("private"))


def eliminate_duplicate_functions(rw: Rewriter, root: Operation, function_name: str) -> None:
    """Merge the `function_name` ops of each symbol table that differ only in name into the first of them.

    A public duplicate loses its uses but keeps its definition.
    """
    for table_op in [op for op in root.walk_post_order() if op.has_trait(Trait.SYMBOL_TABLE)]:
        table = SymbolTable(table_op)
        representatives: dict[tuple[object, ...], str] = {}
        new_names: dict[str, str] = {}
        for name, op in table.symbols.items():
            if op.name == function_name and op.regions[0].blocks:
                _, _, *body_key = compute_op_key(op)
                representative = representatives.setdefault(
                    (op.attrs.set(SYMBOL_NAME, None), *body_key), name
                )
                if representative != name:
                    rw.explain(op, f"replaced @{name} by the equivalent function @{representative}")
                    new_names[name] = representative
        if new_names:
            table.replace_all_uses(rw, new_names)
            for name in new_names:
                if has_external_uses(table.symbols[name], root):
                    rw.explain(table.symbols[name], f"did not erase @{name}: other modules may reference it")
                else:
                    rw.erase(table.symbols[name])
