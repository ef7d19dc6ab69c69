"""The passes that run, load and annotate transform scripts."""

from contextvars import ContextVar
from typing import Final

from pyopt.dialects.transform import ops, views
from pyopt.dialects.transform.verify import find_consuming_uses
from pyopt.ir.diagnostics import DiagnosticEngine
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Option, Options, boolean, parse_string, parse_string_list
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.transform_interpreter.interpreter import run_script
from pyopt.transforms.transform_interpreter.registry import register_extension_module
lazy from pyopt.passes.transform_library import read_library
lazy from pyopt.transforms.transform_interpreter.libraries import annotate_argument

register_extension_module("conversion", "pyopt.conversion.transform_patterns")
register_extension_module("pipeline", "pyopt.passes.transform_pipeline")

# The preloaded library, with the diagnostic engine that identifies the run which may use it.
_LIBRARY: Final[ContextVar[tuple[DiagnosticEngine | None, Operation | None]]] = ContextVar(
    "transform_library", default=(None, None)
)

ENTRY_POINT: Final = Option("entry-point", parse_string, "__transform_main", "The named sequence to run.")
ROOT_TAG: Final = Option(
    "debug-payload-root-tag",
    parse_string,
    "",
    "Give the sequence the op with this transform.target_tag as its root.",
)
TRAILING_ARGS: Final[Option[tuple[str, ...]]] = Option(
    "debug-bind-trailing-args",
    parse_string_list,
    (),
    "For each further argument: NAME for ops, ^NAME for their results, or #1;2 for integers.",
)
DISABLE_CHECKS: Final = Option(
    "disable-expensive-checks", boolean, False, "Accepted and ignored: the use of handles is always checked."
)
LIBRARY_PATHS: Final[Option[tuple[str, ...]]] = Option(
    "transform-library-paths", parse_string_list, (), "The files, or directories of .mlir files, to load."
)


@define_pass(
    "transform-interpreter", [TRAILING_ARGS, ROOT_TAG, DISABLE_CHECKS, ENTRY_POINT], title="InterpreterPass"
)
def transform_interpreter(root: Operation, options: Options, rw: Rewriter) -> None:
    """Run the transform script that the input contains."""
    engine, library = _LIBRARY.get()
    library = library if engine is rw.diagnostics else None
    run_script(rw, root, options[ENTRY_POINT], options[ROOT_TAG], options[TRAILING_ARGS], library)


@define_pass("transform-preload-library", [LIBRARY_PATHS], title="PreloadLibraryPass")
def preload_library(root: Operation, options: Options, rw: Rewriter) -> None:
    """Load named sequences for the -transform-interpreter passes that follow."""
    if rw.diagnostics is not None:
        _LIBRARY.set((rw.diagnostics, read_library(options[LIBRARY_PATHS], rw.diagnostics)))


@define_pass("transform-infer-effects", title="InferEffectsPass")
def infer_effects(root: Operation, options: Options, rw: Rewriter) -> None:
    """Mark each argument of a named sequence as consumed or readonly, according to its body."""
    tables = SymbolTableCollection()
    for sequence in ops.NAMED_SEQUENCE.walk(root):
        for argument in sequence.body.entry.args if sequence.body.blocks else ():
            annotation = views.CONSUMED if find_consuming_uses(argument, tables) else views.READONLY
            annotate_argument(rw, sequence, argument.index, annotation)
