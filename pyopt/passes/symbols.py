"""The passes on symbols."""

from typing import Final

from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.passes.definition import MODULE, Statistic, define_pass
from pyopt.passes.options import Option, Options, parse_string_list
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.generic import symbols

DEAD_SYMBOL_COUNT: Final = Statistic("num-dce'd", "Number of symbols DCE'd")
EXCLUDE: Final[Option[tuple[str, ...]]] = Option(
    "exclude", parse_string_list, (), "The names of the symbols that keep their visibility."
)


def require_symbol_table(root: Operation, scheduled_under: str) -> None:
    """Raise an error unless `root` is a symbol table. `scheduled_under` names the pass in the message."""
    if not root.has_trait(Trait.SYMBOL_TABLE):
        raise root.error(f" was scheduled to run under {scheduled_under}, but does not define a symbol table")


@define_pass("symbol-dce", title="SymbolDCE", statistics=[DEAD_SYMBOL_COUNT])
def run_symbol_dce(root: Operation, options: Options, rw: Rewriter) -> None:
    """Erase the private symbols that no live op references."""
    require_symbol_table(root, "SymbolDCE")
    DEAD_SYMBOL_COUNT.add(symbols.eliminate_dead_symbols(rw, root))


@define_pass("symbol-privatize", [EXCLUDE])
def run_symbol_privatize(root: Operation, options: Options, rw: Rewriter) -> None:
    """Make the top-level symbols private."""
    symbols.privatize_symbols(rw, root, set(options[EXCLUDE]))


@define_pass("duplicate-function-elimination", anchor=MODULE, title="DuplicateFunctionEliminationPass")
def run_duplicate_function_elimination(root: Operation, options: Options, rw: Rewriter) -> None:
    """Merge the functions that differ only in name."""
    symbols.eliminate_duplicate_functions(rw, root, "func.func")
