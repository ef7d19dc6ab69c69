"""--verify-semantics and --equivalent-to: run functions before and after a change, and report."""

from contextlib import ExitStack, closing, suppress
from functools import cache
from typing import Final

from pyopt.analysis.call_graph import CallGraph
from pyopt.driver import flags
from pyopt.driver.interpretable import create_program
from pyopt.driver.run import create_budget, parse_argument
from pyopt.interp.arrays import Array
from pyopt.interp.buffers import read_elements
from pyopt.interp.equivalence import (
    DIFFERENT,
    EQUIVALENT,
    SIGNATURE_CHANGED,
    UNCHECKED,
    CheckResult,
    EquivalenceChecker,
    find_changed_symbols,
)
from pyopt.interp.interpreter import Program
from pyopt.interp.runner import Invocation, collect_functions
from pyopt.ir.diagnostics import Diagnostic, DiagnosticEngine, DiagnosticError
from pyopt.ir.mapping import clone_op
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import get_symbol_name, get_symbol_uses, get_symbol_visibility
from pyopt.ir.verifier import verify
from pyopt.passes.manager import PassInstrumentation
from pyopt.passes.options import Options
from pyopt.passes.pipeline import PassInstance, Pipeline
from pyopt.support.limits import MAX_CHECK_STEPS
lazy from pyopt.driver.native_checks import JitBackend

UNCHECKED_STATUS: Final = 2
_UNCHECKED_HINT: Final = "--allow-unchecked accepts changed functions that could not be compared"


type _Results = list[tuple[str, Operation, CheckResult]]


def _bind_arguments(function: Operation, settings: Options) -> list[Array] | None:
    """Return the values of --arg for `function`, or None if there are none. Raise DiagnosticError if they do
    not fit its parameters.
    """
    if not settings[flags.ARG]:
        return None
    invocation = Invocation(
        function, get_symbol_name(function) or "", create_budget(settings, MAX_CHECK_STEPS)
    )
    invocation.bind_arguments([parse_argument(text) for text in settings[flags.ARG]])
    return [read_elements(argument) for argument in invocation.arguments]


def _require_matching_function(root: Operation, settings: Options) -> None:
    """Raise DiagnosticError if --arg fits no function in `root`. --run makes its own check."""
    errors: list[Diagnostic] = []
    for function in (
        collect_functions(root).values() if settings[flags.ARG] and not settings[flags.RUN] else ()
    ):
        try:
            _bind_arguments(function, settings)
            return
        except DiagnosticError as error:
            errors += error.diagnostics
    if errors:
        notes = [Diagnostic("note", error.location, error.message) for error in errors[:8]]
        raise DiagnosticError(Diagnostic("error", root.loc, "--arg fits no function", notes))


def _check_functions(
    before: Program,
    after: Program,
    settings: Options,
    names: set[str] | None,
    is_native_allowed: bool,
    is_deallocated: bool = False,
) -> _Results:
    """Check each function of `before` whose symbol is in `names`, or all if it is None.

    A private function may be erased, and one that is checked through its callers may change its signature.
    """
    budget = create_budget(settings, MAX_CHECK_STEPS)
    checker = EquivalenceChecker(
        before, after, budget, settings[flags.RTOL], settings[flags.SEED], is_deallocated=is_deallocated
    )
    new_functions = collect_functions(after.root)
    results = []
    with ExitStack() as cleanup:
        if is_native_allowed:
            checker.get_native_backend = cache(
                lambda: cleanup.enter_context(closing(JitBackend(budget, not settings[flags.MAX_STEPS])))
            )
        for name, old in collect_functions(before.root).items():
            if names is not None and get_symbol_name(old) not in names:
                continue
            if name in new_functions:
                arguments = None
                with suppress(DiagnosticError):
                    arguments = _bind_arguments(old, settings)
                results.append(
                    (name, new_functions[name], checker.check(old, new_functions[name], arguments))
                )
            elif get_symbol_visibility(old) == "public":
                results.append((name, old, CheckResult(DIFFERENT, "it is public, and is no longer defined")))
    retyped = {get_symbol_name(new) for _, new, result in results if result.reason == SIGNATURE_CHANGED}
    if retyped:
        callees = {use.reference.leaf for new in new_functions.values() for use in get_symbol_uses(new)}
        retyped &= callees & _get_internal_function_names(before.root)
    return [item for item in results if get_symbol_name(item[1]) not in retyped]


def _create_diagnostic(severity: str, function: Operation, message: str, result: CheckResult) -> Diagnostic:
    notes = [
        Diagnostic("note", function.loc, f"argument {n} is {text}") for n, text in enumerate(result.inputs)
    ]
    if result.op is not None and result.op is not function:
        notes.append(Diagnostic("note", result.op.loc, "this is the op"))
    return Diagnostic(severity, function.loc, f"{message}: {result.reason}", notes)


def _report_results(
    results: _Results,
    diagnostics: DiagnosticEngine,
    context: str,
    required: set[str],
) -> bool:
    """Report `results`, and return whether every function whose symbol is in `required` was compared.

    Raise DiagnosticError for the functions that differ.
    """
    is_complete = True
    errors = []
    for name, function, result in results:
        if result.outcome == DIFFERENT:
            errors.append(
                _create_diagnostic("error", function, f"@{name} behaves differently {context}", result)
            )
        elif result.outcome == UNCHECKED:
            is_required = get_symbol_name(function) in required
            severity = "error" if is_required else "warning"
            diagnostic = _create_diagnostic(severity, function, f"@{name} is unchecked {context}", result)
            if is_required and is_complete:
                diagnostic.notes.append(Diagnostic("note", function.loc, _UNCHECKED_HINT))
                is_complete = False
            diagnostics.emit(diagnostic)
        elif diagnostics.explain:
            message = f"@{name} behaves the same {context}, on {result.reason}"
            diagnostics.emit(Diagnostic("remark", function.loc, message))
    if errors:
        raise DiagnosticError(*errors)
    return is_complete


def _get_internal_function_names(root: Operation) -> set[str]:
    """Return the names that only functions under `root` have whose callers are all known."""
    nodes = CallGraph(root).nodes.values()
    visible = {get_symbol_name(node.op) for node in nodes if node.has_unknown_callers}
    return {name for node in nodes if (name := get_symbol_name(node.op)) and name not in visible}


class _DeferredChecks:
    """The functions that the interpreter could not check after a pass, and the IR before the first such pass.

    They are checked once, after the pipeline, since intermediate stages of a lowering mix dialects.
    """

    def __init__(self, op: Operation, copy: Operation, pass_name: str) -> None:
        """`copy` is `op` before the pass `pass_name`. The baseline takes it over."""
        self.first_pass = self.last_pass = pass_name
        self.names: set[str] = set()
        self.has_interprocedural_pass = False
        root = op
        while root.parent_op is not None:
            root = root.parent_op
        self.baseline = copy if root is op else clone_op(root)
        if root is not op:
            changed = self.baseline.walk()[root.walk().index(op)]
            assert changed.parent is not None
            changed.parent.insert(copy, changed)
            changed.erase()

    def describe_passes(self) -> str:
        is_single = self.first_pass == self.last_pass
        return (
            f"-{self.first_pass}" if is_single else f"the passes from -{self.first_pass} to -{self.last_pass}"
        )


class SemanticsInstrumentation(PassInstrumentation):
    """Fails a pass that changes the behavior of a function. `finish_pipeline` must follow each pipeline."""

    def __init__(self, settings: Options, diagnostics: DiagnosticEngine) -> None:
        self.settings = settings
        self.reporter = diagnostics
        self.clones: dict[Operation, Operation] = {}
        self.deferred: _DeferredChecks | None = None
        self.is_complete = True  # whether every change so far was compared or deferred

    def run_before_pipeline(self, pipeline: Pipeline, root: Operation) -> None:
        self.deferred, self.is_complete = None, True
        _require_matching_function(root, self.settings)

    def run_before_pass(self, instance: PassInstance, op: Operation) -> None:
        self.clones = {op: clone_op(op)}

    def run_after_pass(self, instance: PassInstance, op: Operation, changed: bool) -> None:
        copy, definition = self.clones.pop(op), instance.definition
        if not changed:
            return
        verify(op)
        names = find_changed_symbols(copy, op)
        if self.deferred is not None:
            self.deferred.has_interprocedural_pass |= definition.is_interprocedural
            if names & self.deferred.names:
                self.deferred.last_pass = definition.name
            names -= self.deferred.names
        if definition.is_interprocedural:
            names -= _get_internal_function_names(copy)
        before, after = create_program(copy, op), create_program(op)
        results = _check_functions(before, after, self.settings, names, False, definition.frees_buffers)
        self._report(
            [item for item in results if not item[2].unsupported_version], f"-{definition.name}", names
        )
        for _, function, result in results:
            if result.unsupported_version:
                self.deferred = self.deferred or _DeferredChecks(op, copy, definition.name)
                self.deferred.names.add(get_symbol_name(function) or "")
                self.deferred.last_pass = definition.name

    def _report(self, results: _Results, passes: str, names: set[str]) -> None:
        required = set() if self.settings[flags.ALLOW_UNCHECKED] else names
        self.is_complete &= _report_results(results, self.reporter, f"after {passes}", required)

    def finish_pipeline(self, root: Operation) -> bool:
        """Make the deferred checks, and return whether every change was compared.

        Raise DiagnosticError for the functions that differ.
        """
        deferred, self.deferred = self.deferred, None
        if deferred is not None:
            names = deferred.names
            if deferred.has_interprocedural_pass:
                names -= _get_internal_function_names(deferred.baseline)
            results = _check_functions(
                create_program(deferred.baseline), create_program(root), self.settings, names, True
            )
            self._report(results, deferred.describe_passes(), names)
        return self.is_complete


def check_equivalence(
    before: Operation, name: str, after: Operation, settings: Options, diagnostics: DiagnosticEngine
) -> int:
    """Compare `after` with `before`, from the file `name`. Return the exit status, or raise DiagnosticError
    for a difference.
    """
    _require_matching_function(before, settings)
    results = _check_functions(create_program(before), create_program(after), settings, None, True)
    required = set() if settings[flags.ALLOW_UNCHECKED] else find_changed_symbols(before, after)
    is_complete = _report_results(results, diagnostics, f"compared with {name}", required)
    if any(result.outcome == EQUIVALENT for _, _, result in results):
        return 0 if is_complete else UNCHECKED_STATUS
    diagnostics.emit(Diagnostic("error", after.loc, f"no function could be compared with {name}"))
    return UNCHECKED_STATUS
