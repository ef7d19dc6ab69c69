"""The ways in which an op states its custom syntax.

A format is written in MLIR's declarative assembly format, and names fields as the op's view does:

    `literal`  `` (no space)  ` ` (a space)  `\\n`  $field  attr-dict  attr-dict-with-keyword
    type($field)  functional-type($inputs, $results)  qualified($attr)  operands  results  regions
    successors  (optional $anchor^)?  (then^ ...):(else ...)?  oilist(`a` $a | `b` $b)
    custom<Name>($field, type($field), ref($field), attr-dict)

A type may be left out where a trait, a rule, a constraint or the op's `infer` gives it.
"""

from collections.abc import Callable
from typing import Any

from pyopt.ir.opdef import OpSyntax
from pyopt.ir.operation import Operation
from pyopt.syntax.op_printer import Printer, Syntax
from pyopt.syntax.parser import OpState, Parser


class Directive:
    """Hand-written syntax, which a format uses as `custom<name>(...)`.

    `print(printer, *parameters)` receives each parameter's value. `parse(parser, *references)` receives the
    values of the `ref(...)` parameters, and returns those of the others: one bare, several as a tuple. If the
    directive opens an optional group, it returns None when the group is absent.

    A value is what the view's field returns (a `Value`, a list of them, an attribute, a `Region`...), or the
    type or list of types for `type(...)`, or None for an absent optional field. For `attr-dict`, it is the
    `DictionaryAttr` of all the op's attributes.
    """

    __slots__ = ("name", "parse", "print")

    def __init__(self, name: str, parse: Callable[..., Any], print: Callable[..., None]) -> None:
        self.name = name
        self.parse = parse
        self.print = print


class Format(OpSyntax):
    """A format string with the directives that it uses. A bare string serves where there are none."""

    __slots__ = ("directives", "text")

    def __init__(self, text: str, *directives: Directive) -> None:
        self.text = text
        self.directives = {directive.name: directive for directive in directives}


class Custom(Syntax):
    """Hand-written syntax: `parse(parser, state)` and `print(printer, view)`, both for the text after the
    op's name.
    """

    __slots__ = ("parse_function", "print_function")

    def __init__(
        self, parse: Callable[[Parser, OpState], None], print: Callable[[Printer, Any], None]
    ) -> None:
        self.parse_function = parse
        self.print_function = print

    def parse(self, parser: Parser, state: OpState) -> None:
        self.parse_function(parser, state)

    def print(self, printer: Printer, op: Operation) -> None:
        self.print_function(printer, op.kind.get_view(op))
