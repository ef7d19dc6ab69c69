"""py-opt from Python: read IR, inspect and rewrite it, run passes, and print it.

Importing this module changes no setting of the interpreter. docs/python.md is its manual.
"""

import atexit
import gc
import os
import sys
lazy import warnings
lazy from collections.abc import Callable
lazy from typing import Any

from pyopt.driver.files import FileError, read_bytes
from pyopt.driver.loading import create_source, load_ir
from pyopt.driver.stack import call_on_deep_stack, is_on_deep_stack
from pyopt.interfaces.call import CALL_LIKE, CALLABLE, CallableLike, CallLike
from pyopt.interfaces.control_flow import (
    BRANCH,
    REGION_BRANCH,
    REGION_BRANCH_TERMINATOR,
    Branch,
    RegionBranch,
    RegionBranchTerminator,
)
from pyopt.interfaces.destination_style import DESTINATION_STYLE, DestinationStyle
from pyopt.interfaces.interface import Interface
from pyopt.interfaces.loop_like import LOOP_LIKE, LoopLike, LoopRange
from pyopt.interfaces.shaped import REIFY_SHAPE, SHAPED_DIM, ReifyShape, ShapedDim
from pyopt.interfaces.speculation import (
    CONDITIONALLY_SPECULATABLE,
    ConditionallySpeculatable,
    Speculatability,
)
from pyopt.interfaces.tiling import TILING, Tiling
from pyopt.interfaces.view_like import VIEW_LIKE, ViewLike
from pyopt.ir import verifier
from pyopt.ir.base import Attribute, PrintOptions, Type
from pyopt.ir.diagnostics import Diagnostic, DiagnosticEngine, DiagnosticError
from pyopt.ir.enums import Enum
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.registry import Dialect
from pyopt.ir.sub_elements import SubElementReplacer, walk_sub_elements
from pyopt.ir.symbol_table import SymbolTable
from pyopt.ir.traits import Trait
from pyopt.ir.values import BlockArgument, Result, Value
from pyopt.ir.view import View
from pyopt.passes.definition import ANY, FUNCTIONS, MODULE, Statistic, define_pass
from pyopt.passes.manager import PassManager
from pyopt.passes.options import Option, Options, UsageError
from pyopt.passes.pipeline import Pipeline
from pyopt.passes.pipeline_parser import parse_entries
from pyopt.rewrite import greedy
from pyopt.rewrite.patterns import CANONICAL, FOLDS, Folded, PatternSet
from pyopt.rewrite.rewriter import Listener, Rewriter
from pyopt.support.lifetime import ReleasePolicy
from pyopt.support.limits import MAX_RUN_BYTES, MAX_RUN_STEPS
from pyopt.support.shutdown import skip_collection_if_unobservable
from pyopt.support.source import Source
from pyopt.support.string_suffixes import reset_string_suffixes
from pyopt.syntax.file_parser import parse_attribute, parse_type
from pyopt.syntax.file_printer import print_ir
from pyopt.syntax.format import parameters
from pyopt.syntax.format.parameter_format import ParameterDirective
from pyopt.syntax.format.parameters import OptionalParameter, Parameter, ParameterKind
from pyopt.syntax.format.parametrized import IdentifiedType, ParametrizedAttr, ParametrizedType
lazy from pyopt.analysis import linalg_match
lazy from pyopt.bytecode.writer import write_bytecode
lazy from pyopt.conversion.func_signatures import FUNC_SIGNATURE_PATTERNS, add_func_signature_legality
lazy from pyopt.conversion.llvm_common.registry import register_llvm_patterns
lazy from pyopt.conversion.scf_to_cf import SCF_TO_CF_PATTERNS
lazy from pyopt.driver.interpretable import lower_for_interpreter
lazy from pyopt.driver.native_run import NativeInvocation
lazy from pyopt.interp.interpreter import Budget
lazy from pyopt.interp.runner import Invocation
lazy from pyopt.rewrite.conversion import apply_full_conversion, apply_partial_conversion
lazy from pyopt.rewrite.conversion_patterns import ConversionPatternSet, OneToNAdaptor
lazy from pyopt.rewrite.conversion_rewriter import ConversionRewriter
lazy from pyopt.rewrite.conversion_target import ConversionTarget
lazy from pyopt.rewrite.type_converter import TypeConverter

__all__ = [
    "BRANCH",
    "CALLABLE",
    "CALL_LIKE",
    "CANONICAL",
    "CONDITIONALLY_SPECULATABLE",
    "DESTINATION_STYLE",
    "FOLDS",
    "FUNCTIONS",
    "FUNC_SIGNATURE_PATTERNS",
    "LOOP_LIKE",
    "MODULE",
    "REGION_BRANCH",
    "REGION_BRANCH_TERMINATOR",
    "REIFY_SHAPE",
    "SCF_TO_CF_PATTERNS",
    "SHAPED_DIM",
    "TILING",
    "VIEW_LIKE",
    "Attribute",
    "Block",
    "BlockArgument",
    "Branch",
    "CallLike",
    "CallableLike",
    "ConditionallySpeculatable",
    "ConversionPatternSet",
    "ConversionRewriter",
    "ConversionTarget",
    "DestinationStyle",
    "Diagnostic",
    "DiagnosticError",
    "Dialect",
    "Enum",
    "FileError",
    "Folded",
    "IdentifiedType",
    "Interface",
    "Listener",
    "LoopLike",
    "LoopRange",
    "OneToNAdaptor",
    "OpDef",
    "Operation",
    "Option",
    "OptionalParameter",
    "Options",
    "Parameter",
    "ParameterDirective",
    "ParameterKind",
    "ParametrizedAttr",
    "ParametrizedType",
    "PatternSet",
    "Region",
    "RegionBranch",
    "RegionBranchTerminator",
    "ReifyShape",
    "Result",
    "Rewriter",
    "ShapedDim",
    "Speculatability",
    "Statistic",
    "SubElementReplacer",
    "SymbolTable",
    "Tiling",
    "Trait",
    "Type",
    "TypeConverter",
    "UsageError",
    "Value",
    "View",
    "ViewLike",
    "add_func_signature_legality",
    "apply_full_conversion",
    "apply_partial_conversion",
    "apply_patterns",
    "define_pass",
    "match_convolution",
    "parameters",
    "parse",
    "parse_attribute",
    "parse_file",
    "parse_type",
    "register_llvm_patterns",
    "run",
    "run_passes",
    "to_bytecode",
    "to_text",
    "verify",
    "walk_sub_elements",
]

_RELEASE_POLICY = ReleasePolicy()
atexit.register(skip_collection_if_unobservable)


def parse(
    text: str | bytes, *, name: str = "<string>", allow_unregistered: bool = False, keep_names: bool = False
) -> Operation:
    """Parse and verify `text` as a module; bytes may be bytecode. `name` is the file name in its locations.
    Raise DiagnosticError if it is invalid.
    """
    source = Source(name, text.removeprefix("\ufeff")) if isinstance(text, str) else create_source(name, text)
    return _load_and_verify(source, allow_unregistered, keep_names)


def parse_file(
    path: str | os.PathLike[str], *, allow_unregistered: bool = False, keep_names: bool = False
) -> Operation:
    """Parse and verify the file `path`, like `parse`. Raise FileError if it cannot be read."""
    name = os.fspath(path)
    return _load_and_verify(create_source(name, read_bytes(name)), allow_unregistered, keep_names)


def _load_and_verify(source: Source, allow_unregistered: bool, keep_names: bool) -> Operation:
    if not is_on_deep_stack():  # not from inside a pass
        _RELEASE_POLICY.release_if_due(len(source.bytecode or source.text))

    def load_module() -> Operation:
        root = load_ir(source, DiagnosticEngine(_emit_warning), allow_unregistered, keep_names=keep_names)
        verifier.verify(root)
        return root

    return _call_without_gc(load_module)


def verify(op: Operation) -> None:
    """Raise DiagnosticError unless `op` and its nested ops are valid."""
    _call_without_gc(lambda: verifier.verify(op))


def run_passes(
    op: Operation, pipeline: str, *, explain: bool = False, verify_each: bool = True
) -> list[Diagnostic]:
    """Run passes on `op` in place, and return their warnings and remarks.

    `pipeline` is written as for -pass-pipeline, where the outermost op name may be left out:
    "canonicalize,func.func(cse)". Raises UsageError for a bad pipeline, DiagnosticError if a pass fails.
    """
    passes = parse_entries(op.name, pipeline)
    single_entry = passes.entries[0] if len(passes.entries) == 1 else None
    if isinstance(single_entry, Pipeline) and single_entry.anchor in (op.name, ANY):
        passes = single_entry
    diagnostics: list[Diagnostic] = []
    reset_string_suffixes()
    manager = PassManager(DiagnosticEngine(diagnostics.append, explain), verify_each)
    if not _call_without_gc(lambda: manager.run(passes, op)):
        raise DiagnosticError(*[diagnostic for diagnostic in diagnostics if diagnostic.severity == "error"])
    return diagnostics


def apply_patterns(op: Operation, patterns: PatternSet, rw: Rewriter | None = None) -> bool:
    """Apply folds and `patterns` inside `op` to a fixed point, and return whether they converged.

    A pass passes its own rewriter as `rw`.
    """
    return _call_without_gc(lambda: greedy.apply_patterns(rw or Rewriter(), op, patterns))


def match_convolution(op: Operation) -> linalg_match.NamedOpMatch | None:
    """Match `op` as a convolution or pooling op, in named or `linalg.generic` form. Return None if it is
    neither.

    The result has `name`, `strides`, `dilations`, `inputs` and `init`.
    """
    return linalg_match.match_convolution(op)


def run(
    op: Operation,
    function: str = "main",
    *arguments: Any,
    max_steps: int = MAX_RUN_STEPS,
    max_bytes: int = MAX_RUN_BYTES,
    jit: bool = False,
) -> list[Any]:
    """Call a function of a module, and return a NumPy array for each result. Raises DiagnosticError.

    An argument is an array, a number or nested lists. An array that stands for a memref is updated in
    place. What the function prints goes to `sys.stdout`. With `jit`, a copy of the module is lowered and
    the function runs as native code, to which `max_steps` does not apply.
    """
    call = (NativeInvocation if jit else Invocation)(
        lower_for_interpreter(op), function, Budget(max_steps, max_bytes)
    )
    try:
        _call_without_gc(lambda: call.call(arguments))
    finally:
        sys.stdout.write(call.printed)
    if call.warning is not None:
        _emit_warning(call.warning)
    call.write_back_memrefs(arguments)
    return call.get_numpy_results()


def to_text(
    op: Operation,
    *,
    generic: bool = False,
    debug_info: bool = False,
    local_scope: bool = False,
    keep_names: bool = False,
    elide_elements: int | None = None,
    elide_resources: int | None = None,
) -> str:
    """Return the printed form of `op`. Each keyword corresponds to the printing flag of that name."""
    options = PrintOptions(
        generic=generic,
        debug_info=debug_info,
        local_scope=local_scope,
        keep_names=keep_names,
        elide_elements=elide_elements,
        elide_resources=elide_resources,
    )
    return _call_without_gc(lambda: print_ir(op, options))


def to_bytecode(op: Operation, *, version: int | None = None) -> bytes:
    """Return `op` as bytecode of format `version`, by default the latest. Raises DiagnosticError."""
    return _call_without_gc(lambda: b"".join(write_bytecode(op, version)))


def _call_without_gc[T](function: Callable[[], T]) -> T:
    """Call `function` on a deep stack with garbage collection disabled, since collection would double its
    time.
    """
    was_gc_enabled = gc.isenabled()
    gc.disable()
    try:
        return call_on_deep_stack(function)
    finally:
        if was_gc_enabled:
            if not gc.get_freeze_count():  # age what was made, or three collections would each scan it
                gc.freeze()
                gc.unfreeze()
            gc.enable()


def _emit_warning(diagnostic: Diagnostic) -> None:
    warnings.warn(str(diagnostic), stacklevel=1)
