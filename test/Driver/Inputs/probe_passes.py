"""Passes that misbehave on purpose, for the tests of the driver and the pass manager."""

from pyopt.api import MODULE, Option, Statistic, define_pass
from pyopt.ir.symbol_table import get_symbol_name
from pyopt.passes.options import boolean, create_enum_parser, parse_integer, parse_string, parse_string_list

ONLY = Option("only", parse_string, default="", help="Fail only on this symbol.")
OPS = Statistic("ops", "Ops seen")
SHOWN = [
    Option("flag", boolean, default=False, help="A switch."),
    Option("number", parse_integer, default=7, help="A number."),
    Option("words", parse_string_list, default=(), help="A list."),
    Option("mode", create_enum_parser("slow", "fast"), default="slow", help="A choice."),
    Option("label", parse_string, default="none", help="Some text."),
]


@define_pass("fail", options=[ONLY])
def emit_failure(root, options, rw):
    """Report an error."""
    if options[ONLY] in ("", get_symbol_name(root)):
        raise root.error("was asked to fail")


@define_pass("crash")
def raise_exception(root, options, rw):
    """Raise an exception that is not a diagnostic."""
    raise KeyError("on purpose")


@define_pass("drop-returns")
def drop_returns(root, options, rw):
    """Leave functions without their terminators."""
    for op in root.walk():
        if op.name == "func.return":
            rw.erase(op)


@define_pass("visit", statistics=[OPS])
def count_ops(root, options, rw):
    """Warn on the op that the pass is given, and explain it."""
    rw.warn(root, f"visiting {root.name} @{get_symbol_name(root)}")
    rw.explain(root, "nothing to do")
    OPS.add(len(root.walk()))


@define_pass("modules-only", anchor=MODULE)
def accept_module(root, options, rw):
    """Do nothing, to modules."""


@define_pass("show", options=SHOWN)
def print_options(root, options, rw):
    """Warn with the value of each option."""
    rw.warn(root, " ".join(f"{option.name}={options[option]!r}" for option in SHOWN))
