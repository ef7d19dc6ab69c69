"""The shared parts of asynchronous gpu ops: token dependencies and an optional token result."""

from typing import Final

from pyopt.dialects.gpu.types import ASYNC_TOKEN
from pyopt.ir.base import Type
from pyopt.ir.constraints import require_type
from pyopt.ir.fields import Operands, OptionalOutput
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.syntax.format.definition import Directive, Format
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import Parser

TOKEN: Final = require_type(ASYNC_TOKEN, "async token type")


class Dependent(View):
    """A subclass declares its results, of which the last is the optional `token`."""

    dependencies = Operands(TOKEN)


class Asynchronous(Dependent):
    """An op whose only result is its token."""

    token = OptionalOutput(TOKEN)


def parse_async_dependencies(parser: Parser) -> tuple[Type | None, list[Value]]:
    """Parse `async [%a, %b]`, both parts optional. Return the token type and the dependencies."""
    if parser.token == "async" and parser.stream.get_token(max(parser.op_start - 1, 0)) != "=":
        raise parser.create_op_error("needs to be named when marked 'async'")
    return ASYNC_TOKEN if parser.consume_if("async") else None, parser.parse_optional_operand_list("[")


def format_async_dependencies(printer: Printer, is_async: bool, dependencies: list[Value]) -> str:
    parts = ["async"] if is_async else []
    if dependencies:
        parts.append(f"[{printer.format_operands(dependencies)}]")
    return " ".join(parts)


def _print_async_dependencies(printer: Printer, token: Type | None, dependencies: list[Value]) -> None:
    printer.write(format_async_dependencies(printer, token is not None, dependencies))


_DEPENDENCIES: Final = Directive("Async", parse_async_dependencies, _print_async_dependencies)


def create_async_format(rest: str, *directives: Directive) -> Format:
    """Return the assembly format of the async dependencies followed by `rest`."""
    return Format(f"custom<Async>(type($token), $dependencies) {rest}", _DEPENDENCIES, *directives)
