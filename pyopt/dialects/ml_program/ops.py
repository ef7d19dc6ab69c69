"""The ops, attribute and type of the ml_program dialect."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.utils.functions import FUNCTION_SYNTAX, FUNCTION_TRAITS, verify_function, verify_return
from pyopt.interfaces.function import Function
from pyopt.interfaces.side_effects import READ, WRITE, Effect
from pyopt.ir.attributes import StringAttr, TypeAttr
from pyopt.ir.base import Attribute, AttributePrinter, DialectAttr, DialectType, Type, get_unique
from pyopt.ir.constraints import (
    ANY_ATTR,
    STRING_ATTR,
    SYMBOL_NAME_ATTR,
    SYMBOL_REF_ATTR,
    TYPE_ATTR,
    UNIT_ATTR,
    require_type,
)
from pyopt.ir.fields import Operand, Operands, OptionalProp, Output, Prop
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.registry import Dialect
from pyopt.ir.symbol_table import VISIBILITIES, SymbolTableCollection
from pyopt.ir.traits import Trait
from pyopt.ir.types import NONE
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.syntax.attribute_parser import AttributeParser
from pyopt.syntax.format.definition import Directive, Format
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import Parser


class TokenType(DialectType):
    """Orders the side effects in a graph."""

    __slots__ = ()

    def get_mnemonic(self) -> str:
        return "ml_program.token"


class ExternAttr(DialectAttr):
    """A value that is supplied from outside the program."""

    __slots__ = ("type",)

    def __init__(self, type: Type) -> None:
        self.type = type

    def get_mnemonic(self) -> str:
        return "ml_program.extern"

    def get_alias_prefix(self) -> str:
        return "extern"

    def get_value_type(self) -> Type:
        return self.type

    def to_text(self, printer: AttributePrinter) -> str:
        return "#ml_program.extern" + ("" if self.type is NONE else f" : {printer.format(self.type)}")

    def get_parameters(self) -> tuple[object, ...]:
        return (self.type,)


def _parse_extern(parser: AttributeParser) -> Attribute:
    if parser.consume_if("<"):  # a bracketed type is parsed and ignored
        parser.parse_type()
        parser.expect(">")
    return get_unique(ExternAttr, parser.parse_type() if parser.consume_if(":") else NONE)


TOKEN_TYPE: Final = TokenType()
_TOKEN: Final = require_type(TOKEN_TYPE, "Token for establishing execution ordering in a graph")

DIALECT: Final = Dialect(
    "ml_program", attributes={"extern": _parse_extern}, types={"token": lambda parser: TOKEN_TYPE}
)


# Functions and graphs

FUNC: Final = OpDef(
    "ml_program.func",
    Function,
    traits=FUNCTION_TRAITS,
    syntax=FUNCTION_SYNTAX,
    verify_context=verify_function,
)
SUBGRAPH: Final = OpDef(
    "ml_program.subgraph",
    Function,
    traits=FUNCTION_TRAITS | Trait.GRAPH_REGIONS | Trait.SINGLE_BLOCK,
    syntax=FUNCTION_SYNTAX,
    verify_context=verify_function,
)


class Return(View):
    values = Operands()


def _define_terminator(name: str, parent: OpDef[Function]) -> OpDef[Return]:
    return OpDef(
        f"ml_program.{name}",
        Return,
        traits=Trait.PURE | Trait.TERMINATOR | Trait.RETURN_LIKE,
        syntax="attr-dict ($values^ `:` type($values))?",
        parents=[parent.name],
        verify_context=lambda terminator: verify_return(terminator, name),
    )


RETURN: Final = _define_terminator("return", FUNC)
OUTPUT: Final = _define_terminator("output", SUBGRAPH)


class Token(View):
    token = Output(_TOKEN)


TOKEN: Final = OpDef("ml_program.token", Token, traits=Trait.PURE, syntax="attr-dict")


# Globals


class Global(View):
    sym_name = Prop(SYMBOL_NAME_ATTR)
    type = Prop(TYPE_ATTR)
    is_mutable = OptionalProp(UNIT_ATTR)
    value = OptionalProp(ANY_ATTR)
    sym_visibility = OptionalProp(STRING_ATTR)


def _parse_visibility(parser: Parser) -> StringAttr:
    if parser.token not in VISIBILITIES:
        raise parser.create_op_error("expected 'public', 'private', or 'nested'")
    return StringAttr.get(parser.advance())


def _print_visibility(printer: Printer, visibility: StringAttr | None) -> None:
    printer.write("public" if visibility is None else visibility.value)


def _parse_initial_value(parser: Parser) -> tuple[TypeAttr, Attribute | None]:
    value = None
    if parser.consume_if("("):
        value = parser.parse_attribute()
        parser.expect(")")
    return TypeAttr.get(parser.parse_colon_type()), value


def _print_initial_value(printer: Printer, type: TypeAttr, value: Attribute | None) -> None:
    printer.write(("" if value is None else f"({printer.format(value)})") + f" : {printer.format(type)}")


def _verify_global(variable: Global) -> None:
    if variable.is_mutable is None and variable.value is None:
        raise variable.error("immutable global must have an initial value")


GLOBAL: Final = OpDef(
    "ml_program.global",
    Global,
    traits=Trait.SYMBOL,
    syntax=Format(
        "custom<Visibility>($sym_visibility) (`mutable` $is_mutable^)? $sym_name"
        " `` custom<InitialValue>($type, $value) attr-dict",
        Directive("Visibility", _parse_visibility, _print_visibility),
        Directive("InitialValue", _parse_initial_value, _print_initial_value),
    ),
    verify=_verify_global,
)


class Access(View):
    symbol = Prop(SYMBOL_REF_ATTR, "global")


class Load(Access):
    result = Output()


class OrderedLoad(Load):
    predecessors = Operands(_TOKEN)
    token = Output(_TOKEN)


class Store(Access):
    value = Operand()


class OrderedStore(Store):
    predecessors = Operands(_TOKEN)
    token = Output(_TOKEN)


def _parse_ordering(parser: Parser) -> tuple[list[Value], Type]:
    """Parse `ordering(%a, %b -> !ml_program.token)`, where `()` means no tokens."""
    parser.expect("ordering")
    parser.expect("(")
    tokens: list[Value] = []
    if parser.consume_if("("):
        parser.expect(")")
    else:
        tokens = parser.parse_operand_list()
    parser.expect("->")
    type = parser.parse_type()
    parser.expect(")")
    return tokens, type


def _print_ordering(printer: Printer, tokens: list[Value], type: Type) -> None:
    printer.write(f" ordering({printer.format_operands(tokens) or '()'} -> {printer.format(type)})")


_ORDERING: Final = Directive("Ordering", _parse_ordering, _print_ordering)


def _lookup_global(access: Access, tables: SymbolTableCollection) -> Global:
    """Return the global that `access` references, searching every enclosing symbol table."""
    table: Operation | None = access.op
    while table is not None and (table := table.get_parent_with_trait(Trait.SYMBOL_TABLE)) is not None:
        variable = GLOBAL.match(tables.lookup_in(table, access.symbol))
        if variable is not None:
            return variable
    raise access.error(f"undefined global: {access.symbol}")


def _verify_load(load: Load, tables: SymbolTableCollection) -> None:
    variable = _lookup_global(load, tables)
    if load.op.kind is GLOBAL_LOAD_CONST and variable.is_mutable is not None:
        raise load.error(f"cannot load as const from mutable global {load.symbol}")
    if variable.type.value is not load.result.type:
        raise load.error(f"cannot load from global typed '{variable.type}' as '{load.result.type}'")


def _verify_store(store: Store, tables: SymbolTableCollection) -> None:
    variable = _lookup_global(store, tables)
    if variable.is_mutable is None:
        raise store.error(f"cannot store to an immutable global {store.symbol}")
    if variable.type.value is not store.value.type:
        raise store.error(f"cannot store to a global typed '{variable.type}' from '{store.value.type}'")


def _get_load_result_names(load: Load) -> Sequence[str]:
    return [load.symbol.leaf]


_LOAD: Final = "$symbol `:` type($result) attr-dict"

GLOBAL_LOAD: Final = OpDef(
    "ml_program.global_load",
    Load,
    syntax=_LOAD,
    effects=lambda _: [Effect(READ)],
    result_names=_get_load_result_names,
    verify_symbols=_verify_load,
)
GLOBAL_LOAD_CONST: Final[OpDef[Load]] = OpDef(
    "ml_program.global_load_const",
    Load,
    traits=Trait.PURE,
    syntax=_LOAD,
    result_names=_get_load_result_names,
    verify_symbols=_verify_load,
)
GLOBAL_LOAD_GRAPH: Final = OpDef(
    "ml_program.global_load_graph",
    OrderedLoad,
    syntax=Format(
        "$symbol `` custom<Ordering>($predecessors, type($token)) `:` type($result) attr-dict", _ORDERING
    ),
    effects=lambda _: [Effect(READ)],
    result_names=["result", "produceToken"],
    verify_symbols=_verify_load,
)
GLOBAL_STORE: Final = OpDef(
    "ml_program.global_store",
    Store,
    syntax="$symbol `=` $value `:` type($value) attr-dict",
    effects=lambda _: [Effect(WRITE)],
    verify_symbols=_verify_store,
)
GLOBAL_STORE_GRAPH: Final = OpDef(
    "ml_program.global_store_graph",
    OrderedStore,
    syntax=Format(
        "$symbol `=` $value `` custom<Ordering>($predecessors, type($token)) `:` type($value) attr-dict",
        _ORDERING,
    ),
    effects=lambda _: [Effect(WRITE)],
    verify_symbols=_verify_store,
)
