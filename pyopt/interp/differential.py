"""Differential testing: running two versions of a function on a series of test cases."""

from collections.abc import Iterable
from copy import copy
from typing import Final

from pyopt.interp.arrays import Array, format_shape
from pyopt.interp.errors import (
    InterpreterError,
    OutOfBounds,
    ShapeMismatch,
    UndefinedBehavior,
    UnsupportedError,
)
from pyopt.interp.inputs import EDGE_CASES, TestCase, TestCaseGenerator
from pyopt.interp.leaks import find_leak
from pyopt.interp.printing import format_array
from pyopt.interp.refinement import Comparison
from pyopt.interp.trace import Executor, Observation, Trace
from pyopt.ir.operation import Operation
from pyopt.ir.types import BaseMemRefType, ShapedType

EQUIVALENT: Final = "agree"
DIFFERENT: Final = "differ"
UNCHECKED: Final = "unchecked"

# The versions of a function.
BEFORE: Final = "before"
AFTER: Final = "after"

_MIN_TEST_CASES: Final = 12
_FAST_TEST_CASES: Final = 64  # while the total step count is below `_MAX_FAST_STEPS`
_MAX_FAST_STEPS: Final = 10_000
_MAX_TEST_CASES: Final = 128  # until `_MIN_COMPARED_CASES` have been compared
_MIN_COMPARED_CASES: Final = 6
_MIN_SLOW_CASES: Final = (
    2  # those to compare if even the cheapest, times their number, exceeds `_MIN_SLOW_STEPS`
)
_MIN_SLOW_STEPS: Final = 200_000
_MAX_RESIZE_ATTEMPTS: Final = 24  # besides those for accesses that are out of bounds
_MAX_FAILED_GROWTHS: Final = 3
_MAX_BUDGET_MULTIPLE: Final = 2  # no run starts once the total step count exceeds this many budgets
_INCONCLUSIVE: Final = "its results differ, but its rounding errors may be as large as the results"


class CheckResult:
    """The outcome of a check. `reason` describes the difference or why nothing was compared; `op` is its
    cause, if known. `unsupported_version` is BEFORE or AFTER if that version could not be run.
    """

    def __init__(
        self,
        outcome: str,
        reason: str,
        op: Operation | None = None,
        inputs: Iterable[str] = (),
        unsupported_version: str | None = None,
    ) -> None:
        self.outcome = outcome
        self.reason = reason
        self.op = op
        self.inputs = list(inputs)  # each argument of the run that differs
        self.unsupported_version = unsupported_version


def _format_input(observation: Observation) -> str:
    value = observation.value
    if not isinstance(value, Array):
        return f"a value of type {observation.type}"
    text = format_array(
        value, observation.type, None if value.data.size <= 64 else 4 if len(value.shape) < 3 else 2
    )
    if not isinstance(observation.type, ShapedType):
        return f"{text} : {observation.type}"
    return f"dense<{text}> : {observation.type}" + (
        "" if observation.type.is_static else f" of {format_shape(value.shape)}"
    )


def _collect_observations(expected: Trace, actual: Trace, executor: Executor) -> list[dict[str, Observation]]:
    """Return what `expected` and `actual`, a run of `executor`, gave, by descriptions such as "result 0"."""
    tables = []
    for trace, results in (
        (expected, expected.results),
        (actual, actual.get_original_results(executor.mapping)),
    ):
        table = trace.call_arguments | {f"result {index}": result for index, result in enumerate(results)}
        for index, input in enumerate(expected.inputs):
            if isinstance(input.type, BaseMemRefType):
                table[f"memref argument {index}"] = trace.arguments[index]
        tables.append(table | trace.collect_effects())
    for index, contents in actual.arguments.items():
        if contents.value is None and index < len(expected.inputs):  # the caller owns the buffer of a tensor
            for table, observation in zip(tables, (expected.inputs[index], contents)):
                table.setdefault(f"memref argument {index}", observation)
    for name in sorted(expected.global_names | actual.global_names):
        if (old := expected.read_global(name, None)) and (new := actual.read_global(name, old)):
            tables[0][f"global @{name}"], tables[1][f"global @{name}"] = old, new
    return tables


class DifferentialTest:
    """Checks that `after` refines `before`: it may differ where `before` is undefined."""

    def __init__(
        self,
        before: Executor,
        after: Executor,
        generator: TestCaseGenerator,
        max_steps: int,
        relative_tolerance: float,
        is_deallocated: bool,
    ) -> None:
        self.before = before
        self.after = after
        self.generator = generator
        self.max_steps = _MAX_BUDGET_MULTIPLE * max_steps
        self.relative_tolerance = relative_tolerance
        self.is_deallocated = is_deallocated
        self.tracks_error = False  # enabled once floats differ, since it slows down the runs
        self.inconclusive_count = 0
        self.failed_growth_count = 0
        self.depends_on_inputs = bool(before.mapping.type.inputs)

    @property
    def steps(self) -> int:
        return self.before.steps + self.after.steps

    def run(self) -> CheckResult:
        match_steps: list[int] = []  # of each test case that was compared
        unchecked_result: CheckResult | None = None
        for case_index, test_case in zip(range(_MAX_TEST_CASES), self.generator):
            start_steps = self.steps
            result, is_final = self._run_test_case(test_case)
            if is_final:
                return result
            if result.outcome == EQUIVALENT:
                match_steps.append(self.steps - start_steps)
            else:
                unchecked_result = unchecked_result or result
            if not self._needs_more_cases(case_index + 1, match_steps):
                break
        match_count = len(match_steps)
        if self.inconclusive_count > match_count:
            return CheckResult(UNCHECKED, _INCONCLUSIVE)
        if unchecked_result is not None and not match_count:
            return unchecked_result
        native = ", in native code" * self.after.is_native
        return CheckResult(EQUIVALENT, f"{match_count} set{'s' * (match_count != 1)} of inputs{native}")

    def _needs_more_cases(self, case_count: int, match_steps: list[int]) -> bool:
        match_count = len(match_steps)
        if not self.depends_on_inputs or self.steps > self.max_steps:
            return False
        if match_count * min(match_steps, default=0) > _MIN_SLOW_STEPS:
            return match_count < _MIN_SLOW_CASES
        return match_count < _MIN_COMPARED_CASES or case_count < (
            _FAST_TEST_CASES if self.steps < _MAX_FAST_STEPS else _MIN_TEST_CASES
        )

    def _run_reference(self, test_case: TestCase) -> Trace:
        """Run `before`, resizing the dynamic arguments of `test_case` until its shapes and accesses fit."""
        resize_count, has_grown = 0, False
        while True:
            try:
                return self.before.run(test_case, None, self.tracks_error)
            except ShapeMismatch as mismatch:
                resize_count += 1
                if resize_count > _MAX_RESIZE_ATTEMPTS or not test_case.apply_size_constraints(mismatch):
                    raise
            except OutOfBounds as access:
                may_grow = self.failed_growth_count < _MAX_FAILED_GROWTHS and self.steps <= self.max_steps
                if not may_grow or not test_case.grow_argument(access):
                    self.failed_growth_count += has_grown
                    raise
                has_grown = True

    def _run_test_case(self, test_case: TestCase) -> tuple[CheckResult, bool]:
        """Return the result of `test_case`, and whether it is final for the function."""
        try:
            expected = self._run_reference(test_case)
        except UndefinedBehavior as error:
            return CheckResult(
                UNCHECKED, f"it is undefined on every input tried: {error.describe()}", error.op
            ), False
        except InterpreterError as error:
            result = CheckResult(UNCHECKED, error.describe(), error.op, (), BEFORE)
            return result, isinstance(error, UnsupportedError) or self.before.is_native
        self.depends_on_inputs |= bool(expected.calls)
        if expected.has_non_finite_sum and test_case.element_strategy == EDGE_CASES:
            return CheckResult(UNCHECKED, "its sums of products are not finite"), False
        inputs = map(_format_input, expected.inputs)
        try:
            actual = self.after.run(test_case, expected, self.tracks_error)
            old, new = _collect_observations(expected, actual, self.after)
        except UndefinedBehavior as error:
            return CheckResult(DIFFERENT, error.describe(), error.op, inputs), True
        except InterpreterError as error:
            return CheckResult(UNCHECKED, f"afterwards, {error.describe()}", error.op, (), AFTER), True
        if actual.elided_op is not None and expected.elided_op is None:
            return CheckResult(UNCHECKED, "its weights were elided only afterwards", actual.elided_op), True
        comparison = Comparison(old, new, self.relative_tolerance, self.after.is_native)
        if comparison.is_float_difference and not self.tracks_error and not self.before.is_native:
            self.tracks_error = True
            return self._run_test_case(test_case)
        if comparison.difference is not None:
            if expected.uses_addresses and self._depends_on_addresses(test_case, expected):
                return CheckResult(UNCHECKED, "its results depend on the addresses of its buffers"), True
            return CheckResult(DIFFERENT, comparison.difference, None, inputs), True
        if (leaked_op := find_leak(expected, actual, self.is_deallocated)) is not None:
            return CheckResult(DIFFERENT, f"'{leaked_op.name}' op leaks its memory", leaked_op, inputs), True
        return self._summarize_match(comparison), False

    def _depends_on_addresses(self, test_case: TestCase, expected: Trace) -> bool:
        relocated = copy(test_case)
        relocated.address_base += 1
        try:
            other = self.before.run(relocated, expected, self.tracks_error)
            old, new = _collect_observations(expected, other, self.before)
        except InterpreterError:
            return True
        return Comparison(old, new).difference is not None

    def _summarize_match(self, comparison: Comparison) -> CheckResult:
        if comparison.is_inconclusive:
            self.inconclusive_count += 1
            return CheckResult(UNCHECKED, _INCONCLUSIVE)
        if comparison.number_count:
            return CheckResult(EQUIVALENT, "")
        description = (
            "only NaNs"
            if comparison.nan_count
            else "only uninitialized values"
            if comparison.poison_count
            else "nothing"
        )
        return CheckResult(UNCHECKED, f"it gives {description} to compare")
