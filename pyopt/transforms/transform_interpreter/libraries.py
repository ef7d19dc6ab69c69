"""Linking a library of named sequences into the module of a transform script."""

from pyopt.dialects.transform.views import CONSUMED, READONLY, NamedSequence
from pyopt.ir.attributes import UNIT, ArrayAttr
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTable, get_symbol_visibility
from pyopt.rewrite.rewriter import Rewriter


def annotate_argument(rw: Rewriter, sequence: NamedSequence, index: int, annotation: str) -> None:
    """Give argument `index` of `sequence` the `annotation` CONSUMED or READONLY, in place of the other."""
    items = list(sequence.arg_attrs.items) if sequence.arg_attrs else [EMPTY] * len(sequence.type.inputs)
    attrs = items[index]
    assert isinstance(attrs, DictionaryAttr)
    items[index] = attrs.set(CONSUMED, None).set(READONLY, None).set(annotation, UNIT)
    rw.update(sequence, arg_attrs=ArrayAttr.get(items))


def _is_resolved_by(declaration: Operation, definition: Operation) -> bool:
    first, second = NamedSequence.match(declaration), NamedSequence.match(definition)
    if first is None or second is None or first.body.blocks:
        return False
    return get_symbol_visibility(definition) == "public" or not second.body.blocks


def _merge_declaration(rw: Rewriter, declaration: NamedSequence, definition: NamedSequence) -> None:
    """Check that `declaration` agrees with `definition`, and erase it."""
    if declaration.type is not definition.type:
        raise declaration.op.create_error(
            f"external definition has a mismatching signature ('{definition.type}')"
        )
    for index in range(len(definition.type.inputs)):
        declared, defined = (
            [name for name in (CONSUMED, READONLY) if sequence.has_argument_annotation(index, name)]
            for sequence in (declaration, definition)
        )
        if declared and not defined:
            annotate_argument(rw, definition, index, declared[0])
        elif declared != defined:
            raise declaration.op.create_error(
                f"external definition has mismatching consumption annotations for argument #{index}"
            )
    rw.erase(declaration)


def _rename_private_collisions(rw: Rewriter, target: SymbolTable, library: SymbolTable) -> None:
    for name, symbol in list(library.symbols.items()):
        other = target.lookup(name)
        if other is None or _is_resolved_by(symbol, other) or _is_resolved_by(other, symbol):
            continue
        private = [
            pair
            for pair in ((target, other), (library, symbol))
            if get_symbol_visibility(pair[1]) == "private"
        ]
        if not private:
            error = other.create_error(f"doubly defined symbol @{name}")
            raise error.attach_note("previously defined here", symbol.loc)
        suffix = 0
        while target.lookup(f"{name}_{suffix}") is not None or library.lookup(f"{name}_{suffix}") is not None:
            suffix += 1
        table, renamed = private[0]
        table.rename(rw, renamed, f"{name}_{suffix}")


def merge_library(rw: Rewriter, target: Operation, library: Operation) -> None:
    """Move the symbols of the module `library` to the end of `target`, and resolve their declarations.

    A private symbol is renamed if its name is taken. Raise DiagnosticError for two public definitions.
    """
    target_table = SymbolTable(target)
    _rename_private_collisions(rw, target_table, SymbolTable(library))
    for name, symbol in list(SymbolTable(library).symbols.items()):
        rw.move_to_end(target.regions[0].entry)
        rw.move(symbol)
        other = target_table.lookup(name)
        if other is not None:
            declaration, definition = (symbol, other) if _is_resolved_by(symbol, other) else (other, symbol)
            _merge_declaration(rw, NamedSequence(declaration), NamedSequence(definition))
