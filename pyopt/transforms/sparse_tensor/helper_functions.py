"""Private functions that the sparse compiler generates once for each module, and calls."""

from collections.abc import Callable, Sequence

from pyopt.dialects.func import ops as func
from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTableCollection, get_nearest_symbol_table
from pyopt.ir.types import FunctionType
from pyopt.ir.values import Value, get_types
from pyopt.transforms.sparse_tensor.builder import Builder


class HelperFunctions:
    """Knows the functions of each module that it has seen, including those that it has added."""

    def __init__(self) -> None:
        self.symbols = SymbolTableCollection()
        self.added: set[tuple[Operation, str]] = set()

    def claim_name(self, b: Builder, name: str) -> Operation | None:
        """If the module at the insertion point lacks the symbol `name`, reserve it and return the module."""
        parent = None if b.rw.block is None else b.rw.block.parent_op
        module = None if parent is None else get_nearest_symbol_table(parent)
        assert module is not None
        if (module, name) in self.added or self.symbols.get_table(module).lookup(name) is not None:
            return None
        self.added.add((module, name))
        return module

    def call(
        self,
        b: Builder,
        name: str,
        arguments: Sequence[Value],
        result_types: Sequence[Type],
        emit_body: Callable[[list[Value]], Sequence[Value]],
    ) -> list[Value]:
        """Call the function `name`. If it is new, define it before the caller with `emit_body`."""
        rw = b.rw
        if (module := self.claim_name(b, name)) is not None:
            with rw.guard_insertion_point():
                assert rw.block is not None
                body = module.regions[0].entry
                rw.block, rw.before = body, body.find_ancestor_op(rw.block.parent_op) or body.first
                function = func.build_function(rw, name, FunctionType.get(get_types(arguments), result_types))
                rw.update(function, sym_visibility="private")
                rw.move_to_end(function.body.entry)
                rw.create(func.RETURN, emit_body(function.body.entry.arg_values))
        return b.call(name, arguments, result_types)
