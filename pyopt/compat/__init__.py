"""Support for files written for older releases of MLIR."""

from pyopt.ir.operation import Operation
from pyopt.syntax.parser import Parser
lazy from pyopt.compat import legacy_syntax


def parse_legacy_op(parser: Parser) -> Operation | None:
    """Implement `Parser.unknown_op_hook`. The dialects that it needs load at the first unknown op."""
    return legacy_syntax.parse_retired_op(parser)
