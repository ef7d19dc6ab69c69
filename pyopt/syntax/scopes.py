"""Name scopes for values and blocks during parsing, including forward references."""

from typing import Final

from pyopt.ir.base import Type
from pyopt.ir.diagnostics import DiagnosticError, create_error_at
from pyopt.ir.locations import Location
from pyopt.ir.operation import Block
from pyopt.ir.types import OpaqueType
from pyopt.ir.values import BlockArgument, Result, Value
from pyopt.support.native import mypyc_attr
from pyopt.syntax.cursor import parse_integer_token
from pyopt.syntax.lexer import TokenLoc

UNSPECIFIED: Final = OpaqueType("", "")
"""The type of a forward reference until a use gives it one."""

_PLACEHOLDER_BLOCK: Final = Block()  # owns the placeholder values of forward references


def get_name_location(value: Value, name: str) -> Location:
    """Return the location of the definition of `name`, which for a result precedes the location of its op."""
    location = value.location
    if isinstance(value, Result) and isinstance(location, TokenLoc):
        stream, name = location.stream, name.partition("#")[0]
        for position in range(
            location.index - 1, max(-1, location.index - 4 * len(value.op.results) - 1), -1
        ):
            if stream.get_token(position) == name:
                return TokenLoc(stream, position)
    return location


def _merge_errors(errors: list[DiagnosticError]) -> DiagnosticError:
    return DiagnosticError(*[diagnostic for error in errors for diagnostic in error.diagnostics])


@mypyc_attr(acyclic=True)
class _BlockScope:
    """The blocks of one region, by name."""

    __slots__ = ("blocks", "undefined")

    def __init__(self) -> None:
        self.blocks: dict[str, Block] = {}
        self.undefined: dict[Block, Location] = {}


class Scopes:
    """The visible names, keyed as `%x` for the first value of a group and `%x#1` for the others."""

    __slots__ = ("forward_references", "block_scope", "name_stack", "values")

    def __init__(self) -> None:
        self.values: dict[str, Value] = {}
        self.name_stack: list[str] = []  # the keys of `values` in insertion order, to pop a region's names
        self.forward_references: dict[str, BlockArgument] = {}
        self.block_scope: _BlockScope | None = None  # most regions name no block

    def enter_region(self) -> tuple[int, _BlockScope | None]:
        """Push a scope, and return the state to pass to `exit_region`."""
        outer, self.block_scope = self.block_scope, None
        return len(self.name_stack), outer

    def exit_region(self, outer: tuple[int, _BlockScope | None]) -> None:
        if self.block_scope is not None and self.block_scope.undefined:
            locations = self.block_scope.undefined.values()
            raise _merge_errors(
                [create_error_at(loc, "reference to an undefined block") for loc in locations]
            )
        depth, self.block_scope = outer
        if depth == 0:
            self.values.clear()
            self.name_stack.clear()
        while len(self.name_stack) > depth:
            del self.values[self.name_stack.pop()]

    def get_or_create_block(self, name: str, loc: Location) -> Block:
        if self.block_scope is None:
            self.block_scope = _BlockScope()
        block = self.block_scope.blocks.get(name)
        if block is None:
            block = self.block_scope.blocks[name] = Block()
            self.block_scope.undefined[block] = loc
        return block

    def define_block(self, block: Block) -> bool:
        """Mark `block` as defined. Return False if it already was."""
        return self.block_scope is not None and self.block_scope.undefined.pop(block, None) is not None

    def resolve_use(self, token: str, loc: Location) -> Value:
        """Return the value of a `token` that is not a key of `values`, or a forward reference."""
        name, _, digits = token.partition("#")
        number = parse_integer_token(digits or "0")
        key = f"{name}#{number}" if number else name
        value = self.values.get(key)
        if value is not None:
            return value
        if name in self.values:
            raise create_error_at(loc, "reference to invalid result number")
        return self.forward_references.setdefault(key, BlockArgument(UNSPECIFIED, _PLACEHOLDER_BLOCK, 0, loc))

    def define(self, name: str, value: Value) -> None:
        previous = self.values.setdefault(name, value)
        if previous is not value:
            error = create_error_at(get_name_location(value, name), f"redefinition of SSA value '{name}'")
            raise error.attach_note("previously defined here", get_name_location(previous, name))
        self.name_stack.append(name)
        if self.forward_references and name in self.forward_references:
            self._resolve_forward_reference(name, value, value.type)

    def _resolve_forward_reference(self, name: str, value: Value, type: Type) -> None:
        reference = self.forward_references.pop(name)
        if reference.type is not type and reference.type is not UNSPECIFIED:
            numbered = name if "#" in name else name + "#0"
            error = create_error_at(
                get_name_location(value, name), f"definition of SSA value '{numbered}' has type '{type}'"
            )
            raise error.attach_note(f"previously used here with type '{reference.type}'", reference.loc)
        reference.replace_all_uses_with(value)

    def detach_untyped_references(self, op_start: int) -> dict[str, BlockArgument]:
        """Remove and return the forward references whose types follow the op's regions, which cannot define
        them.
        """
        hidden: dict[str, BlockArgument] = {}
        for name in reversed(self.forward_references):
            reference = self.forward_references[name]
            if not isinstance(reference.loc, TokenLoc) or reference.loc.index < op_start:
                break
            if reference.type is UNSPECIFIED:
                hidden[name] = reference
        for name in hidden:
            del self.forward_references[name]
        return hidden

    def restore_references(self, hidden: dict[str, BlockArgument]) -> None:
        for name in reversed(hidden):
            reference, inner = hidden[name], self.forward_references.get(name)
            if inner is not None:
                reference.type = inner.type
                inner.replace_all_uses_with(reference)
            self.forward_references[name] = reference

    def lookup_value(self, token: str) -> Value | None:
        """Return the value or forward reference that `token` names, or None."""
        name = token.removesuffix("#0")
        return self.values.get(name) or self.forward_references.get(name)

    def finish(self) -> None:
        self.exit_region((0, None))
        if self.forward_references:
            raise _merge_errors(
                [
                    create_error_at(use.loc, "use of undeclared SSA value name")
                    for use in self.forward_references.values()
                ]
            )
